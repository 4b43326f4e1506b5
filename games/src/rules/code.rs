//! Definitions and positions as the short codes that links carry. These are stored formats.
//!
//! A definition is its version, flags, rows, columns and hand; its cells in runs; and then its
//! lines, motions, captures, wins, losses and bans, each after their count. A code is read only if
//! writing the result gives that code again, so each has one spelling.

use super::digits::{Reader, Writer};
use super::{
    Ban, Capture, Definition, Directions, Game, Goal, Layout, Line, MAX_POINTS, MAX_SIDE, Motion,
    Piece, Position, Shape,
};

const VERSION: u8 = 1;
const SHAPES: [Shape; 4] = [Shape::Cells, Shape::Hex, Shape::Ring, Shape::Lines];
/// What a cell may be: a hole, or a point and what stands on it.
const CELLS: [Option<Option<Piece>>; 5] =
    [None, Some(None), Some(Some(Piece::X)), Some(Some(Piece::O)), Some(Some(Piece::Shared))];
const IS_SHARED: u8 = 4;
const IS_SOLO: u8 = 8;
/// O's motions are not X's, and follow them.
const MOTIONS_DIFFER: u8 = 16;

impl Definition {
    /// A short code of ASCII letters and digits. A draft that doesn't compile has one too.
    pub fn encode(&self) -> String {
        let layout = &self.layout;
        let motions_differ = self.motions[0] != self.motions[1];
        let flags = layout.shape as u8
            + IS_SHARED * u8::from(self.is_shared)
            + IS_SOLO * u8::from(self.is_solo)
            + MOTIONS_DIFFER * u8::from(motions_differ);
        let mut out = Writer::default();
        out.bytes(&[VERSION, flags, layout.rows, layout.columns, self.in_hand]);
        self.write_cells(&mut out);
        out.number(layout.lines.len());
        for line in &layout.lines {
            out.number(line.from.into());
            out.number(2 * usize::from(line.to) + usize::from(line.is_one_way));
        }
        for motions in &self.motions[..=usize::from(motions_differ)] {
            out.number(motions.len());
            motions.iter().for_each(|&motion| write_motion(&mut out, motion));
        }
        out.number(self.captures.len());
        self.captures.iter().for_each(|&capture| write_capture(&mut out, capture));
        for goals in [&self.wins, &self.losses] {
            out.number(goals.len());
            goals.iter().for_each(|&goal| write_goal(&mut out, goal));
        }
        out.number(self.bans.len());
        for &ban in &self.bans {
            match ban {
                Ban::WinWithin(moves) => out.bytes(&[0, moves]),
                Ban::First(row, column) => out.bytes(&[1, row, column]),
            }
        }
        out.0
    }

    /// What [`Definition::encode`] wrote. `None` if the code is damaged or its board too large.
    pub fn decode(text: &str) -> Option<Definition> {
        let code = &mut Reader(text.as_bytes());
        let (_version, flags) = (code.byte()?, code.byte()?);
        let (rows, columns) = (code.byte()?, code.byte()?);
        if rows.max(columns) > MAX_SIDE {
            return None;
        }
        let layout = Layout { rows, columns, ..Layout::full(SHAPES[usize::from(flags % 4)], 0, 0) };
        let mut definition = Definition::new(layout);
        definition.in_hand = code.byte()?;
        definition.is_shared = flags & IS_SHARED != 0;
        definition.is_solo = flags & IS_SOLO != 0;
        definition.read_cells(code)?;
        for _ in 0..code.number()? {
            let (from, end) = (code.byte()?, code.byte()?);
            let line = Line { from, to: end / 2, is_one_way: end % 2 == 1 };
            if usize::from(line.from.max(line.to)) >= definition.start.len() {
                return None;
            }
            definition.layout.lines.push(line);
        }
        definition.motions[0] = read_list(code, read_motion)?;
        definition.motions[1] = match flags & MOTIONS_DIFFER {
            0 => definition.motions[0].clone(),
            _ => read_list(code, read_motion)?,
        };
        definition.captures = read_list(code, read_capture)?;
        definition.wins = read_list(code, read_goal)?;
        definition.losses = read_list(code, read_goal)?;
        definition.bans = read_list(code, read_ban)?;
        (definition.encode() == text).then_some(definition)
    }

    fn write_cells(&self, out: &mut Writer) {
        let layout = &self.layout;
        let mut cells = Vec::new();
        for (row, column) in Layout::full(layout.shape, layout.rows, layout.columns).points {
            let point = layout.points.iter().position(|&point| point == (row, column));
            let piece = point.map(|point| self.start.get(point).copied().flatten());
            cells.push(piece.map_or(0, |piece| piece.map_or(1, |piece| 2 + piece as u8)));
        }
        for run in cells.chunk_by(|one, next| one == next) {
            out.number(usize::from(run[0]) + CELLS.len() * (run.len() - 1));
        }
    }

