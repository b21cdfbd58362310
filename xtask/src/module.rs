//! Builds the WebAssembly: the first module, the parts that load on demand, and their JavaScript.

use crate::{
    join::join,
    order,
    parts::{self, Piece},
    site, sources, tools,
};
use anyhow::{Context, Result, anyhow};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

/// Where the JavaScript is left, as `nearmiss.js`.
pub const BINDINGS: &str = "target/bindings";
/// A panic keeps its message, without its file and line or the value at fault. That saves 7 kB of
/// every link, and `cargo xtask dev` shows them all.
const LEAN_PANICS: &str = "-Zlocation-detail=none\x1f-Zfmt-debug=none";
/// What the compiler uses beyond the first WebAssembly standard. The optimiser may use no more.
const FEATURES: [&str; 6] = [
    "bulk-memory",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavour {
    Release,
    /// The same, for the tests to play. It leaves the committed site alone.
    Test,
    /// A release with the benchmark's scene.
    Bench,
}

pub struct Modules {
    pub first: Vec<u8>,
    /// Each game and each screen that play does not need, by name.
    pub parts: BTreeMap<String, Part>,
}

pub struct Part {
    pub bytes: Vec<u8>,
    /// The other parts whose files it needs.
    pub borrows_from: BTreeSet<String>,
}

/// What the splitter cuts from the first module.
struct Split {
    pieces: BTreeMap<String, Vec<u8>>,
    /// The names of each part's pieces.
    needs: BTreeMap<String, Vec<String>>,
}

pub fn build(shell: &Shell, flavour: Flavour) -> Result<Modules> {
    compile(shell, flavour)?;
    shell.remove_path(BINDINGS)?;
    let Split { pieces, needs } = split(shell)?;
    let mut measures = BTreeMap::new();
    for (name, piece) in &pieces {
        measures.insert(name.clone(), measure(piece)?);
    }
    let (for_first, contents) = parts::pack(&needs, &measures, &sources::games(shell)?)?;

    let bound = shell.read_binary_file(bind(shell)?)?;
    let mut modules = vec![bound.as_slice()];
    modules.extend(for_first.iter().map(|piece| pieces[piece].as_slice()));
    let first = optimise(shell, "first", &join(&modules)?)?;

    let mut parts = BTreeMap::new();
    for (name, part) in contents {
        let modules: Vec<_> = part.pieces.iter().map(|piece| pieces[piece].as_slice()).collect();
        let bytes = optimise(shell, &name, &join(&modules)?)?;
        parts.insert(name, Part { bytes, borrows_from: part.borrows_from });
    }
    Ok(Modules { first, parts })
}

fn compile(shell: &Shell, flavour: Flavour) -> Result<()> {
    let paths = tools::neutral_paths(shell, &tools::site_sysroot(shell)?)?;
    let flags = [&paths, "-Clink-arg=--emit-relocs", LEAN_PANICS].join("\x1f");
    let features = if flavour == Flavour::Bench { "split,bench" } else { "split" };
    let cargo = tools::wasm_cargo(shell, "build")?;
    let cargo = cargo.args(["--profile", "web", "--features", features]);
    let cargo = cargo.env("NEARMISS_STYLES", minify_styles(shell)?);
    Ok(cargo.envs(tools::COMPACT_LIBRARY).env("CARGO_ENCODED_RUSTFLAGS", flags).run()?)
}

/// Screens carry their styles in the module. Returns the folder of the minified ones.
fn minify_styles(shell: &Shell) -> Result<PathBuf> {
    const MINIFIED: &str = "target/styles";
    let sheets = sources::under(shell, "crates/web/page/styles")?;
    let esbuild = tools::node(shell, "esbuild")?.args(sheets).arg(format!("--outdir={MINIFIED}"));
    esbuild.args(["--minify", "--log-level=warning", site::BROWSERS]).quiet().run()?;
    Ok(shell.current_dir().join(MINIFIED))
}

/// Writes `first.wasm` and the script that loads the parts.
fn split(shell: &Shell) -> Result<Split> {
    let whole =
        shell.read_binary_file(format!("target/wasm/{}/web/nearmiss_web.wasm", tools::WASM))?;
    let folder = shell.current_dir().join(BINDINGS);
    let first = folder.join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &first;
    let link = folder.join(options.link_name);
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    let mut pieces = BTreeMap::new();
    for path in &split.split_modules {
        let name = path.file_stem().and_then(|name| name.to_str()).context("a piece has a name")?;
        pieces.insert(name.to_owned(), shell.read_binary_file(path)?);
    }
    let needs = BTreeMap::from_iter(split.prefetch_map);
    let mut script = String::from("import { loaderOf } from '../../crates/web/page/parts.js';\n");
    for name in needs.keys() {
        script += &format!("export const __wasm_split_load_{name} = loaderOf({name:?});\n");
    }
    shell.write_file(link, script)?;
    Ok(Split { pieces, needs })
}

fn measure(piece: &[u8]) -> Result<Piece> {
    let module = walrus::Module::from_buffer(piece)?;
    let mut size = 0;
    let mut has_variables = false;
    for segment in module.data.iter().filter(|segment| !segment.value.is_empty()) {
        size += segment.value.len();
        has_variables |= matches!(segment.name.as_deref(), Some(".data" | ".bss"));
    }
    for (_, function) in module.funcs.iter_local() {
        size += function.original_range.as_ref().map_or(0, |range| range.len());
    }
    Ok(Piece { size, has_variables })
}

/// Writes the JavaScript for `first.wasm`, and returns the path of the module that goes with it.
fn bind(shell: &Shell) -> Result<PathBuf> {
    let folder = shell.current_dir().join(BINDINGS);
    let mut output = Bindgen::new()
        .input_path(folder.join("first.wasm"))
        .out_name("nearmiss")
        .web(true)?
        // The parts reach the first module through its table, memory and stack.
        .keep_lld_exports(true)
        .demangle(false)
        .remove_producers_section(true)
        .generate_output()?;
    // Each import's name ends in a hash, which does not compress and is downloaded twice.
    let hashed =
        output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    let renames: Vec<_> = (hashed.enumerate())
        .map(|(index, import)| {
            (std::mem::replace(&mut import.name, format!("i{index}")), import.name.clone())
        })
        .collect();
    output.emit(&folder)?;
    let script = shell.read_file(folder.join("nearmiss.js"))?;
    let script = renames.iter().fold(script, |script, (long, short)| script.replace(long, short));
    shell.write_file(folder.join("nearmiss.js"), script)?;
    Ok(folder.join("nearmiss_bg.wasm"))
}

fn optimise(shell: &Shell, name: &str, module: &[u8]) -> Result<Vec<u8>> {
    // These passes save bytes only before compression, and cost more after it.
    let skipped = ["reorder-functions", "merge-similar-functions", "memory-packing", "local-cse"];
    let joined = format!("{BINDINGS}/{name}.joined");
    let smaller = format!("{BINDINGS}/{name}.small");
    shell.write_file(&joined, module)?;
    tools::node(shell, "wasm-opt")?
        .args([&joined, "-o", &smaller])
        .args(FEATURES.map(|feature| format!("--enable-{feature}")))
        // A long function compresses better on its own than inside its one caller.
        .arg("--one-caller-inline-max-function-size=30")
        .args(["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"])
        .args([
            "--strip-debug",
            "--strip-producers",
            "--strip-target-features",
            "--low-memory-unused",
        ])
        .args(skipped.map(|pass| format!("--skip-pass={pass}")))
        .quiet()
        .ignore_stderr()
        .run()?;
    order::by_likeness(&shell.read_binary_file(smaller)?)
}
