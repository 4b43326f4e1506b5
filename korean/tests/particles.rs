//! Particles follow how a number or word is read.

use korean::Particle;

const FIVE: [Particle; 5] =
    [Particle::SUBJECT, Particle::OBJECT, Particle::TOPIC, Particle::AND, Particle::TOWARD];

fn assert_forms(words: &[&str], forms: [&str; 5]) {
    for word in words {
        assert_eq!(FIVE.map(|particle| particle.after(word)), forms, "after {word}");
    }
}

#[test]
fn after_a_consonant() {
    let words =
        ["0", "3", "6", "10", "100", "1,000", "20,000", "100,000,000", "12.0", "3/4", "님", "닭"];
    assert_forms(&words, ["이", "을", "은", "과", "으로"]);
    assert_forms(&["10,000,000,000,000,000", "1000000000000₂"], ["이", "을", "은", "과", "으로"]);
}

#[test]
fn after_rieul() {
    let words = ["1", "7", "8", "2,401", "0.7", "011₂", "1/2", "3행 4열", "(돌)"];
    assert_forms(&words, ["이", "을", "은", "과", "로"]);
}

#[test]
fn after_a_vowel() {
    let words = ["2", "4", "5", "9", "87.6%", "85/686", "1, 4, 5", "세로", "1,000,000,000,000"];
    assert_forms(&words, ["가", "를", "는", "와", "로"]);
    let round = ["300,000,000,000,000", "100,000,000,000,000,000,000"];
    assert_forms(&round, ["가", "를", "는", "와", "로"]);
}

#[test]
fn pairs_are_read_in_either_order() {
    for (pair, forms) in [
        ("이(가)", ["이", "가"]),
        ("를(을)", ["을", "를"]),
        ("와（과）", ["과", "와"]),
        ("으로(로)", ["으로", "로"]),
        ("로(으로)", ["으로", "로"]),
        ("(이)라", ["이라", "라"]),
        ("(이)므로", ["이므로", "므로"]),
        ("(은)는", ["은", "는"]),
        ("이에요(예요)", ["이에요", "예요"]),
        ("며(이며)", ["이며", "며"]),
    ] {
        let (particle, rest) = Particle::read_pair(pair).unwrap();
        assert_eq!((["3", "2"].map(|word| particle.after(word)), rest), (forms, ""));
    }
}
