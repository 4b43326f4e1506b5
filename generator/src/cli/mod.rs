//! Commands and their exit status: 0 done, 1 the input has errors, 2 wrong usage.

mod grade;
mod language;
mod solve;
mod suggest;
mod template;

use clap::{Args, Parser};
use messages::tr;
use myosu::report::{self, Detail, Report, counted, say, shown};
use myosu::site::{Builder, Options};
use myosu::source::site_of;
use myosu::{init, output, progress, serve};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

/// A site generator for teaching strategy games in Korean.
#[derive(Parser)]
#[command(name = "myosu", version)]
enum Command {
    /// Build the site
    Build {
        /// The site's folder, which holds `content`
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// Where to write [default: DIR/site]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// The site's full address, for the sitemap, link previews and QR codes
        #[arg(long, value_name = "URL", value_parser = myosu::base_url)]
        base_url: Option<String>,
        /// Make each page carry all that it needs, to play with no server
        #[arg(long)]
        single_file: bool,
        /// Also pack the site into one ZIP file, to drop on a host
        #[arg(long, value_name = "FILE")]
        zip: Option<PathBuf>,
        /// Include private pages and teacher's notes, marked, for the teacher's own copy
        #[arg(long)]
        drafts: bool,
        #[command(flatten)]
        messages: Messages,
    },
    /// Do all that a build does, and write nothing
    Check {
        /// The site's folder
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// Check private pages and teacher's notes too
        #[arg(long)]
        drafts: bool,
        #[command(flatten)]
        messages: Messages,
    },
    /// Show the site on this machine, rebuilding on save
    Serve {
        /// The site's folder
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// The port; 0 takes any free one
        #[arg(long, value_name = "N", default_value_t = 8000)]
        port: u16,
        /// Look for saves at intervals, as WSL and network drives need
        #[arg(long)]
        poll: bool,
        /// Start with the site as students will see it; a button on the page switches back
        #[arg(long)]
        students: bool,
        #[command(flatten)]
        messages: Messages,
    },
    /// Show where a plain document about a game could have boards and figures
    Suggest(suggest::Options),
    /// Start a small site, overwriting nothing
    Init {
        /// The folder to put it in
        dir: PathBuf,
    },
    /// Mark the homework links in a text
    Grade(grade::Options),
    /// Copy a built-in template into the site, for editing
    Template(template::Options),
    /// Find the winner and every winning move
    #[command(subcommand)]
    Solve(solve::Chosen),
}

#[derive(Args)]
struct Messages {
    /// Show every warning and error, not only the first few of each kind
    #[arg(long)]
    all_messages: bool,
}

impl Messages {
    fn detail(&self) -> Detail {
        if self.all_messages { Detail::All } else { Detail::Brief }
    }
}

/// Whether the command did its job, or the one error that stopped it.
type Outcome = Result<bool, Report>;

pub fn run() -> ExitCode {
    let outcome = match language::parse() {
        Command::Build { dir, out, base_url, single_file, zip, drafts, messages } => {
            let dir = site_of(&dir);
            let out = out.unwrap_or_else(|| dir.join("site"));
            build(
                Builder { base_url, single_file, ..Builder::new(&dir) },
                Some(Target { out: &out, zip: zip.as_deref() }),
                drafts,
                messages.detail(),
            )
        }
        Command::Check { dir, drafts, messages } => {
            build(Builder::new(&site_of(&dir)), None, drafts, messages.detail())
        }
        Command::Serve { dir, port, poll, students, messages } => {
            let mut options = serve::Options::default();
            options.poll = poll;
            options.students = students;
            options.detail = messages.detail();
            serve::run_with(Builder::new(&site_of(&dir)), port, options).map(|()| true)
        }
        Command::Suggest(options) => suggest::run(&options),
        Command::Init { dir } => start(&dir),
        Command::Grade(options) => grade::run(&options),
        Command::Template(options) => template::run(&options),
        Command::Solve(chosen) => chosen.run(),
    };
    let is_done = outcome.map_err(|error| report::print(&[error])) == Ok(true);
    if is_done { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Where a build is written.
#[derive(Clone, Copy)]
struct Target<'a> {
    out: &'a Path,
    zip: Option<&'a Path>,
}

fn build(mut builder: Builder, target: Option<Target>, drafts: bool, detail: Detail) -> Outcome {
    let (out, zip) = (target.map(|target| target.out), target.and_then(|target| target.zip));
    let started = Instant::now();
    out.map_or(Ok(()), |out| output::refuse_sources(out, &builder.folder))?;
    zip.map_or(Ok(()), |zip| output::refuse_archive(zip, &builder.folder))?;
    let mut options = Options::default();
    options.drafts = drafts;
    options.out = out.map(Path::to_path_buf);
    let (built, written, essay) = progress::watch(|bar| {
        builder.progress = bar.clone();
        let (built, essay) = builder.build_and_advise(&options);
        let written = built
            .files
            .as_ref()
            .zip(out)
            .map(|(files, out)| output::write(files, out, &builder.folder, bar));
        (built, written, essay)
    });
    report::print_digest(&built.reports, detail);
    let (pages, time) = (counted(built.pages, "page"), started.elapsed().as_millis());
    match written.transpose()?.zip(out) {
        Some((written, out)) => {
            report::print(&written.warnings);
            let changed = counted(written.changed, "file");
            let folder = shown(out);
            say(tr!(
                "Built {pages} in {folder} ({changed} changed, {time} ms)",
                pages,
                folder,
                changed,
                time
            ));
        }
        None if built.files.is_some() => say(tr!("Checked {pages}: no errors", pages)),
        None => {
            let errors = built.reports.iter().filter(|report| report.is_error).count();
            say(tr!("{errors}; nothing was written", errors = counted(errors, "error")));
        }
    }
    if built.files.is_some() {
        report::print_unused(&built.unused, detail);
    }
    if let Some(out) = out.filter(|_| drafts && built.has_private && built.files.is_some()) {
        say(tr!(
            "note: {folder} now holds private pages or teacher's notes; build again without \
             `--drafts` before you upload it",
            folder = shown(out)
        ));
    }
    if let (Some(files), Some(out), Some(zip)) = (&built.files, out, zip) {
        progress::watch(|bar| output::write_archive(files, zip, out, bar))?;
        say(tr!("Packed the site into {file}", file = shown(zip)));
    }
    if let Some(essay) = essay.filter(|_| built.files.is_some()) {
        suggest::mention(&essay, &builder.folder);
    }
    Ok(built.files.is_some())
}

fn start(dir: &Path) -> Outcome {
    for (name, written) in init::create(dir)? {
        let file = shown(&dir.join(name));
        say(if written {
            tr!("Wrote {file}", file)
        } else {
            tr!("Kept your own in place of {file}", file)
        });
    }
    if !init::ignores_sources(dir) {
        say(tr!(
            "note: your own .gitignore lets Git take private files; to take only the built site, \
             add the lines `/*`, `!/site/` and `!/.github/`"
        ));
    }
    say(tr!("Next, run `myosu serve` in {folder} and edit content/index.md", folder = shown(dir)));
    Ok(true)
}

/// Prints an answer. False where the reader has gone, as `head` does.
fn answer(text: &str) -> Outcome {
    match writeln!(io::stdout(), "{text}") {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => {
            Err(Report::io(Path::new(&tr!("standard output")), "write the answer", &error))
        }
    }
}
