//! The `--inputs` file: `[[0, ["right", "up"]], [1.5, []]]` holds those buttons from those seconds.
//! It is read as a stream, so a large one takes no more memory than its run.

use anyhow::{Context, Result, ensure};
use nearmiss_sim::{Button, Input, MAX_TICKS, TICKS_PER_SECOND, Tape, Tick};
use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor},
};
use std::{
    fmt,
    io::{self, BufReader, Read},
};

/// Room for a change on every tick of an hour.
pub const MAX_BYTES: usize = 64 << 20;
/// No button's name is as long as this, and the parser holds a string whole.
const LONGEST_STRING: usize = 100;

/// The inputs for a whole hour; the last entry is held to the end.
pub fn parse(json: impl Read) -> Result<Tape> {
    const EXPECTED: &str = r#"expected JSON like [[0, ["right"]], [1.5, []]]"#;
    let reader = BufReader::new(ShortStrings { json, string: None });
    let mut parser = serde_json::Deserializer::from_reader(reader);
    // The outer error is of the JSON, and the inner one is of what it says.
    let tape = parser.deserialize_seq(Entries).context(EXPECTED)?;
    parser.end().context(EXPECTED)?;
    tape
}

/// The input of one list of buttons, such as `["left", "action"]`.
pub fn held(json: &str) -> Result<Input> {
    const EXPECTED: &str = r#"expected a JSON list of buttons, such as ["left", "action"] or []. Print anything else to standard error"#;
    let Held(input) = serde_json::from_str(json).ok().context(EXPECTED)?;
    input
}

struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Result<Tape>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut tape = Tape::default();
        let mut held = Input::NONE;
        let mut latest = 0.0;
        let mut number = 0;
        let mut outcome = Ok(());
        let mut add = |seconds: f64, buttons: Result<Input>| {
            number += 1;
            ensure!(seconds >= latest, "entry {number} is at {seconds} s, before {latest} s");
            tape.hold(held, to_ticks(seconds) - tape.ticks());
            held = buttons.with_context(|| format!("entry {number}"))?;
            latest = seconds;
            Ok(())
        };
        // The parser needs the list read to its end, even after a bad entry.
        while let Some((seconds, Held(buttons))) = entries.next_element()? {
            if outcome.is_ok() {
                outcome = add(seconds, buttons);
            }
        }
        tape.hold(held, MAX_TICKS - tape.ticks());
        Ok(outcome.map(|()| tape))
    }
}

/// A list of buttons' names, of any length.
struct Held(Result<Input>);

impl<'de> Deserialize<'de> for Held {
    fn deserialize<D: Deserializer<'de>>(names: D) -> Result<Self, D::Error> {
        names.deserialize_seq(Self(Ok(Input::NONE)))
    }
}

impl<'de> Visitor<'de> for Held {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of buttons")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<Self, A::Error> {
        let mut held = Vec::new();
        let mut first_error = None;
        while let Some(name) = names.next_element::<String>()? {
            if first_error.is_some() {
                continue;
            }
            match button(&name) {
                Ok(button) if held.contains(&button) => {}
                Ok(button) => held.push(button),
                Err(error) => first_error = Some(error),
            }
        }
        match first_error {
            Some(error) => Ok(Self(Err(error))),
            None => Ok(Self(Ok(Input::holding(&held)))),
        }
    }
}

/// Passes JSON on, and fails at a string that is too long.
struct ShortStrings<R> {
    json: R,
    /// The string that it is inside, so far.
    string: Option<Vec<u8>>,
}

impl<R: Read> Read for ShortStrings<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.json.read(buffer)?;
        for &byte in &buffer[..length] {
            match &mut self.string {
                None if byte == b'"' => self.string = Some(Vec::new()),
                None => {}
                Some(string) if byte == b'"' && !string.ends_with(b"\\") => self.string = None,
                Some(string) if string.len() < LONGEST_STRING => string.push(byte),
                Some(string) => {
                    let start = String::from_utf8_lossy(&string[..LONGEST_STRING / 4]);
                    return Err(io::Error::other(format!("{start:?}… is too long to be a button")));
                }
            }
        }
        Ok(length)
    }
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
