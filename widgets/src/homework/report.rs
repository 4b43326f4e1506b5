//! The marks as a teacher reads them: students against problems, and where the class went wrong.

use super::gradebook::{Gradebook, Group, Student};
use super::parts::{answer_line, figure, paragraph, right_answers};
use crate::game::Verdict;
use crate::html::{Node, el, row, scroller, table};

/// What was found, in a sentence or two.
pub fn summary(book: &Gradebook) -> String {
    let groups = book.groups();
    let links: usize = groups.iter().map(|group| group.students.len()).sum();
    let counted: usize = groups.iter().map(|group| group.counted().count()).sum();
    let mut sentences = Vec::new();
    match groups.len() {
        0 if book.unread.is_empty() => {
            return "결과 링크를 찾지 못했습니다. ‘#hw1=’이 들어 있는 링크를 붙여 넣으세요.".into();
        }
        0 => {}
        1 => sentences.push(format!("{counted}명을 채점했습니다.")),
        kinds => sentences.push(format!("숙제 {kinds}가지, 답안 {counted}개를 채점했습니다.")),
    }
    if links > counted {
        sentences.push(format!("중복이 {}개 있습니다.", links - counted));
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
    sections.extend(book.groups().into_iter().zip(1..).map(|(group, at)| section(group, at)));
    sections
}

fn section(group: &Group, number: usize) -> Node {
    let mut section = el("section", "work-group")
        .attr("data-game", &group.problems.assignment.game)
        .child(paragraph("work-title", &format!("숙제 {number}: {}", group.title())))
        .child(scroller(marks(group)));
    let has = |test: fn(&Student) -> bool| group.students.iter().any(test);
    if has(|student| student.repeat.is_some()) {
        section.push(paragraph("key", "같은 이름의 링크는 처음 것만 정답률에 넣습니다."));
    }
    if has(|student| student.count(Verdict::Unproved) > 0) {
        let key = "?는 맞는지 틀린지 증명하지 못한 수입니다. 정답률에 넣지 않습니다.";
        section.push(paragraph("key", key));
    }
    let cards = (0..group.problems.assignment.count).map(|index| card(group, index));
    section.child(el("ol", "work-cards").with(cards.collect()))
}

fn marks(group: &Group) -> Node {
    let count = group.problems.assignment.count;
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

fn student_row(group: &Group, student: &Student) -> Node {
    let score = format!("{}/{}", student.count(Verdict::Right), student.answers.len());
    let (mut line, note) = (row(&student.name, &[&score]), student.note());
    line.flag("data-repeat", student.repeat.is_some());
    if !note.is_empty() {
        line.children[0].push(el("small", "").text(&note));
    }
    let answers = group.problems.made().iter().zip(&student.answers);
    for ((task, answer), verdict) in answers.zip(&student.verdicts) {
        let title = format!("{}: {}", verdict.label(), task.name(answer));
        let cell = el("td", "").attr("data-verdict", verdict.name()).attr("title", &title);
        line.push(cell.text(verdict.sign()));
    }
    line
}

/// One problem, with its rate and the commonest wrong answer on its board.
fn card(group: &Group, index: usize) -> Node {
    let (task, tally) = (group.problems.made()[index].as_ref(), group.tally(index));
    let (solutions, rate) = (task.solutions(), tally.rate());
    let solution = solutions.first().map(String::as_str);
    let title =
        format!("{}번 · 정답률 {rate} ({}명 중 {}명)", index + 1, tally.judged, tally.right);
    let mut card = el("li", "")
        .child(paragraph("work-card-title", &title))
        .child(paragraph("key", &task.question()))
        .child(figure(task, tally.commonest_wrong.map(|(answer, _)| answer), solution));
    if let Some((answer, count)) = tally.commonest_wrong {
        let text = format!("{} ({count}명)", task.name(answer));
        card.push(answer_line("played", "가장 많은 오답", &text));
    }
    card.children.extend(solution.map(|it| answer_line("hint", "정답", &right_answers(task, it))));
    card
}
