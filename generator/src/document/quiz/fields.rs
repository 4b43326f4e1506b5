//! A quiz's lines, sorted into its question, choices, answer and explanation.

use messages::tr;
use prose::Spanned;
use widgets::author::slips;
use widgets::author::{Problem, choice_with, names, tidy};
use widgets::homework::QuizKind;

/// A line, or a part of one, with its place in the file.
pub type Line = Spanned<String>;

const KEYS: [&str; 5] = ["question", "kind", "choices", "answer", "explanation"];

/// Other words for the keys. Authors' documents hold these, so none is ever removed.
const WORDS: [(&str, &str); 17] = [
    ("질문", "question"),
    ("문제", "question"),
    ("물음", "question"),
    ("유형", "kind"),
    ("문제 유형", "kind"),
    ("type", "kind"),
    ("보기", "choices"),
    ("선택지", "choices"),
    ("choice", "choices"),
    ("options", "choices"),
    ("정답", "answer"),
    ("답", "answer"),
    ("answers", "answer"),
    ("해설", "explanation"),
    ("풀이", "explanation"),
    ("설명", "explanation"),
    ("explain", "explanation"),
];

const KINDS: [(&str, QuizKind); 5] = [
    ("ox", QuizKind::Ox),
    ("many", QuizKind::Many),
    ("written", QuizKind::Written),
    ("one", QuizKind::One),
    ("short", QuizKind::Short),
];

const KIND_WORDS: [(&str, &str); 12] = [
    ("OX", "ox"),
    ("오엑스", "ox"),
    ("참 거짓", "ox"),
    ("진위형", "ox"),
    ("모두 고르기", "many"),
    ("복수 선택", "many"),
    ("서술형", "written"),
    ("서술", "written"),
    ("논술형", "written"),
    ("객관식", "one"),
    ("선택형", "one"),
    ("단답형", "short"),
];

pub struct Choice {
    /// Its line in the block, from 0.
    pub line: usize,
    pub text: Line,
    /// Whether it is written `- [x]`.
    pub is_ticked: bool,
}

#[derive(Default)]
pub struct Fields {
    pub question: Vec<Line>,
    /// The line of `kind`, and what it says.
    pub kind: Option<(usize, QuizKind)>,
    pub choices: Vec<Choice>,
    /// Whether the author numbered the choices, and so may answer with a number.
    pub is_numbered: bool,
    /// Its line in the block, and its text.
    pub answer: Option<(usize, Line)>,
    pub explanation: Vec<Line>,
    /// Whether a key or a ticked choice shows that this is meant as a quiz.
    pub has_key: bool,
    pub problems: Vec<Problem>,
}

pub fn read(lines: &[Line]) -> Fields {
    let fields = read_with(lines, true);
    // What a written answer must cover is often a list.
    let is_written = matches!(fields.kind, Some((_, QuizKind::Written)));
    if is_written { read_with(lines, false) } else { fields }
}

fn read_with(lines: &[Line], lists_choices: bool) -> Fields {
    let mut reader =
        Reader { fields: Fields::default(), open: "question", seen: Vec::new(), lists_choices };
    let mut inner_fence = None;
    for (index, line) in lines.iter().enumerate() {
        // A board inside the question has keys and rows of its own.
        let mark = ["```", "~~~"].into_iter().find(|mark| line.value.trim().starts_with(mark));
        let done = match inner_fence.or(mark) {
            Some(_) => reader.continue_with(line),
            None => reader.line(index, line),
        };
        inner_fence = if inner_fence == mark { None } else { inner_fence.or(mark) };
        reader.fields.problems.extend(done.err().map(|problem| problem.on_line(index)));
    }
    reader.fields
}

struct Reader {
    fields: Fields,
    /// The key that a line with none belongs to.
    open: &'static str,
    seen: Vec<&'static str>,
    /// Whether the items of a list are choices.
    lists_choices: bool,
}

impl Reader {
    fn line(&mut self, index: usize, line: &Line) -> Result<(), Problem> {
        // An explanation may have a list of its own.
        let may_be_choice = self.lists_choices && self.open != "explanation";
        if let Some(text) = after_marker(&line.value).filter(|_| may_be_choice) {
            self.open = "choices";
            self.fields.is_numbered |= line.value.trim_start().starts_with(char::is_numeric);
            self.add_choice(index, part(line, text));
            return Ok(());
        }
        let Some((word, value)) = line.value.split_once([':', '：']) else {
            return self.continue_with(line);
        };
        let word = tidy(word).to_lowercase();
        let other = WORDS.iter().find(|pair| pair.0 == word).map(|pair| pair.1);
        if let Some(key) = other.or_else(|| names::english(&word, &KEYS, &WORDS)) {
            if key != "choices" && self.seen.contains(&key) {
                let fix =
                    tr!("keep one of the lines, or give each question a `quiz` block of its own");
                return Err(Problem { fix, ..slips::repeated(&word) });
            }
            return self.start(key, index, line, value.trim());
        }
        // A sentence may have a colon too.
        let may_be_slip = self.fields.answer.is_none()
            && !word.contains(' ')
            && slips::nearest_in_either_language(&word, &KEYS, &WORDS).is_some();
        if matches!(self.open, "question" | "explanation") && !may_be_slip {
            return self.continue_with(line);
        }
        Err(slips::unknown("key", &word, &KEYS, &WORDS))
    }

