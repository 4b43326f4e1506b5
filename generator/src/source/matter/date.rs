//! Days and times as authors write them.

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime};
use widgets::author::tidy;

/// The time of a build, in the author's own zone.
pub type Now = DateTime<FixedOffset>;

/// The day that `2024-03-11`, `2024. 3. 11.` or `20240311` starts with, and the text after it.
pub fn day(text: &str) -> Option<(NaiveDate, &str)> {
    let (year, rest) = digits(text.trim_start_matches(|c: char| !c.is_ascii_digit()))?;
    let ([year, month, day], rest) = if year.len() == 8 {
        ([&year[..4], &year[4..6], &year[6..]], rest)
    } else {
        let (month, rest) = digits(rest.trim_start_matches(['-', '.', '/', ' ', '년']))?;
        let (day, rest) = digits(rest.trim_start_matches(['-', '.', '/', ' ', '월']))?;
        ([year, month, day], rest)
    };
    let year = year.parse().ok().filter(|_| year.len() == 4)?;
    Some((NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)?, rest))
}

fn digits(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0).then(|| text.split_at(length))
}

/// Whether the time that `text` names is still to come. A day alone starts at the author's midnight.
pub fn is_to_come(text: &str, now: Now) -> Option<bool> {
    let text = tidy(text);
    let text = text.trim_matches(['"', '\'']);
    let zoned = text.parse().or_else(|_| DateTime::parse_from_str(text, "%F %R %z"));
    if let Ok(time) = zoned {
        return Some(time > now);
    }
    let (day, rest) = day(text)?;
    Some(NaiveDateTime::new(day, time(rest)?) > now.naive_local())
}

/// The time in `T15:30`, `오후 3시 30분` or `3:30 pm`, or midnight where there is none.
fn time(text: &str) -> Option<NaiveTime> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let mut next = || numbers.next().map_or(Some(0), |digits| digits.parse::<u32>().ok());
    let (hour, minute) = (next()?, next()?);
    let is_afternoon = ["오후", "저녁", "밤", "pm", "PM"].iter().any(|word| text.contains(word));
    let minute = if text.contains('반') { 30 } else { minute };
    NaiveTime::from_hms_opt(if is_afternoon && hour < 12 { hour + 12 } else { hour }, minute, 0)
}
