//! Codes and clues as people type them: `123:1,1`, `123 1S 1B`, `456 아웃`, `빨빨파파 ●○`.

use crate::author::Problem;
use crate::games::codes::game::MOST_CLUES;
use crate::games::codes::phrases::COLOURS;
use games::codes::{Answer, Clue, Code, CodeError, Position, Rule};
use messages::tr;

const STRIKES: [&str; 5] = ["s", "strike", "strikes", "스트라이크", "스"];
const BALLS: [&str; 4] = ["b", "ball", "balls", "볼"];
const OUT: [&str; 4] = ["out", "아웃", "없음", "맞는색없음"];
/// The longer names of [`COLOURS`].
const COLOURS_IN_FULL: [&str; 6] = ["빨간색", "파란색", "노란색", "초록색", "보라색", "회색"];
/// What may stand between words. A sign or a decimal point would be misread, so neither is here.
const SEPARATORS: &str = " :,;/|()→·";

pub fn example_code(rule: Rule) -> &'static str {
    match rule.places() {
        _ if rule.has_colours() => "1123",
        3 => "123",
        _ => "1234",
    }
}

/// The runs of digits and of other characters in `text`. Named colours become a run of digits.
fn words(rule: Rule, text: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::<String>::new(), text);
    let mut is_naming = false;
    while let Some(first) = rest.chars().next() {
        let colour = COLOURS.iter().position(|name| name.starts_with(first));
        if SEPARATORS.contains(first) {
            rest = &rest[first.len_utf8()..];
        } else if let Some(index) = colour.filter(|_| rule.has_colours()) {
            let names = [COLOURS_IN_FULL[index], COLOURS[index]];
            let named = names.into_iter().find(|name| rest.starts_with(name));
            rest = &rest[named.map_or(first.len_utf8(), str::len)..];
            let digit = Code::digit(index as u8 + 1);
            match words.last_mut().filter(|word| is_naming && word.len() < rule.places()) {
                Some(word) => word.push(digit),
                None => words.push(digit.into()),
            }
            is_naming = true;
        } else {
            let ends =
                |c: char| SEPARATORS.contains(c) || c.is_ascii_digit() != first.is_ascii_digit();
            let (word, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
            words.push(word.to_lowercase());
            rest = after;
            is_naming = false;
        }
    }
    words
}

fn code(rule: Rule, word: &str) -> Result<Code, Problem> {
    let (example, places) = (example_code(rule), rule.places());
    let write = || tr!("write a code such as `{example}`", example);
    rule.read(word).map_err(|error| match error {
        CodeError::Repeated(digit) => Problem::new(
            tr!("`{word}` has the digit {digit} twice", word, digit),
            tr!("use each digit once"),
        ),
        CodeError::Symbol('0') if !rule.has_colours() => Problem::new(
            tr!("`{word}` has a zero, and this game has none", word),
            tr!("allow zero: `zero: on` in a block, `zero` in a value, `--zero` in a command"),
        ),
        CodeError::Symbol(digit @ '0'..='9') => Problem::new(
            tr!("`{word}` has {digit}, which is no colour", word, digit),
            tr!("write colours as 1 to 6"),
        ),
        CodeError::Length(length) => Problem::new(
            tr!("`{word}` has {length} places, and a code has {places}", word, length, places),
            match length {
                3 | 4 if !rule.has_colours() => tr!(
                    "set the length: `digits: {length}` in a block, `{length}` first in a value, `--digits {length}` in a command",
                    length
                ),
                _ => write(),
            },
        ),
        _ => Problem::new(tr!("`{word}` is not a code", word), write()),
    })
}

/// Codes, such as `123 456`.
pub fn read_codes(rule: Rule, text: &str) -> Result<Vec<Code>, Problem> {
    words(rule, text).iter().map(|word| code(rule, word)).collect()
}

/// Exactly one code.
pub fn read_code(rule: Rule, text: &str) -> Result<Code, Problem> {
    match &words(rule, text)[..] {
        [word] => code(rule, word),
        _ => Err(Problem::new(
            tr!("`{word}` is not a code", word = text),
            tr!("write a code such as `{example}`", example = example_code(rule)),
        )),
    }
}

