//! A problem as text, with its place underlined.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use messages::{Excerpt, Place, Problem, tr};

/// `problem` as text, with colour codes if asked.
pub fn render(problem: &Problem, colour: bool) -> String {
    let level = match problem.is_error {
        true => Level::ERROR.with_name(tr!("error")),
        false => Level::WARNING.with_name(tr!("warning")),
    };
    let file = problem.position().0;
    let (title, origin) = (level.primary_title(&problem.message), Origin::path(file));
    let group = match &problem.place {
        Place::File(_, Some(excerpt)) => {
            let Excerpt { line, column, text, span } = &**excerpt;
            let snippet = Snippet::source(text).line_start(*line);
            let snippet = snippet.annotation(AnnotationKind::Primary.span(span.clone()));
            if text[..span.start].chars().count() + 1 == *column {
                title.element(snippet.path(file))
            } else {
                title.element(origin.line(*line).char_column(*column)).element(snippet)
            }
        }
        _ => title.element(origin),
    };
    let fix: String = problem.fix.chars().filter(|c| !c.is_control()).collect();
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group.element(Level::HELP.with_name(tr!("help")).message(fix))])
}
