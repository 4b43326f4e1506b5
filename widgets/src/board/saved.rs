//! A board as text, which the page keeps so that a reload loses nothing.
//!
//! Each line is a name and its value. It lives only as long as a tab, so no release need read another's.

use super::setup::{Link, Setup};
use super::state::{Aside, Board, Mode};
use crate::game::Game;
use crate::link::field;

fn write_game<G: Game>(setup: &Setup<G>, mode: Mode, hand: &G::Hand) -> String {
    let (mode, step) = match mode {
        Mode::Play => ("play", None),
        Mode::Step(ply) => ("step", Some(ply)),
        Mode::Review(ply) => ("review", ply),
        Mode::Edit => ("edit", None),
    };
    let link = Link { setup: setup.clone(), hints: true, step }.write();
    format!("{link}&mode={mode}&hand={}", G::write_hand(hand))
}

fn read_game<G: Game>(fields: &str) -> Option<Aside<G>> {
    let Link { setup, step, .. } = Link::read(fields)?;
    let mode = match field(fields, "mode")? {
        "step" => Mode::Step(step?),
        "review" => Mode::Review(step),
        "edit" => Mode::Edit,
        _ => Mode::Play,
    };
    let left_at = field(fields, "left").and_then(|ply| ply.parse().ok()).unwrap_or(0);
    Some(Aside { setup, mode, hand: G::read_hand(field(fields, "hand")?), left_at })
}

impl<G: Game> Board<G> {
    pub(super) fn saved(&self) -> String {
        let mut text = format!("game {}", write_game(self.setup(), self.mode, &self.hand));
        for Aside { setup, mode, hand, left_at } in &self.put_aside {
            text += &format!("\naside {}&left={left_at}", write_game(setup, *mode, hand));
        }
        for guess in &self.guesses {
            text += &format!("\nguess {guess}");
        }
        for (number, identity) in &self.seen {
            text += &format!("\nseen {number} {identity}");
        }
        text
    }

    /// Goes on from what [`Board::saved`] gave, unless its game can't be read.
    pub(super) fn restore(&mut self, saved: &str) -> Option<()> {
        let mut lines = saved.split('\n');
        self.bring_back(read_game(lines.next()?.strip_prefix("game ")?)?);
        self.seen.clear();
        for line in lines {
            match line.split_once(' ')? {
                ("aside", fields) => self.put_aside.push(read_game(fields)?),
                ("guess", guess) => self.guesses.push(guess.into()),
                (_, seen) => {
                    let (number, identity) = seen.split_once(' ')?;
                    self.seen.push((number.parse().ok()?, identity.into()));
                }
            }
        }
        Some(())
    }
}
