//! The output folder loses nothing, whatever happens to a build.

use crate::support::{EVERY_FILE, Site};
use std::fs;
use std::process::Stdio;

const MANIFEST: &str = "site/.myosu-manifest.json";

fn large(version: usize) -> Vec<(String, String)> {
    (version..version + 150)
        .map(|page| (format!("content/{page}.md"), format!("# {page}\n\n{version}판입니다.")))
        .collect()
}

fn replace_content(site: &Site, files: &[(String, String)]) {
    fs::remove_dir_all(site.path("content")).ok();
    files.iter().for_each(|(name, text)| site.write(name, text));
}

#[test]
fn only_files_that_a_build_wrote_are_removed() {
    let site =
        Site::new(&[("content/a.md", "가"), ("content/x/b.md", "나"), ("content/c.md", "다")])
            .built();
    site.write("site/a/mine.txt", "내 것");
    fs::remove_file(site.path("content/a.md")).unwrap();
    fs::remove_dir_all(site.path("content/x")).unwrap();
    let site = site.built();
    assert_eq!(site.tree("site/a").keys().collect::<Vec<_>>(), ["mine.txt"]);
    assert!(!site.path("site/x").exists());
}

#[test]
fn a_file_and_a_folder_can_trade_places() {
    let site = Site::new(&[("content/a", "파일"), EVERY_FILE]).built();
    fs::rename(site.path("content/a"), site.path("content/a.md")).unwrap();
    let site = site.built();
    fs::rename(site.path("content/a.md"), site.path("content/a")).unwrap();
    assert_eq!(site.built().read("site/a"), "파일");
}

#[test]
fn a_file_in_the_way_is_set_aside() {
    let site = Site::new(&[("content/a.md", "가"), ("site/index.html", "내 것")]);
    site.run(&["build"]).says(0, &["warning", ".myosu-replaced"]);
    assert_eq!(site.read("site/.myosu-replaced/1/index.html"), "내 것");
}

#[test]
fn a_stray_file_or_folder_of_the_wrong_kind_is_set_aside() {
    for (ours, stray) in [
        ("x", "x"),
        ("x/a", "x/a"),
        ("assets", "assets"),
        ("index.html", "index.html/mine"),
        ("x/a/index.html", "x/a/index.html/deep/mine"),
        (".myosu-manifest.json", ".myosu-manifest.json/mine"),
    ] {
        let site = Site::new(&[("content/x/a.md", "가")]).built();
        let mut expected = site.tree("site");
        let path = site.path(&format!("site/{ours}"));
        fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)).unwrap();
        site.write(&format!("site/{stray}"), "내 것");
        site.run(&["build"]).says(0, &["warning", ".myosu-replaced"]);
        expected.insert(format!(".myosu-replaced/1/{stray}"), "내 것".into());
        assert!(site.tree("site") == expected, "{stray}");
    }
    let strays = ["site/a", "site/.myosu-replaced", "site/.myosu-staging"];
    let site = Site::of("가");
    strays.iter().for_each(|name| site.write(name, "내 것"));
    assert_eq!(site.built().read("site/.myosu-replaced-1/a"), "내 것");
}

#[test]
fn the_sites_own_folder_is_never_set_aside() {
    let site = Site::new(&[
        ("a/content/index.md", "가"),
        ("a/content/a", "파일"),
        ("a/myosu.toml", EVERY_FILE.1),
    ]);
    site.run(&["build", "a", "--out", "."]).says(1, &["own sources"]);
    assert_eq!(site.tree("a/content").len(), 2);
}

#[test]
fn an_impossible_name_in_the_manifest_is_dropped() {
    let site = Site::of("가").built();
    let before = site.tree("site");
    let files = ["a\0b".into(), "가".repeat(300), "x/".repeat(9000) + "y", String::new()];
    site.write(MANIFEST, serde_json::json!({"version": 1, "files": files}).to_string());
    assert!(site.built().tree("site") == before);
}

