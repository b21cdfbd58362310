//! A room's code, as it is shown and as people type it.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// None looks like another or like one that is left out, and without vowels none spells a word.
const ALPHABET: &[u8] = b"CDFHJKMNPRTWXY3479";
const LENGTH: usize = 6;
/// From a full-width character to the ordinary one.
const FULL_WIDTH: u32 = 0xfee0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn drawn(mut chance: u64) -> Self {
        Self([(); LENGTH].map(|()| {
            let digit = chance % ALPHABET.len() as u64;
            chance /= ALPHABET.len() as u64;
            ALPHABET[digit as usize]
        }))
    }

    /// In two halves, for reading aloud.
    pub fn spaced(self) -> String {
        let whole = self.to_string();
        format!("{} {}", &whole[..LENGTH / 2], &whole[LENGTH / 2..])
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| fmt::Write::write_char(out, letter.into()))
    }
}

impl FromStr for Code {
    type Err = ();

    /// In any letter case, width or spacing.
    fn from_str(typed: &str) -> Result<Self, ()> {
        let narrow = |c: char| match c {
            '！'..='～' => char::from((u32::from(c) - FULL_WIDTH) as u8),
            c => c,
        };
        let letters = (typed.chars().map(narrow))
            .filter(|&c| !c.is_whitespace() && !"-_.·–—'\u{200b}".contains(c))
            .map(|c| ALPHABET.iter().copied().find(|&it| char::from(it) == c.to_ascii_uppercase()));
        letters.collect::<Option<Vec<_>>>().ok_or(())?.try_into().map(Self).or(Err(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in ["CDF347", " cdf 347\n", "ｃｄｆ\u{3000}３４７", "C-d-F－347", "cd'f347"]
        {
            assert_eq!(typed.parse().map(Code::spaced), Ok("CDF 347".into()), "{typed}");
        }
        for typed in ["", "CDF34", "CDF3477", "CDF340", "CDF34鼠"] {
            assert_eq!(typed.parse::<Code>(), Err(()), "{typed}");
        }
        assert_eq!(Code::drawn(1 + 17 * 18).to_string(), "D9CCCC");
    }
}
