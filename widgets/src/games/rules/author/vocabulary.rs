//! The words of a definition, in both languages, and how a line of them is read.

use crate::author::{Problem, number, slips};
use games::rules::{Ban, Capture, Directions, Goal, MAX_POINTS, MAX_SIDE, Motion, Shape};
use messages::{later, tr};

/// Korean words, each with the English one. The usual one comes first.
pub type Words = &'static [(&'static str, &'static str)];

pub const SHAPES: Words = &[("육각", "hex"), ("고리", "ring")];
pub const MOTIONS: Words = &[
    ("놓기", "place"),
    ("떨어뜨리기", "drop"),
    ("한 칸", "step"),
    ("여러 칸", "slide"),
    ("넘기", "jump"),
    ("베어 먹기", "bite"),
    ("자유", "free"),
];
pub const CAPTURES: Words = &[("밟기", "land"), ("넘기", "jump"), ("끼우기", "sandwich")];
pub const GOALS: Words = &[
    ("한 줄", "line"),
    ("끝줄", "reach"),
    ("잇기", "connect"),
    ("개 남기기", "leave"),
    ("남기기", "leave"),
    ("마지막 수", "last"),
    ("자리 바꾸기", "swap"),
];
pub const BANS: Words = &[("수 안에 이기기", "win within"), ("첫 수", "first")];

/// The arrows, in the order of their bits.
pub const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

/// One of the choices that commas part.
struct Choice {
    /// Its English word.
    word: &'static str,
    /// From its first digit to its last.
    digits: String,
    directions: Directions,
    typed: String,
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().replace([' ', '-', '_'], "").replace('×', "x")
}

/// Takes the directions off the end of a squeezed choice.
fn take_directions(text: &mut String) -> Directions {
    let mut directions = Directions::default();
    let take = |text: &mut String, words: &[&str]| {
        let rest = words.iter().find_map(|word| text.strip_suffix(word)).map(str::len);
        rest.inspect(|&rest| text.truncate(rest)).is_some()
    };
    loop {
        if take(text, &["대각선앞으로", "대각선앞", "diagonallyforward"]) {
            directions.diagonally_forward = true;
        } else if take(text, &["앞으로", "앞", "forward"]) {
            directions.forward = true;
        } else if let Some(bit) = ARROWS.iter().position(|&arrow| text.ends_with(arrow)) {
            text.pop();
            directions.arrows |= 1 << bit;
        } else {
            return directions;
        }
    }
}

fn choice(typed: &str, words: Words) -> Result<Choice, Problem> {
    let mut text = squeezed(typed);
    let directions = take_directions(&mut text);
    let is_digit = |letter: char| letter.is_ascii_digit();
    let span =
        text.find(is_digit).zip(text.rfind(is_digit)).map_or(0..0, |(first, last)| first..last + 1);
    let digits = text.drain(span).collect();
    let is_meant = |word: &str| squeezed(word) == text || squeezed(word) + "개" == text;
    let known = words.iter().find(|(korean, english)| is_meant(korean) || is_meant(english));
    let unknown = || {
        let mut english = Vec::from_iter(words.iter().map(|word| word.1));
        english.dedup();
        slips::unknown(later!("word"), typed.trim(), &english, words)
    };
    Ok(Choice {
        word: known.ok_or_else(unknown)?.1,
        digits,
        directions,
        typed: typed.trim().into(),
    })
}

/// Reads each choice of a line. A comma between two digits is part of a point.
fn each<T>(
    text: &str,
    words: Words,
    read: fn(&Choice) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    let mut parts: Vec<String> = Vec::new();
    for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let ends_in_digit = |last: &&mut String| last.ends_with(|it: char| it.is_ascii_digit());
        match parts.last_mut().filter(ends_in_digit) {
            Some(last) if part.bytes().all(|byte| byte.is_ascii_digit()) => {
                *last += &format!(",{part}")
            }
            _ => parts.push(part.into()),
        }
    }
    if parts.is_empty() {
        parts.push(String::new());
    }
    parts.iter().map(|part| read(&choice(part, words)?)).collect()
}

impl Choice {
    fn refuse<T>(&self, example: &str) -> Result<T, Problem> {
        let message = tr!("`{typed}` can't be read", typed = self.typed);
        Err(Problem::new(message, tr!("write it like `{example}`", example)))
    }

