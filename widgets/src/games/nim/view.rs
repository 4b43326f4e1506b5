//! Nim's board: a row of stones for each heap.

use super::bundles::{LINE, Layout};
use super::game::Nim;
use super::{reasons, working};
use crate::controls::stepper;
use crate::game::{Choices, Lens, Rules, Scene, Spot, View};
use crate::html::{Node, el};
use games::nim::{Rule, Take};

/// The most heaps and stones of a random start.
const DEALT: (usize, u64) = (4, 7);

const BUNDLES: Lens = Lens { bit: 1, name: "bundles", label: "묶음" };
const BINARY: Lens = Lens { bit: 2, name: "binary", label: "이진법 표" };

impl View for Nim {
    type Hand = ();

    const LENSES: &[Lens] = &[BUNDLES, BINARY, Lens::WINNING];
    const OFFERS_DEALING: bool = true;
    const HOW_TO_EDIT: &str = "무더기와 돌의 개수를 정합니다.";

    fn draw(&self, scene: &Scene<Nim>) -> Node {
        draw(self, scene)
    }

    fn spots(&self) -> Vec<Spot> {
        self.moves().into_iter().map(|take| self.spot(take)).collect()
    }

    fn panel(&self, scene: &Scene<Nim>) -> Option<Node> {
        panel(self, scene)
    }

    fn editor(&self, _: &Scene<Nim>) -> Node {
        editor(self)
    }

    fn choices(&self) -> Vec<Choices<Nim>> {
        let start = |label: &str, heaps: &[u64], rule| {
            Some((label.to_string(), Nim::start(heaps.to_vec(), rule)?))
        };
        let rules = [("보통", Rule::Normal), ("미제르", Rule::Misere)];
        let rules = rules.iter().filter_map(|&(label, rule)| start(label, &self.now.heaps, rule));
        let sizes: [&[u64]; 4] = [&[3, 5], &[3, 4, 5], &[2, 4, 5, 7], &[6, 9, 13]];
        let sizes = sizes.iter().filter_map(|s| start(&reasons::joined(s, "·"), s, self.now.rule));
        vec![("규칙", rules.collect()), ("크기", sizes.collect())]
    }
}

fn draw(nim: &Nim, scene: &Scene<Nim>) -> Node {
    let heaps = &nim.now.heaps;
    let (rows, least) = if scene.reserve { DEALT } else { (0, 0) };
    let columns = nim.full.iter().fold(least, |most, &size| most.max(size));
    let in_columns = scene.shows(BUNDLES) && columns <= DEALT.1;
    let columns = if in_columns { DEALT.1 } else { columns };
    let label = format!("돌이 {}개 놓인 님 판", reasons::joined(heaps, "개, "));
    let rows = rows.max(heaps.len());
    let line = if scene.shows(BUNDLES) && !in_columns { LINE } else { columns.clamp(4, DEALT.1) };
    let mut board = scene.frame("heaps", &label, rows.min(8), line as usize);
    board.flag("data-wide", columns > DEALT.1);
    board.flag("data-misere", nim.now.rule == Rule::Misere);
    for (heap, size) in heaps.iter().enumerate() {
        let mut row = el("div", "heap").attr("data-count", &size.to_string());
        row.flag("data-region", scene.region.is_some_and(|take| take.heap == heap));
        row.children = if scene.shows(BUNDLES) {
            bundled(nim, heap, scene, in_columns)
        } else {
            loose(nim, heap, scene)
        };
        board.push(row);
    }
    board.children.resize(rows, el("div", "heap"));
    board
}

fn loose(nim: &Nim, heap: usize, scene: &Scene<Nim>) -> Vec<Node> {
    let size = nim.now.heaps[heap];
    let just_taken = nim.last.filter(|take| take.heap == heap).map_or(0, |take| take.stones);
    let place = |number: u64| {
        if number <= size {
            return stone(nim, heap, number, scene);
        }
        let mut hollow = el("span", "hollow");
        hollow.flag("data-last", number <= size + just_taken);
        hollow
    };
    (1..=nim.full[heap]).map(place).collect()
}

/// The stones in bundles. `in_columns`, bundles of one size stand under each other.
fn bundled(nim: &Nim, heap: usize, scene: &Scene<Nim>, in_columns: bool) -> Vec<Node> {
    let layout = Layout { in_columns, is_pressed: scene.focus.is_some() };
    let mut places = Vec::new();
    let mut number = 0;
    for bundle in layout.row(&nim.now, heap) {
        for index in 1..=bundle.size {
            if !bundle.is_there {
                places.push(el("span", "gap"));
                continue;
            }
            number += 1;
            let start = if index == 1 { "start" } else { "" };
            let end = if index == bundle.size { "end" } else { "" };
            let mut stone = stone(nim, heap, number, scene);
            stone.set("data-bundle", &[start, end].concat());
            stone.flag("data-unpaired", bundle.is_marked);
            places.push(stone);
        }
    }
    // A heap keeps its lines as it shrinks, so that those below hold still.
    let room = (nim.full[heap].next_multiple_of(LINE) as usize).max(places.len());
    if !in_columns {
        places.resize(room, el("span", "gap"));
    }
    places
}

fn stone(nim: &Nim, heap: usize, number: u64, scene: &Scene<Nim>) -> Node {
    let at = Spot(heap as u8 + 1, number as u8);
    let label = format!(
        "{}, {} 돌, {}개 가져가기",
        reasons::heap_name(heap),
        korean::ordinal(number as usize),
        nim.now.heaps[heap] + 1 - number
    );
    let mut stone = scene.spot("stone", at, &label, nim.find(at));
    let takes = |played: Option<Take>| {
        played.is_some_and(|take| take.heap == heap && nim.spot(take).1 <= at.1)
    };
    stone.flag("data-preview", takes(scene.preview));
    stone.flag("data-hint", takes(scene.hint));
    stone.flag("data-played", takes(scene.played));
    stone
}

fn editor(nim: &Nim) -> Node {
    let heaps = &nim.now.heaps;
    let rule = nim.now.rule;
    let start = |heaps: Vec<u64>| Nim::start(heaps, rule).filter(|start| !start.now.is_over());
    let mut steppers =
        el("div", "steppers").child(stepper("무더기 수", heaps.len(), &|count| {
            start((0..count).map(|heap| heaps.get(heap).copied().unwrap_or(1)).collect())
        }));
    for (heap, &size) in heaps.iter().enumerate() {
        steppers.push(stepper(&reasons::heap_name(heap), size as usize, &|size| {
            let mut heaps = heaps.clone();
            heaps[heap] = size as u64;
            start(heaps)
        }));
    }
    el("div", "editor").child(steppers).child(draw(nim, &Scene::still(nim, 0)))
}

fn panel(nim: &Nim, scene: &Scene<Nim>) -> Option<Node> {
    let mut panel = el("div", "panel");
    if scene.shows(BUNDLES) {
        let mut key = el("p", "key");
        key.flag("data-unpaired", nim.now.sum() != 0);
        panel.push(key.text(&reasons::unpaired(&nim.now)));
    }
    if scene.shows(BINARY) {
        panel.push(working::columns(&nim.now, working::width(&nim.full), scene.preview));
    }
    (!panel.children.is_empty()).then_some(panel)
}
