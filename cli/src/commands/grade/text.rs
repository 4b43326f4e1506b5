//! The marks for a terminal.

use messages::tr;
use widgets::homework::{Damage, Gradebook, Group, Mark, Repeat, Student, Unread, one_line};

pub fn marks(book: &Gradebook) -> String {
    let mut parts: Vec<_> = book.groups().into_iter().zip(1..).map(assignment).collect();
    if !book.unread.is_empty() {
        let lines = book.unread.iter().map(|link| format!("\n  {}", unread(link)));
        parts.push(tr!("Links that could not be marked") + &lines.collect::<String>());
    }
    parts.join("\n\n")
}

fn assignment((group, number): (&Group, usize)) -> String {
    let mut lines = Vec::new();
    if let Some(index) = group.hardest() {
        lines.push(tr!("Hardest: {problem}", problem = rate(group, index)));
    }
    lines.extend(group.by_name().into_iter().map(student));
    lines.push(String::new());
    for (index, problem) in group.problems.made().iter().enumerate() {
        if !problem.is_written() {
            lines.push(rate(group, index));
            continue;
        }
        let (number, question) = (index + 1, problem.question());
        lines.push(tr!("problem {number}, written: {question}", number, question));
        for (student, answer) in group.answers_to(index) {
            lines.push(format!("  {}: {}", student.label(), one_line(answer)));
        }
    }
    let indented = |line: &String| format!("\n  {line}").trim_end_matches(' ').to_string();
    heading(group, number) + &lines.iter().map(indented).collect::<String>()
}

fn heading(group: &Group, number: usize) -> String {
    let set = &group.problems.assignment;
    let (title, count) = (&set.title, set.count());
    let Some(series) = set.series().filter(|_| title.is_empty()) else {
        return one_line(&tr!("Homework {number}: {title} (count {count})", number, title, count));
    };
    let game = if messages::is_korean() { group.problems.game_title() } else { &series.game };
    let (level, seed) = (series.level as u8, series.seed.escape_debug());
    tr!(
        "Homework {number}: {game}, level {level}, count {count}, seed {seed}",
        number,
        game,
        level,
        count,
        seed
    )
}

/// How the class did on the problem at `index`.
fn rate(group: &Group, index: usize) -> String {
    let (problem, tally) = (&group.problems.made()[index], group.tally(index));
    let (number, rate, right, judged) = (index + 1, tally.rate(), tally.right, tally.judged);
    let line =
        tr!("problem {number}: {rate} right ({right} of {judged})", number, rate, right, judged);
    let Some(&(answer, count)) = tally.wrong.first() else { return line };
    let is_named = messages::is_korean() || problem.task().is_none();
    let answer = if is_named { problem.name(answer) } else { answer.into() };
    line + &tr!("; commonest wrong answer {answer}, from {count}", answer, count)
}

/// The name comes last, since a terminal can't be relied on to line up what follows Korean.
fn student(student: &Student) -> String {
    let scored =
        student.marks.iter().map(|&mark| if mark == Mark::Written { "-" } else { mark.sign() });
    let ((right, total), line, round) = (student.score(), student.line, student.round);
    let unproved = Mark::Unproved.count(&student.marks);
    let notes = [
        student.other_sender().map(|sender| tr!("sent by {sender}", sender)),
        student.repeat.map(|repeat| match repeat {
            Repeat::Same => tr!("repeat on line {line}, with the same answers; not counted", line),
            _ => tr!("repeat on line {line}, with other answers; not counted", line),
        }),
        student.has_namesake.then(|| tr!("line {line}; another student has this name", line)),
        student.former_name.as_ref().map(|name| tr!("first typed as {name}", name)),
        (round > 1).then(|| tr!("round {round} on that device", round)),
        (unproved > 0).then(|| tr!("{unproved} neither proved nor refuted", unproved)),
    ];
    let notes: String = notes.iter().flatten().map(|note| format!(" ({note})")).collect();
    format!("{right:>2}/{total}  {}  {}{notes}", scored.collect::<String>(), student.name)
}

fn unread(unread: &Unread) -> String {
    let why = match unread.damage {
        Damage::Newer => tr!("it was made by a newer Myosu; update this one"),
        Damage::Illegal => tr!("its answers don't fit its problems; ask for it again"),
        _ => tr!("it was cut short or changed; ask for it again"),
    };
    let mut place = tr!("line {line}", line = unread.line);
    place.extend(unread.name.iter().map(|name| format!(", {name}")));
    place.extend(unread.clue().map(|clue| format!(" ({clue})")));
    format!("{place}: {why}")
}
