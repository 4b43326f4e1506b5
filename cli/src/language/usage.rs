//! Usage errors in our own words, since clap's can't be translated.

use super::help::reworded;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use generator::report::library;
use messages::tr;

/// The error with its fix and the command's usage. `None` for help and the version.
pub fn explained(error: &Error) -> Option<String> {
    let mut text = format!("{}: {}\n", tr!("error"), fault(error)?);
    if let Some(fix) = fix(error) {
        text += &format!("  = {}: {fix}\n", tr!("help"));
    }
    if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
        text += &format!("\n{}\n", reworded(usage));
    }
    Some(format!("{text}\n{}", tr!("For more information, add `--help`.")))
}

/// One part of an error. A list is joined so as to stand between backticks.
fn part(error: &Error, kind: ContextKind) -> Option<String> {
    let text = match error.get(kind)? {
        ContextValue::Strings(words) => words.join("`, `"),
        other => other.to_string(),
    };
    Some(text.replace(char::is_control, " ")).filter(|text| !text.is_empty())
}

fn fault(error: &Error) -> Option<String> {
    let given = |kind| part(error, kind).unwrap_or_default();
    let (option, value) = (given(ContextKind::InvalidArg), given(ContextKind::InvalidValue));
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::InvalidSubcommand => {
            tr!("there is no command `{name}`", name = given(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => tr!("a command is missing"),
        ErrorKind::UnknownArgument => tr!("this command does not take `{option}`", option),
        ErrorKind::MissingRequiredArgument => tr!("this command needs `{option}`", option),
        ErrorKind::InvalidValue | ErrorKind::TooFewValues | ErrorKind::NoEquals
            if value.is_empty() =>
        {
            tr!("`{option}` needs a value", option)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            tr!("`{option}` does not take the value `{value}`", option, value)
        }
        ErrorKind::ArgumentConflict => match given(ContextKind::PriorArg) {
            other if other == option => tr!("`{key}` is given twice", key = option),
            other => tr!("`{option}` cannot go with `{other}`", option, other),
        },
        ErrorKind::InvalidUtf8 => tr!("an argument is not text in UTF-8"),
        _ => {
            let rendered = error.to_string();
            let first = rendered.lines().next().unwrap_or_default();
            library::quoting(&tr!("the command is written wrongly"), first)
        }
    })
}

fn fix(error: &Error) -> Option<String> {
    use ContextKind::{SuggestedArg, SuggestedSubcommand, SuggestedValue};
    let first_of = |kinds: &[ContextKind]| kinds.iter().find_map(|&kind| part(error, kind));
    if let Some(near) = first_of(&[SuggestedSubcommand, SuggestedArg, SuggestedValue]) {
        return Some(tr!("did you mean `{near}`?", near));
    }
    if let Some(known) = first_of(&[ContextKind::ValidValue, ContextKind::ValidSubcommand]) {
        return Some(tr!("use one of {names}", names = format!("`{known}`")));
    }
    let is_word = part(error, ContextKind::InvalidArg).is_some_and(|word| !word.starts_with('-'));
    if error.kind() == ErrorKind::UnknownArgument && is_word {
        return Some(tr!("put a name with spaces between double quotes"));
    }
    // Our own parsers give a fix in the author's language, and clap's read whole numbers.
    let cause = std::error::Error::source(error)?.to_string();
    Some(if cause.is_ascii() {
        library::quoting(&tr!("write a whole number in range"), &cause)
    } else {
        cause
    })
}
