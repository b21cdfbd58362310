//! `cargo xtask new-game`: a copy of the starter under a new name, and its two lines in lib.rs.

use crate::sources;
use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

const GAMES: &str = "crates/games/src";
const CATALOGUE: &str = "crates/games/src/lib.rs";
const NEXT_STEPS: &str = "\
Play it with `cargo xtask dev`, and read docs/tutorial.md to make it yours.
The first `dev` compiles for a few minutes and brings `target` to 3 GB. After that, a change shows in seconds.
`cargo run` and `cargo xtask test` use the built site: run `cargo xtask web` to put your game in it.";
const LONGEST_NAME: usize = 24;
/// Names that `syn` takes for identifiers, and that Rust, Cargo or Windows has other uses for.
const RESERVED: [&str; 11] =
    ["gen", "std", "core", "alloc", "libm", "main", "tests", "aux", "con", "nul", "prn"];

#[derive(clap::Args)]
pub struct Options {
    /// Such as cave-in, whose folder and address are cave_in and whose title is "Cave In"
    name: String,
    /// The title in Chinese [default: the English one]
    #[arg(long, value_name = "TITLE")]
    chinese: Option<String>,
}

pub fn run(shell: &Shell, options: &Options) -> Result<()> {
    let id = create(shell, &options.name, options.chinese.as_deref())?;
    println!(
        "Made {GAMES}/{id}. Recording its golden runs: the first time, this compiles for half a minute."
    );
    let golden = cmd!(shell, "cargo run -p nearmiss-lab --no-default-features -- golden {id}");
    golden
        .quiet()
        .run()
        .with_context(|| format!("once the games compile, run `cargo xtask golden {id}`"))?;
    println!("\n{NEXT_STEPS}");
    Ok(())
}

/// Writes the game's sources, and returns its id.
fn create(shell: &Shell, name: &str, chinese: Option<&str>) -> Result<String> {
    let id = id_of(name)?;
    for taken in [format!("{GAMES}/{id}"), format!("{GAMES}/{id}.rs")] {
        ensure!(!shell.path_exists(&taken), "the name {id} is taken, by {taken}");
    }
    let catalogue = shell.read_file(CATALOGUE)?;
    ensure!(!mentions(&catalogue, &id), "the name {id} is taken, in {CATALOGUE}");
    let catalogue = listed(&declared(&catalogue, &id)?, &id)?;
    let title = title_of(&id);
    let chinese = chinese.map(str::trim).filter(|title| !title.is_empty()).unwrap_or(&title);
    let changes = [
        ("\"starter".to_owned(), format!("\"{id}")),
        ("starter::".to_owned(), format!("{id}::")),
        ("//! Starter".to_owned(), format!("//! {title}")),
        // No two tunes may sound alike. Tempos rise from the starter's, and keys go round.
        unused(shell, "beats_a_minute", (120..).step_by(2).map(|tempo| format!("{tempo}.0")))?,
        unused(shell, "key", (-2..=5).chain(-7..-2).map(|key| key.to_string()))?,
        (r#"text("Starter", "新游戏")"#.to_owned(), format!("text({title:?}, {chinese:?})")),
    ];
    let starter = format!("{GAMES}/starter/");
    let folder = format!("{GAMES}/{id}/");
    for file in sources::under(shell, &starter)? {
        let source = shell.read_file(&file)?;
        let source = changes.iter().fold(source, |source, (old, new)| source.replace(old, new));
        shell.write_file(file.replace(&starter, &folder), source)?;
    }
    cmd!(shell, "rustfmt --edition 2024 {folder}mod.rs").quiet().run()?;
    // This sorts the `mod` lines. Given a path, rustfmt would go on to the other games' files.
    let catalogue = cmd!(shell, "rustfmt --edition 2024").stdin(catalogue).read()?;
    shell.write_file(CATALOGUE, catalogue + "\n")?;
    Ok(id)
}

/// The name of the module and the folder, which is also the game's name in addresses.
fn id_of(name: &str) -> Result<String> {
    let id = name.trim().to_ascii_lowercase().replace(['-', ' '], "_");
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric());
    ensure!(
        id.starts_with(|c: char| c.is_ascii_alphabetic()) && id.split('_').all(is_word),
        "{name:?} cannot name a game: use words of a–z and 0–9, starting with a letter, such as \
         cave-in (--chinese gives the Chinese title)"
    );
    ensure!(id.len() <= LONGEST_NAME, "{name:?} is longer than {LONGEST_NAME} characters");
    let is_free = syn::parse_str::<syn::Ident>(&id).is_ok() && !RESERVED.contains(&id.as_str());
    ensure!(is_free, "{id} is a Rust keyword or a reserved name; try {id}-game");
    Ok(id)
}

fn title_of(id: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    id.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}

/// Whether `name` is in the code of `source`, where a module of that name could clash with it.
fn mentions(source: &str, name: &str) -> bool {
    let code = source.lines().filter(|line| !line.starts_with("//"));
    code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .any(|word| word == name)
}

/// The catalogue's source with a module for `id`.
fn declared(source: &str, id: &str) -> Result<String> {
    const STARTER: &str = "pub mod starter;";
    ensure!(source.contains(STARTER), "{CATALOGUE} has no `{STARTER}`");
    Ok(source.replace(STARTER, &format!("pub mod {id};\n{STARTER}")))
}

/// The catalogue's source with `id` as its last line.
fn listed(source: &str, id: &str) -> Result<String> {
    let end =
        source.find("\ncatalogue! {").and_then(|start| Some(start + source[start..].find('}')?));
    let (before, after) =
        source.split_at(end.with_context(|| format!("{CATALOGUE} has no `catalogue! {{ … }}`"))?);
    Ok(format!("{before}    {id},\n{after}"))
}

/// The starter's setting of a tune's `field`, and one with the first of `values` that no game's
/// tune has. If they all are in use, it is the starter's own.
fn unused(
    shell: &Shell,
    field: &str,
    values: impl Iterator<Item = String>,
) -> Result<(String, String)> {
    let mut tunes = String::new();
    for file in sources::under(shell, GAMES)?.iter().filter(|file| file.ends_with("sound.rs")) {
        tunes += &shell.read_file(file)?;
    }
    let mut settings = values.map(|value| format!(" {field}: {value},"));
    let starters = settings.next().context("there are values")?;
    let free = settings.find(|setting| !tunes.contains(setting));
    Ok((starters.clone(), free.unwrap_or(starters)))
}

#[cfg(test)]
mod tests;
