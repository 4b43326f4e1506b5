//! A document as passages, each with its place in the file, and the blocks between them.

use crate::address::stem;
use crate::document::front_matter;
use crate::report::Text;
use crate::source::suffix;
use prose::{Item, Parsed, Spanned, TEACHER_NOTE};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use std::ops::Range;
use widgets::author::cues::{Essay, Role};
use widgets::author::{Oracle, tidy};
use widgets::syntax;

/// What shows that a fence draws a board by hand.
const DRAWN: [char; 8] = ['●', '○', '■', '□', '◯', '⬤', '│', '┌'];

/// What a document is written in.
#[derive(Clone, Copy)]
pub struct Syntax {
    pub is_plain: bool,
    /// The bytes of its front matter.
    pub start: usize,
}

impl Syntax {
    pub fn of(name: &str, text: &Text) -> Syntax {
        let start = front_matter::read(text, &Oracle::default(), &mut Vec::new()).length;
        Syntax { is_plain: suffix(name) == "txt", start }
    }

    /// What follows the front matter, with spans from there.
    pub fn parse(self, body: &str) -> Parsed<'_> {
        let text = &body[self.start..];
        if self.is_plain { prose::plain(text) } else { prose::markdown(text, false) }
    }
}

#[derive(Default)]
pub struct Reading {
    pub essay: Essay,
    /// Where each passage is.
    pub spans: Vec<Range<usize>>,
    /// Whether each passage is inside a fold or a callout.
    pub is_aside: Vec<bool>,
    pub blocks: Vec<Block>,
    /// How many of those are open so far.
    asides: usize,
}

/// A fence that is already there, which may be a block.
pub struct Block {
    pub game: String,
    pub kind: String,
    /// The numbers in it, which tell one position from another however it is typed.
    pub numbers: Vec<String>,
    /// How many passages come before it.
    pub position: usize,
}

impl Reading {
    pub fn new(name: &str, body: &str, syntax: Syntax) -> Reading {
        let mut reading = Reading::default();
        let parsed = syntax.parse(body);
        let mut rest = &parsed.items[..];
        while !rest.is_empty() {
            let (element, after) = rest.split_at(element_length(rest));
            reading.add(element, syntax.start);
            rest = after;
        }
        let stated = body[..syntax.start].lines().find_map(|line| {
            ["title", "제목"].iter().find_map(|key| line.strip_prefix(key)).map(String::from)
        });
        let heading = reading.essay.passages.first().filter(|first| first.role == Role::Title);
        let title = stated.or(heading.map(|heading| heading.text.clone()));
        reading.essay.title = title.unwrap_or_else(|| stem(name).into());
        reading
    }

    fn add(&mut self, element: &[Spanned<Item>], offset: usize) {
        // What a teacher keeps to herself must not come out in a suggested block.
        if element.iter().any(|item| item.value == Item::Markup(Event::Start(TEACHER_NOTE))) {
            return;
        }
        let mut role = match &element[0].value {
            Item::Markup(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
                if self.spans.is_empty() =>
            {
                Some(Role::Title)
            }
            Item::Markup(Event::Start(Tag::Heading { .. })) => Some(Role::Heading),
            Item::Markup(Event::Start(Tag::Paragraph)) => Some(Role::Paragraph),
            Item::Markup(Event::Start(Tag::List(_) | Tag::Table(_) | Tag::BlockQuote(_))) => {
                Some(Role::Group)
            }
            _ => None,
        };
        let mut text = String::new();
        for item in element {
            if let Item::Markup(Event::Html(html) | Event::InlineHtml(html)) = &item.value {
                let count = |tags: [&str; 3]| -> usize {
                    tags.iter().map(|tag| html.matches(tag).count()).sum()
                };
                self.asides += count(["<details", "<div", "<aside"]);
                self.asides = self.asides.saturating_sub(count(["</details", "</div", "</aside"]));
            }
            match &item.value {
                Item::Markup(Event::Text(words) | Event::Code(words)) => text += words,
                Item::Markup(Event::InlineMath(tex) | Event::DisplayMath(tex)) => {
                    text += &tex.replace("\\oplus", "⊕").replace("\\times", "×");
                }
                Item::Markup(Event::SoftBreak) => text.push(' '),
                Item::Markup(
                    Event::HardBreak
                    | Event::End(
                        TagEnd::Item | TagEnd::TableRow | TagEnd::TableHead | TagEnd::Paragraph,
                    )
                    | Event::Start(Tag::List(_)),
                ) => text.push('\n'),
                Item::Markup(Event::End(TagEnd::TableCell)) => text += " | ",
                Item::Markup(Event::Start(Tag::Image { .. })) => role = Some(Role::Picture),
                Item::Markup(Event::Html(html) | Event::InlineHtml(html))
                    if html.contains("<img") =>
                {
                    role = Some(Role::Picture);
                }
                Item::Markup(_) => {}
                Item::Value(inside) => text += &format!("{{{{{inside}}}}}"),
                Item::Fence { info, lines } => {
                    let block = Block::new(
                        &info.value,
                        lines.iter().map(|it| &*it.value),
                        self.spans.len(),
                    );
                    self.blocks.push(block);
                    if lines.iter().any(|line| line.value.contains(DRAWN)) {
                        role = role.or(Some(Role::Picture));
                    }
                }
            }
        }
        if let Some(role) = role {
            let lines: Vec<_> = text.lines().map(tidy).collect();
            let end = element.iter().map(|item| item.span.end).max().unwrap_or(0);
            self.is_aside.push(self.asides > 0);
            self.essay.push(role, lines.join("\n"));
            self.spans.push(offset + element[0].span.start..offset + end);
        }
    }
}

impl Block {
    pub fn new<'a>(info: &str, lines: impl Iterator<Item = &'a str>, position: usize) -> Block {
        let info = tidy(info).to_lowercase();
        let mut words = info.split([' ', '.', ':', '_', '-']).filter(|word| !word.is_empty());
        let (game, kind) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
        let named = syntax::cues().find(|cues| cues.names.contains(&game));
        let numbers = lines
            .filter(|line| !line.trim_start().starts_with("caption"))
            .flat_map(|line| line.split(|c: char| !c.is_ascii_digit()))
            .filter(|digits| !digits.is_empty());
        Block {
            game: named.map_or(game, |cues| cues.game).into(),
            kind: kind.into(),
            numbers: numbers.map(String::from).collect(),
            position,
        }
    }
}

/// How many items the element has that `items` start with.
fn element_length(items: &[Spanned<Item>]) -> usize {
    let mut depth = 0;
    let closes = |item: &Spanned<Item>| {
        match item.value {
            Item::Markup(Event::Start(_)) => depth += 1,
            Item::Markup(Event::End(_)) => depth -= 1,
            _ => {}
        }
        depth <= 0
    };
    items.iter().position(closes).map_or(items.len(), |last| last + 1)
}
