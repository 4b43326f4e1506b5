//! Messages are Korean where the locale or `--lang` says so, and nothing else changes with them.

use crate::support::{Run, Site, finish};

fn korean(site: &Site, line: &str) -> Run {
    finish(site.command(&line.split(' ').collect::<Vec<_>>()).env("LC_ALL", "ko_KR.UTF-8"))
}

/// Checks that there is Korean, and no English sentence but in quotes or a library's own words.
#[track_caller]
fn assert_korean(text: &str) {
    assert!(text.contains(|c| ('가'..='힣').contains(&c)), "no Korean in:\n{text}");
    let is_source = |line: &&str| {
        line.trim_start_matches(|c: char| c.is_numeric() || c == ' ').starts_with('|')
    };
    for line in text.lines().filter(|line| !is_source(line) && !line.contains("myosu ")) {
        let ours = line.split("(원문").next().unwrap().split('`').step_by(2);
        let words: Vec<_> = ours.flat_map(|part| part.split(' ')).collect();
        let is_english =
            |word: &&str| word.len() > 1 && word.bytes().all(|c| c.is_ascii_lowercase());
        let has_sentence = words.windows(2).any(|pair| pair.iter().all(is_english));
        let has_heading = ["error:", "warning:", "help:", "Options:", "[default", "Print"];
        assert!(!has_sentence && !has_heading.iter().any(|it| line.contains(it)), "{line}");
    }
}

