//! `bot`, with real Python programs.

use crate::Folder;
use nearmiss_sim::replay::Replay;
use serde_json::{Value, json};
use std::fs;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// Holds two buttons, and copies each line to standard error.
const ECHO: &str = r#"
import sys
for line in sys.stdin:
    sys.stderr.write(line)
    if '"over":true' not in line: print('["left", "action"]', flush=True)
"#;

pub struct Played {
    pub code: Option<i32>,
    pub results: Vec<Value>,
    pub messages: String,
}

pub fn bot(folder: &Folder, options: &str, program: &str) -> Played {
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
            (folder.lines(&sim.split(' ').collect::<Vec<_>>()), moments_in(&messages));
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
fn a_bot_takes_the_options_that_sim_takes() {
    let folder = Folder::new()
        .with("in.json", r#"[[0, ["left", "action"]]]"#)
        .with("maze.txt", "XXXXXXX\nX....PX\nX.XXX.X\nX.XXX.X\nX.XXX.X\nXC....X\nXXXXXXX\n");
    for options in [
        "asteroids --mode deluxe --revision 1",
        "monsters --mode deluxe --from 3",
        "shooter --set speed=40 --set plane_radius=50",
        "ratman --maze maze.txt --legend X=wall,P=rat",
    ] {
        let played = bot(&folder, &format!("{options} --seconds 3"), ECHO);
        let sim = format!("sim {options} --seconds 3 --inputs in.json");
        let sim = folder.lines(&sim.split(' ').collect::<Vec<_>>());
        assert_eq!(played.results[0]["digest"], sim[0]["digest"], "{options}");
        let link = played.results[0]["link"].as_str().unwrap();
        assert_eq!(folder.lines(&["replay", link]), played.results);
    }
    folder.assert_refused(&["bot", "blocks", "--set", "size=0", "--", PYTHON], "from 6 to 60");
}

fn moments(options: &str, program: &str) -> Vec<Value> {
    moments_in(&bot(&Folder::new(), options, program).messages)
}

/// On a busy machine, `bot` may also have said that it is waiting.
fn moments_in(messages: &str) -> Vec<Value> {
    parsed(&messages.replace("nearmiss: waiting for the bot to end; Ctrl-C stops it\n", ""))
}

#[test]
fn only_the_last_moment_has_the_outcome() {
    for (options, outcome) in [("blocks", "lost"), ("blocks --seconds 0.2", "unfinished")] {
        let mut moments = moments(options, ECHO);
        assert_eq!(moments.pop().unwrap()["outcome"], outcome);
        assert!(moments.iter().all(|moment| moment.get("outcome").is_none()));
    }
}

#[test]
fn a_bot_sees_its_act_its_perks_its_shields_and_its_bombs() {
    let bomb = ECHO.replace("action", "special");
    let shooter = moments("shooter --mode deluxe --from 2 --seconds 0.1", &bomb);
    assert_eq!([&shooter[0]["bombs"], &shooter[1]["bombs"], &shooter[0]["act"]], [2, 1, 2]);
    let blocks = moments("blocks --mode deluxe --from 3 --seconds 0", ECHO);
    assert_eq!(blocks[0]["perks"], json!(["Patience", "Hothead", "Daredevil"]));
    let monsters = moments("monsters --mode deluxe --seconds 0", ECHO);
    assert_eq!([&monsters[0]["shields"], &shooter[0]["shields"]], [1, 0]);
}

/// Flies the ace's run of this many seconds again as a bot, and returns its moments and its result.
fn aces_moments(game: &str, seconds: u32) -> (Vec<Value>, Value) {
    let options = format!("{game} --mode deluxe --seconds {seconds}");
    let sim = format!("sim {options} --pilot ace");
    let result = Folder::new().lines(&sim.split(' ').collect::<Vec<_>>()).remove(0);
    let tape = Replay::from_link(result["link"].as_str().unwrap()).unwrap().tape;
    let answer = |tick| if tape.after(tick).unwrap().action { r#"["action"]"# } else { "[]" };
    let answers: Vec<_> = (0..tape.ticks()).map(answer).collect();
    let program = "
import sys
for line, answer in zip(sys.stdin, open('answers')):
    sys.stderr.write(line)
    print(answer.strip(), flush=True)";
    let folder = Folder::new().with("answers", answers.join("\n"));
    (moments_in(&bot(&folder, &format!("{options} --every 1"), program).messages), result)
}

#[test]
fn a_bot_sees_the_multiplier_and_each_fever_come_and_run_down() {
    let (moments, result) = aces_moments("blocks", 60);
    let number = |moment: &Value, field: &str| moment[field].as_f64().unwrap();
    let mut fevers = 0;
    for [before, after] in moments.array_windows() {
        if before["fever"] == false && after["fever"] == true {
            fevers += 1;
            assert!(number(before, "fever_meter") > 0.0, "{before}");
            assert_eq!([number(after, "fever_meter"), number(after, "fever_left")], [0.0, 6.0]);
        }
        if number(after, "multiplier") > number(before, "multiplier") {
            // A perk may change how long it lasts.
            if after["perks"] == json!([]) {
                assert_eq!(number(after, "multiplier_left"), 3.5);
            }
            let mut things = before["things"].as_array().unwrap().iter();
            let is_spent = |bar: &Value| {
                let mut things = after["things"].as_array().unwrap().iter();
                things.any(|it| it["id"] == bar["id"] && it["near_miss"] == false)
            };
            assert!(things.any(|bar| bar["near_miss"] == true && is_spent(bar)), "{after}");
        }
    }
    assert!(fevers > 0 && result["fevers"] == fevers, "{fevers} in {result}");
}

#[test]
fn a_bot_sees_the_clock_run_down() {
    let (moments, _) = aces_moments("ratman", 5);
    let left = |moment: &Value| moment["time_left"].as_f64().unwrap();
    let fall = left(&moments[120]) - left(&moments[480]);
    assert!((fall - 3.0).abs() < 0.001, "{fall} in three seconds");
}

#[test]
fn the_summary_compares_the_bot_and_the_pilots_on_the_same_seeds() {
    let folder = Folder::new();
    let options = "asteroids --set first_rocks=60 --seconds 20";
    let played = bot(&folder, &format!("{options} --seed 100 --runs 40"), ECHO);
    let median = |results: &[Value]| {
        let mut scores = scores(results);
        scores.sort();
        scores[7]
    };
    let novice = |seed| {
        let sim = format!("sim {options} --pilot novice --seed {seed}");
        folder.lines(&sim.split(' ').collect::<Vec<_>>())
    };
    let novices: Vec<_> = (125..140).flat_map(novice).collect();
    let expected = format!(
        "Medians on seeds 125 to 139: bot {} s, novice {} s,",
        median(&played.results[25..]),
        median(&novices)
    );
    assert!(played.messages.contains(&expected), "{expected}");
}

#[test]
fn a_bot_that_fails_is_told_why_and_where_and_its_run_is_saved() {
    for (third_answer, cause) in [
        ("1 / 0", "ended (exit"),
        ("time.sleep(600)", "no answer in 2 s: it may hang"),
        ("print('[]')", "must flush"),
        ("None", "not answer every line"),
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
