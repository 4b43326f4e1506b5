//! A number's binary places, which the reader switches on and off.

use super::reasons::{bundles, joined};
use super::working::binary;
use crate::gadget::Gadget;
use crate::game::Spot;
use crate::html::{Node, el};
use crate::widget::{Event, Widget};

const SIZES: [u64; 4] = [8, 4, 2, 1];

/// The number with every place on.
pub const LARGEST: u64 = 15;

pub struct Places {
    number: u64,
    focus: Spot,
}

impl Places {
    pub fn new(number: u64) -> Places {
        Places { number, focus: Spot(1, 1) }
    }

    fn place(&self, at: Spot, size: u64) -> Node {
        let is_on = self.number & size != 0;
        el("button", "place")
            .attr("type", "button")
            .attr("data-move", &at.to_string())
            .attr("tabindex", if at == self.focus { "0" } else { "-1" })
            .state("aria-pressed", is_on)
            .child(el("small", "").text(&format!("{size}의 자리")))
            .child(el("span", "pebbles").with(vec![el("span", ""); size as usize]))
            .child(el("b", "").text(if is_on { "1" } else { "0" }))
    }

    /// `0101₂ = 4 + 1 = 5`
    fn total(&self) -> String {
        let digits = binary(self.number, SIZES.len() as u32);
        let parts = bundles(self.number);
        match parts.len() {
            0 | 1 => format!("{digits} = {}", self.number),
            _ => format!("{digits} = {} = {}", joined(&parts, " + "), self.number),
        }
    }
}

impl Widget for Places {
    fn update(&mut self, event: Event) {
        let (Event::Press { at, .. } | Event::Focus(at)) = event else { return };
        let Some(index) = self.spots().iter().position(|&button| button == at) else { return };
        self.focus = at;
        if matches!(event, Event::Press { .. }) {
            self.number ^= SIZES[index];
        }
    }

    fn view(&self) -> Node {
        let places = self.spots().into_iter().zip(SIZES).map(|(at, size)| self.place(at, size));
        let places = el("div", "places").with(places.collect());
        el("div", "widget")
            .child(places.attr("role", "group").attr("aria-label", "이진법의 자리"))
            .child(el("p", "total").attr("role", "status").text(&self.total()))
            .child(el("p", "status").text("자리를 누르면 묶음을 넣거나 뺍니다."))
    }
}

impl Gadget for Places {
    const KIND: &str = "binary";
    const EXAMPLE: &str = "5";

    fn decode(text: &str) -> Option<Places> {
        let number = u64::from(text.parse::<u8>().ok()?);
        (number <= LARGEST).then(|| Places::new(number))
    }

    fn encode(&self) -> String {
        self.number.to_string()
    }

    fn spots(&self) -> Vec<Spot> {
        (1..=SIZES.len() as u8).map(|column| Spot(1, column)).collect()
    }
}
