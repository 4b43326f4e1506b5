//! A quiz as HTML around its author's texts. It is whole with no script: the answer is in a fold.

use super::fields::{Fields, Line};
use super::key::Key;
use prose::html::escape;
use prose::{Item, Parsed};
use pulldown_cmark::{Event, Tag, TagEnd};
use widgets::homework::{Quiz, QuizKind};

const PROMPT: &str = "<div class=\"quiz-question\">\n";
const ANSWER: &str = "<details class=\"quiz-answer\">";
pub const ANSWER_LINE: &str = "<p><b>정답</b> ";
const CHECK: &str = "<button type=\"button\" data-action=\"check\">확인</button>";
/// From here on, what the quiz says is meant to be true.
const ASSERTED: &str = "";
const END: &str = "</details></figure>\n";

/// The words of a question that asks for the false choice.
const FALSE: [&str; 6] = ["틀린", "틀렸", "않은", "아닌", "잘못", "거짓"];

pub enum Piece {
    Html(String),
    /// Markdown of any kind.
    Paragraphs(Vec<Line>),
    /// Markdown that stays within a line.
    Words(Line),
    /// The question, a choice or the answer, which a teacher's own set takes out of this markup.
    Text(Vec<Piece>),
}

fn html(text: &str) -> Piece {
    Piece::Html(text.into())
}

/// `②` for the choice at index 1.
pub fn sign(kind: QuizKind, index: usize) -> String {
    format!("<span class=\"quiz-number\">{}</span> ", Quiz::sign(kind, index + 1))
}

/// The quiz. Its texts are the question, each choice and the answer, in that order.
pub fn pieces(fields: Fields, key: &Key) -> Vec<Piece> {
    let kind = key.kind.name();
    let choices = match key.kind {
        QuizKind::Ox => vec![None, None],
        _ => fields.choices.iter().map(|choice| Some(&choice.text)).collect(),
    };
    let wants_false =
        fields.question.iter().any(|line| FALSE.iter().any(|word| line.value.contains(word)));
    let mut answer = answer(key, &choices, wants_false);
    answer.push(Piece::Paragraphs(fields.explanation));
    let mut pieces = vec![
        Piece::Html(format!(
            "<figure class=\"figure quiz\" data-block=\"quiz\" data-quiz=\"{kind}\">\n"
        )),
        html(PROMPT),
        Piece::Text(vec![Piece::Paragraphs(fields.question)]),
        html("</div>\n"),
    ];
    pieces.extend(controls(key, &choices));
    pieces.extend([html("<p class=\"quiz-verdict\" role=\"status\"></p>\n"), html(ANSWER)]);
    pieces.extend([html("<summary>정답 보기</summary>\n"), Piece::Text(answer), html(END)]);
    pieces
}

/// What the quiz is answered in.
fn controls(key: &Key, choices: &[Option<&Line>]) -> Vec<Piece> {
    let field =
        |inner: &str| Piece::Html(format!("<div class=\"quiz-field\">{inner}{CHECK}</div>\n"));
    match key.kind {
        QuizKind::Written => {
            return vec![field("<label>답 <textarea rows=\"4\"></textarea></label>")];
        }
        QuizKind::Short => {
            return vec![field(&format!(
                "<label>답 <input type=\"text\" autocomplete=\"off\" autocapitalize=\"off\" \
                 data-accepts=\"{}\"></label>",
                escape(&key.texts.join("\n"))
            ))];
        }
        QuizKind::One | QuizKind::Many | QuizKind::Ox => {}
    }
    let mut pieces = vec![Piece::Html(format!(
        "<div class=\"quiz-choices\" data-quiz=\"{}\" role=\"group\" aria-label=\"보기\">\n",
        key.kind.name()
    ))];
    for (index, choice) in choices.iter().enumerate() {
        let start = format!(
            "<button type=\"button\" data-choice=\"{}\"{}>{}<span>",
            index + 1,
            if key.right.contains(&index) { " data-right" } else { "" },
            sign(key.kind, index)
        );
        let text = Piece::Text(Vec::from_iter(choice.cloned().map(Piece::Words)));
        pieces.extend([Piece::Html(start), text, html("</span></button>\n")]);
    }
    pieces.push(html("</div>\n"));
    pieces.extend((key.kind == QuizKind::Many).then(|| field("<span>답을 모두 고르세요.</span>")));
    pieces
}

/// The line that gives the answer. A choice that the question calls false is not asserted.
fn answer(key: &Key, choices: &[Option<&Line>], wants_false: bool) -> Vec<Piece> {
    if key.kind == QuizKind::Written && key.texts.is_empty() {
        return vec![html(ASSERTED)];
    }
    let between = if key.kind == QuizKind::Many { " / " } else { " 또는 " };
    let mut words = vec![Piece::Html(escape(&key.texts.join(between)))];
    for (place, &index) in key.right.iter().enumerate() {
        words.extend((place > 0).then(|| html(between)));
        words.push(Piece::Html(sign(key.kind, index)));
        words.extend(choices[index].cloned().map(Piece::Words));
    }
    words.retain(|word| !matches!(word, Piece::Html(html) if html == ASSERTED));
    words.insert(if wants_false { words.len() } else { 0 }, html(ASSERTED));
    let is_model = key.kind == QuizKind::Written;
    words.insert(0, html(if is_model { "<p><b>예시 답안</b> " } else { ANSWER_LINE }));
    words.push(html("</p>\n"));
    words
}

/// Reads a [`Piece::Words`]. What Markdown would take for a block, such as `> 3`, is plain text.
pub fn words(text: &str, raw_html: bool) -> Parsed<'_> {
    let mut parsed = prose::markdown(text, raw_html);
    let ends = [parsed.items.first(), parsed.items.last()].map(|item| item.map(|it| &it.value));
    let [
        Some(Item::Markup(Event::Start(Tag::Paragraph))),
        Some(Item::Markup(Event::End(TagEnd::Paragraph))),
    ] = ends
    else {
        return prose::values(text);
    };
    parsed.items.pop();
    parsed.items.remove(0);
    parsed
}

/// Tells, event by event, what is not a quiz's answer, which search and summaries must not give away.
pub fn is_outside_answers() -> impl FnMut(&Event) -> bool {
    is_outside(ANSWER, END)
}

/// The same for a quiz's question and choices, which may be false on purpose.
pub fn is_outside_prompts() -> impl FnMut(&Event) -> bool {
    is_outside(PROMPT, ASSERTED)
}

/// Tells what is not between our own pieces of HTML `start` and `end`.
pub fn is_outside(start: &'static str, end: &'static str) -> impl FnMut(&Event) -> bool {
    let mut is_inside = false;
    move |event| {
        if let Event::Html(html) = event {
            is_inside = **html == *start || is_inside && **html != *end;
        }
        !is_inside
    }
}
