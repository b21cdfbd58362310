use nearmiss_sources::{fingerprint, under};
use std::{fs, path::Path};
use tempfile::TempDir;

const FILES: [&str; 10] = [
    ".cargo/config.toml",
    "Cargo.lock",
    "Cargo.toml",
    "package-lock.json",
    "crates/games/src/rules.rs",
    "crates/nearmiss/site/index.html",
    "crates/web/page/public/icon.svg",
    "xtask/src/module.rs",
    "xtask/src/parts.rs",
    "xtask/src/tools.rs",
];

fn write(root: &Path, file: &str, text: &str) {
    let path = root.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn just_built() -> TempDir {
    let root = TempDir::new().unwrap();
    FILES.iter().for_each(|file| write(root.path(), file, "one\ntwo\n"));
    fingerprint::record(root.path()).unwrap();
    root
}

fn is_fresh_after(file: &str, text: &str) -> bool {
    let root = just_built();
    write(root.path(), file, text);
    fingerprint::is_fresh(root.path()).unwrap()
}

#[test]
fn a_changed_file_a_new_crate_or_a_new_step_of_the_build_outdates_the_site() {
    let new = ["crates/new/src/lib.rs", "crates/games/src/tests_of/mod.rs", "xtask/src/new.rs"];
    for file in FILES.iter().chain(&new) {
        assert!(!is_fresh_after(file, "one\n"), "{file}");
    }
}

#[test]
fn tests_native_crates_and_windows_line_ends_do_not() {
    for file in [
        "crates/games/tests/a.rs",
        "crates/games/src/tests.rs",
        "crates/server/src/a.rs",
        "xtask/src/fuzz.rs",
    ] {
        assert!(is_fresh_after(file, "one\n"), "{file}");
    }
    assert!(is_fresh_after("crates/games/src/rules.rs", "one\r\ntwo\r\n"));
}

#[test]
fn stray_files_are_neither_listed_nor_counted() {
    let strays = ".DS_Store ._a.rs Thumbs.db desktop.ini .a.rs.swp 4913 a.rs~ #a.rs# .#a.rs \
        a.rs.bak a.rs.orig a.rs___jb_tmp___ .idea/workspace.xml";
    let root = just_built();
    for file in FILES.iter().filter(|file| file.starts_with("crates/")) {
        let (folder, _) = file.rsplit_once('/').unwrap();
        strays.split(' ').for_each(|name| write(root.path(), &format!("{folder}/{name}"), "x"));
        assert_eq!(under(root.path(), folder).unwrap(), [*file]);
    }
    assert!(fingerprint::is_fresh(root.path()).unwrap());
}
