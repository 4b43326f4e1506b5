//! The rules read straight from the words, on rows and columns, and a solver with no tricks.
//! It shares nothing with the engine but the types of a definition.

mod moves;
mod solver;

pub use solver::Solved;

use games::rules::*;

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
}
