//! The places in a text about the Tower of Hanoi that call for a block.

use crate::author::cues::{Cues, Essay, Proposal};
use messages::later;

pub static CUES: Cues = Cues {
    game: "hanoi",
    names: &["하노이의 탑", "하노이 탑", "하노이탑", "하노이의탑", "Hanoi", "hanoi"],
    words: &["원반", "원판", "기둥", "막대", "재귀", "점화식", "최소 횟수"],
    propose,
};

const RECURSION: [&str; 3] = ["재귀", "되부름", "알고리즘"];
const COUNTING: [&str; 5] = ["최소 횟수", "최소 이동", "이동 횟수", "점화식", "일반항"];
const GRAPH: [&str; 3] = ["시에르핀스키", "상태 그래프", "상태 공간"];

fn propose(essay: &Essay) -> Vec<Proposal> {
    let mut proposals = Vec::from_iter(essay.board_to_play(Vec::new()));
    proposals.extend(essay.still_boards(|_| Vec::new()));
    proposals.extend(essay.end_of_section(&RECURSION).map(|after| Proposal {
        after,
        kind: "solution",
        lines: vec!["discs: 3".into()],
        reason: later!("This section explains the recursion, so the reader can step through it."),
        unless: &["solution", "game"],
    }));
    proposals.extend(essay.end_of_section(&COUNTING).map(|after| Proposal {
        after,
        kind: "table",
        lines: vec!["discs: 1-10".into()],
        reason: later!("This section counts the moves, and a table can compute them."),
        unless: &["table"],
    }));
    proposals.extend(essay.end_of_section(&GRAPH).map(|after| Proposal {
        after,
        kind: "graph",
        lines: vec!["discs: 3".into()],
        reason: later!("This section is about the graph of positions, so the reader can walk it."),
        unless: &["graph"],
    }));
    proposals
}
