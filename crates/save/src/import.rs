//! Adding another device's save to this one. It is a union: it adds, and takes nothing away.

use crate::{
    Credential, EXPORT, Item, Kept, Player, PlayerId, Record, Role, Save, Sent, Settings, Ticket,
    Waiting, WriteError, kinds, mazes::MazeFile, replays::ReplayFile,
};
use litemap::LiteMap;
use nearmiss_sim::sealed::{self, Unreadable};
use std::cmp::Reverse;

/// What an import added.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The names of the new players.
    pub players: Vec<String>,
    /// The names of this device's players who have been merged into another, as in the file.
    pub merged: Vec<String>,
    /// Whoever was playing when the file was made, if they are new here.
    pub arrived: Option<PlayerId>,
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
    /// `nameless` is a new player, for the runs of a nameless one who may be a stranger here.
    pub fn import(&mut self, file: &[u8], nameless: Player) -> Result<Imported, Unreadable> {
        let mut there = Self::of_texts(EXPORT.open(file)?.read()?);
        if there.needs_upgrade() {
            // It fails only on an item of a newer version, which is carried over as it is.
            let _ = there.upgrade(None, 0);
        }
        self.refresh();
        let players = LiteMap::new();
        let mut import = Import { here: self, there, players, added: Imported::default() };
        import.repeat_merges();
        import.add_players(nameless);
        import.add_credentials();
        let new_runs = import.add_runs();
        import.add_kept_runs();
        import.add_picks_and_rivals();
        import.add_mazes();
        import.add_settings();
        import.copy_the_rest();
        import.drop_second_endings();
        import.added.runs = new_runs.iter().filter(|id| import.here.run(id).is_some()).count();
        Ok(import.added)
    }
}