    fn start(
        &mut self,
        key: &'static str,
        index: usize,
        line: &Line,
        value: &str,
    ) -> Result<(), Problem> {
        self.fields.has_key = true;
        self.seen.push(key);
        if key == "kind" {
            self.fields.kind = Some((index, read_kind(value)?));
            return Ok(());
        }
        self.open = key;
        match key {
            "choices" => split_choices(value)
                .into_iter()
                .for_each(|it| self.add_choice(index, part(line, it))),
            "answer" => self.fields.answer = Some((index, part(line, value))),
            _ => return self.continue_with(&part(line, value)),
        }
        Ok(())
    }

    fn continue_with(&mut self, line: &Line) -> Result<(), Problem> {
        match self.open {
            "question" => self.fields.question.push(line.clone()),
            "explanation" => self.fields.explanation.push(line.clone()),
            _ if line.value.trim().is_empty() => {}
            _ => {
                return Err(Problem::new(
                    tr!("this line is no part of the quiz"),
                    tr!("start a choice with `- `, and an explanation with `explanation:`"),
                ));
            }
        }
        Ok(())
    }

    fn add_choice(&mut self, line: usize, text: Line) {
        let ticked = ["[x]", "[X]"].iter().find_map(|tick| text.value.strip_prefix(tick));
        let words = ticked.or(text.value.strip_prefix("[ ]")).unwrap_or(&text.value).trim();
        self.fields.has_key |= ticked.is_some();
        let is_ticked = ticked.is_some();
        self.fields.choices.push(Choice { line, text: part(&text, words), is_ticked });
    }
}

fn read_kind(text: &str) -> Result<QuizKind, Problem> {
    let text = tidy(text);
    if text == "주관식" {
        return Err(Problem::new(
            tr!("`{text}` may be a short answer or a written one", text),
            tr!("write `short` to have it marked, or `written` to read it yourself"),
        ));
    }
    let signs = text.to_lowercase().replace(['/', ',', '·', ' '], "").replace('○', "o");
    let is_ox = matches!(&*signs.replace('×', "x"), "ox" | "ox퀴즈" | "ox형");
    if is_ox { Ok(QuizKind::Ox) } else { choice_with(&text, &KINDS, &KIND_WORDS) }
}

/// `words`, which is a slice of `line`, with its own place.
fn part(line: &Line, words: &str) -> Line {
    let offset = words.as_ptr().addr() - line.value.as_ptr().addr();
    let start = line.span.end.min(line.span.start + offset);
    Spanned { value: words.into(), span: start..line.span.end.min(start + words.len()) }
}

/// The number of a choice that is written `①` to `⑳`.
pub fn circled(sign: char) -> Option<usize> {
    ('①'..='⑳').position(|other| other == sign).map(|index| index + 1)
}

/// What follows `- `, `1. `, `1) ` or `①` at the start of a line.
fn after_marker(line: &str) -> Option<&str> {
    let line = line.trim();
    if let Some(rest) = line.strip_prefix(|sign| circled(sign).is_some()) {
        return Some(rest.trim());
    }
    let (marker, rest) = line.split_once(' ')?;
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let is_marker = matches!(marker, "-" | "*" | "+" | "•")
        || marker.strip_suffix(['.', ')']).is_some_and(is_number);
    is_marker.then_some(rest.trim())
}

/// The choices on one line. `|` parts them, or else a comma.
fn split_choices(text: &str) -> Vec<&str> {
    let ways = ["|", ", ", ","].map(|separator| split(text, separator));
    ways.iter().find(|parts| parts.len() > 1).unwrap_or(&ways[0]).clone()
}

/// The parts of `text` between each `separator` that is not in brackets, a value or a formula.
pub fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth, mut in_formula) = (Vec::new(), 0, 0usize, false);
    for (at, sign) in text.char_indices() {
        match sign {
            '$' => in_formula ^= true,
            '(' | '{' | '[' => depth += 1,
            ')' | '}' | ']' => depth = depth.saturating_sub(1),
            _ if depth == 0 && !in_formula && text[at..].starts_with(separator) => {
                parts.push(text[start..at].trim());
                start = at + separator.len();
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}
