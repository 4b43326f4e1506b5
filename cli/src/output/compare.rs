//! Whether a file already holds what it should, found without holding either in memory.

use generator::site::Body;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How many bytes are compared at a time.
const CHUNK: u64 = 128 << 10;

pub fn holds(path: &Path, body: &Body) -> bool {
    let Ok(metadata) = path.symlink_metadata() else { return false };
    let is_same = match body {
        _ if !metadata.is_file() => Ok(false),
        Body::Made(bytes) if bytes.len() as u64 != metadata.len() => Ok(false),
        _ => body.open().and_then(|wanted| matches(path, wanted, metadata.len())),
    };
    is_same.unwrap_or(false)
}

/// Whether the file at `path`, which has this `length`, is all that is `wanted`.
fn matches(path: &Path, mut wanted: impl Read, length: u64) -> io::Result<bool> {
    let mut found = File::open(path)?;
    let mut ours = vec![0; length.min(CHUNK) as usize];
    let mut theirs = ours.clone();
    for start in (0..length).step_by(CHUNK as usize) {
        let size = (length - start).min(CHUNK) as usize;
        wanted.read_exact(&mut ours[..size])?;
        found.read_exact(&mut theirs[..size])?;
        if ours[..size] != theirs[..size] {
            return Ok(false);
        }
    }
    Ok(wanted.read(&mut [0])? == 0)
}
