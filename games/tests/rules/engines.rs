//! Tic-tac-toe and Domineering in the words, against their own engines.

use crate::{game, solve, words};
use games::domineering::solver::{Budget, Solver};
use games::rules::{Move, Value};
use games::{domineering, tictactoe};
use std::collections::HashSet;

#[test]
fn tictactoe_agrees_in_every_position() {
    let game = game(words::TICTACTOE);
    let solver = solve(&game);
    let (mut seen, mut open) = (HashSet::new(), vec![(game.start(), tictactoe::Position::START)]);
    while let Some((position, theirs)) = open.pop() {
        if !seen.insert(position) {
            continue;
        }
        let value = match theirs.value() {
            tictactoe::Value::Loss => Value::Loss,
            tictactoe::Value::Draw => Value::Draw,
            tictactoe::Value::Win => Value::Win,
        };
        assert_eq!(solver.worth(&position).unwrap().value, value, "{theirs}");
        let moves: Vec<Move> =
            theirs.moves().map(|cell| Move { from: None, to: cell.index() as u8 }).collect();
        assert_eq!(game.moves(&position), moves);
        for (played, cell) in moves.into_iter().zip(theirs.moves()) {
            open.push((game.play(&position, played), theirs.play(cell).unwrap()));
        }
    }
    assert_eq!(seen.len(), 5478);
}

#[test]
fn domineering_agrees_in_every_position() {
    let their_solver = Solver::new(16);
    for (rows, columns) in [(2, 7), (3, 5), (4, 4), (5, 4)] {
        let game = game(&format!("{rows}x{columns}; shared; X place 2x1; O place 1x2"));
        let solver = solve(&game);
        let board = domineering::Board::new(rows, columns).unwrap();
        let mut open = vec![(game.start(), board.position(domineering::Side::Vertical))];
        let mut seen = HashSet::new();
        while let Some((position, theirs)) = open.pop() {
            if !seen.insert(position) {
                continue;
            }
            let wins = their_solver.mover_wins(theirs, &mut Budget::unlimited());
            assert_eq!(Some(solver.worth(&position).unwrap().value == Value::Win), wins);
            let to = |domino: domineering::Domino| {
                (domino.row() - 1) * columns as u8 + domino.column() - 1
            };
            let moves: Vec<Move> =
                theirs.moves().map(|domino| Move { from: None, to: to(domino) }).collect();
            assert_eq!(game.moves(&position), moves);
            for (played, domino) in moves.into_iter().zip(theirs.moves()) {
                open.push((game.play(&position, played), theirs.play(domino)));
            }
        }
        assert_eq!(seen.len() as u64, solver.counts().unwrap().total);
    }
}
