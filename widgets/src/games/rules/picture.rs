//! A defined board as one SVG, with a plain button over each point.
//!
//! Its look follows from its words, so that a class's own game of biting is chocolate too.

use super::geometry::{Geometry, Place, UNIT, on_circle, ring_radius, step};
use super::invention::points;
use crate::game::{Player, Value};
use crate::html::{Node, el};
use games::rules::{Definition, Goal, Layout, Line, Motion, Piece, Point, Shape};

const DISC: &str = "m-36 0a36 36 0 1 0 0-.1z";
const RING: &str = "m-44 0a44 44 0 1 0 0-.1z";
const SQUARE: &str = "m-47-47h94v94h-94z";
const HEXAGON: &str = "m0-56l48 28v56l-48 28l-48-28v-56z";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// Each empty cell is a piece of a bar.
    Chocolate,
    /// Each empty point is a petal.
    Flower,
    /// The cells are holes in an upright frame.
    Frame,
}

impl Look {
    pub fn of(definition: &Definition) -> Look {
        let motions = definition.motions.concat();
        let places = |motion: &Motion| matches!(motion, Motion::Place { .. } | Motion::PlaceRun(_));
        match definition.layout.shape {
            _ if motions.is_empty() || !definition.captures.is_empty() => Look::Plain,
            Shape::Cells if motions.iter().all(|it| *it == Motion::Bite) => Look::Chocolate,
            Shape::Cells if motions.iter().all(|it| *it == Motion::Drop) => Look::Frame,
            Shape::Ring if definition.is_shared && motions.iter().all(places) => Look::Flower,
            _ => Look::Plain,
        }
    }

    /// Whether filling a point takes something away from it.
    pub fn takes_away(self) -> bool {
        matches!(self, Look::Chocolate | Look::Flower)
    }
}

/// A picture that is being drawn, from the board up.
pub struct Picture<'a> {
    definition: &'a Definition,
    geometry: Geometry,
    /// Where the buttons go, which in the lab are more than the points.
    buttons: Vec<Place>,
    pub look: Look,
    svg: Node,
}

fn path(class: &str, outline: &str) -> Node {
    el("path", class).attr("d", outline)
}

fn text((x, y): Place, content: &str) -> Node {
    el("text", "").attr("x", &x.to_string()).attr("y", &y.to_string()).text(content)
}

impl<'a> Picture<'a> {
    /// The board with these pieces. The points of each of `tiles` are one piece.
    pub fn new(
        definition: &'a Definition,
        pieces: &[Option<Piece>],
        tiles: &[(u64, Player)],
    ) -> Self {
        let geometry = Geometry::of(&definition.layout);
        Picture::draw(geometry.places.clone(), geometry, definition, pieces, tiles)
    }

    /// A start, laid out as part of the `whole` board, on every point of which there is a button.
    pub fn within(whole: &Layout, definition: &'a Definition) -> Self {
        let Geometry { places, frame } = Geometry::of(whole);
        let place = |&(row, column): &(u8, u8)| Some(places[usize::from(whole.at(row, column)?)]);
        let own =
            Geometry { places: definition.layout.points.iter().filter_map(place).collect(), frame };
        Picture::draw(places, own, definition, &definition.start, &[])
    }

    fn draw(
        buttons: Vec<Place>,
        geometry: Geometry,
        definition: &'a Definition,
        pieces: &[Option<Piece>],
        tiles: &[(u64, Player)],
    ) -> Self {
        let look = Look::of(definition);
        let [left, top, width, height] = geometry.frame;
        let svg = el("svg", "").attr("viewBox", &format!("{left} {top} {width} {height}"));
        let mut picture =
            Picture { definition, geometry, buttons, look, svg: svg.state("aria-hidden", true) };
        let having = |wanted: Option<Piece>| {
            let on = points(&definition.layout).filter(|&it| pieces[usize::from(it)] == wanted);
            on.fold(0, |bits, point| bits | 1 << point)
        };
        picture.ground(having(None));
        picture.numbers();
        if !look.takes_away() {
            let tiled = tiles.iter().fold(0, |bits, tile| bits | tile.0);
            picture.tiles(tiles);
            for piece in super::invention::PIECES {
                picture.pieces("rules-pieces", piece, having(Some(piece)) & !tiled);
            }
        }
        picture
    }

