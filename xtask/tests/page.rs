//! The layers inside `crates/web`, and what its oldest browsers lack.

use std::{fs, path::PathBuf};
use syn::visit::Visit;
use walkdir::WalkDir;

/// Imports point only down this list.
const LAYERS: [&str; 4] = ["app", "screens", "ui", "platform"];
/// Each came later to one of the browsers that the README names.
const TOO_NEW: [&str; 6] = [":has(", "& ", "@starting-style", "@scope", "light-dark(", "subgrid"];

/// Each file's path within `folder`, and its text.
fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../crates").join(folder);
    let paths = WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| {
        (path.strip_prefix(&folder).unwrap().into(), fs::read_to_string(path).unwrap())
    };
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == extension)).map(read).collect();
    assert!(!files.is_empty(), "{} has no .{extension}", folder.display());
    files
}

/// Every name that a file imports, or that starts or continues a path, in macros too.
#[derive(Default)]
struct Names(Vec<String>);

impl Visit<'_> for Names {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        self.0.push(path.ident.to_string());
        self.visit_use_tree(&path.tree);
    }

    fn visit_use_name(&mut self, name: &syn::UseName) {
        self.0.push(name.ident.to_string());
    }

    fn visit_use_rename(&mut self, rename: &syn::UseRename) {
        self.0.push(rename.ident.to_string());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.extend(path.segments.iter().rev().skip(1).map(|segment| segment.ident.to_string()));
        syn::visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let tokens = call.tokens.to_string();
        let modules =
            tokens.split(" ::").filter_map(|before| before.rsplit([' ', '(', '[', '{']).next());
        self.0.extend(modules.map(String::from));
    }
}

/// The layers above `layer` that `source` names.
fn upward(layer: &str, source: &str) -> Vec<&'static str> {
    let mut names = Names::default();
    names.visit_file(&syn::parse_file(source).unwrap());
    let above = LAYERS.into_iter().take_while(|other| *other != layer);
    above.filter(|other| names.0.iter().any(|name| name == other)).collect()
}

#[test]
fn imports_point_only_down() {
    for (path, source) in files("web/src", "rs") {
        let layer = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if layer != "lib" {
            assert!(LAYERS.contains(&layer), "{} is in no layer", path.display());
            assert_eq!(upward(layer, &source), [""; 0], "in {}", path.display());
        }
    }
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for source in [
        "use crate::{platform::dom, screens::Shell};",
        "use super::super::screens as pages;",
        "fn open(shell: Option<&crate::screens::Shell>) {}",
        "fn markup() { html! { (crate::screens::title()) } }",
    ] {
        assert_eq!(
            (upward("ui", source), upward("app", source)),
            (vec!["screens"], vec![]),
            "{source}"
        );
    }
}

#[test]
fn only_the_platform_speaks_to_the_browser() {
    for (path, source) in files("web/src", "rs") {
        let speaks = ["web_sys", "js_sys", "wasm_bindgen"].iter().any(|name| source.contains(name));
        assert!(!speaks || path.starts_with("platform") || path == *"lib.rs", "{}", path.display());
    }
}

#[test]
fn the_styles_use_nothing_that_the_oldest_browsers_lack() {
    for (path, styles) in [files("web/page", "css"), files("server/src", "css")].concat() {
        assert_eq!(
            TOO_NEW.iter().find(|feature| styles.contains(*feature)),
            None,
            "in {}",
            path.display()
        );
    }
}
