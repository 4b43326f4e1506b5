//! The threat search: one threat must win for the attacker, and every defence must lose.
//!
//! Puzzles are chosen by what this finds within a budget, so its order of work is pinned with them.

use super::record::{Record, StepId};
use super::{Line, Threats};
use crate::omok::engine::board::{Board, Cell, Cells, NOWHERE, Threat};
use crate::omok::engine::{Budget, instinct};
use crate::omok::{Point, Position};

/// The depth at which a failure holds however deep one looks.
const ANY_DEPTH: u8 = u8::MAX;
const DEEPEST: u8 = 60;

/// What to prove about the mover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Wins,
    /// The same where a four must be blocked first, even if no threat is then on the board.
    WinsAfterBlock,
    /// To a threat that is on the board.
    Loses,
    /// Even if no threat is on the board yet.
    LosesAnyhow,
}

/// A proof, and the threats that it took.
#[derive(Clone, Copy)]
pub struct Found {
    pub step: StepId,
    threats: Threats,
}

/// Why there is no proof.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Failure {
    /// The threats run out.
    Refuted,
    TooShallow,
    OutOfNodes,
}

type Attempt = Result<StepId, Failure>;

/// What is left for the attacker to work with.
#[derive(Clone, Copy)]
struct Plan {
    /// How many more threats it may make before its unstoppable four.
    depth: u8,
    /// Its last two moves. A threat in line with neither costs extra depth.
    focus: [Cell; 2],
    /// Whether to go on when it has no threat, by trying every defence.
    is_patient: bool,
}

/// What is remembered of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Memo {
    hash: u64,
    step: Option<StepId>,
    /// The depth that it was proved within, or that was not enough.
    depth: u8,
}

pub struct Prover {
    pub board: Box<Board>,
    pub record: Record,
    memos: Vec<Memo>,
    /// The attack that last won at each ply, which often wins against the next defence too.
    favourites: [Cell; 256],
    threats: Threats,
    node_limit: u64,
}

impl Prover {
    /// A prover for a game that nobody has won yet.
    pub fn new(position: &Position, budget: &Budget) -> Option<Prover> {
        let memos = (budget.left() / 4).clamp(1 << 8, 1 << 17).next_power_of_two();
        position.winner().is_none().then(|| Prover {
            board: Board::new(position),
            record: Record::default(),
            memos: vec![Memo::default(); memos as usize],
            favourites: [NOWHERE; 256],
            threats: Threats::Fours,
            node_limit: 0,
        })
    }

    /// Looks for a proof with one `share`th of what is left of the budget, by fours first.
    pub fn solve(
        &mut self,
        question: Question,
        threats: Threats,
        budget: &mut Budget,
        share: u64,
    ) -> Option<Found> {
        let start = self.board.nodes;
        let nodes = budget.left() / share;
        // Fours may not use up all the nodes, as a short win by threes would then be missed.
        let for_fours = if threats == Threats::Fours { nodes } else { nodes - nodes / 2 };
        let mut found = self.deepen(question, Threats::Fours, start.saturating_add(for_fours));
        if found.is_none() && threats != Threats::Fours {
            found = self.deepen(question, threats, start.saturating_add(nodes));
        }
        budget.spend(self.board.nodes - start);
        found
    }

    /// The question whether the mover wins. A four that only puts off a proved loss must not undo
    /// the proof, so the block is as patient as that proof was.
    pub fn wins(&self) -> Question {
        let must_block = self.board.can_make(!self.board.turn(), Threat::Five);
        if must_block { Question::WinsAfterBlock } else { Question::Wins }
    }

    /// Whether the last question used all the nodes that it was given.
    pub fn is_out_of_nodes(&self) -> bool {
        self.board.nodes >= self.node_limit
    }

    pub fn line(&self, first: Option<Point>, found: Found) -> Line {
        let mut moves = Vec::new();
        moves.extend(first);
        for point in self.record.main_line(found.step) {
            moves.push(point);
        }
        Line { moves, threats: found.threats }
    }

    fn deepen(&mut self, question: Question, threats: Threats, node_limit: u64) -> Option<Found> {
        self.threats = threats;
        self.node_limit = node_limit;
        let is_quiet = matches!(question, Question::WinsAfterBlock | Question::LosesAnyhow);
        let is_patient = is_quiet && threats != Threats::Fours;
        let attacks = matches!(question, Question::Wins | Question::WinsAfterBlock);
        for depth in 0..DEEPEST {
            let plan = Plan { depth, focus: [NOWHERE; 2], is_patient };
            match if attacks { self.attack(plan) } else { self.defend(plan) } {
                Ok(step) => return Some(Found { step, threats }),
                Err(Failure::TooShallow) => {}
                Err(_) => break,
            }
        }
        None
    }

