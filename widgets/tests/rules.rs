//! The games that authors define: their pictures, words, boards and the lab.

use crate::support::{Paged, all, controls, defined, found, make, started, text, words};
use games::Random;
use widgets::author::{Oracle, Problem, SiteGame};
use widgets::game::{Rules, Spot};
use widgets::games::rules::ENTRY;
use widgets::games::rules::author::{BUILT_IN, fence_of_link};
use widgets::html::Node;
use widgets::link::field;
use widgets::syntax::{Fence, block, fence, value};
use widgets::widget::{Event, Widget};

const WELL: &str = r"O---O;|\ /;| .;|/ \;X---X;move: step";

/// A block of the game with these lines, which is called `가`.
fn of_game(lines: &str, source: &str) -> Result<Node, Vec<Problem>> {
    let (oracle, source) = (Oracle::default(), Vec::from_iter(source.split(';')));
    oracle.define(vec![SiteGame { name: "가".into(), text: lines.replace(';', "\n") }]);
    block(&format!("가 {}", source[0]), &source[1..], &oracle).unwrap().map(|figure| figure.node)
}

fn board_of(lines: &str, source: &str) -> Box<dyn Widget> {
    let figure = of_game(lines, source).unwrap();
    crate::support::mounted(figure.children[0].get("data-setup").unwrap(), 1)
}

/// Does each of `steps`, a press (`1,2`) or a control (`lens=4`), and then what the page would.
fn after(widget: &mut dyn Widget, steps: &str) -> String {
    for step in steps.split_whitespace() {
        let (action, value) = step.split_once('=').unwrap_or((step, ""));
        widget.update(
            Spot::read(step)
                .map_or(Event::Act(action, value), |at| Event::Press { at, touch: false }),
        );
        while widget.search().is_some() || widget.pause().is_some() {
            match widget.search() {
                Some(search) => {
                    widget.update(Event::Learn(&(ENTRY.think)(&search.question).unwrap()))
                }
                None => widget.update(Event::Wake),
            }
        }
    }
    text(&widget.view(), "status")
}

fn hinted(widget: &dyn Widget) -> String {
    let view = widget.view();
    let mut marked =
        Vec::from_iter(all(&view).into_iter().filter(|it| it.get("data-hint").is_some()));
    marked.sort_by_key(|it| it.get("data-hint") != Some("from"));
    Vec::from_iter(marked.iter().filter_map(|it| it.get("data-move"))).join(" ")
}

#[test]
fn a_picture_reads_alike_however_it_is_typed() {
    for (plain, typed) in [
        (WELL, "○ - ○;|₩ /;ㅣ ·;|/ ￦;●ㅡㅡㅡ●;움직임: 한칸"),
        (WELL, "ｏ－－－ｏ;｜＼　／;｜　．;｜／　＼;ｘ－－－ｘ;Move : STEP"),
        (
            "OOO;...;XXX;move: step forward;win: reach",
            "o o o;…;  x x x ;움직임: 한 칸 앞으로;승리: 끝줄",
        ),
        (
            "board: hex 3x3;move: place;win: connect",
            ". . .; . . .;  . . .;판: 육각;움직임: 놓기;승리: 잇기",
        ),
        (
            "board: 3x3;move: place;win: line 3;ban: first 2,2",
            "판: 3 × 3;움직임: 놓기 1;승리: 한줄 3개;금지: 첫 수 2, 2",
        ),
    ] {
        assert_eq!(of_game(typed, "play"), Ok(of_game(plain, "play").unwrap()), "{typed}");
    }
}

#[test]
fn a_bad_definition_names_its_line_and_its_fix() {
    for (lines, line, said) in [
        (r"O--O;|\ /;| .;|/ \;X---X;move: step", Some(1), "`/` at character 4"),
        ("XX.;O0.;move: step", Some(1), "the letter `O`"),
        ("XX.;O.;move: step", Some(1), "`#`"),
        ("board: 3x3;move: place;win: line 5", Some(2), "3 points"),
        ("board: 3x3;move: plase", Some(1), "`place`"),
        ("판: 3x3;움직임: 놓키", Some(1), "`놓기`"),
        ("board: 3x3;move: step", Some(1), "has none"),
        ("board: 3x3;move: place forward", Some(1), "remove the direction"),
        ("board: 3x3;move: place;win: line", Some(2), "`line 3`"),
        ("board: 3x3;move: place;win: leave 1", Some(2), "`capture: jump`"),
        ("board: 3x3;move: place;ban: first 4,4", Some(2), "no point 4,4"),
        ("board: ring 5;move: drop", Some(1), "square cells"),
        ("board: 9x9;move: place", Some(0), "at most 64"),
        ("...;board: 3x3;move: place", Some(1), "different boards"),
        ("board: 3x3;move: free;win: line 3", Some(1), "no other rules"),
        ("board: 3x3;mov: place", Some(1), "`move`"),
        ("move: place", None, "`board: 3x3`"),
    ] {
        let problems = make(&format!("rules 가;{lines}")).expect_err(lines);
        let [problem] = &problems[..] else { panic!("{lines}: {problems:?}") };
        let is_right =
            problem.line() == line && format!("{} {}", problem.message, problem.fix).contains(said);
        assert!(is_right, "{lines}: {problem:?}");
    }
}

