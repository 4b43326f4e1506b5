//! Every puzzle of a small game, by depth.

use super::are_few;
use crate::rules::size::solve_if_small;
use crate::rules::solver::{Packing, Table, Wide};
use crate::rules::{Game, Move, Position, Solver, Value};
use crate::{Level, Random};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

/// A level takes in deeper puzzles until it has this many, so that a worksheet doesn't repeat.
const ENOUGH: usize = 20;
/// How many games a thread remembers.
const REMEMBERED: usize = 4;

/// A game and its start, with its catalogue if it is small.
type Known = (Arc<Game>, Position, Option<Rc<Catalogue>>);

thread_local! {
    static KNOWN: RefCell<Vec<Known>> = const { RefCell::new(Vec::new()) };
}

pub struct Catalogue {
    game: Arc<Game>,
    from: Position,
    solver: Solver,
    /// The puzzles in groups of one depth, the shallowest first.
    depths: OnceCell<Vec<Vec<Position>>>,
}

impl Catalogue {
    /// The catalogue of a game that is small from `from`.
    pub fn of(game: &Arc<Game>, from: &Position) -> Option<Rc<Catalogue>> {
        KNOWN.with_borrow_mut(|known| {
            let is_same =
                |entry: &&Known| entry.1 == *from && entry.0.definition == game.definition;
            if let Some((_, _, catalogue)) = known.iter().find(is_same) {
                return catalogue.clone();
            }
            let catalogue = solve_if_small(game.clone(), from).map(|solver| {
                Rc::new(Catalogue {
                    game: game.clone(),
                    from: *from,
                    solver,
                    depths: OnceCell::new(),
                })
            });
            known.truncate(REMEMBERED - 1);
            known.insert(0, (game.clone(), *from, catalogue.clone()));
            catalogue
        })
    }

    pub fn deal(&self, level: Level, random: &mut Random) -> Option<(Position, Vec<Move>)> {
        let depths = self.depths.get_or_init(|| self.list());
        let mut band = 0..0;
        for later_levels in (3 - level as usize..3).rev() {
            let first = band.end.min(depths.len().checked_sub(1)?);
            band = first..first + 1;
            while band.end + later_levels < depths.len() && count(&depths[band.clone()]) < ENOUGH {
                band.end += 1;
            }
        }
        let choice = random.below(count(&depths[band.clone()]));
        let position = *depths[band].iter().flatten().nth(choice)?;
        Some((position, self.right_moves(&position)?))
    }

    /// The right moves, the quickest first. `None` if the position can't be reached.
    pub fn right_moves(&self, position: &Position) -> Option<Vec<Move>> {
        let (worth, is_solo) = (self.solver.worth(position)?, self.game.definition.is_solo);
        let mut actions = Vec::new();
        self.game.actions(position, &mut actions);
        let mut right: Vec<(u32, Move)> = Vec::new();
        for action in &actions {
            let after = self.solver.worth(&self.game.apply(position, action))?;
            let is_right = match is_solo {
                true => after.value == Value::Win && after.plies < worth.plies,
                false => after.value == Value::Loss,
            };
            if is_right {
                let place = right.partition_point(|&(plies, _)| plies <= after.plies);
                right.insert(place, (after.plies, action.played));
            }
        }
        Some(right.iter().map(|&(_, played)| played).collect())
    }

    /// Walks the game breadth first in the order of its moves, which owes nothing to the solver.
    fn list(&self) -> Vec<Vec<Position>> {
        let (game, packing) = (&self.game, Packing::new(&self.game));
        let (mut seen, mut queue) = (Table::<Wide>::default(), vec![self.from]);
        seen.insert(packing.key(&self.from));
        // Those with few right moves, and those that merely have a wrong one.
        let (mut good, mut passable) = (Vec::new(), Vec::new());
        let (mut actions, mut next) = (Vec::new(), 0);
        while let Some(&position) = queue.get(next) {
            next += 1;
            game.actions(&position, &mut actions);
            for action in &actions {
                let after = game.apply(&position, action);
                if seen.insert(packing.key(&after)) {
                    queue.push(after);
                }
            }
            let won = self.solver.worth(&position).filter(|worth| worth.value == Value::Win);
            let Some(worth) = won else { continue };
            let right = self.right_moves(&position).map_or(0, |right| right.len());
            if right < actions.len() {
                let depths: &mut Vec<Vec<Position>> =
                    if are_few(right, actions.len()) { &mut good } else { &mut passable };
                while depths.len() <= worth.plies as usize {
                    depths.push(Vec::new());
                }
                depths[worth.plies as usize].push(position);
            }
        }
        let mut depths = if good.is_empty() { passable } else { good };
        depths.retain(|puzzles| !puzzles.is_empty());
        depths
    }
}

fn count(depths: &[Vec<Position>]) -> usize {
    depths.iter().map(Vec::len).sum()
}
