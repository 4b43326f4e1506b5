//! The wasm module that marks homework. It has every game's rules, but no board to play on.

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;
use widgets::homework::MarkingBox;

fn main() {
    browser::serve_only(|_| Some(Box::new(MarkingBox::new(widgets::games::dealer))));
}

/// The texts in a file that the teacher has picked, which the page's script decodes.
#[cfg(target_family = "wasm")]
#[wasm_bindgen]
pub struct Inbox(Vec<Vec<u8>>);

#[cfg(target_family = "wasm")]
#[wasm_bindgen]
impl Inbox {
    /// Opens a file, or throws what to tell the teacher.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, file: &[u8]) -> Result<Inbox, String> {
        let texts = inbox::texts(name, file, widgets::homework::Gradebook::MAX_BYTES);
        let mut texts = texts.map_err(|refusal| match refusal {
            inbox::Refusal::TooLong => MarkingBox::TOO_LONG,
            inbox::Refusal::NoText => "이 파일에는 글 파일이 없습니다. 엑셀 파일이라면 표를 복사해 위의 칸에 붙여 넣으세요.",
 inbox::Refusal::Unreadable => {
                "압축 파일이 손상되었거나 암호가 걸려 있습니다. 압축을 풀고 안의 글 파일을 넣어 주세요."
            }
        })?;
        texts.reverse();
        Ok(Inbox(texts))
    }

    /// The next text.
    pub fn next_text(&mut self) -> Option<Vec<u8>> {
        self.0.pop()
    }
}
