//! Text as Markdown that reads as the same text. `docs/writing.md` has what each sign could be.

/// The most spaces in a blank, so that one fits a phone.
const MAX_SPACES: usize = 12;

/// `text`, which may open a line. What stands at its edges could join the signs beside it.
pub fn text(text: &str, opens_line: bool) -> String {
    let characters: Vec<char> = text.replace('\t', "    ").chars().collect();
    let digits = characters.iter().take_while(|it| it.is_ascii_digit()).count();
    let (mut out, mut spaces) = (String::new(), 0);
    for (at, &sign) in characters.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| characters[at]), characters.get(at + 1));
        let after = after.copied();
        let next_is = |signs: &str| after.is_none_or(|next| signs.contains(next));
        let is_doubled = before.is_none_or(|last| last == sign) || next_is(&sign.to_string());
        spaces = if sign.is_whitespace() { spaces + 1 } else { 0 };
        let is_first = opens_line && at == 0;
        let by_entity = match sign {
            // A backslash is not enough: `\\(` opens a formula, and `\<!--` is still a comment.
            '\\' => next_is("()[]"),
            '<' | '＜' => next_is("!！"),
            '｛' => next_is("{｛"),
            // `\[…\]` is a formula, and `\]` would end one.
            '[' => is_first,
            ']' => true,
            _ => is_first && !sign.is_ascii() && opens_block(text),
        };
        let by_backslash = match sign {
            '\\' | '`' | '*' | '[' | '$' | '|' | '<' | '{' | '^' => true,
            '_' => {
                !before.is_some_and(char::is_alphanumeric)
                    || !after.is_some_and(char::is_alphanumeric)
            }
            '&' => after.is_none_or(|next| next == '#' || next.is_ascii_alphanumeric()),
            '~' | '=' | '%' => {
                is_doubled && (sign != '%' || before == Some('%') || after == Some('%')) || is_first
            }
            '!' => after.is_none() || is_first,
            '#' => before.is_none_or(char::is_whitespace),
            '>' => is_first || before.is_none_or(|last| "-–—".contains(last)),
            ':' => {
                is_first
                    || before == Some(':')
                    || after.is_some_and(|next| next.is_ascii_alphabetic())
            }
            '-' | '+' | '?' => is_first,
            '.' | ')' => {
                opens_line && at == digits && at > 0 && !after.is_some_and(|it| it.is_ascii_digit())
            }
            _ => false,
        };
        match spaces {
            0 if by_entity => out += &entity(sign),
            0 if by_backslash => out.extend(['\\', sign]),
            0 | 1 => out.push(sign),
            // A page would draw a run of spaces as one, and lose a blank left for an answer.
            2..=MAX_SPACES => out.push(if sign == ' ' { '\u{A0}' } else { sign }),
            _ => {}
        }
    }
    out
}

/// Whether `line` starts with a bullet, or with what could be a mistyped fence.
fn opens_block(line: &str) -> bool {
    let mut signs = line.chars().take(2).filter(|sign| "₩￦‘’´｀".contains(*sign));
    prose::bullet(&format!("{line} a")).is_some() || signs.nth(1).is_some()
}

pub fn entity(sign: char) -> String {
    format!("&#{};", u32::from(sign))
}

/// More backticks than any run of them in `code`, and at least `least`.
pub fn backticks(code: &str, least: usize) -> String {
    let longest = code.split(|sign| sign != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// The address of a link or a picture.
pub fn address(address: &str) -> String {
    let signs = address.chars().map(|sign| match sign {
        ' ' | '(' | ')' | '<' | '>' | '|' | '\\' | '"' | '`' | '{' | '}' | '[' | ']' => {
            format!("%{:02X}", u32::from(sign))
        }
        '&' if address.contains(';') => "&amp;".into(),
        _ => sign.into(),
    });
    signs.collect()
}
