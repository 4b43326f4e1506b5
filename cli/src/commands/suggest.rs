//! `myosu suggest`: shows or inserts the blocks that documents call for.

use crate::disk::Disk;
use crate::output;
use crate::terminal::io_error;
use crate::terminal::{self, say, shown};
use generator::report::counted;
use generator::suggest::{self, Plan};
use messages::Problem;
use messages::tr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Options {
    /// The site's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Insert the blocks into the documents, and change nothing else
    #[arg(long)]
    write: bool,
}

pub fn run(options: &Options) -> Result<bool, Problem> {
    let mut problems = Vec::new();
    let site = crate::disk::site_of(&options.dir);
    clean_up(&site);
    let mut plans = suggest::plans(Arc::new(Disk::list(&site, None)), &mut problems);
    if options.write {
        plans.retain(|plan| write(plan).map_err(|report| problems.push(report)).is_ok());
    }
    // A reader that has gone, as `head` does, takes nothing from the work.
    plans.iter().try_for_each(show).ok();
    problems.retain(|report| report.is_error);
    terminal::print(&problems);
    let blocks = counted(plans.iter().map(|plan| plan.suggestions.len()).sum(), "block");
    let documents = counted(plans.len(), "document");
    if plans.is_empty() {
        if problems.is_empty() {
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
    Ok(problems.is_empty())
}

/// Removes what a killed `suggest --write` left among the documents.
fn clean_up(site: &Path) {
    let entries = walkdir::WalkDir::new(site.join("content")).into_iter().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_dir()) {
        output::remove_abandoned(entry.path());
    }
}

fn write(plan: &Plan) -> Result<(), Problem> {
    let path = Path::new(&plan.file);
    let old = fs::read(path).map_err(|error| io_error(path, "read this file", &error))?;
    replace(path, &plan.inserted_in(&old)?)
        .map_err(|error| io_error(path, "write this file", &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link.
    let target = path.canonicalize()?;
    let permissions = fs::metadata(&target)?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    output::replace(&target, |file| {
        file.set_permissions(permissions)?;
        file.write_all(bytes)?;
        file.sync_all()
    })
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
