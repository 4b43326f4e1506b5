//! Whether a document says that it is private. In doubt, it does.

use super::date::{self, Now};
use super::{block, is_known, json, normal_key, spanned_lines};
use std::ops::Range;
use widgets::author::tidy;

/// Keys to which a yes means a draft.
const HIDING: [&str; 7] =
    ["draft", "drafts", "isdraft", "private", "unpublished", "초안", "비공개"];
/// Keys to which a yes means a page that is never for students.
const WITHHOLDING: [&str; 6] = ["교사용", "선생님용", "숨김", "숨기기", "hidden", "headless"];
/// Keys that give the time from which a page is public, and the time until which it is.
const STARTS: [&str; 6] = ["publishdate", "pubdate", "공개일", "공개일자", "공개일시", "공개날짜"];
const ENDS: [&str; 2] = ["expirydate", "unpublishdate"];
/// Keys that a byline has too, as in `발행: 수학 동아리`.
const IN_BYLINES: [&str; 5] = ["published", "publish", "public", "게시", "발행"];
/// Keys to which a no means a draft.
const SHOWING: [&str; 7] = ["published", "publish", "public", "공개", "공개여부", "게시", "발행"];
/// Keys that other tools use for much else, so that only the words of `HIDDEN` count.
const STATES: [&str; 3] = ["status", "visibility", "상태"];

#[rustfmt::skip]
const YES: [&str; 13] = ["true", "yes", "y", "on", "1", "o", "예", "네", "응", "참", "맞음", "함", "합니다"];
#[rustfmt::skip]
const NO: [&str; 14] = [
    "false", "no", "n", "off", "0", "x", "아니요", "아니오", "아뇨", "아니", "아님", "거짓", "안함", "안합니다",
];
const HIDDEN: [&str; 6] = ["draft", "private", "unpublished", "초안", "비공개", "미공개"];
const SHOWN: [&str; 4] = ["public", "published", "공개", "전체공개"];

/// How many lines are searched where front matter is not fenced as it should be.
const LOOSE_LINES: usize = 40;

/// Why a page is private.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    Draft,
    /// It is never meant for students.
    Teacher,
    /// Its time has not come.
    Waiting,
    Expired,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is public, unless its folder is not.
    Unstated,
    /// It says that it is public, as with `공개: 예`.
    Public,
    Private(Reason),
    /// A draft, though this line may not mean it.
    Doubtful(Range<usize>),
}

impl Standing {
    pub fn reason(&self) -> Option<Reason> {
        match self {
            Standing::Unstated | Standing::Public => None,
            Standing::Private(reason) => Some(*reason),
            Standing::Doubtful(_) => Some(Reason::Draft),
        }
    }

    pub fn is_private(&self) -> bool {
        self.reason().is_some()
    }

    /// Of the lines of one document, the weightiest decides.
    fn weight(&self) -> u8 {
        match self {
            Standing::Unstated => 0,
            Standing::Public => 1,
            Standing::Doubtful(_) => 2,
            Standing::Private(_) => 3,
        }
    }
}

pub fn is_draft_key(key: &str) -> bool {
    let key = squeezed(key);
    [&HIDING[..], &WITHHOLDING, &SHOWING, &STARTS, &ENDS].iter().any(|keys| keys.contains(&&*key))
}

/// The key that one slip of a finger makes into `key`, among those that can keep a page back.
pub fn draft_key_near(key: &str) -> Option<&'static str> {
    let keys =
        ["draft", "published", "private", "hidden", "공개", "비공개", "교사용", "숨김", "공개일"];
    keys.into_iter().find(|near| super::is_slip(key, near))
}

/// Whether the key of `line` takes the time from which, or until which, a page is public.
pub fn gives_a_time(line: &str) -> bool {
    let key = squeezed(&normal_key(line.split([':', '：', '=']).next().unwrap_or_default()));
    STARTS.iter().chain(&ENDS).any(|known| key.contains(known))
}

