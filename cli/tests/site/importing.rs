//! `myosu import`, and documents that other tools exported. The `import` crate tests the formats.

use crate::support::Site;
use base64::prelude::{BASE64_STANDARD, Engine};
use generator::{archive::Zip, source::Memory, unit};

fn hwpx(paragraphs: &[&str]) -> Vec<u8> {
    let body: String = paragraphs.iter().map(|it| format!("<p><run>{it}</run></p>")).collect();
    let parts = [
        ("Contents/header.xml", "<head/>"),
        ("Contents/content.hpf", r#"<item id="s" href="Contents/section0.xml"/>"#),
        ("Contents/section0.xml", &format!("<sec>{body}</sec>")),
    ];
    let mut zip = Zip::new(Vec::new());
    parts
        .iter()
        .for_each(|(name, text)| zip.add(name, text.as_bytes(), Default::default()).unwrap());
    zip.finish().unwrap()
}

fn worksheet() -> Vec<u8> {
    hwpx(&[
        "<t>님 게임</t>",
        "<t>무더기에서 번갈아 돌을 가져갑니다.</t><chart/>",
        "<t>① 확률은 </t><equation><script>{3} over {4}</script></equation>",
    ])
}

#[test]
fn a_document_becomes_a_lesson_that_builds_and_is_never_overwritten() {
    let site = Site::new(&[]);
    site.write("content/님.hwpx", worksheet());
    let mention = "`myosu import \"content/님.hwpx\"` makes a lesson of it";
    site.run(&["build"]).says(0, &[mention]);
    let told = ["a chart was left out", "content/님.md:5", "as content/님.md", "`myosu suggest`"];
    site.run(&["import", "content/님.hwpx"]).says(0, &told);
    let built = site.run(&["build"]);
    assert!(built.code == Some(0) && !built.err.contains("myosu import"), "{}", built.err);
    assert_eq!(site.texts("님", "article h1, article li.labelled mfrac"), ["님 게임", "34"]);

    site.write("content/님.md", "고친 글");
    site.run(&["import", "content/님.hwpx"]).says(1, &["content/님.md is already there"]);
    assert_eq!(site.read("content/님.md"), "고친 글");
}

#[test]
fn one_refusal_does_not_stop_a_folder_and_a_private_document_stays_private() {
    let site = Site::new(&[("content/가.docx", "글"), ("content/~$가.docx", "")]);
    site.write("content/교사용/답.hwpx", worksheet());
    let run = site.run(&["import", "content", "--lang", "ko"]);
    run.says(1, &["손상되었거나", "content/가.docx", "content/교사용/답.md로 가져왔습니다"]);
    let names: Vec<_> = site.tree("content").into_keys().filter(|it| it.ends_with(".md")).collect();
    assert_eq!(names, ["교사용/답.md"]);
    assert!(!run.err.contains("~$"));
}

#[test]
fn a_unit_file_is_unpacked_whole_or_not_at_all() {
    let files = [("content/a.md", "# 가"), ("content/b.md", "# 나"), ("myosu.toml", "")];
    let site = Site::new(&[("other/content/b.md", "# 내 글"), ("same/myosu.toml", "")]);
    site.write("반.myosu", unit::pack(&Memory::from_iter(files), Default::default()).unwrap());
    site.run(&["import", "반.myosu", "--into", "same"]).says(0, &["Unpacked 2 files into same"]);
    assert_eq!(site.tree("same"), files.map(|(name, text)| (name.into(), text.into())).into());
    site.run(&["import", "반.myosu", "--into", "other"]).says(1, &["b.md is already there"]);
    assert_eq!(site.tree("other"), [("content/b.md".into(), "# 내 글".into())].into());
}

#[test]
fn a_long_data_picture_becomes_a_file_that_is_as_private_as_its_place() {
    let address = |seed: u32| {
        let mut noise = tiny_skia::Pixmap::new(100, 100).unwrap();
        let mut state = seed;
        for pixel in noise.data_mut().chunks_mut(4) {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            pixel.copy_from_slice(&(state >> 8 | 0xFF00_0000).to_le_bytes());
        }
        format!("data:image/png;base64,{}", BASE64_STANDARD.encode(noise.encode_png().unwrap()))
    };
    let (shown, secret) = (address(1), address(2));
    let text = format!(
        "# 님 게임\n\n무더기에서 돌을 가져갑니다.\n\n![][a]\n\n> [!교사용]\n> ![]({secret})\n\n[a]: <{shown}>\n"
    );
    let site = Site::of(&text).built();
    let pictures: Vec<_> = site.tree("site/images").into_keys().collect();
    assert_eq!(site.attributes("a", "article img", "src"), [format!("../images/{}", pictures[0])]);
    assert_eq!(pictures.len(), 1);
    site.run(&["suggest", "--write"]).says(0, &["Inserted 1 block"]);
    assert!(site.read("content/a.md").contains(&shown));
}

#[test]
fn other_tools_keys_give_the_order_where_ours_is_missing() {
    let page = |matter, title| format!("---\n{matter}\n---\n\n# {title}\n");
    let site = Site::new(&[
        ("content/a.md", &page("weight: 1\norder: 4", "넷째")),
        ("content/b.md", &page("nav_order: 3", "셋째")),
        ("content/c.md", &page("sidebar_position: 2", "둘째")),
        ("content/d.md", &page("weight: -1", "첫째")),
    ]);
    let home = site.built().read("site/index.html");
    let main = home.split_once("<main").unwrap().1;
    assert!(["첫째", "둘째", "셋째", "넷째"].map(|title| main.find(title).unwrap()).is_sorted());
}
