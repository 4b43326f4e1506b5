//! Hints and judgements, with their reasons.

use super::game::{Codes, Role, Turn};
use super::{phrases, pieces};
use crate::game::{self, Grade, Judgement, Rules};
use crate::html::{Node, el};
use games::codes::{Code, Hint, Review, Rule, Split, Worth};

impl Codes {
    pub(super) fn advice(&self) -> game::Hint<Turn> {
        let Some(hint) = self.known.hint() else {
            return game::Hint::new(None, phrases::conflict(&self.known));
        };
        let (name, reason) = (phrases::code_in_full(self.rule(), hint.guess), self.reason(&hint));
        let mut advice = match self.role {
            Role::Keeper => {
                let [exact, near] = phrases::counted(self.rule());
                let how = format!(
                    "내 비밀과 견주어 자리까지 같으면 ‘{exact}’, 자리만 다르면 ‘{near}’ 쪽으로 셉니다."
                );
                game::Hint::new(None, format!("{how} 컴퓨터의 추측은 {name}입니다. {reason}"))
            }
            Role::Guesser | Role::Solver => game::Hint::new(
                Some(Turn::Guess(hint.guess)),
                format!("추천은 {name}입니다. {reason}"),
            ),
        };
        if self.known.candidates().len() > 1 {
            advice.working = Some(split_table(self.rule(), &hint.split));
        }
        advice
    }

    /// What is wrong with the answer in `row`, by the secret that the keeper has told.
    pub(super) fn slip(&self, row: usize) -> String {
        let (rule, guess) = (self.rule(), self.known.clues()[row].guess);
        let truth =
            self.attempt.map_or(String::new(), |it| phrases::answer(rule, it.answer(guess)));
        format!(
            "{}번 답이 틀렸습니다. {}의 바른 답은 {truth}입니다.",
            row + 1,
            phrases::code(rule, guess)
        )
    }

    pub(super) fn judge(&self, played: Turn, end: &Codes) -> Judgement<Turn> {
        let (slips, row) = (end.slips(), self.known.clues().len());
        if !slips.is_empty() {
            return match slips.contains(&row) {
                true => Judgement::new(Grade::Mistake, end.slip(row), None),
                false if self.is_stuck() => Judgement::new(Grade::Neutral, String::new(), None),
                false => Judgement::new(Grade::Good, "바른 답입니다.".into(), None),
            };
        }
        let after = self.play(played);
        let (before, left) = (self.known.candidates().len(), after.known.candidates().len());
        let gain = match (after.is_solved(), before == left) {
            (true, _) => format!("남은 후보 {} 가운데 맞혔습니다.", phrases::count(before)),
            (false, true) => format!("후보는 그대로 {}입니다.", phrases::count(left)),
            _ => {
                format!(
                    "후보가 {}에서 {}로 줄었습니다.",
                    phrases::count(before),
                    phrases::count(left)
                )
            }
        };
        let review = match played {
            Turn::Guess(guess) if self.role == Role::Guesser => self.known.review(guess),
            _ => None,
        };
        match (played, review) {
            (Turn::Guess(guess), Some(review)) => self.judge_guess(guess, &review, &gain),
            _ if left == 0 => Judgement::new(Grade::Neutral, phrases::conflict(&after.known), None),
            _ if after.is_solved() => Judgement::new(Grade::Good, gain, None),
            (Turn::Guess(guess), None) => Judgement::new(Grade::Mistake, self.misfit(guess), None),
            (Turn::Answer(_), _) => Judgement::new(Grade::Neutral, gain, None),
        }
    }

    /// Why `hint` is a good guess.
    fn reason(&self, hint: &Hint) -> String {
        let (count, largest) = (self.known.candidates().len(), hint.split.largest());
        if count == 1 {
            return "지금까지의 답에 모두 맞는 후보는 이것뿐입니다.".into();
        }
        let mut text = format!(
            "후보 {}가 답에 따라 {}묶음으로 나뉘어, 어떤 답이 나와도 많아야 {}가 남습니다. ",
            phrases::count(count),
            hint.split.groups().len(),
            phrases::count(largest),
        );
        text += match largest == hint.least_largest {
            true => "가장 큰 묶음이 이보다 작은 추측은 없습니다.",
            false => {
                "가장 큰 묶음이 더 작은 추측도 있지만, 끝까지 따져 보면 평균 횟수는 이쪽이 적습니다."
            }
        };
        if !hint.split.can_win() {
            text += " 비밀일 수는 없고, 후보를 가려내려고 하는 추측입니다.";
        }
        text
    }

    fn judge_guess(&self, guess: Code, review: &Review, gain: &str) -> Judgement<Turn> {
        let better = phrases::code_in_full(self.rule(), review.hint.guess);
        let (grade, verdict) = match (review.worth, phrases::ruled_out(&self.known, guess)) {
            _ if Some(guess) == self.secret() => (Grade::Good, String::new()),
            (Worth::Best, None) => (Grade::Good, "후보를 가장 잘 나누는 추측입니다.".into()),
            (Worth::Best, Some(clue)) => {
                (Grade::Good, format!("{clue} 않지만, 후보를 가장 잘 나누므로 실수가 아닙니다."))
            }
            (Worth::Roundabout, Some(clue)) => (
                Grade::Neutral,
                format!(
                    "{clue} 않지만 후보는 가장 잘 나눕니다. 바로 맞힐 수도 있는 추천은 {better}입니다."
                ),
            ),
            (_, Some(clue)) => (
                Grade::Mistake,
                format!("{clue} 않아 비밀일 수 없었습니다. 추천은 {better}입니다."),
            ),
            (_, None) => {
                let largest = phrases::count(review.split.largest());
                (
                    Grade::Neutral,
                    format!("운이 나쁘면 {largest}가 남는 추측입니다. 추천은 {better}입니다."),
                )
            }
        };
        let better = (grade != Grade::Good).then_some(Turn::Guess(review.hint.guess));
        Judgement::new(grade, format!("{gain} {verdict}"), better)
    }

    /// Why `guess` does not solve this puzzle.
    pub(super) fn misfit(&self, guess: Code) -> String {
        let Some(index) = self.known.ruled_out_by(guess) else { return String::new() };
        let (rule, clue) = (self.rule(), self.known.clues()[index]);
        format!(
            "{}번째 추측의 답과 맞지 않습니다. 비밀이 {}일 때 {}의 답은 {}입니다.",
            index + 1,
            phrases::code(rule, guess),
            phrases::code(rule, clue.guess),
            phrases::answer(rule, guess.answer(clue.guess)),
        )
    }
}

/// Each answer that a guess can get, with the candidates that give it.
pub fn split_table(rule: Rule, split: &Split) -> Node {
    let mut list = el("ul", "codes-split");
    for (answer, size) in split.groups() {
        let mut group = el("li", "").child(pieces::answer(rule, answer));
        group.flag("data-largest", size == split.largest() && answer != rule.win());
        list.push(group.child(el("span", "").text(&phrases::count(size))));
    }
    list
}
