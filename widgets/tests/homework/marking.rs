//! Result links, and the marks that they get.

use super::support::*;
use games::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use widgets::game::{Input, Reply, Spot, Verdict};
use widgets::games::dealer;
use widgets::homework::{
    Damage, Dealt, Gradebook, MarkingBox, Part, Repeat, Showing, Submission, Task,
};
use widgets::html::Node;
use widgets::widget::Widget;

/// Version 1 of a result link, written from the format's description by another program.
pub const PINNED: &str = "5k4yb3mvtdvyvgaknzuw2cqkghv3bgakgefdgcrrbiys4mjngixdcljtfyyqvugnzi3q";

fn three(game: &str, rule: &str, answers: &str) -> Submission {
    handed(
        "김하늘",
        Dealt::new(game, rule, "1반", Level::One, 3),
        &Vec::from_iter(answers.split(' ')),
    )
}

#[test]
fn a_link_of_version_1_is_marked_as_ever() {
    assert_eq!(first_version(&three("nim", "", "1.1 2.1 3.1")), PINNED);
    let book = marked(&format!("#hw1={PINNED}"));
    let positions = tasks(&book.groups()[0].problems).into_iter().map(|task| task.notation());
    assert_eq!(positions.collect::<Vec<_>>(), ["2 1 5 2", "7 7 3", "7 7 1"]);
    assert_eq!(marks(&book), ["김하늘 ××○"]);
}

#[test]
fn links_are_found_in_whatever_surrounds_them() {
    let link = |name| nim_link(name, "1", "ox");
    let text = [
        format!("[가] [오후 3:12] {}입니다ㅋㅋ", link("가")),
        format!("2024-03-11,\"나\",\"({}).\"", link("나")),
        format!("{}{}", link("다"), link("라")),
        link("마").replace('#', "%23").replace('=', "%3d"),
        link("바").to_uppercase(),
        "#hw1 다 했어요 100% #hw".into(),
    ];
    let book = marked(&text.join("\r\n"));
    assert_eq!(marks(&book), ["가", "나", "다", "라", "마", "바"].map(|name| format!("{name} ○×")));
    assert!(book.unread.is_empty());
}

#[test]
fn any_cut_or_changed_letter_is_named_and_never_marked() {
    for link in [format!("#hw1={PINNED}"), three("nim", "", "1.1 2.1 3.1").fragment()] {
        for at in "#hw1=".len()..link.len() {
            let other = if &link[at..=at] == "a" { "b" } else { "a" };
            let book = marked(&format!("{0}\n{0}{other}{1}", &link[..at], &link[at + 1..]));
            assert!(book.groups().is_empty());
            let faults: Vec<_> = book.unread.iter().map(|it| (it.line, it.damage)).collect();
            assert_eq!(faults, [(1, Damage::Broken), (2, Damage::Broken)]);
        }
    }
    let book = marked(&format!("[하늘맘] https://example.org/#hw1={}…", &PINNED[..30]));
    assert_eq!(
        (book.unread[0].name.as_deref(), &*book.unread[0].context),
        (Some("김하늘"), "[하늘맘]")
    );
}

#[test]
fn a_whole_link_that_does_not_fit_is_named_with_its_reason() {
    let cases = [
        (format!("#hw3={PINNED}"), Damage::Newer),
        (three("chomp", "", "1.1 1.1 1.1").fragment(), Damage::Newer),
        (three("nim", "", "1.1 1.1").fragment(), Damage::Illegal),
        (three("nim", "", "1.1 1.1 1.1 1.1").fragment(), Damage::Illegal),
        (three("nim", "", "1.1 1.1 9.9").fragment(), Damage::Illegal),
        (three("nim", "x", "1.1 1.1 1.1").fragment(), Damage::Illegal),
    ];
    for (link, damage) in cases {
        let book = marked(&link);
        assert_eq!((book.groups().len(), book.unread[0].damage), (0, damage), "{link}");
    }
}

#[test]
fn in_version_1_repeats_are_listed_but_not_counted_and_assignments_stay_apart() {
    let links = [
        ("10번 나", "1", "ox"),
        ("2번 가", "1", "xx"),
        ("2번가", "1", "xx"),
        ("2번 가", "1", "oo"),
        ("2번 가", "2", "oo"),
        ("다", "1", "ox"),
    ];
    let link =
        |(name, seed, marks)| format!("#hw1={}", first_version(&nim_work(name, seed, marks)));
    let book = marked(&links.map(link).join("\n"));
    let [first, second] = book.groups()[..] else { panic!("two assignments") };
    let rows: Vec<_> = first.by_name().iter().map(|it| (it.line, it.repeat)).collect();
    let (same, other) = (Some(Repeat::Same), Some(Repeat::Different));
    assert_eq!(rows, [(6, None), (2, None), (3, same), (4, other), (1, None)]);
    assert_eq!([0, 1].map(|index| first.tally(index).rate()), ["67%", "0%"]);
    assert_eq!(first.tally(1).wrong, [(&*first.students[0].answers[1], 3)]);
    assert_eq!((second.counted().count(), second.tally(0).wrong.len()), (1, 0));
}

