//! Comments, as HTML, Obsidian, Liquid, kramdown and MDX write them.
//!
//! Where it is unclear what a comment covers, the document is refused.

use std::ops::Range;

use messages::Problem;
use messages::tr;

/// How each kind opens and closes.
const KINDS: [(&str, &str); 6] = [
    ("<!--", "-->"),
    ("%%", "%%"),
    ("{% comment %}", "{% endcomment %}"),
    ("{%- comment -%}", "{%- endcomment -%}"),
    ("{::comment}", "{:/comment}"),
    ("{/*", "*/}"),
];

/// What a word processor or a slip makes of `-->`.
const CHANGED_ENDS: [&str; 6] = ["->", "—>", "–>", "―>", "→", "\u{F0E0}"];

/// What an opening mark starts.
pub enum Comment {
    /// A comment that ends here.
    To(usize),
    /// One that lacks this closing mark.
    Unclosed(&'static str),
    /// One that may end in either of two places.
    Refused(Problem),
}

/// Finds the ends of one text's comments.
#[derive(Default)]
pub struct Comments {
    /// For each kind, whether the rest of the text has no end for it.
    has_no_end: [bool; KINDS.len()],
    /// The last comment that ended in `-->`.
    last: Option<Ended>,
}

/// A comment whose `-->` may have been an arrow.
struct Ended {
    end: usize,
    /// If words follow it on its line, how far the comment may then reach.
    reach: Option<usize>,
}

impl Comments {
    /// The comment that starts at `at`, if one does.
    pub fn read(&mut self, text: &str, at: usize) -> Option<Comment> {
        let kind = KINDS.iter().position(|(opening, _)| text[at..].starts_with(opening))?;
        let (opening, closing) = KINDS[kind];
        // `<!-->` is a whole comment.
        let from = at + if opening == "<!--" { 2 } else { opening.len() };
        let found = if self.has_no_end[kind] { None } else { text[from..].find(closing) };
        let found = found.map(|length| from + length);
        self.has_no_end[kind] = found.is_none();
        let is_in_row = text[..at].ends_with('%') || text[from..].starts_with('%');
        let are_signs = || {
            let first = sign(text, at);
            first.is_some() && found.is_none_or(|end| sign(text, end) == first)
        };
        if opening == "%%" && (is_in_row || are_signs()) {
            return None;
        }
        let Some(end) = found.map(|end| end + closing.len()) else {
            return Some(Comment::Unclosed(closing));
        };
        if closing == "-->" {
            if let Some(error) = changed_end(text, from..end) {
                return Some(Comment::Refused(error));
            }
            let is_block = text[..at].trim_end_matches(' ').ends_with('\n') || at == 0;
            let reach = (!ends_line(text, end)).then_some(if is_block { text.len() } else { end });
            self.last = Some(Ended { end, reach });
        }
        Some(Comment::To(end))
    }

