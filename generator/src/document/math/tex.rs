//! TeX as authors write it for other tools, made into what the converter reads.

/// Commands that MathJax and KaTeX know, and the converter does not.
pub const MACROS: [(&str, &str); 5] = [
    ("numbered", r"\qquad(#1)"),
    // The converter draws no box, so a colour that nobody uses asks `markup` for one.
    ("boxed", r"{\color[HTML]{010203}#1}"),
    ("xor", r"\oplus"),
    ("textcolor", r"{\color{#1}#2}"),
    ("substack", r"\begin{subarray}{c}#1\end{subarray}"),
];

/// Environments by another name. MathJax numbers no equation unless asked, and neither do we.
const ENVIRONMENTS: [(&str, &str); 6] = [
    ("{align}", "{align*}"),
    ("{equation}", "{equation*}"),
    ("{gather}", "{gather*}"),
    ("{eqnarray}", "{align*}"),
    ("{split}", "{aligned}"),
    ("{smallmatrix}", "{matrix}"),
];

pub fn tidy(written: &str) -> String {
    let tex = match prose::hancom::is_script(written) {
        true => prose::hancom::to_tex(written),
        false => without_markdown_escapes(&without_liquid_escapes(written)),
    };
    let mut tex = tex
        .replace(r"\mbox", r"\text")
        .replace(r"\hbox", r"\text")
        .replace(r"\tag{", r"\numbered{");
    if tex.contains(r"\begin") {
        for (name, other) in ENVIRONMENTS {
            tex = tex.replace(name, other);
        }
    } else if tex.contains(r"\\") {
        // Lines with no environment around them.
        tex = format!(r"\begin{{gathered}}{tex}\end{{gathered}}");
    }
    with_korean_as_text(&with_text_split(&tex))
}

/// Makes `\text{a $b$ c}` into `\text{a }b\text{ c}`.
fn with_text_split(tex: &str) -> String {
    let pieces: Vec<_> = tex.split('$').collect();
    if !tex.contains(r"\text{") || tex.contains(r"\$") || pieces.len() % 2 == 0 {
        return tex.into();
    }
    let joints = ["}", r"\text{"].into_iter().cycle();
    let joined: Vec<_> = pieces.into_iter().zip(joints).flat_map(<[_; 2]>::from).collect();
    joined[..joined.len() - 1].concat()
}

/// Undoes the `}\}` that keeps `}}` from Liquid, where the braces don't pair up as they stand.
fn without_liquid_escapes(written: &str) -> String {
    let count = |brace: &str| written.matches(brace).count();
    let missing = (count("{") - count(r"\{")).saturating_sub(count("}") - count(r"\}"));
    (0..missing.min(100)).fold(written.into(), |tex, _| tex.replacen(r"}\}", "}}", 1))
}

/// Undoes the escapes that get TeX past Jekyll's Markdown, and keeps `50%` from being a comment.
fn without_markdown_escapes(written: &str) -> String {
    let doubles_braces = written.contains(r"\\}") || written.contains(r"\left\\{");
    let mut tex = String::with_capacity(written.len());
    let mut rest = written;
    while let Some(at) = rest.find(['\\', '%']) {
        tex.push_str(&rest[..at]);
        let (kept, length) = match &rest.as_bytes()[at..] {
            [b'\\', b'\\', b'\\', b'\\', ..] => (r"\\", 4),
            [b'\\', b'\\', b'{' | b'}', ..] if doubles_braces => (r"\", 2),
            [b'\\', b'\\', ..] => (r"\\", 2),
            [b'\\', b'[' | b']' | b'*', ..] | [b'\\', b'_', b'{', ..] => ("", 1),
            [b'\\', b'_', ..] if tex.ends_with(['}', ')']) => ("", 1),
            [b'\\', b'%', ..] => (r"\%", 2),
            [b'\\', ..] => (r"\", 1),
            // Only a formula of several lines has room for a comment.
            _ if written.contains('\n') && !tex.ends_with(|c: char| c.is_ascii_digit()) => ("%", 1),
            _ => (r"\%", 1),
        };
        tex.push_str(kept);
        rest = &rest[at + length..];
    }
    tex + rest
}

/// Puts each run of Korean words in `\text`, which keeps the spaces between them.
fn with_korean_as_text(tex: &str) -> String {
    let is_hangul = |c: char| matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ');
    let mut done = String::with_capacity(tex.len());
    let mut rest = tex;
    while let Some(start) = rest.find(is_hangul) {
        let after = rest[start..].trim_start_matches(|c| is_hangul(c) || c == ' ');
        let words = rest[start..rest.len() - after.len()].trim_end();
        done.extend([&rest[..start], r"\text{", words, "}"]);
        rest = &rest[start + words.len()..];
    }
    done + rest
}

/// A computed value as TeX, to follow `before`.
pub fn value_as_tex(printed: &str, before: &str) -> String {
    let is_number = printed.chars().all(|c| c.is_ascii_digit());
    if is_number && (before.is_empty() || before.ends_with([' ', '=', '{', '('])) {
        return printed.into();
    }
    let mut tex = String::from("{");
    for character in printed.chars() {
        match character {
            '%' | '#' | '&' | '$' | '{' | '}' | '_' => tex.extend(['\\', character]),
            '₂' => tex.push_str("_2"),
            ',' => tex.push_str("{,}"),
            ' ' => tex.push_str(r"\ "),
            _ => tex.push(character),
        }
    }
    tex + "}"
}