pub(super) fn is_yes_or_no(value: &str) -> bool {
    YES.iter().chain(&NO).any(|word| *word == squeezed(value))
}

fn squeezed(word: &str) -> String {
    word.replace([' ', '_', '-'], "")
}

pub fn standing(body: &str, now: Now) -> Standing {
    let matter = super::read(body);
    let mut verdicts = Vec::new();
    for entry in &matter.entries {
        verdicts.push(judge(&entry.key, &entry.values.join(" "), entry.span.clone(), now));
    }
    if !matter.is_well_formed || matter.length == 0 {
        let searched = if matter.length > 0 { 0..matter.length } else { meant_as_matter(body) };
        for (line, span) in spanned_lines(body, searched) {
            verdicts.extend(judge_line(line, span, matter.length > 0, now));
        }
    }
    verdicts.extend(unfenced(body, now).map(Standing::Doubtful));
    // A line that may be broken front matter gets its warning.
    if !verdicts.iter().any(Standing::is_private) {
        let lines = opening_lines(body, matter.length).into_iter();
        verdicts.extend(lines.filter_map(|(line, span)| judge_text(line, span, now)));
    }
    verdicts.into_iter().rev().max_by_key(Standing::weight).unwrap_or(Standing::Unstated)
}

/// The line that plainly says a draft, among `key: value` lines that open a document with no fence.
fn unfenced(body: &str, now: Now) -> Option<Range<usize>> {
    let lines = spanned_lines(body, 0..body.len()).skip_while(|(line, _)| line.is_empty());
    let pairs = lines.map_while(|(line, span)| Some((line.split_once(':')?, span)));
    let pairs = pairs.map(|((key, value), span)| (normal_key(key), value, span));
    let mut pairs = pairs.take_while(|(key, ..)| is_known(key));
    pairs.find_map(|(key, value, span)| {
        matches!(judge(&key, value, span.clone(), now), Standing::Private(_)).then_some(span)
    })
}

/// The lines from `start` to the end of the first paragraph under the title. Where the first line
/// is neither a heading nor alone, the document opens with that paragraph.
fn opening_lines(body: &str, start: usize) -> Vec<(&str, Range<usize>)> {
    let (mut lines, mut has_text) = (Vec::new(), false);
    let mut in_comment = false;
    for (line, span) in spanned_lines(body, start..body.len()).take(LOOSE_LINES) {
        let content = line.trim_start();
        let is_code = content.starts_with("```") || content.starts_with("~~~");
        if in_comment || content.starts_with("<!--") {
            in_comment = !content.contains("-->");
        } else if is_code || has_text && (content.is_empty() || content.starts_with('#')) {
            break;
        } else if !content.trim_matches(['=', '-']).is_empty() {
            let is_title = lines.is_empty() && (start == 0 || content.starts_with('#'));
            has_text |= !is_title;
            lines.push((line, span));
        }
    }
    lines
}

/// What a line of the text says, where it is a key and a value among a few marks.
fn judge_text(line: &str, span: Range<usize>, now: Now) -> Option<Standing> {
    let (key, value) = line.split_once([':', '：'])?;
    let marks = ['*', '_', '-', '>', '(', ')', '[', ']', '※', '•', ' '];
    let (key, value) = (normal_key(key.trim_matches(marks)), value.trim_matches(marks));
    match judge(&key, value, span, now) {
        Standing::Doubtful(_) if IN_BYLINES.contains(&&*key) => None,
        verdict => Some(verdict),
    }
}

