//! A flood of messages is cut short, and nobody has to listen to them.

use crate::support::Site;
use std::process::Stdio;

/// A hundred pages with the same slip, and one with a mistake of its own.
fn flood(slip: &str) -> Site {
    let site = Site::new(&[("content/050a.md", "{{nim.sum 1 2 = 0}}")]);
    for page in 0..100 {
        site.write(&format!("content/{page:03}.md"), slip.replace('N', &page.to_string()));
    }
    site
}

fn starts(text: &str) -> Vec<&str> {
    let words = text.lines().filter_map(|line| Some(line.split_once(": ")?.0));
    words.filter(|word| ["warning", "error", "note"].contains(word)).collect()
}

#[test]
fn warnings_of_a_kind_are_counted_and_errors_come_last() {
    let site = flood("글입니다.\n\n![그림](https://example.org/N.png)");
    for command in ["build", "check"] {
        let run = site.run(&[command]);
        run.says(1, &["more warnings of this kind in 9", "--> content/050a.md:1", "1 error;"]);
        assert_eq!(starts(&run.err), ["warning", "warning", "warning", "note", "error"]);
        let all = site.run(&[command, "--all-messages"]).err;
        assert!((0..100).all(|page| all.contains(&format!("{page:03}.md:3"))));
        assert_eq!(starts(&all).last(), Some(&"error"));
        assert!(!starts(&all).contains(&"note"));
    }
}

#[test]
fn a_flood_of_errors_is_capped_and_hides_no_other_kind() {
    let site = flood("[글](없는N.md)");
    let run = site.run(&["check"]);
    run.says(1, &["false claim", "81 more errors in 81 files", "101 errors;"]);
    assert_eq!(starts(&run.err), [vec!["error"; 20], vec!["note"]].concat());
    assert_eq!(starts(&site.run(&["check", "--all-messages"]).err), ["error"; 101]);
}

#[test]
fn a_closed_standard_error_changes_no_outcome() {
    let site = Site::new(&[("bad/content/a.md", "{{nim.sum 1 2 = 0}}")]);
    for (arguments, code) in
        [("init .", 0), ("check", 0), ("build", 0), ("build bad", 1), ("solve nim x", 1), ("x", 2)]
    {
        let (_, unread) = std::io::pipe().unwrap();
        let mut command = site.command(&arguments.split(' ').collect::<Vec<_>>());
        let status = command.stdout(Stdio::null()).stderr(unread).status().unwrap();
        assert_eq!(status.code(), Some(code), "{arguments}");
    }
    assert!(site.path("site/index.html").exists());
}
