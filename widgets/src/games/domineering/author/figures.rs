//! Domineering's computed figures.

use super::keys::read_board;
use crate::author::{Block, Figure, Ink, Oracle, Problem, Shape, Sketch};
use crate::game::{Scene, View};
use crate::games::domineering::counts::{self, PRIVATE_LENS};
use crate::games::domineering::game::Domineering;
use crate::games::domineering::words;
use crate::html::{el, row, scroller, table};
use games::domineering::{Board, Cell, Dominoes, Side};

/// The board with its counts, and what they prove if the author named the side to move.
pub fn count(game: Domineering, names_turn: bool) -> Figure {
    let lenses = PRIVATE_LENS.bit;
    let board = game.draw(&Scene::still(&game, lenses));
    let mut node = el("div", "still").child(board).child(counts::panel(game.now(), None, lenses));
    if let Some(proof) = words::proof(game.now()).filter(|_| names_turn) {
        node.push(
            el("p", "proof").text(&format!("{} 차례입니다. {proof}", words::side(game.turn))),
        );
    }
    Figure { sketch: Some(sketch(game.board)), ..node.into() }
}

/// Who wins `board` whoever starts, or which of the two turns does: a name and a label.
pub fn outcome(board: Board, oracle: &Oracle) -> Result<(&'static str, &'static str), Problem> {
    let winner = |turn| oracle.winner(&Domineering::new(board, turn));
    Ok(match (winner(Side::Vertical)?, winner(Side::Horizontal)?) {
        (0, 0) => ("vertical", "세로"),
        (1, 1) => ("horizontal", "가로"),
        (0, _) => ("first", "먼저"),
        _ => ("second", "나중"),
    })
}

pub fn outcomes(block: &mut Block) -> Option<Figure> {
    let largest = block.get_or("up-to", read_board("6x6").ok()?, read_board)?;
    let mut head = vec!["크기".to_string()];
    head.extend((1..=largest.columns()).map(|columns| format!("{columns}열")));
    let mut lines = Vec::new();
    for rows in 1..=largest.rows() {
        let mut line = row(&format!("{rows}행"), &[]);
        for columns in 1..=largest.columns() {
            let board = Board::new(rows.into(), columns.into()).ok()?;
            let (name, label) = block.check(None, outcome(board, block.oracle))?;
            line.push(el("td", "").attr("data-wins", name).text(label));
        }
        lines.push(line);
    }
    let head: Vec<_> = head.iter().map(String::as_str).collect();
    let key = "먼저·나중: 방향과 상관없이 그 순서로 두는 쪽이 이깁니다. \
               세로·가로: 순서와 상관없이 그 방향이 이깁니다.";
    let table = scroller(table("outcomes", &head, lines));
    Some(el("div", "").child(table).child(el("p", "key").text(key)).into())
}

pub fn sketch(board: Board) -> Sketch {
    let shape = |at: games::domineering::Domino, size, ink| Shape {
        at: ((at.column() - 1).into(), (at.row() - 1).into()),
        size,
        round: false,
        ink,
    };
    let pieces = Dominoes(board.cells()).filter_map(|at| match board.cell(at) {
        Cell::Blocked => Some(shape(at, (1, 1), Ink::Stone)),
        Cell::Head(Side::Vertical) => Some(shape(at, (1, 2), Ink::Player(0))),
        Cell::Head(Side::Horizontal) => Some(shape(at, (2, 1), Ink::Player(1))),
        Cell::Empty | Cell::Tail(_) => None,
    });
    let empty = Dominoes(board.position(Side::Vertical).empty);
    empty.map(|at| shape(at, (1, 1), Ink::Cell)).chain(pieces).collect()
}
