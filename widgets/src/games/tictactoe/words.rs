//! What a tic-tac-toe board says, and what its marks and cells are called.

use super::game::{TicTacToe, cell_of};
use crate::game::{Advice, Hint, Rules, Spot, Words};
use crate::html::{Node, el};
use games::tictactoe::{Cell, Mark, Position, Reason, Value};

impl Words for TicTacToe {
    fn title(&self) -> &str {
        "틱택토"
    }

    fn sides(&self) -> [&str; 2] {
        SIDES
    }

    fn how(&self) -> &str {
        "빈칸을 누르세요."
    }

    fn goal(&self) -> String {
        "한 줄을 먼저 채우면 이깁니다.".into()
    }

    fn name(&self, cell: Cell) -> String {
        name(cell).into()
    }

    fn refuse(&self, pressed: Spot) -> String {
        match cell_of(pressed).and_then(|cell| self.board.mark(cell)) {
            Some(mark) => format!("이미 {}가 있는 칸입니다. 빈칸을 누르세요.", side(mark)),
            None => "둘 수 없는 곳입니다.".into(),
        }
    }

    fn remark(&self) -> String {
        let board = self.board;
        let mover = self.board.turn();
        if !board.threats(mover).is_empty() {
            return format!("{}가 한 줄을 완성할 수 있습니다.", side(mover));
        }
        match board.threats(!mover)[..] {
            [] if board.forks(mover).is_empty() => String::new(),
            [] => format!("{}가 이중 위협을 만들 수 있습니다.", side(mover)),
            [cell] => format!("{}가 {} 칸을 노립니다.", side(!mover), name(cell)),
            _ => format!("{}가 두 곳을 한꺼번에 노립니다.", side(!mover)),
        }
    }

    fn fault(&self, played: Cell) -> String {
        let left = self.play(played);
        let Some(reply) = left.board.hint() else { return String::new() };
        let who = side(left.board.turn());
        let cell = name(reply.cell);
        match (reply.value, reply.reason) {
            (Value::Win, Reason::Win) => format!("{who}가 {cell}에 두어 바로 이길 수 있습니다."),
            (Value::Win, Reason::BlockAndFork) => {
                format!("{who}가 {cell}를 막으면서 이중 위협을 만들 수 있습니다.")
            }
            (Value::Win, Reason::Fork) => {
                format!("{who}가 {cell}에 두어 이중 위협을 만들 수 있습니다.")
            }
            (Value::Win, _) => {
                format!("{who}가 {cell}에 두면, 뒤따르는 이중 위협을 피할 수 없습니다.")
            }
            (Value::Draw, Reason::Block) => {
                format!(
                    "위협이 하나뿐이어서 {who}가 {cell}를 막으면 그만입니다. 서로 잘 두면 비깁니다."
                )
            }
            (Value::Draw, _) => format!("{who}가 잘 두면 비길 수밖에 없습니다."),
            (Value::Loss, _) => left.remark(),
        }
    }

    fn hint(&self, advice: Advice<Cell>) -> Hint<Cell> {
        let board = self.board;
        let text = match advice {
            Advice::Win(cell) if board.reason(cell) == Some(Reason::Win) => why(board, cell),
            Advice::Win(cell) => why(board, cell) + " 이기는 수입니다.",
            Advice::Draw(cell) => why(board, cell) + " 서로 잘 두면 비깁니다.",
            Advice::Guess(cell) => why(board, cell),
            Advice::Loss if board.threats(!board.turn()).len() > 1 => {
                "상대가 두 곳을 한꺼번에 노리고 있어서, 한 곳을 막아도 다른 곳이 남습니다.".into()
            }
            Advice::Loss => {
                "상대가 잘 두면 어디에 두어도 집니다. 이중 위협을 피할 수 없습니다.".into()
            }
        };
        Hint { suggestion: advice.suggestion(), text, working: Some(working(board)) }
    }

