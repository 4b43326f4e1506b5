//! A defined game's positions and moves, and how links write them.
//!
//! A position is its invention, its origin and itself, with `.` between them. The origin is left
//! empty where it is the definition's start, and the position where it is the origin.

use super::invention::{self, Invention, NAME, point_of, spot_of};
use super::solving::{Ready, shared};
use crate::game::{Analysis, Effort, Goal, Outcome, Player, Puzzle, Rules, Spot, Value, Verdict};
use games::rules::{self, Definition, Effect, Game, Layout, Move, Piece, Position, Size};
use games::{Level, Random, Strength};
use std::rc::Rc;

/// How often a position must stand on the board for a page to call the game drawn.
const REPETITIONS: usize = 3;

/// A game under rules that an author gave.
#[derive(Clone)]
pub struct Defined {
    pub(super) ready: Rc<Ready>,
    pub(super) now: Position,
    /// The move before, and what it did.
    pub(super) last: Option<(Move, Effect)>,
    /// The points that each move of several filled, and who made it. They are drawn as one piece.
    pub(super) tiles: Vec<(u64, Player)>,
    earlier: Vec<Position>,
    pub(super) is_repeated: bool,
}

impl Defined {
    /// The game at the position that `origin` finds in it, unless either is at fault.
    pub(super) fn new(
        invention: Invention,
        origin: impl FnOnce(&Game) -> Option<Position>,
    ) -> Option<Defined> {
        let ready = Ready::new(invention, origin)?;
        Some(Defined::at(ready.origin, ready))
    }

    fn at(now: Position, ready: Rc<Ready>) -> Defined {
        Defined {
            ready,
            now,
            last: None,
            tiles: Vec::new(),
            earlier: Vec::new(),
            is_repeated: false,
        }
    }

    pub(super) fn definition(&self) -> &Definition {
        &self.ready.invention.definition
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.definition().layout
    }

    pub(super) fn pieces(&self) -> Vec<Option<Piece>> {
        invention::pieces(self.layout(), &self.now)
    }

    pub(super) fn effect(&self, played: Move) -> Effect {
        self.ready.game.effect(&self.now, played)
    }

    /// Whether `played` moves a piece, and does not put one down.
    pub(super) fn moves_piece(&self, played: Move) -> bool {
        played.from.is_some_and(|from| self.now.pieces.iter().any(|bits| bits >> from & 1 == 1))
    }

    /// A puzzle of this level, if the game has any.
    pub(super) fn find_puzzle(&self, level: Level, random: &mut Random) -> Option<Puzzle<Defined>> {
        let (now, key) = rules::puzzle(&self.ready.game, &self.ready.origin, level, random)?;
        Some(Puzzle { start: Defined::at(now, self.ready.clone()), key })
    }
}

impl Rules for Defined {
    type Move = Move;

    const PLAYERS: [&str; 2] = ["x", "o"];

