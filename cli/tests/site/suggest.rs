//! `myosu suggest` on finished essays.

use crate::support::{Site, encoded};
use generator::report::Text;
use generator::suggest::Plan;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

const SPACED: &str = include_str!("essays/nim-spaced.txt");
const LESSON: &str = include_str!("essays/nim-lesson.md");
const PACKED: &str = include_str!("essays/domineering-packed.txt");

fn plan(name: &str, text: &str) -> Option<Plan> {
    Plan::new(name, &Text::new(name.into(), text.into()))
}

/// Each block on one line, after the last word above it.
fn blocks(name: &str, text: &str) -> Vec<String> {
    let show = |it: &generator::suggest::Suggestion| {
        let above = text.lines().nth(it.line - 1).unwrap().rsplit(' ').next().unwrap();
        format!("{above} {}", it.block.join(" ").trim_matches(['`', ' ']))
    };
    plan(name, text).map_or(Vec::new(), |plan| plan.suggestions.iter().map(show).collect())
}

/// Whether `new` is `old` with more in it.
fn keeps<T: PartialEq>(old: impl IntoIterator<Item = T>, new: impl IntoIterator<Item = T>) -> bool {
    let mut new = new.into_iter();
    old.into_iter().all(|item| new.any(|other| other == item))
}

#[test]
fn each_block_goes_where_the_essay_calls_for_it() {
    assert_eq!(
        blocks("a.txt", SPACED),
        [
            "있습니다. nim play",
            "무더기 nim board heaps: 3 4 5",
            "2입니다. nim xor heaps: 3 4 5",
            "만듭니다. nim xor heaps: 2 4 6",
            "87.6%입니다. nim odds counts: 3 4 sizes: 1-7",
            "모았습니다. nim zeros count: 3 sizes: 1-7",
        ]
    );
    assert_eq!(
        blocks("a.md", LESSON),
        [
            "찾아봐요. nim play",
            "1001이에요. nim xor heaps: 5 6 9",
            "넘어요. nim odds counts: 2 3 sizes: 1-9",
        ]
    );
    assert_eq!(
        blocks("a.txt", PACKED),
        [
            "놓습니다. domineering play size: 6x6",
            "그림 domineering board size: 6x6",
            "30가지입니다. domineering count size: 6x6",
            "달라집니다. domineering outcomes up-to: 6x6",
        ]
    );
}

#[test]
fn odds_take_the_counts_and_sizes_that_are_stated() {
    for (stated, lines) in [
        ("무더기는 2~5개이고 각 무더기의 돌은 1~9개입니다.", "counts: 2 3 4 5 sizes: 1-9"),
        ("세 무더기에 돌을 2개부터 6개까지 놓습니다.", "counts: 3 sizes: 2-6"),
        ("4개나 5개의 더미를 만들고, 돌은 최대 15개씩 둡니다.", "counts: 4 5 sizes: 1-15"),
        ("무더기 수가 3개 또는 5개, 크기가 1 이상 10 이하라고 합시다.", "counts: 3 5 sizes: 1-10"),
        ("무더기가 다섯 개이고 돌은 한 개에서 여덟 개입니다.", "counts: 5 sizes: 1-8"),
        ("돌은 1~3개씩 가져갑니다.", "counts: 3 4 sizes: 1-7"),
    ] {
        let text = format!("# 님\n\n무더기 놀이입니다.\n\n## 승률\n\n{stated}\n");
        assert!(
            blocks("a.md", &text)[1].ends_with(&format!("nim odds {lines}")),
            "{stated}: {:?}",
            blocks("a.md", &text)
        );
    }
}

