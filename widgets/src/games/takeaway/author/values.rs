//! The values: heaps, and then a rule in the words of the keys, as in `20 take 1,3,4 misere`.

use super::keys::{USUAL_TAKE, read_limit, read_take, refused};
use super::thirty_one;
use crate::author::{Arguments, Function, Problem, count, list};
use crate::games::takeaway::phrases::pair;
use games::takeaway::{
    Budget, Ending, Engine, Move, Pattern, Period, Position, Refusal, Rule, Variant, limits,
};
use itertools::Itertools;
use messages::tr;

const GAME: &str = "20 take 1,3,4";
const RULE: &str = "take 1,3,4";
/// The most numbers that a value prints.
const MAX_LISTED: usize = 1000;
/// The most winning moves that are counted.
const MAX_COUNTED: usize = 100_000;

/// Each word of a rule, with its Korean.
const WORDS: [(&str, &str); 6] = [
    ("take", "개수"),
    ("limit", "한도"),
    ("split", "나누기"),
    ("both", "양쪽"),
    ("misere", "미제르"),
    ("normal", "보통"),
];

pub const FUNCTIONS: &[Function] = &[
    Function { name: "winner", example: GAME, compute: winner },
    Function { name: "winning", example: GAME, compute: winning },
    Function { name: "winning-moves", example: GAME, compute: winning_moves },
    Function { name: "after", example: GAME, compute: after },
    Function { name: "losing", example: GAME, compute: losing },
    Function { name: "safe", example: "31 misere", compute: safe },
    Function { name: "grundy", example: GAME, compute: grundy },
    Function { name: "sum", example: "5 6 take 1,3,4", compute: sum },
    Function { name: "table", example: GAME, compute: table },
    Function { name: "period", example: RULE, compute: |given| Ok(count(period(given)?.length)) },
    Function { name: "preperiod", example: RULE, compute: |given| Ok(count(period(given)?.start)) },
];

/// The text of the heaps, and the engine for the rule that follows them.
fn read(given: &mut Arguments) -> Result<(String, Engine), Problem> {
    thirty_one::suppose_in_value(given);
    let mut parts = vec![("heaps", Vec::new())];
    for word in std::mem::take(&mut given.words) {
        let name = word.trim_end_matches(':').to_lowercase().replace('è', "e");
        match WORDS.iter().find(|known| known.0 == name || known.1 == name) {
            Some(known) if parts.iter().any(|part| part.0 == known.0) => {
                return Err(Problem::new(tr!("`{key}` is given twice", key = name), ""));
            }
            Some(known) => parts.push((known.0, Vec::new())),
            None => match parts.last_mut() {
                Some(("heaps" | "take" | "limit", words)) => words.push(word),
                _ => return Err(Problem::new(tr!("`{word}` is no part of a rule", word), "")),
            },
        }
    }
    let text = |name| parts.iter().find(|part| part.0 == name).map(|part| part.1.join(" "));
    let take = read_take(&text("take").unwrap_or(USUAL_TAKE.into()))?;
    let limit = text("limit").map(|text| read_limit(&text)).transpose()?;
    let ending = if text("misere").is_some() { Ending::Misere } else { Ending::Normal };
    let rule = Variant::from_keys(limit, text("split").is_some(), text("both").is_some())
        .and_then(|variant| Rule::new(take, ending, variant));
    Ok((text("heaps").unwrap_or_default(), Engine::new(rule.map_err(refused)?)))
}

/// What `question` finds out about the position that is given.
fn ask<T>(
    given: &mut Arguments,
    question: impl FnOnce(&mut Engine, &Position, &mut Budget) -> Result<T, Refusal>,
) -> Result<T, Problem> {
    let (heaps, mut engine) = read(given)?;
    if heaps.is_empty() {
        return Err(Problem::new(tr!("the heaps are missing"), ""));
    }
    let start = engine.rule().start(&list(&heaps, 0..=limits::HEAP, limits::HEAPS)?);
    start.and_then(|start| question(&mut engine, &start, &mut Budget::unlimited())).map_err(refused)
}

fn listed(items: Vec<String>) -> Result<String, Problem> {
    match items.len() {
        0 => Ok("없음".into()),
        1..=MAX_LISTED => Ok(items.join(", ")),
        _ => Err(too_many(MAX_LISTED)),
    }
}

fn too_many(most: usize) -> Problem {
    Problem::new(
        tr!("this value would go through over {most} items", most = count(most)),
        tr!("use fewer stones"),
    )
}

fn numbers(numbers: impl IntoIterator<Item = u64>) -> Result<String, Problem> {
    listed(numbers.into_iter().take(MAX_LISTED + 1).map(|number| number.to_string()).collect())
}

fn winner(given: &mut Arguments) -> Result<String, Problem> {
    Ok(if ask(given, Engine::mover_wins)? { "먼저 두는 쪽" } else { "나중에 두는 쪽" }.into())
}

fn all_winning(given: &mut Arguments) -> Result<Vec<Move>, Problem> {
    let found =
        ask(given, |engine, start, budget| engine.winning_moves(start, MAX_COUNTED, budget))?;
    if found.is_cut { Err(too_many(MAX_COUNTED)) } else { Ok(found.moves) }
}

