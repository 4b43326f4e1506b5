//! What Myosu says to an author, in English or in translation.
//!
//! The English stands in the code, inside [`tr!`], and is the key to its Korean in `ko/*.toml`:
//!
//! ```toml
//! "`{key}` is given twice" = "`{key}`을(를) 두 번 적었습니다"
//! "built {count} page{s}" = "페이지 {count}개를 만들었습니다"
//! ```
//!
//! The Korean has the same placeholders, but may leave out `{s}`, an English plural ending. A
//! particle after a placeholder is written undecided: `을(를)`, `이(가)`, `은(는)`, `과(와)`, `(으)로`.
//! Messages are English until a program calls [`install`], which takes the feature `translate`.

mod problem;

pub use problem::{Excerpt, Mend, Place, Problem};

use std::fmt::Display;

/// A message's placeholders by name, with their values.
pub type Values<'a> = [(&'a str, &'a dyn Display)];

/// Fills in the translation of an English template, if it knows one.
pub type Translator = fn(template: &str, values: &Values) -> Option<String>;

static TRANSLATOR: std::sync::OnceLock<Translator> = std::sync::OnceLock::new();

/// Translates every later message of this process. Only the first call counts.
pub fn install(translator: Translator) {
    TRANSLATOR.get_or_init(|| translator);
}

#[inline(always)]
fn translator() -> Option<Translator> {
    // Known at compile time, so that the boards' modules carry no look-up.
    if cfg!(feature = "translate") { TRANSLATOR.get().copied() } else { None }
}

/// Whether messages are in Korean.
#[inline(always)]
pub fn is_korean() -> bool {
    translator().is_some()
}

#[doc(hidden)]
#[inline(always)]
pub fn look_up(template: &str, values: &Values) -> Option<String> {
    translator()?(template, values)
}

/// A text that was marked with [`later!`], in the chosen language.
pub fn translate(text: &str) -> String {
    look_up(text, &[]).unwrap_or_else(|| text.to_owned())
}

/// A message in the chosen language, as a `String`.
///
/// Every placeholder is named and passed, and has no format such as `:>3`.
///
/// ```
/// use messages::tr;
/// let (key, most) = ("heaps", 8);
/// assert_eq!(tr!("`{key}` is given twice", key), "`heaps` is given twice");
/// assert_eq!(tr!("{count} is too many", count = most + 1), "9 is too many");
/// ```
#[macro_export]
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        match ($(&$crate::tr!(@value $name $($value)?),)*) {
            ($($name,)*) => match $crate::look_up($template, &[$((stringify!($name), &$name)),*]) {
                Some(translated) => translated,
                // `concat!` stops `format!` from capturing a value that the translation would lack.
                None => ::std::fmt::format(format_args!(concat!($template) $(, $name = $name)*)),
            },
        }
    };
}

/// Marks a `&'static str` that [`translate`] is given later, so that the catalogue's test finds it.
///
/// ```
/// const FIX: &str = messages::later!("write a number");
/// assert_eq!(messages::translate(FIX), "write a number");
/// ```
#[macro_export]
macro_rules! later {
    ($text:literal) => {
        $text
    };
}