#[test]
fn an_example_is_found_however_its_heaps_are_written() {
    for (example, expected) in [
        ("더미가 2와 5이면 2 XOR 5 = 7이다.", "heaps: 2 5"),
        ("[1, 3, 5, 6]은 001, 011, 101, 110이고 님합은 001이다.", "heaps: 1 3 5 6"),
        ("3 ⊕ 5 ⊕ 7 = 1이다.", "heaps: 3 5 7"),
        ("### 예: 2, 3, 6\n\n이진법으로 적어 더하면 7이다.", "heaps: 2 3 6"),
        ("받는 판의 님 합은 차례로 2, 7, 2, 1이다.", ""),
        ("이진법의 4, 2, 1 자리를 본다.", ""),
        ("무더기가 3개, 4개일 때 님 합이 0일 수 있다.", ""),
    ] {
        let found =
            blocks("a.md", &format!("# 님\n\n무더기 놀이입니다.\n\n## 풀이\n\n{example}\n"));
        let heaps: String =
            found.iter().filter_map(|block| block.split("nim xor ").nth(1)).collect();
        assert_eq!(heaps, expected, "{example}");
    }
}

#[test]
fn other_documents_get_nothing() {
    for text in [
        "# 선생님께\n\n손님이 낙엽 더미를 가져가셨습니다. 선생님은 무더기를 보셨습니다.\n",
        "# Nim 언어\n\nNim은 컴파일 언어입니다. Nim의 문법은 파이썬과 닮았습니다.\n",
        "# 놀이 목록\n\n님은 무더기에서 돌을 가져가고, 도미니어링은 세로와 가로로 놓습니다.\n",
        "# 님\n\n무더기 놀이입니다.\n\n## 해 보기\n\n```Nim Play\nheaps: 1 2\n```\n",
    ] {
        assert_eq!(blocks("a.md", text), [""; 0], "{text}");
    }
}

#[test]
fn a_text_on_31_that_mentions_nim_gets_its_own_game() {
    let text = "# 배스킨라빈스 31\n\n필승 전략이 있습니다. 무더기가 여럿인 님과 닮았습니다.\n";
    assert_eq!(blocks("a.md", text), ["닮았습니다. takeaway play"]);
}

#[test]
fn a_fold_keeps_its_working_but_not_the_board_to_play_on() {
    for (open, close) in [("<details>\n<summary>풀이</summary>", "</details>"), (":::tip", ":::")]
    {
        let fold = format!("{open}\n\n1, 2, 7의 님 합은 4입니다.\n\n{close}");
        let text = format!("# 님\n\n무더기 놀이입니다.\n\n{fold}\n\n## 끝\n");
        assert_eq!(
            blocks("a.md", &text),
            ["놀이입니다. nim play", "4입니다. nim xor heaps: 1 2 7"]
        );
    }
}

#[test]
fn a_block_that_would_not_build_is_left_out() {
    let text = "# 님\n\n무더기 놀이입니다.\n\n## 그림\n\n무더기는 300, 400, 500입니다.\n";
    assert_eq!(blocks("a.md", text), ["놀이입니다. nim play"]);
}

#[test]
fn nothing_is_written_until_asked_and_nothing_twice() {
    let files = [("content/a.txt", SPACED), ("content/b.md", LESSON), ("content/c.txt", PACKED)];
    let site = Site::new(&files);
    let before = site.tree("");
    let shown = site.run(&["suggest"]);
    shown.says(0, &["13 blocks for 3 documents", "--write"]);
    assert!(shown.out.contains("a.txt:3: ") && shown.out.contains("```nim xor\nheaps: 2 4 6\n```"));
    assert_eq!(site.tree(""), before);

    site.run(&["suggest", "--write"]).says(0, &["Inserted 13 blocks"]);
    let after = site.tree("");
    assert_eq!(after.len(), files.len());
    site.run(&["suggest", "--write"]).says(0, &["Nothing to suggest"]);
    assert_eq!(site.tree(""), after);

    let site = site.built();
    let kinds = site.attributes("a", "figure", "data-block");
    assert_eq!(kinds, ["play", "board", "xor", "xor", "odds", "zeros"]);
    assert_eq!(site.texts("c", "article h3"), ["연습 1: 구석", "연습 2: 좁은 띠"]);
}

