//! A tape as few bytes, so that a run by touch fits in a link (see docs/formats.md).
//!
//! Each span is a few yes-or-no questions. An arithmetic coder learns the likely answer to each, and
//! spends a fraction of a bit on it. Replays depend on every detail here.

use crate::{Input, MAX_TICKS, Tape, Tick, sealed, tape::TapeError};

/// A question stops learning faster than one answer in this many.
const MEMORY: u32 = 96;
const CERTAIN: u32 = 1 << 16;
/// Lengths, less their last bit, have up to this many.
const LENGTH_BITS: u32 = 18;
const SHORT_BITS: usize = 4;

/// The chance of "yes" in 65,536ths, and how often it has been asked.
#[derive(Clone, Copy)]
struct Question(u32, u32);

impl Default for Question {
    fn default() -> Self {
        Self(CERTAIN / 2, 0)
    }
}

/// Writing and reading ask the same questions, so they share all but [`Coder::ask`]'s last step.
struct Coder<'a> {
    low: u32,
    high: u32,
    /// When reading: the four bytes in hand, and the rest.
    reading: Option<(u32, &'a [u8])>,
    written: Vec<u8>,
}

impl Coder<'_> {
    /// Writes `answer`, or ignores it and reads one. Returns the answer.
    fn ask(&mut self, Question(chance, asked): &mut Question, answer: bool) -> bool {
        let split =
            self.low + ((u64::from(self.high - self.low) * u64::from(*chance)) >> 16) as u32;
        let answer = self.reading.map_or(answer, |(value, _)| value <= split);
        *asked = (*asked + 1).min(MEMORY);
        if answer {
            self.high = split;
            *chance = *chance + (CERTAIN - *chance) / (*asked + 1);
        } else {
            self.low = split + 1;
            *chance = *chance - *chance / (*asked + 1);
        }
        while self.low >> 24 == self.high >> 24 {
            match &mut self.reading {
                Some((value, rest)) => *value = *value << 8 | u32::from(next_byte(rest)),
                None => self.written.push((self.low >> 24) as u8),
            }
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
        }
        answer
    }

    /// A number up to that of the `questions`, as "is it more?" until it is not.
    fn count(&mut self, questions: &mut [Question], number: u32) -> u32 {
        (0..)
            .zip(questions)
            .map_while(|(step, question)| self.ask(question, number > step).then_some(()))
            .count() as u32
    }
}

fn next_byte(bytes: &mut &[u8]) -> u8 {
    bytes.split_off_first().copied().unwrap_or(0)
}

#[derive(Default)]
struct Axis {
    /// From 0 to 6.
    place: u8,
    went_up: bool,
    /// By where it is, and which way it last went.
    goes_up: [[Question; 2]; 7],
    goes_further: [Question; 5],
}

impl Axis {
    fn code(&mut self, coder: &mut Coder, to: u8) -> Option<()> {
        let question = &mut self.goes_up[usize::from(self.place)][usize::from(self.went_up)];
        self.went_up = coder.ask(question, to > self.place);
        let room = if self.went_up { 6 - self.place } else { self.place };
        let questions = &mut self.goes_further[..usize::from(room.checked_sub(1)?)];
        let by = 1 + coder.count(questions, self.place.abs_diff(to).saturating_sub(1).into()) as u8;
        self.place = if self.went_up { self.place + by } else { self.place - by };
        Some(())
    }
}

#[derive(Default)]
struct Model {
    axes: [Axis; 2],
    buttons: u8,
    /// Which of x, y, action and special changed last, a bit each.
    changed: usize,
    /// By the part, by whether it changed last time, and by whether an earlier part has this time.
    changes: [[[Question; 2]; 2]; 4],
    is_odd: Question,
    has_more_bits: [Question; LENGTH_BITS as usize],
    /// A short length's next bit, by how many it has and by those so far; and any bit of a long one.
    next_bit: [[Question; 1 << SHORT_BITS]; SHORT_BITS + 1],
    other_bit: Question,
}

impl Model {
    fn input(&mut self, coder: &mut Coder, input: Input) -> Option<Input> {
        let byte = input.to_byte();
        let before = std::mem::take(&mut self.changed);
        let places = [(byte >> 2) % 7, (byte >> 2) / 7];
        let flipped = byte ^ self.buttons;
        let differences = [
            places[0] != self.axes[0].place,
            places[1] != self.axes[1].place,
            flipped & 1 > 0,
            flipped & 2 > 0,
        ];
        for (part, differs) in differences.into_iter().enumerate() {
            let question = &mut self.changes[part][before >> part & 1][self.changed.min(1)];
            if coder.ask(question, differs) {
                self.changed |= 1 << part;
                match part {
                    0 | 1 => self.axes[part].code(coder, places[part])?,
                    _ => self.buttons ^= 1 << (part - 2),
                }
            }
        }
        Input::from_byte((self.axes[0].place + 7 * self.axes[1].place) << 2 | self.buttons)
    }

    /// A frame is usually two ticks, so the last bit has a question of its own.
    fn length(&mut self, coder: &mut Coder, length: Tick) -> Tick {
        let is_odd = coder.ask(&mut self.is_odd, length % 2 == 1);
        let half = length.div_ceil(2).max(1);
        let bits = coder.count(&mut self.has_more_bits, half.ilog2());
        let half = (0..bits).rev().fold(1, |so_far, bit| {
            let short = self.next_bit.get_mut(bits as usize);
            let question = short.map_or(&mut self.other_bit, |bits| &mut bits[so_far as usize]);
            so_far << 1 | Tick::from(coder.ask(question, half >> bit & 1 == 1))
        });
        2 * half - Tick::from(is_odd)
    }
}

impl Tape {
    pub fn pack(&self) -> Vec<u8> {
        let written = sealed::to_bytes(&(self.spans().count() as u32));
        let mut coder = Coder { low: 0, high: u32::MAX, reading: None, written };
        let mut model = Model::default();
        for (input, length) in self.spans() {
            model.input(&mut coder, input);
            model.length(&mut coder, length);
        }
        // Followed by zeros, this lies between `low` and `high`.
        coder.written.push((coder.high >> 24) as u8);
        coder.written
    }

    /// Stops reading as soon as the tape is longer than a run can be.
    pub fn unpack(bytes: &[u8]) -> Result<Self, TapeError> {
        let (spans, mut rest): (u32, _) =
            postcard::take_from_bytes(bytes).or(Err(TapeError::Malformed))?;
        let value = u32::from_be_bytes([(); 4].map(|()| next_byte(&mut rest)));
        let mut coder =
            Coder { low: 0, high: u32::MAX, reading: Some((value, rest)), written: Vec::new() };
        let mut tape = Self::default();
        let mut model = Model::default();
        for _ in 0..spans {
            let input = model.input(&mut coder, Input::NONE).ok_or(TapeError::Malformed)?;
            let length = model.length(&mut coder, 0);
            if length > MAX_TICKS - tape.ticks() {
                return Err(TapeError::TooLong);
            }
            tape.hold(input, length);
        }
        Ok(tape)
    }
}
