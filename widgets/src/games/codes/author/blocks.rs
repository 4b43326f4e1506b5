//! The blocks of both games. Only number baseball has keys for its rule.

use super::figures;
use super::notation::{self, example_code, read_clues, read_code, read_codes};
use crate::author::{self, Block, BlockKind, Figure, Problem, Takes, choice, count, switch};
use crate::game::Rules;
use crate::games::codes::game::{COLOURS_NAME, Codes, Role, Turn};
use games::codes::{Clue, Code, Position, Rule};
use messages::tr;

macro_rules! blocks {
    ($($rule:literal),*) => {
        &[
            BlockKind {
                name: "play",
                keys: &[$($rule,)* "secret", "guesser", "undo", "hint", "show"],
                rows: false,
                build: play,
            },
            BlockKind {
                name: "board",
                keys: &[$($rule,)* "clues", "secret", "moves", "show"],
                rows: true,
                build: board,
            },
            BlockKind {
                name: "game",
                keys: &[$($rule,)* "secret", "moves", "undo", "hint", "show"],
                rows: false,
                build: game,
            },
            BlockKind {
                name: "puzzle",
                keys: &[$($rule,)* "clues", "secret", "moves", "undo", "hint", "show"],
                rows: true,
                build: puzzle,
            },
            BlockKind {
                name: "practice",
                keys: &[$($rule,)* "level", "hint", "show"],
                rows: false,
                build: |block| series(block, author::practice::<Codes>),
            },
            BlockKind {
                name: "worksheet",
                keys: &[$($rule,)* "count", "level", "seed", "answers"],
                rows: false,
                build: |block| series(block, author::worksheet::<Codes>),
            },
            BlockKind {
                name: "homework",
                keys: &[$($rule,)* "count", "level", "seed"],
                rows: false,
                build: |block| series(block, author::homework),
            },
            BlockKind { name: "split", keys: &[$($rule,)* "guess", "clues"], rows: true, build: split },
            BlockKind {
                name: "census",
                keys: &[$($rule),*],
                rows: false,
                build: |block| Some(figures::census(rule(block)?).into()),
            },
        ]
    };
}

pub const BASEBALL: &[BlockKind] = blocks!["digits", "zero"];
pub const COLOURS: &[BlockKind] = blocks![];

/// How many of a puzzle's several answers its error names.
const NAMED_ANSWERS: usize = 6;

const GUESSERS: [(&str, Role); 2] = [("human", Role::Guesser), ("computer", Role::Keeper)];

fn rule(block: &mut Block) -> Option<Rule> {
    if block.game == COLOURS_NAME {
        return Some(Rule::COLOURS);
    }
    block.offer("digits", Takes::Number(3..=4), 3);
    block.offer("zero", Takes::Switch, "off");
    let has_four =
        block.get_or("digits", false, |text| match text.trim_end_matches("자리").trim_end() {
            "3" => Ok(false),
            "4" => Ok(true),
            _ => Err(Problem::new(
                tr!("`{text}` is not a length that a code can have", text),
                tr!("write 3 or 4"),
            )),
        });
    let has_zero = block.get_or("zero", false, |text| match text.replace('-', "~").as_str() {
        "0~9" => Ok(true),
        "1~9" => Ok(false),
        _ => switch(text),
    });
    Some(Rule::digits(has_four?, has_zero?))
}

fn series(
    block: &mut Block,
    build: fn(&mut Block, Option<String>) -> Option<Figure>,
) -> Option<Figure> {
    let like = rule(block).map(|rule| Codes::new(rule, Role::Guesser, 0).encode());
    build(block, like)
}

fn secret(block: &mut Block, rule: Rule) -> Option<Code> {
    if block.line_of("secret").is_none() {
        return block.lacks("`secret`", &format!("secret: {}", example_code(rule)));
    }
    block.get("secret", |text| read_code(rule, text))
}

fn hiding(rule: Rule, secret: Code) -> Option<Codes> {
    Some(Codes::new(rule, Role::Guesser, rule.seed_for(secret)?))
}

fn play(block: &mut Block) -> Option<Figure> {
    let deals = block.line_of("secret").is_none();
    block.offer_choice("guesser", Role::Guesser, &GUESSERS, &[]);
    let role = block.get_or("guesser", Role::Guesser, |text| match text {
        "나" => Ok(Role::Guesser),
        _ => choice(text, &GUESSERS),
    });
    let start = rule(block).zip(role).and_then(|(rule, role)| match role {
        _ if deals => Some(Codes::new(rule, role, 0)),
        Role::Keeper => {
            let problem = Problem::new(
                tr!("where the computer guesses, the reader chooses the secret"),
                tr!("remove `secret`, or watch the computer find it in a `game` block"),
            );
            block.check(block.line_of("secret"), Err(problem))
        }
        _ => hiding(rule, secret(block, rule)?),
    });
    author::play(block, start, deals)
}

