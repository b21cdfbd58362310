//! `bot`, with real Python programs.

use crate::Folder;
use nearmiss_sim::replay::Replay;
use serde_json::{Value, json};
use std::fs;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// Holds two buttons, and copies each line to standard error.
const ECHO: &str = r#"
import sys
for line in sys.stdin:
    sys.stderr.write(line)
    if '"over":true' not in line: print('["left", "action"]', flush=True)
"#;

struct Played {
    code: Option<i32>,
    results: Vec<Value>,
    messages: String,
}

fn bot(folder: &Folder, options: &str, program: &str) -> Played {
    let words: Vec<_> = ["bot"].into_iter().chain(options.split(' ')).collect();
    let mut command = folder.command(&words);
    let output = command
        .args(["--", PYTHON, "-c", program])
        .env_remove("PYTHONUNBUFFERED")
        .output()
        .unwrap();
    Played {
        code: output.status.code(),
        results: parsed(&String::from_utf8(output.stdout).unwrap()),
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}

fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn scores(results: &[Value]) -> Vec<u64> {
    results.iter().map(|result| result["score"].as_u64().unwrap()).collect()
}

#[test]
fn in_every_mode_a_bot_sees_and_plays_what_sim_does() {
    let folder = Folder::new().with("in.json", r#"[[0, ["left", "action"]]]"#);
    for (entry, mode) in nearmiss_games::modes() {
        let options = format!("{} --mode {} --seed 4 --seconds 6", entry.id, mode.id);
        let Played { code, results, messages } = bot(&folder, &options, ECHO);
        let sim = format!("sim {options} --inputs in.json --trace");
        let (trace, moments) =
            (folder.lines(&sim.split(' ').collect::<Vec<_>>()), parsed(&messages));
        assert_eq!((code, &results[0]["digest"]), (Some(0), &trace[trace.len() - 1]["digest"]));
        assert!(Replay::from_link(results[0]["link"].as_str().unwrap()).unwrap().header.piloted);

        for (index, moment) in moments.iter().enumerate() {
            let tick = (8 * index).min(trace.len() - 2);
            assert_eq!(
                [&moment["tick"], &moment["over"]],
                [&json!(tick), &json!(index == moments.len() - 1)]
            );
            assert_eq!(moment["score"], trace[tick]["score"]);
            for (axis, name) in ["x", "y"].into_iter().enumerate() {
                let [seen, real] = [&moment["player"][name], &trace[tick]["player"][axis]]
                    .map(|it| it.as_f64().unwrap());
                assert!((seen - real).abs() < 0.06, "{options}: {moment}");
            }
            assert_eq!(moment["maze"].is_array(), entry.id == "ratman");
        }
        let mut things = moments.iter().flat_map(|moment| moment["things"].as_array().unwrap());
        let is_moving = |it: &Value| it["vx"] != 0.0 || it["vy"] != 0.0;
        assert!(
            things.any(|it| it["deadly"] == true && is_moving(it) && it["w"].as_f64() > Some(0.0)),
            "{options}"
        );
    }
}

#[test]
fn a_bot_that_fails_is_told_why_and_where_and_its_run_is_saved() {
    for (third_answer, cause) in [
        ("1 / 0", "ended (exit"),
        ("time.sleep(600)", "no answer in 2 s: it may hang"),
        ("print('[]')", "must flush"),
        ("print('hello', flush=True)", r#"answered "hello""#),
        (r#"print('["jump"]', flush=True)"#, "left, right, up, down, action"),
        ("print('x' * 10_000_000, flush=True)", r#"answered "xxx"#),
    ] {
        let program = format!(
            "import sys, time\nfor n, line in enumerate(sys.stdin):\n  print('[]', flush=True) if n < 2 else {third_answer}"
        );
        let folder = Folder::new();
        let Played { code, results, messages } =
            bot(&folder, "blocks --timeout 2 --out run.nmr", &program);
        assert!(
            messages.contains("at line 3 (tick 16 of seed 0)") && messages.contains(cause),
            "{messages}"
        );
        assert_eq!(messages.contains("ZeroDivisionError"), third_answer == "1 / 0");
        assert_eq!((code, &results[0]["ticks"]), (Some(1), &json!(16)));
        assert_eq!(folder.lines(&["replay", "run.nmr"]), results);
    }
    Folder::new()
        .assert_refused(&["bot", "blocks", "--", "no-such-bot"], "cannot start no-such-bot");
}

#[test]
fn answers_too_many_are_refused_unless_they_changed_nothing() {
    let always = "import sys\nfor line in sys.stdin: print('[]', flush=True)";
    assert_eq!(bot(&Folder::new(), "blocks", always).code, Some(0));
    for (options, program) in
        [("blocks --runs 2", always), ("blocks", &always.replace("[]", r"[]\n[]"))]
    {
        let Played { code, messages, .. } = bot(&Folder::new(), options, program);
        assert!(code == Some(1) && messages.contains("too many answers"), "{messages}");
    }
}

fn example(name: &str) -> String {
    fs::read_to_string(format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_short_example_beats_the_novice_and_the_summary_says_so() {
    let (folder, program) = (Folder::new(), example("blocks_bot.py"));
    let Played { results, messages, .. } =
        bot(&folder, "blocks --runs 9 --seconds 100 --out best.nmr", &program);
    let novice = |seed: u32| {
        folder.lines(&[
            "sim",
            "blocks",
            "--pilot",
            "novice",
            "--seconds",
            "100",
            "--seed",
            &seed.to_string(),
        ])
    };
    let [own, novices] = [results.clone(), (0..9).flat_map(novice).collect()].map(|results| {
        let mut scores = scores(&results);
        scores.sort();
        scores
    });
    assert!(program.lines().count() <= 22 && own[4] > 2 * novices[4], "{own:?} {novices:?}");
    for words in [format!("median is {}", own[4]), format!("novice {}", novices[4])] {
        assert!(messages.replace(',', "").contains(&words), "{messages}");
    }
    assert_eq!(scores(&folder.lines(&["replay", "best.nmr"])), [own[8]]);
}

#[test]
fn the_learning_example_more_than_trebles_its_score() {
    let played =
        bot(&Folder::new(), "blocks --runs 400 --seconds 60", &example("blocks_learner.py"));
    let scores = scores(&played.results);
    let [first, last] = [&scores[..50], &scores[350..]].map(|some| some.iter().sum::<u64>());
    assert!(last > 3 * first, "{}", played.messages);
}
