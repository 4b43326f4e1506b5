//! Small sites as authors really write them. `cases.toml` describes its own format.

use crate::support::{Site, encoded};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use std::collections::{BTreeMap, HashSet};
use unicode_normalization::UnicodeNormalization;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    text: Option<String>,
    name: Option<String>,
    repeat: String,
    times: usize,
    files: BTreeMap<String, String>,
    encoding: Option<String>,
    newline: Option<String>,
    decomposed: bool,
    page: Option<String>,
    has: Vec<String>,
    lacks: Vec<String>,
    tags: BTreeMap<String, toml::Value>,
    attributes: BTreeMap<String, Vec<String>>,
    warns: Vec<String>,
    quiet: bool,
    flags: Vec<String>,
    published: Vec<String>,
    may_refuse: bool,
    nowhere: Vec<String>,
    error: Vec<String>,
    keeps: Vec<String>,
}

impl Case {
    fn site(&self) -> Site {
        let (site, mut files) = (Site::new(&[]), self.files.clone());
        if let Some(text) = &self.text {
            let name = format!("content/{}", self.name.as_deref().unwrap_or("a.md"));
            files.insert(name, format!("{text}{}", self.repeat.repeat(self.times)));
        }
        let saved =
            |text: &str| if self.decomposed { text.nfd().collect() } else { text.to_string() };
        for (name, text) in &files {
            let text = saved(text).replace('\n', self.newline.as_deref().unwrap_or("\n"));
            site.write(&saved(name), encoded(&text, self.encoding.as_deref().unwrap_or("utf-8")));
        }
        site
    }

    fn check_page(&self, site: &Site) {
        let page = self.page.as_deref().unwrap_or("a");
        let text = site.texts(page, "article").concat();
        self.has.iter().for_each(|part| assert!(text.contains(part), "no {part} in {text}"));
        self.lacks.iter().for_each(|part| assert!(!text.contains(part), "{part} in {text}"));
        for (tags, wanted) in &self.tags {
            let found = site.texts(page, &format!("article {}", tags.replace('|', ", article ")));
            let found =
                if wanted.is_integer() { (found.len() as i64).into() } else { found.into() };
            assert_eq!(wanted, &found, "{tags}");
        }
        for (name, wanted) in &self.attributes {
            assert_eq!(wanted, &site.attributes(page, "article *", name));
        }
        let ids = site.attributes(page, "*", "id");
        assert_eq!(ids.len(), ids.iter().collect::<HashSet<_>>().len());
        for url in ["href", "src"].iter().flat_map(|name| site.attributes(page, "*", name)) {
            let path = percent_decode_str(url.split('#').next().unwrap()).decode_utf8().unwrap();
            let is_relative = !url.starts_with("https:") && !url.starts_with("data:image/");
            assert!(!is_relative || site.path(&format!("site/{page}/{path}")).exists(), "{url}");
        }
    }
}

#[test]
fn every_case() {
    let groups: BTreeMap<String, BTreeMap<String, Case>> =
        toml::from_str(include_str!("cases.toml")).unwrap();
    for (name, case) in groups.values().flatten() {
        println!("{name}");
        let (site, parts) =
            (case.site(), case.error.iter().map(String::as_str).collect::<Vec<_>>());
        let flags = case.flags.iter().map(String::as_str);
        let run = site.run(&Vec::from_iter(["build"].into_iter().chain(flags)));
        if case.may_refuse && run.code == Some(1) {
            assert!(!site.path("site").exists());
            continue;
        }
        run.says(i32::from(!parts.is_empty()), &parts);
        case.warns.iter().for_each(|part| run.says(0, &["warning", part]));
        assert!(!(case.quiet && run.err.contains("warning")), "{}", run.err);
        for (file, bytes) in site.tree("site") {
            let text = String::from_utf8_lossy(&bytes);
            case.nowhere.iter().for_each(|part| assert!(!text.contains(part), "{part} in {file}"));
        }
        case.published.iter().for_each(|file| assert!(site.path("site").join(file).is_file()));
        case.keeps.iter().for_each(|file| assert_eq!(site.read(file), case.files[file]));
        if parts.is_empty() {
            case.check_page(&site);
        }
    }
}
