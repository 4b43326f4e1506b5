//! Domineering's positions, moves, solver and puzzles.

use crate::game::{Analysis, Effort, Goal, Outcome, Player, Puzzle, Rules, Spot, Value};
use games::domineering::solver::{self, Budget, Solver, ranked_moves};
use games::domineering::{Board, Domino, Position, Side, opponent, puzzle};
use games::{Level, Random, Strength};
use std::sync::LazyLock;

pub const NAME: &str = "domineering";

/// Each character of a board's notation, and the one that stands for it in a link.
const LINK_MARKS: [(char, char); 3] = [('.', 'o'), ('#', 'b'), ('/', '-')];

/// A game of Domineering.
#[derive(Clone, Copy)]
pub struct Domineering {
    pub(super) board: Board,
    pub(super) turn: Side,
    pub(super) last: Option<Domino>,
}

impl Domineering {
    pub(super) fn new(board: Board, turn: Side) -> Domineering {
        Domineering { board, turn, last: None }
    }

    pub(super) fn now(self) -> Position {
        self.board.position(self.turn)
    }
}

pub fn spot_of(domino: Domino) -> Spot {
    Spot(domino.row(), domino.column())
}

fn respell(text: &str, pairs: [(char, char); 3]) -> String {
    let respell = |mark| pairs.iter().find(|pair| pair.0 == mark).map_or(mark, |pair| pair.1);
    text.chars().map(respell).collect()
}

impl Rules for Domineering {
    type Move = Domino;

    const PLAYERS: [&str; 2] = ["vertical", "horizontal"];
    const USUAL: &str = "vo";

    fn game(&self) -> &'static str {
        NAME
    }

    fn decode(text: &str) -> Option<Domineering> {
        let (turn, rows) = match text.split_at_checked(1)? {
            ("v", rows) => (Side::Vertical, rows),
            ("h", rows) => (Side::Horizontal, rows),
            _ => return None,
        };
        let rows = respell(rows, LINK_MARKS.map(|(mark, letter)| (letter, mark)));
        let board = Board::from_rows(&rows.split('/').collect::<Vec<_>>()).ok()?;
        Some(Domineering::new(board, turn))
    }

    fn encode(&self) -> String {
        [["v", "h"][self.mover()], &respell(&self.notation(), LINK_MARKS)].concat()
    }

    fn notation(&self) -> String {
        self.board.to_string()
    }

    fn mover(&self) -> Player {
        self.turn as Player
    }

    fn moves(&self) -> Vec<Domino> {
        self.now().moves().collect()
    }

    fn play(&self, domino: Domino) -> Domineering {
        let board = self.board.place(self.turn, domino);
        Domineering { board, turn: !self.turn, last: Some(domino) }
    }

    fn outcome(&self) -> Outcome {
        if self.now().moves().is_empty() {
            Outcome::Win(!self.turn as Player)
        } else {
            Outcome::Ongoing
        }
    }

    fn write_move(&self, played: Domino) -> String {
        spot_of(played).write()
    }

    fn read_move(&self, text: &str) -> Option<Domino> {
        let Spot(row, column) = Spot::read(text)?;
        Domino::new(row, column).filter(|&domino| self.now().moves().contains(domino))
    }

    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis<Domino>) -> u64 {
        #[cfg(feature = "author")]
        if let (Effort::Build(nodes), Goal::Moves) = (effort, goal) {
            let mut budget = Budget::new(nodes);
            if let Some(labels) = LARGE.label_on_all_cores(self.now(), &mut budget, &|_| {}) {
                let winning = labels.winning.map(|domino| (domino, Value::Win));
                analysis
                    .prove_all(winning.chain(labels.losing.map(|domino| (domino, Value::Loss))));
            }
            return budget.spent();
        }
        let solver = if matches!(effort, Effort::Glance) { &*SMALL } else { &*LARGE };
        let now = self.now();
        let mut budget = Budget::new(effort.nodes(GLANCE_NODES, SLICE_NODES));
        for domino in ranked_moves(now) {
            if goal == Goal::Winner && analysis.best(Value::Win).is_some() {
                break;
            }
            if analysis.label(domino).is_none() {
                let Some(loses) = solver.mover_wins(now.play(domino), &mut budget) else { break };
                analysis.prove(domino, if loses { Value::Loss } else { Value::Win });
            }
        }
        budget.spent()
    }

    fn choose(
        &self,
        strength: Strength,
        analysis: &Analysis<Domino>,
        random: &mut Random,
    ) -> Option<Domino> {
        let now = self.now();
        match (strength, analysis.best(Value::Win)) {
            (Strength::Easy, _) => opponent::beginner(now, random),
            (Strength::Medium, _) => opponent::by_thumb(now, random),
            (Strength::Perfect, Some(winning)) => Some(winning),
            (Strength::Perfect, None) => ranked_moves(now)
                .into_iter()
                .find(|&domino| analysis.label(domino).is_none())
                .or_else(|| opponent::resist(now, random)),
        }
    }

    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Self> {
        let puzzle = puzzle::generate(level, random, &SMALL);
        Puzzle { start: Domineering::new(puzzle.board, puzzle.turn), key: puzzle.winning.collect() }
    }
}

const GLANCE_NODES: u64 = 20_000;
const SLICE_NODES: u64 = 100_000;

const LARGE_TABLE_BITS: u32 = if cfg!(not(feature = "author")) {
    solver::BROWSER_TABLE_BITS
} else {
    solver::NATIVE_TABLE_BITS
};

// A page only glances, so the large table is made in its worker alone.
static SMALL: LazyLock<Solver> = LazyLock::new(|| Solver::new(16));
pub static LARGE: LazyLock<Solver> = LazyLock::new(|| Solver::new(LARGE_TABLE_BITS));
