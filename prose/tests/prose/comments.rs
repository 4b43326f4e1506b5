//! Comments, which no reader may see.

use crate::support::*;

const COMMENTS: [&str; 7] = [
    "{::comment}비밀{:/comment}",
    "<!-- 비밀 -->",
    "<!--비밀 {{a.b}} [a](b) `c-->",
    "%% 비밀 %%",
    "{% comment %}비밀{% endcomment %}",
    "{/* 비밀 */}",
    "<!-- 비밀 | 비밀 -->",
];

#[test]
fn a_comment_leaves_the_words_around_it() {
    assert_everywhere(&COMMENTS.map(|comment| (format!("가 {comment}나"), "가 나".into())));
}

#[test]
fn a_comment_on_lines_of_its_own_leaves_no_trace() {
    let frames =
        ["- 가\n@- 나\n", "| 가 |\n|---|\n@| 나 |\n", "가\n\n@---\n", "@# 가\n", "> 가\n@> 나\n"];
    let long = ["<!--\n비밀\n\n```\n# 비밀\n-->", "%%\n비밀\n\n비밀\n%%"];
    for (frame, comment) in
        frames.iter().flat_map(|frame| COMMENTS.iter().chain(&long).map(move |c| (frame, c)))
    {
        let text = frame.replace('@', &format!("{comment}\n"));
        assert_eq!(markdown(&text), markdown(&frame.replace('@', "")), "{text}");
    }
}

#[test]
fn raw_html_keeps_no_comment_either() {
    for text in [
        "<div>\n<!-- 비밀 -->\n</div>",
        "<div><!-- 비밀\n\n비밀 --></div>",
        "가 <!-- 비밀\n\n비밀 -->",
    ] {
        let html = render(text, &prose::markdown(text, true));
        assert!(!html.contains("비밀"), "{html}");
    }
}

#[test]
fn an_unclosed_comment_is_named() {
    let text = "가\n\n<!-- 비밀\n\n비밀";
    assert_eq!((markdown(text), warned(text)), ("<p>가</p>".into(), vec!["<!--"]));
}

#[test]
fn a_comment_is_hidden_whatever_stands_before_it() {
    let texts = [
        "문제 1 %% 2번 비밀 %%",
        "%%todo 비밀 3%%",
        "x = 3 %%TODO 비밀%%",
        "답은 3%% 비밀 %%입니다",
        "가 %% 비밀\n\n비밀 %%",
    ];
    for text in texts {
        assert!(!markdown(text).contains("비밀") && !plain(text).contains("비밀"), "{text}");
    }
    assert_eq!(underlined("가 %% 메모", &prose::markdown("가 %% 메모", false).errors), ["%%"]);
}

#[test]
fn an_element_that_its_author_hid_is_left_out() {
    let text =
        "<div style=\"display: none\"><div>비밀</div>\n\n비밀</div>\n\n가<b hidden>비밀</b>나";
    assert_eq!(markdown(text), "<p>가나</p>");
}

#[test]
fn plain_text_hides_comments_too_but_not_in_a_fence() {
    let html = plain("님\n\n돌입니다. <!-- 비밀\n비밀 -->\n\n```\n<!-- 코드 -->\n```\n");
    assert!(
        !html.contains("비밀") && html.contains("돌입니다.") && html.contains("코드"),
        "{html}"
    );
}

#[test]
fn percent_signs_are_no_comment() {
    assert_stays_text(&[
        "100%% 와 50%%",
        "7 %% 2 = 1, 8 %% 2",
        "%%time",
        "%%time 과 %%timeit",
        "%% 는 나머지, %% 를",
    ]);
}
