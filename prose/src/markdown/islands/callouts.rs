//! The marks that open a callout, and the HTML that it becomes.

use std::ops::Range;

use pulldown_cmark::Event;

use crate::hangul::has_hangul;
use crate::teacher::{TEACHER_NOTE, TEACHER_NOTE_END, starts_with_name, starts_with_near_name};

/// Each kind, its label for readers, and the other names that authors give it.
const KINDS: [(&str, &str, &[&str]); 16] = [
    ("note", "참고", &["info", "memo", "seealso", "노트", "메모", "정보", "알림"]),
    ("tip", "도움말", &["팁", "요령"]),
    ("hint", "힌트", &[]),
    ("important", "중요", &["todo"]),
    ("warning", "주의", &["attention"]),
    ("caution", "경고", &["danger", "error", "bug", "failure", "fail", "missing", "위험"]),
    ("question", "문제", &["faq", "help", "exercise", "problem", "질문", "연습"]),
    ("answer", "정답", &["success", "check", "done", "답"]),
    ("solution", "풀이", &["해설"]),
    ("example", "예제", &["예", "보기", "예시"]),
    ("summary", "요약", &["abstract", "tldr", "정리"]),
    ("quote", "인용", &["cite"]),
    ("homework", "숙제", &["과제"]),
    ("worksheet", "학습지", &["활동지"]),
    ("cards", "카드모음", &[]),
    ("card", "카드", &[]),
];

/// The names of folds that have no kind.
const PLAIN_FOLDS: [&str; 3] = ["details", "spoiler", "접기"];

const TEACHER: &str = "teacher";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fold {
    None,
    Closed,
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Callout {
    kind: &'static str,
    /// The title, where the author gives none.
    pub label: String,
    fold: Fold,
}

impl Callout {
    /// Reads `[!tip]`, or `[!tip]-` for a fold. Returns its length too.
    pub fn quoted(text: &str) -> Option<(Callout, usize)> {
        let (name, mut rest) = split_name(text.strip_prefix("[!")?)?;
        if starts_with_name(name) {
            // `[!교사용 메모]` is one too.
            rest = rest.trim_start_matches(|c: char| c.is_alphabetic() || " -".contains(c));
        }
        let rest = rest.strip_prefix(']').filter(|rest| !rest.starts_with(['(', '[']))?;
        let (callout, rest) = Callout::named(name, rest);
        Some((callout, text.len() - rest.trim_start_matches([' ', '\t']).len()))
    }

    /// Reads a line such as `:::tip 제목` or `:::tip[제목]`. Returns where in it the title lies too.
    pub fn fenced(line: &str) -> Option<(Callout, Range<usize>)> {
        let (name, rest) = split_name(line.trim_start_matches(':').trim_start())?;
        // `::: 제목 :::` is a decorated line.
        let is_known = kind_of(name).is_some() || starts_with_name(name);
        if line.trim_end().ends_with("::") || has_hangul(name) && !is_known {
            return None;
        }
        let (callout, rest) = Callout::named(name, rest);
        let title = rest.trim();
        let start = line.len() - rest.trim_start().len();
        let is_bracketed = rest.starts_with('[') && title.ends_with(']');
        let inset = usize::from(is_bracketed);
        Some((callout, start + inset..start + title.len() - inset))
    }

    /// The callout of this name, and the text after any sign that folds it.
    fn named<'t>(name: &str, rest: &'t str) -> (Callout, &'t str) {
        let name = name.to_lowercase();
        let is_plain_fold = PLAIN_FOLDS.contains(&name.as_str());
        let (kind, label) = match kind_of(&name) {
            _ if is_plain_fold => ("details", "자세히"),
            _ if starts_with_name(&name) => (TEACHER, ""),
            // These only lay things out, so they have no label.
            Some((kind @ ("cards" | "card"), _)) => (kind, ""),
            // An author who writes `[!팁]` wants that word.
            found if has_hangul(&name) => (found.map_or("note", |(kind, _)| kind), name.as_str()),
            found => found.unwrap_or(("note", "참고")),
        };
        // An answer folds unless the author says otherwise.
        let folds =
            is_plain_fold || matches!(name.as_str(), "answer" | "solution" | "정답" | "풀이");
        let (fold, rest) = match rest.split_at_checked(1) {
            Some(("-", rest)) => (Fold::Closed, rest),
            Some(("+", rest)) => (Fold::Open, rest),
            _ => (if folds { Fold::Closed } else { Fold::None }, rest),
        };
        // A teacher prints her notes, so they never fold.
        let fold = if kind == TEACHER { Fold::None } else { fold };
        (Callout { kind, label: label.into(), fold }, rest)
    }

    /// What comes before the title.
    pub fn opening(&self) -> Event<'static> {
        if self.kind == TEACHER {
            return Event::Start(TEACHER_NOTE);
        }
        let about = format!("class=\"callout\" data-callout=\"{}\"", self.kind);
        let html = match self.fold {
            Fold::None if self.label.is_empty() => format!("<div {about}>"),
            Fold::None => format!("<div {about} role=\"note\">"),
            Fold::Closed => format!("<details {about}>"),
            Fold::Open => format!("<details {about} open>"),
        };
        Event::Html(html.into())
    }

    /// The HTML around the title.
    pub fn title_tags(&self) -> (&'static str, &'static str) {
        match self.fold {
            Fold::None => ("<p class=\"callout-title\">", "</p>\n"),
            Fold::Closed | Fold::Open => ("<summary>", "</summary>\n"),
        }
    }

    pub fn closing(&self) -> Event<'static> {
        match self.fold {
            _ if self.kind == TEACHER => Event::End(TEACHER_NOTE_END),
            Fold::None => Event::Html("</div>\n".into()),
            Fold::Closed | Fold::Open => Event::Html("</details>\n".into()),
        }
    }
}

fn kind_of(name: &str) -> Option<(&'static str, &'static str)> {
    let has_name = |(kind, label, others): &&(&str, &str, &[&str])| {
        *kind == name || *label == name || others.contains(&name)
    };
    KINDS.iter().find(has_name).map(|&(kind, label, _)| (kind, label))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let is_name = rest.len() < text.len() && !starts_with_near_name(text);
    is_name.then(|| text.split_at(text.len() - rest.len()))
}
