//! The marks as a file for a spreadsheet.

use super::gradebook::Gradebook;
use crate::game::Verdict;

impl Gradebook {
    /// A row for every link. The byte order mark tells Korean Excel that this is UTF-8.
    pub fn to_csv(&self) -> String {
        let groups = self.groups();
        let width = groups.iter().map(|group| group.problems.assignment.count).max().unwrap_or(0);
        let mut csv = String::from("\u{FEFF}");
        let mut row = |cells: [&str; 5], mut marks: Vec<String>| {
            marks.resize(width, String::new());
            let cells = cells.into_iter().chain(marks.iter().map(String::as_str));
            csv += &cells.map(cell).collect::<Vec<_>>().join(",");
            csv += "\r\n";
        };
        let numbers = (1..=width).map(|number| format!("{number}번")).collect();
        row(["이름", "맞힌 수", "문제 수", "숙제", "비고"], numbers);
        for (group, number) in groups.iter().zip(1..) {
            let title = format!("숙제 {number}: {}", group.title());
            for student in group.by_name() {
                let right = student.count(Verdict::Right).to_string();
                let total = student.answers.len().to_string();
                let signs = student.verdicts.iter().map(|verdict| verdict.sign().into()).collect();
                row([&student.name, &right, &total, &title, &student.note()], signs);
            }
        }
        for unread in &self.unread {
            let name = unread.name.as_deref().unwrap_or("");
            row([name, "", "", "읽지 못한 링크", &unread.note()], Vec::new());
        }
        csv
    }
}

/// A cell that stays text. A spreadsheet would compute one that starts with a sign.
fn cell(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let text = if is_formula { format!("'{text}") } else { text.into() };
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
