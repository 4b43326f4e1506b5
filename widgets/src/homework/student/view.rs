//! What a student sees at each stage.

use super::questions::slot;
use super::state::{Homework, Stage, Visit};
use crate::controls;
use crate::homework::assignment::Part;
use crate::homework::link::Submission;
use crate::homework::parts::{self, inlet, paragraph};
use crate::homework::problems::Problem;
use crate::homework::task::{Showing, Task};
use crate::homework::text::name_key;
use crate::html::{Node, button, el};

impl Homework {
    pub(super) fn draw(&self) -> Node {
        let mut root = self.root();
        root.children.extend(["restore", "address", "say"].map(inlet));
        if let Visit::Score(score) = &self.visit {
            let score = paragraph("work-visit", &format!("이 링크의 결과 — {score}"));
            let leave = el("div", "actions").child(button("leave", "내 숙제 풀기"));
            return root.child(self.heading(None)).child(score).child(leave);
        }
        if let Visit::Refused(reason) = self.visit {
            root.push(paragraph("work-visit", reason));
        }
        root.children.extend([self.heading(self.index()), self.draw_handover()]);
        if !self.news.is_empty() {
            root.push(paragraph("work-news", &self.news).attr("role", "status"));
        }
        match (self.problem(), &self.results) {
            (Some(problem), _) => self.draw_problem(problem, &mut root),
            (None, Some([score, solutions])) => {
                root.children.extend([score.clone(), self.sending(), solutions.clone()]);
            }
            (None, None) => root.push(self.naming()),
        }
        root
    }

    fn root(&self) -> Node {
        let state = match self.sitting.stage {
            _ if !self.is_started => "loading",
            Stage::Done => "over",
            _ => "ready",
        };
        // A quiz goes by a game of its homework, since that names the module to load.
        let assignment = self.assignment();
        let shown = self.index().and_then(|at| assignment.parts[assignment.part_of(at)].game());
        let game = shown.or_else(|| assignment.parts.iter().find_map(Part::game));
        let game = game.unwrap_or(Homework::NO_GAME);
        let mut root = parts::root(game, Homework::KIND, &self.setup(), state);
        root.set("data-stage", self.sitting.stage.name());
        root.flag("data-idle", !self.takes_answers());
        if self.is_started {
            root.set("data-saved", &self.saved());
            root.set("data-round", &self.sitting.round.to_string());
        }
        if let Some(source) = self.source {
            root.set("data-source", &source.to_string());
        }
        match self.visit {
            Visit::None => {}
            Visit::Own | Visit::Score(_) => root.set("data-visit", "found"),
            Visit::Refused(_) => root.set("data-visit", "refused"),
        }
        root
    }

    fn heading(&self, index: Option<usize>) -> Node {
        let count = self.sitting.answers.len();
        let place = match index {
            Some(index) => format!("{} / {count}", index + 1),
            None => format!("{count}문제"),
        };
        let title = el("b", "").text(&Homework::titled(&self.problems.title()));
        el("p", "work-heading").child(title).child(el("span", "").text(&place))
    }

    /// What heads a homework with this title, which may be nothing.
    pub fn titled(title: &str) -> String {
        match title {
            "" => "숙제".into(),
            _ if title.contains("숙제") || title.contains("과제") => title.into(),
            _ => format!("숙제 · {title}"),
        }
    }

    fn draw_problem(&self, problem: &Problem, root: &mut Node) {
        let index = self.sitting.index;
        let part = self.assignment().part_of(index);
        root.set("data-number", &(index + 1).to_string());
        let prompt = slot("div", "work-prompt", &part.to_string()).attr("aria-live", "polite");
        let mut main = el("div", "main").child(prompt);
        let said = match problem {
            Problem::Board(task) => {
                root.set("data-position", &task.notation());
                task.turn().into_iter().for_each(|turn| root.set("data-turn", turn));
                let question = paragraph("work-question", &task.question());
                main.children.extend([question.attr("aria-live", "polite"), self.board(&**task)]);
                self.board_status(&**task)
            }
            Problem::Quiz(quiz) => {
                root.set("data-quiz", quiz.kind.name());
                main.push(self.controls(quiz, part));
                self.quiz_status(quiz)
            }
        };
        let may_go_on = self.standing_answer().is_some();
        let next = controls::control("next", self.next_label(), may_go_on);
        let actions = el("div", "actions").child(controls::primary(next, may_go_on));
        root.push(main);
        root.push(el("div", "side").child(self.status(&said)).child(actions));
    }

    fn board(&self, task: &dyn Task) -> Node {
        let (focus, answer) = (self.cursor.focus, self.answer());
        task.board(match self.sitting.stage {
            Stage::Answered => Showing::Answered { focus, answer },
            _ => {
                let chosen = Some(answer).filter(|answer| !answer.is_empty());
                Showing::Open { focus, pointer: self.cursor.pointer, chosen }
            }
        })
    }

    fn board_status(&self, task: &dyn Task) -> String {
        match self.standing_answer().map(|answer| task.name(&answer)) {
            None => format!("{} 기회는 한 번입니다.", task.how()),
            Some(name) if self.takes_answers() => {
                format!("고른 답: {name}. 이대로 내려면 {}", self.way_on())
            }
            Some(name) => format!("내 답: {name}. {}", self.way_on()),
        }
    }

    fn next_label(&self) -> &'static str {
        let others = self.sitting.answered() - usize::from(!self.answer().is_empty());
        if others + 1 == self.sitting.answers.len() { "풀이 마침" } else { "다음 문제" }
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
            .attr("value", &self.sitting.name);
        // The focus comes here when the last problem's button has gone.
        field.flag("data-primary", true);
        let label = if self.sitting.edition > 0 { "새 링크 받기" } else { "결과 보기" };
        let mut submit = button("submit", label);
        submit.flag("data-primary", true);
        el("div", "work-form")
            .child(self.status(self.naming_advice()))
            .child(el("label", "").text("이름").child(field))
            .child(el("div", "actions").child(submit))
    }

    fn naming_advice(&self) -> &'static str {
        let name = name_key(&self.sitting.name);
        if !name.is_empty() && self.others.iter().any(|other| name_key(&other.name) == name) {
            "이 기기에서 같은 이름으로 이미 풀었습니다. 다른 학생이라면 번호도 함께 적으세요."
        } else if self.sitting.edition > 0 {
            "답은 그대로 두고 새 링크를 만듭니다. 다른 학생이라면 위의 ‘다른 학생이 풀기’를 누르세요."
        } else {
            "모두 풀었습니다. 이름을 적으면 점수와 풀이가 나옵니다."
        }
    }

    fn sending(&self) -> Node {
        let link = [self.page.as_str(), &self.submission().fragment()].concat();
        let mut field = el("input", "").attr("type", "text").attr("value", &link);
        field.flag("data-result", true);
        field.flag("readonly", true);
        let mut copy = button("copy", "링크 복사");
        copy.flag("data-primary", true);
        let actions = vec![copy, button("send", "보내기"), button("rename", "내 이름 고치기")];
        el("div", "work-form")
            .child(el("label", "").text("결과 링크").child(field))
            .child(el("div", "actions").with(actions))
            .child(self.status("이 링크를 선생님께 보내야 숙제를 낸 것입니다."))
    }
}
