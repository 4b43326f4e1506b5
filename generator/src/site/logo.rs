//! The picture that `logo` names, as the header shows it.

use crate::address::join;
use crate::config::Config;
use crate::document::links::Pictures;
use crate::report::Report;
use crate::source::Reading;
use messages::tr;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use widgets::author::Problem;

#[derive(Serialize)]
pub struct Logo {
    /// Its path from the site's root, or with `inline` the picture itself.
    src: String,
    inline: bool,
    width: Option<u32>,
    height: Option<u32>,
    /// Its name in `content`.
    #[serde(skip)]
    pub name: String,
}

impl Logo {
    pub fn find(
        config: &Config,
        reading: &Reading,
        pictures: &Pictures,
    ) -> Result<Option<Logo>, Report> {
        let Reading { sources, layout, .. } = reading;
        let (Some(typed), Some(text)) = (&config.logo, &sources.config) else { return Ok(None) };
        let path: String = typed.get_ref().replace('\\', "/").nfc().collect();
        let wanted = join("", &path).unwrap_or_default();
        let images = || sources.copies.iter().filter(|(name, _)| is_image(name));
        let named = |wanted: &str| images().find(|(name, _)| name == wanted);
        let Some((name, file)) = named(&wanted).or_else(|| named(wanted.strip_prefix("content/")?))
        else {
            let names: Vec<_> = images().map(|(name, _)| name.as_str()).take(2000).collect();
            let fix = match Problem::nearest(&wanted, &names) {
                Some(near) => tr!("did you mean `{near}`?", near),
                None => tr!("put a PNG, JPEG or SVG file there, and give its name with its suffix"),
            };
            let message = tr!("the content folder has no picture `{path}`", path);
            return Err(text.error(typed.span(), message, fix));
        };
        if layout.private.contains_key(name) {
            let message = tr!("this leads to `{file}`, which is private or a draft", file = name);
            return Err(text.error(typed.span(), message, tr!("move it out of that folder")));
        }
        let failed = |error| Report::io(file, "read this file", &error);
        let prepared = pictures.prepare(file).map_err(failed)?;
        if let Some(problem) = prepared.error.clone() {
            return Err(text.problem(typed.span(), problem));
        }
        let embedded = pictures.embed(file, &prepared).map_err(failed)?;
        let linked = || pictures.publish_copy(&prepared).unwrap_or(crate::address::encode(name));
        let (width, height) = prepared.size.unzip();
        let inline = embedded.is_some();
        Ok(Some(Logo {
            src: embedded.unwrap_or_else(linked),
            inline,
            width,
            height,
            name: name.clone(),
        }))
    }
}

fn is_image(name: &str) -> bool {
    mime_guess::from_path(name).first_or_octet_stream().type_() == "image"
}
