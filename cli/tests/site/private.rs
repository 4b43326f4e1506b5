//! Nothing private gets out: private pages, teacher's notes, and the files that they use.

use crate::support::{Site, finish};
use std::process::Command;

const EXAM: &str =
    "---\ndraft: true\n---\n# 기말고사\n\n![](<문제 1.png>) ![](판.svg) [답](answers.html)\n";

fn names(site: &Site) -> Vec<String> {
    site.tree("site").into_keys().collect()
}

#[test]
fn a_draft_and_what_only_it_uses_are_in_no_file() {
    let site = Site::new(&[
        ("content/a.md", "# 안내\n\n![](판.svg)\n"),
        ("content/시험.md", EXAM),
        ("content/문제 1.png", "기말고사"),
        ("content/answers.html", "기말고사 <img src=key.png>"),
        ("content/key.png", "기말고사"),
        ("content/_drafts/b.md", "기말고사 ![[%ED%91%9C.PNG]] ![](/logo.png)"),
        ("content/_drafts/메모.png", "기말고사"),
        ("content/그림/표.png", "기말고사"),
        ("content/단원/index.md", "---\n공개: 아니요\n---\n기말고사"),
        ("content/단원/점수.png", "기말고사"),
        ("content/판.svg", "<svg/>"),
        ("content/1.png", ""),
        ("content/딴 곳/문제 1.png", ""),
        ("myosu.toml", "extra_files = ['**']"),
        ("content/logo.png", ""),
        ("templates/own.css", "h1 { background: url(../logo.png) }"),
    ]);
    let run = site.run(&["build", "--base-url", "https://example.org/"]);
    run.says(0, &["1 page"]);
    assert!(!run.err.contains("warning"), "{}", run.err);
    for (name, bytes) in site.tree("site") {
        assert!(!String::from_utf8_lossy(&bytes).contains("기말고사"), "{name}");
    }
    assert_eq!(site.read("site/sitemap.xml").matches("<url>").count(), 2);
    for kept in ["판.svg", "1.png", "딴 곳/문제 1.png", "logo.png"] {
        assert!(names(&site).contains(&kept.into()), "{kept}");
    }
}

#[test]
fn drafts_are_shown_marked_when_asked_and_then_go_again() {
    let site = Site::new(&[
        ("content/_drafts/b.md", "# 시험\n\n![](c.svg)"),
        ("content/_drafts/c.svg", "<svg/>"),
        ("templates/page.html", "{{ page.content | safe }}"),
        ("content/a.md", "[시험](_drafts/b.md)"),
    ]);
    site.run(&["build", "--drafts", "--base-url", "https://example.org"])
        .says(0, &["a.md:1", "a draft"]);
    assert_eq!(site.texts("_drafts/b", "h1 + .draft-mark strong"), ["초안"]);
    assert!(site.texts("a", ".draft-mark").is_empty());
    assert!(!site.read("site/sitemap.xml").contains("_drafts"));
    site.write("content/a.md", "가");
    assert!(!site.built().path("site/_drafts").exists());
}

#[test]
fn a_link_to_a_draft_is_an_error_even_where_dead_links_are_not() {
    for link in [
        "[가](시험.md)",
        "[가](시험/#절)",
        "[가](시험.html)",
        "![가](_drafts/c.png)",
        "[[시험]]",
        "[[채점표.pdf]]",
        "<a href=시험.md>가</a>",
    ] {
        let site = Site::new(&[
            ("content/a.md", link),
            ("content/시험.md", EXAM),
            ("content/_drafts/c.png", ""),
            ("content/교사용/채점표.pdf", ""),
            ("myosu.toml", "dead_links = \"warn\""),
        ]);
        site.run(&["check"]).says(1, &["a.md:1", "which is private or a draft"]);
    }
}

