//! Holds each rule of the solver against a plain search.

use super::bounds::{lead_moving_first, lead_moving_second};
use super::claims::{Race, Tally};
use super::grid::{shape, transpose};
use super::state::State;
use super::table::Table;
use super::{Budget, search};
use crate::Random;
use crate::domineering::{Board, Position, Side};
use std::collections::HashMap;

/// A search that knows only the rules, and that either side may have moves off the board.
#[derive(Default)]
struct Plain(HashMap<(Position, i64), bool>);

impl Plain {
    fn wins(&mut self, empty: u64, turn: Side, spare: i64) -> bool {
        let position = Position { empty, turn };
        if let Some(&known) = self.0.get(&(position, spare)) {
            return known;
        }
        let wins = position.moves().any(|at| !self.wins(position.play(at).empty, !turn, -spare))
            || (spare > 0 && !self.wins(empty, !turn, 1 - spare));
        self.0.insert((position, spare), wins);
        wins
    }

    fn check_bounds(&mut self, cells: u64) {
        let (first, second) = (lead_moving_first(cells), lead_moving_second(cells));
        assert!(self.wins(cells, Side::Vertical, 1 - first), "first: {cells:#x}");
        assert!(!self.wins(cells, Side::Horizontal, second), "second: {cells:#x}");
    }
}

/// A board of any size, anywhere on the grid, with cells taken away until at most `most` are live.
fn random_cells(random: &mut Random, most: u32) -> u64 {
    let (rows, columns) = (2 + random.below(7), 2 + random.below(7));
    let shift = 8 * random.below(9 - rows) + random.below(9 - columns);
    let mut cells = Board::new(rows, columns).unwrap().cells() << shift;
    while super::grid::live(cells).count_ones() > most {
        cells &= !(random.pick(&[1, 3, 0x101, 0x303]).unwrap() << random.below(64));
    }
    cells
}

#[test]
fn bounds_hold_on_every_small_board() {
    for (rows, columns) in [(4, 4), (3, 6), (6, 3), (2, 8)] {
        let board = Board::new(rows, columns).unwrap().cells();
        let (mut plain, mut cells) = (Plain::default(), board);
        while cells != 0 {
            plain.check_bounds(cells);
            cells = (cells - 1) & board;
        }
    }
}

#[test]
fn bounds_hold_on_random_boards() {
    let mut random = Random::new(1);
    for _ in 0..2_000 {
        Plain::default().check_bounds(random_cells(&mut random, 24));
    }
}

#[test]
fn search_agrees_for_any_number_of_spare_moves() {
    let (mut random, table) = (Random::new(2), Table::new(0));
    for _ in 0..1_000 {
        let (cells, mut plain) = (random_cells(&mut random, 20), Plain::default());
        for spare in [0, 3, -3, 1, -1, 2, -2] {
            let state = State { cells, spare }.hand_over();
            let found = search::mover_wins(state, &table, &mut Budget::unlimited());
            assert_eq!(found, Some(plain.wins(cells, Side::Horizontal, -spare)), "{cells:#x}");
        }
    }
}

#[test]
fn shape_is_the_least_reflection_in_the_corner() {
    let corner = |mut cells: u64| {
        while cells & 0xFF == 0 {
            cells >>= 8;
        }
        while transpose(cells) & 0xFF == 0 {
            cells >>= 1;
        }
        cells
    };
    let mut random = Random::new(3);
    for cells in (0..5_000).map(|_| random_cells(&mut random, 40)).filter(|&cells| cells != 0) {
        let turned = cells.reverse_bits();
        let images = [cells, cells.swap_bytes(), turned, turned.swap_bytes()];
        assert_eq!(Some(shape(cells)), images.map(corner).into_iter().min());
    }
}

/// An area's worth, and whether it is crowded.
type Area = (i64, bool);

/// What Vertical claims in a race played out in full.
fn play_race(areas: &[Area], claiming: bool) -> i64 {
    let without = |a, b| -> Vec<Area> {
        (0..areas.len()).filter(|&at| at != a && at != b).map(|at| areas[at]).collect()
    };
    let all = 0..areas.len();
    if claiming {
        return all.map(|at| areas[at].0 + play_race(&without(at, at), false)).max().unwrap_or(0);
    }
    let pairs = all.flat_map(|a| (0..=a).map(move |b| (a, b)));
    let spoilt = pairs.filter(|&(a, b)| a == b || (areas[a].1 && areas[b].1));
    spoilt.map(|(a, b)| play_race(&without(a, b), true)).min().unwrap_or(0)
}

#[test]
fn claims_hold_in_the_race_played_out() {
    let mut random = Random::new(4);
    let kinds = [1, 2, 3, 4, 5, 6, 8].map(|worth| (worth, false));
    let kinds = [&kinds[..], &[2, 3, 4, 5, 6].map(|worth| (worth, true))].concat();
    for round in 0..2_000 {
        let areas: Vec<Area> = (0..round % 8).filter_map(|_| random.pick(&kinds)).collect();
        let count = |least, kind| areas.iter().filter(|a| a.0 >= least && a.1 == kind).count();
        let tally = |kind| Tally::new([1, 2, 3, 4, 5, 6].map(|at| (1 << count(at, kind)) - 1));
        let squares = count(8, false) as i64;
        let race = Race { lone: tally(false), crowded: tally(true), squares };
        assert!(race.first() <= play_race(&areas, true), "{areas:?}");
        assert!(race.second() <= play_race(&areas, false), "{areas:?}");
    }
}

#[test]
fn table_keeps_results_as_it_grows_and_invents_none() {
    let (table, mut random) = (Table::new(20), Random::new(5));
    let keys: Vec<u64> = (0..100).map(|_| random.next_u64()).collect();
    for &key in &keys {
        table.tier_after(1_000).insert(key, 2, key % 2 == 0, 1);
    }
    let tier = table.tier_after(0);
    for key in keys {
        let expected = [[None, Some(true), Some(true)], [Some(false), Some(false), None]];
        assert_eq!([1, 2, 3].map(|spare| tier.get(key, spare)), expected[key as usize % 2]);
        assert!((0..64).all(|bit| tier.get(key ^ (1 << bit), 2).is_none()));
    }
}
