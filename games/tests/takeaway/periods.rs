//! Proved periods against long plain tables, and the huge heaps that they answer.

use crate::plain::{self, Plain, random_list};
use crate::{engine, start, winning};
use games::Random;
use games::takeaway::{
    Budget, Ending, Engine, Move, Numbers, Pattern, Refusal, Rule, Take, Variant,
};

const HUGE: u64 = 1_000_000_000_000_000_000;

/// The least period and start that the second half of a long table shows.
fn seen<T: PartialEq>(table: &[T]) -> Option<(u64, u64)> {
    let half = table.len() / 2;
    let length = (1..half / 2).find(|&by| table[half..] == table[half - by..table.len() - by])?;
    let start = (0..half).rfind(|&heap| table[heap] != table[heap + length]).map_or(0, |at| at + 1);
    Some((length as u64, start as u64))
}

pub fn proved(pattern: Result<Pattern, Refusal>) -> Option<(u64, u64)> {
    pattern.unwrap().period().map(|period| (period.length, period.start))
}

fn numbers(take: &Take, heap: u64) -> Vec<u64> {
    take.from_heap(heap).collect()
}

#[test]
fn proved_periods_are_the_least_that_long_tables_show() {
    let random = &mut Random::new(5);
    let budget = &mut Budget::unlimited();
    let powers = (2..10).map(Take::Powers);
    let wide = ["2-70,75".parse().unwrap()];
    for take in (0..150).map(|_| random_list(random, 20)).chain(powers).chain(wide) {
        let table = plain::grundy_table(&numbers(&take, 4_000), false, 4_000);
        let mut engine =
            Engine::new(Rule::new(take.clone(), Ending::Normal, Variant::Plain).unwrap());
        assert_eq!(proved(engine.grundy_pattern(budget)), seen(&table), "{take}");
        assert_eq!(engine.grundy_table(3_999, budget), Ok(table), "{take}");
    }
}

#[test]
fn long_tables_agree_with_the_textbook_loop_however_they_are_asked_for() {
    let random = &mut Random::new(8);
    let budget = &mut Budget::unlimited();
    for largest in [20, 40, 100, 1_000].repeat(8) {
        let numbers: Vec<u64> =
            (0..8 + random.below(12)).map(|_| 1 + random.below(largest) as u64).collect();
        let take = Take::Listed(Numbers::new(&numbers).unwrap());
        let table = plain::grundy_table(&numbers, false, 12_000);
        let mut engine =
            Engine::new(Rule::new(take.clone(), Ending::Normal, Variant::Plain).unwrap());
        for heap in (0..6_000).step_by(1 + random.below(90)) {
            assert_eq!(engine.grundy(heap as u64, budget), Ok(u64::from(table[heap])), "{take}");
        }
        assert_eq!(engine.grundy_table(11_999, budget), Ok(table), "{take}");
    }
}

#[test]
fn periods_of_wins_hold_under_either_ending_and_with_a_limit() {
    let random = &mut Random::new(6);
    for index in 0..80 {
        let ending = [Ending::Normal, Ending::Misere][index % 2];
        let variant = [Variant::Plain, Variant::Limit(1 + random.below(3) as u64)][index / 2 % 2];
        let rule = Rule::new(random_list(random, 9), ending, variant).unwrap();
        let mut plain = Plain::new(&rule);
        let wins: Vec<bool> = (0..300).map(|heap| plain.wins(&(vec![heap], None))).collect();
        let pattern = Engine::new(rule.clone()).win_pattern(&mut Budget::unlimited());
        assert_eq!(proved(pattern), seen(&wins), "{}", rule.code());
    }
}

#[test]
fn splitting_games_agree_with_the_textbook_loop() {
    for code in ["1_2", "2", "3", "1_3", "1-3", "2_3", "2_4_7", "squares", "primes", "half"] {
        let mut engine = engine(&format!("{code}_s"));
        let take = engine.rule().take().clone();
        let table = engine.grundy_table(400, &mut Budget::unlimited()).unwrap();
        if take == Take::Half {
            let last = numbers(&take, 400).into_iter().flat_map(|stones| {
                (0..=400 - stones as usize).map(move |left| (left, 400 - stones as usize - left))
            });
            let options: Vec<u32> = last.map(|(left, right)| table[left] ^ table[right]).collect();
            assert_eq!((0..).find(|value| !options.contains(value)), Some(table[400]));
        } else {
            assert_eq!(table, plain::grundy_table(&numbers(&take, 400), true, 401), "{code}");
        }
    }
}

