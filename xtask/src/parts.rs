//! Packs the splitter's pieces into one file a part, as crates/web/page/parts.js reads them.
//!
//! The splitter makes a piece for every set of parts that share code, which is dozens of small
//! files. What a visit may begin with is one request: its file carries all the pieces that it
//! needs, each after its number. The other parts borrow theirs, and what most games need goes in
//! the first module's file, so that little is there twice.

use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use wasm_encoder::{CustomSection, Section};

const SECTION: &str = "shared";
const MENU: &str = "menu";
/// These carry all that they need, as the games do.
const WANTED_AT_ONCE: [&str; 2] = [MENU, "sound"];
/// A part with no code of its own, which lends the small pieces.
const COMMON: &str = "common";
/// A piece as large as this stays with a part that uses it.
const LARGE: usize = 4000;

pub struct Part {
    pub bytes: Vec<u8>,
    /// The other parts whose files it needs.
    pub borrows_from: BTreeSet<String>,
}

/// `needs` names the pieces of each part, whose own is `split_NAME`. Returns the sections for the
/// first module, and the parts.
pub fn pack(
    needs: &BTreeMap<String, Vec<String>>,
    pieces: &BTreeMap<String, Vec<u8>>,
    games: &[String],
) -> Result<(Vec<u8>, BTreeMap<String, Part>)> {
    let (mut for_first, mut parts) = (Vec::new(), BTreeMap::new());
    for name in needs.keys() {
        let own =
            pieces.get(&format!("split_{name}")).with_context(|| format!("{name} has no code"))?;
        parts.insert(name.clone(), Part { bytes: own.clone(), borrows_from: BTreeSet::new() });
    }
    let empty = wasm_encoder::Module::new().finish();
    parts.insert(COMMON.into(), Part { bytes: empty, borrows_from: BTreeSet::new() });
    let stands_alone =
        |name: &str| WANTED_AT_ONCE.contains(&name) || games.iter().any(|game| game == name);
    let mut lenders: Vec<&str> = needs.keys().map(String::as_str).collect();
    lenders.sort_by_key(|&name| (name != MENU, !stands_alone(name), parts[name].bytes.len()));

    let shared = pieces.iter().filter(|(piece, _)| !piece.starts_with("split_"));
    for (number, (piece, bytes)) in (0u16..).zip(shared) {
        let data = [&number.to_le_bytes(), &bytes[..]].concat().into();
        let section = CustomSection { name: SECTION.into(), data };
        if 2 * games.iter().filter(|&game| needs[game].contains(piece)).count() >= games.len() {
            section.append_to(&mut for_first);
            continue;
        }
        let users = lenders.iter().copied().filter(|&name| needs[name].contains(piece));
        let first = users.clone().next().with_context(|| format!("no part needs {piece}"))?;
        let lender = if first == MENU || bytes.len() >= LARGE { first } else { COMMON };
        let mut carriers = BTreeSet::new();
        for name in users {
            let carrier = if stands_alone(name) { name } else { lender };
            carriers.insert(carrier);
            if carrier != name {
                parts
                    .get_mut(name)
                    .context("every user is a part")?
                    .borrows_from
                    .insert(carrier.into());
            }
        }
        for name in carriers {
            section.append_to(&mut parts.get_mut(name).context("every carrier is a part")?.bytes);
        }
    }
    Ok((for_first, parts))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_and_the_menu_carry_what_they_need_and_other_screens_borrow() {
        let names = |names: &[&str]| names.iter().map(|&name| name.into()).collect::<Vec<String>>();
        let needs: [(&str, &[&str]); 5] = [
            ("cave", &["small", "kit"]),
            ("editor", &["large", "small", "widget", "kit"]),
            ("maze", &["large", "kit"]),
            ("menu", &["widget"]),
            ("sky", &[]),
        ];
        let needs = needs.into_iter().map(|(part, pieces)| (part.into(), names(pieces))).collect();
        let sizes = [
            ("kit", 700),
            ("large", 5000),
            ("small", 100),
            ("widget", 300),
            ("split_cave", 20_000),
            ("split_editor", 0),
            ("split_maze", 10_000),
            ("split_menu", 1000),
            ("split_sky", 0),
        ];
        let pieces = sizes.into_iter().map(|(name, size)| (name.into(), vec![0; size])).collect();

        let (first, parts) = pack(&needs, &pieces, &names(&["cave", "maze", "sky"])).unwrap();
        let found: Vec<_> = (parts.iter())
            .map(|(name, part)| {
                (&**name, part.bytes.len() / 100 * 100, Vec::from_iter(part.borrows_from.clone()))
            })
            .collect();
        let expected = [
            ("cave", 20_100, vec![]),
            ("common", 100, vec![]),
            ("editor", 0, names(&["common", "maze", "menu"])),
            ("maze", 15_000, vec![]),
            ("menu", 1300, vec![]),
            ("sky", 0, vec![]),
        ];
        assert_eq!((first.len() / 100, found), (7, expected.into()));
    }
}
