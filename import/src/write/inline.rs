//! What stands within a paragraph.

use super::{Writer, escape};
use crate::document::{Inline, Look};
use crate::refusal::MAX_LESSON_BYTES;

/// A picture that was narrower than this keeps its width. A wider one fills the column.
const COLUMN_PIXELS: u32 = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Paragraph,
    /// One line of the file, as an item or a footnote is.
    Line,
    Heading,
    /// A cell between pipes.
    Cell,
}

impl<'d> Writer<'d> {
    pub(super) fn inlines(&mut self, inlines: &'d [Inline], place: Place) -> String {
        let start = inlines.iter().position(|it| !it.is_space()).unwrap_or(0);
        let end = inlines.iter().rposition(|it| !it.is_space()).map_or(0, |last| last + 1);
        if let ([Inline::Formula(tex)], Place::Paragraph) = (&inlines[start..end], place)
            && !tex.trim().is_empty()
        {
            return format!("$$\n{}\n$$", one_line(tex));
        }
        let look = |inline: &Inline| match inline {
            Inline::Text(_, look) => Some(shown(look, place)),
            _ => None,
        };
        let runs = inlines[start..end].chunk_by(|a, b| look(a).is_some() && look(a) == look(b));
        let (mut out, mut before, mut runs) = (String::new(), String::new(), runs.peekable());
        while let Some(run) = runs.next().filter(|_| self.written + out.len() <= MAX_LESSON_BYTES) {
            match &run[0] {
                Inline::Text(_, first) => {
                    let is_last = runs.peek().is_none();
                    before = words(run);
                    marked(&before, &shown(first, place), is_last, &mut out);
                }
                Inline::Break => out += if place == Place::Heading { " " } else { "<br>" },
                Inline::Formula(tex) => formula(tex, place, &mut out),
                Inline::Picture { path, description, pixels } => {
                    let is_narrow = (1..COLUMN_PIXELS).contains(pixels);
                    let pipe = if place == Place::Cell { r"\|" } else { "|" };
                    let width = if is_narrow { format!("{pipe}{pixels}") } else { String::new() };
                    let described = escape::text(&one_line(description), false);
                    out += &format!("![{described}{width}]({path})");
                }
                Inline::Note(blocks) => {
                    self.footnotes.push(blocks);
                    out += &format!("[^{}]", self.footnotes.len());
                }
                Inline::Missing(missing) => self.missing.push((*missing, last_words(&before))),
            }
        }
        self.written += out.len();
        out.trim_end().into()
    }
}

/// As much of a look as the page shows. A link and a heading have looks of their own.
fn shown(look: &Look, place: Place) -> Look {
    Look {
        size: 0,
        is_bold: look.is_bold && place != Place::Heading,
        is_italic: look.is_italic && place != Place::Heading,
        is_underlined: look.is_underlined && look.link.is_none(),
        ..look.clone()
    }
}

fn words(run: &[Inline]) -> String {
    run.iter().map(|inline| if let Inline::Text(text, _) = inline { text } else { "" }).collect()
}

/// The end of `text`, less any sign that could close a comment.
fn last_words(text: &str) -> String {
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut last: Vec<_> = words.rev().take(3).filter(|word| word.len() <= 60).collect();
    last.reverse();
    last.join(" ")
}

fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Adds `text` with its look, and with its first and last spaces outside the marks.
fn marked(text: &str, look: &Look, is_last: bool, out: &mut String) {
    let core = text.trim();
    if core.is_empty() && look.is_underlined && text.chars().nth(1).is_some() {
        let width = text.replace('\t', "    ").chars().count();
        return *out += &r"\_".repeat(width.clamp(4, 12));
    }
    if *look == Look::default() || core.is_empty() {
        return plain(text, out);
    }
    let after = &text[text.trim_end().len()..];
    plain(&text[..text.len() - text.trim_start().len()], out);
    let mut inner = if look.is_code && !core.contains(['|', '`']) {
        format!("`{core}`")
    } else {
        escape::text(core, false)
    };
    let tags = [
        (look.is_above, "sup"),
        (look.is_below, "sub"),
        (look.is_struck, "del"),
        (look.is_underlined, "u"),
        (look.is_italic, "em"),
        (look.is_bold, "strong"),
    ];
    // Stars are easier to edit, where they are sure to be read as a mark and not as a product.
    let opens = out.is_empty() || out.ends_with([' ', '\u{A0}']);
    let is_korean = core.ends_with(|last| matches!(last, '가'..='힣'));
    let is_apart = opens && (is_last || !after.is_empty() || is_korean) && !inner.contains('*');
    for (_, tag) in tags.into_iter().filter(|(is_on, _)| *is_on) {
        let is_word = inner.starts_with(char::is_alphanumeric) && !inner.ends_with(['>', '`', ';']);
        inner = match tag {
            "strong" if is_apart && is_word => format!("**{inner}**"),
            _ => format!("<{tag}>{inner}</{tag}>"),
        };
    }
    if out.ends_with('`') && inner.starts_with('`') {
        out.push_str("<wbr>");
    }
    match &look.link {
        Some(link) => *out += &format!("[{inner}]({})", escape::address(link)),
        None => *out += &inner,
    }
    plain(after, out);
}

fn plain(text: &str, out: &mut String) {
    // Whatever follows a few digits could make them a list's number.
    let opens_line = out.is_empty();
    if !opens_line && text.starts_with(['.', ')']) && out.bytes().all(|byte| byte.is_ascii_digit())
    {
        out.push('\\');
    }
    let mut text = if out.is_empty() { text.trim_start() } else { text };
    // `$x$5` would be a price, and `[^1]:` a footnote's text.
    let would_join = |first: char| match out.chars().next_back() {
        Some('$') => first.is_ascii_alphanumeric() || "{(".contains(first),
        Some(']') => "(:".contains(first),
        _ => false,
    };
    if let Some(first) = text.chars().next().filter(|&first| would_join(first)) {
        *out += &escape::entity(first);
        text = &text[1..];
    }
    *out += &escape::text(text, opens_line);
}

fn formula(tex: &str, place: Place, out: &mut String) {
    let mut tex = one_line(tex).replace('`', "'");
    if tex.is_empty() {
        return;
    }
    if place == Place::Cell {
        tex = tex.replace('|', r"\|");
    }
    // `5$x$` would be a price, and two formulas side by side one.
    if out.ends_with(|last: char| last.is_ascii_digit() || last == '$') {
        out.push_str("<wbr>");
    }
    // Braces keep Korean words and lone signs from being taken for the text between two prices.
    let is_clear = tex.is_ascii() && tex.contains(char::is_alphanumeric);
    *out += &if is_clear { format!("${tex}$") } else { format!("${{{tex}}}$") };
}
