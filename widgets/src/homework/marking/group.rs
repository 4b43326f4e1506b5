//! One assignment's links: which of them are the same person's, and how the class did.

use crate::homework::link::{Damage, Submission};
use crate::homework::mark::Mark;
use crate::homework::meaning::meaning;
use crate::homework::problems::{Problem, Problems};
use crate::homework::quiz::QuizKind;
use crate::homework::text::{name_key, one_line};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// One assignment, and all who handed it in.
pub struct Group {
    /// Its problems, all of them made.
    pub problems: Problems,
    /// Each link, repeats too, in the order of the text.
    pub students: Vec<Student>,
    /// Each answer judged so far, by the index of its problem and itself.
    judged: HashMap<(usize, String), Mark>,
}

/// One marked link.
pub struct Student {
    /// The name that was last typed in its sitting.
    pub name: String,
    /// The name that the sitting first had, where that was corrected.
    pub former_name: Option<String>,
    /// Who sent it, where the text says so.
    pub sender: Option<String>,
    /// The link's line in the text, from 1.
    pub line: usize,
    /// The device, unless the link is of version 1.
    pub device: Option<u32>,
    /// How many times the assignment had been begun in that browser.
    pub round: u32,
    /// The answers.
    pub answers: Vec<String>,
    /// What each is worth.
    pub marks: Vec<Mark>,
    /// Whether another link of this person's counts in its place.
    pub repeat: Option<Repeat>,
    /// Whether it counts, and so does someone else of this name.
    pub has_namesake: bool,
    /// Whether it is only an earlier link's sitting, sent again.
    is_resent: bool,
    sitting: (u32, u32),
    edition: u32,
    /// The index of the link that counts for this person.
    person: usize,
}

/// How a link that doesn't count compares with the person's others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// It has the answers of one of them.
    Same,
    /// It has other answers: a second try, or in version 1 perhaps a namesake.
    Different,
}

/// How a class did on one problem.
pub struct Tally<'a> {
    /// How many were right.
    pub right: usize,
    /// How many were right or wrong. An unproved answer counts neither way.
    pub judged: usize,
    /// Each wrong answer and how many gave it, the commonest first.
    pub wrong: Vec<(&'a str, usize)>,
}

impl Group {
    pub(super) fn new(problems: Problems) -> Group {
        Group { problems, students: Vec::new(), judged: HashMap::new() }
    }

    pub(super) fn add(
        &mut self,
        handed: Submission,
        line: usize,
        sender: Option<String>,
    ) -> Result<(), Damage> {
        let sitting = handed.sitting();
        let Submission { name, device, round, edition, answers, .. } = handed;
        if name.is_empty() || !self.problems.are_answered_by(&answers) {
            return Err(Damage::Illegal);
        }
        let marks = answers.iter().enumerate().map(|(at, answer)| self.judge(at, answer)).collect();
        self.students.push(Student {
            name,
            former_name: None,
            sender,
            line,
            device,
            round,
            answers,
            marks,
            repeat: None,
            has_namesake: false,
            is_resent: false,
            sitting,
            edition,
            person: 0,
        });
        Ok(())
    }

    fn judge(&mut self, index: usize, answer: &str) -> Mark {
        let problem = &self.problems.made()[index];
        *self.judged.entry((index, answer.into())).or_insert_with(|| problem.judge(answer))
    }

    /// Decides which links count. A sitting is one person, under its latest name. So are the
    /// sittings under one name on one device, of which the first counts, unless different people sent them.
    /// Version 1 tells no device, so there a name is a person.
    pub(super) fn find_people(&mut self) {
        self.correct_names();
        let mut order = Vec::from_iter(0..self.students.len());
        order.sort_by_key(|&at| self.students[at].device.map(|_| self.students[at].round));
        let (mut by_sitting, mut by_name) = (HashMap::new(), HashMap::new());
        let (mut handed, mut names) = (HashSet::new(), HashMap::new());
        for index in order {
            let student = &mut self.students[index];
            student.is_resent =
                student.device.is_some() && by_sitting.contains_key(&student.sitting);
            let named = || {
                let device = student.device.map(|device| (device, student.sender.clone()));
                *by_name.entry((device, name_key(&student.name))).or_insert(index)
            };
            student.person = *by_sitting.entry(student.sitting).or_insert_with(named);
            let is_new = handed.insert((student.person, student.answers.clone()));
            if student.person != index {
                student.repeat = Some(if is_new { Repeat::Different } else { Repeat::Same });
            } else {
                *names.entry(name_key(&student.name)).or_insert(0) += 1;
            }
        }
        for student in self.students.iter_mut().filter(|student| student.repeat.is_none()) {
            student.has_namesake = names[&name_key(&student.name)] > 1;
        }
    }

    fn correct_names(&mut self) {
        let mut names = HashMap::new();
        for Student { sitting, edition, name, .. } in &self.students {
            let this = (*edition, name.clone());
            let (first, last) = names.entry(*sitting).or_insert((this.clone(), this.clone()));
            if *edition < first.0 {
                *first = this;
            } else if *edition > last.0 {
                *last = this;
            }
        }
        for student in &mut self.students {
            let ((_, first), (_, last)) = &names[&student.sitting];
            student.former_name = (first != last).then(|| first.clone());
            student.name = last.clone();
        }
    }

    /// One link for each person.
    pub fn counted(&self) -> impl Iterator<Item = &Student> {
        self.students.iter().filter(|student| student.repeat.is_none())
    }