#[test]
fn version_1_of_the_manifest_is_read_and_not_trusted() {
    let site = Site::new(&[
        ("content/a.md", "가"),
        ("keep", ""),
        ("site/.git/HEAD", ""),
        ("site/old/index.html", ""),
    ]);
    let files = [
        "old/index.html",
        "../keep",
        "x/../../keep",
        ".git/HEAD",
        site.path("keep").to_str().unwrap(),
    ]
    .map(String::from);
    site.write(MANIFEST, serde_json::json!({"version": 1, "files": files}).to_string());
    let site = site.built();
    assert_eq!(
        ["keep", "site/.git/HEAD", "site/old"].map(|name| site.path(name).exists()),
        [true, true, false]
    );
    site.write(MANIFEST, "{");
    site.run(&["build"]).says(0, &["damaged"]);
    assert!(!site.path("site/.myosu-replaced").exists());
    site.write(MANIFEST, r#"{"version": 2}"#);
    site.run(&["build"]).says(1, &["later version"]);
}

#[test]
fn the_sources_are_never_the_output() {
    let site = Site::new(&[("content/content.md", "가")]);
    for out in ["content", "content/x", "templates/x", "new/../content"] {
        site.run(&["build", "--out", out]).says(1, &["--out"]);
    }
    site.run(&["build", "--out", "."]).says(1, &["own sources"]);
    assert_eq!(site.tree("content").len(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_in_the_output_leads_no_write_or_removal_out_of_it() {
    let site = Site::new(&[("content/a.md", "가"), ("elsewhere/index.html", "내 것")]).built();
    fs::remove_dir_all(site.path("site/a")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", site.path("site/a")).unwrap();
    site.run(&["build"]).says(1, &["link"]);
    fs::remove_file(site.path("content/a.md")).unwrap();
    assert_eq!(site.built().read("elsewhere/index.html"), "내 것");
}

#[test]
fn the_same_input_gives_the_same_bytes_and_rewrites_nothing() {
    let files = [
        ("content/a.md", "```nim play\n```\n```domineering puzzle\nsize: 6x6\n```"),
        ("content/b.md", "# 나\n\n글"),
        ("myosu.toml", "base_url = 'https://example.org'"),
    ];
    let site = Site::new(&files).built();
    assert!(site.tree("site") == Site::new(&files).built().tree("site"));
    let modified = || fs::metadata(site.path("site/a/index.html")).unwrap().modified().unwrap();
    let before = modified();
    site.run(&["build"]).says(0, &["0 files changed"]);
    site.write("content/b.md", "# 나\n\n다른 글");
    site.run(&["build"]).says(0, &[]);
    assert_eq!(modified(), before);
}

#[test]
fn a_killed_build_leaves_whole_files_and_two_at_once_mend_it() {
    let (site, fresh) = (Site::new(&[]), Site::new(&[]));
    for (round, sign) in ["site/.myosu-staging/0", "site/160", "site/260"].into_iter().enumerate() {
        replace_content(&site, &large(100 * round));
        let mut build = site.command(&["build"]).stderr(Stdio::null()).spawn().unwrap();
        while !site.path(sign).exists() && build.try_wait().unwrap().is_none() {}
        build.kill().unwrap();
        build.wait().unwrap();
        for (name, bytes) in site.tree("site").iter().filter(|(name, _)| name.ends_with(".html")) {
            assert!(bytes.trim_ascii_end().ends_with(b"</html>"), "{name}");
        }
    }
    [&site, &fresh].into_iter().for_each(|site| replace_content(site, &large(7)));
    std::thread::scope(|scope| {
        [(); 2].map(|()| _ = scope.spawn(|| site.run(&["build"]).says(0, &[])))
    });
    assert!(site.tree("site") == fresh.built().tree("site"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_last_site() {
    let site = Site::of("가").built();
    let before = site.tree("site");
    site.write("content/a.md", "긴 글입니다.\n\n".repeat(9000));
    run_limited(&site, "-f 64", "build").says(1, &["cannot write"]);
    assert!(site.tree("site") == before);
}

#[cfg(unix)]
#[test]
fn init_on_a_full_disk_leaves_no_empty_file() {
    let site = Site::new(&[]);
    run_limited(&site, "-f 0", "init .").says(1, &["cannot write"]);
    assert!(site.tree("").is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_larger_than_the_memory_is_copied_and_compared() {
    use std::os::unix::fs::FileExt;
    let site = Site::of("[영상](v.mp4)");
    let video = fs::File::create(site.path("content/v.mp4")).unwrap();
    for (byte, changed) in [(1, "files changed"), (1, "(0 files changed"), (2, "(1 file changed")] {
        video.write_all_at(&[byte], 80 << 20).unwrap();
        run_limited(&site, "-d 64000", "build").says(0, &[changed]);
    }
}

/// Runs `myosu` under a `ulimit`.
#[cfg(unix)]
fn run_limited(site: &Site, limit: &str, arguments: &str) -> crate::support::Run {
    let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" {arguments}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_myosu")]).env("RAYON_NUM_THREADS", "2");
    crate::support::finish(shell.current_dir(site.path("")).env("LC_ALL", "C"))
}
