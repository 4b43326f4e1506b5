//! What a game says, in Korean, to the reader.

use super::analysis::{Advice, Value};
use super::rules::Rules;
use super::spot::Spot;
use crate::html::Node;
use itertools::Itertools;

/// A hint.
#[derive(Clone)]
pub struct Hint<M> {
    /// The move to mark.
    pub suggestion: Option<M>,
    /// What to do, and why.
    pub text: String,
    /// What 풀이 보기 unfolds.
    pub working: Option<Node>,
}

impl<M> Hint<M> {
    /// A hint with no working.
    pub fn new(suggestion: Option<M>, text: String) -> Hint<M> {
        Hint { suggestion, text, working: None }
    }
}

/// What a move was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// A best move.
    Good,
    /// Neither best nor a mistake.
    Neutral,
    /// Another move was proved to win, and of this one nothing is proved.
    Missed,
    /// A mistake.
    Mistake,
}

impl Grade {
    /// Its name in `data-judged`.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Good => "good",
            Grade::Neutral | Grade::Missed => "neutral",
            Grade::Mistake => "mistake",
        }
    }
}

/// What a review says of a move.
#[derive(Clone)]
pub struct Judgement<M> {
    /// What it was worth.
    pub grade: Grade,
    /// The sentences that follow the telling of the move.
    pub text: String,
    /// A move to mark beside it.
    pub better: Option<M>,
}

impl<M> Judgement<M> {
    /// A judgement, with any better move.
    pub fn new(grade: Grade, text: String, better: Option<M>) -> Judgement<M> {
        Judgement { grade, text, better }
    }
}

/// A game's words. Names come from the position, since an author may have chosen them.
pub trait Words: Rules {
    /// The game's name for readers.
    fn title(&self) -> &str;
    /// How the game is won.
    fn goal(&self) -> String;
    /// How to make a move.
    fn how(&self) -> &str;
    /// A move as a short noun phrase.
    fn name(&self, played: Self::Move) -> String;

    /// These moves as alternatives.
    fn names(&self, moves: &[Self::Move]) -> String {
        moves.iter().map(|&played| self.name(played)).join(" 또는 ")
    }
    /// A move as a sentence with no subject.
    fn tell(&self, played: Self::Move) -> String {
        self.name(played) + "에 두었습니다."
    }
    /// Why a button is no legal move.
    fn refuse(&self, _pressed: Spot) -> String {
        "둘 수 없는 곳입니다.".into()
    }
    /// How to make the move that a first tap has previewed.
    fn how_to_confirm(&self) -> &str {
        "같은 칸을 한 번 더 누르면 놓습니다."
    }
    /// What the guide would have a learner notice here.
    fn remark(&self) -> String {
        String::new()
    }

    /// What a puzzle at this position asks, in homework.
    fn task(&self) -> String {
        let (goal, aim) = (self.goal(), self.aim().label());
        format!("{}입니다. {goal} {aim}를 찾아보세요.", self.turn())
    }
    /// A puzzle's first two hints toward `answer`: the idea, and the place.
    fn nudges(&self, _answer: Self::Move) -> [String; 2] {
        ["상대가 어떻게 응수할지 생각해 봅시다.".into(), "표시한 곳에 답이 있습니다.".into()]
    }
    /// A puzzle's `answer` in full, as its last hint.
    fn solution(&self, answer: Self::Move) -> Hint<Self::Move> {
        self.ready_hint().unwrap_or_else(|| {
            self.hint(if self.aim() == Value::Win {
                Advice::Win(answer)
            } else {
                Advice::Draw(answer)
            })
        })
    }
    /// Why `played` is no right answer here. In a game for two, these words follow "내가 둔 뒤".
    fn fault(&self, played: Self::Move) -> String {
        self.play(played).remark()
    }

    /// In a game too large to solve, what `played` fails to stop, where the opponent then wins by `reply`.
    fn threat(&self, _played: Self::Move, _reply: Option<Self::Move>) -> String {
        "이 수 뒤에는 상대가 이기는 수순이 있습니다.".into()
    }

    /// What a move that could not be refuted has missed, where `answer` is proved to win.
    fn missed(&self, _answer: Self::Move) -> String {
        "확실한 수가 따로 있습니다.".into()
    }

    /// The hint for what the search found. Where every move loses it only says why, and the board
    /// adds what to do about it.
    fn hint(&self, advice: Advice<Self::Move>) -> Hint<Self::Move> {
        let name = advice.suggestion().map(|played| self.name(played)).unwrap_or_default();
        let text = match advice {
            Advice::Win(_) => format!("이기는 수를 하나 들면 ‘{name}’입니다."),
            Advice::Draw(_) => {
                format!("이기는 수는 없습니다. 비기는 수를 하나 들면 ‘{name}’입니다.")
            }
            Advice::Loss => "이기는 수가 없습니다.".into(),
            Advice::Guess(_) => format!("증명하지는 못했지만, 좋아 보이는 수는 ‘{name}’입니다."),
        };
        Hint::new(advice.suggestion(), text)
    }
    /// The hint, in a game that doesn't search.
    fn ready_hint(&self) -> Option<Hint<Self::Move>> {
        None
    }
    /// What a legal move was worth, in such a game, which went on to `end`.
    fn ready_judgement(&self, _played: Self::Move, _end: &Self) -> Option<Judgement<Self::Move>> {
        None
    }

    /// In a game for two, what each player is called beside their number, if anything.
    fn sides(&self) -> [&str; 2] {
        ["", ""]
    }
    /// Whose turn it is in a puzzle, as a noun phrase.
    fn turn(&self) -> String {
        match self.sides()[self.mover()] {
            "" => "내 차례".into(),
            side => format!("{side} 차례"),
        }
    }
    /// How to hold out in a lost game, as words that lead into "상대의 실수를 기다려 봅시다".
    fn resistance(&self) -> &str {
        ""
    }

    /// In a game for one, what is said before the first move.
    fn opening(&self) -> String {
        format!("{} {}", self.goal(), self.how())
    }
    /// How such a game has ended here, `moves` after `start`.
    fn result(&self, _start: &Self, moves: usize) -> String {
        format!("{moves}번 만에 끝났습니다.")
    }
    /// What heads its review's list of this many mistakes.
    fn summary(&self, mistakes: usize) -> String {
        match mistakes {
            0 => "실수가 없습니다.".into(),
            _ => format!("실수가 {mistakes}개 있습니다."),
        }
    }
}
