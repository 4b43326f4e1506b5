//! Locked, damaged and oversized files.

use crate::hwp::{hwp, paragraph, record, sample};
use crate::support::*;
use proptest::prelude::*;

fn refusal(file: &[u8]) -> String {
    import::lesson(file, "님", &|_| false).unwrap_err().message
}

#[test]
fn each_refusal_says_why() {
    let text = paragraph(0, "글");
    let password = "this document is locked with a password";
    assert_eq!(refusal(&hwp(2, &[], &text)), password);
    let manifest = ("META-INF/manifest.xml", &b"<odf:encryption-data/>"[..]);
    assert_eq!(refusal(&zipped(&[("Contents/header.xml", b"?"), manifest])), password);
    assert!(refusal(&hwp(4, &[], &text)).contains("locked for distribution"));
    assert!(refusal(&hwp(0, &record(96, 1, &[]), &text)).contains("tracked changes"));
    assert!(refusal(b"HWP Document File V3.00").contains("older format"));
    let whole = docx("<p/>");
    let cut = hwp(0, &[], &text[..text.len() - 1]);
    for damaged in [&[], &whole[..whole.len() / 2], &docx("<p>"), &zipped(&[("a", b"")]), &cut] {
        assert_eq!(refusal(damaged), "this file is damaged, or is no 한글 or Word document");
    }
}

#[test]
fn what_unpacks_nests_or_repeats_too_far_is_refused() {
    let deep = "<sdt>".repeat(100_000) + &"</sdt>".repeat(100_000);
    let address = "a".repeat(1900);
    let lines = "<t>가</t><br/>".repeat(3000);
    let link = format!(
        r#"<p><fldSimple instr="HYPERLINK http://{address}"><r>{lines}</r></fldSimple></p>"#
    );
    let levels: Vec<_> = (0..1000).flat_map(|level| record(66, level, &[])).collect();
    let bomb = zipped(&[("Contents/header.xml", &vec![b' '; 49 << 20])]);
    let attributes: String = (0..400).map(|number| format!(" a{number}=''")).collect();
    let crowded = docx(&format!("<p{attributes}/>"));
    let breaks = hwp(0, &[], &paragraph(0, &"\n".repeat(2000)).repeat(2200));
    for file in [crowded, breaks, docx(&deep), docx(&link), hwp(0, &[], &levels), bomb] {
        assert_eq!(refusal(&file), import::too_large().message);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn changed_records_give_a_lesson_or_a_refusal(changes: [(prop::sample::Index, u8); 8]) {
        let mut section = sample();
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut section) = *byte);
        match import::lesson(&hwp(0, &[], &section), "님", &|_| false) {
            Ok(lesson) => prop_assert_eq!(prose::markdown(&lesson.text, false).errors, []),
            Err(refusal) => prop_assert!(refusal.message.contains("damaged")),
        }
    }
}
