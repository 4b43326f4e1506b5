use super::*;
use crate::site::{Modules, Options, Site};
use crate::source::{Memory, Now, Tree};

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[test]
fn an_order_joins_any_front_matter_and_keeps_the_rest() {
    for (before, after) in [
        ("# 님\n", "---\n순서: 2\n---\n\n# 님\n"),
        (
            "\u{FEFF}---\r\n설명: 가\r\norder: 7\r\n---\r\n글",
            "\u{FEFF}---\r\n설명: 가\r\n순서: 2\r\n---\r\n글",
        ),
        ("---\n설명: >\n  가\n---\n글", "---\n순서: 2\n설명: >\n  가\n---\n글"),
        (
            "+++\ntitle = '가'\n[extra]\na = 1\n+++\n",
            "+++\norder = 2\ntitle = '가'\n[extra]\na = 1\n+++\n",
        ),
        ("{\"title\": \"가\"}\n글", "{\n  \"title\": \"가\",\n  \"order\": 2\n}\n글"),
    ] {
        assert_eq!(text(with_order(before.as_bytes(), 2)), after);
    }
}

fn lesson(file: &[u8]) -> crate::site::Lesson {
    let source = Memory::from_iter([("content/a.md", file)]);
    Site::new(Modules::default()).lessons(source.into(), Now::default()).remove(0)
}

#[test]
fn privacy_replaces_every_earlier_word_on_it() {
    for file in ["# 가", "---\ndraft: true\n공개: 아니요\n---\n# 가", "---\n공개: 예\n---\n# 가"]
    {
        for is_private in [true, false] {
            let lesson = lesson(&with_privacy(file.as_bytes(), is_private));
            assert_eq!((lesson.is_private, &*lesson.title), (is_private, "가"), "{file}");
        }
    }
}

#[test]
fn a_title_is_shown_as_it_was_typed() {
    let files = ["# 옛\n\n글", "옛\n===\n글", "---\ntitle: 옛\n---\n# 옛\n", "글뿐입니다.", ""];
    for file in files {
        for title in ["2차시: 님", "3~4학년 *별* <b> [1] $2 #", "\"가\" \\ 나"] {
            let changed = with_title("a.md", file.as_bytes(), title);
            assert_eq!(lesson(&changed).title, title, "{file}");
            assert!(!text(changed).contains('옛'));
        }
    }
    assert_eq!(text(with_title("a.md", "# 옛\r\n\r\n글".as_bytes(), "새")), "# 새\r\n\r\n글");
}

#[test]
fn links_of_every_kind_follow_a_move() {
    let home = "[님](nim.md#규칙) [가](nim/) [[nim]] [나][r] <a href=\"nim.md\">nim.md</a> `[다](nim.md)`\n\
        ![](nim/돌.svg) [라](https://example.org/nim.md) [마](other.md)\n\n[r]: nim.md\n\n\
        ```퀴즈\n질문: [님](nim.md)?\n정답: 1\n```\n";
    let source = Memory::from_iter([
        ("content/index.md", home),
        ("content/nim.md", "# 님\n\n## 규칙\n\n[연습](nim/practice.md) [가](#규칙)"),
        ("content/nim/practice.md", "[위](../nim.md)\r\n![](돌.svg) [옆](../other.md)"),
        ("content/nim/돌.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#),
        ("content/other.md", "# 다른 글"),
    ]);
    let tree: Tree = source.into();
    let Moved { names, texts } =
        moved(&tree, "content/nim.md", "content/새 님.md", ["님", "새 님"]);
    let expected = "[새 님](새%20님.md#규칙) [가](새%20님.md) [[새 님]] [나][r] <a href=\"새%20님.md\">nim.md</a> `[다](nim.md)`\n\
        ![](새%20님/돌.svg) [라](https://example.org/nim.md) [마](other.md)\n\n[r]: 새%20님.md\n\n\
        ```퀴즈\n질문: [새 님](새%20님.md)?\n정답: 1\n```\n";
    assert_eq!(text(texts["content/index.md"].clone()), expected);
    let practice = text(texts["content/nim/practice.md"].clone());
    assert_eq!(practice, "[위](../새%20님.md)\r\n![](돌.svg) [옆](../other.md)");

    let mut after = Memory::default();
    for entry in tree.list() {
        let own = std::io::read_to_string(tree.open(&entry.name).unwrap()).unwrap().into_bytes();
        let name = names.get(&entry.name).unwrap_or(&entry.name);
        after.insert(name, texts.get(&entry.name).unwrap_or(&own));
    }
    let built = Site::new(Modules::default()).build(after.into(), &Options::default());
    assert_eq!(built.problems, []);
    assert!(built.files.unwrap().contains_key("새 님/practice/index.html"));
}

#[test]
fn a_dead_link_leaves_its_words() {
    let source = Memory::from_iter([("content/a.md", "[**가**](b.md#c)와 [나](a.md)")]);
    let texts = without_dead_links(&source.into());
    assert_eq!(text(texts["content/a.md"].clone()), "**가**와 [나](a.md)");
}

#[test]
fn a_setting_changes_under_whichever_name_it_has() {
    let file = "제목 = '가' # 메모\n# color = \"초록\"\nlogo = \"a.png\"".as_bytes();
    let file = with_setting(file, "title", "\"나\"");
    let file = with_setting(&with_setting(&file, "color", "남색"), "logo", "");
    assert_eq!(
        text(file.clone()),
        "제목 = \"\\\"나\\\"\" # 메모\n# color = \"초록\"\ncolor = \"남색\"\n"
    );
    let read = settings(&file).unwrap();
    assert_eq!(read.values["title"], "\"나\"");
    assert!(read.style.contains("#283593"));
    assert!(settings(b"title = ").is_none());
}
