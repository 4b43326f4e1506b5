//! The blocks that deal their own problems: practice, worksheets and homework.
//!
//! Each takes its rule as an encoded position, or as nothing for the game's usual rule.

use super::block::{Block, BlockKind};
use super::boards::{Sketched, configure, live};
use super::figure::Figure;
use super::paper;
use super::takes::Takes;
use super::typed::number;
use crate::board::Kind;
use crate::game::{Game, Practice, Puzzle, Scene, Value};
use crate::games::dealer;
use crate::homework::{Asked, Assignment, Dealt, Homework, Part, Problems, Task};
use crate::html::{Node, el};
use crate::widget::Widget;
use games::{Level, Strength};
use messages::{Problem, tr};

/// The series of a homework that names none. It is not a worksheet's, which may show its answers.
const USUAL_SEED: &str = "hw";
/// The most characters in a homework's seed, which every result link carries.
const MAX_SEED: usize = 40;

/// The same blocks, for a game that has only one rule.
impl BlockKind {
    /// Endless puzzles.
    pub const fn practice<G: Sketched>() -> BlockKind {
        let keys = &["level", "confirm", "hint", "show"];
        BlockKind::new("practice", keys, |block| practice::<G>(block, Some(String::new())))
    }

    /// Problems for paper, then their answers.
    pub const fn worksheet<G: Sketched>() -> BlockKind {
        let keys = &["count", "level", "seed", "answers"];
        BlockKind::new("worksheet", keys, |block| worksheet::<G>(block, Some(String::new())))
    }

    /// A fixed set of puzzles, with one try at each.
    pub const fn homework() -> BlockKind {
        let keys = &["count", "level", "seed"];
        BlockKind::new("homework", keys, |block| homework(block, Some(String::new())))
    }
}

fn level(block: &mut Block) -> Option<Level> {
    let (usual, levels) = (1, 1..=Level::ALL.len() as u64);
    block.offer("level", Takes::Number(levels.clone()), usual);
    let level =
        block.get_or("level", usual, |text| number(text.trim_end_matches("단계").trim(), levels));
    Level::new(level? as u32)
}

fn count(block: &mut Block, usual: u64) -> Option<usize> {
    let count = block.number("count", usual, 1..=Assignment::MAX_COUNT as u64);
    Some(count? as usize)
}

/// Refuses a block whose series has only `most` different problems, if it wants more.
fn require(block: &mut Block, count: usize, most: usize) -> Option<()> {
    let too_few = Problem::new(
        tr!("this level has fewer than {count} different problems", count),
        tr!("write `count: {most}`, or choose another level", most),
    )
    .mended_by(count.to_string(), most.to_string());
    block.check(block.line_of("count"), if most < count { Err(too_few) } else { Ok(()) })
}

/// Endless puzzles. The build draws the first of seed 1, and the address chooses the rest.
pub fn practice<G: Sketched>(block: &mut Block, rule: Option<String>) -> Option<Figure> {
    let like = rule.and_then(|rule| G::under(&rule));
    let (config, level) =
        (configure(block, Kind::Puzzle, Some(Strength::Perfect), like), level(block));
    let mut config = config?;
    block.link = None;
    config.practise(Practice::new("1", level?));
    Some(live(config))
}

