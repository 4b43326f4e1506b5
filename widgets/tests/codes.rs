//! The blocks, values and boards of number baseball and the colour code.

use crate::support::{Paged, all, make, started_with, words};
use widgets::author::Oracle;
use widgets::game::Spot;
use widgets::games::codes::BASEBALL;
use widgets::syntax::value;
use widgets::widget::{Event, Widget};

struct Board(Box<dyn Widget>);

impl Board {
    fn new(source: &str, seed: u64) -> Board {
        Board(started_with(source, seed))
    }

    /// Types each character. A space is Enter, and `<` is Backspace.
    fn keys(&mut self, keys: &str) -> &mut Board {
        for key in keys.chars() {
            let name = key.to_string().replace(' ', "Enter").replace('<', "Backspace");
            assert!(self.0.key(&name, None), "{name} is used");
        }
        self
    }

    fn act(&mut self, action: &str, value: &str) -> &mut Board {
        self.0.update(Event::Act(action, value));
        self
    }

    fn get(&self, attribute: &str) -> String {
        let view = self.0.view();
        all(&view).iter().find_map(|node| node.get(attribute)).unwrap_or("none").into()
    }

    fn marked(&self, attribute: &str) -> Vec<String> {
        let view = self.0.view();
        all(&view).into_iter().filter(|node| node.get(attribute).is_some()).map(words).collect()
    }

    fn text(&self, class: &str) -> String {
        let view = self.0.view();
        words(all(&view).into_iter().find(|node| node.get("class") == Some(class)).expect(class))
    }

    #[track_caller]
    fn says(&self, class: &str, part: &str) {
        assert!(self.text(class).contains(part), "{}", self.text(class));
    }

    /// Presses the hinted keys until the game is over, and gives its clues.
    fn follow_hints(&mut self) -> String {
        while self.get("data-state") != "over" {
            let view = self.0.view();
            match all(&view).into_iter().find(|node| node.get("data-hint").is_some()) {
                Some(key) => {
                    let at = Spot::read(key.get("data-move").unwrap()).unwrap();
                    self.0.update(Event::Press { at, touch: true });
                }
                None => _ = self.act("hint", ""),
            }
        }
        self.get("data-position")
    }
}

#[test]
fn values_count_and_name() {
    for claim in [
        "baseball.count = 504",
        "baseball.count 4 zero 1234:0,1 = 1,440",
        "baseball.count 123 1S 1B 456 out = 18",
        "baseball.count 123:0,0 124:2,0 = 0",
        "숫자야구.후보 123 1스트라이크 2볼 = 132, 213, 321",
        "baseball.answer zero 102 012 = 1스트라이크 2볼",
        "baseball.largest 123 = 180",
        "baseball.total knuth = 2,415",
        "baseball.conflict 123:0,1 456:0,0 547:0,2 = 2번, 3번",
        "colorcode.answer 빨파파노 파랑·파랑·파랑·빨강 = 제자리 2개 다른 자리 1개",
        "colorcode.best = 빨강·빨강·파랑·노랑",
        "colorcode.average = 4.34",
    ] {
        assert_eq!(value(claim, &Oracle::default()).err(), None, "{claim}");
    }
}

#[test]
fn a_faulty_block_names_its_line_and_its_fix() {
    for (source, line, message, fix) in [
        ("baseball puzzle;123 1S 2B", None, "3 answers: 132, 213, 321", "add clues"),
        ("baseball puzzle;123 out;789 1B;124 2S", Some(2), "`123:0,0 124:2,0`", "correct one"),
        ("baseball puzzle;123 3S", None, "is its secret", "remove"),
        ("baseball puzzle;456 1B;123 2S 1B", Some(1), "no secret gives", "never 2,1"),
        ("baseball puzzle;123 -1,1", Some(0), "no answer", "`123:1,2`"),
        ("baseball puzzle;123", Some(0), "no answer", "`123:1,2`"),
        ("baseball board;1234 1B", Some(0), "4 places", "digits: 4"),
        ("baseball board;secret: 572;clues: 527:1,1", Some(1), "does not give", "527:1,2"),
        ("baseball board;show: count", None, "clues", "clues: 123:1,1"),
        ("baseball play;secret: 102", Some(0), "zero", "zero: on"),
        ("baseball play;secret: 121", Some(0), "twice", "once"),
        ("baseball play;guesser: computer;secret: 123", Some(1), "reader chooses", "remove"),
        ("baseball game;secret: 123;moves: 123 456", Some(1), "go on after", "end them"),
        ("baseball play;digits: 5", Some(0), "not a length", "3 or 4"),
        ("colorcode board;1122 제자리 1 2", Some(0), "no answer", "`1122:1,2`"),
        ("colorcode board;1122 ●●●○", Some(0), "no secret gives", "never 3,1"),
        ("colorcode play;secret: 1237", Some(0), "no colour", "1 to 6"),
        ("colorcode play;secret: 빨강 파랑", Some(0), "2 places", "1123"),
    ] {
        let problem = make(source).expect_err(source).remove(0);
        let is_right = problem.message.contains(message) && problem.fix.contains(fix);
        assert!(is_right && problem.line() == line, "{source}: {problem:?}");
    }
}

