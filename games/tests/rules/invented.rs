//! Seeded random definitions, held against the plain solver.

use crate::plain::{Plain, Solved};
use games::Random;
use games::rules::*;
use std::collections::HashSet;
use std::sync::Arc;

fn chance(random: &mut Random, one_in: usize) -> bool {
    random.below(one_in) == 0
}

fn up_to(random: &mut Random, most: usize) -> u8 {
    1 + random.below(most) as u8
}

/// Boards are often mirror images of themselves, so that a wrong fold would show.
fn layout(random: &mut Random, is_large: bool) -> Layout {
    let shape =
        random.pick(&[Shape::Cells, Shape::Cells, Shape::Hex, Shape::Ring, Shape::Lines]).unwrap();
    if shape == Shape::Ring {
        return Layout::full(shape, 1, if is_large { 32 } else { up_to(random, 8) });
    }
    let small = [(1, 5), (1, 7), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 3), (3, 4), (4, 2)];
    let (rows, columns) =
        random.pick(if is_large { &[(8, 8), (6, 7), (2, 31)] } else { &small }).unwrap();
    let mut layout = Layout::full(shape, rows, columns);
    if chance(random, 4) {
        let (row, column) = random.pick(&layout.points).unwrap();
        layout
            .points
            .retain(|&point| point != (row, column) && point != (row, columns - 1 - column));
    }
    if shape == Shape::Lines {
        let is_regular = chance(random, 2);
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let (is_drawn, is_one_way) = (!chance(random, 4), chance(random, 6));
            for (from, &(row, column)) in layout.points.iter().enumerate() {
                let at = |far: i8| {
                    layout.at(row + (down * far) as u8, column.wrapping_add_signed(right * far))
                };
                let Some(to) = at(1).or(at(2)) else { continue };
                if is_drawn && (is_regular || !chance(random, 4)) {
                    layout.lines.push(Line { from: from as u8, to, is_one_way });
                }
            }
        }
    }
    layout
}

fn directions(random: &mut Random) -> Directions {
    let none = Directions::default();
    match random.below(8) {
        0 => Directions { forward: true, diagonally_forward: chance(random, 2), arrows: 0 },
        1 => Directions { diagonally_forward: true, ..none },
        2 => Directions { arrows: random.below(256) as u8, ..none },
        _ => none,
    }
}

fn motion(random: &mut Random) -> Motion {
    match random.below(12) {
        0 | 1 => Motion::Place { rows: 1, columns: 1 },
        2 => Motion::Place { rows: up_to(random, 2), columns: up_to(random, 2) },
        3 => Motion::PlaceRun(1 + up_to(random, 2)),
        4 => Motion::Drop,
        5 => Motion::Bite,
        6 | 7 => Motion::Slide(directions(random)),
        8 => Motion::Jump(directions(random)),
        _ => Motion::Step(directions(random)),
    }
}

fn some<T>(random: &mut Random, counts: &[usize], make: fn(&mut Random) -> T) -> Vec<T> {
    (0..random.pick(counts).unwrap()).map(|_| make(random)).collect()
}

fn goal(random: &mut Random) -> Goal {
    let (line, leave) = (Goal::Line(1 + up_to(random, 2)), Goal::Leave(random.below(2) as u8));
    random.pick(&[line, line, leave, Goal::Reach, Goal::Connect, Goal::Last, Goal::Swap]).unwrap()
}

/// A definition that may not compile.
pub fn draft(random: &mut Random) -> Definition {
    let is_large = chance(random, 12);
    let mut draft = Definition::new(layout(random, is_large));
    let (count, has_shared) = (draft.start.len(), chance(random, 4));
    let pairs = if is_large { 1 } else { random.below(4) };
    let is_scattered = chance(random, 2);
    for pair in 0..pairs.min(count) {
        let point = if is_scattered { random.below(count) } else { pair };
        draft.start[point] = Some(if has_shared { Piece::Shared } else { Piece::O });
        draft.start[count - 1 - point] = Some(if has_shared { Piece::Shared } else { Piece::X });
    }
    draft.is_shared = has_shared;
    draft.is_solo = chance(random, 6);
    draft.in_hand = if chance(random, 5) { up_to(random, 3) } else { 0 };
    draft.motions[0] = some(random, &[0, 1, 1, 1, 2, 2], motion);
    draft.motions[1] =
        if chance(random, 5) { some(random, &[1, 2], motion) } else { draft.motions[0].clone() };
    draft.captures = some(random, &[0, 0, 0, 1, 1, 2], |random| {
        let kind = random.pick(&[Capture::Land, Capture::Jump, Capture::Sandwich]).unwrap();
        kind(directions(random))
    });
    draft.wins = some(random, &[0, 1, 1, 2], goal);
    draft.losses = some(random, &[0, 0, 1], goal);
    draft.bans = some(random, &[0, 0, 0, 0, 1, 2], |random| match chance(random, 2) {
        true => Ban::WinWithin(up_to(random, 4)),
        false => Ban::First(random.below(2) as u8, random.below(3) as u8),
    });
    draft
}