#[test]
fn code_stays_code_and_a_slip_is_named() {
    let read = |info, lines: &[&str]| fence(info, lines, &Oracle::default());
    for info in ["rules", "rules firestore", "hex", "hex dump", "lab"] {
        assert!(matches!(read(info, &["allow read: if true;"]), Fence::Code), "{info}");
    }
    for (info, fix) in [
        ("우물고노 놀이", "`우물고누`"),
        ("초콜릿 게임", "초콜릿 게임 놀이"),
        ("사목 놀니", "`놀이`"),
    ] {
        assert!(
            matches!(read(info, &[]), Fence::Broken(problems) if problems[0].fix.contains(fix)),
            "{info}"
        );
    }
    for info in ["우물고누놀이", "초콜릿 게임 게임", "connect-four board", "실험실"]
    {
        assert!(matches!(read(info, &[]), Fence::Block { game: "rules", .. }), "{info}");
    }
}

#[test]
fn values_take_a_size_a_picture_and_moves() {
    for claim in [
        "우물고누.승자 = 무승부",
        "호박고누.배치 = 2,278",
        "초콜릿 게임.이기는 수 목록 3x3 = 2행 2열",
        "chomp.length = 18",
        "꽃잎 따기.승자 7 = 후공",
        "hexapawn.winner OOO/.../XXX 3,1-2,1 = 나중에 두는 쪽",
        "connect-four.winner 4x4 1 2 1 2 1 3 = 먼저 두는 쪽",
        "connect-four.winning-moves 4x4 1 2 1 2 1 3 = 1열",
        "개구리 뛰기.최소 횟수 XXXX.OOOO = 24",
        "frogs.winner 1,3-1,4 1,2-1,3 = 풀리지 않음",
        "pegs.length = 13",
    ] {
        assert_eq!(value(claim, &Oracle::default()).err(), None, "{claim}");
    }
    for (call, said) in
        [("우물고누.승자 3x3", "no other size"), ("hex.winner 1,1 1,1", "illegal move 2")]
    {
        assert!(value(call, &Oracle::default()).unwrap_err().message.contains(said), "{call}");
    }
}

#[test]
fn a_table_shows_who_wins_by_size() {
    let table = make("cram table;up-to: 2x4").unwrap();
    let winners = ["first", "first", "first", "first", "second", "first", "second"];
    assert_eq!(found(&table, "data-winner"), winners);
}

#[test]
fn the_rules_are_said_in_korean() {
    for (game, said) in [
        (
            "우물고누",
            "자기 차례에 내 말 하나를 선을 따라 이웃한 빈자리로 옮깁니다.첫 수에 바로 이기는 수는 둘 수 없습니다.자기 차례에 둘 수 없으면 집니다.같은 판이 세 번 나오면 비깁니다.",
        ),
        (
            "초콜릿 게임",
            "자기 차례에 조각 하나를 골라 그 오른쪽과 아래를 모두 먹습니다.왼쪽 위의 마지막 조각을 먹으면 집니다.",
        ),
        (
            "꽃잎 따기",
            "자기 차례에 꽃잎을 한 장 따거나, 이웃한 꽃잎을 2장 땁니다.더 딸 수 없으면 집니다.",
        ),
    ] {
        assert_eq!(text(&make(&format!("{game} 규칙")).unwrap(), "rules-list"), said);
    }
}

#[test]
fn following_the_hints_ends_every_game_that_is_won() {
    let morris = r".-.-.;|\|/|;.-.-.;|/|\|;.-.-.;pieces: 3;move: step;win: line 3";
    let boards = [
        "chomp play",
        "hex play;size: 3x3",
        "hexapawn play;first: computer",
        "frogs play",
        "pegs play",
    ];
    let mut boards = Vec::from(boards.map(started));
    boards.push(board_of(morris, "play"));
    for (mut board, plies) in boards.into_iter().zip([18, 5, 6, 15, 13, 9]) {
        after(&mut *board, "working");
        while board.state("state") != "over" {
            after(&mut *board, "hint");
            let presses = hinted(&*board);
            after(&mut *board, &presses);
            assert!(board.plies() <= plies, "{:?}", board.link());
        }
        let status = text(&board.view(), "status");
        assert!(status.contains("성공입니다") || status.contains("내가 이겼습니다"), "{status}");
    }
}

