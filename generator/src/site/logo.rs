//! The picture that `logo` names, as the header shows it.

use crate::address::join;
use crate::config::Config;
use crate::document::links::{Pictures, Uses};
use crate::source::Reading;
use messages::Problem;
use messages::tr;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use widgets::author::slips;

#[derive(Hash, Serialize)]
pub struct Logo {
    /// Its path from the site's root, or with `inline` the picture itself.
    src: String,
    inline: bool,
    width: Option<u32>,
    height: Option<u32>,
}

impl Logo {
    pub fn find(
        config: &Config,
        reading: &Reading,
        pictures: &Pictures,
        uses: &mut Uses,
    ) -> Result<Option<Logo>, Problem> {
        let Reading { sources, layout, .. } = reading;
        let (Some(typed), Some(text)) = (&config.logo, &sources.config) else { return Ok(None) };
        let path: String = typed.get_ref().replace('\\', "/").nfc().collect();
        let wanted = join("", &path).unwrap_or_default();
        let images = || sources.copies.iter().filter(|(name, _)| is_image(name));
        let named = |wanted: &str| images().find(|(name, _)| name == wanted);
        let Some((name, file)) = named(&wanted).or_else(|| named(wanted.strip_prefix("content/")?))
        else {
            let names: Vec<_> = images().map(|(name, _)| name.as_str()).take(2000).collect();
            let fix = match slips::nearest(&wanted, &names) {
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
        let (prepared, embedded) = pictures.show(file)?;
        if let Some(problem) = prepared.error.clone() {
            return Err(text.problem(typed.span(), problem));
        }
        uses.files.insert(name.clone());
        let linked = || uses.add_copy(&prepared).unwrap_or(crate::address::encode(name));
        let (width, height) = prepared.size.unzip();
        let inline = embedded.is_some();
        Ok(Some(Logo { src: embedded.unwrap_or_else(linked), inline, width, height }))
    }
}

fn is_image(name: &str) -> bool {
    mime_guess::from_path(name).first_or_octet_stream().type_() == "image"
}
