//! What would take all the memory, or never end, is refused with one message.

use crate::support::Site;

#[test]
fn a_template_that_loops_is_stopped() {
    let site = Site::of(&"가".repeat(300_000));
    let looped = |body: &str| format!("{{% for n in range(end=99999) %}}{body}{{% endfor %}}");
    site.write("templates/page.html", looped(&looped("")));
    site.run(&["check"]).says(1, &["1,000,000 steps", "templates/page.html:1", "1 error;"]);
    site.write("templates/page.html", looped("{{ page.content | safe }}"));
    site.run(&["check"]).says(1, &["over 256 MB", "templates/page.html", "1 error;"]);
}

#[test]
fn a_template_that_doubles_a_string_is_stopped() {
    let site = Site::of("가");
    for doubling in ["a ~ a", "a | replace(from='x', to=a)"] {
        let steps = format!("{{% set a = {doubling} %}}").repeat(60);
        site.write("templates/page.html", format!("{{% set a = 'xx' %}}{steps}"));
        site.run(&["build"]).says(1, &["over 256 MB of memory", "templates/page.html"]);
        assert!(!site.path("site").exists());
    }
}

#[test]
fn a_chat_has_a_size_limit() {
    let site = Site::new(&[("chat.txt", &"a".repeat((32 << 20) + 1))]);
    site.run(&["grade", "chat.txt"]).says(1, &["chat.txt", "larger than 32 MB"]);
}

#[test]
fn each_page_has_its_own_steps() {
    let site = Site::new(&[("templates/page.html", "{{ range(end=99999) | length }}")]);
    (0..30).for_each(|page| site.write(&format!("content/{page}.md"), "가"));
    site.command(&["build"]).env("RAYON_NUM_THREADS", "1").output().unwrap();
    assert_eq!(site.read("site/29/index.html"), "99999");
}

#[test]
fn the_search_limit_is_told_once_beside_other_errors() {
    let text = "{{domineering.winner 8x8}} {{domineering.winner 7x8}} {{nim.sum 1 = 2}}";
    let limit = ("myosu.toml", "search_limit = 100");
    let run = Site::new(&[("content/a.md", text), ("content/b.md", text), limit]).run(&["check"]);
    let told = |part| run.err.matches(part).count();
    assert_eq!(
        [told("over 100 positions"), told("search_limit = 1000"), told("false claim")],
        [1, 1, 2]
    );
}
