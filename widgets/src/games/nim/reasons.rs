//! The sentences that explain a position or a move by its nim-sum.

use games::nim::{Position, Rule, Take};
use itertools::Itertools;
use korean::ordinal;

/// Numbers with `separator` between them.
pub fn joined(numbers: &[u64], separator: &str) -> String {
    numbers.iter().join(separator)
}

/// The powers of two that add up to `number`, largest first.
pub fn bundles(number: u64) -> Vec<u64> {
    (0..u64::BITS).rev().map(|bit| number & 1 << bit).filter(|&size| size > 0).collect()
}

pub fn heap_name(heap: usize) -> String {
    ordinal(heap + 1) + " 무더기"
}

pub fn name(take: Take) -> String {
    format!("{}에서 돌 {}개", heap_name(take.heap), take.stones)
}

/// Whether the number of heaps decides the game, and not the nim-sum.
pub fn goes_by_parity(position: &Position) -> bool {
    position.rule == Rule::Misere && position.only_singles()
}

fn singles(position: &Position) -> String {
    let count: u64 = position.heaps.iter().sum();
    let parity = if count.is_multiple_of(2) { "짝수" } else { "홀수" };
    format!("돌 하나짜리 무더기만 {parity} 개({count}개)")
}

pub fn remark(position: &Position) -> String {
    if goes_by_parity(position) {
        format!("{} 남았습니다.", singles(position))
    } else if let [one, other] = position.heaps[..] {
        format!("두 무더기의 돌 개수가 {}.", if one == other { "같습니다" } else { "다릅니다" })
    } else {
        format!("님 합은 {}입니다.", position.sum())
    }
}

/// Why `take` wins.
pub fn reason(position: &Position, take: Take) -> String {
    let next = position.play(take);
    let take = name(take);
    if goes_by_parity(&next) {
        format!("{take}를 가져가면 {} 남아, 마지막 돌은 상대가 가져갑니다.", singles(&next))
    } else {
        format!("{take}를 가져가면 님 합이 0이 됩니다.")
    }
}

/// How many heaps still have stones.
fn heaps_left(position: &Position) -> usize {
    position.heaps.iter().filter(|&&size| size > 0).count()
}

pub fn hint(position: &Position, winning: Option<Take>) -> String {
    let Some(take) = winning else { return remark(position) + " 이기는 수가 없습니다." };
    let advice = match heaps_left(position) {
        _ if goes_by_parity(&position.play(take)) => reason(position, take),
        1 => return "남은 돌을 모두 가져가면 이깁니다.".into(),
        2 => format!("{}를 가져가 두 무더기를 같게 만드세요.", name(take)),
        _ => reason(position, take),
    };
    [remark(position), advice].join(" ")
}

pub fn nudges(position: &Position, winning: Take) -> [String; 2] {
    let idea = match heaps_left(position) {
        _ if goes_by_parity(&position.play(winning)) => {
            "돌 하나짜리 무더기만 홀수 개 남겨야 합니다.".into()
        }
        1 => "마지막 돌을 가져가면 이깁니다.".into(),
        2 => "두 무더기의 돌 개수를 같게 만들어 봅시다.".into(),
        _ => unpaired(position) + " 모두 짝을 맞춰 봅시다.",
    };
    [idea, format!("{}에 답이 있습니다.", heap_name(winning.heap))]
}

pub fn unpaired(position: &Position) -> String {
    match position.sum() {
        0 => "모든 묶음에 짝이 있습니다.".into(),
        sum => format!("{}개짜리 묶음에 짝이 없습니다.", joined(&bundles(sum), "개, ")),
    }
}
