use super::*;
use std::{env::consts::EXE_SUFFIX, path::Path};

/// A copy of `paths` in `folder`, and a shell there.
fn copy(paths: &[&str], folder: &Path) -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    shell.remove_path(folder)?;
    for path in paths {
        for file in sources::under(&shell, path)? {
            shell.write_file(folder.join(&file), shell.read_binary_file(&file)?)?;
        }
    }
    shell.change_dir(folder);
    Ok(shell)
}

#[test]
fn a_name_gives_an_id_and_a_title() {
    for name in ["cave-in-2", "Cave In 2", " CAVE_IN_2 "] {
        assert_eq!(id_of(name).unwrap(), "cave_in_2");
    }
    assert_eq!(title_of("cave_in_2"), "Cave In 2");
}

#[test]
fn a_bad_or_taken_name_is_refused_and_changes_nothing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let shell = copy(&[GAMES], folder.path())?;
    let before = (sources::under(&shell, GAMES)?, shell.read_file(CATALOGUE)?);
    for (names, cause) in [
        (&["", "2048", "../up", "a--b", "a-", "山洞", "a\"b", "r#type"][..], "cannot name"),
        (&["loop", "Match", "self", "try", "async", "gen", "std", "tests", "nul"], "keyword"),
        (&["blocks", "Starter", "kit", "lib", "pilot", "replays", "testing"], "taken"),
        (&["a-name-that-is-far-too-long"], "longer"),
    ] {
        for name in names {
            let refusal = create(&shell, name, None).expect_err(name).to_string();
            assert!(refusal.contains(cause), "{name}: {refusal}");
        }
    }
    assert_eq!((sources::under(&shell, GAMES)?, shell.read_file(CATALOGUE)?), before);
    Ok(())
}

#[test]
fn a_game_that_follows_the_tutorial_and_one_with_no_pilot_play_and_pass_the_tests() -> Result<()> {
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("target");
    let sources = ["Cargo.toml", "Cargo.lock", "rustfmt.toml", "crates", "xtask"];
    let shell = copy(&sources, &target.join("tmp/new-game"))?;
    let ids = [create(&shell, "scratch-one", Some("\"洞\""))?, create(&shell, "Scratch 2", None)?];
    let entry = shell.read_file(format!("{GAMES}/scratch_one/mod.rs"))?;
    assert!(entry.contains(r#"text("Scratch One", "\"洞\"")"#) && !entry.contains("tarter"));
    let catalogue = shell.read_file(CATALOGUE)?;
    assert!(ids.iter().all(|id| catalogue.contains(&format!("pub mod {id};"))), "{catalogue}");
    assert!(catalogue.ends_with("    scratch_one,\n    scratch_2,\n}\n"), "{catalogue}");
    cmd!(shell, "rustfmt --edition 2024 --check {CATALOGUE}").run()?;

    follow_the_tutorial(&shell, &ids[0])?;
    let entry = format!("{GAMES}/scratch_2/mod.rs");
    shell.remove_path(format!("{GAMES}/scratch_2/pilot.rs"))?;
    edit(
        &shell,
        &entry,
        &[("mod pilot;\n", ""), ("Pilot::new::<pilot::CavePilot>", "Pilot::none")],
    )?;

    share_libraries(&shell, &target)?;
    let tests = ["--test=every_game", "--test=own"];
    let programs = ["--bin=nearmiss", "--bin=nearmiss-lab"];
    cmd!(shell, "cargo build -q --offline --workspace {programs...} {tests...}").run()?;
    let built = |name| shell.current_dir().join(format!("target/debug/{name}{EXE_SUFFIX}"));
    let lab = built("nearmiss-lab");
    let nearmiss = built("nearmiss");
    for id in &ids {
        cmd!(shell, "{lab} golden {id}").ignore_stdout().run()?;
        let played = cmd!(shell, "{nearmiss} sim {id}").read()?;
        let played: serde_json::Value = serde_json::from_str(&played)?;
        assert!(played["game"] == **id && played["score"].as_u64() > Some(0), "{played}");
    }
    let test = || cmd!(shell, "cargo test --offline --workspace").ignore_stderr();
    test().arg(tests[0]).run()?;
    let passed = test().args([tests[1], "scratch_"]).read()?;
    assert!(ids.iter().all(|id| passed.contains(&format!("test {id}::tests::"))), "{passed}");
    assert!(passed.contains("a_gem_pays_when_it_is_caught ... ok"), "{passed}");
    Ok(())
}

fn edit(shell: &Shell, file: &str, changes: &[(&str, &str)]) -> Result<()> {
    let mut source = shell.read_file(file)?;
    for (old, new) in changes {
        assert_eq!(source.matches(old).count(), 1, "{file} should have this once:\n{old}");
        source = source.replace(old, new);
    }
    Ok(shell.write_file(file, source)?)
}

/// Makes each change that the tutorial shows as a `diff` block, to the file that is named before it.
fn follow_the_tutorial(shell: &Shell, id: &str) -> Result<()> {
    let page = include_str!("../../../docs/tutorial.md").replace("\r\n", "\n");
    let pieces: Vec<_> = page.split("```diff\n").collect();
    assert!(pieces.len() > 5, "the tutorial has steps to follow");
    for [before, block] in pieces.array_windows() {
        let file = before.rsplit_once("/starter/").and_then(|(_, link)| link.split(')').next());
        let lines = block.lines().take_while(|line| *line != "```");
        let without = |mark| {
            let kept = lines.clone().filter(|line| !line.starts_with(mark));
            kept.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect::<String>()
        };
        let file = format!("{GAMES}/{id}/{}", file.context("a link names the file")?);
        edit(shell, &file, &[(&without('+'), &without('-'))])?;
    }
    Ok(())
}

/// Lets the copy use the libraries that `cargo test --workspace` has built in `target`.
fn share_libraries(shell: &Shell, target: &Path) -> Result<()> {
    shell.set_var("CARGO_BUILD_BUILD_DIR", target);
    shell.set_var("CARGO_TARGET_DIR", shell.current_dir().join("target"));
    // With a version of their own, the copy's crates never overwrite the real ones.
    let version = format!("\nversion = \"{}", env!("CARGO_PKG_VERSION"));
    let workspace = shell.read_file("Cargo.toml")?.replace(&version, &format!("{version}+scratch"));
    shell.write_file("Cargo.toml", workspace)?;
    // Only a build of the whole workspace picks the same features of those libraries, and there
    // `--lib` would build every crate's unit tests. This names the games' alone.
    let games = shell.read_file("crates/games/Cargo.toml")?;
    let own_tests = "\n[[test]]\nname = \"own\"\npath = \"src/lib.rs\"\n";
    Ok(shell.write_file("crates/games/Cargo.toml", games + own_tests)?)
}
