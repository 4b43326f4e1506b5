//! `myosu grade`: the marks of every result link in a text.

mod json;
mod text;

use crate::terminal::{Outcome, answer, io_error, say, shown};
use inbox::Refusal;
use messages::{Problem, tr};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use widgets::homework::Gradebook;

/// The largest file that is opened. A chat's ZIP has its photos in it too.
const MAX_FILE: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Options {
    /// Any text that holds result links, such as an exported chat, or a ZIP or mail with one; `-` reads standard input
    file: PathBuf,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
    /// Also write the marks to a new file that Excel opens
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

pub fn run(options: &Options) -> Outcome {
    let mut book = Gradebook::new(widgets::games::dealer);
    book.mark(&read(&options.file)?);
    let is_empty = book.groups().is_empty() && book.unread.is_empty();
    if options.json {
        answer(&json::marks(&book).to_string())?;
    }
    if is_empty {
        let fix = tr!("save the students' messages as plain text; a result link has `#hw` in it");
        return Err(Problem::in_file(&shown(&options.file), tr!("no result link was found"), fix));
    }
    if let Some(path) = &options.csv {
        save(path, &book.to_csv())?;
    }
    if options.json { Ok(true) } else { answer(&text::marks(&book)) }
}

/// The texts in a file, with a blank line between them.
fn read(path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    let mut read = |input: &mut dyn Read| input.take(MAX_FILE + 1).read_to_end(&mut bytes);
    let length = match path == Path::new("-") {
        true => read(&mut io::stdin()),
        false => std::fs::File::open(path).and_then(|mut file| read(&mut file)),
    };
    let texts = match length.map_err(|error| io_error(path, "read the input", &error))? as u64 {
        ..=MAX_FILE => inbox::texts(&path.to_string_lossy(), &bytes, Gradebook::MAX_BYTES),
        _ => Err(Refusal::TooLong),
    };
    let texts = texts.map_err(|refusal| refused(refusal).about(&shown(path)))?;
    Ok(Vec::from_iter(texts.iter().map(|text| generator::source::lossy(text))).join("\n\n"))
}

fn refused(refusal: Refusal) -> Problem {
    match refusal {
        Refusal::TooLong => Problem::new(
            tr!("this file is larger than {limit} MB", limit = Gradebook::MAX_BYTES >> 20),
            tr!("keep only the messages since the homework was set"),
        ),
        Refusal::NoText => Problem::new(
            tr!("this file is packed, and holds no text file"),
            tr!("if it is an Excel file, save it as CSV and mark that"),
        ),
        Refusal::Unreadable => Problem::new(
            tr!("this ZIP file is damaged, or locked with a password"),
            tr!("unpack it, and mark the text file inside"),
        ),
    }
}

/// Writes a new file. One that exists may be the students' messages, or marks that were edited.
fn save(path: &Path, csv: &str) -> Result<(), Problem> {
    let written = std::fs::File::create_new(path)
        .and_then(|mut file| io::Write::write_all(&mut file, csv.as_bytes()));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            let fix = tr!("choose another name, or delete that file first");
            Problem::in_file(&shown(path), tr!("this file exists, and is left as it is"), fix)
        }
        _ => io_error(path, "write the marks", &error),
    })?;
    say(format_args!("{}", tr!("Wrote the marks to {file}", file = shown(path))));
    Ok(())
}
