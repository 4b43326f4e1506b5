//! One document, from its text to the HTML of its article.

mod arithmetic;
mod authored;
pub mod blocks;
mod classwork;
mod code;
pub mod dealt;
mod definitions;
mod expand;
mod footnotes;
mod foreign;
pub mod front_matter;
mod ids;
mod labels;
pub mod links;
mod math;
mod mistyped;
mod outline;
pub mod part;
mod placed;
mod quiz;
mod results;
mod sets;
mod tables;
mod tasks;
mod teacher;
mod video;

pub use ids::slug;
pub use outline::Heading;
pub use sets::{MIXED_MODULE, QUIZ_MODULE};

pub use definitions::definitions;

use crate::location;
use crate::progress::Progress;
use crate::report::Text;
use crate::source::{matter::Reason, suffix};
use links::{Anchor, Linker, Links};
use messages::Problem;
use pulldown_cmark::Event;
use std::collections::BTreeSet;
use std::ops::Range;
use widgets::author::{Oracle, Sketch};

/// Parser events, each with its bytes in the file.
type Events<'a> = Vec<(Event<'a>, Range<usize>)>;

/// What documents share during a build.
pub struct Context<'a> {
    pub oracle: &'a Oracle,
    pub blocks: &'a blocks::BlockCache,
    pub progress: &'a dyn Progress,
    pub links: &'a Links<'a>,
    pub raw_html: bool,
}

/// A document, ready for its template.
#[derive(Clone, Default)]
pub struct Document {
    /// Its folder in the output, as `nim/`, or nothing for the home page.
    pub address: String,
    pub title: String,
    pub description: String,
    pub order: Option<i64>,
    /// Why students never see it, if they don't.
    pub private: Option<Reason>,
    /// Whether it has teacher's notes, shown or not.
    pub has_notes: bool,
    /// Its name, and the text by which the notes that were left out name files.
    pub left_out: (String, String),
    /// Its homework and worksheets that students see.
    pub dealt: dealt::Dealt,
    pub html: String,
    pub headings: Vec<Heading>,
    /// Every id that a link may point at.
    pub ids: Vec<String>,
    /// The ids that its headings would have if their markup were text. No page shows them.
    pub typed_ids: Vec<String>,
    /// Any anchors that it links to, to be checked once every document is read, and its text.
    pub anchors: Option<(Vec<Anchor>, Text)>,
    /// Its lines of the search index.
    pub index: String,
    pub uses: links::Uses,
    /// The module of its first live block, which its page fetches at once.
    pub first_live: Option<String>,
    /// The optional parts that it uses. For a part `NAME` its page gets `css/parts/NAME.css` and
    /// `js/parts/NAME.js` of the templates, where they exist. Each game is a part too.
    pub parts: BTreeSet<&'static str>,
    pub sketch: Option<Sketch>,
}

impl Document {
    /// The document `name` with only its title, its order and whether it has notes.
    pub fn skim(name: &str, text: Option<&Text>, oracle: &Oracle) -> Document {
        let empty = Text::new(name.into(), String::new());
        let text = text.unwrap_or(&empty);
        let matter = front_matter::read(text, oracle, &mut Vec::new());
        let items = parse(name, &text.body[matter.length..], false).items.into_iter();
        let events: Events = items
            .filter_map(|item| match item.value {
                prose::Item::Markup(event) => Some((event, item.span)),
                _ => None,
            })
            .collect();
        Document {
            title: matter.title(name, &events, &outline::read(&events).headings),
            order: matter.order,
            has_notes: !events.iter().map(|(event, _)| event).all(teacher::is_outside_notes()),
            ..Document::default()
        }
    }

    /// Reads the document `name`, adding whatever is wrong with it to `problems`.
    pub fn read(
        name: &str,
        text: Text,
        context: &Context,
        problems: &mut Vec<Problem>,
    ) -> Document {
        let matter = front_matter::read(&text, context.oracle, problems);
        let body = &text.body[matter.length..];
        let parsed = parse(name, body, context.raw_html);
        let mut expansion = expand::Expansion::new(&text, context, problems);
        expansion.add(parsed, &|at| at + matter.length, true);
        let expand::Expansion { events, mut placed, left_out, .. } = expansion;
        if !placed.quizzes.is_empty() {
            let mut is_asserted = quiz::is_outside_prompts();
            let asserted = events.iter().filter(|(event, _)| is_asserted(event));
            arithmetic::check(&asserted.cloned().collect::<Events>(), &text, problems);
        } else {
            arithmetic::check(&events, &text, problems);
        }

        let mut events = sets::gather(events, &mut placed, context, &text, problems);
        let placed::Needs { mut parts, first_live, sketch, dealt } = placed.needs(&text, problems);

        let address = context.links.layout.address(name);
        let mut linker = Linker::new(context.links, name, &text);
        let mut is_public = teacher::is_outside_notes();
        let in_notes = events.iter().filter(|(event, _)| !is_public(event));
        linker.private_places = in_notes.map(|(_, span)| span.start).collect();
        authored::rewrite(&mut events, &mut linker, context.raw_html, &mut parts);
        parts.extend(video::render(&mut events).then_some("video"));
        parts.extend(tasks::render(&mut events).then_some("html"));
        parts.extend(labels::render(&mut events).then_some("html"));
        let events = linker.rewrite(events);
        let links::Linked { anchors, uses } = linker.finish(problems);
        let mut events = tables::wrap(footnotes::gather(events));
        let mut ids = ids::assign(&mut events, context.raw_html);
        parts.extend(math::render(&mut events, &text, problems));
        parts.extend(code::render(&mut events).then_some("code"));
        let mut outline = outline::read(&events);
        ids.append(&mut outline.ids);
        ids.sort();
        links::drop_alt_text(&mut events);
        let title = matter.title(name, &events, &outline.headings);
        let shows_notes = teacher::render(&mut events);
        parts.extend(["callout", "teacher"].into_iter().filter(|_| shows_notes));
        let mut html = String::with_capacity(body.len() + body.len() / 4);
        pulldown_cmark::html::push_html(&mut html, events.into_iter().map(|(event, _)| event));
        problems.extend(matter.emptiness(name, &text));
        let private = context.links.layout.private.get(name).copied();
        if private.is_none() {
            let description = matter.description.as_deref().unwrap_or_default();
            problems.extend(results::check(&[&html, &title, description], &text));
        }
        match location::clean_text(&html) {
            Ok(None) => {}
            Ok(Some(clean)) => html = clean,
            Err(problem) => {
                let start = text.body.find("data:").unwrap_or(0);
                problems.push(text.problem(start..start + "data:".len(), problem));
            }
        }
        let mut document = Document {
            index: outline.index(
                &context.links.to_page(&address),
                &title,
                matter.description.as_deref(),
            ),
            description: matter.description.clone().unwrap_or(outline.summary),
            order: matter.order,
            private,
            has_notes: shows_notes || left_out.is_some(),
            left_out: (name.into(), left_out.unwrap_or_default()),
            dealt: if private.is_none() { dealt } else { dealt::Dealt::default() },
            headings: outline.headings,
            ids,
            typed_ids: ids::as_typed_in(body),
            address,
            title,
            html,
            anchors: (!anchors.is_empty()).then_some((anchors, text)),
            uses,
            first_live,
            parts,
            sketch,
        };
        matter.add_heading(&mut document);
        matter.add_byline(&mut document);
        document
    }
}

fn parse<'a>(name: &str, body: &'a str, raw_html: bool) -> prose::Parsed<'a> {
    match &*suffix(name) {
        "txt" => prose::plain(body),
        _ => prose::markdown(body, raw_html),
    }
}
