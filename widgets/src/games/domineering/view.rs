//! Domineering's board. Whatever spans two cells is drawn from the first of them.

use super::counts::{self, MOVES_LENS, PRIVATE_LENS};
use super::game::{Domineering, spot_of};
use super::words;
use crate::controls::stepper;
use crate::game::{Choices, Lens, Rules, Scene, Spot, View};
use crate::html::{Node, el};
use games::domineering::{Board, Cell, Domino, Dominoes, Side};

impl View for Domineering {
    type Hand = ();

    const LENSES: &[Lens] = &[MOVES_LENS, PRIVATE_LENS, Lens::WINNING];
    const CONFIRMS: bool = true;
    const HOW_TO_EDIT: &str = "칸을 누르면 막히고, 다시 누르면 비워집니다.";

    fn draw(&self, scene: &Scene<Domineering>) -> Node {
        draw(*self, scene, false)
    }

    fn spots(&self) -> Vec<Spot> {
        Dominoes(self.board.cells()).map(spot_of).collect()
    }

    fn panel(&self, scene: &Scene<Domineering>) -> Option<Node> {
        if !scene.shows(MOVES_LENS) && !scene.shows(PRIVATE_LENS) {
            return None;
        }

        Some(match scene.focus {
            Some(_) => counts::panel(self.now(), scene.preview, scene.lenses),
            None => counts::key(scene.lenses),
        })
    }

    fn editor(&self, scene: &Scene<Domineering>) -> Node {
        editor(*self, scene)
    }

    fn choices(&self) -> Vec<Choices<Self>> {
        let turns = Side::BOTH.map(|turn| (words::side(turn).into(), Self::new(self.board, turn)));
        let sizes = (4..=8).filter_map(|size| {
            Some((format!("{size}×{size}"), Self::new(Board::new(size, size).ok()?, self.turn)))
        });
        vec![("첫 수", turns.into()), ("크기", sizes.collect())]
    }

    fn chart(line: &[Self]) -> Vec<Node> {
        counts::graph(line.iter().map(|game| game.now()))
    }
}

/// The board. `editing`, a cell's button blocks or clears it.
fn draw(game: Domineering, scene: &Scene<Domineering>, editing: bool) -> Node {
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
        if scene.focus.is_none() && matches!(game.board.cell(at), Cell::Blocked | Cell::Head(_)) {
            label = [&label, ". ", &name].concat();
        }
        let mut cell = scene.spot("cell", spot_of(at), &name, Some(at));
        if editing {
            cell.set("data-action", "start");
            cell.set("data-value", &Domineering::new(game.board.toggle(at), game.turn).encode());
        } else {
            mark_moves(&mut cell, game, at, scene);
        }
        fill(&mut cell, game, at, scene.lenses);
        cells.push(cell);
    }
    scene.frame("grid", &label, rows, columns).with(cells)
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
    cell.flag("data-shared", PRIVATE_LENS.is_in(lenses) && now.shared_cells() & at.bit() != 0);
    for side in Side::BOTH {
        if game.board.cell(at) == Cell::Head(side) {
            let mut piece = span("piece", side);
            piece.flag("data-last", game.last == Some(at));
            cell.push(piece);
        }
        if PRIVATE_LENS.is_in(lenses) && now.private_slots(side) & at.bit() != 0 {
            cell.push(span("slot", side));
        }
        if MOVES_LENS.is_in(lenses) && side.starts(now.empty) & at.bit() != 0 {
            cell.push(span("bar", side));
        }
    }
}

/// Adds the marks that concern the side to move.
fn mark_moves(cell: &mut Node, game: Domineering, at: Domino, scene: &Scene<Domineering>) {
    cell.flag("data-legal", scene.focus.is_some() && game.now().moves().contains(at));
    let in_region = |region: Domino| match game.turn {
        Side::Vertical => region.column() == at.column(),
        Side::Horizontal => region.row() == at.row(),
    };
    cell.flag("data-region", scene.region.is_some_and(in_region));
    for (attribute, class, marked) in [
        ("data-played", "played", scene.played),
        ("data-hint", "hinted", scene.hint),
        ("data-preview", "ghost", scene.preview),
    ] {
        let Some(domino) = marked else { continue };
        cell.flag(attribute, game.turn.cover(domino.bit()) & at.bit() != 0);
        if domino == at {
            cell.push(span(class, game.turn));
        }
    }
}

fn span(class: &str, side: Side) -> Node {
    el("span", class).attr("data-side", side.name())
}

fn editor(game: Domineering, scene: &Scene<Domineering>) -> Node {
    let (rows, columns) = (usize::from(game.board.rows()), usize::from(game.board.columns()));
    let resized =
        |rows, columns| Some(Domineering::new(game.board.resize(rows, columns).ok()?, game.turn));
    let steppers = el("div", "steppers")
        .child(stepper("행", rows, &|rows| resized(rows, columns)))
        .child(stepper("열", columns, &|columns| resized(rows, columns)));
    el("div", "editor").child(steppers).child(draw(game, scene, true))
}
