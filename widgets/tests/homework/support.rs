//! Blocks as a page would hold them, and Nim answered without the engine.

use crate::support::{make, mounted};
use games::Level;
use widgets::game::Spot;
use widgets::games::dealer;
use widgets::homework::{Assignment, Gradebook, Problems, Submission};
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

pub fn problems(assignment: &Assignment) -> Problems {
    let mut problems = Problems::new(assignment.clone(), dealer(&assignment.game).unwrap());
    assert!(problems.make(assignment.count));
    problems
}

/// The link of a student who is right at each `o` of `marks`, in the Nim homework of this seed.
pub fn nim_link(name: &str, seed: &str, marks: &str) -> String {
    let assignment = Assignment::new("nim", "", seed, Level::One, marks.len());
    let problems = problems(&assignment);
    let answers =
        problems.made().iter().zip(marks.chars()).map(|(task, mark)| {
            nim_move(&task.notation(), mark == 'o').to_string().replace(',', ".")
        });
    let handed = Submission::new(name, assignment, answers.collect());
    format!("https://example.org/a/{}", handed.fragment())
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
        student.verdicts.iter().map(|verdict| verdict.sign()).collect()
    };
    students.map(|student| format!("{} {}", student.name, signs(student))).collect()
}
