//! The take-away games: their blocks, values, words and gadgets.

use crate::support::{Paged, make, position, presses, started, words};
use games::{Level, Random};
use widgets::author::{Oracle, Problem};
use widgets::board::Link;
use widgets::game::{Analysis, Effort, Goal, Practice, Rules, Spot, Value};
use widgets::games::takeaway::Takeaway;
use widgets::html::Node;
use widgets::syntax::value;
use widgets::widget::Event;

/// What a block says after some presses (`1,2`) and controls (`mark=1`).
fn after(source: &str, steps: &str) -> String {
    let mut live = started(source);
    for step in steps.split_whitespace() {
        let (action, value) = step.split_once('=').unwrap_or((step, ""));
        live.update(match Spot::read(step) {
            Some(at) => Event::Press { at, touch: false },
            None => Event::Act(action, value),
        });
    }
    words(&live.view())
}

fn decode(code: &str) -> Takeaway {
    position(code)
}

#[test]
fn a_board_states_its_rule_refuses_and_hints() {
    for (keys, steps, expected) in [
        ("", "", "한 번에 숫자를 1~3개 이어서 부릅니다. 31을 부르면 집니다."),
        ("", "1,5", "한 번에 5개는 부를 수 없습니다."),
        ("", "1,2", "내가 숫자 1~2를 불렀습니다."),
        ("", "hint", "4로 나눈 나머지가 2인 숫자에서 끝내면 안전합니다. 숫자 1~2를 부르면"),
        ("heaps: 20;take: 1,3,4", "hint", "7로 나눈 나머지가 0 또는 2일 때"),
        (
            "heaps: 20;take: 2,4,7",
            "",
            "2개, 4개 또는 7개 가져갑니다. 더 둘 수 없으면 끝나고, 마지막에 둔 사람이 이깁니다.",
        ),
        ("heaps: 20;take: 2,4,7;rule: misere", "", "마지막에 둔 사람이 집니다."),
        ("heaps: 9;take: any;limit: 1", "", "바로 앞 사람의 개수까지만"),
        ("heaps: 20;take: any;limit: 2;look: count", "hint", "4개까지만 부를 수 있어"),
        ("heaps: 21;take: 10;rule: misere", "hint", "돌의 개수가 19, 18, 17, 16, 15, 14, …일 때"),
        ("heaps: 4 3;take: 1,2;rule: misere", "hint", "님 합은 1입니다. 미제르에서는"),
        ("heaps: 12 20;take: 1,2;both: on;look: grid;rule: misere", "hint", "(11, 20), (12, 19)"),
        ("heaps: 7;take: 1,2;split: on", "1,5 hint 1,4", "어디까지 가져갈지"),
        ("heaps: 12;take: half", "1,1", "지금은 6개까지만"),
        ("heaps: 20;take: any;limit: 2", "1,1", "첫 차례에는 전부"),
        ("heaps: 20;take: any;limit: 2", "hint", "20 = 13 + 5 + 2"),
        ("heaps: 20;take: any;limit: 2;opponent: human", "1,20 1,1", "지금은 2개까지만"),
        ("heaps: 5 6", "hint", "그런디 수는 1, 2이고, 님 합은 3입니다."),
        ("heaps: 1 3;rule: misere", "hint", "님 합이 1이 됩니다."),
        ("heaps: 7;take: 1,2;split: on", "1,4 1,3", "3~4번 돌을 가져갔습니다."),
        ("heaps: 7;take: 1,2;split: on", "1,1 1,3", "한 번에 3개는"),
        ("heaps: 3 3;split: on", "1,3 2,1", "이웃한 돌만"),
        ("heaps: 3 4;take: any;both: on", "3,2", "양쪽에서 돌 2개씩을 가져갔습니다."),
        ("heaps: 3 4;take: any;both: on;look: grid", "hint", "(1, 2) 칸으로 옮기면"),
        ("heaps: 3 4;take: any;look: grid", "3,4", "갈 수 없는 칸입니다."),
    ] {
        let said = after(&format!("takeaway play;{keys}"), steps);
        assert!(said.contains(expected), "{keys} {steps}: {said}");
    }
}

