//! A seat's own tape for a round, which goes on while the network is down.

use nearmiss_api::rooms::Resume;
use nearmiss_sim::{Input, Tape, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatTape {
    /// That of its round. A number is used again after a round is called off.
    seed: u64,
    pub tape: Tape,
    /// Where each try began, as far back as that is known.
    pub starts: Vec<Tick>,
}

impl SeatTape {
    /// The inputs since the last try that is known to have begun.
    pub fn current_try(&self) -> Tape {
        self.tape.between(self.starts.last().copied().unwrap_or(0), Tick::MAX)
    }

    /// Whether it holds all that the room has.
    pub fn goes_on_from(&self, seed: u64, Resume { start, tape }: &Resume) -> bool {
        self.seed == seed
            && self.starts.contains(start)
            && self.tape.between(*start, start + tape.ticks()) == *tape
    }

    /// The room's word for the seat's tape.
    pub fn resuming(seed: u64, resume: &Resume) -> Self {
        let mut tape = Tape::default();
        // The room has counted the earlier tries, and never asks for them again.
        tape.hold(Input::NONE, resume.start);
        tape.append(&resume.tape);
        Self { seed, tape, starts: vec![resume.start] }
    }
}
