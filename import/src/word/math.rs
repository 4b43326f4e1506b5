//! Word's equations, OMML, as TeX.

use crate::document::{Gathered, Inline};
use crate::xml::{Element, Node};

#[rustfmt::skip]
const OPERATORS: [(&str, &str); 8] = [
    ("∑", r"\sum"), ("∏", r"\prod"), ("∫", r"\int"), ("∬", r"\iint"), ("∮", r"\oint"),
    ("⋃", r"\bigcup"), ("⋂", r"\bigcap"), ("⨁", r"\bigoplus"),
];

#[rustfmt::skip]
const ACCENTS: [(&str, &str); 7] = [
    ("\u{303}", r"\widetilde"), ("\u{304}", r"\overline"), ("\u{305}", r"\overline"),
    ("\u{307}", r"\dot"), ("\u{308}", r"\ddot"), ("\u{20D7}", r"\overrightarrow"),
    ("\u{20E1}", r"\overleftrightarrow"),
];

const FUNCTIONS: [&str; 13] =
    ["sin", "cos", "tan", "sec", "csc", "cot", "log", "ln", "exp", "lim", "max", "min", "gcd"];

/// Adds an equation, or each of a group that stand on lines of their own.
pub fn add(node: Node, out: &mut Gathered) {
    if node.name() == "oMath" {
        return out.add(Inline::Formula(tex(node)));
    }
    for (index, equation) in node.all("oMath").enumerate() {
        if index > 0 {
            out.add(Inline::Break);
        }
        out.add(Inline::Formula(tex(equation)));
    }
}

pub fn tex(node: Node) -> String {
    let part = |name| format!("{{{}}}", node.child(name).map(tex).unwrap_or_default());
    // Each part is read once, or the time would double with every level.
    let filled = |name| Some(part(name)).filter(|tex| tex != "{}");
    let script = |sign, name| filled(name).map(|tex| format!("{sign}{tex}")).unwrap_or_default();
    let scripts = || script('_', "sub") + &script('^', "sup");
    let properties = node.children().find(|child| child.name().ends_with("Pr"));
    let property = |name| properties?.value(name);
    let joined = |node: Node, name, joint| node.all(name).map(tex).collect::<Vec<_>>().join(joint);
    let among = |table: &[(&str, &'static str)], sign| {
        table.iter().find(|(known, _)| Some(*known) == sign).map(|(_, command)| *command)
    };
    match node.name() {
        "del" | "moveFrom" => String::new(),
        "r" if node.within("vanish").next().is_some() => String::new(),
        "r" => run(node),
        "f" => match property("type") {
            Some("lin" | "skw") => format!("{}/{}", part("num"), part("den")),
            Some("noBar") => format!(r"\genfrac{{}}{{}}{{0pt}}{{}}{}{}", part("num"), part("den")),
            _ => format!(r"\frac{}{}", part("num"), part("den")),
        },
        "sSub" | "sSup" | "sSubSup" => part("e") + &scripts(),
        "sPre" => format!("{{}}{}{}", scripts(), part("e")),
        "rad" => match filled("deg") {
            Some(degree) => format!(r"\sqrt[{degree}]{}", part("e")),
            None => format!(r"\sqrt{}", part("e")),
        },
        "nary" => {
            let sign = property("chr").unwrap_or("∫");
            let operator =
                among(&OPERATORS, Some(sign)).map_or_else(|| escaped(sign), String::from);
            format!("{operator}{} {}", scripts(), part("e"))
        }
        "d" => {
            let (left, right) =
                (bracket(property("begChr"), "("), bracket(property("endChr"), ")"));
            let separator = escaped(property("sepChr").unwrap_or("|"));
            let inside: Vec<_> = node.all("e").map(tex).collect();
            format!(r"\left{left} {} \right{right} ", inside.join(&separator))
        }
        "m" => {
            let rows: Vec<_> = node.all("mr").map(|row| joined(row, "e", " & ")).collect();
            format!(r"\begin{{matrix}} {} \end{{matrix}}", rows.join(r" \\ "))
        }
        "eqArr" => {
            let rows = joined(node, "e", r" \\ ").replace(r"\&", "&");
            format!(r"\begin{{aligned}} {rows} \end{{aligned}}")
        }
        "acc" => among(&ACCENTS, property("chr")).unwrap_or(r"\widehat").to_string() + &part("e"),
        "bar" if property("pos") == Some("top") => format!(r"\overline{}", part("e")),
        "bar" => format!(r"\underline{}", part("e")),
        "groupChr" if property("pos") == Some("top") => format!(r"\overbrace{}", part("e")),
        "groupChr" => format!(r"\underbrace{}", part("e")),
        "borderBox" => format!(r"\boxed{}", part("e")),
        "phant" if matches!(property("show"), Some("0" | "off")) => r"\quad ".into(),
        "limLow" => format!(r"\underset{}{}", part("lim"), part("e")),
        "limUpp" => format!(r"\overset{}{}", part("lim"), part("e")),
        _ => node.children().map(tex).collect(),
    }
}

fn run(node: Node) -> String {
    let text: String = node.within("t").filter_map(|text| text.text()).collect();
    if FUNCTIONS.contains(&&*text) {
        format!(r"\{text} ")
    } else if node.within("nor").next().is_some() {
        format!(r"\text{{{}}}", text.replace(['{', '}', '\\', '$', '#', '&', '^', '_'], " "))
    } else {
        escaped(&text)
    }
}

fn bracket(given: Option<&str>, usual: &str) -> String {
    match given.unwrap_or(usual) {
        "" => ".".into(),
        "〈" | "⟨" | "<" => r"\langle".into(),
        "〉" | "⟩" | ">" => r"\rangle".into(),
        sign => escaped(sign),
    }
}

fn escaped(text: &str) -> String {
    let signs = text.chars().map(|sign| match sign {
        '{' | '}' | '#' | '$' | '%' | '&' | '_' => format!(r"\{sign}"),
        '\\' => r"\backslash ".into(),
        '^' => r"\wedge ".into(),
        '~' => r"\sim ".into(),
        '<' => r"\lt ".into(),
        _ => sign.into(),
    });
    signs.collect()
}
