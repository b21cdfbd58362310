//! Moving a save between devices. An import is a union: it adds, and takes nothing away.

use crate::{
    Credential, Item, Kept, Memory, Player, PlayerId, Record, Role, Save, Sent, Settings, Store,
    Ticket, Waiting, WriteError, kinds, mazes::MazeFile, replays::ReplayFile,
};
use litemap::LiteMap;
use nearmiss_sim::sealed::{self, Format, Unreadable};

/// The envelope of an exported save: every key with its text.
pub const EXPORT: Format = Format { magic: *b"NMX", version: 1, max_bytes: 32 << 20 };

/// What an import added.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The names of the new players.
    pub players: Vec<String>,
    pub runs: usize,
    pub kept_runs: usize,
    pub mazes: usize,
    pub settings: usize,
    /// Why some of it could not be stored.
    pub failure: Option<WriteError>,
}

struct Import<'a> {
    here: &'a mut Save,
    there: Save,
    /// Who each of the file's players is on this device.
    players: LiteMap<PlayerId, Player>,
    added: Imported,
}

impl Save {
    /// Everything as one file, with what could not be read or could not be stored.
    pub fn export(&self) -> Vec<u8> {
        let pair = |key: String| self.items.text(&key).map(|text| (key, text));
        EXPORT.seal(&self.items.keys().into_iter().filter_map(pair).collect::<Vec<_>>())
    }

    /// `nameless` takes the runs of the file's nameless player, unless this device has one.
    pub fn import(&mut self, file: &[u8], nameless: Player) -> Result<Imported, Unreadable> {
        let mut store = Memory::default();
        for (key, text) in EXPORT.open(file)?.read::<Vec<(String, String)>>()? {
            store.set(&key, &text).expect("memory has no limit");
        }
        let mut there = Self::open(Box::new(store));
        if there.needs_upgrade() {
            // It fails only on an item of a newer version, which is carried over as it is.
            let _ = there.upgrade(None, 0);
        }
        self.refresh();
        let (players, added) = Default::default();
        let mut import = Import { here: self, there, players, added };
        import.players(nameless);
        import.credentials();
        import.runs();
        import.kept_runs();
        import.picks();
        import.mazes();
        import.settings();
        import.the_rest();
        Ok(import.added)
    }
}

