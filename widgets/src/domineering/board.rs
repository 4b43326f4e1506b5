//! Domineering's board. Whatever spans two cells is drawn from the first of them.

use super::{Domineering, MOVES_LENS, PRIVATE_LENS, button_of, domino_of, words};
use crate::drawing::{Marks, stepper};
use crate::game::{Game, Move};
use crate::tree::{Node, el};
use games::domineering::{Cell, Domino, Dominoes, Side};

/// The board. `editing`, a cell's button blocks or clears it.
pub fn draw(game: Domineering, marks: &Marks, editing: bool) -> Node {
    let (rows, columns) = (usize::from(game.board.rows()), usize::from(game.board.columns()));
    let mut label = format!("{rows}행 {columns}열 도미니어링 판");
    let mut cells = Vec::new();
    for at in Dominoes(game.board.cells()) {
        let content = match game.board.cell(at) {
            Cell::Empty => "빈칸".into(),
            Cell::Blocked => "막힌 칸".into(),
            Cell::Head(side) | Cell::Tail(side) => format!("{} 도미노", words::side(side)),
        };
        let name = format!("{}, {content}", words::name(at));
        if marks.focus.is_none() && matches!(game.board.cell(at), Cell::Blocked | Cell::Head(_)) {
            label = [&label, ". ", &name].concat();
        }
        let mut cell = marks.spot("cell", button_of(at), &name);
        if editing {
            cell.set("data-action", "start");
            cell.set("data-value", &Domineering::new(game.board.toggle(at), game.turn).encode());
        } else if marks.focus.is_some() {
            mark_moves(&mut cell, game, at, marks);
        }
        fill(&mut cell, game, at, marks.lenses);
        cells.push(cell);
    }
    marks.frame("grid", &label, rows, columns).with(cells)
}

/// Adds what lies on the cell, and what the lenses see there.
fn fill(cell: &mut Node, game: Domineering, at: Domino, lenses: u8) {
    let now = game.now();
    if at.column() == 1 {
        cell.set("data-row", &at.row().to_string());
    }
    if at.row() == 1 {
        cell.push(el("span", "axis").attr("data-column", &at.column().to_string()));
    }
    cell.flag("data-blocked", game.board.cell(at) == Cell::Blocked);
    cell.flag("data-shared", lenses & PRIVATE_LENS != 0 && now.shared_cells() & at.bit() != 0);
    for side in Side::BOTH {
        if game.board.cell(at) == Cell::Head(side) {
            let mut piece = span("piece", side);
            piece.flag("data-last", game.last == Some(at));
            cell.push(piece);
        }
        if lenses & PRIVATE_LENS != 0 && now.private_slots(side) & at.bit() != 0 {
            cell.push(span("slot", side));
        }
        if lenses & MOVES_LENS != 0 && side.starts(now.empty) & at.bit() != 0 {
            cell.push(span("bar", side));
        }
    }
}

/// Adds the marks that concern the side to move.
fn mark_moves(cell: &mut Node, game: Domineering, at: Domino, marks: &Marks) {
    cell.flag("data-legal", game.now().moves().contains(at));
    let in_region = |region: Move| match game.turn {
        Side::Vertical => region.1 == at.column(),
        Side::Horizontal => region.0 == at.row(),
    };
    cell.flag("data-region", marks.region.is_some_and(in_region));
    for (attribute, class, marked) in [
        ("data-played", "played", marks.played),
        ("data-hint", "hinted", marks.hint),
        ("data-preview", "ghost", marks.preview),
    ] {
        let Some(domino) = marked.map(domino_of) else { continue };
        cell.flag(attribute, game.turn.cover(domino.bit()) & at.bit() != 0);
        if domino == at {
            cell.push(span(class, game.turn));
        }
    }
}

fn span(class: &str, side: Side) -> Node {
    el("span", class).attr("data-side", side.name())
}

pub fn editor(game: Domineering, marks: &Marks) -> Node {
    let (rows, columns) = (usize::from(game.board.rows()), usize::from(game.board.columns()));
    let resized =
        |rows, columns| Some(Domineering::start(game.board.resize(rows, columns).ok()?, game.turn));
    let steppers = el("div", "steppers")
        .child(stepper("행", rows, &|rows| resized(rows, columns)))
        .child(stepper("열", columns, &|columns| resized(rows, columns)));
    el("div", "editor").child(draw(game, marks, true)).child(steppers)
}
