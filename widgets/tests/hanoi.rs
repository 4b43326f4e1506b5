//! The Tower of Hanoi's values, blocks, hints, review, solution and graph.

use crate::support::{self, Paged, all, started, text};
use widgets::author::{Oracle, Problem};
use widgets::game::Spot;
use widgets::html::Node;
use widgets::syntax::value;
use widgets::widget::{Event, Widget};

/// The block with this kind and these lines, parted by `;`.
fn make(source: &str) -> Result<Node, Vec<Problem>> {
    support::make(&format!("hanoi {source}"))
}

struct Board(Box<dyn Widget>);

impl Board {
    fn new(source: &str) -> Board {
        Board(started(&format!("hanoi {source}")))
    }

    /// Presses the pegs that these digits name.
    fn press(&mut self, pegs: &str) -> &mut Board {
        for peg in pegs.chars().filter_map(|digit| digit.to_digit(10)) {
            self.0.update(Event::Press { at: Spot(1, peg as u8), touch: false });
        }
        self
    }

    /// Uses a control, written `action` or `action=value`.
    fn act(&mut self, control: &str) -> &mut Board {
        let (action, value) = control.split_once('=').unwrap_or((control, ""));
        self.0.update(Event::Act(action, value));
        self
    }

    fn text(&self, class: &str) -> String {
        text(&self.0.view(), class)
    }

