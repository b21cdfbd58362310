//! The `--inputs` file: `[[0, ["right", "up"]], [1.5, []]]` holds those buttons from those seconds.

use anyhow::{Context, Result, ensure};
use nearmiss_sim::{Button, Input, MAX_TICKS, TICKS_PER_SECOND, Tape, Tick};

/// Room for a change on every tick of an hour.
pub const MAX_BYTES: usize = 64 << 20;

/// The inputs for a whole hour; the last entry is held to the end.
pub fn parse(json: &str) -> Result<Tape> {
    let entries: Vec<(f64, Vec<String>)> =
        serde_json::from_str(json).context(r#"expected JSON like [[0, ["right"]], [1.5, []]]"#)?;
    let (mut tape, mut held, mut latest) = (Tape::default(), Input::NONE, 0.0);
    for (number, (seconds, names)) in (1..).zip(entries) {
        ensure!(seconds >= latest, "entry {number} is at {seconds} s, before {latest} s");
        tape.hold(held, to_ticks(seconds) - tape.ticks());
        let buttons: Result<Vec<Button>> = names.iter().map(|name| button(name)).collect();
        held = Input::holding(&buttons.with_context(|| format!("entry {number}"))?);
        latest = seconds;
    }
    tape.hold(held, MAX_TICKS - tape.ticks());
    Ok(tape)
}

pub fn to_ticks(seconds: f64) -> Tick {
    ((seconds * f64::from(TICKS_PER_SECOND)).round() as Tick).min(MAX_TICKS)
}

fn button(name: &str) -> Result<Button> {
    let known =
        Button::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(name.trim()));
    known.with_context(|| {
        format!(
            "unknown button {name:?}; the buttons are {}",
            Button::ALL.map(Button::name).join(", ")
        )
    })
}
