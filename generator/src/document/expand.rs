//! Values become text, and blocks become figures.

use super::blocks::Block;
use super::placed::{Placed, PlacedBlock, PlacedQuiz};
use super::quiz::{self, Key, Piece};
use super::{Context, Events, classwork, foreign, math, mistyped, teacher};
use crate::report::Text;
use messages::Problem;
use messages::tr;
use prose::{Item, Parsed, Spanned, TEACHER_NOTE, TEACHER_NOTE_END};
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};
use std::ops::Range;
use std::sync::Arc;
use widgets::author::tidy;
use widgets::syntax::{self, Fence};

/// The most HTML that a document's blocks may make, in bytes.
const MAX_FIGURE_BYTES: usize = 64 << 20;

/// The fence that shows its Markdown, and then what that becomes.
pub const EXAMPLE: &str = "myosu example";
/// The fence that holds a formula.
const FORMULA: &str = "math";

/// Maps a place in the text that was parsed to its place in the file.
type Locate<'a> = &'a dyn Fn(usize) -> usize;

pub struct Expansion<'a, 'b> {
    pub events: Events<'a>,
    pub placed: Placed,
    /// If teacher's notes were left out, the text by which they name files.
    pub left_out: Option<String>,
    /// How many teacher's notes are open.
    notes: usize,
    text: &'b Text,
    context: &'b Context<'b>,
    problems: &'b mut Vec<Problem>,
    figure_bytes: usize,
    is_in_quiz: bool,
}

impl<'a, 'b> Expansion<'a, 'b> {
    pub fn new(text: &'b Text, context: &'b Context, problems: &'b mut Vec<Problem>) -> Self {
        let events = Vec::new();
        Expansion {
            events,
            placed: Placed::default(),
            left_out: None,
            notes: 0,
            text,
            context,
            problems,
            figure_bytes: 0,
            is_in_quiz: false,
        }
    }

    /// Adds what was parsed. Examples are expanded only at the `top`, so they don't nest.
    pub fn add(&mut self, mut parsed: Parsed<'a>, locate: Locate, top: bool) {
        if !self.context.links.shows_private
            && let Some(names) = teacher::take_notes(&mut parsed)
        {
            self.left_out.get_or_insert_default().extend([&names, "\n"]);
        }
        let located = |span: &Range<usize>| locate(span.start)..locate(span.end);
        let problems = parsed.errors.into_iter().chain(parsed.warnings);
        self.problems
            .extend(problems.map(|problem| self.text.problem(located(&problem.span()), problem)));
        self.events.reserve(parsed.items.len());
        let mut last_value = None;
        for item in parsed.items {
            let (span, value) = (located(&item.span), last_value.take());
            match (item.value, value) {
                (Item::Value(source), _) => {
                    let printed = self.value(&source, span.clone());
                    self.events.push((Event::Text(printed.clone().into()), span));
                    last_value = Some(printed);
                }
                (Item::Markup(Event::Text(text)), Some(value)) => {
                    let text = syntax::with_particle(&value, &text).map_or(text, Into::into);
                    self.events.push((Event::Text(text), span));
                }
                (Item::Markup(Event::InlineMath(tex)), _) => {
                    let tex = self.formula(&tex, &span);
                    self.events.push((Event::InlineMath(tex.into()), span));
                }
                (Item::Markup(Event::DisplayMath(tex)), _) => {
                    let tex = self.formula(&tex, &span);
                    self.events.push((Event::DisplayMath(tex.into()), span));
                }
                (Item::Markup(event @ Event::Start(Tag::Paragraph)), _) => {
                    self.refuse_mistyped_fence(&span);
                    self.events.push((event, span));
                }
                (Item::Markup(event @ Event::Start(Tag::CodeBlock(_))), _) => {
                    let code = self.text.body.get(span.clone()).unwrap_or("");
                    if let Some(problem) = mistyped::indented(code, self.context.oracle) {
                        self.fail(span.clone(), problem);
                    }
                    self.events.push((event, span));
                }
                // From here on `InlineHtml` is the author's, and `Html` is ours.
                (Item::Markup(Event::Html(html)), _) => {
                    self.events.push((Event::InlineHtml(html), span));
                }
                (Item::Markup(event), value) => {
                    last_value = value.filter(|_| is_silent(&event));
                    self.notes += usize::from(event == Event::Start(TEACHER_NOTE));
                    self.notes -= usize::from(event == Event::End(TEACHER_NOTE_END));
                    self.events.push((event, span));
                }
                (Item::Fence { info, mut lines }, _) => {
                    lines.iter_mut().for_each(|line| line.span = located(&line.span));
                    let at = if info.value.is_empty() { span } else { located(&info.span) };
                    self.fence(&info.value, &lines, at, top);
                }
            }
        }
    }

