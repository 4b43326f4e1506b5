//! Errors name the file, the line and the fix, all in one run, and change nothing.

use crate::support::{EVERY_FILE, Site};

#[test]
fn one_run_reports_every_error_and_keeps_the_last_output() {
    let site = Site::of("# 글\n").built();
    let before = site.tree("site");
    site.write("content/a.md", "---\ntitel: 가\n---\n{{nim.sun 1}}\n\n> ```nim ply\n> ```\n\n- ```nim play\n  rule: miser\n  heaps: x\n  ```\n\n![판](b.pn)\n");
    site.write("content/b.png", "");
    site.write("content/c.txt", "글\n\n{{domineering.winner 5x5 vertical = 세로}}\n");
    site.write("myosu.toml", "\ntitel = 1");
    let places =
        ["a.md:2", "a.md:4", "a.md:6", "a.md:10", "a.md:11", "a.md:14", "c.txt:3", "myosu.toml:2"];
    let fixes = ["`title`", "`sum`", "`play`", "`misere`", "`b.png`", "`가로`", "8 errors"];
    site.run(&["build"]).says(1, &[&places[..], &fixes].concat());
    assert_eq!(site.tree("site"), before);
}

#[test]
fn the_underline_stands_under_its_place_after_hangul() {
    let run = Site::of("님 합은 {{nim.sum 1 = 2}}입니다.\n").run(&["check"]);
    run.says(
        1,
        &[
            "a.md:1:6",
            &format!(
                "1 | 님 합은 {{{{nim.sum 1 = 2}}}}입니다.\n  | {}{}\n",
                " ".repeat(8),
                "^".repeat(17)
            ),
        ],
    );
    let far = Site::of(&format!("{}{{{{nim.sum 1 = 2}}}}", "가".repeat(5000))).run(&["check"]);
    far.says(1, &["a.md:1:5001", "^^^"]);
    assert!(far.err.len() < 2000);
}

#[test]
fn an_example_reports_its_own_lines() {
    Site::of("# 글\n\n````myosu example\n가\n\n```nim xor\nheap: 1\n```\n````\n")
        .run(&["check"])
        .says(1, &["a.md:7"]);
}

#[test]
fn script_links_and_paths_out_of_the_site_are_refused() {
    for link in [
        "[a](javascript:x)",
        "[a](<JaVa\tScript:x>)",
        "[a](&#106;avascript:x)",
        "<vbscript:x>",
        "[a](data:text/html,x)",
        "![a](javascript:x)",
    ] {
        Site::of(link).run(&["check"]).says(1, &["a.md:1", "script links"]);
    }
    Site::of("![a](C:/사진/a.png)").run(&["check"]).says(1, &["your own computer"]);
    Site::new(&[("content/a.md", "[a](../myosu.toml)"), ("myosu.toml", "")])
        .run(&["check"])
        .says(1, &["dead link"]);
}

#[test]
fn names_that_would_collide_are_refused() {
    for other in ["a.txt", "a/index.html", "A/index.md", "a", "search-index.json"] {
        Site::new(&[("content/a.md", "가"), (&format!("content/{other}"), "나"), EVERY_FILE])
            .run(&["check"])
            .says(1, &[other]);
    }
}

#[test]
fn a_megabyte_builds_and_the_limit_is_stated() {
    let section = "## 절\n\n합은 {{nim.sum 3 4 5}}이(가) 되고, **굵게(강조)**도 [씁니다](#절).\n\n";
    let count = (1 << 20) / section.len();
    assert_eq!(Site::of(&section.repeat(count)).built().texts("a", "article strong").len(), count);
    Site::of(&section.repeat(5 * count)).run(&["check"]).says(1, &["a.md", "4 MB"]);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_neither_leaves_the_site_nor_loops() {
    let outside = Site::of("비밀");
    for (name, target, message) in [
        ("content/b.md", outside.path("content/a.md"), "outside"),
        ("content/more", outside.path("content"), "outside"),
        ("templates", outside.path("content"), "outside"),
        ("myosu.toml", outside.path("content/a.md"), "outside"),
        ("content/again", ".".into(), "loops"),
        ("content/up", "..".into(), "loops"),
        ("content/self", "self".into(), "cannot read"),
    ] {
        let site = Site::of("가");
        std::os::unix::fs::symlink(target, site.path(name)).unwrap();
        let run = site.run(&["build"]);
        run.says(1, &[name, message]);
        assert!(!run.err.contains("비밀"));
    }
    let site = Site::new(&[("content/a.md", "가"), ("notes/b.md", "# 나")]);
    std::os::unix::fs::symlink("../notes", site.path("content/notes")).unwrap();
    assert_eq!(site.built().texts("notes/b", "h1"), ["나"]);
}

#[test]
fn a_fence_that_was_meant_as_a_block_is_never_shown_as_text_or_code() {
    for (text, cause) in [
        ("₩₩₩님 놀이\n무더기: 3\n₩₩₩", "opens no block"),
        ("``님 놀이\n무더기: 3\n``", "opens no block"),
        ("```님 놀이```", "a line of its own"),
        ("    ```님 놀이\n    ```", "indented"),
        ("```퀴즈\n몇 개일까요?\n```", "none of a quiz's keys"),
        ("```채점\n1번 3점\n```", "has no lines"),
    ] {
        Site::of(&format!("글\n\n{text}")).run(&["check"]).says(1, &["a.md:3", cause]);
    }
    Site::of("``님 놀이``라고 적습니다.\n\n````\n```님 놀이\n```\n````").built();
}

#[test]
fn problems_under_a_board_of_another_rule_must_state_their_own() {
    let check = |blocks: &[&str]| {
        let fences = blocks.iter().map(|text| format!("```{}\n```\n", text.replace('/', "\n")));
        Site::of(&fences.collect::<String>()).run(&["check"])
    };
    check(&["nim play/rule: misere", "nim practice"])
        .says(1, &["a.md:4", "`rule: misere`", "`rule: normal`"]);
    check(&["omok play/rule: free", "omok worksheet/count: 1"])
        .says(1, &["a.md:4", "`rule: free`"]);
    check(&["takeaway play/heaps: 12", "nim play", "takeaway homework"]).says(1, &["a.md:6"]);
    check(&["nim play/rule: misere", "nim homework/rule: normal"]).says(0, &[]);
    check(&["nim play/rule: misere", "nim play", "nim homework"]).says(0, &[]);
    check(&["takeaway play", "takeaway homework"]).says(0, &[]);
}
