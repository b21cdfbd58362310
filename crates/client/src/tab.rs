//! One open page: its save, its settings, and the machine that it runs on.

use nearmiss_api::calendar;
use nearmiss_save::{Imported, Item, Save, Settings, Store, WriteError};
use nearmiss_sim::sealed::Unreadable;

const SETTINGS_ID: &str = "all";
/// How long a frame may spend on slow work, such as playing a long replay to its end.
const SLICE_MILLISECONDS: f64 = 10.0;

pub trait Machine {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds on a clock that only goes forward.
    fn stopwatch(&self) -> f64;
    /// Bits that are fit for a secret.
    fn random(&self) -> u64;
}

pub struct Tab {
    pub machine: Box<dyn Machine>,
    /// Whether the page names a server.
    pub has_boards: bool,
    save: Save,
    /// Whether another tab has written since the runs were read.
    save_is_stale: bool,
    settings: Settings,
    /// The latest write that failed, until the player is told.
    failure: Option<WriteError>,
}

impl Tab {
    pub fn open(store: Box<dyn Store>, machine: Box<dyn Machine>, has_boards: bool) -> Self {
        let mut save = Save::open(store);
        let settings = save.items.read(SETTINGS_ID).unwrap_or_default();
        Self { machine, has_boards, save, save_is_stale: false, settings, failure: None }
    }

    /// The save, with whatever other tabs have added.
    pub fn save(&mut self) -> &mut Save {
        if std::mem::take(&mut self.save_is_stale) {
            self.save.reload();
        }
        &mut self.save
    }

    /// Call when another tab has written to the store.
    pub fn note_other_tab(&mut self) {
        self.save_is_stale = true;
        self.read_settings();
    }

    /// Adds an exported save to this one, and returns how many of its runs were new.
    pub fn import(&mut self, file: &[u8]) -> Result<usize, Unreadable> {
        let Imported { new_runs, failure } = self.save().import(file)?;
        self.failure = failure.or(self.failure);
        self.read_settings();
        Ok(new_runs)
    }

    fn read_settings(&mut self) {
        self.settings = self.save.items.read(SETTINGS_ID).unwrap_or_default();
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let mut settings = self.settings.clone();
        let result = change(&mut settings);
        if settings != self.settings {
            self.keep(SETTINGS_ID, &settings);
            self.settings = settings;
        }
        result
    }

    /// Stores an item. The player is told if that fails.
    pub fn keep(&mut self, id: &str, item: &impl Item) {
        let written = self.save().write(id, item);
        self.report(written);
    }

    pub fn report(&mut self, written: Result<(), WriteError>) {
        self.failure = written.err().or(self.failure);
    }

    pub fn take_failure(&mut self) -> Option<WriteError> {
        self.failure.take()
    }

    /// The UTC day, counted from 1970.
    pub fn today(&self) -> u32 {
        (self.machine.now() / 1000 / calendar::DAY as u64) as u32
    }

    /// A seed that a JavaScript number can hold.
    pub fn random_seed(&self) -> u64 {
        self.machine.random() >> 11
    }

    /// Takes steps until one has a result, or until the frame has no more time.
    pub fn work_a_slice<T>(&self, mut step: impl FnMut() -> Option<T>) -> Option<T> {
        let deadline = self.machine.stopwatch() + SLICE_MILLISECONDS;
        loop {
            let result = step();
            if result.is_some() || self.machine.stopwatch() >= deadline {
                return result;
            }
        }
    }
}
