//! A board never loses a learner's work, and never tells them what isn't so.

use crate::support::{self, Paged, all, each_game_for_two, mounted, practice};
use games::{Level, Strength};
use widgets::board::{Board, Config, Kind, Link, OPPONENTS, Setup};
use widgets::game::{Game, Spot};
use widgets::link::{field, unseal};
use widgets::widget::{Event, Widget};

const PERFECT: Option<Strength> = Some(Strength::Perfect);

/// The fields of a link to a game with no moves yet.
fn fields(game: &str, start: &str, opponent: Option<Strength>) -> String {
    let opponent = OPPONENTS.iter().find(|known| known.2 == opponent).unwrap().0;
    format!("g={game}&p={start}&o={opponent}&f=0&d=0&l=0&m=")
}

/// A board to play on, with these fields of a link.
fn playing(fields: &str) -> Box<dyn Widget> {
    mounted(&format!("{fields}&k=play&u=1&h=1&t=1&w=&e=0"), 1)
}

fn board(game: &str, start: &str, opponent: Option<Strength>) -> Box<dyn Widget> {
    playing(&fields(game, start, opponent))
}

fn nim_puzzle(heaps: &str) -> Box<dyn Widget> {
    support::started(&format!("nim puzzle;heaps: {heaps}"))
}

fn started<G: Game>(config: Config<G>) -> Box<dyn Widget> {
    let mut board = Box::new(Board::new(config));
    board.update(Event::Start(1));
    board
}

fn open<G: Game>(widget: &mut Box<dyn Widget>, setup: Setup<G>) {
    widget.update(Event::Open(&Link { setup, hints: true, step: None }.write()));
}

fn act(widget: &mut Box<dyn Widget>, action: &str) {
    let (name, value) = action.split_once(' ').unwrap_or((action, ""));
    widget.update(Event::Act(name, value));
}

/// Presses a button of the board, and lets the computer reply.
fn press(widget: &mut Box<dyn Widget>, row: u8, column: u8) {
    widget.update(Event::Press { at: Spot(row, column), touch: false });
    widget.update(Event::Wake);
}

fn text(widget: &dyn Widget, class: &str) -> String {
    support::text(&widget.view(), class)
}

fn count(widget: &dyn Widget, attribute: &str) -> usize {
    all(&widget.view()).iter().filter(|node| node.get(attribute).is_some()).count()
}

fn hint(mut widget: Box<dyn Widget>) -> String {
    act(&mut widget, "hint");
    text(&*widget, "advice")
}

fn game(widget: &dyn Widget) -> String {
    widget.fragment()
}

#[test]
fn each_setting_of_each_game_can_be_undone() {
    each_game_for_two!(check);
    fn check<G: Game>(like: G) {
        let start = practice(&like, Level::Two).setup.start;
        let played = Setup { moves: vec![start.moves()[0]], ..Setup::new(start.clone(), PERFECT) };
        let mut widget = started(Config::new(Kind::Play, Setup::new(start.clone(), PERFECT)));
        open(&mut widget, played);
        let before = game(&*widget);
        let starts = start.choices().into_iter().flat_map(|row| row.1).map(|(_, it)| it.encode());
        let starts = starts.filter(|other| *other != start.encode());
        let changes = starts.map(|other| format!("start {other}"));
        for change in changes.chain(["order 1".into(), "deal".into()]) {
            for way_back in ["undo", "revert"] {
                act(&mut widget, &change);
                assert_ne!(game(&*widget), before);
                act(&mut widget, way_back);
                assert_eq!(game(&*widget), before, "{change}, {way_back}");
            }
        }
    }
}

#[test]
fn the_authors_board_comes_back_and_so_does_the_readers() {
    let mut widget = board("domineering", "voobo-oobo", None);
    let authors = game(&*widget);
    for action in ["start voooo-oooo-oooo", "opponent 1", "new"] {
        act(&mut widget, action);
    }
    let readers = game(&*widget);

    act(&mut widget, "original");
    assert_eq!(game(&*widget), authors);
    act(&mut widget, "revert");
    assert_eq!(game(&*widget), readers);
}

#[test]
fn the_editor_opens_a_finished_games_start_and_can_be_cancelled() {
    let mut widget = board("nim", "n1.2", PERFECT);
    press(&mut widget, 1, 1);
    let finished = game(&*widget);
    assert_eq!(widget.view().get("data-state"), Some("over"));
    act(&mut widget, "edit");
    assert_eq!(widget.state("position"), "1 2");
    for action in ["start n2.2", "order 1", "start n3.2", "cancel"] {
        act(&mut widget, action);
    }
    assert_eq!(game(&*widget), finished);
}

