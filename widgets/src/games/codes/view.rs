//! The board: the guesses so far beside a keypad, and the candidates under it.

use super::game::{Codes, Role, Turn};
use super::hand::{Hand, SUBMIT};
use super::log::{self, COUNT};
use super::{keypad, phrases, pieces};
use crate::game::{Choices, Input, Lens, Reply, Scene, Spot, View};
use crate::html::{Node, el};
use games::codes::Rule;

const CANDIDATES: Lens = Lens { bit: 2, name: "candidates", label: "후보 목록" };

/// The most candidates that are listed.
const MOST_LISTED: usize = 30;

impl View for Codes {
    type Hand = Hand;

    const LENSES: &[Lens] = &[COUNT, CANDIDATES];
    const SPOILERS: u8 = CANDIDATES.bit;
    const CHOICES_ARE_RULES: bool = true;

    fn draw(&self, scene: &Scene<Codes>) -> Node {
        let (rule, is_live) = (self.rule(), scene.focus.is_some());
        let mut label = phrases::make_up(rule);
        for &clue in self.known.clues().iter().filter(|_| !is_live) {
            label += &format!(". {}", phrases::clue(rule, clue));
        }
        let mut board = scene.frame("codes", &label, 8, 8).child(log::draw(self, scene));
        board.flag("data-reserve", scene.reserve && self.role == Role::Solver);
        board.set("data-places", &rule.places().to_string());
        if is_live {
            board.push(keypad::draw(self, scene));
        } else if self.role == Role::Solver && (scene.is_asking || scene.played.is_some()) {
            board.push(keypad::entry(self, scene));
        }
        board.children.extend(pieces::legend(rule));
        board
    }

    fn spots(&self) -> Vec<Spot> {
        self.keys().iter().map(|key| key.0).collect()
    }

    fn input(&self, hand: &mut Hand, input: Input) -> Reply<Turn> {
        hand.take(self, input)
    }

    fn release(hand: &mut Hand) {
        hand.release();
    }

    fn write_hand(hand: &Hand) -> String {
        hand.write_notes()
    }

    fn read_hand(text: &str) -> Hand {
        Hand::read_notes(text)
    }

    fn confirmer(&self) -> Option<Spot> {
        Some(SUBMIT)
    }

    fn panel(&self, scene: &Scene<Codes>) -> Option<Node> {
        if !scene.shows(CANDIDATES) {
            return None;
        }
        let candidates = self.known.candidates();
        let (mut heading, mut list) =
            (format!("남은 후보 {}", phrases::count(candidates.len())), el("ul", ""));
        if scene.is_asking {
            heading += ". 답을 낸 뒤에 보여 줍니다.";
        } else if candidates.len() > MOST_LISTED {
            heading += &format!(". {MOST_LISTED}개 이하가 되면 보여 줍니다.");
        } else {
            let unmarked = Hand::default();
            for &code in candidates {
                list.push(el("li", "").child(pieces::code(self.rule(), code, &unmarked)));
            }
        }
        Some(el("div", "codes-candidates").child(el("p", "key").text(&heading)).child(list))
    }

    fn score(&self, scene: &Scene<Codes>) -> String {
        let who = match self.role {
            Role::Guesser => "내 추측",
            Role::Keeper => "내 답",
            Role::Solver => "주어진 추측",
        };
        let mut line = format!("{who} {}번", self.known.clues().len());
        if scene.shows(COUNT) {
            line += &format!(" · 남은 후보 {}", phrases::count(self.known.candidates().len()));
        }
        line
    }

    fn choices(&self) -> Vec<Choices<Codes>> {
        let rule = self.rule();
        let pair = |first: (&str, Rule, Role), second: (&str, Rule, Role)| {
            let start = |(label, rule, role): (&str, _, _)| {
                (label.to_string(), Codes::new(rule, role, self.seed))
            };
            vec![start(first), start(second)]
        };
        let mut rows =
            vec![("맞히는 쪽", pair(("나", rule, Role::Guesser), ("컴퓨터", rule, Role::Keeper)))];
        if !rule.has_colours() {
            let role = if self.role == Role::Keeper { Role::Keeper } else { Role::Guesser };
            let length = |label, has_four| (label, Rule::digits(has_four, rule.has_zero()), role);
            let digits =
                |label, has_zero| (label, Rule::digits(rule.places() == 4, has_zero), role);
            rows.push(("자릿수", pair(length("3자리", false), length("4자리", true))));
            rows.push(("숫자", pair(digits("1~9", false), digits("0~9", true))));
        }
        rows
    }
}
