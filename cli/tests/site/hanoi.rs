//! The Tower of Hanoi on the command line.

use crate::support::Site;
use serde_json::{Value, json};

fn answer(arguments: &[&str]) -> Value {
    let run = Site::new(&[]).run(&[&["solve", "hanoi", "--json"], arguments].concat());
    run.says(0, &[]);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn solve_gives_the_distance_and_every_best_move() {
    let (three, four) = (answer(&["111"]), answer(&["111", "--pegs", "4"]));
    assert_eq!((&three["distance"], &four["distance"]), (&json!(7), &json!(5)));
    assert_eq!(three["best_moves"], json!([{"from": 1, "to": 3}]));
    assert_eq!(four["best_moves"], json!([{"from": 1, "to": 2}, {"from": 1, "to": 3}]));
    assert_eq!(answer(&["33"]), json!({"distance": 0, "best_moves": [], "solution": []}));
    Site::new(&[]).run(&["solve", "hanoi", "141"]).says(1, &["no peg 4", "--pegs 4"]);
    Site::new(&[]).run(&["solve", "hanoi", "11111111111"]).says(1, &["11 discs are too many"]);
}

#[test]
fn suggest_adds_a_board_a_solution_and_a_table_once() {
    let site = Site::of(
        "# 하노이의 탑\n\n하노이의 탑은 기둥 셋에서 원반을 옮기는 퍼즐입니다.\n\n\
         ## 재귀\n\n작은 문제로 나눕니다.\n\n## 최소 횟수\n\n두 배씩 늘어납니다.\n",
    );
    for _ in 0..2 {
        site.run(&["suggest", "--write"]).says(0, &[]);
    }
    let kinds = site.built().attributes("a", "figure", "data-block");
    assert_eq!(kinds, ["play", "solution", "table"]);
}