    fn read_cells(&mut self, code: &mut Reader) -> Option<()> {
        let layout = &mut self.layout;
        let places = Layout::full(layout.shape, layout.rows, layout.columns).points;
        let mut places = places.as_slice();
        while !places.is_empty() {
            let run = code.number()?;
            for _ in 0..=run / CELLS.len() {
                let place = *places.split_off_first()?;
                if let Some(piece) = CELLS[run % CELLS.len()] {
                    layout.points.push(place);
                    self.start.push(piece);
                }
            }
        }
        (layout.points.len() <= MAX_POINTS).then_some(())
    }
}

fn read_list<T>(code: &mut Reader, read: fn(&mut Reader) -> Option<T>) -> Option<Vec<T>> {
    let mut list = Vec::new();
    for _ in 0..code.number()? {
        list.push(read(code)?);
    }
    Some(list)
}

fn write_directed(out: &mut Writer, tag: u8, directions: Directions) {
    let Directions { forward, diagonally_forward, arrows } = directions;
    out.number(tag.into());
    out.number(
        usize::from(forward) + 2 * usize::from(diagonally_forward) + 4 * usize::from(arrows),
    );
}

fn read_directions(code: &mut Reader) -> Option<Directions> {
    let number = code.number()?;
    let arrows = u8::try_from(number / 4).ok()?;
    Some(Directions { forward: number & 1 != 0, diagonally_forward: number & 2 != 0, arrows })
}

fn write_motion(out: &mut Writer, motion: Motion) {
    match motion {
        Motion::Place { rows, columns } => out.bytes(&[0, rows, columns]),
        Motion::PlaceRun(length) => out.bytes(&[1, length]),
        Motion::Drop => out.number(2),
        Motion::Step(directions) => write_directed(out, 3, directions),
        Motion::Slide(directions) => write_directed(out, 4, directions),
        Motion::Jump(directions) => write_directed(out, 5, directions),
        Motion::Bite => out.number(6),
    }
}

fn read_motion(code: &mut Reader) -> Option<Motion> {
    Some(match code.number()? {
        0 => Motion::Place { rows: code.byte()?, columns: code.byte()? },
        1 => Motion::PlaceRun(code.byte()?),
        2 => Motion::Drop,
        3 => Motion::Step(read_directions(code)?),
        4 => Motion::Slide(read_directions(code)?),
        5 => Motion::Jump(read_directions(code)?),
        6 => Motion::Bite,
        _ => return None,
    })
}

fn write_capture(out: &mut Writer, capture: Capture) {
    match capture {
        Capture::Land(directions) => write_directed(out, 0, directions),
        Capture::Jump(directions) => write_directed(out, 1, directions),
        Capture::Sandwich(directions) => write_directed(out, 2, directions),
    }
}

fn read_capture(code: &mut Reader) -> Option<Capture> {
    Some(match code.number()? {
        0 => Capture::Land(read_directions(code)?),
        1 => Capture::Jump(read_directions(code)?),
        2 => Capture::Sandwich(read_directions(code)?),
        _ => return None,
    })
}

fn write_goal(out: &mut Writer, goal: Goal) {
    match goal {
        Goal::Line(length) => out.bytes(&[0, length]),
        Goal::Reach => out.number(1),
        Goal::Connect => out.number(2),
        Goal::Leave(most) => out.bytes(&[3, most]),
        Goal::Last => out.number(4),
        Goal::Swap => out.number(5),
    }
}

fn read_goal(code: &mut Reader) -> Option<Goal> {
    Some(match code.number()? {
        0 => Goal::Line(code.byte()?),
        1 => Goal::Reach,
        2 => Goal::Connect,
        3 => Goal::Leave(code.byte()?),
        4 => Goal::Last,
        5 => Goal::Swap,
        _ => return None,
    })
}

fn read_ban(code: &mut Reader) -> Option<Ban> {
    match code.number()? {
        0 => Some(Ban::WinWithin(code.byte()?)),
        1 => Some(Ban::First(code.byte()?, code.byte()?)),
        _ => None,
    }
}

impl Game {
    /// A position in letters and digits: the mover, the hands, what is left of the opening, and
    /// then the points in threes, as digits of base 3.
    pub fn write(&self, position: &Position) -> String {
        let mut out = Writer::default();
        out.bytes(&[position.mover as u8, position.hands[0], position.hands[1], position.opening]);
        let [x, o, shared] = position.pieces;
        for first in (0..self.point_count()).step_by(3) {
            let digit = |nth: u32| ((x | shared) >> first >> nth & 1) + 2 * (o >> first >> nth & 1);
            out.number((digit(0) + 3 * digit(1) + 9 * digit(2)) as usize);
        }
        out.0
    }

    /// What [`Game::write`] wrote, if it is a position of this game.
    pub fn read(&self, text: &str) -> Option<Position> {
        let code = &mut Reader(text.as_bytes());
        let (mover, hands, opening) = (code.number()?, [code.byte()?, code.byte()?], code.byte()?);
        let mut pieces = [0; 3];
        for first in (0..self.point_count()).step_by(3) {
            let three = code.number()?;
            for (nth, digit) in [three % 3, three / 3 % 3, three / 9 % 3].into_iter().enumerate() {
                if digit > 0 {
                    pieces[self.sides[digit - 1].own] |= 1u64 << first << nth;
                }
            }
        }
        let position = self.checked(Position { pieces, mover, hands, opening })?;
        (self.write(&position) == text).then_some(position)
    }
}
