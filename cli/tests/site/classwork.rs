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
        ("질문: 맞나요?;유형: OX;정답: ○", "1"),
        ("유형: O/X;질문: 맞나요?;정답: 거짓", "2"),
        ("question: 몇?;kind: many;- 5;- 7;- 9;answer: ①③", "1 3"),
        ("질문: 몇?;유형: 모두고르기;- 5;- 7;- 9;정답: 7, 9", "2 3"),
        ("질문: 몇?;- 1, 2;- 1;- 2;유형: 모두 고르기;정답: 1, 2", "1"),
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
        ("질문: 왜?;유형: 서술혐", "a.md:5", "did you mean `서술형`"),
        ("질문: 왜?;유형: 주관식", "a.md:5", "`written` to read it"),
        ("질문: 몇?;- 5;- 7;정답: ①, ②", "a.md:7", "`kind: many`"),
        ("질문: 몇?;- 5;- 7;정답: ,;유형: 모두 고르기", "a.md:7", "none of the choices"),
        ("질문: 맞나요?;유형: OX;정답: 3", "a.md:6", "neither O nor X"),
        ("질문: 맞나요?;유형: OX", "a.md:3", "`answer: O`"),
        ("질문: 맞나요?;유형: OX;- 예;- 아니요;정답: 예", "a.md:5", "has no choices"),
        ("질문: 몇?;유형: 모두 고르기;정답: 2", "a.md:5", "needs choices"),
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
    let chat = format!("[하늘] {LINK}\r\n[하늘] {LINK} 또 냅니다\r\n[바다] {}\r\n", &LINK[..60]);
    let site = Site::new(&[]);
    for encoding in ["utf-8-sig", "utf-16", "cp949"] {
        site.write("chat.txt", encoded(&chat, encoding));
        let file = std::fs::File::open(site.path("chat.txt")).unwrap();
        let run = finish(site.command(&["grade", "-", "--json"]).stdin(file));
        let found: Value = serde_json::from_str(&run.out).unwrap();
        let [student] = &found["students"].as_array().unwrap()[..] else { panic!("{found}") };
        let score = [&student["name"], &student["right"], &student["total"]];
        assert_eq!(score, [&json!("김하늘"), &json!(1), &json!(3)]);
        assert_eq!(found["repeats"][0]["line"], 2);
        let damaged =
            json!([{ "line": 3, "reason": "broken", "name": "김하늘", "context": "[바다]" }]);
        assert_eq!(found["damaged"], damaged);
    }
    let run = site.run(&["grade", "chat.txt", "--csv", "marks.csv"]);
    for part in ["1/3", "repeat on line 2", "line 3, 김하늘 ([바다]): it was cut short"] {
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

#[test]
fn a_key_in_markdown_or_tex_is_what_a_student_would_type() {
    let key = r"**님 합** | $2^{n-1}$ | $\frac12$ | $\dfrac{n+1}{2} \times 3$ | 2*3*4 | `a_1` | 2<sup>n</sup>";
    let site = quiz(&format!("질문: 무엇?;정답: {key}")).built();
    let accepted = "님 합\n2^(n-1)\n1/2\n(n+1)/2 × 3\n2*3*4\na_1\n2^(n)";
    assert_eq!(site.attributes("a", "input", "data-accepts"), [accepted]);
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = generator::archive::Zip::new(Vec::new());
    files.iter().for_each(|(name, bytes)| zip.add(name, *bytes, Default::default()).unwrap());
    zip.finish().unwrap()
}

#[test]
fn the_command_reads_a_zip_and_a_mail() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let chat = format!("2026. 3. 11. 오후 3:12, 하늘맘 : {LINK}\r\n");
    let packed = zip(&[
        ("사진.jpg", &[0; 99]),
        ("Talk_2026.3.11 15:12-1.txt", &encoded(&chat, "utf-8-sig")),
    ]);
    let from = "From: =?UTF-8?B?7ZWY64qY66eY?= <a@example.org>\r\nMIME-Version: 1.0\r\n";
    let quoted = format!("{}=\r\n{}", LINK[..70].replace('=', "=3D"), &LINK[70..]);
    let attached = format!(
        "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\n대화입니다\r\n--b\r\n\
         Content-Type: application/zip\r\nContent-Disposition: attachment; filename=a.zip\r\nContent-Transfer-Encoding: base64\r\n\r\n{}\r\n--b--\r\n",
        BASE64_STANDARD.encode(&packed)
    );
    let html = BASE64_STANDARD.encode(format!("<p>숙제</p><p><a href=\"{LINK}\">{LINK}</a></p>"));
    let linked = |words: &str| {
        format!("{from}Content-Type: text/html\r\n\r\n<a href=\"{LINK}\">{words}</a>").into_bytes()
    };
    let files = [
        ("chat.zip", packed.clone()),
        (
            "quoted.eml",
            format!(
                "{from}Content-Transfer-Encoding: quoted-printable\r\n\r\n숙제\r\n\r\n{quoted}"
            )
            .into(),
        ),
        (
            "html.eml",
            format!(
                "{from}Content-Type: text/html\r\nContent-Transfer-Encoding: base64\r\n\r\n{html}"
            )
            .into(),
        ),
        ("words.eml", linked("결과 링크")),
        ("shortened.eml", linked(&format!("{}...", &LINK[..LINK.len() - 9]))),
        ("attached.EML", attached.into()),
    ];
    let site = Site::new(&[]);
    for (name, bytes) in files {
        site.write(name, bytes);
        let run = site.run(&["grade", name, "--json"]);
        let found: Value = serde_json::from_str(&run.out).expect(&run.err);
        let student = &found["students"][0];
        assert_eq!([&student["name"], &student["sender"]], ["김하늘", "하늘맘"], "{name}");
        assert_eq!([&found["repeats"], &found["damaged"]], [&json!([]); 2], "{name}");
    }
    site.write("cut.zip", &packed[..packed.len() - 30]);
    site.run(&["grade", "cut.zip"]).says(1, &["cut.zip", "damaged, or locked"]);
    site.write("응답.xlsx", zip(&[("xl/sharedStrings.xml", LINK.as_bytes())]));
    site.run(&["grade", "응답.xlsx"]).says(1, &["save it as CSV"]);
    site.write("huge.zip", zip(&[("a.txt", &vec![b' '; 33 << 20])]));
    site.run(&["grade", "huge.zip"]).says(1, &["huge.zip", "larger than 32 MB"]);
}