/// Whether the mover wins, by trying everything through the board's own moves.
fn wins(position: &Takeaway, seen: &mut std::collections::HashMap<String, bool>) -> bool {
    if let Some(winner) = position.outcome().winner() {
        return winner == position.mover();
    }
    if let Some(&known) = seen.get(&position.encode()) {
        return known;
    }
    let found = position.moves().into_iter().any(|code| !wins(&position.play(code), seen));
    seen.insert(position.encode(), found);
    found
}

#[test]
fn every_look_and_variant_can_be_pressed_stored_and_solved() {
    let shapes = ["s.R.0.4.3", "c.R.0.9", "g.R.0.4.3", "s.Rxl2.0.9", "c.Rxl2.0.9"];
    let shapes = shapes.into_iter().chain(["s.Rxs.0.5.2", "s.Rxb.0.4.3", "g.Rxb.0.3.5"]);
    let mut random = Random::new(1);
    for (shape, rule) in
        shapes.flat_map(|it| ["1-3", "2x3xm", "anyxm", "half"].map(|rule| (it, rule)))
    {
        let (mut position, mut seen) = (decode(&shape.replace('R', rule)), Default::default());
        loop {
            let (code, moves) = (position.encode(), position.moves());
            assert_eq!(decode(&code).moves(), moves, "{code}");
            let mut analysis = Analysis::default();
            position.analyse(Goal::Moves, Effort::Glance, &mut analysis);
            for &played in &moves {
                let is_win = !wins(&position.play(played), &mut seen);
                assert_eq!(analysis.label(played) == Some(Value::Win), is_win, "{code} {played:?}");
                assert!(presses(&position, played).is_some(), "{code} {played:?}");
            }
            let Some(played) = random.pick(&moves) else { break };
            position = position.play(played);
        }
    }
}

#[test]
fn a_table_explains_and_a_strip_refutes() {
    for (source, steps, expected) in [
        ("table;heaps: 12", "", "남은 개수가 0일 때부터 4칸마다"),
        ("table;heaps: 12", "1,7", "6개: 4개를 남기면 상대가 지므로 승입니다."),
        ("table;heaps: 12", "1,5", "4개: 3개, 2개, 1개를 남길 수 있지만"),
        ("table", "1,28", "28: 상대가 30까지 불러 이길 수 있으므로 패입니다."),
        ("table;heaps: 5;take: 2,4,7;show: grundy", "", "8일 때부터 3칸마다"),
        ("table;heaps: 9;take: 1,2;split: on;show: grundy", "1,6", "값은 0, 1, 2, 3입니다."),
        ("table;heaps: 5 5;take: any;both: on", "3,4", "(1, 2)를 남기면"),
        ("fill;heaps: 8", "mark=0 mark=0", "아닙니다. 1개: 0개를 남기면 상대가 지므로"),
        ("fill;heaps: 2", "mark=0 mark=1 mark=1", "다 채웠습니다"),
        ("fill;heaps: 8;show: grundy", "mark=0 mark=0", "0개를 남길 수 있는데, 그 값이 이미 0"),
        (
            "fill;heaps: 8;show: grundy",
            "mark=0 mark=3",
            "아닙니다. 1개: 갈 수 있는 곳의 값은 0입니다.",
        ),
        ("table", "1,30", "31까지 부를 수 있지만 그러면 지므로"),
        ("table;heaps: 9;take: 1,2;split: on", "", "1일 때부터 모두 같습니다."),
        ("lab;heaps: 20", "start=s.1x3x4.0.20", "7칸마다"),
    ] {
        let said = after(&format!("takeaway {source}"), steps);
        assert!(said.contains(expected), "{source} {steps}: {said}");
    }
    let unproved = words(&make("takeaway table;heaps: 20;take: squares").unwrap());
    assert!(unproved.contains("증명하지 못했습니다") && !unproved.contains("칸마다"));
}

