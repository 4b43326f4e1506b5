//! Puzzles from a seed: two casual players play until one of them has a win of the right kind.

use super::board::{Board, Cell, Threat, point_of};
use super::{Budget, Line, Threats, instinct, prove_win, winning_moves};
use crate::omok::{Point, Position, Rule};
use crate::{Level, Random};

/// How many stones a puzzle has.
const STONES: std::ops::Range<usize> = 10..36;

/// A position from a game, where the mover has a proved win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position to solve. Neither side has a three or a four on the board, and the other side
    /// would win if it were to move.
    pub position: Position,
    /// The game that led to it.
    pub moves: Vec<Point>,
    /// The threats that are proved to win, in reading order. Others may win too: [`super::judge`]
    /// a move before calling it wrong.
    pub answers: Vec<Point>,
    /// The win that the puzzle was chosen for.
    pub line: Line,
}

/// A puzzle. At level one a single four wins, as a four-three does; at level two it takes two to
/// four fours in a row; at level three fours alone won't do, and it takes two or three threats.
///
/// What a seed gives must never change.
pub fn puzzle(rule: Rule, level: Level, random: &mut Random) -> Puzzle {
    loop {
        if let Some(puzzle) = from_one_game(rule, level, random) {
            return puzzle;
        }
    }
}

fn from_one_game(rule: Rule, level: Level, random: &mut Random) -> Option<Puzzle> {
    let mut position = Position::empty(rule);
    let mut board = Board::new(&position);
    let mut moves = Vec::new();
    while moves.len() < STONES.end {
        let mover = board.turn();
        if board.can_make(mover, Threat::Five) || board.unstoppable(mover).is_some() {
            return None;
        }
        let is_calm = board.making_at_least(!mover, Threat::Unstoppable).is_empty();
        if is_calm
            && STONES.contains(&moves.len())
            && may_race(&board, level)
            && let Some(line) = win_at(&position, level)
            && is_race(&position)
        {
            // Most positions have too many answers, which a quick look shows.
            few_answers(&position, level, 1000)?;
            let answers = few_answers(&position, level, 8000)?;
            let is_fit = answers.contains(line.moves.first()?);
            return is_fit.then_some(Puzzle { position, moves, answers, line });
        }
        let cell = instinct::casual(&mut board, &mut |board, cell| taste(board, cell, random))?;
        let point = point_of(cell)?;
        board.play(cell);
        position.put(point, Some(mover));
        position = position.with_turn(!mover);
        moves.push(point);
    }
    None
}

/// How much a player likes a move. It saves its threats for later, which leads to sharp positions.
fn taste(board: &Board, cell: Cell, random: &mut Random) -> i32 {
    let mover = board.turn();
    let is_threat = board.entry(mover, cell).threat != Threat::None;
    4 * instinct::gain(board, mover, cell) + 2 * instinct::gain(board, !mover, cell)
        - if is_threat { 120 } else { 0 }
        + random.below(60) as i32
}

/// Whether both sides have enough to attack with, which spares most positions a search.
fn may_race(board: &Board, level: Level) -> bool {
    let weakest = if level == Level::Three { Threat::Three } else { Threat::FourAndMore };
    !board.making_at_least(board.turn(), weakest).is_empty()
        && board.making_at_least(!board.turn(), Threat::Three).count() > 3
}

/// The mover's win, if it is of the kind that `level` asks for.
fn win_at(position: &Position, level: Level) -> Option<Line> {
    // A line ends with an unstoppable four and a five, and has a reply after each other move.
    let (threats, lengths, nodes) = match level {
        Level::One => (Threats::Fours, 5..=5, 30),
        Level::Two => (Threats::Fours, 7..=11, 150),
        Level::Three => (Threats::FoursAndThrees, 7..=9, 160),
    };
    let line = prove_win(position, threats, &mut Budget::new(nodes))?;
    if line.threats != threats || !lengths.contains(&line.moves.len()) {
        return None;
    }
    // Fours get half of the nodes, so at level three they may have been cut short.
    let is_easier = level == Level::Three
        && prove_win(position, Threats::Fours, &mut Budget::new(5000)).is_some();
    (!is_easier).then_some(line)
}

/// Whether the other side would win if it were to move, so that an idle move is proved wrong.
fn is_race(position: &Position) -> bool {
    let passed = position.with_turn(!position.turn());
    prove_win(&passed, Threats::FoursAndThrees, &mut Budget::new(200)).is_some()
}

/// The winning threats, unless there are so many that a guess would do.
fn few_answers(position: &Position, level: Level, nodes: u64) -> Option<Vec<Point>> {
    let answers = winning_moves(position, Threats::FoursAndThrees, &mut Budget::new(nodes));
    let most = if level == Level::Three { 4 } else { 3 };
    (answers.len() <= most).then_some(answers)
}
