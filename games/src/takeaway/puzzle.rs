//! Seeded puzzles for any rule.

use super::{Budget, Engine, Position, Refusal, Rule, Variant, limits};
use crate::{Level, Random};

/// The largest heap of a puzzle, so that it fits on a board.
pub const LARGEST_HEAP: u64 = 100;
/// The most heaps of a puzzle.
pub const MOST_HEAPS: usize = 5;
/// How many starts are looked at for one puzzle.
const TRIES: usize = 60;

/// A start that the first player wins, or `None` where the rule has none of a board's size.
///
/// It has `heaps` heaps (at most [`MOST_HEAPS`]) unless the rule fixes their number. Heaps grow
/// with the level. As far as the rule allows, some move loses at level 1, at least half of them do
/// at level 2, and at level 3 only one wins, mirror images apart.
///
/// ```
/// use games::takeaway::{Budget, Ending, Engine, Rule, Variant, puzzle};
/// use games::{Level, Random};
/// let mut engine = Engine::new(Rule::new("1-3".parse()?, Ending::Misere, Variant::Plain)?);
/// let budget = &mut Budget::glance();
/// let start = puzzle::generate(&mut engine, Level::Two, 1, &mut Random::new(7), budget)?.unwrap();
/// assert_eq!(engine.winning_moves(&start, 9, budget)?.moves.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(
    engine: &mut Engine,
    level: Level,
    heaps: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Position>, Refusal> {
    another(engine, level, heaps, &[], random, budget)
}

/// Up to `count` different puzzles, as [`generate`] makes them: fewer where the rule has few.
pub fn sheet(
    engine: &mut Engine,
    level: Level,
    heaps: usize,
    count: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Position>, Refusal> {
    let mut puzzles = Vec::new();
    while puzzles.len() < count
        && let Some(start) = another(engine, level, heaps, &puzzles, random, budget)?
    {
        puzzles.push(start);
    }
    Ok(puzzles)
}

/// A puzzle that is none of those `made`.
fn another(
    engine: &mut Engine,
    level: Level,
    heaps: usize,
    made: &[Position],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Position>, Refusal> {
    let heaps = match engine.rule().variant() {
        Variant::Limit(_) => 1,
        Variant::Both => 2,
        Variant::Plain | Variant::Split => heaps.clamp(1, MOST_HEAPS),
    };
    let mut best = None;
    let mut best_merit = 0;
    for attempt in 0..2 * TRIES {
        // Where the level's own sizes give no puzzle with a wrong move, any size may serve.
        if attempt == TRIES && best_merit > 1 {
            break;
        }
        let (least, most) = sizes(engine.rule(), level, heaps, attempt >= TRIES);
        let dealt = &mut [0; MOST_HEAPS][..heaps];
        dealt.fill_with(|| least + random.below((most - least + 1) as usize) as u64);
        let start = Position::new(dealt);
        let merit = if made.contains(&start) { 0 } else { merit(engine, &start, budget)? };
        if merit > best_merit {
            best = Some(start);
            best_merit = merit;
        }
        if best_merit > level as u32 {
            break;
        }
    }
    Ok(best)
}

/// The least and the largest size of a heap.
fn sizes(rule: &Rule, level: Level, heaps: usize, any_size: bool) -> (u64, u64) {
    let is_searched = rule.variant() == Variant::Split && !rule.is_decided_by_grundy();
    let ceiling = if is_searched { limits::SEARCH_SURE / heaps as u64 - 1 } else { LARGEST_HEAP };
    if any_size {
        return (1, ceiling);
    }
    let (least, most) = match (level, heaps == 1 && rule.variant() != Variant::Split) {
        (Level::One, true) => (3, 12),
        (Level::Two, true) => (13, 25),
        (Level::Three, true) => (26, 50),
        (Level::One, false) => (1, 7),
        (Level::Two, false) => (3, 11),
        (Level::Three, false) => (6, 16),
    };
    let scale = rule.take().largest().map_or(1, |largest| largest.div_ceil(5));
    let most = ceiling.min(most * scale);
    ((least * scale).min(most * 2 / 3), most)
}

/// 0 where no move wins and 1 where all do, or else one more than the highest level that it meets.
fn merit(engine: &mut Engine, start: &Position, budget: &mut Budget) -> Result<u32, Refusal> {
    let winning = engine.try_every_move(start, usize::MAX, budget)?;
    let winning = winning.into_iter().filter(|&step| !start.is_mirror_image(step)).count();
    let all = engine.rule().moves(start).filter(|&step| !start.is_mirror_image(step)).count();
    Ok(match winning {
        0 => 0,
        _ if winning == all => 1,
        _ if winning * 2 > all => 2,
        2.. => 3,
        1 => 4,
    })
}
