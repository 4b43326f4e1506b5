//! The table of the fewest moves for each number of discs.

use super::keys::read_pegs;
use crate::author::{Block, Figure, Problem, count, range};
use crate::html::{self, el, scroller};
use games::hanoi::{MAX_COUNTED, fewest_moves};
use messages::tr;

pub fn build(block: &mut Block) -> Option<Figure> {
    let discs = block.get_or("discs", (1..=10).collect(), read_rows);
    let pegs = block.get_or("pegs", vec![3], |text| each(text, |word| Ok(vec![read_pegs(word)?])));
    let (discs, pegs) = (discs?, pegs?);
    let mut head = vec!["원반 수".to_string()];
    head.extend(pegs.iter().map(|&number| match pegs[..] {
        [3] => "최소 횟수".into(),
        _ => format!("기둥 {number}개일 때"),
    }));
    let rows = discs.iter().map(|&discs| {
        let cell = |&pegs: &u8| el("td", "").text(&count(fewest_moves(discs, pegs)));
        html::row(&discs.to_string(), &[]).with(pegs.iter().map(cell).collect())
    });
    let head: Vec<_> = head.iter().map(String::as_str).collect();
    Some(scroller(html::table("hanoi-table", &head, rows.collect())).into())
}

/// Numbers and ranges, such as `1-8 20 64`. One number alone means all up to it.
fn read_rows(text: &str) -> Result<Vec<u8>, Problem> {
    let text = text.replace('~', "-").replace(" -", "-").replace("- ", "-");
    let read = |word: &str| Ok(range(word, 1..=MAX_COUNTED.into())?.map(|n| n as u8).collect());
    let rows = each(&text, read)?;
    Ok(match rows[..] {
        [most] if !text.contains('-') => (1..=most).collect(),
        _ => rows,
    })
}

/// The numbers that each word of a list stands for, less repeats.
fn each(text: &str, read: impl Fn(&str) -> Result<Vec<u8>, Problem>) -> Result<Vec<u8>, Problem> {
    let mut numbers = Vec::new();
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
        for number in read(word)? {
            if !numbers.contains(&number) {
                numbers.push(number);
            }
        }
    }
    if numbers.is_empty() {
        return Err(Problem::new(tr!("the list is empty"), tr!("write numbers such as `3 4`")));
    }
    Ok(numbers)
}
