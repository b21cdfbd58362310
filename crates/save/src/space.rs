//! What the player can do to free space.

use crate::{Credential, Kept, Player, PlayerId, Save, Waiting, WriteError};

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
        self.spare_replays(1).iter().for_each(|id| self.drop_replay(id));
        self.items.store_unsaved();
    }

    /// Removes a player from this device, with all that is theirs. Servers keep what they have.
    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), WriteError> {
        self.refresh();
        let is_theirs = |id: &String| self.run(id).is_some_and(|run| run.player == player);
        let mut runs = self.items.ids::<Waiting>();
        runs.extend(self.runs_with_replays().iter().map(|run| run.id()));
        runs.retain(is_theirs);
        for id in runs {
            self.drop_replay(&id);
            self.items.delete::<Waiting>(&id);
        }
        for kept in self.kept_runs().iter().filter(|kept| kept.record.player == player) {
            self.items.delete::<Kept>(&kept.record.attempt.id());
        }
        for credential in self.credentials(player) {
            self.items.delete::<Credential>(&Credential::id_of(&credential.secret));
        }
        self.items.delete::<Player>(&player.to_string());
        self.items.delete::<crate::Picks>(&player.to_string());
        if self.playing() == Some(player) {
            self.forget_playing();
        }
        let written = self.rewrite_runs(&mut |run| run.player != player);
        self.items.store_unsaved();
        written
    }
}
