//! The places in a text about tic-tac-toe that call for a block.

use crate::author::cues::{Cues, Essay, Proposal};
use messages::later;

pub static CUES: Cues = Cues {
    game: "tictactoe",
    names: &["틱택토", "틱텍토", "틱 택 토", "삼목", "Tic-tac-toe", "tic-tac-toe", "Tic-Tac-Toe"],
    words: &["칸", "대각선", "한 줄", "무승부", "비기", "3×3", "3x3"],
    propose,
};

const TREE: [&str; 6] = ["게임 트리", "게임트리", "게임 나무", "수형도", "미니맥스", "최소최대"];
const FORK: [&str; 5] = ["포크", "이중 위협", "양수겸장", "두 줄을 동시에", "두 곳을 동시에"];

fn propose(essay: &Essay) -> Vec<Proposal> {
    let mut proposals = Vec::from_iter(essay.board_to_play(Vec::new()));
    proposals.extend(essay.still_boards(|_| Vec::new()));
    proposals.extend(essay.end_of_section(&FORK).map(|after| Proposal {
        after,
        kind: "puzzle",
        lines: vec!["moves: 2,2 1,2 1,1 3,3".into()],
        reason: later!("This section explains forks, so the reader can look for one."),
        unless: &["puzzle"],
    }));
    proposals.extend(essay.end_of_section(&TREE).map(|after| Proposal {
        after,
        kind: "tree",
        lines: vec!["moves: 1,1 2,2 1,3 1,2 3,2 2,1".into()],
        reason: later!("This section explains the game tree, so the reader can open a small one."),
        unless: &["tree"],
    }));
    proposals
}
