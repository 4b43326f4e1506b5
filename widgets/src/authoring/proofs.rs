//! What a build asks its solver.

use super::typed::count;
use crate::game::building::{Oracle, Problem};
use crate::game::{Analysis, Effort, Goal, Knowledge, Outcome, Position};
use messages::tr;

impl Oracle {
    /// What `goal` asks about `position`, all of it proved.
    pub fn analyse(&self, position: &Position, goal: Goal) -> Result<Analysis, Problem> {
        let moves = position.moves().len();
        let analysis = self.extend((position.family().name, position.encode()), |found, nodes| {
            if found.meets(goal, moves) {
                return 0;
            }
            position.analyse(goal, Effort::Build(nodes), found)
        });
        if analysis.meets(goal, moves) {
            Ok(analysis)
        } else if analysis.is_exhausted {
            let fix = tr!("choose a position that is nearer its end");
            Err(Problem::new(tr!("the solver cannot prove this position"), fix))
        } else {
            Err(self.refusal())
        }
    }

    /// What a question gets once the build's allowance is spent.
    pub fn refusal(&self) -> Problem {
        let message =
            tr!("the build would search over {limit} positions", limit = count(self.limit()));
        Problem::new(
            message,
            tr!(
                "use fewer large boards that are nearly empty, or allow a longer build with \
                 `search_limit = {more}` in myosu.toml",
                more = self.limit().saturating_mul(10)
            ),
        )
    }

    /// The wins and losses that `goal` asks about `position`.
    pub fn know(&self, position: &Position, goal: Goal) -> Result<Knowledge, Problem> {
        Ok(self.analyse(position, goal)?.decided)
    }

    /// How `position` ends with best play.
    pub fn outcome(&self, position: &Position) -> Result<Outcome, Problem> {
        if position.outcome().is_over() {
            return Ok(position.outcome());
        }
        let value = self.analyse(position, Goal::Winner)?.value(position.moves().len());
        Ok(value.map_or(Outcome::Ongoing, |value| value.outcome(position.mover())))
    }

    /// The player who wins `position` with best play.
    pub fn winner(&self, position: &Position) -> Result<usize, Problem> {
        let drawn =
            || Problem::new(tr!("this position is a draw"), tr!("choose one that a player wins"));
        self.outcome(position)?.winner().ok_or_else(drawn)
    }
}
