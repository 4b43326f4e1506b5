//! A game of guessing, who plays which part in it, and how links write it.
//!
//! A start is its rule, `-`, and then `s` and the seed of the secret, `k` and a seed where the
//! reader keeps the secret, or `p` and a puzzle's clues: `3-s81`, `4z-k81`, `c-p-1122.10-3345.02`.

use crate::game::{Outcome, Puzzle, Rules};
use games::codes::{self, Answer, Clue, Code, Position, Rule};
use games::{Level, Random};

pub const BASEBALL_NAME: &str = "baseball";
pub const COLOURS_NAME: &str = "colorcode";

/// The most clues that a puzzle may give.
pub const MOST_CLUES: usize = 20;

/// What starts call each of [`Rule::ALL`].
const RULE_NAMES: [&str; 5] = ["3", "3z", "4", "4z", "c"];

/// The reader's part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Guesses the computer's secret.
    Guesser,
    /// Keeps a secret, and answers the computer's guesses.
    Keeper,
    /// Names the one code that the given clues leave.
    Solver,
}

/// A move of the reader's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Guess(Code),
    Answer(Answer),
}

/// A position, with what the reader may not see.
#[derive(Clone)]
pub struct Codes {
    pub(super) role: Role,
    pub(super) seed: u32,
    pub(super) known: Position,
    /// The candidates at the start, and after each clue.
    pub(super) counts: Vec<usize>,
    /// The secret, or for a keeper the computer's next guess.
    code: Option<Code>,
    /// What a solver has answered, or the secret that a keeper has told.
    pub(super) attempt: Option<Code>,
}

impl Codes {
    /// The start of a guesser's or a keeper's game.
    pub(super) fn new(rule: Rule, role: Role, seed: u32) -> Codes {
        let known = Position::new(rule);
        let counts = vec![known.candidates().len()];
        let mut game = Codes { role, seed, known, counts, code: None, attempt: None };
        game.code = if role == Role::Keeper { game.next_guess() } else { Some(rule.secret(seed)) };
        game
    }

    /// A puzzle, or a figure of some clues.
    pub(super) fn given(rule: Rule, clues: &[Clue]) -> Codes {
        let mut game = Codes::new(rule, Role::Solver, 0);
        for &clue in clues {
            game.learn(clue);
        }
        game.code = game.known.candidates().first().copied();
        game
    }

    pub(super) fn rule(&self) -> Rule {
        self.known.rule()
    }

    /// The code to be found, unless only the reader knows it.
    pub(super) fn secret(&self) -> Option<Code> {
        self.code.filter(|_| self.role != Role::Keeper)
    }

    /// The computer's guess, which waits for the reader's answer.
    pub(super) fn question(&self) -> Option<Code> {
        self.code.filter(|_| self.role == Role::Keeper && !self.is_over() && !self.is_stuck())
    }

    /// Whether a keeper's answers fit no secret, so that the computer asks what it was.
    pub(super) fn is_stuck(&self) -> bool {
        self.role == Role::Keeper && self.known.candidates().is_empty()
    }

    /// Whether the reader's move is an answer, and not a code.
    pub(super) fn wants_answer(&self) -> bool {
        self.role == Role::Keeper && !self.is_stuck()
    }

    /// The clues that are false of the secret that a keeper has told.
    pub(super) fn slips(&self) -> Vec<usize> {
        let Some(secret) = self.attempt.filter(|_| self.role == Role::Keeper) else {
            return Vec::new();
        };
        let clues = self.known.clues();
        (0..clues.len())
            .filter(|&row| secret.answer(clues[row].guess) != clues[row].answer)
            .collect()
    }

    /// The guess and the answer that `turn` comes to.
    pub(super) fn clue(&self, turn: Turn) -> Option<Clue> {
        Some(match turn {
            Turn::Guess(guess) => Clue::about(self.secret()?, guess),
            Turn::Answer(answer) => Clue::new(self.question()?, answer),
        })
    }

    pub(super) fn is_solved(&self) -> bool {
        match self.role {
            Role::Solver => self.attempt.is_some() && self.attempt == self.code,
            Role::Guesser | Role::Keeper => self.known.is_solved() && !self.is_stuck(),
        }
    }

    /// The puzzle of naming its secret.
    pub(super) fn into_puzzle(self) -> Puzzle<Codes> {
        Puzzle { key: Vec::from_iter(self.secret().map(Turn::Guess)), start: self }
    }

    fn next_guess(&self) -> Option<Code> {
        Some(self.known.hint()?.guess)
    }

    fn learn(&mut self, clue: Clue) {
        self.known = self.known.after(clue);
        self.counts.push(self.known.candidates().len());
    }

