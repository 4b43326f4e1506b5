//! Whether a claim says the same as a computed value, however its numbers are written.

/// What may follow a number, and changes nothing of it.
const COUNTERS: [&str; 7] = ["개", "번", "회", "수", "가지", "판", "칸"];

/// Other words for the two sides.
const SIDES: [([&str; 2], &str); 2] =
    [(["선공", "선수"], "먼저 두는 쪽"), (["후공", "후수"], "나중에 두는 쪽")];

/// Whether `claim` is the value that is `printed`. Spaces and commas between its parts don't count,
/// nor does the grouping of a number's digits, a decimal's last zeros or a fraction's common factor.
pub fn agrees(claim: &str, printed: &str) -> bool {
    if let (Some((a, b)), Some((c, d))) = (fraction(claim), fraction(printed)) {
        return a.checked_mul(d).is_some_and(|product| Some(product) == b.checked_mul(c));
    }
    let side = SIDES.iter().find(|side| side.0.contains(&claim)).map(|side| side.1);
    if side == Some(printed) {
        return true;
    }
    let is_count = printed.ends_with(|last: char| last.is_ascii_digit());
    let (claim, printed) = (claim.to_lowercase(), printed.to_lowercase());
    let (mut claim, mut printed) = (&*claim, &*printed);
    loop {
        claim = claim.trim_start_matches([' ', ',']);
        printed = printed.trim_start_matches([' ', ',']);
        let Some(next) = printed.chars().next() else {
            return claim.is_empty() || is_count && COUNTERS.contains(&claim);
        };
        let rests = match number(printed, true) {
            // In the list `1,234`, the comma parts two numbers.
            Some((value, rest)) => [true, false].into_iter().find_map(|is_grouped| {
                let (claimed, after) = number(claim, is_grouped)?;
                (claimed == value).then_some((after, rest))
            }),
            None => claim.strip_prefix(next).zip(printed.strip_prefix(next)),
        };
        let Some(rests) = rests else { return false };
        (claim, printed) = rests;
    }
}

/// The number that `text` starts with, in one spelling, and the rest. A first zero counts, since
/// `012` is a guess and `12` is not.
fn number(text: &str, is_grouped: bool) -> Option<(String, &str)> {
    let (whole, mut rest) = digits(text)?;
    let mut value = whole.to_string();
    while let Some((group, after)) = rest.strip_prefix(',').and_then(digits)
        && is_grouped
        && whole.len() <= 3
        && group.len() == 3
    {
        value += group;
        rest = after;
    }
    if let Some((decimals, after)) = rest.strip_prefix('.').and_then(digits) {
        value += format!(".{decimals}").trim_end_matches('0').trim_end_matches('.');
        rest = after;
    }
    Some((value, rest))
}

fn digits(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0).then(|| text.split_at(length))
}

fn fraction(text: &str) -> Option<(u128, u128)> {
    let whole = |text: &str| match number(text.trim(), true)? {
        (value, "") => value.parse().ok(),
        _ => None,
    };
    let (above, below) = text.split_once('/')?;
    whole(above).zip(whole(below).filter(|&below| below > 0))
}

#[cfg(test)]
mod tests {
    use super::agrees;

    #[test]
    fn a_claim_is_compared_by_its_value() {
        for (claim, printed) in [
            ("1023", "1,023"),
            ("1,024", "1024"),
            ("1023 2047", "1,023, 2,047"),
            ("457,564", "457, 564"),
            ("12.40 %", "12.4%"),
            ("50%", "50.0%"),
            ("170/1372", "85/686"),
            ("4+2+1", "4 + 2 + 1"),
            ("H8", "h8"),
            ("1023번", "1,023"),
            ("후공", "나중에 두는 쪽"),
            ("먼저두는쪽", "먼저 두는 쪽"),
        ] {
            assert!(agrees(claim, printed), "{claim} is {printed}");
        }
        for (claim, printed) in [
            ("1 023", "1,023"),
            ("10,23", "1,023"),
            ("102", "1,023"),
            ("1,023", "1"),
            ("12", "1, 2"),
            ("1 2", "12"),
            ("12", "012"),
            ("5", "50"),
            ("12.4", "12.4%"),
            ("12%", "12.4%"),
            ("0/0", "85/686"),
            ("", "0"),
            ("3만", "3"),
            ("선공", "나중에 두는 쪽"),
        ] {
            assert!(!agrees(claim, printed), "{claim} is not {printed}");
        }
    }
}
