//! Omok's blocks, values and boards.

use crate::support::{Paged, all, found, make, started, words};
use games::omok::Point;
use widgets::author::{Oracle, Problem};
use widgets::board::Link;
use widgets::game::{Rules, Spot};
use widgets::games::omok::{ENTRY, Omok};
use widgets::html::Node;
use widgets::syntax::value;
use widgets::widget::{Event, Widget};

/// Black wins with a four-three on i8.
const FOUR_THREE: &str = "black: f8 g8 h8 i9 i10\nwhite: e8 g9 h9 g7 j11";
/// h8 is Black's double three.
const FORKED: &str = "black: f8 g8 h9 h10\nwhite: g9 i9 e6 j12";

fn source(kind: &str, lines: &str) -> String {
    format!("omok {kind};{}", lines.replace('\n', ";"))
}

fn build(kind: &str, lines: &str) -> Result<Node, Vec<Problem>> {
    make(&source(kind, lines))
}

fn fault(kind: &str, text: &str) -> Problem {
    build(kind, text).expect_err(text).remove(0)
}

fn computed(call: &str) -> Result<String, Problem> {
    value(&format!("omok.{call}"), &Oracle::default())
}

fn button(name: &str) -> Spot {
    let point: Point = name.parse().unwrap();
    Spot(point.row() as u8 + 1, point.column() as u8 + 1)
}

/// A live board, with the page's part played here.
struct Board {
    widget: Box<dyn Widget>,
    /// The slices spent on who wins.
    slices: usize,
}

impl Board {
    fn open(kind: &str, text: &str) -> Board {
        Board { widget: started(&source(kind, text)), slices: 0 }
    }

    fn wait(&mut self) {
        loop {
            if let Some(search) = self.widget.search() {
                self.widget.update(Event::Learn(&(ENTRY.think)(&search.question).unwrap()));
                self.slices += usize::from(search.topic.starts_with("winner"));
            } else if self.widget.pause().is_some() {
                self.widget.update(Event::Wake);
            } else {
                return;
            }
        }
    }

    fn act(&mut self, action: &str, value: &str) {
        self.widget.update(Event::Act(action, value));
        self.wait();
    }

    fn press(&mut self, points: &str) {
        for name in points.split(' ') {
            self.widget.update(Event::Press { at: button(name), touch: false });
        }
    }

    fn get(&self, attribute: &str) -> Vec<String> {
        found(&self.widget.view(), attribute).into_iter().map(String::from).collect()
    }

    fn says(&self, class: &str) -> String {
        let view = self.widget.view();
        all(&view).into_iter().filter(|node| node.get("class") == Some(class)).map(words).collect()
    }

    fn stones(&self) -> usize {
        self.get("data-position")[0].matches(['X', 'O']).count()
    }
}

#[test]
fn values_say_only_what_is_proved() {
    let race = "black f8 g8 h8 i9 i10 white e8 g9 h9 g7 j11";
    for (call, expected) in [
        (format!("winner {race}"), "흑"),
        (format!("winner {race} moves i8"), "흑"),
        (format!("best {race}"), "i8"),
        (format!("shape {race} at i8"), "4·3"),
        ("line black g8 h8 i8 j8 white f8 a1 a3 a5".into(), "k8"),
        ("defences black f8 g8 h8 i8 white e8 g9 h7".into(), "j8"),
        ("forbidden black f8 g8 h9 h10".into(), "h8"),
        ("forbidden free black f8 g8 h9 h10".into(), "없음"),
        ("forbidden white f8 g8 h9 h10 turn white".into(), "h8"),
        ("forbidden renju white f8 g8 h9 h10 turn white".into(), "없음"),
        ("판정 렌주룰 흑 e8 g8 h9 h10 f5 f6 f7 백 f4 자리 h8".into(), "거짓 금수"),
    ] {
        assert_eq!(computed(&call).as_deref(), Ok(expected), "{call}");
    }
    for (call, message) in [
        ("winner h8 i9 = 흑", "neither side can be proved"),
        ("best h8 i9", "no move of Black can be proved"),
        ("defences h8 i9", "no threat"),
        ("winner black h8 h9", "whose turn"),
        ("foul h8 i9", "needs `at`"),
        ("winner h8 h8", "illegal move 2"),
        ("winner p16", "not a point"),
    ] {
        assert!(computed(call).unwrap_err().message.contains(message), "{call}");
    }
}

