//! A board's moves and how links write them, with the solver, opponents and puzzles.
//!
//! A button is a row and a place in it, or a cell of the grid, and it is its move's code. Row 3
//! takes from both heaps. Under `split` a code is the first and the last stone, counted through
//! all the rows.

use super::board::{Look, MAX_STONES, Place, Takeaway};
use crate::game::{Analysis, Effort, Goal, Outcome, Player, Puzzle, Rules, Spot, Value};
use games::takeaway::{
    Budget, Ending, Engine as Solver, Move as Step, Rule, Variant, opponent, puzzle,
};
use games::{Level, Random, Strength};
use itertools::Itertools;
use std::cell::Cell;

pub const NAME: &str = "takeaway";

/// The row of buttons that take from both heaps.
pub const BOTH_ROW: u8 = 3;

const LOOKS: [(&str, Look); 3] = [("s", Look::Stones), ("c", Look::Count), ("g", Look::Grid)];

/// A rule in the letters that a link allows.
pub fn write_rule(rule: &Rule) -> String {
    rule.code().replace('_', "x")
}

pub fn read_rule(text: &str) -> Option<Rule> {
    Rule::from_code(&text.replace('x', "_"))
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
    lengths.iter().join("-")
}

impl Takeaway {
    /// The two numbers that name a legal move.
    pub fn code(&self, step: Step) -> Spot {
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
        Spot(first as u8, second as u8)
    }

    /// The legal move with this code.
    pub fn find(&self, code: Spot) -> Option<Step> {
        self.meant(code).filter(|&step| self.rule.check(&self.now, step).is_ok())
    }

    /// The move that a code asks for, legal or not.
    pub fn meant(&self, Spot(first, second): Spot) -> Option<Step> {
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
    pub fn between(&self, one: Spot, other: Spot) -> Option<Spot> {
        let row = usize::from(one.0.checked_sub(1)?);
        let length = self.rows.get(row).filter(|_| one.0 == other.0)?.len();
        let (first, last) = (one.1.min(other.1), one.1.max(other.1));
        let before = self.places_before(row) as u8;
        (first > 0 && usize::from(last) <= length).then(|| Spot(before + first, before + last))
    }
}

impl Rules for Takeaway {
    type Move = Step;

    /// 배스킨라빈스 31.
    const USUAL: &str = "c.1-3xm.0.31";

    fn game(&self) -> &'static str {
        NAME
    }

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
        self.now.heaps().iter().join(" ")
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

    fn write_move(&self, played: Step) -> String {
        self.code(played).write()
    }

    fn read_move(&self, text: &str) -> Option<Step> {
        self.find(Spot::read(text)?)
    }

    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis<Step>) -> u64 {
        let nodes = effort.nodes(STEPS.0 / STEPS_IN_NODE, STEPS.1 / STEPS_IN_NODE);
        let mut budget = Budget::new(nodes.saturating_mul(STEPS_IN_NODE));
        let most = if goal == Goal::Winner { 1 } else { usize::MAX };
        match Solver::new(self.rule.clone()).try_every_move(&self.now, most, &mut budget) {
            Ok(winning) if goal == Goal::Winner && !winning.is_empty() => {
                analysis.prove(winning[0], Value::Win)
            }
            Ok(winning) => {
                let value = |step| if winning.contains(&step) { Value::Win } else { Value::Loss };
                analysis.prove_all(self.moves().into_iter().map(|step| (step, value(step))));
            }
            // A slice starts afresh, so another would get no further.
            Err(_) => analysis.is_exhausted = matches!(effort, Effort::Slice),
        }
        budget.spent() / STEPS_IN_NODE
    }

    fn choose(
        &self,
        strength: Strength,
        analysis: &Analysis<Step>,
        random: &mut Random,
    ) -> Option<Step> {
        if let (Strength::Perfect, Some(step)) = (strength, analysis.best(Value::Win)) {
            return Some(step);
        }
        let mut solver = Solver::new(self.rule.clone());
        opponent::choose(&mut solver, &self.now, strength, random, &mut Budget::glance())
            .unwrap_or_else(|_| opponent::guess(&self.rule, &self.now, 1, random))
    }

    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Takeaway> {
        let own = self.puzzle_under(level, random);
        own.or_else(|| Takeaway::decode(Self::USUAL)?.puzzle_under(level, random))
            .expect("the usual rule has puzzles at every level")
    }
}

/// The steps of a glance and of a slice. Only a misère game with `split` needs the second.
const STEPS: (u64, u64) = (2_000_000, 1_000_000_000);
/// The solver's steps that count as one node of a build's allowance.
const STEPS_IN_NODE: u64 = 100;
/// How many puzzles are made before one must fit on the board.
const TRIES: usize = 20;

thread_local! {
    /// The solver that dealt the last puzzle. A series asks it the same questions again and again.
    static DEALER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
}

impl Takeaway {
    /// A puzzle under this rule with as many heaps, and its winning moves, if the rule has one.
    pub fn puzzle_under(&self, level: Level, random: &mut Random) -> Option<Puzzle<Takeaway>> {
        let kept = DEALER.take().filter(|solver| *solver.rule() == self.rule);
        let mut solver = kept.unwrap_or_else(|| Box::new(Solver::new(self.rule.clone())));
        let puzzle = self.deal_with(&mut solver, level, random);
        DEALER.set(Some(solver));
        puzzle
    }

    fn deal_with(
        &self,
        solver: &mut Solver,
        level: Level,
        random: &mut Random,
    ) -> Option<Puzzle<Takeaway>> {
        let budget = &mut Budget::unlimited();
        for _ in 0..TRIES {
            let start = puzzle::generate(solver, level, self.rows.len(), random, budget).ok()??;
            // What is too large for a grid is still a puzzle with stones.
            let board = |look| Takeaway::start(&self.rule, look, start.heaps());
            if let Some(board) = board(self.look).or_else(|| board(Look::Stones)) {
                return Some(Puzzle {
                    start: board,
                    key: solver.try_every_move(&start, usize::MAX, budget).ok()?,
                });
            }
        }
        None
    }
}
