//! How the computer plays.

use super::{Position, Take};
use crate::{Random, Strength};

/// The computer's move, or `None` where the game is over.
///
/// Perfect play cuts the first heap that wins, and from a lost position takes one stone from a
/// random heap. Medium play sees the end of the game but only half of the wins before it. Easy
/// play takes a few stones anywhere, and thinks only about the last heap.
///
/// ```
/// use games::{Random, Strength, nim::{Position, Rule, Take, opponent}};
/// let position = Position::new([3, 4, 5], Rule::Normal);
/// let take = opponent::choose(&position, Strength::Perfect, &mut Random::new(1));
/// assert_eq!(take, Some(Take { heap: 0, stones: 2 }));
/// ```
pub fn choose(position: &Position, strength: Strength, random: &mut Random) -> Option<Take> {
    let open: Vec<usize> = (0..position.heaps.len()).filter(|&i| position.heaps[i] > 0).collect();
    let (thinks, most) = match strength {
        Strength::Perfect => (true, 1),
        Strength::Medium => (open.len() <= 2 || random.below(2) == 0, 2),
        Strength::Easy => (open.len() == 1, 3),
    };
    if thinks && let Some(&take) = position.winning_moves().first() {
        return Some(take);
    }
    let heap = random.pick(&open)?;
    Some(Take { heap, stones: 1 + random.below(position.heaps[heap].min(most) as usize) as u64 })
}
