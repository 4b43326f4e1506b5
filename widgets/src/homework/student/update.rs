//! How a student's board answers each event.

use super::state::{Homework, Stage};
use crate::game::{Input, Reply, Spot};
use crate::homework::assignment::Problems;
use crate::homework::link::{self, Submission};
use crate::html::Node;
use crate::widget::{Cursor, Event, Widget};

impl Widget for Homework {
    fn update(&mut self, event: Event) {
        self.cursor.follow(event);
        match event {
            Event::Start(_) => self.is_started = true,
            Event::Press { .. } if self.stage == Stage::Answered => {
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
        let target = from.zip(self.task()).and_then(|(from, task)| task.neighbour(from, key));
        target.inspect(|&target| self.update(Event::Focus(target))).is_some()
    }
}

impl Homework {
    /// Gives an input to the open problem, and says whether it was used.
    fn pass_on(&mut self, input: Input, touch: bool) -> bool {
        let index = self.index().filter(|_| self.takes_answers());
        let Some(task) = index.and_then(|index| self.problems.made.get_mut(index)) else {
            return false;
        };
        match task.input(input) {
            Reply::Play(answer) => self.answer(answer, touch),
            Reply::Say(notice) => self.notice = notice,
            Reply::Ignored => return false,
        }
        true
    }

    fn answer(&mut self, answer: String, touch: bool) {
        let chosen = self.work.answers.pop_if(|_| self.stage == Stage::Chosen);
        let is_final = !touch || chosen.as_ref() == Some(&answer);
        self.work.answers.push(answer);
        self.notice.clear();
        self.enter(if is_final { Stage::Answered } else { Stage::Chosen });
    }

    fn act(&mut self, action: &str, value: &str) {
        self.notice.clear();
        match (action, self.stage) {
            ("restore", _) => self.restore(value),
            ("address", _) => self.arrive_at(value),
            ("say", _) => self.notice = value.into(),
            ("next", Stage::Chosen | Stage::Answered) => self.go_on(),
            ("name", Stage::Naming) => self.work.name = value.into(),
            ("submit", Stage::Naming) => self.submit(),
            ("rename", Stage::Done) => self.enter(Stage::Naming),
            ("handover", Stage::Done) => self.is_handing_over ^= true,
            ("clear", Stage::Done) if self.is_handing_over => self.hand_over(),
            _ => _ = self.pass_on(Input::Act(action, value), false),
        }
    }

    fn go_on(&mut self) {
        let given = self.work.answers.len();
        let has_more = given < self.work.assignment.count && self.problems.make(given + 1);
        self.cursor = Cursor::HOME;
        self.enter(if has_more { Stage::Asking } else { Stage::Naming });
    }

    fn submit(&mut self) {
        self.work.name = link::plain(&self.work.name);
        if self.work.name.is_empty() {
            self.notice = "이름을 먼저 적어 주세요.".into();
        } else {
            self.enter(Stage::Done);
        }
    }

    /// Starts afresh. The next link says so, since this student has seen the solutions.
    fn hand_over(&mut self) {
        let assignment = self.work.assignment.clone();
        // A problem may still hold what was typed into it.
        self.problems = Problems::new(assignment.clone(), self.deal);
        self.problems.make(1);
        let round = self.work.round.saturating_add(1);
        self.work = Submission { round, ..Submission::new("", assignment, Vec::new()) };
        self.enter(Stage::Asking);
    }

    fn arrive_at(&mut self, address: &str) {
        self.page = address.split(['?', '#']).next().unwrap_or("").into();
        let found = link::find(address).first().map(|found| found.read());
        self.visit = match found {
            None => String::new(),
            Some(Ok(other)) if other.assignment != self.work.assignment => {
                "주소에 담긴 결과는 다른 숙제의 것입니다.".into()
            }
            Some(Ok(other)) if self.problems.allow(&other.answers) => self.tell_of(&other),
            Some(_) => "결과 링크가 손상되어 읽지 못했습니다.".into(),
        };
    }
}
