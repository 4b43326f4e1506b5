//! `myosu template`: lists the built-in templates, or copies one into the site.

use super::init::add_file;
use crate::terminal::{Outcome, answer};
use crate::terminal::{say, shown};
use generator::built_in::{self, TEMPLATES};
use messages::Problem;
use messages::tr;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The template, such as `page.html`; without one, all are listed
    name: Option<String>,
    /// The site's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    let Some(typed) = &options.name else {
        return answer(&Vec::from_iter(TEMPLATES.iter().map(|(name, _)| *name)).join("\n"));
    };
    let (name, text) = built_in::template(typed)?;
    let folder = crate::disk::site_of(&options.dir);
    if !folder.join("content").is_dir() {
        let fix = tr!("run this in a site's folder, or start a site with `myosu init DIR`");
        return Err(Problem::in_file(&shown(&folder), tr!("there is no content folder"), fix));
    }
    let file = folder.join("templates").join(name);
    let path = shown(&file);
    if !add_file(&file, text.as_bytes())? {
        let fix = tr!("edit that file, or delete it to copy the built-in one again");
        return Err(Problem::in_file(&path, tr!("the site has this template already"), fix));
    }
    say(tr!("Wrote {path}; edit it, or delete it to go back to the built-in one", path));
    Ok(true)
}
