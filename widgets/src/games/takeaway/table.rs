//! A chart that explains the cell that is pointed at, or that the learner fills in from the end.

use super::board::MAX_GRID;
use super::chart::{Chart, MAX_STRIP, Measure};
use super::game::{read_numbers, read_rule, write_rule};
use super::reasons;
use crate::controls;
use crate::gadget::Gadget;
use crate::game::Spot;
use crate::html::{Node, button, el};
use crate::widget::{Event, Widget};
use itertools::Itertools;

const MEASURES: [Measure; 3] = [Measure::Wins, Measure::Safety, Measure::Grundy];
/// No chart that fits on a page has a larger value.
const MAX_VALUE: u64 = 255;

pub struct Table {
    chart: Chart,
    /// In an exercise, how many cells are filled in.
    filled: Option<usize>,
    /// How many were, before the reader last started over.
    filled_before: usize,
    /// Whether an exercise prints its answers.
    has_answers: bool,
    focus: usize,
    /// The cell that is being explained.
    pointed: Option<usize>,
    /// The last mark, if it was wrong.
    slip: Option<u64>,
    is_projected: bool,
}

impl Table {
    pub fn new(chart: Chart, filled: Option<usize>, has_answers: bool) -> Table {
        Table {
            chart,
            filled,
            filled_before: 0,
            has_answers,
            focus: 0,
            pointed: None,
            slip: None,
            is_projected: false,
        }
    }

    fn shown(&self) -> usize {
        self.filled.unwrap_or(usize::MAX).min(self.chart.cells())
    }

    /// The cell to fill in next.
    fn asked(&self) -> Option<usize> {
        self.filled.filter(|&filled| filled < self.chart.cells())
    }

    fn cell_at(&self, at: Spot) -> Option<usize> {
        (0..self.chart.cells()).find(|&cell| self.chart.button(cell) == at)
    }

    fn answer(&mut self, guess: u64) {
        let Some(cell) = self.asked() else { return };
        self.pointed = None;
        self.slip = (guess != self.chart.values[cell]).then_some(guess);
        if self.slip.is_none() {
            self.filled = Some(cell + 1);
        }
    }

    fn fill_to(&mut self, cells: usize) {
        self.filled = self.filled.map(|_| cells);
        self.slip = None;
    }

    fn status(&self) -> String {
        match (self.pointed, self.asked(), self.slip) {
            (Some(cell), ..) if cell < self.shown() => reasons::explain(&self.chart, cell),
            (_, Some(cell), Some(slip)) => {
                format!("아닙니다. {}", reasons::refute(&self.chart, cell, slip))
            }
            (_, Some(cell), None) => {
                let opening =
                    if cell == 0 { "끝에서부터 채웁니다." } else { "맞습니다." };
                let name = self.chart.name(&self.chart.heaps(cell));
                format!("{opening} ‘{name}’ 칸에는 무엇이 들어갈까요?")
            }
            _ if self.filled.is_some() => "다 채웠습니다! 어떤 무늬가 보이나요?".into(),
            _ => "칸을 가리키거나 누르면 까닭이 나옵니다.".into(),
        }
    }

    fn controls(&self) -> Node {
        let mut row = el("div", "actions");
        let most = self.chart.values.iter().fold(1, |most, &value| most.max(value));
        let is_grundy = self.chart.measure == Measure::Grundy;
        for index in 0..most + 1 + u64::from(is_grundy) {
            let value = if is_grundy { index } else { 1 - index };
            let mark =
                button("mark", &self.chart.mark(value)).attr("data-value", &value.to_string());
            row.push(mark.state("aria-disabled", self.asked().is_none()));
        }
        let can_undo = self.filled != Some(0) || self.filled_before > 0;
        row.child(controls::control("undo", "무르기", can_undo)).child(button("new", "처음부터"))
    }

    /// The answers, which are printed at the back.
    fn answers(&self) -> String {
        let mut marks = Vec::new();
        for (cell, &value) in self.chart.values.iter().enumerate() {
            let name = self.chart.name(&self.chart.heaps(cell));
            // Two numbers side by side would read as one.
            let between = if self.chart.measure == Measure::Grundy { " → " } else { " " };
            marks.push(format!("{name}{between}{}", self.chart.mark(value)));
        }
        marks.join(" · ")
    }
}

