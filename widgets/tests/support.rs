//! What a page does for a widget, and ways to look into a view.

use games::{Level, Random};
use widgets::ENTRIES;
use widgets::author::{Oracle, Problem};
use widgets::board::{Config, Kind, Setup};
use widgets::entry::Entry;
use widgets::game::{Game, Input, Practice, Reply, Spot};
use widgets::games::{dealer, rules};
use widgets::homework::Homework;
use widgets::html::Node;
use widgets::link::{field, seal, unseal};
use widgets::syntax::block;
use widgets::widget::{Event, Widget};

/// Calls a generic function with a position of each game for two.
macro_rules! each_game_for_two {
    ($check:ident) => {{
        use widgets::games::{domineering, nim, omok, takeaway, tictactoe};
        use $crate::support::position;
        $check(position::<nim::Nim>(""));
        $check(position::<domineering::Domineering>(""));
        $check(position::<tictactoe::TicTacToe>(""));
        $check(position::<takeaway::Takeaway>(""));
        $check(position::<omok::Omok>(""));
        $check($crate::support::defined("cram play"));
    }};
}
pub(crate) use each_game_for_two;

/// The position that is encoded so, or with no text one under the usual rule.
pub fn position<G: Game>(text: &str) -> G {
    G::under(text).expect("it decodes")
}

/// A practice board at the first puzzle of seed 1.
pub fn practice<G: Game>(like: &G, level: Level) -> Config<G> {
    let setup = Setup::new(like.clone(), Some(games::Strength::Perfect));
    let mut config = Config::new(Kind::Puzzle, setup);
    config.practise(Practice::new("1", level));
    config
}

/// The one or two presses that make `played`.
pub fn presses<G: Game>(position: &G, played: G::Move) -> Option<Vec<Spot>> {
    let spots = position.spots();
    let last = |hand: &G::Hand| {
        let likely = Spot::read(&position.write_move(played)).filter(|at| spots.contains(at));
        likely.iter().chain(&spots).copied().find(|&at| position.preview(hand, at) == Some(played))
    };
    let after = |&first: &Spot| {
        let mut hand = G::Hand::default();
        let is_held = matches!(position.input(&mut hand, Input::Press(first)), Reply::Say(_));
        Some(vec![first, last(&hand).filter(|_| is_held)?])
    };
    last(&G::Hand::default()).map(|at| vec![at]).or_else(|| spots.iter().find_map(after))
}

/// The figure of a block, written with `;` after its fence and between its lines.
pub fn make(source: &str) -> Result<Node, Vec<Problem>> {
    let lines: Vec<_> = source.split(';').collect();
    block(lines[0], &lines[1..], &Oracle::default()).expect("it is no code").map(|it| it.node)
}

/// What a fence calls a game. The defined ones go by their own names, so one stands for all.
pub fn called(entry: &Entry) -> &'static str {
    if entry.name == rules::NAME { "cram" } else { entry.name }
}

/// A defined game at its start.
pub fn defined(source: &str) -> rules::Defined {
    position(field(&started(source).link().unwrap(), "p").unwrap())
}

/// The game that a setup or a link names.
pub fn entry_in(fields: &str) -> &'static Entry {
    Entry::named(ENTRIES, field(fields, "g").unwrap()).unwrap()
}

fn mount(setup: &str) -> Box<dyn Widget> {
    match field(setup, "k") {
        Some(Homework::KIND) => Box::new(Homework::read(setup, dealer).unwrap()),
        _ => entry_in(setup).mount(setup).expect("it mounts"),
    }
}

/// The widget of a `data-setup`, started with `seed`.
pub fn mounted(setup: &str, seed: u64) -> Box<dyn Widget> {
    let mut widget = mount(setup);
    widget.update(Event::Start(seed));
    widget
}

/// The widget of a block, as a page starts it with `seed`.
pub fn started_with(source: &str, seed: u64) -> Box<dyn Widget> {
    let built = make(source).expect(source).children.remove(0);
    let setup = built.get("data-setup").unwrap();
    assert_eq!(mount(setup).view(), built, "the browser starts as the build drew");
    mounted(setup, seed)
}

pub fn started(source: &str) -> Box<dyn Widget> {
    started_with(source, 1)
}

/// The page's part.
pub trait Paged: Widget {
    /// The link that shares it as a page's first board.
    fn fragment(&self) -> String {
        self.link().map_or(String::new(), |fields| seal(0, &fields))
    }

    fn open(&mut self, fragment: &str) {
        self.update(Event::Open(unseal(fragment).unwrap_or("")));
    }

    /// An attribute of its root, less `data-`.
    fn state(&self, name: &str) -> String {
        self.view().get(&format!("data-{name}")).unwrap_or("").into()
    }

    /// How many moves its link has.
    fn plies(&self) -> usize {
        field(&self.link().unwrap(), "m").unwrap().split_terminator('-').count()
    }

    /// Uses it once as a reader might.
    fn use_at_random(&mut self, random: &mut Random) {
        const KEYS: [&str; 9] =
            ["ArrowLeft", "ArrowRight", "Home", "Escape", "Backspace", "1", "2", "3", "x"];
        let view = self.view();
        let spots = Vec::from_iter(found(&view, "data-move").into_iter().filter_map(Spot::read));
        match (random.below(10), random.pick(&spots), random.pick(&controls(&view))) {
            (0..=3, Some(at), _) => self.update(Event::Press { at, touch: random.below(2) == 0 }),
            (4, at, _) => _ = self.key(random.pick(&KEYS).unwrap(), at),
            (5, at, _) => self.update(Event::Point(at)),
            (6, ..) if self.pause().is_some() => self.update(Event::Wake),
            (7, ..) => self.search().iter().for_each(|it| self.update(Event::GiveUp(&it.topic))),
            (.., Some((action, value))) => self.update(Event::Act(action, value)),
            _ => {}
        }
    }
}

impl<W: Widget + ?Sized> Paged for W {}

/// A node and all within it, in the order of the page.
pub fn all(node: &Node) -> Vec<&Node> {
    let (mut nodes, mut waiting) = (Vec::new(), vec![node]);
    while let Some(node) = waiting.pop() {
        nodes.push(node);
        waiting.extend(node.children.iter().rev());
    }
    nodes
}

pub fn words(node: &Node) -> String {
    all(node).iter().map(|node| node.content.as_str()).collect()
}

/// The first element of a class.
pub fn part<'a>(node: &'a Node, class: &str) -> &'a Node {
    all(node).into_iter().find(|node| node.get("class") == Some(class)).expect(class)
}

/// The words in the first element of a class.
pub fn text(node: &Node, class: &str) -> String {
    words(part(node, class))
}

/// The values of an attribute, on every element that has it.
pub fn found<'a>(node: &'a Node, attribute: &str) -> Vec<&'a str> {
    all(node).into_iter().filter_map(|node| node.get(attribute)).collect()
}

/// The controls that can be used, each as its action and value.
pub fn controls(view: &Node) -> Vec<(&str, &str)> {
    let enabled = all(view).into_iter().filter(|node| node.get("aria-disabled") != Some("true"));
    let value = |node| Node::get(node, "data-value").or(node.get("value")).unwrap_or("");
    enabled.filter_map(|node| Some((node.get("data-action")?, value(node)))).collect()
}
