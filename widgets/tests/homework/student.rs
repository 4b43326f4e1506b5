//! A student's way through homework.

use super::support::*;
use crate::support::called;
use games::{Level, Random};
use widgets::ENTRIES;
use widgets::game::{Spot, Verdict};
use widgets::homework::{Assignment, Submission};

use widgets::homework::Showing;
use widgets::widget::{Event, Widget};

const THREE: &str = "count: 3;seed: 1반";

fn answer(block: &mut dyn Widget, wins: bool) {
    let at = nim_move(&state(block, "position"), wins);
    block.update(Event::Press { at, touch: false });
}

fn hand_in(block: &mut dyn Widget, name: &str) -> String {
    act(block, "address", "https://example.org/a/?seed=3#절");
    act(block, "name", name);
    act(block, "submit", "");
    let view = block.view();
    let field = all(&view).into_iter().find(|node| node.get("data-result").is_some());
    field.unwrap().get("value").unwrap().into()
}

fn finished(marks: &str) -> Box<dyn Widget> {
    let mut block = started("nim homework", THREE);
    for mark in marks.chars() {
        answer(&mut *block, mark == 'o');
        act(&mut *block, "next", "");
    }
    block
}

#[test]
fn the_link_holds_the_first_answers_and_the_score_agrees_with_marking() {
    let mut block = started("nim homework", THREE);
    act(&mut *block, "next", "");
    assert_eq!(state(&*block, "number"), "1", "a problem can't be skipped");
    for wins in [true, false, true] {
        answer(&mut *block, wins);
        answer(&mut *block, !wins);
        for action in ["undo", "retry", "hint", "previous", "new", "clear", "submit", "next"] {
            act(&mut *block, action, "");
        }
    }
    let link = hand_in(&mut *block, "  김   하늘 ");
    assert_eq!(link, nim_link("김 하늘", "1반", "oxo"));
    assert_eq!(marks(&marked(&link)), ["김 하늘 ○×○"]);
    assert!(words(&block.view()).contains("김 하늘: 3문제 중 2문제를 맞혔습니다."));
    assert_eq!(values(&block.view(), "data-verdict"), ["right", "wrong", "right"]);
}

#[test]
fn nothing_tells_right_from_wrong_before_the_name_is_given() {
    let mut block = started("nim homework", THREE);
    let mut shown = built("nim homework", THREE).to_html();
    for wins in [true, false, true] {
        answer(&mut *block, wins);
        shown += &block.view().to_html();
        act(&mut *block, "next", "");
    }
    act(&mut *block, "name", " \u{3164}");
    act(&mut *block, "submit", "");
    assert_eq!(state(&*block, "stage"), "naming");
    shown += &block.view().to_html();
    for spoiler in ["정답", "님 합", "data-hint", "data-answer", "data-verdict", "data-result"]
    {
        assert!(!shown.contains(spoiler), "{spoiler}");
    }
}

#[test]
fn a_finger_may_change_its_choice_until_it_goes_on_or_taps_twice() {
    let mut block = started("nim homework", "count: 2;seed: 1반");
    let tap = |block: &mut dyn Widget, wins| {
        block.update(Event::Press { at: nim_move(&state(block, "position"), wins), touch: true })
    };
    [false, true].into_iter().for_each(|wins| tap(&mut *block, wins));
    act(&mut *block, "next", "");
    [false, false, true].into_iter().for_each(|wins| tap(&mut *block, wins));
    act(&mut *block, "next", "");
    assert_eq!(marks(&marked(&hand_in(&mut *block, "가"))), ["가 ○×"]);
}

#[test]
fn what_the_browser_keeps_brings_back_the_same_view_at_every_step() {
    let (mut block, random) = (started("nim homework", THREE), &mut Random::new(1));
    let actions = ["next", "next", "name", "submit", "rename", "handover", "clear"];
    let mut stages = std::collections::BTreeSet::new();
    for _ in 0..300 {
        let at = Spot(1 + random.below(3) as u8, 1);
        match random.below(3) {
            0 => block.update(Event::Press { at, touch: random.below(2) == 0 }),
            _ => act(&mut *block, random.pick(&actions).unwrap(), "가"),
        }
        let mut reloaded = started("nim homework", THREE);
        act(&mut *reloaded, "restore", &state(&*block, "saved"));
        for name in ["saved", "stage", "number", "position"] {
            assert_eq!(state(&*reloaded, name), state(&*block, name));
        }
        stages.insert(state(&*block, "stage"));
    }
    assert_eq!(stages.len(), 5);
}

