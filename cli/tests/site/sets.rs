//! A teacher's own homework and worksheets, as they are built.

use crate::support::Site;

const PUZZLE: &str = "```님 문제\n무더기: 3 4 5\n```\n";
const QUIZ: &str = "```퀴즈\n질문: 합은?\n정답: 2\n해설: 해바라기\n```\n";
const WRITTEN: &str = "```퀴즈\n질문: 왜?\n- 까닭을 쓰세요\n유형: 서술형\n```\n";

fn set(opening: &str, body: &str) -> Site {
    Site::of(&format!("# 글\n\n:::{opening}\n{body}:::\n"))
}

fn files_with(site: &Site, word: &str) -> Vec<String> {
    let files = site.tree("site").into_iter();
    files
        .filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(word))
        .map(|it| it.0)
        .collect()
}

#[test]
fn problems_of_any_games_become_one_homework_however_the_box_is_written() {
    let body = format!("{PUZZLE}\n{QUIZ}\n```하노이 학습지\n문제 수: 2\n```\n\n{WRITTEN}");
    let quoted: String = body.lines().map(|line| format!("> {line}\n")).collect();
    let listed: String =
        body.split("\n\n").map(|it| format!("1. {}\n", it.trim().replace('\n', "\n   "))).collect();
    for text in [
        format!(":::숙제 4차시\n{body}:::\n"),
        format!(":::homework[4차시]\n{listed}:::\n"),
        format!("> [!숙제]- 4차시\n{quoted}"),
    ] {
        let site = Site::of(&format!("# 글\n\n{text}")).built();
        assert_eq!(site.attributes("a", "[data-setup]", "data-kind"), ["homework"], "{text}");
        assert_eq!(site.texts("a", ".work-heading"), ["숙제 · 4차시1 / 5"], "{text}");
        assert_eq!(site.texts("a", ".work-paper .problems > li").len(), 5);
        assert_eq!(site.texts("a", ".work-paper .quiz-question li"), ["까닭을 쓰세요"]);
        assert!(!site.read("site/a/index.html").contains("data-answer"));
        assert_eq!(files_with(&site, "해바라기"), ["a/index.html"], "search has no answer");
    }
}

#[test]
fn a_box_with_no_problem_for_students_stays_a_note() {
    let site = set("숙제", "세 판 두어 오기\n\n> [!교사용]\n> ```님 문제\n> 무더기: 1 2\n> ```\n");
    for flags in [&["build"][..], &["build", "--drafts"]] {
        site.run(flags).says(0, &[]);
        assert_eq!(site.texts("a", "[data-callout=note] > .callout-title"), ["숙제"]);
    }
}

#[test]
fn a_solution_is_kept_back_in_any_box_that_holds_its_problem() {
    let inner = format!("{PUZZLE}\n> [!풀이]\n> 맨드라미\n\n채송화\n\n{QUIZ}");
    let quoted: String = inner.lines().map(|line| format!("> {line}\n")).collect();
    for (body, title) in [
        (format!("> [!참고] 도전 *하나*\n{quoted}"), "도전 하나"),
        (format!("<details>\n<summary>도전</summary>\n\n{inner}\n</details>\n\n"), "도전"),
        (format!("> 도전\n>\n{quoted}"), "도전"),
    ] {
        let site = set("숙제", &body).built();
        let texts = site.texts("a", ".work-paper .sheet-text");
        assert_eq!(Vec::from_iter(texts.iter().map(|it| it.trim())), [title, "채송화"], "{body}");
        let site = set("학습지", &format!("정답: 끔\n\n{body}")).built();
        assert_eq!(files_with(&site, "맨드라미"), [""; 0], "{body}");
    }
}