#[test]
fn a_fault_in_a_draft_stops_only_a_build_that_shows_it() {
    let site = Site::of("가");
    site.write("content/b.md", "---\ndraft: true\ntitel: 가\n---\n{{nim.sum 1 = 2}} [가](없음.md)");
    site.write("content/c.md", b"---\ndraft: true\n---\n\xFF\xFF\0");
    site.write("content/a.txt", "---\ndraft: true\n---\n");
    assert_eq!(site.run(&["check"]).err, "Checked 1 page: no errors\n");
    site.run(&["check", "--drafts"]).says(1, &["b.md:3", "b.md:5", "c.md:4", "one address"]);
}

#[test]
fn a_doubtful_draft_is_left_out_and_named() {
    let site = Site::of("---\ntitle: 가\ndraft: ture\n---\n");
    site.run(&["build"]).says(0, &["a.md:3", "not published"]);
    assert!(!site.path("site/a").exists());
}

#[test]
fn a_page_that_says_it_is_public_is_so_in_a_private_folder() {
    let public = "---\n공개: 예\n---\n![](그림.svg)";
    let site = Site::new(&[
        ("content/교사용/안내.md", public),
        ("content/교사용/그림.svg", "<svg/>"),
        ("content/시험/index.md", "---\n숨김: 예\n---"),
        ("content/시험/범위.md", "# 범위\n\n공개: 예"),
        ("content/index.md", "---\ndraft: true\n---"),
        ("content/_posts/2001-01-01-a.md", "![](../_images/b.svg)"),
        ("content/_images/b.svg", "<svg/>"),
        ("content/_pages/c.md", "---\ndate: 2999-01-01\n---\n글"),
    ]);
    site.run(&["build"]).says(0, &["4 pages"]);
    assert!(site.path("site/교사용/그림.svg").exists() && site.path("site/_images/b.svg").exists());
}

#[test]
fn a_teachers_copy_marks_each_note_and_keeps_it_out_of_what_other_pages_show() {
    let lesson = "> [!교사용] 준비\n> 비밀 [답](교사용/답.md)\n>\n> ## 비밀\n\n# 글\n\n## 가\n\n## 나\n\n## 다\n\n첫 문단";
    let site = Site::new(&[("content/a.md", lesson), ("content/교사용/답.md", "# 답")]);
    let run = site.run(&["build", "--drafts"]);
    assert!(!run.err.contains("warning"), "{}", run.err);
    assert_eq!(
        site.texts("a", ".teacher-note .teacher-mark strong, .callout-title"),
        ["교사용", "준비"]
    );
    assert_eq!(site.texts("교사용/답", ".draft-mark strong"), ["교사용"]);
    assert_eq!(site.texts("a", ".toc a"), ["가", "나", "다"]);
    let mut files = site.tree("site");
    files.retain(|_, bytes| String::from_utf8_lossy(bytes).contains("비밀"));
    assert_eq!(Vec::from_iter(files.into_keys()), ["a/index.html"]);
}

