//! A homework of the teacher's own puzzles and quizzes.

use super::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use widgets::author::Oracle;
use widgets::author::fitting::{MAX_LINK, fit};
use widgets::game::Spot;
use widgets::games::dealer;
use widgets::homework::{Assignment, Homework, Mark, Part, Quiz, QuizKind, Submission};
use widgets::syntax::{Fence, fence};
use widgets::widget::{Event, Widget};

/// What the block, whose lines are parted by `;`, adds to a set.
fn part(source: &str) -> Part {
    let lines = Vec::from_iter(source.split(';'));
    let Fence::Block { facts, .. } = fence(lines[0], &lines[1..], &Oracle::default()) else {
        panic!("{source}")
    };
    facts.part.expect(source)
}

fn quiz(kind: QuizKind, question: &str, choices: &[&str], key: &[&str]) -> Part {
    let owned = |texts: &[&str]| texts.iter().map(|text| text.to_string()).collect();
    let (id, question) = (widgets::link::hash(question), question.into());
    Part::Quiz(Quiz { id, kind, question, choices: owned(choices), key: owned(key), limit: 0 })
}

fn short(question: &str) -> Part {
    quiz(QuizKind::Short, question, &[], &["7"])
}

fn board(title: &str, parts: &[Part]) -> Homework {
    let mut board = Homework::new(fit(title, parts).unwrap(), dealer).unwrap();
    board.update(Event::Start(7));
    board
}

fn type_in(board: &mut Homework, answers: &[&str]) {
    for answer in answers {
        act(board, "type", answer);
        act(board, "next", "");
    }
}

fn every_kind() -> [Part; 6] {
    [
        part("nim puzzle;heaps: 3 4 5"),
        quiz(QuizKind::One, "합은?", &["0", "2"], &["2"]),
        quiz(QuizKind::Ox, "맞나요?", &["", ""], &["1"]),
        quiz(QuizKind::Many, "짝수는?", &["2", "3", "4"], &["1.3"]),
        short("몇 번?"),
        quiz(QuizKind::Written, "왜?", &[], &[]),
    ]
}

/// Version 2 of a result link, for [`every_kind`].
const PINNED: &str = "#hw2=g4etccnwidovrouybeyaumjogietccjrbeys4myjg7piycjqz5ccbqomxtolvsfwjthjilqlbm63qxja4h3aacru2qumvxakoaew42lnbfxdglrufy2qsmjogifg63qjmqytizbsmm2tqcjqbezatxljz5ad6cjqbezau33ybfrtenjqmy2gimijgaetccob324jrtuuh4eqsctnmeewembthe2dgzbrbeyasmjogme5dxokdc5jipyjgietgcjubjzwqcjvgnrwmmrugfrasmjwbe3qtquhedciqpyko5zasyrrmizwiztegmetgmbqbee44xb7adqvierw";

#[test]
fn every_kind_of_answer_travels_in_a_link_of_version_2_which_never_changes() {
    let mut board = board("4차시", &every_kind());
    board.update(Event::Press { at: Spot(1, 2), touch: false });
    for presses in ["", "21", "1", "1232"] {
        presses.chars().for_each(|number| act(&mut board, "choose", &number.to_string()));
        act(&mut board, "next", "");
    }
    type_in(&mut board, &[" ", "7회", " 0을\t만드니까요.\r\n\n=끝 😀 "]);
    assert_eq!(hand_in(&mut board, "김하늘"), format!("https://example.org/a/{PINNED}"));
    let book = marked(PINNED);
    assert_eq!(marks(&book), ["김하늘 ○×○○○글"]);
    let student = &book.groups()[0].students[0];
    assert_eq!(student.score(), (4, 5));
    assert_eq!(Vec::from_iter(student.written()), ["0을 만드니까요.\n\n=끝 😀"]);
}

#[test]
fn a_puzzle_of_every_game_is_marked_from_its_link_alone() {
    let puzzles = [
        "nim puzzle;heaps: 1 1 5;rule: misere",
        "domineering puzzle;..#.;..#.;turn: horizontal",
        "tictactoe puzzle;moves: 1,1 2,2 3,3",
        "takeaway puzzle;heaps: 6;take: 1-2;split: on",
        "hanoi puzzle;position: 113",
        "baseball puzzle;123 out;145 2B;267 1S;894 1B",
        "omok puzzle;black: h8 i8 j8;white: h9 i9 f6;view: auto",
        "cram puzzle;size: 3x4;moves: 1,1-1,2",
        "colorcode homework;count: 2",
    ];
    let assignment = fit("", &puzzles.map(part)).unwrap();
    let problems = problems(assignment.clone());
    let answers = problems.made().iter().map(|it| it.solutions().pop().unwrap()).collect();
    let book = marked(&Submission { answers, ..handed("가", assignment, &[]) }.fragment());
    assert_eq!(book.groups()[0].students[0].marks, [Mark::Right; 10]);
}

