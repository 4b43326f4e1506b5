//! Marks and lines as SVG, on a board of 30 by 30.

use super::game::{TicTacToe, id_of};
use crate::html::{Node, el};
use games::tictactoe::{Cell, Mark, Position};

/// The width of a cell.
const CELL: usize = 10;

/// One mark, to fill a cell.
pub fn mark(class: &str, mark: Mark) -> Node {
    canvas(class, "0 0 10 10").child(strokes(mark, &shape(mark, (0, 0))))
}

/// The stroke through each winning line, to lie over a board.
pub fn strike(board: Position) -> Option<Node> {
    Some(canvas("ttt-over", "0 0 30 30").child(winning_lines(board)?))
}

/// A whole board in one small picture, with its last move shaded.
pub fn thumbnail(TicTacToe { board, last }: TicTacToe) -> Node {
    let mut picture = canvas("ttt-small", "0 0 30 30");
    if let Some((x, y)) = last.map(corner) {
        picture.push(el("path", "ttt-last").attr("d", &format!("M{x} {y}h10v10h-10z")));
    }
    picture.push(el("path", "ttt-grid").attr("d", "M10 0v30M20 0v30M0 10h30M0 20h30"));
    for mark in Mark::BOTH {
        let cells = Cell::all().filter(|&cell| board.mark(cell) == Some(mark));
        let path: String = cells.map(|cell| shape(mark, corner(cell))).collect();
        if !path.is_empty() {
            picture.push(strokes(mark, &path));
        }
    }
    picture.children.extend(winning_lines(board));
    picture
}

fn canvas(class: &str, view_box: &str) -> Node {
    el("svg", class).attr("viewBox", view_box).state("aria-hidden", true)
}

fn corner(cell: Cell) -> (usize, usize) {
    (cell.column() * CELL, cell.row() * CELL)
}

fn shape(mark: Mark, (x, y): (usize, usize)) -> String {
    match mark {
        Mark::X => format!("M{x} {y}m2.5 2.5 5 5m0-5-5 5"),
        Mark::O => format!("M{x} {y}m5 2.2a2.8 2.8 0 0 0 0 5.6a2.8 2.8 0 0 0 0-5.6"),
    }
}

fn strokes(mark: Mark, path: &str) -> Node {
    el("path", "ttt-ink").attr("data-mark", id_of(mark)).attr("d", path)
}

fn winning_lines(board: Position) -> Option<Node> {
    let mut path = String::new();
    for [first, _, last] in board.winning_lines().map(|line| line.cells()) {
        for (command, (x, y)) in [("M", corner(first)), ("L", corner(last))] {
            path += &format!("{command}{} {}", x + CELL / 2, y + CELL / 2);
        }
    }
    (!path.is_empty()).then(|| el("path", "ttt-line").attr("d", &path))
}
