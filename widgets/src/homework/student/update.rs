//! How a student's board answers each event.

use super::state::{Homework, Stage, Visit};
use crate::game::{Input, Reply, Spot};
use crate::homework::link::{self, Submission};
use crate::homework::problems::{Problem, Problems};
use crate::homework::quiz::QuizKind;
use crate::homework::task::Showing;
use crate::homework::text;
use crate::html::Node;
use crate::widget::{Event, Widget};

impl Widget for Homework {
    fn update(&mut self, event: Event) {
        self.cursor.follow(event);
        match event {
            Event::Start(seed) => (self.device, self.is_started) = (seed as u32, true),
            Event::Press { .. } if self.sitting.stage == Stage::Answered => {
                self.notice = format!("답은 한 번만 낼 수 있습니다. {}", self.way_on());
            }
            Event::Press { at, touch } => _ = self.pass_on(Input::Press(at), touch),
            Event::Act(action, value) => self.act(action, value),
            _ => {}
        }
    }

    fn view(&self) -> Node {
        self.draw()
    }

    fn key(&mut self, key: &str, from: Option<Spot>) -> bool {
        if self.pass_on(Input::Key(key, from), false) {
            return true;
        }
        let task = self.problem().and_then(Problem::task);
        let target = from.zip(task).and_then(|(from, task)| task.neighbour(from, key));
        target.inspect(|&target| self.update(Event::Focus(target))).is_some()
    }
}

impl Homework {
    /// Gives an input to the open board, and says whether it was used.
    fn pass_on(&mut self, input: Input, touch: bool) -> bool {
        let is_open = self.takes_answers() && !matches!(self.visit, Visit::Score(_));
        let index = self.index().filter(|_| is_open);
        let Some(Problem::Board(task)) = index.and_then(|at| self.problems.made.get_mut(at)) else {
            return false;
        };
        let showing = Showing::Open { focus: Spot(1, 1), pointer: None, chosen: None };
        let before = task.board(showing);
        match task.input(input) {
            Reply::Play(answer) => {
                let is_final = !touch || self.answer() == answer;
                self.choose(answer);
                self.sitting.stage = if is_final { Stage::Answered } else { Stage::Chosen };
            }
            Reply::Say(notice) => {
                // Once another answer is begun, the board no longer shows the chosen one.
                if task.is_typed() || task.board(showing) != before {
                    self.choose(String::new());
                }
                self.notice = notice;
            }
            Reply::Ignored => return false,
        }
        true
    }

    /// Takes `answer` for now, or with none drops what was chosen.
    fn choose(&mut self, answer: String) {
        self.sitting.stage = if answer.is_empty() { Stage::Asking } else { Stage::Chosen };
        self.sitting.answers[self.sitting.index] = answer;
        self.cursor.pointer = None;
        self.notice.clear();
    }

    fn act(&mut self, action: &str, value: &str) {
        self.notice.clear();
        match (action, self.sitting.stage) {
            ("restore", _) => self.restore(value),
            ("address", _) => self.arrive_at(value),
            ("leave", _) => self.visit = Visit::None,
            ("say", _) => self.notice = value.into(),
            ("choose" | "type", Stage::Asking | Stage::Chosen) => self.answer_quiz(value),
            ("next", Stage::Asking | Stage::Chosen | Stage::Answered) => self.go_on(),
            ("name", Stage::Naming) => self.sitting.name = value.into(),
            ("submit", Stage::Naming) => self.submit(),
            ("rename", Stage::Done) => {
                self.sitting.reopen();
                self.show();
            }
            _ if self.hand_over(action, value) => {}
            _ => _ = self.pass_on(Input::Act(action, value), false),
        }
    }

    /// Takes what was typed, or the number of the choice that was pressed.
    fn answer_quiz(&mut self, value: &str) {
        let Some(Problem::Quiz(quiz)) = self.problem() else { return };
        let answer = match quiz.kind {
            QuizKind::Short => text::one_line(value),
            QuizKind::Written => text::lines(value),
            _ => quiz.pressed(self.answer(), value.parse().unwrap_or(0)),
        };
        self.draft = value.into();
        self.choose(answer);
    }

    /// The answer that going on would hand in: the chosen one, or one that is typed in full.
    pub(super) fn standing_answer(&self) -> Option<String> {
        let chosen = Some(self.answer().to_string()).filter(|answer| !answer.is_empty());
        chosen.or_else(|| self.problem()?.task()?.typed())
    }

    fn go_on(&mut self) {
        let Some(answer) = self.standing_answer() else { return };
        self.choose(answer);
        self.news.clear();
        self.sitting.go_on();
        self.show();
    }

    fn submit(&mut self) {
        self.sitting.name = link::plain(&self.sitting.name);
        if self.sitting.name.is_empty() {
            self.notice = "이름을 먼저 적어 주세요.".into();
        } else {
            self.sitting.stage = Stage::Done;
            self.show();
        }
    }

    fn arrive_at(&mut self, address: &str) {
        self.page = address.split(['?', '#']).next().unwrap_or("").into();
        self.visit = match link::find(address).first().map(|found| found.read()) {
            None => Visit::None,
            Some(Ok(link)) => self.visit_with(link),
            Some(Err(_)) => Visit::Refused("결과 링크가 손상되어 읽지 못했습니다."),
        };
    }

    /// A link may be from before the teacher changed some problems.
    fn visit_with(&self, link: Submission) -> Visit {
        let ids = self.assignment().ids();
        let is_related = link.assignment.ids().iter().any(|id| ids.contains(id));
        let mut problems = Problems::new(link.assignment.clone(), self.problems.find);
        if link.sitting() == (self.device, self.sitting.round) {
            Visit::Own
        } else if is_related && problems.are_answered_by(&link.answers) {
            Visit::Score(super::results::score(&link.name, &problems.judge(&link.answers)))
        } else {
            Visit::Refused("주소에 담긴 결과는 다른 숙제의 것입니다.")
        }
    }
}
