//! What the board says as a game goes on.

use super::game::{Codes, Role, Turn};
use super::phrases;
use crate::game::{Hint, Judgement, Words};
use itertools::Itertools;

impl Words for Codes {
    fn title(&self) -> &str {
        if self.rule().has_colours() { "컬러 코드 추리" } else { "숫자 야구" }
    }

    fn goal(&self) -> String {
        format!("비밀은 {}입니다.", phrases::make_up(self.rule()))
    }

    fn opening(&self) -> String {
        let make_up = phrases::make_up(self.rule());
        match self.role {
            Role::Guesser => format!("{} {}", self.goal(), self.how()),
            Role::Keeper => format!("{make_up}를 마음속으로 정하세요. {}", self.remark()),
            Role::Solver => self.task(),
        }
    }

    fn task(&self) -> String {
        self.goal() + " 모든 답에 맞는 비밀을 찾으세요."
    }

    fn name(&self, played: Turn) -> String {
        match played {
            Turn::Guess(guess) => phrases::code(self.rule(), guess),
            Turn::Answer(answer) => phrases::answer(self.rule(), answer),
        }
    }

    fn tell(&self, played: Turn) -> String {
        match self.clue(played) {
            Some(clue) if self.role != Role::Solver => {
                format!("{}.", phrases::clue(self.rule(), clue))
            }
            _ if self.is_stuck() => format!("내 비밀은 {}입니다.", self.name(played)),
            _ => format!("내 답은 {}입니다.", self.name(played)),
        }
    }

    fn result(&self, _start: &Codes, moves: usize) -> String {
        match (self.role, self.is_solved()) {
            (Role::Guesser, _) => format!("{moves}번 만에 맞혔습니다!"),
            (Role::Keeper, true) => format!("컴퓨터가 {moves}번 만에 맞혔습니다."),
            (Role::Keeper, false) => self.slips().into_iter().map(|row| self.slip(row)).join(" "),
            (Role::Solver, true) => "모든 답에 맞는 비밀은 이것뿐입니다.".into(),
            (Role::Solver, false) => "비밀이 아닙니다.".into(),
        }
    }

    fn nudges(&self, _: Turn) -> [String; 2] {
        let (rule, clues) = (self.rule(), self.known.clues());
        let idea = match clues.iter().position(|clue| clue.answer.is_out()) {
            Some(index) => format!("{}번 추측에 든 것은 비밀에 하나도 없습니다. 메모로 지워 보세요.", index + 1),
            None => "맞은 개수가 많은 추측부터 보세요. 무엇이 맞았는지 가정하고, 다른 답과 어긋나는지 따져 봅니다.".into(),
        };
        let first = self.secret().map_or(1, |secret| secret.symbol(0));
        [idea, format!("첫째 자리는 {}입니다.", phrases::symbol_in_full(rule, first))]
    }

    fn fault(&self, played: Turn) -> String {
        self.clue(played).map_or(String::new(), |clue| self.misfit(clue.guess))
    }

    fn summary(&self, mistakes: usize) -> String {
        match (self.role, mistakes) {
            (_, 0) => "실수가 없습니다.".into(),
            (Role::Keeper, _) => "잘못 답한 곳입니다.".into(),
            _ => format!("앞의 답에 맞지 않고 후보도 잘 나누지 못한 추측이 {mistakes}개 있습니다."),
        }
    }

    fn how(&self) -> &str {
        "차례로 고르고 확인을 누르세요."
    }

    /// Colours come with their numbers, which are all that a page in black and white shows.
    fn names(&self, moves: &[Turn]) -> String {
        match *moves {
            [Turn::Guess(secret)] if self.rule().has_colours() => {
                format!("{} ({secret})", phrases::code(self.rule(), secret))
            }
            [only] => self.name(only),
            _ => String::new(),
        }
    }

    fn remark(&self) -> String {
        if self.is_stuck() {
            return phrases::conflict(&self.known)
                + " 마음속 비밀을 넣으면 잘못 답한 곳을 찾아 드립니다.";
        }
        if let Some(guess) = self.question() {
            let name = phrases::code(self.rule(), guess);
            return format!("컴퓨터의 추측은 {name}입니다. 답을 고르세요.");
        }
        let Some((last, earlier)) = self.known.clues().split_last() else { return String::new() };
        match earlier.iter().position(|clue| clue.guess == last.guess) {
            Some(index) => format!("{}번과 같은 추측입니다.", index + 1),
            None => String::new(),
        }
    }

    fn ready_hint(&self) -> Option<Hint<Turn>> {
        Some(self.advice())
    }

    fn ready_judgement(&self, played: Turn, end: &Codes) -> Option<Judgement<Turn>> {
        Some(self.judge(played, end))
    }

    fn solution(&self, answer: Turn) -> Hint<Turn> {
        let counts = self.counts.iter().map(|&count| phrases::count(count)).join(" → ");
        let name = self.secret().map_or(String::new(), |it| phrases::code_in_full(self.rule(), it));
        let text =
            format!("비밀은 {name}입니다. 답을 하나씩 따질 때마다 후보가 {counts}로 줄어듭니다.");
        Hint::new(Some(answer), text)
    }
}
