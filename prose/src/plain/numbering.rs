//! The numbers and labels that start a heading.

use crate::marker;

/// Words whose number names a part of a section, as in `사례 1`.
#[rustfmt::skip]
const LABELS: [&str; 24] = [
    "사례", "예", "예시", "예제", "보기", "연습", "연습문제", "문제", "활동", "단계", "질문", "오해", "실수",
    "전략", "요령", "팁", "경우", "상황", "규칙", "방법", "Q", "Case", "Example", "Step",
];

/// How many parts the `2.1` or `2-1.` at the start of `line` has.
pub fn parts(line: &str) -> usize {
    let word = line.split(' ').next().unwrap_or("").trim_end_matches('.');
    let is_number =
        |part: &str| (1..=2).contains(&part.len()) && marker::digits(part) == part.len();
    if word.split(['.', '-']).all(is_number) { word.split(['.', '-']).count() } else { 0 }
}

/// The label of a heading such as `사례 1`, `연습 문제 2: 구석` or `3단계`.
pub fn label(line: &str) -> Option<&str> {
    let at = line.find(|c: char| c.is_ascii_digit() || matches!(c, '①'..='⑳'))?;
    let (before, rest) = (line[..at].trim_matches([' ', '[', '<', '(', '#']), &line[at..]);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '①'..='⑳'));
    if before.is_empty() {
        return after.starts_with("단계").then_some("단계");
    }
    let is_whole = after.is_empty() || after.starts_with([' ', '.', ':', '：', ')', ']', '>', '(']);
    let mut words = before.split(' ').rev();
    (is_whole && LABELS.contains(&words.next()?) && words.count() < 2).then_some(before)
}