    /// The letter that a link writes for `symbol` in `place`. A winning guess is the secret, so
    /// guesses are not written as they read.
    fn letter(&self, place: usize, symbol: u8) -> char {
        let shift = (self.seed >> (5 * place)) % 32 + 7 * place as u32;
        char::from(b'a' + ((shift + u32::from(symbol)) % 26) as u8)
    }
}

fn read_answer(rule: Rule, text: &str) -> Option<Answer> {
    let &[exact, near] = text.as_bytes() else { return None };
    let answer = Answer::new(exact.wrapping_sub(b'0'), near.wrapping_sub(b'0'));
    rule.allows(answer).then_some(answer)
}

fn read_puzzle(rule: Rule, text: &str) -> Option<Codes> {
    let mut clues = Vec::new();
    for clue in text.strip_prefix('-')?.split('-') {
        let (guess, answer) = clue.split_once('.')?;
        clues.push(Clue::new(rule.read(guess).ok()?, read_answer(rule, answer)?));
    }
    let game = (clues.len() <= MOST_CLUES).then(|| Codes::given(rule, &clues))?;
    (game.known.candidates().len() == 1).then_some(game)
}

impl Rules for Codes {
    type Move = Turn;

    const HAS_SECRET: bool = true;
    const SEARCHES: bool = false;

    fn game(&self) -> &'static str {
        if self.rule().has_colours() { COLOURS_NAME } else { BASEBALL_NAME }
    }

    fn decode(text: &str) -> Option<Codes> {
        let (name, start) = text.split_once('-')?;
        let rule = Rule::ALL[RULE_NAMES.iter().position(|&known| known == name)?];
        match start.split_at_checked(1)? {
            ("s", seed) => Some(Codes::new(rule, Role::Guesser, seed.parse().ok()?)),
            ("k", seed) => Some(Codes::new(rule, Role::Keeper, seed.parse().ok()?)),
            ("p", clues) => read_puzzle(rule, clues),
            _ => None,
        }
    }

    fn encode(&self) -> String {
        let rule = RULE_NAMES[Rule::ALL.iter().position(|&rule| rule == self.rule()).unwrap_or(0)];
        match self.role {
            Role::Guesser => format!("{rule}-s{}", self.seed),
            Role::Keeper => format!("{rule}-k{}", self.seed),
            Role::Solver => {
                let mut text = format!("{rule}-p");
                for Clue { guess, answer, .. } in self.known.clues() {
                    text += &format!("-{guess}.{}{}", answer.exact, answer.near);
                }
                text
            }
        }
    }

    fn notation(&self) -> String {
        let mut text = String::new();
        for clue in self.known.clues() {
            text += &format!("{clue} ");
        }
        text.pop();
        text
    }

    fn write_move(&self, played: Turn) -> String {
        match played {
            Turn::Answer(answer) => format!("{}{}", answer.exact, answer.near),
            Turn::Guess(guess) => {
                let mut text = String::new();
                for (place, symbol) in guess.symbols().enumerate() {
                    text.push(self.letter(place, symbol));
                }
                text
            }
        }
    }

    fn read_move(&self, text: &str) -> Option<Turn> {
        if self.wants_answer() {
            return read_answer(self.rule(), text).map(Turn::Answer);
        }
        let mut digits = String::new();
        for (place, letter) in text.chars().enumerate() {
            let symbol = (1..=10).find(|&symbol| self.letter(place % 4, symbol) == letter)?;
            digits.push(Code::digit(symbol));
        }
        self.rule().read(&digits).ok().map(Turn::Guess)
    }

    fn play(&self, played: Turn) -> Codes {
        let mut next = self.clone();
        match (played, self.clue(played)) {
            (Turn::Guess(code), _) if self.role != Role::Guesser => next.attempt = Some(code),
            (_, Some(clue)) => next.learn(clue),
            (_, None) => {}
        }
        if self.role == Role::Keeper {
            next.code = next.next_guess();
        }
        next
    }

    fn outcome(&self) -> Outcome {
        if self.is_solved() {
            Outcome::Win(0)
        } else if self.attempt.is_some() || self.known.candidates().is_empty() && !self.is_stuck() {
            Outcome::Draw
        } else {
            Outcome::Ongoing
        }
    }

    fn is_guessing(&self) -> bool {
        self.role == Role::Guesser
    }

    fn is_for_two(&self) -> bool {
        false
    }

    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Codes> {
        Codes::given(self.rule(), codes::puzzle(self.rule(), level, random).clues()).into_puzzle()
    }

    fn identity(&self) -> String {
        self.encode()
    }

    fn deal(&self, random: &mut Random) -> Option<Codes> {
        let seed = random.next_u64() as u32;
        (self.role != Role::Solver).then(|| Codes::new(self.rule(), self.role, seed))
    }
}