#[test]
fn the_flag_comes_before_the_variables_and_they_go_in_order() {
    let site = Site::of("글");
    for (flags, [all, messages, lang], is_korean) in [
        ("check", ["", "", "ko_KR.eucKR"], true),
        ("check", ["", "ko", "en_US.UTF-8"], true),
        ("check", ["C", "ko", "ko"], false),
        ("check", ["", "fr_FR", "ko"], false),
        ("check", ["kok_IN", "", ""], false),
        ("check --lang en", ["ko", "", ""], false),
        ("check --lang=ko", ["C", "", ""], true),
        ("--lang 한국어 check", ["C", "", ""], true),
    ] {
        let mut command = site.command(&flags.split(' ').collect::<Vec<_>>());
        command.envs([("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)]);
        let summary =
            if is_korean { "검사했습니다. 오류가 없습니다" } else { "no errors" };
        finish(&mut command).says(0, &[summary]);
    }
    site.run(&["check", "--lang", "fr"]).says(2, &["`ko` or `en`"]);
}

#[test]
fn the_help_of_every_command_is_korean() {
    let (site, mut waiting, mut seen) = (Site::new(&[]), vec![String::new()], 0);
    while let Some(command) = waiting.pop() {
        let run = korean(&site, &format!("{command}--help"));
        assert_eq!(run.code, Some(0));
        assert_korean(&run.out);
        assert!(run.out.contains("사용법: myosu") && !run.out.contains('\u{1B}'), "{}", run.out);
        let listed = run.out.lines().skip_while(|line| *line != "명령:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        waiting
            .extend(names.filter(|name| *name != "help").map(|name| format!("{command}{name} ")));
        seen += 1;
    }
    assert!(seen > 10);
}

#[test]
fn a_usage_error_is_korean() {
    let site = Site::new(&[]);
    for (line, part) in [
        ("biuld", "`build`를 쓰려던 것인가요?"),
        ("build --draft", "`--drafts`"),
        ("build 우리 반", "큰따옴표"),
        ("build --out", "값을 적지 않았습니다"),
        ("build --drafts --drafts", "두 번"),
        ("build --drafts=yes", "쓸 수 없습니다"),
        ("build --base-url x", "https://example.org"),
        ("serve --port 99999", "정수"),
        ("solve", "사용법:"),
        ("solve nim", "필요합니다"),
        ("solve domineering 2x2 --turn up", "`vertical`, `horizontal`"),
    ] {
        let run = korean(&site, line);
        run.says(2, &[part]);
        assert_korean(&run.err);
    }
}

#[test]
fn answers_are_korean_and_json_is_the_same() {
    let site = Site::new(&[]);
    for (line, part) in [
        ("solve nim 3 4 5", "먼저 두는 쪽이 이깁니다: 님 합 2, 이기는 수 1가지"),
        ("solve 님 1 1", "나중에 두는 쪽이"),
        ("solve 도미니어링 2x2 --turn 가로", "가로가 이깁니다"),
        ("solve tictactoe X../.O./...", "1행 2열: 무"),
        ("solve takeaway 5 --take 1-3 --table 8", "주기 4로"),
    ] {
        let answer = korean(&site, line).out;
        assert!(answer.contains(part), "{answer}");
        assert_korean(&answer);
        let json = |language| korean(&site, &format!("{line} --json --lang {language}")).out;
        assert!(json("ko").starts_with('{'));
        assert_eq!(json("ko"), json("en"));
    }
}

#[test]
fn a_beginners_mistakes_are_told_in_korean() {
    let lesson = "---\n제목: 첫 수업\n순서: 하나\n---\n\n[글](없음.md) {{님.합 1 2 = 4}} {{숫자 야구.몰라}} $\\frak{$\n\n\
                  ```님 놀이\n무더귀: 3\n규칙: 거꾸로\n```\n\n```quarto play\n```\n\n\
                  ```가져가기 놀이\n개수: 0\n```\n\n<script>\n\n```도미니어링 판\n..\n.\n```";
    let site = Site::new(&[
        ("content/a.md", lesson),
        ("myosu.toml", "title = 우리 반"),
        ("templates/page.html", "{% if %}"),
    ]);
    let run = korean(&site, "build");
    let parts = [
        "오류: `무더귀`는 알 수 없는 항목입니다",
        "고치는 법: `무더기`를 쓰려던 것인가요?",
        "`보통`(normal), `미제르`(misere)",
        "오류: `quarto`라는 게임은 없습니다",
        "`4`가 아니라 3입니다",
        "오류: `몰라`는 알 수 없는 함수입니다",
        "큰따옴표(\")로 감싸야 합니다 (원문: ",
        "템플릿의 태그",
        "아무것도 만들지 않았습니다",
    ];
    run.says(1, &parts);
    assert_korean(&run.err);
}

#[test]
fn a_block_opened_with_other_marks_than_backticks_is_named() {
    let site = Site::of("글\n₩₩₩님 놀이\n무더기: 1 2\n₩₩₩\n\n'''퀴즈\n질문: 가?\n'''");
    korean(&site, "check").says(1, &["a.md:2", "`₩₩₩` 기호", "a.md:6", "숫자 1의 왼쪽 키"]);
    let prose = korean(&Site::of("''님 놀이''\n\n₩₩₩ 비싼 놀이\n\n'님 놀이"), "check");
    assert!(prose.code == Some(0) && !prose.err.contains("경고"), "{}", prose.err);
}

#[test]
fn the_systems_refusal_is_explained() {
    let run = korean(&Site::new(&[("content/a.md", "글"), ("file", "")]), "build --out file");
    run.says(1, &["결과 폴더를 만들 수 없습니다: 같은 이름이 이미 있습니다 (원문: "]);
}

#[test]
fn warnings_of_a_kind_are_counted_whatever_their_particle() {
    let notes = (1..10).map(|n| format!("글[^{n}]\n\n[^{n}]: 가\n\n[^{n}]: 나\n\n"));
    let run = korean(&Site::of(&notes.collect::<String>()), "check");
    run.says(0, &["같은 종류의 경고 6개가 더 있습니다"]);
}

#[test]
fn the_site_is_the_same_in_both_languages() {
    let site =
        Site::of("{{님.승자 3 4}}\n\n```도미니어링 문제\n크기: 3x3\n차례: 가로\n```").built();
    korean(&site, "build --out other").says(0, &["other 폴더에"]);
    assert_eq!(site.tree("site"), site.tree("other"));
}
