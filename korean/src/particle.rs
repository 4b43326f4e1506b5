//! Particles whose form follows the sound before them.

use crate::jamo::{NONE, RIEUL, Syllable};

/// A particle's two forms: the one after a consonant, and the one after a vowel.
///
/// ```
/// use korean::Particle;
/// assert_eq!(Particle::SUBJECT.attach("2"), "2가");
/// assert_eq!(Particle::TOWARD.attach("1, 4, 7"), "1, 4, 7로");
/// assert_eq!(Particle::TOPIC.attach("무더기"), "무더기는");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Particle(&'static str, &'static str);

/// How the reading of a word ends.
#[derive(Clone, Copy, PartialEq)]
enum Sound {
    Vowel,
    Rieul,
    Consonant,
}

impl Particle {
    /// 이 or 가.
    pub const SUBJECT: Particle = Particle("이", "가");
    /// 을 or 를.
    pub const OBJECT: Particle = Particle("을", "를");
    /// 은 or 는.
    pub const TOPIC: Particle = Particle("은", "는");
    /// 과 or 와.
    pub const AND: Particle = Particle("과", "와");
    /// 으로 or 로.
    pub const TOWARD: Particle = Particle("으로", "로");

    const ALL: [Particle; 19] = [
        Self::SUBJECT,
        Self::OBJECT,
        Self::TOPIC,
        Self::AND,
        Self::TOWARD,
        Particle("이라", "라"),
        Particle("이며", "며"),
        Particle("이나", "나"),
        Particle("이란", "란"),
        Particle("이랑", "랑"),
        Particle("이면", "면"),
        Particle("이고", "고"),
        Particle("이다", "다"),
        Particle("이므로", "므로"),
        Particle("이지만", "지만"),
        Particle("이든", "든"),
        Particle("이니", "니"),
        Particle("이었", "였"),
        Particle("이에요", "예요"),
    ];

    /// The form that follows `word`.
    pub fn after(self, word: &str) -> &'static str {
        match sound(word) {
            Sound::Vowel => self.1,
            Sound::Rieul if self == Self::TOWARD => self.1,
            _ => self.0,
        }
    }

    /// `word` with the form that follows it.
    pub fn attach(self, word: &str) -> String {
        String::from(word) + self.after(word)
    }

    /// Reads an undecided particle from the start of `text`, and returns it with the rest.
    ///
    /// ```
    /// use korean::Particle;
    /// assert_eq!(Particle::read_pair("가(이) 됩니다"), Some((Particle::SUBJECT, " 됩니다")));
    /// assert_eq!(Particle::read_pair("(으)로는"), Some((Particle::TOWARD, "는")));
    /// assert_eq!(Particle::read_pair("이(것)"), None);
    /// ```
    pub fn read_pair(text: &str) -> Option<(Particle, &str)> {
        text.chars().take(4).find(|c| matches!(c, '(' | '（'))?;
        let brackets = [('(', ')'), ('（', '）')];
        let mut ways = Self::ALL.iter().flat_map(|&particle| brackets.map(|pair| (particle, pair)));
        ways.find_map(|(particle, (open, close))| {
            let Particle(long, short) = particle;
            let mut spellings = Vec::new();
            for (one, other) in [(long, short), (short, long)] {
                spellings.push(format!("{one}{open}{other}{close}"));
                spellings.push(format!("{open}{one}{close}{other}"));
            }
            if let Some(extra) = long.strip_suffix(short) {
                spellings.push(format!("{open}{extra}{close}{short}"));
                spellings.push(format!("{short}{open}{extra}{close}"));
            }
            spellings.iter().find_map(|spelling| Some((particle, text.strip_prefix(spelling)?)))
        })
    }
}

fn sound(word: &str) -> Sound {
    let is_read = |c: char| c.is_ascii_digit() || c == '%' || Syllable::of(c).is_some();
    let word = word.trim_end_matches(|c| !is_read(c));
    match word.chars().next_back() {
        Some('0'..='9') => number_sound(word.as_bytes()),
        last => match last.and_then(Syllable::of).map(|syllable| syllable.finals) {
            None | Some([NONE, _]) => Sound::Vowel,
            Some([RIEUL, NONE]) => Sound::Rieul,
            Some(_) => Sound::Consonant,
        },
    }
}

/// The sound of the number that `word` ends with.
fn number_sound(word: &[u8]) -> Sound {
    let length = word.iter().rev().take_while(|&&c| c.is_ascii_digit() || c == b',').count();
    let (before, number) = word.split_at(word.len() - length);
    if let [numerator @ .., b'/'] = before
        && numerator.last().is_some_and(u8::is_ascii_digit)
    {
        // A fraction is read denominator first.
        return number_sound(numerator);
    }
    let digits = number.iter().rev().filter(|&&c| c != b',');
    // Binary and decimals are read digit by digit, and only counts are grouped with commas.
    let zeros = if number.contains(&b',') { digits.take_while(|&&c| c == b'0').count() } else { 0 };
    match number.last() {
        // A round number ends in its unit, and of those only 조, 해, 자, 구 end in a vowel.
        Some(b'0') if matches!(zeros / 4, 3 | 5 | 6 | 8) => Sound::Vowel,
        Some(b'1' | b'7' | b'8') => Sound::Rieul,
        Some(b'0' | b'3' | b'6') => Sound::Consonant,
        _ => Sound::Vowel,
    }
}
