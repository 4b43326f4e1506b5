//! A board whose rule the reader invents, under the table of that rule.

use super::board::{Look, Takeaway};
use super::chart::{Chart, Measure};
use crate::board::{Board, Config, Kind, Link, Setup};
use crate::controls::start_button;
use crate::gadget::Gadget;
use crate::game::{Rules, Spot};
use crate::html::{Node, el};
use crate::widget::{Event, Search, Widget};
use games::takeaway::{Budget, Ending, Engine, Numbers, Rule, Take, Variant};

/// The largest number that the reader can allow.
pub const MAX_NUMBER: u64 = 10;

/// Every control is a button that starts the board over, so the board holds all the state.
pub struct Lab {
    board: Board<Takeaway>,
    hints: bool,
}

impl Lab {
    /// Whether the controls can show this start.
    pub fn takes(start: &Takeaway) -> bool {
        let is_short = start.rule.take().largest().is_some_and(|largest| largest <= MAX_NUMBER);
        is_short && start.rows.len() == 1 && start.rule.variant() == Variant::Plain
    }

    pub fn new(setup: Setup<Takeaway>, hints: bool) -> Lab {
        Lab { board: Board::new(Config { hints, ..Config::new(Kind::Play, setup) }), hints }
    }

    fn fields(&self) -> String {
        Link { setup: self.board.setup().clone(), hints: self.hints, step: None }.write()
    }
}

impl Gadget for Lab {
    const KIND: &str = "lab";
    const EXAMPLE: &str = "gEtakeawayApEs.1x3x4.0.20AoEperfectAfE0AdE0AlE0AmE";

    /// Reads a board's fields, with `A` for `&` and `E` for `=`.
    fn decode(text: &str) -> Option<Lab> {
        let Link { setup, hints, .. } = Link::read(&text.replace('A', "&").replace('E', "="))?;
        Lab::takes(&setup.start).then(|| Lab::new(setup, hints))
    }

    fn encode(&self) -> String {
        self.fields().replace('&', "A").replace('=', "E")
    }
}

impl Widget for Lab {
    fn update(&mut self, event: Event) {
        // Starting begins a new game, and a link may have brought one that is under way.
        let is_under_way = matches!(event, Event::Start(_)) && !self.board.setup().moves.is_empty();
        let shared = is_under_way.then(|| self.fields());
        self.board.update(event);
        if let Some(fields) = shared {
            self.board.update(Event::Open(&fields));
        }
    }

    fn view(&self) -> Node {
        let mut root = self.board.view();
        let start = self.board.shown();
        let mut controls = bench(start);
        let chart = chart(start).map(|chart| chart.still().attr("aria-live", "polite"));
        // Above the board, nothing that changes height can move the controls. A projector has
        // room for them only in its side column, and shows the chart large under the board.
        let is_projected = root.get("data-projected").is_some();
        match &mut root.children[..] {
            [.., main, side] if is_projected => {
                main.children.extend(chart);
                side.children.insert(0, controls);
            }
            _ => {
                controls.children.extend(chart);
                root.children.insert(0, controls);
            }
        }
        root
    }

    fn key(&mut self, key: &str, from: Option<Spot>) -> bool {
        self.board.key(key, from)
    }

    fn pause(&self) -> Option<u32> {
        self.board.pause()
    }

    fn search(&self) -> Option<Search> {
        self.board.search()
    }
}

fn bench(board: &Takeaway) -> Node {
    let option = |label: &str, start: Option<Takeaway>, is_on| {
        let start = start.filter(|start| !start.outcome().is_over());
        start_button(label, start).state("aria-pressed", is_on)
    };
    let mut numbers = group("한 번에 몇 개?");
    for number in 1..MAX_NUMBER + 1 {
        let is_on = board.rule.take().contains(number);
        numbers.push(option(&number.to_string(), toggled(board, number), is_on));
    }
    let mut endings = group("마지막에 두면?");
    for (label, ending) in [("이깁니다", Ending::Normal), ("집니다", Ending::Misere)] {
        endings.push(option(label, board.with_ending(ending), board.rule.ending() == ending));
    }
    el("div", "take-lab").child(numbers).child(endings).child(board.size_stepper("처음 개수", 0))
}

fn group(label: &str) -> Node {
    let name = el("span", "what").text(label);
    el("div", "options").attr("role", "group").attr("aria-label", label).child(name)
}

/// The start with `number` allowed if it was not, and the other way round.
fn toggled(board: &Takeaway, number: u64) -> Option<Takeaway> {
    let is_allowed = |&other: &u64| board.rule.take().contains(other) != (other == number);
    let numbers: Vec<u64> = (1..MAX_NUMBER + 1).filter(is_allowed).collect();
    let take = Take::Listed(Numbers::new(&numbers).ok()?);
    let rule = Rule::new(take, board.rule.ending(), Variant::Plain).ok()?;
    Takeaway::start(&rule, board.look, &board.sizes())
}

fn chart(board: &Takeaway) -> Option<Chart> {
    let measure = if board.look == Look::Count { Measure::Safety } else { Measure::Wins };
    let budget = &mut Budget::glance();
    let period = Engine::new(board.rule.clone()).win_pattern(budget).ok()?.period()?;
    let chart = Chart::compute(&board.rule, &board.sizes(), measure, budget)?;
    Some(Chart { period: period.length, start: period.start, ..chart })
}
