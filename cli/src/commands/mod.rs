//! Commands and their exit status: 0 done, 1 the input has errors, 2 wrong usage.

mod build;
mod grade;
mod import;
mod init;
mod solve;
mod suggest;
mod template;

use crate::disk::site_of;
use crate::{language, serve, terminal};
use clap::{Args, Parser};
use generator::report::Detail;
use generator::site::Options;
use std::path::PathBuf;
use std::process::ExitCode;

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
        #[arg(long, value_name = "URL", value_parser = generator::base_url)]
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
        /// Put the studio that was built in this folder at `studio/`, and link to it
        #[arg(long, value_name = "DIR")]
        studio: Option<PathBuf>,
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
        /// Put the studio that was built in this folder at `studio/`, and link to it
        #[arg(long, value_name = "DIR")]
        studio: Option<PathBuf>,
        #[command(flatten)]
        messages: Messages,
    },
    /// Show where a plain document about a game could have boards and figures
    Suggest(suggest::Options),
    /// Make lessons of 한글 and Word documents, overwriting nothing
    Import(import::Options),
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

pub fn run() -> ExitCode {
    let outcome = match language::parse() {
        Command::Build { dir, out, base_url, single_file, zip, drafts, studio, messages } => {
            let dir = site_of(&dir);
            let out = out.unwrap_or_else(|| dir.join("site"));
            let options =
                Options { base_url, single_file, shows_private: drafts, ..Options::default() };
            let target =
                build::Target { out: &out, zip: zip.as_deref(), studio: studio.as_deref() };
            build::run(&dir, options, Some(target), messages.detail())
        }
        Command::Check { dir, drafts, messages } => {
            let options = Options { shows_private: drafts, ..Options::default() };
            build::run(&site_of(&dir), options, None, messages.detail())
        }
        Command::Serve { dir, port, poll, students, studio, messages } => {
            let options = serve::Options { port, poll, students, detail: messages.detail() };
            serve::run(&site_of(&dir), studio.as_deref(), options).map(|()| true)
        }
        Command::Suggest(options) => suggest::run(&options),
        Command::Import(options) => import::run(&options),
        Command::Init { dir } => init::run(&dir),
        Command::Grade(options) => grade::run(&options),
        Command::Template(options) => template::run(&options),
        Command::Solve(chosen) => chosen.run(),
    };
    let is_done = outcome.map_err(|error| terminal::print(&[error])) == Ok(true);
    if is_done { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
