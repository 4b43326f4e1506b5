//! Korean prose that CommonMark alone would mangle.

use crate::support::*;

#[test]
fn emphasis_may_touch_hangul() {
    assert_everywhere(&[
        ("**미제르(misère)**는 다르고", "<strong>미제르(misère)</strong>는 다르고"),
        ("**12.4%**이며, **“영”**이면", "<strong>12.4%</strong>이며, <strong>“영”</strong>이면"),
        ("이른바**'전용 자리'**라고", "이른바<strong>'전용 자리'</strong>라고"),
        ("**`xor`**를 씁니다", "<strong><code>xor</code></strong>를 씁니다"),
        ("**[님](a.md)**은", "<strong><a href=\"a.md\">님</a></strong>은"),
        ("(**필승**)과 **(필패)**가", "(<strong>필승</strong>)과 <strong>(필패)</strong>가"),
        ("**돌(石)**3개", "<strong>돌(石)</strong>3개"),
        ("*님(Nim)*은 ***“끝”***이다", "<em>님(Nim)</em>은 <em><strong>“끝”</strong></em>이다"),
        ("**가 *나(다)*를 라!**는", "<strong>가 <em>나(다)</em>를 라!</strong>는"),
        ("**<마리앙바드>**를", "<strong>&lt;마리앙바드&gt;</strong>를"),
        ("`**`와 **(가)**는", "<code>**</code>와 <strong>(가)</strong>는"),
    ]);
    assert_eq!(markdown("**첫 줄\n둘째(2)**는"), "<p><strong>첫 줄\n둘째(2)</strong>는</p>");
}

#[test]
fn standard_emphasis_keeps_its_meaning() {
    assert_everywhere(&[
        ("foo*bar*", "foo<em>bar</em>"),
        ("*강조*는 이것*도*요", "<em>강조</em>는 이것<em>도</em>요"),
        ("*3개*를 *1951*년에 *n*번", "<em>3개</em>를 <em>1951</em>년에 <em>n</em>번"),
        ("*규칙 1*은 **3**4개", "<em>규칙 1</em>은 <strong>3</strong>4개"),
        ("*모두 7*7가지*", "<em>모두 7*7가지</em>"),
        ("**7*7*7**가지", "<strong>7*7*7</strong>가지"),
        ("**값은 *2**이고 **↑***는", "<strong>값은 *2</strong>이고 <strong>↑*</strong>는"),
        ("*↑*는", "<em>↑</em>는"),
    ]);
}

#[test]
fn ranges_and_quotes_stay_text() {
    assert_stays_text(&[
        "3~4개, 1~7개",
        "3~~4개와 1~~7개",
        "'전용 자리'는 \"아껴\" 둡니다 -- 끝...",
    ]);
}

#[test]
fn products_and_game_values_stay_text() {
    assert_stays_text(&[
        "모두 7*7*7가지",
        "(3+4)*2*5",
        "2*(3+4)*(5+6)",
        "3*4와 5*6",
        "m*n*k와 2*n, n*(n+1)*2",
        "3개*4줄*2판",
        "가로*세로*높이",
        "밑변*높이와 세로*가로",
        "2**3과 2**10",
        "*1 + *2 = *3",
        "*1+*2=*3",
        "*2와 3*4",
        "*2와 1*는 다르다",
        "↑*와 ↓*는",
        "*은 0이 아니고 ↑*도 아니다",
        "1*은 2*보다 작다",
        "*+*=0",
        "별표(*)와 별표(*)",
        "{0|*}와 {*|0}",
    ]);
}

#[test]
fn dates_are_no_lists() {
    assert_stays_text(&["1951. 5. 5. 전시가", "1951. 05. 05.", "1951. 5월에", "12. 25. 성탄절"]);
    assert_all(
        markdown,
        &[
            ("1. 1951. 5. 5. 전시", "<ol><li>1951. 5. 5. 전시</li></ol>"),
            ("- 전시는\n1951. 5. 5. 열렸다", "<ul><li>전시는\n1951. 5. 5. 열렸다</li></ul>"),
            ("전시는\n1. 5. 열렸다", "<p>전시는\n1. 5. 열렸다</p>"),
            ("전시는 1951. 5.\n1. 열렸다", "<p>전시는 1951. 5.\n1. 열렸다</p>"),
            (
                "[^1]: 1951. 5. 5.",
                "<div class=\"footnote-definition\" id=\"1\"><sup class=\"footnote-definition-label\">1</sup><p>1951. 5. 5.</p></div>",
            ),
            ("1. 3.5배\n2. 5개", "<ol><li>3.5배</li><li>5개</li></ol>"),
        ],
    );
}

