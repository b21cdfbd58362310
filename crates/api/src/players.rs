//! Who a player is, which seeds are theirs, and what a name may be.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// In Unicode code points.
pub const LONGEST_NAME: usize = 20;

/// Finding a player and nonce for a given seed takes this many hashes for each of 2^53 guesses.
const SEED_ROUNDS: usize = 256;

/// A player's random secret: 32 to 128 letters and digits. Only its hash is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Secret(pub String);

impl Secret {
    /// Its hash, by which its owner is known, if the secret is sound.
    pub fn public_id(&self) -> Option<String> {
        let is_sound =
            (32..=128).contains(&self.0.len()) && self.0.chars().all(|c| c.is_ascii_alphanumeric());
        is_sound.then(|| player_id(&self.0))
    }
}

/// A player's public id: the first half of their secret's SHA-256, in hexadecimal.
pub fn player_id(secret: &str) -> String {
    sha256(secret.as_bytes())[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The seed of one of a player's ranked runs. All 53 bits come from the hash, so nobody can
/// choose a nonce that gives another player's seed.
pub fn ranked_seed(player_id: &str, nonce: u64) -> u64 {
    let mut hash = sha256(&[player_id.as_bytes(), &nonce.to_le_bytes()].concat());
    for _ in 1..SEED_ROUNDS {
        hash = sha256(&hash);
    }
    let mut seed = 0;
    for &byte in &hash[..8] {
        seed = seed << 8 | u64::from(byte);
    }
    seed >> 11
}

pub fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

/// The name without the spaces around it, if it is allowed.
pub fn name(typed: &str) -> Option<&str> {
    let name = typed.trim();
    let allowed = name.chars().count() <= LONGEST_NAME
        && !typed.chars().any(is_forbidden)
        && !name.chars().all(is_blank);
    allowed.then_some(name)
}

/// Characters that control a terminal, break a line, change the direction or only hide.
fn is_forbidden(c: char) -> bool {
    matches!(c,
        '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}'
        | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
        | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}')
}

/// Joiners, fillers and selectors. Some scripts need them, but alone they show nothing.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c,
            '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored players and waiting runs depend on these never changing.
    #[test]
    fn ids_and_seeds_are_pinned() {
        assert_eq!(player_id("abc"), "ba7816bf8f01cfea414140de5dae2223");
        assert_eq!(ranked_seed(&player_id("abc"), 7), 8_096_369_246_168_872);
    }

    #[test]
    fn names_may_be_in_any_script() {
        let twenty = "鼠".repeat(20);
        for allowed in ["Ada", "小明", "می\u{200c}خواهم", "क्\u{200d}ष", "<b>&\"", "=1+1", &twenty]
        {
            assert_eq!(name(allowed), Some(allowed));
        }
        assert_eq!(name("\u{3000}Ada L "), Some("Ada L"));
    }

    #[test]
    fn long_blank_control_and_direction_names_are_refused() {
        let long = "a".repeat(21);
        let blank = ["", "  ", "\u{200d}", "\u{3164}"];
        let control =
            ["a\n", "a\0b", "\x1b[2J", "a\u{9b}b", "a\u{202e}b", "a\u{2066}", "\u{200f}a"];
        for refused in blank.into_iter().chain(control).chain([&*long]) {
            assert_eq!(name(refused), None, "{refused:?}");
        }
    }
}
