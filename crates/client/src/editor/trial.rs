//! The pilots' trial of a maze, played a slice of each frame so that the page stays alive.

use crate::Tab;
use nearmiss_games::{
    Entry, Mode,
    pilot::{Pilot, Skill, THINK_EVERY},
};
use nearmiss_sim::{Outcome, Run, Setup};

/// Each pilot plays each mode on the seeds from 0 up to this.
const SEEDS: usize = 10;

pub struct Trial {
    entry: &'static Entry,
    level: Vec<u8>,
    pub modes: Vec<&'static Mode>,
    /// Whether each finished run was won: by seed, then by pilot, then by mode.
    wins: Vec<bool>,
    playing: Option<(Run, Pilot)>,
}

impl Trial {
    pub(super) fn new(entry: &'static Entry, level: Vec<u8>) -> Self {
        let modes = entry.current_modes().collect();
        let mut trial = Self { entry, level, modes, wins: Vec::new(), playing: None };
        trial.start_next_run();
        trial
    }

    pub fn is_running(&self) -> bool {
        self.playing.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.playing = None;
    }

    /// The wins and the finished runs of one pilot in one of `modes`.
    pub fn tally(&self, skill: Skill, mode: usize) -> (usize, usize) {
        let mut wins = 0;
        let mut runs = 0;
        while let Some(&won) =
            self.wins.get((runs * Skill::ALL.len() + skill as usize) * self.modes.len() + mode)
        {
            if won {
                wins += 1;
            }
            runs += 1;
        }
        (wins, runs)
    }

    /// Returns whether a run has ended.
    pub fn play_slice(&mut self, tab: &Tab) -> bool {
        let finished = self.wins.len();
        tab.work_a_slice(|| {
            self.play_a_little();
            if self.is_running() { None } else { Some(()) }
        });
        self.wins.len() > finished
    }

    fn play_a_little(&mut self) {
        let Some((run, pilot)) = &mut self.playing else { return };
        pilot.fly(run, run.tick() + 2 * THINK_EVERY);
        if run.is_over() {
            self.wins.push(run.status().outcome == Outcome::Won);
            self.start_next_run();
        }
    }

    fn start_next_run(&mut self) {
        let turn = self.wins.len() / self.modes.len();
        let mode = self.wins.len() % self.modes.len();
        let seed = turn / Skill::ALL.len();
        let skill = Skill::ALL[turn % Skill::ALL.len()];
        let setup = Setup { level: self.level.clone(), ..Setup::seeded(seed as u64) };
        self.playing = match self.entry.start(self.modes[mode], &setup) {
            Ok(run) if seed < SEEDS => {
                Some((run, (self.entry.pilot)(skill.play_style(), setup.seed)))
            }
            _ => None,
        };
    }
}
