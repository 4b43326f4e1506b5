//! `myosu suggest`: shows or inserts the blocks that documents call for.

use messages::tr;
use myosu::report::{self, Report, counted, say, shown};
use myosu::suggest::{self, Plan};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The site's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Insert the blocks into the documents, and change nothing else
    #[arg(long)]
    write: bool,
}

pub fn run(options: &Options) -> Result<bool, Report> {
    let mut reports = Vec::new();
    let site = myosu::source::site_of(&options.dir);
    suggest::clean_up(&site);
    let mut plans = suggest::plans(&site, &mut reports);
    if options.write {
        plans.retain(|plan| plan.write().map_err(|report| reports.push(report)).is_ok());
    }
    // A reader that has gone, as `head` does, takes nothing from the work.
    plans.iter().try_for_each(show).ok();
    reports.retain(|report| report.is_error);
    report::print(&reports);
    let blocks = counted(plans.iter().map(|plan| plan.suggestions.len()).sum(), "block");
    let documents = counted(plans.len(), "document");
    if plans.is_empty() {
        if reports.is_empty() {
            say(tr!("Nothing to suggest: no document about a game lacks a block"));
        }
    } else if options.write {
        say(tr!("Inserted {blocks} in {documents}", blocks, documents));
    } else {
        say(tr!(
            "Suggested {blocks} for {documents}; add `--write` to insert them",
            blocks,
            documents
        ));
    }
    Ok(reports.is_empty())
}

/// Tells the author of `essay`, in the site `dir`, of this command.
pub fn mention(essay: &str, dir: &Path) {
    let command = match shown(dir).as_str() {
        "." => "myosu suggest".into(),
        dir if dir.contains(' ') => format!("myosu suggest \"{dir}\""),
        dir => format!("myosu suggest {dir}"),
    };
    say(tr!(
        "note: {essay} is about a game and has no board; `{command}` shows where boards belong",
        essay,
        command
    ));
}

fn show(plan: &Plan) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for suggestion in &plan.suggestions {
        writeln!(out, "{}:{}: {}", plan.file, suggestion.line, suggestion.reason)?;
        writeln!(out, "{}\n", suggestion.block.join("\n"))?;
    }
    Ok(())
}