#[test]
fn round_bullets_make_lists() {
    for bullet in ["• ", "•", "•\t", "◦ ", "▪ ", "· ", "○ ", "■ ", "ㅇ ", "•\u{a0}"]
    {
        let text = format!("규칙\n{bullet}하나\n{bullet}둘");
        assert_eq!(markdown(&text), "<p>규칙</p><ul><li>하나</li><li>둘</li></ul>", "{bullet}");
    }
    assert_all(
        markdown,
        &[
            ("• 가\n  ◦ 나\n• 다", "<ul><li>가<ul><li>나</li></ul></li><li>다</li></ul>"),
            ("> • 가", "<blockquote><ul><li>가</li></ul></blockquote>"),
            ("• 1951. 5. 5. 전시", "<ul><li>1951. 5. 5. 전시</li></ul>"),
        ],
    );
    assert_untouched_in_code("• 가");
    assert_stays_text(&["● ● ○", "● 흑, ○ 백", "가 • 나", "ㅇㅇ"]);
}

#[test]
fn a_footnote_mark_may_precede_a_bracket() {
    let mark = "<sup class=\"footnote-reference\"><a href=\"#1\">1</a></sup>";
    for (after, shown) in
        [("(1974)가", "(1974)가"), ("[주]", "[주]"), ("[글](a.md)", "<a href=\"a.md\">글</a>")]
    {
        let html = markdown(&format!("가드너[^1]{after}\n\n[^1]: 칼럼"));
        assert!(html.starts_with(&format!("<p>가드너{mark}{shown}</p>")), "{html}");
    }
    assert!(markdown("가[^1*]\n\n[^1*]: 나").contains("href=\"#1*\""));
    assert_untouched_in_code("[^1](1974)");
}

#[test]
fn a_pipe_in_code_or_braces_divides_no_cells() {
    let row = |text: &str| {
        let html = markdown(&format!("| 식 | 뜻 |\n|---|---|\n{text}"));
        html.split("<tr>").nth(2).unwrap().replace("</tr></tbody></table>", "")
    };
    assert_all(
        row,
        &[
            ("| `a|b` | 또는 |", "<td><code>a|b</code></td><td>또는</td>"),
            ("| `a || b` | `|` |", "<td><code>a || b</code></td><td><code>|</code></td>"),
            ("| `a\\|b` | 또는 |", "<td><code>a|b</code></td><td>또는</td>"),
            ("| ` | ` |", "<td>`</td><td>`</td>"),
            ("| {0 | 1} | 반 |", "<td>{0 | 1}</td><td>반</td>"),
        ],
    );
    assert!(markdown("| `a|b` | 뜻 |\n|---|---|").contains("<th><code>a|b</code></th>"));
    assert!(markdown("> | 식 |\n> |---|\n> | `a|b` |").contains("<td><code>a|b</code></td>"));
    assert!(markdown("```\n| 식 |\n|---|\n| `a|b` | 나 |\n```").contains("| `a|b` | 나 |"));
}

#[test]
fn stars_of_different_products_and_values_do_not_pair() {
    assert_stays_text(&[
        "넓이는 가로*세로이고 둘레는 2*(가로+세로)입니다.",
        "넓이는 가로*세로이고 둘레는 (가로+세로)*2입니다.",
        "가로*세로와 높이*(윗변-아랫변)",
        "(윗변+아랫변)*높이와 밑변*높이",
        "width*height이고 2*(w-h)",
        "가로*세로*2와 가로*n",
        "가로*세로이고 {0|0}=*이다.",
        "*2와 *3의 합은 *1이고, 넓이는 가로*세로입니다.",
        "*2와 *3이고 부피는 가로*세로*높이",
        "*은 0이 아니고 넓이는 가로*2",
        "값은 *n이고 {0|0}=*이다.",
        "값은 *2이고 {0|0}=*.",
        "{0|0}=*이고 *2+*3=*이다.",
        "*n과 ↑+*은 다르다",
    ]);
    assert_everywhere(&[
        ("이것은*강조*입니다", "이것은<em>강조</em>입니다"),
        ("이것은*강조*(중요)입니다", "이것은<em>강조</em>(중요)입니다"),
        ("*1등*은 *2등*상품과 *C++*를", "<em>1등</em>은 <em>2등</em>상품과 <em>C++</em>를"),
        ("*3개나 4개*씩 *2의 배수*마다", "<em>3개나 4개</em>씩 <em>2의 배수</em>마다"),
        ("*규칙 1*(중요)", "<em>규칙 1</em>(중요)"),
        ("*2와 *3은 매우*중요*합니다", "*2와 *3은 매우<em>중요</em>합니다"),
        ("가로*세로는 매우*중요*합니다", "가로*세로는 매우<em>중요</em>합니다"),
        ("*3개의 가로*세로 판*은", "<em>3개의 가로*세로 판</em>은"),
        ("*둘레는 2*(가로+세로)*입니다", "<em>둘레는 2*(가로+세로)</em>입니다"),
    ]);
}
