//! Blocks and values, for any arguments.
use crate::support::{called, make};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use widgets::ENTRIES;
use widgets::author::{Oracle, Problem};
use widgets::html::Node;
use widgets::syntax::{Fence, block, fence, value, with_values};

fn words(node: &Node) -> String {
    let children: Vec<_> =
        node.children.iter().map(words).filter(|text| !text.is_empty()).collect();
    node.content.trim().to_string() + &children.join(" ")
}

#[test]
fn values_print_as_the_guides_need_them() {
    for (call, printed) in [
        ("nim.after 3,4,5", "1, 4, 5"),
        ("nim.binary 9", "1001₂"),
        ("nim.bundles 13", "8 + 4 + 1"),
        ("nim.losing 4 1~7 misère", "300"),
        ("nim.losing-rate 3 4 1-7", "12.4%"),
        ("nim.pooled-rate 3, 4 1 - 7", "12.5%"),
        ("nim.losing-rate 2 1-16", "6.3%"),
        ("nim.losing-rate 1 1-7", "0.0%"),
        ("nim.winnable-rate 2 1-100000", "99.999%"),
        ("nim.starts 10 1-100", "100,000,000,000,000,000,000"),
        ("nim.sum 18446744073709551615 1", "18446744073709551614"),
        ("nim.several-win 3 1-7", "112"),
        ("domineering.moves 6 × 6 horizontal", "30"),
        ("domineering.removes 6x6 vertical 1,3", "4"),
        ("domineering.winner ..#./..#. vertical 1,4", "가로"),
        ("domineering.winning-rows 6x6", "1, 3, 5"),
        ("domineering.outcome 5x5", "나중"),
    ] {
        assert_eq!(value(call, &Oracle::default()).as_deref(), Ok(printed), "{call}");
    }
}

#[test]
fn every_functions_example_works() {
    for entry in ENTRIES {
        for function in entry.vocabulary.functions {
            let call = format!("{}.{}", called(entry), function.name);
            assert!(
                value(&format!("{call} {}", function.example), &Oracle::default()).is_ok(),
                "{call}"
            );
            let is_refused = value(&call, &Oracle::default()).is_err_and(|it| !it.fix.is_empty());
            assert_eq!(is_refused, !function.example.is_empty(), "{call} with no arguments");
        }
    }
}

#[test]
fn a_claim_must_be_the_value_as_printed() {
    let holds = |claim: &str| value(claim, &Oracle::default()).is_ok();
    assert!(holds("nim.after 3 4 5 = 1 4 5") && holds("nim.starts 4 1-7=2,401"));
    for claim in [
        "nim.after 3 4 5 = 145",
        "nim.sum 1 =",
        "nim.sum 1 = 01",
        "nim.losing-rate 3 4 1-7 = 12.39%",
        "nim.sum 1,000 = 1",
    ] {
        assert!(!holds(claim), "{claim}");
    }
}

#[test]
fn figures_say_what_they_computed() {
    for (source, expected) in [
        (
            "nim xor;heaps: 5 6 7",
            "1, 6, 7을 만듭니다. 두 번째 무더기: 6 XOR 4 = 2이고, 6보다 작습니다. 4개를 가져가 5, 2, 7을",
        ),
        ("nim xor;heaps: 1 2 3", "000₂, 곧 0입니다"),
        ("nim xor;heaps: 0", "가져갈 돌이 없으므로"),
        (
            "nim odds",
            "3개 343 42 12.2% 301 87.8% 4개 2,401 301 12.5% 2,100 87.5% 평균 – 12.4% 87.6%",
        ),
        ("nim odds;rule: misere;counts: 3", "343 43"),
        ("nim zeros;count: 3;sizes: 4-7", "없습니다"),
        ("domineering count;size: 1x6", "놓을 곳 0 5 최대 개수 0 3 전용 자리 0 3 공용 자리 0칸"),
        ("domineering count;turn: vertical;size: 2x1", "가로는 놓을 곳이 없으므로 세로가 이깁니다"),
        ("domineering outcomes;up-to: 2x4", "1행 나중 가로 가로 가로 2행 세로 먼저 먼저 가로"),
        ("domineering board;show: winning", "이기는 수 18가지 · × 지는 수 12가지"),
        ("nim board;heaps: 3;caption: {{nim.sum 3}}을(를) 봅니다: 끝", "3을 봅니다: 끝"),
    ] {
        let text = words(&make(source).unwrap());
        assert!(text.contains(expected), "{source}: {text}");
    }
}

