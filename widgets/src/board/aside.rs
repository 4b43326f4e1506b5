//! The games that a board has left for another, and the way back to them.

use super::state::{Aside, Board, Mode};
use crate::game::Game;

/// How many games are kept.
const MAX_PUT_ASIDE: usize = 30;

impl<G: Game> Board<G> {
    /// Keeps the game, of which the next takes over `left_at` moves. The editor's drafts are not kept.
    pub(super) fn put_game_aside(&mut self, left_at: usize) {
        let mode = match self.mode {
            Mode::Edit => return,
            // A review has no undo, with which to go further back.
            Mode::Review(_) => Mode::Play,
            mode => mode,
        };
        if self.put_aside.len() == MAX_PUT_ASIDE {
            self.put_aside.remove(0);
        }
        let (setup, hand) = (self.setup().clone(), self.hand.clone());
        self.put_aside.push(Aside { setup, mode, hand, left_at });
    }

    /// Says how to go back to the game that was just put aside, where a button does that.
    pub(super) fn offer_way_back(&mut self, what_happened: &str) {
        let button = match self.config.undo {
            true => "무르기",
            false if self.has_settings() => "바꾸기 전으로",
            false => return,
        };
        self.notify(&format!("{what_happened} ‘{button}’를 누르면 두던 판으로 돌아갑니다."));
    }

    /// Takes back a person's last move, or else goes back to the game before.
    pub(super) fn undo(&mut self) {
        let left_at = self.put_aside.last().map_or(0, |aside| aside.left_at);
        match self.history.last_own() {
            Some(ply) if ply >= left_at => self.resume(ply),
            _ => self.revert(),
        }
    }

    /// Goes back to the game before, or leaves the editor as if it had never been opened.
    pub(super) fn revert(&mut self) {
        if let Some(mut aside) = self.put_aside.pop() {
            aside.setup.lenses = self.setup().lenses;
            self.bring_back(aside);
        }
    }

    pub(super) fn bring_back(&mut self, Aside { setup, mode, hand, .. }: Aside<G>) {
        self.load(setup);
        (self.mode, self.hand) = (mode, hand);
        G::release(&mut self.hand);
    }
}
