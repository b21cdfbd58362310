//! Reading the tape of a version 1 replay.

use crate::{Input, MAX_TICKS, Tape, Tick, tape::TapeError};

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
    /// Stops reading as soon as the tape is longer than a run can be.
    pub(crate) fn unpack_version_1(mut bytes: &[u8]) -> Result<Self, TapeError> {
        let mut tape = Self::default();
        let mut recent = Recent::new();
        while let Some(&head) = bytes.split_off_first() {
            let code = usize::from(head >> LENGTH_BITS);
            let input = match recent.choices().get(code) {
                Some(&used) => Some(used),
                None => bytes.split_off_first().and_then(|&byte| Input::from_byte(byte)),
            };
            let input = input.ok_or(TapeError::Malformed)?;
            let mut length = Tick::from(head) % SHORT_LENGTHS;
            if length == 0 {
                let (extra, rest): (Tick, _) =
                    postcard::take_from_bytes(bytes).or(Err(TapeError::Malformed))?;
                bytes = rest;
                length = extra.saturating_add(SHORT_LENGTHS);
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
