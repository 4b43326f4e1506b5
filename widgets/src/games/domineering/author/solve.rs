//! `myosu solve domineering`.

use super::keys::{problem, read_side};
use crate::author::{Problem, Solve, Terminal, count, counted, tidy};
use crate::games::domineering::words;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use games::domineering::solver::{Budget, NATIVE_TABLE_BITS, Solver};
use games::domineering::{Board, Domino, Dominoes, Side};
use messages::{tr, translate};
use serde_json::json;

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
    read_side(name).ok()
}

fn sides() -> impl TypedValueParser<Value = Side> {
    let value = |side: Side| PossibleValue::new(side.name()).alias(words::side(side));
    PossibleValuesParser::new(Side::BOTH.map(value))
        .map(|name| side(&name).unwrap_or(Side::Vertical))
}

struct Solution {
    turn: Side,
    winning: Dominoes,
    nodes: u64,
}

impl Solve for Options {
    const ABOUT: &str = "Solve a position of Domineering, up to 8x8";

    fn run(&self, terminal: &dyn Terminal) {
        let solver = Solver::new(NATIVE_TABLE_BITS);
        if self.board == "-" {
            return self.solve_lines(&solver, terminal);
        }
        let board: Board = match tidy(&self.board).parse() {
            Ok(board) => board,
            Err(error) => return terminal.fail("BOARD", problem(error)),
        };
        let solution = self.search(&solver, board, self.turn, terminal);
        terminal.answer(&if self.json {
            solution.json()
        } else {
            drawing(board, solution.winning) + &solution.sentence(self.first)
        });
    }
}

impl Options {
    /// Answers a line for each line, a bad one included, so that answers stay beside their
    /// questions.
    fn solve_lines(&self, solver: &Solver, terminal: &dyn Terminal) {
        let lines = std::iter::from_fn(|| terminal.read_line()).map(|line| tidy(&line));
        for (line, number) in lines.zip(1..).filter(|(line, _)| !line.is_empty()) {
            let text = match read_line(&line, self.turn) {
                Ok((board, turn)) => {
                    let solution = self.search(solver, board, turn, terminal);
                    if self.json {
                        solution.json()
                    } else {
                        format!("{line}: {}", solution.sentence(self.first))
                    }
                }
                Err(problem) => {
                    terminal.fail(&format!("stdin:{number}"), problem);
                    if self.json {
                        // JSON never changes with the language.
                        json!({ "error": format!("line {} is not `BOARD TURN`", number) })
                            .to_string()
                    } else {
                        tr!("line {number} is not `BOARD TURN`", number)
                    }
                }
            };
            if !terminal.answer(&text) {
                break;
            }
        }
    }

    fn search(
        &self,
        solver: &Solver,
        board: Board,
        turn: Side,
        terminal: &dyn Terminal,
    ) -> Solution {
        let position = board.position(turn);
        let mut budget = Budget::unlimited();
        let mut winning = None;
        terminal.watch(if self.first { 1 } else { position.moves().len() }, &mut |advance| {
            winning = if self.first {
                let domino = solver.winning_move(position, &mut budget);
                domino.map(|domino| Dominoes(domino.map_or(0, Domino::bit)))
            } else {
                let labels = solver.label_on_all_cores(position, &mut budget, &|labels| {
                    advance(labels.winning.len() + labels.losing.len());
                });
                labels.map(|labels| labels.winning)
            };
        });
        Solution { turn, winning: winning.expect("the budget is unlimited"), nodes: budget.spent() }
    }
}

fn read_line(line: &str, default: Side) -> Result<(Board, Side), Problem> {
    let (board, turn) = line.split_once(' ').unwrap_or((line, default.name()));
    let board = board.parse().map_err(problem)?;
    let turn = turn.trim();
    let fix = tr!("write the board, then `vertical` or `horizontal`");
    Ok((board, side(turn).ok_or_else(|| Problem::new(tr!("`{turn}` is not a turn", turn), fix))?))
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
        let (winner, loser) = (translate(self.winner()), translate(self.turn.name()));
        let nodes = counted(self.nodes as usize, "node");
        match names.len() {
            0 => tr!(
                "{winner} wins; {loser} has no winning move ({nodes} searched)",
                winner,
                loser,
                nodes
            ),
            _ if first => tr!(
                "{winner} wins, for one by {names} ({nodes} searched)",
                winner,
                names = names[0],
                nodes
            ),
            moves => {
                let (count, s) = (count(moves), if moves == 1 { "" } else { "s" });
                let names = names.join(" ");
                tr!(
                    "{winner} wins, by {count} move{s}: {names} ({nodes} searched)",
                    winner,
                    count,
                    s,
                    names,
                    nodes
                )
            }
        }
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
    if !winning.is_empty() {
        text.push('\n');
        text += &tr!("* marks the top or left cell of a winning domino");
    }
    text + "\n"
}
