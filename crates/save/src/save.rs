//! Keeping runs and replays, making room, and moving a save between devices.

use crate::{
    History, Item, Items, Record, Store, Ticket, WriteError,
    kinds::{self, key},
};
use nearmiss_sim::{
    replay::Replay,
    sealed::{Format, Unreadable},
};
use serde::{Deserialize, Serialize};

/// The envelope of an exported save: every key with its text.
pub const EXPORT: Format = Format { magic: *b"NMX", version: 1, max_bytes: 32 << 20 };

/// A run's replay file, under the run's id.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayFile(Vec<u8>);

impl Item for ReplayFile {
    const KIND: &'static str = "replay";
    const VERSION: u8 = 1;
}

/// A run in progress, kept so that it survives a reload or a killed tab.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspended {
    /// The address at which it was being played.
    pub address: String,
    pub daily: Option<u32>,
    pub replay: Vec<u8>,
}

impl Item for Suspended {
    const KIND: &'static str = "suspended";
    const VERSION: u8 = 1;
}

#[derive(Debug, PartialEq, Eq)]
pub struct Imported {
    pub new_runs: usize,
    /// Why some of it could not be stored.
    pub failure: Option<WriteError>,
}

pub struct Save {
    pub items: Items,
    pub history: History,
}

impl Save {
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut save = Self { items: Items::new(store), history: History::default() };
        save.reload();
        save
    }

    /// Reads the runs again, as after another tab has added one.
    pub fn reload(&mut self) {
        self.history = History::default();
        for id in self.items.ids::<Record>() {
            if let Some(record) = self.items.read(&id) {
                self.history.add(record);
            }
        }
    }

    pub fn write<T: Item>(&mut self, id: &str, item: &T) -> Result<(), WriteError> {
        self.put(&key(T::KIND, id), &kinds::seal(item), T::VERSION)
    }

    /// Adds a finished run, and drops the replays that are now neither best nor recent.
    pub fn add_run(&mut self, record: Record, replay: &Replay) -> Result<(), WriteError> {
        let (id, category) = (record.id(), record.category.clone());
        let kept = |history: &History| -> Vec<String> {
            let runs = [history.bests(&category), history.recent(&category)].concat();
            runs.into_iter().map(Record::id).collect()
        };
        let kept_before = kept(&self.history);
        let written = self.write(&id, &record);
        self.history.add(record);
        let kept_now = kept(&self.history);
        for id in kept_before.iter().filter(|id| !kept_now.contains(id)) {
            self.items.delete::<ReplayFile>(id);
            self.items.delete::<Ticket>(id);
        }
        written.and(self.write(&id, &ReplayFile(replay.to_bytes())))
    }

    /// The replay file of the run with this id, if it is still kept.
    pub fn replay(&mut self, id: &str) -> Option<Vec<u8>> {
        self.items.read(id).map(|ReplayFile(bytes)| bytes)
    }

    /// Everything as one file, with what could not be read or could not be stored.
    pub fn export(&self) -> Vec<u8> {
        let pair = |key: String| self.items.text(&key).map(|text| (key, text));
        EXPORT.seal(&self.items.keys().into_iter().filter_map(pair).collect::<Vec<_>>())
    }

    /// Adds whatever the file has and this save lacks. Nothing that is here is replaced, unless
    /// it is damaged; that is kept aside.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, Unreadable> {
        let pairs: Vec<(String, String)> = EXPORT.open(file)?.read()?;
        let (runs_before, mut failure) = (self.history.all().len(), None);
        // Runs go first, so that making room for replays knows which ones are bests.
        for replays in [false, true] {
            for (key, text) in &pairs {
                let version = kinds::version_under(key);
                let wanted = key.starts_with(ReplayFile::KIND) == replays
                    && self.items.text(key).is_none_or(|here| mends(&here, text, version));
                if wanted {
                    // Once the store is full, looking for room again for every item is futile.
                    let put = if failure.is_none() {
                        self.put(key, text, version)
                    } else {
                        self.items.put(key, text, version)
                    };
                    failure = failure.or(put.err());
                }
            }
            self.reload();
        }
        Ok(Imported { new_runs: self.history.all().len().saturating_sub(runs_before), failure })
    }

    fn put(&mut self, key: &str, text: &str, version: u8) -> Result<(), WriteError> {
        let mut result = self.items.put(key, text, version);
        if result == Err(WriteError::Full) {
            for id in self.spare_replays().iter().filter(|id| !key.ends_with(*id)) {
                self.items.delete::<ReplayFile>(id);
                result = self.items.put(key, text, version);
                if result != Err(WriteError::Full) {
                    break;
                }
            }
        }
        result
    }

    /// The ids of the stored replays that are of no best run, oldest first.
    fn spare_replays(&self) -> Vec<String> {
        let stored = self.items.ids::<ReplayFile>();
        let is_spare = |run: &&Record| {
            stored.contains(&run.id()) && !self.history.bests(&run.category).contains(run)
        };
        self.history.all().iter().filter(is_spare).map(Record::id).collect()
    }
}

fn mends(here: &str, imported: &str, version: u8) -> bool {
    kinds::fault(here, version).is_some_and(|cause| cause != Unreadable::Newer)
        && kinds::fault(imported, version).is_none()
}
