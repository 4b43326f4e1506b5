//! Every combination of keys, on seeded random rules.

use crate::plain::{Plain, random_take, tidy};
use games::Random;
use games::takeaway::{Budget, Ending, Engine, Move, Rule, Variant};

/// Rules of every variant and ending, each with a start.
pub fn games(count: usize) -> impl Iterator<Item = (Rule, Vec<u64>)> {
    let mut random = Random::new(12);
    (0..count).map(move |index| {
        let ending = [Ending::Normal, Ending::Misere][index % 2];
        let (variant, heaps, most) = match index / 2 % 5 {
            0 => (Variant::Plain, 1, 90),
            1 => (Variant::Plain, 2 + random.below(2), 14),
            2 => (Variant::Limit(1 + random.below(4) as u64), 1, 50),
            3 => (Variant::Split, 1 + random.below(2), 11),
            _ => (Variant::Both, 2, 22),
        };
        let rule = Rule::new(random_take(&mut random), ending, variant).unwrap();
        (rule, (0..heaps).map(|_| random.below(most) as u64).collect())
    })
}

#[test]
fn moves_and_winners_agree_with_a_plain_search_all_through_a_game() {
    let random = &mut Random::new(3);
    let budget = &mut Budget::unlimited();
    for (rule, heaps) in games(1_000) {
        let mut plain = Plain::new(&rule);
        let mut engine = Engine::new(rule.clone());
        let mut position = rule.start(&heaps).unwrap();
        let mut state = (heaps, None);
        loop {
            let case = format!("{} {position:?}", rule.code());
            let moves: Vec<Move> = rule.moves(&position).collect();
            let options = plain.options(&state);
            let left = moves.iter().map(|&step| tidy(rule.play(&position, step).unwrap().heaps()));
            assert!(left.eq(options.iter().map(|option| option.0.clone())), "{case}");
            assert_eq!(rule.is_over(&position), options.is_empty(), "{case}");

            assert_eq!(engine.mover_wins(&position, budget).unwrap(), plain.wins(&state), "{case}");
            let wins = |index: &usize| !plain.wins(&options[*index]);
            let expected: Vec<Move> = (0..moves.len()).filter(wins).map(|i| moves[i]).collect();
            let mut found = engine.winning_moves(&position, usize::MAX, budget).unwrap().moves;
            if rule.code().starts_with("any") && rule.variant() == Variant::Split {
                found.sort_by_key(|step| moves.iter().position(|other| other == step));
            }
            assert_eq!(found, expected, "{case}");
            assert_eq!(engine.try_every_move(&position, usize::MAX, budget), Ok(found), "{case}");

            let Some(step) = random.pick(&moves) else { break };
            position = rule.play(&position, step).unwrap();
            state = (position.heaps().to_vec(), rule.cap(&position).and(Some(step.stones())));
        }
    }
}

#[test]
fn tables_and_grids_agree_with_a_plain_search() {
    let budget = &mut Budget::unlimited();
    for (rule, _) in games(200) {
        let mut plain = Plain::new(&rule);
        let mut engine = Engine::new(rule.clone());
        let last = if rule.variant() == Variant::Split { 14 } else { 70 };
        if rule.variant() != Variant::Both {
            let starts = || (0..=last).map(|heap| (vec![heap], None));
            let wins: Vec<bool> = starts().map(|state| plain.wins(&state)).collect();
            assert_eq!(engine.win_table(last, budget), Ok(wins), "{}", rule.code());
            let values: Vec<u32> = starts().map(|state| plain.grundy(&state)).collect();
            assert_eq!(engine.grundy_table(last, budget), Ok(values), "{}", rule.code());
        }
        if !matches!(rule.variant(), Variant::Limit(_)) {
            let wins = engine.win_grid([6, 8], budget).unwrap();
            let values = engine.grundy_grid([6, 8], budget).unwrap();
            for heaps in (0..63).map(|index| [index / 9, index % 9]) {
                let state = (heaps.to_vec(), None);
                assert_eq!(wins.get(heaps), Some(plain.wins(&state)), "{}", rule.code());
                assert_eq!(values.get(heaps), Some(plain.grundy(&state)), "{}", rule.code());
            }
        }
    }
}

#[test]
fn a_budget_that_runs_out_spoils_no_later_answer() {
    let mut refusals = 0;
    for (rule, heaps) in games(200) {
        let start = rule.start(&heaps).unwrap();
        let expected = Engine::new(rule.clone()).winning_moves(&start, 9, &mut Budget::unlimited());
        let mut engine = Engine::new(rule);
        let mut tries =
            (4..40).map(|bits| engine.winning_moves(&start, 9, &mut Budget::new(1 << bits)));
        let answer = tries.find(|answer| {
            refusals += usize::from(answer.is_err());
            answer.is_ok()
        });
        assert_eq!(answer, Some(expected));
    }
    assert!(refusals > 400);
}
