//! Statements that are warned of, and those that must not be.

use crate::report::Text;
use crate::report::render;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Options, Parser};

/// Each error's line and message.
fn errors(markdown: &str) -> Vec<(usize, String)> {
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let events: Vec<_> = Parser::new_ext(markdown, options).into_offset_iter().collect();
    let mut problems = Vec::new();
    super::check(&events, &Text::new("a.md".into(), markdown.into()), &mut problems);
    let message = |text: String| text.lines().next().unwrap().replace("error: ", "");
    problems.iter().map(|report| (report.position().1, message(render(report, false)))).collect()
}

#[test]
fn a_false_statement_gets_the_right_value() {
    let cases = [
        ("3 XOR 5 = 7입니다.", "3 XOR 5 is 6, not 7"),
        ("3⊕5=7", "3 XOR 5 is 6, not 7"),
        ("7 = 3 xor 5", "3 XOR 5 is 6, not 7"),
        ("3 XOR 5는 7이고, 그래서 이깁니다.", "3 XOR 5 is 6, not 7"),
        ("3과 5를 XOR하면 7이 됩니다.", "3 XOR 5 is 6, not 7"),
        ("3과 5의 배타적 논리합은 7이다.", "3 XOR 5 is 6, not 7"),
        ("X = **3 XOR 5** = **7** > 3", "3 XOR 5 is 6, not 7"),
        ("3(011) XOR 5(101) = 7(111)", "3 XOR 5 is 6, not 7"),
        ("3 XOR 5 = 7이므로 0이 아닙니다.", "3 XOR 5 is 6, not 7"),
        ("첫 무더기(3 XOR 5 = 7)는 줄일 수 없습니다.", "3 XOR 5 is 6, not 7"),
        ("3 XOR 5 = 7로, 3보다 커서 줄일 수 없습니다.", "3 XOR 5 is 6, not 7"),
        ("(3 ⊕ 4) ⊕ 5 = 7 ⊕ 5 = 3", "7 XOR 5 is 2, not 3"),
        ("3 ⊕ 4 ⊕ 5 = 6 ⊕ 5 = 3", "3 XOR 4 XOR 5 is 2, not 6 XOR 5"),
        ("1 XOR 2 = 3, 4 XOR 6 = 3", "4 XOR 6 is 2, not 3"),
        ("1 XOR 2 = 3과 4 XOR 6 = 3", "4 XOR 6 is 2, not 3"),
        ("011 XOR 110 = 100", "011 XOR 110 is 101, not 100"),
        ("101 XOR 110 = 111", "101 XOR 110 is 011, not 111"),
        ("011 XOR 110 = 4", "011 XOR 110 is 5, not 4"),
        ("11₂ ⊕ 110(2) = 100<sub>2</sub>", "11₂ XOR 110₂ is 101₂, not 100₂"),
        ("10 XOR 3 = 1", "10 XOR 3 is 9, not 1"),
        (r"$3 \oplus 5 = 7$입니다.", "3 XOR 5 is 6, not 7"),
        (r"$011_2 \text{ XOR } 101_{(2)} = 111_{2}$", "011₂ XOR 101₂ is 110₂, not 111₂"),
        ("2, 4, 7의 님 합은 0입니다.", "2 XOR 4 XOR 7 is 1, not 0"),
        ("예를 들어, (2, 4, 7)의 님합이 0이므로 집니다.", "2 XOR 4 XOR 7 is 1, not 0"),
        ("돌이 2개, 4개, 7개이면 님 합은 0입니다.", "2 XOR 4 XOR 7 is 1, not 0"),
        ("2, 4, 7은 님 합이 0인 배치입니다.", "2 XOR 4 XOR 7 is 1, not 0"),
        ("1, 4, 6(님 합 0)을 남기면 상대는 이길 수 없습니다.", "1 XOR 4 XOR 6 is 3, not 0"),
        ("3, 4, 5 (님 합: 2) → 1, 4, 6 (님 합 = 0)", "1 XOR 4 XOR 6 is 3, not 0"),
        ("1, 3, 0(님 합 2), 1, 1, 0(님 합 1)이 된다.", "1 XOR 1 XOR 0 is 0, not 1"),
        ("셋째 - 3 XOR 5 = 7 (3보다 큼)", "3 XOR 5 is 6, not 7"),
        ("3 XOR 5 = 7입니다. 잘못 두면 집니다.", "3 XOR 5 is 6, not 7"),
        ("만약 3, 5라면 3 XOR 5 = 7입니다.", "3 XOR 5 is 6, not 7"),
        ("3, 4, 5에서 님 합은 이진수로 011입니다.", "3 XOR 4 XOR 5 is 010, not 011"),
        ("## 3 XOR 5 = 7", "3 XOR 5 is 6, not 7"),
        ("| 식 | 뜻 |\n|-|-|\n| 3 XOR 5 = 7 | 1 |", "3 XOR 5 is 6, not 7"),
        ("| 배치 | 님 합 |\n|-|-|\n| 1, 2, 3 | 0 |\n| 3, 5 | 7 |", "3 XOR 5 is 6, not 7"),
    ];
    let found = |text| errors(text).into_iter().map(|(_, it)| it).collect::<Vec<_>>();
    let wrong: Vec<_> = cases.iter().filter(|(text, message)| found(text) != [*message]).collect();
    assert!(
        wrong.is_empty(),
        "{:#?}",
        wrong.iter().map(|it| (it, found(it.0))).collect::<Vec<_>>()
    );
}

