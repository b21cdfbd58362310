//! Packs the splitter's pieces into one file a part, as crates/web/page/parts.js reads them.
//!
//! The splitter makes a piece for every set of parts that share code, which is dozens of small
//! files. So that a game is one request, its file carries all that it needs, each after its
//! number. A screen carries its small pieces too, and borrows a large one from a part that has it.

use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use wasm_encoder::{CustomSection, Section};

const SECTION: &str = "shared";
const WORTH_BORROWING: usize = 4000;

pub struct Part {
    pub bytes: Vec<u8>,
    /// The other parts whose files it needs.
    pub borrows_from: BTreeSet<String>,
}

/// `needs` names the pieces of each part, whose own is `split_NAME`.
pub fn pack(
    needs: &BTreeMap<String, Vec<String>>,
    pieces: &BTreeMap<String, Vec<u8>>,
    games: &[String],
) -> Result<BTreeMap<String, Part>> {
    let mut parts = BTreeMap::new();
    for name in needs.keys() {
        let own =
            pieces.get(&format!("split_{name}")).with_context(|| format!("{name} has no code"))?;
        parts.insert(name.clone(), Part { bytes: own.clone(), borrows_from: BTreeSet::new() });
    }
    let mut lenders: Vec<&String> = needs.keys().collect();
    lenders.sort_by_key(|name| (!games.contains(name), parts[*name].bytes.len()));

    let shared = pieces.iter().filter(|(piece, _)| !piece.starts_with("split_"));
    for (number, (piece, bytes)) in (0u16..).zip(shared) {
        let users: Vec<_> = lenders.iter().filter(|name| needs[**name].contains(piece)).collect();
        let data = [&number.to_le_bytes(), &bytes[..]].concat().into();
        let section = CustomSection { name: SECTION.into(), data };
        for (index, &&name) in users.iter().enumerate() {
            let part = parts.get_mut(name).context("every user is a part")?;
            if index == 0 || games.contains(name) || bytes.len() < WORTH_BORROWING {
                section.append_to(&mut part.bytes);
            } else {
                part.borrows_from.insert(users[0].to_string());
            }
        }
    }
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_carry_all_they_need_and_screens_borrow_what_is_large() {
        let names = |names: &[&str]| names.iter().map(|&name| name.into()).collect::<Vec<String>>();
        let needs = [
            ("cave", ["large", "small"]),
            ("editor", ["large", "small"]),
            ("maze", ["large", "own"]),
        ];
        let needs = needs.into_iter().map(|(part, pieces)| (part.into(), names(&pieces))).collect();
        let sizes = [
            ("large", 5000),
            ("small", 100),
            ("split_cave", 20_000),
            ("split_editor", 0),
            ("split_maze", 10_000),
        ];
        let pieces = sizes.into_iter().map(|(name, size)| (name.into(), vec![0; size])).collect();

        let parts = pack(&needs, &pieces, &names(&["cave", "maze"])).unwrap();
        let found: Vec<_> = (parts.values())
            .map(|part| (part.bytes.len() / 100 * 100, Vec::from_iter(part.borrows_from.clone())))
            .collect();
        assert_eq!(found, [(25_100, vec![]), (100, names(&["maze"])), (15_000, vec![])]);
    }
}
