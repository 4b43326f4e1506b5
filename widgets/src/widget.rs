//! Whatever a page brings to life, as the browser drives it.

use crate::game::Spot;
use crate::html::Node;

/// Something that happened to a widget.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// It comes to life in a browser, with this seed for all that it leaves to chance.
    Start(u64),
    /// The address names a puzzle of a series.
    Practise {
        /// The name of the series.
        seed: &'a str,
        /// Its level, or 0 for the author's.
        level: u32,
        /// The puzzle's number.
        number: u32,
    },
    /// A `data-move` button was clicked, tapped or activated by key.
    Press {
        /// The button.
        at: Spot,
        /// Whether a finger did it.
        touch: bool,
    },
    /// The pointer came to such a button, or left them.
    Point(Option<Spot>),
    /// The focus came to one.
    Focus(Spot),
    /// A control was used: its `data-action`, and its `data-value` or what is typed in it.
    Act(&'a str, &'a str),
    /// Its pause ended.
    Wake,
    /// The worker answered its question.
    Learn(&'a str),
    /// The search on this topic ran out of time.
    GiveUp(&'a str),
    /// The address holds a link with these fields. A damaged one has none.
    Open(&'a str),
    /// The page has come back, with what [`Widget::save`] last gave.
    Restore(&'a str),
    /// The address now holds its link.
    Shared {
        /// Whether that is on the clipboard too.
        copied: bool,
    },
}

/// A search that a widget waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// What is asked, which stays the same from slice to slice. The reader is waiting for a topic
    /// that starts with `winner`. Its second word names the game.
    pub topic: String,
    /// The topic, and all that the next slice needs. So the worker keeps no task of its own, and a
    /// search is cancelled by not asking again.
    pub question: String,
}

/// A board, a gadget, a homework or the box that marks it.
pub trait Widget {
    /// Applies `event`.
    fn update(&mut self, event: Event);
    /// What the page shows.
    fn view(&self) -> Node;

    /// Handles a key pressed on the button `from`, or elsewhere, and says whether it was used. The
    /// focus then belongs on the tab stop, if it was on such a button.
    fn key(&mut self, _key: &str, _from: Option<Spot>) -> bool {
        false
    }
    /// The fields of the link that shares it, if it has one.
    fn link(&self) -> Option<String> {
        None
    }
    /// All that a reload must bring back, where the page is to keep it for the tab.
    fn save(&self) -> Option<String> {
        None
    }

    /// What it is pausing after. The page's timer starts again whenever this changes.
    fn pause(&self) -> Option<u32> {
        None
    }
    /// What it wants searched.
    fn search(&self) -> Option<Search> {
        None
    }
}

/// Where the reader is on a board, which is one tab stop with arrow keys inside.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    /// The button that last had the focus.
    pub focus: Spot,
    pub pointer: Option<Spot>,
}

impl Cursor {
    pub const HOME: Cursor = Cursor { focus: Spot(1, 1), pointer: None };

    /// Follows the pointer and the focus.
    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Point(at) => self.pointer = at,
            Event::Focus(at) => *self = Cursor { focus: at, pointer: Some(at) },
            // A tap brings the focus, but a finger does not hover.
            Event::Press { at, touch: true } => *self = Cursor { focus: at, pointer: None },
            Event::Press { at, touch: false } => self.focus = at,
            _ => {}
        }
    }
}