    /// The links in the order of a register, with second tries under their first. One that was only
    /// sent again is left out.
    pub fn by_name(&self) -> Vec<&Student> {
        let is_listed =
            |student: &&Student| !student.is_resent || student.repeat != Some(Repeat::Same);
        let mut students = Vec::from_iter(self.students.iter().filter(is_listed));
        students.sort_by_cached_key(|student| {
            let key = name_key(&self.students[student.person].name);
            // `2번` comes before `10번`.
            let digits = key.bytes().take_while(u8::is_ascii_digit).count();
            (digits, key, student.person, student.repeat.is_some())
        });
        students
    }

    /// The answers at `index`, each with its link. A second try's are there too.
    pub fn answers_to(&self, index: usize) -> impl Iterator<Item = (&Student, &str)> {
        let links = self.by_name().into_iter().filter(|it| it.repeat != Some(Repeat::Same));
        links.map(move |student| (student, student.answers[index].as_str()))
    }

    /// How those who count did on the problem at `index`.
    pub fn tally(&self, index: usize) -> Tally<'_> {
        let problem = &self.problems.made()[index];
        let is_typed = matches!(problem, Problem::Quiz(quiz) if quiz.kind == QuizKind::Short);
        let (mut right, mut wrong, mut places) = (0, Vec::new(), HashMap::new());
        for student in self.counted() {
            let answer = student.answers[index].as_str();
            right += usize::from(student.marks[index] == Mark::Right);
            if student.marks[index] == Mark::Wrong {
                let meant = if is_typed { meaning(answer) } else { answer.into() };
                let place = *places.entry(meant).or_insert(wrong.len());
                wrong.extend((place == wrong.len()).then_some((answer, 0)));
                wrong[place].1 += 1;
            }
        }
        wrong.sort_by_key(|&(_, count)| Reverse(count));
        Tally { right, judged: right + wrong.iter().map(|it| it.1).sum::<usize>(), wrong }
    }

    /// The index of the problem with the lowest rate, or the first of those, if anyone was wrong.
    pub fn hardest(&self) -> Option<usize> {
        let tallies = (0..self.problems.made().len()).map(|index| (index, self.tally(index)));
        let missed = tallies.filter(|(_, tally)| !tally.wrong.is_empty());
        let hardest =
            missed.min_by(|(_, a), (_, b)| (a.right * b.judged).cmp(&(b.right * a.judged)));
        hardest.map(|(index, _)| index)
    }

    /// What tells it from other assignments, for readers.
    pub fn title(&self) -> String {
        let assignment = &self.problems.assignment;
        let series = assignment.series().filter(|_| assignment.title.is_empty());
        let seed = series.map_or(String::new(), |series| format!("(시드 {})", series.seed));
        one_line(&format!("{} {}문제 {seed}", self.problems.title(), assignment.count()))
    }
}

impl Student {
    /// How many answers are right, and how many the score is out of.
    pub fn score(&self) -> (usize, usize) {
        (Mark::Right.count(&self.marks), Mark::total(&self.marks))
    }

    /// The written answers.
    pub fn written(&self) -> impl Iterator<Item = &str> {
        let answers = self.answers.iter().zip(&self.marks);
        answers.filter(|(_, mark)| **mark == Mark::Written).map(|(answer, _)| answer.as_str())
    }

    /// Its sender, where that tells more than its name.
    pub fn other_sender(&self) -> Option<&str> {
        self.sender.as_deref().filter(|sender| name_key(sender) != name_key(&self.name))
    }

    /// Its name, and whatever tells it from another link of that name.
    pub fn label(&self) -> String {
        let mut label = self.name.clone();
        if self.has_namesake || self.repeat.is_some() {
            label.extend(self.other_sender().map(|sender| format!(" ({sender})")));
        }
        label
    }

    /// What the teacher should know of this link, or nothing.
    pub(super) fn note(&self) -> String {
        let mut notes = Vec::new();
        let line = self.line;
        notes.extend(self.repeat.map(|repeat| match repeat {
            Repeat::Same => format!("중복({line}번째 줄): 같은 답을 또 냄"),
            Repeat::Different => format!("중복({line}번째 줄): 같은 이름, 다른 답"),
        }));
        notes.extend(
            self.has_namesake.then(|| format!("같은 이름이 또 있음(이 링크는 {line}번째 줄)")),
        );
        notes.extend(self.former_name.iter().map(|name| format!("처음 적은 이름: {name}")));
        notes.extend((self.round > 1).then(|| format!("그 기기에서 {}번째 풀이", self.round)));
        notes.join(" · ")
    }
}

impl Tally<'_> {
    /// The wrong answers that most students gave, in words, and how many gave each.
    pub(super) fn commonest(&self, problem: &Problem) -> Option<String> {
        let most = self.wrong.first()?.1;
        let tied = Vec::from_iter(self.wrong.iter().take_while(|(_, count)| *count == most));
        let names = tied.iter().take(2).map(|(answer, _)| format!("‘{}’", problem.name(answer)));
        let names = Vec::from_iter(names).join(", ");
        Some(match tied.len() {
            1 => format!("{names} ({most}명)"),
            2 => format!("{names} ({most}명씩)"),
            _ => format!("{names} 등 ({most}명씩)"),
        })
    }

    /// The share that was right, in whole percent, unless no answer could be judged.
    pub fn percent(&self) -> Option<usize> {
        (self.right * 100 + self.judged / 2).checked_div(self.judged)
    }

    /// The same, as it is shown.
    pub fn rate(&self) -> String {
        self.percent().map_or("—".into(), |percent| format!("{percent}%"))
    }
}