#[test]
fn clues_read_alike_however_they_are_written() {
    let plain = make("baseball board;clues: 123:1,2 456:0,0").unwrap();
    for rows in ["123 1S2B;456 OUT", "１２３ → 2볼 1스트라이크;456 아웃", "123: 1,2;456:0s 0b"]
    {
        assert_eq!(make(&format!("숫자야구 판;{rows}")).unwrap(), plain, "{rows}");
    }
}

#[test]
fn colour_clues_can_be_copied_from_a_board() {
    let plain = make("colorcode board;clues: 1123:1,2 4456:0,0 2332:0,3").unwrap();
    for rows in [
        "빨강·빨강·파랑·노랑, 제자리 1개 다른 자리 2개;4456 맞는 색 없음;2332 다른 자리 3개",
        "빨간색 빨간색 파란색 노란색 ●○○;초록색 초록색 보라색 회색 없음;파노노파 ○ ○ ○",
    ] {
        assert_eq!(make(&format!("colorcode board;{rows}")).unwrap(), plain, "{rows}");
    }
}

#[test]
fn a_colour_worksheet_can_be_marked_in_black_and_white() {
    let sheet = words(&make("colorcode worksheet;count: 1").unwrap());
    assert!(sheet.ends_with("초록·노랑·빨강·초록 (4314)"), "{sheet}");
}

#[test]
fn a_repeated_guess_is_pointed_out() {
    let mut board = Board::new("baseball play;secret: 572", 1);
    assert_eq!(board.keys("468 123 ").text("status"), "123, 1볼.");
    assert_eq!(board.keys("123 ").text("status"), "123, 1볼. 2번과 같은 추측입니다.");
}

#[test]
fn hints_win_under_every_rule_with_no_mistake() {
    for source in ["baseball play", "baseball play;digits: 4;zero: on", "colorcode play"] {
        let mut board = Board::new(source, 7);
        assert!(board.follow_hints().split(' ').count() <= 7);
        board.says("status", "만에 맞혔습니다");
        assert!(board.act("review", "").marked("data-mistake").is_empty());
    }
}

#[test]
fn typing_refuses_what_is_no_guess_and_notes_outlast_moves() {
    let mut board = Board::new("baseball play;secret: 572", 1);
    board.keys("11").says("status", "한 번만");
    board.keys("0").says("status", "1~9");
    board.keys("2 ").says("status", "3자리를 모두");
    board.keys("34").says("status", "다 찼습니다");
    board.keys("<5 ").says("status", "125, 2볼");
    board.keys("x144x468 ").act("undo", "");
    assert_eq!(board.get("data-position"), "125:0,2");
    assert_eq!(board.marked("data-note"), ["1", "1", "4"]);
    assert!(board.act("new", "").marked("data-note").is_empty());
}

#[test]
fn a_review_names_the_answer_that_ruled_a_guess_out() {
    let mut board = Board::new("baseball play;secret: 129", 1);
    board.keys("123 134 723 586 586 129 ").act("review", "").act("step", "3");
    assert_eq!(board.get("data-judged"), "good");
    board.says("status", "4개에서 1개로");
    board.says("status", "1번 답(123, 2스트라이크)과 맞지 않지만");
    board.act("step", "4").says("status", "그대로 1개");
    assert_eq!(board.get("data-judged"), "mistake");
    assert_eq!(board.marked("data-conflict"), ["1232스트라이크18개"]);
}

#[test]
fn candidates_are_listed_once_few_but_never_for_an_open_puzzle() {
    let mut board = Board::new("baseball play;secret: 132;show: count candidates", 1);
    board.says("codes-candidates", "504개. 30개 이하");
    board.keys("123 ").says("codes-candidates", "3개132213321");
    let puzzle = Board::new("baseball puzzle;secret: 132;moves: 123 145;show: candidates", 1);
    assert!(!puzzle.0.view().to_html().contains("132"));
}

