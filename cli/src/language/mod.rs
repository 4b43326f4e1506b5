//! Reading the command line in the author's language, which must be known before clap speaks.

mod help;
mod usage;

use catalogue::Language;
use clap::{Arg, Parser};
use messages::tr;
use std::ffi::OsString;

/// Chooses the language, and then parses the arguments or exits with help or a usage error.
pub fn parse<P: Parser>() -> P {
    let arguments: Vec<_> = std::env::args_os().collect();
    asked_for(&arguments).unwrap_or_else(Language::of_user).install();
    let mut command = P::command();
    if messages::is_korean() {
        command = help::translated(command);
    }
    let matches = command.arg(flag()).try_get_matches_from(arguments);
    matches.and_then(|matches| P::from_arg_matches(&matches)).unwrap_or_else(|error| exit(&error))
}

/// Prints help, the version or a usage error, and ends the process.
pub fn exit(error: &clap::Error) -> ! {
    if !messages::is_korean() {
        error.exit();
    }
    let text = usage::explained(error).unwrap_or_else(|| help::reworded(&error.render()));
    if error.use_stderr() {
        crate::terminal::say(text.trim_end());
    } else {
        std::io::Write::write_all(&mut anstream::stdout(), text.as_bytes()).ok();
    }
    std::process::exit(error.exit_code())
}

fn flag() -> Arg {
    let read = |name: &str| Language::named(name).ok_or_else(|| tr!("write `ko` or `en`"));
    Arg::new("lang")
        .long("lang")
        .global(true)
        .value_name("LANG")
        .value_parser(read)
        .display_order(100)
        .help(tr!("The language of messages: ko or en [default: the locale's]"))
}

/// The language that the last `--lang` names.
fn asked_for(arguments: &[OsString]) -> Option<Language> {
    let words = arguments.iter().map(|word| word.to_str().unwrap_or_default());
    let words: Vec<_> = words.take_while(|word| *word != "--").collect();
    words.windows(2).rev().find_map(|pair| match pair {
        ["--lang", name] => Language::named(name),
        _ => Language::named(pair[1].strip_prefix("--lang=")?),
    })
}
