//! The places in a text about omok that call for a block.

use crate::author::cues::{Cues, Essay, Proposal, has_any};
use messages::later;

pub static CUES: Cues = Cues {
    game: "omok",
    names: &["오목", "렌주", "렌주룰", "고모쿠", "Omok", "omok", "Gomoku", "gomoku", "Renju"],
    words: &["바둑판", "바둑돌", "흑", "백돌", "금수", "다섯 개", "5개", "열린 3", "삼삼", "장목"],
    propose,
};

const FOUR_THREE: [&str; 6] = ["4·3", "4-3", "4ㆍ3", "사삼", "사·삼", "4, 3"];
const FORBIDDEN: [&str; 6] = ["금수", "3·3", "3-3", "3ㆍ3", "삼삼", "쌍삼"];

fn propose(essay: &Essay) -> Vec<Proposal> {
    let rule = rule(essay);
    let with_rule = |lines: &[&str]| rule.iter().chain(lines).map(|&line| line.into()).collect();
    let mut proposals = Vec::from_iter(essay.board_to_play(with_rule(&["opponent: medium"])));
    proposals.extend(essay.still_boards(|_| {
        with_rule(&["moves: h8 h9 i8 i9 g8 j8 f8 g9 e8", "view: auto", "show: numbers"])
    }));
    proposals.extend(essay.end_of_section(&FOUR_THREE).map(|after| Proposal {
        after,
        kind: "puzzle",
        lines: with_rule(&["black: f8 g8 h8 i9 i10", "white: e8 g9 h9 g7 j11", "view: auto"]),
        reason: later!("This section explains the four-three, so the reader can look for one."),
        unless: &["puzzle"],
    }));
    let forbids = rule != Some("rule: free");
    proposals.extend(essay.end_of_section(&FORBIDDEN).filter(|_| forbids).map(|after| Proposal {
        after,
        kind: "board",
        lines: with_rule(&["black: f8 g8 h9 h10", "why: h8", "view: auto"]),
        reason: later!("This section explains forbidden points, so a figure can show one."),
        unless: &["board"],
    }));
    proposals
}

/// The rule's line, where the text names only one rule and that is not the usual one.
fn rule(essay: &Essay) -> Option<&'static str> {
    let text = essay.title.clone() + &essay.text(0..essay.passages.len());
    let names = |words: &[&str]| has_any(&text, words);
    match [names(&["일반룰", "일반 룰"]), names(&["렌주", "Renju"]), names(&["자유룰", "자유 룰"])]
    {
        [false, true, false] => Some("rule: renju"),
        [false, false, true] => Some("rule: free"),
        _ => None,
    }
}