#[test]
fn a_puzzle_takes_one_answer_and_says_which_clue_a_wrong_one_breaks() {
    let mut board = Board::new("baseball puzzle;123 out;145 2B;267 1S;894 1B", 1);
    board
        .keys("564 ")
        .says("status", "4번째 추측의 답과 맞지 않습니다. 비밀이 564일 때 894의 답은 1스트라이크");
    assert_eq!(board.get("data-verdict"), "wrong");
    assert_eq!(board.act("retry", "").keys("457 ").get("data-verdict"), "right");
}

#[test]
fn the_computer_finds_the_readers_code_or_shows_the_answers_that_conflict() {
    let mut board = Board::new("colorcode play;guesser: computer", 1);
    while board.get("data-state") != "over" {
        let rule = games::codes::Rule::COLOURS;
        let answer =
            rule.read("6256").unwrap().answer(rule.read(&board.get("data-guess")).unwrap());
        board.keys(&format!("{}{} ", answer.exact, answer.near));
    }
    assert!(board.get("data-position").ends_with("6256:4,0"));

    let mut board = Board::new("baseball play;guesser: computer", 1);
    board.keys("21 ").says("status", "나올 수 없는 답");
    board.keys("<03 0 ").says("status", "1번, 2번 답이 서로 어긋납니다");
    assert_eq!((board.marked("data-conflict").len(), board.get("data-solved")), (2, "none".into()));
    assert!(!board.act("undo", "").text("status").contains("어긋"));
}

#[test]
fn the_computer_asks_for_the_secret_and_names_the_answer_that_was_wrong() {
    let rule = games::codes::Rule::digits(false, false);
    let mut board = Board::new("baseball play;guesser: computer", 1);
    let secret = rule.read("572").unwrap();
    let truth = |board: &Board| secret.answer(rule.read(&board.get("data-guess")).unwrap());
    let slip = if truth(&board).is_out() { "01 " } else { "00 " };
    board.keys(slip);
    while board.get("data-guess") != "none" {
        let answer = truth(&board);
        board.keys(&format!("{}{} ", answer.exact, answer.near));
    }
    board.says("status", "비밀을 넣으면");
    board.keys("572 ").says("status", "1번 답이 틀렸습니다");
    assert_eq!(board.marked("data-conflict").len(), 1);
    assert_eq!(board.act("review", "").marked("data-mistake"), ["1수"]);
    assert_eq!(board.act("retry", "").get("data-position"), "");
}

#[test]
fn a_hint_gives_each_colour_its_number_and_shape() {
    Board::new("colorcode play", 1).act("hint", "").says("advice", "빨강 동그라미(1)·파랑 네모(2)");
    let mut puzzle = Board::new("colorcode practice", 1);
    puzzle.act("hint", "").act("hint", "").says("advice", "첫째 자리는 초록 마름모(4)입니다");
    puzzle.act("hint", "").says("advice", "비밀은 초록 마름모(4)·노랑 세모(3)");
}

#[test]
fn a_link_gives_the_same_secret_and_shows_it_to_nobody() {
    for seed in 0..6 {
        let mut teacher = Board::new("baseball play;digits: 4", seed);
        let (before, page) = (teacher.0.fragment(), teacher.0.view().to_html());
        let clues = teacher.follow_hints();
        let secret = &clues[clues.len() - 8..][..4];
        for link in [before, teacher.0.fragment()] {
            assert!(!link.contains(secret) && !page.contains(secret));
            let mut student = Board::new("baseball play", 99);
            student.0.open(&link);
            assert_eq!(student.get("data-position"), "");
            assert_eq!(student.follow_hints(), clues);
        }
        assert_ne!(teacher.act("new", "").follow_hints(), clues);
    }
}

#[test]
fn stored_starts_and_moves_keep_their_meaning() {
    let open = |start: &str| {
        let setup = format!("g=baseball&p={start}&d=0&l=0&k=play&u=1&h=1&t=0&w=&e=0");
        BASEBALL.mount(&setup).map(|live| Board(live).get("data-position"))
    };
    assert_eq!(open("3-s2024&m=jos-luu").unwrap(), "123:0,1 385:3,0");
    assert_eq!(open("4z-k0&m=01").unwrap(), "1234:0,1");
    assert_eq!(open("3-p-123.12-145.10&m=").unwrap(), "123:1,2 145:1,0");
    for damaged in ["c-s1&m=", "3-s&m=", "3-p-123.12&m=", "3-k0&m=21", "3-s1&m=가나다", "3-가&m="]
    {
        assert_eq!(open(damaged), None, "{damaged}");
    }
}
