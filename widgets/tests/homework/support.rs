//! Blocks as a page would hold them, and Nim answered without the engine.

use crate::support::{make, mounted};
use games::Level;
use widgets::game::Spot;
use widgets::games::dealer;
use widgets::homework::{Assignment, Dealt, Gradebook, Problems, Submission, Task};
use widgets::html::Node;
use widgets::widget::{Event, Widget};

pub use crate::support::{Paged, all, words};

/// The figure of a block whose lines are parted by `;`.
pub fn built(info: &str, lines: &str) -> Node {
    make(&format!("{info};{lines}")).expect(info)
}

/// The same block, started from its `data-setup` as in a browser.
pub fn started(info: &str, lines: &str) -> Box<dyn Widget> {
    let figure = built(info, lines);
    let setup = figure.children[0].get("data-setup").unwrap();
    mounted(setup, 1)
}

/// The values of an attribute, on every element that has it.
pub fn values(node: &Node, name: &str) -> Vec<String> {
    all(node).iter().filter_map(|node| node.get(name)).map(String::from).collect()
}

pub fn state(block: &dyn Widget, name: &str) -> String {
    block.view().get(&format!("data-{name}")).unwrap_or("").into()
}

pub fn act(block: &mut dyn Widget, action: &str, value: &str) {
    block.update(Event::Act(action, value));
}

/// A move at these heaps that leaves a nim-sum of 0, or one that does not.
pub fn nim_move(position: &str, wins: bool) -> Spot {
    let heaps: Vec<u8> = position.split(' ').map(|heap| heap.parse().unwrap()).collect();
    let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    let mut moves = heaps.iter().zip(1..).flat_map(|(&size, heap)| {
        (0..size)
            .filter(move |left| (sum ^ size ^ left == 0) == wins)
            .map(move |left| Spot(heap, left + 1))
    });
    moves.next().unwrap()
}

pub fn problems(assignment: impl Into<Assignment>) -> Problems {
    let mut problems = Problems::new(assignment.into(), dealer);
    assert!(problems.make(problems.assignment.count()));
    problems
}

pub fn tasks(problems: &Problems) -> Vec<&dyn Task> {
    problems.made().iter().filter_map(|problem| problem.task()).collect()
}

/// The first sitting on a device that only `name` uses.
pub fn handed(name: &str, assignment: impl Into<Assignment>, answers: &[&str]) -> Submission {
    Submission {
        name: name.into(),
        assignment: assignment.into(),
        device: Some(widgets::link::hash(name)),
        round: 1,
        edition: 0,
        answers: answers.iter().map(|answer| answer.to_string()).collect(),
    }
}

/// The work of a student who is right at each `o` of `marks`, in the Nim homework of this seed.
pub fn nim_work(name: &str, seed: &str, marks: &str) -> Submission {
    let dealt = Dealt::new("nim", "", seed, Level::One, marks.len());
    let problems = problems(dealt.clone());
    let answers = tasks(&problems)
        .into_iter()
        .zip(marks.chars())
        .map(|(task, mark)| nim_move(&task.notation(), mark == 'o').to_string().replace(',', "."));
    Submission { answers: answers.collect(), ..handed(name, dealt, &[]) }
}

pub fn nim_link(name: &str, seed: &str, marks: &str) -> String {
    format!("https://example.org/a/{}", nim_work(name, seed, marks).fragment())
}

/// The code of version 1 for a series' first round, written from the format's description.
pub fn first_version(work: &Submission) -> String {
    let Dealt { game, rule, seed, level, count } = work.assignment.series().unwrap();
    let (name, level, answers) = (&work.name, *level as u8, work.answers.join("-"));
    let text = format!("{name}\n{game}\n{rule}\n{seed}\n{level}\n{count}\n1\n{answers}\n");
    let bytes = text.bytes().chain(widgets::link::hash(&text).to_be_bytes());
    let bits: String = bytes.map(|byte| format!("{byte:08b}")).collect();
    let letter = |bits: &[u8]| {
        let value = usize::from_str_radix(&format!("{:0<5}", str::from_utf8(bits).unwrap()), 2);
        char::from(b"abcdefghijklmnopqrstuvwxyz234567"[value.unwrap()])
    };
    bits.as_bytes().chunks(5).map(letter).collect()
}

/// Types the name, and returns the link.
pub fn hand_in(block: &mut dyn Widget, name: &str) -> String {
    act(block, "address", "https://example.org/a/?seed=3#절");
    act(block, "name", name);
    act(block, "submit", "");
    let view = block.view();
    let field = all(&view).into_iter().find(|node| node.get("data-result").is_some());
    field.unwrap().get("value").unwrap().into()
}

/// Gives `block` what `earlier` has kept, on the same page.
pub fn restore(block: &mut dyn Widget, earlier: &dyn Widget) {
    act(block, "restore", &format!("={}", state(earlier, "saved")));
}

pub fn marked(text: &str) -> Gradebook {
    let mut book = Gradebook::new(dealer);
    book.mark(text);
    book
}

/// Each link's name and signs, as `가 ○×`.
pub fn marks(book: &Gradebook) -> Vec<String> {
    let students = book.groups().into_iter().flat_map(|group| &group.students);
    let signs = |student: &widgets::homework::Student| -> String {
        student.marks.iter().map(|mark| mark.sign()).collect()
    };
    students.map(|student| format!("{} {}", student.name, signs(student))).collect()
}
