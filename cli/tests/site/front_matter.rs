//! Front matter as other tools and Korean authors write it.

use crate::support::Site;

fn with(matter: &str) -> Site {
    Site::of(&format!("---\n{matter}\n---\n\n글입니다.\n"))
}

#[test]
fn the_author_and_the_day_stand_under_the_title() {
    for document in [
        "---\ndate: 2024-03-01T09:00:00+09:00\nauthor: [김<b>, 이]\n---\n# 님\n\n글",
        "---\n제목: 님\n날짜: 2024. 3. 1.\n글쓴이: 김<b>, 이\n---\n글",
        "+++\ntitle = '님'\ndate = 2024-03-01\nauthors = ['김<b>', '이']\n+++\n글",
    ] {
        let site = Site::of(document).built();
        assert_eq!(site.texts("a", "h1"), ["님"]);
        assert_eq!(site.texts("a", "h1 + .byline"), ["글쓴이 김<b>, 이 · 2024년 3월 1일"]);
        assert_eq!(site.attributes("a", "time", "datetime"), ["2024-03-01"]);
        assert_eq!(site.texts("", ".cards span"), ["글"]);
    }
}

#[test]
fn a_date_that_is_no_single_day_is_shown_as_typed() {
    for date in ["2024년 봄", "2023-02-29", "2024. 3. 1. ~ 3. 5.", "03/01/2024"] {
        assert_eq!(with(&format!("date: {date}")).built().texts("a", ".byline"), [date]);
    }
    assert!(with("date: \"{{date}}\"\nauthor:").built().texts("a", ".byline").is_empty());
}

#[test]
fn other_tools_keys_are_silent_and_slips_are_named() {
    let quiet =
        with("layout: post\ntime: 40\nfolder: a\ndata: x.csv\nname: 가\nupdated: 1\n태그: [가]");
    assert_eq!(quiet.run(&["check"]).err, "Checked 1 page: no errors\n");
    for (slip, meant) in [
        ("drfat: false", "`draft`"),
        ("auther: 김", "`author`"),
        ("dtae: 2024-03-01", "`date`"),
        ("재목: 님", "`제목`"),
        ("순서: 첫째", "whole number"),
    ] {
        with(&format!("layout: post\n{slip}")).run(&["check"]).says(0, &["a.md:3", meant]);
    }
    for slip in ["drfat: true", "publised: false", "공게: 아니요"] {
        with(&format!("layout: post\n{slip}")).run(&["check"]).says(1, &["a.md:3", "did you mean"]);
    }
    with("descripton: 가").run(&["check"]).says(1, &["a.md:2", "`description`"]);
}

#[test]
fn broken_front_matter_is_named() {
    with("title: 가\n무슨 말").run(&["check"]).says(1, &["a.md:3", "breaks off"]);
    with("# 주석\ntitle: 가\n무슨 말").run(&["check"]).says(0, &["a.md:4", "breaks off"]);
    Site::of("+++\ntitle = 가\n+++\n").run(&["check"]).says(0, &["a.md:2", "breaks off"]);
}

#[test]
fn a_description_holds_no_markup() {
    for (written, shown) in [
        ("**님**과 [`XOR`](b.md)을 <b>배웁니다</b>.<br>끝", "님과 XOR을 배웁니다. 끝"),
        (
            "1. 7*7*7가지, a_b_c, 1 < 2, <Winning Ways>",
            "1. 7*7*7가지, a_b_c, 1 < 2, <Winning Ways>",
        ),
        ("[1차시] 합은 {{nim.sum 1 2}}", "[1차시] 합은 3"),
    ] {
        let site = with(&format!("description: {written}")).built();
        assert_eq!(site.attributes("a", "[name=description]", "content"), [shown]);
    }
}

#[test]
fn text_with_only_sections_takes_its_title_from_its_name() {
    let site = Site::new(&[
        ("content/대칭.md", "글\n\n## 절"),
        ("content/b.md", "## 절\n\n글"),
        ("content/c.md", "글\n\n# 제목"),
        ("content/단원/README.md", "글\n\n## 절"),
    ]);
    assert_eq!(site.built().texts("", ".cards strong"), ["절", "제목", "단원", "대칭"]);
}
