//! Text that CommonMark would hide is shown, or the author is told.

use crate::support::*;

fn warned(text: &str) -> Vec<&str> {
    underlined(text, &prose::markdown(text, false).warnings)
}

#[test]
fn a_remark_that_looks_like_a_link_definition_shows() {
    assert_all(
        markdown,
        &[
            ("[참고]: 설명입니다", "<p>[참고]: 설명입니다</p>"),
            ("- [참고]: 설명입니다. (중요)", "<ul><li>[참고]: 설명입니다. (중요)</li></ul>"),
            ("[참고]: 하나\n[참고]: 둘", "<p>[참고]: 하나</p><p>[참고]: 둘</p>"),
            ("[참고]를 보세요\n\n[참고]: 설명", "<p>[참고]를 보세요</p><p>[참고]: 설명</p>"),
            ("[참고]:\n설명", "<p>[참고]:\n설명</p>"),
            (
                "[출처]: http://a.kr/b_c",
                "<p>[출처]: <a href=\"http://a.kr/b_c\">http://a.kr/b_c</a></p>",
            ),
            (
                "[참고]: 설명\n[글]: 님.md\n\n[글]",
                "<p>[참고]: 설명</p><p><a href=\"%EB%8B%98.md\">글</a></p>",
            ),
            ("[7*7*7]\n\n[7*7*7]: a.md", "<p><a href=\"a.md\">7*7*7</a></p>"),
            ("[//]: # (숨긴 말)", ""),
        ],
    );
    assert_untouched_in_code("[참고]: 설명입니다");
}

#[test]
fn an_unused_definition_gets_a_warning() {
    assert_eq!(warned("[a]\n\n[A]: a.md\n[b]: b.md\n[a]: c.md"), ["[b]: b.md", "[a]: c.md"]);
}

#[test]
fn extra_cells_join_the_last_one() {
    let text = "| 가 | 나 |\n|---|---|\n| 1 | 2 | 3 | 4 |\n| 5 | 6 | |";
    assert!(markdown(text).contains("<td>1</td><td>2 | 3 | 4</td></tr><tr><td>5</td><td>6</td>"));
    assert_eq!(warned(text), ["|"]);
}

#[test]
fn footnotes_without_their_other_half_get_a_warning() {
    let text = "가[^없음] 나[^A] `[^코드]`\n\n[^a]: 하나\n\n[^남음]: 둘\n\n[^a]: 셋";
    let notes: Vec<_> = warned(text).into_iter().map(str::trim_end).collect();
    assert_eq!(notes, ["[^없음]", "[^남음]: 둘", "[^a]: 셋"]);
    let html = markdown(text);
    assert!(
        ["가[^없음]", "href=\"#a\"", "둘", "셋"].iter().all(|part| html.contains(part)),
        "{html}"
    );
}

#[test]
fn an_unclosed_fence_gets_a_warning() {
    for text in [
        "```nim play",
        "```nim play\nheaps: 3\n",
        "````nim play\n```",
        "> ```nim play\n> 3\n\n```\n```",
    ] {
        assert!(
            matches!(warned(text)[..], [opening] if opening.ends_with("```nim play")),
            "{text}"
        );
    }
    let text = "님\n```nim play\nheaps: 3\n";
    assert_eq!(underlined(text, &prose::plain(text).warnings), ["```nim play"]);
}
