//! The keys of the keypad, and what pressing and typing do to a half-made move.

use super::game::{Codes, Turn};
use super::phrases;
use crate::game::{Input, Reply, Spot};
use games::codes::{Answer, Code, Rule};

/// Where [`Key::Submit`] is.
pub const SUBMIT: Spot = Spot(3, 5);

/// A key of the keypad.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Symbol(u8),
    /// One number of an answer: 0 for the exact symbols or 1 for the near ones, and how many.
    Count(usize, u8),
    /// Switches between entering symbols and making notes on them.
    Notes,
    Erase,
    Submit,
}

/// The reader's note on a symbol.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Note {
    #[default]
    None,
    Absent,
    Present,
}

#[derive(Clone, Default)]
pub struct Hand {
    /// The digits of a guess so far.
    pub digits: String,
    /// The two numbers of an answer so far.
    pub counts: [Option<u8>; 2],
    /// By symbol.
    pub notes: [Note; 11],
    pub makes_notes: bool,
    /// Whether the last input was typed, so that Enter submits wherever the focus is.
    is_typing: bool,
}

impl Codes {
    /// The keys by their row and column, row after row.
    pub(super) fn keys(&self) -> Vec<(Spot, Key)> {
        let (rule, mut keys) = (self.rule(), Vec::new());
        if self.wants_answer() {
            for row in 0..2 {
                for count in 0..=rule.win().exact {
                    keys.push((Spot(row + 1, count + 1), Key::Count(row.into(), count)));
                }
            }
        } else {
            let width = if rule.has_colours() { 6 } else { 5 };
            for index in 0..rule.symbols() {
                keys.push((Spot(index / width + 1, index % width + 1), Key::Symbol(index + 1)));
            }
            keys.push((Spot(3, 1), Key::Notes));
        }
        keys.push((Spot(3, 3), Key::Erase));
        keys.push((SUBMIT, Key::Submit));
        keys
    }

    fn key_at(&self, at: Spot) -> Option<Key> {
        self.keys().iter().find(|key| key.0 == at).map(|key| key.1)
    }
}

impl Hand {
    /// Drops the half-made move, and keeps the notes.
    pub fn release(&mut self) {
        *self = Hand { notes: self.notes, ..Hand::default() };
    }

    /// A digit for each symbol's note.
    pub fn write_notes(&self) -> String {
        self.notes.iter().map(|&note| char::from(b'0' + note as u8)).collect()
    }

    pub fn read_notes(text: &str) -> Hand {
        let mut hand = Hand::default();
        for (note, digit) in hand.notes.iter_mut().zip(text.chars()) {
            *note = match digit {
                '1' => Note::Absent,
                '2' => Note::Present,
                _ => Note::None,
            };
        }
        hand
    }

    /// The answer so far, once either of its numbers is chosen.
    pub fn answer(&self) -> Option<Answer> {
        let [exact, near] = self.counts;
        exact.or(near).map(|_| Answer::new(exact.unwrap_or(0), near.unwrap_or(0)))
    }

    /// The key to press next on the way to guessing `guess`.
    pub fn key_toward(&self, guess: Code) -> Key {
        match guess.to_string().strip_prefix(&self.digits) {
            Some("") => Key::Submit,
            Some(_) if self.makes_notes => Key::Notes,
            Some(_) => Key::Symbol(guess.symbol(self.digits.len())),
            None => Key::Erase,
        }
    }

