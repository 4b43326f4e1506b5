//! Tags, read by a tokenizer that follows the HTML standard.

use html5gum::{DefaultEmitter, Tokenizer};

use crate::Spanned;

/// A start or end tag. Names are in lower case, and values have their entities decoded.
///
/// ```
/// let (tag, length) = prose::html::HtmlTag::read("<IMG src=판.svg alt='a&amp;b'> 뒤").unwrap();
/// assert_eq!((tag.get("alt"), length), (Some("a&b"), 31));
/// assert_eq!(tag.to_html(), r#"<img alt="a&amp;b" src="판.svg">"#);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HtmlTag {
    /// The element's name.
    pub name: String,
    /// Whether it is an end tag.
    pub is_end: bool,
    /// Whether it is written `<name/>`.
    pub closes_itself: bool,
    /// Each attribute's name and value.
    pub attributes: Vec<(String, String)>,
}

/// A piece of HTML.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A start or end tag.
    Tag(HtmlTag),
    /// Text, with its entities decoded.
    Text(String),
    /// A comment.
    Comment,
}

/// The pieces of `html`. What a script or a style holds is text.
pub fn tokens(html: &str) -> impl Iterator<Item = Spanned<Token>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Tokenizer::new_with_emitter(html, emitter).flatten().filter_map(move |token| {
        let (value, span) = match token {
            html5gum::Token::StartTag(tag) => {
                let attributes = tag.attributes.iter();
                let read = HtmlTag {
                    name: string(&tag.name),
                    is_end: false,
                    closes_itself: tag.self_closing,
                    attributes: attributes.map(|(name, to)| (string(name), string(to))).collect(),
                };
                (Token::Tag(read), tag.span)
            }
            html5gum::Token::EndTag(tag) => {
                let read = HtmlTag { is_end: true, ..HtmlTag::new(&string(&tag.name)) };
                (Token::Tag(read), tag.span)
            }
            html5gum::Token::String(text) => (Token::Text(string(&text)), text.span),
            html5gum::Token::Comment(comment) => (Token::Comment, comment.span),
            _ => return None,
        };
        let span = html.floor_char_boundary(span.start)..html.floor_char_boundary(span.end);
        Some(Spanned { value, span })
    })
}

impl HtmlTag {
    /// A start tag with no attributes.
    pub fn new(name: &str) -> HtmlTag {
        HtmlTag { name: name.into(), ..HtmlTag::default() }
    }

    /// The tag that `text` starts with, and its length in bytes.
    pub fn read(text: &str) -> Option<(HtmlTag, usize)> {
        match tokens(text).next()? {
            Spanned { value: Token::Tag(tag), span } if span.start == 0 => Some((tag, span.end)),
            _ => None,
        }
    }

    /// The value of an attribute.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Gives an attribute this value.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.remove(name);
        self.attributes.push((name.into(), value.into()));
    }

    /// Takes an attribute away.
    pub fn remove(&mut self, name: &str) {
        self.attributes.retain(|(known, _)| known != name);
    }

    /// Adds a class to those that it has.
    pub fn add_class(&mut self, class: &str) {
        let classes = self.get("class").map_or(class.into(), |old| format!("{old} {class}"));
        self.set("class", classes);
    }

    /// The tag as HTML, with every value quoted and escaped.
    pub fn to_html(&self) -> String {
        const FLAGS: [&str; 5] = ["open", "controls", "loop", "muted", "reversed"];
        let mut html = format!("<{}{}", if self.is_end { "/" } else { "" }, self.name);
        for (name, value) in &self.attributes {
            html.extend([" ", name]);
            if !(value.is_empty() && FLAGS.contains(&name.as_str())) {
                html.extend(["=\"", &escape(value), "\""]);
            }
        }
        html + if self.closes_itself { "/>" } else { ">" }
    }
}

/// `text` as it must be written in an element or in a quoted value.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(character),
        }
    }
    escaped
}
