//! Where a style sheet names files.

use std::ops::Range;

/// One address in a style sheet.
#[derive(Debug, PartialEq, Eq)]
pub struct Url {
    /// Its bytes, with any quotes.
    pub span: Range<usize>,
    /// What it says, without quotes or backslashes.
    pub address: String,
    pub is_import: bool,
}

/// Every `url(…)`, and the strings of an `image-set(…)` or an `@import`. Comments and other strings
/// hold none.
pub fn find(css: &str) -> Vec<Url> {
    let (mut urls, mut at) = (Vec::new(), 0);
    // The names of the functions that are open here.
    let mut open: Vec<String> = Vec::new();
    let mut is_import = false;
    while let Some(first) = css[at..].chars().next() {
        let rest = &css[at..];
        let inside = open.last().map_or("", String::as_str);
        let (length, is_url) = match first {
            '"' | '\'' => {
                let is_url = is_import || inside == "url" || inside.ends_with("image-set");
                (length_to(rest, first, 1), is_url)
            }
            _ if first.is_whitespace() => (first.len_utf8(), false),
            ')' => {
                open.pop();
                (1, false)
            }
            _ if inside == "url" => {
                let address = &rest[..length_to(rest, ')', 0)];
                (address.strip_suffix(')').unwrap_or(address).trim_end().len(), true)
            }
            '/' if rest.starts_with("/*") => {
                (rest[2..].find("*/").map_or(rest.len(), |end| end + 4), false)
            }
            '@' if rest.starts_with("@namespace") => (length_to(rest, ';', 0), false),
            '@' | ';' => {
                is_import = rest.starts_with("@import");
                (1, false)
            }
            '(' => {
                let name = css[..at].rsplit(|c: char| !c.is_alphanumeric() && c != '-').next();
                open.push(name.unwrap_or_default().to_lowercase());
                (1, false)
            }
            _ => (first.len_utf8(), false),
        };
        if is_url {
            let address = rest[..length].trim_matches(['"', '\'']).replace('\\', "");
            urls.push(Url { span: at..at + length, address, is_import });
        }
        at += length;
    }
    urls
}

/// The length of `text` up to and with the first unescaped `end`, past `skipped` characters.
fn length_to(text: &str, end: char, skipped: usize) -> usize {
    let mut characters = text.char_indices().skip(skipped);
    while let Some((at, character)) = characters.next() {
        if character == end {
            return at + 1;
        }
        if character == '\\' {
            characters.next();
        }
    }
    text.len()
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
