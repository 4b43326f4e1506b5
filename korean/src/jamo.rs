//! Hangul syllables taken apart into letters, as a keyboard types them.

const FIRST: u32 = '가' as u32;
const VOWELS: u32 = 21;
const FINALS: u32 = 28;

/// How many syllables share one initial consonant.
const PER_INITIAL: u32 = VOWELS * FINALS;

/// A consonant, as its place among the 19 that can start a syllable.
pub(crate) type Consonant = u8;

/// Stands where a syllable has no consonant.
pub(crate) const NONE: Consonant = 19;

/// The consonant ㄹ, after which 로 stands for 으로.
pub(crate) const RIEUL: Consonant = 5;

/// The one or two consonants in each of the letters ㄱ to ㅎ, in Unicode's order.
#[rustfmt::skip]
const LETTERS: [[Consonant; 2]; 30] = [
    [0, NONE], [1, NONE], [0, 9], [2, NONE], [2, 12], [2, 18], // ㄱ ㄲ ㄳ ㄴ ㄵ ㄶ
    [3, NONE], [4, NONE], [5, NONE], [5, 0], [5, 6], [5, 7], // ㄷ ㄸ ㄹ ㄺ ㄻ ㄼ
    [5, 9], [5, 16], [5, 17], [5, 18], [6, NONE], [7, NONE], // ㄽ ㄾ ㄿ ㅀ ㅁ ㅂ
    [8, NONE], [7, 9], [9, NONE], [10, NONE], [11, NONE], [12, NONE], // ㅃ ㅄ ㅅ ㅆ ㅇ ㅈ
    [13, NONE], [14, NONE], [15, NONE], [16, NONE], [17, NONE], [18, NONE], // ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ
];

/// The letters of one syllable.
#[derive(Clone, Copy)]
pub(crate) struct Syllable {
    pub initial: Consonant,
    vowel: u8,
    /// The final consonants: none, one, or two as in 닭.
    pub finals: [Consonant; 2],
}

impl Syllable {
    pub fn of(character: char) -> Option<Syllable> {
        let index = (character as u32).wrapping_sub(FIRST);
        if index >= 19 * PER_INITIAL {
            return None;
        }
        // No syllable ends in ㄸ, ㅃ or ㅉ, so the finals skip those letters.
        let last = (index % FINALS) as usize;
        let letter = last + usize::from(last > 7) + usize::from(last > 17) + usize::from(last > 22);
        Some(Syllable {
            initial: (index / PER_INITIAL) as u8,
            vowel: (index / FINALS % VOWELS) as u8,
            finals: *LETTERS.get(letter.wrapping_sub(1)).unwrap_or(&[NONE; 2]),
        })
    }

    /// Whether more keys can turn this syllable into `other`: 스 into 승, 고 into 과, 달 into 닭.
    pub fn grows_into(self, other: Syllable) -> bool {
        let vowels = (self.vowel, other.vowel);
        let vowel_grows = matches!(vowels, (8, 9..=11) | (13, 14..=16) | (18, 19));
        self.initial == other.initial
            && match self.finals {
                [NONE, _] => self.vowel == other.vowel || vowel_grows,
                [first, second] => {
                    self.vowel == other.vowel && first == other.finals[0] && second == NONE
                }
            }
    }

    /// The consonant that this syllable has beyond `other`. The keyboard hangs the next
    /// syllable's initial there until its vowel comes: 미젤 on the way to 미제르.
    pub fn final_beyond(self, other: Syllable) -> Option<Consonant> {
        let [kept, last] =
            if self.finals[1] == NONE { [NONE, self.finals[0]] } else { self.finals };
        let is_same = self.initial == other.initial && self.vowel == other.vowel;
        (is_same && last != NONE && other.finals == [kept, NONE]).then_some(last)
    }
}

/// The consonants of a letter typed without a vowel: two where the keyboard joined them, as in ㄳ.
pub(crate) fn lone_consonants(character: char) -> Option<[Consonant; 2]> {
    LETTERS.get((character as usize).wrapping_sub('ㄱ' as usize)).copied()
}

/// The code of the first syllable that starts with `initial`.
pub(crate) fn first_syllable(initial: Consonant) -> u32 {
    FIRST + u32::from(initial) * PER_INITIAL
}

/// The syllable with ㅔ for its ㅐ, or ㅐ for its ㅔ, which most speakers say alike.
pub fn sounding_alike(syllable: char) -> Option<char> {
    let (first, finals) = ('가' as u32, 28);
    let index = ('가'..='힣').contains(&syllable).then(|| syllable as u32 - first)?;
    // ㅐ is the second of the 21 vowels, and ㅔ the sixth.
    match index / finals % 21 {
        1 => char::from_u32(syllable as u32 + 4 * finals),
        5 => char::from_u32(syllable as u32 - 4 * finals),
        _ => None,
    }
}
