//! The inputs of a run, and their packed form (see docs/formats.md).

use crate::{Input, MAX_TICKS, Tick};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One input a tick, kept as spans of the same input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    /// Each span's input, and the tick count at which it ends.
    spans: Vec<(Input, Tick)>,
}

impl Tape {
    pub fn push(&mut self, input: Input) {
        self.hold(input, 1);
    }

    /// Adds `input` for `length` ticks.
    pub fn hold(&mut self, input: Input, length: Tick) {
        let end = self.ticks() + length;
        match self.spans.last_mut() {
            Some(last) if last.0 == input => last.1 = end,
            _ if length > 0 => self.spans.push((input, end)),
            _ => {}
        }
    }

    pub fn ticks(&self) -> Tick {
        self.spans.last().map_or(0, |span| span.1)
    }

    /// The input that follows `tick` played ticks.
    pub fn after(&self, tick: Tick) -> Option<Input> {
        self.spans.get(self.spans.partition_point(|span| span.1 <= tick)).map(|span| span.0)
    }

    /// The first `tick` ticks.
    pub fn until(&self, tick: Tick) -> Self {
        self.between(0, tick)
    }

    /// What it has after `from` ticks, and up to `to`.
    pub fn between(&self, from: Tick, to: Tick) -> Self {
        let mut part = Self::default();
        for &(input, end) in &self.spans[self.spans.partition_point(|span| span.1 <= from)..] {
            part.hold(input, end.min(to).saturating_sub(from) - part.ticks());
            if end >= to {
                break;
            }
        }
        part
    }

    pub fn append(&mut self, more: &Self) {
        for (input, length) in more.spans() {
            self.hold(input, length);
        }
    }

    /// Each input, with how long it is held.
    pub fn spans(&self) -> impl Iterator<Item = (Input, Tick)> {
        self.spans
            .iter()
            .scan(0, |start, &(input, end)| Some((input, end - std::mem::replace(start, end))))
    }
}

/// For messages, which are too short to gain from packing.
impl Serialize for Tape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spans = self.spans().map(|(input, length)| (input.to_byte(), length));
        spans.collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tape = Self::default();
        for (byte, length) in Vec::<(u8, Tick)>::deserialize(deserializer)? {
            let input = Input::from_byte(byte).filter(|_| length <= MAX_TICKS - tape.ticks());
            tape.hold(input.ok_or_else(|| de::Error::custom("not a tape"))?, length);
        }
        Ok(tape)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapeError {
    Malformed,
    TooLong,
}
