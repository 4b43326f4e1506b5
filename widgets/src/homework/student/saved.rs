//! The text in which the browser keeps the work, and how it is found again after the homework or
//! its page has changed.
//!
//! Version 2 is `2`, the device and the title; a line with the problems' ids, with `w` after a
//! written one's; and a line for each
//! sitting, the present one first. Tabs part the fields. Version 1 is `1 stage code`, with the code
//! of a result link.

use super::state::{Homework, Sitting, Stage};
use crate::homework::assignment::{Assignment, Part};
use crate::homework::link::{Submission, plain};
use crate::homework::quiz::QuizKind;
use crate::homework::text::{read_answers, write_answers};

/// What parts the records that the page's script offers. Each starts with `=` if it was kept for
/// this page, and with `~` if for another.
const BETWEEN_RECORDS: char = '\u{1E}';

/// What a record knows of a problem.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Known {
    id: u32,
    is_written: bool,
}

impl Known {
    fn all(assignment: &Assignment) -> Vec<Known> {
        let known = |(index, id)| {
            let part = &assignment.parts[assignment.part_of(index)];
            Known { id, is_written: matches!(part, Part::Quiz(it) if it.kind == QuizKind::Written) }
        };
        assignment.ids().into_iter().enumerate().map(known).collect()
    }

    fn write(&self) -> String {
        format!("{}{}", self.id, if self.is_written { "w" } else { "" })
    }

    fn read(text: &str) -> Option<Known> {
        Some(Known {
            id: text.trim_end_matches('w').parse().ok()?,
            is_written: text.ends_with('w'),
        })
    }
}

/// All the work on one device at one homework, as that then was.
struct Record {
    device: Option<u32>,
    title: String,
    problems: Vec<Known>,
    sittings: Vec<Sitting>,
}

impl Record {
    fn read(text: &str) -> Option<Record> {
        if let Some(text) = text.strip_prefix("1 ") {
            return Record::read_first_version(text);
        }
        let mut lines = text.strip_prefix("2\t")?.split('\n');
        let (device, title) = lines.next()?.split_once('\t')?;
        let problems: Vec<_> = lines.next()?.split('\t').map(Known::read).collect::<Option<_>>()?;
        let sitting = |line| read_sitting(line).filter(|it| it.answers.len() == problems.len());
        let sittings = lines.map(sitting).collect::<Option<_>>()?;
        Some(Record { device: Some(device.parse().ok()?), title: title.into(), problems, sittings })
    }

    fn read_first_version(text: &str) -> Option<Record> {
        let (stage, code) = text.split_once(' ')?;
        let (stage, work) = (read_stage(stage)?, Submission::decode_first_version(code)?);
        // Its link may have been sent, and the new one must be taken for the same student's.
        let device = (stage == Stage::Done).then(|| work.sitting().0);
        let Submission { name, assignment, round, mut answers, .. } = work;
        let (index, problems) = (answers.len().saturating_sub(1), Known::all(&assignment));
        answers.resize(problems.len(), String::new());
        let sittings = vec![Sitting { round, stage, index, edition: 0, name, answers }];
        Some(Record { device, title: String::new(), problems, sittings })
    }

    /// Whether this is the homework with that title and those problems, or what it was before a
    /// change. One that repeats some of its problems, or only its question about what the student
    /// thought, is another homework. So is the same test under another title on another page.
    fn is_of(&self, title: &str, now: &[Known], is_of_this_page: bool) -> bool {
        let kept = Vec::from_iter(self.problems.iter().filter(|problem| now.contains(problem)));
        let mut marked = self.problems.iter().filter(|problem| !problem.is_written).peekable();
        let is_related =
            marked.peek().is_none() && !kept.is_empty() || marked.any(|it| now.contains(it));
        let signs = [is_of_this_page, self.title == title, 2 * kept.len() > self.problems.len()];
        is_related && signs.iter().filter(|&&sign| sign).count() >= 2
    }
}

fn read_stage(name: &str) -> Option<Stage> {
    Stage::ALL.into_iter().find(|stage| stage.name() == name)
}

fn read_sitting(line: &str) -> Option<Sitting> {
    let mut fields = line.splitn(6, '\t');
    Some(Sitting {
        round: fields.next()?.parse().ok()?,
        stage: read_stage(fields.next()?)?,
        index: fields.next()?.parse().ok()?,
        edition: fields.next()?.parse().ok()?,
        name: plain(fields.next()?),
        answers: read_answers(fields.next()?),
    })
}