#[test]
fn an_unsure_reading_is_left_alone() {
    let texts = [
        "11 XOR 10 = 1, 11 XOR 1 = 10, 101 XOR 11 = 110, 3 XOR 5 = 110, 101 XOR 110 = 11",
        "3 XOR 5 = 8이 아닙니다.",
        "3 XOR 5 = 8은 성립하지 않습니다.",
        "3 XOR 5 ≠ 8, 3 XOR 5 != 8",
        "3 XOR 5 = 8일까요?",
        "3 XOR 5 = 8이라고 쓰는 학생이 많습니다.",
        "“3 XOR 5 = 8”을 봅시다. \"3 XOR 5 = 8\"도요.",
        "3 XOR 5 = 8. 이 계산은 틀렸습니다.",
        "틀린 것을 고르세요.\n\n1. 3 XOR 5 = 8\n\n2. 1 XOR 1 = 1",
        "## OX 퀴즈\n\n3 XOR 5 = 8",
        "| 식 | 답 |\n|-|-|\n| 3 XOR 5 = 8 | X |",
        "`3 XOR 5 = 8` ~~3 XOR 5 = 8~~ <code>3 XOR 5 = 8</code> <del>3 XOR 5 = 8</del>",
        "```\n3 XOR 5 = 8\n```",
        "x XOR 3 XOR 5 = 0, a3 XOR 5 = 0, 3 XOR 5 XOR x = 0, 3 XOR 5 = 2x",
        "1 + 3 XOR 5 = 7, 3 XOR 5 = 4 + 2, 2 × (3 XOR 5) = 12, 2(3 XOR 5) = 12, -3 XOR 5 = 8",
        "1 XOR … XOR 6 XOR 7 = 0, 3 AND 1 XOR 5 = 4, 3 XOR 5 = 1 (mod 5)",
        "2<sup>2</sup> XOR 1 = 5, 1 XOR 5 = 2², 1,024 XOR 1 = 1,025",
        "0 1 1 XOR 1 1 0 = 1 0 1",
        "3 XOR 4 = 7 XOR 5 = 2",
        "무더기 1 = 3 XOR 5",
        "16진법으로 19 XOR 11 = 8",
        r"$2^{3 \oplus 5} = 64$, $\frac{3 \oplus 5}{2} = 3$, $g(3) \oplus 5 = 1$, $a_1 \oplus 2 = 0$",
        r"$*3 \oplus 5 = 1$, $12_3 \oplus 1 = 4$, $3 \oplus 5 \neq 8$, $3 \oplus 5 = 2 \cdot 3$",
        "3, 4, 5의 님 합은 0이 아닙니다.",
        "3, 4, 5의 님 합은 0보다 큽니다.",
        "문제 1, 2, 3의 님 합은 5, 6, 7입니다.",
        "3, 4, 5의 님 합이 0이 되도록 합니다.",
        "3, 4, 5의 님 합을 0으로 만듭니다.",
        "3, 4, 5의 님 합이 0인지 봅니다.",
        "3, 4, 5는 님 합이 0인 배치가 아닙니다.",
        "3, 4, 5에서 님 합이 0인 배치로 갑니다.",
        "3, 4, 5(님 합 0이 아님)",
        "3, 4, 5 → 님 합 0",
        "a, 2, 3의 님 합은 0입니다. 1, …, 6, 7의 님 합은 0입니다. x와 2, 3의 님 합은 0입니다.",
        "3, 4, 5의 님 합은 1개의 수입니다.",
        "무더기가 3개, 4개일 때 님 합이 0인 경우를 셉니다.",
        "| 배치 | 수 뒤의 님 합 |\n|-|-|\n| 3, 5 | 0 |",
    ];
    let warned: Vec<_> =
        texts.iter().map(|it| (it, errors(it))).filter(|it| !it.1.is_empty()).collect();
    assert!(warned.is_empty(), "{warned:#?}");
}

