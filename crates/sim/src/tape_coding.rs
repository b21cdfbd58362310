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

#[derive(Clone, Copy)]
struct Question {
    /// Of "yes", in 65,536ths.
    chance: u32,
    times_asked: u32,
}

impl Default for Question {
    fn default() -> Self {
        Self { chance: CERTAIN / 2, times_asked: 0 }
    }
}

impl Question {
    /// Moves the chance toward this answer, by less the more often it has been asked.
    fn learn(&mut self, answer: bool) {
        self.times_asked = (self.times_asked + 1).min(MEMORY);
        if answer {
            self.chance += (CERTAIN - self.chance) / (self.times_asked + 1);
        } else {
            self.chance -= self.chance / (self.times_asked + 1);
        }
    }
}

/// Writing and reading ask the same questions, so they share all but [`Coder::ask`]'s last step.
struct Coder<'a> {
    /// Each answer narrows the range from `low` to `high`.
    low: u32,
    high: u32,
    /// `None` when writing.
    reader: Option<Reader<'a>>,
    written: Vec<u8>,
}

struct Reader<'a> {
    /// The four bytes in hand.
    value: u32,
    rest: &'a [u8],
}

impl Coder<'_> {
    /// Writes `answer`, or ignores it and reads one. Returns the answer.
    fn ask(&mut self, question: &mut Question, answer: bool) -> bool {
        let range = u64::from(self.high - self.low);
        let split = self.low + ((range * u64::from(question.chance)) >> 16) as u32;
        let answer = match &self.reader {
            Some(reader) => reader.value <= split,
            None => answer,
        };
        question.learn(answer);
        if answer {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        // A top byte on which both ends agree can change no more.
        while self.low >> 24 == self.high >> 24 {
            match &mut self.reader {
                Some(Reader { value, rest }) => *value = *value << 8 | u32::from(next_byte(rest)),
                None => self.written.push((self.low >> 24) as u8),
            }
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
        }
        answer
    }

    /// A number up to that of the `questions`, as "is it more?" until it is not.
    fn count(&mut self, questions: &mut [Question], number: u32) -> u32 {
        let mut count = 0;
        for question in questions {
            let is_more = self.ask(question, number > count);
            if !is_more {
                break;
            }
            count += 1;
        }
        count
    }
}

fn next_byte(bytes: &mut &[u8]) -> u8 {
    bytes.split_off_first().copied().unwrap_or(0)
}

#[derive(Default)]
struct Axis {
    /// From 0 to 6.
    position: u8,
    went_up: bool,
    /// By where it is, and which way it last went.
    goes_up: [[Question; 2]; 7],
    goes_further: [Question; 5],
}

impl Axis {
    /// Writes or reads a move. `None` if what is read would leave the axis.
    fn code(&mut self, coder: &mut Coder, to: u8) -> Option<()> {
        let question = &mut self.goes_up[usize::from(self.position)][usize::from(self.went_up)];
        self.went_up = coder.ask(question, to > self.position);
        let room = if self.went_up { 6 - self.position } else { self.position };
        let questions = &mut self.goes_further[..usize::from(room.checked_sub(1)?)];
        let by =
            1 + coder.count(questions, self.position.abs_diff(to).saturating_sub(1).into()) as u8;
        self.position = if self.went_up { self.position + by } else { self.position - by };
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
        let positions = [(byte >> 2) % 7, (byte >> 2) / 7];
        let flipped = byte ^ self.buttons;
        let differences = [
            positions[0] != self.axes[0].position,
            positions[1] != self.axes[1].position,
            flipped & 1 > 0,
            flipped & 2 > 0,
        ];
        for (part, differs) in differences.into_iter().enumerate() {
            let changed_last_time = before >> part & 1;
            let earlier_part_changed = self.changed.min(1);
            let question = &mut self.changes[part][changed_last_time][earlier_part_changed];
            if coder.ask(question, differs) {
                self.changed |= 1 << part;
                match part {
                    0 | 1 => self.axes[part].code(coder, positions[part])?,
                    _ => self.buttons ^= 1 << (part - 2),
                }
            }
        }
        Input::from_byte((self.axes[0].position + 7 * self.axes[1].position) << 2 | self.buttons)
    }

    /// A frame is usually two ticks, so the last bit has a question of its own.
    fn length(&mut self, coder: &mut Coder, length: Tick) -> Tick {
        let is_odd = coder.ask(&mut self.is_odd, length % 2 == 1);
        let half = length.div_ceil(2).max(1);
        let bits = coder.count(&mut self.has_more_bits, half.ilog2());
        // The top bit is always 1, so only those below it are asked for.
        let mut so_far: Tick = 1;
        for bit in (0..bits).rev() {
            let question = match self.next_bit.get_mut(bits as usize) {
                Some(short) => &mut short[so_far as usize],
                None => &mut self.other_bit,
            };
            let is_set = coder.ask(question, half >> bit & 1 == 1);
            so_far = so_far << 1 | Tick::from(is_set);
        }
        if is_odd { 2 * so_far - 1 } else { 2 * so_far }
    }
}

impl Tape {
    pub fn pack(&self) -> Vec<u8> {
        let written = sealed::to_bytes(&(self.spans().count() as u32));
        let mut coder = Coder { low: 0, high: u32::MAX, reader: None, written };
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
        let mut coder = Coder {
            low: 0,
            high: u32::MAX,
            reader: Some(Reader { value, rest }),
            written: Vec::new(),
        };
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
