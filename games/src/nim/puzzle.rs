//! Random starts and puzzles.

use super::{Position, Rule, Take};
use crate::{Level, Random};

/// How many positions with a given count of heaps are tried for one that fits its level.
const MAX_TRIES: usize = 500;

/// A random start: 3 or 4 heaps at equal odds, each of 1 to 7 stones.
///
/// ```
/// use games::{Random, nim::{Rule, puzzle}};
/// let start = puzzle::deal(Rule::Normal, &mut Random::new(7));
/// assert!((3..=4).contains(&start.heaps.len()));
/// ```
pub fn deal(rule: Rule, random: &mut Random) -> Position {
    let count = 3 + random.below(2);
    heaps(count, 7, rule, random)
}

/// A won position in which few moves win.
///
/// Level 1 is won by leaving heaps in equal pairs. Level 2 is not. At level 3, with larger heaps,
/// the only winning move also leaves the largest heap alone and makes no two heaps equal.
///
/// ```
/// use games::{Level, Random, nim::puzzle};
/// assert_eq!(puzzle::generate(Level::Three, &mut Random::new(7)).winning_moves().len(), 1);
/// ```
pub fn generate(level: Level, random: &mut Random) -> Position {
    generate_under(Rule::Normal, level, random)
}

/// The same under either rule. The rules call for different moves only in an ending with one large
/// heap, so a half, a third and a quarter of the three levels' misère puzzles are such endings.
pub fn generate_under(rule: Rule, level: Level, random: &mut Random) -> Position {
    generate_with(None, rule, level, random)
}

/// The same with a `count` of heaps, two or more. Two heaps are always won by making them equal,
/// so where nothing has fitted the level after many tries, any won position is taken.
///
/// ```
/// use games::{Level, Random, nim::{Rule, puzzle}};
/// let two = puzzle::generate_with(Some(2), Rule::Normal, Level::Three, &mut Random::new(7));
/// assert_eq!((two.heaps.len(), two.winning_moves().len()), (2, 1));
/// ```
pub fn generate_with(
    count: Option<usize>,
    rule: Rule,
    level: Level,
    random: &mut Random,
) -> Position {
    let most = if level == Level::Three { 13 } else { 7 };
    let count_among =
        |counts, random: &mut Random| count.unwrap_or_else(|| 3 + random.below(counts));
    if rule == Rule::Misere && random.below(level as usize + 1) == 0 {
        let mut ending = heaps(count_among(2, random), 1, rule, random);
        let large = random.below(ending.heaps.len());
        ending.heaps[large] = 3 + random.below(most - 2) as u64;
        return ending;
    }
    let mut tries = 0;
    loop {
        let counts = if level == Level::Two { 3 } else { 2 };
        let position = heaps(count_among(counts, random), most, rule, random);
        let winning = position.winning_moves();
        let pairs_off = winning.iter().any(|&take| is_paired(&position.play(take)));
        let fits = match level {
            Level::One => pairs_off,
            Level::Two => !pairs_off,
            Level::Three => !pairs_off && winning.len() == 1 && !is_obvious(&position, winning[0]),
        };
        tries += usize::from(count.is_some());
        let is_fair = !winning.is_empty() && winning.len() * 5 <= position.moves().count();
        if is_fair && (fits || tries > MAX_TRIES) {
            return position;
        }
    }
}

fn heaps(count: usize, most: usize, rule: Rule, random: &mut Random) -> Position {
    Position::new((0..count).map(|_| 1 + random.below(most) as u64).collect::<Vec<_>>(), rule)
}

fn is_paired(position: &Position) -> bool {
    let copies = |size: u64| position.heaps.iter().filter(|&&other| other == size).count();
    position.heaps.iter().all(|&size| size == 0 || copies(size) % 2 == 0)
}

fn is_obvious(position: &Position, take: Take) -> bool {
    let size = position.heaps[take.heap];
    position.heaps.iter().all(|&other| other <= size)
        || position.heaps.contains(&(size - take.stones))
}