impl Import<'_> {
    fn note_failure(&mut self, written: Result<(), WriteError>) {
        self.added.failure = self.added.failure.or(written.err());
    }

    /// One named player of the file may have the secrets of several here, who were merged there.
    fn repeat_merges(&mut self) {
        for theirs in self.there.players().iter().filter(|it| !it.name.is_empty()) {
            let owners = self.owners_of_secrets(theirs.id);
            let mut same_person = self.here.players();
            same_person.retain(|ours| ours.id == theirs.id || owners.contains(&ours.id));
            let stays =
                same_person.iter().find(|ours| ours.id == theirs.id).or(same_person.first());
            let Some(stays) = stays else { continue };
            for other in same_person.iter().filter(|other| other.id != stays.id) {
                let written = self.merge(stays.id, other);
                self.note_failure(written);
            }
        }
    }

    fn merge(&mut self, stays: PlayerId, other: &Player) -> Result<(), WriteError> {
        if self.here.playing() == Some(other.id) {
            self.here.set_playing(stays)?;
        }
        self.here.merge_players(stays, other.id)?;
        if !other.name.is_empty() {
            self.added.merged.push(other.name.clone());
        }
        Ok(())
    }

    /// This device's players who sign with a secret of one of the file's.
    fn owners_of_secrets(&mut self, player: PlayerId) -> Vec<PlayerId> {
        let mut owners = Vec::new();
        for theirs in self.there.credentials(player) {
            if let Some(ours) = self.here.credential(&theirs.secret)
                && ours.role != Role::Seeds
                && theirs.role != Role::Seeds
            {
                owners.push(ours.player);
            }
        }
        owners
    }

    fn add_players(&mut self, nameless: Player) {
        let known = self.here.players();
        let is_unused = self.here.runs.is_empty()
            && self.here.kept_runs().is_empty()
            && known.iter().all(|player| player.name.is_empty());
        self.match_players(&known, nameless);
        let playing = self.there.playing();
        self.store_players(&known, playing);
        if is_unused
            && let Some(id) = playing
            && let Some(player) = self.players.get(&id)
            && !player.name.is_empty()
        {
            let written = self.here.set_playing(player.id);
            self.note_failure(written);
        }
    }

    /// Decides who each of the file's players is here. A nameless player's id never travels: a
    /// whole class may start from one teacher's file.
    fn match_players(&mut self, known: &[Player], nameless: Player) {
        for theirs in self.there.players() {
            let their_id = theirs.id;
            let by_secret = self.owners_of_secrets(their_id).first().copied();
            let ours = known.iter().find(|it| it.id == their_id || Some(it.id) == by_secret);
            let player = match ours {
                Some(ours) if has_newer_name(&theirs, ours) => {
                    Player { id: ours.id, made: ours.made, ..theirs }
                }
                Some(ours) => ours.clone(),
                None if theirs.name.is_empty() => self
                    .guest_for(their_id, known)
                    .unwrap_or_else(|| Player { id: nameless.id ^ their_id, ..nameless.clone() }),
                None => {
                    self.added.players.push(theirs.name.clone());
                    // 0 marks the player that this device's own upgrade made.
                    Player { made: theirs.made.max(1), ..theirs }
                }
            };
            self.players.insert(their_id, player);
        }
    }

    /// `playing` is whoever was playing when the file was made.
    fn store_players(&mut self, known: &[Player], playing: Option<PlayerId>) {
        for (their_id, player) in self.players.clone() {
            let brings_runs = self.brings_runs(their_id);
            let is_named = !player.name.is_empty();
            if !known.contains(&player) && (is_named || brings_runs) {
                let written = self.here.keep_player(&player);
                self.note_failure(written);
            }
            let is_new = known.iter().all(|ours| ours.id != player.id);
            let has_arrived = if is_named { is_new } else { brings_runs };
            if playing == Some(their_id) && has_arrived {
                self.added.arrived = Some(player.id);
            }
        }
    }

    /// This device's nameless player who can take the runs of one of the file's with no question:
    /// they have a run in common, or one of the two has none to mix with the other's.
    fn guest_for(&mut self, theirs: PlayerId, known: &[Player]) -> Option<Player> {
        let brings_runs = self.brings_runs(theirs);
        for guest in known.iter().filter(|it| it.name.is_empty()) {
            let is_guests =
                |run: &Record| self.here.run(&run.id()).is_some_and(|it| it.player == guest.id);
            let shares_a_run = self.there.history(theirs).all().any(is_guests)
                || self.owners_of_kept_runs(theirs).contains(&Some(guest.id));
            if shares_a_run || !brings_runs || self.here.run_count(guest.id) == 0 {
                return Some(guest.clone());
            }
        }
        None
    }

    /// Whether one of the file's players brings a run that is not here.
    fn brings_runs(&mut self, player: PlayerId) -> bool {
        self.there.history(player).all().any(|run| self.here.run(&run.id()).is_none())
            || self.owners_of_kept_runs(player).contains(&None)
    }

    /// For each run that one of the file's players has in progress, whose it is here, if it is here.
    fn owners_of_kept_runs(&mut self, player: PlayerId) -> Vec<Option<PlayerId>> {
        let kept_here = self.here.kept_runs();
        let mut owners = Vec::new();
        for kept in self.there.kept_runs().iter().filter(|kept| kept.record.player == player) {
            let mut here = kept_here.iter().map(|ours| &ours.record).chain(&self.here.runs);
            let same = here.find(|ours| ours.attempt == kept.record.attempt);
            owners.push(same.map(|ours| ours.player));
        }
        owners
    }

    fn here_id(&self, player: PlayerId) -> PlayerId {
        self.players.get(&player).map_or(player, |player| player.id)
    }

    fn add_credentials(&mut self) {
        for theirs in self.there.items.all::<Credential>() {
            let owner = self.there.items.read::<Player>(&theirs.player.to_string());
            let is_named = owner.is_some_and(|player| !player.name.is_empty());
            let role = if is_named { theirs.role } else { Role::Seeds };
            let theirs = Credential { player: self.here_id(theirs.player), role, ..theirs };
            let ours = self.here.credential(&theirs.secret);
            // Where a secret that is already here may go is for this device alone to say.
            let merged = match ours.clone() {
                Some(ours) if ours.role < role => {
                    Credential { player: theirs.player, role, ..ours }
                }
                Some(ours) => ours,
                None => theirs,
            };
            if ours.as_ref() != Some(&merged) {
                let written = self.here.keep_credential(&merged);
                self.note_failure(written);
            }
        }
    }

    /// Returns the ids of those that are new.
    fn add_runs(&mut self) -> Vec<String> {
        let named_here = named_players(self.here);
        let named_there = named_players(&mut self.there);
        let mut new = Vec::new();
        let mut moved = LiteMap::new_vec();
        for theirs in std::mem::take(&mut self.there.runs) {
            // Of two copies, the one that has changed hands more often is right. If that is a tie,
            // the one whose player has a name is.
            let their_claim = (theirs.moves, named_there.contains(&theirs.player));
            let theirs = Record { player: self.here_id(theirs.player), ..theirs };
            match self.here.run(&theirs.id()) {
                None => new.push(theirs),
                Some(ours) if their_claim > (ours.moves, named_here.contains(&ours.player)) => {
                    moved.insert(theirs.number(), theirs);
                }
                Some(_) => {}
            }
        }
        let mut written = self.here.write_packs(&new);
        if !moved.is_empty() {
            written = written.and(self.here.rewrite_runs(&mut |run| {
                if let Some(theirs) = moved.get(&run.number()) {
                    *run = theirs.clone();
                }
                true
            }));
        }
        self.here.refresh();
        self.note_failure(written);
        new.iter().map(Record::id).collect()
    }

    /// A run that was exported in progress may have been finished on both devices. It counts once,
    /// at its best, with all that either ending earned.
    fn drop_second_endings(&mut self) {
        // Without a `retry`, two runs on one seed cannot be told from two endings of one.
        let mut runs: Vec<_> = self.here.runs.iter().filter(|run| run.attempt.retry != 0).collect();
        runs.sort_unstable_by_key(|run| {
            (
                run.attempt.seed,
                run.attempt.retry,
                Reverse((run.counts.as_a_best(), run.score)),
                run.ended,
            )
        });
        let mut bests: Vec<Record> = Vec::new();
        let mut dropped = Vec::new();
        let by_attempt = runs.chunk_by(|one, other| one.attempt == other.attempt);
        for endings in by_attempt.filter(|endings| endings.len() > 1) {
            let [best, others @ ..] = endings else { continue };
            let mut best = (*best).clone();
            for other in others {
                dropped.push(other.id());
                let is_missing = |id: &&String| !best.achievements.contains(id);
                let missing: Vec<_> =
                    other.achievements.iter().filter(is_missing).cloned().collect();
                best.achievements.extend(missing);
            }
            bests.push(best);
        }
        if dropped.is_empty() {
            return;
        }
        let written = self.here.rewrite_runs(&mut |run| {
            let Some(best) = bests.iter().find(|best| best.attempt == run.attempt) else {
                return true;
            };
            run.achievements = best.achievements.clone();
            run.number() == best.number()
        });
        self.note_failure(written);
        for id in dropped.iter() {
            self.here.drop_replay(id);
        }
    }

    /// A run that has ended on either device is in progress on neither.
    fn add_kept_runs(&mut self) {
        let ours = self.here.kept_runs();
        for mut theirs in self.there.kept_runs() {
            let same = ours.iter().find(|it| it.record.attempt == theirs.record.attempt);
            if !self.has_ended(&theirs)
                && same.is_none_or(|it| it.record.ticks < theirs.record.ticks)
            {
                theirs.record.player = self.here_id(theirs.record.player);
                let written = self.here.keep_run(&theirs);
                self.note_failure(written);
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

    fn add_picks_and_rivals(&mut self) {
        for (theirs, ours) in self.players.clone() {
            let picks = self.there.picks(theirs);
            let written = self.here.change_picks(ours.id, |ours| ours.fill_from(picks));
            self.note_failure(written);
            let rivals = self.there.rivals(theirs);
            let written = self.here.change_rivals(ours.id, |ours| ours.fill_from(rivals));
            self.note_failure(written);
        }
    }

    /// Two devices may have one maze under two ids, or two mazes under one.
    fn add_mazes(&mut self) {
        let mut ours = self.here.mazes();
        for (mut id, maze) in self.there.mazes() {
            if ours.iter().all(|(_, ours)| *ours != maze) {
                if ours.iter().any(|(ours, _)| *ours == id) {
                    id = format!("{id}{:x}", sealed::hash(&maze));
                }
                let written = self.here.write(&id, &MazeFile(maze.clone()));
                self.note_failure(written);
                self.added.mazes += 1;
                ours.push((id, maze));
            }
        }
    }

    fn add_settings(&mut self) {
        let Some(theirs) = self.there.items.read(Settings::ID) else { return };
        let mut ours: Settings = self.here.items.read(Settings::ID).unwrap_or_default();
        self.added.settings = ours.fill_from(theirs);
        if self.added.settings > 0 {
            let written = self.here.write(Settings::ID, &ours);
            self.note_failure(written);
        }
    }

    /// What belongs to a run, and whatever this release cannot read, is copied as it is.
    fn copy_the_rest(&mut self) {
        const OF_A_RUN: [&str; 4] = [ReplayFile::KIND, Ticket::KIND, Sent::KIND, Waiting::KIND];
        for key in self.there.items.keys() {
            let Some(text) = self.there.items.text(&key) else { continue };
            let (kind, id) = key.split_once('/').unwrap_or_default();
            let version = kinds::version_under(&key);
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
                self.note_failure(written);
            }
        }
    }
}

fn has_newer_name(theirs: &Player, ours: &Player) -> bool {
    !theirs.name.is_empty() && (ours.name.is_empty() || theirs.named > ours.named)
}

fn named_players(save: &mut Save) -> Vec<PlayerId> {
    save.players().iter().filter(|it| !it.name.is_empty()).map(|it| it.id).collect()
}
