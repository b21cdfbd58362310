//! The save: its items, and every run that has ended.

use crate::{History, Item, Items, Kept, PlayerId, Record, Store, WriteError, replays::ReplayFile};

pub struct Save {
    pub items: Items,
    /// Oldest first, as read from the packs with these ids.
    pub(crate) runs: Vec<Record>,
    pub(crate) packs: Vec<String>,
    /// Whether room has been looked for in vain since the last run was added.
    pub(crate) has_no_spare: bool,
    pub(crate) housekeeping: Option<Housekeeping>,
}

/// What only a save with many runs in it needs. A first visit plays before this has been downloaded.
#[derive(Clone, Copy)]
pub(crate) struct Housekeeping {
    /// Called before a run is added.
    pub tidy: fn(&mut Save, &Record),
    /// See [`Save::spare_replays`].
    pub spare_replays: fn(&Save, usize) -> Vec<String>,
}

impl Save {
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut save = Self::open_without_housekeeping(store);
        save.start_housekeeping();
        save
    }

    /// It lets no replay go and joins no packs, until [`Save::start_housekeeping`].
    pub fn open_without_housekeeping(store: Box<dyn Store>) -> Self {
        let items = Items::new(store);
        let mut save = Self {
            items,
            runs: Vec::new(),
            packs: Vec::new(),
            has_no_spare: false,
            housekeeping: None,
        };
        save.refresh();
        save
    }

    pub fn start_housekeeping(&mut self) {
        let tidy = |save: &mut Self, next: &Record| {
            save.drop_old_replays(next.player, &next.category);
            save.join_loose_packs();
        };
        self.housekeeping = Some(Housekeeping { tidy, spare_replays: Self::spare_replays });
    }

    /// Every player's, oldest first.
    pub fn runs(&self) -> &[Record] {
        &self.runs
    }

    pub fn run(&self, id: &str) -> Option<&Record> {
        let number = u64::from_str_radix(id, 16).ok()?;
        let index = self.runs.binary_search_by_key(&number, Record::number).ok()?;
        Some(&self.runs[index])
    }

    pub fn history(&self, player: PlayerId) -> History<'_> {
        History { runs: &self.runs, player }
    }

    /// Stores an item, letting go of old replays if that is what it takes.
    pub fn write<T: Item>(&mut self, id: &str, item: &T) -> Result<(), WriteError> {
        self.making_room(id, &|items| items.write(id, item))
    }

    /// Changes an item, or else its default, and stores it if it now differs.
    pub(crate) fn change<T: Item + Clone + Default + PartialEq>(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut T),
    ) -> Result<(), WriteError> {
        let before: T = self.items.read(id).unwrap_or_default();
        let mut item = before.clone();
        change(&mut item);
        if item == before { Ok(()) } else { self.write(id, &item) }
    }

    /// Adds a run that has ended, in place of its kept state.
    pub fn add_run(&mut self, record: Record, replay: Vec<u8>) -> Result<(), WriteError> {
        let id = record.id();
        let attempt = record.attempt.id();
        // This comes first, so that a run which is then given to another player has cost nothing.
        self.refresh();
        if let Some(housekeeping) = self.housekeeping {
            (housekeeping.tidy)(self, &record);
        }
        self.has_no_spare = false;
        self.items.delete::<Kept>(&attempt);
        let written = self.add_record(record);
        written.and(self.write(&id, &ReplayFile(replay)))
    }

    /// Stores a run again, which now has another player.
    pub fn move_run(&mut self, moved: &Record) -> Result<(), WriteError> {
        self.rewrite_runs(&mut |run| {
            if run.number() == moved.number() {
                *run = moved.clone();
            }
            true
        })
    }
}
