//! A seat's own tape for a round, which goes on while the link is down.

use nearmiss_sim::{Tape, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Logbook {
    /// That of its round. A number is used again after a round is called off.
    seed: u64,
    pub tape: Tape,
    /// Where each try began, as far back as that is known.
    starts: Vec<Tick>,
}

impl Logbook {
    pub fn end_try(&mut self) {
        self.starts.push(self.tape.ticks());
    }

    /// The inputs of the try that is going.
    pub fn current_try(&self) -> Tape {
        self.tape.between(self.starts.last().copied().unwrap_or(0), Tick::MAX)
    }

    /// Takes the room's word for the try that began at `start`, unless this tape goes on from it.
    /// Returns whether it did.
    pub fn defer_to(&mut self, seed: u64, start: Tick, tape: &Tape) -> bool {
        let goes_on = self.seed == seed
            && self.starts.contains(&start)
            && self.tape.between(start, start + tape.ticks()) == *tape;
        if !goes_on {
            *self = Self { seed, tape: Tape::default(), starts: vec![start] };
            // The room has the earlier tries, and never asks for them again.
            self.tape.hold(Default::default(), start);
            self.tape.append(tape);
        }
        !goes_on
    }
}
