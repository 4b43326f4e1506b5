//! A game with all that comes with it.

use crate::board::{self, Board, Config, Kind, Link};
use crate::gadget::GadgetKind;
use crate::game::Game;

use crate::link::field;
use crate::widget::Widget;

/// Makes a board from the fields of a page's `data-setup`, or of a link.
type Mount = fn(&str) -> Option<Box<dyn Widget>>;

/// A game, as the list of games has it and as its wasm module carries it.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its name in blocks, values, links and `data-game`.
    pub name: &'static str,
    /// The file in `browser/src/bin` that plays it.
    pub module: &'static str,
    /// Its own widgets.
    pub gadgets: &'static [GadgetKind],
    /// What authors can write about it.
    #[cfg(feature = "author")]
    pub vocabulary: &'static crate::author::Vocabulary,

    /// Takes a board's question one slice further. The worker runs this.
    pub think: fn(&str) -> Option<String>,
    /// Makes a board from a page's `data-setup`.
    pub board: Mount,
    /// Makes a board to play on from a link's fields.
    pub board_for_link: Mount,
}

impl Entry {
    /// The game of this name, whose positions are of the type `G`.
    pub const fn of<G: Game>(name: &'static str) -> Entry {
        Entry {
            name,
            module: name,
            gadgets: &[],
            #[cfg(feature = "author")]
            vocabulary: &crate::author::Vocabulary::EMPTY,

            think: board::think::<G>,
            board: |setup| Some(Box::new(Board::new(Config::<G>::read(setup)?))),
            board_for_link: |fields| {
                let Link { setup, hints, .. } = Link::<G>::read(fields)?;
                Some(Box::new(Board::new(Config { hints, ..Config::new(Kind::Play, setup) })))
            },
        }
    }

    /// The kinds of widget that are played by the file `MODULE_KIND` instead.
    pub fn kinds_apart(&self) -> impl Iterator<Item = &'static str> {
        let gadgets = self.gadgets.iter().filter(|kind| kind.has_module);
        gadgets.map(|kind| kind.name).chain(["homework"])
    }

    /// The one of `entries` with this name.
    pub fn named<'a>(entries: &'a [Entry], name: &str) -> Option<&'a Entry> {
        entries.iter().find(|entry| entry.name == name)
    }

    /// The board or the gadget that a page's `data-setup` describes.
    pub fn mount(&self, setup: &str) -> Option<Box<dyn Widget>> {
        self.gadget(setup).or_else(|| (self.board)(setup))
    }

    /// A widget that can open the link with these fields, for a page that has none.
    pub fn mount_for(&self, fields: &str) -> Option<Box<dyn Widget>> {
        self.gadget(fields).or_else(|| (self.board_for_link)(fields))
    }

    fn gadget(&self, fields: &str) -> Option<Box<dyn Widget>> {
        let name = field(fields, "k")?;
        let kind = self.gadgets.iter().find(|kind| kind.name == name)?;
        (kind.make)(self.name, field(fields, "p")?)
    }
}
