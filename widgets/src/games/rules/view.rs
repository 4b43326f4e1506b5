//! A defined game's board: what presses do, and the marks on its picture.

use super::game::Defined;
use super::geometry::Geometry;
use super::invention::{PIECES, point_label, point_of, points, spot_of};
use super::picture::Picture;
use super::sentences;
use crate::game::{Input, Lens, Reply, Rules, Scene, Spot, Value, View, Words};
use crate::html::{Node, el};
use games::rules::{Motion, Move, Piece, Point};

/// The lens that tells the rules beside the board.
const RULES: Lens = Lens { bit: 1, name: "rules", label: "규칙" };

impl Defined {
    /// The move that one press on `point` makes. A piece that drops is aimed by its column.
    fn by_one_press(&self, moves: &[Move], point: Point) -> Option<Move> {
        let column = |point| spot_of(self.layout(), point).1;
        let drops = self.definition().motions[self.mover()].contains(&Motion::Drop);
        let mut whole = moves.iter().copied().filter(|it| it.from.is_none());
        let exact = whole.clone().find(|it| it.to == point);
        exact.or_else(|| whole.find(|it| drops && column(it.to) == column(point)))
    }

    /// The moves that a press on `point` begins, each with the point that ends it. Several pieces
    /// can be put down from either end.
    fn begun_at(&self, moves: &[Move], point: Point) -> Vec<(Point, Move)> {
        let end = |&played: &Move| match played.from? {
            from if from == point => Some((played.to, played)),
            from if played.to == point && !self.moves_piece(played) => Some((from, played)),
            _ => None,
        };
        moves.iter().filter_map(end).collect()
    }

    /// The moves that a press on `point` makes or begins, while `held` is.
    fn through(&self, moves: &[Move], held: Option<Point>, point: Point) -> Vec<Move> {
        let single = moves.iter().copied().find(|it| *it == Move { from: None, to: point });
        match held {
            Some(held) if held == point => Vec::from_iter(single),
            Some(held) => {
                let ending = self.begun_at(moves, held).into_iter().filter(|it| it.0 == point);
                ending.map(|it| it.1).collect()
            }
            None => self.begun_at(moves, point).into_iter().map(|it| it.1).chain(single).collect(),
        }
    }

    fn press(&self, held: &mut Option<Point>, point: Point) -> Reply<Move> {
        let moves = self.moves();
        if let Some(first) = *held {
            if let Some(&played) = self.through(&moves, *held, point).first() {
                return Reply::Play(played);
            }
            *held = None;
            if first == point {
                return Reply::Say(String::new());
            }
            if self.ready.game.is_banned(&self.now, Move { from: Some(first), to: point }) {
                return Reply::Say(sentences::bans(self.definition()).join(" "));
            }
            if self.begun_at(&moves, point).is_empty() {
                return Reply::Say("그곳으로는 둘 수 없습니다. 처음부터 다시 고르세요.".into());
            }
        }
        let single = self.by_one_press(&moves, point);
        match (self.begun_at(&moves, point).first(), single) {
            (None, Some(played)) => Reply::Play(played),
            (None, None) => Reply::Say(self.refuse(spot_of(self.layout(), point))),
            (Some(&(_, begun)), _) => {
                *held = Some(point);
                Reply::Say(String::from(match single {
                    _ if self.moves_piece(begun) => "옮겨 갈 곳을 누르세요.",
                    Some(_) => "함께 고를 곳을 누르세요. 하나만 고르려면 같은 곳을 다시 누릅니다.",
                    None => "다른 쪽 끝을 누르세요.",
                }))
            }
        }
    }

    /// The piece that the mover puts down or moves with `played`.
    fn piece_of(&self, played: Move) -> Piece {
        let after = self.ready.game.play(&self.now, played);
        let kind = (0..3).find(|&kind| after.pieces[kind] >> played.to & 1 == 1);
        PIECES[kind.unwrap_or(2)]
    }

    /// Marks `played` with rings, and with an arrow if a piece moves.
    fn mark(&self, picture: &mut Picture, class: &str, played: Option<Move>) {
        let Some(played) = played else { return };
        picture.encircle(class, self.effect(played).filled);
        if let Some(from) = played.from.filter(|_| self.moves_piece(played)) {
            picture.arrow(class, from, played.to);
        }
    }