#[test]
fn a_build_mentions_the_command_once_where_it_would_help() {
    let site = Site::new(&[("content/a.md", LESSON), ("content/b.md", LESSON)]);
    let run = site.run(&["build"]);
    run.says(0, &["note: ", "a.md", "`myosu suggest`"]);
    assert_eq!((run.err.matches("suggest").count(), run.err.matches("warning").count()), (1, 0));

    site.run(&["suggest", "--write"]).says(0, &[]);
    site.write("content/c.md", "# 선생님께\n\n홍길동 님, 낙엽 더미를 치워 주세요.\n");
    assert!(!site.run(&["build"]).err.contains("suggest"));
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let expected = plan("a.txt", SPACED.trim_end()).unwrap().text();
    let site = Site::new(&[]);
    let mut saved = Vec::new();
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"] {
        for (end, is_decomposed) in [("\n", false), ("\r\n", false), ("\r", false), ("\r\n", true)]
        {
            let save = |text: &str| {
                // CP949 has neither this bullet nor separate jamo.
                let text = text.replace('\n', end).replace('•', "·");
                let is_decomposed = is_decomposed && encoding != "cp949";
                encoded(&if is_decomposed { text.nfd().collect() } else { text }, encoding)
            };
            let name = format!("content/{}.txt", saved.len());
            site.write(&name, save(SPACED.trim_end()));
            saved.push((name, encoding, save(&expected)));
        }
    }
    site.run(&["suggest", "--write"]).says(0, &["24 documents"]);
    for (name, encoding, bytes) in saved {
        assert!(std::fs::read(site.path(&name)).unwrap() == bytes, "{name} in {encoding}");
    }
}

#[test]
fn mixed_line_ends_stay_as_they_are() {
    let site = Site::new(&[(
        "content/a.txt",
        "님\u{2028}\r\n무더기 놀이입니다.\r\n\n규칙\n돌을 가져갑니다.\u{1A}",
    )]);
    site.run(&["suggest", "--write"]).says(0, &["Inserted 1 block"]);
    assert_eq!(
        site.read("content/a.txt"),
        "님\u{2028}\r\n무더기 놀이입니다.\r\n\r\n```nim play\r\n```\r\n\n규칙\n돌을 가져갑니다.\u{1A}"
    );
}

