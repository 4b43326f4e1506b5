//! Nim's positions, moves, solution and puzzles.

use super::reasons::joined;
use crate::game::{Analysis, Effort, Goal, Outcome, Player, Puzzle, Rules, Spot, Value};
use games::nim::{Position, Rule, Take, opponent, puzzle};
use games::{Level, Random, Strength};

pub const NAME: &str = "nim";

/// The most heaps on a board.
pub const MAX_HEAPS: usize = 20;
/// The most stones in a heap on a board.
pub const MAX_STONES: u64 = 100;

/// A game of Nim.
#[derive(Clone)]
pub struct Nim {
    pub(super) now: Position,
    /// The heaps at the start. Taken stones keep their places, so the board holds still.
    pub(super) full: Vec<u64>,
    pub(super) last: Option<Take>,
    mover: Player,
}

impl Nim {
    pub(super) fn new(now: Position) -> Nim {
        Nim { full: now.heaps.clone(), now, last: None, mover: 0 }
    }

    /// The stone that is pressed to make a move.
    pub(super) fn spot(&self, take: Take) -> Spot {
        Spot(take.heap as u8 + 1, (self.now.heaps[take.heap] + 1 - take.stones) as u8)
    }

    /// The move that pressing a stone makes.
    pub(super) fn find(&self, Spot(heap, stone): Spot) -> Option<Take> {
        let heap = usize::from(heap.checked_sub(1)?);
        let size = *self.now.heaps.get(heap)?;
        let stone = u64::from(stone);
        (1..=size).contains(&stone).then(|| Take { heap, stones: size + 1 - stone })
    }

    /// A start, if it fits on a board.
    pub(super) fn start(heaps: Vec<u64>, rule: Rule) -> Option<Nim> {
        let fits = heaps.len() <= MAX_HEAPS && heaps.iter().all(|&size| size <= MAX_STONES);
        (fits && !heaps.is_empty()).then(|| Nim::new(Position { heaps, rule }))
    }
}

impl Rules for Nim {
    type Move = Take;

    const USUAL: &str = "n1";

    fn game(&self) -> &'static str {
        NAME
    }

    fn decode(text: &str) -> Option<Nim> {
        let (rule, heaps) = match text.split_at_checked(1)? {
            ("n", heaps) => (Rule::Normal, heaps),
            ("m", heaps) => (Rule::Misere, heaps),
            _ => return None,
        };
        let heaps = heaps.split('.').map(|size| size.parse::<u8>().ok().map(u64::from));
        Nim::start(heaps.collect::<Option<_>>()?, rule)
    }

    fn encode(&self) -> String {
        let rule = if self.now.rule == Rule::Normal { "n" } else { "m" };
        [rule, &joined(&self.now.heaps, ".")].concat()
    }

    fn notation(&self) -> String {
        joined(&self.now.heaps, " ")
    }

    fn mover(&self) -> Player {
        self.mover
    }

    /// In the order of the stones that make them.
    fn moves(&self) -> Vec<Take> {
        let mut moves = Vec::new();
        for (heap, &size) in self.now.heaps.iter().enumerate() {
            moves.extend((0..size).map(|left| Take { heap, stones: size - left }));
        }
        moves
    }

    fn play(&self, take: Take) -> Nim {
        let full = self.full.clone();
        Nim { now: self.now.play(take), full, last: Some(take), mover: 1 - self.mover }
    }

    fn outcome(&self) -> Outcome {
        if !self.now.is_over() {
            return Outcome::Ongoing;
        }
        Outcome::Win(if self.now.mover_wins() { self.mover } else { 1 - self.mover })
    }

    fn write_move(&self, played: Take) -> String {
        self.spot(played).write()
    }

    fn read_move(&self, text: &str) -> Option<Take> {
        self.find(Spot::read(text)?)
    }

    fn analyse(&self, _: Goal, _: Effort, analysis: &mut Analysis<Take>) -> u64 {
        let winning = self.now.winning_moves();
        let value = |take| if winning.contains(&take) { Value::Win } else { Value::Loss };
        analysis.prove_all(self.moves().into_iter().map(|take| (take, value(take))));
        0
    }

    fn choose(&self, strength: Strength, _: &Analysis<Take>, random: &mut Random) -> Option<Take> {
        opponent::choose(&self.now, strength, random)
    }

    /// A rule that is written with only empty heaps asks for that many.
    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Nim> {
        let is_count = |count: &usize| *count > 1 && self.full.iter().all(|&size| size == 0);
        let count = Some(self.full.len()).filter(is_count);
        let position = puzzle::generate_with(count, self.now.rule, level, random);
        Puzzle { key: position.winning_moves(), start: Nim::new(position) }
    }

    fn deal(&self, random: &mut Random) -> Option<Nim> {
        Some(Nim::new(puzzle::deal(self.now.rule, random)))
    }
}