fn winning(given: &mut Arguments) -> Result<String, Problem> {
    Ok(count(all_winning(given)?.len()))
}

/// The numbers that a winning move takes.
fn winning_moves(given: &mut Arguments) -> Result<String, Problem> {
    let taken = all_winning(given)?.into_iter().map(Move::stones);
    numbers(taken.collect::<std::collections::BTreeSet<_>>())
}

fn after(given: &mut Arguments) -> Result<String, Problem> {
    let after = ask(given, |engine, start, budget| {
        let step = engine.winning_moves(start, 1, budget)?.moves.first().copied();
        Ok(step.and_then(|step| engine.rule().play(start, step).ok()))
    })?;
    after.map(|after| after.heaps().iter().join(", ")).ok_or_else(|| {
        Problem::new(
            tr!("this position has no winning move"),
            tr!("choose one that the mover wins"),
        )
    })
}

/// The lost starts up to the heaps that are given. Of two heaps, the smaller comes first.
fn lost(given: &mut Arguments) -> Result<Vec<Vec<u64>>, Problem> {
    let found = ask(given, |engine, start, budget| {
        let lost: Vec<Vec<u64>> = match *start.heaps() {
            [last] => {
                let wins = (0..).zip(engine.win_table(last, budget)?);
                wins.filter(|(_, wins)| !wins).map(|(heap, _)| vec![heap]).collect()
            }
            [one, other] => {
                let last = [one.min(other), one.max(other)];
                let wins = engine.win_grid(last, budget)?;
                let pairs =
                    (0..=last[0]).flat_map(|low| (low..=last[1]).map(move |high| [low, high]));
                pairs.filter(|&pair| wins.get(pair) == Some(false)).map(Vec::from).collect()
            }
            _ => return Ok(None),
        };
        Ok(Some(lost))
    })?;
    found.ok_or_else(|| Problem::new(tr!("this takes one heap or two"), ""))
}

fn losing(given: &mut Arguments) -> Result<String, Problem> {
    let name =
        |heaps: &Vec<u64>| if heaps.len() == 2 { pair(heaps) } else { heaps.iter().join("") };
    listed(lost(given)?.iter().take(MAX_LISTED + 1).map(name).collect())
}

/// The numbers to end a turn on, when counting up to the heap.
fn safe(given: &mut Arguments) -> Result<String, Problem> {
    let safe =
        ask(given, |engine, start, budget| match (engine.rule().variant(), start.heaps()) {
            (Variant::Plain, &[last]) => Ok(Some(engine.win_table(last, budget)?)),
            _ => Ok(None),
        })?;
    let message = tr!("safe numbers need one heap, without `limit` or `split`");
    let wins = safe.ok_or_else(|| Problem::new(message, ""))?;
    numbers((0..).zip(wins.into_iter().rev()).skip(1).filter(|(_, wins)| !wins).map(|it| it.0))
}

/// The Grundy number of each heap, or under `both` of the pair.
fn grundy(given: &mut Arguments) -> Result<String, Problem> {
    numbers(ask(given, |engine, start, budget| match (engine.rule().variant(), start.heaps()) {
        (Variant::Both, &[first, second]) => {
            let grid = engine.grundy_grid([first, second], budget)?;
            Ok(Vec::from_iter(grid.get([first, second]).map(u64::from)))
        }
        (_, heaps) => heaps.iter().map(|&heap| engine.grundy(heap, budget)).collect(),
    })?)
}

fn sum(given: &mut Arguments) -> Result<String, Problem> {
    Ok(ask(given, Engine::nim_sum)?.to_string())
}

fn table(given: &mut Arguments) -> Result<String, Problem> {
    let table = ask(given, |engine, start, budget| match *start.heaps() {
        [last] => engine.grundy_table(last, budget).map(Some),
        _ => Ok(None),
    })?;
    let table = table.ok_or_else(|| Problem::new(tr!("this takes one heap"), ""))?;
    numbers(table.into_iter().map(u64::from))
}

/// The period of the Grundy numbers, or of the wins where those don't decide one heap alone.
fn period(given: &mut Arguments) -> Result<Period, Problem> {
    if given.words.is_empty() {
        return Err(Problem::new(tr!("the rule is missing"), ""));
    }
    let (heaps, mut engine) = read(given)?;
    if !heaps.is_empty() {
        return Err(Problem::new(tr!("a period belongs to a rule, and takes no heaps"), ""));
    }
    let rule = engine.rule();
    let budget = &mut Budget::unlimited();
    let pattern = match rule.ending() == Ending::Normal && rule.is_decided_by_grundy() {
        true => engine.grundy_pattern(budget),
        false => engine.win_pattern(budget),
    };
    let message = match pattern {
        Ok(Pattern::Periodic(period)) => return Ok(period),
        Ok(Pattern::Unproved(computed @ 1..)) => {
            tr!(
                "no period is proved in a table of heaps up to {computed}",
                computed = count(computed)
            )
        }
        _ => tr!("no period is proved for this rule"),
    };
    Err(Problem::new(message, tr!("show the table with a `takeaway table` block")))
}
