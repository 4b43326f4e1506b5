//! The marks for a spreadsheet: as a file, or to paste.

use super::gradebook::Gradebook;
use super::group::{Group, Student};
use crate::homework::mark::Mark;

/// The words that Excel reads as part of a number, a date or a time.
const NUMBER_WORDS: [&str; 16] = [
    "e", "t", "a", "p", "am", "pm", "년", "월", "일", "시", "분", "초", "오전", "오후", "원",
    "sept",
];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

impl Gradebook {
    /// A row for every student. The byte order mark tells Korean Excel that this is UTF-8.
    pub fn to_csv(&self) -> String {
        format!("\u{FEFF}{}", self.table(","))
    }

    /// The same with tabs, which is what a spreadsheet takes from the clipboard.
    pub(super) fn to_tsv(&self) -> String {
        self.table("\t")
    }

    fn table(&self, separator: &str) -> String {
        let groups = self.groups();
        let width = groups.iter().map(|group| group.problems.made().len()).max().unwrap_or(0);
        let has_senders = groups.iter().flat_map(|it| &it.students).any(|it| it.sender.is_some());
        let mut table = String::new();
        let mut row = |mut cells: Vec<String>, sender: &Option<String>| {
            cells.resize(5 + width, String::new());
            cells.extend(has_senders.then(|| text(sender.as_deref().unwrap_or(""))));
            table += &cells.join(separator);
            table += "\r\n";
        };
        let mut head = Vec::from(["이름", "맞힌 수", "문제 수", "숙제", "비고"].map(String::from));
        head.extend((1..=width).map(|number| format!("{number}번")));
        row(head, &Some("보낸 사람".into()));
        for (group, number) in groups.iter().zip(1..) {
            for student in group.by_name() {
                row(cells(group, number, student), &student.sender);
            }
        }
        for unread in &self.unread {
            let name = unread.name.as_deref().unwrap_or("");
            row([name, "", "", "읽지 못한 링크", &unread.note()].map(text).into(), &unread.sender);
        }
        table
    }
}

fn cells(group: &Group, number: usize, student: &Student) -> Vec<String> {
    let (title, (right, total)) = (format!("숙제 {number}: {}", group.title()), student.score());
    let mut cells = vec![text(&student.name), right.to_string(), total.to_string()];
    cells.extend([text(&title), text(&student.note())]);
    for (answer, &mark) in student.answers.iter().zip(&student.marks) {
        cells.push(text(if mark == Mark::Written { answer } else { mark.sign() }));
    }
    cells
}

/// A cell that stays text. A spreadsheet would compute one that starts with a sign, and make a
/// date of `3-12` and 107 of `0107`.
fn text(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let text = if is_formula || is_value(text) { format!("'{text}") } else { text.into() };
    let is_quoted = text.contains([',', ';', '"', '\n']);
    if is_quoted { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn is_value(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_month = |word: &str| MONTHS.iter().any(|it| *it == word || it[..3] == *word);
    let is_harmless =
        |word: &str| !word.is_empty() && !NUMBER_WORDS.contains(&word) && !is_month(word);
    let has_word = text.split(|letter: char| !letter.is_alphabetic()).any(is_harmless);
    matches!(&*text, "true" | "false") || text.contains(char::is_numeric) && !has_word
}
