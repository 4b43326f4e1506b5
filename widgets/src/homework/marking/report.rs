//! The marks as a teacher reads them: students against problems, and where the class went wrong.

use super::gradebook::Gradebook;
use super::group::{Group, Student, Tally};
use crate::homework::mark::Mark;
use crate::homework::parts::{self, answer_line, figure, paragraph, right_answers};
use crate::homework::problems::Problem;
use crate::homework::quiz::{Quiz, QuizKind};
use crate::html::{Node, el, row, scroller, table};
use std::collections::HashSet;

/// What was found, in a sentence or two.
pub fn summary(book: &Gradebook) -> String {
    let groups = book.groups();
    let links: usize = groups.iter().map(|group| group.students.len()).sum();
    let counted: usize = groups.iter().map(|group| group.counted().count()).sum();
    let mut sentences = Vec::new();
    match groups.len() {
        0 if book.unread.is_empty() => {
            return "결과 링크를 찾지 못했습니다. ‘#hw’가 들어 있는 링크를 붙여 넣으세요.".into();
        }
        0 => {}
        1 => sentences.push(format!("{counted}명을 채점했습니다.")),
        kinds => sentences.push(format!("숙제 {kinds}가지, 답안 {counted}개를 채점했습니다.")),
    }
    if links > counted {
        sentences.push(format!("중복이 {}개 있습니다.", links - counted));
    }
    if let resent @ 1.. = links - groups.iter().map(|it| it.by_name().len()).sum::<usize>() {
        sentences.push(format!("다시 보내거나 이름만 고친 {resent}개는 표에서 뺐습니다."));
    }
    if !book.unread.is_empty() {
        sentences.push(format!("읽지 못한 링크가 {}개 있습니다.", book.unread.len()));
    }
    sentences.join(" ")
}

/// The links that need the teacher's care, and then each assignment.
pub fn sections(book: &Gradebook) -> Vec<Node> {
    let mut sections = Vec::new();
    if !book.unread.is_empty() {
        let mut list = el("ul", "");
        for unread in &book.unread {
            let name = unread.name.as_deref().unwrap_or("이름 모름");
            list.push(
                el("li", "").child(el("b", "").text(name)).text(&format!(" · {}", unread.note())),
            );
        }
        let title = paragraph("work-title", "읽지 못한 링크");
        sections.push(el("section", "work-unread").child(title).child(list));
    }
    let (groups, mut titles) = (book.groups(), HashSet::new());
    let mut named =
        groups.iter().map(|it| &it.problems.assignment.title).filter(|it| !it.is_empty());
    if named.any(|title| !titles.insert(title)) {
        let advice = "이름이 같은 숙제가 여러 표로 나뉘었습니다. 문제나 정답을 고치기 전과 뒤의 링크입니다. \
                      고치기 전에 낸 학생이 숙제를 다시 열면 새 링크를 받을 수 있습니다.";
        sections.push(paragraph("work-warning", advice));
    }
    sections.extend(groups.into_iter().zip(1..).map(|(group, at)| section(group, at)));
    sections
}

fn section(group: &Group, number: usize) -> Node {
    let mut section = el("section", "work-group")
        .child(paragraph("work-title", &format!("숙제 {number}: {}", group.title())))
        .with(hardest(group).into_iter().collect())
        .child(scroller(marks(group)));
    let has = |test: fn(&Student) -> bool| group.students.iter().any(test);
    let keys = [
        (has(|it| it.has_namesake), "이름이 같아도 기기가 다르면 다른 학생으로 셉니다."),
        (
            group.by_name().iter().any(|it| it.repeat.is_some()),
            "같은 이름으로 다시 푼 것은 처음 것만 정답률에 넣습니다.",
        ),
        (
            has(|it| it.marks.contains(&Mark::Unproved)),
            "?는 맞는지 틀린지 증명하지 못한 수입니다. 정답률에 넣지 않습니다.",
        ),
        (
            has(|it| it.marks.contains(&Mark::Written)),
            "‘글’은 서술형입니다. 점수에 넣지 않고, 답은 아래에 문제별로 모았습니다.",
        ),
    ];
    section.children.extend(keys.iter().filter(|key| key.0).map(|key| paragraph("key", key.1)));
    let cards = (0..group.problems.made().len()).map(|index| card(group, index));
    section.child(el("ol", "work-cards").with(cards.collect()))
}

