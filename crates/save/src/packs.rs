//! How records are stored: in packs, because a browser is slow with tens of thousands of keys.
//!
//! A pack is named by its contents and never changes. A run starts as a pack of one. Packs are
//! joined by writing the new before deleting the old, and a run that is read twice counts once, so
//! tabs need no lock.

use crate::{Category, Item, Record, Save, WriteError, kinds};
use nearmiss_sim::sealed;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub(crate) const RUNS_A_PACK: usize = 250;
/// With this many packs that are not full, they are joined.
const MOST_LOOSE_PACKS: usize = 50;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pack {
    categories: Vec<Category>,
    runs: Vec<Record<u8>>,
}

impl Item for Pack {
    const KIND: &'static str = "runs";
    const VERSION: u8 = 1;
}

impl Pack {
    fn of(runs: &[Record]) -> Self {
        let mut pack = Self::default();
        for run in runs {
            let index = match pack.categories.iter().position(|known| *known == run.category) {
                Some(index) => index,
                None => {
                    pack.categories.push(run.category.clone());
                    pack.categories.len() - 1
                }
            };
            pack.runs.push(run.clone().with_category(index as u8));
        }
        pack
    }

    /// It begins with the number of runs, so that a full pack is known without being read.
    fn id(&self) -> String {
        format!("{}-{:x}", self.runs.len(), sealed::hash(kinds::seal(self).as_bytes()))
    }

    fn unpack(self) -> Vec<Record> {
        let with_category = |run: Record<u8>| {
            let category = self.categories.get(usize::from(run.category))?.clone();
            Some(run.with_category(category))
        };
        self.runs.into_iter().filter_map(with_category).collect()
    }
}

impl Save {
    /// Reads the runs again if the packs have changed, as after another tab has added one.
    pub fn refresh(&mut self) {
        let packs = self.items.ids::<Pack>();
        if packs != self.packs {
            self.runs = packs.iter().flat_map(|id| self.read_pack(id)).collect();
            self.runs.sort_by_key(|run| (run.number(), Reverse(run.moves)));
            self.runs.dedup_by_key(|run| run.number());
            self.packs = packs;
        }
    }

    pub(crate) fn add_record(&mut self, record: Record) -> Result<(), WriteError> {
        self.refresh();
        let written = self.write_packs(std::slice::from_ref(&record));
        if let Err(place) = self.runs.binary_search_by_key(&record.number(), Record::number) {
            self.runs.insert(place, record);
        }
        self.packs = self.items.ids::<Pack>();
        written
    }

    /// Changes stored runs, and drops those for which `change` returns false.
    pub(crate) fn rewrite_runs(
        &mut self,
        change: &mut dyn FnMut(&mut Record) -> bool,
    ) -> Result<(), WriteError> {
        let mut written = Ok(());
        for id in self.items.ids::<Pack>() {
            let before = self.read_pack(&id);
            let mut after = before.clone();
            after.retain_mut(&mut *change);
            if after != before {
                written = written.and(self.replace::<Pack>(&[id], &after));
            }
        }
        self.refresh();
        written
    }

    /// Stores `runs` in place of the items of kind `T` that held them.
    pub(crate) fn replace<T: Item>(
        &mut self,
        old: &[String],
        runs: &[Record],
    ) -> Result<(), WriteError> {
        let packs: Vec<_> = runs.chunks(RUNS_A_PACK).map(Pack::of).collect();
        let new: Vec<_> = packs.iter().map(Pack::id).collect();
        let old = old.iter().filter(|id| !new.contains(id));
        match self.write_each(&packs) {
            Ok(()) => {
                for id in old {
                    self.items.delete::<T>(id);
                }
            }
            // A store with no room for both may have room for the new, once the old has gone.
            Err(WriteError::Full) => {
                let taken: Vec<_> =
                    old.filter_map(|id| Some((id, self.items.read::<T>(id)?))).collect();
                for (id, _) in taken.iter() {
                    self.items.delete::<T>(id);
                }
                if let Err(error) = self.write_each(&packs) {
                    for id in new.iter() {
                        self.items.unstore::<Pack>(id);
                    }
                    for (id, item) in taken.iter() {
                        // The first error is the one to report.
                        let _ = self.items.write(id, item);
                    }
                    return Err(error);
                }
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Gives up no replay to make room. It tries every pack, and returns the first error.
    fn write_each(&mut self, packs: &[Pack]) -> Result<(), WriteError> {
        let mut written = Ok(());
        for pack in packs {
            written = written.and(self.items.write(&pack.id(), pack));
        }
        written
    }

    pub(crate) fn write_packs(&mut self, runs: &[Record]) -> Result<(), WriteError> {
        let mut written = Ok(());
        for chunk in runs.chunks(RUNS_A_PACK) {
            let pack = Pack::of(chunk);
            written = written.and(self.write(&pack.id(), &pack));
        }
        written
    }

    fn read_pack(&mut self, id: &str) -> Vec<Record> {
        self.items.read(id).map(Pack::unpack).unwrap_or_default()
    }

    pub(crate) fn join_loose_packs(&mut self) {
        let full = format!("{RUNS_A_PACK}-");
        let mut loose = self.items.ids::<Pack>();
        loose.retain(|id| !id.starts_with(&full));
        if loose.len() >= MOST_LOOSE_PACKS {
            let runs: Vec<_> = loose.iter().flat_map(|id| self.read_pack(id)).collect();
            // What cannot be written is still in memory, and the next run reports it.
            let _ = self.replace::<Pack>(&loose, &runs);
            self.packs = self.items.ids::<Pack>();
        }
    }
}
