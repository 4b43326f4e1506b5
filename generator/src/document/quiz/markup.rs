//! A quiz as HTML around its author's texts. It is whole with no script: the answer is in a fold.

use super::fields::{Fields, Line};
use super::key::Key;
use prose::html::escape;
use prose::{Item, Parsed};
use pulldown_cmark::{Event, Tag, TagEnd};

const PROMPT: &str =
    "<figure class=\"figure quiz\" data-block=\"quiz\">\n<div class=\"quiz-question\">\n";
const ANSWER: &str = "<details class=\"quiz-answer\"><summary>정답 보기</summary>\n";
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
}

fn html(text: &str) -> Piece {
    Piece::Html(text.into())
}

/// `②` for the choice at index 1.
fn number(index: usize) -> String {
    let sign = ('①'..='⑳').nth(index).unwrap_or('○');
    format!("<span class=\"quiz-number\">{sign}</span> ")
}

pub fn pieces(fields: Fields, key: &Key) -> Vec<Piece> {
    let wants_false =
        fields.question.iter().any(|line| FALSE.iter().any(|word| line.value.contains(word)));
    let mut pieces = vec![html(PROMPT), Piece::Paragraphs(fields.question), html("</div>\n")];
    let mut answer = Vec::new();
    match key {
        Key::Choices(right) => {
            pieces.push(html("<div class=\"quiz-choices\" role=\"group\" aria-label=\"보기\">\n"));
            for (index, choice) in fields.choices.into_iter().enumerate() {
                let is_right = right.contains(&index);
                if is_right {
                    answer.extend((!answer.is_empty()).then(|| html(" 또는 ")));
                    answer.extend([html(&number(index)), Piece::Words(choice.text.clone())]);
                }
                let start = format!(
                    "<button type=\"button\" data-choice=\"{}\"{}>{}<span>",
                    index + 1,
                    if is_right { " data-right" } else { "" },
                    number(index)
                );
                pieces.extend([
                    Piece::Html(start),
                    Piece::Words(choice.text),
                    html("</span></button>\n"),
                ]);
            }
            pieces.push(html("</div>\n"));
        }
        Key::Texts(texts) => {
            answer.push(Piece::Html(escape(&texts.join(" 또는 "))));
            pieces.push(Piece::Html(format!(
                "<div class=\"quiz-field\"><label>답 <input type=\"text\" autocomplete=\"off\" \
                 autocapitalize=\"off\" data-accepts=\"{}\"></label>\
                 <button type=\"button\" data-action=\"check\">확인</button></div>\n",
                escape(&texts.join("\n"))
            )));
        }
    }
    pieces.push(html("<p class=\"quiz-verdict\" role=\"status\"></p>\n"));
    pieces.extend([html(ANSWER), html("<p><b>정답</b> ")]);
    answer.insert(if wants_false { answer.len() } else { 0 }, html(ASSERTED));
    pieces.extend(answer);
    pieces.extend([html("</p>\n"), Piece::Paragraphs(fields.explanation), html(END)]);
    pieces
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

fn is_outside(start: &'static str, end: &'static str) -> impl FnMut(&Event) -> bool {
    let mut is_inside = false;
    move |event| {
        if let Event::Html(html) = event {
            is_inside = **html == *start || is_inside && **html != *end;
        }
        !is_inside
    }
}
