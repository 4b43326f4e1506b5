//! A game's `myosu solve` command.

use messages::Problem;

/// Says how many steps are done, from any thread.
type Advance<'a> = &'a (dyn Fn(usize) + Sync);

/// Where a command reads and writes.
pub trait Terminal {
    /// Prints an answer. False where nobody reads on, as after `head`.
    fn answer(&self, text: &str) -> bool;
    /// Reports bad input at `place`, such as `BOARD` or `stdin:3`. The command then exits with 1.
    fn fail(&self, place: &str, problem: Problem);
    /// The next line of standard input.
    fn read_line(&self) -> Option<String>;
    /// The text of a file, or for `-` of standard input. It reports why there is none.
    fn read_file(&self, name: &str) -> Option<String>;

    /// Runs `work`, which says how many of `steps` are done, behind a progress bar.
    fn watch(&self, steps: usize, work: &mut dyn FnMut(Advance));
}

/// A command's options, which know how to answer.
pub trait Solve: clap::Args {
    /// What `--help` says of the command.
    const ABOUT: &'static str;

    /// Answers, or says what is wrong.
    fn run(&self, terminal: &dyn Terminal);
}

/// A [`Solve`] with its type erased.
#[derive(Clone, Copy)]
pub struct Command {
    /// Adds its description and its options to an empty subcommand.
    pub describe: fn(clap::Command) -> clap::Command,
    /// Runs it with the options given.
    pub run: fn(&clap::ArgMatches, &dyn Terminal) -> Result<(), clap::Error>,
}

impl Command {
    /// The command that takes these options.
    pub const fn of<S: Solve>() -> Command {
        Command {
            describe: |command| S::augment_args(command).about(S::ABOUT),
            run: |given, terminal| S::from_arg_matches(given).map(|options| options.run(terminal)),
        }
    }
}
