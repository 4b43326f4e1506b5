//! `myosu solve rules`.

use super::start::write_move;
use super::{reading, values};
use crate::author::{Oracle, Problem, Solve, Terminal, count};
use crate::game::{Goal, Outcome, Rules, Value};
use crate::games::rules::game::Defined;
use games::rules::Counts;
use messages::{tr, translate};
use serde_json::json;

#[derive(clap::Args)]
pub struct Options {
    /// A file with the lines of a `rules` fence, or - for standard input
    #[arg(value_name = "FILE")]
    file: String,
    /// Count the positions too
    #[arg(long)]
    count: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

struct Answer {
    game: Defined,
    outcome: Outcome,
    plies: Option<u32>,
    moves: Vec<(String, Value)>,
    counts: Option<Counts>,
}

impl Solve for Options {
    const ABOUT: &str = "Solve a game that is defined in the words of a `rules` fence";

    fn run(&self, terminal: &dyn Terminal) {
        let Some(text) = terminal.read_file(&self.file) else { return };
        let name = if self.file == "-" { "stdin" } else { &self.file };
        match self.solve(&text) {
            Ok(answer) if self.json => _ = terminal.answer(&answer.as_json()),
            Ok(answer) => _ = terminal.answer(&answer.as_text()),
            Err(problems) => {
                for problem in problems {
                    let place =
                        problem.line().map_or(name.into(), |line| format!("{name}:{}", line + 1));
                    terminal.fail(&place, problem);
                }
            }
        }
    }
}

impl Options {
    fn solve(&self, text: &str) -> Result<Answer, Vec<Problem>> {
        // A fence that was copied whole keeps its lines' numbers.
        let lines: Vec<_> =
            text.lines().map(|it| if it.trim().starts_with("```") { "" } else { it }).collect();
        let oracle = Oracle::with_limit(u64::MAX);
        let game =
            Defined::new(reading::from_lines("", &lines, &oracle)?, |game| Some(game.start()));
        let game = game.ok_or_else(|| {
            let fix = tr!("add a line such as `move: place` or `move: step`");
            vec![Problem::new(tr!("a `free` board has no rules to solve"), fix)]
        })?;
        let refused = |_| vec![values::too_large()];
        let found = oracle.analyse(&game, Goal::Moves).map_err(refused)?;
        let labelled = |played| Some((write_move(&game, played), found.label(played)?));
        let counts = self.count.then(|| game.ready.with_whole(|table| table.counts()).0.flatten());
        Ok(Answer {
            outcome: oracle.outcome(&game).map_err(refused)?,
            plies: values::plies(&oracle, &game).map_err(refused)?,
            moves: game.moves().into_iter().filter_map(labelled).collect(),
            counts: counts
                .map(|counts| counts.ok_or_else(|| vec![values::too_large()]))
                .transpose()?,
            game,
        })
    }
}

impl Answer {
    fn as_json(&self) -> String {
        let winner = self.outcome.winner().map_or("draw", |winner| ["first", "second"][winner]);
        let moves = self
            .moves
            .iter()
            .map(|(played, value)| json!({ "move": played, "outcome": value.name() }));
        let mut object = match self.game.is_for_two() {
            true => {
                json!({ "winner": winner, "plies": self.plies, "moves": Vec::from_iter(moves) })
            }
            false => json!({ "distance": self.plies }),
        };
        if let Some(Counts { total, won, lost, drawn }) = self.counts {
            object["positions"] =
                json!({ "total": total, "won": won, "lost": lost, "drawn": drawn });
        }
        object.to_string()
    }

    fn as_text(&self) -> String {
        let mut lines = vec![match (self.game.is_for_two(), self.outcome.winner(), self.plies) {
            (false, _, Some(plies)) => tr!("It is solved in {plies} moves", plies),
            (false, _, None) => tr!("It has no solution"),
            (true, Some(0), Some(plies)) => tr!("The first player wins in {plies} moves", plies),
            (true, Some(_), Some(plies)) => tr!("The second player wins in {plies} moves", plies),
            (true, ..) => tr!("Best play draws"),
        }];
        let moves = self.moves.iter().filter(|_| self.game.is_for_two());
        lines.extend(moves.map(|(played, value)| format!("{played}: {}", translate(value.name()))));
        lines.extend(self.counts.map(|Counts { total, won, lost, drawn }| {
            let [total, won, lost, drawn] = [total, won, lost, drawn].map(count);
            tr!(
                "{total} positions: {won} won for the side to move, {lost} lost and {drawn} drawn",
                total,
                won,
                lost,
                drawn
            )
        }));
        lines.join("\n")
    }
}