#[test]
fn the_commonest_wrong_move_is_drawn_on_its_board() {
    let assignment = Dealt::new("nim", "", "1", Level::Three, 1);
    let problems = problems(assignment.clone());
    let task = tasks(&problems)[0];
    let wrong: Vec<_> =
        ["1.1", "2.1", "3.1"].into_iter().filter(|it| task.solutions() != [*it]).collect();
    let links = [("가", wrong[0]), ("나", wrong[1]), ("다", wrong[1])]
        .map(|(name, answer)| handed(name, assignment.clone(), &[answer]).fragment());
    let mut marking = MarkingBox::new(dealer);
    act(&mut marking, "mark", &links.join(" "));
    let view = marking.view();
    assert!(words(&view).contains(&format!("가장 많은 오답‘{}’ (2명)", task.name(wrong[1]))));
    let heaps = all(&view).into_iter().filter(|node| node.get("class") == Some("heap"));
    let rung = heaps.zip(1..).filter(|(heap, _)| !values(heap, "data-played").is_empty());
    assert_eq!(rung.map(|(_, heap)| format!("{heap}.1")).collect::<Vec<_>>(), [wrong[1]]);
}

#[test]
fn a_name_stays_text_in_the_page_and_in_excel() {
    let names = [
        "=1+1",
        "+82",
        "-3",
        "@a",
        " \t=A1",
        "a,\"b\"",
        "x;=1",
        "<img src=x>",
        "\u{1b}[2J\u{202E}가",
    ];
    let text = names.map(|name| nim_link(name, "1", "o")).join("\n") + "\n=CMD() #hw1=a";
    let csv = marked(&text).to_csv();
    let rows: Vec<_> = csv.split_terminator("\r\n").collect();
    assert_eq!(rows[0], "\u{FEFF}이름,맞힌 수,문제 수,숙제,비고,1번");
    let cells: Vec<_> = rows[1..10].iter().map(|row| row.split(",1,1,").next().unwrap()).collect();
    let wanted = [
        "'+82",
        "'-3",
        "<img src=x>",
        "'=1+1",
        "'=A1",
        "'@a",
        "[2J가",
        "\"a,\"\"b\"\"\"",
        "\"x;=1\"",
    ];
    assert_eq!(cells, wanted);
    assert!(rows[10].starts_with(",,,읽지 못한 링크,10번째 줄 ‘=CMD()’"), "{}", rows[10]);
    let mut marking = MarkingBox::new(dealer);
    act(&mut marking, "mark", &text);
    assert!(!marking.view().to_html().contains("<img"));
}

#[test]
fn a_name_that_looks_like_a_number_or_a_date_survives_excel() {
    let cell =
        |name| marked(&nim_link(name, "1", "o")).to_csv().lines().nth(1).unwrap().to_string();
    for name in ["3-12", "0107", "10312", "1/2", "3:12", "1e5", "3월 12일", "Mar 3", "TRUE", "(3)"]
    {
        assert!(cell(name).starts_with(&format!("'{name},1,1,")), "{}", cell(name));
    }
    for name in ["7번 김하늘", "3-12 이서연", "Kim 2", "오월"] {
        assert!(cell(name).starts_with(&format!("{name},1,1,")), "{}", cell(name));
    }
}

/// A problem whose engine can tell nothing of the answer `2`.
struct Doubtful(u64);

impl Task for Doubtful {
    fn title(&self) -> &str {
        ""
    }
    fn turn(&self) -> Option<&'static str> {
        None
    }
    fn notation(&self) -> String {
        self.0.to_string()
    }
    fn question(&self) -> String {
        String::new()
    }
    fn how(&self) -> &str {
        ""
    }
    fn board(&self, _: Showing) -> Node {
        widgets::html::el("div", "")
    }
    fn neighbour(&self, _: Spot, _: &str) -> Option<Spot> {
        None
    }
    fn input(&mut self, _: Input) -> Reply<String> {
        Reply::Ignored
    }
    fn typed(&self) -> Option<String> {
        None
    }
    fn is_typed(&self) -> bool {
        false
    }
    fn key_on_paper(&self) -> Node {
        widgets::html::el("span", "")
    }
    fn allows(&self, _: &str) -> bool {
        true
    }
    fn judge(&self, answer: &str) -> Verdict {
        [Verdict::Right, Verdict::Wrong, Verdict::Unproved][answer.parse::<usize>().unwrap()]
    }
    fn solutions(&self) -> Vec<String> {
        vec!["0".into()]
    }
    fn name(&self, answer: &str) -> String {
        answer.into()
    }
    fn reason(&self, _: &str) -> String {
        String::new()
    }
    fn fault(&self, _: &str) -> String {
        String::new()
    }
}

#[test]
fn an_unproved_answer_is_neither_right_nor_wrong() {
    fn deal(_: &Part) -> Option<Box<dyn Iterator<Item = Box<dyn Task>>>> {
        Some(Box::new((0..).map(|number| Box::new(Doubtful(number)) as Box<dyn Task>)))
    }
    let mut book = Gradebook::new(|_| Some(deal));
    book.mark(&three("nim", "", "0 1 2").fragment());
    assert_eq!(marks(&book), ["김하늘 ○×?"]);
    let tally = book.groups()[0].tally(2);
    assert_eq!((tally.percent(), tally.wrong.len()), (None, 0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_name_survives_any_text_around_its_link(
        name in "[가-힣a-z0-9&#=%<\"😀-]{1,30}",
        before in "(#hw|%23hw|%|1|=|%3D|http:|가|\\PC){0,12}",
        after in "\\PC{0,12}",
    ) {
        let book = marked(&format!("{before} {}{after}", nim_link(&name, "1", "x")));
        prop_assert_eq!(marks(&book), [format!("{name} ×")]);
    }
}
