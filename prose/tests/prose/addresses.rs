//! Bare web addresses, in Markdown and in plain text.

use crate::support::*;

/// Each text has its address between ‹ and ›.
const CASES: [&str; 25] = [
    "‹https://example.org/nim›에서 봅니다.",
    "‹https://example.org›를",
    "‹https://example.org/›에서",
    "주소는‹http://example.org/nim›.",
    "(‹https://example.org/nim›)",
    "‹https://example.org/nim›(영문)을",
    "‹https://example.org/nim›(2024)",
    "“‹https://example.org/nim›”, '‹https://example.org/a›'",
    "‹https://example.org/a›, ‹https://example.org/b›,그리고",
    "‹https://example.org/_a_/b*c*d/__init__.py›",
    "‹https://example.org/?a=1&copy=2#top›!",
    "‹http://localhost:8000/~me›로",
    "‹https://en.wikipedia.org/wiki/Nim_(game)›에서",
    "(‹https://en.wikipedia.org/wiki/Nim_(game)›)",
    "‹https://ko.wikipedia.org/wiki/님›",
    "‹https://ko.wikipedia.org/wiki/님›에서",
    "‹https://ko.wikipedia.org/wiki/님›을 봅니다",
    "‹https://ko.wikipedia.org/wiki/님_(게임)›은",
    "‹https://ko.wikipedia.org/wiki/경우의_수›를",
    "‹https://ko.wikipedia.org/wiki/고양이›",
    "‹https://ko.wikipedia.org/wiki/마을›.",
    "‹https://ko.wikipedia.org/wiki/제2차_세계_대전›",
    "‹https://example.org/posts/12›에",
    "‹https://example.org/%EB%8B%98›이",
    "‹https://한글.kr/님›",
];

fn linked(case: &str) -> (String, String) {
    let html = escaped(case);
    let pieces = html.split(['‹', '›']).enumerate().map(|(index, piece)| match index % 2 {
        0 => piece.to_owned(),
        _ => {
            let encode = |byte: u8| {
                if byte.is_ascii() { char::from(byte).into() } else { format!("%{byte:02X}") }
            };
            format!("<a href=\"{}\">{piece}</a>", piece.bytes().map(encode).collect::<String>())
        }
    });
    (case.replace(['‹', '›'], ""), pieces.collect())
}

#[test]
fn an_address_ends_where_the_sentence_goes_on() {
    assert_everywhere(&CASES.map(linked));
    assert_all(plain, &CASES.map(linked).map(|(text, html)| (text, format!("<h1>{html}</h1>"))));
}

#[test]
fn addresses_mix_with_markup() {
    assert_everywhere(&[
        ("www.example.org에", "<a href=\"https://www.example.org\">www.example.org</a>에"),
        (
            "**https://a.kr/b**에서",
            "<strong><a href=\"https://a.kr/b\">https://a.kr/b</a></strong>에서",
        ),
        (
            "[https://a.kr/_b_](https://a.kr/_c_)",
            "<a href=\"https://a.kr/_c_\">https://a.kr/_b_</a>",
        ),
        (
            "[글](https://a.kr/5*6*7 \"7*7*7\")",
            "<a href=\"https://a.kr/5*6*7\" title=\"7*7*7\">글</a>",
        ),
        ("<https://a.kr/b_c>", "<a href=\"https://a.kr/b_c\">https://a.kr/b_c</a>"),
        (r"https://a.kr/b\_c", "<a href=\"https://a.kr/b_c\">https://a.kr/b_c</a>"),
    ]);
}

#[test]
fn a_scheme_alone_is_no_address() {
    assert_stays_text(&["https://로 시작", "http:// 뒤에", "www.만", "awww.example.org"]);
}
