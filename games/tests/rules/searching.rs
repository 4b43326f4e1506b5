//! The search and the opponents.

use crate::{game, invented, words};
use games::rules::{Game, Move, Outcome, Position, Value, Worth, choose, search};
use games::{Random, Strength};

#[test]
fn all_that_a_search_proves_is_true() {
    let mut random = Random::new(5);
    let mut proofs = [0; 3];
    for (game, solved) in invented::games(5, 250, 600) {
        let positions = invented::positions(&game, &solved);
        for nodes in [0, 10, 200, 5000] {
            let index = random.below(solved.len());
            let findings = search(&game, &positions[index], nodes);
            assert!(findings.nodes <= nodes);
            assert_eq!(findings.guess.is_some(), solved[index].outcome == Outcome::Ongoing);
            for (played, worth) in findings.proved {
                let &(_, child) =
                    solved[index].moves.iter().find(|known| known.0 == played).unwrap();
                let after = solved[child].worth;
                let truth = match (game.definition().is_solo, after.value) {
                    (true, Value::Loss) | (_, Value::Draw) => after,
                    (false, Value::Win) => Worth { value: Value::Loss, plies: after.plies + 1 },
                    _ => Worth { value: Value::Win, plies: after.plies + 1 },
                };
                assert_eq!(worth, truth, "{:?}", game.definition());
                proofs[worth.value as usize] += 1;
            }
        }
    }
    assert!(proofs.iter().all(|&count| count > 20), "{proofs:?}");
}

type Chooser<'a> = &'a mut dyn FnMut(&Position) -> Option<Move>;

/// How many of `games` the first chooser wins and loses, playing each side in turn.
fn duel(game: &Game, games: usize, choosers: [Chooser; 2]) -> [usize; 2] {
    let mut wins = [0; 2];
    for round in 0..games {
        let mut position = game.start();
        while let Some(played) = choosers[(position.mover + round) % 2](&position) {
            position = game.play(&position, played);
        }
        if let Outcome::Won(winner) = game.outcome(&position) {
            wins[(winner + round) % 2] += 1;
        }
    }
    wins
}

#[test]
fn each_opponent_beats_the_one_below_at_connect_four() {
    let game = game(words::CONNECT_FOUR_6X7);
    let opponent = |strength, seed| {
        let (game, mut random) = (game.clone(), Random::new(seed));
        move |position: &Position| choose(&game, position, strength, &mut random)
    };
    let medium =
        duel(&game, 20, [&mut opponent(Strength::Medium, 1), &mut opponent(Strength::Easy, 2)]);
    assert!(medium[0] >= 19, "{medium:?}");
    let mut searcher = |position: &Position| search(&game, position, 100_000).guess;
    let searched = duel(&game, 10, [&mut searcher, &mut opponent(Strength::Medium, 3)]);
    assert!(searched[0] >= 7, "{searched:?}");
}

#[test]
fn the_easy_opponent_takes_a_win_in_sight() {
    let game = game("XX. OO. ...; move place; win line 3");
    for seed in 0..20 {
        let chosen = choose(&game, &game.start(), Strength::Easy, &mut Random::new(seed));
        assert_eq!(chosen, Some(Move { from: None, to: 2 }));
    }
}
