//! What a student sees at each stage.

use super::state::{Homework, Stage};
use crate::controls;
use crate::homework::link::Submission;
use crate::homework::parts::{self, inlet, paragraph};
use crate::homework::task::{Showing, Task};
use crate::html::{Node, button, el};

impl Homework {
    pub(super) fn draw(&self) -> Node {
        let state = match self.stage {
            _ if !self.is_started => "loading",
            Stage::Done => "over",
            _ => "ready",
        };
        let game = &self.problems.assignment.game;
        let mut root = parts::root(game, Homework::KIND, &self.setup(), state);
        root.set("data-stage", self.stage.name());
        root.flag("data-idle", !self.takes_answers());
        if self.is_started {
            root.set("data-saved", &self.saved());
        }
        root.children.extend(["restore", "address", "say"].map(inlet));
        if !self.visit.is_empty() {
            root.push(paragraph("work-visit", &self.visit));
        }
        root.push(self.heading());
        match (self.index().zip(self.task()), &self.results) {
            (Some((index, task)), _) => self.draw_problem(index, task, &mut root),
            (None, Some([score, solutions])) => {
                root.children.extend([score.clone(), self.sending(), solutions.clone()]);
                root.push(self.handover());
            }
            (None, None) => root.push(self.naming()),
        }
        root
    }

    fn heading(&self) -> Node {
        let count = self.work.assignment.count;
        let place = match self.index() {
            Some(index) => format!("{} / {count}", index + 1),
            None => format!("{count}문제"),
        };
        let title = el("b", "").text(&format!("숙제 · {}", self.problems.title()));
        el("p", "work-heading").child(title).child(el("span", "").text(&place))
    }

    fn draw_problem(&self, index: usize, task: &dyn Task, root: &mut Node) {
        root.set("data-number", &(index + 1).to_string());
        root.set("data-position", &task.notation());
        if let Some(turn) = task.turn() {
            root.set("data-turn", turn);
        }
        let (focus, answer) = (self.cursor.focus, self.work.answers.get(index).map(String::as_str));
        let showing = match answer {
            Some(answer) if self.stage == Stage::Answered => Showing::Answered { focus, answer },
            chosen => Showing::Open { focus, pointer: self.cursor.pointer, chosen },
        };
        let said = match answer.map(|answer| task.name(answer)) {
            None => format!("{} 기회는 한 번입니다.", task.how()),
            Some(name) if self.stage == Stage::Chosen => {
                format!("고른 답: {name}. 이대로 내려면 {}", self.way_on())
            }
            Some(name) => format!("내 답: {name}. {}", self.way_on()),
        };
        let mut next = button("next", self.next_label());
        next.flag("data-primary", answer.is_some());
        if answer.is_none() {
            next.set("aria-disabled", "true");
        }
        let question = paragraph("work-question", &task.question()).attr("aria-live", "polite");
        root.push(el("div", "main").child(question).child(task.board(showing)));
        let actions = el("div", "actions").child(next);
        root.push(el("div", "side").child(self.status(&said)).child(actions));
    }

    fn next_label(&self) -> &'static str {
        let is_last = self.index() == Some(self.work.assignment.count - 1);
        if is_last { "풀이 마침" } else { "다음 문제" }
    }

    /// What to press after an answer.
    pub(super) fn way_on(&self) -> String {
        let label = self.next_label();
        format!("‘{label}’{} 누르세요.", korean::Particle::OBJECT.after(label))
    }

    fn status(&self, usual: &str) -> Node {
        controls::status(if self.notice.is_empty() { usual } else { &self.notice })
    }

    fn naming(&self) -> Node {
        let mut field = el("input", "")
            .attr("type", "text")
            .attr("name", "student")
            .attr("data-action", "name")
            .attr("maxlength", &Submission::MAX_NAME.to_string())
            .attr("autocomplete", "off")
            .attr("placeholder", "예: 7번 김하늘")
            .attr("value", &self.work.name);
        // The focus comes here when the last problem's button has gone.
        field.flag("data-primary", true);
        let mut submit = button("submit", "결과 보기");
        submit.flag("data-primary", true);
        el("div", "work-form")
            .child(self.status("모두 풀었습니다. 이름을 적으면 점수와 풀이가 나옵니다."))
            .child(el("label", "").text("이름").child(field))
            .child(el("div", "actions").child(submit))
    }

    fn sending(&self) -> Node {
        let link = [self.page.as_str(), &self.work.fragment()].concat();
        let mut field = el("input", "").attr("type", "text").attr("value", &link);
        field.flag("data-result", true);
        field.flag("readonly", true);
        let mut copy = button("copy", "링크 복사");
        copy.flag("data-primary", true);
        let actions = vec![copy, button("send", "보내기"), button("rename", "이름 고치기")];
        el("div", "work-form")
            .child(el("label", "").text("결과 링크").child(field))
            .child(el("div", "actions").with(actions))
            .child(self.status("이 링크를 선생님께 보내야 숙제를 낸 것입니다."))
    }

    /// The way to free a shared tablet, which asks before it clears anything.
    fn handover(&self) -> Node {
        let opener = button("handover", "이 기기를 다른 학생에게 넘기기");
        let opener = opener.state("aria-expanded", self.is_handing_over);
        let mut node = el("div", "work-handover").child(el("div", "corner").child(opener));
        if self.is_handing_over {
            let warning = "내 답과 링크가 이 기기에서 지워지니 링크를 먼저 보내세요. \
                           다음 링크에는 이 기기에서 몇 번째 풀이인지가 적힙니다.";
            node.push(paragraph("", warning));
            node.push(el("div", "actions").child(button("clear", "지우고 새로 시작")));
        }
        node
    }
}
