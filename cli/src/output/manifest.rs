//! The list of files that builds have written. Every later release must read each version of it.

use super::folder::Folder;
use crate::terminal::io_error;
use crate::terminal::shown;
use messages::Problem;
use messages::tr;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::{fs, io::ErrorKind};

pub const NAME: &str = ".myosu-manifest.json";
const VERSION: u64 = 1;

#[derive(Deserialize, PartialEq, Eq, Serialize)]
pub struct Manifest {
    version: u64,
    pub files: BTreeSet<String>,
}

impl Manifest {
    pub fn of(files: impl IntoIterator<Item = String>) -> Manifest {
        Manifest { version: VERSION, files: files.into_iter().collect() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains(name)
    }

    pub fn read(folder: &Folder, warnings: &mut Vec<Problem>) -> Result<Manifest, Problem> {
        let path = folder.path(NAME);
        let json: serde_json::Value = match fs::read(&path) {
            Ok(bytes) => serde_json::from_slice(&bytes).unwrap_or_default(),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Manifest::of([])),
            Err(error) => return Err(io_error(&path, "read the manifest", &error)),
        };
        if json["version"].as_u64() > Some(VERSION) {
            let message = tr!("a later version of Myosu wrote this output folder");
            return Err(Problem::in_file(
                &shown(&path),
                message,
                tr!("update Myosu, or choose another folder with `--out`"),
            ));
        }
        Ok(serde_json::from_value(json).unwrap_or_else(|_| {
            let message = tr!("the manifest is damaged, so no old file was removed");
            warnings.push(
                Problem::in_file(
                    &shown(&path),
                    message,
                    tr!("delete the pages that you no longer want"),
                )
                .as_warning(),
            );
            Manifest::of([])
        }))
    }

    pub fn write(&self, folder: &Folder) -> Result<(), Problem> {
        let (staged, json) =
            (folder.staging(NAME), serde_json::to_string_pretty(self).expect("names are JSON"));
        fs::write(&staged, json + "\n")
            .map_err(|error| io_error(&folder.path(NAME), "write the manifest", &error))?;
        folder.place(&staged, NAME)
    }
}
