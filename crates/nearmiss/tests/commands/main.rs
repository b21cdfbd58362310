//! `sim` and `replay`, run as people run them.

mod bot_endings;
mod bots;
mod numbers;

use serde_json::{Value, json};
use std::{
    fs,
    process::{Command, Stdio},
};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nearmiss"));
        command.args(words).current_dir(&self.0);
        command
    }

    fn lines(&self, words: &[&str]) -> Vec<Value> {
        let output = self.command(words).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::Deserializer::from_slice(&output.stdout)
            .into_iter()
            .map(Result::unwrap)
            .collect()
    }

    fn assert_refused(&self, words: &[&str], cause: &str) {
        let output = self.command(words).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{message}");
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn a_trace_has_a_line_a_tick_and_then_the_result() {
    let folder = Folder::new().with("in.json", "\u{feff}[[0, [\"Right\", \"up\"]],\r\n [0.5, []]]");
    let lines =
        folder.lines(&["sim", "asteroids", "--inputs", "in.json", "--seconds", "1", "--trace"]);
    assert_eq!(lines.len(), 122);
    assert_eq!((&lines[0]["player"], &lines[0]["lives"]), (&json!([150.0, 300.0]), &json!(1)));
    assert_eq!(lines[0]["hazards"].as_array().unwrap().len(), 10);
    assert_eq!(lines[60]["player"], json!([195.0, 255.0]));
    assert_eq!((&lines[121]["ticks"], &lines[121]["outcome"]), (&json!(120), &json!("unfinished")));
}

#[test]
fn a_replay_gives_its_run_again_from_a_file_a_link_or_a_file_with_a_link() {
    let folder = Folder::new();
    let played = folder.lines(&[
        "sim", "blocks", "--mode", "deluxe", "--pilot", "novice", "--seed", "9", "--out", "run.nmr",
    ]);
    let link = format!(
        " https://example.org/arcade/?a=1{}?utm_source=chat\n",
        played[0]["link"].as_str().unwrap()
    );
    let folder = folder.with("link.txt", &link);
    let race = played[0]["link"].as_str().unwrap().replace("#/watch/", "%23/race/") + "。";
    for source in ["run.nmr", &link, "link.txt", &race] {
        assert_eq!(folder.lines(&["replay", source]), played);
    }
}

#[test]
fn sim_plays_the_newest_revision_unless_it_is_told_another() {
    let (folder, ace) = (
        Folder::new(),
        ["sim", "asteroids", "--mode", "deluxe", "--pilot", "ace", "--seconds", "220"],
    );
    let result = |more: &[&str]| {
        let line = folder.lines(&[&ace, more].concat()).remove(0);
        json!([line["revision"], line["cleared"]])
    };
    assert_eq!([result(&[]), result(&["--revision", "1"])], [json!([3, true]), json!([1, false])]);
    folder.assert_refused(&["sim", "asteroids", "--revision", "2"], "revision");
}

#[test]
fn a_result_says_how_far_the_run_came_and_how_many_fevers_began() {
    let folder = Folder::new();
    let result = |options: &str| {
        let words: Vec<_> = ["sim", "asteroids"].into_iter().chain(options.split(' ')).collect();
        let line = folder.lines(&words).remove(0);
        assert_eq!(folder.lines(&["replay", line["link"].as_str().unwrap()])[0], line);
        json!([line["reached"], line["fevers"]])
    };
    assert_eq!(result("--mode classic"), json!([0, 0]));
    for from in 0..=3 {
        assert_eq!(result(&format!("--mode deluxe --from {from} --seconds 1")), json!([from, 0]));
    }
    assert_eq!(result("--mode deluxe --pilot ace --seconds 220")[0], 4);
    for options in [["--mode", "classic", "--from", "1"], ["--mode", "deluxe", "--from", "4"]] {
        folder.assert_refused(&[&["sim", "asteroids"], &options[..]].concat(), "no such place");
    }
}

#[test]
fn the_sample_link_of_version_1_opens() {
    let result = &Folder::new().lines(&["replay", include_str!("version-1-link.txt")])[0];
    assert_eq!(
        (&result["game"], &result["seed"], &result["score"]),
        (&json!("blocks"), &json!(7), &json!(500))
    );
}

#[test]
fn the_sample_link_of_version_2_opens() {
    let result = &Folder::new().lines(&["replay", include_str!("version-2-link.txt")])[0];
    assert_eq!((&result["game"], &result["score"]), (&json!("shooter"), &json!(21340)));
}

#[test]
fn refused_input_gets_one_line_with_its_cause() {
    let folder = Folder::new()
        .with("broken.json", "[[0, [\"up\"]")
        .with("button.json", r#"[[0, ["jump"]]]"#)
        .with("order.json", "[[2, []], [1, []]]")
        .with("empty.nmr", "")
        .with("huge.nmr", vec![0; 2 << 20]);
    folder.assert_refused(&["sim", "no-such-game"], "the games are");
    folder.assert_refused(&["sim", "blocks", "--mode", "turbo"], "deluxe, classic");
    folder.assert_refused(&["sim", "blocks", "--inputs", "broken.json"], "line 1 column");
    folder.assert_refused(&["sim", "blocks", "--inputs", "button.json"], "unknown button \"jump\"");
    folder.assert_refused(&["sim", "blocks", "--inputs", "order.json"], "entry 2");
    folder.assert_refused(&["sim", "blocks", "--inputs", "absent.json"], "cannot read absent.json");
    folder.assert_refused(&["replay", "empty.nmr"], "replay is empty");
    folder.assert_refused(&["replay", "huge.nmr"], "limit");
    folder.assert_refused(&["replay", "broken.json"], "not a Nearmiss replay");
    folder.assert_refused(&["replay", &include_str!("version-1-link.txt")[..50]], "cut short");
}

/// The cap on memory is less than either file, had it been read whole.
#[cfg(target_os = "linux")]
#[test]
fn inputs_are_read_as_a_stream_and_an_error_quotes_little() {
    let names = format!("[[0, [{}\"up\"]]]", "\"left\",".repeat(1 << 20));
    let folder = Folder::new()
        .with("names.json", names)
        .with("short.json", r#"[[0, ["left", "up"]]]"#)
        .with("long.json", format!("[[0, [\"{}\"]]]", "x".repeat(7 << 20)));
    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -d 6000; exec "$0" sim monsters --inputs names.json"#]);
    let output =
        capped.arg(env!("CARGO_BIN_EXE_nearmiss")).current_dir(&folder.0).output().unwrap();
    let expected = folder.lines(&["sim", "monsters", "--inputs", "short.json"]);
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), expected[0]);
    let long = "x".repeat(50_000);
    for words in [
        &["sim", "blocks", "--inputs", "long.json"][..],
        &["sim", &long],
        &["sim", "blocks", "--seed", &long],
    ] {
        let message = folder.command(words).output().unwrap().stderr;
        assert!((40..700).contains(&message.len()), "{}", message.len());
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    for words in [
        &["sim"][..],
        &["sim", "blocks", "--seed", "x"],
        &["sim", "blocks", "--pilot", "ace", "--inputs", "a"],
    ] {
        assert_eq!(Folder::new().command(words).output().unwrap().status.code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let folder = Folder::new();
    let mut command = folder.command(&["sim", "ratman", "--trace"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

const MAZE: &str = "#########\n#R..o..C#\n#.##-##.#\n .# C #.\n#.#####.#\n#.......#\n#########\n";

#[test]
fn a_maze_is_checked_whichever_editor_saved_it() {
    let windows = format!("\u{feff}小厨房\r\n\r\n{}", MAZE.to_lowercase().replace('\n', "  \r\n"));
    let folder = Folder::new()
        .with("plain.txt", MAZE)
        .with("windows.txt", windows)
        .with("mac.txt", MAZE.replace('\n', "\r"));
    for file in ["plain.txt", "windows.txt", "mac.txt"] {
        let summary = json!({"width": 9, "height": 7, "cheese": 17});
        assert_eq!(folder.lines(&["maze", "check", file]), [summary]);
    }
}

#[test]
fn each_problem_of_a_maze_has_its_line_and_column() {
    let flawed = MAZE.replace(" .# C #.", " .#.C #.#");
    let folder = Folder::new()
        .with("flawed.txt", format!("Title\n{flawed}"))
        .with("tab.txt", MAZE.replace(" C ", "\tC "))
        .with("gbk.txt", [b"\xc3\xd4\xb9\xac\n", MAZE.as_bytes()].concat())
        .with("huge.txt", MAZE.repeat(1000));
    for (file, problems) in [
        ("flawed.txt", &["Line 5, column 4: The rat cannot", "Line 5, column 1: This opening"][..]),
        ("tab.txt", &["Line 4, column 4: A tab"]),
        ("gbk.txt", &["Line 1, column 1: The file is not UTF-8"]),
        ("huge.txt", &["larger than the limit"]),
        ("missing.txt", &["cannot read missing.txt"]),
    ] {
        for words in [&["maze", "check", file][..], &["sim", "ratman", "--maze", file]] {
            let output = folder.command(words).output().unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{message}");
            assert!(problems.iter().all(|problem| message.contains(problem)), "{message}");
        }
    }
}

#[test]
fn a_legend_opens_a_grid_and_the_refusal_without_one_lists_its_symbols() {
    let grid = MAZE.replace('#', "=").replace('.', ",").replace('R', "P").replace('C', "G");
    let folder = Folder::new().with("grid.txt", grid).with("maze.txt", MAZE);
    let legend = "==wall,,=Cheese, p = rat,G=cat";
    for command in [&["maze", "check"][..], &["sim", "ratman", "--maze"]] {
        let found = folder.lines(&[command, &["grid.txt", "--legend", legend]].concat());
        assert_eq!(found, folder.lines(&[command, &["maze.txt"]].concat()));
    }
    let refusal = folder.command(&["maze", "check", "grid.txt"]).output().unwrap().stderr;
    let found = r#"The symbols found are "=", "P", ",", "o", "G", "-", " "."#;
    assert!(String::from_utf8(refusal).unwrap().contains(found));
}

#[test]
fn a_run_on_a_maze_starts_on_its_rat_and_replays_without_the_file() {
    let folder = Folder::new().with("maze.txt", MAZE);
    for mode in ["classic", "deluxe"] {
        let words = ["sim", "ratman", "--mode", mode, "--maze", "maze.txt", "--pilot", "ace"];
        let lines = folder.lines(&[&words[..], &["--trace"]].concat());
        assert_eq!(lines[0]["player"], json!([30.0, 30.0]));
        let result = lines.last().unwrap();
        assert_eq!(result["outcome"], "won");
        let again = Folder::new().lines(&["replay", result["link"].as_str().unwrap()]);
        assert_eq!(&again[0], result);
    }
    folder.assert_refused(&["sim", "blocks", "--maze", "maze.txt"], "takes no --maze");
}
