//! A still figure, with lettered points and the reason why a point is forbidden or not.

use super::keys::{read_point, read_points};
use super::proofs;
use crate::author::{self, Block, Figure, Problem, Sketched};
use crate::game::{Lens, Scene, Value, View};
use crate::games::omok::game::Omok;
use crate::games::omok::idea::Attack;
use crate::games::omok::{overlay, picture, words};
use crate::html::{Node, el};
use games::omok::{Point, Position, Row, Shape};
use korean::Particle;
use messages::tr;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What an author adds to a position.
pub struct Marks {
    lenses: u8,
    lettered: Vec<Point>,
    why: Option<Point>,
}

impl Marks {
    pub fn read(block: &mut Block) -> Option<Marks> {
        let lenses = author::lenses::<Omok>(block);
        let lettered = block.get_or("mark", Vec::new(), read_letters);
        let why = block.get_or("why", None, |text| read_point(text).map(Some));
        Some(Marks { lenses, lettered: lettered?, why: why? })
    }

    pub fn points(&self) -> Vec<Point> {
        self.lettered.iter().copied().chain(self.why).collect()
    }

    pub fn needs_turn(&self) -> bool {
        Lens::WINNING.is_in(self.lenses)
    }
}

fn read_letters(text: &str) -> Result<Vec<Point>, Problem> {
    let points = read_points(text)?;
    if points.len() > LETTERS.len() {
        return Err(Problem::new(tr!("the letters end at Z"), tr!("mark at most 26 points")));
    }
    Ok(points)
}

pub fn figure(block: &mut Block, mut game: Omok, marks: &Marks) -> Option<Figure> {
    for (key, points) in [("mark", &marks.lettered[..]), ("why", marks.why.as_slice())] {
        if let Some(point) = points.iter().find(|&&point| game.board.at(point).is_some()) {
            let message = tr!("a stone is on {point}", point);
            let problem = Problem::new(message, tr!("choose an empty point"));
            return block.check(block.line_of(key), Err(problem));
        }
    }
    let labels = marks.needs_turn().then(|| proofs::labels(block.oracle, &game.board));
    let labels = block.check(block.line_of("show"), labels.transpose())?;
    let mut notes = Vec::new();
    if let Some(labels) = &labels {
        let wins = proofs::points(labels, Value::Win);
        game.window = wins.iter().fold(game.window, |window, &point| window.reaching(point, 0));
        let side = words::side(game.board.turn());
        let key =
            format!("○ {side}이 이기는 수 · × {side}이 지는 수 · 나머지는 증명하지 못한 자리");
        notes.push(el("p", "key").text(&key));
        notes.push(el("p", "spoken").text(&words::names(&wins)));
    }
    let mut extras = vec![letters(&marks.lettered)];
    if let Some(point) = marks.why {
        extras.push(overlay::explanation(&game.board, point, game.board.turn()));
        notes.push(el("p", "key").text(&reason(&game.board, point)));
    }
    let scene = Scene { labels: labels.as_ref(), ..Scene::still(&game, marks.lenses) };
    let mut board = game.draw_with(&scene, extras);
    let mut label = board.get("aria-label").unwrap_or("").to_string();
    for (letter, point) in LETTERS.chars().zip(&marks.lettered) {
        label += &format!(". {letter} {point}");
    }
    board.replace("aria-label", &label);
    let mut node = el("div", "still").child(board);
    node.children.extend(game.panel(&scene));
    Some(Figure { sketch: Some(game.sketch()), ..node.with(notes).into() })
}

fn letters(points: &[Point]) -> Node {
    let mut group = el("g", "omok-letters").child(picture::stamps("", points, "h0"));
    for (letter, &point) in LETTERS.chars().zip(points) {
        group.push(picture::text(picture::place(point), &letter.to_string()));
    }
    group
}

/// Why the mover may or may not play `point`.
fn reason(board: &Position, point: Point) -> String {
    let mover = board.turn();
    if let Some(forbidden) = words::why_forbidden(board, point, mover) {
        return forbidden;
    }
    let (subject, side) = (Particle::TOPIC.attach(&point.to_string()), words::side(mover));
    if !board.is_false_foul(point, mover) {
        let made = Attack::at(board, point, mover).map(|attack| attack.name());
        let made = made
            .map_or(String::new(), |made| format!(" {} 됩니다.", Particle::SUBJECT.attach(made)));
        return format!("{subject} {side}이 둘 수 있는 자리입니다.{made}");
    }
    let mut after = *board;
    after.put(point, Some(mover));
    let mut text = format!("{subject} 거짓 금수여서 {side}이 둘 수 있습니다.");
    for row in board.rows_made(point, mover).iter().filter(|row| row.shape == Shape::FalseThree) {
        text += &why_false(&after, row);
    }
    text
}

fn why_false(board: &Position, row: &Row) -> String {
    let fault = |&key: &Point| {
        let subject = Particle::SUBJECT.attach(&key.to_string());
        match board.foul(key, board.turn()) {
            Some(foul) => format!("{subject} {} 금수", words::foul(foul)),
            None => format!("{subject} 5목이 되는 자리"),
        }
    };
    let faults = row.keys.iter().map(fault).collect::<Vec<_>>().join("이고 ");
    let way = words::direction(row.direction);
    format!(" {way} 방향은 {faults}라서 열린 4가 될 수 없으므로 열린 3이 아닙니다.")
}
