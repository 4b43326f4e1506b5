//! The keys that state a rule and a start.

use super::thirty_one;
use crate::author::{Block, Problem, Takes, list, number};
use crate::games::takeaway::board::{Look, MAX_GRID, MAX_HEAPS, MAX_SPLIT, MAX_STONES, Takeaway};
use games::takeaway::{Ending, Refusal, Rule, Take, TakeError, Variant, limits};
use messages::tr;
use std::fmt::Display;

/// The numbers that a move takes, unless a block or a value says otherwise.
pub const USUAL_TAKE: &str = "1-3";
const USUAL_HEAP: u64 = 31;

pub const ENDINGS: [(&str, Ending); 2] = [("normal", Ending::Normal), ("misere", Ending::Misere)];
pub const LOOKS: [(&str, Look); 3] =
    [("stones", Look::Stones), ("count", Look::Count), ("grid", Look::Grid)];
pub const KOREAN_LOOKS: [(&str, &str); 3] = [("돌", "stones"), ("숫자", "count"), ("격자", "grid")];
const TAKES: [(&str, &str); 5] = [
    ("마음대로", "any"),
    ("절반", "half"),
    ("제곱수", "squares"),
    ("소수", "primes"),
    ("피보나치", "fibonacci"),
];

/// What a block's keys say.
pub struct Game {
    pub rule: Rule,
    pub look: Look,
    pub heaps: Vec<u64>,
}

/// One of the engine's sentences, whose fix follows a semicolon, or else is `fix`.
fn problem(error: impl Display, fix: &str) -> Problem {
    let text = error.to_string();
    let (message, fix) = text.split_once("; ").unwrap_or((&text, fix));
    Problem::new(message, fix)
}

pub fn refused(refusal: Refusal) -> Problem {
    let fix = match refusal {
        Refusal::NeedsOneHeap(_) => tr!("give one heap, such as `20`"),
        Refusal::NeedsTwoHeaps(_) => tr!("give two heaps, such as `7 10`"),
        _ => tr!("change the number"),
    };
    problem(refusal, &fix)
}

pub fn read_take(text: &str) -> Result<Take, Problem> {
    let text = TAKES.iter().find(|pair| pair.0 == text).map_or(text, |pair| pair.1);
    let text = text.trim_start_matches('{').trim_end_matches('}').replace('개', "");
    let text = text.replace("거듭제곱", "powers");
    text.parse().map_err(|error: TakeError| problem(error, &tr!("write it like `1-3` or `1,3,4`")))
}

pub fn read_limit(text: &str) -> Result<u64, Problem> {
    number(text, 1..=limits::FACTOR)
}

/// The game of a block whose heaps have at most `most` stones. With no heaps it is 31.
pub fn game(block: &mut Block, most: u64) -> Option<Game> {
    thirty_one::suppose_in_block(block);
    let has_heaps = block.line_of("heaps").is_some();
    block.offer("heaps", Takes::Numbers(0..=most, MAX_HEAPS), USUAL_HEAP);
    let heaps = block.get_or("heaps", vec![USUAL_HEAP], |text| list(text, 0..=most, MAX_HEAPS));
    game_with(block, heaps, has_heaps)
}

/// The game with these heaps. Unless they are the author's `own`, its defaults are those of 31.
pub fn game_with(block: &mut Block, heaps: Option<Vec<u64>>, own: bool) -> Option<Game> {
    block.offer("take", Takes::Text, USUAL_TAKE);
    let take = block.get_or("take", read_take(USUAL_TAKE).ok()?, read_take);
    let ending = if own { Ending::Normal } else { Ending::Misere };
    let ending = block.rule(ending, &ENDINGS, &[]);
    let limit = block.get_or("limit", None, |text| read_limit(text).map(Some));
    let split = block.switch("split", false);
    let both = block.switch("both", false);
    let look = if own || split == Some(true) { Look::Stones } else { Look::Count };
    let look = block.choice("look", look, &LOOKS, &KOREAN_LOOKS);
    let line = block.line_of("both").or(block.line_of("split"));
    let variant = block.check(line, Variant::from_keys(limit?, split?, both?).map_err(refused))?;
    let rule = block.check(None, Rule::new(take?, ending?, variant).map_err(refused))?;
    let game = Game { rule, look: look?, heaps: heaps? };
    if variant == Variant::Both && !own {
        return block.lacks("two heaps for `both`", "heaps: 7 10");
    }
    block.check(block.line_of("heaps"), game.rule.start(&game.heaps).map_err(refused))?;
    block.check(block.line_of("look"), check_look(&game))?;
    Some(game)
}

fn check_look(game: &Game) -> Result<(), Problem> {
    let message = match (game.look, game.heaps.len()) {
        (Look::Stones, _) => return Ok(()),
        _ if game.rule.variant() == Variant::Split => {
            tr!("rows that split can only be shown as stones")
        }
        (Look::Count, 1) | (Look::Grid, 2) => return Ok(()),
        (Look::Count, _) => tr!("`look: count` shows one heap"),
        (Look::Grid, _) => tr!("`look: grid` shows two heaps"),
    };
    Err(Problem::new(message, tr!("write `look: stones`")))
}

/// The game on a board, or the limit that it is past.
pub fn board(game: &Game) -> Result<Takeaway, Problem> {
    Takeaway::start(&game.rule, game.look, &game.heaps).ok_or_else(|| {
        let message = match game.look {
            Look::Grid => tr!("a grid shows heaps of at most {most} stones", most = MAX_GRID),
            _ if game.rule.is_decided_by_grundy() => {
                tr!("a board with `split` holds at most {most} stones in all", most = MAX_SPLIT)
            }
            _ => tr!(
                "on a misère board with `split`, stones and rows add up to at most {most}",
                most = limits::SEARCH_SURE
            ),
        };
        Problem::new(message, tr!("use fewer stones"))
    })
}

/// The start of a block's board.
pub fn start(block: &mut Block) -> Option<Takeaway> {
    let game = game(block, MAX_STONES)?;
    block.check(block.line_of("heaps"), board(&game))
}
