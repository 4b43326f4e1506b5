//! `myosu solve takeaway`.

use super::keys::{read_limit, read_take, refused};
use crate::author::{Problem, Solve, Terminal, count, counted, list, number, tidy};
use games::takeaway::{Budget, Ending, Engine, Move, Pattern, Refusal, Rule, Variant, limits};
use itertools::Itertools;
use messages::{later, tr, translate};
use serde_json::{Map, Value, json};

/// The most winning moves that are listed.
const MAX_MOVES: usize = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// The stones in each heap, such as 31
    #[arg(value_name = "HEAP", required_unless_present = "table", allow_negative_numbers = true)]
    heaps: Vec<String>,
    /// How many stones a move may take: 1-3, 1,3,4, any, half, squares, primes, fibonacci, powers-4
    #[arg(long, value_name = "SET", default_value = "any", allow_negative_numbers = true)]
    take: String,
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// One heap; the first move may not take it all, and each later one at most K times the last
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    limit: Option<String>,
    /// Stones lie in rows, and a move may leave two rows
    #[arg(long)]
    split: bool,
    /// Two heaps; a move may also take one number from both
    #[arg(long)]
    both: bool,
    /// List the Grundy numbers of heaps 0 to N, with their period
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    table: Option<String>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

/// The same findings, for a program and for a person.
#[derive(Default)]
struct Answer {
    fields: Map<String, Value>,
    lines: Vec<String>,
}

/// A problem, and the argument that has it.
type Fault = (&'static str, Problem);

impl Solve for Options {
    const ABOUT: &str = "Solve a take-away game under any rule";

    fn run(&self, terminal: &dyn Terminal) {
        match self.answer() {
            Ok(answer) if self.json => _ = terminal.answer(&Value::from(answer.fields).to_string()),
            Ok(answer) => _ = terminal.answer(&answer.lines.join("\n")),
            Err((place, problem)) => terminal.fail(place, problem),
        }
    }
}

impl Options {
    fn rule(&self) -> Result<Rule, Fault> {
        let take = read_take(&tidy(&self.take)).map_err(|problem| ("--take", problem))?;
        let limit = self.limit.as_ref().map(|text| read_limit(&tidy(text))).transpose();
        let limit = limit.map_err(|problem| ("--limit", problem))?;
        let ending = if self.misere { Ending::Misere } else { Ending::Normal };
        Variant::from_keys(limit, self.split, self.both)
            .and_then(|variant| Rule::new(take, ending, variant))
            .map_err(|refusal| (if self.both { "--both" } else { "--split" }, refused(refusal)))
    }

    fn answer(&self) -> Result<Answer, Fault> {
        let mut engine = Engine::new(self.rule()?);
        let mut answer = Answer::default();
        if !self.heaps.is_empty() {
            list(&tidy(&self.heaps.join(" ")), 0..=limits::HEAP, limits::HEAPS)
                .and_then(|heaps| position(&mut engine, &heaps, &mut answer).map_err(refused))
                .map_err(|problem| ("HEAP", problem))?;
        }
        if let Some(last) = &self.table {
            number(&tidy(last), 0..=limits::TABLE)
                .and_then(|last| table(&mut engine, last, &mut answer).map_err(refused))
                .map_err(|problem| ("--table", problem))?;
        }
        Ok(answer)
    }
}

fn position(engine: &mut Engine, heaps: &[u64], answer: &mut Answer) -> Result<(), Refusal> {
    let start = engine.rule().start(heaps)?;
    let budget = &mut Budget::unlimited();
    let winner =
        if engine.mover_wins(&start, budget)? { later!("first") } else { later!("second") };
    let winning = engine.winning_moves(&start, MAX_MOVES, budget)?;
    let mut moves = Vec::<Value>::new();
    let mut lines = Vec::new();
    for step in winning.moves {
        let Ok(after) = engine.rule().play(&start, step) else { continue };
        let stones = step.stones();
        let left = after.heaps().iter().join(" ");
        let (heap, line) = match step {
            Move::Heap { heap, .. } | Move::Row { heap, .. } => (
                Some(heap + 1),
                tr!(
                    "Take {stones} from heap {heap}, leaving {left}",
                    stones,
                    heap = heap + 1,
                    left
                ),
            ),
            _ => (None, tr!("Take {stones} from both heaps, leaving {left}", stones, left)),
        };
        // The two ends of a row leave the same.
        if !lines.contains(&line) {
            moves.push(json!({ "after": after.heaps(), "heap": heap, "take": stones }));
            lines.push(line);
        }
    }
    let found = counted(moves.len(), "winning move");
    answer.lines.push(tr!(
        "The {winner} player wins: {moves}",
        winner = translate(winner),
        moves = found
    ));
    answer.lines.extend(lines);
    if winning.is_cut {
        answer.lines.push(tr!("The list is cut here, and there are more winning moves"));
    }
    answer.fields.insert("winner".into(), winner.into());
    answer.fields.insert("winning_moves".into(), moves.into());
    answer.fields.insert("truncated".into(), winning.is_cut.into());
    Ok(())
}

fn table(engine: &mut Engine, last: u64, answer: &mut Answer) -> Result<(), Refusal> {
    let budget = &mut Budget::unlimited();
    let line = |values: &[u32]| values.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    answer.lines.push(tr!("Grundy numbers under normal play, for heaps 0 to {last}:", last));
    let grundy = if engine.rule().variant() == Variant::Both {
        let grid = engine.grundy_grid([last, last], budget)?;
        answer.lines.extend(grid.rows().map(line));
        json!(grid.rows().collect::<Vec<_>>())
    } else {
        let values = engine.grundy_table(last, budget)?;
        answer.lines.push(line(&values));
        json!(values)
    };
    let pattern = engine.grundy_pattern(budget).ok();
    let computed = match pattern {
        Some(Pattern::Unproved(computed)) => computed.max(last),
        _ => last,
    };
    let period = pattern.and_then(Pattern::period);
    answer.lines.push(match (period, pattern) {
        (Some(period), _) => {
            tr!("Period {length}, from heap {start}", length = period.length, start = period.start)
        }
        (_, Some(Pattern::Formula)) => tr!("These numbers follow a formula, and never repeat"),
        _ => tr!(
            "No period is proved; the table was computed up to {computed}",
            computed = count(computed)
        ),
    });
    let mut table = json!({
        "grundy": grundy,
        "period": period.map(|period| period.length),
        "preperiod": period.map(|period| period.start),
        "computed": period.is_none().then_some(computed),
    });
    // Grundy numbers alone would mislead under misère play.
    if engine.rule().ending() == Ending::Misere
        && let Ok(wins) = engine.win_table(last, budget)
    {
        let lost: Vec<u64> = (0..).zip(wins).filter(|(_, wins)| !wins).map(|it| it.0).collect();
        answer
            .lines
            .push(tr!("Heaps lost under misère play: {lost}", lost = lost.iter().join(" ")));
        table["losing"] = lost.into();
    }
    answer.fields.insert("table".into(), table);
    Ok(())
}
