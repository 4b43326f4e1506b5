//! A board whose rule the reader invents, under the table of that rule.

use super::board::{Look, Takeaway};
use super::chart::{Chart, Measure};
use super::phrases;
use crate::board::{Board, Config, Kind, Link, Setup};
use crate::controls::{start_button, stepper};
use crate::gadget::{Gadget, fields_as_word, start_under_way, word_as_fields};
use crate::game::{Rules, Spot};
use crate::html::{Node, el};
use crate::widget::{Event, Search, Widget};
use games::takeaway::{Budget, Ending, Engine, Numbers, Rule, Take, Variant};

/// The largest number that the reader can allow.
pub const MAX_NUMBER: u64 = 10;

/// The most heaps that the reader can add.
pub const MAX_HEAPS: usize = 3;

/// The stones of a heap that the reader adds.
const NEW_HEAP: u64 = 5;

/// Every control is a button that starts the board over, so a link holds only the board.
pub struct Lab {
    board: Board<Takeaway>,
    hints: bool,
    /// How one heap looks. Only one can be counted aloud, so more are stones.
    look: Look,
}

impl Lab {
    /// Whether the controls can show this start.
    pub fn takes(start: &Takeaway) -> bool {
        let is_short = start.rule.take().largest().is_some_and(|largest| largest <= MAX_NUMBER);
        is_short
            && start.rows.len() <= MAX_HEAPS
            && start.look != Look::Grid
            && start.rule.variant() == Variant::Plain
    }

    pub fn new(setup: Setup<Takeaway>, hints: bool) -> Lab {
        let look = setup.start.look;
        Lab { board: Board::new(Config { hints, ..Config::new(Kind::Play, setup) }), hints, look }
    }

    fn fields(&self) -> String {
        Link { setup: self.board.setup().clone(), hints: self.hints, step: None }.write()
    }
}

impl Gadget for Lab {
    const KIND: &str = "lab";
    const EXAMPLE: &str = "gEtakeawayApEs.1x3x4.0.20AoEperfectAfE0AdE0AlE0AmE";

    fn decode(text: &str) -> Option<Lab> {
        let Link { setup, hints, .. } = Link::read(&word_as_fields(text))?;
        Lab::takes(&setup.start).then(|| Lab::new(setup, hints))
    }

    fn encode(&self) -> String {
        fields_as_word(&self.fields())
    }
}

impl Widget for Lab {
    fn update(&mut self, event: Event) {
        match event {
            Event::Start(seed) => start_under_way(&mut self.board, seed),
            _ => self.board.update(event),
        }
    }

    fn view(&self) -> Node {
        let mut root = self.board.view();
        let start = self.board.shown();
        let mut controls = bench(start, self.look);
        let chart = chart(start).map(|chart| chart.attr("aria-live", "polite"));
        // Above the board, nothing that changes height can move the controls. A projector has
        // room for them only in its side column, and shows the chart large under the board.
        let is_projected = root.get("data-projected").is_some();
        match &mut root.children[..] {
            [.., main, side] if is_projected => {
                main.children.extend(chart);
                if let Some(more) = side.children.last_mut() {
                    let hint =
                        more.children.iter().position(|it| it.get("class") == Some("advice"));
                    more.children.insert(hint.map_or(0, |at| at + 1), controls);
                }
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

    fn save(&self) -> Option<String> {
        self.board.save()
    }

    fn pause(&self) -> Option<u32> {
        self.board.pause()
    }

    fn search(&self) -> Option<Search> {
        self.board.search()
    }
}

fn bench(board: &Takeaway, look: Look) -> Node {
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
    let heaps = stepper("무더기 수", board.rows.len(), &|count| with_heaps(board, count, look));
    let mut bench = el("div", "take-lab").with(vec![numbers, endings, heaps]);
    for row in 0..board.rows.len() {
        let name = if board.rows.len() > 1 {
            phrases::heap_name(board, row)
        } else {
            "처음 개수".into()
        };
        bench.push(board.size_stepper(&name, row));
    }
    bench
}

/// The start with this many heaps, which has this `look` if it has one.
fn with_heaps(board: &Takeaway, count: usize, look: Look) -> Option<Takeaway> {
    let mut sizes = board.sizes();
    sizes.resize(Some(count).filter(|it| (1..=MAX_HEAPS).contains(it))?, NEW_HEAP);
    let look = if count == 1 { look } else { Look::Stones };
    Takeaway::start(&board.rule, look, &sizes).filter(|start| !start.is_over())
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

/// The table of one heap. With several it has Grundy numbers, where those decide the game.
fn chart(board: &Takeaway) -> Option<Node> {
    let (mut engine, budget) = (Engine::new(board.rule.clone()), &mut Budget::glance());
    let (measure, pattern, note) = match board.rows.len() {
        1 if board.look == Look::Count => (Measure::Safety, engine.win_pattern(budget), ""),
        1 => (Measure::Wins, engine.win_pattern(budget), ""),
        _ if board.rule.ending() == Ending::Normal => {
            let note = "무더기마다 그런디 수를 찾아 님 합을 구합니다. 0이면 차례인 사람이 집니다.";
            (Measure::Grundy, engine.grundy_pattern(budget), note)
        }
        _ => {
            let note = "마지막에 두면 지는 규칙에서는 한 무더기의 표만으로 여러 무더기의 승패를 알 수 없습니다. 직접 두어 보세요.";
            return Some(el("p", "key").text(note));
        }
    };
    let period = pattern.ok()?.period()?;
    let chart = Chart::compute(&board.rule, &[board.longest() as u64], measure, budget)?;
    let mut still = Chart { period: period.length, start: period.start, ..chart }.still();
    still.children.extend((!note.is_empty()).then(|| el("p", "key").text(note)));
    Some(still)
}
