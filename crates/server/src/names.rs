//! Which names show nothing, and which look alike. It takes Unicode's tables, which are too large
//! for the page, so the server has the last word.

use caseless::Caseless;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Unicode counts these as symbols, and fonts draw nothing for them.
const BLANK_SYMBOLS: [char; 3] = ['\u{2800}', '\u{fffc}', '\u{1d159}'];

/// The name without the spaces around it, if it is allowed.
pub fn allowed(typed: &str) -> Option<&str> {
    nearmiss_api::name(typed).filter(|name| !look_of(name).is_empty())
}

/// The same for names that differ only in letter case, width, spacing, invisible characters, how an
/// accent is composed, or a twin letter from another alphabet. Empty for one that shows nothing.
pub fn look_of(name: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let shows =
        |&c: &char| !(c.is_whitespace() || invisible.contains(c) || BLANK_SYMBOLS.contains(&c));
    let plain: String = name.nfkd().default_case_fold().nfkd().filter(shows).collect();
    if plain.chars().all(is_combining_mark) {
        return String::new();
    }
    // A twin may be a capital, as O is for 0.
    unicode_security::skeleton(&plain).default_case_fold().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_have_one_look() {
        for (one, other) in [
            ("Émile", "e\u{301}MILE"),
            ("Ада", "АДА"),
            ("Straße", "STRASSE"),
            ("Ada", "Ａｄａ"),
            ("Ada", "A\u{200d}d\u{fe0f}a\u{3164}\u{2800}"),
            ("Ada", "\u{410}da"),
            ("Bob", "B0b"),
            ("小明", "小\u{3000}明"),
        ] {
            assert_eq!(look_of(one), look_of(other), "{one} and {other}");
        }
        for (one, other) in [("Émile", "Emile"), ("小明", "小朋"), ("Ada (2)", "Ada (3)")] {
            assert_ne!(look_of(one), look_of(other));
        }
    }

    #[test]
    fn a_name_that_shows_nothing_is_refused() {
        for blank in
            ["\u{17b4}", "\u{e0100}", "\u{1d173}", "\u{1d159}", "\u{301}", "\u{1bca0} \u{2800}"]
        {
            assert_eq!(allowed(blank), None, "{blank:?}");
        }
        assert_eq!(allowed(" ❤\u{fe0f} "), Some("❤\u{fe0f}"));
    }
}
