//! Omok's board: one picture, with a grid of plain buttons over it where it is live.

use super::game::{NUMBERS, Omok, THREATS, id_of, point_of, spot_of};
use super::overlay::{self, Tag};
use super::window::{Span, Window};
use super::{idea, pad, picture, stepper, words};
use crate::game::{Choices, Input, Lens, Reply, Rules, Scene, Spot, View, Words};
use crate::html::{Node, el};
use games::omok::{Point, Rule, Stone};

#[derive(Clone, Default)]
pub struct Hand {
    /// A pressed point that can't be played. It is explained, and the arrows go on from it.
    pub held: Option<Point>,
    /// How many moves of a proved line are on show.
    pub step: usize,
}

impl View for Omok {
    type Hand = Hand;

    const LENSES: &[Lens] = &[THREATS, NUMBERS, Lens::WINNING];
    const SIGNS: [&str; 3] = ["○", "", "×"];
    const CONFIRMS: bool = true;

    fn draw(&self, scene: &Scene<Omok>) -> Node {
        self.draw_with(scene, Vec::new())
    }

    fn spots(&self) -> Vec<Spot> {
        self.window.points().into_iter().map(spot_of).collect()
    }

    /// The middle, since a corner is many keys from where stones are played.
    fn entrance(&self) -> Option<Spot> {
        let middle = |span: Span| (span.first + span.last) / 2;
        Point::at(middle(self.window.rows), middle(self.window.columns)).map(spot_of)
    }

    fn input(&self, hand: &mut Hand, input: Input) -> Reply<Point> {
        match input {
            // The stones on show are not the game's, so the point may be taken there and free here.
            Input::Press(_) if hand.step > 0 => {
                hand.step = 0;
                Reply::Say("수순을 걷고 두던 판으로 돌아왔습니다. 둘 자리를 다시 누르세요.".into())
            }
            Input::Press(at) => {
                if let Some(point) = self.read_move(&at.write()) {
                    return Reply::Play(point);
                }
                hand.held = point_of(at);
                Reply::Say(self.refuse(at))
            }
            Input::Key("Escape", _) if hand.held.take().is_some() => Reply::Say(String::new()),
            Input::Key(..) => Reply::Ignored,
            Input::Act("line", step) => {
                *hand = Hand { held: None, step: step.parse().unwrap_or(0) };
                Reply::Say(String::new())
            }
            Input::Act(..) => {
                hand.held = None;
                Reply::Ignored
            }
        }
    }

    fn panel(&self, scene: &Scene<Omok>) -> Option<Node> {
        let mut panel = el("div", "omok-panel");
        if self.has_new_overline() {
            let rule = "일반룰에서는 여섯 개 이상 이어도 이기지 못합니다. 꼭 다섯 개여야 합니다.";
            panel.push(el("p", "key").text(rule));
        }
        panel.children.extend(stepper::panel(self, scene));
        if scene.shows(THREATS) {
            panel.push(el("p", "key").text(&overlay::key(&self.board, scene)));
        }
        (!panel.children.is_empty()).then_some(panel)
    }

    fn choices(&self) -> Vec<Choices<Omok>> {
        let under = |rule| Some((words::rule(rule).into(), self.with_rule(rule)?));
        vec![("규칙", Rule::ALL.into_iter().filter_map(under).collect())]
    }
}

impl Omok {
    /// The board, with an author's own marks on top.
    pub fn draw_with(&self, scene: &Scene<Omok>, extras: Vec<Node>) -> Node {
        let line = stepper::line(self, scene);
        let mut window = self.window;
        let marked = [scene.hint, scene.played].into_iter().flatten();
        for point in line.iter().copied().chain(marked) {
            if !window.contains(point) {
                window = window.following(point);
            }
        }
        let tags = if scene.shows(THREATS) { overlay::tags(&self.board) } else { Vec::new() };
        let picture = if line.is_empty() {
            self.picture(window, scene, &tags)
        } else {
            let walked = stepper::walked(self, &line, scene.hand.step);
            walked.picture(window, &Scene::still(&walked, NUMBERS.bit), &[])
        };
        let mut wood = el("div", "omok-wood").child(picture.with(extras));
        let rule = words::rule_in_brief(self.board.rule());
        let label = format!("오목판, {rule}{}", self.describe(scene));
        let mut frame = scene.frame("omok", &label, window.rows.count(), window.columns.count());
        frame.set("data-rule", self.board.rule().name());
        if scene.focus.is_some() {
            wood.push(self.points(window, scene, &tags));
        }
        frame.push(el("p", "omok-rule").text(&rule));
        frame.push(wood);
        frame.children.extend(scene.focus.map(|_| pad::draw(self, scene)));
        frame
    }

