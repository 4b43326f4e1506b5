//! The rules read straight from the words, on rows and columns, and a solver with no tricks.
//! It shares nothing with the engine but the types of a definition.

use games::rules::*;
use std::collections::{HashMap, HashSet};

type At = (i32, i32);

const ARROWS: [At; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub cells: Vec<Option<Piece>>,
    pub mover: usize,
    pub hands: [u8; 2],
    /// The moves made, counted only while some ban holds.
    pub ply: u8,
}

pub struct Plain<'a> {
    words: &'a Definition,
    is_shared: bool,
    /// By point and arrow, the neighbour and whether a piece may travel there.
    neighbours: Vec<[Option<(usize, bool)>; 8]>,
}

impl Plain<'_> {
    pub fn new(words: &Definition) -> Plain<'_> {
        let is_shared = words.is_shared
            || words.start.contains(&Some(Piece::Shared))
            || words.motions.concat().contains(&Motion::Bite);
        let mut plain = Plain { words, is_shared, neighbours: Vec::new() };
        let around = |point| ARROWS.map(|arrow| plain.find_neighbour(point, arrow));
        plain.neighbours = plain.points().map(around).collect();
        plain
    }

    pub fn start(&self) -> State {
        let hand = self.words.in_hand;
        let hands = [hand, if self.words.is_solo { 0 } else { hand }];
        State { cells: self.words.start.clone(), mover: 0, hands, ply: 0 }
    }

    fn points(&self) -> std::ops::Range<usize> {
        0..self.words.start.len()
    }

    fn at(&self, point: usize) -> At {
        let (row, column) = self.words.layout.points[point];
        (row.into(), column.into())
    }

    fn point(&self, at: At) -> Option<usize> {
        self.points().find(|&point| self.at(point) == at)
    }

    fn find_neighbour(&self, point: usize, arrow: At) -> Option<(usize, bool)> {
        let (row, column) = self.at(point);
        let layout = &self.words.layout;
        let next = match layout.shape {
            Shape::Hex if arrow.0 == arrow.1 => None,
            Shape::Cells | Shape::Hex => self.point((row + arrow.0, column + arrow.1)),
            Shape::Ring if arrow.0 != 0 => None,
            Shape::Ring => self.point((0, (column + arrow.1).rem_euclid(layout.columns.into()))),
            Shape::Lines => {
                let ends = layout.lines.iter().flat_map(|line| {
                    [(line.from, line.to, true), (line.to, line.from, !line.is_one_way)]
                });
                return ends.filter(|end| usize::from(end.0) == point).find_map(
                    |(_, to, is_open)| {
                        let there = self.at(to.into());
                        let signs = ((there.0 - row).signum(), (there.1 - column).signum());
                        (signs == arrow).then_some((to.into(), is_open))
                    },
                );
            }
        };
        next.filter(|&next| next != point).map(|next| (next, true))
    }

    fn next(&self, point: usize, arrow: usize) -> Option<usize> {
        self.neighbours[point][arrow].map(|(next, _)| next)
    }

    fn travel(&self, point: usize, arrow: usize) -> Option<usize> {
        self.neighbours[point][arrow].filter(|&(_, is_open)| is_open).map(|(next, _)| next)
    }

    fn own(&self, player: usize) -> Option<Piece> {
        Some(if self.is_shared { Piece::Shared } else { [Piece::X, Piece::O][player] })
    }

    fn holding(&self, cells: &[Option<Piece>], piece: Option<Piece>) -> Vec<usize> {
        self.points().filter(|&point| cells[point] == piece).collect()
    }

    fn forward(&self, player: usize) -> usize {
        let middle = |player| {
            let points = self.holding(&self.words.start, self.own(player));
            let sum = points.iter().map(|&point| self.at(point));
            let sum = sum.fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
            (f64::from(sum.0) / points.len() as f64, f64::from(sum.1) / points.len() as f64)
        };
        let (from, to) = (middle(player), middle(1 - player));
        let (down, right) = (to.0 - from.0, to.1 - from.1);
        let arrow =
            if down.abs() > right.abs() { (down.signum(), 0.0) } else { (0.0, right.signum()) };
        ARROWS.iter().position(|&known| known == (arrow.0 as i32, arrow.1 as i32)).unwrap()
    }

    fn arrows(&self, stated: Directions, player: usize) -> Vec<usize> {
        let is_meant = |&arrow: &usize| {
            if stated == Directions::default() {
                return self.words.layout.shape != Shape::Cells || arrow % 2 == 0;
            }
            let turn = || (8 + arrow - self.forward(player)) % 8;
            stated.arrows >> arrow & 1 == 1
                || (stated.forward && turn() == 0)
                || (stated.diagonally_forward && [1, 7].contains(&turn()))
        };
        (0..8).filter(is_meant).collect()
    }

    fn run(&self, first: usize, arrow: usize, length: u8) -> Option<Vec<usize>> {
        let mut run = vec![first];
        while run.len() < length.into() {
            run.push(self.next(run[run.len() - 1], arrow).filter(|next| !run.contains(next))?);
        }
        Some(run)
    }

    fn meets(&self, state: &State, goal: Goal, player: usize) -> bool {
        let own = self.holding(&state.cells, self.own(player));
        let is_farthest = |point: usize, arrow: usize| {
            let along =
                |point| self.at(point).0 * ARROWS[arrow].0 + self.at(point).1 * ARROWS[arrow].1;
            self.points().all(|other| along(other) <= along(point))
        };
        match goal {
            Goal::Line(length) => own.iter().any(|&first| {
                let mut runs = (0..8).filter_map(|arrow| self.run(first, arrow, length));
                runs.any(|run| run.iter().all(|point| own.contains(point)))
            }),
            Goal::Reach => own.iter().any(|&point| is_farthest(point, self.forward(player))),
            Goal::Connect => {
                let (near, far) = [(0, 4), (6, 2)][player];
                let mut chain: Vec<usize> =
                    own.iter().copied().filter(|&point| is_farthest(point, near)).collect();
                let mut index = 0;
                while let Some(&point) = chain.get(index) {
                    for arrow in self.arrows(Directions::default(), player) {
                        let next = self.next(point, arrow);
                        chain.extend(
                            next.filter(|next| own.contains(next) && !chain.contains(next)),
                        );
                    }
                    index += 1;
                }
                chain.iter().any(|&point| is_farthest(point, far))
            }
            Goal::Leave(most) if self.is_shared || self.words.is_solo => {
                state.cells.iter().flatten().count() as u8 + state.hands[0] + state.hands[1] <= most
            }
            Goal::Leave(most) => {
                self.holding(&state.cells, self.own(1 - player)).len() as u8
                    + state.hands[1 - player]
                    <= most
            }
            Goal::Swap => self
                .holding(&self.words.start, self.own(1 - player))
                .iter()
                .all(|point| own.contains(point)),
            Goal::Last => false,
        }
    }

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

    fn moves_with_no_ban(&self, state: &State) -> Vec<(Move, Vec<usize>, State)> {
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

    /// How the game stands, and its legal moves.
    pub fn expand(&self, state: &State) -> (Outcome, Vec<(Move, State)>) {
        self.expand_under(state, &self.words.bans)
    }

    fn expand_under(&self, state: &State, bans: &[Ban]) -> (Outcome, Vec<(Move, State)>) {
        let words = self.words;
        let (won, lost) = match words.is_solo {
            true => (Outcome::Won(0), Outcome::Drawn),
            false => (Outcome::Won(1 - state.mover), Outcome::Won(state.mover)),
        };
        let is_met = |&goal: &Goal| match (words.is_solo, goal) {
            (true, Goal::Swap) => self.meets(state, goal, 0) && self.meets(state, goal, 1),
            (true, _) => self.meets(state, goal, 0) || self.meets(state, goal, 1),
            (false, _) => self.meets(state, goal, 1 - state.mover),
        };
        for (goals, outcome) in [(&words.wins, won), (&words.losses, lost)] {
            if goals.iter().any(is_met) {
                return (outcome, Vec::new());
            }
        }
        let mut moves = self.moves_with_no_ban(state);
        moves.retain(|(_, points, after)| {
            !bans.iter().any(|&ban| match ban {
                Ban::First(row, column) => {
                    state.ply == 0
                        && points.iter().any(|&point| words.layout.points[point] == (row, column))
                }
                Ban::WinWithin(moves) => {
                    state.ply < moves
                        && self.expand_under(after, &[]).0 == Outcome::Won(state.mover)
                }
            })
        });
        let has_goal = !words.wins.is_empty() || !words.losses.is_empty();
        let outcome = if !moves.is_empty() {
            Outcome::Ongoing
        } else if words.wins.contains(&Goal::Last) {
            won
        } else if words.losses.contains(&Goal::Last) || words.is_solo {
            lost
        } else if has_goal && !state.cells.contains(&None) {
            Outcome::Drawn
        } else {
            won
        };
        (outcome, moves.into_iter().map(|(played, _, after)| (played, after)).collect())
    }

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