#[test]
fn where_it_is_unclear_what_is_hidden_nothing_is_published() {
    for (name, text, line, cause) in [
        ("a.md", "<!-- 5 --> 4, 비밀 -->", 1, "earlier `-->`"),
        ("a.md", "<!--\n5 -->\n\n비밀\n-->", 5, "earlier `-->`"),
        ("a.txt", "글\n\n가 <!-- 5 --> 4 비밀 --> 나", 3, "earlier `-->`"),
        ("a.md", "---\ntitle: 가 <!-- 5 --> 비밀 -->\n---\n글", 2, "earlier `-->`"),
        ("a.md", "```nim board\nheaps: 1\ncaption: 가 <!— 비밀 —>\n```", 3, "dashes"),
        ("a.md", "가 <!– 비밀 –>", 1, "dashes"),
        ("a.txt", "글\n\n＜！－－ 비밀 －－＞", 3, "dashes"),
        ("a.md", "<!-- 비밀 →\n\n글\n\n<!-- 비밀 -->", 1, "dashes"),
        ("a.md", "가 <!-- 비밀 —>", 1, "never closed"),
        ("a.txt", "글\n\n%% 비밀", 3, "never closed"),
        ("a.md", "```\n코드\n\n> [!교사용]\n> 비밀", 1, "never closed"),
        ("a.md", ":::교사용\n비밀", 1, "never closed"),
        ("a.md", ":::교사용\n:::쪽지\n가\n:::\n비밀\n:::", 6, "closes nothing"),
        ("a.md", "> [!교사용]\n\n비밀", 1, "nothing in it"),
        ("a.md", "> [!교사용]\n> 준비물\n- 비밀", 3, "belongs to the teacher's note"),
        ("a.md", "[!교사용] 비밀", 1, "opens no teacher's note"),
        ("a.md", "> 글\n> [!교사용] 비밀", 2, "opens no teacher's note"),
        ("a.md", "글\n\n    > [!교사용]\n    > 비밀", 3, "opens no teacher's note"),
        ("a.md", "::: 교사용 :::\n비밀", 1, "opens no teacher's note"),
        ("a.txt", "글\n\n> [!교사용]\n> 비밀입니다.", 3, "opens no teacher's note"),
        ("a.md", "글[^1]\n\n:::교사용\n[^1]: 비밀\n\n:::", 1, "inside a teacher's note"),
        ("a.md", "---\ntitle: 가\n교사욤: 예\n---\n비밀", 3, "`교사용`"),
        ("a.md", "---\n공게: 아니요\n---\n비밀", 2, "`공개`"),
        ("a.md", "> [교사용]\n> 비밀", 1, "opens no teacher's note"),
        ("a.md", "> **교사용** 비밀", 1, "opens no teacher's note"),
        ("a.md", "【교사용】 비밀", 1, "opens no teacher's note"),
        ("a.md", "::교사용\n비밀\n::", 1, "opens no teacher's note"),
        ("a.md", "> [!선생님께]\n> 비밀", 1, "opens no teacher's note"),
        ("a.md", "> [!techer]\n> 비밀", 1, "opens no teacher's note"),
        ("a.md", "```교사용\n비밀\n```", 1, "opens no teacher's note"),
        ("a.md", "> [!교사용]\n> 하나\n\n> 비밀", 4, "belongs to the teacher's note"),
        ("a.md", "<-- 비밀 -->", 1, "dashes"),
        ("a.md", "<!-- 비밀 ->\n\n글\n\n<!-- 비밀 -->", 1, "dashes"),
        (
            "a.txt",
            "3반 님과 카카오톡 대화\n저장한 날짜 : 2026-03-02\n\n[민수] 비밀",
            1,
            "saved chat",
        ),
        ("a.md", "```퀴주\n질문: 몇 개?\n정답: 3\n```", 1, "show its answer"),
        ("a.md", "```\n님 놀이\n무더기: 3 4\n```", 1, "line of its backticks"),
    ] {
        let site = Site::new(&[(&format!("content/{name}"), text)]);
        println!("{text}");
        site.run(&["build"]).says(1, &[&format!("{name}:{line}:"), cause]);
    }
}

#[test]
fn an_arrow_or_a_mark_that_is_plainly_text_is_published() {
    let text =
        "<!-- 메모 -->\n5 --> 4입니다. `<!— 가 —>`\n\n가 <!-- 메모 --> 나\n\n3 --> 2 \\[!교사용]";
    let site = Site::of(text).built();
    assert_eq!(
        site.texts("a", "article p"),
        ["5 --> 4입니다. <!— 가 —>", "가 나", "3 --> 2 [!교사용]"]
    );
}

#[test]
fn a_text_that_only_speaks_of_teachers_is_published() {
    let text = "[교사용](https://example.org/) 자료\n\n교사용: 답지\n\n> 교사용 지도서에서\n\n와!!! 선생님!";
    assert_eq!(
        Site::of(&format!("# 글\n\n첫 문단\n\n{text}")).built().texts("a", "article p").len(),
        5
    );
}