/// An answer as the colour code's boards give it, without spaces: `●○○` or `제자리1개다른자리2개`.
fn shown_answer(text: &str) -> Option<Answer> {
    if text.is_empty() {
        return None;
    }
    if text.chars().all(|pin| matches!(pin, '●' | '○')) {
        let count = |pin: char| u8::try_from(text.matches(pin).count()).ok().filter(|&it| it < 10);
        return Some(Answer::new(count('●')?, count('○')?));
    }
    let (mut counts, mut rest) = ([0; 2], text);
    for (count, name) in counts.iter_mut().zip(["제자리", "다른자리"]) {
        if let Some(after) = rest.strip_prefix(name) {
            let (digit, after) = after.split_at_checked(1)?;
            *count = digit.parse().ok()?;
            rest = after.strip_prefix('개').unwrap_or(after);
        }
    }
    rest.is_empty().then(|| Answer::new(counts[0], counts[1]))
}

fn answer(words: &[String]) -> Option<Answer> {
    let joined = words.concat();
    if let Some(answer) = shown_answer(&joined) {
        return Some(answer);
    }
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (exact, near) = match words[..] {
        _ if OUT.contains(&joined.as_str()) => ("0", "0"),
        [exact, word] if STRIKES.contains(&word) => (exact, "0"),
        [near, word] if BALLS.contains(&word) => ("0", near),
        [exact, near] => (exact, near),
        [exact, s, near, b] | [near, b, exact, s] if STRIKES.contains(&s) && BALLS.contains(&b) => {
            (exact, near)
        }
        _ => return None,
    };
    let count = |word: &str| word.parse().ok().filter(|_| word.len() == 1);
    Some(Answer::new(count(exact)?, count(near)?))
}

fn clue(rule: Rule, guess: &str, told: &[String]) -> Result<Clue, Problem> {
    let guess = code(rule, guess)?;
    let answer = answer(told).ok_or_else(|| {
        let fix = match rule.has_colours() {
            true => tr!("follow it with the exact and the near colours: `{guess}:1,2`", guess),
            false => tr!("follow it with its strikes and balls: `{guess}:1,2`", guess),
        };
        Problem::new(tr!("`{guess}` has no answer that can be read", guess), fix)
    })?;
    let (clue, places) = (Clue::new(guess, answer), rule.places());
    if !rule.allows(answer) {
        return Err(Problem::new(
            tr!("no secret gives the answer `{clue}`", clue),
            tr!(
                "the two numbers add up to at most {places}, and are never {most},1",
                places,
                most = places - 1
            ),
        ));
    }
    Ok(clue)
}

/// Any number of clues. Each starts at a number of more than one digit.
pub fn read_clues(rule: Rule, text: &str) -> Result<Vec<Clue>, Problem> {
    let is_code = |word: &String| word.len() > 1 && word.bytes().all(|it| it.is_ascii_digit());
    let words = words(rule, text);
    let clues = words.chunk_by(|_, next| !is_code(next));
    clues.map(|words| clue(rule, &words[0], &words[1..])).collect()
}

/// What `clues` leave, unless they are too many.
pub fn position(rule: Rule, clues: &[Clue]) -> Result<Position, Problem> {
    if clues.len() > MOST_CLUES {
        return Err(Problem::new(
            tr!("{count} guesses are too many", count = clues.len()),
            tr!("give at most {most} guesses", most = MOST_CLUES),
        ));
    }
    Ok(Position::from_clues(rule, clues))
}

/// Says which clues contradict each other, if any do.
pub fn consistent(position: &Position) -> Result<(), Problem> {
    let conflict = position.conflict();
    if conflict.is_empty() {
        return Ok(());
    }
    let clues: Vec<_> = conflict.iter().map(|&index| position.clues()[index].to_string()).collect();
    Err(Problem::new(
        tr!("no code fits `{clues}`", clues = clues.join(" ")),
        tr!("correct one of these answers"),
    ))
}

/// The first few candidates, as they are typed.
pub fn some_candidates(position: &Position, most: usize) -> String {
    let candidates = position.candidates();
    let named: Vec<_> = candidates.iter().take(most).map(Code::to_string).collect();
    named.join(", ") + if candidates.len() > most { ", …" } else { "" }
}
