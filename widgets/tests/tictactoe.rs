//! Tic-tac-toe's values, blocks, hints, review and tree.

use crate::support::{self, all, found, part, position, started, text};
use games::Level;
use widgets::author::{Oracle, Problem};
use widgets::game::{Practice, Rules, Spot};
use widgets::games::tictactoe::{ENTRY, TicTacToe};
use widgets::html::Node;
use widgets::syntax::{Fence, fence, value};
use widgets::widget::{Event, Widget};

/// The block with this kind and these lines, parted by `;`.
fn make(source: &str) -> Result<Node, Vec<Problem>> {
    support::make(&format!("tictactoe {source}"))
}

fn start(source: &str) -> Box<dyn Widget> {
    started(&format!("tictactoe {source}"))
}

fn act(live: &mut dyn Widget, action: &str) -> Node {
    live.update(Event::Act(action, ""));
    live.view()
}

fn press(live: &mut dyn Widget, row: u8, column: u8) -> Node {
    live.update(Event::Press { at: Spot(row, column), touch: false });
    live.view()
}

/// The values in a tree's drawing, a parent before its children.
fn values(view: &Node, drawing: &str) -> String {
    let mut nodes = all(part(view, drawing));
    nodes.retain(|node| node.get("class") == Some("ttt-value"));
    nodes.iter().filter_map(|node| node.get("data-text")).collect::<Vec<_>>().join(" ")
}

#[test]
fn values_agree_with_the_published_counts() {
    for (call, printed) in [
        ("games", "255,168"),
        ("x-wins", "131,184"),
        ("o-wins", "77,904"),
        ("draws", "46,080"),
        ("positions", "5,478"),
        ("shapes", "765"),
        ("matchboxes", "304"),
        ("drawing", "9"),
        ("winner", "무승부"),
        ("winner 2,2 1,2", "X"),
        ("winner XX./OO./X..", "O"),
        ("branches X../…/…", "5"),
        ("best-moves X../.../... 3,3", "오른쪽 위, 왼쪽 아래"),
        ("lines 1,3", "3"),
    ] {
        let computed = value(&format!("tictactoe.{call}"), &Oracle::default());
        assert_eq!(computed.as_deref(), Ok(printed), "{call}");
    }
    for call in ["winner XXX/.../...", "moves 4,1", "lines", "best-moves XXX/OO./...", "games 1"] {
        assert!(value(&format!("tictactoe.{call}"), &Oracle::default()).is_err(), "{call}");
    }
}

#[test]
fn a_bad_block_names_its_line_and_its_fix() {
    for (source, line, said) in [
        ("board;X..;.O;...", Some(1), "row 2 has 2"),
        ("board;X..;...;..0", Some(2), "the letter `O`"),
        ("board;O..;...;...", Some(0), "swap every X and O"),
        ("board;X..;.O.", Some(0), "this one has 2"),
        ("game;moves: 2,2 2,2", Some(0), "O can play 1,1 1,2"),
        ("game;moves: 0,1", Some(0), "`0,1` is not a cell"),
        ("game", None, "moves: 2,2"),
        ("puzzle", None, "every move of the puzzle draws"),
        ("puzzle;moves: 2,2 1,2 1,1", None, "no move that wins or draws"),
        ("tree;depth: all", Some(0), "`depth: 3`"),
    ] {
        let problem = &make(source).unwrap_err()[0];
        assert_eq!(problem.line(), line, "{source}");
        assert!(format!("{} {}", problem.message, problem.fix).contains(said), "{problem:?}");
    }
    let code = fence("tictactoe play", &["$ ./a.out"], &Oracle::default());
    assert!(matches!(code, Fence::Broken(_)));
    let korean = fence("틱택토 나무", &["수순: 2,2", "깊이: 2"], &Oracle::default());
    assert!(matches!(korean, Fence::Block { game: "tictactoe", .. }));
}

#[test]
fn moves_are_labelled_in_words() {
    let figure = make("board;XO.;.X.;..O;show: winning").unwrap();
    assert_eq!(found(&figure, "data-outcome"), ["draw", "win", "draw", "win", "draw"]);
    let key = "(승) X의 이기는 수 2가지 · (무) 비기는 수 3가지 · (패) 지는 수 0가지";
    assert_eq!(text(&figure, "key"), key);
}

#[test]
fn a_hint_gives_its_reason() {
    for (board, said) in [
        ("XX./OO./...", "‘오른쪽 위’에 두면 한 줄이 완성됩니다."),
        ("XX./.O./...", "‘오른쪽 위’에 두어 막아야 합니다. 서로 잘 두면 비깁니다."),
        ("XO./.X./..O", "‘왼쪽 아래’에 두면 두 줄을 한꺼번에 노리는 이중 위협이 됩니다."),
        ("X../.O./..X", "‘위쪽 가운데’에 두어 먼저 위협하면"),
        ("XO./.X./X.O", "한 곳을 막아도 다른 곳이 남습니다."),
        (".../.../...", "어느 칸이든 괜찮습니다."),
    ] {
        let advice = text(&act(&mut *start(&format!("play;{board}")), "hint"), "advice");
        assert!(advice.contains(said), "{board}: {advice}");
    }
}

#[test]
fn the_working_sorts_every_move_by_its_result() {
    let mut board = start("play;XOX;OO.;.X.");
    act(&mut *board, "hint");
    let sorted = "이기는 수: 없음비기는 수: 오른쪽 가운데지는 수: 왼쪽 아래, 오른쪽 아래";
    assert_eq!(text(&act(&mut *board, "working"), "ttt-working"), sorted);
}

