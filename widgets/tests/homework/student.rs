//! A student's way through homework.

use super::support::*;
use crate::support::called;
use games::Random;
use widgets::ENTRIES;
use widgets::game::Spot;
use widgets::games::dealer;
use widgets::homework::{Homework, Mark, Showing, Submission};
use widgets::widget::{Event, Widget};

const THREE: &str = "count: 3;seed: 1반";

fn answer(block: &mut dyn Widget, wins: bool) {
    let at = nim_move(&state(block, "position"), wins);
    block.update(Event::Press { at, touch: false });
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
    let work = Submission { device: Some(1), ..nim_work("김 하늘", "1반", "oxo") };
    assert_eq!(link, format!("https://example.org/a/{}", work.fragment()));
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
    let actions = ["next", "next", "name", "submit", "rename", "handover", "clear", "resume"];
    let mut stages = std::collections::BTreeSet::new();
    for _ in 0..1000 {
        let at = Spot(1 + random.below(3) as u8, 1);
        match random.below(3) {
            0 => block.update(Event::Press { at, touch: random.below(2) == 0 }),
            _ => act(&mut *block, random.pick(&actions).unwrap(), "1"),
        }
        let mut reloaded = started("nim homework", THREE);
        restore(&mut *reloaded, &*block);
        for name in ["saved", "stage", "number", "position"] {
            assert_eq!(state(&*reloaded, name), state(&*block, name));
        }
        stages.insert(state(&*block, "stage"));
    }
    assert_eq!(stages.len(), 5);
}

#[test]
fn kept_work_of_version_1_opens_and_damaged_work_is_left_alone() {
    let saved = format!("=1 done {}", super::marking::PINNED);
    let restored = |lines, saved: &str| {
        let mut block = started("nim homework", lines);
        act(&mut *block, "restore", saved);
        block
    };
    assert_eq!(state(&*restored("count: 3;seed: 2반", &saved), "stage"), "asking");
    assert_eq!(state(&*restored(THREE, &saved[..40]), "stage"), "asking");

    // The link that was sent then, and one that is sent now under a corrected name, are one student's.
    let mut done = restored(THREE, &saved);
    assert_eq!(state(&*done, "stage"), "done");
    act(&mut *done, "rename", "");
    let links = format!("#hw1={}\n{}", super::marking::PINNED, hand_in(&mut *done, "김하눌"));
    let book = marked(&links);
    assert_eq!(Vec::from_iter(book.groups()[0].counted().map(|it| &*it.name)), ["김하눌"]);

    let mut half = nim_work("", "1반", "xoo");
    half.answers.pop();
    for (stage, number) in [("asking", "3"), ("chosen", "2"), ("answered", "2")] {
        let mut block = restored(THREE, &format!("=1 {stage} {}", first_version(&half)));
        assert_eq!([state(&*block, "stage"), state(&*block, "number")], [stage, number]);
        act(&mut *block, "next", "");
        answer(&mut *block, false);
        act(&mut *block, "next", "");
        assert_eq!(marks(&marked(&hand_in(&mut *block, "가"))), ["가 ×○×"]);
    }
}

#[test]
fn kept_work_of_version_2_opens_as_ever() {
    let mut block = started("nim homework", THREE);
    let saved = "2\t7\t\n2440806098\t2457583717\t2407250860\n2\tchosen\t1\t0\t\t1.1\t2.1\t\n1\tdone\t0\t1\t가\t1.1\t2.1\t3.1";
    act(&mut *block, "restore", &format!("={saved}"));
    assert_eq!([state(&*block, "number"), state(&*block, "saved")], ["2", saved]);
}

#[test]
fn a_second_student_starts_afresh_at_any_stage_and_the_first_keeps_her_work() {
    for marks_so_far in ["x", "xxx"] {
        let mut block = finished(marks_so_far);
        act(&mut *block, "clear", "");
        assert_ne!(state(&*block, "number"), "1", "it takes two presses");
        ["handover", "clear"].iter().for_each(|action| act(&mut *block, action, ""));
        for _ in 0..3 {
            answer(&mut *block, true);
            act(&mut *block, "next", "");
        }
        let second = hand_in(&mut *block, "나");

        let mut later = started("nim homework", THREE);
        restore(&mut *later, &*block);
        act(&mut *later, "handover", "");
        act(&mut *later, "resume", "1");
        for _ in marks_so_far.len()..3 {
            answer(&mut *later, false);
            act(&mut *later, "next", "");
        }
        let book = marked(&format!("{second} {}", hand_in(&mut *later, "가")));
        assert_eq!(marks(&book), ["나 ○○○", "가 ×××"]);
        assert_eq!(Vec::from_iter(book.groups()[0].counted().map(|it| it.round)), [2, 1]);
    }
}

