//! `myosu solve takeaway`, and what `suggest` proposes for a lesson on 31.

use crate::support::{Run, Site};
use serde_json::{Value, json};

fn solve(arguments: &str) -> Run {
    let words = ["solve", "takeaway"].into_iter().chain(arguments.split_whitespace());
    Site::new(&[]).run(&words.collect::<Vec<_>>())
}

fn answer(arguments: &str) -> Value {
    let run = solve(&format!("{arguments} --json"));
    run.says(0, &[]);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn a_position_gets_its_winner_and_what_each_winning_move_leaves() {
    for (arguments, winner, afters) in [
        ("31 --take 1-3 --misere", "first", json!([[29]])),
        ("3 4 5", "first", json!([[1, 4, 5]])),
        ("13 --limit 2", "second", json!([])),
        ("3 4 --both", "first", json!([[1, 2]])),
        ("5 --take 1,2 --split", "first", json!([[2, 2]])),
        ("1000000000000000001 --take 1-3", "first", json!([[1_000_000_000_000_000_000_u64]])),
    ] {
        let found = answer(arguments);
        let moves = found["winning_moves"].as_array().unwrap();
        let left: Value = moves.iter().map(|step| step["after"].clone()).collect();
        assert_eq!((&found["winner"], left), (&json!(winner), afters), "{arguments}");
    }
    assert_eq!(answer("1000000000000000000 --take 1,2 --split")["truncated"], true);
}

#[test]
fn a_table_has_a_period_only_where_one_is_proved() {
    let table = &answer("--take 2,4,7 --table 3")["table"];
    let expected = json!({"grundy": [0, 0, 1, 1], "period": 3, "preperiod": 8, "computed": null});
    assert_eq!(*table, expected);
    for rule in ["--take squares", "--limit 2", "--both", ""] {
        assert_eq!(answer(&format!("{rule} --table 5"))["table"]["period"], Value::Null);
    }
}

#[test]
fn a_bad_rule_is_refused_with_its_reason() {
    solve("").says(2, &[]);
    solve("5 --take 0-3").says(1, &["--take", "remove 0"]);
    solve("5 --split --both").says(1, &["keep one"]);
    solve("5 6 --limit 2").says(1, &["one heap"]);
}

#[test]
fn a_lesson_is_offered_blocks_under_its_own_rule() {
    let site = Site::of(
        "# 숫자 부르기 게임\n\n1~4개씩 부르고, 21을 부르면 이깁니다.\n\n## 전략\n\n\
         거꾸로 생각합니다.\n\n5로 나눈 나머지를 봅니다.\n",
    );
    site.run(&["suggest", "--write"]).says(0, &[]);
    let site = site.built();
    assert_eq!(site.attributes("a", "figure", "data-block"), ["play", "fill", "table"]);
    assert!(
        site.texts("a", ".take-rule")[0].ends_with("1~4개 이어서 부릅니다. 21을 부르면 이깁니다.")
    );
}