    fn layout(&self) -> &'a Layout {
        &self.definition.layout
    }

    fn places(&self, bits: u64) -> Vec<Place> {
        let on = points(self.layout()).filter(|point| bits >> point & 1 == 1);
        on.map(|point| self.geometry.place(point)).collect()
    }

    fn stamps(&self, class: &str, bits: u64, shape: &str) -> Node {
        let stamps = self.places(bits).into_iter().map(|(x, y)| format!("M{x} {y}{shape}"));
        path(class, &stamps.collect::<String>())
    }

    /// Draws `shape` from each of these points.
    pub fn stamp(&mut self, class: &str, bits: u64, shape: &str) {
        self.svg.push(self.stamps(class, bits, shape));
    }

    /// Draws a ring around each of these points, or a frame where they are square.
    pub fn encircle(&mut self, class: &str, bits: u64) {
        self.stamp(class, bits, if self.look == Look::Chocolate { SQUARE } else { RING });
    }

    /// The board itself, on which these points are `empty`.
    fn ground(&mut self, empty: u64) {
        const ALL: u64 = u64::MAX;
        match (self.look, self.layout().shape) {
            (Look::Chocolate, _) => self.chocolate(empty),
            (Look::Flower, _) => self.flower(empty),
            (Look::Frame, _) => {
                self.stamp("rules-frame", ALL, SQUARE);
                self.stamp("rules-hole", ALL, DISC);
            }
            (Look::Plain, Shape::Cells) => self.stamp("rules-cell", ALL, SQUARE),
            (Look::Plain, Shape::Hex) => self.stamp("rules-cell", ALL, HEXAGON),
            (Look::Plain, Shape::Ring) => {
                let radius = ring_radius(self.layout());
                self.svg.push(path(
                    "rules-lines",
                    &format!("M-{radius} 0a{radius} {radius} 0 1 0 0-.1z"),
                ));
                self.stamp("rules-cell", ALL, RING);
            }
            (Look::Plain, Shape::Lines) => {
                self.well();
                self.lines();
                self.stamp("rules-point", ALL, "h0");
            }
        }
        if [&self.definition.wins, &self.definition.losses]
            .iter()
            .any(|it| it.contains(&Goal::Connect))
        {
            self.shores();
        }
    }

    fn chocolate(&mut self, left: u64) {
        self.stamp("rules-eaten", !left, SQUARE);
        self.stamp("rules-chocolate", left, SQUARE);
        self.stamp("rules-chocolate-light", left, "m-38 38v-76h76l-10 10h-56v56z");
        self.stamp("rules-chocolate-shade", left, "m38-38v76h-76l10-10h56v-56z");
        if self.definition.losses.contains(&Goal::Last) {
            self.stamp("rules-skull", left & 1, "m-11 12a19 18 0 1 1 22 0v10h-22z");
            self.stamp("rules-skull-eyes", left & 1, "m-8-3h0m16 0h0");
        }
    }

    fn flower(&mut self, left: u64) {
        let (layout, mut petals) = (self.layout(), el("g", "rules-petals"));
        let radius = ring_radius(layout);
        for point in points(layout) {
            let degrees =
                360 * i32::from(layout.points[usize::from(point)].1) / i32::from(layout.columns);
            let (root, tip) = (radius / 3, radius + 46);
            let outline =
                format!("M0-{root}C-62-{radius}-52-{tip} 0-{tip}C52-{tip} 62-{radius} 0-{root}z");
            let mut petal = path("", &outline).attr("transform", &format!("rotate({degrees})"));
            petal.flag("data-gone", left >> point & 1 == 0);
            petals.push(petal);
        }
        self.svg.push(petals);
        self.svg.push(el("circle", "rules-heart").attr("r", &(radius * 2 / 5).to_string()));
    }

    fn is_joined(&self, one: Point, other: Point) -> bool {
        let joins =
            |line: &Line| [(line.from, line.to), (line.to, line.from)].contains(&(one, other));
        self.layout().lines.iter().any(joins)
    }

    /// The centre of the circle that a slanted line is a quarter of, as in 호박고누: four such lines
    /// join the tips of a cross, and none meets its centre.
    fn circle_of(&self, line: &Line) -> Option<Point> {
        let layout = self.layout();
        points(layout).find(|&centre| {
            let tips = Vec::from_iter(points(layout).filter(|&tip| self.is_joined(centre, tip)));
            let is_arm =
                |&tip: &Point| matches!(step(layout, centre, tip), (0, 1 | -1) | (1 | -1, 0));
            let neighbours =
                |&tip: &Point| tips.iter().filter(|&&it| self.is_joined(tip, it)).count();
            tips.len() == 4
                && tips.iter().all(|tip| is_arm(tip) && neighbours(tip) == 2)
                && tips.contains(&line.from)
                && tips.contains(&line.to)
        })
    }

    fn lines(&mut self) {
        let (mut outline, mut arrows) = (String::new(), el("g", "rules-arrows"));
        for line in &self.layout().lines {
            let (from, to) = (self.geometry.place(line.from), self.geometry.place(line.to));
            let way = match self.circle_of(line).filter(|_| !line.is_one_way) {
                Some(centre) => {
                    let (x, y) = self.geometry.place(centre);
                    let is_clockwise = (from.0 - x) * (to.1 - y) > (from.1 - y) * (to.0 - x);
                    format!("A{UNIT} {UNIT} 0 0 {} ", u8::from(is_clockwise))
                }
                None => "L".into(),
            };
            outline += &format!("M{} {}{way}{} {}", from.0, from.1, to.0, to.1);
            arrows.children.extend(line.is_one_way.then(|| head(from, to, 50, 9)));
        }
        self.svg.push(path("rules-lines", &outline));
        self.svg.push(arrows);
    }

    /// 우물고누's well, on the one side that a crossed square lacks.
    fn well(&mut self) {
        let layout = self.layout();
        if layout.points != [(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)] || layout.lines.len() != 7 {
            return;
        }
        let sides = [(0, 1), (0, 3), (1, 4), (3, 4)];
        if let Some((one, other)) = sides.into_iter().find(|side| !self.is_joined(side.0, side.1)) {
            let (one, other) = (self.geometry.place(one), self.geometry.place(other));
            let (x, y) = ((one.0 + other.0) / 2, (one.1 + other.1) / 2);
            let well = el("g", "rules-well").child(path("", &format!("M{x} {y}{DISC}")));
            self.svg.push(well.child(text((x, y), "우물")));
        }
    }

    /// The sides that each player must join: X the top and the bottom, and O the left and the right.
    fn shores(&mut self) {
        let layout = self.layout();
        let edge = |is_on: &dyn Fn(u8, u8) -> bool| {
            let on = layout.points.iter().zip(0..).filter(|(at, _)| is_on(at.0, at.1));
            on.fold(0u64, |bits, (_, point): (_, u32)| bits | 1 << point)
        };
        let shapes = match layout.shape {
            Shape::Hex => {
                ["m-50-32l50-29l50 29", "m-50 32l50 29l50-29", "m-53-28v58l48 28", "m5-58l48 28v58"]
            }
            _ => ["m-46-55h92", "m-46 55h92", "m-55-46v92", "m55-46v92"],
        };
        let edges = [
            edge(&|row, _| row == 0),
            edge(&|row, _| row + 1 == layout.rows),
            edge(&|_, column| column == 0),
            edge(&|_, column| column + 1 == layout.columns),
        ];
        for (index, (bits, shape)) in edges.into_iter().zip(shapes).enumerate() {
            self.svg.push(
                self.stamps("rules-shore", bits, shape).attr("data-piece", ["x", "o"][index / 2]),
            );
        }
    }

    /// The numbers by which moves are named.
    fn numbers(&mut self) {
        let (layout, mut numbers) = (self.layout(), el("g", "rules-numbers"));
        let ([left, top, ..], is_ring) = (self.geometry.frame, layout.shape == Shape::Ring);
        let first = |is_wanted: &dyn Fn(&(u8, u8)) -> bool| {
            layout.points.iter().position(is_wanted).map(|point| self.geometry.places[point])
        };
        for column in 0..layout.columns {
            let turns = f32::from(column) / f32::from(layout.columns);
            let place = match first(&|at| at.1 == column) {
                Some(_) if is_ring => on_circle(ring_radius(layout) + 70, turns),
                Some(_) if layout.shape == Shape::Hex => (i32::from(column) * UNIT, top + 14),
                Some((x, _)) => (x, top + 18),
                None => continue,
            };
            numbers.push(text(place, &(column + 1).to_string()));
        }
        for row in (0..layout.rows).filter(|_| layout.rows > 1) {
            let shift = if layout.shape == Shape::Hex { i32::from(row) * UNIT / 2 } else { 0 };
            let place = first(&|at| at.0 == row).map(|(_, y)| (left + 16 + shift, y));
            numbers.children.extend(place.map(|place| text(place, &(row + 1).to_string())));
        }

        self.svg.push(numbers);
    }

    fn tiles(&mut self, tiles: &[(u64, Player)]) {
        let mut group = el("g", "rules-tiles");
        for &(bits, player) in tiles {
            let (places, mut outline) = (self.places(bits), String::new());
            for (one, other) in places.iter().flat_map(|one| places.iter().map(move |it| (one, it)))
            {
                if one < other
                    && (one.0 - other.0).pow(2) + (one.1 - other.1).pow(2) < 3 * UNIT * UNIT
                {
                    outline += &format!("M{} {}L{} {}", one.0, one.1, other.0, other.1);
                }
            }
            let is_shared = self.definition.is_shared;
            let tile = el("g", "")
                .attr("data-piece", ["x", "o"][player])
                .child(path("rules-tile", &outline));
            group.push(tile.child(self.stamps(
                "rules-sign",
                bits,
                if is_shared { "h0" } else { SIGNS[player] },
            )));
        }
        self.svg.push(group);
    }

    /// Draws pieces of one kind. X and O carry their letters, so that neither rests on its colour.
    pub fn pieces(&mut self, class: &str, piece: Piece, bits: u64) {
        let mut group = el("g", class).attr("data-piece", ["x", "o", "shared"][piece as usize]);
        if self.definition.wins.contains(&Goal::Swap) {
            // Those who swap places by hopping are frogs.
            group.push(self.stamps("rules-eye-lids", bits, "m-18-31h0m36 0h0"));
        }
        group.push(self.stamps("rules-disc", bits, DISC));
        if self.definition.wins.contains(&Goal::Swap) {
            group.push(self.stamps("rules-eyes", bits, "m-18-33h0m36 0h0"));
        }
        group.push(self.stamps("rules-shine", bits, "m-25-12a28 28 0 0 1 14-14"));
        self.svg.push(group.child(self.stamps("rules-sign", bits, SIGNS[piece as usize])));
    }

    /// An arrow from one point to another.
    pub fn arrow(&mut self, class: &str, from: Point, to: Point) {
        let (from, to) = (self.geometry.place(from), self.geometry.place(to));
        let (start, end) = (between(from, to, 30), between(from, to, 75));
        let shaft = path("", &format!("M{} {}L{} {}", start.0, start.1, end.0, end.1));
        self.svg.push(el("g", class).child(shaft).child(head(from, to, 80, 14)));
    }

    /// What the move to each point is worth.
    pub fn values(&mut self, values: &[Option<Value>]) {
        let mut group = el("g", "rules-values");
        for (&(x, y), value) in self.geometry.places.iter().zip(values) {
            let Some(value) = value else { continue };
            let sign = match (value, self.definition.is_solo) {
                (Value::Win, true) => "○",
                (_, true) => "×",
                (value, false) => ["패", "무", "승"][*value as usize],
            };
            let badge = path("", &format!("M{x} {y}m-21 0a21 21 0 1 0 0-.1z"));
            group.push(
                el("g", "").attr("data-value", value.name()).child(badge).child(text((x, y), sign)),
            );
        }
        self.svg.push(group);
    }

    /// The rows and the columns of cells that would take the same room, each at most 8.
    pub fn extent(&self) -> (usize, usize) {
        let [.., width, height] = self.geometry.frame;
        let unit = (width.max(height) / 8).max(UNIT);
        let count = |length: i32| ((length + unit / 2) / unit).clamp(1, 8) as usize;
        (count(height), count(width))
    }

    /// Puts it into `frame`, under a button for each point if there are any.
    pub fn finish(self, mut frame: Node, buttons: Vec<Node>) -> Node {
        frame.set("data-wide", "");
        frame.set("data-size", &format!("{:02}", (UNIT * 100 / self.geometry.frame[2]).min(99)));
        frame.push(self.svg);
        for (button, &place) in buttons.into_iter().zip(&self.buttons) {
            let [left, top] = self.geometry.percent(place);
            frame.push(
                button
                    .attr("data-left", &format!("{left:02}"))
                    .attr("data-top", &format!("{top:02}")),
            );
        }
        frame
    }
}

/// The letter on each kind of piece.
const SIGNS: [&str; 3] = ["m-11-11l22 22m0-22l-22 22", "m-13 0a13 13 0 1 0 0-.1z", ""];

fn between(from: Place, to: Place, percent: i32) -> Place {
    (from.0 + (to.0 - from.0) * percent / 100, from.1 + (to.1 - from.1) * percent / 100)
}

/// An arrow's head of this `size`, part of the way from one place to another.
fn head(from: Place, to: Place, percent: i32, size: i32) -> Node {
    let (x, y) = between(from, to, percent);
    let length = ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).isqrt().max(1);
    let (dx, dy) = ((to.0 - from.0) * size / length, (to.1 - from.1) * size / length);
    let corners = [(x + dx, y + dy), (x - dx - dy, y - dy + dx), (x - dx + dy, y - dy - dx)];
    let corners: String = corners.iter().map(|(x, y)| format!("{x} {y} ")).collect();
    path("rules-head", &format!("M{corners}z"))
}
