//! The tags that show pictures, videos and sounds.

use crate::document::Events;
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use std::ops::Range;
use widgets::html::escape;

/// The largest width or height that an author may ask for, in pixels.
const MAX_SIDE: u32 = 10_000;

/// A picture as a page shows it.
pub struct Picture {
    pub src: String,
    /// Its width and height when upright, where they are known.
    pub size: Option<(u32, u32)>,
}

impl Picture {
    /// The width and height to write: the author's, with a missing one in proportion.
    pub fn size_for(&self, width: Option<u32>, height: Option<u32>) -> (Option<u32>, Option<u32>) {
        let scaled = |side: u32, asked: u32, whole: u32| {
            Some((f64::from(side) * f64::from(asked) / f64::from(whole)).round().max(1.0) as u32)
        };
        match (self.size, width, height) {
            (Some((wide, high)), None, None) => (Some(wide), Some(high)),
            (Some((wide, high)), Some(asked), None) => (width, scaled(high, asked, wide)),
            (Some((wide, high)), None, Some(asked)) => (scaled(wide, asked, high), height),
            _ => (width, height),
        }
    }
}

/// What stands between an image's brackets.
#[derive(Default)]
pub struct Label {
    pub words: String,
    width: Option<u32>,
    height: Option<u32>,
}

impl Label {
    pub fn of(inside: &[Event]) -> Label {
        let words = inside.iter().map(|event| match event {
            Event::Text(words) | Event::Code(words) | Event::InlineMath(words) => words,
            Event::SoftBreak | Event::HardBreak => " ",
            _ => "",
        });
        Label { words: words.collect(), ..Label::default() }
    }

    /// Reads a last `|200` or `|200x100` as a size. A wiki image's label may be the size alone.
    pub fn with_size(self, may_stand_alone: bool) -> Label {
        let (words, size) = match self.words.rsplit_once('|') {
            Some(parts) => parts,
            None if may_stand_alone => ("", &*self.words),
            None => return self,
        };
        let side = |text: &str| text.parse().ok().filter(|side| (10..=MAX_SIDE).contains(side));
        let size = match size.trim().split_once('x') {
            Some((width, height)) => side(width).zip(side(height).map(Some)),
            None => side(size.trim()).zip(Some(None)),
        };
        match size {
            Some((width, height)) => {
                Label { words: words.trim().into(), width: Some(width), height }
            }
            None => self,
        }
    }

    pub fn image(&self, picture: &Picture, alt: &str, title: &str) -> String {
        let mut tag = String::from("<img");
        attribute(&mut tag, "src", &picture.src);
        attribute(&mut tag, "alt", alt);
        if !title.is_empty() {
            attribute(&mut tag, "title", title);
        }
        let (width, height) = picture.size_for(self.width, self.height);
        tag.extend(width.map(|width| format!(" width=\"{width}\"")));
        tag.extend(height.map(|height| format!(" height=\"{height}\"")));
        tag + " loading=\"lazy\">"
    }

    /// A `video` or an `audio` element.
    pub fn player(&self, element: &str, src: &str) -> String {
        let mut tag = format!("<{element} controls preload=\"metadata\"");
        attribute(&mut tag, "src", src);
        if !self.words.is_empty() {
            attribute(&mut tag, "aria-label", &self.words);
        }
        tag.extend(self.width.map(|width| format!(" width=\"{width}\"")));
        format!("{tag}></{element}>")
    }
}

fn attribute(tag: &mut String, name: &str, value: &str) {
    tag.extend([" ", name, "=\""]);
    escape(value, tag);
    tag.push('"');
}

/// `image`, `video`, `audio` and so on, by the suffix of the file that `url` names.
pub fn kind(url: &str) -> Option<&'static str> {
    let path = url.split(['#', '?']).next()?.trim_end_matches(['\\', ' ']);
    mime_guess::from_path(path).first_raw()?.split('/').next()
}

/// Takes the events of an image that has started, up to its end.
pub fn take_inside<'e>(
    events: &mut impl Iterator<Item = (Event<'e>, Range<usize>)>,
) -> Vec<Event<'e>> {
    let mut depth = 1;
    let is_inside = |event: &Event| {
        match event {
            Event::Start(Tag::Image { .. }) => depth += 1,
            Event::End(TagEnd::Image) => depth -= 1,
            _ => {}
        }
        depth > 0
    };
    events.map(|(event, _)| event).take_while(is_inside).collect()
}

/// An image's words, which count for a heading's id and the search until [`drop_alt_text`].
pub fn alt_text<'e>(words: String) -> [Event<'e>; 3] {
    let (dest_url, title, id) = ("".into(), "".into(), "".into());
    let start = Tag::Image { link_type: LinkType::Inline, dest_url, title, id };
    [Event::Start(start), Event::Text(words.into()), Event::End(TagEnd::Image)]
}

/// Removes the words that images' tags already hold.
pub fn drop_alt_text(events: &mut Events) {
    let mut in_image = false;
    events.retain(|(event, _)| {
        in_image |= matches!(event, Event::Start(Tag::Image { .. }));
        let keep = !in_image;
        in_image &= !matches!(event, Event::End(TagEnd::Image));
        keep
    });
}
