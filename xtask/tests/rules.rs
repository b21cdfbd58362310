//! A game's rules know nothing of pictures, sounds or words: no chain of imports leads from them
//! to `stage`.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    path::Path,
};
use syn::{Attribute, Item, UseTree, visit, visit::Visit};

const STAGE: &str = "nearmiss_stage";

/// The names in a path. A module's own path starts below `crate`.
type Names = Vec<String>;

/// What one module mentions outside its tests.
#[derive(Default)]
struct Module {
    paths: Vec<Names>,
    types: BTreeSet<String>,
    /// The types that it gives methods to.
    extended: BTreeSet<String>,
    /// Each child's name, and its items unless it is in a file of its own.
    children: Vec<(String, Option<Vec<Item>>)>,
}

impl Module {
    fn add_imports(&mut self, mut path: Names, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_imports(path, &step.tree);
            }
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_imports(path.clone(), tree));
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.push(ident.to_string());
                self.paths.push(path);
            }
            UseTree::Glob(_) => self.paths.push(path),
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) if is_for_tests(&item.attrs) => {}
            Item::Use(item) => self.add_imports(Vec::new(), &item.tree),
            Item::Mod(item) if is_for_tests(&item.attrs) => {}
            Item::Mod(item) => {
                let items = item.content.clone().map(|(_, items)| items);
                self.children.push((item.ident.to_string(), items));
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. }) => {
                self.types.insert(ident.to_string());
                visit::visit_item(self, item);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let (None, syn::Type::Path(extended)) = (&item.trait_, &*item.self_ty) {
            self.extended.extend(extended.path.segments.last().map(|last| last.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `syn` leaves a macro's arguments unparsed.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.tokens.to_string().replace(" :: ", "::");
        let words = arguments.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        self.paths.extend(words.map(|word| word.split("::").map(String::from).collect()));
        visit::visit_macro(self, call);
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

struct Crate(BTreeMap<Names, Module>);

impl Crate {
    /// `read` gives a file by its path from `src/`.
    fn load(read: impl Fn(&str) -> Option<String>) -> Self {
        let parse = |file: &str| read(file).map(|source| syn::parse_file(&source).unwrap().items);
        let mut modules = BTreeMap::new();
        let mut waiting = vec![(Names::new(), parse("lib.rs"))];
        while let Some((path, items)) = waiting.pop() {
            let file = path.join("/");
            let items = items.or_else(|| parse(&format!("{file}.rs")));
            let items = items.or_else(|| parse(&format!("{file}/mod.rs"))).expect(&file);
            let mut module = Module::default();
            items.iter().for_each(|item| module.visit_item(item));
            for (name, items) in module.children.drain(..) {
                waiting.push(([path.clone(), vec![name]].concat(), items));
            }
            modules.insert(path, module);
        }
        Self(modules)
    }

    /// The innermost module that `path` names, as seen from the module `from`.
    fn resolve(&self, from: &Names, path: &Names) -> Names {
        let mut at = from.clone();
        for name in path {
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ => {
                    at.push(name.clone());
                    if !self.0.contains_key(&at) {
                        at.pop();
                        break;
                    }
                }
            }
        }
        at
    }

    /// The modules whose code `from` can call: those that it names, its children, and those in
    /// the same game that add methods to its types.
    fn within_reach(&self, from: &Names) -> Vec<Names> {
        let module = &self.0[from];
        let named = module.paths.iter().map(|path| self.resolve(from, path));
        let unnamed = self.0.iter().filter(|(path, other)| {
            let is_child = path.split_last().is_some_and(|(_, parent)| parent == from);
            let mut foreign = other.extended.difference(&other.types);
            is_child
                || path.first() == from.first() && foreign.any(|name| module.types.contains(name))
        });
        named.chain(unnamed.map(|(path, _)| path.clone())).collect()
    }

    /// The shortest chain of modules from `start` to one that names the stage.
    fn way_to_stage(&self, start: &Names) -> Option<String> {
        let mut seen = BTreeSet::from([start.clone()]);
        let mut waiting = VecDeque::from([(start.clone(), start.join("::"))]);
        while let Some((at, way)) = waiting.pop_front() {
            if self.0[&at].paths.iter().flatten().any(|name| name == STAGE) {
                return Some(format!("{way} → stage"));
            }
            for next in self.within_reach(&at) {
                if seen.insert(next.clone()) {
                    let name = if next.is_empty() { "crate".into() } else { next.join("::") };
                    waiting.push_back((next, format!("{way} → {name}")));
                }
            }
        }
        None
    }

    /// Each game's `rules` module.
    fn rules(&self) -> impl Iterator<Item = &Names> {
        self.0.keys().filter(|path| matches!(&path[..], [_, name] if name == "rules"))
    }
}

#[test]
fn no_games_rules_reach_the_stage() {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/games/src");
    let games = Crate::load(|file| fs::read_to_string(sources.join(file)).ok());
    assert!(games.rules().any(|rules| rules[0] == "starter"), "the rules were not found");
    let ways: Vec<_> = games.rules().filter_map(|rules| games.way_to_stage(rules)).collect();
    assert!(ways.is_empty(), "rules report events, and the view answers them: {ways:#?}");
}

/// The way to the stage in a made-up game, whose maze and view have these sources.
fn way_in_made_up_game(maze: &str, view: &str) -> Option<String> {
    let view = format!("use nearmiss_stage::Pen; pub struct Picture; {view}");
    let files = BTreeMap::from([
        ("lib.rs", "pub mod game; pub use game::view::Picture;"),
        ("game/mod.rs", "mod maze; mod rules; pub mod view;"),
        ("game/rules/mod.rs", "mod walker;"),
        ("game/rules/walker.rs", "use crate::game::{maze::{Maze, CELL}};"),
        ("game/maze.rs", maze),
        ("game/view.rs", &view),
    ]);
    let game = Crate::load(|file| files.get(file).map(|source| source.to_string()));
    game.way_to_stage(game.rules().next().unwrap())
}

#[test]
fn each_way_of_importing_the_stage_at_second_hand_is_found() {
    for (maze, view, rest) in [
        ("use nearmiss_stage::Text;", "", "stage"),
        ("use nearmiss_stage as show;", "", "stage"),
        ("fn name() { nearmiss_stage::text(); }", "", "stage"),
        ("mod words { use nearmiss_stage::*; }", "", "game::maze::words → stage"),
        ("pub use super::view::Picture;", "", "game::view → stage"),
        ("use crate::game::view::*;", "", "game::view → stage"),
        ("fn all() { vec![super::view::Picture]; }", "", "game::view → stage"),
        ("use crate::Picture;", "", "crate → game::view → stage"),
        ("pub struct Maze;", "impl super::maze::Maze { fn draw() {} }", "game::view → stage"),
    ] {
        let way = format!("game::rules → game::rules::walker → game::maze → {rest}");
        assert_eq!(way_in_made_up_game(maze, view), Some(way), "{maze}");
    }
}

#[test]
fn tests_comments_and_a_view_that_reads_the_rules_are_allowed() {
    for maze in [
        "pub(super) struct Maze;",
        "#[cfg(test)] mod tests { use nearmiss_stage::Text; }",
        "/// Drawn by [`super::view`], with nearmiss_stage.\npub struct Maze;",
    ] {
        assert_eq!(way_in_made_up_game(maze, "use super::maze::Maze;"), None, "{maze}");
    }
}