/// What the teacher should go over first.
fn hardest(group: &Group) -> Option<Node> {
    let index = group.hardest()?;
    let tally = group.tally(index);
    let (rate, answers) = (tally.rate(), tally.commonest(&group.problems.made()[index])?);
    let problem = format!("가장 어려웠던 문제는 {}번입니다(정답률 {rate}).", index + 1);
    let wrong = format!(" 가장 많은 오답: {answers}");
    Some(el("p", "work-hardest").child(el("b", "").text(&problem)).text(&wrong))
}

fn marks(group: &Group) -> Node {
    let count = group.problems.made().len();
    let numbers: Vec<_> = (1..=count).map(|number| format!("{number}번")).collect();
    let mut head = vec!["이름", "점수"];
    head.extend(numbers.iter().map(String::as_str));
    let rows = group.by_name().into_iter().map(|student| student_row(group, student));
    let mut rates = row("정답률", &[&""]);
    for index in 0..count {
        rates.push(el("td", "").text(&group.tally(index).rate()));
    }
    table("work-marks", &head, rows.collect()).child(el("tfoot", "").child(rates))
}

fn sender(student: &Student) -> Option<Node> {
    Some(el("small", "work-sender").text(&format!("보낸 사람: {}", student.other_sender()?)))
}

fn student_row(group: &Group, student: &Student) -> Node {
    let (right, total) = student.score();
    let score = if total > 0 { format!("{right}/{total}") } else { "—".into() };
    let (mut line, note) = (row(&student.name, &[&score]), student.note());
    line.flag("data-repeat", student.repeat.is_some());
    line.children[0].children.extend(sender(student));
    if !note.is_empty() {
        line.children[0].push(el("small", "").text(&note));
    }
    let answers = group.problems.made().iter().zip(&student.answers);
    for ((problem, answer), mark) in answers.zip(&student.marks) {
        let title = format!("{}: {}", mark.label(), problem.name(answer));
        let cell = el("td", "").attr("data-verdict", mark.name()).attr("title", &title);
        line.push(cell.text(mark.sign()));
    }
    line
}

/// One problem, with its rate and what the class answered.
fn card(group: &Group, index: usize) -> Node {
    let (problem, tally) = (&group.problems.made()[index], group.tally(index));
    let (number, rate) = (index + 1, tally.rate());
    let title = match problem.is_written() {
        true => format!("{number}번 · 서술형"),
        false => format!("{number}번 · 정답률 {rate} ({}명 중 {}명)", tally.judged, tally.right),
    };
    let mut card = parts::card(&title).child(paragraph("key", &problem.question()));
    let solution = problem.solutions().into_iter().next();
    let commonest = tally.wrong.first().copied();
    card.push(match problem {
        Problem::Board(task) => figure(&**task, commonest.map(|it| it.0), solution.as_deref()),
        Problem::Quiz(_) if problem.is_written() => {
            return card.attr("data-wide", "").child(written(group, index));
        }
        Problem::Quiz(quiz) => spread(group, index, quiz, &tally),
    });
    if let Some(text) = tally.commonest(problem) {
        card.push(answer_line("played", "가장 많은 오답", &text));
    }
    let right = solution.map(|first| answer_line("hint", "정답", &right_answers(problem, &first)));
    card.with(right.into_iter().collect())
}

/// How many took each choice, or typed each wrong answer.
fn spread(group: &Group, index: usize, quiz: &Quiz, tally: &Tally) -> Node {
    let chose = |number| {
        let has = |student: &&Student| quiz.chosen(&student.answers[index]).contains(&number);
        (quiz.name(&Quiz::answer_of(&[number])), group.counted().filter(has).count())
    };
    let counts = match quiz.kind {
        QuizKind::Short => Vec::from_iter(tally.wrong.iter().map(|it| (quiz.name(it.0), it.1))),
        _ => (1..=quiz.choices.len()).map(chose).collect(),
    };
    let line = |(answer, count): &(String, usize)| {
        let answer = el("span", "").text(answer);
        el("li", "").child(answer).child(el("b", "").text(&format!("{count}명")))
    };
    el("ul", "work-spread").with(counts.iter().map(line).collect())
}

/// Everyone's answer to the question at `index`.
fn written(group: &Group, index: usize) -> Node {
    let mut list = el("dl", "work-written");
    for (student, answer) in group.answers_to(index) {
        let again = if student.repeat.is_some() { " · 다시 푼 답" } else { "" };
        list.push(el("dt", "").text(&(student.label() + again)));
        list.push(el("dd", "").text(answer));
    }
    list
}
