//! Pieces are put, moved and taken at will.

use crate::controls::{choice, option};
use crate::game::{Input, Lens, Outcome, Puzzle, Reply, Rules, Scene, Spot, View, Words};
use crate::games::rules::geometry::Geometry;
use crate::games::rules::invention::{
    self, Invention, NAME, PIECES, point_label, point_name, point_of, points, spot_of,
};
use crate::games::rules::picture::Picture;
use crate::html::{Node, el};
use games::rules::{Layout, Piece, Point};
use games::{Level, Random};
use korean::Particle;

const PIECE_NAMES: [&str; 3] = ["X", "O", "돌"];

/// A board with no rules. Its definition's start is where the pieces now stand.
#[derive(Clone)]
pub struct Free(pub Invention);

/// What can be done on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Put(Piece, Point),
    /// A piece goes from one point to another, and takes whatever stood there.
    Move(Point, Point),
    Take(Point),
}

#[derive(Clone, Default)]
pub struct Hand {
    /// Which of [`PIECES`] a press on an empty point puts down.
    kind: usize,
    held: Option<Point>,
}

impl Free {
    fn layout(&self) -> &Layout {
        &self.0.definition.layout
    }

    fn at(&self, point: Point) -> Option<Piece> {
        self.0.definition.start[usize::from(point)]
    }
}

impl Rules for Free {
    type Move = Change;

    const SEARCHES: bool = false;
    const ENDS: bool = false;

    fn game(&self) -> &'static str {
        NAME
    }

    fn decode(text: &str) -> Option<Free> {
        let (invention, rest) = Invention::decode(text)?;
        let is_sound = invention.is_free && rest.is_empty();
        (is_sound && !invention.definition.layout.points.is_empty()).then_some(Free(invention))
    }

    fn encode(&self) -> String {
        self.0.encode()
    }

    fn notation(&self) -> String {
        invention::notation(self.layout(), &self.0.definition.start)
    }

    /// A letter for what is done, and the points by their numbers: `x4`, `m4.5` or `t5`.
    fn write_move(&self, change: Change) -> String {
        match change {
            Change::Put(piece, point) => format!("{}{point}", ["x", "o", "s"][piece as usize]),
            Change::Move(from, to) => format!("m{from}.{to}"),
            Change::Take(point) => format!("t{point}"),
        }
    }

    fn read_move(&self, text: &str) -> Option<Change> {
        let point = |text: &str| {
            text.parse().ok().filter(|&it| points(self.layout()).any(|known| known == it))
        };
        let piece = |text: &str| point(text).filter(|&it| self.at(it).is_some());
        match text.split_at_checked(1)? {
            ("m", rest) => {
                let (from, to) = rest.split_once('.').filter(|(from, to)| from != to)?;
                Some(Change::Move(piece(from)?, point(to)?))
            }
            ("t", rest) => piece(rest).map(Change::Take),
            (kind, rest) => {
                let kind = ["x", "o", "s"].iter().position(|&known| known == kind)?;
                Some(Change::Put(PIECES[kind], point(rest).filter(|&it| self.at(it).is_none())?))
            }
        }
    }

    fn play(&self, change: Change) -> Free {
        let mut next = self.clone();
        let pieces = &mut next.0.definition.start;
        match change {
            Change::Put(piece, point) => pieces[usize::from(point)] = Some(piece),
            Change::Move(from, to) => pieces[usize::from(to)] = pieces[usize::from(from)].take(),
            Change::Take(point) => pieces[usize::from(point)] = None,
        }
        next
    }

    fn outcome(&self) -> Outcome {
        Outcome::Ongoing
    }

    fn is_for_two(&self) -> bool {
        false
    }

    /// With no rules nothing is right, and no block deals from such a board.
    fn puzzle(&self, _: Level, _: &mut Random) -> Puzzle<Free> {
        Puzzle { start: self.clone(), key: Vec::new() }
    }
}

