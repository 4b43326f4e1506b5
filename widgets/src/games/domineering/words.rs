//! Domineering in sentences.

use super::counts;
use super::game::Domineering;
use crate::game::{Advice, Hint, Spot, Words};
use games::domineering::{Board, Cell, Domino, Position, Proof, Side};

impl Words for Domineering {
    fn title(&self) -> &str {
        "도미니어링"
    }

    fn sides(&self) -> [&str; 2] {
        SIDES
    }

    fn how(&self) -> &str {
        "점이 찍힌 칸을 누르세요."
    }

    fn goal(&self) -> String {
        "놓을 곳이 없으면 집니다.".into()
    }

    fn name(&self, domino: Domino) -> String {
        name(domino)
    }

    fn tell(&self, domino: Domino) -> String {
        name(domino) + "에 놓았습니다."
    }

    fn refuse(&self, pressed: Spot) -> String {
        refuse(self.board, self.turn, pressed)
    }

    fn remark(&self) -> String {
        remark(self.now())
    }

    fn resistance(&self) -> &str {
        "전용 자리를 아끼며 "
    }

    fn hint(&self, advice: Advice<Domino>) -> Hint<Domino> {
        let suggestion = advice.suggestion();
        Hint {
            suggestion,
            text: hint(self.now(), advice),
            working: Some(counts::table(self.now(), suggestion)),
        }
    }

    fn nudges(&self, answer: Domino) -> [String; 2] {
        nudges(self.now(), answer)
    }
}

pub const SIDES: [&str; 2] = ["세로", "가로"];

pub fn side(side: Side) -> &'static str {
    SIDES[side as usize]
}

pub fn name(domino: Domino) -> String {
    format!("{}행 {}열", domino.row(), domino.column())
}

pub fn refuse(board: Board, turn: Side, pressed: Spot) -> String {
    let (direction, at_edge) = match turn {
        Side::Vertical => ("아래", pressed.0 == board.rows()),
        Side::Horizontal => ("오른쪽", pressed.1 == board.columns()),
    };
    match Domino::new(pressed.0, pressed.1).map_or(Cell::Blocked, |at| board.cell(at)) {
        Cell::Blocked => "막힌 칸에는 놓을 수 없습니다.".into(),
        Cell::Head(_) | Cell::Tail(_) => "이미 도미노가 놓인 칸입니다.".into(),
        Cell::Empty => {
            let cause = if at_edge { "판 밖이어서" } else { "비어 있지 않아서" };
            format!(
                "{} 도미노는 {direction} 칸까지 덮는데, 그 칸이 {cause} 놓을 수 없습니다.",
                side(turn)
            )
        }
    }
}

/// The count that settles the game, where one does.
pub fn proof(position: Position) -> Option<String> {
    let (winner, private, room, order) = match position.proof()? {
        Proof::MoverWins { private, room } => (position.turn, private, room, ""),
        Proof::MoverLoses { private, room } => (!position.turn, private, room, "먼저 둘 "),
    };
    let (winner, loser) = (side(winner), side(!winner));
    Some(if room == 0 {
        format!("{loser}는 놓을 곳이 없으므로 {winner}가 이깁니다.")
    } else {
        format!(
            "{winner}는 전용 자리가 {private}개이고 {order}{loser}는 많아야 {room}개를 놓으므로 \
             {winner}가 이깁니다."
        )
    })
}

pub fn remark(position: Position) -> String {
    proof(position).unwrap_or_else(|| {
        let [vertical, horizontal] = Side::BOTH.map(|side| position.counts(side));
        format!(
            "놓을 곳은 세로 {}, 가로 {}이고 전용 자리는 세로 {}, 가로 {}입니다.",
            vertical.placements, horizontal.placements, vertical.private, horizontal.private
        )
    })
}

/// What `domino` does to the counts that a learner watches.
fn effect(position: Position, domino: Domino) -> String {
    let me = position.turn;
    let next = position.play(domino);
    let (before, after) = (position.counts(!me).placements, next.counts(!me).placements);
    let mut text = if before == after {
        format!("{}가 놓을 곳은 {before}군데 그대로입니다.", side(!me))
    } else {
        format!("{}가 놓을 곳이 {before}군데에서 {after}군데로 줄어듭니다.", side(!me))
    };
    let (before, after) = (position.counts(me).private, next.counts(me).private);
    if before != after {
        text += &format!(" {}의 전용 자리는 {before}개에서 {after}개가 됩니다.", side(me));
    }
    text
}

pub fn hint(position: Position, advice: Advice<Domino>) -> String {
    let Some(domino) = advice.suggestion() else {
        let reason = proof(position);
        let reason =
            reason.as_deref().unwrap_or("끝까지 읽어 보면 어디에 놓아도 상대가 이길 수 있습니다.");
        return format!("이기는 수가 없습니다. {reason}");
    };
    let name = name(domino);
    let effect = effect(position, domino);
    if matches!(advice, Advice::Guess(_)) {
        return format!("{name}이 좋아 보이지만, 이기는 수인지는 증명하지 못했습니다. {effect}");
    }
    match proof(position.play(domino)) {
        Some(proof) => format!("{name}에 놓으면 이깁니다. {effect} 그러면 {proof}"),
        None => format!("{name}에 놓으면 이깁니다. 끝까지 읽어서 확인한 수입니다. {effect}"),
    }
}

pub fn nudges(position: Position, winning: Domino) -> [String; 2] {
    let me = position.turn;
    let next = position.play(winning);
    let idea = if next.counts(me).private > position.counts(me).private {
        "놓으면서 전용 자리도 만드는 수를 찾아봅시다."
    } else if next.counts(!me).room < position.counts(!me).room {
        "상대가 놓을 수 있는 최대 개수를 줄이는 수를 찾아봅시다."
    } else {
        "상대가 다음에 놓고 싶어 할 자리를 생각해 봅시다."
    };
    let place = match me {
        Side::Vertical => format!("{}열에 답이 있습니다.", winning.column()),
        Side::Horizontal => format!("{}행에 답이 있습니다.", winning.row()),
    };
    [idea.into(), place]
}