#[test]
fn a_board_says_why_a_press_is_no_move_and_calls_a_third_repetition() {
    let mut board = started("우물고누 놀이;상대: 사람");
    assert!(after(&mut *board, "1,1").contains("상대의 말"));
    assert!(after(&mut *board, "3,3").contains("첫 수에 바로 이기는 수"));
    let mut board = board_of("X..O;move: step", "play;opponent: human");
    let there_and_back = "1,1 1,2 1,4 1,3 1,2 1,1 1,3 1,4";
    after(&mut *board, there_and_back);
    assert!(after(&mut *board, there_and_back).contains("같은 판이 세 번"));
    assert_eq!(board.state("winner"), "draw");
}

#[test]
fn a_review_of_a_puzzle_marks_the_move_that_spoilt_it() {
    let mut board = started("frogs play;XX.OO");
    assert!(after(&mut *board, "1,2 1,3 1,1 1,2").contains("더 둘 수 없습니다"));
    assert!(after(&mut *board, "review").contains("이 수 뒤에는 풀 수 없습니다"));
    assert_eq!(found(&board.view(), "data-mistake"), ["1,1,1,2"]);
}

#[test]
fn a_game_past_the_limit_plays_and_says_only_what_it_has_proved() {
    let mut board = started("connect-four play;moves: 4 4 3 3");
    after(&mut *board, "settings hint");
    let settings = text(&board.view(), "settings");
    assert!(settings.contains("어려움") && !settings.contains("완벽"));
    assert!(text(&board.view(), "advice").contains("이기는 수는"));
    let mut board = started("connect-four play");
    after(&mut *board, "1,4 hint");
    assert!(text(&board.view(), "advice").contains("어림으로") && board.plies() == 2);
}

#[test]
fn a_free_board_puts_moves_and_takes() {
    let mut board = board_of("X..;move: free", "play");
    after(&mut *board, "piece=1 1,2 1,1 1,3 1,2 1,2");
    assert_eq!(board.state("position"), "..X");
    after(&mut *board, "undo");
    let mut other = ENTRY.mount_for(&board.link().unwrap()).unwrap();
    other.update(Event::Start(1));
    other.open(&board.fragment());
    assert_eq!(other.state("position"), ".OX");
    assert!(!controls(&board.view()).iter().any(|it| ["hint", "review"].contains(&it.0)));
    assert!(of_game("X..;move: free", "puzzle").unwrap_err()[0].message.contains("no rules"));
}

#[test]
fn a_game_is_drawn_in_the_lab_tried_and_shared() {
    let mut lab = started("lab");
    assert!(after(&mut *lab, "number=5").contains("길어야 3개"));
    after(&mut *lab, "undo rows=2 columns=2 number=2 tab=1 lens=4");
    assert!(words(&lab.view()).contains("3수 만에 이깁니다"));
    after(&mut *lab, "1,1");
    let mut other = started("lab");
    other.open(&lab.fragment());
    assert_eq!(other.state("position"), lab.state("position"));
    let (name, lines) = fence_of_link(&lab.fragment()).unwrap();
    assert_eq!((&*name, &*lines.join(";")), ("내 게임", "판: 2x2;움직임: 놓기;승리: 한 줄 2"));
}

#[test]
fn a_game_that_is_written_back_is_the_same_game() {
    let same_game = |fragment: &str| {
        let (_, lines) = fence_of_link(fragment)?;
        let again = of_game(&lines.join(";"), "lab").expect(fragment).children.remove(0);
        let picture = |fields: &str| fence_of_link(&widgets::link::seal(0, fields)).map(|it| it.1);
        assert_eq!(picture(again.get("data-setup").unwrap()), Some(lines));
        Some(())
    };
    for (names, _) in BUILT_IN {
        assert!(
            same_game(&started(&format!("{} play", names[0])).fragment()).is_some(),
            "{names:?}"
        );
    }
    let (mut lab, mut random, mut written) = (started("lab"), Random::new(1), 0);
    for _ in 0..3000 {
        lab.use_at_random(&mut random);
        lab.update(Event::Act("tab", "0"));
        match lab.view().get("data-unfinished") {
            Some(_) if random.below(3) == 0 => lab.update(Event::Act("undo", "")),
            Some(_) => {}
            None => written += usize::from(same_game(&lab.fragment()).is_some()),
        }
    }
    assert!(written > 300, "{written}");
}

#[test]
fn a_stored_link_keeps_its_form() {
    let mut board = started("우물고누 놀이;상대: 사람");
    after(&mut *board, "3,1 2,2");
    assert_eq!(
        board.fragment(),
        "v=1&b=0&g=rules&p=r5snlb25mxtvlhihlrcca.13330303010202702060414282638130000101..&o=human&f=0&d=0&l=0&m=3.1.2.2&c=500568"
    );
    assert_eq!(field(&board.fragment(), "p"), Some(&*defined("well-gonu play").encode()));
}
