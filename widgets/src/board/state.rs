//! A board's parts, and what follows from them.

use super::history::History;
use super::setup::{Config, Kind, Setup};
use crate::game::{Advice, Game, Grade, Hint, Judgement, Spot, Verdict};
use crate::widget::Cursor;
use games::Random;

/// What the reader is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// Looking at this ply of a recorded game.
    Step(usize),
    /// The same for a finished game. Until the reader steps, it follows the first mistake.
    Review(Option<usize>),
    Edit,
}

/// How much of a hint is on show. Outside a puzzle, any but `None` shows all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStage {
    #[default]
    None,
    Idea,
    Place,
    Answer,
}

/// What the reader has open around the board, whatever its position.
#[derive(Default)]
pub struct Open {
    pub working: bool,
    pub settings: bool,
    pub projector: bool,
}

/// What lasts only as long as the position on show.
#[derive(Default)]
pub struct Moment {
    pub hint: HintStage,
    /// What the status line says in place of its own words.
    pub notice: String,
    /// The button that a second tap would play.
    pub armed: Option<Spot>,
    /// Whether the computer has waited long enough to reply.
    pub has_paused: bool,
    /// Whether to own up that the perfect computer's last move was not proved best.
    pub has_guessed: bool,
    /// Whether a recorded game is stepping on by itself.
    pub is_watching: bool,
}

/// A game that was left, with what the reader was doing and holding.
pub struct Aside<G: Game> {
    pub setup: Setup<G>,
    pub mode: Mode,
    pub hand: G::Hand,
    /// How many of its moves the next game began with. Undo comes back here before it takes those.
    pub left_at: usize,
}

/// The state of one board.
pub struct Board<G: Game> {
    /// The board as its author wrote it.
    pub(super) config: Config<G>,
    pub(super) history: History<G>,
    /// The games that were left for another, the latest last.
    pub(super) put_aside: Vec<Aside<G>>,
    /// With no undo, each different guess at a secret, after that secret's start. They go on counting
    /// however the reader comes back to it.
    pub(super) guesses: Vec<String>,
    /// The puzzles of a series that the reader has met: each one's number and identity.
    pub(super) seen: Vec<(u32, String)>,
    pub(super) mode: Mode,
    pub(super) open: Open,
    pub(super) moment: Moment,
    /// Counts the changes of position, so that a timer knows which one it was set for.
    pub(super) epoch: u32,
    pub(super) cursor: Cursor,
    pub(super) hand: G::Hand,
    /// What the search found for the hint on show.
    pub(super) advice: Option<Advice<G::Move>>,
    /// That hint, once it is known.
    pub(super) hint: Option<Hint<G::Move>>,
    /// In a review, what each move was worth.
    pub(super) judgements: Vec<Judgement<G::Move>>,
    pub(super) random: Random,
    pub(super) is_started: bool,
}

impl<G: Game> Board<G> {
    /// The board as a build draws it.
    pub fn new(config: Config<G>) -> Board<G> {
        let focus = config.setup.start.entrance().unwrap_or(Cursor::HOME.focus);
        Board {
            history: History::new(config.setup.clone()),
            put_aside: Vec::new(),
            guesses: Vec::new(),
            seen: Vec::new(),
            mode: if config.kind == Kind::Game { Mode::Step(0) } else { Mode::Play },
            open: Open::default(),
            moment: Moment::default(),
            epoch: 0,
            cursor: Cursor { focus, pointer: None },
            hand: G::Hand::default(),
            advice: None,
            hint: None,
            judgements: Vec::new(),
            random: Random::new(0),
            is_started: false,
            config,
        }
    }

    /// The position on show.
    pub fn shown(&self) -> &G {
        &self.history.line[self.ply()]
    }

    /// The game so far.
    pub fn setup(&self) -> &Setup<G> {
        &self.history.setup
    }

    /// How many moves lead to the position on show.
    pub(super) fn ply(&self) -> usize {
        match self.mode {
            Mode::Step(ply) | Mode::Review(Some(ply)) => ply,
            // A review opens at a person's first mistake, or else the computer's.
            Mode::Review(None) => {
                self.mistakes().min_by_key(|&ply| self.history.is_computers(ply)).unwrap_or(0)
            }
            Mode::Play | Mode::Edit => self.history.end(),
        }
    }

    /// The plies that a review stops at.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = usize> {
        let stops =
            |ply: &usize| matches!(self.judgements[*ply].grade, Grade::Mistake | Grade::Missed);
        (0..self.judgements.len()).filter(stops)
    }

    pub(super) fn is_for_two(&self) -> bool {
        self.setup().start.is_for_two()
    }

    pub(super) fn is_stepping(&self) -> bool {
        matches!(self.mode, Mode::Step(_) | Mode::Review(_))
    }

    pub(super) fn is_reviewing(&self) -> bool {
        matches!(self.mode, Mode::Review(_))
    }

    pub(super) fn computer_to_move(&self) -> bool {
        self.mode == Mode::Play
            && self.history.is_computers(self.history.end())
            && !self.history.last().is_over()
    }

    /// Whether a press on the board could make a move.
    pub(super) fn takes_moves(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Step(_))
            && !self.shown().is_over()
            && !self.computer_to_move()
    }

    /// Whether undo has a move to take back, or a game to go back to.
    pub(super) fn can_undo(&self) -> bool {
        let has_change = !self.put_aside.is_empty();
        self.config.undo
            && self.mode == Mode::Play
            && (has_change || self.history.last_own().is_some())
    }

    /// Whether the reader may choose another game, opponent or rule.
    pub(super) fn has_settings(&self) -> bool {
        self.config.kind == Kind::Play
    }

    /// The guess `played` as [`Board::guesses`] has it.
    pub(super) fn guess(&self, played: G::Move) -> String {
        let start = &self.setup().start;
        format!("{} {}", start.encode(), start.write_move(played))
    }

    /// How many guesses at this secret were made before, and are no longer on the board.
    pub(super) fn dropped_guesses(&self) -> usize {
        if !self.setup().start.is_guessing() {
            return 0;
        }
        let secret = self.setup().start.encode() + " ";
        let kept: Vec<_> = self.setup().moves.iter().map(|&played| self.guess(played)).collect();
        self.guesses.iter().filter(|it| it.starts_with(&secret) && !kept.contains(it)).count()
    }

    /// Whether the board still holds its puzzle, which a link may have replaced.
    fn is_puzzle(&self) -> bool {
        self.config.kind == Kind::Puzzle
            && self.setup().start.encode() == self.config.setup.start.encode()
            && !self.setup().computer_first
    }

    pub(super) fn is_unanswered_puzzle(&self) -> bool {
        self.history.end() == 0 && self.is_puzzle()
    }

    /// What the puzzle's answer is worth, once there is one.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        let answer = *self.setup().moves.first().filter(|_| self.is_puzzle())?;
        Some(Verdict::of(&self.setup().start, &self.config.key, answer))
    }
}