    fn refuse_mistyped_fence(&mut self, paragraph: &Range<usize>) {
        let mut start = paragraph.start;
        for line in self.text.body.get(paragraph.clone()).unwrap_or("").split('\n') {
            if let Some(problem) = mistyped::fence(line.trim_end(), self.context.oracle) {
                let span = start..start + line.trim_end().len();
                self.problems.push(self.text.problem(span, problem));
            }
            start += line.len() + 1;
        }
    }

    /// What a value prints, or else the value as typed.
    fn value(&mut self, source: &str, span: Range<usize>) -> String {
        self.context.progress.reach(&|| self.text.line_name(span.start));
        syntax::value(source, self.context.oracle).unwrap_or_else(|problem| {
            if foreign::is_foreign(source, self.context.oracle) {
                self.problems.push(self.text.problem(span, foreign::warning()).as_warning());
            } else {
                self.fail(span, problem);
            }
            ["{{", source, "}}"].concat()
        })
    }

    /// The TeX of the formula at `span`, with its values computed.
    fn formula(&mut self, tex: &str, span: &Range<usize>) -> String {
        let written = self.text.body.get(span.clone()).unwrap_or("");
        let locate = |part: &Range<usize>| match written.find(&tex[part.clone()]) {
            Some(at) => span.start + at..span.start + at + part.len(),
            None => span.clone(),
        };
        let parsed = prose::formula_values(tex);
        for error in parsed.errors {
            self.fail(locate(&error.span()), error);
        }
        let (mut done, mut copied) = (String::new(), 0);
        for item in parsed.items {
            if let Item::Value(source) = item.value {
                done.push_str(&tex[copied..item.span.start]);
                let printed = self.value(&source, locate(&item.span));
                done.push_str(&math::value_as_tex(&printed, &done));
                copied = item.span.end;
            }
        }
        done + &tex[copied..]
    }

    fn fail(&mut self, span: Range<usize>, problem: Problem) {
        self.problems.push(self.text.problem(span, problem));
    }

    fn fence(&mut self, info: &str, lines: &[Spanned<String>], span: Range<usize>, top: bool) {
        if top && tidy(info).eq_ignore_ascii_case(EXAMPLE) {
            return self.example(lines, span);
        }
        if info == FORMULA {
            let whole = span.start..lines.last().map_or(span.end, |last| last.span.end);
            let formula = Event::DisplayMath(self.formula(&joined(lines), &whole).into());
            let events = [Event::Start(Tag::Paragraph), formula, Event::End(TagEnd::Paragraph)];
            return self.events.extend(events.map(|event| (event, span.clone())));
        }
        if self.figure_bytes > MAX_FIGURE_BYTES {
            return;
        }
        // Inside a quiz the same fence may mean something else.
        let kept = Some(self.context.blocks).filter(|_| !self.is_in_quiz);
        let keeping = kept.map(|kept| (kept, format!("{info}\n{}", joined(lines))));
        if let Some(block) = keeping.as_ref().and_then(|(kept, written)| kept.find(written)) {
            return self.block(block, span);
        }
        self.context.progress.reach(&|| self.text.line_name(span.start));
        let texts: Vec<_> = lines.iter().map(|line| line.value.as_str()).collect();
        let fence = match classwork::kind(info).filter(|_| !self.is_in_quiz) {
            None => syntax::fence(info, &texts, self.context.oracle),
            Some("quiz") => match quiz::read(lines, self.context.oracle) {
                Ok((pieces, key)) => return self.quiz(pieces, key, &span),
                Err(problems) => Fence::Broken(problems),
            },
            Some(_) => classwork::grade(&texts),
        };
        match fence {
            Fence::Code => match mistyped::code(info, lines, self.context.oracle) {
                Some(problem) => self.fail(span, problem),
                None => self.code(info, lines, &span),
            },
            Fence::Broken(problems) => problems.into_iter().for_each(|problem| {
                self.fail(problem.line().map_or(&span, |line| &lines[line].span).clone(), problem);
            }),
            Fence::Block { game, figure, facts } => {
                let block = Arc::new(Block::new(game, figure, *facts));
                if let Some((kept, written)) = keeping {
                    kept.keep(written, block.clone());
                }
                self.block(block, span);
            }
        }
    }