#[test]
fn long_rows_with_few_numbers_agree_with_the_textbook_loop() {
    for numbers in [&[3][..], &[4], &[7], &[200], &[3, 1_500], &[150, 170]] {
        let take = Take::Listed(Numbers::new(numbers).unwrap());
        let mut engine = Engine::new(Rule::new(take, Ending::Normal, Variant::Split).unwrap());
        let table = engine.grundy_table(2_999, &mut Budget::unlimited());
        assert_eq!(table, Ok(plain::grundy_table(numbers, true, 3_000)), "{numbers:?}");
    }
}

#[test]
fn skipping_the_middle_of_a_row_misses_no_winning_move() {
    let budget = &mut Budget::unlimited();
    for code in ["1_2_s", "2_s", "1_3_s", "1-3_s"] {
        let mut engine = engine(code);
        let rule = engine.rule().clone();
        engine.grundy_pattern(budget).unwrap();
        for heaps in (0..60).map(|extra| [400 + extra, extra]) {
            let start = start(&engine, &heaps);
            let found = engine.winning_moves(&start, usize::MAX, budget).unwrap().moves;
            let wins =
                |&step: &Move| engine.nim_sum(&rule.play(&start, step).unwrap(), budget) == Ok(0);
            assert_eq!(
                found,
                rule.moves(&start).filter(wins).collect::<Vec<_>>(),
                "{code} {heaps:?}"
            );
        }
    }
}

#[test]
fn huge_heaps_are_answered_at_a_glance() {
    assert_eq!(winning("1-3_m", &[HUGE], 9), (vec![vec![HUGE - 3]], false));
    assert_eq!(winning("1_3_4", &[HUGE], 9), (vec![vec![HUGE - 1]], false));
    assert_eq!(winning("powers-4", &[HUGE], 9), (vec![], false));
    assert_eq!(winning("half", &[HUGE], 9), (vec![vec![(1 << 59) - 1]], false));
    assert_eq!(winning("any_m", &[HUGE, 1], 9), (vec![vec![0, 1]], false));
    assert_eq!(winning("1-3_m", &[HUGE + 2, 5], 9).0, [[HUGE, 5], [HUGE + 2, 2]]);
    assert_eq!(winning("1_2_l2", &[HUGE], 9).0, [[HUGE - 1]]);
    // ⌊10^18 φ⌋, from the digits of φ.
    let low = 1_618_033_988_749_894_848;
    assert_eq!(winning("any_b", &[low, low + HUGE], 9).0.len(), 0);
    assert!(winning("any_b", &[low + 7, low + HUGE + 7], 9).0.contains(&vec![low, low + HUGE]));
    for code in ["1_2_s", "any_s", "any_m_s"] {
        let (moves, is_cut) = winning(code, &[HUGE], 20);
        assert_eq!((moves.len(), is_cut), (20, true), "{code}");
    }
}

#[test]
fn without_a_proof_no_period_is_claimed() {
    let budget = &mut Budget::unlimited();
    let mut squares = engine("squares");
    squares.grundy_table(500, budget).unwrap();
    assert_eq!(squares.grundy_pattern(budget), Ok(Pattern::Unproved(500)));
    assert_eq!(engine("half").grundy_pattern(budget), Ok(Pattern::Formula));

    let mut treblecross = engine("3_s");
    assert_eq!(treblecross.grundy_pattern(&mut Budget::glance()), Err(Refusal::OutOfBudget));
    assert_eq!(treblecross.grundy(HUGE, budget), Err(Refusal::NoPeriod(50_000)));
    assert_eq!(treblecross.grundy_pattern(budget), Ok(Pattern::Unproved(50_000)));
}

#[test]
fn a_period_of_wins_alone_answers_one_huge_heap() {
    let budget = &mut Budget::unlimited();
    let mut engine = engine("267_1155_1422_1689_1956_2310_2577_3732_3999_4266");
    assert_eq!(engine.grundy_pattern(budget), Ok(Pattern::Unproved(4_000_000)));
    assert_eq!(proved(engine.win_pattern(budget)), Some((703_224, 2_931)));
    for heap in 3_000..3_300 {
        let mut wins = |heap| engine.mover_wins(&start(&engine, &[heap]), budget).unwrap();
        assert_eq!(wins(heap + 703_224_000_000), wins(heap));
    }
    let two = start(&engine, &[HUGE, 1_000]);
    assert_eq!(engine.mover_wins(&two, budget), Err(Refusal::NoPeriod(4_000_000)));
}
