//! Misère in Nim's worked example and its series of puzzles.

use super::support::*;
use games::Level;
use std::collections::HashMap;
use widgets::homework::Dealt;

/// Whether the mover wins misère Nim, by trying every move.
fn wins(heaps: &[u8], known: &mut HashMap<Vec<u8>, bool>) -> bool {
    let mut sorted: Vec<u8> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    sorted.sort_unstable();
    if let Some(&result) = known.get(&sorted) {
        return result;
    }
    let result = sorted.is_empty() || !winning_moves(&sorted, known).is_empty();
    known.insert(sorted, result);
    result
}

fn winning_moves(heaps: &[u8], known: &mut HashMap<Vec<u8>, bool>) -> Vec<String> {
    let mut moves = Vec::new();
    for (index, &size) in heaps.iter().enumerate() {
        for left in 0..size {
            if !wins(&[&heaps[..index], &[left], &heaps[index + 1..]].concat(), known) {
                moves.push(format!("{}.{}", index + 1, left + 1));
            }
        }
    }
    moves
}

#[test]
fn a_misere_puzzles_key_is_what_a_plain_search_finds_and_the_normal_rule_often_fails() {
    let known = &mut HashMap::new();
    for level in Level::ALL {
        let mut differing = 0;
        for task in tasks(&problems(Dealt::new("nim", "m1", "1", level, 20))) {
            let position = task.notation();
            let heaps: Vec<u8> = position.split(' ').map(|heap| heap.parse().unwrap()).collect();
            assert_eq!(task.solutions(), winning_moves(&heaps, known), "{position}");
            let normal = nim_move(&position, true).to_string().replace(',', ".");
            differing += usize::from(!task.solutions().contains(&normal));
        }
        assert!((2..=15).contains(&differing), "{differing} at {level:?}");
    }
}

#[test]
fn the_misere_puzzles_of_a_seed_never_change() {
    let positions = Level::ALL.map(|level| {
        let problems = problems(Dealt::new("nim", "m1", "1", level, 3));
        tasks(&problems).iter().map(|task| task.notation()).collect::<Vec<_>>().join(", ")
    });
    assert_eq!(
        positions,
        ["3 2 7 7, 5 3 3, 5 7 7 2", "1 1 1 7, 7 1 1, 4 7 5", "1 2 4 5, 4 10 11, 7 12 9"]
    );
}

#[test]
fn practice_and_worksheets_keep_the_rule() {
    let mut block = started("nim practice", "rule: misere");
    act(&mut *block, "next", "");
    act(&mut *block, "level", "3");
    assert!(words(&block.view()).contains("마지막 돌을 가져가면 집니다."));
    for level in 1..=3 {
        let sheet = built("nim worksheet", &format!("rule: misere;count: 60;level: {level}"));
        assert_eq!(values(&sheet, "data-misere").len(), 60);
    }
}

#[test]
fn the_worked_example_reasons_by_the_misere_rule() {
    let cases = [
        ("1 1 5", "돌 4개를 가져가 1, 1, 1을 만듭니다."),
        ("1 5", "돌 5개를 가져가 1, 0을 만듭니다."),
        ("1 1", "이기는 수는 2가지입니다."),
        ("1 1 1", "이기는 수가 없습니다."),
        ("0 0", "자기 차례인 사람이 이깁니다."),
        ("2 2", "이기는 수가 없습니다."),
        ("3 4 5", "2개를 가져가 1, 4, 5를 만듭니다."),
    ];
    for (heaps, sentence) in cases {
        let said = words(&built("nim xor", &format!("heaps: {heaps};rule: misere")));
        assert!(said.contains(sentence), "{heaps}: {said}");
    }
}

#[test]
fn dealt_problems_have_the_number_of_heaps_that_is_asked_for_and_a_right_key() {
    let known = &mut HashMap::new();
    for (count, level) in (2..=6).flat_map(|count| Level::ALL.map(|level| (count, level))) {
        let rule = format!("m{}", vec!["0"; count].join("."));
        for task in tasks(&problems(Dealt::new("nim", &rule, "1", level, 4))) {
            let heaps = Vec::from_iter(task.notation().split(' ').map(|it| it.parse().unwrap()));
            assert_eq!((heaps.len(), task.solutions()), (count, winning_moves(&heaps, known)));
        }
    }
    for line in ["무더기 수: 2", "무더기: 2개", "heaps: 2", "heap-count: 2;level: 3"] {
        let sheet = built("nim worksheet", &format!("count: 10;{line}"));
        assert_eq!(values(&sheet, "class").iter().filter(|it| *it == "heap").count(), 20, "{line}");
    }
    let pinned = problems(Dealt::new("nim", "n0.0", "1", Level::One, 3));
    assert_eq!(
        Vec::from_iter(tasks(&pinned).iter().map(|it| it.notation())),
        ["3 2", "1 7", "4 6"]
    );
}
