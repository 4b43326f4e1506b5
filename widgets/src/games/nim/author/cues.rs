//! The places in a text about Nim that call for a block.

use super::stated;
use crate::author::cues::{Cues, Essay, Proposal, Role, has_any, sentences};
use messages::later;
use std::ops::Range;

pub static CUES: Cues = Cues {
    game: "nim",
    names: &["님", "Nim", "NIM", "nim", "돌 가져가기"],
    words: &["무더기", "더미", "님 합", "님합", "님 게임", "XOR", "가져가", "필승", "마지막 돌"],
    propose,
};

const WORKING: [&str; 9] = ["님 합", "님합", "님-합", "XOR", "xor", "⊕", "논리합", "이진", "2진"];
const CHANCE: [&str; 3] = ["확률", "승률", "이길 가능성"];
const MISERE: [&str; 4] = ["미제르", "미제레", "misère", "Misère"];

/// Words that promise a list.
#[rustfmt::skip]
const LIST: [&str; 10] =
    ["목록", "나열", "표로", "표에", "표는", "표를", "모아", "모았", "외워", "외울"];

/// Words that point at something to come.
const BELOW: [&str; 8] =
    ["다음과 같", "다음 표", "다음은", "다음의", "아래", "정리해", "정리했", "정리한"];

/// What a text says of a position that is lost.
#[rustfmt::skip]
const LOST: [&str; 14] = [
    "지는", "패배", "패배하는", "불리한", "안전한", "균형", "0", "0인", "0이되는", "영", "P-", "P", "필패", "지게되는",
];

/// What a text calls a position.
const POSITION: [&str; 9] =
    ["배치", "위치", "상태", "조합", "자리", "경우", "포지션", "국면", "시작"];

/// A passage with more positions than this lists them, or records a game.
const MAX_EXAMPLE_POSITIONS: usize = 4;

fn propose(essay: &Essay) -> Vec<Proposal> {
    let examples = examples(essay);
    let first_example = examples.first().map(|(_, heaps)| heaps.clone());
    let mut proposals = Vec::from_iter(essay.board_to_play(rule(essay, "")));
    proposals.extend(essay.still_boards(|section| {
        let heaps = stated::positions(section).into_iter().next().or(first_example.clone());
        let mut lines = vec![line("heaps", &heaps.unwrap_or(vec![3, 4, 5]))];
        if has_any(section, &WORKING) {
            lines.push("show: binary".into());
        }
        lines
    }));
    proposals.extend(examples.into_iter().map(|(after, heaps)| Proposal {
        after,
        kind: "xor",
        lines: vec![line("heaps", &heaps)],
        reason: later!("This passage works an example."),
        unless: &[],
    }));
    proposals.extend(odds(essay));
    proposals.extend(zeros(essay));
    proposals
}

fn line(key: &str, numbers: &[u64]) -> String {
    let numbers: Vec<_> = numbers.iter().map(u64::to_string).collect();
    format!("{key}: {}", numbers.join(" "))
}

fn rule(essay: &Essay, heading: &str) -> Vec<String> {
    Vec::from_iter((is_misere(essay) || has_any(heading, &MISERE)).then(|| "rule: misere".into()))
}

/// Whether the title, or the first sentence to state the rule, has the last stone lose.
fn is_misere(essay: &Essay) -> bool {
    const LOSES: [&str; 6] = [" 집니다", " 진다", " 지는", " 지고", " 져요", "패배"];
    const WINS: [&str; 6] = ["이깁", "이긴", "이기", "이겨", "승리", "승자"];
    let first = |words: &[&str], text: &str| words.iter().filter_map(|word| text.find(word)).min();
    let mut all = essay.passages.iter().flat_map(|passage| sentences(&passage.text));
    let stated = all.find_map(|sentence| {
        let (_, rule) = sentence.split_once("마지막")?;
        let (loses, wins) = (first(&LOSES, rule), first(&WINS, rule));
        // `가져가지 못하면 집니다` is the normal rule again.
        let is_plain = has_any(rule, &["가져", "가지", "집"]) && !has_any(rule, &["못", "없"]);
        let is_variant =
            has_any(sentence, &["규칙에서", "규칙도", "변형", "반대로", "바꾸", "바꿔"]);
        loses.or(wins).filter(|_| is_plain && !is_variant)?;
        Some(loses.unwrap_or(usize::MAX) < wins.unwrap_or(usize::MAX))
    });
    has_any(&essay.title, &MISERE) || stated == Some(true)
}