#[test]
fn the_editor_keeps_the_turn() {
    for (name, start) in [("nim", "n3.4.5"), ("domineering", "voooo-oooo-oooo")] {
        let mut widget = board(name, start, PERFECT);
        act(&mut widget, "order 1");
        widget.update(Event::Wake);
        let position = widget.state("position");
        (0..2).for_each(|_| act(&mut widget, "edit"));
        assert_eq!((widget.state("position"), widget.pause()), (position, None));
    }
    // No start of Nim has the second player to move.
    let mut pair = board("nim", "n3.4.5", None);
    press(&mut pair, 1, 1);
    act(&mut pair, "edit");
    assert_eq!(pair.state("position"), "3 4 5");
}

#[test]
fn the_editor_starts_no_game_that_is_over() {
    let mut widget = board("domineering", "voo-oo", None);
    for action in ["edit", "start vbb-oo", "edit"] {
        act(&mut widget, action);
    }
    assert_eq!((widget.view().get("data-winner"), count(&*widget, "data-badge")), (None, 0));
    assert!(text(&*widget, "status").contains("둘 수 있는 수가 없습니다"));
}

#[test]
fn a_link_leaves_a_way_back_to_the_readers_game() {
    let mut widget = board("nim", "n3.4.5", None);
    press(&mut widget, 1, 1);
    let before = game(&*widget);
    widget.update(Event::Open(&fields("nim", "n7.7", None)));
    act(&mut widget, "revert");
    assert_eq!(game(&*widget), before);
}

#[test]
fn a_tap_while_the_computer_thinks_leaves_no_preview() {
    for at in (1..=2).flat_map(|row| (1..=5).map(move |column| Spot(row, column))) {
        let mut widget = board("domineering", "vooooo-ooooo-ooooo", PERFECT);
        widget.update(Event::Press { at: Spot(1, 1), touch: false });
        widget.update(Event::Focus(at));
        widget.update(Event::Press { at, touch: true });
        widget.update(Event::Wake);
        assert_eq!((widget.plies(), count(&*widget, "data-preview")), (2, 0));
    }
}

#[test]
fn a_practice_boards_pager_is_the_same_before_and_after_an_answer() {
    each_game_for_two!(check);
    fn check<G: Game>(like: G) {
        let config = practice(&like, Level::One);
        let mut widget = started(config.clone());
        let before = text(&*widget, "pager");
        for played in config.setup.start.moves() {
            let setup = Setup { moves: vec![played], ..config.setup.clone() };
            open(&mut widget, setup);
            assert_eq!(text(&*widget, "pager"), before);
        }
    }
}

#[test]
fn a_hint_hopes_for_a_mistake_only_where_one_can_be_made() {
    for (game, start, is_possible) in [
        ("nim", "m1", false),
        ("nim", "m1.1.1", false),
        ("nim", "n1.1.1.1", false),
        ("nim", &format!("n1{}", ".1".repeat(19)), false),
        ("nim", "n2.2", true),
        ("domineering", "voboo-obbb", false),
        ("domineering", "voboboooo-obobbbbb", true),
    ] {
        let said = hint(board(game, start, PERFECT));
        assert!(said.contains("이기는 수가 없습니다"), "{said}");
        assert_eq!(said.contains("실수"), is_possible, "{start}: {said}");
    }
}

#[test]
fn a_hint_speaks_of_the_perfect_computer_only_against_it() {
    for opponent in [None, Some(Strength::Easy), PERFECT] {
        let said = hint(board("nim", "n1.2.3", opponent));
        assert_eq!(said.contains("컴퓨터"), opponent == PERFECT, "{said}");
        assert_eq!(said.contains("기다려"), opponent != PERFECT, "{said}");
        assert_eq!(said.contains("나중에 두기"), opponent.is_some(), "{said}");
        assert!(!said.contains("새 게임"), "{said}");
    }
}

#[test]
fn a_lost_deal_offers_another_but_a_game_thrown_away_does_not() {
    let mut widget = board("nim", "n3.4.5", PERFECT);
    press(&mut widget, 3, 5);
    let said = hint(widget);
    assert!(said.contains("이기는 수가 없습니다") && !said.contains("처음부터"), "{said}");

    let mut widget = board("nim", "n3.4.5", PERFECT);
    widget.update(Event::Open(&fields("nim", "n1.2.3", PERFECT).replace("d=0", "d=1")));
    assert!(hint(widget).contains("‘새 게임’을 누르거나 순서를 바꾸어"));
}