#[test]
fn a_bad_block_names_its_line_and_its_fix() {
    for (kind, lines, line, said) in [
        ("game", "rule: renju\nmoves: f8 a1 g8 a3 h9 a5 h10 a7 h8", Some(1), "double three"),
        ("board", "black: h8\nwhite: h8", Some(1), "two stones"),
        ("board", "black: a1\nview: e5-k11", Some(1), "view: auto"),
        ("board", "black: h8\nwhy: h8", Some(1), "empty point"),
        ("board", "X..\n.O", Some(1), "has 2 points"),
        ("board", "X..\n.Z.", Some(1), "`Z`"),
        ("play", "rule: renzu", Some(0), "`renju`"),
        ("play", "black: h8 h9", None, "`turn`"),
        ("puzzle", "moves: h8 i9", None, "can be proved"),
        ("practice", "view: e5-k11", Some(0), "`auto`"),
    ] {
        let problem = fault(kind, lines);
        assert_eq!(problem.line(), line, "{lines}");
        assert!(format!("{} {}", problem.message, problem.fix).contains(said), "{problem:?}");
    }
}

#[test]
fn rows_and_korean_keys_make_the_same_figure() {
    let english = build("board", "rule: renju\nblack: g9\nwhite: h8\nview: g7-i9").unwrap();
    assert_eq!(build("판", "규칙: 렌주룰\n● . .\n. ○ .\n. . .").unwrap(), english);
    assert!(words(&english).contains("렌주룰"));
    assert!(build("놀이", "상대: 어려움\n보기: 3·4·금수, 수순 번호\n범위: 자동").is_ok());
}

#[test]
fn a_still_figure_is_small_and_says_why_a_false_foul_is_legal() {
    let figure = build("board", "rule: renju\nblack: e8 g8 h9 h10 f5 f6 f7\nwhite: f4\nwhy: h8");
    let figure = figure.unwrap();
    assert_eq!(found(&figure, "data-shape"), ["false", "three"]);
    assert!(words(&figure).contains("거짓 금수") && words(&figure).contains("f8이 4·4 금수"));
    assert!(figure.to_html().len() < 4000);
}

#[test]
fn pressing_a_forbidden_point_draws_its_lines_and_plays_nothing() {
    let mut board = Board::open("play", FORKED);
    board.press("h8");
    assert_eq!(board.get("data-shape"), ["three", "three"]);
    assert!(board.says("status").contains("3·3 금수"));
    assert_eq!(board.stones(), 8);
    let mut free = Board::open("play", &format!("{FORKED}\nrule: free"));
    free.press("h8");
    assert_eq!(free.stones(), 9);
}

#[test]
fn the_marking_view_shows_both_sides() {
    let stones = "black: f8 g8 h9 h10 a1 a2 a3 a4\nwhite: k3 l3 m3\nturn: white\nshow: threats";
    let board = Board::open("play", stones);
    assert_eq!(board.get("data-shape"), ["four", "three"]);
    let labels = board.get("aria-label");
    for label in ["h8, 흑의 금수", "a5, 흑의 5목 자리", "j3, 백의 열린 4 자리"] {
        assert!(labels.iter().any(|other| other == label), "{label}");
    }
}

#[test]
fn a_puzzle_calls_wrong_only_what_is_refuted() {
    let verdict = |stones: &str, answer| {
        let mut board = Board::open("puzzle", stones);
        board.press(answer);
        let can_retry = board.get("data-action").contains(&"retry".into());
        (board.get("data-verdict").remove(0), can_retry)
    };
    assert_eq!(verdict(FOUR_THREE, "i8"), ("right".into(), false));
    assert_eq!(verdict(FOUR_THREE, "a1"), ("unproved".into(), true));
    let race = "black: f8 g8 h8 i9 i10\nwhite: e8 c3 d3 e3 j11";
    assert_eq!(verdict(race, "a15"), ("wrong".into(), true));
}

