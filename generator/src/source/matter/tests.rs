use super::{Reason, Standing, read};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const DRAFT: Standing = Standing::Private(Reason::Draft);

/// What `body` says on 2 March 2027, at ten in the morning in Seoul.
fn standing(body: &str) -> Standing {
    super::standing(body, "2027-03-02T10:00:00+09:00".parse().unwrap())
}

fn value(matter: &str, key: &str) -> String {
    let entries = read(&format!("---\n{matter}\n---\n글\n")).entries;
    let entry = entries.iter().find(|entry| entry.key == key);
    entry.unwrap_or_else(|| panic!("no {key} in {matter}")).values.join("|")
}

#[test]
fn an_unquoted_title_is_read_as_typed() {
    let titles =
        ["님: 입문", "문제 #1", "[1차시]", "3.10", "{{nim.sum 1 2}}", "\"님\" 입문", "*님", "null"];
    for title in titles {
        assert_eq!(value(&format!("# 주석\ntitle: {title}\ntags: [a,\n  b]"), "title"), title);
    }
    assert_eq!(value(r#"title: "$a \times b$""#, "title"), r"$a \times b$");
    assert_eq!(value("title:님\norder：2", "title"), "님");
}

#[test]
fn the_rest_is_yaml() {
    for (matter, key, expected) in [
        (r#"title: "\uB2D8" # 주석"#, "title", "님"),
        ("description: >-\n  첫 줄\n  둘째 줄", "description", "첫 줄 둘째 줄"),
        ("order: 2 # 둘째", "order", "2"),
        ("order: 2 # 둘째\nimage: a: b", "order", "2"),
        ("author:\n- 가\n- name: 나\n  mail: x", "author", "가|나"),
        ("me: &me 가\nauthor: *me", "author", "가"),
        ("  title: 님\n  order: 1", "title", "님"),
        ("{title: 님, order: 1}", "order", "1"),
        ("seo:\n  title: 딴 것\ndate created: 2024\ntitle: 님", "title", "님"),
    ] {
        assert_eq!(value(matter, key), expected, "{matter}");
    }
}

#[test]
fn text_between_rules_is_no_front_matter() {
    for text in [
        "참고: 글",
        "# 제목",
        "# 제목\nNote: 글",
        "날짜: 내일\n장소: 교실",
        "공개 수업 안내",
        "- 가",
    ] {
        let body = format!("---\n{text}\n---\n");
        let matter = read(&body);
        assert!(matter.length == 0 && matter.fault.is_none(), "{text}");
        assert_eq!(standing(&body), Standing::Unstated, "{text}");
    }
}

#[test]
fn aliases_and_nesting_cannot_multiply() {
    let mut bomb = String::from("a0: &a0 [x, x, x, x, x, x, x, x, x]\n");
    for level in 1..30 {
        bomb += &format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9));
    }
    assert_eq!(value(&format!("{bomb}author: *a29"), "author"), "*a29");
    assert_eq!(value(&format!("tags: {}\ntitle: 님", "[".repeat(100_000)), "title"), "님");
    assert_eq!(read(&format!("+++\ntitle = {}\n+++\n", "[".repeat(100_000))).length, 0);
}

#[test]
fn a_draft_is_known_however_it_is_spelled() {
    #[rustfmt::skip]
    let drafts = [
        "draft: true", "Draft: TRUE", "draft:true", "draft: \"yes\" # 아직", "ｄｒａｆｔ：ｔｒｕｅ",
        "'draft': 1", "published: false", "publish: no", "공개: 아니요", "공개: 아니오", "공개: X",
        "공개: 비공개", "공개 여부: 안 함", "비공개: 예", "초안: 네", "status: draft", "{draft: true}",
        "draft: false\ndraft: true", "draft: false\npublished: false", "draft:\n  true",
        "base: &base {draft: true}\n<<: *base", "description: |\n  ...\ndraft: true",
    ];
    for matter in drafts {
        assert_eq!(standing(&format!("---\n{matter}\n---\n")), DRAFT, "{matter}");
    }
    assert_eq!(standing("+++\ndraft = true\n+++\n"), DRAFT);
    #[rustfmt::skip]
    let public = [
        "draft: false", "공개: 예", "published: 2024-03-11", "status: done", "# draft: true\ntitle: 님",
        "title: draft: true", "comments:\n  published: false", "title: 가\n---\n글\n\ndraft: true",
    ];
    for matter in public {
        assert!(!standing(&format!("---\n{matter}\n---\n")).is_private(), "{matter}");
    }
}

#[test]
fn a_page_is_private_until_its_time_comes_and_once_it_is_over() {
    let [waiting, expired] = [Reason::Waiting, Reason::Expired].map(Some);
    for (matter, expected) in [
        ("publishDate: 2027-03-03", waiting),
        ("publishDate: 2027-03-02", None),
        ("publishDate: 2027-03-02T02:00:00Z", waiting),
        ("publishDate: 2027-03-02T09:59:00+09:00", None),
        ("publish_date: 2027-03-02 10:01", waiting),
        ("공개일: 2027년 3월 2일 오후 3시", waiting),
        ("공개일: 2027. 3. 2. (화) 9시 반", None),
        ("published: 2028-01-01", waiting),
        ("expiryDate: 2027-03-01", expired),
        ("expiryDate: 2027-03-03", None),
        ("date: 2099-01-01", None),
        ("publishDate:", None),
        ("공개일: 다음 주", Some(Reason::Draft)),
    ] {
        assert_eq!(standing(&format!("---\n{matter}\n---\n")).reason(), expected, "{matter}");
    }
}

#[test]
fn a_key_counts_in_the_first_paragraph_under_the_title_and_no_further() {
    for body in [
        "# 답\n공개: 아니요\n",
        "# 답\n\n작성: 수학과\n**공개: 아니요**\n",
        "답\n===\n\n- 초안: 예\n",
        "답\n\n공개：아니요\n",
        "---\ntitle: 답\n---\n공개: 아니요\n",
        "---\norder: 1\n---\n<!-- 메모\n\n-->\n# 답\n\n(상태: 초안)\n",
        "{\"title\": \"답\", \"draft\": true}\n",
    ] {
        assert_eq!(standing(body), DRAFT, "{body}");
    }
    for body in [
        "# 글\n\n첫 문단\n\n공개: 아니요\n",
        "# 글\n\n`공개: 아니요`라고 적습니다.\n",
        "# 글\n\n```\ndraft: true\n```\n",
        "# 글\n발행: 수학 동아리\n상태: 좋음\n",
    ] {
        assert_eq!(standing(body), Standing::Unstated, "{body}");
    }
}

#[test]
fn in_doubt_it_is_a_draft() {
    for body in [
        "---\ndraft: ture\n---\n",
        "---\ndraft:\n---\n",
        "{\n\"title\": \"답\"\n\"draft\": true\n}\n",
        "title: 가\ndraft: true\n---\n",
        "---\n공개: 다음 주\n---\n",
        "---\ndraft: true\n\n# 시험\n",
        "---\n시험 문제\ndraft: true\n---\n",
        "---\ntitle: 가\n  draft: true\n---\n",
        "---\ndraft = true\n---\n",
        "---\ndraft true\n---\n",
        "--\ndraft: true\n--\n",
        "<!-- 주석 -->\n---\ndraft: true\n---\n",
        "+++\ntitle = \"가\ndraft = true\n+++\n",
    ] {
        assert!(matches!(standing(body), Standing::Doubtful(_)), "{body}");
    }
}

#[rustfmt::skip]
const PIECES: [&str; 26] = [
    "\n", "\n", "title: ", "author:", "제목：", "order = ", "  ", "\t", "- ", "# ", "\"", "'", "[", "]",
    "{", "}", "&a ", "*a", "|", ">", ": ", "? ", "가", "\\", "%", "!x ",
];

fn lines() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&PIECES[..]), 0..16)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn front_matter_never_takes_the_text_after_it(inside in lines(), is_toml: bool) {
        let fence = if is_toml { "+++" } else { "---" };
        let body = format!("{fence}\n{inside}\n{fence}\n글\n");
        let matter = read(&body);
        prop_assert!(matter.length == 0 || &body[matter.length..] == "글\n");
        for entry in matter.entries {
            prop_assert!(entry.span.end < matter.length && body.get(entry.span).is_some());
        }
    }

    #[test]
    fn no_other_line_publishes_a_draft(before in lines(), after in lines()) {
        let body = format!("---\n{before}\ndraft: true\n{after}\n---\n글\n");
        prop_assert!(standing(&body).is_private());
    }
}