/// Each passage that works out a nim-sum for a new position, with that position.
fn examples(essay: &Essay) -> Vec<(usize, Vec<u64>)> {
    let mut examples: Vec<(usize, Vec<u64>)> = Vec::new();
    // Under the misère rule, the block's winning move could be the wrong one.
    let is_normal = |text: &str| !has_any(text, &MISERE);
    if is_misere(essay) {
        return examples;
    }
    for section in essay.sections() {
        if !is_normal(essay.heading(&section)) {
            continue;
        }
        // A position may be set up in one passage, and worked in a later one.
        let mut waiting = None;
        let mut seen: Vec<Vec<u64>> = Vec::new();
        for index in section {
            let passage = &essay.passages[index];
            let positions = stated::positions(&passage.text);
            if positions.len() > MAX_EXAMPLE_POSITIONS || !is_normal(&passage.text) {
                continue;
            }
            let first = positions.first().filter(|it| !seen.iter().any(|old| follows(old, it)));
            waiting = first.cloned().or(waiting);
            let is_worked = matches!(passage.role, Role::Paragraph | Role::Group)
                && has_any(&passage.text, &WORKING)
                && passage.text.contains(|c: char| c.is_ascii_digit())
                && (promise(&passage.text) == 0 || positions.len() == 1);
            if let Some(heaps) = waiting.take_if(|_| is_worked)
                && examples.iter().all(|(_, old)| *old != heaps)
            {
                examples.push((index, heaps));
            }
            seen.drain(..seen.len().saturating_sub(MAX_EXAMPLE_POSITIONS));
            seen.extend(positions);
        }
    }
    examples
}

/// Whether `after` is `before` again, or one move on from it.
fn follows(before: &[u64], after: &[u64]) -> bool {
    let pairs = || before.iter().zip(after);
    before.len() == after.len()
        && pairs().all(|(old, new)| new <= old)
        && pairs().filter(|(old, new)| old != new).count() <= 1
}

/// The table of odds, after the last word on chance in the section that says most about it.
fn odds(essay: &Essay) -> Option<Proposal> {
    let discusses = |index: &usize| {
        let text = &essay.passages[*index].text;
        has_any(text, &CHANCE)
            && has_any(text, &["이기", "이길", "승", "지는", "질 ", "패배", "0"])
            && text.contains(|c: char| c.is_ascii_digit())
    };
    let weight = |section: &Range<usize>| {
        (has_any(essay.heading(section), &CHANCE), section.clone().filter(discusses).count())
    };
    let section = essay.sections().into_iter().rev().max_by_key(weight)?;
    if weight(&section) == (false, 0) {
        return None;
    }
    let after = section.clone().rfind(discusses).unwrap_or(section.end - 1);
    // A section on something else may count heaps for other reasons.
    let start = if weight(&section).0 { section.start } else { section.clone().find(discusses)? };
    let near = essay.text(start..after + 1);
    let mut counts = stated::counts(&near).concat();
    // In `무더기가 3개일 확률과 4개일 확률`, only the rules show that 4 counts heaps too.
    let usual = usual_counts(essay);
    let is_named = |count: &u64| counts.contains(count) || near.contains(&format!(" {count}개"));
    if counts.is_empty() || counts.iter().all(|it| usual.contains(it)) && usual.iter().all(is_named)
    {
        counts = usual;
    }
    counts.sort_unstable();
    counts.dedup();
    let mut lines = vec![line("counts", &counts), sizes(essay, &near)];
    lines.extend(rule(essay, essay.heading(&section)));
    let reason = later!("This passage discusses the chance of winning.");
    Some(Proposal { after, kind: "odds", lines, reason, unless: &["odds"] })
}

