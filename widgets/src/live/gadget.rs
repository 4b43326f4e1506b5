//! A game's own interactive blocks, such as a tree to open or a strip to fill in.

use super::block::Live;
use crate::game::{Family, Move};
use crate::setup::{field, seal, unseal};
use crate::tree::Node;
use crate::widget::{Event, Widget, arrow_target};

/// An interactive block that is no duel: a state, its update and its view.
///
/// A `button` with `data-action` sends [`Event::Act`] with its `data-value`, and an `input` with
/// `data-action` sends it with what is typed. A `button` with `data-move` sends [`Event::Press`],
/// [`Event::Point`] and [`Event::Focus`]. The action `share` puts the state into the address, and
/// [`Event::Shared`] follows; a damaged link sends `Event::Open(None)`.
pub trait Gadget: Sized + 'static {
    /// Its name in `data-kind` and in links.
    const KIND: &'static str;
    /// An encoded state, which the tests of every gadget start from.
    const EXAMPLE: &'static str;

    /// Reads what [`Gadget::encode`] wrote. The text may come from a damaged link.
    fn decode(text: &str) -> Option<Self>;
    /// The state in letters, digits, `.` and `-`. The page starts from it, and links store it.
    fn encode(&self) -> String;
    /// Applies `event`.
    fn update(&mut self, event: Event);
    /// What the page shows. The root gets `data-game`, `data-kind`, `data-setup` and `data-state`.
    fn view(&self) -> Node;

    /// Runs once, in the browser.
    fn start(&mut self, _seed: u64) {}
    /// The `data-move` buttons, among which arrow keys send [`Event::Focus`].
    fn buttons(&self) -> Vec<Move> {
        Vec::new()
    }
    /// A duel inside it, whose keys, pauses and searches are then seen to. The gadget starts it,
    /// passes events on to it, and makes its own view by adding to the duel's.
    fn duel(&mut self) -> Option<&mut Widget> {
        None
    }
}

/// A [`Gadget`] with its type erased.
#[derive(Clone, Copy)]
pub struct GadgetKind {
    /// Its [`Gadget::KIND`].
    pub name: &'static str,
    /// Its [`Gadget::EXAMPLE`].
    pub example: &'static str,
    /// Makes one for this game from this encoded state.
    pub make: fn(&'static str, &str) -> Option<Box<dyn Live>>,
}

impl GadgetKind {
    /// The kind of this type.
    pub const fn of<G: Gadget>() -> GadgetKind {
        let make = |game, state: &str| Some(framed(game, G::decode(state)?));
        GadgetKind { name: G::KIND, example: G::EXAMPLE, make }
    }
}

/// `gadget` as a block of `game`.
pub fn framed(game: &'static str, gadget: impl Gadget) -> Box<dyn Live> {
    Box::new(Frame { game, written: gadget.encode(), seed: None, gadget })
}

struct Frame<G> {
    game: &'static str,
    /// The state that the author wrote.
    written: String,
    /// What it was started with, once it is.
    seed: Option<u64>,
    gadget: G,
}

impl<G: Gadget> Frame<G> {
    fn fields(&self, state: &str) -> String {
        format!("g={}&k={}&p={state}", self.game, G::KIND)
    }

    fn read(&self, fragment: &str) -> Option<G> {
        let fields = unseal(fragment)?;
        let is_ours = field(fields, "g")? == self.game && field(fields, "k")? == G::KIND;
        G::decode(field(fields, "p").filter(|_| is_ours)?)
    }
}

impl<G: Gadget> Live for Frame<G> {
    fn start(&mut self, seed: u64) {
        self.seed = Some(seed);
        self.gadget.start(seed);
    }

    fn update(&mut self, event: Event) {
        self.gadget.update(event);
    }

    fn key(&mut self, key: &str, from: Option<Move>) -> bool {
        let buttons = self.gadget.buttons();
        let from_own = from.filter(|from| buttons.contains(from));
        if let Some(target) = from_own.and_then(|from| arrow_target(&buttons, from, key)) {
            self.gadget.update(Event::Focus(target));
            return true;
        }
        self.gadget.duel().is_some_and(|duel| duel.key(key, from))
    }

    fn view(&self) -> Node {
        let mut root = self.gadget.view();
        root.replace("data-game", self.game);
        root.replace("data-kind", G::KIND);
        root.replace("data-setup", &self.fields(&self.written));
        if root.get("data-state").is_none() {
            root.set("data-state", if self.seed.is_some() { "ready" } else { "loading" });
        }
        root
    }

    fn link(&self, board: usize) -> String {
        seal(board, &self.fields(&self.gadget.encode()))
    }

    fn open(&mut self, fragment: &str, _: Option<&Family>) {
        let Some(gadget) = self.read(fragment) else {
            return self.gadget.update(Event::Open(None));
        };
        self.gadget = gadget;
        self.start(self.seed.unwrap_or(0));
    }

    fn duel(&mut self) -> Option<&mut Widget> {
        self.gadget.duel()
    }
}
