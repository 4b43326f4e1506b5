//! The goals, compiled to masks, and whether a position meets one.

use super::bits::{Points, Unions, first};
use super::ways::{DOWN, LEFT, RIGHT, UP, Ways, opposite};
use super::{Definition, Fault, Game, Goal, Player, Position, Shape};

/// A goal other than the last move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub goal: Goal,
    pub wins: bool,
    /// The lines of `line`.
    pub lines: Vec<u64>,
    /// For each 64 lines, those that pass through each point, and then all of them.
    through: Vec<(Unions, u64)>,
    /// By player, where `reach`, `swap` and a chain of `connect` end.
    pub ends: [u64; 2],
    /// By player, where a chain of `connect` begins.
    pub beginnings: [u64; 2],
    /// By point, its neighbours in a chain of `connect`.
    pub touching: Unions,
}

impl Target {
    pub fn new(
        definition: &Definition,
        ways: &Ways,
        goal: Goal,
        is_shared: bool,
        forward: Option<u8>,
    ) -> Result<Target, Fault> {
        let layout = &definition.layout;
        let mut target = Target {
            goal,
            wins: definition.wins.contains(&goal),
            lines: Vec::new(),
            through: Vec::new(),
            ends: [0; 2],
            beginnings: [0; 2],
            touching: Unions::default(),
        };
        match goal {
            Goal::Line(length) => target.add_lines(ways, length)?,
            Goal::Leave(_) if definition.captures.is_empty() => return Err(Fault::NeedsCapture),
            Goal::Leave(_) | Goal::Last => {}
            _ if is_shared => return Err(Fault::NeedsSides(goal)),
            Goal::Connect if layout.shape == Shape::Ring => return Err(Fault::NeedsSides(goal)),
            Goal::Connect => {
                target.beginnings = [layout.edge(UP), layout.edge(LEFT)];
                target.ends = [layout.edge(DOWN), layout.edge(RIGHT)];
                target.touching = Unions::new(ways.count, &|point| ways.touching(point));
            }
            Goal::Reach => {
                let forward = forward.ok_or(Fault::NoForward)?;
                target.ends = [layout.edge(forward), layout.edge(opposite(forward))];
            }
            Goal::Swap => {
                let [x, o, _] = definition.sets(&definition.start);
                if x == 0 || o == 0 {
                    return Err(Fault::NoForward);
                }
                if x.count_ones() != o.count_ones() {
                    return Err(Fault::UnevenSwap);
                }
                target.ends = [o, x];
            }
        }
        Ok(target)
    }

    fn add_lines(&mut self, ways: &Ways, length: u8) -> Result<(), Fault> {
        if length == 0 {
            return Err(Fault::GoalMet);
        }
        self.lines = ways.runs(length, u8::MAX).iter().map(|run| run.points).collect();
        if self.lines.is_empty() {
            let longest =
                (1..length).take_while(|&fits| !ways.runs(fits, u8::MAX).is_empty()).count();
            return Err(Fault::LineTooLong { length, longest: longest as u8 });
        }
        for lines in self.lines.chunks(64) {
            let through = |point| {
                (0..).zip(lines).fold(0, |set, (nth, line)| set | (line >> point & 1) << nth)
            };
            self.through.push((Unions::new(ways.count, &through), first(lines.len() as u32)));
        }
        Ok(())
    }

    /// The points of the lines that pass through none of `others`.
    #[inline(always)]
    fn whole_lines(&self, others: u64) -> u64 {
        let mut points = 0;
        for (chunk, (through, all)) in self.through.iter().enumerate() {
            for nth in Points(all & !through.of(others)) {
                points |= self.lines[64 * chunk + usize::from(nth)];
            }
        }
        points
    }

    /// The points of `own` that are joined to `seeds`.
    pub fn flood(&self, own: u64, seeds: u64) -> u64 {
        let mut reached = own & seeds;
        let mut fresh = reached;
        while fresh != 0 {
            fresh = self.touching.of(fresh) & own & !reached;
            reached |= fresh;
        }
        reached
    }

    fn chain(&self, own: u64, player: Player) -> u64 {
        self.flood(self.flood(own, self.beginnings[player]), self.ends[player])
    }
}

impl Game {
    /// The first goal that `player` meets, with the points that show it.
    #[inline(always)]
    pub(super) fn goal_met(&self, position: &Position, player: Player) -> Option<(&Target, u64)> {
        for target in &self.targets {
            let points = match self.definition.is_solo {
                true => self.meets_alone(target, position),
                false => self.meets(target, position, player),
            };
            if let Some(points) = points {
                return Some((target, points));
            }
        }
        None
    }

    #[inline(always)]
    fn meets(&self, target: &Target, position: &Position, player: Player) -> Option<u64> {
        let side = &self.sides[player];
        let own = position.pieces[side.own];
        let points = match target.goal {
            Goal::Line(_) => target.whole_lines(self.board & !own),
            Goal::Reach => own & target.ends[player],
            Goal::Connect => target.chain(own, player),
            Goal::Swap if target.ends[player] & !own == 0 => target.ends[player],
            Goal::Swap | Goal::Last => 0,
            Goal::Leave(most) => {
                let left = position.pieces[side.enemy];
                let own_hand = if self.is_shared { position.hands[player] } else { 0 };
                let in_hand = position.hands[1 - player] + own_hand;
                return (left.count_ones() as u8 + in_hand <= most).then_some(left);
            }
        };
        (points != 0).then_some(points)
    }

    /// One player meets a goal with either kind of piece, but swaps both and counts all.
    fn meets_alone(&self, target: &Target, position: &Position) -> Option<u64> {
        let all = position.occupied();
        if let Goal::Leave(most) = target.goal {
            return (all.count_ones() as u8 + position.hands[0] <= most).then_some(all);
        }
        let mut met = 0;
        for player in 0..2 {
            match self.meets(target, position, player) {
                Some(points) => met |= points,
                None if target.goal == Goal::Swap => return None,
                None => {}
            }
        }
        (met != 0).then_some(met)
    }
}
