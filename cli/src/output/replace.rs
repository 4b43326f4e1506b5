//! Replacing one file in one step, so that no failure leaves half of it.

use super::retry::patiently;
use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Has `write` fill a file beside `target`, which then takes its place.
pub fn replace(target: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder = target.parent().filter(|folder| *folder != Path::new(""));
    remove_abandoned(folder.unwrap_or(Path::new(".")));
    let staged = target.with_file_name(format!(".myosu-{}.tmp", std::process::id()));
    let mut file = File::create_new(&staged)?;
    // The lock dies with this process, which tells a later one that the file is abandoned.
    file.try_lock().ok();
    let written = write(&mut file).and_then(|()| patiently(|| fs::rename(&staged, target)));
    drop(file);
    written.inspect_err(|_| _ = fs::remove_file(&staged))
}

/// Removes the files in `folder` that a killed [`replace`] left behind.
pub fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let process = name.strip_prefix(".myosu-").and_then(|rest| rest.strip_suffix(".tmp"));
        let is_ours = process.is_some_and(|process| process.parse::<u32>().is_ok());
        let is_in_use = || {
            let lock = File::open(entry.path()).map(|file| file.try_lock());
            matches!(lock, Ok(Err(fs::TryLockError::WouldBlock)))
        };
        if is_ours && entry.file_type().is_ok_and(|kind| kind.is_file()) && !is_in_use() {
            fs::remove_file(entry.path()).ok();
        }
    }
}