#[test]
fn a_solution_is_kept_back_however_deep_it_lies() {
    let fold = |prefix: &str| format!("{prefix}\n{prefix}> [!풀이]\n{prefix}> 맨드라미\n");
    let bodies = [
        format!("{PUZZLE}\n> [!참고]\n> 채송화\n{}", fold("> ")),
        format!("{PUZZLE}\n> [!힌트]\n> 채송화\n{}", fold("> ")),
        format!("{PUZZLE}\n> 채송화\n{}", fold("> ")),
        format!("{PUZZLE}\n- 채송화\n{}", fold("  ")),
        format!("```퀴즈\n질문: 채송화\n{}\n정답: 2\n```\n", fold("")),
        format!("채송화\n{}\n{PUZZLE}", fold("")),
    ];
    for body in bodies {
        let site = set("학습지", &format!("정답: 끔\n\n{body}"));
        site.run(&["build"]).says(0, &[]);
        assert_eq!(files_with(&site, "맨드라미"), [""; 0], "{body}");
        assert!(site.texts("a", "div.sheet").concat().contains("채송화"), "{body}");
        let site = set("숙제", &body);
        site.run(&["build"]).says(0, &[]);
        assert!(site.texts("a", ".sheet-solution").concat().contains("맨드라미"), "{body}");
        assert_eq!(site.read("site/a/index.html").matches("맨드라미").count(), 1, "{body}");
    }
    set("숙제", &format!("{}\n{PUZZLE}", fold("")))
        .run(&["build"])
        .says(0, &["a.md:5", "before any problem"]);
}

#[test]
fn a_solution_in_a_teachers_note_stays_private() {
    let body = format!("{PUZZLE}\n- 글\n\n  > [!교사용]\n  > > [!풀이]\n  > > 맨드라미\n");
    assert_eq!(files_with(&set("학습지", &body).built(), "맨드라미"), [""; 0]);
}

#[test]
fn an_item_with_no_problem_stays_in_a_list() {
    let listed = format!("1. 채송화\n2. {}\n", PUZZLE.trim().replace('\n', "\n   "));
    assert_eq!(set("학습지", &listed).built().texts("a", ".sheet-text > ul > li"), ["채송화"]);
}

#[test]
fn a_dealt_block_that_withholds_its_answers_makes_the_key_the_teachers() {
    let site = set("학습지", &format!("```님 학습지\n정답: 끔\n```\n\n{QUIZ}")).built();
    assert!(site.texts("a", ".answers, [data-action=print-key]").is_empty());
    site.run(&["build", "--drafts"]).says(0, &[]);
    let key = site.texts("a", ".teacher-note .sheet-key > ol > li");
    assert_eq!(key.iter().filter(|line| line.contains("무더기")).count(), 6, "{key:?}");
}

#[test]
fn a_set_inside_another_is_refused() {
    let site = set("숙제", &format!("{PUZZLE}\n:::학습지\n{QUIZ}:::\n"));
    site.run(&["check"]).says(1, &["a.md:8", "inside another", "below the end"]);
}

#[test]
fn a_worksheet_has_its_answers_only_in_its_key() {
    let body = format!(
        "물음에 답하세요.\n\n{PUZZLE}\n> [!풀이]\n> 맨드라미\n\n```틱택토 판\n```\n\n{QUIZ}\n{WRITTEN}\n\
         > [!교사용]\n> 채송화\n"
    );
    let site = set("학습지", &body);
    site.run(&["build", "--drafts"]).says(0, &[]);
    assert!(site.texts("a", "[data-setup], .worksheet .teacher-note").is_empty());
    let sheet = site.texts("a", "div.sheet").concat();
    for word in ["학년", "반", "번", "이름", "물음에 답하세요"] {
        assert!(sheet.contains(word), "{word}");
    }
    assert!(!sheet.contains("맨드라미") && !sheet.contains("해바라기"));
    assert_eq!(site.attributes("a", ".problems", "start"), ["1", "2"]);
    assert_eq!(site.texts("a", ".sheet-lines > span").len(), 1 + 1 + 4);
    let key = site.texts("a", ".answers li");
    let key = Vec::from_iter(key.iter().map(|it| Vec::from_iter(it.split_whitespace()).join(" ")));
    assert_eq!(
        key,
        ["첫 번째 무더기에서 돌 2개 맨드라미", "2 해바라기", "자유롭게 쓰는 문제입니다."]
    );
}

#[test]
fn a_withheld_key_and_its_pictures_are_published_nowhere() {
    let site = set("학습지", &format!("정답: 끔\n\n{QUIZ}\n> [!정답]\n> ![풀이](key.svg)\n"));
    site.write(
        "content/key.svg",
        "<svg xmlns=\"http://www.w3.org/2000/svg\"><!--비밀그림--></svg>",
    );
    site.run(&["build"]).says(0, &[]);
    for word in ["해바라기", "비밀그림", "정답: 끔"] {
        assert_eq!(files_with(&site, word), [""; 0], "{word}");
    }
    site.run(&["build", "--drafts"]).says(0, &[]);
    assert!(site.texts("a", ".teacher-note .answers")[0].contains("해바라기"));
}

