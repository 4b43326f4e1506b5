//! What a board still wants to know, and the searches that travel to the worker and back.

use super::state::{Board, HintStage, Mode};
use crate::game::{Analysis, Effort, Game, Goal};
use crate::widget::Search;
use games::Strength;

/// A search in progress.
struct Question<G: Game> {
    goal: Goal,
    /// Where the position is in its game. The same one may stand at other plies too.
    ply: usize,
    position: G,
    found: Analysis<G::Move>,
}

impl<G: Game> Question<G> {
    fn write(&self) -> Search {
        let Question { ply, position, .. } = self;
        let goal = if self.goal == Goal::Winner { "winner" } else { "moves" };
        let topic = format!("{goal} {} {ply} {}", position.game(), position.encode());
        let found = self.found.write(|played| position.write_move(played));
        Search { question: format!("{topic} {found}"), topic }
    }

    fn read(text: &str) -> Option<Question<G>> {
        let mut words = text.split(' ');
        let goal = if words.next()? == "winner" { Goal::Winner } else { Goal::Moves };
        let (ply, position) = (words.nth(1)?.parse().ok()?, G::decode(words.next()?)?);
        let found = Analysis::read(words, |text| position.read_move(text))?;
        Some(Question { goal, ply, position, found })
    }
}

/// Takes a board's question one slice further.
pub fn think<G: Game>(text: &str) -> Option<String> {
    let mut question = Question::<G>::read(Some(text).filter(|_| G::SEARCHES)?)?;
    question.position.analyse(question.goal, Effort::Slice, &mut question.found);
    Some(question.write().question)
}

impl<G: Game> Board<G> {
    /// The ply to search next, and what for.
    pub(super) fn wanted(&self) -> Option<(usize, Goal)> {
        let open =
            |ply: usize, goal| self.history.findings[ply].is_open(goal).then_some((ply, goal));
        let end = self.history.end();
        let urgent = match self.mode {
            _ if !G::SEARCHES => return None,
            Mode::Edit => return None,
            // Late positions are quick, and their results help with the early ones.
            Mode::Review(_) => (0..=end).rev().find_map(|ply| open(ply, Goal::Winner)),
            _ if self.computer_to_move() => {
                let is_perfect = self.setup().opponent == Some(Strength::Perfect);
                return open(end, Goal::Winner).filter(|_| is_perfect);
            }
            _ if self.moment.hint == HintStage::None || self.is_unanswered_puzzle() => None,
            _ => open(self.ply(), Goal::Winner),
        };
        let wants_moves = || G::has_labels(self.setup().lenses) || self.wants_defences();
        urgent.or_else(|| open(self.ply(), Goal::Moves).filter(|_| wants_moves()))
    }

    pub(super) fn search_at(&self, ply: usize, goal: Goal) -> Search {
        let position = self.history.line[ply].clone();
        Question { goal, ply, position, found: self.history.findings[ply].analysis.clone() }.write()
    }

    /// Answers at once whatever needs no worker.
    pub(super) fn glance(&mut self) {
        while let Some((ply, goal)) = self.wanted() {
            if !self.history.glance(ply, goal) {
                break;
            }
            // Which ply a review shows, and so labels, follows from all its results.
            if goal == Goal::Winner && !matches!(self.wanted(), Some((_, Goal::Winner))) {
                self.judge();
            }
        }
        self.judge();
    }

    /// Keeps a slice of search, if its position is still at its ply.
    pub(super) fn learn(&mut self, answer: &str) -> Option<()> {
        let Question { goal, ply, position, mut found } =
            Question::<G>::read(Some(answer).filter(|_| G::SEARCHES)?)?;
        self.history.line.get(ply).filter(|ours| ours.encode() == position.encode())?;
        // Where most positions are never proved, a review can't wait for each search to end.
        found.is_exhausted |=
            goal == Goal::Winner && self.is_reviewing() && !position.is_solvable();
        self.history.learn(ply, goal, found);
        Some(())
    }

    /// Ends the search on `topic`, if that is still the one wanted.
    pub(super) fn give_up(&mut self, topic: &str) {
        if let Some((ply, goal)) = self.wanted()
            && self.search_at(ply, goal).topic == topic
        {
            self.history.abandon(ply, goal);
        }
    }
}
