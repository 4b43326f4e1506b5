//! A quiz's Markdown and formulas as the text that a student would type.

use prose::Item;
use pulldown_cmark::{Event, TagEnd};

/// TeX's commands, each with its sign. Any other keeps its name, as `log` does.
const SIGNS: [(&str, &str); 24] = [
    ("times", "×"),
    ("cdot", "·"),
    ("div", "÷"),
    ("oplus", "⊕"),
    ("pm", "±"),
    ("le", "≤"),
    ("leq", "≤"),
    ("ge", "≥"),
    ("geq", "≥"),
    ("ne", "≠"),
    ("neq", "≠"),
    ("pi", "π"),
    ("sqrt", "√"),
    ("cdots", "…"),
    ("dots", "…"),
    ("to", "→"),
    ("left", ""),
    ("right", ""),
    ("text", ""),
    ("mathrm", ""),
    ("quad", " "),
    (",", " "),
    (";", " "),
    ("!", ""),
];

/// The words of one line of Markdown.
pub fn of_markdown(line: &str) -> String {
    let items = super::words(line, false).items;
    of_events(items.iter().filter_map(|item| match &item.value {
        Item::Markup(event) => Some(event),
        _ => None,
    }))
}

/// The words of these events, on one line.
pub fn of_events<'a>(events: impl Iterator<Item = &'a Event<'a>>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Text(words) | Event::Code(words) => text += words,
            Event::InlineMath(tex) | Event::DisplayMath(tex) => text += &of_tex(&mut &**tex, 0),
            Event::InlineHtml(tag) if &**tag == "<sup>" => text += "^(",
            Event::InlineHtml(tag) if &**tag == "</sup>" => text += ")",
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => text += " ",
            _ => {}
        }
    }
    widgets::homework::one_line(&text)
}

/// Reads `tex` to its end, or to the brace that closes it.
fn of_tex(tex: &mut &str, depth: usize) -> String {
    let mut text = String::new();
    while !tex.is_empty() {
        if let Some(rest) = tex.strip_prefix('}') {
            *tex = rest;
            break;
        }
        let is_operand = text.ends_with(['^', '_', '√']);
        let piece = next_piece(tex, depth);
        text += &if is_operand { bracketed(piece) } else { piece };
    }
    text
}

/// Reads one letter, command or group.
fn next_piece(tex: &mut &str, depth: usize) -> String {
    let mut letters = tex.chars();
    let first = letters.next();
    *tex = letters.as_str();
    match first {
        _ if depth > prose::MAX_NESTING => String::new(),
        Some('{') => of_tex(tex, depth + 1),
        Some('\\') => {
            let length = tex.bytes().take_while(u8::is_ascii_alphabetic).count();
            let name;
            (name, *tex) = tex.split_at(length.max(tex.chars().next().map_or(0, char::len_utf8)));
            if !name.ends_with("frac") {
                return SIGNS.iter().find(|sign| sign.0 == name).map_or(name, |sign| sign.1).into();
            }
            let parts = [(); 2].map(|()| {
                *tex = tex.trim_start();
                bracketed(next_piece(tex, depth + 1))
            });
            parts.join("/")
        }
        letter => String::from_iter(letter),
    }
}

/// `piece` in brackets, unless it is one number or one letter.
fn bracketed(piece: String) -> String {
    let is_simple = piece.chars().count() == 1 || piece.parse::<f64>().is_ok();
    if is_simple { piece } else { format!("({piece})") }
}
