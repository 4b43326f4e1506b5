//! A board with no rules, for any game that the words can't say.

mod game;

pub use game::Free;

use super::invention::{Invention, NAME};
use crate::board::{Board, Config, Kind, Link, Setup};
use crate::gadget::{Gadget, start_under_way};
use crate::game::{Rules, Spot};
use crate::html::Node;
use crate::link::field;
use crate::widget::{Event, Widget};

/// The board as a kind of its own, so that its links find no board that has rules.
pub struct FreeBoard(Board<Free>);

impl FreeBoard {
    pub fn new(setup: Setup<Free>) -> FreeBoard {
        FreeBoard(Board::new(Config { hints: false, ..Config::new(Kind::Play, setup) }))
    }
}

impl Gadget for FreeBoard {
    const KIND: &str = "free";
    const EXAMPLE: &str = "f5obliihkwkgozhue.10330F101011010300.x4-m4.5";

    /// Reads the invention, and then the moves.
    fn decode(text: &str) -> Option<FreeBoard> {
        let (invention, moves) = Invention::decode(text)?;
        let fields = format!("g={NAME}&p={}&d=0&l=0&m={moves}", invention.encode());
        Some(FreeBoard::new(Link::read(&fields)?.setup))
    }

    fn encode(&self) -> String {
        let link = self.0.link().unwrap_or_default();
        format!("{}.{}", self.0.setup().start.encode(), field(&link, "m").unwrap_or(""))
    }
}

impl Widget for FreeBoard {
    fn update(&mut self, event: Event) {
        match event {
            Event::Start(seed) => start_under_way(&mut self.0, seed),
            _ => self.0.update(event),
        }
    }

    fn view(&self) -> Node {
        self.0.view()
    }

    fn key(&mut self, key: &str, from: Option<Spot>) -> bool {
        self.0.key(key, from)
    }

    fn save(&self) -> Option<String> {
        self.0.save()
    }
}