    pub fn take(&mut self, game: &Codes, input: Input) -> Reply<Turn> {
        let key = match input {
            Input::Press(at) => game.key_at(at),
            Input::Key(name, from) => self.typed(game, name, from),
            Input::Act(..) => None,
        };
        if key.is_some() || matches!(input, Input::Key(name, _) if name != "Shift") {
            self.is_typing = key.is_some() && matches!(input, Input::Key(..));
        }
        let rule = game.rule();
        Reply::Say(match key {
            None => return Reply::Ignored,
            Some(Key::Submit) => return self.submit(game),
            Some(Key::Symbol(symbol)) if symbol > rule.symbols() => {
                format!("비밀은 {}입니다.", phrases::make_up(rule))
            }
            Some(Key::Symbol(symbol)) if self.makes_notes => self.note(rule, symbol),
            Some(Key::Symbol(symbol)) => self.enter(rule, symbol),
            Some(Key::Count(row, count)) => {
                self.counts[row] = Some(count);
                String::new()
            }
            Some(Key::Erase) => {
                self.digits.pop();
                self.counts = [None; 2];
                String::new()
            }
            Some(Key::Notes) => {
                self.makes_notes ^= true;
                let how = "누를 때마다 ×(없음), ○(있음), 표시 없음으로 바뀝니다. 마치면 메모를 다시 누르세요.";
                if self.makes_notes { how.into() } else { String::new() }
            }
        })
    }

    /// The key that a key of the keyboard stands for, while `from` has the focus.
    fn typed(&self, game: &Codes, name: &str, from: Option<Spot>) -> Option<Key> {
        let is_keeper = game.wants_answer();
        let is_on_symbol = matches!(from.and_then(|at| game.key_at(at)), Some(Key::Symbol(_)));
        let is_full = self.digits.len() == game.rule().places() && !self.makes_notes;
        match (name, name.as_bytes()) {
            ("Enter", _) if self.is_typing || is_on_symbol && is_full => Some(Key::Submit),
            ("Backspace", _) => Some(Key::Erase),
            ("x" | "X", _) if !is_keeper => Some(Key::Notes),
            (_, &[digit @ b'0'..=b'4']) if is_keeper => {
                let has_exact_only = self.counts[0].is_some() && self.counts[1].is_none();
                Some(Key::Count(has_exact_only.into(), digit - b'0'))
            }
            (_, &[digit]) if !is_keeper => Code::symbol_of(digit.into()).map(Key::Symbol),
            _ => None,
        }
    }

    fn enter(&mut self, rule: Rule, symbol: u8) -> String {
        let digit = Code::digit(symbol);
        if self.digits.len() == rule.places() {
            return "자리가 다 찼습니다. 확인을 누르거나, 지우고 고치세요.".into();
        }
        if !rule.has_colours() && self.digits.as_bytes().contains(&(digit as u8)) {
            return "같은 숫자는 한 번만 쓸 수 있습니다.".into();
        }
        self.digits.push(digit);
        String::new()
    }

    fn note(&mut self, rule: Rule, symbol: u8) -> String {
        let note = &mut self.notes[usize::from(symbol)];
        *note = match note {
            Note::None => Note::Absent,
            Note::Absent => Note::Present,
            Note::Present => Note::None,
        };
        format!("{}: {}", phrases::symbol(rule, symbol), note.label())
    }

    fn submit(&self, game: &Codes) -> Reply<Turn> {
        let rule = game.rule();
        Reply::Say(match (self.answer(), rule.read(&self.digits)) {
            (_, Ok(guess)) => return Reply::Play(Turn::Guess(guess)),
            (Some(answer), _) if rule.allows(answer) => return Reply::Play(Turn::Answer(answer)),
            (Some(answer), _) if answer.exact + answer.near == rule.win().exact => {
                "나올 수 없는 답입니다. 하나만 빼고 모두 제자리라면, 남은 하나가 갈 다른 자리가 없습니다.".into()
            }
            (Some(_), _) => format!("두 수를 더해 {}개를 넘을 수 없습니다.", rule.places()),
            (None, _) if game.wants_answer() => {
                "먼저 개수를 고르세요. 맞는 것이 하나도 없으면 0을 고릅니다.".into()
            }
            (None, _) => format!("먼저 {}자리를 모두 채우세요.", rule.places()),
        })
    }
}

impl Note {
    /// Its name in `data-note`.
    pub fn name(self) -> &'static str {
        match self {
            Note::None => "",
            Note::Absent => "absent",
            Note::Present => "present",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Note::None => "표시 없음",
            Note::Absent => "없다고 표시함",
            Note::Present => "있다고 표시함",
        }
    }
}
