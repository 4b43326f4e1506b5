//! What students and teachers type, made safe to store and to show.

/// `text` with single spaces, and nothing that is invisible or steers a terminal or the text
/// around it.
pub fn one_line(text: &str) -> String {
    let is_unseen = |letter: char| {
        letter.is_control() && !letter.is_whitespace()
            || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
            || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{FEFF}')
    };
    let seen: String = text.chars().filter(|&letter| !is_unseen(letter)).collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same for a text that keeps its line breaks.
pub fn lines(text: &str) -> String {
    text.lines().map(one_line).collect::<Vec<_>>().join("\n").trim().into()
}

/// `text` on one line of at most `most` characters, with `…` where it goes on.
pub fn shortened(text: &str, most: usize) -> String {
    let text = one_line(text);
    match most.checked_sub(1) {
        _ if text.chars().count() <= most => text,
        Some(kept) => text.chars().take(kept).chain(['…']).collect(),
        None => String::new(),
    }
}

/// What two spellings of one name share.
pub fn name_key(name: &str) -> String {
    name.replace(' ', "").to_ascii_lowercase()
}

/// What stands for a line break within a stored answer.
const BREAK: &str = "\u{B}";

/// Answers as one line, with a tab between them.
pub fn write_answers(answers: &[String]) -> String {
    answers.join("\t").replace('\n', BREAK)
}

/// Reads what [`write_answers`] wrote.
pub fn read_answers(line: &str) -> Vec<String> {
    line.split('\t').map(|answer| lines(&answer.replace(BREAK, "\n"))).collect()
}
