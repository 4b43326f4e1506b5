//! Which game a document is about.

use super::reading::Reading;
use widgets::ENTRIES;
use widgets::author::cues::Cues;
use widgets::syntax;

/// The bytes in which a document is expected to name its game.
const OPENING: usize = 600;

/// How often a document must name a game that its title does not.
const MIN_MENTIONS: usize = 3;

/// The game that the title names, or else that the text keeps to.
pub fn find(reading: &Reading) -> Option<&'static Cues> {
    let essay = &reading.essay;
    let text: String = essay.passages.iter().flat_map(|passage| [&passage.text, "\n"]).collect();
    let opening = &text[..text.floor_char_boundary(OPENING)];
    let is_subject = |cues: &&Cues| {
        let words = cues.words.iter().filter(|word| text.contains(*word)).count();
        let mentions = cues.mentions(&text);
        let rivals = syntax::cues().filter(|other| other.game != cues.game);
        match cues.mentions(&essay.title) {
            0 => {
                let needed =
                    if cues.mentions(opening) > 0 { MIN_MENTIONS } else { 3 * MIN_MENTIONS };
                words >= 2
                    && mentions + words >= needed + 2
                    && mentions >= 2
                    && rivals.clone().all(|other| other.mentions(&essay.title) == 0)
                    && rivals.clone().all(|other| 2 * other.mentions(&text) < mentions)
                    && reading.blocks.iter().all(|block| !is_other_game(&block.game, cues))
            }
            _ => words >= 1 && rivals.clone().all(|other| other.mentions(&essay.title) == 0),
        }
    };
    syntax::cues().find(is_subject)
}

fn is_other_game(name: &str, cues: &Cues) -> bool {
    name != cues.game && ENTRIES.iter().any(|entry| entry.name == name)
}

/// A quick guess from the text as typed: it opens by naming a game, and has no game's block.
pub fn seems_plain_essay(body: &str) -> bool {
    let opening = &body[..body.floor_char_boundary(OPENING)];
    syntax::cues().any(|cues| {
        let opens_block = |line: &str| {
            let info = line.trim_start_matches([' ', '>', '`', '~']);
            (line.contains("```") || line.contains("~~~"))
                && (cues.names.iter().any(|name| info.starts_with(name))
                    || syntax::names_a_game(info))
        };
        cues.mentions(opening) > 0
            // A manual shows its blocks as examples.
            && !body.contains("```myosu example")
            && cues.words.iter().any(|word| body.contains(word))
            && !body.lines().any(opens_block)
    })
}
