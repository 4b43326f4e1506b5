//! What can happen to a board.

use crate::game::{Lens, Move, Question};
use crate::setup::{Link, OPPONENTS};
use crate::text;
use games::{Level, Strength};

/// Something that happened to a board.
pub enum Event<'a> {
    /// A button of the board was clicked, tapped or activated by key.
    Press {
        /// The button.
        at: Move,
        /// Whether a finger did it.
        touch: bool,
    },
    /// The pointer came to a button of the board, or left them.
    Point(Option<Move>),
    /// The focus came to a button of the board.
    Focus(Move),
    /// A control was used: its `data-action` and `data-value`.
    Act(&'a str, &'a str),
    /// The computer's pause ended.
    Wake,
    /// A slice of search came back.
    Learn(Question),
    /// The search on this topic ran out of time.
    GiveUp(&'a str),
    /// The address holds a link to this board, or a damaged one.
    Open(Option<Link>),
    /// The address now holds this game, and may have been copied.
    Shared {
        /// Whether it is on the clipboard.
        copied: bool,
    },
}

/// What one of a duel's controls does.
#[derive(Clone, Copy)]
pub enum Action<'a> {
    Hint,
    Working,
    /// Shows this many moves of a proved line.
    Line(usize),
    Undo,
    New,
    Review,
    Retry,
    Previous,
    Next,
    Step(usize),
    Level(Level),
    Settings,
    Project,
    Lens(Lens),
    Opponent(Option<Strength>),
    ComputerFirst(bool),
    Deal,
    /// Starts over from this encoded position.
    Start(&'a str),
    /// Opens the editor, or plays what it holds.
    Edit,
    /// Undoes a change of settings, or cancels the editor.
    Revert,
    /// Goes back to the author's board.
    Original,
}

impl<'a> Action<'a> {
    /// Reads a control's `data-action` and `data-value`.
    pub fn read(name: &str, value: &'a str) -> Option<Action<'a>> {
        let number = text::number::<usize>(value);
        Some(match name {
            "hint" => Action::Hint,
            "working" => Action::Working,
            "line" => Action::Line(number?),
            "undo" => Action::Undo,
            "new" => Action::New,
            "review" => Action::Review,
            "retry" => Action::Retry,
            "previous" => Action::Previous,
            "next" => Action::Next,
            "step" => Action::Step(number?),
            "level" => Action::Level(Level::new(number?.try_into().ok()?)?),
            "settings" => Action::Settings,
            "project" => Action::Project,
            "lens" => Action::Lens(*Lens::ALL.iter().find(|&&lens| Some(lens as usize) == number)?),
            "opponent" => Action::Opponent(OPPONENTS.get(number?)?.2),
            "order" => Action::ComputerFirst(number? == 1),
            "deal" => Action::Deal,
            "start" => Action::Start(value),
            "edit" => Action::Edit,
            "revert" | "cancel" => Action::Revert,
            "original" => Action::Original,
            _ => return None,
        })
    }
}