#[test]
fn kept_work_of_version_1_opens_and_damaged_work_is_left_alone() {
    let saved = format!("1 done {}", super::marking::PINNED);
    let restored = |lines, saved: &str| {
        let mut block = started("nim homework", lines);
        act(&mut *block, "restore", saved);
        state(&*block, "stage")
    };
    assert_eq!(restored(THREE, &saved), "done");
    assert_eq!(restored("count: 3;seed: 2반", &saved), "asking");
    assert_eq!(restored(THREE, &saved[..40]), "asking");
    // The browser finds the work by this.
    let setup = state(&*started("nim homework", THREE), "setup");
    assert_eq!(setup, "g=nim&k=homework&p=nzuw2cqkghv3bgakgefdgcq");
}

#[test]
fn a_shared_device_is_cleared_only_when_asked_twice_and_the_next_link_says_so() {
    let mut block = finished("xxx");
    hand_in(&mut *block, "가");
    act(&mut *block, "clear", "");
    assert_eq!(state(&*block, "stage"), "done");
    act(&mut *block, "handover", "");
    act(&mut *block, "clear", "");
    for _ in 0..3 {
        answer(&mut *block, true);
        act(&mut *block, "next", "");
    }
    let book = marked(&hand_in(&mut *block, "나"));
    assert_eq!((marks(&book), book.groups()[0].students[0].round), (vec!["나 ○○○".into()], 2));
}

#[test]
fn a_classmates_link_tells_its_score_but_no_answer_and_leaves_ones_own_work() {
    let mut block = finished("o");
    let saved = state(&*block, "saved");
    act(&mut *block, "address", &nim_link("나", "1반", "oox"));
    assert!(words(&block.view()).contains("나: 3문제 중 2문제"));
    assert!(values(&block.view(), "data-hint").is_empty());
    assert_eq!(state(&*block, "saved"), saved);
    act(&mut *block, "address", &nim_link("나", "2반", "oox"));
    assert!(words(&block.view()).contains("다른 숙제"));
}

#[test]
fn homework_has_the_problems_of_the_worksheet_with_its_seed() {
    for (game, rule) in [("nim", ""), ("nim", "rule: misere"), ("takeaway", "take: 1,3,4")] {
        let boards = |kind| {
            let figure = built(&format!("{game} {kind}"), &format!("count: 4;seed: 7;{rule}"));
            let list = all(&figure).into_iter().find(|node| node.get("class") == Some("problems"));
            values(list.unwrap(), "aria-label")
        };
        assert!(boards("homework").len() >= 4);
        assert_eq!(boards("homework"), boards("worksheet"));
    }
}

#[test]
fn every_game_with_puzzles_has_homework_whose_solutions_are_marked_right() {
    for entry in ENTRIES {
        let has = |name| entry.vocabulary.blocks.iter().any(|kind| kind.name == name);
        assert_eq!(has("homework"), has("practice"), "{}", entry.name);
        if !has("homework") {
            continue;
        }
        let block = started(&format!("{} homework", called(entry)), "count: 2");
        let book = marked(&format!("#hw1={}", state(&*block, "saved").rsplit(' ').next().unwrap()));
        assert_eq!(book.unread.len(), 1, "unfinished work is no result");

        let assignment = Assignment::new(entry.name, &rule_in(&*block), "hw", Level::One, 2);
        let problems = problems(&assignment);
        assert_eq!(problems.made()[0].notation(), state(&*block, "position"));
        let (task, solutions) = (&problems.made()[0], problems.made()[0].solutions());
        let still = |given, solution| task.board(Showing::Still { given, solution });
        let answer = Some(solutions[0].as_str());
        let boards = [still(None, None), still(answer, None), still(None, answer)];
        let are_marked = boards[0] != boards[1] && boards[0] != boards[2] && boards[1] != boards[2];
        assert!(are_marked, "{}: a still figure must mark both answers", entry.name);

        let answers = problems.made().iter().map(|task| task.solutions().remove(0)).collect();
        let book = marked(&Submission::new("가", assignment, answers).fragment());
        assert_eq!(book.groups()[0].students[0].verdicts, [Verdict::Right; 2], "{}", entry.name);
    }
}

/// The second line of what `data-setup` holds in base 32.
fn rule_in(block: &dyn Widget) -> String {
    let setup = state(block, "setup");
    let value = |letter| "abcdefghijklmnopqrstuvwxyz234567".find(letter).unwrap();
    let code = widgets::link::field(&setup, "p").unwrap();
    let bits: String = code.chars().map(|letter| format!("{:05b}", value(letter))).collect();
    let byte = |index: usize| u8::from_str_radix(&bits[8 * index..][..8], 2).unwrap();
    let text = String::from_utf8((0..bits.len() / 8).map(byte).collect()).unwrap();
    text.lines().nth(1).unwrap().into()
}
