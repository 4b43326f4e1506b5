//! `myosu solve domineering`.

use super::{Outcome, answer};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use games::domineering::solver::{Budget, NATIVE_TABLE_BITS, Solver};
use games::domineering::{Board, BoardError, Domino, Dominoes, Side};
use myosu::progress;
use myosu::report::{self, Report, counted};
use serde_json::json;
use std::io::{self, BufRead};
use std::path::Path;
use widgets::author::tidy;

#[derive(clap::Args)]
pub struct Options {
    /// ROWSxCOLUMNS, or rows of `.`, `#`, `V` and `H` joined by `/`. With `-`, each line of
    /// standard input is `BOARD TURN`
    board: String,
    /// The side to move
    #[arg(long, default_value = "vertical", ignore_case = true, value_parser = sides())]
    turn: Side,
    /// Stop at the first winning move
    #[arg(long)]
    first: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

fn side(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.name().eq_ignore_ascii_case(name))
}

fn sides() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(Side::BOTH.map(Side::name))
        .map(|name| side(&name).unwrap_or(Side::Vertical))
}

struct Solution {
    turn: Side,
    winning: Dominoes,
    nodes: u64,
}

pub fn solve(options: &Options) -> Outcome {
    let solver = Solver::new(NATIVE_TABLE_BITS);
    if options.board == "-" {
        return solve_lines(&solver, options);
    }
    let board = read_board(&tidy(&options.board), "BOARD")?;
    let solution = search(&solver, board, options.turn, options.first);
    let text = if options.json {
        solution.json()
    } else {
        drawing(board, solution.winning) + &solution.sentence(options.first)
    };
    answer(&text).map(|_| true)
}

/// Answers a line for each line, a bad one included, so that answers stay beside their questions.
fn solve_lines(solver: &Solver, options: &Options) -> Outcome {
    let mut all_read = true;
    for (line, number) in io::stdin().lock().split(b'\n').zip(1..) {
        let line =
            line.map_err(|error| Report::io(Path::new("stdin"), "read the boards", &error))?;
        let line = tidy(&String::from_utf8_lossy(&line));
        if line.is_empty() {
            continue;
        }
        let text = match read_line(&line, options.turn, &format!("stdin:{number}")) {
            Ok((board, turn)) => {
                let solution = search(solver, board, turn, options.first);
                if options.json {
                    solution.json()
                } else {
                    format!("{line}: {}", solution.sentence(options.first))
                }
            }
            Err(error) => {
                report::print(&[error]);
                all_read = false;
                let message = format!("line {number} is not `BOARD TURN`");
                if options.json { json!({ "error": message }).to_string() } else { message }
            }
        };
        if !answer(&text)? {
            break;
        }
    }
    Ok(all_read)
}

fn read_board(text: &str, place: &str) -> Result<Board, Report> {
    text.parse().map_err(|error: BoardError| Report::error(place, error.to_string(), error.fix()))
}

fn read_line(line: &str, default: Side, place: &str) -> Result<(Board, Side), Report> {
    let (board, turn) = line.split_once(' ').unwrap_or((line, default.name()));
    let board = read_board(board, place)?;
    let unknown = || {
        Report::error(
            place,
            format!("`{}` is not a turn", turn.trim()),
            "write the board, then `vertical` or `horizontal`",
        )
    };
    Ok((board, side(turn.trim()).ok_or_else(unknown)?))
}

fn search(solver: &Solver, board: Board, turn: Side, first: bool) -> Solution {
    let (position, mut budget) = (board.position(turn), Budget::unlimited());
    let winning = progress::watch(|bar| {
        progress::stage(bar, "Solving", if first { 1 } else { position.moves().len() });
        if first {
            let domino = solver.winning_move(position, &mut budget);
            return domino.map(|domino| Dominoes(domino.map_or(0, Domino::bit)));
        }
        let labels = solver.label_on_all_cores(position, &mut budget, &|labels| {
            bar.set_position((labels.winning.len() + labels.losing.len()) as u64);
        });
        labels.map(|labels| labels.winning)
    });
    Solution { turn, winning: winning.expect("the budget is unlimited"), nodes: budget.spent() }
}

impl Solution {
    fn winner(&self) -> &'static str {
        if self.winning.is_empty() { !self.turn } else { self.turn }.name()
    }

    fn json(&self) -> String {
        let moves: Vec<_> = self
            .winning
            .map(|domino| json!({ "row": domino.row(), "column": domino.column() }))
            .collect();
        json!({ "winner": self.winner(), "winning_moves": moves, "nodes": self.nodes }).to_string()
    }

    fn sentence(&self, first: bool) -> String {
        let names: Vec<_> = self.winning.map(|domino| domino.to_string()).collect();
        let how = match names.len() {
            0 => format!("; {} has no winning move", self.turn.name()),
            _ if first => format!(", for one by {}", names[0]),
            count => format!(", by {}: {}", counted(count, "move"), names.join(" ")),
        };
        format!("{} wins{how} ({} searched)", self.winner(), counted(self.nodes as usize, "node"))
    }
}

/// The board with `*` where a winning domino starts.
fn drawing(board: Board, winning: Dominoes) -> String {
    let mut text: String = (1..=board.columns()).map(|column| format!(" {column}")).collect();
    text.insert(0, ' ');
    for (cells, row) in board.to_string().split('/').zip(1..) {
        text += &format!("\n{row}");
        for (cell, column) in cells.chars().zip(1..) {
            let wins = Domino::new(row, column).is_some_and(|domino| winning.contains(domino));
            text.extend([' ', if wins { '*' } else { cell }]);
        }
    }
    text + if winning.is_empty() {
        "\n"
    } else {
        "\n* marks the top or left cell of a winning domino\n"
    }
}
