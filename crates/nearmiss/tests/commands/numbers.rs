//! `rules`, `sim --set` and `sim --inputs -`.

use crate::Folder;
use nearmiss_sim::replay::Replay;
use serde_json::{Value, json};
use std::fs::File;

#[test]
fn a_number_that_rules_lists_changes_the_run_and_its_replay() {
    let folder = Folder::new().with("in.json", r#"[[0, ["right"]]]"#);
    let listed =
        json!({ "name": "hero_speed", "unit": "px/s", "default": 260, "min": 40, "max": 800 });
    assert!(folder.lines(&["rules", "starter"]).contains(&listed));
    for setting in ["hero_speed=120", " Hero_Speed = 120.0", "hero_speed=119.8"] {
        let words = ["sim", "starter", "--inputs", "in.json", "--seconds", "1", "--trace"];
        let lines = folder.lines(&[&words[..], &["--set", setting]].concat());
        assert_eq!(lines[120]["player"][0], 240.0 + 120.0);
        assert_eq!(
            folder.lines(&["replay", lines[121]["link"].as_str().unwrap(), "--trace"]),
            lines
        );
    }
}

#[test]
fn a_bad_setting_is_refused_with_what_would_do() {
    for (setting, cause) in [
        ("hero_speed=801", "hero_speed must be a whole number from 40 to 800"),
        ("hero_speed=fast", "from 40 to 800"),
        ("hero_speed=NaN", "from 40 to 800"),
        ("hero_speed=50,hero_radius:5", "from 40 to 800"),
        ("speed=100", "It has spike_speed, spike_every"),
        ("hero_speed", "NAME=VALUE"),
    ] {
        Folder::new().assert_refused(&["sim", "starter", "--set", setting], cause);
    }
    let in_deluxe = ["sim", "starter", "--mode", "deluxe", "--set", "hero_speed=100"];
    Folder::new().assert_refused(&in_deluxe, "Classic has them");
}

#[test]
fn inputs_may_come_on_standard_input() {
    let folder = Folder::new().with("in.json", r#"[[0, ["action"]], [0.4, []]]"#);
    let inputs = File::open(folder.0.path().join("in.json")).unwrap();
    let output =
        folder.command(&["sim", "blocks", "--inputs", "-"]).stdin(inputs).output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(vec![result], folder.lines(&["sim", "blocks", "--inputs", "in.json"]));
}

#[test]
fn a_setting_is_played_in_its_newest_version() {
    let lines = Folder::new().lines(&["sim", "shooter", "--set", "plane_radius=40"]);
    let replay = Replay::from_link(lines[0]["link"].as_str().unwrap()).unwrap();
    assert_eq!(replay.header.setup.level, b"\0plane_radius:40,version:2");
}