#[test]
fn a_name_or_a_line_that_may_mean_private_gets_a_warning() {
    for (name, text, warning, is_published) in [
        ("03_교사용/a.md", "글", "its path says `교사용`", true),
        ("a.md", "---\n비공개\n---\n글", "may mean a draft", false),
        ("a.md", "---\n공개일: 12월 30일\n---\n글", "`2027-03-02`", false),
    ] {
        let run = Site::new(&[(&format!("content/{name}"), text)]).run(&["check"]);
        run.says(0, &[warning]);
        assert_eq!(!run.err.contains("not published"), is_published);
    }
}

#[test]
fn result_links_are_refused_wherever_students_would_get_them() {
    let link = "https://example.org/#hw1=g7v3fcba5wkzt3edtufgqylon5uqumzogeytccxkwcaozhmebiyqumqkgefdgmjngmyqvrnxkqtq";
    for text in [link.to_string(), format!("[숙제]({link})"), format!("```\n{}\n```", &link[..60])]
    {
        Site::of(&format!("글\n{text}")).run(&["build"]).says(1, &["a.md:", "result link"]);
    }
    let site = Site::of(&format!("`#hw1=`로 시작합니다.\n\n> [!교사용]\n> {link}"));
    site.write("content/응답.csv", link);
    site.run(&["build"]).says(0, &[]);
    site.write("content/b.md", "[응답](응답.csv)");
    site.run(&["build"]).says(1, &["응답.csv", "result links"]);
}

#[test]
fn a_worksheet_may_not_answer_a_homework_anywhere_on_the_site() {
    let build = |homework: &str, worksheet: &str| {
        let block = |text: &str| format!("```{}\n```", text.replace('/', "\n"));
        let files = [("content/a.md", &*block(homework)), ("content/b/c.md", &block(worksheet))];
        Site::new(&files).run(&["check"])
    };
    for (homework, worksheet) in [
        ("nim homework", "님 학습지/시드: hw/문제 수: 2"),
        ("hanoi homework/seed: 1/level: 2", "hanoi worksheet/level: 2"),
        ("baseball homework/seed: 1", "baseball worksheet"),
        ("omok homework/seed: 1/count: 1/view: whole", "omok worksheet/count: 1/view: auto"),
        ("takeaway homework/seed: 1", "takeaway worksheet/heaps: 20/rule: misere"),
    ] {
        build(homework, worksheet).says(1, &["c.md:1", "homework at content/a.md:1"]);
    }
    for worksheet in ["seed: 2", "level: 2", "rule: misere", "answers: off"] {
        build("nim homework/seed: 1", &format!("nim worksheet/{worksheet}")).says(0, &[]);
    }
    let key = "```nim homework\n```\n\n:::교사용\n```nim worksheet\nseed: hw\n```\n:::";
    Site::of(key).run(&["check", "--drafts"]).says(0, &[]);
}

#[test]
fn the_repository_that_init_sets_up_takes_only_the_site_and_its_workflow() {
    let site = Site::new(&[("대화.txt", ""), ("content/성적.xlsx", ""), ("site/a", "")]);
    site.run(&["init", "."]).says(0, &[]);
    site.run(&["build", "--zip", "site.zip"]).says(0, &[]);
    let git =
        |arguments: &[&str]| finish(Command::new("git").args(arguments).current_dir(site.path("")));
    git(&["init"]).says(0, &[]);
    git(&["add", "--all"]).says(0, &[]);
    let taken = git(&["ls-files"]).out;
    let others = Vec::from_iter(taken.lines().filter(|name| !name.starts_with("site/")));
    assert_eq!(others, [".github/workflows/pages.yml", ".gitignore"]);
    assert!(taken.contains("site/nim/index.html") && !taken.contains(".myosu-lock"));

    Site::new(&[(".gitignore", "*.zip")]).run(&["init", "."]).says(0, &["your own .gitignore"]);
}
