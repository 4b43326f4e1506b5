//! The labels that a word processor gives numbered paragraphs, such as `2.`, `나.` and `(3)`.

const LEVELS: usize = 10;

#[derive(Clone, Copy, Default)]
pub enum Digits {
    #[default]
    Arabic,
    Roman,
    SmallRoman,
    /// Signs that stand for 1, 2, 3 and so on.
    Signs(&'static str),
}

pub const CIRCLED: Digits = Digits::Signs("①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳");
pub const CAPITALS: Digits = Digits::Signs("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
pub const LETTERS: Digits = Digits::Signs("abcdefghijklmnopqrstuvwxyz");
pub const SYLLABLES: Digits = Digits::Signs("가나다라마바사아자차카타파하");
pub const CONSONANTS: Digits = Digits::Signs("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ");

#[derive(Clone, Default)]
pub struct Level {
    /// The label, in which `^2` or `%2` stands for the number at the second level.
    pub pattern: String,
    pub digits: Digits,
    pub start: u32,
}

/// How far each level of one list has counted.
#[derive(Default)]
pub struct Counter([Option<u32>; LEVELS]);

impl Counter {
    /// Counts a paragraph at `level`, and returns its label unless that is empty.
    pub fn next(&mut self, levels: &[Level], level: usize) -> Option<String> {
        let own = levels.get(level).filter(|_| level < LEVELS)?;
        self.0[level] = Some(self.0[level].map_or(own.start, |count| count.saturating_add(1)));
        self.0[level + 1..].fill(None);
        let mut label: String = own.pattern.chars().filter(|c| !c.is_control()).take(40).collect();
        let mut path = Vec::new();
        for (index, above) in levels[..=level].iter().enumerate() {
            let count = self.0[index].unwrap_or(above.start);
            for sign in ['^', '%'] {
                label = label.replace(&format!("{sign}{}", index + 1), &spell(count, above.digits));
            }
            path.push(count.to_string());
        }
        let label = label.replace("^N", "^n.").replace("^n", &path.join("."));
        Some(label.trim().to_string()).filter(|label| !label.is_empty())
    }

    pub fn restart(&mut self, level: usize) {
        self.0[level.min(LEVELS)..].fill(None);
    }
}

fn spell(number: u32, digits: Digits) -> String {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    let index = number as usize;
    let roman = || (1..40).contains(&index).then(|| "X".repeat(index / 10) + ONES[index % 10]);
    let spelt = match digits {
        Digits::Arabic => None,
        Digits::Roman => roman(),
        Digits::SmallRoman => roman().map(|roman| roman.to_lowercase()),
        Digits::Signs(signs) => signs.chars().nth(index.wrapping_sub(1)).map(String::from),
    };
    spelt.unwrap_or_else(|| number.to_string())
}