    fn nudges(&self, answer: Cell) -> [String; 2] {
        let idea = match self.board.reason(answer) {
            Some(Reason::Win) => "지금 바로 완성할 수 있는 줄이 있는지 보세요.",
            Some(Reason::Block | Reason::BlockAndFork) => "상대가 노리는 줄이 있는지 보세요.",
            Some(Reason::Fork) => "두 줄을 한꺼번에 노릴 수 있는 칸을 찾아보세요.",
            Some(Reason::ForceThenFork) => "상대가 막을 수밖에 없는 수를 두고, 그다음을 보세요.",
            Some(Reason::StopFork) => "상대가 두 줄을 한꺼번에 노릴 수 있는 칸을 찾아보세요.",
            Some(Reason::StopForkByForcing) => {
                "내가 먼저 위협해서, 상대가 이중 위협을 만들 틈을 주지 마세요. \
                 단, 상대가 막는 칸이 상대의 이중 위협이 되면 안 됩니다."
            }
            _ => "한 칸씩 두었다고 치고, 상대의 가장 좋은 응수를 따져 보세요.",
        };
        [idea.into(), "색칠한 가로줄에 답이 있습니다.".into()]
    }
}

/// What the move at `cell` does.
fn why(board: Position, cell: Cell) -> String {
    const FACING_FORK: &str = "상대가 이중 위협을 노리고 있습니다. ";
    let (before, after) = match board.reason(cell) {
        Some(Reason::Win) => ("", "두면 한 줄이 완성됩니다."),
        Some(Reason::BlockAndFork) => ("", "두면 상대의 줄을 막으면서 두 줄을 한꺼번에 노립니다."),
        Some(Reason::Block) => ("상대가 한 줄을 완성하기 직전입니다. ", "두어 막아야 합니다."),
        Some(Reason::Fork) => ("", "두면 두 줄을 한꺼번에 노리는 이중 위협이 됩니다."),
        Some(Reason::ForceThenFork) => {
            ("", "두면 상대는 막을 수밖에 없고, 그다음에 내가 이중 위협을 만듭니다.")
        }
        Some(Reason::StopFork) => (FACING_FORK, "두어 미리 막으세요."),
        Some(Reason::StopForkByForcing) => {
            (FACING_FORK, "두어 먼저 위협하면, 상대는 그것부터 막아야 합니다.")
        }
        Some(Reason::Threat) => ("", "두면 한 줄을 노릴 수 있습니다."),
        _ if board.best_moves().len() == board.moves().count() => {
            ("지금은 어느 칸이든 괜찮습니다. ", "두어 보세요.")
        }
        _ => ("", "두어 보세요."),
    };
    format!("{before}‘{}’에 {after}", name(cell))
}

pub const SIDES: [&str; 2] = ["X", "O"];

#[rustfmt::skip]
const CELLS: [&str; 9] = [
    "왼쪽 위", "위쪽 가운데", "오른쪽 위",
    "왼쪽 가운데", "한가운데", "오른쪽 가운데",
    "왼쪽 아래", "아래쪽 가운데", "오른쪽 아래",
];

/// A mark. Both are read with a last vowel, so they take the same particles.
pub fn side(mark: Mark) -> &'static str {
    SIDES[mark as usize]
}

/// A cell, by its place, so that a board needs no numbers around it.
pub fn name(cell: Cell) -> &'static str {
    CELLS[cell.index()]
}

pub fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(name).collect::<Vec<_>>().join(", ")
}

/// A whole board, for those who can't see it.
pub fn describe(board: Position) -> String {
    let mut text = String::from(if board == Position::START { "빈 판" } else { "판" });
    for mark in Mark::BOTH {
        let cells = names(Cell::all().filter(|&cell| board.mark(cell) == Some(mark)));
        if !cells.is_empty() {
            text += &format!(". {}: {cells}", side(mark));
        }
    }
    text
}

/// The cells, sorted by what they are worth.
fn working(board: Position) -> Node {
    let moves = board.move_values();
    let mut list = el("ul", "ttt-working");
    for (value, label) in
        [(Value::Win, "이기는 수"), (Value::Draw, "비기는 수"), (Value::Loss, "지는 수")]
    {
        let cells = moves.iter().filter(|(_, worth)| *worth == value).map(|&(cell, _)| cell);
        let names = names(cells);
        let names = if names.is_empty() { "없음" } else { &names };
        list.push(el("li", "").child(el("b", "").text(label)).text(&format!(": {names}")));
    }
    list
}