/// The guesses of `moves`, which stop at `secret`.
fn guesses(text: &str, rule: Rule, secret: Code) -> Result<Vec<Clue>, Problem> {
    let guesses = read_codes(rule, text)?;
    if guesses.iter().rev().skip(1).any(|&guess| guess == secret) {
        return Err(Problem::new(
            tr!("the guesses go on after `{secret}`, which is the secret", secret),
            tr!("end them there"),
        ));
    }
    let clues: Vec<_> = guesses.iter().map(|&guess| Clue::about(secret, guess)).collect();
    notation::position(rule, &clues).map(|_| clues)
}

/// The start and its guesses: the author's, or else the hints'.
fn record(block: &mut Block) -> Option<(Codes, Vec<Turn>)> {
    let rule = rule(block)?;
    let secret = secret(block, rule)?;
    let mut clues = block.get_or("moves", Vec::new(), |text| guesses(text, rule, secret))?;
    if clues.is_empty() {
        let mut position = Position::new(rule);
        while !position.is_solved() {
            position = position.after(Clue::about(secret, position.hint()?.guess));
        }
        clues = position.clues().to_vec();
    }
    Some((hiding(rule, secret)?, clues.iter().map(|clue| Turn::Guess(clue.guess)).collect()))
}

fn game(block: &mut Block) -> Option<Figure> {
    let record = record(block);
    author::game(block, record)
}

/// The clues of the rows, then of `clues`, then of `moves`. A `secret` must fit them all.
fn clues(block: &mut Block) -> Option<Position> {
    let rule = rule(block)?;
    let mut parts = Vec::new();
    for (line, text) in std::mem::take(&mut block.rows) {
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            block.recognise();
        }
        parts.push((Some(line), block.check(Some(line), read_clues(rule, &text))));
    }
    let listed = block.get_or("clues", Vec::new(), |text| read_clues(rule, text));
    parts.push((block.line_of("clues"), listed));
    let mut stated = None;
    if block.line_of("moves").or(block.line_of("secret")).is_some() {
        let secret = *stated.insert(secret(block, rule)?);
        let answered = block.get_or("moves", Vec::new(), |text| guesses(text, rule, secret));
        parts.push((block.line_of("moves"), answered));
    }
    let (mut clues, mut lines) = (Vec::new(), Vec::new());
    for (line, part) in parts {
        for clue in part? {
            block.check(line, stated.map_or(Ok(()), |secret| truthful(clue, secret)))?;
            clues.push(clue);
            lines.push(line);
        }
    }
    let position = block.check(None, notation::position(rule, &clues))?;
    let line = position.conflict().last().and_then(|&index| lines[index]);
    block.check(line, notation::consistent(&position))?;
    Some(position)
}

fn truthful(clue: Clue, secret: Code) -> Result<(), Problem> {
    if clue.fits(secret) {
        return Ok(());
    }
    Err(Problem::new(
        tr!("the secret `{secret}` does not give the answer `{clue}`", secret, clue),
        tr!("the right answer is `{clue}`", clue = Clue::about(secret, clue.guess)),
    ))
}

/// The same, where there must be some.
fn given(block: &mut Block) -> Option<Codes> {
    let position = clues(block)?;
    if position.clues().is_empty() {
        return block.lacks("`clues`", &format!("clues: {}:1,1", example_code(position.rule())));
    }
    Some(Codes::given(position.rule(), position.clues()))
}

fn board(block: &mut Block) -> Option<Figure> {
    let record = given(block).map(|game| (game, Vec::new()));
    author::still(block, record)
}

fn puzzle(block: &mut Block) -> Option<Figure> {
    let start = given(block).and_then(|game| block.check(None, one_answer(game)));
    author::puzzle_with(block, start.map(Codes::into_puzzle))
}

fn one_answer(game: Codes) -> Result<Codes, Problem> {
    let known = &game.known;
    if known.clues().iter().any(|clue| clue.answer == game.rule().win()) {
        return Err(Problem::new(
            tr!("one of the puzzle's guesses is its secret"),
            tr!("remove that guess"),
        ));
    }
    let (&[secret, _, ..], Some(hint)) = (known.candidates(), known.hint()) else {
        return Ok(game);
    };
    // Any secret but the suggested guess, so that the new clue is no giveaway.
    let secret = if secret == hint.guess { known.candidates()[1] } else { secret };
    Err(Problem::new(
        tr!(
            "the puzzle has {count} answers: {codes}",
            count = count(known.candidates().len()),
            codes = notation::some_candidates(known, NAMED_ANSWERS)
        ),
        tr!(
            "add clues until one is left, such as `{clue}`",
            clue = Clue::about(secret, hint.guess)
        ),
    ))
}

fn split(block: &mut Block) -> Option<Figure> {
    let position = clues(block)?;
    let rule = position.rule();
    let guess = block.get_or("guess", position.hint()?.guess, |text| read_code(rule, text))?;
    Some(figures::split(&position, guess).into())
}
