//! The codes that links carry.

use crate::words::{self, define};
use crate::{game, invented};
use games::Random;
use games::rules::Definition;

const LETTERS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn damage(code: &str, random: &mut Random) -> String {
    let mut bytes = code.as_bytes().to_vec();
    let at = random.below(bytes.len());
    let letter =
        if random.below(2) == 0 { LETTERS[random.below(8)] } else { random.pick(LETTERS).unwrap() };
    match random.below(6) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, letter),
        _ => bytes[at] = letter,
    }
    String::from_utf8(bytes).unwrap()
}

#[test]
fn stored_definitions_open() {
    let every_word = "hex X#O .*.; shared; solo; hand 40; X place 2x3, run 2, drop, bite;
        O step forward, slide diagonally, jump ↑↖; capture land, jump →, sandwich;
        win line 3, reach, connect; lose leave 1, last, swap; within 4; first 2,3";
    for (text, code) in [
        (words::TICTACTOE, "10330F101011010300"),
        (words::PUMPKIN_GONU, "13530d010b010ce032317383a3c4a5c4e5e6e9f8jaj1300000"),
        ("ring 13; shared; move place, run 2", "161d0Z102011120000"),
        (every_word, "1t23E1203141040231226331425Pg3001g203031233145204112"),
    ] {
        assert_eq!(define(text).encode(), code);
        assert_eq!(Definition::decode(code), Some(define(text)));
    }
}

#[test]
fn stored_positions_open() {
    let game = game(&format!("{}; within 4", words::MORRIS));
    let mut position = game.start();
    for index in [4, 0, 6] {
        position = game.play(&position, game.moves(&position)[index]);
    }
    assert_eq!(game.write(&position), "1121239");
    assert_eq!(game.read("1121239"), Some(position));
    for damaged in
        ["", "112123", "11212390", "2121239", "1421239", "1125239", "112123r", "1121239가"]
    {
        assert_eq!(game.read(damaged), None, "{damaged}");
    }
}

#[test]
fn every_draft_comes_back() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let draft = invented::draft(&mut random);
        let code = draft.encode();
        assert!(code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        assert_eq!(Definition::decode(&code), Some(draft));
    }
}

#[test]
fn a_damaged_code_is_refused_or_is_another_game_that_plays() {
    let mut random = Random::new(3);
    let mut played = 0;
    for _ in 0..20_000 {
        let code = damage(&invented::draft(&mut random).encode(), &mut random);
        let Some(definition) = Definition::decode(&code) else { continue };
        assert_eq!(definition.encode(), code);
        let Ok(game) = definition.compile() else { continue };
        let mut position = game.start();
        for _ in 0..10 {
            position = game.read(&damage(&game.write(&position), &mut random)).unwrap_or(position);
            let Some(chosen) = random.pick(&game.moves(&position)) else { break };
            position = game.play(&position, chosen);
        }
        played += 1;
    }
    assert!(played > 300, "{played}");
    for text in ["", "가", "1-3", "ZZZZZZZZ", "10990vd00000", &"1".repeat(10_000)] {
        assert_eq!(Definition::decode(text), None);
    }
}
