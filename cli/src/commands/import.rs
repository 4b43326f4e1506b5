//! `myosu import`: documents as lessons, and a unit file as a site's folder.

use super::init::add_file;
use super::suggest;
use crate::disk::site_of;
use crate::terminal::{self, Outcome, io_error, say, shown};
use generator::report::{Detail, Text, counted};
use generator::source::suffix;
use generator::suggest::Plan;
use generator::unit;
use messages::{Place, Problem, tr};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

#[derive(clap::Args)]
pub struct Options {
    /// Documents (.hwp, .hwpx, .docx), folders of them, or a unit file (.myosu)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The site's folder
    #[arg(long, value_name = "DIR", default_value = ".")]
    into: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    let site = site_of(&options.into);
    let (mut is_done, mut without_board) = (true, None);
    for given in &options.files {
        let files = if given.is_dir() { documents_in(given) } else { vec![given.clone()] };
        if files.is_empty() {
            let message = tr!("this folder has no 한글 or Word document");
            let fix = tr!("name a file that ends in `.hwp`, `.hwpx` or `.docx`");
            terminal::print(&[Problem::in_file(&shown(given), message, fix)]);
            is_done = false;
        }
        for file in files {
            let is_unit = suffix(&file.to_string_lossy()) == "myosu";
            match if is_unit { unpack(&file, &site).map(|()| None) } else { document(&file, &site) }
            {
                Ok(plan) => without_board = without_board.or(plan),
                Err(problem) => {
                    let is_placed = problem.place != Place::Whole;
                    terminal::print(&[if is_placed {
                        problem
                    } else {
                        problem.about(&shown(&file))
                    }]);
                    is_done = false;
                }
            }
        }
    }
    if let Some(plan) = without_board {
        suggest::mention(&plan.file, &site);
    }
    Ok(is_done)
}

fn is_document(name: &str) -> bool {
    // Word keeps a lock beside an open document, under the same suffix.
    import::SUFFIXES.contains(&&*suffix(name)) && !name.starts_with("~$")
}

fn documents_in(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let documents = entries.filter(|entry| is_document(&entry.file_name().to_string_lossy()));
    documents.map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
}

/// Makes a lesson of `file`, and returns the blocks that it calls for.
fn document(file: &Path, site: &Path) -> Result<Option<Plan>, Problem> {
    let name = lesson_name(file);
    let folder = folder_for(file, &site.join("content"));
    let path = folder.join(format!("{name}.md"));
    // Beside `님.txt`, our `님.md` would be a second page at one address.
    let rivals = [path.clone(), path.with_extension("txt"), folder.join(&name).join("index.md")];
    let bytes = read(file, import::MAX_FILE_BYTES, import::too_large)?;
    if let Some(rival) = rivals.iter().find(|rival| is_there(rival)) {
        return Err(in_the_way(rival));
    }
    let lesson = import::lesson(&bytes, &name, &|picture| is_there(&folder.join(picture)))?;
    let text = Text::new(shown(&path), lesson.text);
    let pictures = lesson.pictures.iter().map(|it| (folder.join(&it.path), &it.bytes[..]));
    add_all(pictures.chain([(path, text.body.as_bytes())]))?;

    let placed = lesson.notes.into_iter().map(|note| match note.place.clone() {
        Place::Span(span) => text.problem(span, note),
        _ => note.about(&text.name),
    });
    terminal::print_digest(&placed.collect::<Vec<_>>(), Detail::All);
    let (file, pictures) = (shown(file), counted(lesson.pictures.len(), "picture"));
    say(match lesson.pictures.len() {
        0 => tr!("Imported {file} as {lesson}", file, lesson = text.name),
        _ => {
            tr!("Imported {file} as {lesson}, with {pictures}", file, lesson = text.name, pictures)
        }
    });
    Ok(Plan::new(&format!("{name}.md"), &text))
}

/// Unpacks a unit file. A file that is there already must be the same, and is kept.
fn unpack(file: &Path, site: &Path) -> Result<(), Problem> {
    // A ZIP file is a little larger than the photos in it.
    let files = unit::unpack(&read(file, unit::MAX_BYTES * 5 / 4, unit::too_large)?)?;
    let mut new = Vec::new();
    for (name, bytes) in &files {
        let path = site.join(name);
        if !is_there(&path) {
            new.push((path, &bytes[..]));
        } else if !read(&path, unit::MAX_BYTES, unit::too_large).is_ok_and(|own| own == *bytes) {
            return Err(in_the_way(&path));
        }
    }
    let files = counted(new.len(), "file");
    add_all(new.into_iter())?;
    say(tr!("Unpacked {files} into {folder}", files, folder = shown(site)));
    Ok(())
}

/// The file's name less its suffix, and less the signs that would hide it or cut its address short.
fn lesson_name(file: &Path) -> String {
    let stem: String = file.file_stem().unwrap_or_default().to_string_lossy().nfc().collect();
    stem.trim().trim_start_matches('.').replace(['#', '?', '%', '\\'], "-")
}

/// A document that is in `content` has its lesson beside it, so one in a private folder stays private.
fn folder_for(file: &Path, content: &Path) -> PathBuf {
    let within = || {
        let file = file.canonicalize().ok()?;
        Some(content.join(file.parent()?.strip_prefix(content.canonicalize().ok()?).ok()?))
    };
    within().unwrap_or_else(|| content.into())
}

fn read(file: &Path, limit: u64, too_large: fn() -> Problem) -> Result<Vec<u8>, Problem> {
    let unreadable = |error| io_error(file, "read this file", &error);
    let opened = File::open(file).map_err(unreadable)?;
    if opened.metadata().map_err(unreadable)?.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    opened.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn in_the_way(path: &Path) -> Problem {
    Problem::new(
        tr!("{file} is already there, so nothing was imported from this file", file = shown(path)),
        tr!("rename one of the two, or import into another folder with `--into`"),
    )
}

/// Writes all of these new files, or none.
fn add_all<'a>(files: impl Iterator<Item = (PathBuf, &'a [u8])>) -> Result<(), Problem> {
    let mut written = Vec::new();
    for (path, bytes) in files {
        match add_file(&path, bytes) {
            Ok(true) => written.push(path),
            failure => {
                written.iter().for_each(|path| _ = fs::remove_file(path));
                return Err(failure.err().unwrap_or_else(|| in_the_way(&path)));
            }
        }
    }
    Ok(())
}

/// Tells of this command, if a document among the `unused` files of `content` has no lesson yet.
pub fn mention(unused: &[String], site: &Path) {
    let paths =
        unused.iter().filter(|name| is_document(name)).map(|name| site.join("content").join(name));
    let has_lesson = |path: &PathBuf| path.with_file_name(lesson_name(path) + ".md").exists();
    if let Some(path) = paths.into_iter().find(|path| !has_lesson(path)) {
        let command = match shown(site).as_str() {
            "." => format!("myosu import \"{}\"", shown(&path)),
            site => format!("myosu import \"{}\" --into \"{site}\"", shown(&path)),
        };
        say(tr!(
            "note: {file} is no page; `{command}` makes a lesson of it",
            file = shown(&path),
            command
        ));
    }
}