#[test]
fn a_hint_names_its_idea_and_steps_through_its_proof() {
    let mut board = Board::open("play", FOUR_THREE);
    board.act("hint", "");
    assert!(board.says("advice").contains("이기는 수를 하나 들면 ‘i8’(4·3)"));
    board.act("line", "2");
    assert!(board.says("omok-stepper").contains("2/5 백 j8(막기)"));
    board.act("line", "99");
    assert!(board.says("omok-stepper").contains("흑이 이깁니다"));
    assert_eq!((board.says("omok-numbers"), board.stones()), ("12345".repeat(2), 10));

    let mut board = Board::open("play", "black: f8 g8 h8 i8\nwhite: e8 g9 h7");
    board.act("hint", "");
    assert!(board.says("advice").contains("어림으로 고른 수는 ‘j8’(막기)"));
    assert_eq!(board.says("omok-stepper"), "");
}

#[test]
fn a_review_finds_a_win_allowed_and_a_win_missed_in_one_slice_a_move() {
    let mut board = Board::open("play", "opponent: human");
    // White leaves the three open, Black looks away, White blocks, and leaves the next one open.
    board.press("h8 a1 i8 a15 j8 o1 o15 k8 h9 a8 h10 o8 h11 h12 h7");
    assert_eq!(board.get("data-winner"), ["black"]);
    board.act("review", "");
    assert!(board.slices <= 15, "{}", board.slices);
    let list = board.says("mistakes");
    assert!(list.contains("지는 수") && board.get("data-mistake").len() > 1, "{list}");

    let mut board = Board::open("play", &format!("{FOUR_THREE}\nopponent: human"));
    board.press("a1 i8 a2 o1 a3 o3 a4 o5 a5");
    board.act("review", "");
    assert!(board.says("mistakes").contains("1수 · 흑 · 놓친 승리"), "{}", board.says("mistakes"));
    assert!(!board.says("status").contains("실수"));
    assert_eq!(board.get("data-judged"), ["neutral"]);
    board.act("line", "1");
    assert!(board.says("omok-stepper").contains("흑 i8(4·3)"));
}

#[test]
fn a_recorded_game_asks_for_a_block_only_where_one_is_needed() {
    let stones = "black: e8 f8 g8 f6 g7 g11 h10\nwhite: d8 e5 f7 g9 g6 h7 f9";
    let mut board = Board::open("game", &format!("{stones}\nmoves: h8 i8 i9 j10 j8 k7"));
    for expected in [
        "백은 i8을 막아야 합니다.",
        "흑은 열린 3을 막거나 4를 만들어야 합니다.",
        "백은 j10을 막아야 합니다.",
        // White's three is still open, but Black's own comes first.
        "흑은 열린 4를 만들 수 있습니다.",
        "다 막을 수 없습니다.",
        "k7에 두어 한쪽만 막았습니다.",
    ] {
        board.act("next", "");
        assert!(board.says("status").contains(expected), "{}", board.says("status"));
    }
}

#[test]
fn a_four_left_open_for_a_forbidden_point_is_explained() {
    let stones = "rule: renju\nblack: f8 g8 h9 h10 m13\nwhite: j10 k11 l12 e6\nopponent: human";
    let mut board = Board::open("play", stones);
    board.press("i9 j12");
    assert!(board.says("status").contains("h8이 금수라서 막지 못하고 j12에 두었습니다"));
}

#[test]
fn six_in_a_row_that_do_not_win_are_explained() {
    let stones = "black: c8 d8 e8 g8 h8\nwhite: a1 a3 a5 a7 a9\nopponent: human";
    let mut board = Board::open("play", stones);
    board.press("f8");
    assert!(board.says("status").contains("장목을 만들었습니다"));
    board.press("o1");
    assert!(board.says("omok-panel").contains("꼭 다섯 개"), "it outlasts the reply");
    board.press("o15");
    assert_eq!(board.says("omok-panel"), "");

    let mut free = Board::open("play", &format!("{stones}\nrule: free"));
    free.press("f8");
    assert_eq!(free.get("data-winner"), ["black"]);
    assert_eq!(free.says("omok-panel"), "");
}

#[test]
fn the_keyboard_enters_a_board_in_its_middle() {
    for (lines, middle) in [("", "h8"), ("moves: c3\nview: a1-g7", "d4")] {
        let view = Board::open("play", lines).widget.view();
        let stops = all(&view).into_iter().filter(|node| node.get("tabindex") == Some("0"));
        let stops: Vec<_> = stops.filter_map(|node| node.get("data-move")).collect();
        assert_eq!(stops, [button(middle).to_string()]);
    }
}

