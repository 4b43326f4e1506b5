//! Quizzes, the `grade` block and `myosu grade`.

use crate::support::{Site, encoded, finish};
use serde_json::{Value, json};

/// 김하늘's answers to three Nim problems.
const LINK: &str = "https://example.org/a/#hw1=5k4yb3mvtdvyvgaknzuw2cqkghv3bgakgefdgcrrbiys4mjngixdcljtfyyqvugnzi3q";

fn quiz(lines: &str) -> Site {
    Site::of(&format!("# 글\n\n````quiz\n{}\n````\n", lines.replace(';', "\n")))
}

#[test]
fn the_right_choice_is_found_however_it_is_written() {
    let cases = [
        ("question: 합은?;- 0;- 6;- 2;answer: {{nim.sum 3 4 5}}", "3"),
        ("질문: 합은?;① 0개;② **2개**;정답: {{님.sum 3 4 5}}개", "2"),
        ("질문：뒤는?;보기: 1, 4, 5 | 3, 4, 3;정답: {{nim.after 3 4 5}}", "1"),
        ("question: 합은?;choices: 0, {{nim.sum 1, 2}}, $\\max(1, 2)$;answer: 3", "2"),
        ("question: 누가?;1. 먼저;2. 나중;answer: 2", "2"),
        ("question: 몇?;- 2;- 1;answer: 2번", "2"),
        ("question: 몇?;1. 1;2. 2;answer: 2", "2"),
        ("question: 몇?;1. 6;2. 2;answer: 6", "1"),
        ("question: 몇?;1. 2;2. 6;answer: {{nim.sum 1 3}}", "1"),
        ("question: 몇?;- 2;- 1;answer: 2", "1"),
        ("질문: 몇?;문제 상황: 돌 셋;- 5;- 7;정답: 5;해설: 가;풀이1: 나", "1"),
        ("몇?;- [ ] 5;- [x] 7", "2"),
        ("question: 몇?;- 5;- 7;- 9;answer: ③ | 5;explanation: 까닭;- 하나;- 둘", "1 3"),
    ];
    let text = cases.map(|(lines, _)| format!("```quiz\n{}\n```\n", lines.replace(';', "\n")));
    let site = Site::of(&format!("# 글\n\n{}", text.concat())).built();
    for (index, (lines, right)) in cases.iter().enumerate() {
        let selector = format!("figure:nth-of-type({}) [data-right]", index + 1);
        assert_eq!(site.attributes("a", &selector, "data-choice").join(" "), *right, "{lines}");
    }
}

#[test]
fn a_quiz_holds_formulas_and_boards_and_keeps_its_answer_out_of_search() {
    let site = quiz(
        "question: 3 XOR 5 = 7일까요? $2^3$;```nim board;heaps: 3 5;```;\
         answer: {{nim.sum 3 5}} | <b>\"여섯\";explanation: 해바라기 {{nim.sum 3 5}}이(가) 답",
    );
    let run = site.run(&["build"]);
    assert!(run.code == Some(0) && !run.err.contains("warning"), "{}", run.err);
    assert_eq!(site.texts("a", ".quiz-question :is(math, [data-block=board])").len(), 2);
    assert_eq!(site.attributes("a", "input", "data-accepts"), ["6\n<b>\"여섯\""]);
    let told = site.texts("a", "details:not([open]) > p");
    assert_eq!(told, ["정답 6 또는 <b>\"여섯\"", "해바라기 6이 답"]);
    let files = site.tree("site");
    let telling =
        files.iter().filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains("해바라기"));
    assert_eq!(telling.map(|(name, _)| name.as_str()).collect::<Vec<_>>(), ["a/index.html"]);
}