    /// The choice as its own example, in the language that it was typed in.
    fn example(&self, english: &'static str, korean: &'static str) -> &'static str {
        if self.typed.chars().any(|letter| ('가'..='힣').contains(&letter)) {
            korean
        } else {
            english
        }
    }

    /// `value`, for a word that takes no number.
    fn bare<T>(&self, value: T) -> Result<T, Problem> {
        let word = self.typed.replace(|letter: char| letter.is_ascii_digit(), "");
        if self.digits.is_empty() { Ok(value) } else { self.refuse(word.trim()) }
    }

    fn undirected(&self) -> Result<(), Problem> {
        if self.directions == Directions::default() {
            return Ok(());
        }
        let message = tr!("`{typed}` has a direction, but nothing moves", typed = self.typed);
        Err(Problem::new(message, tr!("remove the direction")))
    }

    fn count(&self, least: u64, example: &str) -> Result<u8, Problem> {
        if self.digits.is_empty() {
            self.refuse(example)
        } else {
            Ok(number(&self.digits, least..=MAX_POINTS as u64)? as u8)
        }
    }

    /// Its two numbers, each from 1.
    fn pair(&self, between: char) -> Option<Result<(u8, u8), Problem>> {
        let (first, second) = self.digits.split_once(between)?;
        let read = |text| Ok::<_, Problem>(number(text, 1..=MAX_SIDE.into())? as u8);
        Some(read(first).and_then(|first| Ok((first, read(second)?))))
    }
}

/// The ways to move, where `None` is `free`.
pub fn motions(text: &str) -> Result<Vec<Option<Motion>>, Problem> {
    each(text, MOTIONS, |choice| {
        let directions = choice.directions;
        if !["step", "slide", "jump"].contains(&choice.word) {
            choice.undirected()?;
        }
        match (choice.word, choice.pair('x').transpose()?) {
            ("place", Some((rows, columns))) => Ok(Some(Motion::Place { rows, columns })),
            ("place", None) if matches!(&*choice.digits, "" | "1") => {
                Ok(Some(Motion::Place { rows: 1, columns: 1 }))
            }
            ("place", None) => Ok(Some(Motion::PlaceRun(choice.count(2, "")?))),
            ("drop", _) => choice.bare(Some(Motion::Drop)),
            ("step", _) => choice.bare(Some(Motion::Step(directions))),
            ("slide", _) => choice.bare(Some(Motion::Slide(directions))),
            ("jump", _) => choice.bare(Some(Motion::Jump(directions))),
            ("bite", _) => choice.bare(Some(Motion::Bite)),
            _ => choice.bare(None),
        }
    })
}

pub fn captures(text: &str) -> Result<Vec<Capture>, Problem> {
    each(text, CAPTURES, |choice| {
        choice.bare(match choice.word {
            "land" => Capture::Land(choice.directions),
            "jump" => Capture::Jump(choice.directions),
            _ => Capture::Sandwich(choice.directions),
        })
    })
}

pub fn goals(text: &str) -> Result<Vec<Goal>, Problem> {
    each(text, GOALS, |choice| {
        choice.undirected()?;
        match choice.word {
            "line" => Ok(Goal::Line(choice.count(2, choice.example("line 3", "한 줄 3"))?)),
            "leave" => Ok(Goal::Leave(choice.count(0, choice.example("leave 1", "1개 남기기"))?)),
            "reach" => choice.bare(Goal::Reach),
            "connect" => choice.bare(Goal::Connect),
            "last" => choice.bare(Goal::Last),
            _ => choice.bare(Goal::Swap),
        }
    })
}

pub fn bans(text: &str) -> Result<Vec<Ban>, Problem> {
    each(text, BANS, |choice| {
        choice.undirected()?;
        match (choice.word, choice.pair(',').transpose()?) {
            ("first", Some((row, column))) => Ok(Ban::First(row - 1, column - 1)),
            ("first", None) => choice.refuse(choice.example("first 2,2", "첫 수 2,2")),
            _ => Ok(Ban::WinWithin(
                choice.count(1, choice.example("win within 4", "4수 안에 이기기"))?,
            )),
        }
    })
}

/// What `board` or `size` says: a shape, its rows and columns, or both.
pub struct BoardWords {
    pub shape: Option<Shape>,
    /// A single number is a ring's points, or one row.
    pub size: Option<(u8, u8)>,
}

pub fn board(text: &str) -> Result<BoardWords, Problem> {
    let is_size = |letter: char| letter.is_ascii_digit() || " xX×*".contains(letter);
    let text = text.replace('*', "x");
    let choice = match text.chars().all(is_size) && !text.is_empty() {
        true => Choice {
            word: "",
            digits: squeezed(&text),
            directions: Directions::default(),
            typed: text,
        },
        false => choice(&text, SHAPES)?,
    };
    let shape =
        [("hex", Shape::Hex), ("ring", Shape::Ring)].into_iter().find(|it| it.0 == choice.word);
    let size = match choice.pair('x') {
        Some(_) if choice.word == "ring" => {
            return choice.refuse(choice.example("ring 13", "고리 13"));
        }
        Some(pair) => Some(pair?),
        None if choice.digits.is_empty() && shape.is_some() => None,
        None if choice.word == "hex" => {
            return choice.refuse(choice.example("hex 4x4", "육각 4x4"));
        }
        None => Some((1, number(&choice.digits, 1..=MAX_SIDE.into())? as u8)),
    };
    Ok(BoardWords { shape: shape.map(|it| it.1), size })
}