#[test]
fn grundy_numbers_say_that_they_ignore_a_written_misere() {
    for kind in ["table", "fill"] {
        let said = |keys| words(&make(&format!("takeaway {kind};show: grundy{keys}")).unwrap());
        assert!(said(";rule: misere").contains("미제르 게임에서도"));
        assert!(!said("").contains("미제르"));
    }
}

#[test]
fn a_hint_marks_only_what_is_to_be_pressed() {
    fn hinted(node: &Node) -> Vec<&str> {
        let own = node.get("data-hint").and(node.get("data-move"));
        own.into_iter().chain(node.children.iter().flat_map(hinted)).collect()
    }
    for (keys, expected) in [
        ("", &["1,2"][..]),
        ("heaps: 7", &["1,5"]),
        ("heaps: 3 4;take: any;both: on", &["3,2"]),
        ("heaps: 2;take: 1,2;split: on", &["1,1", "1,2"]),
    ] {
        let mut live = started(&format!("takeaway play;{keys}"));
        live.update(Event::Act("hint", ""));
        assert_eq!(hinted(&live.view()), expected, "{keys}");
    }
}

#[test]
fn practice_never_turns_to_the_puzzle_that_it_shows() {
    let mut live = started("takeaway practice");
    for _ in 0..40 {
        let before = live.view();
        live.update(Event::Act("next", ""));
        assert_ne!(live.view().get("data-position"), before.get("data-position"));
    }
}

#[test]
fn a_labs_link_carries_its_rule_and_its_moves() {
    let mut lab = started("takeaway lab;heaps: 20;opponent: human");
    lab.update(Event::Act("start", "s.2x5xm.0.12"));
    lab.update(Event::Press { at: Spot(1, 8), touch: false });
    let mut other = started("takeaway lab");
    other.open(&lab.fragment());
    assert_eq!(other.view().get("data-position"), Some("7"));
    assert!(words(&other.view()).contains("2개 또는 5개"));
}

#[test]
fn a_recorded_game_reads_heaps_or_the_numbers_said() {
    for (source, steps, expected) in [
        ("takeaway game;2;3;4 5 6", "next next next", "4~6을 불렀습니다"),
        ("takeaway game;9;8;5", "next next", "돌 3개를 가져갔습니다"),
        ("takeaway game;split: on;7;2 3;3", "next next", "1~2번 돌을 가져갔습니다"),
    ] {
        assert!(after(source, steps).contains(expected), "{source}");
    }
}

#[test]
fn values_print_the_known_results() {
    for (call, printed) in [
        ("safe 31 misere", "2, 6, 10, 14, 18, 22, 26, 30"),
        ("winner 1000000000000 take 1,3,4", "먼저 두는 쪽"),
        ("winning-moves 20 take any limit 2", "2"),
        ("losing 35 take any limit 2", "0, 1, 2, 3, 5, 8, 13, 21, 34"),
        ("losing 7 7 take any both", "(0, 0), (1, 2), (3, 5), (4, 7)"),
        ("table 8 take 1, 2 split", "0, 1, 2, 3, 1, 4, 3, 2, 1"),
        ("grundy 4 5 take: 1,3,4", "2, 3"),
        ("after 31 미제르", "29"),
        ("period take 2,5,7", "22"),
        ("preperiod take 1,2 split", "71"),
    ] {
        let found = value(&format!("takeaway.{call}"), &Oracle::default());
        assert_eq!(found.as_deref(), Ok(printed), "{call}");
    }
    for call in ["period take squares", "winner 5 split both", "winner 5 misere 3", "after 4"] {
        assert!(value(&format!("takeaway.{call}"), &Oracle::default()).is_err(), "{call}");
    }
}

