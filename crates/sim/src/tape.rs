//! The inputs of a run, and their packed form (see docs/formats.md).

use crate::{Input, MAX_TICKS, Tick};

/// One input a tick, kept as spans of the same input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    /// Each span's input, and the tick count at which it ends.
    spans: Vec<(Input, Tick)>,
}

/// A span packs into one byte: three bits that choose among the inputs used lately, and five
/// for its length. Either part has an escape for the rest.
const LENGTH_BITS: u8 = 5;
const SHORT_LENGTHS: Tick = 1 << LENGTH_BITS;
const NEW_INPUT: usize = 7;

/// The inputs used lately, newest first.
struct Recent([Input; NEW_INPUT + 1]);

impl Recent {
    fn new() -> Self {
        Self([Input::NONE; NEW_INPUT + 1])
    }

    /// A span never repeats the input before it, so the newest needs no code.
    fn choices(&self) -> &[Input] {
        &self.0[1..]
    }

    fn promote(&mut self, code: usize, input: Input) {
        self.0.copy_within(..(code + 1).min(NEW_INPUT), 1);
        self.0[0] = input;
    }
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

    pub fn pack(&self) -> Vec<u8> {
        let (mut bytes, mut recent, mut start) = (Vec::new(), Recent::new(), 0);
        for &(input, end) in &self.spans {
            let length = end - std::mem::replace(&mut start, end);
            let code = recent.choices().iter().position(|&used| used == input).unwrap_or(NEW_INPUT);
            let short = if length < SHORT_LENGTHS { length as u8 } else { 0 };
            bytes.push((code as u8) << LENGTH_BITS | short);
            if code == NEW_INPUT {
                bytes.push(input.to_byte());
            }
            if short == 0 {
                bytes.extend(crate::sealed::to_bytes(&(length - SHORT_LENGTHS)));
            }
            recent.promote(code, input);
        }
        bytes
    }

    /// Stops reading as soon as the tape is longer than a run can be.
    pub fn unpack(mut bytes: &[u8]) -> Result<Self, TapeError> {
        let (mut tape, mut recent) = (Self::default(), Recent::new());
        while let Some(&head) = bytes.split_off_first() {
            let code = usize::from(head >> LENGTH_BITS);
            let input = match recent.choices().get(code) {
                Some(&used) => Some(used),
                None => bytes.split_off_first().and_then(|&byte| Input::from_byte(byte)),
            };
            let input = input.ok_or(TapeError::Malformed)?;
            let mut length = Tick::from(head) % SHORT_LENGTHS;
            if length == 0 {
                (length, bytes) = postcard::take_from_bytes(bytes).or(Err(TapeError::Malformed))?;
                length = length.saturating_add(SHORT_LENGTHS);
            }
            if length > MAX_TICKS - tape.ticks() {
                return Err(TapeError::TooLong);
            }
            tape.hold(input, length);
            recent.promote(code, input);
        }
        Ok(tape)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapeError {
    Malformed,
    TooLong,
}