    fn game(&self) -> &'static str {
        NAME
    }

    fn decode(text: &str) -> Option<Defined> {
        let (invention, rest) = Invention::decode(text)?;
        let (origin, now) = rest.split_once('.')?;
        let origin =
            |game: &Game| if origin.is_empty() { Some(game.start()) } else { game.read(origin) };
        let mut game = Defined::new(invention, origin)?;
        let (now, is_repeated) = now.strip_suffix("-r").map_or((now, false), |now| (now, true));
        if !now.is_empty() {
            game.now = game.ready.game.read(now)?;
        }
        Some(Defined { is_repeated, ..game })
    }

    fn encode(&self) -> String {
        let Ready { game, origin, code, .. } = &*self.ready;
        let now = if self.now == *origin { String::new() } else { game.write(&self.now) };
        [code.as_str(), ".", &now, if self.is_repeated { "-r" } else { "" }].concat()
    }

    fn notation(&self) -> String {
        invention::notation(self.layout(), &self.pieces())
    }

    fn identity(&self) -> String {
        self.ready.game.write(&self.now)
    }

    /// Its one or two points, as `2.2` or `3.1.2.2`.
    fn write_move(&self, played: Move) -> String {
        let write = |point| spot_of(self.layout(), point).write();
        played.from.map_or(String::new(), |from| write(from) + ".") + &write(played.to)
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        let point = |text| point_of(self.layout(), Spot::read(text)?);
        let played = match text.match_indices('.').nth(1) {
            Some((at, _)) => Move { from: Some(point(&text[..at])?), to: point(&text[at + 1..])? },
            None => Move { from: None, to: point(text)? },
        };
        self.moves().contains(&played).then_some(played)
    }

    fn mover(&self) -> Player {
        self.now.mover
    }

    fn moves(&self) -> Vec<Move> {
        if self.is_repeated { Vec::new() } else { self.ready.game.moves(&self.now) }
    }

    fn play(&self, played: Move) -> Defined {
        let (mut next, effect) = (self.clone(), self.effect(played));
        next.now = self.ready.game.play(&self.now, played);
        next.last = Some((played, effect));
        next.tiles.retain(|tile| tile.0 & effect.captured == 0 && !self.moves_piece(played));
        next.tiles
            .extend((effect.filled.count_ones() > 1).then_some((effect.filled, self.mover())));
        next.earlier.push(self.now);
        let visits = 1 + next.earlier.iter().filter(|&&other| other == next.now).count();
        next.is_repeated = visits >= REPETITIONS && self.is_for_two();
        next
    }

    fn outcome(&self) -> Outcome {
        match self.ready.game.outcome(&self.now) {
            rules::Outcome::Won(player) => Outcome::Win(player),
            rules::Outcome::Ongoing if !self.is_repeated => Outcome::Ongoing,
            rules::Outcome::Ongoing | rules::Outcome::Drawn => Outcome::Draw,
        }
    }

    fn is_for_two(&self) -> bool {
        !self.definition().is_solo
    }

    fn has_draws(&self) -> bool {
        self.is_for_two() && self.ready.game.can_draw()
    }

    fn is_solvable(&self) -> bool {
        self.ready.size != Size::Unknown
    }

    fn is_slow_to_solve(&self) -> bool {
        self.ready.size == Size::Large
    }

    fn analyse(&self, _: Goal, effort: Effort, found: &mut Analysis<Move>) -> u64 {
        self.ready.analyse(&self.now, effort, found)
    }

    fn choose(
        &self,
        strength: Strength,
        found: &Analysis<Move>,
        random: &mut Random,
    ) -> Option<Move> {
        let mut by_thumb = || rules::choose(&self.ready.game, &self.now, strength, random);
        if strength != Strength::Perfect {
            return by_thumb();
        }
        match found.value(self.moves().len()) {
            Some(Value::Win) => found.best(Value::Win),
            // Any of the draws, so that a drawn game is not the same every time.
            Some(Value::Draw) => random.pick(&Vec::from_iter(found.moves(Value::Draw))),
            Some(Value::Loss) => found.moves(Value::Loss).max_by_key(|&it| found.plies(it)),
            None => found.guess.or_else(by_thumb),
        }
    }

    /// A game with no puzzle, which no block deals from, gives its own position.
    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Defined> {
        self.find_puzzle(level, random).unwrap_or(Puzzle { start: self.clone(), key: Vec::new() })
    }

    fn aim(&self) -> Value {
        let worth = self.ready.small_table().and_then(|table| table.worth(&self.now));
        worth.map_or(Value::Win, |worth| shared(worth.value))
    }

    fn grade(&self, played: Move) -> Verdict {
        match rules::grade(&self.ready.game, &self.ready.origin, &self.now, played) {
            Some(true) => Verdict::Right,
            Some(false) => Verdict::Wrong,
            None => Verdict::Unproved,
        }
    }
}
