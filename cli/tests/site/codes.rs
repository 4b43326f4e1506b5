//! Number baseball and the colour code on the command line.

use crate::support::Site;
use serde_json::{Value, json};

fn answer(words: &str) -> Value {
    let words = format!("solve {words} --json");
    let run = Site::new(&[]).run(&words.split(' ').collect::<Vec<_>>());
    run.says(0, &[]);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn solve_counts_the_candidates_and_suggests_a_guess() {
    for (words, candidates, guess) in [
        ("baseball", 504, json!("123")),
        ("baseball 123:1,2 145:1,0", 1, json!("132")),
        ("baseball --digits 4 --zero", 5040, json!("1234")),
        ("colorcode", 1296, json!("1123")),
        ("colorcode 1122:0,4", 1, json!("2211")),
        ("baseball 123:0,0 789:0,1 124:2,0", 0, json!(null)),
    ] {
        let answer = answer(words);
        assert_eq!((&answer["candidates"], &answer["guess"]), (&json!(candidates), &guess));
    }
    let conflict = &answer("baseball 123:0,0 789:0,1 124:2,0")["conflict"];
    assert_eq!(conflict, &json!(["123:0,0", "124:2,0"]));
    Site::new(&[]).run(&["solve", "baseball", "102:1,1"]).says(1, &["--zero"]);
}

#[test]
fn suggest_adds_boards_under_the_essays_own_rule_once() {
    let site = Site::of(
        "# 숫자 야구\n\n숫자 야구는 0부터 9까지의 네 자리 수를 스트라이크와 볼로 추리하는 게임입니다.\n\n\
         ## 전략\n\n아웃이 나오면 지웁니다. 세 자리로도 합니다.\n\n## 연습\n\n풀어 봅시다.\n",
    );
    for _ in 0..2 {
        site.run(&["suggest", "--write"]).says(0, &[]);
    }
    let built = site.built();
    assert_eq!(built.attributes("a", "figure", "data-block"), ["play", "split", "practice"]);
    assert!(built.attributes("a", "[data-setup]", "data-setup")[0].contains("p=4z-"));
}
