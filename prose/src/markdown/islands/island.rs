//! The kinds of island.

use super::callouts::Callout;
use crate::Video;
use crate::html::HtmlTag;

#[derive(Clone, Debug, PartialEq)]
pub enum Island {
    /// Nothing that a reader may see.
    Comment,
    /// Another tool's mark, which means nothing here.
    Leftover,
    Formula {
        tex: String,
        is_display: bool,
    },
    /// A tag of an allowed element: the element's name, and the tag as we write it.
    Tag(String, HtmlTag),
    /// A whole `<pre>` element, as its text.
    Preformatted(String),
    /// A whole `<iframe>` that plays a video, with any title.
    Video(Video, String),
    /// Markup that is shown as it was typed.
    Typed,
    Wiki(Wiki),
    HeadingId(String),
    /// The `[!TIP]` that opens a quote.
    QuotedCallout(Callout),
    /// `:::tip`.
    CalloutStart(Callout),
    /// `:::`.
    CalloutEnd,
}

impl Island {
    pub fn tag(name: &str, is_end: bool) -> Island {
        Island::Tag(name.into(), HtmlTag { is_end, ..HtmlTag::new(name) })
    }
}

/// `[[target|label]]`, or with a `!` before it a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Wiki {
    pub target: String,
    pub label: Option<String>,
    pub is_picture: bool,
}