impl Widget for Table {
    fn update(&mut self, event: Event) {
        match event {
            Event::Press { at, .. } | Event::Focus(at) => {
                self.pointed = self.cell_at(at);
                self.focus = self.pointed.unwrap_or(self.focus);
            }
            Event::Point(at) => self.pointed = at.and_then(|at| self.cell_at(at)),
            Event::Act("mark", value) => self.answer(value.parse().unwrap_or(MAX_VALUE)),
            Event::Act("project", _) => self.is_projected ^= true,
            Event::Act("new", _) if self.shown() > 0 => {
                self.filled_before = self.shown();
                self.fill_to(0);
            }
            Event::Act("undo", _) => match self.shown() {
                0 => {
                    let before = std::mem::take(&mut self.filled_before);
                    self.fill_to(before);
                }
                shown => self.fill_to(shown - 1),
            },
            _ => {}
        }
    }

    fn view(&self) -> Node {
        let chart = &self.chart;
        let pointed = self.pointed.filter(|&cell| cell < self.shown());
        let outlets = match (pointed, self.asked()) {
            (Some(cell), _) => reasons::deciding(chart, reasons::outlets(chart, cell)),
            (None, Some(cell)) => reasons::outlets(chart, cell),
            (None, None) => Vec::new(),
        };
        let cells = chart.draw(&|cell| {
            let is_blank = cell >= self.shown();
            let mut node = chart
                .draw_cell("button", cell, is_blank)
                .attr("type", "button")
                .attr("data-move", &chart.button(cell).to_string())
                .attr("tabindex", if cell == self.focus { "0" } else { "-1" });
            if chart.last.len() == 2 {
                let mark = if is_blank { "빈칸".into() } else { chart.mark(chart.values[cell]) };
                node.set("aria-label", &format!("{} {mark}", chart.name(&chart.heaps(cell))));
            }
            node.flag("data-held", pointed.or(self.asked()) == Some(cell));
            node.flag("data-reached", outlets.iter().any(|outlet| outlet.cell == Some(cell)));
            node
        });
        let main = el("div", "main").child(chart.heading()).child(cells).child(chart.key());
        let mut root = el("div", "widget take-table");
        root.flag("data-projected", self.is_projected);
        let mut side = el("div", "side");
        if let Some(filled) = self.filled {
            root.set("data-filled", &filled.to_string());
            // The buttons come before the status, whose height changes.
            side.push(self.controls());
            if self.has_answers {
                root.set("data-answer", &self.answers());
            }
        }
        side.push(controls::status(&self.status()));

        side.push(el("div", "corner").child(controls::projector(self.is_projected)));
        root.child(main).child(side)
    }
}

impl Gadget for Table {
    const KIND: &str = "table";
    const EXAMPLE: &str = "1x3x4.2-0-0-1.6.0-1-0-1-2-3-2";

    /// Reads the rule; the measure, the period, its start and one more than the cells filled; the
    /// largest heaps; the values, which the build worked out; and `n` if it prints no answers.
    fn decode(text: &str) -> Option<Table> {
        let mut parts = text.split('.');
        let rule = read_rule(parts.next()?)?;
        let &[measure, period, start, filled] = &read_numbers(parts.next()?)?[..] else {
            return None;
        };
        let measure = *MEASURES.get(measure as usize)?;
        let last = read_numbers(parts.next()?)?;
        let values = read_numbers(parts.next()?)?;
        let fits = match last[..] {
            [last] => (1..=MAX_STRIP).contains(&last),
            [first, second] => first.max(second) <= MAX_GRID && measure != Measure::Safety,
            _ => false,
        };
        let most = if measure == Measure::Grundy { MAX_VALUE } else { 1 };
        let is_sound = fits && values.iter().all(|&value| value <= most);
        let chart = Chart { values, period, start, ..Chart::blank(&rule, &last, measure) };
        let is_whole = is_sound && chart.values.len() == chart.cells();
        (is_whole && period.checked_add(start).is_some())
            .then(|| Table::new(chart, (filled as usize).checked_sub(1), parts.next().is_none()))
    }

    fn encode(&self) -> String {
        let Chart { rule, last, measure, values, period, start } = &self.chart;
        let filled = self.filled.map_or(0, |filled| filled as u64 + 1);
        let settings = [*measure as u64, *period, *start, filled].iter().join("-");
        let answers = if self.has_answers { "" } else { ".n" };
        format!(
            "{}.{settings}.{}.{}{answers}",
            write_rule(rule),
            last.iter().join("-"),
            values.iter().join("-")
        )
    }

    fn spots(&self) -> Vec<Spot> {
        (0..self.chart.cells()).map(|cell| self.chart.button(cell)).collect()
    }
}
