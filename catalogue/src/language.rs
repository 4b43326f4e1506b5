//! Which language the author reads.

/// A language for messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// The texts as they stand in the code.
    English,
    /// The texts of the catalogue.
    Korean,
}

/// The variables that name a locale, the strongest first.
const VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

impl Language {
    /// The language of a code, a locale or a name.
    ///
    /// ```
    /// use catalogue::Language;
    /// assert_eq!(Language::named("ko_KR.UTF-8"), Some(Language::Korean));
    /// assert_eq!(Language::named("영어"), Some(Language::English));
    /// assert_eq!(Language::named("kok_IN"), None);
    /// ```
    pub fn named(name: &str) -> Option<Language> {
        match name.to_lowercase().split(['_', '-', '.', '@']).next()? {
            "ko" | "kor" | "korean" | "한국어" | "한글" => Some(Language::Korean),
            "en" | "eng" | "english" | "영어" => Some(Language::English),
            _ => None,
        }
    }

    /// The language of the locale, whether or not that is installed, or else of the system.
    pub fn of_user() -> Language {
        let variable = |name| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        let locale = VARIABLES.into_iter().filter_map(variable).find(|value| !value.is_empty());
        let locale = locale.or_else(system_locale).unwrap_or_default();
        Language::named(&locale).unwrap_or(Language::English)
    }

    /// Gives every later message of this process in this language. Korean can't be undone.
    pub fn install(self) {
        if self == Language::Korean {
            messages::install(crate::to_korean);
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn system_locale() -> Option<String> {
    sys_locale::get_locale()
}

#[cfg(not(any(windows, target_os = "macos")))]
fn system_locale() -> Option<String> {
    None
}
