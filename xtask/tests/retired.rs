//! A retired revision shares no number with today's rules, so that a change to those cannot reach it.

use std::{
    fs,
    path::{Path, PathBuf},
};
use syn::visit::Visit;
use walkdir::WalkDir;

/// The names that a file imports from its own crate, apart from an enum's variants.
#[derive(Default)]
struct Imports(Vec<String>);

impl Visit<'_> for Imports {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        let is_enum = path.ident.to_string().starts_with(char::is_uppercase);
        if path.ident != "nearmiss_sim" && !is_enum {
            self.0.push(path.ident.to_string());
            self.visit_use_tree(&path.tree);
        }
    }

    fn visit_use_name(&mut self, name: &syn::UseName) {
        self.0.push(name.ident.to_string());
    }

    fn visit_use_glob(&mut self, _: &syn::UseGlob) {
        self.0.push("*".into());
    }
}

/// Those of its imports that are constants or statics, or that may hide some.
fn imported_values(source: &str) -> Vec<String> {
    let mut imports = Imports::default();
    imports.visit_file(&syn::parse_file(source).unwrap());
    imports.0.retain(|name| !name.contains(char::is_lowercase));
    imports.0
}

fn rules_files() -> Vec<PathBuf> {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/games/src");
    let paths = WalkDir::new(games).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file() && path.iter().any(|part| part == "rules")).collect()
}

/// A game keeps them in one file or in one folder.
fn is_retired(path: &Path) -> bool {
    path.ends_with("retired.rs") || path.parent().unwrap().ends_with("retired")
}

#[test]
fn retired_rules_take_nothing_from_todays_and_give_them_nothing() {
    let mut retired = 0;
    for path in rules_files() {
        let source = fs::read_to_string(&path).unwrap();
        if is_retired(&path) {
            assert_eq!(imported_values(&source), [""; 0], "{}", path.display());
            assert!(!source.contains("..super::") && !source.contains("..crate::"));
            retired += 1;
        } else {
            assert!(!source.contains("retired::"), "{}", path.display());
        }
    }
    assert!(retired >= 5, "the retired rules were not found");
}

#[test]
fn a_constant_and_a_glob_are_found_and_a_type_is_allowed() {
    let source = "use super::{modes::{DELUXE, Rules}, waves::*, Kind::*}; use nearmiss_sim::DT;";
    assert_eq!(imported_values(source), ["DELUXE", "*"]);
}
