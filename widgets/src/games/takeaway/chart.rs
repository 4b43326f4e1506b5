//! What each size of one or two heaps is worth, as a strip or a grid.

use super::board::Look;
use super::phrases;
use super::view::ruled;
use crate::game::Spot;
use crate::html::{Node, el};
use games::takeaway::{Budget, Engine, Rule};
use itertools::Itertools;

/// The largest heap of a strip.
pub const MAX_STRIP: u64 = 200;

/// What a cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// Whether the player to move wins.
    Wins,
    /// Whether the player who has just said a number wins. The strip counts upward to its end.
    Safety,
    Grundy,
}

pub struct Chart {
    pub rule: Rule,
    /// The largest size of each heap.
    pub last: Vec<u64>,
    pub measure: Measure,
    /// A Grundy number, or 1 for 승 and 0 for 패, for each cell from the end of the game.
    pub values: Vec<u64>,
    /// The proved period, or 0.
    pub period: u64,
    /// The heap from which it holds.
    pub start: u64,
}

/// Whether the first player wins a game that starts with these heaps.
pub fn mover_wins(engine: &mut Engine, heaps: &[u64], budget: &mut Budget) -> Option<bool> {
    let start = engine.rule().start(heaps).ok()?;
    engine.mover_wins(&start, budget).ok()
}

impl Chart {
    /// A chart with no values yet.
    pub fn blank(rule: &Rule, last: &[u64], measure: Measure) -> Chart {
        let rule = rule.clone();
        let last = last.to_vec();
        Chart { rule, last, measure, values: Vec::new(), period: 0, start: 0 }
    }

    /// Works out every cell, but not the period.
    pub fn compute(
        rule: &Rule,
        last: &[u64],
        measure: Measure,
        budget: &mut Budget,
    ) -> Option<Chart> {
        let mut chart = Chart::blank(rule, last, measure);
        let mut engine = Engine::new(rule.clone());
        // The largest goes first, so that the engine builds its table once.
        mover_wins(&mut engine, last, budget)?;
        for cell in 0..chart.cells() {
            let start = rule.start(&chart.heaps(cell)).ok()?;
            chart.values.push(match measure {
                Measure::Grundy => engine.nim_sum(&start, budget).ok()?,
                _ => {
                    u64::from(engine.mover_wins(&start, budget).ok()? == (measure == Measure::Wins))
                }
            });
        }
        Some(chart)
    }

    /// How many cells there are. Counting has none for 0.
    pub fn cells(&self) -> usize {
        let all: u64 = self.last.iter().map(|last| last + 1).product();
        all as usize - usize::from(self.measure == Measure::Safety)
    }

    pub fn heaps(&self, cell: usize) -> Vec<u64> {
        match self.last[..] {
            [_, second] => vec![cell as u64 / (second + 1), cell as u64 % (second + 1)],
            _ => vec![cell as u64],
        }
    }

    /// The cell of these heaps, if they are one of the chart's.
    pub fn cell(&self, heaps: &[u64]) -> Option<usize> {
        match (&self.last[..], heaps) {
            (&[_, last], &[first, second]) => Some((first * (last + 1) + second) as usize),
            (&[_], &[heap]) => Some(heap as usize),
            _ => None,
        }
    }

    pub fn button(&self, cell: usize) -> Spot {
        match self.heaps(cell)[..] {
            [first, second] => Spot(first as u8 + 1, second as u8 + 1),
            _ if self.measure == Measure::Safety => Spot(1, (self.cells() - cell) as u8),
            _ => Spot(1, cell as u8 + 1),
        }
    }

    /// Heaps as this chart calls them.
    pub fn name(&self, heaps: &[u64]) -> String {
        match self.measure {
            Measure::Safety => (self.last[0] - heaps[0]).to_string(),
            _ if self.last.len() == 2 => phrases::pair(heaps),
            _ => heaps.iter().join("개+") + "개",
        }
    }

    /// A value as a cell shows it.
    pub fn mark(&self, value: u64) -> String {
        match self.measure {
            Measure::Grundy => value.to_string(),
            _ => if value == 0 { "패" } else { "승" }.into(),
        }
    }

    /// The rule, and what the marks mean.
    pub fn heading(&self) -> Node {
        let look = if self.measure == Measure::Safety { Look::Count } else { Look::Stones };
        let moving = phrases::moving(&self.rule, look, self.last.len());
        let ending = phrases::ending(&self.rule, look, self.last[0]);
        let ending = if self.measure == Measure::Grundy { "" } else { &ending };
        el("p", "take-rule").text(&(moving + " ")).child(el("strong", "").text(ending))
    }

    /// What the marks mean, and the period.
    pub fn key(&self) -> Node {
        let mut text = String::from(match self.measure {
            Measure::Wins => "승과 패는 그만큼 남았을 때 차례인 사람의 결과입니다.",
            Measure::Safety => "승과 패는 그 숫자까지 부르고 차례를 넘긴 사람의 결과입니다.",
            Measure::Grundy => "칸 안의 큰 숫자가 그런디 수입니다.",
        });
        if self.period > 0 {
            let from = match self.measure {
                Measure::Safety if self.start == 0 => "끝에서부터".into(),
                _ => format!("남은 개수가 {}일 때부터", self.start),
            };
            text += &match self.period {
                1 => format!(" {from} 모두 같습니다."),
                period => format!(" {from} {period}칸마다 같은 무늬가 되풀이됩니다."),
            };
        }
        el("p", "key").text(&text)
    }

    /// The cell as a plain element, with its mark unless it `is_blank`.
    pub fn draw_cell(&self, tag: &'static str, cell: usize, is_blank: bool) -> Node {
        let value = self.values[cell];
        let heap = cell as u64;
        let mut node = el(tag, if self.last.len() == 2 { "take-cell" } else { "take-box" });
        if self.last.len() == 1 {
            let number = if self.measure == Measure::Safety { self.last[0] - heap } else { heap };
            node.push(el("small", "").text(&format!("{number} ")));
        }
        if self.period > 0 && heap >= self.start {
            node.flag("data-period", heap < self.start + self.period);
        }
        // What stands out is what a player wants to hand over.
        node.flag("data-safe", !is_blank && (value == 0) != (self.measure == Measure::Safety));
        node.child(el("b", "").text(&if is_blank { String::new() } else { self.mark(value) }))
    }

    /// The strip or the grid, with each cell as `draw` makes it.
    pub fn draw(&self, draw: &dyn Fn(usize) -> Node) -> Node {
        let (class, cells) = match self.last[..] {
            [first, second] => {
                ("take-grid", ruled([first, second], &|at| draw(self.cell(&at).unwrap_or(0))))
            }
            _ => {
                let mut cells: Vec<Node> = (0..self.cells()).map(draw).collect();
                if self.measure == Measure::Safety {
                    cells.reverse();
                }
                ("take-strip", cells)
            }
        };
        el("div", class).attr("role", "group").attr("aria-label", "표").with(cells)
    }

    /// The chart with nothing to press.
    pub fn still(&self) -> Node {
        let cells = self.draw(&|cell| self.draw_cell("span", cell, false));
        el("div", "take-chart").child(cells).child(self.key())
    }
}
