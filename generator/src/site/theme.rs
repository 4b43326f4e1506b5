//! The templates: ours, overridden file by file by the site's own.

use crate::report::{Report, Text};
use crate::source::Named;
use tera::Tera;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../templates/", $name)))),*]
    };
}

/// Style sheets and scripts are each joined into one file, in this order.
const EMBEDDED: &[(&str, &str)] = embedded![
    "page.html",
    "404.html",
    "favicon.svg",
    "css/page.css",
    "css/search.css",
    "css/prose.css",
    "css/figures.css",
    "css/widget.css",
    "css/review.css",
    "css/nim.css",
    "css/domineering.css",
    "css/projector.css",
    "css/print.css",
    "js/engine.js",
    "js/boards.js",
    "js/search.js",
    "js/main.js",
];

pub struct Theme {
    tera: Tera,
    /// Where an error in a template is said to be.
    origin: String,
    pub style: String,
    pub script: String,
    pub icon: String,
}

impl Theme {
    pub fn new(own: &[Named<Text>], reports: &mut Vec<Report>) -> Option<Theme> {
        let mut files = EMBEDDED.to_vec();
        for (name, text) in own {
            match files.iter_mut().find(|file| file.0 == name) {
                Some(file) => file.1 = &text.body,
                None if name.ends_with(".svg") => {
                    let fix = "put images in the content folder";
                    reports.push(
                        Report::error(&text.name, "no page uses this file", fix).as_warning(),
                    );
                }
                None => files.push((name, &text.body)),
            }
        }
        let of_kind = |suffix: &'static str| {
            files.iter().copied().filter(move |file| file.0.ends_with(suffix))
        };
        let joined = |suffix| of_kind(suffix).map(|file| file.1).collect::<Vec<_>>().join("\n");
        let origin = own.iter().find(|(name, _)| name.ends_with(".html"));
        let origin =
            origin.and_then(|(name, text)| text.name.strip_suffix(name)).unwrap_or("templates/");
        let (style, script, icon) = (joined(".css"), joined(".js"), joined(".svg"));
        let mut theme = Theme { tera: Tera::new(), origin: origin.into(), style, script, icon };
        match theme.tera.add_raw_templates(of_kind(".html")) {
            Ok(()) => return Some(theme),
            Err(error) => reports.push(theme.report(&error)),
        }
        None
    }

    pub fn render(&self, name: &str, context: &tera::Context) -> Result<String, Report> {
        self.tera.render(name, context).map_err(|error| self.report(&error))
    }

    /// Tera's own message shows the template, the line and the place.
    fn report(&self, error: &tera::Error) -> Report {
        let text = error.to_string();
        let place =
            text.lines().find_map(|line| line.trim().strip_prefix("--> ")).unwrap_or_default();
        let message = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
        let fix = "mend the template, or delete it to use the built-in one";
        Report::error(&format!("{}{place}", self.origin), message, fix)
    }
}
