//! The moves that the words allow.

use super::{Plain, State};
use games::rules::*;
use std::collections::HashSet;

impl Plain<'_> {
    /// The ways to fill points, with their names.
    fn fillings(&self, state: &State) -> Vec<(Move, Vec<usize>)> {
        let (hand, is_empty) =
            (state.hands[state.mover], |point: &usize| state.cells[*point].is_none());
        let mut motions = self.words.motions[state.mover].clone();
        motions.retain(|motion| {
            !matches!(motion, Motion::Step(_) | Motion::Slide(_) | Motion::Jump(_))
        });
        let is_only_way = motions.iter().all(|motion| *motion == motions[0]);
        if self.words.in_hand > 0 {
            motions.retain(|motion| (*motion == Motion::Bite) == (hand == 0));
        }
        if hand > 0 && motions.is_empty() {
            motions.push(Motion::PlaceRun(1));
        }
        let mut fillings = Vec::new();
        for (motion, first) in
            motions.iter().flat_map(|&motion| self.points().map(move |point| (motion, point)))
        {
            let (top, left) = self.at(first);
            let shapes: Vec<Vec<usize>> = match motion {
                Motion::Place { rows, columns } => {
                    let rows = top..top + i32::from(rows);
                    let cells = rows.flat_map(|row| {
                        (left..left + i32::from(columns)).map(move |column| (row, column))
                    });
                    Vec::from_iter(cells.map(|at| self.point(at)).collect::<Option<Vec<usize>>>())
                }
                Motion::PlaceRun(length) => {
                    let onward = self
                        .arrows(Directions::default(), 0)
                        .into_iter()
                        .filter(|arrow| (2..6).contains(arrow));
                    onward.filter_map(|arrow| self.run(first, arrow, length)).collect()
                }
                Motion::Drop => {
                    let lowest =
                        self.points().filter(is_empty).rfind(|&point| self.at(point).1 == left);
                    Vec::from_iter(lowest.map(|point| vec![point]))
                }
                _ if is_empty(&first) => {
                    let is_bitten =
                        |&point: &usize| self.at(point).0 >= top && self.at(point).1 >= left;
                    vec![self.points().filter(is_bitten).filter(is_empty).collect()]
                }
                _ => Vec::new(),
            };
            for points in shapes {
                let has_one_name = points.len() == 1
                    || motion == Motion::Bite
                    || (is_only_way && matches!(motion, Motion::Place { .. }));
                let played = match has_one_name {
                    true => Move { from: None, to: points[0] as u8 },
                    false => {
                        Move { from: Some(points[0] as u8), to: points[points.len() - 1] as u8 }
                    }
                };
                let is_whole_ring_again = self.words.layout.shape == Shape::Ring
                    && points.len() == self.points().len()
                    && first > 0;
                if points.iter().all(is_empty)
                    && (hand == 0 || points.len() <= hand.into())
                    && !is_whole_ring_again
                {
                    fillings.push((played, points));
                }
            }
        }
        fillings
    }

    /// Where the piece on `from` may go, and what it takes on the way. Captures come first.
    fn journeys(
        &self,
        cells: &[Option<Piece>],
        from: usize,
        player: usize,
    ) -> Vec<(usize, Option<usize>)> {
        let step = |arrow| self.travel(from, arrow);
        let enemy = |arrow| step(arrow).filter(|&next| cells[next] == self.own(1 - player));
        let jump = |arrow| self.travel(enemy(arrow)?, arrow).filter(|&to| cells[to].is_none());
        let mut journeys = Vec::new();
        for &capture in &self.words.captures {
            match capture {
                Capture::Land(stated) => {
                    journeys.extend(
                        self.arrows(stated, player)
                            .into_iter()
                            .filter_map(enemy)
                            .map(|to| (to, Some(to))),
                    );
                }
                Capture::Jump(stated) => {
                    journeys.extend(
                        self.arrows(stated, player)
                            .into_iter()
                            .filter_map(|arrow| Some((jump(arrow)?, enemy(arrow)))),
                    );
                }
                Capture::Sandwich(_) => {}
            }
        }
        for &motion in &self.words.motions[player] {
            let (Motion::Step(stated) | Motion::Slide(stated) | Motion::Jump(stated)) = motion
            else {
                continue;
            };
            for arrow in self.arrows(stated, player) {
                let mut next =
                    if matches!(motion, Motion::Jump(_)) { jump(arrow) } else { step(arrow) };
                while let Some(to) = next.filter(|&to| cells[to].is_none()) {
                    journeys.push((to, None));
                    next = self.travel(to, arrow).filter(|_| matches!(motion, Motion::Slide(_)));
                }
            }
        }
        journeys
    }

    fn fill(&self, state: &mut State, points: &[usize], player: usize) {
        for &point in points {
            state.cells[point] = self.own(player);
        }
        let before = state.cells.clone();
        for &capture in &self.words.captures {
            let Capture::Sandwich(stated) = capture else { continue };
            for arrow in self.arrows(stated, player) {
                for run in points.iter().filter_map(|&point| self.run(point, arrow, 3)) {
                    let is_enemy =
                        before[run[1]] == self.own(1 - player) && !points.contains(&run[1]);
                    if is_enemy && before[run[2]] == self.own(player) {
                        state.cells[run[1]] = None;
                    }
                }
            }
        }
    }

    pub fn moves_with_no_ban(&self, state: &State) -> Vec<(Move, Vec<usize>, State)> {
        let length = |ban: &Ban| if let Ban::WinWithin(moves) = *ban { moves } else { 1 };
        let ply = (state.ply + 1).min(self.words.bans.iter().map(length).max().unwrap_or(0));
        let mover = if self.words.is_solo { 0 } else { 1 - state.mover };
        let mut moves = Vec::new();
        for (played, points) in self.fillings(state) {
            let mut after = State { mover, ply, ..state.clone() };
            after.hands[state.mover] = state.hands[state.mover].saturating_sub(points.len() as u8);
            self.fill(&mut after, &points, state.mover);
            let is_bite =
                played.from.is_none() && self.words.motions[state.mover].contains(&Motion::Bite);
            moves.push((played, if is_bite { vec![points[0]] } else { points }, after));
        }
        let players =
            if self.words.is_solo && !self.is_shared { 0..2 } else { state.mover..state.mover + 1 };
        for player in players.filter(|_| state.hands[state.mover] == 0) {
            for from in self.holding(&state.cells, self.own(player)) {
                for (to, taken) in self.journeys(&state.cells, from, player) {
                    let mut after = State { mover, ply, ..state.clone() };
                    after.cells[from] = None;
                    after.cells[taken.unwrap_or(from)] = None;
                    self.fill(&mut after, &[to], player);
                    moves.push((Move { from: Some(from as u8), to: to as u8 }, vec![to], after));
                }
            }
        }
        let mut named = HashSet::new();
        moves.retain(|(played, ..)| named.insert(*played));
        moves
    }
}