#[test]
fn two_heaps_are_to_be_made_equal() {
    for said in [hint(nim_puzzle("3 5")), hint(board("nim", "n3.5", PERFECT))] {
        assert!(
            said.contains("같게") && !said.contains("묶음") && !said.contains("님 합"),
            "{said}"
        );
    }
    assert!(!hint(board("nim", "m1.5", PERFECT)).contains("같게"));
}

#[test]
fn a_wrong_answer_is_told_what_it_left() {
    let mut widget = nim_puzzle("3 4 5");
    press(&mut widget, 3, 1);
    assert_eq!(
        text(&*widget, "status"),
        "이기는 수가 아닙니다. 내가 둔 뒤 님 합은 7입니다. \
         이어서 컴퓨터가 두 번째 무더기에서 돌 1개를 가져갔습니다."
    );
}

#[test]
fn a_hint_after_a_wrong_answer_says_to_try_again() {
    let mut widget = nim_puzzle("3 4 5");
    press(&mut widget, 3, 1);
    assert_eq!(text(&*widget, "pager"), "다시 풀기");
    let said = hint(widget);
    assert!(said.contains("지는 판이니 ‘다시 풀기’를") && !said.contains("실수"), "{said}");
}

#[test]
fn a_board_that_deals_promises_its_settings_back_and_not_its_deal() {
    let mut widget = playing(&fields("nim", "n3.4.5", PERFECT).replace("d=0", "d=1"));
    for action in ["settings", "start n1.2", "opponent 1"] {
        act(&mut widget, action);
    }
    assert!(text(&*widget, "settings").ends_with("원래 설정으로"));
    act(&mut widget, "original");
    let restored = widget.fragment();
    assert_eq!((field(&restored, "d"), field(&restored, "o")), (Some("1"), Some("perfect")));
}

#[test]
fn a_review_names_its_better_move_as_an_example() {
    // Taking one stone wins, from any of the three heaps.
    let mut widget = board("nim", "n1.1.1.2.2", None);
    for heap in [4, 5, 1, 2, 3] {
        press(&mut widget, heap, 1);
    }
    act(&mut widget, "review");
    let said = text(&*widget, "status");
    assert!(said.contains("실수입니다. 이기는 수를 하나 들면 ‘"), "{said}");
}

#[test]
fn a_review_tells_a_mistake_from_a_good_move_and_a_forced_loss() {
    let mut widget = board("nim", "n2.3", None);
    for (heap, stone) in [(2, 3), (2, 2), (2, 1), (1, 1)] {
        press(&mut widget, heap, stone);
    }
    act(&mut widget, "review");
    let judged = [0, 1, 2, 3, 4].map(|ply| {
        act(&mut widget, &format!("step {ply}"));
        widget.view().get("data-judged").unwrap_or("").to_string()
    });
    assert_eq!(judged, ["good", "neutral", "mistake", "good", ""]);
}

#[test]
fn the_perfect_computer_owns_up_to_a_guess() {
    let large = format!("v{}", ["oooooooo"; 8].join("-"));
    for (start, opponent, owns_up) in [
        (&*large, PERFECT, true),
        (&*large, Some(Strength::Easy), false),
        ("vooo-ooo-ooo", PERFECT, false),
    ] {
        let mut widget = board("domineering", start, opponent);
        press(&mut widget, 1, 1);
        if let Some(search) = widget.search() {
            widget.update(Event::GiveUp(&search.topic));
        }
        assert_eq!(widget.plies(), 2);
        assert_eq!(text(&*widget, "status").contains("어림으로"), owns_up);
    }
}

#[test]
fn a_link_at_the_end_of_a_sentence_opens() {
    let link = "v=1&b=0&g=nim&p=m3.4.5&o=easy&f=0&d=0&l=1&m=1.2-3.3&c=899735";
    for end in [".", ")", ").", ",", "%22", "를", "%EB%A5%BC"] {
        assert_eq!(unseal(&[link, end].concat()), link.strip_suffix("&c=899735"));
    }
    for end in ["1", "x"] {
        assert!(unseal(&[link, end].concat()).is_none());
    }
}