#[test]
fn a_bad_block_names_its_line_and_fix() {
    for (source, line, part) in [
        ("nim play;heaps: 31;max: 3", Some(1), "`takeaway`"),
        ("nim play;take: 1-3", Some(0), "`takeaway`"),
        ("takeaway play;take: 3-1", Some(0), "`1-3`"),
        ("takeaway play;heaps: 101", Some(0), "0 to 100"),
        ("takeaway play;heaps: 3;take: 5", Some(0), "no move"),
        ("takeaway play;heaps: 3 4;limit: 2", Some(0), "one heap"),
        ("takeaway play;limit: 2;split: on", Some(1), "keep one"),
        ("takeaway play;both: on", None, "heaps: 7 10"),
        ("takeaway play;heaps: 3 4;look: count", Some(1), "one heap"),
        ("takeaway play;heaps: 31 4;look: grid", Some(0), "at most 30"),
        ("takeaway play;heaps: 50;split: on;rule: misere", Some(0), "at most 45"),
        ("takeaway puzzle;heaps: 8", None, "no winning move"),
        ("takeaway game;9;4", Some(1), "`8` or `7` or `6`"),
        ("takeaway table;heaps: 1 2 3", Some(0), "two heaps"),
        ("takeaway fill;heaps: 9;limit: 2", Some(1), "`table`"),
        ("takeaway table;heaps: 9;limit: 2;show: grundy", Some(2), "`show: wins`"),
        ("takeaway lab;take: squares", None, "`play`"),
        ("takeaway worksheet;take: 500", Some(0), "no puzzle"),
    ] {
        let problems = make(source).unwrap_err();
        let [problem @ Problem { message, fix, .. }] = &problems[..] else {
            panic!("{problems:?}")
        };
        assert!(
            problem.line() == line && format!("{message} {fix}").contains(part),
            "{source}: {problems:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_for_ever() {
    let found = ["c.1-3xm.0.31", "s.1x3x4.0.1.1", "s.1x2xs.0.1", "g.anyxb.0.1.1"].map(|like| {
        let puzzle = |level| Practice::new("1", level).puzzle(&decode(like));
        Level::ALL.map(|level| puzzle(level).start.notation()).join(", ")
    });
    assert_eq!(found, ["10, 20, 35", "6 1, 9 6, 12 14", "3, 9, 9", "3 2, 9 6, 9 8"]);
}

#[test]
fn a_stored_link_still_opens() {
    let mut live = started("takeaway play;heaps: 7 3;take: 1,2;split: on;opponent: human");
    (0..2).for_each(|_| live.update(Event::Press { at: Spot(1, 3), touch: false }));
    let link = "v=1&b=0&g=takeaway&p=s.1x2xs.0.7.3&o=human&f=0&d=0&l=0&m=3.3&c=976242";
    assert_eq!(live.fragment(), link);
    assert_eq!(Link::<Takeaway>::read(link).unwrap().setup.line()[1].notation(), "2 4 3");
}

#[test]
fn a_lab_takes_more_heaps_and_then_shows_grundy_numbers() {
    let said = after("takeaway lab;heaps: 20;take: 1,2", "start=s.1x2.0.20.5");
    assert!(said.contains("두 번째 무더기") && said.contains("그런디 수"), "{said}");
    let misere = after("takeaway lab;heaps: 4 5;take: 1,2;rule: misere", "");
    assert!(!misere.contains("그런디") && misere.contains("알 수 없습니다"), "{misere}");
    let counted = started("takeaway lab").view();
    assert!(crate::support::controls(&counted).contains(&("start", "s.1-3xm.0.31.5")));
    let mut lab = started("takeaway lab");
    lab.update(Event::Act("start", "s.1-3xm.0.31.5"));
    assert!(crate::support::controls(&lab.view()).contains(&("start", "c.1-3xm.0.31")));
}

#[test]
fn a_strips_answers_are_kept_for_the_back_or_left_out() {
    let strip = started("takeaway fill;heaps: 2").view();
    assert_eq!(strip.get("data-answer"), Some("0개 패 · 1개 승 · 2개 승"));
    assert!(!words(&strip).contains("정답"));
    assert_eq!(started("takeaway fill;heaps: 2;answers: off").state("answer"), "");
}
