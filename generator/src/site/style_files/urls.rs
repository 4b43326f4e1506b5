//! Where a style sheet names files.

use cssparser::{ParseError, Parser, Token};
use std::ops::Range;

/// Real style sheets nest a few blocks deep.
const MAX_DEPTH: usize = 32;

/// One address in a style sheet.
#[derive(Debug, PartialEq, Eq)]
pub struct Url {
    /// Its bytes, with any quotes.
    pub span: Range<usize>,
    /// What it says, without quotes or backslashes.
    pub address: String,
    pub is_import: bool,
}

/// Every `url(…)`, and the strings of an `image-set(…)` or an `@import`.
pub fn find(css: &str) -> Vec<Url> {
    let mut urls = Vec::new();
    read(&mut Parser::new(css), false, 0, &mut urls);
    urls
}

/// Adds the addresses of one block, in which a string may be one.
fn read(parser: &mut Parser, takes_strings: bool, depth: usize, urls: &mut Vec<Url>) {
    let mut is_import = false;
    loop {
        parser.skip_whitespace();
        let (start, known) = (parser.position(), urls.len());
        let Ok(token) = parser.next().cloned() else { return };
        let (typed, at) = (parser.slice_from(start), start.byte_index());
        let mut enter = |takes_strings| {
            let inside = |parser: &mut Parser| -> Result<(), ParseError<()>> {
                read(parser, takes_strings, depth + 1, urls);
                Ok(())
            };
            (depth < MAX_DEPTH).then(|| parser.parse_nested_block(inside).ok());
        };
        match token {
            Token::AtKeyword(name) => is_import = name.eq_ignore_ascii_case("import"),
            Token::Semicolon => is_import = false,
            Token::QuotedString(address) if takes_strings || is_import => {
                urls.push(Url {
                    span: at..at + typed.len(),
                    address: address.to_string(),
                    is_import,
                });
            }
            Token::UnquotedUrl(address) if !address.is_empty() => {
                let inside = typed.find('(').map_or(0, |bracket| bracket + 1);
                let span = at + inside..at + typed.strip_suffix(')').unwrap_or(typed).len();
                urls.push(Url { span, address: address.to_string(), is_import });
            }
            Token::Function(name) => {
                let name = name.to_lowercase();
                enter(name == "url" || name.ends_with("image-set"));
                urls[known..].iter_mut().for_each(|url| url.is_import = is_import);
            }
            Token::CurlyBracketBlock | Token::ParenthesisBlock => enter(false),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn only_addresses_are_found() {
        let css = r#"/* url(no.png) */ @import 'a.css'; a::after { content: "url(no.png)";
            background: URL( 첫\ 판.png ), url('b (1).png'), url();
            mask: image-set("c.png" type("image/png") 1x, url(d.png) 2x) }
            @font-face { src: url("e.woff2?v=2") format("woff2") }"#;
        let found: Vec<_> = find(css).into_iter().map(|url| url.address).collect();
        assert_eq!(found, ["a.css", "첫 판.png", "b (1).png", "c.png", "d.png", "e.woff2?v=2"]);
    }

    proptest::proptest! {
        #[test]
        fn any_text_gives_spans_in_order(css in r#"(url\(|image-set\(|/\*|\*/|[()"'\\; 가a])*"#) {
            let mut end = 0;
            for url in find(&css) {
                assert!(url.span.start >= end && css.get(url.span.clone()).is_some());
                end = url.span.end;
            }
        }
    }
}
