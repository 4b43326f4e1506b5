//! Markdown as chatbots, word processors and other editors leave it.

use crate::support::*;

#[test]
fn blanks_stay_blanks() {
    assert_stays_text(&[
        "(____)개 남으면 (____)가",
        "(__)와 (__)",
        "____개이고, 답은____.",
        "____cm 곱하기____.",
    ]);
    assert_everywhere(&[
        ("__굵게__", "<strong>굵게</strong>"),
        ("____a____", "<strong><strong>a</strong></strong>"),
    ]);
    assert_eq!(markdown("______"), "<hr />");
}

#[test]
fn other_tools_marks_are_dropped() {
    assert_everywhere(&[
        ("님 \u{E200}cite\u{E202}turn0search3\u{E201}.", "님."),
        ("\u{E200}entity\u{E202}[\"people\",\"부턴\",0]\u{E201}의 풀이", "부턴의 풀이"),
        ("님:contentReference[oaicite:4]{index=4}입니다", "님입니다"),
        ("[cite_start]님입니다 [cite: 2, 14].", "님입니다."),
        ("님【4:0†source】【보기】", "님【보기】"),
        (
            "[밑줄 *친* 말]{.underline}과 [말]{.smallcaps}",
            "<u>밑줄 <em>친</em> 말</u>과 <span>말</span>",
        ),
        (r#"![판](a.png){width="2in" height="1in"}"#, r#"<img src="a.png" alt="판" />"#),
        ("[규칙]([https://a.kr](https://a.kr))", r#"<a href="https://a.kr">규칙</a>"#),
    ]);
    assert_eq!(markdown("이깁니다. ^a1b2c3"), "<p>이깁니다.</p>");
    assert_stays_text(&["[cite: 부턴]", "2 ^100", "f(x){x=1}", "a[i]{j}", "^[가-힣]+", "2^[n]"]);
    assert_eq!(
        markdown(r"\[cite_start] \[a]{.b} 끝. \^abc"),
        "<p>[cite_start] [a]{.b} 끝. ^abc</p>"
    );
}

#[test]
fn bold_may_have_a_space_inside_its_stars() {
    assert_everywhere(&[
        ("먼저 **짝을 **놓고 **둘**", "먼저 <strong>짝을 </strong>놓고 <strong>둘</strong>"),
        ("먼저 ** 짝을**놓고", "먼저 <strong> 짝을</strong>놓고"),
    ]);
    assert_stays_text(&["2 ** 3은 8이고 2 ** 4", "홍** 학생과 김** 학생"]);
}

#[test]
fn brackets_hold_a_formula_where_words_are_unlikely() {
    assert_everywhere(&[
        (r"돌 \( n = 4k + 1 \)개, \(n\)개, \(k+1\)개", "돌 ⟨ n = 4k + 1 ⟩개, ⟨n⟩개, ⟨k+1⟩개"),
        (r"값 ( \frac{(1)}{2} )", r"값 ⟨ \frac{(1)}{2} ⟩"),
        (r"\(a\) 님\(N\) \(1901\) \( 참고 \) ( \\frac )", r"(a) 님(N) (1901) ( 참고 ) ( \frac )"),
    ]);
    let cases = [
        ("[\nP = \\frac{3}{4}\n]", "<p>⟪\nP = \\frac{3}{4}\n⟫</p>"),
        ("\\[\na = b\n\\]", "<p>⟪\na = b\n⟫</p>"),
        ("$$\na\n\n        b\n$$", "<p>⟪\na\n\nb\n⟫</p>"),
        ("[ 보기 ]", "<p>[ 보기 ]</p>"),
    ];
    assert_all(markdown, &cases);
}

#[test]
fn labelled_lines_that_would_run_together_are_a_list() {
    let cases = [
        ("문제\n① 넷\n② 다섯", "<p>문제</p><ul><li>① 넷</li><li>② 다섯</li></ul>"),
        ("가. 넷\n이어서\n나. 다섯", "<ul><li>가. 넷\n이어서</li><li>나. 다섯</li></ul>"),
        (
            "> ㄱ. 넷\n> ㄴ. 다섯",
            "<blockquote><ul><li>ㄱ. 넷</li><li>ㄴ. 다섯</li></ul></blockquote>",
        ),
        ("돌을 가져간\n다. 그리고", "<p>돌을 가져간\n다. 그리고</p>"),
        ("① 넷\\\n② 다섯", "<p>① 넷<br />② 다섯</p>"),
        ("① 넷\n&#9313; 다섯", "<p>① 넷\n② 다섯</p>"),
        ("```\n① 넷\n② 다섯\n```", "<pre><code>① 넷\n② 다섯</code></pre>"),
        ("##놀이 방법\n#태그", "<h2>놀이 방법</h2><p>#태그</p>"),
    ];
    assert_all(markdown, &cases);
}

#[test]
fn rows_may_have_tabs_or_line_breaks() {
    let same = [
        ("앞\n가\t나\n**1**\t2\n뒤", "앞\n\n|가|나|\n|-|-|\n|**1**|2|\n\n뒤"),
        ("\t가\t나\n하나\t1\t2", "||가|나|\n|-|-|-|\n|하나|1|2|"),
        ("가\t나\t다\t라\n1\t\t\t4", "|가|나|다|라|\n|-|-|-|-|\n|1|||4|"),
        ("가\t나\n$a|b$\tc|d", "|가|나|\n|-|-|\n|$a|b$|c\\|d|"),
        ("|가|나|\n|-|-|\n|1|2\n\n3|\n|4|5|", "|가|나|\n|-|-|\n|1|2<br><br>3|\n|4|5|"),
    ];
    assert_all(markdown, &same.map(|(text, like)| (text.to_string(), markdown(like))));
    for text in ["```\n가\t나\n1\t2\n```", "<!--\n가\t나\n1\t2\n-->", "-\t가\n-\t나", "가\t나"]
    {
        assert!(!markdown(text).contains("<table>"), "{text}");
    }
}

#[test]
fn an_inline_note_is_a_footnote_and_a_diagram_is_named() {
    let html = markdown("풀이^[[논문](https://a.kr)에 $x$가 있다.]입니다.");
    assert!(html.starts_with("<p>풀이<sup class=\"footnote-reference\">"), "{html}");
    assert!(
        html.ends_with("<a href=\"https://a.kr\">논문</a>에 ⟨x⟩가 있다.</div>입니다.</p>"),
        "{html}"
    );
    assert_eq!(warned("```mermaid\na --> b\n```"), ["```"]);
}

#[test]
fn hancoms_script_becomes_tex() {
    let cases = [
        ("10a^3 over b^2", r"\frac{10a^{3}}{b^{2}}"),
        ("sum _{k=1} ^{n} k LEQ 2pi", r"\sum_{k = 1}^{n} k \leq 2 \pi"),
        ("LEFT { a RIGHT ) ^2", r"\left\{ a \right)^{2}"),
        ("cases{a&b#c&d}", r"\begin{cases} a & b \\ c & d \end{cases}"),
        ("root 3 of x != sinx", r"\sqrt[{3}]{x} \neq \sin x"),
        ("bar{rm AB} `DELTA \"돌 수\"", r"\overline{{} AB} \, \Delta \text{돌 수}"),
        ("{1 over", r"{\frac{1}{}}"),
    ];
    assert_all(prose::hancom::to_tex, &cases);
    assert!(prose::hancom::to_tex(&"{sqrt left(^".repeat(50_000)).contains("sqrt"));
}

#[test]
fn no_guess_takes_a_line_out_of_a_teachers_note() {
    for line in ["① 비밀\n② 비밀", "비밀\t둘\n1\t2", "##비밀", "이어서\n##비밀"] {
        let text = format!("> [!교사용]\n> 답\n{line}");
        let mut parsed = prose::markdown(&text, false);
        parsed.take_teacher_notes();
        assert!(parsed.items.is_empty() || !parsed.errors.is_empty(), "{line}");
    }
}
