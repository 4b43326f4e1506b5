//! A site in a temporary folder.

use scraper::{Html, Selector};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// The setting that publishes files though nothing names them.
pub const EVERY_FILE: (&str, &str) = ("myosu.toml", "extra_files = ['**']");

pub struct Site(TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn says(&self, code: i32, parts: &[&str]) {
        assert_eq!(self.code, Some(code), "{}", self.err);
        for part in parts {
            assert!(self.err.contains(part), "no `{part}` in:\n{}", self.err);
        }
    }
}

impl Site {
    pub fn new(files: &[(&str, &str)]) -> Site {
        let site = Site(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| site.write(name, text));
        site
    }

    /// A site whose one document is `a.md`.
    pub fn of(text: &str) -> Site {
        Site::new(&[("content/a.md", text)])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_myosu"));
        command.args(arguments).current_dir(self.path("")).env("LC_ALL", "C");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        finish(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn built(self) -> Site {
        self.run(&["build"]).says(0, &[]);
        self
    }

    /// Every file under a folder, with its bytes.
    pub fn tree(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        let name = |path: &std::path::Path| {
            path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/")
        };
        files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
    }

    /// Every file in a ZIP file, with its bytes.
    pub fn unzipped(&self, name: &str) -> BTreeMap<String, Vec<u8>> {
        let (file, mut files) = (fs::read(self.path(name)).unwrap(), BTreeMap::new());
        let archive = unzip::Archive::open(&file).unwrap();
        for entry in &archive.entries {
            let mut bytes = Vec::new();
            std::io::copy(&mut archive.reader(entry).unwrap(), &mut bytes).unwrap();
            files.insert(String::from_utf8(entry.name.clone()).unwrap(), bytes);
        }
        files
    }

    fn select<T>(
        &self,
        page: &str,
        selector: &str,
        read: impl Fn(scraper::ElementRef) -> T,
    ) -> Vec<T> {
        let html = Html::parse_document(&self.read(&format!("site/{page}/index.html")));
        html.select(&Selector::parse(selector).unwrap()).map(read).collect()
    }

    pub fn texts(&self, page: &str, selector: &str) -> Vec<String> {
        let squeeze = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        self.select(page, selector, |element| squeeze(element.text().collect()))
    }

    pub fn attributes(&self, page: &str, selector: &str, name: &str) -> Vec<String> {
        self.select(page, selector, |element| element.attr(name).map(String::from))
            .into_iter()
            .flatten()
            .collect()
    }
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// `text` in one of the encodings that people save in.
pub fn encoded(text: &str, encoding: &str) -> Vec<u8> {
    let units =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    match encoding {
        "utf-8" => text.into(),
        "utf-8-sig" => format!("\u{FEFF}{text}").into(),
        "utf-16" => units(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        "utf-16-le" => units(text, u16::to_le_bytes),
        "utf-16-be" => units(text, u16::to_be_bytes),
        "cp949" => encoding_rs::EUC_KR.encode(text).0.into(),
        _ => panic!("no encoding {encoding}"),
    }
}
