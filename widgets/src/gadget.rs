//! A game's own widgets, such as a tree to open or a strip to fill in.

use crate::game::Spot;
use crate::html::Node;
use crate::link::field;
use crate::widget::{Event, Search, Widget};

/// A widget whose whole state is one word. Its page and its links are seen to.
///
/// Its view's root gets `data-game`, `data-kind`, `data-setup` and `data-state`. A link that is
/// whole replaces it, so it is only sent `Event::Open` for a damaged one. A reload brings back that
/// same word, unless it has a `save` of its own.
pub trait Gadget: Widget + Sized + 'static {
    /// Its name in `data-kind` and in links.
    const KIND: &str;
    /// An encoded state, which the tests of every gadget start from.
    const EXAMPLE: &str;

    /// Reads what [`Gadget::encode`] wrote. The text may come from a damaged link.
    fn decode(text: &str) -> Option<Self>;
    /// The state in letters, digits, `.` and `-`. The page starts from it, and links store it.
    fn encode(&self) -> String;
    /// The `data-move` buttons, among which arrow keys send [`Event::Focus`].
    fn spots(&self) -> Vec<Spot> {
        Vec::new()
    }
}

/// One type of [`Gadget`], as a game lists it.
#[derive(Clone, Copy)]
pub struct GadgetKind {
    /// Its [`Gadget::KIND`].
    pub name: &'static str,
    /// Its [`Gadget::EXAMPLE`].
    pub example: &'static str,
    /// Whether it is played by the file `GAME_KIND` in `browser/src/bin`, and not by its game's.
    pub has_module: bool,
    /// Makes one for this game from this encoded state.
    pub make: fn(&'static str, &str) -> Option<Box<dyn Widget>>,
}

impl GadgetKind {
    /// The kind of this type.
    pub const fn of<G: Gadget>() -> GadgetKind {
        let make = |game, state: &str| Some(framed(game, G::decode(state)?));
        GadgetKind { name: G::KIND, example: G::EXAMPLE, has_module: false, make }
    }
}

/// Starts a board that a gadget holds. Starting begins a new game, and a link may have brought one
/// that is under way.
pub fn start_under_way(board: &mut dyn Widget, seed: u64) {
    let saved = board.save();
    board.update(Event::Start(seed));
    board.update(Event::Restore(&saved.unwrap_or_default()));
}

/// A held board's fields as part of a gadget's one word, with `A` for `&` and `E` for `=`.
pub fn fields_as_word(fields: &str) -> String {
    fields.replace('&', "A").replace('=', "E")
}

/// Reads what [`fields_as_word`] wrote.
pub fn word_as_fields(word: &str) -> String {
    word.replace('A', "&").replace('E', "=")
}

/// `gadget` as a block of `game`.
pub fn framed(game: &'static str, gadget: impl Gadget) -> Box<dyn Widget> {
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

    fn read(&self, fields: &str) -> Option<G> {
        let is_ours = field(fields, "g")? == self.game && field(fields, "k")? == G::KIND;
        G::decode(field(fields, "p").filter(|_| is_ours)?)
    }
}

impl<G: Gadget> Widget for Frame<G> {
    fn update(&mut self, mut event: Event) {
        if let (Event::Restore(saved), None) = (event, self.gadget.save()) {
            event = Event::Open(saved);
        }
        if let Event::Open(fields) = event {
            event = match self.read(fields) {
                Some(gadget) => {
                    self.gadget = gadget;
                    Event::Start(self.seed.unwrap_or(0))
                }
                None => Event::Open(""),
            };
        }
        if let Event::Start(seed) = event {
            self.seed = Some(seed);
        }
        self.gadget.update(event);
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

    fn key(&mut self, key: &str, from: Option<Spot>) -> bool {
        let spots = self.gadget.spots();
        match from.filter(|from| spots.contains(from)).and_then(|from| from.toward(key, &spots)) {
            Some(target) => self.gadget.update(Event::Focus(target)),
            None => return self.gadget.key(key, from),
        }
        true
    }

    fn link(&self) -> Option<String> {
        Some(self.fields(&self.gadget.encode()))
    }

    fn save(&self) -> Option<String> {
        self.gadget.save().or_else(|| self.link())
    }

    fn pause(&self) -> Option<u32> {
        self.gadget.pause()
    }

    fn search(&self) -> Option<Search> {
        self.gadget.search()
    }
}
