//! The words of 한글's equation script. Most may be typed in capitals too.

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Symbol(&'static str),
    /// A command for the term after it.
    Prefix(&'static str),
    /// A command for the two terms after it.
    Binary(&'static str),
    /// A command for the terms on either side.
    Infix(&'static str),
    /// An environment for the rows of the group after it.
    Rows(&'static str),
    /// The next term is set below, or else above.
    Script(bool),
    Root,
    Of,
    Left,
    Right,
}

/// The longest word, in letters.
const LONGEST: usize = 10;

/// Symbols that TeX calls by the same name.
#[rustfmt::skip]
const SAME: &[&str] = &[
    r"\alpha", r"\beta", r"\gamma", r"\delta", r"\epsilon", r"\zeta", r"\eta", r"\theta",
    r"\iota", r"\kappa", r"\lambda", r"\mu", r"\nu", r"\xi", r"\pi", r"\rho", r"\sigma", r"\tau",
    r"\upsilon", r"\phi", r"\chi", r"\psi", r"\omega", r"\vartheta", r"\varpi", r"\varsigma",
    r"\varphi", r"\varepsilon", r"\times", r"\div", r"\cdot", r"\cdots", r"\ldots", r"\vdots",
    r"\ddots", r"\circ", r"\bullet", r"\ast", r"\star", r"\oplus", r"\ominus", r"\otimes",
    r"\odot", r"\oslash", r"\sum", r"\prod", r"\coprod", r"\int", r"\oint", r"\bigcup",
    r"\bigcap", r"\cup", r"\cap", r"\uplus", r"\sqcap", r"\sqcup", r"\subset", r"\supset",
    r"\subseteq", r"\supseteq", r"\in", r"\notin", r"\ni", r"\leq", r"\geq", r"\le", r"\ge",
    r"\neq", r"\ne", r"\ll", r"\gg", r"\prec", r"\succ", r"\equiv", r"\approx", r"\sim",
    r"\simeq", r"\cong", r"\doteq", r"\propto", r"\asymp", r"\pm", r"\mp", r"\emptyset",
    r"\therefore", r"\because", r"\forall", r"\partial", r"\nabla", r"\angle", r"\triangle",
    r"\diamond", r"\bot", r"\top", r"\models", r"\vdash", r"\wedge", r"\vee", r"\lnot", r"\aleph",
    r"\hbar", r"\ell", r"\wp", r"\imath", r"\jmath", r"\dagger", r"\ddagger", r"\uparrow",
    r"\downarrow", r"\leftarrow", r"\rightarrow", r"\mapsto", r"\nearrow", r"\nwarrow",
    r"\searrow", r"\swarrow", r"\perp", r"\parallel", r"\infty", r"\sin", r"\cos", r"\tan",
    r"\cot", r"\sec", r"\csc", r"\sinh", r"\cosh", r"\tanh", r"\coth", r"\arcsin", r"\arccos",
    r"\arctan", r"\log", r"\ln", r"\lg", r"\exp", r"\lim", r"\max", r"\min", r"\det", r"\gcd",
    r"\arg", r"\dim", r"\ker", r"\lfloor", r"\rfloor", r"\lceil", r"\rceil",
];

#[rustfmt::skip]
const RENAMED: &[(&str, &str)] = &[
    ("inf", r"\infty"), ("divide", r"\div"), ("plusminus", r"\pm"), ("minusplus", r"\mp"),
    ("union", r"\bigcup"), ("inter", r"\bigcap"), ("smallunion", r"\cup"),
    ("smallinter", r"\cap"), ("smallsum", r"\sum"), ("smallprod", r"\prod"), ("dint", r"\iint"),
    ("tint", r"\iiint"), ("owns", r"\ni"), ("exist", r"\exists"), ("deg", r"{}^\circ"),
    ("prime", "'"), ("larrow", r"\leftarrow"), ("rarrow", r"\rightarrow"),
    ("lrarrow", r"\leftrightarrow"), ("udarrow", r"\updownarrow"), ("image", r"\fallingdotseq"),
    ("reimage", r"\risingdotseq"), ("identical", "∷"), ("centigrade", r"\text{℃}"),
    ("xor", r"\veebar"), ("dsum", r"\dotplus"), ("cosec", r"\operatorname{cosec}"),
    ("mod", r"\bmod"), ("vert", "|"), ("lbrace", r"\{"), ("rbrace", r"\}"), ("omicron", "o"),
    ("rm", ""), ("it", ""), ("bold", ""),
];

/// Symbols that are another one where they start with a capital.
#[rustfmt::skip]
const CAPITAL: &[(&str, &str)] = &[
    ("gamma", r"\Gamma"), ("delta", r"\Delta"), ("theta", r"\Theta"), ("lambda", r"\Lambda"),
    ("xi", r"\Xi"), ("pi", r"\Pi"), ("sigma", r"\Sigma"), ("upsilon", r"\Upsilon"),
    ("phi", r"\Phi"), ("psi", r"\Psi"), ("omega", r"\Omega"), ("larrow", r"\Leftarrow"),
    ("rarrow", r"\Rightarrow"), ("lrarrow", r"\Leftrightarrow"), ("alpha", "A"), ("beta", "B"),
];

/// Signs that TeX spells otherwise. Where one starts another, the longer comes first.
#[rustfmt::skip]
pub const SIGNS: &[(&str, &str)] = &[
    ("<->", r"\leftrightarrow"), ("->", r"\to"), ("<=", r"\leq"), (">=", r"\geq"), ("!=", r"\neq"),
    ("==", r"\equiv"), ("+-", r"\pm"), ("-+", r"\mp"), ("<<", r"\ll"), (">>", r"\gg"), ("<", r"\lt"),
    ("~", r"\;"), ("`", r"\,"), ("%", r"\%"), ("$", r"\$"), ("\\", r"\backslash"), ("{", ""),
    ("}", ""), ("^", ""), ("_", ""), ("#", r"\#"), ("&", r"\&"),
];

/// Whether `word` is one that only this script has in a formula.
pub fn is_telling(word: &str) -> bool {
    let is_sign =
        ["times", "cdot", "cdots", "leq", "geq", "oplus"].contains(&&*word.to_lowercase());
    is_sign || matches!(exact(word), Some(Word::Infix(_) | Word::Rows(_) | Word::Root | Word::Left))
}

/// The word that `text` starts with, and its length. Letters may follow at once, as in `sinx`.
pub fn read(text: &str) -> Option<(Word, usize)> {
    let letters = text.bytes().take(LONGEST + 1).take_while(u8::is_ascii_alphabetic).count();
    (2..=letters).rev().find_map(|length| {
        let name = &text[..length];
        let may_run_on = length > 2 || ["pi", "ln", "rm", "it"].contains(&name);
        Some((exact(name).filter(|_| length == letters || may_run_on)?, length))
    })
}

fn exact(typed: &str) -> Option<Word> {
    let name = typed.to_ascii_lowercase();
    let among = |table: &[(&str, &'static str)]| {
        table.iter().find(|(known, _)| *known == name).map(|(_, tex)| *tex)
    };
    Some(match &*name {
        // Two capitals are more often the ends of a line.
        _ if name.len() == 2 && typed != name && !["PI", "Pi", "IN"].contains(&typed) => {
            return None;
        }
        "over" => Word::Infix(r"\frac"),
        "atop" => Word::Infix(r"\genfrac{}{}{0pt}{}"),
        "choose" => Word::Infix(r"\binom"),
        "binom" => Word::Binary(r"\binom"),
        "sqrt" | "root" => Word::Root,
        "of" => Word::Of,
        "left" => Word::Left,
        "right" => Word::Right,
        "sub" | "from" => Word::Script(true),
        "sup" | "to" => Word::Script(false),
        "matrix" => Word::Rows("matrix"),
        "pmatrix" => Word::Rows("pmatrix"),
        "bmatrix" => Word::Rows("bmatrix"),
        "dmatrix" => Word::Rows("vmatrix"),
        "cases" => Word::Rows("cases"),
        "pile" | "lpile" | "rpile" => Word::Rows("matrix"),
        "eqalign" => Word::Rows("aligned"),
        "bar" | "overline" => Word::Prefix(r"\overline"),
        "under" | "underline" => Word::Prefix(r"\underline"),
        "vec" => Word::Prefix(r"\overrightarrow"),
        "dyad" => Word::Prefix(r"\overleftrightarrow"),
        "hat" => Word::Prefix(r"\widehat"),
        "tilde" => Word::Prefix(r"\widetilde"),
        "arch" => Word::Prefix(r"\overset{\frown}"),
        "dot" => Word::Prefix(r"\dot"),
        "ddot" => Word::Prefix(r"\ddot"),
        "acute" => Word::Prefix(r"\acute"),
        "grave" => Word::Prefix(r"\grave"),
        "check" => Word::Prefix(r"\check"),
        "box" => Word::Prefix(r"\boxed"),
        "not" => Word::Symbol(r"\not"),
        _ => {
            let capital = among(CAPITAL).filter(|_| typed.starts_with(char::is_uppercase));
            let same = || SAME.iter().copied().find(|tex| tex[1..] == name);
            Word::Symbol(capital.or_else(|| among(RENAMED)).or_else(same)?)
        }
    })
}
