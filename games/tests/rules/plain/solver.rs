//! Every state listed, and then swept again and again until nothing more is decided.

use super::{Plain, State};
use games::rules::*;
use std::collections::{HashMap, HashSet};

impl Plain<'_> {
    /// Every state with its worth, in the order found, unless there are more than `most`.
    pub fn solve(&self, most: usize) -> Option<Vec<Solved>> {
        let mut states = vec![self.start()];
        let mut index = HashMap::from([(self.start(), 0)]);
        let mut solved = Vec::new();
        while let Some(state) = states.get(solved.len()).cloned() {
            let (outcome, children) = self.expand(&state);
            let mut moves = Vec::new();
            for (played, after) in children {
                let child = *index.entry(after.clone()).or_insert(states.len());
                states.extend((child == states.len()).then_some(after));
                moves.push((played, child));
            }
            let value = match outcome {
                Outcome::Won(winner) if winner == state.mover => Value::Win,
                Outcome::Won(_) => Value::Loss,
                _ => Value::Draw,
            };
            solved.push(Solved { state, outcome, moves, worth: Worth { value, plies: 0 } });
            if states.len() > most {
                return None;
            }
        }
        for plies in 1.. {
            let good = if self.words.is_solo { Value::Win } else { Value::Loss };
            let decide = |node: &Solved| {
                let mut values = node.moves.iter().map(|&(_, child)| solved[child].worth.value);
                if node.worth.value != Value::Draw || node.moves.is_empty() {
                    None
                } else if values.clone().any(|value| value == good) {
                    Some(Value::Win)
                } else {
                    values.all(|value| value == Value::Win).then_some(Value::Loss)
                }
            };
            let decided: Vec<Option<Value>> = solved.iter().map(decide).collect();
            if decided.iter().all(Option::is_none) {
                break;
            }
            for (node, value) in solved.iter_mut().zip(decided) {
                node.worth = value.map_or(node.worth, |value| Worth { value, plies });
            }
        }
        for node in
            solved.iter_mut().filter(|node| self.words.is_solo && node.worth.value == Value::Draw)
        {
            node.worth.value = Value::Loss;
        }
        Some(solved)
    }

    pub fn counts(&self, solved: &[Solved]) -> Counts {
        let [x, o] = self.words.motions.clone().map(HashSet::<Motion>::from_iter);
        let mut values = HashMap::new();
        for Solved { state, worth, .. } in solved {
            let renamed = State {
                mover: 0,
                hands: [state.hands[state.mover], state.hands[1 - state.mover]],
                ..state.clone()
            };
            values.insert(
                if self.is_shared && x == o { renamed } else { state.clone() },
                worth.value,
            );
        }
        let count = |wanted| values.values().filter(|&&value| value == wanted).count() as u64;
        Counts {
            total: values.len() as u64,
            won: count(Value::Win),
            lost: count(Value::Loss),
            drawn: count(Value::Draw),
        }
    }
}

pub struct Solved {
    pub state: State,
    pub outcome: Outcome,
    /// Each move, with the index of the state that it leads to.
    pub moves: Vec<(Move, usize)>,
    pub worth: Worth,
}