#[test]
fn a_file_that_cannot_be_written_is_named_and_kept() {
    let site = Site::new(&[("content/a.txt", SPACED), ("content/c.txt", PACKED)]);
    let mut permissions = std::fs::metadata(site.path("content/a.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(site.path("content/a.txt"), permissions).unwrap();
    site.run(&["suggest", "--write"]).says(1, &["a.txt", "cannot write", "4 blocks in 1 document"]);
    assert_eq!(site.read("content/a.txt"), SPACED);
    assert_eq!(site.tree("").len(), 2);
    site.run(&["suggest", "nowhere"]).says(1, &["no content folder"]);
}

#[test]
fn a_file_that_has_changed_since_is_not_written() {
    let plan = plan("a.txt", SPACED).unwrap();
    assert!(plan.inserted_in(SPACED.as_bytes()).is_ok());
    assert!(plan.inserted_in(SPACED.replace("바우턴", "Bouton").as_bytes()).is_err());
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let site = Site::new(&[("notes/a.txt", SPACED), ("content/index.md", "# 집\n")]);
    std::fs::set_permissions(site.path("notes/a.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("../notes/a.txt", site.path("content/a.txt")).unwrap();
    site.run(&["suggest", "--write"]).says(0, &["Inserted 6 blocks"]);
    assert!(
        site.path("content/a.txt").is_symlink() && site.read("notes/a.txt").contains("nim play")
    );
    assert_eq!(site.path("notes/a.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_false_sum_is_an_error_in_either_syntax() {
    for name in ["a.md", "a.txt"] {
        let text = "# 글\n\n첫 줄은 3 XOR 5 = {{nim.sum 3 5}}이고,\n둘째 줄은 4 XOR 6 = 3입니다.\n";
        let run = Site::new(&[(&format!("content/{name}"), text)]).run(&["build"]);
        run.says(1, &["4 XOR 6 is 2, not 3", &format!("{name}:4")]);
        assert_eq!(run.err.matches("error:").count(), 1);
    }
}

#[test]
fn a_false_sum_is_found_in_formulas_and_tags() {
    let text = "# 글\n\n$3 \\oplus {{nim.sum 1 4}} = 7$\n\n$$\n1 \\oplus 1 = 0 \\\\\n1 \\oplus 2 = 4\n$$\n\n\
        <center>11<sub>2</sub> ⊕ 1 = 11<sub>2</sub></center>\n\n<code>1 XOR 1 = 5</code> <!-- 1 XOR 1 = 6 -->\n";
    let run = Site::of(text).run(&["build", "--all-messages"]);
    run.says(1, &["3 XOR 5 is 6, not 7", "a.md:3", "a.md:7", "is 10₂, not 11₂", "a.md:10"]);
    assert_eq!(run.err.matches("error:").count(), 3, "{}", run.err);
}

#[rustfmt::skip]
const LINES: &[&str] = &[
    "", "", "", "무더기에서 돌을 가져갑니다.", "3, 4, 5의 님 합은 2입니다.", "1 XOR 2 XOR 7 = 4", "## 그림", "그림", "승률",
    "## 이길 확률", "지는 배치는 다음과 같습니다:", "- 2, 5, 6의 님 합", "  이어지는 줄", "1. 하나", "2. 둘", "> 인용",
    "| 가 | 나 |", "|---|---|", "```", "```nim xor\nheaps: 3 4 5\n```", "<!--", "-->", "<details>", "</details>",
    ":::tip", ":::", "$$", "---", "    x = f(1);", "돌을 놓다가", "사례 1", "[^1]: 주석", "무더기는 2~3개, 돌은 1~5개",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1940),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn suggestions_only_insert_and_only_once(
        lines in prop::collection::vec(select(LINES), 0..25),
        name in select(&["a.md", "a.txt"][..]),
    ) {
        let old = format!("# 님 게임\n\n무더기 놀이입니다.\n\n{}", lines.join("\n"));
        let new = plan(name, &old).map_or(old.clone(), |plan| plan.text());
        prop_assert!(keeps(old.lines(), new.lines()));
        prop_assert_eq!(blocks(name, &new), [""; 0], "{}", new);
    }
}

#[test]
fn no_block_shows_the_answer_that_a_quoted_fold_hides() {
    let example = "3, 4, 5의 님 합을 계산하면 2입니다.";
    let essay = |middle: String| format!("# 님\n\n무더기 놀이입니다.\n\n## 예제\n\n{middle}\n");
    assert_eq!(blocks("a.md", &essay(example.into()))[1], "2입니다. nim xor heaps: 3 4 5");
    assert_eq!(blocks("a.md", &essay(format!("> [!answer]-\n> {example}"))).len(), 1);
}

#[test]
fn a_board_takes_the_rule_that_the_essay_states_first() {
    for (rule, board) in [
        ("마지막 돌을 가져가는 사람이 집니다.", "nim play rule: misere"),
        ("마지막 돌을 가져가면 이깁니다. 마지막 돌을 가져가면 지는 규칙도 있습니다.", "nim play"),
    ] {
        let found = blocks("a.md", &format!("# 님\n\n무더기 놀이입니다. {rule}\n"));
        assert!(found[0].ends_with(board), "{found:?}");
    }
}

#[test]
fn the_next_run_removes_the_temporary_file_of_a_killed_one_but_not_of_a_running_one() {
    let site = Site::new(&[("content/b/.myosu-7.tmp", "반"), ("content/.myosu-8.tmp", "")]);
    let running = std::fs::File::open(site.path("content/.myosu-8.tmp")).unwrap();
    running.lock().unwrap();
    site.run(&["suggest", "--write"]).says(0, &[]);
    assert_eq!(Vec::from_iter(site.tree("content").into_keys()), [".myosu-8.tmp"]);
}
