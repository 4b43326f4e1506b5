//! The goals, compiled to masks, and whether a position meets one.

use super::bits::{Points, bit};
use super::ways::{DOWN, LEFT, RIGHT, UP, Ways, opposite};
use super::{Definition, Fault, Game, Goal, Player, Position, Shape};

/// All the lines that are one set of points shifted. A full grid has four of these.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// The line, shifted so that it starts at point 0.
    pub shape: u64,
    /// The first point of each line.
    pub starts: u64,
}

/// A goal other than the last move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub goal: Goal,
    pub wins: bool,
    /// The lines of `line`.
    pub patterns: Vec<Pattern>,
    /// By player, where `reach`, `swap` and a chain of `connect` end.
    pub ends: [u64; 2],
    /// By player, where a chain of `connect` begins.
    pub beginnings: [u64; 2],
    /// By point, its neighbours in a chain of `connect`.
    pub touching: Vec<u64>,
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
            patterns: Vec::new(),
            ends: [0; 2],
            beginnings: [0; 2],
            touching: Vec::new(),
        };
        match goal {
            Goal::Line(length) => target.patterns = patterns(ways, length)?,
            Goal::Leave(_) if definition.captures.is_empty() => return Err(Fault::NeedsCapture),
            Goal::Leave(_) | Goal::Last => {}
            _ if is_shared => return Err(Fault::NeedsSides(goal)),
            Goal::Connect if layout.shape == Shape::Ring => return Err(Fault::NeedsSides(goal)),
            Goal::Connect => {
                target.beginnings = [layout.edge(UP), layout.edge(LEFT)];
                target.ends = [layout.edge(DOWN), layout.edge(RIGHT)];
                target.touching = (0..ways.count).map(|point| ways.touching(point)).collect();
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

    /// The points of `own` that lie in a whole line.
    #[inline(always)]
    fn lines(&self, own: u64) -> u64 {
        let mut points = 0;
        for pattern in &self.patterns {
            let mut starts = pattern.starts;
            for offset in Points(pattern.shape) {
                starts &= own >> offset;
            }
            for start in Points(starts) {
                points |= pattern.shape << start;
            }
        }
        points
    }

    /// The points that touch one of `set`.
    pub fn around(&self, set: u64) -> u64 {
        Points(set).fold(0, |around, point| around | self.touching[usize::from(point)])
    }

    /// The points of `own` that are joined to `seeds`.
    pub fn flood(&self, own: u64, seeds: u64) -> u64 {
        let mut reached = own & seeds;
        let mut fresh = reached;
        while fresh != 0 {
            fresh = self.around(fresh) & own & !reached;
            reached |= fresh;
        }
        reached
    }

    fn chain(&self, own: u64, player: Player) -> u64 {
        self.flood(self.flood(own, self.beginnings[player]), self.ends[player])
    }
}

fn patterns(ways: &Ways, length: u8) -> Result<Vec<Pattern>, Fault> {
    if length == 0 {
        return Err(Fault::GoalMet);
    }
    let mut patterns: Vec<Pattern> = Vec::new();
    for run in ways.runs(length, u8::MAX) {
        let start = run.points.trailing_zeros() as u8;
        let shape = run.points >> start;
        match patterns.iter_mut().find(|pattern| pattern.shape == shape) {
            Some(pattern) => pattern.starts |= bit(start),
            None => patterns.push(Pattern { shape, starts: bit(start) }),
        }
    }
    if patterns.is_empty() {
        let longest = (1..length).take_while(|&fits| !ways.runs(fits, u8::MAX).is_empty()).count();
        return Err(Fault::LineTooLong { length, longest: longest as u8 });
    }
    Ok(patterns)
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
            Goal::Line(_) => target.lines(own),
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
