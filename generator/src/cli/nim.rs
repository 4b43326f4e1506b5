//! `myosu solve nim`.

use super::{Outcome, answer};
use games::nim::{Position, Rule};
use myosu::report::{Report, counted};
use serde_json::json;
use widgets::author::{list, tidy};

#[derive(clap::Args)]
pub struct Options {
    /// The stones in each heap, such as 3 4 5
    #[arg(required = true, allow_negative_numbers = true)]
    heaps: Vec<String>,
    /// Whoever takes the last stone loses
    #[arg(long)]
    misere: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

pub fn solve(options: &Options) -> Outcome {
    let heaps = list(&tidy(&options.heaps.join(" ")), 0..=u64::MAX, usize::MAX);
    let heaps = heaps.map_err(|problem| Report::error("HEAPS", problem.message, problem.fix))?;
    let position = Position::new(heaps, if options.misere { Rule::Misere } else { Rule::Normal });
    let (winner, winning) =
        (if position.mover_wins() { "first" } else { "second" }, position.winning_moves());
    let text = if options.json {
        let moves: Vec<_> = winning
            .iter()
            .map(|take| json!({ "heap": take.heap + 1, "take": take.stones }))
            .collect();
        json!({ "winner": winner, "nim_sum": position.sum(), "winning_moves": moves }).to_string()
    } else {
        let (sum, moves) = (position.sum(), counted(winning.len(), "winning move"));
        let mut text = format!("The {winner} player wins: nim-sum {sum}, {moves}");
        for take in winning {
            let left: Vec<_> = position.play(take).heaps.iter().map(u64::to_string).collect();
            text += &format!(
                "\nTake {} from heap {}, leaving {}",
                take.stones,
                take.heap + 1,
                left.join(" ")
            );
        }
        text
    };
    answer(&text).map(|_| true)
}