#[test]
fn answers_stay_with_their_problems_when_the_teacher_changes_the_homework() {
    let mut before = board("4차시", &["가", "나", "다"].map(short));
    type_in(&mut before, &["1", "2"]);
    let mut after = board("5차시", &["새", "나", "다", "가"].map(short));
    restore(&mut after, &before);
    assert!(words(&after.view()).contains("그대로인 2문제의 답은 남아 있으니 2문제만"));
    assert_eq!(state(&after, "number"), "1");
    type_in(&mut after, &["3", "4"]);
    let link = hand_in(&mut after, "하늘");
    assert_eq!(marked(&link).groups()[0].students[0].answers, ["3", "2", "4", "1"]);

    let mut longer = board("5차시", &["새", "나", "다", "가", "끝"].map(short));
    restore(&mut longer, &after);
    assert_eq!(state(&longer, "number"), "5");
    assert!(words(&longer.view()).contains("링크는 새로 보내야 합니다. 하늘 학생이 아니면"));
    let mut reloaded = board("5차시", &["새", "나", "다", "가", "끝"].map(short));
    restore(&mut reloaded, &longer);
    assert!(words(&reloaded.view()).contains("하늘 학생"));
    type_in(&mut reloaded, &["5"]);
    assert!(words(&reloaded.view()).contains("다른 학생이라면"));
}

#[test]
fn work_follows_a_renamed_lesson_but_not_into_another_homework() {
    let mut before = board("4차시", &["가", "나", "다"].map(short));
    type_in(&mut before, &["1"]);
    let cases = [
        ("4차시", "가 나 다", "2"),
        ("사후 검사", "가 나 다", "1"),
        ("4차시", "가 나 새", "2"),
        ("복습", "가 나 다 새", "1"),
        ("4차시", "가 새 끝", "1"),
    ];
    for (title, questions, number) in cases {
        let mut elsewhere = board(title, &Vec::from_iter(questions.split(' ').map(short)));
        act(&mut elsewhere, "restore", &format!("=damaged\u{1E}~{}", state(&before, "saved")));
        assert_eq!(state(&elsewhere, "number"), number, "{title}: {questions}");
    }
}

#[test]
fn a_written_answer_is_offered_for_a_reworded_question_but_not_for_next_weeks() {
    let written = |question| quiz(QuizKind::Written, question, &[], &[]);
    let mut before = board("소감", &[short("가"), written("느낀 점")]);
    type_in(&mut before, &["7", "재미있었다"]);
    let mut reworded = board("소감", &[short("가"), written("느낀 점은?")]);
    restore(&mut reworded, &before);
    assert_eq!([state(&reworded, "number"), state(&reworded, "stage")], ["2", "chosen"]);
    assert!(words(&reworded.view()).contains("재미있었다"));
    let mut next_week = board("소감", &[short("나"), written("느낀 점")]);
    restore(&mut next_week, &before);
    assert!(!state(&next_week, "saved").contains("재미있었다"));
}

#[test]
fn wrong_answers_that_mean_the_same_are_counted_together() {
    let assignment = fit("", &[short("몇 번?")]).unwrap();
    let answers = [("가", "9"), ("나", "8회"), ("다", "8이요"), ("라", "７")];
    let links =
        answers.map(|(name, answer)| handed(name, assignment.clone(), &[answer]).fragment());
    assert_eq!(marked(&links.join(" ")).groups()[0].tally(0).wrong, [("8회", 2), ("9", 1)]);
}

#[test]
fn a_link_with_another_key_or_title_is_never_marked_with_the_class() {
    let link = |name, title: &str, key| {
        let parts = vec![quiz(QuizKind::Short, "몇 번?", &[], &[key])];
        handed(name, Assignment { title: title.into(), parts }, &["8"]).fragment()
    };
    let book = marked(
        &[
            link("가", "전", "7"),
            link("나", "전", "8"),
            link("다", "전", "7"),
            link("가", "후", "7"),
        ]
        .join("\n"),
    );
    assert_eq!(Vec::from_iter(book.groups().iter().map(|it| it.counted().count())), [2, 1, 1]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_longest_answers_that_the_fields_take_fit_in_a_link_and_come_back(
        kinds in prop::collection::vec(0..6usize, 1..12),
        question in "[가-힣 ]{1,80}",
        typed in "[가-힣a-z⊕.,]{300}",
    ) {
        let asked = |index: usize| match every_kind()[index].clone() {
            Part::Quiz(quiz) => Part::Quiz(Quiz { question: question.clone(), ..quiz }),
            puzzle => puzzle,
        };
        let Ok(assignment) = fit("4차시", &Vec::from_iter(kinds.into_iter().map(asked))) else {
            return Err(TestCaseError::reject("too long"));
        };
        let answers = Vec::from_iter(assignment.parts.iter().map(|part| match part {
            Part::Quiz(quiz) if quiz.kind.is_typed() => typed.chars().take(quiz.limit).collect(),
            Part::Quiz(quiz) => quiz.key[0].clone(),
            _ => "1.2".to_string(),
        }));
        let work = Submission { answers: answers.clone(), ..handed(&"가".repeat(30), assignment, &[]) };
        let link = "x".repeat(250) + &work.fragment();
        prop_assert!(link.len() <= MAX_LINK, "{}", link.len());
        let book = marked(&link);
        prop_assert_eq!(&book.groups()[0].students[0].answers, &answers);
    }
}
