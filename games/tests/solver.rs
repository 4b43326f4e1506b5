//! Holds the Domineering solver against a plain search and against independent results.

use games::Random;
use games::domineering::solver::{Budget, Labels, NATIVE_TABLE_BITS, Solver, ranked_moves};
use games::domineering::{Board, Dominoes, Position, Side};
use std::collections::HashMap;

/// A search that knows only the rules.
#[derive(Default)]
struct Plain(HashMap<Position, bool>);

impl Plain {
    fn wins(&mut self, position: Position) -> bool {
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let wins = position.moves().any(|domino| !self.wins(position.play(domino)));
        self.0.insert(position, wins);
        wins
    }

    fn label(&mut self, position: Position) -> Labels {
        let wins = position.moves().filter(|&domino| !self.wins(position.play(domino)));
        let winning = wins.fold(0, |all, domino| all | domino.bit());
        Labels { winning: Dominoes(winning), losing: Dominoes(position.moves().0 & !winning) }
    }
}

/// A line of a data file.
struct Case {
    line: &'static str,
    position: Position,
    mover_wins: bool,
    winning_moves: &'static str,
}

fn cases(text: &'static str) -> impl Iterator<Item = Case> {
    text.lines().skip(1).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let turn = Side::BOTH.into_iter().find(|side| side.name() == fields[1]).unwrap();
        Case {
            line,
            position: start(fields[0], turn),
            mover_wins: fields[1] == fields[2],
            winning_moves: fields.get(3).unwrap_or(&""),
        }
    })
}

fn start(board: &str, turn: Side) -> Position {
    board.parse::<Board>().unwrap().position(turn)
}

fn names(moves: Dominoes) -> String {
    moves.map(|domino| domino.to_string()).collect::<Vec<_>>().join(" ")
}

fn label(solver: &Solver, position: Position) -> Labels {
    let mut labels = Labels::default();
    assert!(solver.label(position, &mut labels, &mut Budget::unlimited()));
    labels
}

/// A board of at least 4×4, with cells and dominoes taken away until at most `most` are left.
fn random_position(random: &mut Random, most: u32) -> Position {
    let mut empty = Board::new(4 + random.below(5), 4 + random.below(5)).unwrap().cells();
    while empty.count_ones() > most {
        empty &= !(random.pick(&[1, 3, 0x101]).unwrap() << random.below(64));
    }
    Position { empty, turn: random.pick(&Side::BOTH).unwrap() }
}

/// Solves every subset of a board four rows high, for both turns.
fn check_every_position(columns: usize) {
    let solver = Solver::new(20);
    let mask = (1 << columns) - 1;
    let unpack =
        |index: usize| (0..4).map(|r| ((index >> (r * columns)) as u64 & mask) << (8 * r)).sum();
    let pack =
        |empty: u64| (0..4).map(|r| ((empty >> (8 * r)) & mask) << (r * columns)).sum::<u64>();
    // A move leads to a smaller index, so the rules alone fill this in order.
    let mut wins: Vec<[bool; 2]> = Vec::new();
    for index in 0..1 << (4 * columns) {
        wins.push(Side::BOTH.map(|turn| {
            let position = Position { empty: unpack(index), turn };
            let mut children = position.moves().map(|domino| position.play(domino));
            let expected =
                children.any(|next| !wins[pack(next.empty) as usize][next.turn as usize]);
            let found = solver.mover_wins(position, &mut Budget::unlimited());
            assert_eq!(found, Some(expected), "{position:x?}");
            expected
        }));
    }
}

#[test]
fn every_position_of_4x4() {
    check_every_position(4);
}

#[test]
fn every_position_of_4x5() {
    check_every_position(5);
}

#[test]
fn random_larger_positions() {
    let (mut random, solver) = (Random::new(3), Solver::new(16));
    for _ in 0..200 {
        let position = random_position(&mut random, 28);
        let labels = Plain::default().label(position);
        assert_eq!(label(&solver, position), labels, "{position:x?}");
        match solver.winning_move(position, &mut Budget::unlimited()).unwrap() {
            Some(domino) => assert!(labels.winning.contains(domino)),
            None => assert!(labels.winning.is_empty()),
        }
    }
}

#[test]
fn known_winning_moves_with_any_table() {
    for solver in [0, NATIVE_TABLE_BITS].map(Solver::new) {
        for case in cases(include_str!("data/positions.tsv")) {
            let labels = label(&solver, case.position);
            assert_eq!(names(labels.winning), case.winning_moves, "{}", case.line);
        }
    }
}

#[test]
fn known_winners_of_empty_boards_and_hard_positions() {
    let solver = Solver::new(NATIVE_TABLE_BITS);
    for case in cases(include_str!("data/outcomes.tsv")).chain(cases(include_str!("data/hard.tsv")))
    {
        let found = solver.mover_wins(case.position, &mut Budget::unlimited());
        assert_eq!(found, Some(case.mover_wins), "{}", case.line);
    }
}

#[test]
fn openings_of_8x8() {
    let (position, heard) = (start("8x8", Side::Vertical), std::sync::Mutex::new(Vec::new()));
    let progress =
        |labels: Labels| heard.lock().unwrap().push(labels.winning.len() + labels.losing.len());
    let solver = Solver::new(NATIVE_TABLE_BITS);
    let labels = solver.label_on_all_cores(position, &mut Budget::unlimited(), &progress).unwrap();
    assert_eq!(names(labels.winning), "1,2 1,7 3,2 3,7 5,2 5,7 7,2 7,7");
    assert_eq!(labels.losing.0, position.moves().0 ^ labels.winning.0);
    let heard = heard.into_inner().unwrap();
    assert!(heard.is_sorted() && heard.last() == Some(&56), "{heard:?}");
}

#[test]
fn threads_agree_with_one_core_on_a_tiny_table() {
    for board in ["7x7", "6x8", "#......./......../......../...##.../......../........"] {
        let position = start(board, Side::Horizontal);
        let found = Solver::new(0).label_on_all_cores(position, &mut Budget::unlimited(), &|_| {});
        assert_eq!(found, Some(label(&Solver::new(20), position)), "{board}");
    }
}

#[test]
fn threads_stop_when_the_budget_runs_out() {
    for nodes in [0, 10, 20_000] {
        let (position, mut budget) = (start("8x8", Side::Vertical), Budget::new(nodes));
        assert_eq!(Solver::new(16).label_on_all_cores(position, &mut budget, &|_| {}), None);
        assert_eq!(budget.spent(), nodes);
    }
}

#[test]
fn small_budgets_add_up_to_the_same_labels() {
    let position = start("7x7", Side::Vertical);
    let (mut expected, mut whole) = (Labels::default(), Budget::unlimited());
    assert!(Solver::new(20).label(position, &mut expected, &mut whole));
    for (table_bits, slice) in [(20, 100), (20, 5_000), (0, 5_000)] {
        let (solver, mut labels) = (Solver::new(table_bits), Labels::default());
        let mut slices = 0..=4 * whole.spent() / slice;
        assert!(slices.any(|_| solver.label(position, &mut labels, &mut Budget::new(slice))));
        assert_eq!(labels, expected);
    }
}

#[test]
fn ranking_lists_each_legal_move_once() {
    let mut random = Random::new(4);
    for most in 0..=64 {
        let position = random_position(&mut random, most);
        let mut ranked = ranked_moves(position);
        ranked.sort();
        assert_eq!(ranked, position.moves().collect::<Vec<_>>());
    }
}
