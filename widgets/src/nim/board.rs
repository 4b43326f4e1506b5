//! Nim's board: a row of stones for each heap.

use super::{BINARY_LENS, BUNDLES_LENS, Nim, words, working};
use crate::drawing::{Marks, stepper};
use crate::game::Move;
use crate::tree::{Node, el};
use games::nim::Rule;

/// The most heaps and stones of a random start.
const DEALT: (usize, u64) = (4, 7);

pub fn draw(nim: &Nim, marks: &Marks) -> Node {
    let heaps = &nim.now.heaps;
    let (rows, least) = if marks.reserve { DEALT } else { (0, 0) };
    let columns = nim.full.iter().fold(least, |most, &size| most.max(size));
    let in_columns = marks.lenses & BUNDLES_LENS != 0 && columns <= DEALT.1;
    let columns = if in_columns { DEALT.1 } else { columns };
    let label = format!("돌이 {}개 놓인 님 판", words::joined(heaps, "개, "));
    let rows = rows.max(heaps.len());
    let mut board = marks.frame("heaps", &label, rows.min(8), columns.clamp(4, DEALT.1) as usize);
    board.flag("data-wide", columns > DEALT.1);
    board.flag("data-misere", nim.now.rule == Rule::Misere);
    for (heap, size) in heaps.iter().enumerate() {
        let mut row = el("div", "heap").attr("data-count", &size.to_string());
        row.flag("data-region", marks.region.is_some_and(|at| usize::from(at.0) == heap + 1));
        row.children = match marks.lenses & BUNDLES_LENS {
            0 => loose(nim, heap, marks),
            _ => bundled(nim, heap, marks, in_columns),
        };
        board.push(row);
    }
    board.children.resize(rows, el("div", "heap"));
    board
}

fn loose(nim: &Nim, heap: usize, marks: &Marks) -> Vec<Node> {
    let size = nim.now.heaps[heap];
    let just_taken = nim.last.filter(|take| take.heap == heap).map_or(0, |take| take.stones);
    let place = |number: u64| {
        if number <= size {
            return stone(nim, heap, number, marks);
        }
        let mut hollow = el("span", "hollow");
        hollow.flag("data-last", number <= size + just_taken);
        hollow
    };
    (1..=nim.full[heap]).map(place).collect()
}

/// The stones in bundles of 4, 2 and 1. `in_columns`, bundles of one size stand under each other.
fn bundled(nim: &Nim, heap: usize, marks: &Marks, in_columns: bool) -> Vec<Node> {
    let (heaps, mut places, mut number) = (&nim.now.heaps, Vec::new(), 0);
    for bundle in words::bundles(if in_columns { DEALT.1 } else { heaps[heap] }) {
        let is_first = heaps.iter().position(|size| size & bundle != 0) == Some(heap);
        for index in 1..=bundle {
            if heaps[heap] & bundle == 0 {
                places.push(el("span", "gap"));
                continue;
            }
            number += 1;
            let ends =
                [if index == 1 { "start" } else { "" }, if index == bundle { "end" } else { "" }];
            let mut stone = stone(nim, heap, number, marks).attr("data-bundle", &ends.concat());
            stone.flag("data-unpaired", is_first && nim.now.sum() & bundle != 0);
            places.push(stone);
        }
    }
    places
}

fn stone(nim: &Nim, heap: usize, number: u64, marks: &Marks) -> Node {
    let at = Move(heap as u8 + 1, number as u8);
    let label = format!(
        "{}, {} 돌, {}개 가져가기",
        words::heap_name(heap),
        korean::ordinal(number as usize),
        nim.take(at).stones
    );
    let mut stone = marks.spot("stone", at, &label);
    let takes = |played: Option<Move>| played.is_some_and(|from| from.0 == at.0 && from.1 <= at.1);
    stone.flag("data-preview", takes(marks.preview));
    stone.flag("data-hint", takes(marks.hint));
    stone.flag("data-played", takes(marks.played));
    stone
}

pub fn editor(nim: &Nim) -> Node {
    let (heaps, rule) = (&nim.now.heaps, nim.now.rule);
    let start = |heaps: Vec<u64>| Nim::start(heaps, rule).filter(|start| start.winner().is_none());
    let mut steppers =
        el("div", "steppers").child(stepper("무더기 수", heaps.len(), &|count| {
            start((0..count).map(|heap| heaps.get(heap).copied().unwrap_or(1)).collect())
        }));
    for (heap, &size) in heaps.iter().enumerate() {
        steppers.push(stepper(&words::heap_name(heap), size as usize, &|size| {
            let mut heaps = heaps.clone();
            heaps[heap] = size as u64;
            start(heaps)
        }));
    }
    el("div", "editor").child(draw(nim, &Marks::default())).child(steppers)
}

pub fn panel(nim: &Nim, marks: &Marks) -> Option<Node> {
    let mut panel = el("div", "panel");
    if marks.lenses & BUNDLES_LENS != 0 {
        let mut key = el("p", "key");
        key.flag("data-unpaired", nim.now.sum() != 0);
        panel.push(key.text(&words::unpaired(&nim.now)));
    }
    if marks.lenses & BINARY_LENS != 0 {
        let preview = marks.preview.map(|at| nim.take(at));
        panel.push(working::columns(&nim.now, working::width(&nim.full), preview));
    }
    (!panel.children.is_empty()).then_some(panel)
}
