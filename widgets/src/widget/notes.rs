//! What a board has proved about its positions, and what it still wants to know.

use super::{Mode, Widget};
use crate::game::{Position, WINNING_LENS};
use crate::knowledge::{Effort, Goal, Knowledge, Outlook, Question};
use games::{Random, Strength};

/// The most positions that a board remembers.
const MAX_NOTES: usize = 4096;

static NOTHING: Knowledge = Knowledge { winning: Vec::new(), losing: Vec::new() };

#[derive(Default)]
pub struct Notes {
    known: Vec<(String, Knowledge)>,
    /// The topics that a glance did not settle.
    hard: Vec<String>,
    /// The topics that ran out of time.
    abandoned: Vec<String>,
}

impl Notes {
    pub fn on(&self, position: &Position) -> &Knowledge {
        let key = position.encode();
        self.known.iter().rev().find(|note| note.0 == key).map_or(&NOTHING, |note| &note.1)
    }

    pub fn keep(&mut self, question: Question) {
        let key = question.position.encode();
        let Some((_, known)) = self.known.iter_mut().find(|note| note.0 == key) else {
            return self.known.push((key, question.known));
        };
        question.known.winning.iter().for_each(|&played| known.learn(played, true));
        question.known.losing.iter().for_each(|&played| known.learn(played, false));
    }

    pub fn abandon(&mut self, topic: &str) {
        self.abandoned.push(topic.into());
    }

    /// Gives abandoned searches another chance, and keeps memory within bounds.
    pub fn refresh(&mut self) {
        self.hard.clear();
        self.abandoned.clear();
        if self.known.len() > MAX_NOTES {
            self.known.clear();
        }
    }

    /// The question for `goal`, unless it is answered or abandoned.
    pub fn ask(&self, position: &Position, goal: Goal) -> Option<Question> {
        let question =
            Question { position: position.clone(), goal, known: self.on(position).clone() };
        let is_open = !question.known.meets(goal, position);
        (is_open && !self.abandoned.contains(&question.topic())).then_some(question)
    }
}

impl Widget {
    /// The search that the board is waiting for.
    pub fn question(&self) -> Option<Question> {
        let ask = |position| self.notes.ask(position, Goal::Winner);
        let urgent = match self.mode {
            Mode::Edit => return None,
            // Late positions are quick, and their results help with the early ones.
            Mode::Review(_) => self.line.iter().rev().find_map(ask),
            _ if self.computer_to_move() => {
                return ask(self.last()).filter(|_| self.setup.opponent == Some(Strength::Perfect));
            }
            _ => ask(self.shown()).filter(|_| self.hints > 0 && !self.is_unanswered_puzzle()),
        };
        let labels = self.setup.lenses & WINNING_LENS != 0;
        urgent.or_else(|| self.notes.ask(self.shown(), Goal::Moves).filter(|_| labels))
    }

    /// Answers at once whatever needs no worker.
    pub(super) fn glance(&mut self) {
        while let Some(mut question) = self.question() {
            let topic = question.topic();
            if self.notes.hard.contains(&topic) {
                return;
            }
            question.position.solve(question.goal, Effort::Glance, &mut question.known);
            if !question.known.meets(question.goal, &question.position) {
                self.notes.hard.push(topic);
            }
            self.notes.keep(question);
        }
    }

    pub(super) fn is_unanswered_puzzle(&self) -> bool {
        self.is_puzzle() && self.setup.moves.is_empty()
    }

    /// What the hint says, once it is asked for and the search has ended.
    pub(super) fn outlook(&self) -> Option<Outlook> {
        let position = self.shown();
        let known = self.notes.on(position);
        if self.is_unanswered_puzzle() {
            self.config.key.first().filter(|_| self.hints >= 3).copied().map(Outlook::Win)
        } else if self.hints == 0 || self.notes.ask(position, Goal::Winner).is_some() {
            None
        } else if known.meets(Goal::Winner, position) {
            Some(known.winning.first().copied().map_or(Outlook::Loss, Outlook::Win))
        } else {
            position.choose(Strength::Perfect, known, &mut Random::new(0)).map(Outlook::Guess)
        }
    }
}
