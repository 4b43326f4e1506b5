//! `myosu grade`: the marks of every result link in a text.

use crate::terminal::io_error;
use crate::terminal::{Outcome, answer};
use crate::terminal::{say, shown};
use messages::Problem;
use messages::tr;
use serde_json::{Value, json};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use widgets::game::Verdict;
use widgets::homework::{Damage, Gradebook, Group, Repeat, Student, Unread};

#[derive(clap::Args)]
pub struct Options {
    /// Any text that holds result links, such as an exported chat; `-` reads standard input
    file: PathBuf,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
    /// Also write the marks to a new file that Excel opens
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

pub fn run(options: &Options) -> Outcome {
    let mut book = Gradebook::new(widgets::games::dealer);
    book.mark(&generator::source::lossy(&read(&options.file)?));
    let is_empty = book.groups().is_empty() && book.unread.is_empty();
    if options.json {
        answer(&to_json(&book).to_string())?;
    }
    if is_empty {
        let fix = tr!("save the students' messages as plain text; a result link has `#hw1=` in it");
        return Err(Problem::in_file(&shown(&options.file), tr!("no result link was found"), fix));
    }
    if let Some(path) = &options.csv {
        save(path, &book.to_csv())?;
    }
    if options.json { Ok(true) } else { answer(&to_text(&book)) }
}

fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let mut read =
        |input: &mut dyn Read| input.take(Gradebook::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    let length = match path == Path::new("-") {
        true => read(&mut io::stdin()),
        false => std::fs::File::open(path).and_then(|mut file| read(&mut file)),
    };
    if length.map_err(|error| io_error(path, "read the input", &error))? > Gradebook::MAX_BYTES {
        let message =
            tr!("this file is larger than {limit} MB", limit = Gradebook::MAX_BYTES >> 20);
        let fix = tr!("keep only the messages since the homework was set");
        return Err(Problem::in_file(&shown(path), message, fix));
    }
    Ok(bytes)
}

/// Writes a new file. One that exists may be the students' messages, or marks that were edited.
fn save(path: &Path, csv: &str) -> Result<(), Problem> {
    let written = std::fs::File::create_new(path)
        .and_then(|mut file| io::Write::write_all(&mut file, csv.as_bytes()));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            let fix = tr!("choose another name, or delete that file first");
            Problem::in_file(&shown(path), tr!("this file exists, and is left as it is"), fix)
        }
        _ => io_error(path, "write the marks", &error),
    })?;
    say(format_args!("{}", tr!("Wrote the marks to {file}", file = shown(path))));
    Ok(())
}

fn to_json(book: &Gradebook) -> Value {
    let (mut students, mut repeats, mut assignments) = (Vec::new(), Vec::new(), Vec::new());
    for (index, group) in book.groups().into_iter().enumerate() {
        assignments.push(assignment_json(group));
        for student in &group.students {
            let mut entry = student_json(student, index);
            match student.repeat {
                None => students.push(entry),
                Some(repeat) => {
                    entry["same_answers"] = (repeat == Repeat::Same).into();
                    repeats.push(entry);
                }
            }
        }
    }
    let damaged = book.unread.iter().map(|Unread { line, damage, name, context, .. }| {
        json!({ "line": line, "reason": damage.name(), "name": name, "context": context })
    });
    let damaged: Vec<_> = damaged.collect();
    json!({ "students": students, "repeats": repeats, "damaged": damaged, "assignments": assignments })
}

fn student_json(student: &Student, assignment: usize) -> Value {
    json!({
        "name": student.name,
        "right": student.count(Verdict::Right),
        "total": student.answers.len(),
        "unproved": student.count(Verdict::Unproved),
        "assignment": assignment,
        "line": student.line,
        "round": student.round,
        "answers": student.answers,
        "verdicts": Vec::from_iter(student.verdicts.iter().map(|verdict| verdict.name())),
    })
}

