//! The places in a text about 31 and its relatives that call for a block.

use crate::author::cues::{Cues, Essay, Proposal, Role, has_any, numbers, sentences};
use messages::later;

pub static CUES: Cues = Cues {
    game: "takeaway",
    names: &[
        "배스킨라빈스",
        "배스킨라빈스31",
        "배스킨 라빈스",
        "베스킨라빈스",
        "베스킨라빈스31",
        "베스킨 라빈스",
        "31 게임",
        "31게임",
        "숫자 부르기",
        "뺄셈 게임",
    ],
    words: &["31", "부르", "외치", "배수", "나머지", "필승", "거꾸로"],
    propose,
};

/// Each block that a passage may call for: its kind, the words that call, and why.
const CALLS: [(&str, &[&str], &str); 3] = [
    ("fill", &["거꾸로"], later!("This passage works backwards from the end.")),
    ("table", &["배수", "나머지", "주기"], later!("This passage states the pattern.")),
    (
        "lab",
        &["규칙을 바꾸", "규칙을 바꿔", "나만의", "변형"],
        later!("This passage invites the reader to change the rule."),
    ),
];

fn propose(essay: &Essay) -> Vec<Proposal> {
    let lines = rule(&essay.text(0..essay.passages.len()));
    let mut proposals = Vec::from_iter(essay.board_to_play(lines.clone()));
    proposals.extend(essay.still_boards(|_| lines.clone()));
    for (kind, words, reason) in &CALLS {
        let calls = |role, text: &str| role == Role::Paragraph && has_any(text, words);
        let found = essay.passages.iter().position(|passage| calls(passage.role, &passage.text));
        proposals.extend(found.map(|after| Proposal {
            after,
            kind,
            lines: lines.clone(),
            reason,
            unless: std::slice::from_ref(kind),
        }));
    }
    proposals
}

/// The keys for the first rule that `text` states, as far as it differs from 31.
fn rule(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(most) = sentences(text).find_map(most_at_once).filter(|&most| most != 3) {
        lines.push(format!("take: 1-{most}"));
    }
    match sentences(text).find_map(ending) {
        None | Some((31, false)) => {}
        Some((last, wins)) => {
            let rule = if wins { "normal" } else { "misere" };
            lines.extend([format!("heaps: {last}"), format!("rule: {rule}"), "look: count".into()]);
        }
    }
    lines
}

/// The 3 of `1~3개` or `3개까지`.
fn most_at_once(sentence: &str) -> Option<u64> {
    let is_most = |(number, span): &(u64, std::ops::Range<usize>)| {
        let (before, after) = (&sentence[..span.start], &sentence[span.end..]);
        let is_range = before.ends_with("1~") || before.ends_with("1-");
        *number > 1 && (after.starts_with("개까지") || is_range && after.starts_with('개'))
    };
    numbers(sentence).into_iter().find(is_most).map(|found| found.0)
}

/// The number of `31을 부르면 집니다`, and whether saying it wins.
fn ending(sentence: &str) -> Option<(u64, bool)> {
    numbers(sentence).into_iter().find_map(|(number, span)| {
        let rest = sentence[span.end..].strip_prefix(['을', '를'])?;
        let wins = has_any(rest, &["이깁", "이기", "이긴", "승리"]);
        let loses = has_any(rest, &["집니다", "지는", "진다", "패배", "벌칙"]);
        (has_any(rest, &["부르", "부른", "외치", "말하"]) && wins != loses)
            .then_some((number, wins))
    })
}
