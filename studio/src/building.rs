//! Building the unit: to check it, to show one page, or to publish it.

use crate::Studio;
use crate::values::{plain, problems, refusal, to_map, with};
use generator::archive::Zip;
use generator::site::{Body, Built, Files, Options, Page};
use generator::source::Memory;
use js_sys::Uint8Array;
use serde_json::json;
use wasm_bindgen::prelude::*;

const MARKING: &str = "# 숙제 채점\n\n학생들이 보낸 링크를 붙여 넣습니다. 대화방의 내용을 통째로 넣어도 됩니다. \
    붙여 넣은 내용은 단원에 저장되지 않고, 어디로도 보내지 않습니다.\n\n```grade\n```\n";

#[wasm_bindgen]
impl Studio {
    /// Every problem of the unit, in its private parts too.
    #[wasm_bindgen(unchecked_return_type = "types.Problem[]")]
    pub fn check(&mut self) -> JsValue {
        let options = Options { shows_private: true, shows_errors: true, ..self.options() };
        plain(&problems(&self.site.build(self.tree(), &options).problems))
    }

    /// What publishing would make public, or what stands in its way.
    #[wasm_bindgen(unchecked_return_type = "types.Summary")]
    pub fn summary(&mut self) -> JsValue {
        let built = self.site.build(self.tree(), &self.options());
        plain(&json!({
            "problems": problems(&built.problems),
            "lessons": self.site.lessons(self.tree(), self.now),
            "attachments": built.attachments,
        }))
    }

    /// The site's files, as `myosu build` writes them.
    #[wasm_bindgen(js_name = siteFiles, unchecked_return_type = "Map<string, Uint8Array>")]
    pub fn site_files(&mut self) -> Result<js_sys::Map, JsValue> {
        let files = self.published()?;
        let read = files.iter().map(|(name, body)| Ok((name, body.read()?)));
        Ok(to_map(read.collect::<std::io::Result<Vec<_>>>().map_err(JsError::from)?))
    }

    /// The same as a ZIP file.
    #[wasm_bindgen(js_name = siteZip)]
    pub fn site_zip(&mut self) -> Result<Vec<u8>, JsValue> {
        let mut zip = Zip::new(Vec::new());
        for (name, body) in &self.published()? {
            body.open().and_then(|bytes| zip.add(name, bytes, self.now)).map_err(JsError::from)?;
        }
        Ok(zip.finish().map_err(JsError::from)?)
    }

    /// The page of the document `name`, with all that it needs inside it. It is for students unless
    /// it `shows_private`, and stands `alone` if it is to be handed out without the others.
    #[wasm_bindgen(unchecked_return_type = "types.Page | undefined")]
    pub fn page(&mut self, name: &str, shows_private: bool, alone: bool) -> JsValue {
        let options = Options { single_file: true, shows_private, alone, ..self.options() };
        self.site.page(self.tree(), &options, name).map_or(JsValue::UNDEFINED, page_value)
    }

    /// A page with only the box that marks homework. None of the unit's own scripts are in it.
    #[wasm_bindgen(js_name = markingPage, unchecked_return_type = "types.Page")]
    pub fn marking_page(&mut self) -> JsValue {
        let name = "content/채점.md";
        let source = Memory::from_iter([(name, MARKING)]);
        let options = Options { single_file: true, alone: true, ..self.options() };
        self.site.page(source.into(), &options, name).map_or(JsValue::UNDEFINED, page_value)
    }

    /// `url` as a QR code in SVG.
    #[wasm_bindgen(js_name = qrCode)]
    pub fn qr_code(&self, url: &str) -> Option<String> {
        generator::site::qr_code(url)
    }
}

impl Studio {
    fn options(&self) -> Options {
        Options { now: self.now, ..Options::default() }
    }

    fn published(&mut self) -> Result<Files, JsValue> {
        let Built { files, problems, .. } = self.site.build(self.tree(), &self.options());
        let first = problems.iter().find(|problem| problem.is_error);
        files.ok_or_else(|| first.map_or(JsValue::UNDEFINED, refusal))
    }
}

fn page_value(page: Page) -> JsValue {
    let value = plain(&json!({ "path": page.path, "problems": problems(&page.problems) }));
    match page.files.as_ref().and_then(|files| files.get(&page.path)) {
        Some(Body::Made(html)) => with(value, "html", Uint8Array::from(&html[..])),
        _ => value,
    }
}