    fn picture(&self, scene: &Scene<Defined>, legal: u64, values: &[Option<Value>]) -> Picture<'_> {
        let mut picture = Picture::new(self.definition(), &self.pieces(), &self.tiles);
        if let Some((played, effect)) = self.last {
            let left = played.from.map_or(0, |from| 1 << from) & !effect.filled;
            picture.stamp("rules-trace", left, "h0");
            picture.stamp(
                "rules-taken",
                effect.captured & !effect.filled,
                "m-14-14l28 28m0-28l-28 28",
            );
            picture.encircle("rules-last", effect.filled);
        }
        if let Some((_, bits)) = self.ready.game.ending(&self.now) {
            picture.encircle("rules-ending", bits);
        }
        if scene.takes_moves {
            let occupied = self.now.pieces.iter().fold(0, |all, bits| all | bits);
            picture.encircle("rules-movable", legal & occupied);
            picture.stamp(
                "rules-target",
                if scene.hand.is_some() { legal & !occupied } else { 0 },
                "h0",
            );
        }
        picture.encircle("rules-held", scene.hand.map_or(0, |held| 1 << held));
        if let Some(played) = scene.preview.or(scene.played) {
            let filled = self.effect(played).filled;
            match picture.look.takes_away() {
                true => picture.encircle("rules-fading", filled),
                false => picture.pieces("rules-ghost", self.piece_of(played), filled),
            }
        }
        let region = scene.region.map(|played| played.from.unwrap_or(played.to));
        let row = |point: Point| self.layout().points[usize::from(point)].0;
        let in_row =
            points(self.layout()).filter(|&it| region.is_some_and(|at| row(at) == row(it)));
        if self.layout().rows > 1 {
            picture.encircle("rules-region", in_row.fold(0, |bits, point| bits | 1 << point));
        }
        self.mark(&mut picture, "rules-played", scene.played);
        self.mark(&mut picture, "rules-hint", scene.hint);
        picture.values(values);
        picture
    }
}

impl View for Defined {
    /// The first point of a move of two presses.
    type Hand = Option<Point>;

    const LENSES: &[Lens] = &[RULES, Lens { label: "승·무·패", ..Lens::WINNING }];
    const SPOILERS: u8 = Lens::WINNING.bit;
    const SIGNS: [&str; 3] = ["(승)", "(무)", "(패)"];

    fn draw(&self, scene: &Scene<Defined>) -> Node {
        let (layout, pieces, moves) = (self.layout(), self.pieces(), self.moves());
        let (mut buttons, mut values, mut legal) = (Vec::new(), Vec::new(), 0u64);
        let mut label = format!("{} 판", self.title());
        for point in points(layout) {
            let through = self.through(&moves, scene.hand, point);
            // A piece is worth its best move, once all of its moves are known or one wins.
            let best = through.iter().copied().max_by_key(|&it| scene.value(it));
            let is_known = through.iter().all(|&it| scene.value(it).is_some());
            let best = best.filter(|&it| is_known || scene.value(it) == Some(Value::Win));
            values.push(best.and_then(|it| scene.value(it)));
            legal |= u64::from(!through.is_empty()) << point;
            let mut name = point_label(layout, point, pieces[usize::from(point)]);
            if scene.focus.is_none() {
                label.extend(pieces[usize::from(point)].map(|_| format!(". {name}")));
                continue;
            }
            let is_start = scene.hint.is_some_and(|it| it.from == Some(point));
            let is_end = scene.hint.is_some_and(|it| it.to == point);
            name += if (is_start || is_end) && best != scene.hint { ", 힌트" } else { "" };
            let mut button = scene.spot("rules-spot", spot_of(layout, point), &name, best);
            if is_start || is_end {
                button.set("data-hint", if is_start { "from" } else { "" });
            }
            button.flag("data-legal", !through.is_empty());
            button.flag("data-played", scene.played.is_some_and(|it| it.to == point));
            button.flag("data-preview", scene.preview.is_some_and(|it| it.to == point));
            buttons.push(if scene.hand == Some(point) {
                button.state("aria-pressed", true)
            } else {
                button
            });
        }
        let picture = self.picture(scene, legal, &values);
        let (rows, columns) = picture.extent();
        picture.finish(scene.frame("rules", &label, rows, columns), buttons)
    }

    fn spots(&self) -> Vec<Spot> {
        points(self.layout()).map(|point| spot_of(self.layout(), point)).collect()
    }

    fn neighbour(&self, from: Spot, key: &str) -> Option<Spot> {
        let layout = self.layout();
        Some(spot_of(layout, Geometry::of(layout).toward(layout, point_of(layout, from)?, key)?))
    }

    fn input(&self, held: &mut Option<Point>, input: Input) -> Reply<Move> {
        match input {
            Input::Press(at) => {
                point_of(self.layout(), at).map_or(Reply::Ignored, |it| self.press(held, it))
            }
            Input::Key("Escape", _) if held.take().is_some() => Reply::Say(String::new()),
            Input::Key(..) => Reply::Ignored,
            Input::Act(..) => {
                *held = None;
                Reply::Ignored
            }
        }
    }

    fn panel(&self, scene: &Scene<Defined>) -> Option<Node> {
        let mut panel = el("div", "panel");
        let verdict = scene.labels.filter(|_| scene.shows(Lens::WINNING) && !self.is_over());
        let verdict = verdict.and_then(|found| self.verdict(found));
        panel.children.extend(verdict.map(|verdict| el("p", "proof").text(&verdict)));
        panel.children.extend(scene.shows(RULES).then(|| sentences::list(&self.ready.invention)));
        (!panel.children.is_empty()).then_some(panel)
    }

    fn score(&self, scene: &Scene<Defined>) -> String {
        format!("{} · {}수", self.title(), scene.ply)
    }
}