    /// Proves that the mover wins.
    fn attack(&mut self, plan: Plan) -> Attempt {
        let attacker = self.board.turn();
        if let Some(five) = self.board.making(attacker, Threat::Five).next() {
            return Ok(self.record.add(five, None));
        }
        let mut fives = self.board.making(!attacker, Threat::Five);
        if let Some(block) = fives.next() {
            if !fives.is_empty() || !self.board.allows(attacker, block) {
                return Err(Failure::Refuted);
            }
            // A block is free of charge, unless it is a threat that the attacker might have chosen.
            let threat = self.board.entry(attacker, block).threat;
            let is_charged = (Threat::Four..Threat::Unstoppable).contains(&threat);
            let depth = plan.depth.checked_sub(u8::from(is_charged)).ok_or(Failure::TooShallow)?;
            let focus = if is_charged { [block, plan.focus[0]] } else { plan.focus };
            return self.attack_with(block, Plan { depth, focus, ..plan });
        }
        if let Some(cell) = self.board.unstoppable(attacker) {
            return self.attack_with(cell, plan);
        }
        let weakest = if self.threats == Threats::Fours { Threat::Four } else { Threat::Three };
        let cells = self.board.making_at_least(attacker, weakest);
        if cells.is_empty() {
            return Err(Failure::Refuted);
        }
        if plan.depth == 0 {
            return Err(Failure::TooShallow);
        }

        let hash = self.board.hash() ^ (self.threats as u64) << 1;
        let slot = hash as usize & (self.memos.len() - 1);
        let memo = self.memos[slot];
        if memo.hash == hash {
            match memo.step {
                Some(step) if memo.depth <= plan.depth => return Ok(step),
                None if memo.depth == ANY_DEPTH => return Err(Failure::Refuted),
                None if memo.depth >= plan.depth => return Err(Failure::TooShallow),
                _ => {}
            }
        }
        let attempt = self.attack_among(cells, plan);
        if attempt != Err(Failure::OutOfNodes) {
            let depth = if attempt == Err(Failure::Refuted) { ANY_DEPTH } else { plan.depth };
            self.memos[slot] = Memo { hash, step: attempt.ok(), depth };
        }
        attempt
    }

    fn attack_among(&mut self, mut cells: Cells, plan: Plan) -> Attempt {
        let attacker = self.board.turn();
        let ply = self.board.ply() & 255;
        let favourite = self.favourites[ply];
        let mut in_focus = self.board.star(plan.focus[0]) | self.board.star(plan.focus[1]);
        if self.threats == Threats::Fours || plan.focus[0] == NOWHERE {
            in_focus = Cells::ALL;
        }
        let mut failure = Failure::Refuted;
        let mut affordable = if plan.depth > 2 { Cells::ALL } else { in_focus };
        if plan.depth == 1 {
            // A lone three is not the last threat of a win.
            affordable = affordable & !self.board.making(attacker, Threat::Three);
        }
        if !(cells & !affordable).is_empty() {
            failure = Failure::TooShallow;
        }
        cells = cells & affordable;
        let mut score = |board: &Board, cell| {
            instinct::gain(board, attacker, cell) + if cell == favourite { 1000 } else { 0 }
        };
        while let Some(cell) = instinct::best(&mut self.board, cells, &mut score) {
            cells.toggle(cell);
            let depth = plan.depth - if in_focus.contains(cell) { 1 } else { 3 };
            let next = Plan { depth, focus: [cell, plan.focus[0]], is_patient: false };
            match self.attack_with(cell, next) {
                Ok(step) => {
                    self.favourites[ply] = cell;
                    return Ok(step);
                }
                Err(Failure::Refuted) => {}
                Err(Failure::TooShallow) => failure = Failure::TooShallow,
                Err(Failure::OutOfNodes) => return Err(Failure::OutOfNodes),
            }
        }
        Err(failure)
    }

    fn attack_with(&mut self, cell: Cell, plan: Plan) -> Attempt {
        self.try_move(cell, plan, Prover::defend)
    }

    fn try_move(
        &mut self,
        cell: Cell,
        plan: Plan,
        then: fn(&mut Self, Plan) -> Attempt,
    ) -> Attempt {
        if self.is_out_of_nodes() {
            return Err(Failure::OutOfNodes);
        }
        self.board.play(cell);
        let attempt = then(self, plan);
        self.board.undo();
        Ok(self.record.add(cell, Some(attempt?)))
    }

    /// Proves that the mover loses, and returns the main defence.
    fn defend(&mut self, plan: Plan) -> Attempt {
        let defender = self.board.turn();
        if self.board.can_make(defender, Threat::Five) {
            return Err(Failure::Refuted);
        }
        let mut blocks = self.board.making(!defender, Threat::Five);
        let mut fours = Cells::NONE;
        if blocks.is_empty() {
            if self.threats == Threats::Fours || self.board.unstoppable(defender).is_some() {
                return Err(Failure::Refuted);
            }
            blocks = match self.board.unstoppable(!defender) {
                Some(_) => self.board.blocks(!defender),
                None if plan.is_patient => self.board.empty(),
                None => return Err(Failure::Refuted),
            };
            fours = self.board.making_at_least(defender, Threat::Four) & !blocks;
        }
        if self.board.first_allowed(defender, blocks).is_none() {
            // Nothing helps, but a line must go on. One who can't move at all has not lost.
            let rest = self.board.empty() & !fours;
            let mut score = |board: &Board, cell| instinct::gain(board, !defender, cell);
            let cell = instinct::best(&mut self.board, rest, &mut score);
            blocks = Cells::only(cell.ok_or(Failure::Refuted)?);
        }

        let mut main = None;
        for (mut cells, may_lead) in [(blocks, true), (fours, false)] {
            while let Some(cell) = instinct::best(&mut self.board, cells, &mut instinct::urge) {
                cells.toggle(cell);
                // Only a four keeps the defender's turn, and with it the need for patience.
                let is_four = self.board.entry(defender, cell).threat >= Threat::Four;
                let next = Plan { is_patient: plan.is_patient && is_four, ..plan };
                let step = self.try_move(cell, next, Prover::attack)?;
                main = Some(main.map_or(step, |main| {
                    let is_longer = self.record.length(step) > self.record.length(main);
                    self.record.join(main, step, may_lead && is_longer)
                }));
            }
        }
        main.ok_or(Failure::Refuted)
    }
}
