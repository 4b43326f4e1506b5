//! Reading order, the header, a site's identity, and its own style sheets' files.

use crate::support::{Site, finish};

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='60' height='20'/>";

/// A site of pages with these paths and orders, each titled by its path.
fn lessons(pages: &[(&str, usize)]) -> Site {
    let site = Site::new(&[]);
    for (name, order) in pages {
        site.write(&format!("content/{name}.md"), format!("---\n순서: {order}\n---\n# {name}\n"));
    }
    site
}

/// The pages met by following one kind of link from `page`.
fn follow(site: &Site, page: &str, rel: &str) -> Vec<String> {
    let mut met = vec![page.to_string()];
    while let [href] = &site.attributes(met.last().unwrap(), &format!("a[rel={rel}]"), "href")[..] {
        let mut parts: Vec<_> = met.last().unwrap().split('/').collect();
        for part in href.split_terminator('/') {
            if part == ".." { _ = parts.pop() } else { parts.push(part) }
        }
        met.push(parts.join("/"));
        assert!(met.len() < 20, "{met:?}");
    }
    met
}

fn style(site: &Site, page: &str) -> String {
    let link = site.attributes(page, "[rel=stylesheet]", "href").concat();
    site.read(&format!("site/{}", link.trim_start_matches("../")))
}

#[test]
fn lessons_link_in_reading_order_past_drafts() {
    let site =
        lessons(&[("끝", 9), ("가/index", 1), ("가/둘", 2), ("가/하나", 1), ("가/하나/덤", 1)]);
    site.write("content/가/초안.md", "---\n순서: 1\ndraft: true\n---\n# 초안\n");
    let site = site.built();
    let mut order = ["가", "가/하나", "가/하나/덤", "가/둘", "끝"];
    assert_eq!(follow(&site, "가", "next"), order);
    order.reverse();
    assert_eq!(follow(&site, "끝", "prev"), order);
    assert_eq!(site.texts("가/둘", ".lessons a"), ["가/index", "가/하나", "가/둘"]);
    assert_eq!(site.texts("가/둘", ".lessons [aria-current]"), ["가/둘"]);
    assert!(site.texts("", ".turn, .lessons").is_empty());
}

#[test]
fn folders_with_no_page_of_their_own_stay_together() {
    let site = lessons(&[("intro", 0), ("a/x", 1), ("a/y", 2), ("b/x", 1), ("b/y", 2), ("end", 3)]);
    let site = site.built();
    assert_eq!(follow(&site, "intro", "next"), ["intro", "a/x", "a/y", "b/x", "b/y", "end"]);
    assert_eq!(site.texts("b/x", ".lessons a"), ["b", "b/x", "b/y"]);
}

#[test]
fn any_number_of_top_pages_is_reached_from_the_header() {
    for (count, in_header) in [(7, 7), (60, 60), (61, 8)] {
        let site = Site::new(&[]);
        (1..=count).for_each(|page| site.write(&format!("content/{page}.md"), "글입니다."));
        let site = site.built();
        let links = site.attributes("7", ".masthead nav a", "href");
        assert_eq!(links.len(), in_header);
        assert_eq!(links.last().unwrap() == "../#page--list", count > in_header);
        assert_eq!(site.texts("", "#page--list a").len(), count);
    }
}

#[test]
fn logo_colour_and_author_are_shown_under_either_name() {
    for config in [
        "logo = 'content/그림/우리 로고.svg'\ncolor = '#283593'\nauthor = ['<김>', '이']",
        "로고 = '그림\\우리 로고.svg'\n색 = '남색'\n  글쓴이='<김>, 이'",
    ] {
        let files =
            [("myosu.toml", config), ("content/a.md", "글"), ("content/그림/우리 로고.svg", SVG)];
        let site = Site::new(&files).built();
        assert_eq!(site.attributes("a", ".brand img", "src"), ["../그림/우리%20로고.svg"]);
        assert_eq!(site.read("site/그림/우리 로고.svg"), SVG);
        assert_eq!(site.attributes("a", "[name=author]", "content"), ["<김>, 이"]);
        assert!(site.texts("a", "footer")[0].ends_with("<김>, 이"));
        assert!(style(&site, "a").starts_with(":root { --accent: #283593; }"));
        site.run(&["build", "--single-file"]).says(0, &[]);
        assert!(site.attributes("a", ".brand img", "src")[0].starts_with("data:image/svg+xml;"));
    }
}

