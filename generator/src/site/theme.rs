//! The templates: ours, overridden file by file by the site's own.

use super::bundle::Bundle;
use super::runaway::{self, Rendered, Stop};
use crate::built_in::{SCRIPTS, TEMPLATES};
use crate::colour::Accent;
use crate::report::{Text, library};
use crate::source::Named;
use messages::Problem;
use messages::tr;
use tera::Tera;

pub struct Theme {
    tera: Tera,
    rendered: Rendered,
    /// Where an error in a template is said to be.
    origin: String,
    pub style: Bundle,
    pub script: Bundle,
    pub icon: String,
    /// The key of the templates of pages.
    pub key: u64,
}

impl Theme {
    pub fn new(
        own: &mut [Named<Text>],
        accent: Option<Accent>,
        problems: &mut Vec<Problem>,
    ) -> Option<Theme> {
        problems.extend(own.iter_mut().filter_map(|(name, text)| admit(name, text).err()));
        let (own, mut files) = (&*own, TEMPLATES.to_vec());
        for (name, text) in own {
            match files.iter_mut().find(|file| file.0 == name) {
                Some(file) => file.1 = &text.body,
                None if name.ends_with(".svg") => {
                    let message = tr!("no page uses this file");
                    let fix = tr!("put images in the content folder");
                    problems.push(Problem::in_file(&text.name, message, fix).as_warning());
                }
                None => files.push((name, &text.body)),
            }
        }
        let origin = own.iter().find(|(name, _)| name.ends_with(".html"));
        let origin =
            origin.and_then(|(name, text)| text.name.strip_suffix(name)).unwrap_or("templates/");
        let icon = files.iter().find(|file| file.0 == "favicon.svg");
        let pages = Vec::from_iter(files.iter().copied().filter(|file| file.0.ends_with(".html")));
        let mut theme = Theme {
            key: super::cache::key(&pages),
            tera: runaway::engine(),
            rendered: Rendered::default(),
            origin: origin.into(),
            style: Bundle::new(".css", own),
            script: Bundle::new(".js", own),
            icon: icon.map(|file| file.1).unwrap_or_default().into(),
        };
        accent.into_iter().for_each(|accent| theme.style.open_with(accent.style()));
        match theme.tera.add_raw_templates(pages) {
            Ok(()) => return Some(theme),
            Err(error) => problems.push(theme.report(&error)),
        }
        None
    }

    pub fn render(&self, name: &'static str, context: &tera::Context) -> Result<String, Problem> {
        self.rendered.add(&self.tera, name, context).map_err(|stop| match stop {
            Stop::Template(error) => self.report(&error),
            Stop::TooLarge(problem) => {
                Problem::in_file(&format!("{}{name}", self.origin), problem.message, problem.fix)
            }
        })
    }

    /// Tera's own message shows the template, the line and the place.
    fn report(&self, error: &tera::Error) -> Problem {
        let text = error.to_string();
        let place =
            text.lines().find_map(|line| line.trim().strip_prefix("--> ")).unwrap_or_default();
        let message = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
        let fix = tr!("mend the template, or delete it to use the built-in one");
        Problem::in_file(&format!("{}{place}", self.origin), library::tera(message), fix)
    }
}

/// Takes the place out of the photos in one of the site's own templates, unless it can't be used.
fn admit(name: &str, text: &mut Text) -> Result<(), Problem> {
    if SCRIPTS.iter().any(|script| script.0 == name) {
        let message = crate::built_in::belongs_to_wasm();
        let fix = tr!("delete this file; put what you added to it in a script of another name");
        return Err(Problem::in_file(&text.name, message, fix));
    }
    let clean = crate::location::clean_text(&text.body).map_err(|error| error.about(&text.name))?;
    if let Some(clean) = clean {
        *text = Text::new(text.name.clone(), clean);
    }
    Ok(())
}
