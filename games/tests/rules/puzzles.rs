//! Dealt puzzles, and their marking.

use crate::{game, invented, solve, words};
use games::rules::{Outcome, Value, grade, puzzle};
use games::{Level, Random};

#[test]
fn a_seed_always_deals_the_same_puzzle() {
    for (text, dealt) in [
        (words::TICTACTOE, "00005ff:2 1000g9i:7 100039i:6"),
        (words::PUMPKIN_GONU, "00000hb1:7 00008cb0:3 10002bb1:7"),
        (words::CHOMP, "0000cdadddddd1:7 00000c1d4cd9d1:8 100009194cd9d1:14"),
        (words::PEGS, "000091390:4 00003c033:8 0000a1490:5"),
        (words::LINE_GONU, "000036aj00:0 10000240i0:10 000001o190:10"),
        (
            words::CONNECT_FOUR_6X7,
            "000000000h0obhgdnm:19 10000000060c0i2anm:31 1000000000a081o7ee:29",
        ),
    ] {
        let game = game(text);
        let deal = |level| {
            let (position, right) =
                puzzle(&game, &game.start(), level, &mut Random::new(7)).unwrap();
            format!("{}:{}", game.write(&position), right[0].to)
        };
        assert_eq!(Level::ALL.map(deal).join(" "), dealt);
    }
}

#[test]
fn puzzles_have_few_right_moves_and_deepen_by_level() {
    let large = [
        "4x4; move drop; win line 3",
        "hex 3x4; move place; win connect",
        "4x5; shared; move run 2",
    ];
    for text in [words::TICTACTOE, words::PUMPKIN_GONU, words::MORRIS, words::CHOMP, words::PEGS]
        .into_iter()
        .chain(large)
    {
        let game = game(text);
        let solver = solve(&game);
        let mut shallowest = 0;
        for level in Level::ALL {
            let mut depths = Vec::new();
            for seed in 0..8 {
                let (position, right) =
                    puzzle(&game, &game.start(), level, &mut Random::new(seed)).unwrap();
                let worth = solver.worth(&position).unwrap();
                assert_eq!(worth.value, Value::Win, "{text}");
                assert!(2 * right.len() <= game.moves(&position).len(), "{text}");
                let after = |played| solver.worth(&game.play(&position, played)).unwrap();
                assert_eq!(after(right[0]).plies + 1, worth.plies, "{text}");
                assert!(right.is_sorted_by_key(|&played| after(played).plies), "{text}");
                depths.push(worth.plies);
            }
            assert!(depths.iter().all(|&plies| plies > shallowest), "{text} {level:?} {depths:?}");
            shallowest = depths.into_iter().max().unwrap();
        }
    }
}

#[test]
fn a_small_games_key_and_marking_are_exact() {
    let mut dealt = 0;
    for (game, solved) in invented::games(6, 200, 600) {
        let positions = invented::positions(&game, &solved);
        let is_right = |index: usize, child: usize| {
            let (before, after) = (solved[index].worth, solved[child].worth);
            match game.definition().is_solo {
                true => after.value == Value::Win && after.plies < before.plies,
                false => after.value == Value::Loss,
            }
        };
        let Some((position, right)) =
            puzzle(&game, &game.start(), Level::Three, &mut Random::new(0))
        else {
            for (index, node) in solved.iter().enumerate() {
                let count = node.moves.iter().filter(|known| is_right(index, known.1)).count();
                assert!(count == 0 || count == node.moves.len(), "{:?}", game.definition());
            }
            continue;
        };
        let index = positions.iter().position(|&known| known == position).unwrap();
        assert_eq!(game.outcome(&position), Outcome::Ongoing);
        for &(played, child) in &solved[index].moves {
            assert_eq!(right.contains(&played), is_right(index, child));
            assert_eq!(
                grade(&game, &game.start(), &position, played),
                Some(is_right(index, child))
            );
        }
        dealt += 1;
    }
    assert!(dealt > 50, "{dealt}");
}

#[test]
fn a_large_games_marking_is_never_wrong() {
    let game = game("4x4; move drop; win line 3");
    let solver = solve(&game);
    let mut marks = [0; 2];
    for seed in 0..20 {
        let (position, right) =
            puzzle(&game, &game.start(), Level::Two, &mut Random::new(seed)).unwrap();
        for played in game.moves(&position) {
            let wins = solver.worth(&game.play(&position, played)).unwrap().value == Value::Loss;
            assert!(wins || !right.contains(&played));
            if let Some(mark) = grade(&game, &game.start(), &position, played) {
                assert_eq!(mark, wins);
                marks[usize::from(mark)] += 1;
            }
        }
    }
    assert!(marks.iter().all(|&count| count >= 20), "{marks:?}");
}
