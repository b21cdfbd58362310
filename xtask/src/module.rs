//! Builds the WebAssembly: the first module, the parts that load on demand, and their JavaScript.

use crate::{
    parts::{self, Part},
    sources, tools,
};
use anyhow::{Context, Result, anyhow};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

/// Where the JavaScript is left, as `nearmiss.js`.
pub const BINDINGS: &str = "target/bindings";
/// Most pieces are a few functions, and the optimiser takes a second to start.
const WORTH_OPTIMISING: usize = 2000;
/// A panic keeps its message, without its file and line or the value at fault. That saves 7 kB of
/// every link, and `cargo xtask dev` shows them all.
const LEAN_PANICS: &str = "-Zlocation-detail=none\x1f-Zfmt-debug=none";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavour {
    Release,
    /// A release with the benchmark's scene.
    Bench,
}

pub struct Modules {
    pub first: Vec<u8>,
    /// Each game and each screen that play does not need, by name.
    pub parts: BTreeMap<String, Part>,
}

pub fn build(shell: &Shell, flavour: Flavour) -> Result<Modules> {
    compile(shell, flavour)?;
    shell.remove_path(BINDINGS)?;
    let (carried, parts) = split(shell)?;
    Ok(Modules { first: [optimise(shell, &bind(shell)?)?, carried].concat(), parts })
}

fn compile(shell: &Shell, flavour: Flavour) -> Result<()> {
    let flags =
        [&tools::neutral_paths(shell)?, "-Clink-arg=--emit-relocs", LEAN_PANICS].join("\x1f");
    let features = if flavour == Flavour::Bench { "split,bench" } else { "split" };
    let cargo = tools::wasm_cargo(shell, "build")?;
    let cargo = cargo.args(["--profile", "web", "--features", features]);
    Ok(cargo.envs(tools::COMPACT_LIBRARY).env("CARGO_ENCODED_RUSTFLAGS", flags).run()?)
}

/// Writes `first.wasm` and the script that loads the parts, and returns [`parts::pack`]'s.
fn split(shell: &Shell) -> Result<(Vec<u8>, BTreeMap<String, Part>)> {
    let whole =
        shell.read_binary_file(format!("target/wasm/{}/web/nearmiss_web.wasm", tools::WASM))?;
    let folder = shell.current_dir().join(BINDINGS);
    let first = folder.join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&folder, &first);
    let link = folder.join(options.link_name);
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    let mut pieces = BTreeMap::new();
    for path in &split.split_modules {
        let name = path.file_stem().and_then(|name| name.to_str()).context("a piece has a name")?;
        let piece = stripped(path)?;
        pieces.insert(
            name.to_owned(),
            if piece.len() < WORTH_OPTIMISING { piece } else { optimise(shell, path)? },
        );
    }
    let needs = BTreeMap::from_iter(split.prefetch_map);
    let mut script = String::from("import { loaderOf } from '../../crates/web/page/parts.js';\n");
    for name in needs.keys() {
        script += &format!("export const __wasm_split_load_{name} = loaderOf({name:?});\n");
    }
    shell.write_file(link, script)?;
    parts::pack(&needs, &pieces, &sources::games(shell)?)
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

/// Without names, and without the types that it does not use.
fn stripped(module: &Path) -> Result<Vec<u8>> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let mut module = config.parse_file(module)?;
    module.customs = Default::default();
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}

fn optimise(shell: &Shell, module: &Path) -> Result<Vec<u8>> {
    // These passes save bytes only before compression, and cost more after it.
    let skipped = ["reorder-functions", "merge-similar-functions", "memory-packing", "local-cse"];
    let smaller = module.with_extension("small");
    tools::node(shell, "wasm-opt")?
        .args([module, Path::new("-o"), &smaller])
        .args(["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"])
        .args([
            "--reorder-functions-by-name",
            "--strip-debug",
            "--strip-producers",
            "--strip-target-features",
            "--low-memory-unused",
        ])
        .args(skipped.map(|pass| format!("--skip-pass={pass}")))
        .quiet()
        .ignore_stderr()
        .run()?;
    Ok(shell.read_binary_file(smaller)?)
}
