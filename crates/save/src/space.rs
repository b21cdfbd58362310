//! What the player can do to free space.

use crate::{Credential, Kept, Player, PlayerId, Record, Role, Save, Ticket, Waiting, WriteError};

impl Save {
    /// In characters, which is what browsers limit.
    pub fn space_used(&self) -> usize {
        let size = |key: String| key.len() + self.items.text(&key).map_or(0, |text| text.len());
        self.items.keys().into_iter().map(size).sum()
    }

    /// How many replays there are besides each player's best of each mode.
    pub fn old_replays(&self) -> usize {
        self.spare_replays(1).len()
    }

    /// The runs stay, with their scores.
    pub fn remove_old_replays(&mut self) {
        for id in self.spare_replays(1).iter() {
            self.drop_replay(id);
        }
        self.items.store_unsaved();
    }

    /// Removes a player from this device, with all that is theirs. Servers keep what they have.
    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), WriteError> {
        self.remove_players(&|other| other == player)
    }

    pub(crate) fn remove_players(
        &mut self,
        is_removed: &dyn Fn(PlayerId) -> bool,
    ) -> Result<(), WriteError> {
        self.refresh();
        let replays = self.runs_with_replays().into_iter().filter(|run| is_removed(run.player));
        for id in replays.map(Record::id).collect::<Vec<_>>() {
            self.drop_replay(&id);
        }
        for id in self.items.ids::<Waiting>() {
            if self.sender_of(&id).is_some_and(is_removed) {
                self.items.delete::<Waiting>(&id);
            }
        }
        for kept in self.kept_runs().iter().filter(|kept| is_removed(kept.record.player)) {
            self.items.delete::<Kept>(&kept.record.attempt.id());
        }
        for player in self.players().iter().filter(|player| is_removed(player.id)) {
            self.forget_profile(player.id);
        }
        let written = self.rewrite_runs(&mut |run| !is_removed(run.player));
        let written = written.and(self.drop_ownerless_secrets());
        self.items.store_unsaved();
        written
    }

    /// One that gave the seed of another player's run stays, to prove that seed and nothing else.
    fn drop_ownerless_secrets(&mut self) -> Result<(), WriteError> {
        let players = self.players();
        let mut tickets: Vec<Ticket> = self.items.all();
        tickets.extend(self.items.all().into_iter().map(|waiting: Waiting| waiting.ticket));
        for credential in self.items.all::<Credential>() {
            let owner = credential.player.to_string();
            // A profile that cannot be read is still somebody's.
            let has_owner = players.iter().any(|player| player.id == credential.player)
                || self.items.ids::<Player>().contains(&owner);
            if has_owner {
                continue;
            }
            if tickets.iter().any(|ticket| ticket.secret == credential.secret) {
                self.keep_credential(&Credential { role: Role::Seeds, ..credential })?;
            } else {
                self.items.delete::<Credential>(&Credential::id_of(&credential.secret));
            }
        }
        Ok(())
    }
}
