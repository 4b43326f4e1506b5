//! The `homework` block of any game.

use super::common::level;
use super::typed::number;
use crate::game::Position;
use crate::game::building::{Figure, Problem};
use crate::game::vocabulary::Block;
use crate::homework::{Assignment, Problems, Sitting};
use crate::live::Live;
use crate::task::Source;
use messages::tr;

/// The series of a block that names none. It is not a worksheet's, which may show its answers.
const USUAL_SEED: &str = "hw";
/// The most characters in a seed, which every result link carries.
const MAX_SEED: usize = 40;

/// A fixed set of a duel's puzzles, with one try at each.
pub fn homework(block: &mut Block) -> Option<Figure> {
    homework_like(block, None)
}

/// The same, under the rule of the position `like`.
pub fn homework_like(block: &mut Block, like: Option<&Position>) -> Option<Figure> {
    let rule = like.map(|like| like.encode()).unwrap_or_default();
    homework_from(block, Source::duel(block.family), &rule)
}

/// The same for any game, under a rule that its source reads.
pub fn homework_from(block: &mut Block, source: Source, rule: &str) -> Option<Figure> {
    let count = block.get_or("count", 5, |text| number(text, 1..=Assignment::MAX_COUNT as u64));
    let seed = block.get_or("seed", USUAL_SEED.into(), read_seed);
    let level = level(block)?;
    let count = count? as usize;
    let assignment = Assignment::new(source.family.name, rule, &seed?, level, count);
    block.entries.facts.homework = Some(block.series(rule, level, &assignment.seed));
    let mut problems = Problems::new(assignment, source);
    if !problems.make(count) {
        let problem = super::worksheet::too_few(count, problems.made().len());
        return block.check(block.line_of("count"), Err(problem));
    }
    // The page prints a copy of the block as it was built, so the live view needs no sheet.
    let sheet = problems.sheet();
    Some(Figure { node: Sitting::new(problems)?.view().child(sheet), live: true, sketch: None })
}

fn read_seed(text: &str) -> Result<String, Problem> {
    if text.chars().count() <= MAX_SEED {
        return Ok(text.into());
    }
    let fix =
        tr!("write at most {most} characters, since each result link holds it", most = MAX_SEED);
    Err(Problem::new(tr!("the seed is too long"), fix))
}
