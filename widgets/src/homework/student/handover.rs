//! One device for several students: a fresh start, and the way back to earlier work.

use super::state::{Homework, Panel, Sitting, Stage};
use crate::homework::link::plain;
use crate::homework::parts::paragraph;
use crate::html::{Node, button, el};

impl Homework {
    /// Does what a control of the panel asks, and says whether it was one.
    pub(super) fn hand_over(&mut self, action: &str, value: &str) -> bool {
        match (action, self.panel) {
            ("handover", Panel::Closed) => self.panel = Panel::Handover,
            ("handover", _) => self.panel = Panel::Closed,
            ("clear", Panel::Handover) if self.sitting.answered() == 0 => self.show(),
            ("clear", Panel::Handover) => self.make_way_for(self.fresh()),
            ("resume", Panel::Handover) => {
                let is_meant = |other: &Sitting| value.parse() == Ok(other.round);
                if let Some(place) = self.others.iter().position(is_meant) {
                    let sitting = self.others.remove(place);
                    self.make_way_for(sitting);
                }
            }
            ("erase", Panel::Handover) => self.panel = Panel::Erasing,
            ("forget", Panel::Erasing) => _ = self.seat(self.fresh()),
            _ => return false,
        }
        true
    }

    /// Its link will say which round it is, since an earlier one may have shown the solutions.
    fn fresh(&self) -> Sitting {
        let last = self.others.iter().fold(self.sitting.round, |last, it| last.max(it.round));
        Sitting::new(last.saturating_add(1), self.sitting.answers.len())
    }

    fn make_way_for(&mut self, sitting: Sitting) {
        let earlier = self.seat(sitting);
        if earlier.answered() > 0 {
            self.others.push(earlier);
        }
    }

    /// Who is here, and the button for whoever else is.
    pub(super) fn draw_handover(&self) -> Node {
        let is_named = self.sitting.stage != Stage::Naming && !self.sitting.name.is_empty();
        let who = if is_named { format!("{} 학생", self.sitting.name) } else { String::new() };
        let opener = button("handover", "다른 학생이 풀기");
        let opener = opener.state("aria-expanded", self.panel != Panel::Closed);
        let corner = el("div", "corner").child(el("span", "").text(&who)).child(opener);
        el("div", "work-handover").child(corner).with(match self.panel {
            Panel::Closed => Vec::new(),
            Panel::Handover => self.ways(),
            Panel::Erasing => {
                let warning =
                    "내 이름과 답, 링크가 이 기기에서 지워집니다. 링크를 선생님께 보냈나요?";
                let choices = vec![button("handover", "그대로 두기"), button("forget", "지우기")];
                vec![paragraph("", warning), el("div", "actions").with(choices)]
            }
        })
    }

    fn ways(&self) -> Vec<Node> {
        let promise = "지금까지 푼 답은 지워지지 않고, 여기에서 다시 열 수 있습니다.";
        let mut start = button("clear", "1번부터 새로 시작");
        start.flag("data-primary", true);
        let mut ways = vec![paragraph("", promise), el("div", "actions").child(start)];
        let mut list = el("div", "work-sittings");
        for other in &self.others {
            let name = Some(plain(&other.name)).filter(|name| !name.is_empty());
            let name = name.unwrap_or(format!("{}번째 학생", other.round));
            let label = match other.stage {
                Stage::Done => format!("{name}의 결과 보기"),
                _ => format!("{name} 이어서 풀기 ({}/{})", other.answered(), other.answers.len()),
            };
            list.push(button("resume", &label).attr("data-value", &other.round.to_string()));
        }
        ways.push(list);
        if self.sitting.stage == Stage::Done {
            ways.push(el("div", "corner").child(button("erase", "이 기기에서 내 기록 지우기")));
        }
        ways
    }
}
