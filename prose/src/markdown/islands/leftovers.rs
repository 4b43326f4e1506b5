//! Marks that meant something to the tool that a text came from, and mean nothing to a reader.

use std::ops::Range;

/// How far the end of a mark is looked for, in bytes.
const LOOK_AHEAD: usize = 400;

/// How chatbots open and close a citation.
const CITATIONS: [(&str, &str); 7] = [
    ("\u{E200}cite", "\u{E201}"),
    ("\u{E200}filecite", "\u{E201}"),
    (":contentReference[oaicite:", "}"),
    ("[oaicite:", "]"),
    ("[cite_start", "]"),
    ("[cite_end", "]"),
    ("[cite: ", "]"),
];

/// What any text with such a mark has in it.
pub const SIGNS: [&str; 6] = ["cite", "†", "\u{E200}", " ^", "){", "]{"];

fn reach(text: &str, at: usize) -> &str {
    &text[at..text.floor_char_boundary(at + LOOK_AHEAD)]
}

/// The end of the citation that starts at `at`.
pub fn citation(text: &str, at: usize) -> Option<usize> {
    let line = reach(text, at).lines().next()?;
    let (_, closing) = match line.starts_with('【') {
        true => ("【", "】"),
        false => CITATIONS.into_iter().find(|(opening, _)| line.starts_with(opening))?,
    };
    let (mark, after) = line.split_at(line.find(closing)? + closing.len());
    let is_words = match mark.strip_prefix("[cite: ") {
        Some(numbers) => !numbers.chars().all(|c| c.is_ascii_digit() || ", -]".contains(c)),
        // `【4:0†source】` is a citation, and `【보기】` is not.
        None => closing == "】" && !mark.contains('†'),
    };
    let is_link = closing == "]" && after.starts_with('(');
    (!is_words && !is_link).then_some(at + mark.len())
}

/// ChatGPT's mark around a name, `entity["people","부턴",0]`: what lies before and after the name.
pub fn entity(text: &str, at: usize) -> Option<[Range<usize>; 2]> {
    let line = reach(text, at).lines().next().filter(|line| line.starts_with("\u{E200}entity"))?;
    let end = line.find('\u{E201}')? + '\u{E201}'.len_utf8();
    let mut quotes = line[..end].match_indices('"').map(|(quote, _)| at + quote);
    let (start, stop) = (quotes.nth(2)? + 1, quotes.next()?);
    Some([at..start, stop..at + end])
}

/// The end of the id that Obsidian gives a block, if the `^` at `at` starts one: `…입니다. ^a1b2c3`.
pub fn block_id(text: &str, at: usize) -> Option<usize> {
    let id = reach(text, at + 1).lines().next()?.trim_end();
    let is_id = id.len() > 2
        && id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    // `2 ^100` is a power.
    let before = text[..at].strip_suffix(' ')?;
    let ends_words = before.ends_with(|c: char| !c.is_ascii() || ".?!]*".contains(c));
    (is_id && ends_words).then_some(at + 1 + id.len())
}

/// The inside of pandoc's `{width="2in"}` or `{.underline}`, if one starts at `at`.
pub fn attributes(text: &str, at: usize) -> Option<&str> {
    const KEYS: [&str; 7] =
        ["width=", "height=", "style=", "custom-style=", "dir=", "lang=", "fig-"];
    let (inside, _) = reach(text, at).strip_prefix('{')?.split_once('}')?;
    let is_named =
        inside.strip_prefix(['.', '#']).is_some_and(|it| it.starts_with(char::is_alphabetic));
    let is_list = is_named || KEYS.iter().any(|key| inside.starts_with(key));
    (is_list && !inside.contains("\n\n") && !inside.contains(['{', '<', '`'])).then_some(inside)
}

/// Where the `[` stands that the `]` at `at` closes.
pub fn opening_bracket(text: &str, at: usize) -> Option<usize> {
    let start = text.floor_char_boundary(at.saturating_sub(10 * LOOK_AHEAD));
    let mut depth = 1;
    let brackets = text[start..at].rmatch_indices(['[', ']']).map(|(it, sign)| (start + it, sign));
    let mut real = brackets.filter(|&(it, _)| !text[..it].ends_with('\\'));
    let opens = |(_, sign): &(usize, &str)| {
        depth += if *sign == "]" { 1 } else { -1 };
        depth == 0
    };
    real.find(opens).map(|(opening, _)| opening)
}
