//! What a host, a crawler and a link preview get.

use crate::support::Site;

const BOARD: &str = "# 판\n\n```domineering play\nV..\nV..\n```\n";

#[test]
fn a_base_url_adds_what_needs_a_full_address() {
    let site = Site::new(&[("content/첫 판.md", BOARD)]).built();
    assert!(
        !site.path("site/sitemap.xml").exists()
            && site.texts("첫 판", "[rel=canonical], .qr").is_empty()
    );
    site.run(&["build", "--base-url", "https://example.org/x"]).says(0, &[]);
    let url = "https://example.org/x/%EC%B2%AB%20%ED%8C%90/";
    assert_eq!(site.attributes("첫 판", "[rel=canonical]", "href"), [url]);
    assert!(site.read("site/sitemap.xml").contains(&format!("<loc>{url}</loc>")));
    assert!(site.read("site/robots.txt").contains("Sitemap: https://example.org/x/sitemap.xml"));

    let image = site.attributes("첫 판", "[property='og:image']", "content").concat();
    let picture =
        tiny_skia::Pixmap::load_png(site.path(&image.replace("https://example.org/x", "site")))
            .unwrap();
    let (pixels, width) = (picture.pixels(), picture.width() as usize);
    assert_eq!((width, picture.height()), (1200, 630));
    assert!(
        pixels.iter().any(|pixel| (pixel.red(), pixel.green(), pixel.blue()) == (0, 0x72, 0xB2))
    );
    let cropped = [&pixels[..15 * width], &pixels[615 * width..]].concat();
    assert!(cropped.iter().all(|pixel| *pixel == pixels[0]));
}

#[test]
fn an_assets_name_changes_with_its_content() {
    let site = Site::of(BOARD).built();
    let before = site.tree("site/assets");
    site.write("templates/css/own.css", "/* 내 것 */\nh1 { color: red; }");
    let after = site.built().tree("site/assets");
    let new: Vec<_> = after.iter().filter(|(name, _)| !before.contains_key(*name)).collect();
    // One style sheet is the home page's, and one the board's.
    assert_eq!((new.len(), after.len()), (2, before.len()));
    let own = "}/* 내 것 */\nh1 { color: red; }\n";
    assert!(new.iter().all(|(_, sheet)| sheet.ends_with(own.as_bytes())));
}

#[test]
fn a_page_gets_the_style_of_only_the_games_that_it_uses() {
    let copy = ("templates/css/nim.css", include_str!("../../../templates/css/nim.css"));
    let site = Site::new(&[("content/a.md", BOARD), ("content/b.md", "글"), copy]).built();
    let marks = |page: &str| {
        let link = site.attributes(page, "[rel=stylesheet]", "href").concat();
        let sheet = site.read(&link.replace("..", "site"));
        [".masthead{", ".corner{", ".ghost{", ".heaps{"].map(|rule| sheet.contains(rule))
    };
    assert_eq!([marks("a"), marks("b")], [[true, true, true, false], [true, false, false, false]]);
}

#[test]
fn an_authors_own_files_replace_the_generated_ones() {
    let site = Site::new(&[("content/robots.txt", "내 것"), ("content/404.html", "내 것")]);
    site.run(&["build", "--base-url", "https://example.org"]).says(0, &[]);
    assert_eq!(["site/robots.txt", "site/404.html"].map(|name| site.read(name)), ["내 것"; 2]);
}

#[test]
fn a_large_index_comes_in_parts_that_hold_every_page() {
    let site = Site::new(&[]);
    (0..30).for_each(|page| {
        site.write(
            &format!("content/{page}.md"),
            format!("{} 끝{page}말", "돌입니다. ".repeat(3000)),
        )
    });
    let site = site.built();
    let list: serde_json::Value =
        serde_json::from_str(&site.read("site/search-index.json")).unwrap();
    let parts = list["parts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|part| site.read(&format!("site/{}", part.as_str().unwrap())));
    let parts: Vec<_> = parts.collect();
    assert!(parts.len() > 2 && (0..30).all(|page| parts.concat().contains(&format!("끝{page}말"))));
}

#[test]
fn nojekyll_is_written_and_an_authors_own_is_kept() {
    assert_eq!(Site::of(BOARD).built().read("site/.nojekyll"), "");
    for own in ["content/.nojekyll", "site/.nojekyll"] {
        let site = Site::new(&[("content/a.md", BOARD), (own, "내 것")]).built();
        assert_eq!(site.built().read("site/.nojekyll"), "내 것");
    }
}

#[test]
fn a_zip_holds_the_site_at_its_root() {
    let site = Site::new(&[("content/첫 판.md", BOARD), ("content/_자료/빈 것.bin", "")]);
    site.write("content/_drafts/비밀.md", "비밀");
    for _ in 0..2 {
        site.run(&["build", "--zip", "올릴 것/site.zip"]).says(0, &["site.zip"]);
    }
    let mut written = site.tree("site");
    written.retain(|name, _| !name.starts_with(".myosu"));
    assert!(written.contains_key("첫 판/index.html") && written.contains_key(".nojekyll"));
    assert!(site.unzipped("올릴 것/site.zip") == written);
    assert_eq!(site.tree("올릴 것").len(), 1);
}

#[test]
fn a_zip_replaces_no_other_file_and_outlasts_a_failed_build() {
    let site = Site::new(&[("content/a.md", BOARD), ("성적.xlsx", "PK"), ("글.zip", "글")]);
    site.run(&["build", "--zip", "site.zip"]).says(0, &[]);
    let before = site.tree("");
    for name in ["성적.xlsx", "글.zip", "site", "content/site.zip"] {
        site.run(&["build", "--zip", name]).says(1, &[name, "another name"]);
    }
    assert!(site.tree("") == before);
    site.write("content/a.md", "{{nim.sum 1 2 = 0}}");
    site.run(&["build", "--zip", "site.zip"]).says(1, &[]);
    assert!(site.tree("")["site.zip"] == before["site.zip"]);
}
