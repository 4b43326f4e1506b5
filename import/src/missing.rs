//! What a lesson can't take from a document, and what the author is told of each.

use messages::{Problem, later, tr, translate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Missing {
    Drawing,
    Chart,
    Object,
    Picture,
    Symbol,
    WhiteText,
    Link,
    Background,
    Margins,
    InnerLinks,
    Private,
}

impl Missing {
    /// What the comment that keeps its place in the lesson calls it.
    pub fn in_korean(self) -> &'static str {
        match self {
            Missing::Drawing => "도형",
            Missing::Chart => "차트",
            Missing::Picture | Missing::Background => "그림",
            Missing::Symbol => "기호",
            Missing::WhiteText => "흰 글씨",
            Missing::Link | Missing::InnerLinks => "링크",
            Missing::Object | Missing::Margins | Missing::Private => "개체",
        }
    }

    pub fn warning(self) -> Problem {
        let capture = later!("capture it from the screen, and add it as a picture");
        let retype = later!("type in what students should see of it");
        let (message, fix) = match self {
            Missing::Drawing => (tr!("a drawing was left out"), capture),
            Missing::Chart => (tr!("a chart was left out"), capture),
            Missing::Object => (tr!("an embedded object was left out"), capture),
            Missing::Picture => (tr!("a picture that a browser can't show was left out"), capture),
            Missing::Background => (tr!("pictures that are backgrounds were left out"), capture),
            Missing::Symbol => (tr!("a symbol that only its own font has was left out"), retype),
            Missing::WhiteText => {
                (tr!("white text, which may be a hidden answer, was left out"), retype)
            }
            Missing::Margins => (tr!("page headers and footers were left out"), retype),
            Missing::Link => (
                tr!("a link to a file on the author's computer is now plain text"),
                later!("add the file to the site, and link to it again"),
            ),
            Missing::InnerLinks => (
                tr!("links within the document are now plain text"),
                later!("a page lists its own headings; link again to any other place"),
            ),
            Missing::Private => (
                tr!("comments, hidden text and deleted changes were left out"),
                later!("they are still in the original; nothing needs to be done"),
            ),
        };
        Problem::new(message, translate(fix)).as_warning()
    }
}
