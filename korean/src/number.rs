//! Numbers as they are written in Korean text.

/// `digits` with a comma before every three.
///
/// ```
/// assert_eq!(korean::grouped("2401"), "2,401");
/// assert_eq!(korean::grouped("343"), "343");
/// ```
pub fn grouped(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The ordinal of `number`, in words from 1 to 20 and in digits beyond.
///
/// ```
/// let names = [1, 3, 11, 20, 21].map(korean::ordinal);
/// assert_eq!(names, ["첫 번째", "세 번째", "열한 번째", "스무 번째", "21번째"]);
/// ```
pub fn ordinal(number: usize) -> String {
    const UNITS: [&str; 10] = ["", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"];
    let (tens, units) = match number {
        1 => ("", "첫"),
        2..=9 => ("", UNITS[number]),
        10..=19 => ("열", UNITS[number - 10]),
        20 => ("스무", ""),
        _ => return format!("{number}번째"),
    };
    format!("{tens}{units} 번째")
}