/// Problems for paper, then their answers. They are a practice series, less any repeats.
pub fn worksheet<G: Sketched>(block: &mut Block, rule: Option<String>) -> Option<Figure> {
    let seed = block.get("seed", |text| Ok(text.to_string())).unwrap_or("1".into());
    let (count, level) = (count(block, 6), level(block));
    let (count, level, rule) = (count?, level?, rule?);
    deals(block, &rule, &seed, level, count);
    let puzzles: Vec<_> =
        Practice::new(&seed, level).distinct(G::under(&rule)?).take(count).collect();
    require(block, count, puzzles.len())?;

    let (first, task) = (&puzzles[0].start, shared_task(&puzzles));
    let title = format!("{} {}단계", first.title(), level as u8);
    let problems = puzzles.iter().map(|puzzle| problem(&puzzle.start, task.is_none())).collect();
    let problems = el("div", "sheet")
        .child(paper::heading(&format!("{title} 문제")))
        .child(el("p", "").text(&task.unwrap_or_default()))
        .child(el("ol", "problems").with(problems));
    let answer = |puzzle: &Puzzle<G>| el("li", "").child(Asked::new(puzzle.clone()).key_on_paper());
    let key = answer_sheet(block, &title, puzzles.iter().map(answer).collect());
    let printed = if key.is_some() { &[paper::SHEET, paper::KEY][..] } else { &[paper::SHEET] };
    let mut node = el("div", "worksheet").child(paper::print_buttons(printed)).child(problems);
    node.children.extend(key);
    Some(Figure { sketch: Some(first.sketch()), ..node.into() })
}

/// What all the problems ask, where that can be said once.
fn shared_task<G: Game>(puzzles: &[Puzzle<G>]) -> Option<String> {
    let (first, mut starts) = (&puzzles[0].start, puzzles.iter().map(|puzzle| &puzzle.start));
    if !first.is_for_two() {
        return Some(first.task()).filter(|task| starts.all(|start| start.task() == *task));
    }
    let wanted =
        if starts.all(|it| it.aim() == Value::Win) { "이기는 수" } else { "가장 좋은 수" };
    Some(format!("{} {wanted}를 하나 찾아 그림에 표시해 봅시다.", first.rules()))
}

fn problem<G: Game>(start: &G, says_task: bool) -> Node {
    let above = match start.is_for_two() {
        true => start.turn(),
        false if says_task => start.task(),
        false => String::new(),
    };
    let scene = Scene { is_asking: true, ..Scene::still(start, 0) };
    el("li", "").text(&above).child(el("div", "still").child(start.draw(&scene)))
}

/// A worksheet's answers, each an `li`, folded on the screen. `answers: off` leaves them out.
fn answer_sheet(block: &mut Block, title: &str, answers: Vec<Node>) -> Option<Node> {
    let shows_answers = block.switch("answers", true).unwrap_or(true);
    block.facts.withholds_answers = !shows_answers;
    shows_answers.then(|| {
        el("details", "sheet answers")
            .child(el("summary", "sheet-title").text(&format!("{title} 정답")))
            .child(el("ol", "").with(answers))
    })
}

/// A fixed set of puzzles, with one try at each.
pub fn homework(block: &mut Block, rule: Option<String>) -> Option<Figure> {
    let seed = block.get_or("seed", USUAL_SEED.into(), read_seed);
    let (count, level) = (count(block, 5), level(block));
    let (count, level, rule, seed) = (count?, level?, rule?, seed?);
    let assignment = Assignment::from(deals(block, &rule, &seed, level, count));
    block.facts.is_homework = true;
    let mut problems = Problems::new(assignment.clone(), dealer);
    problems.make(count);
    require(block, count, problems.made().len())?;
    let tasks = problems.made().iter().filter_map(|problem| problem.task());
    let sheet = el("div", "sheet work-paper")
        .child(paper::heading(&Homework::titled(&problems.title())))
        .child(el("ol", "problems").with(tasks.map(paper::problem).collect()));
    block.beside = Some(sheet);
    Some(Figure { node: Homework::new(assignment, dealer)?.view(), live: true, sketch: None })
}

/// Notes the series that the block deals.
fn deals(block: &mut Block, rule: &str, seed: &str, level: Level, count: usize) -> Dealt {
    let dealt = Dealt::new(block.game, rule, seed, level, count);
    block.facts.series = Some(block.series(rule, level, seed));
    block.facts.part = Some(Part::Dealt(dealt.clone()));
    dealt
}

fn read_seed(text: &str) -> Result<String, Problem> {
    if text.chars().count() <= MAX_SEED {
        return Ok(text.into());
    }
    let fix =
        tr!("write at most {most} characters, since each result link holds it", most = MAX_SEED);
    Err(Problem::new(tr!("the seed is too long"), fix))
}
