//! `--help` in translation: our doc comments, and the words that clap puts around them.

use clap::Command;
use clap::builder::StyledStr;
use messages::{later, translate};

/// What clap writes itself. Where one starts another, the longer comes first.
const CLAPS_OWN: [&str; 13] = [
    later!("Print this message or the help of the given subcommand(s)"),
    later!("Print help for the subcommand(s)"),
    later!("Print help"),
    later!("Print version"),
    later!("Usage:"),
    later!("Commands:"),
    later!("Arguments:"),
    later!("Options:"),
    later!("[OPTIONS]"),
    later!("<COMMAND>"),
    later!("[COMMAND]"),
    later!("[default: "),
    later!("[possible values: "),
];

/// `command` with the description of each option and subcommand looked up.
pub fn translated(command: Command) -> Command {
    let looked_up = |text: Option<&StyledStr>| text.map(|text| translate(&text.to_string()));
    let about = looked_up(command.get_about()).unwrap_or_default();
    command.about(about).mut_subcommands(translated).mut_args(|option| {
        match looked_up(option.get_help()) {
            Some(help) => option.help(help),
            None => option,
        }
    })
}

/// What clap rendered, with its own words looked up. It keeps its colour codes.
pub fn reworded(rendered: &StyledStr) -> String {
    let text = rendered.ansi().to_string();
    CLAPS_OWN.iter().fold(text, |text, words| text.replace(words, &translate(words)))
}
