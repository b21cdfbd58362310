//! Every game has the same folders and file names, and the starter shows them. Only a pilot may be
//! left out.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

const FILES: [&str; 15] = [
    "mod.rs",
    "pilot.rs",
    "sound.rs",
    "workshop.rs",
    "rules/mod.rs",
    "rules/modes.rs",
    "view/mod.rs",
    "view/art.rs",
    "view/reactions.rs",
    "view/scenery.rs",
    "tests/mod.rs",
    "tests/achievements.rs",
    "tests/classic.rs",
    "tests/deluxe.rs",
    "tests/fairness.rs",
];
/// A game may add files of its own to these.
const FOLDERS: [&str; 4] = ["rules", "view", "pilot", "tests"];

fn games() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/games/src")
}

/// The Rust files under `folder`, by their paths from there.
fn sources(folder: &Path) -> BTreeSet<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let sources = paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    sources.map(|path| path.strip_prefix(folder).unwrap().to_owned()).collect()
}

#[test]
fn the_starter_has_the_common_files_and_no_others() {
    assert_eq!(sources(&games().join("starter")), BTreeSet::from(FILES.map(PathBuf::from)));
}

#[test]
fn every_game_has_the_common_files_and_keeps_its_own_in_the_common_folders() {
    let common = BTreeSet::from(FILES.map(PathBuf::from));
    let paths = fs::read_dir(games()).unwrap().map(|entry| entry.unwrap().path());
    for game in paths.filter(|path| path.is_dir() && !path.ends_with("kit")) {
        let (files, game) = (sources(&game), game.file_name().unwrap().display());
        let missing: Vec<_> =
            common.difference(&files).filter(|it| !it.ends_with("pilot.rs")).collect();
        assert!(missing.is_empty(), "{game} needs {missing:?}, as the starter has");
        for file in files.difference(&common) {
            let is_at_home = FOLDERS.iter().any(|folder| file.starts_with(folder));
            assert!(is_at_home, "{game}'s {} belongs in one of {FOLDERS:?}", file.display());
        }
    }
}