    /// The values of an attribute, wherever it stands.
    fn found(&self, name: &str) -> String {
        let view = self.0.view();
        all(&view).into_iter().filter_map(|node| node.get(name)).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn values_are_exact() {
    for (call, printed) in [
        ("fewest 64", "18,446,744,073,709,551,615"),
        ("fewest 64 4", "18,433"),
        ("years 64", "584,554,049,253"),
        ("positions 4", "81"),
        ("distance 3121", "10"),
        ("best-moves 111 4", "1→2, 1→3"),
        ("best-moves 333", "없음"),
    ] {
        assert_eq!(value(&format!("hanoi.{call}"), &Oracle::default()).unwrap(), printed);
    }
    for call in ["fewest", "fewest 65", "fewest 0", "fewest 3 5", "distance 114", "distance 1 3 3"]
    {
        assert!(value(&format!("hanoi.{call}"), &Oracle::default()).is_err(), "{call}");
    }
}

#[test]
fn a_fault_is_named_once_on_its_line() {
    for (source, line, message) in [
        ("play;discs: 11", Some(0), "out of range"),
        ("play;pegs: 5", Some(0), "out of range"),
        ("play;position: 141", Some(0), "there is no peg 4"),
        ("play;position: 1a1", Some(0), "`a` is not a peg"),
        ("play;discs: 4;position: 121", Some(1), "the position has 3"),
        ("play;position: 333", Some(0), "on the last peg already"),
        ("play;discs: 5;show: grahp", Some(1), "unknown"),
        ("graph;pegs: 4", Some(0), "too dense"),
        ("board;show: graph;discs: 5", Some(1), "too dense"),
        ("puzzle;position: random", Some(0), "only a board to play on"),
        ("puzzle;position: 33", None, "no move to find"),
        ("game;moves: 1-3 1-3", Some(0), "move 2: 1-3 puts disc 2 on the smaller disc 1"),
        ("game;moves: 2-3", Some(0), "empty peg"),
        ("game;moves: 1-3 1", Some(0), "lacks a peg"),
        ("game;discs: 1;moves: 1-3 3-1", Some(1), "after the tower is complete"),
        ("table;discs: 1-65", Some(0), "out of range"),
        ("worksheet;count: 60", Some(0), "fewer than 60"),
    ] {
        let problems = make(source).expect_err(source);
        assert_eq!((problems.len(), problems[0].line()), (1, line), "{source}: {problems:?}");
        assert!(problems[0].message.contains(message), "{source}: {problems:?}");
    }
}

#[test]
fn a_table_has_the_rows_and_columns_asked_for() {
    let table = make("table;discs: 3~4, 64;pegs: 3 4").unwrap();
    let cells = all(&table).into_iter().filter(|node| node.tag == "td");
    let cells: Vec<_> = cells.map(|cell| cell.children[0].content.as_str()).collect();
    assert_eq!(cells, ["7", "5", "15", "9", "18,446,744,073,709,551,615", "18,433"]);
}

#[test]
fn an_illegal_move_says_why_and_is_not_counted() {
    let mut board = Board::new("play");
    assert_eq!(board.press("2").text("status"), "2번 기둥에는 옮길 원반이 없습니다.");
    assert!(board.press("13 13").text("status").contains("원반 2는 3번 기둥의 원반 1보다 큽니다"));
    assert_eq!(board.text("players"), "옮긴 횟수 1번 · 최소 7번");
    assert!(board.0.key("1", None) && board.0.key("Escape", None) && !board.0.key("4", None));
    assert!(board.0.key("1", None) && board.0.key("2", None));
    assert_eq!(board.found("data-position"), "321");
}

#[test]
fn a_hint_tells_the_recursion() {
    let mut board = Board::new("play;position: 1311");
    assert_eq!(
        board.act("hint").text("advice"),
        "옮겨야 할 가장 큰 것은 원반 4입니다. 원반 4를 3번 기둥으로 옮기려면 먼저 원반 1~3을 2번 \
         기둥에 비켜 둡니다. 원반 3을 2번 기둥으로 옮기려면 먼저 원반 1, 2를 3번 기둥에 비켜 \
         둡니다. 그러니 지금은 원반 1을 1번 기둥에서 3번 기둥으로 옮기세요.풀이 보기"
    );
    let working = board.act("working").text("hanoi-working");
    assert!(working.contains("원반 3을 2번 기둥으로 옮기려면 먼저 원반 1, 2를 3번 기둥에"));
    let hint = Board::new("play;pegs: 4").act("hint").text("advice");
    assert!(hint.contains("원반 1을 2번 기둥에, 원반 2를 3번 기둥에"), "{hint}");
}

#[test]
fn a_hint_says_why_a_disc_leaves_the_peg_where_it_will_be_wanted() {
    let hint = Board::new("play;position: 132").act("hint").text("advice");
    let steps = "원반 1, 2를 1번 기둥에 비켜 둡니다. 원반 2를 1번 기둥으로 옮기려면 먼저 원반 1을 2번 \
                 기둥에 비켜 둡니다. 그러니 지금은 원반 1을 1번 기둥에서 2번 기둥으로";
    assert!(hint.contains(steps), "{hint}");
    let hint = Board::new("play;discs: 5").act("hint").text("advice");
    assert!(hint.contains("계속 따져 봅니다. 원반 2를 2번 기둥으로 옮기려면"), "{hint}");
}

#[test]
fn following_the_hints_takes_the_fewest_moves() {
    for source in ["play;discs: 4", "play;discs: 6;pegs: 4;position: random"] {
        let mut board = Board::new(source);
        while board.found("data-state") != "over" {
            let view = board.act("hint").0.view();
            let hinted = all(&view).into_iter().find(|node| node.get("data-hint").is_some());
            board.press(&hinted.unwrap().get("data-move").unwrap()[2..]);
        }
        assert!(board.text("status").contains("가장 적은 횟수입니다"));
        assert_eq!(board.act("review").found("data-mistake"), "");
    }
}

#[test]
fn a_review_marks_each_move_that_did_not_shorten_the_way() {
    let mut board = Board::new("play;discs: 2");
    assert!(board.press("13 32 21 12 13 23").text("status").contains("3번 더 줄일 수 있습니다"));
    assert_eq!(board.act("review").found("data-mistake"), "13 21");
    assert_eq!(board.found("data-judged"), "mistake");
    assert!(board.text("status").ends_with("줄지 않았습니다. 가장 좋은 수는 ‘1번 → 2번’입니다."));
    assert_eq!(board.act("next").found("data-judged"), "good");
    assert!(board.act("step=2").text("status").contains("2번에서 3번으로 늘었습니다"));
    assert_eq!(board.act("retry").press("13").found("data-position"), "23");
}

#[test]
fn a_puzzle_accepts_every_best_move_and_no_other() {
    for (answer, verdict) in [("12", "right"), ("13", "right"), ("14", "wrong")] {
        assert_eq!(Board::new("puzzle;pegs: 4").press(answer).found("data-verdict"), verdict);
    }
    let mut board = Board::new("puzzle;show: recursion");
    assert!(!board.act("hint").act("hint").0.view().to_html().contains("hanoi-arrow"));
    assert!(!board.text("panel hanoi-panel").contains("다음 수"));
    assert!(board.act("hint").0.view().to_html().contains("hanoi-arrow"));
}

#[test]
fn a_solution_runs_to_its_end_with_the_nesting_of_each_move() {
    let mut board = Board::new("solution");
    let nesting = board.act("step=4").text("hanoi-task").replace("①②③", "|");
    assert_eq!(nesting, "원반 1~3 → 3번|원반 1, 2 → 3번|원반 1 → 1번|다음 수: 2번 → 1번");
    assert_eq!(board.act("watch").found("data-ply"), "5");
    assert!(board.0.pause().is_some());
    assert_eq!(board.act("previous").0.pause(), None);
    let waiting = &mut board.act("watch").0;
    while waiting.pause().is_some() {
        waiting.update(Event::Wake);
    }
    assert_eq!(board.found("data-position"), "333");
    assert_eq!(board.act("watch").found("data-position"), "111");
}

#[test]
fn the_graph_draws_the_readers_path() {
    let mut board = Board::new("graph;discs: 2");
    assert_eq!(board.press("12 13").found("points"), "0 0 14 24 28 48 ");
    assert_eq!(board.act("undo").found("points"), "0 0 14 24 ");
    assert_eq!(board.act("start=3.11111").found("points"), "");
}

#[test]
fn a_change_of_settings_can_be_undone_and_the_editor_sets_any_start() {
    let mut board = Board::new("play");
    assert_eq!(board.press("13 1").act("start=4.11111").found("data-position"), "11111");
    assert_eq!(board.act("undo").found("data-position"), "311");
    board.act("edit").act("start=3.333").act("edit");
    assert!(board.text("status").contains("이미 끝난 판"));
    assert_eq!(board.act("start=3.332").act("edit").text("players"), "옮긴 횟수 0번 · 최소 7번");
    assert_eq!(board.act("original").found("data-position"), "111");
}

#[test]
fn a_stored_link_opens() {
    let link = "v=1&b=0&g=hanoi&p=3.111&d=0&l=1&m=13-12&c=909513";
    assert_eq!(Board::new("graph").press("13 12").0.fragment(), link);
    let mut board = Board::new("play;discs: 5");
    board.0.open(link);
    assert_eq!(board.found("data-position"), "321");
}
