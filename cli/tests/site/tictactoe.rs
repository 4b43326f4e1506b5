//! Tic-tac-toe on the command line.

use crate::support::Site;
use serde_json::{Value, json};

fn answer(board: &str) -> Value {
    let run = Site::new(&[]).run(&["solve", "tictactoe", board, "--json"]);
    run.says(0, &[]);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn solve_values_every_move() {
    let moves = json!([
        {"row": 2, "column": 3, "outcome": "draw"},
        {"row": 3, "column": 1, "outcome": "loss"},
        {"row": 3, "column": 3, "outcome": "loss"},
    ]);
    assert_eq!(answer("XOX/OO./.X."), json!({"winner": "draw", "turn": "x", "moves": moves}));
    assert_eq!(answer("xx./oo./x..")["winner"], "o");
    assert_eq!(answer("XXX/OO./..."), json!({"winner": "x", "turn": null, "moves": []}));
    Site::new(&[]).run(&["solve", "tictactoe", "XX./.../..."]).says(1, &["2 X and 0 O"]);
}

#[test]
fn suggest_adds_a_board_a_fork_and_a_tree_once() {
    let site = Site::of(
        "# 틱택토\n\n틱택토는 아홉 칸에서 가로, 세로, 대각선 한 줄을 만드는 게임입니다.\n\n\
         ## 포크\n\n두 곳을 노립니다.\n\n## 게임 트리\n\n끝까지 따지면 무승부입니다.\n",
    );
    for _ in 0..2 {
        site.run(&["suggest", "--write"]).says(0, &[]);
    }
    let kinds = site.built().attributes("a", "figure", "data-block");
    assert_eq!(kinds, ["play", "puzzle", "tree"]);
}