/// The lines that were probably meant as front matter, though they can't be read as such: with a
/// fence that is missing, mistyped or under a comment.
fn meant_as_matter(body: &str) -> Range<usize> {
    let mut rest = body.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{200B}');
    while let Some((_, after)) = rest.strip_prefix("<!--").and_then(|rest| rest.split_once("-->")) {
        rest = after.trim_start();
    }
    let start = body.len() - rest.len();
    if json::opens(rest) {
        return start..rest.find("\n\n").map_or(body.len(), |end| start + end);
    }
    let is_fence = |line: &str| {
        let line = line.trim();
        line.len() > 1 && line.trim_matches(['-', '+', '—', '–']).is_empty()
    };
    let is_code = |line: &str| line.starts_with("```") || line.starts_with("~~~");
    let mut lines = spanned_lines(body, start..body.len());
    if !lines.next().is_some_and(|(line, _)| is_fence(line)) {
        return 0..0;
    }
    let is_closed = block(body).is_some_and(|block| block.end.is_some());
    let lines = lines.take(if is_closed { usize::MAX } else { LOOSE_LINES });
    let inside = lines.take_while(|(line, _)| !is_fence(line) && !is_code(line));
    start..inside.last().map_or(start, |(_, span)| span.end)
}

fn judge_line(line: &str, span: Range<usize>, is_matter: bool, now: Now) -> Option<Standing> {
    let is_nested = line.starts_with([' ', '\t']);
    let line = tidy(line);
    if HIDDEN.iter().chain(&WITHHOLDING).any(|word| *word == line) {
        return Some(Standing::Doubtful(span));
    }
    let pair = |text: &str| {
        let (key, value) = text.split_once([':', '=']).or_else(|| text.split_once([' ', ';']))?;
        let (key, value) = (normal_key(key), value.split(" #").next()?);
        let verdict = judge(&key, value, span.clone(), now);
        // `공개 수업 안내` is a sentence.
        let is_pair = text.contains([':', '=']) || matches!(verdict, Standing::Private(_));
        (is_pair && verdict.is_private()).then_some(verdict)
    };
    let verdict = line.split([',', '{', '}']).find_map(pair)?;
    let is_plain = is_matter && !is_nested && !line.contains(',');
    Some(if is_plain { verdict } else { Standing::Doubtful(span) })
}

fn judge(key: &str, value: &str, span: Range<usize>, now: Now) -> Standing {
    let key = squeezed(key);
    let is_state = STATES.contains(&&*key);
    if !is_state && !is_draft_key(&key) {
        return Standing::Unstated;
    }
    let value = tidy(value);
    let value = value.split(" #").next().unwrap_or_default();
    let is_end = ENDS.contains(&&*key);
    if is_end || STARTS.contains(&&*key) {
        return match date::is_to_come(value, now) {
            Some(true) if !is_end => Standing::Private(Reason::Waiting),
            Some(false) if is_end => Standing::Private(Reason::Expired),
            Some(_) => Standing::Unstated,
            None if matches!(value, "" | "~" | "null") => Standing::Unstated,
            None => Standing::Doubtful(span),
        };
    }
    let says_show = SHOWING.contains(&&*key);
    let reason = if WITHHOLDING.contains(&&*key) { Reason::Teacher } else { Reason::Draft };
    let word = squeezed(value.trim_matches(['"', '\'', '“', '”', '.', ' '])).to_lowercase();
    let is_hidden = match &*word {
        word if HIDDEN.contains(&word) => true,
        word if is_state || SHOWN.contains(&word) => false,
        word if YES.contains(&word) => !says_show,
        word if NO.contains(&word) => says_show,
        // Some tools give the day of publication under `published`.
        word if says_show && has_year(word) => {
            let is_waiting = date::is_to_come(value, now) == Some(true);
            return if is_waiting {
                Standing::Private(Reason::Waiting)
            } else {
                Standing::Unstated
            };
        }
        _ => return Standing::Doubtful(span),
    };
    match is_hidden {
        true => Standing::Private(reason),
        // `draft: false` is in every page that Hugo starts, and so says nothing of a folder.
        false if says_show => Standing::Public,
        false => Standing::Unstated,
    }
}

fn has_year(word: &str) -> bool {
    word.as_bytes().windows(4).any(|digits| digits.iter().all(u8::is_ascii_digit))
}