#[test]
fn an_error_is_on_its_own_line() {
    let lines = |text| errors(text).into_iter().map(|(line, _)| line).collect::<Vec<_>>();
    assert_eq!(lines("# 글\n\n첫 줄은 3 XOR 5 = 6이고,\n둘째 줄은 4 XOR 6 = 3입니다.\n"), [4]);
    assert_eq!(lines("1 XOR 2 = 0\n1 XOR 3 = 2\n1 XOR 4 = 0"), [1, 3]);
    let formula = "$$\n\\begin{aligned}\n3 \\oplus 4 \\oplus 5 &= 7 \\oplus 5 \\\\\n&= 2 \\\\\n1 \\oplus 2 &= 4\n\\end{aligned}\n$$";
    assert_eq!(lines(formula), [5]);
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "3", "011", "1", " ", "\n", "\n\n", " XOR ", "⊕", "=", "(", ")", ", ", "의 님 합은 ", "님 합", "$", "$$", "\\",
    "\\oplus", "{", "}", "_", "₂", "<sub>", "</sub>", "&amp;", "**", "|", "입니다.", "개", "0b", "é",
    "99999999999999999999999999999999999999999",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_true_sum_is_never_warned_of_and_a_false_one_always(
        heaps in prop::collection::vec(0..200_u32, 2..6),
        form in 0..6,
        is_binary: bool,
    ) {
        let show = |number: u32| if is_binary { format!("{number:03b}") } else { number.to_string() };
        let numbers: Vec<_> = heaps.iter().map(|&heap| show(heap)).collect();
        let statement = |value: String| match form {
            0 => format!("{} = {value}입니다.", numbers.join(" XOR ")),
            1 => format!("- 합: {}={value}", numbers.join("⊕")),
            2 => format!("${} = {value}$", numbers.join(r" \oplus ")),
            3 => format!("{}의 님 합은 {value}이고, 끝입니다.", numbers.join(", ")),
            4 => format!("배치 {}(님 합 {value})에서 둡니다.", numbers.join(", ")),
            _ => format!("{}는 **{value}**입니다.", numbers.join(" ⊕ ")),
        };
        let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
        prop_assert_eq!(errors(&statement(show(sum))), []);
        prop_assert_eq!(errors(&statement(sum.to_string())), []);
        // No reading of these numbers has so many digits.
        prop_assert_eq!(errors(&statement(format!("{}", 2_000_000_000 + sum))).len(), 1);
    }

    #[test]
    fn any_text_gives_errors_within_it(pieces in prop::collection::vec(select(PIECES), 0..30)) {
        let text = pieces.concat();
        prop_assert!(errors(&text).iter().all(|(line, _)| *line <= text.lines().count()));
    }
}
