//! `myosu solve`, whose subcommands come with the games.

use crate::progress;
use crate::terminal::{self, io_error};
use crate::terminal::{Outcome, answer};
use clap::error::ErrorKind;
use clap::{ArgMatches, FromArgMatches, Subcommand};
use generator::progress::Progress;
use generator::source::{MAX_TEXT_BYTES, decode};
use messages::Problem;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;
use widgets::ENTRIES;
use widgets::author::{Command, Terminal, names};

/// A game's command, with the options given to it.
pub struct Chosen(Command, ArgMatches);

fn commands() -> impl Iterator<Item = (&'static str, Command)> {
    ENTRIES.iter().filter_map(|entry| Some((entry.name, entry.vocabulary.solve?)))
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Chosen, clap::Error> {
        let mut chosen = commands().filter_map(|(name, command)| {
            Some(Chosen(command, matches.subcommand_matches(name)?.clone()))
        });
        chosen.next().ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Chosen::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}

impl Subcommand for Chosen {
    fn augment_subcommands(solve: clap::Command) -> clap::Command {
        solve.subcommands(ENTRIES.iter().filter_map(|entry| {
            let name = entry.name;
            let korean: BTreeSet<_> = names::korean(name, entry.vocabulary.korean).collect();
            Some((entry.vocabulary.solve?.describe)(clap::Command::new(name).aliases(korean)))
        }))
    }

    fn augment_subcommands_for_update(solve: clap::Command) -> clap::Command {
        Chosen::augment_subcommands(solve)
    }

    fn has_subcommand(name: &str) -> bool {
        commands().any(|command| command.0 == name)
    }
}

impl Chosen {
    pub fn run(&self) -> Outcome {
        let console = Console::default();
        (self.0.run)(&self.1, &console).unwrap_or_else(|error| crate::language::exit(&error));
        Ok(!console.has_failed.get())
    }
}

/// Standard input, output and error.
#[derive(Default)]
struct Console {
    has_failed: Cell<bool>,
}

impl Console {
    fn report(&self, error: Problem) {
        terminal::print(&[error]);
        self.has_failed.set(true);
    }
}

impl Terminal for Console {
    fn answer(&self, text: &str) -> bool {
        answer(text).map_err(|error| self.report(error)) == Ok(true)
    }

    fn fail(&self, place: &str, problem: Problem) {
        self.report(problem.about(place));
    }

    fn read_line(&self) -> Option<String> {
        let line = io::stdin().lock().split(b'\n').next()?;
        let failed = |error| self.report(io_error(Path::new("stdin"), "read the input", &error));
        Some(String::from_utf8_lossy(&line.map_err(failed).ok()?).into_owned())
    }

    fn read_file(&self, name: &str) -> Option<String> {
        let (mut bytes, mut warnings) = (Vec::new(), Vec::new());
        let input: io::Result<Box<dyn Read>> = match name {
            "-" => Ok(Box::new(io::stdin())),
            _ => File::open(name).map(|file| Box::new(file) as Box<dyn Read>),
        };
        let read = input.and_then(|input| input.take(MAX_TEXT_BYTES).read_to_end(&mut bytes));
        let read = read.map_err(|error| io_error(Path::new(name), "read this file", &error));
        let text = read.and_then(|_| decode(name.into(), &bytes, &mut warnings));
        terminal::print(&warnings);
        text.map(|text| text.body).map_err(|error| self.report(error)).ok()
    }

    fn watch(&self, steps: usize, work: &mut dyn FnMut(&(dyn Fn(usize) + Sync))) {
        progress::watch(|bar| {
            bar.stage("Solving", steps);
            work(&|done| bar.set(done));
        });
    }
}