#[test]
fn a_near_miss_of_answers_off_is_obeyed_or_refused() {
    for line in ["정답지: 끔", "정답: 숨김", "정답 끔", "**정답： 끔.**", "answers: off"]
    {
        assert_eq!(
            files_with(&set("학습지", &format!("{line}\n\n{QUIZ}")).built(), "해바라기"),
            [""; 0]
        );
    }
    let slips = [
        ("학습지", "푸세요.\n정답: 끔"),
        ("학습지", "- 정답: 끔"),
        ("학습지 정답: 끔", ""),
        ("숙제", "정답: 끔"),
    ];
    for (opening, line) in slips {
        set(opening, &format!("{line}\n\n{QUIZ}")).run(&["check"]).says(1, &["hide no answer"]);
    }
}

#[test]
fn only_the_teachers_copy_of_a_homework_has_a_key_to_print() {
    let site = set("숙제", &format!("{PUZZLE}\n{QUIZ}")).built();
    assert!(!site.read("site/a/index.html").contains("돌 2개"));
    site.run(&["build", "--drafts"]).says(0, &[]);
    assert!(site.texts("a", ".teacher-note .answers")[0].contains("돌 2개"));
}

#[test]
fn a_quiz_is_another_problem_once_its_key_or_its_figure_changes() {
    let id = |lead: &str, choices: &str, key: &str| {
        let quiz = format!("{lead}\n```퀴즈\n질문: 누가?\n{choices}정답: {key}\n```\n");
        let setup =
            set("숙제", &quiz).built().attributes("a", "[data-setup]", "data-setup").remove(0);
        let board = widgets::homework::Homework::read(&setup, widgets::games::dealer).unwrap();
        let widgets::homework::Part::Quiz(quiz) = &board.assignment().parts[0] else { panic!() };
        quiz.id
    };
    let setup = |lead: &str, key| id(lead, "- 선공\n- 후공\n", key);
    let figure = |heaps| format!("```님 판\n무더기: {heaps}\n```\n");
    assert_eq!(setup("잘 읽고 푸세요.\n", "선공"), setup("", "선공"));
    assert_eq!(id("", "", "선공 | 먼저"), id("", "", "선공"));
    assert_ne!(id("", "", "후공"), id("", "", "선공"));
    assert_ne!(setup("3개, 4개\n", "선공"), setup("4개, 4개\n", "후공"));
    assert_ne!(setup(&figure("3 4"), "선공"), setup(&figure("3 5"), "선공"));
}

#[test]
fn a_set_decides_whether_its_dealt_problems_are_homework_or_a_key() {
    let (sheet, homework) = ("```님 학습지\n시드: 가\n```\n", "```님 숙제\n시드: 가\n```\n");
    let check = |text: String| Site::of(&format!("# 글\n\n{text}")).run(&["check"]);
    check(format!(":::숙제\n{sheet}:::\n\n{sheet}")).says(1, &["shows the answers"]);
    check(format!(":::학습지\n{homework}:::\n\n{homework}")).says(1, &["shows the answers"]);
    check(format!(":::학습지\n정답: 끔\n\n{homework}:::\n\n:::숙제\n{sheet}:::\n")).says(0, &[]);
}

#[test]
fn claims_in_a_set_are_checked_and_a_board_to_play_on_moves_out() {
    let false_sum =
        "```퀴즈\n질문: 3 ⊕ 5 = 7일까요?\n유형: OX\n정답: X\n해설: 3 ⊕ 5 = 5입니다.\n```\n";
    let run = set("숙제", false_sum).run(&["check"]);
    assert!(run.err.contains("a.md:8") && !run.err.contains("a.md:5"), "{}", run.err);

    let site = set("숙제", &format!("```님 놀이\n```\n\n{QUIZ}"));
    site.run(&["build"]).says(0, &["a.md:4", "shown beside it"]);
    assert_eq!(
        site.attributes("a", "article > figure > [data-setup]", "data-kind"),
        ["play", "homework"]
    );
}

#[test]
fn a_homework_that_no_link_can_carry_is_refused() {
    set("숙제", &WRITTEN.repeat(5)).run(&["check"]).says(0, &[]);
    set("숙제", &WRITTEN.repeat(12))
        .run(&["check"])
        .says(1, &["a.md:3", "2000 characters", "split it"]);
    set("숙제", &"```님 숙제\n문제 수: 31\n```\n".repeat(2))
        .run(&["check"])
        .says(1, &["at most 60"]);
}
