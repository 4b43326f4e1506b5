//! A file is published only where something published names it.

use crate::support::Site;

/// The author's files that a build of `site` publishes.
fn published(site: &Site) -> Vec<String> {
    let built = site.tree("site");
    site.tree("content").into_keys().filter(|name| built.contains_key(name)).collect()
}

#[test]
fn addresses_are_followed_through_web_pages_styles_and_drawings_but_names_in_words_are_not() {
    let app = "<link href=app.css rel=stylesheet><img srcset='1.png 1x, /2.png 2x' alt=no.csv>\
        <a href='deep/'>no.csv</a><!-- <img src=no.png> --><script>fetch('data.csv')\n// 'no.csv'\n</script>";
    let named = [
        ("2.png", ""),
        ("CNAME", ""),
        ("app/1.png", ""),
        ("app/app.css", "@import 'more.css'; /* url(no.png) */"),
        ("app/data.csv", ""),
        ("app/deep/index.html", "<p style=\"background: url('../판.svg')\">"),
        ("app/index.html", app),
        ("app/more.css", ""),
        ("app/판.svg", "<svg><image xlink:href='../%EB%8F%8C.png'/></svg>"),
        ("favicon.ico", ""),
        ("google0123456789abcdef.html", ""),
        ("돌.png", ""),
    ];
    let site = Site::of("[앱](app/) no.csv");
    let unnamed = ["app/no.csv", "app/no.png", "data.csv", "no.csv", "googlesheet.html", "b/CNAME"];
    for (name, text) in named.into_iter().chain(unnamed.map(|name| (name, ""))) {
        site.write(&format!("content/{name}"), text);
    }
    site.run(&["build"]).says(0, &["Left out 6 files", "--all-messages", "extra_files"]);
    assert_eq!(published(&site), named.map(|file| file.0));
    site.run(&["check", "--all-messages"]).says(0, &["  content/app/no.csv\n  content/app/no.png"]);
}

#[test]
fn a_template_or_raw_html_names_what_its_page_shows() {
    let page = "{# no.png #}<img src='{{ root }}{{ page.title }}.png'>{{ page.content | safe }}";
    let site = Site::new(&[
        ("templates/page.html", page),
        ("templates/own.js", "fetch('table.json')"),
        ("myosu.toml", "raw_html = true\ntitle = '집'"),
        ("content/a.md", "# 님\n\n<div style='background: url(../wood.png)'></div>"),
    ]);
    for name in ["no.png", "table.json", "wood.png", "님.png"] {
        site.write(&format!("content/{name}"), "");
    }
    assert_eq!(published(&site.built()), ["table.json", "wood.png", "님.png"]);
}

#[test]
fn extra_files_are_kept_until_the_setting_goes_and_never_a_private_one() {
    let site = Site::of("글\n\n> [!교사용]\n> [답](자료/답.pdf)");
    for name in ["[1] 표.PDF", "b/c.pdf", "자료/답.pdf", "자료/비공개/d.pdf", "자료/표.csv"]
    {
        site.write(&format!("content/{name}"), "");
    }
    site.write("myosu.toml", "extra_files = ['content/자료', '[1]*.pdf']");
    let site = site.built();
    assert_eq!(published(&site), ["[1] 표.PDF", "자료/표.csv"]);
    site.write("myosu.toml", "");
    site.run(&["build"]).says(0, &["Left out 3 files"]);
    assert!(published(&site).is_empty() && !site.path("site/자료").exists());
    site.write("myosu.toml", "extra_files = [3]");
    site.run(&["build"]).says(1, &["myosu.toml:1", "list of paths"]);
}