impl Words for Free {
    fn title(&self) -> &str {
        &self.0.name
    }

    fn goal(&self) -> String {
        "빈 곳을 누르면 말이 놓입니다.".into()
    }

    fn how(&self) -> &str {
        "놓인 말을 누르면 옮기거나 들어낼 수 있습니다."
    }

    fn name(&self, change: Change) -> String {
        let (Change::Put(_, point) | Change::Move(_, point) | Change::Take(point)) = change;
        point_name(self.layout(), point)
    }

    fn tell(&self, change: Change) -> String {
        let name = self.name(change);
        match change {
            Change::Put(piece, _) => {
                format!(
                    "{name}에 {} 놓았습니다.",
                    Particle::OBJECT.attach(PIECE_NAMES[piece as usize])
                )
            }
            Change::Move(from, _) => {
                let to = Particle::TOWARD.attach(&name);
                format!("{}의 말을 {to} 옮겼습니다.", point_name(self.layout(), from))
            }
            Change::Take(_) => format!("{name}의 말을 들어냈습니다."),
        }
    }
}

impl View for Free {
    type Hand = Hand;

    const LENSES: &[Lens] = &[];

    fn draw(&self, scene: &Scene<Free>) -> Node {
        let (definition, layout) = (&self.0.definition, self.layout());
        let mut picture = Picture::new(definition, &definition.start, &[]);
        picture.encircle("rules-held", scene.hand.held.map_or(0, |held| 1 << held));
        let (mut label, mut buttons) = (format!("{} 판", self.title()), Vec::new());
        for point in points(layout) {
            let name = point_label(layout, point, self.at(point));
            match scene.focus {
                Some(_) => {
                    buttons.push(scene.spot("rules-spot", spot_of(layout, point), &name, None))
                }
                None => label.extend(self.at(point).map(|_| format!(". {name}"))),
            }
        }
        let (rows, columns) = picture.extent();
        let board = picture.finish(scene.frame("rules", &label, rows, columns), buttons);
        if scene.focus.is_none() {
            return board;
        }
        let kinds = (0..3)
            .map(|kind| option("piece", PIECE_NAMES[kind], kind as u8, kind == scene.hand.kind));
        el("div", "rules-free").child(board).child(choice("놓을 말", kinds.collect()))
    }

    fn spots(&self) -> Vec<Spot> {
        points(self.layout()).map(|point| spot_of(self.layout(), point)).collect()
    }

    fn neighbour(&self, from: Spot, key: &str) -> Option<Spot> {
        let layout = self.layout();
        Some(spot_of(layout, Geometry::of(layout).toward(layout, point_of(layout, from)?, key)?))
    }

    fn input(&self, hand: &mut Hand, input: Input) -> Reply<Change> {
        let point = match input {
            Input::Press(at) => point_of(self.layout(), at),
            Input::Act("piece", kind @ ("0" | "1" | "2")) => {
                *hand = Hand { kind: kind.parse().unwrap_or(0), held: None };
                return Reply::Say(String::new());
            }
            Input::Key("Escape", _) if hand.held.take().is_some() => {
                return Reply::Say(String::new());
            }
            Input::Act(..) | Input::Key(..) => None,
        };
        let Some(point) = point else { return Reply::Ignored };
        Reply::Play(match (hand.held, self.at(point)) {
            (Some(held), _) if held == point => Change::Take(point),
            (Some(held), _) => Change::Move(held, point),
            (None, None) => Change::Put(PIECES[hand.kind], point),
            (None, Some(_)) => {
                hand.held = Some(point);
                return Reply::Say(
                    "옮겨 갈 곳을 누르세요. 같은 말을 다시 누르면 들어냅니다.".into(),
                );
            }
        })
    }

    fn release(hand: &mut Hand) {
        hand.held = None;
    }

    fn score(&self, scene: &Scene<Free>) -> String {
        format!("{} · {}수", self.title(), scene.ply)
    }
}
