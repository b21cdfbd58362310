//! The kinds of item that version 1 had for its one player, and what they become.

use crate::{
    Attempt, Category, Credential, Daily, Item, Kept, Player, PlayerId, Record, Role, Save, Ticket,
    Waiting, WriteError, kinds::kind, packs::RUNS_A_PACK,
};
use nearmiss_api::Counts;
use nearmiss_sim::{Outcome, Tick, replay::Replay, sealed};
use serde::{Deserialize, Serialize};

pub(crate) const KINDS: [(&str, u8); 4] =
    [kind::<OldRecord>(), kind::<OldPlayer>(), kind::<Suspended>(), kind::<OldWaiting>()];

#[derive(Serialize, Deserialize)]
struct OldRecord {
    category: Category,
    ended: u64,
    seed: u64,
    ticks: Tick,
    score: u32,
    outcome: Outcome,
    near_misses: u32,
    best_multiplier: u32,
    stage: u32,
    checkpoint: u8,
    can_be_best: bool,
    daily: Option<u32>,
    achievements: Vec<String>,
}

/// Under the time at which it was made. A save that had been merged holds several.
#[derive(Serialize, Deserialize)]
struct OldPlayer {
    secret: String,
    name: String,
}

/// Under `GAME/MODE/` and one of `play`, `daily` and `other`, as its ticket is.
#[derive(Serialize, Deserialize)]
struct Suspended {
    address: String,
    daily: Option<u32>,
    replay: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct OldWaiting {
    ticket: Ticket,
    replay: Vec<u8>,
}

macro_rules! kinds {
    ($($item:ty: $kind:literal),*) => {$(
        impl Item for $item {
            const KIND: &'static str = $kind;
            const VERSION: u8 = 1;
        }
    )*};
}

kinds!(OldRecord: "run", OldPlayer: "player", Suspended: "suspended", OldWaiting: "waiting");

impl Save {
    pub fn needs_upgrade(&self) -> bool {
        let is_old =
            |key: &String| KINDS.iter().any(|(kind, _)| key.split('/').next() == Some(kind));
        self.items.keys().iter().any(is_old)
    }

    /// Makes what version 1 stored the first player's. `server` is where its secrets have been
    /// going, if that is known, and `fresh` is an id for a player who has no secret.
    pub fn upgrade(&mut self, server: Option<&str>, fresh: PlayerId) -> Result<(), WriteError> {
        let mut old: Vec<OldPlayer> = self.items.all();
        // Version 1 played as the oldest who had submitted.
        old.sort_by_key(|player| player.name.is_empty());
        let player = self.first_player(old.first(), fresh);
        // The runs go first, because they shrink, and so make room for the rest.
        let mut written = self.upgrade_runs(player.id).and(self.keep_player(&player));
        if self.playing().is_none() {
            written = written.and(self.set_playing(player.id));
        }
        for (made, OldPlayer { secret, name }) in (0..).zip(&old) {
            let credential = Credential {
                secret: secret.clone(),
                player: player.id,
                made: made + self.credentials(player.id).len() as u64,
                home: server.map(String::from),
                same: Vec::new(),
                others: Vec::new(),
                role: if name.is_empty() { Role::Unused } else { Role::Used },
            };
            if self.credential(secret).is_none() {
                written = written.and(self.keep_credential(&credential));
            }
        }
        written = written.and(self.upgrade_suspended(player.id));
        if let Some(OldPlayer { secret, .. }) = old.first() {
            written = written.and(self.upgrade_waiting(secret));
        }
        written?;
        for id in self.items.ids::<OldPlayer>().iter() {
            self.items.delete::<OldPlayer>(id);
        }
        Ok(())
    }

    /// A tab of version 1 may have gone on playing since an earlier upgrade.
    fn first_player(&mut self, old: Option<&OldPlayer>, fresh: PlayerId) -> Player {
        let id = old.map_or(fresh, |old| sealed::hash(old.secret.as_bytes()) as PlayerId);
        let earlier = self.items.all().into_iter().find(|player: &Player| player.made == 0);
        let mut player = earlier.unwrap_or(Player { id, ..Player::default() });
        if player.name.is_empty()
            && let Some(old) = old
        {
            player.name = old.name.clone();
        }
        player
    }

    fn upgrade_runs(&mut self, player: PlayerId) -> Result<(), WriteError> {
        let mut written = Ok(());
        for ids in self.items.ids::<OldRecord>().chunks(RUNS_A_PACK) {
            let read = ids.iter().filter_map(|id| self.items.read::<OldRecord>(id));
            let runs: Vec<_> = read.map(|run| run.upgrade(player)).collect();
            written = written.and(self.replace::<OldRecord>(ids, &runs));
        }
        self.refresh();
        written
    }

    fn upgrade_suspended(&mut self, player: PlayerId) -> Result<(), WriteError> {
        for slot in self.items.ids::<Suspended>() {
            let Some(Suspended { address, daily, replay: bytes }) = self.items.read(&slot) else {
                continue;
            };
            let Ok(replay) = Replay::from_bytes(&bytes) else { continue };
            let header = &replay.header;
            let is_drawn = slot.ends_with("/play");
            let retry = if is_drawn { 0 } else { sealed::hash(&bytes) as u32 };
            let by_seed =
                if is_drawn || daily.is_some() { Counts::Everywhere } else { Counts::OnThisDevice };
            let record = Record {
                category: Category::of(header),
                player,
                moves: 0,
                // Version 1 did not say when; it was no later than the next run.
                ended: self.runs.last().map_or(0, |run| run.ended),
                attempt: Attempt { seed: header.setup.seed, retry },
                ticks: replay.tape.ticks(),
                score: replay.claim.score,
                outcome: Outcome::Unfinished,
                near_misses: 0,
                best_multiplier: 1,
                stage: 0,
                checkpoint: 0,
                counts: Counts::at_most(header).min(by_seed),
                daily: daily.map(by_utc),
                achievements: Vec::new(),
            };
            let ticket = self.items.read(&slot);
            self.keep_run(&Kept { address, stamp: 0, record, ticket, replay: bytes })?;
            self.items.delete::<Suspended>(&slot);
            self.items.delete::<Ticket>(&slot);
        }
        Ok(())
    }

    fn upgrade_waiting(&mut self, secret: &str) -> Result<(), WriteError> {
        for id in self.items.ids::<OldWaiting>() {
            if let Some(OldWaiting { ticket, replay }) = self.items.read(&id) {
                self.write(&id, &Waiting { secret: secret.into(), ticket, replay })?;
                self.items.delete::<OldWaiting>(&id);
            }
        }
        Ok(())
    }
}

impl OldRecord {
    fn upgrade(self, player: PlayerId) -> Record {
        // It does not say whether its seed was chosen.
        let counts = if !self.can_be_best {
            Counts::Nowhere
        } else if self.category.level.is_some() {
            Counts::OnItsLevel
        } else {
            Counts::Everywhere
        };
        Record {
            category: self.category,
            player,
            moves: 0,
            ended: self.ended,
            attempt: Attempt { seed: self.seed, retry: 0 },
            ticks: self.ticks,
            score: self.score,
            outcome: self.outcome,
            near_misses: self.near_misses,
            best_multiplier: self.best_multiplier,
            stage: self.stage,
            checkpoint: self.checkpoint,
            counts,
            daily: self.daily.map(by_utc),
            achievements: self.achievements,
        }
    }
}

fn by_utc(day: u32) -> Daily {
    Daily { day, is_by_utc: true }
}
