//! Values and fenced blocks, which the generator computes.

use prose::{Item, Parsed};

use crate::support::*;

#[test]
fn a_value_survives_whatever_is_inside() {
    let insides = [
        "nim.sum 3 4 5",
        " nim.sum 3 4 5 = 2 ",
        "nim.odds 1~7 *a* _b_ **c**",
        "domineering.moves ..#./..#. vertical",
        "x.y [a](b) <b> &amp; \\* a|b https://a.kr",
        "ｎｉｍ．ｓｕｍ　３，４",
    ];
    let cases = insides
        .map(|inside| (format!("{{{{{inside}}}}}이(가)"), format!("⟦{}⟧이(가)", escaped(inside))));
    assert_everywhere(&cases);
    assert_all(plain, &cases.map(|(text, html)| (text, format!("<h1>{html}</h1>"))));
}

#[test]
fn values_mix_with_markup() {
    assert_everywhere(&[
        ("**{{nim.sum 1 2}}**이(가)", "<strong>⟦nim.sum 1 2⟧</strong>이(가)"),
        ("합은**{{a.b}}**", "합은<strong>⟦a.b⟧</strong>"),
        ("{{a.b}}(으)로 {{c.d}}{{e.f}}", "⟦a.b⟧(으)로 ⟦c.d⟧⟦e.f⟧"),
        ("[{{a.b}}개](a.md)", "<a href=\"a.md\">⟦a.b⟧개</a>"),
        ("![{{a.b}}개](a.svg)", "<img src=\"a.svg\" alt=\"⟦a.b⟧개\" />"),
        ("｛｛a.b 1｝｝", "⟦a.b 1⟧"),
        ("{{{a.b}}}", "{⟦a.b⟧}"),
        ("{{a.b}}*{{c.d}}*2", "⟦a.b⟧*⟦c.d⟧*2"),
        (r"\{{a.b}} \｛｛a.b｝｝", "{{a.b}} ｛｛a.b｝｝"),
        (r"\\{{a.b}}", r"\⟦a.b⟧"),
        ("`{{a.b`와 {{c.d}}와 `}}`", "<code>{{a.b</code>와 ⟦c.d⟧와 <code>}}</code>"),
    ]);
    assert_eq!(plain(r"\{{a.b}} \｛｛a.b｝｝"), "<h1>{{a.b}} ｛｛a.b｝｝</h1>");
}

#[test]
fn a_value_may_wrap() {
    assert_all(
        markdown,
        &[
            ("{{a.b\n# .\n- 1}}은", "<p>⟦a.b\n# .\n- 1⟧은</p>"),
            ("> - {{a.b 1\n>   2}}은", "<blockquote><ul><li>⟦a.b 1\n2⟧은</li></ul></blockquote>"),
        ],
    );
    assert_eq!(plain("님\n합은 {{a.b 1\n2}}입니다."), "<h1>님</h1><p>합은 ⟦a.b 1\n2⟧입니다.</p>");
}

#[test]
fn other_braces_are_text() {
    assert_stays_text(&["{{0|0}|1}", "{{a|b}|{c|d}}", "{{1, 2}, {3}}", "{{}}", "{{"]);
}

#[test]
fn an_unclosed_value_is_an_error() {
    for text in
        ["합은 {{nim.sum 3 4", "{{nim.sum 3 4}입니다", "{{nim.sum 3\n\n4}}", "{{nim.sum 3 {{a.b}}"]
    {
        for parsed in [prose::markdown(text, false), prose::plain(text)] {
            assert_eq!(underlined(text, &parsed.errors), ["{{nim.sum"]);
        }
    }
    assert_eq!(prose::markdown("`{{nim.sum 3`\n\n    {{nim.sum", false).errors, []);
}

#[test]
fn spans_point_into_the_authors_text_after_edits() {
    let text = "• 7*7*7 **(가)**는 {{a.b *}} [글](none.md)";
    let parsed = prose::markdown(text, false);
    let spans: Vec<_> = parsed.items[2..9].iter().map(|item| &text[item.span.clone()]).collect();
    assert_eq!(spans, ["7*7*7 ", "**(가)**", "(가)", "**(가)**", "는 ", "{{a.b *}}", " "]);
    assert_eq!(&text[parsed.items[9].span.clone()], "[글](none.md)");
}

/// What the spans of a document's fence hold: the info, then the lines.
fn fence<'a>(text: &'a str, parsed: &Parsed) -> Vec<&'a str> {
    assert_sound(text, parsed);
    assert_eq!(parsed.warnings, []);
    let spans = parsed.items.iter().flat_map(|item| match &item.value {
        Item::Fence { info, lines } => [info].into_iter().chain(lines).collect(),
        _ => Vec::new(),
    });
    spans.map(|part| &text[part.span.clone()]).collect()
}

#[test]
fn a_fence_comes_whole_with_the_place_of_each_line() {
    let expected = ["nim play", "heaps: 3*4", "", "• {{a.b}}"];
    let alone = "7*7\n``` nim play \nheaps: 3*4\n\n• {{a.b}}\n```";
    let listed = "• 가\n  ~~~nim play\n  heaps: 3*4\n\n  • {{a.b}}\n  ~~~\n";
    let quoted = "> ```nim play\n> heaps: 3*4\n>\n> • {{a.b}}\n> ```\n";
    for text in [alone, listed, quoted] {
        assert_eq!(fence(text, &prose::markdown(text, false)), expected);
    }
    for text in [alone, listed] {
        assert_eq!(fence(text, &prose::plain(text)), expected);
    }
}
