//! What documents become: titles, links, footnotes, navigation and templates.

use crate::support::Site;

#[test]
fn the_title_comes_from_front_matter_a_heading_or_the_name() {
    let site = Site::new(&[
        (
            "content/a.md",
            "---\nTitle: \"합은 {{nim.sum 1 2}}(이)다: 끝\"\ntags:\n  - 님\norder: 2\n---\n글입니다.\n",
        ),
        ("content/b.md", "---\norder: 1\n---\n# `둘` *째*\n"),
        ("content/10장.md", "---\n참고: 글입니다\n---\n"),
        ("content/9장.md", "글입니다."),
    ]);
    let site = site.built();
    assert_eq!(
        site.texts("", ".cards strong"),
        ["둘 째", "합은 3이다: 끝", "9장", "참고: 글입니다"]
    );
    assert_eq!(site.texts("9장", "article h1"), ["9장"]);
}

#[test]
fn headings_get_readable_unique_ids() {
    let site =
        Site::of("# 님 합 (XOR)\n## 연습\n## 연습\n## 연습 1\n## ?\n## page--text\n").built();
    let ids = ["님-합-xor", "연습", "연습-1", "연습-1-1", "절", "page-text"];
    assert_eq!(site.attributes("a", "article *", "id"), ids);
}

#[test]
fn links_are_made_relative_however_they_are_written() {
    let links = "[1](../b.MD#규칙) [2](/b/) [3](<../b.MD#님 합>) [4](%EA%B7%B8%EB%A6%BC%201.png) [5](../../b/) [6](/) [7](..\\b.MD?x=1#v=1)";
    let site = Site::new(&[
        ("content/x/a.md", links),
        ("content/b.MD", "# 규칙\n## 님 합"),
        ("content/x/그림 1.png", ""),
    ])
    .built();
    let expected = [
        "../../b/#규칙",
        "../../b/",
        "../../b/#님-합",
        "../그림 1.png",
        "../../b/",
        "../../",
        "../../b/?x=1#v=1",
    ];
    let found = site.attributes("x/a", "article a", "href");
    let found: Vec<_> = found
        .iter()
        .map(|url| percent_encoding::percent_decode_str(url).decode_utf8_lossy())
        .collect();
    assert_eq!(found, expected);
}

#[test]
fn footnotes_are_numbered_as_cited_and_none_is_lost() {
    let site = Site::of("[^b]: 둘\n[^c]: 셋\n[^a]: 하나\n\n가[^a] 나[^b] 다[^a]\n").built();
    assert_eq!(site.texts("a", ".cite"), ["1", "2", "1"]);
    assert_eq!(site.texts("a", ".footnotes p"), ["하나", "둘", "셋"]);
}

#[test]
fn a_particle_follows_its_value_through_markup() {
    let site = Site::of(
        "**{{nim.sum 1 2}}**을(를) {{nim.losing-rate 3 4 1~7}}은(는) \\{{nim.sum 1}}이(가) “{{nim.sum 2}}”(이)다",
    )
    .built();
    assert_eq!(site.texts("a", "article p"), ["3을 12.4%는 {{nim.sum 1}}이(가) “2”다"]);
}

#[test]
fn text_stays_text_everywhere() {
    let text = "</title></script><img src=x>\"&amp;";
    let page = format!(
        "---\ntitle: {text}\ndescription: {text}\n---\n```nim board\nheaps: 1\ncaption: {text}\n```\n"
    );
    let site = Site::new(&[("content/a.md", &page), ("myosu.toml", &format!("title = '{text}'"))]);
    site.run(&["build", "--single-file", "--base-url", "https://example.org/a&b"]).says(0, &[]);
    for selector in ["title", "h1", "figcaption", ".brand"] {
        assert_eq!(site.texts("a", selector), [text]);
    }
    assert_eq!(
        site.attributes("a", "[name=description], [property='og:title']", "content"),
        [text, text]
    );
    assert!(site.texts("a", "img").is_empty() && site.texts("", "img").is_empty());
    assert!(!site.read("site/404.html").contains("<img"));
    assert!(site.read("site/sitemap.xml").contains("/a&amp;b/a/"));
}

#[test]
fn raw_html_is_let_through_only_when_asked() {
    let site = Site::of("<form id=\"상자\">글</form>\n\n[상자](#상자)\n");
    site.run(&["build"]).says(1, &["dead anchor"]);
    site.write("myosu.toml", "raw_html = true");
    assert_eq!(site.built().texts("a", "article form"), ["글"]);
}

#[test]
fn templates_are_overridden_file_by_file() {
    let site = Site::new(&[
        ("content/a.md", "# 가"),
        ("templates/page.html", "<h5>{{ page.title }}</h5>\n{{ page.titel }}"),
    ]);
    site.run(&["build"]).says(1, &["page.html:2", "titel"]);
    site.write("templates/page.html", "<h5>{{ page.title }}</h5>{% if");
    site.run(&["build"]).says(1, &["page.html:1"]);
    site.write("templates/page.html", "<h5>{{ page.title }}</h5>");
    let site = site.built();
    assert_eq!(site.texts("a", "h5"), ["가"]);
    assert!(site.read("site/404.html").contains("찾을 수 없습니다"));
}
