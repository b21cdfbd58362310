//! A room's code, as it is shown and as people type it.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// None looks like another or like one that is left out, and without vowels none spells a word.
const ALPHABET: &[u8] = b"CDFHJKMNPRTWXY3479";
const LENGTH: usize = 6;
/// What people and their keyboards put between the letters.
const SEPARATORS: &str = "-_.·–—'\u{200b}";
/// From a full-width character to the ordinary one.
const FULL_WIDTH: u32 = 0xfee0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn drawn(mut random: u64) -> Self {
        let mut letters = [0; LENGTH];
        for letter in &mut letters {
            let digit = random % ALPHABET.len() as u64;
            random /= ALPHABET.len() as u64;
            *letter = ALPHABET[digit as usize];
        }
        Self(letters)
    }

    /// In two halves, for reading aloud.
    pub fn spaced(self) -> String {
        let whole = self.to_string();
        format!("{} {}", &whole[..LENGTH / 2], &whole[LENGTH / 2..])
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for letter in self.0 {
            fmt::Write::write_char(out, letter.into())?;
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = ();

    /// In any letter case, width or spacing.
    fn from_str(typed: &str) -> Result<Self, ()> {
        let mut letters = Vec::new();
        for c in typed.chars().map(narrow) {
            if c.is_whitespace() || SEPARATORS.contains(c) {
                continue;
            }
            let known =
                ALPHABET.iter().find(|&&letter| char::from(letter) == c.to_ascii_uppercase());
            letters.push(*known.ok_or(())?);
        }
        letters.try_into().map(Self).or(Err(()))
    }
}

fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH) as u8),
        c => c,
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
