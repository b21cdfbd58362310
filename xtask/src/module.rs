//! Builds the WebAssembly: the first module, the part that loads later, and their JavaScript.

use crate::tools;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

/// Where the JavaScript is left, as `nearmiss.js`.
pub const BINDINGS: &str = "target/bindings";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavour {
    Release,
    /// A panic prints its message and its place. In a release it only stops, which saves 2%.
    Dev,
    /// A release with the benchmark's scene.
    Bench,
}

pub struct Modules {
    pub first: Vec<u8>,
    pub later: Vec<u8>,
}

pub fn build(shell: &Shell, flavour: Flavour) -> Result<Modules> {
    compile(shell, flavour)?;
    shell.remove_path(BINDINGS)?;
    let later = split(shell)?;
    Ok(Modules { first: optimise(shell, &bind(shell, flavour)?)?, later: optimise(shell, &later)? })
}

/// Writes the JavaScript for `first.wasm`, and returns the path of the module that goes with it.
fn bind(shell: &Shell, flavour: Flavour) -> Result<PathBuf> {
    let folder = shell.current_dir().join(BINDINGS);
    let mut output = Bindgen::new()
        .input_path(folder.join("first.wasm"))
        .out_name("nearmiss")
        .web(true)?
        // The later part reaches the first through its table, memory and stack.
        .keep_lld_exports(true)
        .demangle(false)
        .remove_producers_section(true)
        .generate_output()?;
    if flavour != Flavour::Dev {
        trap_on_panic(output.wasm_mut());
    }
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

fn trap_on_panic(module: &mut walrus::Module) {
    const IN_MANGLED_NAMES: [&str; 5] =
        ["9panicking", "slice_error_fail", "slice_index_fail", "unwrap_failed", "expect_failed"];
    for function in module.funcs.iter_mut() {
        let panics = function
            .name
            .as_ref()
            .is_some_and(|name| IN_MANGLED_NAMES.iter().any(|part| name.contains(part)));
        if let (true, walrus::FunctionKind::Local(local)) = (panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn compile(shell: &Shell, flavour: Flavour) -> Result<()> {
    let flags = tools::neutral_paths(shell)? + "\x1f-Clink-arg=--emit-relocs";
    let cargo = tools::wasm_cargo(shell, "build")?.args(["--profile", "web"]);
    let cargo = cargo.args(match flavour {
        Flavour::Release => None,
        Flavour::Dev => Some("--features=dev"),
        Flavour::Bench => Some("--features=bench"),
    });
    Ok(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).run()?)
}

/// Writes `first.wasm`, and returns the path of the later part.
fn split(shell: &Shell) -> Result<PathBuf> {
    let whole =
        shell.read_binary_file(format!("target/wasm/{}/web/nearmiss_web.wasm", tools::WASM))?;
    let folder = shell.current_dir().join(BINDINGS);
    let first = folder.join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path, options.main_module) =
        (&folder, &first, "./nearmiss.js");
    let link = folder.join(options.link_name);
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;
    let [later] = &parts.split_modules[..] else { anyhow::bail!("expected one later part") };

    // The page, not the script, says where the file is, so that an export can move or inline it.
    let name = later.file_name().context("it has a name")?.display();
    let (script, fetch) =
        (shell.read_file(&link)?, format!(r#"fetch(new URL("./{name}", import.meta.url))"#));
    ensure!(script.contains(&fetch), "{} no longer has {fetch}", link.display());
    let import = r#"import { fetchModule } from "../../crates/web/page/modules.js";"#;
    shell.write_file(
        link,
        format!("{import}\n{}", script.replace(&fetch, r#"fetchModule("later")"#)),
    )?;
    Ok(later.clone())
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
            "--strip-target-features",
            "--low-memory-unused",
        ])
        .args(skipped.map(|pass| format!("--skip-pass={pass}")))
        .quiet()
        .run()?;
    Ok(shell.read_binary_file(smaller)?)
}