#[test]
fn a_bad_block_names_its_line_and_fix() {
    for (source, line, part) in [
        ("nimm play", None, "`nim`"),
        ("nim xor", None, "heaps: 3 4 5"),
        ("nim play;heaps: 1;Heaps: 2", Some(1), "twice"),
        ("nim play;heaps: 101", Some(0), "0 to 100"),
        ("nim play;heaps: 0 0", Some(0), "no stone"),
        ("nim odds;counts: 20;sizes: 1-100", Some(0), "128 bits"),
        ("nim odds;sizes: 7-1", Some(0), "`1-7`"),
        ("nim puzzle;heaps: 1 2 3", None, "no winning move"),
        ("nim game;3 4;;2 3", Some(2), "exactly one heap"),
        ("nim worksheet;level: 4", Some(0), "1 to 3"),
        ("domineering play;size: 9x9", Some(0), "8x8"),
        ("domineering play;..;.x", Some(1), "`x`"),
        ("domineering play;size: 3x3;..;..", Some(0), "differs"),
        ("domineering play;first: computer", Some(0), "opponent"),
        ("domineering puzzle;size: 5x5", None, "no winning move"),
        ("domineering game;size: 2x3;moves: 1,1 1,1", Some(1), "horizontal can play 1,2 2,2"),
    ] {
        let problems = make(source).unwrap_err();
        let [problem @ Problem { message, fix, .. }] = &problems[..] else {
            panic!("{problems:?}")
        };
        assert!(
            problem.line() == line && (message.contains(part) || fix.contains(part)),
            "{source}: {problems:?}"
        );
    }
}

#[test]
fn a_fence_that_only_resembles_a_block_stays_code() {
    for (source, expected) in [
        ("vim play;:wq", "code"),
        ("vim play", "code"),
        ("nix play;let x = 1", "code"),
        ("vim play;heaps: 3", "error"),
        ("nim play;echo 1", "error"),
        ("님 play;그냥 글", "error"),
        ("님 놀이;그냥 글", "error"),
        ("님 play;무더기: 999", "error"),
        ("님 play;무더기: 3 4", "block"),
        ("도미니어링 board;크기: 2x2", "block"),
    ] {
        let lines: Vec<_> = source.split(';').collect();
        let found = match fence(lines[0], &lines[1..], &Oracle::default()) {
            Fence::Code => "code",
            Fence::Block { .. } => "block",
            Fence::Broken(_) => "error",
        };
        assert_eq!(found, expected, "{source}");
    }
}

#[test]
fn a_caption_reads_values_as_the_text_does() {
    let read = |text| with_values(text, &Oracle::default());
    assert_eq!(read("｛｛nim.sum 1 3｝｝이(가) {{님.sum 3}}").unwrap(), "2가 3");
    assert_eq!(read(r"{{a|b}|c}, \{{nim.sum 1}}").unwrap(), "{{a|b}|c}, {{nim.sum 1}}");
    assert!(read("{{nim.sum 1").is_err());
}

#[test]
fn the_solvers_work_in_a_build_is_limited() {
    let problem = value("domineering.winner 8x8", &Oracle::with_limit(100)).unwrap_err();
    assert!(problem.message.contains("over 100 positions"));
}

#[test]
fn a_worksheet_has_distinct_problems_and_their_answers() {
    for (game, level) in
        ["nim", "domineering"].iter().flat_map(|game| [1, 2, 3].map(|level| (game, level)))
    {
        let source = format!("{game} worksheet;count: 60;seed: 3반;level: {level}");
        let sheets = &make(&source).unwrap().children[0].children;
        let [problems, answers] = [1, 2].map(|sheet| sheets[sheet].children.last().unwrap());
        let distinct: std::collections::HashSet<_> =
            problems.children.iter().map(Node::to_html).collect();
        assert_eq!((distinct.len(), answers.children.len()), (60, 60));
    }
    assert_ne!(make("nim worksheet;seed: 1"), make("nim worksheet;seed: 2"));
}

const PIECES: [&str; 24] = [
    "0",
    "1",
    "3",
    "4",
    "255",
    "99999999999999999999",
    " ",
    " ",
    ",",
    "-",
    "~",
    "x",
    "/",
    ".",
    "..",
    "#",
    "V",
    "HH",
    "=",
    "가",
    "misere",
    "vertical",
    "winning",
    "",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_block_or_value_is_made_or_explained(
        picks in any::<[usize; 6]>(),
        texts in prop::collection::vec(prop::collection::vec(prop::sample::select(&PIECES[..]), 0..6), 1..4),
    ) {
        let (entry, oracle) = (ENTRIES[picks[0] % ENTRIES.len()], Oracle::with_limit(2000));
        let (blocks, functions) = (entry.vocabulary.blocks, entry.vocabulary.functions);
        let kind = &blocks[picks[1] % blocks.len()];
        let lines = texts.iter().zip(&picks[3..]).map(|(text, pick)| match kind.keys.get(pick % (kind.keys.len() + 1)) {
            Some(key) => format!("{key}: {}", text.concat()),
            None => text.concat(),
        });
        let lines: Vec<_> = lines.collect();
        let lines: Vec<_> = lines.iter().map(String::as_str).collect();
        if let Some(Err(problems)) = block(&format!("{} {}", called(&entry), kind.name), &lines, &oracle) {
            prop_assert!(!problems.is_empty() && problems.iter().all(|problem| problem.line() < Some(lines.len())));
        }
        let call = format!("{}.{} {}", called(&entry), functions[picks[2] % functions.len()].name, texts[0].concat());
        prop_assert!(!value(&call, &oracle).unwrap_or_else(|problem| problem.fix).is_empty());
    }
}
