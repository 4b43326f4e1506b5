//! The values of both games. One of number baseball may open with `4` and `zero`, for its rule.

use super::figures::average;
use super::notation::{self, read_clues, read_code};
use crate::author::{Arguments, Function, Problem, count};
use crate::games::codes::phrases;
use games::codes::census::Census;
use games::codes::{Code, Position, Rule, Split};
use messages::tr;

type Printed = Result<String, Problem>;

/// The most candidates that a sentence can list.
const MOST_LISTED: usize = 30;

/// The functions of a game whose rule `$rule` reads, with examples of its codes and clues.
macro_rules! functions {
    ($rule:expr, $code:literal, $secret:literal, $clues:literal, $conflict:literal) => {
        functions![@list $rule;
            "count", "", candidate_count;
            "candidates", $clues, candidates;
            "answer", concat!($secret, " ", $code), answer;
            "best", "", best;
            "groups", $code, |rule, given| Ok(count(split(rule, given)?.groups().len()));
            "largest", $code, |rule, given| Ok(count(split(rule, given)?.largest()));
            "conflict", $conflict, conflict;
            "total", "", |rule, given| Ok(count(census(rule, given)?.total()));
            "average", "", |rule, given| Ok(average(&census(rule, given)?));
            "worst", "", |rule, given| Ok(count(census(rule, given)?.worst()))
        ]
    };
    (@list $rule:expr; $($name:literal, $example:expr, $compute:expr);*) => {
        &[$(Function {
            name: $name,
            example: $example,
            compute: |given| {
                let compute: fn(Rule, &mut Arguments) -> Printed = $compute;
                compute($rule(given), given)
            },
        }),*]
    };
}

pub const BASEBALL: &[Function] = functions!(digits, "123", "572", "123:1,2", "123:0,0 124:2,0");
pub const COLOURS: &[Function] =
    functions!(colours, "1122", "3512", "1122:2,2", "1122:0,0 1123:2,0");

/// Takes the next word if it is one of `names`.
fn takes(given: &mut Arguments, names: &[&str]) -> bool {
    let is_next = given.words.front().is_some_and(|word| names.contains(&word.as_str()));
    is_next && given.words.pop_front().is_some()
}

fn digits(given: &mut Arguments) -> Rule {
    let has_four = !takes(given, &["3", "3자리"]) && takes(given, &["4", "4자리"]);
    let has_zero = !takes(given, &["1~9", "1-9"]) && takes(given, &["zero", "영", "0~9", "0-9"]);
    Rule::digits(has_four, has_zero)
}

fn colours(_: &mut Arguments) -> Rule {
    Rule::COLOURS
}

fn code(rule: Rule, given: &mut Arguments) -> Result<Code, Problem> {
    read_code(rule, &given.next("the code")?)
}

fn position(rule: Rule, given: &mut Arguments) -> Result<Position, Problem> {
    notation::position(rule, &read_clues(rule, &given.rest())?)
}

/// A position that has a candidate.
fn open_position(rule: Rule, given: &mut Arguments) -> Result<Position, Problem> {
    let position = position(rule, given)?;
    notation::consistent(&position).map(|()| position)
}

fn candidate_count(rule: Rule, given: &mut Arguments) -> Printed {
    Ok(count(position(rule, given)?.candidates().len()))
}

fn candidates(rule: Rule, given: &mut Arguments) -> Printed {
    let position = open_position(rule, given)?;
    let candidates = position.candidates();
    if candidates.len() > MOST_LISTED {
        return Err(Problem::new(
            tr!("{count} candidates are too many to list", count = count(candidates.len())),
            tr!("give clues that leave at most {most}", most = MOST_LISTED),
        ));
    }
    Ok(candidates.iter().map(|&code| phrases::code(rule, code)).collect::<Vec<_>>().join(", "))
}

fn answer(rule: Rule, given: &mut Arguments) -> Printed {
    Ok(phrases::answer(rule, code(rule, given)?.answer(code(rule, given)?)))
}

fn best(rule: Rule, given: &mut Arguments) -> Printed {
    let hint = open_position(rule, given)?.hint();
    Ok(hint.map_or(String::new(), |hint| phrases::code(rule, hint.guess)))
}

fn split(rule: Rule, given: &mut Arguments) -> Result<Split, Problem> {
    let guess = code(rule, given)?;
    Ok(open_position(rule, given)?.split(guess))
}

/// The numbers of the clues that contradict each other.
fn conflict(rule: Rule, given: &mut Arguments) -> Printed {
    let conflict = position(rule, given)?.conflict();
    if conflict.is_empty() {
        return Err(Problem::new(tr!("these answers do not contradict each other"), ""));
    }
    Ok(conflict.iter().map(|index| format!("{}번", index + 1)).collect::<Vec<_>>().join(", "))
}

/// Of the hints, or after the word `knuth` of that rule.
fn census(rule: Rule, given: &mut Arguments) -> Result<Census, Problem> {
    let by_knuth = takes(given, &["knuth", "커누스"]);
    let start = open_position(rule, given)?;
    Ok(if by_knuth { Census::of(&start, &Position::knuth) } else { Census::of_hints(&start) })
}
