//! One open page: its save, its settings, and the machine that it runs on.

use crate::{
    career::{self, Preparer},
    play::{self, Restorer},
};
use nearmiss_api::calendar::{DAY, utc_day};
use nearmiss_save::{Imported, Item, Kept, PlayerId, Save, Settings, Store, Today, WriteError};
use nearmiss_sim::sealed::Unreadable;

/// How long a frame may spend on slow work, such as playing a long replay to its end.
const SLICE_MILLISECONDS: f64 = 10.0;

pub trait Machine {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// How many seconds the player's time zone is ahead of UTC.
    fn zone(&self) -> i64;
    /// Milliseconds on a clock that only goes forward.
    fn stopwatch(&self) -> f64;
    /// Bits that are fit for a secret.
    fn random(&self) -> u64;
}

pub struct Tab {
    pub machine: Box<dyn Machine>,
    /// The address of the server that the page names.
    pub server: Option<String>,
    /// These two are `None` until [`Tab::remember`].
    pub(crate) restorer: Option<Restorer>,
    pub(crate) preparer: Option<Preparer>,
    /// `None` until it is asked for, and whenever another tab may have changed it.
    pub(crate) playing: Option<PlayerId>,
    save: Save,
    /// Whether another tab has written since the runs were read.
    save_is_stale: bool,
    settings: Settings,
    /// The latest write that failed, until the player is told.
    failure: Option<WriteError>,
}

impl Tab {
    pub fn open(store: Box<dyn Store>, machine: Box<dyn Machine>, server: Option<String>) -> Self {
        let mut save = Save::open_without_housekeeping(store);
        let settings = save.items.read(Settings::ID).unwrap_or_default();
        Self {
            machine,
            server,
            restorer: None,
            preparer: None,
            playing: None,
            save,
            save_is_stale: false,
            settings,
            failure: None,
        }
    }

    /// Switches on all that builds on earlier runs: bringing a kept run back, missions and looks,
    /// and the save's housekeeping. A first visit plays before the code for those has arrived.
    pub fn remember(&mut self) {
        self.restorer = Some(play::restore);
        self.preparer = Some(career::prepare_run);
        self.save.start_housekeeping();
    }

    pub fn remembers(&self) -> bool {
        self.restorer.is_some()
    }

    /// Whether anyone has played here, so that the first screen should wait for [`Tab::remember`].
    pub fn has_been_played(&self) -> bool {
        !self.save.runs().is_empty() || !self.save.items.ids::<Kept>().is_empty()
    }

    /// The save, with whatever other tabs have added.
    pub fn save(&mut self) -> &mut Save {
        if self.save_is_stale {
            self.save_is_stale = false;
            self.save.refresh();
        }
        &mut self.save
    }

    /// Call when another tab has written to the store.
    pub fn note_other_tab(&mut self) {
        self.save_is_stale = true;
        self.playing = None;
        self.read_settings();
    }

    /// Whether version 1 has stored anything. If so, call [`Tab::upgrade`] before all else.
    pub fn needs_upgrade(&self) -> bool {
        self.save.needs_upgrade()
    }

    pub fn upgrade(&mut self) {
        let fresh = self.new_player("").id;
        let written = self.save.upgrade(self.server.as_deref(), fresh);
        self.report(written);
        self.playing = None;
    }

    /// Adds an exported save to this one, and says what was new.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, Unreadable> {
        let nameless = self.new_player("");
        let imported = self.save().import(file, nameless)?;
        self.failure = imported.failure.or(self.failure);
        self.playing = None;
        self.read_settings();
        if let Some(arrived) = imported.arrived {
            self.look_for_twin(arrived);
        }
        Ok(imported)
    }

    fn read_settings(&mut self) {
        self.settings = self.save.items.read(Settings::ID).unwrap_or_default();
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_slowed(&self) -> bool {
        self.settings.speed < 100
    }

    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let mut settings = self.settings.clone();
        let result = change(&mut settings);
        if settings != self.settings {
            self.keep(Settings::ID, &settings);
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

    /// The player's own date, in days since 1970.
    pub fn today(&self) -> u32 {
        utc_day(self.local_time())
    }

    pub fn seconds_to_midnight(&self) -> i64 {
        DAY - (self.local_time() / 1000).cast_signed() % DAY
    }

    pub fn streak(&mut self) -> u32 {
        let today = Today { day: self.today(), in_utc: utc_day(self.machine.now()) };
        self.history().streak(today)
    }

    fn local_time(&self) -> u64 {
        self.machine.now().saturating_add_signed(self.machine.zone() * 1000)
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