    /// Whether either side's last move made six or more and did not win, which looks like a fault.
    fn has_new_overline(&self) -> bool {
        let made_one = |&point: &Point| {
            self.board.at(point).is_some_and(|stone| idea::is_overline(&self.board, point, stone))
        };
        self.order.iter().rev().take(2).any(made_one)
    }

    /// Where the stones are, for a still figure, which has no buttons to say so.
    fn describe(&self, scene: &Scene<Omok>) -> String {
        let mut text = String::new();
        for stone in Stone::BOTH.into_iter().filter(|_| scene.focus.is_none()) {
            let points: Vec<_> = self.board.stones(stone).collect();
            if !points.is_empty() {
                text += &format!(". {} {}", words::side(stone), words::names(&points));
            }
        }
        text
    }

    fn picture(&self, window: Window, scene: &Scene<Omok>, tags: &[Tag]) -> Node {
        let (board, last) = (&self.board, self.order.last().copied());
        let mut svg = picture::board(window);
        svg.children.extend(overlay::region(scene));
        svg.children.extend(overlay::sights(window, scene));
        for stone in Stone::BOTH {
            let points: Vec<_> = board.stones(stone).filter(|&point| Some(point) != last).collect();
            svg.push(picture::stones("", &points, stone));
        }
        if let Some(last) = last {
            // A class for each colour makes each new stone a new element, which drops into place.
            let class = ["omok-new-white", "omok-new-black"][board.turn() as usize];
            svg.push(picture::stones(class, &[last], !board.turn()));
        }
        svg.push(overlay::rows(board, scene.shows(THREATS)));
        svg.push(if scene.shows(NUMBERS) {
            picture::numbers(board, &self.order)
        } else {
            picture::stamps("omok-last", last.as_slice(), "h0")
        });
        svg.push(overlay::draw_tags(tags));
        svg.push(overlay::marks(board, window, scene));
        if let Some((point, stone)) = self.foul_to_explain(scene) {
            svg.push(overlay::explanation(board, point, stone));
        }
        svg
    }

    /// The forbidden point that was pressed, or the other side's that is pointed at in the marking
    /// view.
    fn foul_to_explain(&self, scene: &Scene<Omok>) -> Option<(Point, Stone)> {
        let (mover, pointed) = (self.board.turn(), scene.preview.filter(|_| scene.shows(THREATS)));
        [(pointed, !mover), (scene.hand.held, mover)].into_iter().find_map(|(at, stone)| {
            let point = at?;
            self.board.foul(point, stone).map(|_| (point, stone))
        })
    }

    fn points(&self, window: Window, scene: &Scene<Omok>, tags: &[Tag]) -> Node {
        let (mut grid, legal) = (el("div", "omok-points"), self.moves());
        for point in window.points() {
            let (at, stone) = (spot_of(point), self.board.at(point));
            let mut label = point.to_string();
            if let Some(stone) = stone {
                label += &format!(", {}", words::side(stone));
            }
            label.extend(tags.iter().filter(|tag| tag.point == point).map(Tag::spoken));
            let mut button = scene.spot("", at, &label, Some(point));
            if let Some(stone) = stone {
                button.set("data-stone", id_of(stone));
            }
            button.flag("data-legal", legal.binary_search(&point).is_ok());
            button.flag("data-last", self.order.last() == Some(&point));
            button.flag("data-hint", scene.hint == Some(point));
            button.flag("data-played", scene.played == Some(point));
            button.flag("data-preview", scene.preview == Some(point));
            grid.push(button);
        }
        grid
    }
}
