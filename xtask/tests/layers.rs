//! Which crate may know which.

use serde_json::Value;
use std::process::Command;

/// Each crate, and those of ours that it may use.
const ARROWS: [(&str, &[&str]); 13] = [
    ("sim", &[]),
    ("stage", &["sim"]),
    ("api", &["sim"]),
    ("save", &["sim", "api"]),
    ("room", &["sim", "api"]),
    ("games", &["sim", "stage"]),
    ("lab", &["sim", "stage", "games", "client"]),
    ("client", &["sim", "stage", "games", "save", "api", "room"]),
    ("web", &["sim", "stage", "games", "save", "api", "client"]),
    ("server", &["sim", "stage", "games", "api", "room"]),
    ("nearmiss", &["sim", "stage", "games", "api", "server", "sources"]),
    ("sources", &[]),
    ("xtask", &["sources"]),
];
const BROWSER: [&str; 4] = ["wasm-bindgen", "wasm-bindgen-futures", "js-sys", "web-sys"];

/// Each crate of the workspace, and what it depends on outside its tests.
fn crates() -> Vec<(String, Vec<String>)> {
    let arguments = ["metadata", "--format-version=1", "--no-deps", "--offline"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |item: &Value| item["name"].as_str().unwrap().replace("nearmiss-", "");
    let uses = |package: &Value| {
        let all = package["dependencies"].as_array().unwrap().iter();
        all.filter(|dependency| dependency["kind"] != "dev").map(name).collect()
    };
    let packages = metadata["packages"].as_array().unwrap();
    packages.iter().map(|package| (name(package), uses(package))).collect()
}

#[test]
fn crates_depend_only_along_the_arrows() {
    let ours = |name: &&String| ARROWS.iter().any(|(known, _)| known == name);
    for (name, uses) in crates() {
        let arrows = ARROWS.iter().find(|(known, _)| *known == name);
        let (_, allowed) = arrows.unwrap_or_else(|| panic!("give {name} its line in ARROWS"));
        for used in uses.iter().filter(ours) {
            assert!(allowed.contains(&used.as_str()), "{name} must not depend on {used}");
        }
    }
}

#[test]
fn only_web_knows_the_browser() {
    let mut crates = crates();
    crates.retain(|(_, uses)| uses.iter().any(|used| BROWSER.contains(&used.as_str())));
    assert_eq!(crates.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["web"]);
}
