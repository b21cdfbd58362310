//! Decides which of the splitter's pieces go in which file.
//!
//! The splitter makes a piece for every set of parts that share code, which is some two hundred
//! small modules. What a visit may begin with is one request: its file carries all the pieces that
//! it needs. The other parts borrow theirs, and what every game needs goes in the first module, so
//! that little is there twice.

use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};

const MENU: &str = "menu";
/// These carry all that they need, as the games do.
const WANTED_AT_ONCE: [&str; 3] = [MENU, "sound", "extras"];
/// Ends the name of the part that has a game's pilot.
const PILOT: &str = "_pilot";
/// A part with no code of its own, which lends the small pieces.
const COMMON: &str = "common";
/// A piece with as much code and data as this stays with a part that uses it.
const LARGE: usize = 4000;

pub struct Piece {
    /// The bytes of its code and data.
    pub size: usize,
    /// Such a piece must be in one file only, since adding a copy would reset its variables.
    pub has_variables: bool,
}

/// What goes in one part's file.
#[derive(Default)]
pub struct Contents {
    pub pieces: Vec<String>,
    /// The other parts whose files it needs.
    pub borrows_from: BTreeSet<String>,
}

/// `needs` names the pieces of each part, whose own is `split_NAME`. Returns the pieces for the
/// first module, and the contents of each part.
pub fn pack(
    needs: &BTreeMap<String, Vec<String>>,
    pieces: &BTreeMap<String, Piece>,
    games: &[String],
) -> Result<(Vec<String>, BTreeMap<String, Contents>)> {
    let mut for_first = Vec::new();
    let mut parts = BTreeMap::new();
    let mut own_sizes = BTreeMap::new();
    for name in needs.keys() {
        let own = format!("split_{name}");
        let piece = pieces.get(&own).with_context(|| format!("{name} has no code"))?;
        own_sizes.insert(name.as_str(), piece.size);
        parts.insert(name.clone(), Contents { pieces: vec![own], borrows_from: BTreeSet::new() });
    }
    parts.insert(COMMON.into(), Contents::default());
    let stands_alone =
        |name: &str| WANTED_AT_ONCE.contains(&name) || games.iter().any(|game| game == name);
    let mut lenders: Vec<&str> = needs.keys().map(String::as_str).collect();
    lenders.sort_by_key(|&name| (name != MENU, !stands_alone(name), own_sizes[name]));

    let shared = pieces.iter().filter(|(piece, _)| !piece.starts_with("split_"));
    for (piece, &Piece { size, has_variables }) in shared {
        let users: Vec<&str> =
            lenders.iter().copied().filter(|&name| needs[name].contains(piece)).collect();
        let &first = users.first().with_context(|| format!("no part needs {piece}"))?;
        let lender = if first == MENU || size >= LARGE { first } else { COMMON };
        let carrier_for = |name| {
            // A pilot never flies without its game.
            let its_game = str::strip_suffix(name, PILOT).filter(|game| users.contains(game));
            if stands_alone(name) { name } else { its_game.unwrap_or(lender) }
        };
        let carriers: BTreeSet<&str> = users.iter().copied().map(carrier_for).collect();

        let games_using = games.iter().filter(|&game| needs[game].contains(piece)).count();
        if games_using == games.len() || (has_variables && carriers.len() > 1) {
            for_first.push(piece.clone());
            continue;
        }
        for name in users.iter().copied().filter(|&name| carrier_for(name) != name) {
            let part = parts.get_mut(name).context("every user is a part")?;
            part.borrows_from.insert(carrier_for(name).into());
        }
        for name in carriers {
            parts.get_mut(name).context("every carrier is a part")?.pieces.push(piece.clone());
        }
    }
    Ok((for_first, parts))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(names: &[&str]) -> Vec<String> {
        names.iter().map(|&name| name.into()).collect()
    }

    #[test]
    fn games_and_the_menu_carry_what_they_need_and_other_screens_borrow() {
        let needs: [(&str, &[&str]); 5] = [
            ("cave", &["small", "kit"]),
            ("editor", &["large", "small", "widget", "kit"]),
            ("maze", &["large", "kit"]),
            ("menu", &["widget"]),
            ("sky", &["kit"]),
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
        let pieces = sizes.map(|(name, size)| (name.into(), Piece { size, has_variables: false }));

        let (first, parts) =
            pack(&needs, &pieces.into(), &names(&["cave", "maze", "sky"])).unwrap();
        let found: Vec<_> = (parts.iter())
            .map(|(name, part)| {
                (&**name, part.pieces.clone(), Vec::from_iter(part.borrows_from.clone()))
            })
            .collect();
        let expected = [
            ("cave", names(&["split_cave", "small"]), vec![]),
            ("common", names(&["small"]), vec![]),
            ("editor", names(&["split_editor"]), names(&["common", "maze", "menu"])),
            ("maze", names(&["split_maze", "large"]), vec![]),
            ("menu", names(&["split_menu", "widget"]), vec![]),
            ("sky", names(&["split_sky"]), vec![]),
        ];
        assert_eq!((first, found), (names(&["kit"]), expected.into()));
    }

    #[test]
    fn a_piece_with_variables_is_never_in_two_files() {
        let needs =
            [("menu", names(&["counter"])), ("sound", names(&["counter"])), ("sky", vec![])];
        let needs = needs.map(|(part, pieces)| (part.into(), pieces));
        let pieces = ["counter", "split_menu", "split_sky", "split_sound"]
            .map(|name| (name.into(), Piece { size: 100, has_variables: true }));

        let (first, parts) = pack(&needs.into(), &pieces.into(), &names(&["sky"])).unwrap();
        assert_eq!(first, ["counter"]);
        assert_eq!(parts["menu"].pieces, ["split_menu"]);
        assert_eq!(parts["sound"].pieces, ["split_sound"]);
    }
}
