//! `init`, `check` and `solve`, and the exit status of each.

use crate::support::{Site, finish};
use serde_json::{Value, json};

fn answer(arguments: &str) -> Value {
    let run = Site::new(&[]).run(&arguments.split(' ').collect::<Vec<_>>());
    run.says(0, &[]);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn init_makes_a_working_site_and_overwrites_nothing() {
    let site = Site::new(&[
        ("myosu.toml", "title = \"내 것\""),
        ("content/nim.txt", "내 님\n\n글입니다.\n"),
    ]);
    site.run(&["init", "."]).says(0, &["Kept", "pages.yml"]);
    let before = site.tree("");
    site.run(&["init", "."]).says(0, &[]);
    site.run(&["check"]).says(0, &["4 pages"]);
    assert_eq!(site.tree(""), before);
    assert_eq!(site.built().texts("nim", "title"), ["내 님 · 내 것"]);
}

#[test]
fn the_starter_is_a_unit_that_its_workflow_can_publish() {
    let site = Site::new(&[]);
    site.run(&["init", "."]).says(0, &[]);
    let run = site.run(&["check", "--drafts"]);
    assert_eq!(run.err, "Checked 5 pages: no errors\n");
    let site = site.built();
    assert_eq!(site.attributes("", ".cards a", "href"), ["31/", "two-heaps/", "nim/"]);
    for part in ["[data-kind=play]", "math", "details.callout", ".quiz", "[data-kind=homework]"] {
        assert!(!site.texts("nim", &format!("article {part}")).is_empty(), "no {part}");
    }
    let workflow = site.read(".github/workflows/pages.yml");
    assert!(workflow.contains("path: site") && !workflow.contains("cargo"));
    assert!(!site.read(".gitignore").lines().any(|line| line.trim_matches('/') == "site"));
}

#[test]
fn wrong_usage_exits_2_and_bad_input_1() {
    let site = Site::new(&[]);
    for arguments in [
        "bild",
        "init",
        "solve nim",
        "build --base-url example.org",
        "solve domineering 2x2 --turn up",
    ] {
        site.run(&arguments.split(' ').collect::<Vec<_>>()).says(2, &[]);
    }
    site.run(&["build"]).says(1, &["myosu init"]);
    site.run(&["solve", "nim", "3", "-4"]).says(1, &["`-4`"]);
    site.run(&["solve", "domineering", "9x9"]).says(1, &["8x8"]);
    assert!(site.tree("").is_empty());
}

#[test]
fn nim_is_solved_under_both_rules() {
    let expected =
        json!({"winner": "first", "nim_sum": 2, "winning_moves": [{"heap": 1, "take": 2}]});
    assert_eq!(answer("solve nim 3 4 5 --json"), expected);
    assert_eq!(answer("solve nim 1 1 1 --misere --json")["winner"], "second");
    assert!(
        Site::new(&[])
            .run(&["solve", "nim", "3,4,5"])
            .out
            .contains("Take 2 from heap 1, leaving 1 4 5")
    );
}

#[test]
fn domineering_is_solved_and_drawn() {
    let moves = json!([{"row": 1, "column": 1}, {"row": 1, "column": 2}]);
    assert_eq!(answer("solve domineering ..#./..#. --json")["winning_moves"], moves);
    let first = answer("solve domineering 6x6 --turn horizontal --first --json");
    assert_eq!(
        (&first["winner"], first["winning_moves"].as_array().unwrap().len()),
        (&json!("horizontal"), 1)
    );
    assert!(
        Site::new(&[])
            .run(&["solve", "domineering", "..#./..#."])
            .out
            .starts_with("  1 2 3 4\n1 * * # .\n2 . . # .\n")
    );
}

#[test]
fn a_batch_answers_a_line_for_each_line() {
    let site = Site::new(&[("boards", "5x5 vertical\r\n9x9 vertical\n1x2\thorizontal\n")]);
    let input = std::fs::File::open(site.path("boards")).unwrap();
    let run = finish(site.command(&["solve", "domineering", "-", "--json"]).stdin(input));
    run.says(1, &["stdin:2"]);
    let winners =
        run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["winner"].clone());
    assert_eq!(
        winners.collect::<Vec<_>>(),
        [json!("horizontal"), Value::Null, json!("horizontal")]
    );
}