/// `count` games that compile, with the plain solver's answer where it has at most `most` states.
pub fn games(
    seed: u64,
    count: usize,
    most: usize,
) -> impl Iterator<Item = (Arc<Game>, Vec<Solved>)> {
    let mut random = Random::new(seed);
    let compiled =
        std::iter::repeat_with(move || draft(&mut random)).filter_map(|draft| draft.compile().ok());
    let solved = compiled.filter_map(move |game| {
        let solved = Plain::new(game.definition()).solve(most)?;
        Some((Arc::new(game), solved))
    });
    solved.take(count)
}

/// The engine's position for each of the plain solver's states.
pub fn positions(game: &Game, solved: &[Solved]) -> Vec<Position> {
    let mut positions = vec![game.start()];
    for (index, node) in solved.iter().enumerate() {
        for &(played, child) in &node.moves {
            let after = game.play(&positions[index], played);
            positions.extend((child == positions.len()).then_some(after));
            assert_eq!(positions[child], after, "{:?}", game.definition());
        }
    }
    positions
}

fn check(game: &Arc<Game>, solved: &[Solved], slice: u64) {
    let words = game.definition();
    let mut solver = Solver::new(game.clone(), game.start(), BROWSER_LIMIT);
    while solver.advance(slice) == Progress::Working {}
    for (node, position) in solved.iter().zip(positions(game, solved)) {
        let state = &node.state;
        let mut pieces = [0; 3];
        for (point, piece) in state.cells.iter().enumerate() {
            piece.inspect(|&piece| pieces[piece as usize] |= 1 << point);
        }
        let hands = [0, 1].map(|player| game.in_hand(&position, player));
        assert_eq!(
            (position.pieces, position.mover, hands),
            (pieces, state.mover, state.hands),
            "{words:?}"
        );
        let moves = game.moves(&position);
        let plain_moves: HashSet<Move> = node.moves.iter().map(|&(played, _)| played).collect();
        assert_eq!(moves.len(), plain_moves.len(), "{words:?} {state:?}");
        assert_eq!(HashSet::from_iter(moves), plain_moves, "{words:?} {state:?}");
        assert_eq!(game.outcome(&position), node.outcome, "{words:?} {state:?}");
        assert_eq!(solver.worth(&position), Some(node.worth), "{words:?} {state:?}");
        assert!(node.worth.value != Value::Draw || game.can_draw(), "{words:?}");
        assert_eq!(game.read(&game.write(&position)), Some(position), "{words:?}");
    }
    assert_eq!(solver.counts(), Some(Plain::new(words).counts(solved)), "{words:?}");
}

#[test]
fn random_definitions_agree_with_the_plain_solver() {
    let (mut positions, mut drawn, mut on_large_boards) = (0, 0, 0);
    for (index, (game, solved)) in games(1, 1200, 1500).enumerate() {
        check(&game, &solved, [1, 37, u64::MAX][index % 3]);
        positions += solved.len();
        drawn += usize::from(solved.iter().any(|node| node.worth.value == Value::Draw));
        on_large_boards += usize::from(game.definition().start.len() > 31);
    }
    assert!(
        positions > 100_000 && drawn > 100 && on_large_boards > 10,
        "{positions} {drawn} {on_large_boards}"
    );
}

#[test]
fn games_with_cycles_in_several_tiers_agree_with_the_plain_solver() {
    for text in [
        "OOO ... XXX; move step; capture sandwich; win leave 1",
        "O.O ... X.X; move slide; capture jump, land diagonally; win reach",
        "ring XX..OO..; move step, jump; capture sandwich; win leave 1; first 1,3",
    ] {
        let words = crate::words::define(text);
        let solved = Plain::new(&words).solve(20_000).unwrap();
        check(&Arc::new(words.compile().unwrap()), &solved, 100);
    }
}