    fn block(&mut self, block: Arc<Block>, span: Range<usize>) {
        self.figure_bytes += block.html.len();
        if self.figure_bytes > MAX_FIGURE_BYTES {
            let message = tr!(
                "the blocks up to here make over {limit} MB of HTML",
                limit = MAX_FIGURE_BYTES >> 20
            );
            self.fail(span.clone(), Problem::new(message, tr!("split the document into several")));
        }
        let (at, is_public) = (self.events.len(), self.notes == 0);
        self.events.push((Event::Html(block.html.clone().into()), span.clone()));
        self.placed.blocks.push(PlacedBlock { at, span, is_public, block, gathered: None });
    }

    fn code(&mut self, info: &str, lines: &[Spanned<String>], span: &Range<usize>) {
        let start = Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info.to_string().into())));
        let events = [start, Event::Text(joined(lines).into()), Event::End(TagEnd::CodeBlock)];
        self.events.extend(events.map(|event| (event, span.clone())));
    }

    fn example(&mut self, lines: &[Spanned<String>], span: Range<usize>) {
        let html = |html: &'static str| (Event::Html(html.into()), span.clone());
        self.events.push(html("<div class=\"sample\">\n"));
        self.code("markdown", lines, &span);
        self.events.push(html("<div class=\"result\">\n"));
        self.markdown(lines, &span);
        self.events.push(html("</div></div>\n"));
    }

    fn quiz(&mut self, pieces: Vec<Piece>, key: Key, span: &Range<usize>) {
        let start = self.events.len();
        self.is_in_quiz = true;
        let texts = self.pieces(pieces, span);
        self.is_in_quiz = false;
        self.placed.quizzes.push(PlacedQuiz { events: start..self.events.len(), texts, key });
    }

    /// Adds pieces of a quiz, and returns the events of each text among them.
    fn pieces(&mut self, pieces: Vec<Piece>, span: &Range<usize>) -> Vec<Range<usize>> {
        let mut texts = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Html(html) => self.events.push((Event::Html(html.into()), span.clone())),
                Piece::Paragraphs(lines) => self.markdown(&lines, span),
                Piece::Words(line) => {
                    let parsed = quiz::words(&line.value, self.context.raw_html).into_owned();
                    self.add(parsed, &|at| line.span.end.min(line.span.start + at), false);
                }
                Piece::Text(inner) => {
                    let start = self.events.len();
                    self.pieces(inner, span);
                    texts.push(start..self.events.len());
                }
            }
        }
        texts
    }

    /// Adds the Markdown in these lines of the fence at `span`.
    fn markdown(&mut self, lines: &[Spanned<String>], span: &Range<usize>) {
        let source = joined(lines);
        let starts: Vec<_> =
            [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let locate = |at: usize| {
            let line = starts.partition_point(|&start| start <= at) - 1;
            lines.get(line).map_or(span.start, |found| found.span.start + at - starts[line])
        };
        self.add(prose::markdown(&source, self.context.raw_html).into_owned(), &locate, false);
    }
}

/// Whether a fence with this info string holds Markdown or a formula.
pub fn is_markdown_or_formula(info: &str) -> bool {
    info == FORMULA || tidy(info).eq_ignore_ascii_case(EXAMPLE)
}

fn joined(lines: &[Spanned<String>]) -> String {
    lines.iter().flat_map(|line| [&line.value, "\n"]).collect()
}

/// Whether a reader hears nothing of `event`, so that a particle still follows the value before it.
fn is_silent(event: &Event) -> bool {
    match event {
        Event::End(end) => {
            matches!(end, TagEnd::Strong | TagEnd::Emphasis | TagEnd::Link)
        }
        Event::InlineHtml(html) => html.starts_with("</"),
        _ => matches!(event, Event::FootnoteReference(_)),
    }
}
