//! The places in a text about number baseball or the colour code that call for a block.

use crate::author::cues::{Cues, Essay, Proposal, has_any};
use messages::later;

pub static BASEBALL: Cues = Cues {
    game: "baseball",
    names: &["숫자 야구", "숫자야구"],
    words: &["스트라이크", "볼", "아웃", "자리", "추측", "추리"],
    propose: |essay| propose(essay, rule_of(essay)),
};

pub static COLOURS: Cues = Cues {
    game: "colorcode",
    names: &["컬러 코드", "컬러코드", "마스터마인드", "마스터 마인드", "Mastermind"],
    words: &["추측", "추리", "비밀", "자리", "핀", "맞히"],
    propose: |essay| propose(essay, Vec::new()),
};

const SPLITTING: [&str; 6] = ["전략", "후보", "경우의 수", "알고리즘", "커누스", "크누스"];
const EXERCISES: [&str; 3] = ["연습", "문제", "퀴즈"];

/// The keys of the rule that `essay` states first. A later one is taken for a variant.
fn rule_of(essay: &Essay) -> Vec<String> {
    let text = essay.text(0..essay.passages.len()).replace(' ', "");
    let first = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    let comes_first = |these: &[&str], those: &[&str]| {
        first(these).is_some_and(|at| first(those).is_none_or(|other| at < other))
    };
    let mut lines = Vec::new();
    if comes_first(
        &["네자리", "4자리", "숫자네개", "숫자4개"],
        &["세자리", "3자리", "숫자세개", "숫자3개"],
    ) {
        lines.push("digits: 4".into());
    }
    if comes_first(&["0부터9", "0~9", "0에서9"], &["1부터9", "1~9", "1에서9"]) {
        lines.push("zero: on".into());
    }
    lines
}

fn propose(essay: &Essay, rule: Vec<String>) -> Vec<Proposal> {
    let end_of = |words: &[&str]| {
        let mut sections = essay.sections().into_iter();
        sections.find(|section| has_any(essay.heading(section), words)).map(|it| it.end - 1)
    };
    let mut proposals = Vec::from_iter(essay.board_to_play(rule.clone()));
    proposals.extend(end_of(&SPLITTING).map(|after| Proposal {
        after,
        kind: "split",
        lines: rule.clone(),
        reason: later!(
            "This section is about choosing a guess, so it can show how one divides the codes."
        ),
        unless: &["split"],
    }));
    proposals.extend(end_of(&EXERCISES).map(|after| Proposal {
        after,
        kind: "practice",
        lines: rule.clone(),
        reason: later!("This section sets exercises, so the reader can find codes from clues."),
        unless: &["puzzle", "practice", "worksheet"],
    }));
    proposals
}
