//! The `import` crate as a module of its own, so that the studio starts without it.

use messages::{Place, Problem};
use wasm_bindgen::prelude::*;

/// A document as a lesson.
#[wasm_bindgen(getter_with_clone)]
pub struct Lesson {
    /// Its Markdown.
    pub text: String,
    /// The pictures that it shows.
    pub pictures: Vec<Picture>,
    /// What was left out.
    pub notes: Vec<Note>,
}

/// A picture, and the path by which the text names it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Picture {
    /// Its path from the lesson's folder.
    pub path: String,
    /// Its file.
    pub bytes: Vec<u8>,
}

/// One thing that was left out.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Note {
    /// What it was.
    pub message: String,
    /// What to do about it.
    pub fix: String,
    /// Whether a comment in the text keeps its place.
    #[wasm_bindgen(js_name = isPlaced)]
    pub is_placed: bool,
}

/// Reads a document, or throws the reason why not, in Korean, as a string.
#[wasm_bindgen]
pub fn read(file: &[u8], name: &str) -> Result<Lesson, String> {
    catalogue::Language::Korean.install();
    let lesson = import::lesson(file, name, &|_| false)
        .map_err(|refusal| format!("{}. {}.", refusal.message, refusal.fix))?;
    let picture = |import::Picture { path, bytes }| Picture { path, bytes };
    let note = |Problem { message, fix, place, .. }| Note {
        message,
        fix,
        is_placed: place != Place::Whole,
    };
    Ok(Lesson {
        text: lesson.text,
        pictures: lesson.pictures.into_iter().map(picture).collect(),
        notes: lesson.notes.into_iter().map(note).collect(),
    })
}

/// The TeX for one of Word's equations, given as XML.
#[wasm_bindgen(js_name = wordFormula)]
pub fn word_formula(xml: &str) -> Option<String> {
    import::word_formula(xml)
}
