//! The keyboard: one tab stop, with arrow keys inside.

use super::{Event, Mode, Widget};
use crate::game::Move;

impl Widget {
    /// Handles a key pressed on the board button `from`, or elsewhere in the widget. Returns
    /// whether the key was used; the focus then belongs on the tab stop if it was on the board.
    pub fn key(&mut self, key: &str, from: Option<Move>) -> bool {
        let steps = matches!(self.mode, Mode::Step(_) | Mode::Review(_));
        match (key, from) {
            ("Escape", _) if self.projected => self.update(Event::Act("project", "")),
            ("ArrowLeft", _) if steps => self.update(Event::Act("previous", "")),
            ("ArrowRight", _) if steps => self.update(Event::Act("next", "")),
            ("ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" | "Home" | "End", Some(from)) => {
                let target = self.nearest(from, &|to| match key {
                    "ArrowUp" => to.0 < from.0,
                    "ArrowDown" => to.0 > from.0,
                    "ArrowLeft" => to.0 == from.0 && to.1 < from.1,
                    "ArrowRight" => to.0 == from.0 && to.1 > from.1,
                    "Home" => to == Move(from.0, 1),
                    _ => to.0 == from.0 && !self.shown().buttons().contains(&Move(to.0, to.1 + 1)),
                });
                self.update(Event::Focus(target.unwrap_or(from)));
            }
            _ => return false,
        }
        true
    }

    /// The board's tab stop: the button that last had the focus, or the nearest one left.
    pub(super) fn tab_stop(&self) -> Move {
        self.nearest(self.focus, &|_| true).unwrap_or(self.focus)
    }

    fn nearest(&self, from: Move, fits: &dyn Fn(Move) -> bool) -> Option<Move> {
        let buttons = self.shown().buttons().into_iter().filter(|&to| fits(to));
        buttons.min_by_key(|to| (to.0.abs_diff(from.0), to.1.abs_diff(from.1)))
    }
}