#[test]
fn the_strongest_opponent_is_not_called_perfect() {
    let mut board = Board::open("play", "black: h8 i8 j8 k8\nwhite: g8 a1 a3 a5\nconfirm: off");
    board.act("settings", "");
    assert!(board.says("settings").contains("어려움") && !board.says("settings").contains("완벽"));
    board.press("o15");
    board.wait();
    assert!(board.says("status").contains("l8에 두어 4를 막았습니다"));
}

#[test]
fn a_part_of_the_board_grows_as_play_nears_its_edge() {
    let mut board = Board::open("play", "moves: h8\nview: auto\nopponent: human");
    assert_eq!(board.get("data-move").len(), 49);
    board.press("j8");
    assert_eq!(board.get("data-move").len(), 49);
    board.press("k8");
    assert!(board.get("data-move").contains(&button("m8").to_string()));
    assert_eq!(board.get("data-rows"), board.get("data-columns"));
}

#[test]
fn a_link_keeps_its_form() {
    let mut board = Board::open("play", "rule: renju\nblack: a1\nmoves: h8\nopponent: human");
    board.press("i9");
    let link = board.widget.fragment();
    assert!(
        link.contains("&g=omok&p=renju.white.a1..h8.a1-o15&o=human&f=0&d=0&l=0&m=7.9&"),
        "{link}"
    );
    let opened = Link::<Omok>::read(&link).unwrap().setup.line();
    assert_eq!(opened[1].notation(), board.get("data-position")[0]);
}

#[test]
fn a_worksheet_shows_parts_of_boards_and_a_line_for_each_answer() {
    let sheet = build("worksheet", "rule: renju\nlevel: 2\ncount: 2").unwrap();
    assert_eq!(found(&sheet, "data-rule"), ["renju", "renju"]);
    assert!(found(&sheet, "data-columns").iter().any(|&columns| columns != "15"));
    assert_eq!(words(&sheet).matches("4를 잇달아 만들면").count(), 2, "{}", words(&sheet));
}

#[test]
fn a_review_names_the_threat_and_its_defences() {
    let mut board = Board::open("play", "black: h8 i8 j8\nwhite: a1 a15\nopponent: human");
    board.press("o1 k8 g8 l8");
    board.act("review", "");
    let said = board.says("status");
    assert!(said.contains("흑의 열린 3을 막지 못했습니다. 막으려면 g8 또는 k8에"), "{said}");
    assert_eq!(board.get("data-hint").len(), 1);
}

#[test]
fn an_answer_that_cannot_be_refuted_is_told_what_it_missed() {
    let mut board = Board::open("puzzle", FOUR_THREE);
    board.press("a1");
    assert!(board.says("status").contains("4·3을 만들어 이기는 수를 놓쳤습니다"));
}

#[test]
fn a_press_while_stepping_through_a_line_only_puts_the_line_away() {
    let mut board = Board::open("puzzle", FOUR_THREE);
    (0..3).for_each(|_| board.act("hint", ""));
    board.act("line", "2");
    board.press("j8");
    assert_eq!((board.stones(), board.get("data-verdict").len()), (10, 0));
    assert_eq!(board.says("omok-numbers"), "");
}

#[test]
fn a_winning_six_is_not_called_five() {
    let stones = "rule: renju\nwhite: c8 d8 e8 g8 h8\nblack: a1 a3 a5 a7 a9 a11\nshow: threats";
    let mut board = Board::open("play", &format!("{stones}\nopponent: human"));
    assert!(board.get("aria-label").contains(&"f8, 백의 장목으로 이기는 자리".into()));
    board.press("f8");
    assert!(board.says("status").contains("장목을 만들었습니다"), "{}", board.says("status"));
    assert_eq!(board.get("data-winner"), ["white"]);
}

#[test]
fn a_four_that_only_puts_off_a_loss_does_not_undo_its_proof() {
    // Black has a double three to make in two places, and White has one four to spend.
    let stones = "free black c12 d12 e13 e14 k4 l4 m5 m6 f1 white a1 b1 c1 turn white";

    assert_eq!(computed(&format!("winner {stones}")).as_deref(), Ok("흑"));
    assert_eq!(computed(&format!("winner {stones} moves d1")).as_deref(), Ok("흑"));
}
