//! The inputs of a run, and their packed form (see docs/formats.md).

use crate::{Input, MAX_TICKS, Tick};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One input a tick, kept as spans of the same input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    input: Input,
    /// The tick count at which it ends.
    end: Tick,
}

impl Tape {
    pub fn push(&mut self, input: Input) {
        self.hold(input, 1);
    }

    /// Adds `input` for `length` ticks.
    pub fn hold(&mut self, input: Input, length: Tick) {
        let end = self.ticks() + length;
        if let Some(last) = self.spans.last_mut()
            && last.input == input
        {
            last.end = end;
        } else if length > 0 {
            self.spans.push(Span { input, end });
        }
    }

    pub fn ticks(&self) -> Tick {
        self.spans.last().map_or(0, |span| span.end)
    }

    /// The input that follows `tick` played ticks.
    pub fn after(&self, tick: Tick) -> Option<Input> {
        let index = self.spans.partition_point(|span| span.end <= tick);
        self.spans.get(index).map(|span| span.input)
    }

    /// The first `tick` ticks.
    pub fn until(&self, tick: Tick) -> Self {
        self.between(0, tick)
    }

    /// What it has after `from` ticks, and up to `to`.
    pub fn between(&self, from: Tick, to: Tick) -> Self {
        let mut part = Self::default();
        let first = self.spans.partition_point(|span| span.end <= from);
        for &Span { input, end } in &self.spans[first..] {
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
        self.spans.iter().scan(0, |start, span| {
            let length = span.end - *start;
            *start = span.end;
            Some((span.input, length))
        })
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
            match Input::from_byte(byte) {
                Some(input) if length <= MAX_TICKS - tape.ticks() => tape.hold(input, length),
                _ => return Err(de::Error::custom("not a tape")),
            }
        }
        Ok(tape)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapeError {
    Malformed,
    TooLong,
}