fn assignment_json(group: &Group) -> Value {
    let problems = group.problems.made().iter().enumerate().map(|(index, task)| {
        let tally = group.tally(index);
        let wrong = tally
            .commonest_wrong
            .map(|(answer, count)| json!({ "answer": answer, "count": count }));
        json!({
            "position": task.notation(),
            "solutions": task.solutions(),
            "right": tally.right,
            "judged": tally.judged,
            "commonest_wrong": wrong,
        })
    });
    let set = &group.problems.assignment;
    json!({
        "game": set.game,
        "rule": set.rule,
        "seed": set.seed,
        "level": set.level as u8,
        "count": set.count,
        "problems": Vec::from_iter(problems),
    })
}

fn to_text(book: &Gradebook) -> String {
    let mut parts: Vec<_> = book.groups().into_iter().zip(1..).map(group_text).collect();
    if !book.unread.is_empty() {
        let lines = book.unread.iter().map(|unread| format!("\n  {}", unread_text(unread)));
        parts.push(tr!("Links that could not be marked") + &lines.collect::<String>());
    }
    parts.join("\n\n")
}

fn group_text((group, number): (&Group, usize)) -> String {
    let set = &group.problems.assignment;
    let game = if messages::is_korean() { group.problems.game_title() } else { &set.game };
    let (level, count, seed) = (set.level as u8, set.count, set.seed.escape_debug());
    let mut lines = vec![tr!(
        "Homework {number}: {game}, level {level}, count {count}, seed {seed}",
        number,
        game,
        level,
        count,
        seed
    )];
    lines.extend(group.by_name().into_iter().map(student_text));
    lines.push(String::new());
    for (index, task) in group.problems.made().iter().enumerate() {
        let tally = group.tally(index);
        let (number, rate, right, judged) = (index + 1, tally.rate(), tally.right, tally.judged);
        let mut line = tr!(
            "problem {number}: {rate} right ({right} of {judged})",
            number,
            rate,
            right,
            judged
        );
        if let Some((answer, count)) = tally.commonest_wrong {
            let answer = if messages::is_korean() { task.name(answer) } else { answer.into() };
            line += &tr!("; commonest wrong answer {answer}, from {count}", answer, count);
        }
        lines.push(format!("  {line}"));
    }
    lines.join("\n")
}

/// The name comes last, since a terminal can't be relied on to line up what follows Korean.
fn student_text(student: &Student) -> String {
    let signs: String = student.verdicts.iter().map(|verdict| verdict.sign()).collect();
    let (right, total, line) = (student.count(Verdict::Right), student.answers.len(), student.line);
    let mut notes = Vec::new();
    notes.extend(student.repeat.map(|repeat| match repeat {
        Repeat::Same => tr!("repeat on line {line}, with the same answers; not counted", line),
        _ => tr!("repeat on line {line}, with other answers; not counted", line),
    }));
    notes.extend(
        (student.round > 1).then(|| tr!("round {round} on that device", round = student.round)),
    );
    let unproved = student.count(Verdict::Unproved);
    notes.extend((unproved > 0).then(|| tr!("{unproved} neither proved nor refuted", unproved)));
    let notes: String = notes.iter().map(|note| format!(" ({note})")).collect();
    format!("  {right:>2}/{total}  {signs}  {}{notes}", student.name)
}

fn unread_text(unread: &Unread) -> String {
    let why = match unread.damage {
        Damage::Newer => tr!("it was made by a newer Myosu; update this one"),
        Damage::Illegal => tr!("its answers don't fit its problems; ask for it again"),
        _ => tr!("it was cut short or changed; ask for it again"),
    };
    let mut place = tr!("line {line}", line = unread.line);
    place.extend(unread.name.iter().map(|name| format!(", {name}")));
    if !unread.context.is_empty() {
        place += &format!(" ({})", unread.context);
    }
    format!("{place}: {why}")
}
