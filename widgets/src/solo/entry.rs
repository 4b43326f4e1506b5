//! A game for one, as the registry lists it.

use super::config::{Config, Setup};
use super::listing::Authoring;
use super::live::think;
use super::state::Board;
use super::traits::{Solo, View};
use crate::game::Family;
use crate::live::{Boards, Entry, Extras, GadgetKind, Live};
use crate::setup::unseal;
use crate::widget::Kind;

impl Entry {
    /// The game for one that `L` names, with these gadgets.
    pub const fn solo<L: Authoring>(gadgets: &'static [GadgetKind]) -> Entry {
        let boards = Boards {
            mount: mount::<L::Game>,
            mount_for: mount_for::<L::Game>,
            think: |_, asked| think::<L::Game>(asked),
        };
        #[cfg(feature = "author")]
        let extras = Extras { korean: L::KOREAN, cues: L::CUES, solve: L::SOLVE };
        #[cfg(not(feature = "author"))]
        let extras = Extras;
        Entry { family: &L::FAMILY, is_duel: false, module: L::NAME, gadgets, extras, boards }
    }
}

/// Blocks and values know their game by its [`Family`], so a game for one has one too. It gives no
/// position of a duel, and so is not among `GAMES`.
trait Named: Authoring {
    const FAMILY: Family = Family {
        name: Self::NAME,
        title: Self::TITLE,
        players: ["", ""],
        sides: ["", ""],
        lenses: padded(Self::Game::LENSES),
        how: "",
        how_to_edit: Self::Game::HOW_TO_EDIT,
        confirms: false,
        decode: |_| None,
        puzzle: |_, _| unreachable!("a game for one has no puzzle for two"),
        #[cfg(feature = "author")]
        vocabulary: crate::game::vocabulary::Vocabulary {
            blocks: Self::BLOCKS,
            functions: Self::FUNCTIONS,
        },
    };
}

impl<L: Authoring> Named for L {}

type LensName = (&'static str, &'static str);

const fn padded(lenses: &[LensName]) -> [LensName; 3] {
    let mut all = [("", ""); 3];
    all.split_at_mut(lenses.len()).0.copy_from_slice(lenses);
    all
}

fn mount<G: Solo>(family: &'static Family, setup: &str) -> Option<Box<dyn Live>> {
    Some(Box::new(Board::new(Config::<G>::read(family.name, setup)?)))
}

fn mount_for<G: Solo>(family: &'static Family, fragment: &str) -> Option<Box<dyn Live>> {
    let setup = Setup::<G>::read(family.name, unseal(fragment)?)?;
    Some(Box::new(Board::new(Config::new(family.name, Kind::Play, setup))))
}
