//! The guess being made, and the keys under it.

use super::game::{Codes, Turn};
use super::hand::{Key, Note};
use super::{phrases, pieces};
use crate::game::{Scene, Spot};
use crate::html::{Node, el};
use games::codes::Code;

fn guess_of(turn: Option<Turn>) -> Option<Code> {
    match turn? {
        Turn::Guess(guess) => Some(guess),
        Turn::Answer(_) => None,
    }
}

/// The places of the guess: as typed or as made, and where they are empty, as a hint suggests.
pub fn entry(game: &Codes, scene: &Scene<Codes>) -> Node {
    let rule = game.rule();
    let found = game.known.clues().last().filter(|_| game.known.is_solved()).map(|clue| clue.guess);
    let made = game.question().or(game.attempt).or(found).or(guess_of(scene.played));
    let digits = match made {
        Some(guess) if scene.hand.digits.is_empty() => guess.to_string(),
        _ => scene.hand.digits.clone(),
    };
    let (mut entry, mut spoken) = (el("div", "codes-entry"), String::new());
    let suggested = guess_of(scene.hint).filter(|&it| scene.hand.key_toward(it) != Key::Erase);
    let mut digits = digits.chars();
    for place in 0..rule.places() {
        let mut slot = el("span", "codes-slot").attr("aria-hidden", "true");
        if let Some(symbol) = digits.next().and_then(Code::symbol_of) {
            slot.push(pieces::symbol(rule, symbol));
            spoken += &format!("{} ", phrases::symbol(rule, symbol));
        } else if let Some(suggested) = suggested {
            slot.set("data-ghost", "");
            slot.push(pieces::symbol(rule, suggested.symbol(place)));
        }
        entry.push(slot);
    }
    if let Some(question) = game.question() {
        entry.set("data-guess", &question.to_string());
    }
    entry.child(el("span", "spoken").attr("aria-live", "polite").text(&spoken))
}

/// The entry and the keys, row by row.
pub fn draw(game: &Codes, scene: &Scene<Codes>) -> Node {
    let mut pad = el("div", "codes-pad").child(entry(game, scene));
    pad.flag("data-noting", scene.hand.makes_notes);
    pad.flag("data-keeper", game.wants_answer());
    let suggested = guess_of(scene.hint).filter(|_| scene.takes_moves);
    let hinted = suggested.map(|guess| scene.hand.key_toward(guess));
    let keys = game.keys();
    for number in 1..=3 {
        let mut row = el("div", if number == 3 { "codes-tools" } else { "codes-keys" });
        if game.wants_answer() && number < 3 {
            row.push(
                el("span", "what").text(phrases::counted(game.rule())[usize::from(number) - 1]),
            );
        }
        for &(at, key) in keys.iter().filter(|key| key.0.0 == number) {
            row.push(draw_key(game, scene, at, key, hinted == Some(key)));
        }
        if !row.children.is_empty() {
            pad.push(row);
        }
    }
    pad
}

fn draw_key(game: &Codes, scene: &Scene<Codes>, at: Spot, key: Key, is_hinted: bool) -> Node {
    let (rule, hand) = (game.rule(), &scene.hand);
    let face = match key {
        Key::Symbol(symbol) => phrases::symbol(rule, symbol),
        Key::Count(_, count) => count.to_string(),
        Key::Notes => "메모".into(),
        Key::Erase => "지우기".into(),
        Key::Submit => "확인".into(),
    };
    let mut label = face.clone();
    match key {
        Key::Symbol(symbol) => {
            if rule.has_colours() {
                label += &format!(" {}", phrases::SHAPES[usize::from(symbol) - 1]);
            }
            if hand.notes[usize::from(symbol)] != Note::None {
                label += &format!(", {}", hand.notes[usize::from(symbol)].label());
            }
        }
        Key::Count(row, _) => label = format!("{} {face}개", phrases::counted(rule)[row]),
        Key::Notes | Key::Erase | Key::Submit => {}
    }
    label += if is_hinted { ", 힌트" } else { "" };
    let mut node = scene.spot("codes-key", at, &label, None);
    node.flag("data-hint", is_hinted);
    node.flag("data-submit", key == Key::Submit);
    match key {
        Key::Symbol(symbol) => {
            pieces::noted(node.child(pieces::symbol(rule, symbol)), hand, symbol)
        }
        Key::Count(row, count) => {
            node.text(&face).state("aria-pressed", hand.counts[row] == Some(count))
        }
        Key::Notes => node.text(&face).state("aria-pressed", hand.makes_notes),
        Key::Erase | Key::Submit => node.text(&face),
    }
}
