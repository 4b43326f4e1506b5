//! How the computer plays.

use super::{Budget, Engine, Move, Position, Refusal, Rule, Variant};
use crate::{Random, Strength};

/// The computer's move in a position of a board's size, or `None` where the game is over.
///
/// Perfect play makes the first winning move, and from a lost position takes as little as it can.
/// Medium play sees the last few moves of a game but only half of the wins before them. Easy play
/// takes a few stones anywhere, and thinks only when the end is a move away.
///
/// Give a second try, with a larger budget, the same `random` as the first had.
pub fn choose(
    engine: &mut Engine,
    position: &Position,
    strength: Strength,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Move>, Refusal> {
    // What a move might take, as a measure of how near the end is.
    let stride = engine.rule().take().largest().unwrap_or(3);
    let (thinks, choices) = match strength {
        Strength::Perfect => (true, 1),
        Strength::Medium => (position.stones() <= 3 * (stride + 1) || random.below(2) == 0, 3),
        Strength::Easy => (position.stones() <= stride + 1, 5),
    };
    if thinks && let Some(&step) = engine.try_every_move(position, 1, budget)?.first() {
        return Ok(Some(step));
    }
    Ok(guess(engine.rule(), position, choices, random))
}

/// A legal move made without thought, which takes one of the `choices` smallest numbers from a
/// random heap. It is what is left where [`choose`] refuses. `None` where the game is over.
pub fn guess(
    rule: &Rule,
    position: &Position,
    choices: usize,
    random: &mut Random,
) -> Option<Move> {
    let mut open = Vec::new();
    for heap in 0..position.heaps().len() {
        if rule.numbers(position, heap).next().is_some() {
            open.push(heap);
        }
    }
    let heap = random.pick(&open)?;
    let mut numbers: Vec<u64> = Vec::new();
    for stones in rule.numbers(position, heap).take(choices.max(1)) {
        numbers.push(stones);
    }
    let stones = random.pick(&numbers)?;
    let from_both = Move::Both { stones };
    Some(if rule.variant() == Variant::Split {
        let left = random.next_u64() % (position.heaps()[heap] - stones + 1);
        Move::Row { heap, left, stones }
    } else if choices > 1 && rule.check(position, from_both).is_ok() && random.below(3) == 0 {
        from_both
    } else {
        Move::Heap { heap, stones }
    })
}
