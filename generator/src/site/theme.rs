//! The templates: ours, overridden file by file by the site's own.

use super::bundle::Bundle;
use super::runaway::{self, Rendered, Stop};
use crate::report::{Report, Text, library};
use crate::source::Named;
use messages::tr;
use tera::Tera;

/// Every file of our `templates` folder, with its text.
pub const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

pub struct Theme {
    tera: Tera,
    rendered: Rendered,
    /// Where an error in a template is said to be.
    origin: String,
    pub style: Bundle,
    pub script: Bundle,
    pub icon: String,
}

impl Theme {
    pub fn new(own: &[Named<Text>], reports: &mut Vec<Report>) -> Option<Theme> {
        let mut files = EMBEDDED.to_vec();
        for (name, text) in own {
            match files.iter_mut().find(|file| file.0 == name) {
                Some(file) => file.1 = &text.body,
                None if name.ends_with(".svg") => {
                    let message = tr!("no page uses this file");
                    let fix = tr!("put images in the content folder");
                    reports.push(Report::error(&text.name, message, fix).as_warning());
                }
                None => files.push((name, &text.body)),
            }
        }
        let origin = own.iter().find(|(name, _)| name.ends_with(".html"));
        let origin =
            origin.and_then(|(name, text)| text.name.strip_suffix(name)).unwrap_or("templates/");
        let icon = files.iter().find(|file| file.0 == "favicon.svg");
        let mut theme = Theme {
            tera: runaway::engine(),
            rendered: Rendered::default(),
            origin: origin.into(),
            style: Bundle::new(".css", EMBEDDED, own),
            script: Bundle::new(".js", EMBEDDED, own),
            icon: icon.map(|file| file.1).unwrap_or_default().into(),
        };
        let pages = files.iter().copied().filter(|file| file.0.ends_with(".html"));
        match theme.tera.add_raw_templates(pages) {
            Ok(()) => return Some(theme),
            Err(error) => reports.push(theme.report(&error)),
        }
        None
    }

    pub fn render(&self, name: &'static str, context: &tera::Context) -> Result<String, Report> {
        self.rendered.add(&self.tera, name, context).map_err(|stop| match stop {
            Stop::Template(error) => self.report(&error),
            Stop::TooLarge(problem) => {
                Report::error(&format!("{}{name}", self.origin), problem.message, problem.fix)
            }
        })
    }

    /// Tera's own message shows the template, the line and the place.
    fn report(&self, error: &tera::Error) -> Report {
        let text = error.to_string();
        let place =
            text.lines().find_map(|line| line.trim().strip_prefix("--> ")).unwrap_or_default();
        let message = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
        let fix = tr!("mend the template, or delete it to use the built-in one");
        Report::error(&format!("{}{place}", self.origin), library::tera(message), fix)
    }
}
