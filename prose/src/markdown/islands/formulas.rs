//! Tells formulas from prices and from escaped brackets.

use super::Island;
use super::layout::Layout;
use crate::hangul::has_hangul;

/// How far the end of a formula is looked for, in bytes.
const LOOK_AHEAD: usize = 20_000;

/// The same for one between bare brackets, of which a text may have very many.
const MAX_BARE: usize = 600;

/// How many dollars the text in a formula may have.
const MAX_INNER_DOLLARS: usize = 16;

#[derive(Default)]
pub struct Formulas {
    /// Up to here an opening backslash found no end, so no other one is tried.
    unclosed_to: usize,
}

impl Formulas {
    /// The formula that starts at `at`, and its end.
    pub fn read(&mut self, text: &str, at: usize, layout: &Layout) -> Option<(Island, usize)> {
        let next_code = layout.code.next(at).map_or(text.len(), |code| code.start);
        let mut reach = &text[at..text.floor_char_boundary(next_code.min(at + LOOK_AHEAD))];
        if reach.starts_with("$$") && layout.starts_content(at) && layout.ends_line(text, at + 2) {
            // Indented lines after a blank one are no code here.
            let far = &text[at..text.floor_char_boundary(at + LOOK_AHEAD)];
            let whole = far[2..].find("$$").map(|end| &far[..end + 4]);
            reach = whole.filter(|it| !it.contains('`') && !it.contains("~~~")).unwrap_or(reach);
        }
        let (inside, length, is_display) = if reach.starts_with("$$") {
            let (inside, length) = double_dollars(text, at, reach, layout)?;
            (inside, length, true)
        } else if reach.starts_with('$') {
            let (inside, length) = dollars(text, at, reach, layout)?;
            (inside, length, false)
        } else if reach.starts_with(['(', '[']) {
            bare_brackets(text, at, reach, layout)?
        } else {
            self.backslashed(text, at, reach, layout)?
        };
        let ends_elsewhere = layout.verbatim.contain(at + length - 1) && at + length <= next_code
            || inside.contains("<!--");
        let tex = without_margins(inside, text, at, layout);
        (!ends_elsewhere).then_some((Island::Formula { tex, is_display }, at + length))
    }

    /// `\(…\)`, `\[…\]` on lines of its own, or an environment that opens a line.
    fn backslashed<'t>(
        &mut self,
        text: &str,
        at: usize,
        reach: &'t str,
        layout: &Layout,
    ) -> Option<(&'t str, usize, bool)> {
        let (opening, closing) = if let Some(rest) = reach.strip_prefix(r"\begin{") {
            let name = rest.split_once('}').filter(|(name, _)| name.len() < 20)?.0;
            ("", format!(r"\end{{{name}}}"))
        } else {
            // Jekyll's authors double the backslash.
            let pairs = [(r"\(", r"\)"), (r"\[", r"\]"), (r"\\(", r"\\)"), (r"\\[", r"\\]")];
            let (opening, closing) = pairs.into_iter().find(|pair| reach.starts_with(pair.0))?;
            (opening, closing.to_string())
        };
        let is_display = !opening.ends_with('(');
        if at < self.unclosed_to || opening.ends_with('[') && !layout.starts_content(at) {
            return None;
        }
        let Some(end) = reach[opening.len()..].find(&closing).map(|end| end + opening.len()) else {
            self.unclosed_to = at + reach.len();
            return None;
        };
        let length = end + closing.len();
        if opening.is_empty() {
            return Some((&reach[..length], length, true));
        }
        let inside = &reach[opening.len()..end];
        if inside.contains(opening) {
            // Only the last opening before the end can be meant, and one search finds it.
            self.unclosed_to = at + reach[..end].rfind(opening)?;
            return None;
        }
        let stands_right = !is_display || layout.ends_line(text, at + length);
        (stands_right
            && !has_blank_line(inside)
            && is_bracketed_formula(inside, &text[layout.line(at).content.min(at)..at]))
        .then_some((inside, length, is_display))
    }
}

/// Whether `\(…\)` holds a formula, and not the words of an editor that escapes every bracket.
fn is_bracketed_formula(inside: &str, before: &str) -> bool {
    let formula = inside.trim();
    let is_padded = inside.starts_with([' ', '\n']) && inside.ends_with([' ', '\n']);
    let has_words = formula.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    let is_algebra = !has_words && !before.ends_with(char::is_alphanumeric);
    // `\(a\)` at the start of a line is a label, where `\(n\)` is unlikely to be one.
    let is_letter = formula.len() == 1
        && formula.starts_with(char::is_alphabetic)
        && (before.contains(char::is_alphanumeric) || formula > "h");
    let has_relation =
        formula.contains(['=', '+', '<', '>']) && formula.contains(char::is_alphanumeric);
    is_plainly_tex(inside)
        || is_padded && !formula.is_empty() && (!has_words || has_signs(formula))
        || is_algebra && (is_letter || has_relation)
}

/// `[ … ]` or `( … )` around a command: a chatbot's formula, whose backslashes were lost in copying.
fn bare_brackets<'t>(
    text: &str,
    at: usize,
    reach: &'t str,
    layout: &Layout,
) -> Option<(&'t str, usize, bool)> {
    let is_display = reach.starts_with('[');
    if !reach[1..].starts_with([' ', '\n']) || is_display && !layout.starts_content(at) {
        return None;
    }
    let near = &reach[..reach.floor_char_boundary(MAX_BARE)];
    let mut depth = 0;
    let brackets = if is_display { ['[', ']'] } else { ['(', ')'] };
    let (end, _) = near.match_indices(brackets).find(|(_, sign)| {
        depth += if sign.starts_with(brackets[0]) { 1 } else { -1 };
        depth == 0
    })?;
    let inside = &reach[1..end];
    let is_command = |(slash, _): (usize, &str)| {
        let letters = inside[slash + 1..].bytes().take_while(u8::is_ascii_lowercase).count();
        letters > 1 && !inside[..slash].ends_with(['\\', ':'])
    };
    let is_formula = inside.ends_with([' ', '\n'])
        && inside.match_indices('\\').any(is_command)
        && !["$", r"\(", ":\\"].iter().any(|sign| inside.contains(sign))
        && !has_blank_line(inside)
        && if is_display { layout.ends_line(text, at + end + 1) } else { !has_hangul(inside) };
    is_formula.then_some((inside, end + 1, is_display))
}

