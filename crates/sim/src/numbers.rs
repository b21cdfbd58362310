//! The numbers of a game that a learner may change. A run carries its changes as text, such as
//! `gravity:200,gap:80`. Each is a whole number, so that the text gives the same bits everywhere.

use crate::{Setup, SetupError, TICKS_PER_SECOND};

/// A packed maze begins with its width, which is never 0.
const MARK: u8 = 0;
/// In bytes.
const LONGEST: usize = 511;
/// Ends the text of a run that is played with a fault mended. Text without it is version 1.
const VERSION_2: &str = ",version:2";

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Count,
    Px,
    PxASecond,
    PxASecondSquared,
    /// Its field is in ticks, or in seconds if it is an `f32`.
    Milliseconds,
    Percent,
    Degrees,
}

impl Measure {
    pub const fn symbol(self) -> &'static str {
        ["count", "px", "px/s", "px/s²", "ms", "%", "°"][self as usize]
    }

    /// How many of it make 1 in an `f32` field.
    fn per_field_unit(self) -> f32 {
        if self == Self::Milliseconds { 1000.0 } else { 1.0 }
    }
}

/// A field of a game's rules that a number can stand for.
pub trait Dial {
    fn read(&self, measure: Measure) -> i32;
    fn turn_to(&mut self, value: i32, measure: Measure);
}

impl Dial for f32 {
    fn read(&self, measure: Measure) -> i32 {
        (self * measure.per_field_unit()).round() as i32
    }

    fn turn_to(&mut self, value: i32, measure: Measure) {
        *self = value as f32 / measure.per_field_unit();
    }
}

impl Dial for u32 {
    fn read(&self, measure: Measure) -> i32 {
        if measure == Measure::Milliseconds {
            (self * 1000 / TICKS_PER_SECOND) as i32
        } else {
            *self as i32
        }
    }

    fn turn_to(&mut self, value: i32, measure: Measure) {
        let value = value.max(0) as u32;
        *self = if measure == Measure::Milliseconds {
            (value * TICKS_PER_SECOND + 500) / 1000
        } else {
            value
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// In links and commands.
    pub name: &'static str,
    pub measure: Measure,
    pub min: i32,
    pub max: i32,
}

impl Setup {
    /// The [`Setup::level`] that holds these changes, as version 1. Without any, it is the ordinary
    /// game. A new run gets its level from `nearmiss_games::changes::level`, which picks the version.
    pub fn level_with(changes: &str) -> Vec<u8> {
        if changes.is_empty() { Vec::new() } else { [&[MARK], changes.as_bytes()].concat() }
    }

    /// The same, as version 2.
    pub fn version_2_level_with(changes: &str) -> Vec<u8> {
        Self::level_with(&[changes, VERSION_2].concat())
    }

    /// The changes in a level, if that is what it holds, without their version.
    pub fn changes_in(level: &[u8]) -> Option<&str> {
        // A lone colon names no number, so a level that is not text is refused when it is started.
        let text = str::from_utf8(level.strip_prefix(&[MARK])?).unwrap_or(":");
        Some(text.strip_suffix(VERSION_2).unwrap_or(text))
    }

    /// Whether a level holds changes of version 1.
    pub fn has_version_1_changes(level: &[u8]) -> bool {
        level.starts_with(&[MARK]) && !level.ends_with(VERSION_2.as_bytes())
    }

    /// The level, if it is a maze.
    pub fn maze(&self) -> Option<&[u8]> {
        match self.level.first() {
            None | Some(&MARK) => None,
            Some(_) => Some(&self.level),
        }
    }

    /// The value that this run gives each of `numbers`, where it changes it.
    pub fn values(&self, numbers: &'static [Number]) -> Result<Vec<Option<i32>>, SetupError> {
        let mut values = vec![None; numbers.len()];
        let Some(changes) = Self::changes_in(&self.level) else { return Ok(values) };
        if changes.len() > LONGEST {
            return Err(SetupError::NoSuchNumber(numbers));
        }
        for change in changes.split(',') {
            let (name, value) = change.split_once(':').unwrap_or((change, ""));
            let index = numbers.iter().position(|number| number.name.eq_ignore_ascii_case(name));
            let index = index.ok_or(SetupError::NoSuchNumber(numbers))?;
            let number = &numbers[index];
            let value =
                value.parse().ok().filter(|value| (number.min..=number.max).contains(value));
            values[index] = Some(value.ok_or(SetupError::OutOfRange(number))?);
        }
        Ok(values)
    }
}
