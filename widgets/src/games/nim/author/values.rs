//! Nim's values.

use super::census::{Sizes, chances, count_odds, rate, read_counts, read_sizes};
use super::keys::{MAX_COMPUTED_HEAPS, read_rule};
use crate::author::{Arguments, Function, Problem, count, list, number};
use crate::games::nim::{reasons, working};
use games::nim::census::{MAX_VISITS, Odds, count_starts};
use games::nim::{Position, Rule};
use messages::tr;
use num_bigint::BigUint;
use num_rational::Ratio;

const HEAPS: &str = "3 4 5";
const STARTS: &str = "3 4 1-7";

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "sum",
        example: HEAPS,
        compute: |given| Ok(position(given)?.sum().to_string()),
    },
    Function {
        name: "binary",
        example: HEAPS,
        compute: |given| {
            let position = position(given)?;
            Ok(working::binary(position.sum(), working::width(&position.heaps)))
        },
    },
    Function {
        name: "bundles",
        example: "7",
        compute: |given| {
            let size = number(&given.next("the number of stones")?, 1..=u64::MAX)?;
            Ok(reasons::joined(&reasons::bundles(size), " + "))
        },
    },
    Function {
        name: "stones",
        example: HEAPS,
        compute: |given| {
            Ok(count(position(given)?.heaps.into_iter().map(u128::from).sum::<u128>()))
        },
    },
    Function {
        name: "winner",
        example: HEAPS,
        compute: |given| {
            Ok(if position(given)?.mover_wins() {
                "먼저 두는 쪽"
            } else {
                "나중에 두는 쪽"
            }
            .into())
        },
    },
    Function {
        name: "winning",
        example: HEAPS,
        compute: |given| Ok(count(position(given)?.winning_moves().len())),
    },
    Function { name: "after", example: HEAPS, compute: after },
    Function {
        name: "starts",
        example: STARTS,
        compute: |given| Ok(count(total(&odds(given)?, |odds| odds.starts))),
    },
    Function {
        name: "losing",
        example: STARTS,
        compute: |given| Ok(count(total(&odds(given)?, |odds| odds.losing))),
    },
    Function {
        name: "winnable",
        example: STARTS,
        compute: |given| Ok(count(total(&odds(given)?, Odds::winnable))),
    },
    Function {
        name: "losing-chance",
        example: STARTS,
        compute: |given| Ok(chances(&odds(given)?)[0].to_string()),
    },
    Function {
        name: "losing-rate",
        example: STARTS,
        compute: |given| Ok(rate(&chances(&odds(given)?)[0])),
    },
    Function {
        name: "winnable-rate",
        example: STARTS,
        compute: |given| Ok(rate(&chances(&odds(given)?)[1])),
    },
    Function {
        name: "pooled-rate",
        example: STARTS,
        compute: |given| {
            let odds = odds(given)?;
            Ok(rate(&Ratio::new(
                total(&odds, |odds| odds.losing),
                total(&odds, |odds| odds.starts),
            )))
        },
    },
    Function {
        name: "largest-wins",
        example: "3 1-7",
        compute: |given| starts_where(given, Position::emptying_largest_wins),
    },
    Function {
        name: "several-win",
        example: "3 1-7",
        compute: |given| starts_where(given, |start| start.winning_moves().len() > 1),
    },
];

/// Takes the rule from the end of the arguments, where it is given.
fn rule(given: &mut Arguments) -> Result<Rule, Problem> {
    let is_word = |word: &mut String| word.starts_with(char::is_alphabetic);
    match given.words.back_mut().is_some_and(is_word) {
        true => read_rule(&given.words.pop_back().unwrap_or_default()),
        false => Ok(Rule::Normal),
    }
}

fn position(given: &mut Arguments) -> Result<Position, Problem> {
    let rule = rule(given)?;
    Ok(Position::new(list(&given.rest(), 0..=u64::MAX, MAX_COMPUTED_HEAPS)?, rule))
}

fn after(given: &mut Arguments) -> Result<String, Problem> {
    let position = position(given)?;
    let take = position.winning_moves().first().copied().ok_or_else(|| {
        Problem::new(
            tr!("this position has no winning move"),
            tr!("choose one that the mover wins"),
        )
    })?;
    Ok(reasons::joined(&position.play(take).heaps, ", "))
}

fn starts(given: &mut Arguments) -> Result<(Vec<u64>, Sizes, Rule), Problem> {
    let rule = rule(given)?;
    if given.words.len() < 2 {
        return Err(Problem::new(tr!("this needs heap counts, then a range of sizes"), ""));
    }
    let sizes = read_sizes(&given.words.pop_back().unwrap_or_default())?;
    Ok((read_counts(&given.rest())?, sizes, rule))
}

fn odds(given: &mut Arguments) -> Result<Vec<Odds>, Problem> {
    let (counts, sizes, rule) = starts(given)?;
    count_odds(&counts, &sizes, rule)
}

fn total(odds: &[Odds], part: fn(Odds) -> u128) -> BigUint {
    odds.iter().map(|&odds| BigUint::from(part(odds))).sum()
}

fn starts_where(given: &mut Arguments, test: fn(&Position) -> bool) -> Result<String, Problem> {
    let (counts, sizes, rule) = starts(given)?;
    let found = counts.iter().map(|&heaps| count_starts(heaps as u32, &sizes, rule, test));
    found.sum::<Option<u128>>().map(count).ok_or_else(|| {
        let message =
            tr!("this would try over {limit} starts one by one", limit = count(MAX_VISITS));
        Problem::new(message, tr!("use fewer heaps or a narrower range of sizes"))
    })
}