#[test]
fn a_wrong_setting_names_its_line_and_the_fix() {
    for (line, parts) in [
        ("logo = 'logo.png'", ["no picture", "`logo.svg`"]),
        ("logo = '../myosu.toml'", ["no picture", "SVG"]),
        ("color = 'grene'", ["not a colour", "#1b7f3b"]),
        ("로그 = 'logo.svg'", ["`로그`", "`로고`"]),
        ("제목 = '또'", ["`title`", "twice"]),
    ] {
        let config = format!("title = '반'\n{line}\n");
        let site = Site::new(&[("myosu.toml", &config), ("content/logo.svg", SVG)]);
        site.run(&["check"]).says(1, &["myosu.toml:2", parts[0], parts[1]]);
    }
}

#[test]
fn the_files_that_a_style_sheet_names_are_published() {
    let css = "a { background: url(옆.svg#x), url('../fonts/a b.woff2?v=1'), url(top.svg),\n\
               url(../top.svg), url(/top.svg), url(near.svg), url(data:,x), url(#y),\nurl(none.png) }";
    let site = Site::new(&[
        ("content/a.md", "글"),
        ("content/top.svg", SVG),
        ("content/assets/near.svg", SVG),
        ("templates/css/own.css", css),
        ("templates/css/옆.svg", SVG),
        ("templates/fonts/a b.woff2", "글꼴"),
        ("templates/fonts/unused.woff2", "글꼴"),
    ]);
    let run = site.run(&["build"]);
    run.says(0, &["own.css:3", "`none.png`"]);
    assert_eq!(run.err.matches("warning").count(), 1, "{}", run.err);
    let expected = "url(\"templates/css/옆.svg#x\"), url(\"templates/fonts/a%20b.woff2\"), \
                    url(\"../top.svg\"),\nurl(\"../top.svg\"), url(\"../top.svg\"), \
                    url(\"near.svg\"), url(data:,x), url(#y),\nurl(none.png)";
    assert!(style(&site, "a").contains(expected), "{}", style(&site, "a"));
    let published: Vec<_> = site.tree("site/assets/templates").into_keys().collect();
    assert_eq!(published, ["css/옆.svg", "fonts/a b.woff2"]);
    site.run(&["build", "--single-file"]).says(0, &[]);
    assert_eq!(site.read("site/a/index.html").matches("url(\"data:").count(), 6);
}

#[test]
fn a_command_inside_a_site_finds_it() {
    let site = lessons(&[("단원/하나", 1)]);
    let inside =
        |arguments: &[&str]| finish(site.command(arguments).current_dir(site.path("content/단원")));
    inside(&["build"]).says(0, &["1 page"]);
    assert_eq!(site.texts("단원/하나", "h1"), ["단원/하나"]);
    inside(&["suggest"]).says(0, &[]);
    inside(&["template", "404.html"]).says(0, &[]);
    assert!(site.path("templates/404.html").is_file());
    site.run(&["check", "content"]).says(0, &["1 page"]);
    site.run(&["check", "content/없음"]).says(1, &["no content folder"]);
}

#[test]
fn a_template_is_copied_out_once_and_changes_nothing_until_edited() {
    let site = Site::of("글").built();
    let before = site.tree("site");
    assert!(site.run(&["template"]).out.lines().any(|name| name == "css/page.css"));
    site.run(&["template", "page.htm"]).says(1, &["`page.html`"]);
    site.run(&["template", "page.html", "elsewhere"]).says(1, &["no content folder"]);
    site.run(&["template", "js/main.js"]).says(1, &["belongs to the boards' wasm"]);
    for name in ["page.html", "page.css", "templates/js/parts/quiz.js"] {
        site.run(&["template", name]).says(0, &["templates"]);
    }
    let site = site.built();
    assert_eq!(site.tree("site"), before);
    site.write("templates/page.html", "<h1>내 틀</h1>");
    site.run(&["template", "page.html"]).says(1, &["already"]);
    assert_eq!(site.built().texts("a", "h1"), ["내 틀"]);
}
