//! An interactive block joined to its element: DOM events in, patches out.

use crate::{games, patch};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement, KeyboardEvent, PointerEvent};
use widgets::game::Spot;
use widgets::html::Node;
use widgets::link::{field, seal, unseal};
use widgets::widget::{Event, Widget};

const TAB_STOP: &str = "[data-move][tabindex='0']";

/// Where the focus goes when its button has gone. A second Enter will press that, so it is never a
/// button that drops moves.
const FALLBACKS: [&str; 4] = [
    "[data-primary]:not([data-action=retry])",
    ".actions > [data-action=next]",
    TAB_STOP,
    "button",
];

/// Takes a question one slice further. The worker runs this.
#[wasm_bindgen]
pub fn think(question: &str) -> Option<String> {
    (games::game(question.split(' ').nth(1)?)?.think)(question)
}

/// One live board.
#[wasm_bindgen]
pub struct Board {
    root: Element,
    block: Box<dyn Widget>,
    /// The view that the page shows.
    drawn: Option<Node>,
    /// Whether a finger is down. Not every browser says so in the click itself.
    touch: bool,
}

#[wasm_bindgen]
impl Board {
    /// Reads the board that the build drew at `root`, and starts it. It is not yet drawn again.
    pub fn mount(root: Element, seed: u32) -> Option<Board> {
        let mut block = games::mount(&root.get_attribute("data-setup")?)?;
        let drawn = Some(block.view());
        block.update(Event::Start(seed.into()));
        Some(Board { root, block, drawn, touch: false })
    }

    /// Starts a board at an empty `root`, of the kind that can open a shared fragment.
    pub fn mount_for(root: Element, fragment: &str, seed: u32) -> Option<Board> {
        let fields = unseal(fragment)?;
        let mut block = games::game(field(fields, "g")?)?.mount_for(fields)?;
        block.update(Event::Start(seed.into()));
        Some(Board { root, block, drawn: None, touch: false })
    }

    /// Moves a practice board to the puzzle that the address names.
    pub fn practise(&mut self, seed: &str, level: u32, number: u32) {
        self.block.update(Event::Practise { seed, level, number });
    }

    /// Handles a click, a key, typing, the pointer or the focus.
    pub fn handle(&mut self, event: &web_sys::Event) -> Option<bool> {
        let target: Element = event.target()?.unchecked_into();
        let button = target.closest("button").ok()?;
        let attribute = |name| button.as_ref().and_then(|button| button.get_attribute(name));
        let at = attribute("data-move").and_then(|at| Spot::read(&at));
        let is_touch = || event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
        let mut follows_tab_stop = false;
        match event.type_().as_str() {
            "pointerdown" => {
                self.touch = is_touch();
                return None;
            }
            "pointerover" if !is_touch() => self.block.update(Event::Point(at)),
            "pointerleave" | "focusout" => self.block.update(Event::Point(None)),
            "focusin" => self.block.update(Event::Focus(at?)),
            "input" => {
                let typed = target.unchecked_ref::<HtmlInputElement>().value();
                self.block.update(Event::Act(&target.get_attribute("data-action")?, &typed));
            }
            "keydown" if target.local_name() != "input" => {
                let key: &KeyboardEvent = event.unchecked_ref();
                self.touch = false;
                if key.alt_key()
                    || key.ctrl_key()
                    || key.meta_key()
                    || !self.block.key(&key.key(), at)
                {
                    return None;
                }
                event.prevent_default();
                // Typing into a board takes the focus off the control that was last pressed.
                let is_typed = key.key().len() == 1 || key.key() == "Backspace";
                follows_tab_stop = at.is_some() || is_typed;
            }
            "click" if attribute("aria-disabled").as_deref() != Some("true") => {
                let value = attribute("data-value").unwrap_or_default();
                let action = attribute("data-action");
                self.block.update(match action.as_deref() {
                    // A control that stands in for a finger on a button too small for one.
                    Some("tap") => Event::Press { at: Spot::read(&value)?, touch: true },
                    Some(action) => Event::Act(action, &value),
                    None => Event::Press { at: at?, touch: self.touch },
                });
            }
            _ => return None,
        }
        self.draw();
        if follows_tab_stop {
            self.focus(TAB_STOP, true);
        }
        Some(true)
    }

    /// Patches the page. Where the focused button has gone, the focus stays in the widget.
    pub fn draw(&mut self) {
        let (had_focus, view) = (self.holds_focus(), self.block.view());
        patch::element(&self.root, &view, self.drawn.as_ref());
        self.drawn = Some(view);
        if had_focus && !self.holds_focus() {
            FALLBACKS.iter().find_map(|next| self.focus(next, false));
        }
    }

    /// The change of position that the board is pausing after.
    pub fn pause(&self) -> Option<u32> {
        self.block.pause()
    }

    /// Ends that pause.
    pub fn wake(&mut self) {
        self.apply(Event::Wake);
    }

    /// What the board wants searched. A topic that starts with `winner` keeps the reader waiting.
    pub fn topic(&self) -> Option<String> {
        Some(self.block.search()?.topic)
    }

    /// The next slice of that search, for [`think`].
    pub fn question(&self) -> Option<String> {
        Some(self.block.search()?.question)
    }

    /// Takes in what [`think`] returned.
    pub fn learn(&mut self, answer: &str) {
        self.apply(Event::Learn(answer));
    }

    /// Ends a search that ran out of time.
    pub fn give_up(&mut self, topic: &str) {
        self.apply(Event::GiveUp(topic));
    }

    /// Enters or leaves the projector view.
    pub fn project(&mut self) {
        self.apply(Event::Act("project", ""));
    }

    /// The fragment that shares this board, which is number `index` on its page.
    pub fn link(&self, index: usize) -> String {
        self.block.link().map_or(String::new(), |fields| seal(index, &fields))
    }

    /// All that a reload must bring back, unless the block keeps its own.
    pub fn save(&self) -> Option<String> {
        self.block.save()
    }

    /// Goes on from what [`Board::save`] gave.
    pub fn restore(&mut self, saved: &str) {
        self.apply(Event::Restore(saved));
    }

    /// Tells the reader that the link is made.
    pub fn shared(&mut self, copied: bool) {
        self.apply(Event::Shared { copied });
    }

    /// Opens a shared fragment, or says that it is damaged.
    pub fn open(&mut self, fragment: &str) {
        self.apply(Event::Open(unseal(fragment).unwrap_or("")));
    }

    fn apply(&mut self, event: Event) {
        self.block.update(event);
        self.draw();
    }

    fn holds_focus(&self) -> bool {
        let focused = self.root.owner_document().and_then(|document| document.active_element());
        self.root.contains(focused.as_deref())
    }

    fn focus(&self, selector: &str, scroll: bool) -> Option<()> {
        let options = FocusOptions::new();
        options.set_prevent_scroll(!scroll);
        let element: HtmlElement = self.root.query_selector(selector).ok()??.unchecked_into();
        element.focus_with_options(&options).ok()
    }
}
