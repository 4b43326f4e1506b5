//! `myosu solve omok`.

use super::keys::{self, read_points, read_rule, read_stone};
use super::proofs::side;
use crate::author::{Problem, Solve, Terminal, number, tidy};
use crate::games::omok::game::id_of;
use crate::games::omok::words::names;
use games::omok::engine::{self, Budget, Search, Threats};
use games::omok::{Outcome, Point, Position, Stone};
use messages::tr;
use serde_json::json;
use std::time::{Duration, Instant};

/// The nodes between two looks at the clock, and the first budget for a proof.
const STRIDE: u64 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    /// Black's stones, such as "h8 i9"; a1 is at the bottom left
    #[arg(long, value_name = "POINTS", default_value = "", hide_default_value = true)]
    black: String,
    /// White's stones
    #[arg(long, value_name = "POINTS", default_value = "", hide_default_value = true)]
    white: String,
    /// Who moves: black or white. Without it, the numbers of stones tell
    #[arg(long)]
    turn: Option<String>,
    /// korean, renju or free
    #[arg(long, default_value = "korean")]
    rule: String,
    /// How long to think, in milliseconds
    #[arg(long, value_name = "N", default_value = "1000", allow_hyphen_values = true)]
    millis: String,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Answer {
    /// Who is proved to win.
    winner: Option<Stone>,
    /// The proved line, if the game goes on.
    line: Vec<Point>,
    best: Option<Point>,
}

impl Solve for Options {
    const ABOUT: &str = "Find forbidden points, a proved win or a good move in omok";

    fn run(&self, terminal: &dyn Terminal) {
        let (board, time) = match self.read() {
            Ok(read) => read,
            Err((place, problem)) => return terminal.fail(place, problem),
        };
        let answer = think(&board, time);
        terminal.answer(&if self.json {
            as_json(&board, &answer)
        } else {
            as_text(&board, &answer)
        });
    }
}

impl Options {
    fn read(&self) -> Result<(Position, Duration), (&'static str, Problem)> {
        let at = |place| move |problem| (place, problem);
        let mut board = Position::empty(read_rule(&tidy(&self.rule)).map_err(at("--rule"))?);
        let given =
            [("--black", &self.black, Stone::Black), ("--white", &self.white, Stone::White)];
        for (place, text, stone) in given {
            let points = read_points(&tidy(text)).map_err(at(place))?;
            keys::add_stones(&mut board, &points, stone).map_err(at(place))?;
        }
        let turn = match &self.turn {
            Some(turn) => read_stone(&tidy(turn)),
            None => keys::turn_by_count(&board).map_err(|problem| Problem {
                fix: tr!("add `--turn black` or `--turn white`"),
                ..problem
            }),
        };
        let millis = number(&tidy(&self.millis), 0..=3_600_000).map_err(at("--millis"))?;
        Ok((board.with_turn(turn.map_err(at("--turn"))?), Duration::from_millis(millis)))
    }
}

/// Tries for a proof with growing budgets, and spends the time that is left on a guess.
fn think(board: &Position, time: Duration) -> Answer {
    if board.outcome() != Outcome::Ongoing {
        return Answer { winner: board.winner(), ..Answer::default() };
    }
    let (start, mut nodes) = (Instant::now(), STRIDE);
    loop {
        let (mut attack, mut defence) = (Budget::new(nodes), Budget::new(nodes));
        let win = engine::prove_win(board, Threats::FoursAndThrees, &mut attack);
        let winner = if win.is_some() { board.turn() } else { !board.turn() };
        let proof =
            win.or_else(|| engine::prove_loss(board, Threats::FoursAndThrees, &mut defence));
        if let Some(line) = proof.map(|line| line.moves) {
            return Answer { winner: Some(winner), best: line.first().copied(), line };
        }
        // The next round takes about as long as all before it.
        if !(attack.is_spent() || defence.is_spent()) || start.elapsed() > time / 3 {
            break;
        }
        nodes *= 2;
    }
    let mut search = Search::new(board);
    search.run(STRIDE);
    while !search.is_done() && start.elapsed() < time {
        search.run(STRIDE);
    }
    Answer { best: search.best(), ..Answer::default() }
}

fn forbidden(board: &Position) -> Vec<Point> {
    let mut points = board.forbidden(board.turn());
    points.sort_by_key(|point| (point.column(), point.number()));
    points
}

fn as_json(board: &Position, answer: &Answer) -> String {
    let listed = |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>();
    let object = json!({
        "forbidden": listed(&forbidden(board)),
        "best": answer.best.map(|point| point.to_string()),
        "winner": answer.winner.map(id_of),
        "line": listed(&answer.line),
        "turn": id_of(board.turn()),
        "rule": board.rule().name(),
    });
    object.to_string()
}

fn as_text(board: &Position, answer: &Answer) -> String {
    let (mover, rule) = (side(board.turn()), keys::rule_name(board.rule()));
    let mut lines = vec![tr!("{mover} to move, under the {rule} rule", mover, rule)];
    match (answer.winner.map(side), answer.best) {
        (Some(winner), None) => return tr!("{winner} has five in a row", winner),
        (None, None) => return tr!("No point is left to play: it is a draw"),
        (Some(winner), Some(_)) => {
            lines.push(tr!(
                "{winner} is proved to win: {line}",
                winner,
                line = names(&answer.line)
            ));
        }
        (None, Some(best)) => lines.push(tr!("Nothing is proved. The best guess is {best}", best)),
    }
    let points = forbidden(board);
    if !points.is_empty() {
        lines.push(tr!("Forbidden points: {points}", points = names(&points)));
    }
    lines.join("\n")
}
