use super::*;
use crate::source::Memory;
use proptest::prelude::*;

fn zipped(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = Zip::new(Vec::new());
    for (name, text) in entries {
        zip.add(name, text.as_bytes(), Now::default()).unwrap();
    }
    zip.finish().unwrap()
}

fn names(entries: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let files = unpack(&zipped(entries)).map_err(|problem| problem.message)?;
    Ok(files.into_keys().collect())
}

#[test]
fn a_folder_that_was_zipped_by_hand_opens() {
    let decomposed = "반/content/\u{1102}\u{1175}\u{11B7}.md";
    let entries = [
        ("__MACOSX/content/._a.md", ""),
        (decomposed, "# 님"),
        ("반/content/.DS_Store", ""),
        ("반/myosu.toml", ""),
        ("반/site/index.html", ""),
    ];
    assert_eq!(names(&entries).unwrap(), ["content/님.md", "myosu.toml"]);
    assert_eq!(name_of(b"content\\\xB5\xB9.md").unwrap(), "content/돌.md");
}

#[test]
fn each_refusal_says_why() {
    let lesson = ("content/a.md", "가");
    let later = names(&[(MARK, r#"{"format": 2}"#), lesson]);
    assert_eq!(later.unwrap_err(), "this unit was saved by a later release of Myosu");
    assert_eq!(names(&[("index.html", "")]).unwrap_err(), "this file holds no lessons to edit");
    assert_eq!(names(&[lesson, lesson]).unwrap_err(), damaged().message);
    assert_eq!(names(&[(MARK, "1"), lesson]).unwrap_err(), damaged().message);
    assert_eq!(name_of(b"content/../../a.md"), None);
    assert_eq!(name_of(b"/content/a.md"), None);

    let many: Vec<_> = (0..=MAX_FILES).map(|number| format!("content/{number}.png")).collect();
    let many: Vec<_> = many.iter().map(|name| (name.as_str(), "")).collect();
    assert_eq!(names(&many).unwrap_err(), too_large().message);
    assert_eq!(names(&many[1..]).unwrap().len(), MAX_FILES);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_changed_or_cut_file_is_refused_or_opens_whole(at: prop::sample::Index, flip in 1u8.., is_cut: bool) {
        let source = Memory::from_iter([("content/a.md", "# 님\r\n"), ("content/b.png", "picture")]);
        let mut file = pack(&source, Now::default()).unwrap();
        let whole = unpack(&file).unwrap();
        let at = at.index(file.len());
        if is_cut { file.truncate(at) } else { file[at] ^= flip }
        prop_assert!(unpack(&file).ok().is_none_or(|files| files == whole));
    }
}
