//! Changing a draft's board: its shape, its size, its pieces, its holes and its lines.

use crate::game::Spot;
use games::rules::{Ban, Definition, Layout, Line, MAX_POINTS, Piece, Shape};

/// The most rows or columns that the lab draws, and the most points of a ring or of one row.
const MAX_SIDE: (u8, u8) = (9, 20);

/// The shapes, each with its label.
pub const SHAPES: [(Shape, &str); 4] = [
    (Shape::Cells, "네모 칸"),
    (Shape::Lines, "점과 선"),
    (Shape::Hex, "육각"),
    (Shape::Ring, "고리"),
];

/// What a press on the board does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Put(Piece),
    Hole,
    Line,
    Arrow,
}

impl Tool {
    pub const ALL: [(Tool, &str); 6] = [
        (Tool::Put(Piece::X), "X"),
        (Tool::Put(Piece::O), "O"),
        (Tool::Put(Piece::Shared), "공용 말"),
        (Tool::Hole, "구멍"),
        (Tool::Line, "선"),
        (Tool::Arrow, "화살표"),
    ];

    pub fn suits(self, layout: &Layout) -> bool {
        match self {
            Tool::Put(_) => true,
            Tool::Hole => layout.shape != Shape::Ring,
            Tool::Line | Tool::Arrow => layout.shape == Shape::Lines,
        }
    }
}

/// A row and a column, from 0.
type Cell = (u8, u8);

/// Every place of the board, holes too.
pub fn spots(layout: &Layout) -> Vec<Spot> {
    (1..=layout.rows)
        .flat_map(|row| (1..=layout.columns).map(move |column| Spot(row, column)))
        .collect()
}

/// The board with these `points` in reading order. It keeps the pieces and lines that still have theirs.
fn keep(definition: &mut Definition, mut layout: Layout, points: Vec<Cell>) {
    let old = &definition.layout;
    layout.points = points;
    let moved = |point: u8| {
        let (row, column) = old.points[usize::from(point)];
        layout.at(row, column)
    };
    let lines = old.lines.iter().filter(|_| layout.shape == Shape::Lines);
    let lines = lines
        .filter_map(|line| Some(Line { from: moved(line.from)?, to: moved(line.to)?, ..*line }));
    let lines = lines.collect();
    let piece = |&(row, column): &Cell| definition.start[usize::from(old.at(row, column)?)];
    definition.start = layout.points.iter().map(piece).collect();
    definition
        .bans
        .retain(|ban| !matches!(*ban, Ban::First(row, column) if layout.at(row, column).is_none()));
    definition.layout = Layout { lines, ..layout };
}

/// Whether the lab draws a board of this size.
pub fn fits(shape: Shape, rows: u8, columns: u8) -> bool {
    let widest = if rows == 1 { MAX_SIDE.1 } else { MAX_SIDE.0 };
    let least = if shape == Shape::Ring { 3 } else { 1 };
    (1..=MAX_SIDE.0).contains(&rows)
        && (least..=widest).contains(&columns)
        && usize::from(rows) * usize::from(columns) <= MAX_POINTS
}

/// Sets the board's `shape`, `rows` or `columns`.
pub fn reshape(definition: &mut Definition, what: &str, value: u8) {
    let old = definition.layout.clone();
    let (shape, rows, columns) = match (what, SHAPES.get(usize::from(value))) {
        ("rows", _) if old.shape != Shape::Ring => (old.shape, value, old.columns),
        ("columns", _) => (old.shape, old.rows, value),
        ("shape", Some(&(shape, _))) if shape == old.shape => return,
        ("shape", Some((Shape::Ring, _))) => (Shape::Ring, 1, 9),
        ("shape", Some(&(shape, _))) if old.shape == Shape::Ring => (shape, 3, 3),
        ("shape", Some(&(shape, _))) => (shape, old.rows, old.columns),
        _ => return,
    };
    if !fits(shape, rows, columns) {
        return;
    }
    let full = Layout { shape, ..Layout::full(Shape::Cells, rows, columns) };
    let is_new =
        |(row, column): Cell| shape != old.shape || row >= old.rows || column >= old.columns;
    let points =
        full.points.iter().copied().filter(|&it| is_new(it) || old.at(it.0, it.1).is_some());
    let points: Vec<_> = points.collect();
    if points.is_empty() {
        return;
    }
    keep(definition, full, points.clone());
    // New points come joined to their neighbours, as on squared paper.
    for (row, column) in points.into_iter().filter(|&it| shape == Shape::Lines && is_new(it)) {
        for neighbour in [Spot(row, column + 1), Spot(row + 1, column)] {
            join(definition, neighbour, Spot(row + 1, column + 1), false);
        }
    }
}

/// Puts or takes a piece, or makes or fills a hole.
pub fn paint(definition: &mut Definition, Spot(row, column): Spot, tool: Tool) {
    let (layout, cell) = (definition.layout.clone(), (row.wrapping_sub(1), column.wrapping_sub(1)));
    let mut points = layout.points.clone();
    match (points.binary_search(&cell), tool) {
        (Ok(point), Tool::Put(piece)) => {
            let start = &mut definition.start[point];
            *start = Some(piece).filter(|_| *start != Some(piece));
            return;
        }
        (Ok(point), _) if points.len() > 1 => _ = points.remove(point),
        (Err(place), _)
            if cell.0 < layout.rows && cell.1 < layout.columns && points.len() < MAX_POINTS =>
        {
            points.insert(place, cell);
        }
        _ => return,
    }
    keep(definition, layout, points);
}

/// Draws a line between two points, or rubs out the one that is there. False where none can be.
pub fn join(definition: &mut Definition, from: Spot, to: Spot, is_one_way: bool) -> bool {
    let layout = &mut definition.layout;
    let point = |Spot(row, column): Spot| layout.at(row.checked_sub(1)?, column.checked_sub(1)?);
    let (Some(first), Some(second)) = (point(from), point(to)) else { return false };
    let (down, across) = (i16::from(to.0) - i16::from(from.0), i16::from(to.1) - i16::from(from.1));
    let length = down.abs().max(across.abs());
    let passed = |step: i16| {
        Spot(
            (i16::from(from.0) + step * down.signum()) as u8,
            (i16::from(from.1) + step * across.signum()) as u8,
        )
    };
    let is_straight = length > 0 && (down == 0 || across == 0 || down.abs() == across.abs());
    let is_clear = is_straight && (1..length).all(|step| point(passed(step)).is_none());
    let joins =
        |line: &Line| [(line.from, line.to), (line.to, line.from)].contains(&(first, second));
    match layout.lines.iter().position(joins) {
        Some(index) => _ = layout.lines.remove(index),
        None if is_clear => layout.lines.push(Line { from: first, to: second, is_one_way }),
        None => return false,
    }
    true
}