#[test]
fn a_quiz_with_no_sure_key_is_refused_at_its_line() {
    let cases = [
        (
            "question: 합은?;- 영;- 여섯;answer: {{nim.sum 3 4 5}}",
            "a.md:7",
            "`2` is none of the choices",
        ),
        ("question: 몇?;1. 2;2. 6;answer: 2", "a.md:7", "`②` for the choice with that number"),
        ("question: 몇?;① 2;② 6;answer: 2", "a.md:7", "`①` for the one that reads so"),
        ("question: 몇?;- 3개;- 5개;answer: 2", "a.md:7", "`2번`"),
        ("question: 몇?;- 2;- {{nim.sum 1 3}};answer: 2", "a.md:6", "both `2`"),
        ("question: 몇?;- [x] 1;- 2;answer: 2", "a.md:7", "`[x]`"),
        ("question: 몇?;- 2;answer: 2", "a.md:5", "2 to 20"),
        ("question: 몇?;answer: {{nim.sum 1 2 = 4}}", "a.md:5", "false claim"),
        ("question: 몇?;anser: 2", "a.md:5", "`answer`"),
        ("question: 몇?;answer: 2;question: 또?", "a.md:6", "block of its own"),
        ("question: 몇?;answer: 2;그러므로", "a.md:6", "no part of the quiz"),
        ("question: 몇?;answer:", "a.md:3", "no answer"),
        ("질문: 몇?;정담: 2", "a.md:5", "did you mean `정답`"),
        ("answer: 2", "a.md:3", "no question"),
        ("question: 몇?;answer: 2;explanation: 가;나 {{nim.sum x}}", "a.md:7", "`x`"),
    ];
    for (lines, place, message) in cases {
        quiz(lines).run(&["check"]).says(1, &[place, message]);
    }
}

#[test]
fn a_grade_block_needs_no_game() {
    let site = Site::of("# 글\n\n```grade\n```\n\n```채점\n```\n\n```nim grade\n```\n").built();
    assert_eq!(site.texts("a", "figure[data-block=grade] textarea").len(), 3);
}

#[test]
fn the_command_marks_a_chat_in_any_encoding_and_names_what_it_cannot() {
    let chat = format!("[하늘] {LINK}\r\n[바다] {}\r\n[하늘] {LINK} 또 냅니다\r\n", &LINK[..60]);
    let site = Site::new(&[]);
    for encoding in ["utf-8-sig", "utf-16", "cp949"] {
        site.write("chat.txt", encoded(&chat, encoding));
        let file = std::fs::File::open(site.path("chat.txt")).unwrap();
        let run = finish(site.command(&["grade", "-", "--json"]).stdin(file));
        let found: Value = serde_json::from_str(&run.out).unwrap();
        let [student] = &found["students"].as_array().unwrap()[..] else { panic!("{found}") };
        let score = [&student["name"], &student["right"], &student["total"]];
        assert_eq!(score, [&json!("김하늘"), &json!(1), &json!(3)]);
        assert_eq!(found["repeats"][0]["line"], 3);
        let damaged =
            json!([{ "line": 2, "reason": "broken", "name": "김하늘", "context": "[바다]" }]);
        assert_eq!(found["damaged"], damaged);
    }
    let run = site.run(&["grade", "chat.txt", "--csv", "marks.csv"]);
    for part in ["1/3", "repeat on line 3", "line 2, 김하늘 ([바다]): it was cut short"] {
        assert!(run.out.contains(part), "{}", run.out);
    }
    assert_eq!(site.read("marks.csv").lines().count(), 4);
}

#[test]
fn the_command_overwrites_nothing_and_says_when_there_is_no_link() {
    let site = Site::new(&[("chat.txt", LINK), ("empty.txt", "숙제 다 했어요")]);
    site.run(&["grade", "chat.txt", "--csv", "chat.txt"]).says(1, &["left as it is"]);
    assert_eq!(site.read("chat.txt"), LINK);
    site.run(&["grade", "empty.txt"]).says(1, &["empty.txt", "no result link"]);
    site.run(&["grade", "missing.txt"]).says(1, &["missing.txt"]);
}
