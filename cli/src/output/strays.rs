//! Files and folders that no build wrote, where the site needs their place. None is ever deleted.

use super::{compare::holds, folder::Folder, manifest::Manifest};
use crate::terminal::shown;
use generator::report::counted;
use generator::site::Files;
use messages::Problem;
use messages::tr;
use rayon::prelude::*;
use std::collections::BTreeSet;

/// Where they go.
const REPLACED: &str = ".myosu-replaced";

/// What stands in the way of writing `names`, which are among `files`.
pub fn find<'a>(folder: &Folder, names: &[&'a str], files: &Files, old: &Manifest) -> Vec<&'a str> {
    let above = |name: &'a str| name.match_indices('/').map(|(slash, _)| &name[..slash]);
    let folders: BTreeSet<_> = names.iter().copied().flat_map(above).collect();
    let is_no_folder =
        |name: &&str| folder.path(name).symlink_metadata().is_ok_and(|found| !found.is_dir());
    let is_foreign = |name: &&str| {
        let path = folder.path(name);
        let is_ours = || old.has(name) || holds(&path, &files[*name]);
        path.symlink_metadata().is_ok_and(|found| found.is_dir() || !is_ours())
    };
    let for_folders = folders.into_par_iter().filter(is_no_folder);
    for_folders.chain(names.par_iter().copied().filter(is_foreign)).collect()
}

/// Moves `strays` to a new folder, and returns the warning that says so.
pub fn set_aside(folder: &Folder, strays: &[&str]) -> Result<Option<Problem>, Problem> {
    let Some(first) = strays.first() else { return Ok(None) };
    // Even this name may be a stray file's.
    let joint = if folder.path(REPLACED).is_file() { '-' } else { '/' };
    let mut places = (1..).map(|number| format!("{REPLACED}{joint}{number}"));
    let place =
        places.find(|place| folder.path(place).symlink_metadata().is_err()).unwrap_or_default();
    folder.check([&format!("{place}/")])?;
    for name in strays {
        folder.place(&folder.path(name), &format!("{place}/{name}"))?;
    }
    let message = tr!(
        "{files} that no build wrote stood in the site's way",
        files = counted(strays.len(), "file")
    );
    let fix = tr!(
        "look in `{folder}`, and put what you want published in the content folder",
        folder = shown(&folder.path(&place))
    );
    Ok(Some(Problem::in_file(&shown(&folder.path(first)), message, fix).as_warning()))
}
