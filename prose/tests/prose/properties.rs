//! What holds for any text at all.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use prose::{Item, Parsed};
use pulldown_cmark::Event;

use crate::support::*;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", " ", " ", "    ", "\t", "\u{a0}", "*", "**", "_", "`", "```", "~~~", "\\",
    "[", "]", "](", "]: ", "[^1]", "![", "(", ")", "<", ">", "<b>", "</b>", "<div>", "<!--", "-->",
    "<Nim>", "{{", "}}", "{{a.b ", "｛｛", "｝｝", "|", " | ", "\n|---|---|\n", "---", "# ", "- ",
    "• ", "1. ", "2) ", "① ", "1951. 5. ", "7", "↑", "&amp;", "https://a.kr/", "www.a.kr", "님",
    "돌을 ", "입니다.", "한 번에 세 개까지 가져갈 수 있는 ", "word", "é",
];

#[rustfmt::skip]
const PASTED: &[&str] = &[
    "\n① 돌", "\n② 돌", "가\t나\n", "\t", "____", "^[각주", "]", "]{.mark}", "[cite: 1]", " ^abc", "##",
    "\u{E200}cite", "\u{E201}", "【†】", " **", "\n|가|나|\n|-|-|\n|", "|\n", "( \\frac ", " )",
];

fn pasted_pieces() -> impl Strategy<Value = &'static str> {
    prop_oneof![select(PIECES), select(PASTED)]
}

fn texts() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1951),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// All that a reader gets to see.
fn shown(parsed: &Parsed) -> String {
    let part = |item: &Item| match item {
        Item::Markup(Event::Text(text) | Event::Code(text)) => text.to_string(),
        Item::Markup(_) => String::new(),
        Item::Value(inside) => inside.clone(),
        Item::Fence { info, lines } => {
            [info].into_iter().chain(lines).map(|line| &*line.value).collect()
        }
    };
    parsed.items.iter().map(|item| part(&item.value)).collect()
}

fn check_markdown(text: &str, raw_html: bool) -> Result<(), TestCaseError> {
    let parsed = prose::markdown(text, raw_html);
    let html = render(text, &parsed);
    prop_assert!(!parsed.errors.iter().any(|error| error.message.contains("failed")));
    prop_assert!(
        !html.contains("8203") && !html.contains('\u{200b}') && !html.contains("%E2%80%8B"),
        "{}",
        html
    );
    prop_assert!(text.contains('\\') || !html.contains('\\') && !html.contains("%5C"), "{}", html);
    prop_assert!(raw_html || !html.contains("<!--"), "{}", html);
    Ok(())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn markdown_is_sound_and_shows_none_of_its_edits(text in texts(), raw_html: bool) {
        check_markdown(&text, raw_html)?;
    }

    #[test]
    fn so_is_markdown_from_other_tools(pieces in prop::collection::vec(pasted_pieces(), 0..20), raw_html: bool) {
        check_markdown(&pieces.concat(), raw_html)?;
    }

    #[test]
    fn plain_text_is_sound_and_loses_no_word(text in texts()) {
        let parsed = prose::plain(&text);
        assert_sound(&text, &parsed);
        let letters = |text: &str| text.matches(char::is_alphabetic).collect::<String>();
        match prose::without_comments(&text) {
            Ok(visible) => prop_assert_eq!(letters(&shown(&parsed)), letters(&visible)),
            Err(error) => prop_assert!(parsed.errors.contains(&error)),
        }
    }
}
