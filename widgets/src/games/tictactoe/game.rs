//! Tic-tac-toe's positions, moves, solver and puzzles. A glance proves every move.

use crate::game::{Analysis, Effort, Goal, Outcome, Player, Puzzle, Rules, Spot, Value};
use games::tictactoe::{self, Cell, Mark, Position, opponent, puzzle};
use games::{Level, Random, Strength};

pub const NAME: &str = "tictactoe";

/// A game of tic-tac-toe.
#[derive(Clone, Copy)]
pub struct TicTacToe {
    pub(super) board: Position,
    pub(super) last: Option<Cell>,
}

impl TicTacToe {
    pub(super) fn new(board: Position) -> TicTacToe {
        TicTacToe { board, last: None }
    }
}

pub fn spot_of(cell: Cell) -> Spot {
    Spot(cell.row() as u8 + 1, cell.column() as u8 + 1)
}

pub fn cell_of(Spot(row, column): Spot) -> Option<Cell> {
    Cell::at(row.checked_sub(1)?.into(), column.checked_sub(1)?.into())
}

/// A mark as attributes and JSON name it.
pub fn id_of(mark: Mark) -> &'static str {
    TicTacToe::PLAYERS[mark as Player]
}

impl Rules for TicTacToe {
    type Move = Cell;

    const PLAYERS: [&str; 2] = ["x", "o"];
    const USUAL: &str = "eeeeeeeee";

    fn game(&self) -> &'static str {
        NAME
    }

    fn decode(text: &str) -> Option<TicTacToe> {
        let letters: &[u8; 9] = text.as_bytes().try_into().ok()?;
        let mut marks = [None; 9];
        for (mark, letter) in marks.iter_mut().zip(letters) {
            *mark = match letter {
                b'x' => Some(Mark::X),
                b'o' => Some(Mark::O),
                b'e' => None,
                _ => return None,
            };
        }
        Position::from_marks(marks).ok().map(TicTacToe::new)
    }

    fn encode(&self) -> String {
        Cell::all().map(|cell| self.board.mark(cell).map_or("e", id_of)).collect()
    }

    fn notation(&self) -> String {
        self.board.to_string()
    }

    fn mover(&self) -> Player {
        self.board.turn() as Player
    }

    fn moves(&self) -> Vec<Cell> {
        self.board.moves().collect()
    }

    fn play(&self, cell: Cell) -> TicTacToe {
        self.board.play(cell).map_or(*self, |board| TicTacToe { board, last: Some(cell) })
    }

    fn outcome(&self) -> Outcome {
        match self.board.outcome() {
            tictactoe::Outcome::Ongoing => Outcome::Ongoing,
            tictactoe::Outcome::Won(mark) => Outcome::Win(mark as Player),
            tictactoe::Outcome::Draw => Outcome::Draw,
        }
    }

    fn write_move(&self, played: Cell) -> String {
        spot_of(played).write()
    }

    fn read_move(&self, text: &str) -> Option<Cell> {
        cell_of(Spot::read(text)?).filter(|&cell| self.board.play(cell).is_ok())
    }

    fn has_draws(&self) -> bool {
        true
    }

    fn analyse(&self, _: Goal, _: Effort, analysis: &mut Analysis<Cell>) -> u64 {
        let moves = hinted_first(self.board);
        analysis.prove_all(moves.iter().copied());
        moves.len() as u64
    }

    fn choose(&self, strength: Strength, _: &Analysis<Cell>, random: &mut Random) -> Option<Cell> {
        opponent::choose(self.board, strength, random)
    }

    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Self> {
        let start = TicTacToe::new(puzzle::generate(level, random));
        let aim = start.aim();
        let right = hinted_first(start.board).into_iter().filter(|&(_, value)| value == aim);
        Puzzle { start, key: right.map(|(cell, _)| cell).collect() }
    }

    fn aim(&self) -> Value {
        shared(self.board.value())
    }
}

/// Every move with its value. A board hints at the first of the best, so that is the one with the
/// plainest reason.
fn hinted_first(board: Position) -> Vec<(Cell, Value)> {
    let hinted = board.hint().map(|hint| hint.cell);
    let mut moves = Vec::new();
    for (cell, value) in board.move_values() {
        let place = if hinted == Some(cell) { 0 } else { moves.len() };
        moves.insert(place, (cell, shared(value)));
    }
    moves
}

fn shared(value: tictactoe::Value) -> Value {
    match value {
        tictactoe::Value::Win => Value::Win,
        tictactoe::Value::Draw => Value::Draw,
        tictactoe::Value::Loss => Value::Loss,
    }
}
