//! The search behind the boards: first a proof, and failing that the best guess.

use crate::game::{Analysis, Effort, Goal, Value};
use games::omok::engine::{self, Budget, Search, Threats, Verdict};
use games::omok::{Point, Position, SIZE};
use games::{Random, Strength};
use std::cell::RefCell;
use std::rc::Rc;

const GLANCE_NODES: u64 = 2_000;
const SLICE_NODES: u64 = 50_000;

/// How many slices a reply or a hint takes at most. The first looks only for a proof.
const SLICES: u32 = 16;

/// `Analysis::progress` counts the slices toward a winner, and in units of this the rows labelled.
const ROW: u32 = 256;

/// The nodes that label one point for the winning lens.
const LABEL_NODES: u64 = 10_000;

thread_local! {
    /// The search that the last slice left off.
    static SEARCH: RefCell<Option<Search>> = const { RefCell::new(None) };
}

/// Adds what `effort` can find toward `goal`, and returns the nodes spent.
pub fn analyse(
    board: &Position,
    goal: Goal,
    effort: Effort,
    analysis: &mut Analysis<Point>,
) -> u64 {
    match (effort, goal) {
        (Effort::Glance, _) => prove(board, GLANCE_NODES, analysis),
        (Effort::Slice, Goal::Moves) => label_next_row(board, analysis),
        (Effort::Slice, Goal::Winner) => think(board, analysis),
        #[cfg(feature = "author")]
        (Effort::Build(nodes), _) => analyse_in_build(board, goal, nodes, analysis),
    }
}

/// Looks for a win, and then for a loss. Either way it leaves a move to play.
pub fn prove(board: &Position, nodes: u64, analysis: &mut Analysis<Point>) -> u64 {
    let (mut attack, mut defence) = (Budget::new(nodes), Budget::new(nodes));
    if let Some(line) = engine::prove_win(board, Threats::FoursAndThrees, &mut attack) {
        analysis.prove(line.moves[0], Value::Win);
    } else if let Some(line) = engine::prove_loss(board, Threats::FoursAndThrees, &mut defence) {
        board.moves().into_iter().for_each(|point| analysis.prove(point, Value::Loss));
        analysis.guess = line.moves.first().copied();
    } else if analysis.guess.is_none() {
        analysis.guess = engine::choose(board, Strength::Medium, &mut Random::new(0));
    }
    attack.spent() + defence.spent()
}

/// One slice toward a reply or a hint.
fn think(board: &Position, analysis: &mut Analysis<Point>) -> u64 {
    let slices = analysis.progress % ROW;
    if slices >= SLICES {
        analysis.is_exhausted = true;
        return 0;
    }
    analysis.progress += 1;
    if slices == 0 {
        return prove(board, SLICE_NODES, analysis);
    }
    SEARCH.with_borrow_mut(|kept| {
        let search = match kept.take() {
            Some(search) if search.position() == board => search,
            Some(search) => search.moved_to(board),
            None => Search::new(board),
        };
        let search = kept.insert(search);
        let nodes = search.run(SLICE_NODES);
        analysis.guess = search.best().or(analysis.guess);
        if search.is_done() {
            analysis.progress += SLICES - slices - 1;
        }
        nodes
    })
}

/// One slice toward a label on every point that can be given one.
fn label_next_row(board: &Position, analysis: &mut Analysis<Point>) -> u64 {
    let row = (analysis.progress / ROW) as usize;
    if row >= SIZE {
        analysis.is_exhausted = true;
        return 0;
    }
    analysis.progress += ROW;
    let points = board.moves().into_iter().filter(|point| point.row() == row);
    points.map(|point| label(board, point, LABEL_NODES, analysis)).sum()
}

/// Records whether `point` wins or loses, if `nodes` can prove either.
pub fn label(board: &Position, point: Point, nodes: u64, analysis: &mut Analysis<Point>) -> u64 {
    let mut budget = Budget::new(nodes);
    match engine::judge(board, point, &mut budget) {
        Verdict::Wins(_) => analysis.prove(point, Value::Win),
        Verdict::Loses(_) => analysis.prove(point, Value::Loss),
        Verdict::Unknown => {}
    }
    budget.spent()
}

/// The nodes that judge a move. Homework is marked by this, so a browser and `myosu grade` agree.
pub const NODES: u64 = 200_000;

/// How many answers are kept: a few for each board on a page.
const KEPT: usize = 32;

thread_local! {
    static JUDGED: RefCell<Vec<(Position, Point, Rc<Verdict>)>> = const { RefCell::new(Vec::new()) };
}

pub fn verdict(board: &Position, point: Point) -> Rc<Verdict> {
    JUDGED.with_borrow_mut(|judged| {
        if let Some(known) = judged.iter().find(|known| known.1 == point && known.0 == *board) {
            return known.2.clone();
        }
        if judged.len() == KEPT {
            judged.remove(0);
        }
        let verdict = Rc::new(engine::judge(board, point, &mut Budget::new(NODES)));
        judged.push((*board, point, verdict.clone()));
        verdict
    })
}

/// The moves from `point` to a five, whoever makes it. There are none where nothing is proved.
pub fn line(board: &Position, point: Point) -> Vec<Point> {
    match &*verdict(board, point) {
        Verdict::Wins(line) | Verdict::Loses(line) => line.moves.clone(),
        Verdict::Unknown => Vec::new(),
    }
}

/// The nodes that look for a win, and again for a loss or for the other winning moves.
#[cfg(feature = "author")]
const USUAL_NODES: u64 = 40_000;

/// The same before a claim is refused, since a search that finds nothing spends them all.
#[cfg(feature = "author")]
pub const MOST_NODES: u64 = 1_000_000;

/// The nodes that judge each point.
#[cfg(feature = "author")]
const POINT_NODES: u64 = 10_000;

/// Adds all that a build can prove toward `goal`, and returns the nodes spent. Each search has its
/// own count of nodes, so a result depends on nothing else.
#[cfg(feature = "author")]
pub fn analyse_in_build(
    board: &Position,
    goal: Goal,
    nodes: u64,
    analysis: &mut Analysis<Point>,
) -> u64 {
    let mut spent = match goal {
        Goal::Winner => settle(board, nodes, analysis),
        Goal::Moves => prove(board, USUAL_NODES, analysis) + add_wins(board, analysis),
    };
    if goal == Goal::Moves {
        for point in board.moves() {
            if analysis.label(point).is_none() {
                spent += label(board, point, POINT_NODES, analysis);
            }
        }
    }
    analysis.is_exhausted = true;
    spent
}

/// Looks for a win or a loss, and tries harder if it finds neither.
#[cfg(feature = "author")]
pub fn settle(board: &Position, nodes: u64, analysis: &mut Analysis<Point>) -> u64 {
    let spent = prove(board, USUAL_NODES, analysis);
    if analysis.meets(Goal::Winner, board.moves().len()) {
        return spent;
    }
    spent + prove(board, nodes.min(MOST_NODES), analysis)
}

#[cfg(feature = "author")]
pub fn add_wins(board: &Position, analysis: &mut Analysis<Point>) -> u64 {
    let mut budget = Budget::new(USUAL_NODES);
    if analysis.best(Value::Win).is_some() {
        for point in engine::winning_moves(board, Threats::FoursAndThrees, &mut budget) {
            analysis.prove(point, Value::Win);
        }
    }
    budget.spent()
}