#[test]
fn a_student_erases_only_her_own_work_and_only_when_asked_twice() {
    let mut block = finished("x");
    ["handover", "clear"].iter().for_each(|action| act(&mut *block, action, ""));
    for _ in 0..3 {
        answer(&mut *block, true);
        act(&mut *block, "next", "");
    }
    hand_in(&mut *block, "나");
    ["forget", "handover", "forget", "erase"].iter().for_each(|it| act(&mut *block, it, ""));
    assert!(state(&*block, "saved").contains('나'));
    ["forget", "handover"].iter().for_each(|action| act(&mut *block, action, ""));
    assert!(!state(&*block, "saved").contains('나'));
    assert!(words(&block.view()).contains("1번째 학생 이어서 풀기 (1/3)"));
}

#[test]
fn what_the_boxes_show_is_what_is_handed_in() {
    // The keys: 1 to 5, 6 to 9, and in the last row erase and confirm.
    let (erase, confirm) = (Spot(3, 3), Spot(3, 5));
    let digits = |code: &str| {
        Vec::from_iter(code.bytes().map(|it| Spot((it - b'1') / 5 + 1, (it - b'1') % 5 + 1)))
    };
    let cases = [
        ([vec![erase; 3], digits("987")].concat(), Some("987")),
        ([vec![erase], digits("1"), vec![confirm]].concat(), Some("891")),
        (digits("1"), Some("897")),
        (vec![erase], None),
    ];
    for (presses, wanted) in cases {
        let mut block = started("baseball homework", "count: 1");
        for at in [digits("897"), vec![confirm], presses].concat() {
            block.update(Event::Press { at, touch: true });
        }
        act(&mut *block, "next", "");
        let Some(wanted) = wanted else {
            assert_eq!(state(&*block, "stage"), "asking");
            continue;
        };
        let book = marked(&hand_in(&mut *block, "가"));
        let group = book.groups()[0];
        assert_eq!(group.problems.made()[0].name(&group.students[0].answers[0]), wanted);
    }
}

#[test]
fn a_move_that_is_begun_anew_takes_back_the_chosen_one() {
    let mut block = started("hanoi homework", "count: 1");
    let mut pegs = [1, 2, 3, 1, 3, 2, 1].into_iter().cycle().map(|peg| Spot(1, peg));
    for wanted in ["chosen", "asking"] {
        let mut taps = pegs.by_ref().take(14).map(|at| {
            block.update(Event::Press { at, touch: true });
            state(&*block, "stage")
        });
        assert!(taps.any(|stage| stage == wanted), "never {wanted}");
    }
}

#[test]
fn a_classmates_link_tells_its_score_but_no_answer_and_leaves_ones_own_work() {
    let mut block = finished("o");
    let saved = state(&*block, "saved");
    act(&mut *block, "address", &nim_link("나", "1반", "oox"));
    assert!(words(&block.view()).contains("나: 3문제 중 2문제"));
    assert!(values(&block.view(), "data-move").is_empty(), "no problem is under the score");
    act(&mut *block, "leave", "");
    assert_eq!([state(&*block, "saved"), state(&*block, "number")], [saved, "2".into()]);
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
        let assignment =
            Homework::read(&state(&*block, "setup"), dealer).unwrap().assignment().clone();
        let problems = problems(assignment.clone());
        let task = tasks(&problems)[0];
        assert_eq!(task.notation(), state(&*block, "position"));
        let solutions = task.solutions();
        let book = marked(&handed("가", assignment.clone(), &[&solutions[0], ""]).fragment());
        assert_eq!(book.unread.len(), 1, "unfinished work is no result");

        let still = |given, solution| task.board(Showing::Still { given, solution });
        let answer = Some(solutions[0].as_str());
        let boards = [still(None, None), still(answer, None), still(None, answer)];
        let are_marked = boards[0] != boards[1] && boards[0] != boards[2] && boards[1] != boards[2];
        assert!(are_marked, "{}: a still figure must mark both answers", entry.name);

        let answers = problems.made().iter().map(|task| task.solutions().remove(0)).collect();
        let book = marked(&Submission { answers, ..handed("가", assignment, &[]) }.fragment());
        assert_eq!(book.groups()[0].students[0].marks, [Mark::Right; 2], "{}", entry.name);
    }
}
