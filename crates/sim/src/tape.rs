//! The inputs of a run, and their packed form (see docs/formats.md).

use crate::{Input, Tick};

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
        let whole_spans = self.spans.partition_point(|span| span.1 <= tick);
        let mut start = Self { spans: self.spans[..whole_spans].to_vec() };
        start.hold(self.after(tick).unwrap_or_default(), tick - start.ticks());
        start
    }

    /// Each input, with how long it is held.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (Input, Tick)> {
        self.spans
            .iter()
            .scan(0, |start, &(input, end)| Some((input, end - std::mem::replace(start, end))))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapeError {
    Malformed,
    TooLong,
}
