//! Fences as nodes: code, boards and quizzes.

use super::lines::Line;
use super::node::Node;
use generator::part::{self, Fenced, Quiz};
use prose::{Item, Spanned};
use pulldown_cmark::Event;
use widgets::author::Oracle;

/// The blocks that a quiz's question and explanation hold in the editor.
const IN_QUIZ: [&str; 4] = ["paragraph", "board", "code_block", "table"];

/// The node for a fence with these `inner` lines, which was `written` so. `nodes` reads the
/// blocks of a text inside it.
pub fn read(
    oracle: &Oracle,
    nodes: &dyn Fn(&str) -> Vec<Node>,
    info: &Spanned<String>,
    inner: &[Spanned<String>],
    written: &[Line],
) -> Option<Node> {
    let text = Vec::from_iter(inner.iter().map(|line| line.value.as_str())).join("\n");
    let node = match part::fenced(&info.value, inner, oracle) {
        Fenced::Code => Node::new("code_block").with(Node::text(&text)),
        Fenced::Board => Node::new("board").attr("text", text),
        Fenced::Quiz(parts) => quiz(parts, nodes)?,
        Fenced::Other => return None,
    };
    Some(node.attr("info", &*info.value).attr("isOpen", written.len() < inner.len() + 2))
}

fn quiz(
    Quiz { kind, question, choices, answer, explanation }: Quiz,
    nodes: &dyn Fn(&str) -> Vec<Node>,
) -> Option<Node> {
    let part = |kind, text: &str| {
        let blocks =
            Some(nodes(text)).filter(|all| all.iter().all(|it| IN_QUIZ.contains(&it.kind)));
        Some(Node::new(kind).with_blocks(blocks?))
    };
    let mut quiz = Node::new("quiz").attr("kind", kind).with([part("quiz_question", &question)?]);
    for (text, is_right) in &choices {
        let words = match &nodes(text)[..] {
            [only] if only.kind == "paragraph" => only.content.clone(),
            _ => with_values(text),
        };
        quiz.content.push(Node::new("quiz_choice").attr("isRight", *is_right).with(words));
    }
    if kind == "ox" && matches!(&*answer, "O" | "X" | "") {
        quiz = quiz.attr("truth", answer);
    } else if choices.is_empty() || !answer.is_empty() {
        quiz.content.push(Node::new("quiz_answer").with(with_values(&answer)));
    }
    Some(quiz.with([part("quiz_explanation", &explanation)?]))
}

/// Text that is no Markdown, but may hold values.
fn with_values(text: &str) -> Vec<Node> {
    let nodes = prose::values(text).items.into_iter().filter_map(|item| match item.value {
        Item::Value(call) => Some(Node::new("value").attr("call", call)),
        Item::Markup(Event::Text(text)) => Node::text(&text),
        _ => None,
    });
    nodes.collect()
}
