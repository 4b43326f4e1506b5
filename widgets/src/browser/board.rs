//! A widget joined to its element: DOM events in, patches out.

use super::patch;
use crate::game::Move;
use crate::knowledge::Question;
use crate::setup::Link;
use crate::tree::Node;
use crate::widget::{Config, Event, Widget};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, KeyboardEvent, PointerEvent};

const TAB_STOP: &str = "[data-move][tabindex='0']";

/// One live board.
#[wasm_bindgen]
pub struct Board {
    root: Element,
    widget: Widget,
    /// The view that the page shows.
    drawn: Node,
    /// Whether a finger is down. Not every browser says so in the click itself.
    touch: bool,
}

#[wasm_bindgen]
impl Board {
    /// Reads the board that the build drew at `root`, and starts it. It is not yet drawn again.
    pub fn mount(root: Element, seed: u32) -> Option<Board> {
        let mut widget = Widget::new(Config::read(&root.get_attribute("data-setup")?)?);
        let drawn = widget.view();
        widget.start(seed.into());
        Some(Board { root, widget, drawn, touch: false })
    }

    /// Moves a practice board to the puzzle that the address names.
    pub fn practise(&mut self, seed: &str, level: u32, number: u32) {
        self.widget.practise(seed, level, number);
    }

    /// Handles a click, a key, the pointer or the focus.
    pub fn handle(&mut self, event: &web_sys::Event) -> Option<bool> {
        let target: Element = event.target()?.unchecked_into();
        let button = target.closest("button").ok()?;
        let attribute = |name| button.as_ref().and_then(|button| button.get_attribute(name));
        let at = attribute("data-move").and_then(|at| Move::read(&at));
        let is_touch = || event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
        let mut follows_tab_stop = false;
        match event.type_().as_str() {
            "pointerdown" => {
                self.touch = is_touch();
                return None;
            }
            "pointerover" if !is_touch() => self.widget.update(Event::Point(at)),
            "pointerleave" | "focusout" => self.widget.update(Event::Point(None)),
            "focusin" => self.widget.update(Event::Focus(at?)),
            "keydown" => {
                let key: &KeyboardEvent = event.unchecked_ref();
                self.touch = false;
                if key.alt_key()
                    || key.ctrl_key()
                    || key.meta_key()
                    || !self.widget.key(&key.key(), at)
                {
                    return None;
                }
                event.prevent_default();
                follows_tab_stop = at.is_some();
            }
            "click" if attribute("aria-disabled").as_deref() != Some("true") => {
                match attribute("data-action") {
                    Some(action) => self
                        .widget
                        .update(Event::Act(&action, &attribute("data-value").unwrap_or_default())),
                    None => self.widget.update(Event::Press { at: at?, touch: self.touch }),
                }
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
        let (had_focus, view) = (self.holds_focus(), self.widget.view());
        patch::element(&self.root, &view, Some(&self.drawn));
        self.drawn = view;
        if had_focus && !self.holds_focus() {
            ["[data-primary]", TAB_STOP, "button"].iter().find_map(|next| self.focus(next, false));
        }
    }

    /// The change of position that the computer is pausing after.
    pub fn pause(&self) -> Option<u32> {
        self.widget.pause()
    }

    /// Ends the computer's pause.
    pub fn wake(&mut self) {
        self.apply(Event::Wake);
    }

    /// What the board wants searched. A topic that starts with `winner` keeps the reader waiting.
    pub fn topic(&self) -> Option<String> {
        Some(self.widget.question()?.topic())
    }

    /// The next slice of that search, for [`super::think`].
    pub fn question(&self) -> Option<String> {
        Some(self.widget.question()?.write())
    }

    /// Takes in what [`super::think`] returned.
    pub fn learn(&mut self, answer: &str) {
        if let Some(question) = Question::read(answer) {
            self.apply(Event::Learn(question));
        }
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
        self.widget.link(index).write()
    }

    /// Tells the reader that the link is made.
    pub fn shared(&mut self, copied: bool) {
        self.apply(Event::Shared { copied });
    }

    /// Opens a shared fragment, or says that it is damaged.
    pub fn open(&mut self, fragment: &str) {
        self.apply(Event::Open(Link::read(fragment)));
    }

    fn apply(&mut self, event: Event) {
        self.widget.update(event);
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
