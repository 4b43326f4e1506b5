//! A game as its author gave it: a name and a definition. Links carry both, so they open anywhere.

use crate::base32;
use crate::game::Spot;
use games::rules::{Definition, Layout, Piece, Point, Position, Shape};

/// What `data-game` and links call every such game.
pub const NAME: &str = "rules";

/// The most characters in a name.
pub const MAX_NAME: usize = 20;

/// The kinds of piece, in the order of a position's bits.
pub const PIECES: [Piece; 3] = [Piece::X, Piece::O, Piece::Shared];

/// A game that someone has thought up.
#[derive(Clone, Debug, PartialEq)]
pub struct Invention {
    /// What readers call it.
    pub name: String,
    /// Its board and its words.
    pub definition: Definition,
    /// Whether it has no rules, so that only its board and its start count.
    pub is_free: bool,
}

impl Invention {
    /// `r` or, with no rules, `f`; the name in base 32; `.`; and the definition.
    pub(super) fn encode(&self) -> String {
        let kind = if self.is_free { "f" } else { "r" };
        [kind, &base32::encode(self.name.as_bytes()), ".", &self.definition.encode()].concat()
    }

    /// Reads the one that `text` starts with, and returns what follows the next `.` too.
    pub(super) fn decode(text: &str) -> Option<(Invention, &str)> {
        let (kind, text) = text.split_at_checked(1).filter(|it| matches!(it.0, "r" | "f"))?;
        let (name, text) = text.split_once('.')?;
        let (definition, rest) = text.split_once('.').unwrap_or((text, ""));
        let name = String::from_utf8(base32::decode(name)).ok()?;
        let is_fit = name.chars().count() <= MAX_NAME && !name.contains(char::is_control);
        let definition = Definition::decode(definition).filter(|_| is_fit)?;
        Some((Invention { name, definition, is_free: kind == "f" }, rest))
    }
}

pub fn spot_of(layout: &Layout, point: Point) -> Spot {
    let (row, column) = layout.points[usize::from(point)];
    Spot(row + 1, column + 1)
}

pub fn point_of(layout: &Layout, Spot(row, column): Spot) -> Option<Point> {
    layout.at(row.checked_sub(1)?, column.checked_sub(1)?)
}

pub fn points(layout: &Layout) -> impl Iterator<Item = Point> + use<> {
    0..layout.points.len() as Point
}

/// What stands on each point.
pub fn pieces(layout: &Layout, position: &Position) -> Vec<Option<Piece>> {
    let on = |point: Point| (0..3).find(|&kind| position.pieces[kind] >> point & 1 == 1);
    points(layout).map(|point| on(point).map(|kind| PIECES[kind])).collect()
}

/// A point as an author draws it.
pub fn letter(piece: Option<Piece>) -> char {
    piece.map_or('.', |piece| ['X', 'O', '*'][piece as usize])
}

/// The rows of a board with `/` between them, and `#` where no point is.
pub fn notation(layout: &Layout, pieces: &[Option<Piece>]) -> String {
    let mut text = String::new();
    for row in 0..layout.rows {
        text.extend((row > 0).then_some('/'));
        let at = |column| layout.at(row, column).map(|point| pieces[usize::from(point)]);
        text.extend((0..layout.columns).map(|column| at(column).map_or('#', letter)));
    }
    text
}

/// A point, for readers.
pub fn point_name(layout: &Layout, point: Point) -> String {
    let Spot(row, column) = spot_of(layout, point);
    match layout.rows {
        1 => format!("{column}번"),
        _ => format!("{row}행 {column}열"),
    }
}

/// What readers call a place of this board.
pub fn place_noun(layout: &Layout) -> &'static str {
    match layout.shape {
        Shape::Cells | Shape::Hex => "칸",
        Shape::Ring | Shape::Lines => "자리",
    }
}

/// A point and what is on it, for a screen reader.
pub fn point_label(layout: &Layout, point: Point, piece: Option<Piece>) -> String {
    let content = piece.map_or("비어 있음", |piece| ["X", "O", "말"][piece as usize]);
    format!("{}, {content}", point_name(layout, point))
}
