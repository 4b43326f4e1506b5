//! Links, names and slips that come with documents written for other tools.

use crate::support::{EVERY_FILE, Site};
use percent_encoding::percent_decode_str;

fn links(site: &Site, page: &str) -> Vec<String> {
    let urls = site.attributes(page, "article a", "href");
    urls.iter().map(|url| percent_decode_str(url).decode_utf8_lossy().into()).collect()
}

#[test]
fn a_readme_is_its_folders_page_and_its_own_address_leads_there() {
    let site = Site::new(&[
        (
            "content/README.md",
            "# 처음\n\n[1](a/) [2](a/README.md#절) [3](a/README/) [4](b/README.md) [5](c/)",
        ),
        ("content/a/README.md", "# 가\n\n## 절\n\n[위](../README.html) [옆](x.md) [옛](../x/)"),
        ("content/a/x.md", "# 엑스"),
        ("content/b.md", "# 나"),
        ("content/b/README.md", "# 나의 설명"),
        ("content/c/_index.md", "# 다"),
        ("content/c/README.md", "# 다의 설명"),
    ])
    .built();
    assert_eq!(links(&site, ""), ["a/", "a/#절", "a/", "b/README/", "c/"]);
    assert_eq!(links(&site, "a"), ["../", "x/", "x/"]);
    assert_eq!(site.texts("a", ".cards strong"), ["엑스"]);
    assert_eq!(site.texts("c/README", "h1"), ["다의 설명"]);
    for moved in ["README", "a/README", "c/_index"] {
        assert_eq!(site.attributes(moved, "a", "href"), ["../"]);
    }
}

#[test]
fn a_link_that_another_tool_would_follow_is_followed() {
    let site = Site::new(&[
        (
            "content/x/a.md",
            "[1](b.html#절) [2](B.MD) [3](c.md) [4](y/c.md) [5](own.html) [6](#top)",
        ),
        ("content/x/b.md", "## 절"),
        ("content/y/c.md", "다"),
        ("content/x/own.html", ""),
    ]);
    site.run(&["build"]).says(0, &["write `b.md`", "write `../y/c.md`"]);
    let expected = ["../b/#절", "../b/", "../../y/c/", "../../y/c/", "../own.html", "#top"];
    assert_eq!(links(&site, "x/a"), expected);
}

#[test]
fn dead_links_may_be_warnings() {
    let site = Site::of("[가](없음.md) ![나](없음.png) [다](#없음) ![라](C:/a.png)");
    site.run(&["build"]).says(1, &["4 errors"]);
    site.write("myosu.toml", "dead_links = \"warn\"");
    site.run(&["build"]).says(0, &["dead link", "dead image", "dead anchor", "your own computer"]);
    assert_eq!(site.texts("a", "article p"), ["가 나 다 라"]);
    assert_eq!(site.texts("a", "article a, article img"), ["다"]);
    site.write("content/a.md", "[가](javascript:x)");
    site.run(&["build"]).says(1, &["script links"]);
    site.write("myosu.toml", "dead_links = true");
    site.run(&["build"]).says(1, &["myosu.toml:1", "dead_links = \"warn\""]);
}

#[test]
fn slips_that_cost_the_reader_nothing_are_warnings() {
    let site = Site::new(&[
        ("content/a.md", "# 글\n\n한 무\u{8}더기\u{1B}는 [**다음**]()에\n"),
        ("content/b.md", "---\ntitle: 나\n---\n<!-- 쓸 것 -->\n"),
        ("content/c/_index.md", "---\ntitle: 다\n---\n"),
    ]);
    let run = site.run(&["build"]);
    run.says(0, &["a.md:3", "`\\u{8}` is dropped", "leads nowhere", "b.md:1", "is empty"]);
    assert!(!run.err.contains("_index") && !run.err.contains('\u{1B}'));
    assert_eq!(site.texts("a", "article p"), ["한 무더기는 다음에"]);
    assert!(links(&site, "a").is_empty());
}

#[test]
fn a_percent_sign_in_the_base_url_is_escaped_once() {
    let url = generator::base_url("https://example.org/100%/%EB%8B%98%a").unwrap();
    assert_eq!(url, "https://example.org/100%25/%EB%8B%98%25a/");
    assert_eq!(generator::base_url(&url).unwrap(), url);
}

#[cfg(unix)]
#[test]
fn a_name_that_a_host_or_windows_refuses_is_named() {
    for name in ["왜?.md", "C#/a.md", "1:1.png", "con.md", "AUX.tar.gz", "끝 .md", "글...md"] {
        let site = Site::new(&[(&format!("content/{name}"), "가"), EVERY_FILE]);
        site.run(&["check"]).says(0, &["Windows", name]);
    }
    let site = Site::new(&[("content/console.md", "가"), ("content/com10.md", "가")]);
    assert!(!site.run(&["check"]).err.contains("warning"));
}

#[cfg(unix)]
#[test]
fn an_output_folder_never_copies_itself() {
    let site = Site::new(&[("content/a.md", "가"), ("build/판.png", ""), EVERY_FILE]);
    let build = || site.run(&["build", "--out", "build/www"]);
    std::os::unix::fs::symlink("../build", site.path("content/more")).unwrap();
    build().says(0, &[]);
    build().says(0, &["0 files changed"]);
    assert!(site.path("build/www/more/판.png").exists());
    std::os::unix::fs::symlink("../build/www", site.path("content/old")).unwrap();
    build().says(1, &["content/old", "into the output folder"]);
}

#[test]
fn a_wiki_link_finds_the_nearest_file_of_its_name() {
    let text = "[[이진법]] [[y/이진법#자릿 값|값]] [[NIM.md]] [[#절]] [[Nim#^a1]] [[1.5 단원]]([[top|맨 위]]) ![[top]]";
    let site = Site::new(&[
        ("content/x/a.md", &format!("# 절\n\n{text}\n\n| 가 |\n|-|\n| [[top\\|위]] |")),
        ("content/x/sub/이진법.md", "가"),
        ("content/y/이진법.md", "## 자릿 값"),
        ("content/y/Nim.md", "가"),
        ("content/y/1.5 단원.md", "가"),
        ("content/top.txt", "가"),
    ]);
    let run = site.run(&["build"]);
    assert!(run.err.starts_with("Built"), "{}", run.err);
    #[rustfmt::skip]
    let expected = [
        "../sub/이진법/", "../../y/이진법/#자릿-값", "../../y/Nim/", "#절", "../../y/Nim/",
        "../../y/1.5 단원/", "../../top/", "../../top/", "../../top/",
    ];
    assert_eq!(links(&site, "x/a"), expected);
}

#[test]
fn an_address_of_a_newer_kind_is_only_a_warning_when_dead() {
    let text = "[[없는 글]] [[x|말]] [[nodiscard]] ![[없는 판.png|200]] [앞](없는 파일.hwp) [[#없는 절]] <img src=x.png>";
    let site = Site::of(text);
    site.run(&["build"]).says(0, &["dead link", "dead image", "dead anchor"]);
    let shown = "없는 글 말 [[nodiscard]] 없는 판.png [앞](없는 파일.hwp) 없는 절";
    assert_eq!(site.texts("a", "article p"), [shown]);
}
