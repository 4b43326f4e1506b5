//! A document's text stays text, wherever it stands and whatever its look.

use crate::support::*;
use proptest::prelude::*;
use proptest::sample::select;
use prose::Item;
use pulldown_cmark::Event;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    " ", " ", "*", "**", "_", "____", "`", "```", "~~", "==", "\\", "\\(", "\\)", "[", "]", "](", "]: ",
    "[^1]", "!", "(", ")", "<", ">", "<b>", "<!--", "-->", "%%", "{{", "}}", "{%", "｛｛", "{.a}", "|",
    "---", "#", "+ ", "7", ".", "&", "amp;", "$", "x^2", " ^abc", ":::", "[cite: 1]", "님", "돌을 ", "a",
    "₩₩", "=", "~",
];

const LOOKS: [&str; 5] = ["", "", "<b/>", "<i/><strike/>", r#"<b/><vertAlign val="subscript"/>"#];

const PLACES: [&str; 5] = [
    "<p>@</p>",
    r#"<p><pPr><outlineLvl val="1"/></pPr>@</p>"#,
    r#"<p><pPr><numPr><numId val="1"/></numPr></pPr>@</p>"#,
    "<tbl><tr><tc><p>@</p></tc><tc/></tr></tbl>",
    r#"<tbl><tr><tc><p>@</p></tc><tc/></tr><tr><tc/><tc/><tc/></tr></tbl>"#,
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_sign_reads_back_as_itself(
        runs in prop::collection::vec((select(&LOOKS[..]), select(PIECES)), 1..8),
        place in select(&PLACES[..]),
    ) {
        let typed: String = runs.iter().map(|(_, text)| *text).collect();
        prop_assume!(prose::Number::read(typed.trim_start()).is_none());
        let xml = runs.iter().map(|(look, text)| {
            format!("<r><rPr>{look}</rPr><t>{}</t></r>", text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
        });
        let title = r#"<p><pPr><pStyle val="H1"/></pPr><r><t>님</t></r></p>"#;
        let file = docx(&format!("{title}{}", place.replace('@', &xml.collect::<String>())));
        let text = lesson(&file).text.replacen("# 님", "", 1);
        let parsed = prose::markdown(&text, false);
        let shown = parsed.items.iter().map(|item| match &item.value {
            Item::Markup(Event::Text(text)) => text,
            Item::Markup(Event::Start(_) | Event::End(_) | Event::Html(_) | Event::InlineHtml(_)) => "",
            _ => "?",
        });
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(squeezed(&shown.collect::<String>()), squeezed(&typed), "{}", text);
        prop_assert_eq!((parsed.warnings, parsed.errors), (vec![], vec![]), "{}", text);
    }
}