impl Import<'_> {
    fn note(&mut self, written: Result<(), WriteError>) {
        self.added.failure = self.added.failure.or(written.err());
    }

    /// A nameless player's id never travels: a whole class may start from one teacher's file.
    fn players(&mut self, nameless: Player) {
        let known = self.here.players();
        let is_unused = self.here.runs.is_empty()
            && self.here.kept_runs().is_empty()
            && known.iter().all(|player| player.name.is_empty());
        let nameless = known.iter().find(|it| it.name.is_empty()).cloned().unwrap_or(nameless);
        for theirs in self.there.players() {
            let by_secret = self.there.credentials(theirs.id).into_iter().find_map(|theirs| {
                let ours = self.here.credential(&theirs.secret)?;
                (ours.role != Role::Seeds && theirs.role != Role::Seeds).then_some(ours.player)
            });
            let ours = known.iter().find(|it| it.id == theirs.id || Some(it.id) == by_secret);
            let player = match ours {
                Some(ours)
                    if !theirs.name.is_empty()
                        && (ours.name.is_empty() || theirs.named > ours.named) =>
                {
                    Player { id: ours.id, made: ours.made, ..theirs }
                }
                Some(ours) => ours.clone(),
                None if theirs.name.is_empty() => nameless.clone(),
                None => {
                    self.added.players.push(theirs.name.clone());
                    Player { made: theirs.made.max(1), ..theirs }
                }
            };
            self.players.insert(theirs.id, player);
        }
        for (id, player) in self.players.clone() {
            if !known.contains(&player) && (!player.name.is_empty() || self.has_played(id)) {
                let written = self.here.keep_player(&player);
                self.note(written);
            }
        }
        let playing = self.there.playing().and_then(|id| self.players.get(&id));
        if let Some(player) = playing.filter(|player| is_unused && !player.name.is_empty()) {
            let written = self.here.set_playing(player.id);
            self.note(written);
        }
    }

    /// Whether one of the file's players brings a run that is not here.
    fn has_played(&mut self, player: PlayerId) -> bool {
        self.there.history(player).all().any(|run| self.here.run(&run.id()).is_none())
            || self.there.kept_runs().iter().any(|kept| kept.record.player == player)
    }

    fn here_id(&self, player: PlayerId) -> PlayerId {
        self.players.get(&player).map_or(player, |player| player.id)
    }

    fn credentials(&mut self) {
        for theirs in self.there.items.all::<Credential>() {
            let is_named = self.there.items.read::<Player>(&theirs.player.to_string());
            let is_named = is_named.is_some_and(|player| !player.name.is_empty());
            let role = if is_named { theirs.role } else { Role::Seeds };
            let theirs = Credential { player: self.here_id(theirs.player), role, ..theirs };
            let ours = self.here.credential(&theirs.secret);
            // Where a secret that is already here may go is for this device alone to say.
            let merged = match ours.clone() {
                Some(ours) if ours.role < role => {
                    Credential { player: theirs.player, role, ..ours }
                }
                ours => ours.unwrap_or(theirs),
            };
            if ours.as_ref() != Some(&merged) {
                let written = self.here.keep_credential(&merged);
                self.note(written);
            }
        }
    }

    fn runs(&mut self) {
        let (here, there) = (named(self.here), named(&mut self.there));
        let (mut new, mut moved) = (Vec::new(), LiteMap::new_vec());
        for theirs in std::mem::take(&mut self.there.runs) {
            // A run that was nobody's here is known to be somebody's, once they have a name.
            let claim = (theirs.moves, there.contains(&theirs.player));
            let theirs = Record { player: self.here_id(theirs.player), ..theirs };
            match self.here.run(&theirs.id()) {
                None => new.push(theirs),
                Some(ours) if claim > (ours.moves, here.contains(&ours.player)) => {
                    moved.insert(theirs.number(), theirs);
                }
                Some(_) => {}
            }
        }
        self.added.runs = new.len();
        let mut written = self.here.write_packs(&new);
        if !moved.is_empty() {
            written = written.and(self.here.rewrite_runs(&mut |run| {
                *run = moved.get(&run.number()).unwrap_or(run).clone();
                true
            }));
        }
        self.here.refresh();
        self.note(written);
    }

    /// A run that has ended on either device is in progress on neither.
    fn kept_runs(&mut self) {
        let ours = self.here.kept_runs();
        for mut theirs in self.there.kept_runs() {
            let same = ours.iter().find(|it| it.record.attempt == theirs.record.attempt);
            if !self.has_ended(&theirs)
                && same.is_none_or(|it| it.record.ticks < theirs.record.ticks)
            {
                theirs.record.player = self.here_id(theirs.record.player);
                let written = self.here.keep_run(&theirs);
                self.note(written);
                self.added.kept_runs += 1;
            }
        }
        for kept in ours {
            if self.has_ended(&kept) {
                self.here.items.delete::<Kept>(&kept.record.attempt.id());
            }
        }
    }

    fn has_ended(&self, kept: &Kept) -> bool {
        self.here.runs.iter().any(|run| run.attempt == kept.record.attempt)
    }

    fn picks(&mut self) {
        for (theirs, ours) in self.players.clone() {
            let picks = self.there.picks(theirs);
            let written = self.here.change_picks(ours.id, |ours| ours.fill_from(picks));
            self.note(written);
        }
    }

    /// Two devices may have one maze under two ids, or two mazes under one.
    fn mazes(&mut self) {
        let mut ours = self.here.mazes();
        for (mut id, maze) in self.there.mazes() {
            if ours.iter().all(|(_, ours)| *ours != maze) {
                if ours.iter().any(|(ours, _)| *ours == id) {
                    id = format!("{id}{:x}", sealed::hash(&maze));
                }
                let written = self.here.write(&id, &MazeFile(maze.clone()));
                self.note(written);
                self.added.mazes += 1;
                ours.push((id, maze));
            }
        }
    }

    fn settings(&mut self) {
        let Some(theirs) = self.there.items.read(Settings::ID) else { return };
        let mut ours: Settings = self.here.items.read(Settings::ID).unwrap_or_default();
        self.added.settings = ours.fill_from(theirs);
        if self.added.settings > 0 {
            let written = self.here.write(Settings::ID, &ours);
            self.note(written);
        }
    }

    /// What belongs to a run, and whatever this release cannot read, is copied as it is.
    fn the_rest(&mut self) {
        const OF_A_RUN: [&str; 4] = [ReplayFile::KIND, Ticket::KIND, Sent::KIND, Waiting::KIND];
        for key in self.there.items.keys() {
            let Some(text) = self.there.items.text(&key) else { continue };
            let ((kind, id), version) =
                (key.split_once('/').unwrap_or_default(), kinds::version_under(&key));
            let is_whole = kinds::fault(&text, version).is_none();
            let is_mended = |ours: String| {
                is_whole && kinds::fault(&ours, version).is_some_and(|it| it != Unreadable::Newer)
            };
            let is_settled = kind == Waiting::KIND && self.here.items.read::<Sent>(id).is_some();
            let is_unmerged = OF_A_RUN.contains(&kind)
                || !is_whole
                || crate::version_1::KINDS.iter().any(|(old, _)| *old == kind);
            if is_unmerged && !is_settled && self.here.items.text(&key).is_none_or(is_mended) {
                // The device's own replays are not given up for these.
                let written = self.here.items.put(&key, &text, version);
                self.note(written);
            }
        }
    }
}

fn named(save: &mut Save) -> Vec<PlayerId> {
    save.players().iter().filter(|it| !it.name.is_empty()).map(|it| it.id).collect()
}
