//! The marks for another program.

use serde_json::{Value, json};
use widgets::homework::{Gradebook, Group, Mark, Problem, Repeat, Student, Unread};

pub fn marks(book: &Gradebook) -> Value {
    let (mut students, mut repeats, mut assignments) = (Vec::new(), Vec::new(), Vec::new());
    for (index, group) in book.groups().into_iter().enumerate() {
        assignments.push(assignment(group));
        for link in &group.students {
            let mut entry = student(link, index);
            match link.repeat {
                None => students.push(entry),
                Some(repeat) => {
                    entry["same_answers"] = (repeat == Repeat::Same).into();
                    repeats.push(entry);
                }
            }
        }
    }
    let damaged = Vec::from_iter(book.unread.iter().map(damaged));
    json!({ "students": students, "repeats": repeats, "damaged": damaged, "assignments": assignments })
}

fn damaged(Unread { line, damage, name, context, .. }: &Unread) -> Value {
    json!({ "line": line, "reason": damage.name(), "name": name, "context": context })
}

fn student(student: &Student, assignment: usize) -> Value {
    let (right, total) = student.score();
    json!({
        "name": student.name,
        "right": right,
        "total": total,
        "unproved": Mark::Unproved.count(&student.marks),
        "assignment": assignment,
        "line": student.line,
        "round": student.round,
        "answers": student.answers,
        "verdicts": Vec::from_iter(student.marks.iter().map(|mark| mark.name())),
        "written": Vec::from_iter(student.written()),
        "id": student.device.map(|device| format!("{device:08x}-{}", student.round)),
        "sender": student.sender,
        "former_name": student.former_name,
    })
}

fn assignment(group: &Group) -> Value {
    let problems = group.problems.made().iter().enumerate().map(|(index, problem)| {
        let tally = group.tally(index);
        let wrong = tally.wrong.first();
        json!({
            "position": problem.task().map(|task| task.notation()),
            "solutions": problem.solutions(),
            "right": tally.right,
            "judged": tally.judged,
            "commonest_wrong": wrong.map(|(answer, count)| json!({ "answer": answer, "count": count })),
            "kind": match problem {
                Problem::Board(_) => "puzzle",
                Problem::Quiz(quiz) => quiz.kind.name(),
            },
            "question": problem.question(),
        })
    });
    let set = &group.problems.assignment;
    let series = set.series();
    json!({
        "game": series.map(|series| &series.game),
        "rule": series.map(|series| &series.rule),
        "seed": series.map(|series| &series.seed),
        "level": series.map(|series| series.level as u8),
        "count": set.count(),
        "title": set.title,
        "hardest": group.hardest(),
        "problems": Vec::from_iter(problems),
    })
}
