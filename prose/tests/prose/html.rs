//! Angle brackets: titles, harmless tags and an author's HTML.

use crate::support::*;

const TITLES: [&str; 6] = [
    "책 <Winning Ways>와 영화 <마리앙바드>를",
    "<Winning Ways>",
    "<Title of Book>은",
    "<A Beautiful Mind>",
    "<Re:Zero>",
    "<Script of Games>",
];

fn raw(text: &str) -> String {
    compact(&render(text, &prose::markdown(text, true)))
}

#[test]
fn titles_stay_text_even_where_html_is_allowed() {
    assert_stays_text(&TITLES);
    assert_all(raw, &TITLES.map(|title| (title.into(), format!("<p>{}</p>", escaped(title)))));
}

#[test]
fn html_shows_as_text() {
    assert_stays_text(&[
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "<b onclick=x>가</b>",
        "<b>닫지 않음",
        "열지 않음</b>",
        "<!-- 7*7*7 -->",
        "<?php 1 ?>",
        "<NIM>",
    ]);
}

#[test]
fn markdown_goes_on_below_a_tag() {
    assert_all(
        markdown,
        &[
            ("<div>\n**가**\n## 나", "<p>&lt;div&gt;<strong>가</strong></p><h2>나</h2>"),
            ("<pre>\n\n- 가", "<p>&lt;pre&gt;</p><ul><li>가</li></ul>"),
            ("<br>\n## 나", "<p><br></p><h2>나</h2>"),
        ],
    );
}

#[test]
fn harmless_tags_pass_where_they_pair() {
    assert_everywhere(&[
        ("가<br>나<BR/>다", "가<br>나<BR/>다"),
        ("<kbd>Tab</kbd>과 2<sup>*n*</sup>", "<kbd>Tab</kbd>과 2<sup><em>n</em></sup>"),
        ("<b><i>가</b></i>", "&lt;b&gt;<i>가&lt;/b&gt;</i>"),
        ("*<u>가*</u>", "<em>&lt;u&gt;가</em>&lt;/u&gt;"),
    ]);
    assert_eq!(markdown("<b>가\n\n나</b>"), "<p>&lt;b&gt;가</p><p>나&lt;/b&gt;</p>");
}

#[test]
fn a_destination_may_be_in_angle_brackets() {
    assert_everywhere(&[("![판](<My Board.svg>)", "<img src=\"My%20Board.svg\" alt=\"판\" />")]);
}

#[test]
fn raw_html_passes_unedited() {
    assert_all(
        raw,
        &[
            ("<div>\n7*7*7 **(가)**는\n• 나\n</div>", "<div>7*7*7 **(가)**는\n• 나</div>"),
            (
                "가 <a href=\"https://a.kr/b_c\">나</a>",
                "<p>가 <a href=\"https://a.kr/b_c\">나</a></p>",
            ),
        ],
    );
}

#[test]
fn a_pipe_in_a_tag_in_a_cell_shows_no_backslash() {
    for cell in ["<a b=\"{0|1}\">", "<a b=\"0|1\">", "<a b=\"0\\|1\">"] {
        let html = markdown(&format!("| 가 |\n|---|\n| {cell} |"));
        assert!(html.contains(&escaped(&cell.replace('\\', ""))), "{html}");
    }
}
