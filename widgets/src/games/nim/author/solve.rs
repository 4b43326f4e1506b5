//! `myosu solve nim`.

use crate::author::{Solve, Terminal, counted, list, tidy};
use games::nim::{Position, Rule};
use messages::{later, tr, translate};
use serde_json::json;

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

impl Solve for Options {
    const ABOUT: &str = "Solve a position of Nim";

    fn run(&self, terminal: &dyn Terminal) {
        match list(&tidy(&self.heaps.join(" ")), 0..=u64::MAX, usize::MAX) {
            Ok(heaps) => _ = terminal.answer(&solve(heaps, self)),
            Err(problem) => terminal.fail("HEAPS", problem),
        }
    }
}

fn solve(heaps: Vec<u64>, options: &Options) -> String {
    let position = Position::new(heaps, if options.misere { Rule::Misere } else { Rule::Normal });
    let winner = if position.mover_wins() { later!("first") } else { later!("second") };
    let winning = position.winning_moves();
    if options.json {
        let moves: Vec<_> = winning
            .iter()
            .map(|take| json!({ "heap": take.heap + 1, "take": take.stones }))
            .collect();
        json!({ "winner": winner, "nim_sum": position.sum(), "winning_moves": moves }).to_string()
    } else {
        let sum = position.sum();
        let moves = counted(winning.len(), "winning move");
        let mut text = tr!(
            "The {winner} player wins: nim-sum {sum}, {moves}",
            winner = translate(winner),
            sum,
            moves
        );
        for take in winning {
            let left: Vec<_> = position.play(take).heaps.iter().map(u64::to_string).collect();
            let stones = take.stones;
            let heap = take.heap + 1;
            let left = left.join(" ");
            text.push('\n');
            text += &tr!("Take {stones} from heap {heap}, leaving {left}", stones, heap, left);
        }
        text
    }
}