fn double_dollars<'t>(
    text: &str,
    at: usize,
    reach: &'t str,
    layout: &Layout,
) -> Option<(&'t str, usize)> {
    let inside = &reach[2..2 + reach[2..].find("$$")?];
    let is_fenced = layout.ends_line(text, at + 2) && layout.starts_content(at + 2 + inside.len());
    let is_formula = if is_fenced {
        true
    } else {
        let is_words = has_hangul(inside) && !has_signs(inside);
        !has_blank_line(inside) && !is_words && !inside.starts_with('$')
    };
    (is_formula && !inside.trim().is_empty()).then_some((inside, inside.len() + 4))
}

fn dollars<'t>(text: &str, at: usize, reach: &'t str, layout: &Layout) -> Option<(&'t str, usize)> {
    let dollars = reach.match_indices('$').skip(1).map(|(end, _)| end);
    let ends =
        dollars.filter(|&end| !reach[..end].ends_with('\\') || reach[..end].ends_with(r"\\"));
    let mut ends = ends.take(MAX_INNER_DOLLARS + 1);
    let mut end = ends.next()?;
    // `\text{$n$이 홀수}` has dollars of its own.
    let is_in_text = |end: usize| {
        reach[..end].rsplit_once(r"\text{").is_some_and(|(_, text)| !text.contains('}'))
    };
    while is_in_text(end) {
        end = ends.nth(1)?;
    }
    let (before, inside, after) = (&text[..at], &reach[1..end], &text[at + end + 1..]);
    let is_digit = |c: char| c.is_ascii_digit();
    if before.ends_with(is_digit) || at + end > layout.paragraph_end(at) {
        return None;
    }
    let is_padded = inside.trim() != inside;
    let is_formula = if is_padded {
        is_padded_formula(inside) && !after.starts_with(|next: char| next.is_ascii_alphanumeric())
    } else if inside.contains('\n') || after.starts_with(is_digit) {
        is_plainly_tex(inside)
    } else if has_hangul(inside) {
        has_signs(inside) && (is_plainly_tex(inside) || !inside.starts_with(is_digit))
    } else if after.starts_with(|next: char| next.is_ascii_alphabetic() || "{(".contains(next)) {
        // `$n$th` is a formula, and `$HOME/$USER` none.
        !inside.ends_with(['/', ':', '.', '-', ',', '}']) && !is_shell_name(inside)
            || is_plainly_tex(inside)
    } else {
        !inside.chars().all(|c| "|,./~ ".contains(c))
    };
    is_formula.then_some((inside, end + 1))
}

/// Whether dollars with a space inside them hold a formula, unlike those of `$5, then $ 8`.
fn is_padded_formula(inside: &str) -> bool {
    let formula = inside.trim();
    let is_on_both_sides = inside.starts_with(' ') && inside.ends_with(' ');
    let has_words = formula.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    let is_algebra = !has_words && formula.contains(|c: char| c.is_ascii_alphabetic());
    let is_prose = has_hangul(formula) && !formula.contains(r"\text");
    !inside.contains('\n')
        && !is_prose
        && (is_plainly_tex(formula) || is_on_both_sides && is_algebra)
}

fn is_shell_name(inside: &str) -> bool {
    let name = inside.trim_end_matches('=');
    name.len() > 3 && name.chars().all(|c| c.is_ascii_alphabetic() || c == '_')
}

fn has_signs(text: &str) -> bool {
    text.contains(['\\', '^', '_', '=', '+', '×', '÷', '{'])
}

/// Whether `text` has a command, a power or an index, which no ordinary words have.
fn is_plainly_tex(text: &str) -> bool {
    text.match_indices(['\\', '^', '_']).any(|(at, sign)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let is_script = after.starts_with(|c: char| c.is_ascii_alphanumeric() || "{\\".contains(c));
        let letters = before.bytes().rev().take(3).take_while(u8::is_ascii_alphabetic).count();
        match sign {
            "\\" => after.starts_with(|c: char| c.is_ascii_alphabetic()) && !text.contains(":\\"),
            "^" => {
                is_script && before.ends_with(|c: char| c.is_alphanumeric() || ")}]".contains(c))
            }
            _ => is_script && (letters == 1 || after.starts_with('{')),
        }
    })
}

fn has_blank_line(text: &str) -> bool {
    let is_blank = |line: &str| line.trim_start_matches([' ', '\t', '>']) == "\n";
    text.split_inclusive('\n').skip(1).any(is_blank)
}

/// The TeX less the marks of a quote that it stands in, and less a table's escapes.
fn without_margins(inside: &str, text: &str, at: usize, layout: &Layout) -> String {
    let line = layout.line(at);
    let quotes = text[line.start..line.content].matches('>').count();
    let mut lines = inside.split('\n');
    let mut tex = lines.next().unwrap_or("").to_string();
    for mut line in lines {
        for _ in 0..quotes {
            line = line.trim_start().strip_prefix('>').unwrap_or(line);
        }
        tex.extend(["\n", line.trim_start()]);
    }
    if text[line.content..].starts_with('|') { tex.replace(r"\|", "|") } else { tex }
}
