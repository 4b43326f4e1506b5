//! `myosu solve baseball` and `myosu solve colorcode`.

use super::notation::{self, read_clues};
use crate::author::{Problem, Solve, Terminal, count, tidy};
use games::codes::{Code, Hint, Position, Rule};
use messages::tr;
use serde_json::json;

/// The most candidates that are listed.
const MOST_LISTED: usize = 30;

#[derive(clap::Args)]
pub struct BaseballOptions {
    /// The guesses so far with their strikes and balls, such as 123:1,1
    #[arg(value_name = "GUESS:STRIKES,BALLS")]
    clues: Vec<String>,
    /// How many digits a code has
    #[arg(long, default_value = "3", value_parser = ["3", "4"])]
    digits: String,
    /// Allow the digit 0
    #[arg(long)]
    zero: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

impl Solve for BaseballOptions {
    const ABOUT: &str = "Count what is still possible in number baseball, and suggest a guess";

    fn run(&self, terminal: &dyn Terminal) {
        solve(Rule::digits(self.digits == "4", self.zero), &self.clues, self.json, terminal);
    }
}

#[derive(clap::Args)]
pub struct ColourOptions {
    /// The guesses so far, in colours 1 to 6, with their exact and near colours, such as 1122:1,0
    #[arg(value_name = "GUESS:EXACT,NEAR")]
    clues: Vec<String>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

impl Solve for ColourOptions {
    const ABOUT: &str = "Count what is still possible in the colour code, and suggest a guess";

    fn run(&self, terminal: &dyn Terminal) {
        solve(Rule::COLOURS, &self.clues, self.json, terminal);
    }
}

fn solve(rule: Rule, clues: &[String], in_json: bool, terminal: &dyn Terminal) {
    match read(rule, clues) {
        Ok(position) if in_json => _ = terminal.answer(&as_json(&position)),
        Ok(position) => _ = terminal.answer(&as_text(&position)),
        Err(problem) => terminal.fail("GUESS", problem),
    }
}

fn read(rule: Rule, clues: &[String]) -> Result<Position, Problem> {
    notation::position(rule, &read_clues(rule, &tidy(&clues.join(" ")))?)
}

fn conflict(position: &Position) -> Vec<String> {
    position.conflict().iter().map(|&index| position.clues()[index].to_string()).collect()
}

fn as_json(position: &Position) -> String {
    let (hint, candidates) = (position.hint(), position.candidates());
    let mut groups = Vec::new();
    for (answer, size) in hint.iter().flat_map(|hint| hint.split.groups()) {
        groups.push(json!({ "exact": answer.exact, "near": answer.near, "candidates": size }));
    }
    let codes = (candidates.len() <= MOST_LISTED)
        .then(|| candidates.iter().map(Code::to_string).collect::<Vec<_>>());
    let answer = json!({
        "candidates": candidates.len(),
        "codes": codes,
        "guess": hint.map(|hint| hint.guess.to_string()),
        "groups": groups,
        "conflict": conflict(position),
    });
    answer.to_string()
}

fn as_text(position: &Position) -> String {
    let Some(Hint { guess, split, .. }) = position.hint() else {
        let clues = conflict(position).join(" ");
        return tr!("No code fits. These answers cannot all be true: {clues}", clues);
    };
    let left = position.candidates().len();
    if left == 1 {
        return tr!("The code is {guess}", guess);
    }
    let mut lines = vec![tr!("{count} codes are possible", count = count(left))];
    if left <= MOST_LISTED {
        lines.push(notation::some_candidates(position, MOST_LISTED));
    }
    lines.push(tr!("Guess {guess}, which leaves at most {most}", guess, most = split.largest()));
    for (answer, size) in split.groups() {
        lines.push(format!("  {guess}:{},{}  {size}", answer.exact, answer.near));
    }
    lines.join("\n")
}
