//! A game with all that comes with it.

use super::block::Live;
use super::extras::Extras;
use super::gadget::GadgetKind;
use crate::game::{Duel, Family, Inquiry};
use crate::setup::{Link, field, unseal};
use crate::widget::{Config, Kind, Widget};

/// A game, as the registry lists it and as its wasm module carries it.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its names and vocabulary, and its duel if it is one.
    pub family: &'static Family,
    /// Whether it is a game for two. The family of any other gives no positions.
    pub is_duel: bool,
    /// The file in `browser/src/bin` that plays it.
    pub module: &'static str,
    /// Its other interactive blocks.
    pub gadgets: &'static [GadgetKind],
    /// What only a build needs.
    pub extras: Extras,
    pub(crate) boards: Boards,
}

/// Makes a board of a game from some text.
type Mount = fn(&'static Family, &str) -> Option<Box<dyn Live>>;

/// The ways into a game's kind of board. A module links only the kinds that its entries name.
#[derive(Clone, Copy)]
pub struct Boards {
    /// Reads a page's `data-setup`.
    pub mount: Mount,
    /// Reads a link.
    pub mount_for: Mount,
    /// Takes a question one slice further.
    pub think: fn(&'static Family, &str) -> Option<String>,
}

const DUEL_BOARDS: Boards = Boards {
    mount: |family, setup| Some(Box::new(Widget::new(Config::read_as(setup, family)?))),
    mount_for: |family, fragment| {
        let setup = Link::read_as(fragment, family)?.setup;
        let config = Config { confirm: family.confirms, ..Config::new(Kind::Play, setup) };
        Some(Box::new(Widget::new(config)))
    },
    think: |family, question| {
        let mut inquiry = Inquiry::read_as(question, family)?;
        inquiry.think();
        Some(inquiry.write())
    },
};

impl Entry {
    /// The game `G`, with these gadgets.
    pub const fn of<G: Duel>(gadgets: &'static [GadgetKind]) -> Entry {
        Entry {
            family: &G::FAMILY,
            is_duel: true,
            module: G::NAME,
            gadgets,
            extras: Extras::of::<G>(),
            boards: DUEL_BOARDS,
        }
    }

    /// The same game, played by the module of another.
    #[must_use]
    pub const fn in_module(self, module: &'static str) -> Entry {
        Entry { module, ..self }
    }

    /// The one of `entries` with this name.
    pub fn named<'a>(entries: &'a [Entry], name: &str) -> Option<&'a Entry> {
        entries.iter().find(|entry| entry.family.name == name)
    }

    /// The block that a page's `data-setup` describes.
    pub fn mount(&self, setup: &str) -> Option<Box<dyn Live>> {
        self.gadget(setup).or_else(|| (self.boards.mount)(self.family, setup))
    }

    /// A block that can open this link, for a page that has none.
    pub fn mount_for(&self, fragment: &str) -> Option<Box<dyn Live>> {
        self.gadget(unseal(fragment)?).or_else(|| (self.boards.mount_for)(self.family, fragment))
    }

    /// Takes a board's question one slice further. The worker runs this.
    pub fn think(&self, question: &str) -> Option<String> {
        (self.boards.think)(self.family, question)
    }

    fn gadget(&self, fields: &str) -> Option<Box<dyn Live>> {
        let name = field(fields, "k")?;
        let kind = self.gadgets.iter().find(|kind| kind.name == name)?;
        (kind.make)(self.family.name, field(fields, "p")?)
    }
}
