//! Finding a site from a folder inside it.

use std::path::{Path, PathBuf};

/// The folders of a site that an author works in.
const INSIDE: [&str; 3] = ["content", "templates", "site"];

/// The site that `folder` is, or whose content, templates or output it lies in. Where there is
/// none, `folder` itself.
pub fn site_of(folder: &Path) -> PathBuf {
    let is_site = |folder: &Path| folder.join("content").is_dir();
    let real = match folder.canonicalize() {
        Ok(real) if real.is_dir() && !is_site(&real) => real,
        _ => return folder.into(),
    };
    let is_in_site = |inner: &Path| {
        INSIDE.iter().any(|name| inner.ends_with(name)) && inner.parent().is_some_and(is_site)
    };
    let Some(depth) = real.ancestors().position(is_in_site) else { return folder.into() };
    (0..=depth).fold(folder.into(), |folder: PathBuf, _| above(&folder))
}

/// The folder that holds `folder`, as briefly as it can be written.
fn above(folder: &Path) -> PathBuf {
    match folder.parent().filter(|_| folder.file_name().is_some() && !folder.is_symlink()) {
        Some(parent) if parent == Path::new("") => ".".into(),
        Some(parent) => parent.into(),
        None => folder.strip_prefix(".").unwrap_or(folder).join(".."),
    }
}