/// Whether `text` speaks of `지는 배치`, `님 합이 0인 조합` or the like.
fn names_zeros(text: &str) -> bool {
    let text = text.replace(' ', "");
    let is_lost = |at: usize| {
        let mut rests = LOST.iter().filter_map(|lost| text[..at].strip_suffix(lost));
        // Not the end of `10` or `가지는`.
        rests.any(|rest| {
            !rest.ends_with(|c: char| c.is_ascii_digit() || matches!(c, '가' | '어' | '라'))
        })
    };
    POSITION.iter().any(|name| text.match_indices(name).any(|(at, _)| is_lost(at)))
}

/// How plainly `text` promises the losing positions, from 0 to 2.
fn promise(text: &str) -> u8 {
    let weight =
        |sentence| u8::from(has_any(sentence, &LIST)) + u8::from(has_any(sentence, &BELOW));
    sentences(text).filter(|sentence| names_zeros(sentence)).map(weight).max().unwrap_or(0)
}

/// The losing positions, after the sentence that promises them or else under such a heading.
fn zeros(essay: &Essay) -> Option<Proposal> {
    let in_text = |index: usize| {
        let passage = &essay.passages[index];
        if passage.role == Role::Paragraph { promise(&passage.text) } else { 0 }
    };
    let weight = |section: &Range<usize>| {
        let heading = essay.heading(section);
        // `사례 2. 지는 배치` is about one of them.
        let is_example = has_any(heading, &["사례", "예 ", "예시", "예제"]);
        let is_list = has_any(heading, &LIST) || has_any(heading, &["표", "모음", "정리"]);
        let in_heading = match (names_zeros(heading) && !is_example, is_list) {
            (true, true) => 5,
            (true, false) => 1,
            (false, _) => u8::from(
                is_list && names_zeros(&essay.text(section.clone())) && has_any(heading, &POSITION),
            ),
        };
        in_heading + 2 * section.clone().map(in_text).max().unwrap_or(0)
    };
    let section =
        &essay.sections().into_iter().rev().max_by_key(weight).filter(|it| weight(it) > 0)?;
    let after = section.clone().find(|&index| in_text(index) > 0).unwrap_or(section.end - 1);
    let near = essay.text(after..after + 1) + &essay.text(section.clone());
    let listed = || Some(stated::positions(&near).first()?.len() as u64);
    let count = stated::counts(&near).concat().first().copied().or_else(listed);
    let count = count.or_else(|| usual_counts(essay).first().copied())?;
    let mut lines = vec![line("count", &[count]), sizes(essay, &near)];
    lines.extend(rule(essay, essay.heading(section)));
    let reason = later!("This passage promises the losing positions.");
    Some(Proposal { after, kind: "zeros", lines, reason, unless: &["zeros"] })
}

/// The heap counts of the document's own rules, or else those of our board.
fn usual_counts(essay: &Essay) -> Vec<u64> {
    let whole = essay.text(0..essay.passages.len());
    let choice = stated::counts(&whole).into_iter().find(|counts| counts.len() > 1);
    let beside_sizes = || {
        let mut rules = whole.lines().filter(|passage| stated::sizes(passage).is_some());
        rules.find_map(|passage| stated::counts(passage).into_iter().next())
    };
    choice.or_else(beside_sizes).unwrap_or(vec![3, 4])
}

/// The sizes stated `near` the block, or else anywhere, or else those of our board.
fn sizes(essay: &Essay, near: &str) -> String {
    let anywhere = || stated::sizes(&essay.text(0..essay.passages.len()));
    let (low, high) = stated::sizes(near).or_else(anywhere).unwrap_or((1, 7));
    format!("sizes: {low}-{high}")
}
