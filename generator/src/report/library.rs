//! What the system and our libraries say. They speak only English, so in another language an
//! explanation comes first, and their own words follow for whoever is asked to help.

use messages::{Problem, later, tr, translate};
use std::io::{self, ErrorKind};

/// `explanation`, and then the `original` that it stands for.
pub fn quoting(explanation: &str, original: &str) -> String {
    tr!("{explanation} (in the original: {original})", explanation, original)
}

/// The `original` in English, and otherwise its explanation. A library's message that is not in
/// English is one of our own, passed through.
fn explained(original: &str, explanation: &str) -> String {
    let unquoted = || original.split(['`', '\'', '"']).step_by(2);
    if !messages::is_korean()
        || unquoted().any(|part| part.contains(|c| ('가'..='힣').contains(&c)))
    {
        return original.into();
    }
    quoting(&translate(explanation), original)
}

/// An error from the system, while `doing` something to `file`.
pub fn io(file: &str, doing: &str, error: &std::io::Error) -> Problem {
    use std::io::ErrorKind::{NotFound, QuotaExceeded, StorageFull};
    let fix = match error.kind() {
        StorageFull | QuotaExceeded => tr!("free some space, then try again"),
        NotFound => tr!("check that it exists, and that no link to it is broken"),
        _ => tr!("check the path and its permissions"),
    };
    let (doing, error) = (translate(doing), system(error));
    Problem::in_file(file, tr!("cannot {doing}: {error}", doing, error), fix)
}

/// What an error from the system says.
pub fn system(error: &io::Error) -> String {
    let explanation = match error.kind() {
        ErrorKind::NotFound => later!("there is no such file or folder"),
        ErrorKind::PermissionDenied => {
            later!("permission is denied, or another program has it open")
        }
        ErrorKind::AlreadyExists => later!("something of that name is already there"),
        ErrorKind::NotADirectory => later!("a file stands where a folder should"),
        ErrorKind::IsADirectory => later!("a folder stands where a file should"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => later!("the disk is full"),
        ErrorKind::ReadOnlyFilesystem => later!("the disk is read-only"),
        ErrorKind::FileTooLarge => later!("the file is too large"),
        ErrorKind::InvalidFilename => later!("the name is too long, or has a forbidden character"),
        ErrorKind::ResourceBusy => later!("another program is using it"),
        _ => later!("the system refused"),
    };
    explained(&error.to_string(), explanation)
}

/// A message of the TOML parser.
pub fn toml(message: &str) -> String {
    let has = |words| message.contains(words);
    let explanation = if message.starts_with("duplicate") {
        later!("a setting is given twice")
    } else if has("unquoted") {
        later!("a setting's name needs quotes, unless it is one English word")
    } else if has("string") || has("quote") {
        later!("text must stand between straight double quotes")
    } else if has("escape") || has("unicode") {
        later!("a backslash in text must be doubled")
    } else if has("value") {
        later!("a line must hold a name, an equals sign and one value")
    } else {
        later!("this is not valid TOML")
    };
    explained(message, explanation)
}

/// A message of the template engine.
pub fn tera(message: &str) -> String {
    let explanation = match message.split(' ').next().unwrap_or_default() {
        "Variable" | "Field" => later!("the template uses a variable that does not exist"),
        "Unknown" => later!("the template uses a filter, function or file that does not exist"),
        "Template" | "Circular" => later!("the templates include or extend each other wrongly"),
        "Found" | "Unexpected" | "unexpected" | "Unclosed" => {
            later!("a tag of the template is not closed, or is written wrongly")
        }
        _ => later!("the template has an error"),
    };
    explained(message, explanation)
}

/// A message of the TeX converter.
pub fn tex(message: &str) -> String {
    let explanation = match message.split(' ').next().unwrap_or_default() {
        "Unknown" => later!("it has a command or a name that is not known"),
        "Duplicate" => later!("it has two subscripts or superscripts in a row"),
        _ if message.contains("closing") => later!("its brackets do not pair up"),
        _ if message.contains("argument") => later!("a command lacks what must follow it"),
        _ => later!("it is not valid TeX"),
    };
    explained(message, explanation)
}
