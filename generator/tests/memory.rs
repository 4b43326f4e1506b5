//! Sites built in memory, again and again, as `serve` and the studio build them.

use generator::report::render;
use generator::site::{Built, Files, Modules, Options, Site};
use generator::source::Memory;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::collections::BTreeMap;

fn site() -> Site {
    Site::new(Modules::default()).keeping_pages()
}

fn build(site: &mut Site, source: &Memory) -> Built {
    site.build(source.clone().into(), &Options::default())
}

fn texts(files: &Files) -> BTreeMap<&str, String> {
    let text = |body: &generator::site::Body| String::from_utf8_lossy(&body.read().unwrap()).into();
    files.iter().map(|(name, body)| (&**name, text(body))).collect()
}

fn unit() -> Memory {
    Memory::from_iter([
        ("content/1.md", "# 하나\n\n첫 글입니다.\n\n```nim play\n```\n\n끝입니다."),
        ("content/2.md", "# 둘\n\n[하나](1.md) ![판](판.svg)"),
        ("content/3.md", "# 셋\n\n셋째 글입니다."),
        ("content/판.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='2'/>"),
    ])
}

#[test]
fn a_save_reads_and_renders_only_what_it_changed() {
    let (mut site, mut source) = (site(), unit());
    assert_eq!(build(&mut site, &source).fresh, (3, 4));
    assert_eq!(build(&mut site, &source).fresh, (0, 0));
    source.insert("content/1.md", "# 하나\n\n첫 글입니다.\n\n```nim play\n```\n\n또".as_bytes());
    assert_eq!(build(&mut site, &source).fresh, (1, 1));
    let wider = "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='2'/>";
    source.insert("content/판.svg", wider.as_bytes());
    assert_eq!(build(&mut site, &source).fresh, (1, 1));
}

#[test]
fn one_page_is_the_page_of_the_whole_site() {
    let whole = build(&mut site(), &unit()).files.unwrap();
    let page = site().page(unit().into(), &Options::default(), "content/2.md").unwrap();
    let files = page.files.unwrap();
    assert_eq!(page.path, "2/index.html");
    assert_eq!(texts(&files)["2/index.html"], texts(&whole)["2/index.html"]);
    assert!(files.contains_key("판.svg") && !files.contains_key("1/index.html"));
    assert!(site().page(unit().into(), &Options::default(), "content/4.md").is_none());
}

#[test]
fn a_copy_of_a_boards_script_is_an_error_and_an_added_script_is_not() {
    let mut source = unit();
    source.insert("templates/js/ours.js", b"console.log('added');");
    let files = build(&mut site(), &source).files.unwrap();
    assert!(texts(&files).values().any(|text| text.contains("console.log('added');")));
    for name in ["engine", "boards", "search", "main", "boards/projector"] {
        let mut source = source.clone();
        source.insert(&format!("templates/js/{name}.js"), b"");
        let built = build(&mut site(), &source);
        assert!(built.files.is_none() && built.problems[0].fix.starts_with("delete this file"));
    }
}

#[test]
fn the_students_view_of_a_broken_page_shows_none_of_it() {
    let source = Memory::from_iter([("content/a.md", "> [!교사 용] 비밀\n\n## 비밀")]);
    let options = Options { shows_errors: true, ..Options::default() };
    let files = site().build(source.into(), &options).files.unwrap();
    assert!(texts(&files)["a/index.html"].contains("until this page is mended"));
    assert!(texts(&files).values().all(|text| !text.contains("비밀")));
}

#[test]
fn a_quiz_may_have_a_false_sum_as_its_answer_only_if_it_asks_for_one() {
    for (question, is_built) in [("틀린 것은?", true), ("옳은 것은?", false)] {
        let quiz = format!("```퀴즈\n질문: {question}\n- 3 ⊕ 4 = 7\n- 1 ⊕ 2 = 4\n정답: ②\n```");
        let built = build(&mut site(), &Memory::from_iter([("content/a.md", quiz)]));
        assert_eq!(built.files.is_some(), is_built);
    }
}

/// Files, and what each may come to hold. An empty text deletes it.
const EDITS: [(&str, &[&str]); 7] = [
    ("content/1.md", &["# 하나\n## 규칙", "# 첫째\n```nim play\n```", "초안: 예\n\n# 하나", ""]),
    ("content/2.md", &["[가](1.md#규칙)", "[[3]] ![](판.svg)", "> [!교사용]\n> ![](판.svg)", ""]),
    ("content/a/3.md", &["# 셋\n{{nim.sum 1 2}}", "---\norder: 1\n---\n<b>셋</b>", ""]),
    ("content/a/index.md", &["# 단원", "교사용: 예\n\n# 단원", ""]),
    ("content/판.svg", &["<svg width='4' height='2'/>", "<svg width='9' height='9'/>", ""]),
    ("myosu.toml", &["title = '반'", "raw_html = true", "base_url = 'https://example.org/'", ""]),
    ("templates/page.html", &["{{ page.title }} {{ page.content | safe }}", ""]),
];

fn edit() -> impl Strategy<Value = (&'static str, &'static str)> {
    select(&EDITS[..]).prop_flat_map(|(name, texts)| (Just(name), select(texts)))
}

#[rustfmt::skip]
const PIECES: [&str; 36] = [
    "\n", "\n\n", "---\n", "title: ", "# ", "> ", "- ", "|", "|-|\n", "가", "é", " ", "`", "```",
    "````myosu example\n", "nim play\n", "heaps: 3", "domineering game\n", "..#\n", "{{", "}}",
    "nim.sum 1", "이(가)", "[", "](", ")", "![", "[^1]", ": ", "#", "../", "%", "**", "<b>", "\t",
    "a.md",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_kept_never_changes_a_build(edits in prop::collection::vec(edit(), 12)) {
        let (mut kept, mut source) = (site(), unit());
        for (name, text) in edits {
            match text {
                "" => source.remove(name),
                _ => source.insert(name, text.as_bytes()),
            }
            let (again, fresh) = (build(&mut kept, &source), build(&mut site(), &source));
            prop_assert_eq!(again.problems, fresh.problems);
            prop_assert_eq!(again.files.as_ref().map(texts), fresh.files.as_ref().map(texts));
        }
    }

    #[test]
    fn any_documents_build_or_are_reported(
        texts in prop::collection::vec(prop::collection::vec(select(&PIECES[..]), 0..40), 20),
    ) {
        let mut source = Memory::default();
        for (index, pieces) in texts.iter().enumerate() {
            let name = format!("content/{index}.{}", ["md", "txt"][index % 2]);
            source.insert(&name, pieces.concat().as_bytes());
        }
        let built = build(&mut site(), &source);
        prop_assert_eq!(built.files.is_none(), built.problems.iter().any(|it| it.is_error));
        for problem in built.problems {
            prop_assert!(problem.position().1 > 0 && render(&problem, false).contains("help: "));
        }
    }
}
