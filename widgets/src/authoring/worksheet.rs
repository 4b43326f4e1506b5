//! Problems for paper, and their answers.

use super::common::level;
use super::typed::{number, switch};
use crate::game::building::{Figure, Problem};
use crate::game::vocabulary::Block;
use crate::game::{Advice, Hint, Position, Scene, Value};
use crate::tree::{Node, el};
use crate::widget::{Config, practice::Practice};
use games::Level;
use messages::tr;

const MAX_PROBLEMS: u64 = 60;

/// Problems for paper, then their answers. They are a practice series, less any repeats.
pub fn worksheet(block: &mut Block) -> Option<Figure> {
    worksheet_like(block, None)
}

/// The same, under the rule of the position `like`.
pub fn worksheet_like(block: &mut Block, like: Option<&Position>) -> Option<Figure> {
    let (first, count) = series(block, &like.map(|like| like.encode()).unwrap_or_default())?;
    let puzzles = first.distinct(block.family, like, count);
    if puzzles.len() < count {
        return block.check(block.line_of("count"), Err(too_few(count, puzzles.len())));
    }
    let start = &puzzles[0].setup.start;
    let all_win = puzzles.iter().all(|puzzle| puzzle.setup.start.aim() == Value::Win);
    let wanted = if all_win { "이기는 수" } else { "가장 좋은 수" };
    let task = format!("{} {wanted}를 하나 찾아 그림에 표시해 봅시다.", start.goal());
    let (problems, answers) = puzzles.iter().map(|it| (problem(it), answer(it))).unzip();
    let node = sheets(block, first.level, &task, problems, answers);
    Some(Figure { sketch: Some(start.sketch()), ..node.into() })
}

/// The first puzzle of the series that a worksheet's keys name, and how many it wants.
pub(super) fn series(block: &mut Block, like: &str) -> Option<(Practice, usize)> {
    let count = block.get_or("count", 6, |text| number(text, 1..=MAX_PROBLEMS));
    let seed = block.get("seed", |text| Ok(text.to_string())).unwrap_or("1".into());
    let level = level(block)?;
    block.entries.facts.answered = Some(block.series(like, level, &seed));
    Some((Practice::new(&seed, level), count? as usize))
}

/// The sheet of problems and the sheet of their answers. Each of those is an `li`.
pub(super) fn sheets(
    block: &mut Block,
    level: Level,
    task: &str,
    problems: Vec<Node>,
    answers: Vec<Node>,
) -> Node {
    let title = format!("{} {}단계", block.family.title, level as u8);
    let heading = el("p", "sheet-title").text(&format!("{title} 문제"));
    let problems = el("div", "sheet")
        .child(heading.child(el("span", "blank").text("이름")))
        .child(el("p", "").text(task))
        .child(el("ol", "problems").with(problems));
    let mut node = el("div", "worksheet").child(problems);
    node.children.extend(answer_sheet(block, &title, answers));
    node
}

/// A worksheet's answers, each an `li`, folded on the screen. `answers: off` leaves them out.
pub fn answer_sheet(block: &mut Block, title: &str, answers: Vec<Node>) -> Option<Node> {
    let shows_answers = block.get("answers", switch).unwrap_or(true);
    block.entries.facts.answered.take_if(|_| !shows_answers);
    shows_answers.then(|| {
        el("details", "sheet answers")
            .child(el("summary", "sheet-title").text(&format!("{title} 정답")))
            .child(el("ol", "").with(answers))
    })
}

/// That a series has only `most` different problems.
pub(super) fn too_few(count: usize, most: usize) -> Problem {
    Problem::new(
        tr!("this level has fewer than {count} different problems", count),
        tr!("write `count: {most}`, or choose another level", most),
    )
}

fn problem(puzzle: &Config) -> Node {
    let start = &puzzle.setup.start;
    let turn = match start.family().sides[start.mover()] {
        "" => "내 차례".into(),
        side => format!("{side} 차례"),
    };
    el("li", "").text(&turn).child(el("div", "still").child(start.draw_scene(&Scene::default())))
}

fn answer(puzzle: &Config) -> Node {
    let names: Vec<_> = puzzle.key.iter().map(|&played| puzzle.setup.start.name(played)).collect();
    let start = &puzzle.setup.start;
    let item = el("li", "").text(&names.join(" 또는 "));
    if start.caveats().is_none() {
        return item;
    }
    // Where not every move is proved, the key may be short, and a teacher needs the reason too.
    let reason = start.advise(Hint::new(Advice::Win(puzzle.key[0]), None));
    item.text(" 등").child(el("br", "")).child(el("small", "").text(&reason))
}
