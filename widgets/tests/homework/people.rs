//! Which links are one person's, and who sent them.

use super::support::*;
use games::Random;
use widgets::homework::{Gradebook, Repeat, Submission};

fn on(device: u32, round: u32, name: &str, marks: &str) -> Submission {
    Submission { device: Some(device), round, ..nim_work(name, "1", marks) }
}

fn counted(book: &Gradebook) -> Vec<String> {
    let rows = book.groups()[0].by_name().into_iter().filter(|student| student.repeat.is_none());
    rows.map(|student| format!("{} {}", student.name, student.score().0)).collect()
}

#[test]
fn a_class_is_counted_rightly_in_whatever_order_its_links_come() {
    let mut links = [
        on(1, 1, "이서연", "oo"),
        on(2, 1, "이서연", "xx"),
        on(2, 1, "이서연", "xx"),
        on(3, 1, "박지혼", "ox"),
        Submission { edition: 1, ..on(3, 1, "박지훈", "ox") },
        // Two on one phone, and then the first again, having seen the solutions.
        on(4, 1, "김하늘", "xx"),
        on(4, 2, "김바다", "ox"),
        on(4, 3, "김 하늘", "oo"),
    ]
    .map(|work| work.fragment());
    let random = &mut Random::new(1);
    for _ in 0..50 {
        let [one, other] = [(); 2].map(|()| random.below(links.len()));
        links.swap(one, other);
        let book = marked(&links.join("\n"));
        let (group, mut people) = (book.groups()[0], counted(&book));
        people.sort();
        assert_eq!(people, ["김바다 1", "김하늘 0", "박지훈 1", "이서연 0", "이서연 2"]);
        assert_eq!([0, 1].map(|index| group.tally(index).rate()), ["60%", "20%"]);
        assert_eq!(group.hardest(), Some(1));
        let repeats = Vec::from_iter(group.by_name().iter().filter_map(|student| student.repeat));
        assert_eq!(repeats, [Repeat::Different]);
        let former = Vec::from_iter(group.counted().filter_map(|it| it.former_name.as_deref()));
        assert_eq!(former, ["박지혼"]);
        assert_eq!(group.counted().filter(|student| student.has_namesake).count(), 2);
    }
}

#[test]
fn namesakes_on_one_phone_are_two_where_two_people_send_their_links() {
    let [first, second] = [1, 2].map(|round| on(1, round, "이서연", "o").fragment());
    let count = |sender| {
        let chat = format!("[서연] [오후 3:12] {first}\n[{sender}] [오후 3:20] {second}");
        marked(&chat).groups()[0].counted().count()
    };
    assert_eq!([count("서연"), count("작은 서연")], [1, 2]);
}

#[test]
fn the_sender_is_shown_where_the_text_says_so() {
    let cases = [
        ("[서연 엄마] [오후 3:12] LINK", Some("서연 엄마")),
        ("[서연] [3:12 PM] 숙제입니다\nLINK", Some("서연")),
        ("2026년 3월 11일 오후 3:12, 이서연, 3반 : LINK", Some("이서연, 3반")),
        ("2026. 3. 11. 15:12, 서연 : 숙제 : LINK", Some("서연")),
        ("Mar 11, 2026 at 3:12 PM, Seoyeon : LINK", Some("Seoyeon")),
        ("2026-03-11 15:12:00,\"서연\",\"LINK\"", Some("서연")),
        ("\"2026/03/11 3:12:00 오후 GMT+9\",\"a@example.org\",\"LINK\"", Some("a@example.org")),
        ("\"2026/03/11 3:12:00 오후 GMT+9\",\"LINK\",\"좋았어요\"", None),
        ("타임스탬프,반,이름,링크\n2026-03-11 15:12:00,3반,서연,LINK", Some("서연")),
        ("[숙제] [4차시] LINK", None),
        ("[선생님] [오후 3:12] 내세요\n\nLINK", None),
        ("[하늘] [오후 3:12] #hw1=cut\nLINK", None),
    ];
    for (text, sender) in cases {
        let book = marked(&text.replace("LINK", &nim_link("가", "1", "o")));
        assert_eq!(book.groups()[0].students[0].sender.as_deref(), sender, "{text}");
    }
}

#[test]
fn a_cut_link_is_not_asked_for_again_once_it_has_come_whole() {
    let work = on(1, 1, "이서연", "oo");
    let renamed = Submission { edition: 1, name: "3번 이서연".into(), ..work.clone() };
    let (link, old) = (work.fragment(), format!("#hw1={}", first_version(&work)));
    let cases = [
        (&link, link.clone(), 0),
        (&old, old.clone(), 0),
        (&link, renamed.fragment(), 0),
        (&link, on(2, 1, "이서연", "oo").fragment(), 1),
        (&link, on(1, 2, "이서연", "oo").fragment(), 1),
    ];
    for (cut, later, asked) in cases {
        assert_eq!(marked(&format!("{}…\n{later}", &cut[..50])).unread.len(), asked, "{later}");
    }
}
