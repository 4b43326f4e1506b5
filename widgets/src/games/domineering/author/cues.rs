//! The places in a text about Domineering that call for a block.

use crate::author::cues::{Cues, Essay, Proposal, Role, has_any, numbers, sentences};
use messages::later;
use std::ops::Range;

pub static CUES: Cues = Cues {
    game: "domineering",
    names: &["도미니어링", "Domineering", "domineering", "크로스크램", "Crosscram"],
    words: &["도미노", "세로", "가로", "칸", "격자"],
    propose,
};

const OPENING: [&str; 5] = ["첫 수", "첫수", "첫 번째 수", "처음", "빈 판"];
const WINNER: [&str; 7] =
    ["누가 이기", "누가 이길", "누가 유리", "승자", "승패", "이기는 쪽", "필승"];

/// The most rows or columns of a board.
const MAX_SIDE: u64 = 8;

fn propose(essay: &Essay) -> Vec<Proposal> {
    let whole = format!("{}\n{}", essay.title, essay.text(0..essay.passages.len()));
    // A strip such as 1×6 is an exercise, not the board that the text plays on.
    let usual = sizes(&whole).into_iter().find(|&(rows, columns)| rows.min(columns) > 2);
    let size = |text: &str| {
        let (rows, columns) = sizes(text).first().copied().or(usual).unwrap_or((6, 6));
        vec![format!("size: {rows}x{columns}")]
    };
    let mut proposals = Vec::from_iter(essay.board_to_play(size("")));
    proposals.extend(essay.still_boards(size));
    proposals.extend(counted_moves(essay).map(|(after, sentence)| Proposal {
        after,
        kind: "count",
        lines: size(sentence),
        reason: later!("This passage counts the moves on the empty board."),
        unless: &["count"],
    }));
    proposals.extend(essay.sections().iter().find(|it| compares_sizes(essay, it)).map(|section| {
        Proposal {
            after: section.end - 1,
            kind: "outcomes",
            lines: vec!["up-to: 6x6".into()],
            reason: later!("This section discusses who wins on boards of other sizes."),
            unless: &["outcomes"],
        }
    }));
    proposals
}

/// The sizes that `text` states and a board can have: `6×6`, `4 x 5` or `4행 5열`.
fn sizes(text: &str) -> Vec<(u64, u64)> {
    let size = |pair: &[(u64, Range<usize>)]| {
        let [(rows, first), (columns, second)] = pair else { return None };
        let is_size = match text[first.end..second.start].trim() {
            "×" | "x" | "X" | "*" => true,
            "행" => ["열 판", "열의 판", "열짜리", "열 격자"]
                .iter()
                .any(|it| text[second.end..].starts_with(it)),
            _ => false,
        };
        // 1×2 is the domino itself.
        let fits = *rows.max(columns) <= MAX_SIDE && rows * columns > 2;
        (is_size && fits).then_some((*rows, *columns))
    };
    numbers(text).windows(2).filter_map(size).collect()
}

/// The first paragraph that says how many first moves there are, and the sentence that does.
fn counted_moves(essay: &Essay) -> Option<(usize, &str)> {
    let counts = |sentence: &&str| {
        let has_unit = |(_, span): &(u64, Range<usize>)| {
            ["가지", "곳", "군데"].iter().any(|unit| sentence[span.end..].starts_with(unit))
        };
        has_any(sentence, &OPENING) && numbers(sentence).iter().any(has_unit)
    };
    let mut paragraphs =
        essay.passages.iter().enumerate().filter(|(_, it)| it.role == Role::Paragraph);
    paragraphs.find_map(|(index, it)| Some((index, sentences(&it.text).find(counts)?)))
}

fn compares_sizes(essay: &Essay, section: &Range<usize>) -> bool {
    let text = essay.text(section.clone());
    let is_promise = |sentence: &str| {
        has_any(sentence, &["크기에 따라", "크기마다", "크기별"]) && has_any(sentence, &WINNER)
    };
    has_any(essay.heading(section), &WINNER) && (text.contains("크기") || sizes(&text).len() > 1)
        || sentences(&text).any(is_promise)
}
