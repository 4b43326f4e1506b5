//! The `grade` block: a box to paste into, and the marks of whatever it holds.

use super::gradebook::Gradebook;
use super::report;
use crate::controls;
use crate::homework::parts::{self, inlet};
use crate::homework::problems::Finder;
use crate::html::{Node, button, el};
use crate::widget::{Event, Widget};

/// The state of one `grade` block.
pub struct MarkingBox {
    book: Gradebook,
    /// What the status line says.
    summary: String,
    /// The marks as they are drawn, kept since every move of the pointer asks for the view.
    report: Vec<Node>,
    /// The same for a spreadsheet, as a file and to paste, once there is a link.
    tables: Option<[String; 2]>,
    is_started: bool,
}

const INVITATION: &str = "붙여 넣은 글은 이 브라우저 밖으로 나가지 않습니다.";

impl MarkingBox {
    /// Its name in `data-kind`. Since it serves every game, it is also its `data-game`, and the name
    /// of its own wasm module.
    pub const KIND: &str = "grade";

    /// What it says of a text that is past [`Gradebook::MAX_BYTES`].
    pub const TOO_LONG: &str =
        "글이 32MB를 넘어 채점할 수 없습니다. 숙제를 낸 뒤의 대화만 넣어 주세요.";

    /// An empty one, for the games that `find` knows.
    pub fn new(find: Finder) -> MarkingBox {
        MarkingBox {
            book: Gradebook::new(find),
            summary: INVITATION.into(),
            report: Vec::new(),
            tables: None,
            is_started: false,
        }
    }

    fn mark(&mut self, text: &str) {
        let is_too_long = text.len() > Gradebook::MAX_BYTES;
        self.book.mark(if is_too_long { "" } else { text });
        self.report = report::sections(&self.book);
        self.tables = (!self.report.is_empty()).then(|| [self.book.to_csv(), self.book.to_tsv()]);
        self.summary = match text.trim() {
            "" => INVITATION.into(),
            _ if is_too_long => MarkingBox::TOO_LONG.into(),
            _ => report::summary(&self.book),
        };
    }

    fn form(&self) -> Node {
        let text = el("textarea", "")
            .attr("data-action", "mark")
            .attr("rows", "6")
            .attr("spellcheck", "false")
            .attr("placeholder", "대화방이나 설문 응답을 통째로 붙여 넣어도 됩니다.");
        let mut file =
            el("input", "").attr("type", "file").attr("accept", ".txt,.csv,.tsv,.zip,.eml");
        file.flag("multiple", true);
        file.flag("hidden", true);
        let mut actions = vec![file, button("file", "파일에서 읽기")];
        let savers = [("csv", "엑셀용 CSV 내려받기"), ("copy-table", "표 복사")];
        for (index, (action, label)) in savers.into_iter().enumerate() {
            let mut saver = controls::control(action, label, self.tables.is_some());
            self.tables.iter().for_each(|tables| saver.set("data-table", &tables[index]));
            actions.push(saver);
        }
        el("div", "work-form")
            .child(el("label", "").text("학생들이 보낸 결과 링크").child(text))
            .child(el("div", "actions").with(actions))
            .child(controls::status(&self.summary))
    }
}

impl Widget for MarkingBox {
    fn update(&mut self, event: Event) {
        match event {
            Event::Start(_) => self.is_started = true,
            Event::Act("mark", text) => self.mark(text),
            Event::Act("say", notice) => self.summary = notice.into(),
            _ => {}
        }
    }

    fn view(&self) -> Node {
        let state = if self.is_started { "ready" } else { "loading" };
        let root = parts::root(
            MarkingBox::KIND,
            MarkingBox::KIND,
            &format!("k={}", MarkingBox::KIND),
            state,
        );
        root.child(inlet("say")).child(self.form()).with(self.report.clone())
    }
}
