//! Words in both languages. A missing translation does not compile.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    /// The value of HTML's `lang` attribute.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    english: &'static str,
    chinese: &'static str,
}

/// `{0}`, `{1}` and so on mark where [`Text::fill`] puts its values.
pub const fn text(english: &'static str, chinese: &'static str) -> Text {
    Text { english, chinese }
}

impl Text {
    pub const fn get(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }

    pub fn fill(&self, language: Language, values: &[&dyn Display]) -> String {
        let mut pieces = self.get(language).split('{');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            if let Some(value) = values.get(usize::from(piece.as_bytes()[0] - b'0')) {
                filled += &value.to_string();
            }
            filled += piece.get("0}".len()..).unwrap_or_default();
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_go_where_each_language_wants_them_and_stay_text() {
        let line = text("{0} of {1}", "{1} 中的 {0}");
        assert_eq!(line.fill(Language::English, &[&"{1}", &5]), "{1} of 5");
        assert_eq!(line.fill(Language::Chinese, &[&2, &5]), "5 中的 2");
    }
}
