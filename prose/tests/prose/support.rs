//! Renders items for comparison, and checks what holds for every document.

use messages::Problem;
use prose::{Item, Parsed};
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

/// The items as HTML, with a value shown as `⟦inside⟧` and a formula as `⟨tex⟩` or `⟪tex⟫`.
pub fn render(text: &str, parsed: &Parsed) -> String {
    assert_sound(text, parsed);
    let events = parsed.items.iter().flat_map(|item| match &item.value {
        Item::Markup(Event::InlineMath(tex)) => vec![Event::Text(format!("⟨{tex}⟩").into())],
        Item::Markup(Event::DisplayMath(tex)) => vec![Event::Text(format!("⟪{tex}⟫").into())],
        Item::Markup(event) => vec![event.clone()],
        Item::Value(inside) => vec![Event::Text(format!("⟦{inside}⟧").into())],
        Item::Fence { info, lines } => vec![
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info.value.as_str().into()))),
            Event::Text(
                lines.iter().map(|line| line.value.clone() + "\n").collect::<String>().into(),
            ),
            Event::End(TagEnd::CodeBlock),
        ],
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// `html` without the line ends beside its tags.
pub fn compact(html: &str) -> String {
    html.replace(">\n", ">").replace("\n<", "<")
}

pub fn markdown(text: &str) -> String {
    compact(&render(text, &prose::markdown(text, false)))
}

pub fn plain(text: &str) -> String {
    compact(&render(text, &prose::plain(text)))
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Compares every case before it fails, so that one run shows all that differ.
#[track_caller]
pub fn assert_all<T: AsRef<str>>(read: impl Fn(&str) -> String, cases: &[(T, T)]) {
    let differences: Vec<String> = (cases.iter())
        .map(|(text, expected)| (text.as_ref(), expected.as_ref(), read(text.as_ref())))
        .filter(|(_, expected, found)| expected != found)
        .map(|(text, expected, found)| {
            format!("{text:?}\n  expected {expected}\n  found    {found}")
        })
        .collect();
    assert!(differences.is_empty(), "\n{}", differences.join("\n"));
}

/// Checks each case in every place where Markdown has running text.
#[track_caller]
pub fn assert_everywhere<T: AsRef<str>>(cases: &[(T, T)]) {
    let places = [
        ("@", "<p>@</p>"),
        ("## @", "<h2>@</h2>"),
        ("- @", "<ul><li>@</li></ul>"),
        ("> 앞\n>\n> @", "<blockquote><p>앞</p><p>@</p></blockquote>"),
        ("| @ |\n|---|", "<table><thead><tr><th>@</th></tr></thead><tbody></tbody></table>"),
    ];
    for (frame, html) in places {
        let placed = |(text, expected): &(T, T)| {
            (frame.replace('@', text.as_ref()), html.replace('@', expected.as_ref()))
        };
        assert_all(markdown, &cases.iter().map(placed).collect::<Vec<_>>());
    }
    for (text, _) in cases {
        assert_untouched_in_code(text.as_ref());
    }
}

/// Checks that each text shows as it is typed, wherever it stands.
#[track_caller]
pub fn assert_stays_text(texts: &[&str]) {
    assert_everywhere(
        &texts.iter().map(|text| (text.to_string(), escaped(text))).collect::<Vec<_>>(),
    );
}

#[track_caller]
pub fn assert_untouched_in_code(text: &str) {
    let code = escaped(text);
    let cases = [
        (format!("`` {text} ``"), format!("<p><code>{code}</code></p>")),
        (format!("```\n{text}\n```"), format!("<pre><code>{code}</code></pre>")),
        (format!("    {text}"), format!("<pre><code>{code}</code></pre>")),
    ];
    assert_all(markdown, &cases);
}

/// The text that each warning of a Markdown document underlines.
pub fn warned(text: &str) -> Vec<&str> {
    underlined(text, &prose::markdown(text, false).warnings)
}

/// The text that each note underlines.
pub fn underlined<'a>(text: &'a str, notes: &[Problem]) -> Vec<&'a str> {
    notes.iter().map(|note| &text[note.span()]).collect()
}

/// Starts and ends balance, texts are joined, and every span is a part of `text`.
pub fn assert_sound(text: &str, parsed: &Parsed) {
    let mut open = Vec::new();
    let mut follows_text = false;
    for item in &parsed.items {
        let written = &text[item.span.clone()];
        match &item.value {
            Item::Markup(Event::Start(tag)) => open.push(tag.to_end()),
            Item::Markup(Event::End(tag)) => assert_eq!(open.pop(), Some(*tag)),
            Item::Markup(Event::Text(words)) => assert!(!follows_text && !words.is_empty()),
            Item::Markup(_) => {}
            Item::Value(_) => {
                assert!(written.starts_with(['{', '｛']) && written.ends_with(['}', '｝']))
            }
            Item::Fence { info, lines } => {
                assert!(text.get(info.span.clone()).is_some());
                for line in lines {
                    assert_eq!(text[line.span.clone()].trim_start(), line.value.trim_start());
                }
            }
        }
        assert!(open.len() <= prose::MAX_NESTING);
        follows_text = matches!(item.value, Item::Markup(Event::Text(_)));
    }
    assert_eq!(open, []);
    for note in parsed.warnings.iter().chain(&parsed.errors) {
        assert!(text.get(note.span()).is_some());
    }
}
