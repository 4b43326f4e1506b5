//! The game tree, which the reader opens level by level and values from the leaves up.

mod state;
mod twig;
mod view;

use crate::gadget::Gadget;
use crate::game::Spot;
use crate::html::Node;
use crate::widget::{Event, Widget};
pub use state::Tree;

impl Widget for Tree {
    fn update(&mut self, event: Event) {
        self.apply(event);
    }

    fn view(&self) -> Node {
        view::draw(self)
    }
}

impl Gadget for Tree {
    const KIND: &str = "tree";
    const EXAMPLE: &str = "xoxeoeexe.1.0.100";

    fn decode(text: &str) -> Option<Tree> {
        Tree::read(text)
    }

    fn encode(&self) -> String {
        self.write()
    }

    fn spots(&self) -> Vec<Spot> {
        self.root.places()
    }
}
