//! The moves of a board, and its codes.
//!
//! A button is a row and a place in it, or a cell of the grid, and it is its move's code. Row 3
//! takes from both heaps. Under `split` a code is the first and the last stone, counted through
//! all the rows.

use super::board::{Look, MAX_STONES, Place, Takeaway};
use crate::game::{Move, Outcome, Player, Rules};
use crate::text::joined;
use games::takeaway::{Ending, Move as Step, Rule, Variant};

/// The row of buttons that take from both heaps.
pub const BOTH_ROW: u8 = 3;

const LOOKS: [(&str, Look); 3] = [("s", Look::Stones), ("c", Look::Count), ("g", Look::Grid)];

/// A rule in the letters that a link allows.
pub fn write_rule(rule: &Rule) -> String {
    swap(&rule.code(), '_', 'x')
}

pub fn read_rule(text: &str) -> Option<Rule> {
    Rule::from_code(&swap(text, 'x', '_'))
}

/// `text` with `new` for each `old`.
pub fn swap(text: &str, old: char, new: char) -> String {
    let mut swapped = String::new();
    text.chars().for_each(|letter| swapped.push(if letter == old { new } else { letter }));
    swapped
}

/// Reads numbers joined by `-`.
pub fn read_numbers(text: &str) -> Option<Vec<u64>> {
    let mut numbers = Vec::new();
    for digits in text.split('-') {
        numbers.push(digits.parse().ok()?);
    }
    Some(numbers)
}

/// Reads how many places in turn have a stone and have none.
fn read_row(text: &str) -> Option<Vec<Place>> {
    let mut row = Vec::new();
    for (index, length) in read_numbers(text)?.into_iter().enumerate() {
        let place = if index % 2 == 0 { Place::Stone } else { Place::Empty };
        let length = (length <= MAX_STONES).then_some(length as usize)?;
        (0..length).for_each(|_| row.push(place));
    }
    Some(row)
}

fn write_row(row: &[Place]) -> String {
    let mut lengths = Vec::new();
    let mut length = 0;
    for &place in row {
        if (place == Place::Stone) != (lengths.len() % 2 == 0) {
            lengths.push(std::mem::take(&mut length));
        }
        length += 1;
    }
    lengths.push(length);
    joined(&lengths, "-")
}

impl Takeaway {
    /// The move that a code asks for, legal or not.
    pub fn meant(&self, Move(first, second): Move) -> Option<Step> {
        let row = usize::from(first.checked_sub(1)?);
        let index = usize::from(second.checked_sub(1)?);
        if self.splits() {
            return self.stretch(row, index);
        }
        if self.look == Look::Grid {
            let up = self.heaps[0].length.checked_sub(row)? as u64;
            let left = self.heaps[1].length.checked_sub(index)? as u64;
            return match (up, left) {
                (0, 0) => None,
                (stones, 0) => Some(Step::Heap { heap: 0, stones }),
                (0, stones) => Some(Step::Heap { heap: 1, stones }),
                _ => (up == left).then_some(Step::Both { stones: up }),
            };
        }
        if first == BOTH_ROW && self.rule.variant() == Variant::Both {
            return Some(Step::Both { stones: second.into() });
        }
        let span = self.heaps.get(row).filter(|span| span.holds(row, index))?;
        let stones =
            if self.look == Look::Count { index + 1 - span.start } else { span.length - index };
        Some(Step::Heap { heap: row, stones: stones as u64 })
    }

    /// The stones from `first` to `last`, counted through all the rows, if they are neighbours.
    fn stretch(&self, first: usize, last: usize) -> Option<Step> {
        let stones = last.checked_sub(first)? + 1;
        self.heaps.iter().enumerate().find_map(|(heap, span)| {
            let left = first.checked_sub(self.places_before(span.row) + span.start)?;
            let step = Step::Row { heap, left: left as u64, stones: stones as u64 };
            (left + stones <= span.length).then_some(step)
        })
    }

    /// Under `split`, the code for the stones between two buttons of one row.
    pub fn between(&self, one: Move, other: Move) -> Option<Move> {
        let row = usize::from(one.0.checked_sub(1)?);
        let length = self.rows.get(row).filter(|_| one.0 == other.0)?.len();
        let (first, last) = (one.1.min(other.1), one.1.max(other.1));
        let before = self.places_before(row) as u8;
        (first > 0 && usize::from(last) <= length).then(|| Move(before + first, before + last))
    }
}

impl Rules for Takeaway {
    type Move = Step;

    const NAME: &str = "takeaway";

    /// Reads the look, the rule, what the move before took, and each row: `c.1-3xm.0.0-2-29`.
    fn decode(text: &str) -> Option<Takeaway> {
        let mut parts = text.split('.');
        let name = parts.next()?;
        let look = LOOKS.iter().find(|look| look.0 == name)?.1;
        let rule = read_rule(parts.next()?)?;
        let last_taken = parts.next()?.parse().ok().filter(|&stones| stones <= MAX_STONES)?;
        let mut rows = Vec::new();
        for row in parts {
            rows.push(read_row(row)?);
        }
        Takeaway::lay(&rule, look, rows, last_taken)
    }

    fn encode(&self) -> String {
        let look = LOOKS[self.look as usize].0;
        let last_taken = self.now.last_taken().unwrap_or(0);
        let mut text = format!("{look}.{}.{last_taken}", write_rule(&self.rule));
        for row in &self.rows {
            text.push('.');
            text.push_str(&write_row(row));
        }
        text
    }

    fn notation(&self) -> String {
        joined(self.now.heaps(), " ")
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn moves(&self) -> Vec<Step> {
        self.rule.moves(&self.now).collect()
    }

    fn play(&self, step: Step) -> Takeaway {
        let mut rows = self.rows.clone();
        let last = self.taken(step);
        for span in &last {
            rows[span.row][span.start..][..span.length].fill(Place::TakenBy(self.mover));
        }
        let next = Takeaway::lay(&self.rule, self.look, rows, step.stones());
        Takeaway { last, mover: 1 - self.mover, ..next.expect("a move leaves no more than before") }
    }

    fn outcome(&self) -> Outcome {
        match self.rule.ending() {
            _ if !self.rule.is_over(&self.now) => Outcome::Ongoing,
            Ending::Normal => Outcome::Win(1 - self.mover),
            Ending::Misere => Outcome::Win(self.mover),
        }
    }

    fn code(&self, step: Step) -> Move {
        let span = self.taken(step)[0];
        let (first, second) = match self.look {
            Look::Grid => {
                let after = self.after(step);
                (after.heaps()[0] as usize + 1, after.heaps()[1] as usize + 1)
            }
            Look::Count => (1, span.start + span.length),
            Look::Stones if self.splits() => {
                let before = self.places_before(span.row) + span.start;
                (before + 1, before + span.length)
            }
            Look::Stones if matches!(step, Step::Both { .. }) => (BOTH_ROW.into(), span.length),
            Look::Stones => (span.row + 1, span.start + 1),
        };
        Move(first as u8, second as u8)
    }

    fn find(&self, code: Move) -> Option<Step> {
        self.meant(code).filter(|&step| self.rule.check(&self.now, step).is_ok())
    }
}
