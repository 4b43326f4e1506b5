//! Nim against a brute-force search, and the figures that the guide rests on.

use games::nim::census::{Odds, count_starts, losing_chance, losing_positions};
use games::nim::{Position, Rule, Take, opponent, puzzle};
use games::{Level, Random, Strength};
use std::collections::HashMap;

const RULES: [Rule; 2] = [Rule::Normal, Rule::Misere];

fn all(heaps: u32, low: u64, high: u64, rule: Rule) -> impl Iterator<Item = Position> {
    let base = high - low + 1;
    (0..base.pow(heaps)).map(move |index| {
        let sizes = (0..heaps).map(|heap| low + index / base.pow(heap) % base);
        Position::new(sizes.collect::<Vec<_>>(), rule)
    })
}

fn search(position: &Position, known: &mut HashMap<Vec<u64>, bool>) -> bool {
    if position.is_over() {
        return position.rule == Rule::Misere;
    }
    if let Some(&wins) = known.get(&position.heaps) {
        return wins;
    }
    let wins = position.moves().any(|take| !search(&position.play(take), known));
    known.insert(position.heaps.clone(), wins);
    wins
}

#[test]
fn the_formula_agrees_with_search() {
    for rule in RULES {
        let mut known = HashMap::new();
        for position in all(4, 0, 8, rule).chain(all(6, 0, 3, rule)) {
            assert_eq!(position.mover_wins(), search(&position, &mut known), "{position:?}");
            let wins = |&take: &Take| !search(&position.play(take), &mut known);
            assert_eq!(position.winning_moves(), position.moves().filter(wins).collect::<Vec<_>>());
        }
    }
}

#[test]
fn counting_agrees_with_listing() {
    for rule in RULES {
        for (low, high) in [(0, 0), (0, 5), (1, 1), (1, 7), (1, 10), (3, 9), (6, 6), (13, 21)] {
            for heaps in 1..=4 {
                let losing: Vec<_> =
                    all(heaps, low, high, rule).filter(|start| !start.mover_wins()).collect();
                let odds = Odds::count(heaps, &(low..=high), rule).unwrap();
                assert_eq!(odds.losing, losing.len() as u128, "{heaps} of {low}-{high}");
                let mut sorted: Vec<_> = losing.into_iter().map(|start| start.heaps).collect();
                sorted.retain(|heaps| heaps.is_sorted());
                sorted.sort();
                assert_eq!(losing_positions(heaps, &(low..=high), rule, 9999), Some(sorted));
            }
        }
    }
}

#[test]
fn large_counts_are_exact_or_refused() {
    let odds = Odds::count(10, &(0..=127), Rule::Normal).unwrap();
    assert_eq!((odds.starts, odds.losing), (1 << 70, 1 << 63));
    assert_eq!(Odds::count(20, &(1..=100), Rule::Normal), None);
}

#[test]
fn the_guides_figures() {
    let odds = |rule| [3, 4].map(|heaps| Odds::count(heaps, &(1..=7), rule).unwrap());
    let pairs = |rule| odds(rule).map(|odds| (odds.losing, odds.starts));
    assert_eq!(pairs(Rule::Normal), [(42, 343), (301, 2401)]);
    assert_eq!(pairs(Rule::Misere), [(43, 343), (300, 2401)]);
    assert_eq!(losing_chance(&odds(Rule::Normal)).to_string(), "85/686");
    assert_eq!(
        losing_positions(3, &(1..=7), Rule::Normal, 99).unwrap(),
        [[1, 2, 3], [1, 4, 5], [1, 6, 7], [2, 4, 6], [2, 5, 7], [3, 4, 7], [3, 5, 6]]
    );
    assert_eq!(count_starts(3, &(1..=7), Rule::Normal, Position::emptying_largest_wins), Some(70));
    assert!(!Position::new([1, 3, 5, 7], Rule::Misere).mover_wins());
}

#[test]
fn random_play_rarely_beats_the_perfect_computer() {
    fn chance(position: &Position, known: &mut HashMap<Vec<u64>, f64>) -> f64 {
        if let Some(&chance) = known.get(&position.heaps) {
            return chance;
        }
        let mut total = 0.0;
        for next in position.winning_moves().into_iter().map(|take| position.play(take)) {
            let replies: Vec<_> = next.moves().filter(|take| take.stones == 1).collect();
            let sum: f64 = replies.iter().map(|&take| chance(&next.play(take), known)).sum();
            total += if replies.is_empty() { 1.0 } else { sum / replies.len() as f64 };
        }
        let chance = total / position.moves().count() as f64;
        known.insert(position.heaps.clone(), chance);
        chance
    }
    let mut known = HashMap::new();
    let mean = [3, 4].map(|heaps| {
        let sum: f64 = all(heaps, 1, 7, Rule::Normal).map(|start| chance(&start, &mut known)).sum();
        sum / 7f64.powi(heaps as i32)
    });
    assert_eq!(format!("{:.2}", 50.0 * (mean[0] + mean[1])), "1.09");
}

#[test]
fn the_perfect_computer_cuts_the_first_heap_or_takes_one_stone() {
    let mut random = Random::new(1);
    for position in all(3, 1, 7, Rule::Normal) {
        let take = opponent::choose(&position, Strength::Perfect, &mut random).unwrap();
        match position.heaps.iter().position(|&size| size ^ position.sum() < size) {
            Some(heap) => assert_eq!((take.heap, position.play(take).sum()), (heap, 0)),
            None => assert_eq!(take.stones, 1),
        }
    }
}

#[test]
fn each_strength_beats_the_one_below() {
    let mut random = Random::new(2);
    for pair in [[Strength::Medium, Strength::Easy], [Strength::Perfect, Strength::Medium]] {
        let wins = (0..400).filter(|game| {
            let (mut position, mut turn) = (puzzle::deal(Rule::Normal, &mut random), game % 2);
            while let Some(take) = opponent::choose(&position, pair[turn], &mut random) {
                (position, turn) = (position.play(take), 1 - turn);
            }
            turn == 1
        });
        assert!(wins.count() > 280, "{pair:?}");
    }
}

#[test]
fn deals_have_three_or_four_heaps_at_equal_odds() {
    let mut random = Random::new(3);
    let deals: Vec<_> = (0..4000).map(|_| puzzle::deal(Rule::Normal, &mut random).heaps).collect();
    let with = |count| deals.iter().filter(|heaps| heaps.len() == count).count();
    assert!(with(3) + with(4) == 4000 && with(3).abs_diff(2000) < 120);
    let sizes = || deals.iter().flatten();
    assert_eq!((sizes().min(), sizes().max()), (Some(&1), Some(&7)));
}

#[test]
fn puzzles_have_few_winning_moves() {
    for level in Level::ALL {
        for seed in 0..300 {
            let position = puzzle::generate(level, &mut Random::new(seed));
            assert!((1..=position.moves().count() / 5).contains(&position.winning_moves().len()));
            assert!(level != Level::Three || !position.emptying_largest_wins());
        }
    }
}

#[test]
fn puzzles_are_varied_at_every_level() {
    for level in Level::ALL {
        let sorted = (0..1000).map(|seed| {
            let mut heaps = puzzle::generate(level, &mut Random::new(seed)).heaps;
            heaps.sort();
            heaps
        });
        let distinct = sorted.collect::<std::collections::HashSet<_>>().len();
        assert!(distinct > 100, "{level:?}: {distinct}");
    }
}
