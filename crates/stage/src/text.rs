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

    /// A mark that has no value is left as it is, so that the slip shows.
    pub fn fill(&self, language: Language, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        let mut rest = self.get(language);
        while let Some((before, mark)) = rest.split_once('{')
            && let Some((number, after)) = mark.split_once('}')
        {
            filled += before;
            match number.parse().ok().and_then(|index: usize| values.get(index)) {
                Some(value) => filled += &value.to_string(),
                None => filled += &format!("{{{number}}}"),
            }
            rest = after;
        }
        filled + rest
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

    #[test]
    fn braces_that_have_no_value_are_left_as_they_are() {
        let line = text("{0} {1} {name} {} {", "");
        assert_eq!(line.fill(Language::English, &[&7]), "7 {1} {name} {} {");
    }
}
