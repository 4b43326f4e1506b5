//! Whether the words allow a draw.

use super::bits::{Points, bit};
use super::side::Side;
use super::{Game, Goal, Shape};

impl Game {
    /// False only if the words rule a draw out: play can't repeat, and no full board is drawn.
    pub fn can_draw(&self) -> bool {
        self.definition.is_solo || self.can_repeat() || self.can_fill_undecided()
    }

    fn can_repeat(&self) -> bool {
        let [x, o] = &self.sides;
        if self.grows() && self.has_captures() {
            true
        } else if self.is_shared {
            self.has_circuit(&[x, o])
        } else {
            self.has_circuit(&[x]) && self.has_circuit(&[o])
        }
    }

    /// Whether a piece that `sides` move can come back to a point without taking anything.
    fn has_circuit(&self, sides: &[&Side]) -> bool {
        let mut open = self.board;
        loop {
            let leads_on = |from: u8| {
                let mut routes = sides.iter().filter_map(|side| side.routes.get(usize::from(from)));
                routes.any(|all| all.iter().any(|route| !route.takes && open & bit(route.to) != 0))
            };
            match Points(open).find(|&from| !leads_on(from)) {
                Some(dead_end) => open &= !bit(dead_end),
                None => return open != 0,
            }
        }
    }

    fn can_fill_undecided(&self) -> bool {
        let (start, layout) = (self.start(), &self.definition.layout);
        let pieces = start.occupied().count_ones() + 2 * u32::from(self.definition.in_hand);
        let can_fill = self.grows() || pieces >= self.point_count();
        // On a full board of hexagons one side has always connected.
        let is_hex = layout.shape == Shape::Hex
            && self.point_count() == u32::from(layout.rows) * u32::from(layout.columns)
            && self.targets.iter().any(|target| target.goal == Goal::Connect);
        can_fill && self.last_wins.is_none() && !self.targets.is_empty() && !is_hex
    }
}
