//! The binary column table, and the worked example around it.

use super::reasons::{self, heap_name, joined};
use crate::html::{Node, el, row, scroller, table};
use games::nim::{Position, Take};
use korean::Particle;

/// How many binary digits the largest of `heaps` needs, and at least three.
pub fn width(heaps: &[u64]) -> u32 {
    u64::BITS - heaps.iter().fold(4, |all, size| all | size).leading_zeros()
}

/// `number` in `width` binary digits, marked so that it can't be read as decimal.
pub fn binary(number: u64, width: u32) -> String {
    let digits = (0..width).rev().map(|bit| if number >> bit & 1 == 1 { '1' } else { '0' });
    digits.chain(['₂']).collect()
}

/// The heaps in binary columns over their nim-sum, as they would be after `preview`.
pub fn columns(position: &Position, width: u32, preview: Option<Take>) -> Node {
    let after = preview.map_or_else(|| position.clone(), |take| position.play(take));
    let places: Vec<_> = (0..width).rev().map(|bit| (1u64 << bit).to_string()).collect();
    let mut head = vec!["무더기", "돌"];
    head.extend(places.iter().map(String::as_str));
    let line = |name: &str, before: u64, number: u64| {
        let count =
            if before == number { number.to_string() } else { format!("{before}→{number}") };
        let mut line = row(name, &[&count]);
        line.flag("data-changed", before != number);
        for bit in (0..width).rev() {
            let digit = if number >> bit & 1 == 1 { "1" } else { "0" };
            let mut cell = el("td", "").attr("data-digit", digit);
            cell.flag("data-unpaired", after.sum() >> bit & 1 == 1);
            line.push(cell.text(digit));
        }
        line
    };
    let sizes = position.heaps.iter().zip(&after.heaps).enumerate();
    let rows = sizes.map(|(heap, (&before, &size))| line(&korean::ordinal(heap + 1), before, size));
    let sum = el("tfoot", "").child(line("님 합", position.sum(), after.sum()));
    scroller(table("binary", &head, rows.collect()).child(sum))
}

/// The table, with sentences that test each heap and name every winning move.
pub fn example(position: &Position) -> Node {
    let sum = position.sum();
    let width = width(&position.heaps);
    let heaps = joined(&position.heaps, ", ");
    let winning = position.winning_moves();
    let paragraph = |text: &str| el("p", "").text(text);
    let digits = binary(sum, width);
    let mut text = el("div", "sentences").child(paragraph(&format!(
        "{heaps}의 님 합은 {digits}, 곧 {sum}입니다. {}",
        reasons::unpaired(position)
    )));
    let by_parity = reasons::goes_by_parity(position)
        || winning.iter().any(|&take| reasons::goes_by_parity(&position.play(take)));
    if by_parity {
        text.push(paragraph(
            "미제르의 끝내기에서는 님 합 대신 돌 하나짜리 무더기의 개수를 봅니다.",
        ));
        text.push(paragraph(&reasons::hint(position, winning.first().copied())));
    } else if position.is_over() {
        text.push(paragraph("가져갈 돌이 없으므로 자기 차례인 사람이 집니다."));
    } else if sum == 0 {
        text.push(paragraph("어떻게 가져가도 짝이 깨지므로 이기는 수가 없습니다."));
    } else {
        let tests = (0..position.heaps.len()).map(|heap| test(position, heap));
        text.push(el("ul", "").with(tests.collect()));
        text.push(paragraph(&format!("그러므로 이기는 수는 {}가지입니다.", winning.len())));
    }
    el("div", "example").child(columns(position, width, None)).child(text)
}

fn test(position: &Position, heap: usize) -> Node {
    let size = position.heaps[heap];
    let sum = position.sum();
    let target = size ^ sum;
    let mut item = el("li", "");
    let verdict = match size.checked_sub(target) {
        Some(stones) => {
            let left =
                Particle::OBJECT.attach(&joined(&position.play(Take { heap, stones }).heaps, ", "));
            format!("작습니다. {stones}개를 가져가 {left} 만듭니다.")
        }
        None => "커서 만들 수 없습니다.".into(),
    };
    item.flag("data-wins", target < size);
    item.text(&format!(
        "{}: {size} XOR {sum} = {target}이고, {size}보다 {verdict}",
        heap_name(heap)
    ))
}
