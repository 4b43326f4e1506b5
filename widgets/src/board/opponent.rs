//! What only a game for two has: the computer's turn, the players' names and the scoreboard.

use super::state::{Board, Mode};
use crate::game::{Game, Outcome, Player};
use crate::html::{Node, el};
use games::Strength;
use korean::Particle;

/// Who sits at one side of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seat {
    /// The reader, against the computer.
    Reader,
    Computer,
    /// One of two people, or a player of a recorded game.
    Person,
}

impl<G: Game> Board<G> {
    /// Makes the computer's move.
    pub(super) fn reply(&mut self) {
        let findings = &self.history.findings[self.history.end()];
        if let Some(strength) = self.history.setup.opponent
            && let Some(played) =
                self.history.last().choose(strength, &findings.analysis, &mut self.random)
        {
            let is_proved = findings.result.is_some();
            self.play(played);
            self.moment.has_guessed = strength == Strength::Perfect && !is_proved;
        }
    }

    fn seat(&self, player: Player) -> Seat {
        match self.history.computer().filter(|_| !matches!(self.mode, Mode::Step(_))) {
            Some(computer) if computer == player => Seat::Computer,
            Some(_) => Seat::Reader,
            None => Seat::Person,
        }
    }

    fn side(&self, player: Player) -> &str {
        self.setup().start.sides()[player]
    }

    fn seat_name(&self, player: Player) -> &'static str {
        match self.seat(player) {
            Seat::Reader => "나",
            Seat::Computer => "컴퓨터",
            Seat::Person => ["플레이어 1", "플레이어 2"][player],
        }
    }

    /// A player as a sentence names them.
    pub(super) fn speaker(&self, player: Player) -> &str {
        match self.side(player) {
            side if self.seat(player) == Seat::Person && !side.is_empty() => side,
            _ => self.seat_name(player),
        }
    }

    /// A player as the subject of a sentence.
    pub(super) fn subject(&self, player: Player) -> String {
        match self.seat(player) {
            Seat::Reader => "내가".into(),
            Seat::Computer | Seat::Person => Particle::SUBJECT.attach(self.speaker(player)),
        }
    }

    /// A player's turn, as a noun phrase.
    pub(super) fn turn_of(&self, player: Player) -> String {
        match (self.seat(player), self.side(player)) {
            (Seat::Reader, "") => "내 차례".into(),
            (Seat::Reader, side) => format!("내 차례({side})"),
            _ => format!("{} 차례", self.speaker(player)),
        }
    }

    pub(super) fn scoreboard(&self) -> Node {
        let (position, mut board) = (self.shown(), el("div", "players"));
        let first = self.history.computer().map_or(0, |_| self.setup().start.mover());
        for player in [first, 1 - first] {
            let mut name = el("span", "player").attr("data-player", &player.to_string());
            let badge = match position.outcome() {
                Outcome::Win(_) | Outcome::Draw if self.mode == Mode::Edit => None,
                Outcome::Ongoing => (player == position.mover()).then_some("차례"),
                Outcome::Win(winner) => (player == winner).then_some("승리"),
                Outcome::Draw => Some("무승부"),
            };
            if let Some(badge) = badge {
                name = name.attr("aria-current", "true").attr("data-badge", badge);
            }
            board.push(match self.side(player) {
                "" => name.text(self.seat_name(player)),
                side => name.text(&format!("{} ({side})", self.seat_name(player))),
            });
        }
        board
    }
}
