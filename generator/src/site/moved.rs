//! The small page at `a/README/` that leads on to `a/`.

use super::files::{Files, add_hashed};
use crate::address::relative;
use crate::source::Reading;
use widgets::html::escape;

/// A refresh alone would lose the heading or the game that a link names.
const SCRIPT: &str =
    "location.replace(document.currentScript.dataset.to + location.search + location.hash);\n";

pub fn add_pages(reading: &Reading, single_file: bool, files: &mut Files) {
    for (name, _) in &reading.sources.documents {
        let Some(from) = reading.layout.second_address(name) else { continue };
        let script = relative(&from, &add_hashed(files, "moved", "js", SCRIPT), single_file);
        let mut to = String::new();
        escape(&relative(&from, &reading.layout.address(name), single_file), &mut to);
        let page = format!(
            r#"<!DOCTYPE html>
<html lang="ko">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>주소가 바뀌었습니다</title>
<link rel="canonical" href="{to}">
<script src="{script}" data-to="{to}"></script>
<meta http-equiv="refresh" content="1; url={to}">
</head>
<body><p>이 글은 <a href="{to}">새 주소</a>로 옮겼습니다.</p></body>
</html>
"#
        );
        files.insert(from + "index.html", page.into());
    }
}