impl Homework {
    /// What the browser keeps.
    pub(super) fn saved(&self) -> String {
        let assignment = self.assignment();
        let ids = Vec::from_iter(Known::all(assignment).iter().map(Known::write)).join("\t");
        let mut text = format!("2\t{}\t{}\n{ids}", self.device, assignment.title);
        for sitting in [&self.sitting].into_iter().chain(&self.others) {
            let Sitting { round, stage, index, edition, name, answers } = sitting;
            let (stage, name, answers) = (stage.name(), plain(name), write_answers(answers));
            text += &format!("\n{round}\t{stage}\t{index}\t{edition}\t{name}\t{answers}");
        }
        text
    }

    /// Goes on from the first of `records` that is whole and of this homework.
    pub(super) fn restore(&mut self, records: &str) {
        let (title, now) = (&self.assignment().title, Known::all(self.assignment()));
        let found = records.split(BETWEEN_RECORDS).enumerate().find_map(|(place, text)| {
            let (whose, text) = text.split_at_checked(1)?;
            let record = Record::read(text).filter(|it| it.is_of(title, &now, whose == "="))?;
            Some((place, record))
        });
        let Some((place, record)) = found else { return };
        let had_answers = record.sittings.first().is_some_and(|first| first.answered() > 0);
        let carry = |sitting| self.carried(sitting, &record.problems, &now);
        let mut sittings = Vec::from_iter(record.sittings.into_iter().map(carry)).into_iter();
        let Some(present) = sittings.next() else { return };
        self.others = sittings.collect();
        self.device = record.device.unwrap_or(self.device);
        self.source = Some(place);
        self.sitting = present;
        self.show();
        self.news =
            if had_answers && record.problems != now { self.change() } else { String::new() };
    }

    /// A sitting at the problems `before`, as it stands at those there are `now`.
    fn carried(&mut self, earlier: Sitting, before: &[Known], now: &[Known]) -> Sitting {
        let mut unmatched = Vec::from_iter(before.iter().zip(earlier.answers).enumerate());
        let (mut answers, mut shown) = (vec![String::new(); now.len()], None);
        for (index, known) in now.iter().enumerate() {
            let Some(at) = unmatched.iter().position(|(_, (old, _))| *old == known) else {
                continue;
            };
            let (place, (_, answer)) = unmatched.remove(at);
            if !answer.is_empty() && self.problems.allows(index, &answer) {
                answers[index] = answer;
                shown = shown.or((place == earlier.index).then_some(index));
            }
        }
        let mut sitting = Sitting { answers, ..earlier };
        match (sitting.stage, shown) {
            (Stage::Chosen | Stage::Answered, Some(index)) => sitting.index = index,
            (Stage::Done, _) if sitting.answered() == now.len() => sitting.index = 0,
            (Stage::Done, _) => sitting.reopen(),
            _ => sitting.go_on(),
        }
        // A question may only have been reworded, so what was written is offered again.
        let draft =
            unmatched.into_iter().find(|(_, (old, text))| old.is_written && !text.is_empty());
        if let Some((_, (_, text))) = draft
            && sitting.stage == Stage::Asking
            && now[sitting.index].is_written
        {
            sitting.answers[sitting.index] = text;
            sitting.stage = Stage::Chosen;
        }
        sitting
    }

    /// Tells a student that the problems have changed.
    fn change(&self) -> String {
        let (kept, count) = (self.sitting.answered(), self.sitting.answers.len());
        let answers = match kept {
            _ if self.sitting.stage == Stage::Chosen => {
                "풀던 답은 남겨 두었습니다. 아래 문제에 맞는 답인지 보고 넘어가세요.".into()
            }
            0 => "풀었던 문제가 바뀌어 처음부터 다시 풉니다.".into(),
            _ if kept == count => "낸 답은 그대로 남아 있습니다.".into(),
            _ => {
                format!("그대로인 {kept}문제의 답은 남아 있으니 {}문제만 더 푸세요.", count - kept)
            }
        };
        let resend = match self.sitting.name.as_str() {
            "" => String::new(),
            name => format!(
                " 링크는 새로 보내야 합니다. {name} 학생이 아니면 ‘다른 학생이 풀기’를 누르세요."
            ),
        };
        format!("선생님이 숙제를 고쳤습니다. {answers}{resend}")
    }
}