    /// The error for the `>` at `at`, if it ends a `-->` that may be the last comment's true end.
    pub fn second_end(&mut self, text: &str, at: usize) -> Option<Problem> {
        let start = text[..at].strip_suffix("--")?.len();
        let last = self.last.as_mut().filter(|last| last.end <= start)?;
        let has_paragraph_ended = |reach| start > reach && text[last.end..start].contains("\n\n");
        if last.reach.is_some_and(has_paragraph_ended) {
            last.reach = None;
        }
        if last.reach.is_none() && !ends_line(text, at + 1) {
            return None;
        }
        self.last = None;
        Some(Problem::at(
            start..at + 1,
            tr!(
                "the comment above ended at an earlier `-->`, so the text up to here would be shown"
            ),
            tr!("write an arrow as `→`, and keep `-->` for the end of a comment"),
        ))
    }
}

pub fn has_opening(line: &str) -> bool {
    KINDS.iter().any(|(opening, _)| line.contains(opening))
}

fn ends_line(text: &str, at: usize) -> bool {
    text[at..].trim_start_matches([' ', '\t']).chars().next().is_none_or(|next| next == '\n')
}

/// The error for a comment that runs into the next one, because its own end was changed.
fn changed_end(text: &str, inside: Range<usize>) -> Option<Problem> {
    let first = &text[inside.start..inside.start + text[inside.clone()].find("<!--")?];
    let end = CHANGED_ENDS.into_iter().find_map(|end| first.rmatch_indices(end).next())?;
    let start = inside.start + end.0;
    Some(changed_dashes(start..start + end.1.len()))
}

/// Whether `at` starts what a word processor or a slip has made of `<!--`.
pub fn is_mistyped_opening(text: &str, at: usize) -> bool {
    let (before, text) = text.split_at(at);
    if text.starts_with("<-- ") && (before.is_empty() || before.ends_with('\n')) {
        return text.lines().next().is_some_and(|line| line.trim_end().ends_with("-->"));
    }
    let mut marks = text.chars().take(5).filter(|c| *c != ' ');
    matches!(marks.next(), Some('<' | '＜'))
        && matches!(marks.next(), Some('!' | '！'))
        && matches!(marks.next(), Some('-' | '‐'..='―' | '−' | '－' | 'ㅡ' | '─'))
        && !text.starts_with("<!--")
}

/// The error for such an opening.
pub fn mistyped_opening(text: &str, at: usize) -> Problem {
    changed_dashes(at..at + text[at..].chars().take(3).map(char::len_utf8).sum::<usize>())
}

fn changed_dashes(span: Range<usize>) -> Problem {
    Problem::at(
        span,
        tr!("this comment's dashes are not two hyphens, so it is unclear what it hides"),
        tr!("type `<!--` and `-->` again; a word processor may have changed them"),
    )
}

/// The error for a comment at `at` that lacks its `closing` mark.
pub fn unclosed(at: usize, closing: &str) -> Problem {
    Problem::at(
        at..at + if closing == "-->" { "<!--".len() } else { 2 },
        tr!("this comment is never closed, so it is unclear what it hides"),
        tr!("end it with `{closing}`", closing),
    )
}

/// What `%%` can be besides the mark of a comment. Two of one kind make no comment.
#[derive(PartialEq)]
enum Sign {
    /// `100%%`
    Percent,
    /// `%%time`
    Command,
    /// `7 %% 2`
    Remainder,
    /// `%% 는`
    Named,
}

fn sign(text: &str, at: usize) -> Option<Sign> {
    const NAMING: [&str; 6] = ["는", "를", "가", "와", "연산자", "기호"];
    let (before, after) = (&text[..at], &text[at + 2..]);
    let is_operand = |c: char| c.is_ascii_alphanumeric() || "()".contains(c);
    let next = after.trim_start_matches(' ');
    if before.ends_with(|last: char| last.is_ascii_digit()) {
        Some(Sign::Percent)
    } else if after.starts_with(|first: char| first.is_ascii_lowercase()) {
        Some(Sign::Command)
    } else if before.trim_end_matches(' ').ends_with(is_operand) && next.starts_with(is_operand) {
        Some(Sign::Remainder)
    } else {
        let word = next.split(|c: char| !c.is_alphabetic()).next()?;
        NAMING.contains(&word).then_some(Sign::Named)
    }
}

/// The comments of a text that is no Markdown, but for those in a fence, and its errors.
pub fn spans(text: &str) -> (Vec<Range<usize>>, Vec<Problem>) {
    let (mut spans, mut errors) = (Vec::<Range<usize>>::new(), Vec::new());
    let (mut comments, mut is_in_fence) = (Comments::default(), false);
    for (at, mark) in text.match_indices(['<', '＜', '>', '%', '{', '`']) {
        if spans.last().is_some_and(|last| at < last.end) {
            continue;
        }
        match mark {
            "`" => {
                let starts_line = at == 0 || text[..at].ends_with('\n');
                is_in_fence ^= text[at..].starts_with("```") && starts_line;
            }
            _ if is_in_fence => {}
            ">" => errors.extend(comments.second_end(text, at)),
            _ if is_mistyped_opening(text, at) => errors.push(mistyped_opening(text, at)),
            _ => match comments.read(text, at) {
                Some(Comment::To(end)) => spans.push(at..end),
                Some(Comment::Unclosed(closing)) => errors.push(unclosed(at, closing)),
                Some(Comment::Refused(error)) => errors.push(error),
                None => {}
            },
        }
    }
    (spans, errors)
}

/// A line of text less its comments, unless it is unclear what one covers.
///
/// ```
/// assert_eq!(prose::without_comments("님<!-- 비밀 --> 입문 %% 비밀 %%").unwrap(), "님 입문");
/// assert!(prose::without_comments("님 <!-- 비밀").is_err());
/// ```
pub fn without_comments(text: &str) -> Result<String, Problem> {
    let (spans, errors) = spans(text);
    let (mut kept, mut copied) = (String::new(), 0);
    for span in spans {
        kept.push_str(&text[copied..span.start]);
        copied = span.end;
    }
    errors.into_iter().next().map_or(Ok((kept + &text[copied..]).trim().into()), Err)
}
