//! Every string that a player reads, in English and Chinese.
//!
//! Each is a method of [`Language`] that gives both wordings side by side, through `pick` or
//! `tr!`, so one that lacks a translation does not compile.

mod club;
mod coach;
mod game;
mod mines;
mod notices;
mod records;
mod solving;
mod terminal;
mod training;
pub mod window;

pub use self::coach::Card;
pub use crate::profile::Language;

/// Like `format!`, with a wording for each language. Values are named inside the braces.
macro_rules! tr {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::text::Language::English => format!($english),
            $crate::text::Language::Chinese => format!($chinese),
        }
    };
}
use tr;

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub const fn pick(self, english: &'static str, chinese: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    /// The language's name in that language.
    pub const fn own_name(self) -> &'static str {
        self.pick("English", "中文")
    }

    /// Reads a code or a locale: `en`, `zh`, `zh-Hans-CN`, `zh_TW.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|it| it.pick("en", "zh").eq_ignore_ascii_case(code))
    }

    /// The system's language, or English if it is neither.
    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }
}

/// Someone else's text on one line, without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_control, " ")
}
