//! A live board for any game: play, puzzles, step-through and review.

mod config;
mod controls;
mod keys;
mod notes;
pub mod practice;
mod review;
mod status;
mod update;
mod view;

pub use config::{Config, Kind};
pub use update::Event;

use crate::game::{Move, Position};
use crate::setup::Setup;
use games::Random;
use notes::Notes;

/// What the reader is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Play,
    /// Looking at the position after this many moves of a recorded game.
    Step(usize),
    /// The same for a finished game. Until the reader steps, it follows the first mistake.
    Review(Option<usize>),
    Edit,
}

/// The state of one board.
///
/// ```
/// use widgets::{game::{Family, Move}, setup::Setup, widget::{Config, Event, Kind, Widget}};
/// let start = (Family::named("nim").unwrap().decode)("n3.4.5").unwrap();
/// let mut widget = Widget::new(Config::new(Kind::Play, Setup::new(start, None)));
/// widget.start(1);
/// widget.update(Event::Press { at: Move(1, 2), touch: false });
/// assert_eq!(widget.view().get("data-position"), Some("1 4 5"));
/// ```
pub struct Widget {
    config: Config,
    setup: Setup,
    /// The start, and the position after each move.
    line: Vec<Position>,
    mode: Mode,
    notes: Notes,
    random: Random,
    started: bool,
    /// Counts the changes of position, so that a timer knows which one it was set for.
    epoch: u32,
    /// Whether the computer's pause before its reply is over.
    rested: bool,
    /// How many stages of the hint are on show.
    hints: u8,
    shows_working: bool,
    shows_settings: bool,
    projected: bool,
    focus: Move,
    pointer: Option<Move>,
    /// The move that a second tap would make.
    armed: Option<Move>,
    notice: String,
}

impl Widget {
    /// The board as a build draws it.
    pub fn new(config: Config) -> Widget {
        Widget {
            setup: config.setup.clone(),
            line: config.setup.line(),
            mode: if config.kind == Kind::Game { Mode::Step(0) } else { Mode::Play },
            config,
            notes: Notes::default(),
            random: Random::new(0),
            started: false,
            epoch: 0,
            rested: false,
            hints: 0,
            shows_working: false,
            shows_settings: false,
            projected: false,
            focus: Move(1, 1),
            pointer: None,
            armed: None,
            notice: String::new(),
        }
    }

    /// Brings the board to life, and deals if it has no fixed start.
    pub fn start(&mut self, seed: u64) {
        self.random = Random::new(seed);
        self.started = true;
        self.update(Event::Act("new", ""));
    }

    /// The position change that the computer is pausing after, before it replies.
    pub fn pause(&self) -> Option<u32> {
        (self.computer_to_move() && !self.rested).then_some(self.epoch)
    }

    /// How many moves lead to the position on show.
    fn step(&self) -> usize {
        match self.mode {
            Mode::Step(step) | Mode::Review(Some(step)) => step,
            Mode::Review(None) => self.first_mistake().unwrap_or(0),
            Mode::Play | Mode::Edit => self.setup.moves.len(),
        }
    }

    fn shown(&self) -> &Position {
        &self.line[self.step()]
    }

    fn last(&self) -> &Position {
        &self.line[self.setup.moves.len()]
    }

    /// Whether the move made after `step` moves is the computer's.
    fn is_computers(&self, step: usize) -> bool {
        self.setup.opponent.is_some() && step.is_multiple_of(2) == self.setup.computer_first
    }

    fn computer_to_move(&self) -> bool {
        self.mode == Mode::Play && self.is_computers(self.step()) && self.last().winner().is_none()
    }

    /// Whether a press on the board would make a move.
    fn takes_moves(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Step(_))
            && self.shown().winner().is_none()
            && !self.computer_to_move()
    }

    /// Whether the board still holds its puzzle, which a link may have replaced.
    fn is_puzzle(&self) -> bool {
        self.config.kind == Kind::Puzzle
            && self.setup.start.encode() == self.config.setup.start.encode()
            && !self.setup.computer_first
    }

    /// Whether the puzzle's answer was right, once there is one.
    fn verdict(&self) -> Option<bool> {
        let answer = self.setup.moves.first().filter(|_| self.is_puzzle())?;
        Some(self.config.key.contains(answer))
    }

    /// The number of moves that undo would leave.
    fn undo_target(&self) -> Option<usize> {
        let own = (0..self.setup.moves.len()).rev().find(|&step| !self.is_computers(step));
        own.filter(|_| self.config.undo && self.mode == Mode::Play)
    }
}
