//! The chance that the next bit is a 1.

use crate::contexts::{CONTEXTS, KINDS, Past};
use std::borrow::BorrowMut;

/// The bits of a context's hash that choose its place.
const PLACE_BITS: u32 = 22;
/// The length of the table that a model keeps its histories in.
pub const PLACES: usize = (1 << PLACE_BITS) + 256;
/// The weights for one context's history. Those for all the contexts together follow them.
const SINGLE_WEIGHTS: usize = CONTEXTS * KINDS * 256;
const WEIGHTS: usize = SINGLE_WEIGHTS + 3_usize.pow(CONTEXTS as u32);
/// No bit is taken to be less likely than this.
const LEAST_CHANCE: f32 = 0.0002;
/// A prediction that is nearer than this teaches too little to be worth the time.
const LEAST_ERROR: f32 = 0.002;

/// A factor of the odds. It learns quickly at first, and then ever more slowly.
#[derive(Clone, Copy)]
struct Weight {
    odds: f32,
    rate: f32,
}

impl Weight {
    const FRESH: Weight = Weight { odds: 1.0, rate: 0.08 };

    fn learn(&mut self, error: f32) {
        self.odds *= 1.0 + self.rate * error;
        self.rate = self.rate * 0.99 + 0.0001;
    }
}

/// A 1, and then the last bits, up to seven, that followed some context.
#[derive(Clone, Copy)]
struct History(u8);

impl History {
    const EMPTY: History = History(1);

    /// What a place holds, unless its upper byte says that another context left it there.
    fn stored(place: u16, check: u8) -> History {
        let [owner, bits] = place.to_be_bytes();
        if owner == check { History(bits.max(1)) } else { History::EMPTY }
    }

    fn then(self, bit: bool) -> History {
        History(self.0 << 1 | self.0 & 128 | u8::from(bit))
    }

    /// 0 where there is no bit yet, or else one more than the last.
    fn latest(self) -> usize {
        usize::from(self.0 > 1) * usize::from(1 + (self.0 & 1))
    }
}

/// The odds of a 1 are a product of weights: one for each context's history, and one for the
/// latest bits of them all.
pub struct Model<Places> {
    past: Past,
    places: Places,
    weights: [Weight; WEIGHTS],
}

impl<Places: BorrowMut<[u16]>> Model<Places> {
    /// A model that is all zeros until it is started, so that it takes no room in a file.
    pub const fn new(places: Places) -> Model<Places> {
        Model { past: Past::new(), places, weights: [Weight { odds: 0.0, rate: 0.0 }; WEIGHTS] }
    }

    pub fn start(&mut self) {
        self.weights.fill(Weight::FRESH);
    }

    /// Goes through one byte from its highest bit. `decide` gets each bit's chance of being a 1, and
    /// says whether it is.
    pub fn code(&mut self, mut decide: impl FnMut(f32) -> bool) -> u8 {
        let places = self.places.borrow_mut();
        let kind = self.past.kind();
        let hashes = self.past.contexts();
        let check = |context: usize| (hashes[context] >> 2) as u8;
        // A 1, and then the byte's bits so far.
        let mut begun = 1;
        while begun < 256 {
            let place = |context: usize| (hashes[context] >> (32 - PLACE_BITS)) as usize + begun;
            let mut histories = [History::EMPTY; CONTEXTS];
            let mut used = [0; CONTEXTS + 1];
            let mut latest = 0;
            for context in 0..CONTEXTS {
                let history = History::stored(places[place(context)], check(context));
                histories[context] = history;
                used[context] = (context * KINDS + kind) * 256 + usize::from(history.0);
                latest = latest * 3 + history.latest();
            }
            used[CONTEXTS] = SINGLE_WEIGHTS + latest;
            let odds: f32 = used.iter().map(|&weight| self.weights[weight].odds).product();
            let chance = (1.0 - 1.0 / (1.0 + odds)).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);

            let bit = decide(chance);

            let error = f32::from(bit) - chance;
            if error.abs() > LEAST_ERROR {
                used.iter().for_each(|&weight| self.weights[weight].learn(error));
            }
            for (context, history) in histories.iter().enumerate() {
                places[place(context)] = u16::from_be_bytes([check(context), history.then(bit).0]);
            }
            begun = begun * 2 + usize::from(bit);
        }
        self.past.add(begun as u8);
        begun as u8
    }
}
