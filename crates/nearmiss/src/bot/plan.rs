//! The runs that a bot is to play.

use nearmiss_games::Entry;
use nearmiss_sim::{Run, Tick, replay::Header};

#[derive(Clone)]
pub struct BotPlan {
    pub entry: &'static Entry,
    /// That of the first run. The others differ only in their seeds.
    pub header: Header,
    pub runs: u32,
    /// The ticks between two decisions.
    pub every: Tick,
    pub until: Tick,
}

impl BotPlan {
    pub fn seeds(&self) -> impl Iterator<Item = u64> + use<> {
        let first = self.header.setup.seed;
        (0..self.runs).map(move |later| first.wrapping_add(later.into()))
    }

    pub fn header(&self, seed: u64) -> Header {
        let mut header = self.header.clone();
        header.setup.seed = seed;
        header
    }

    pub fn start(&self, seed: u64) -> Run {
        let (_, run) =
            self.entry.start_as(&self.header(seed)).expect("any seed starts if one does");
        run
    }

    pub fn has_ended(&self, run: &Run) -> bool {
        run.is_over() || run.tick() >= self.until
    }
}