#[test]
fn a_review_marks_a_lost_draw_and_a_lost_win() {
    let mut board = start("play;opponent: human");
    // O's edge loses, and X's answer opposite it gives the win back.
    for (row, column) in [(2, 2), (1, 2), (3, 2), (1, 1), (1, 3), (3, 1), (2, 1), (2, 3), (3, 3)] {
        press(&mut *board, row, column);
    }
    assert_eq!(board.view().get("data-winner"), Some("draw"));
    assert_eq!(found(&act(&mut *board, "review"), "data-mistake"), ["1,2", "3,2"]);
}

#[test]
fn a_puzzle_may_ask_to_hold_the_draw() {
    let mut puzzle = start("puzzle;X..;.O.;..X");
    assert!(text(&puzzle.view(), "status").contains("비기는 수"));
    assert_eq!(press(&mut *puzzle, 1, 3).get("data-verdict"), Some("wrong"));
    act(&mut *puzzle, "retry");
    assert_eq!(press(&mut *puzzle, 2, 3).get("data-verdict"), Some("right"));
}

#[test]
fn a_wrong_answer_is_told_what_it_allows() {
    for (board, (row, column), said) in [
        ("XX./.O./...", (2, 1), "X가 오른쪽 위에 두어 바로 이길 수 있습니다."),
        ("X../.O./..X", (1, 3), "X가 왼쪽 아래를 막으면서 이중 위협을 만들 수 있습니다."),
        (".X./XO./...", (3, 3), "X가 왼쪽 위를 막으면서 이중 위협을 만들 수 있습니다."),
        (".X./X.O/...", (3, 2), "에 두어 이중 위협을 만들 수 있습니다."),
        (".../.X./...", (1, 2), "뒤따르는 이중 위협을 피할 수 없습니다."),
        ("XO./.X./..O", (1, 3), "위협이 하나뿐이어서 O가 왼쪽 아래를 막으면 그만입니다."),
        ("XO./.X./..O", (3, 2), "O가 잘 두면 비길 수밖에 없습니다."),
    ] {
        let status = text(&press(&mut *start(&format!("puzzle;{board}")), row, column), "status");
        assert!(status.contains("수가 아닙니다") && status.contains(said), "{board}: {status}");
    }
}

#[test]
fn the_nudge_to_threaten_first_warns_of_the_block() {
    let advice = text(&act(&mut *start("puzzle;X../.O./..X"), "hint"), "advice");
    assert!(advice.contains("상대가 막는 칸이 상대의 이중 위협이 되면 안 됩니다."), "{advice}");
}

#[test]
fn a_seed_always_gives_the_same_puzzles() {
    let series = Level::ALL.map(|level| {
        let puzzles = Practice::new("1", level).distinct(position::<TicTacToe>("")).take(3);
        puzzles.map(|puzzle| puzzle.start.notation()).collect::<Vec<_>>().join(" ")
    });
    let pinned = [
        "..O/O.X/X.X OX./.../.X. .../.OX/..X",
        "XOX/.../... .X./XOO/..X X../O../X.O",
        "..O/X../... .../O../..X .../.../..X",
    ];
    assert_eq!(series, pinned);
}

#[test]
fn a_tree_opens_by_level_and_merges_symmetric_moves() {
    let boards = |view: Node| found(&view, "data-move").len();
    let mut tree = start("tree");
    assert_eq!(boards(tree.view()), 1 + 3);
    assert_eq!(boards(act(&mut *tree, "open")), 1 + 3 + 12);
    assert_eq!(boards(act(&mut *tree, "merge")), 1 + 9 + 72);
    assert!(text(&act(&mut *tree, "open"), "status").contains("너무 많아집니다"));
    assert_eq!(boards(act(&mut *tree, "close")), 1 + 9);
    assert_eq!(boards(press(&mut *tree, 5, 2)), 1 + 9 + 8);
    assert_eq!(boards(press(&mut *tree, 5, 2)), 1 + 9);
}

#[test]
fn a_trees_values_appear_from_the_leaves_up() {
    let mut tree = start("tree;XOX;OO.;.X.;depth: all");
    let whole = "0 0 +1 +1 0 0 −1 −1 0 0 −1 −1 +1 +1";
    assert_eq!(values(&tree.view(), "ttt-paper"), whole);
    for shown in [
        "+1 0 −1 0 −1 +1",
        "+1 +1 0 0 −1 0 0 −1 +1 +1",
        "0 +1 +1 0 0 −1 −1 0 0 −1 −1 +1 +1",
        whole,
        "",
    ] {
        assert_eq!(values(&act(&mut *tree, "value"), "ttt-live"), shown);
    }
}

#[test]
fn a_damaged_tree_is_refused() {
    let read = |state| (ENTRY.gadgets[0].make)("tictactoe", state).is_some();
    assert!(read("eeeeeeeee.1.2.1000"));
    for state in [
        "eeeeeeeee.1.3.1000",
        "eeeeeeeee.1.0.100",
        "eeeeeeeee.1.0.10000",
        "eeeeeeeee.2.0.0",
        "xxxooeeee.1.0.1",
        "xxeeeeeee.1.0.0",
        "",
    ] {
        assert!(!read(state), "{state}");
    }
}
