//! Two players who may be one person: asking, and making them one.

use crate::{Credential, Item, Picks, Player, PlayerId, Rivals, Save, WriteError};
use serde::{Deserialize, Serialize};

/// An open question, kept under the id of the player who is asked: are you this other player too?
#[derive(Serialize, Deserialize)]
pub(crate) struct Twin(PlayerId);

impl Item for Twin {
    const KIND: &'static str = "twin";
    const VERSION: u8 = 1;
}

impl Save {
    /// The other player who may be the same person as `player`.
    pub fn twin(&mut self, player: PlayerId) -> Option<Player> {
        let Twin(other) = self.items.read(&player.to_string())?;
        self.players().into_iter().find(|it| it.id == other)
    }

    pub fn ask_about_twin(&mut self, player: PlayerId, other: PlayerId) -> Result<(), WriteError> {
        self.write(&player.to_string(), &Twin(other))
    }

    pub fn forget_twin(&mut self, player: PlayerId) {
        self.items.delete::<Twin>(&player.to_string());
    }

    /// Gives `player` all that is `other`'s. If a write fails, both stay, and nothing is lost.
    pub fn merge_players(&mut self, player: PlayerId, other: PlayerId) -> Result<(), WriteError> {
        self.rewrite_runs(&mut |run| {
            if run.player == other {
                run.give_to(player);
            }
            true
        })?;
        for mut kept in self.kept_runs() {
            if kept.record.player == other {
                kept.record.player = player;
                self.keep_run(&kept)?;
            }
        }
        for credential in self.credentials(other) {
            self.keep_credential(&Credential { player, ..credential })?;
        }
        let picks = self.picks(other);
        self.change_picks(player, |ours| ours.fill_from(picks))?;
        let rivals = self.rivals(other);
        self.change_rivals(player, |ours| ours.fill_from(rivals))?;
        self.forget_twin(player);
        self.forget_profile(other);
        Ok(())
    }

    /// Deletes what is stored under the player's own id.
    pub(crate) fn forget_profile(&mut self, player: PlayerId) {
        self.items.delete::<Player>(&player.to_string());
        self.items.delete::<Picks>(&player.to_string());
        self.items.delete::<Rivals>(&player.to_string());
        self.forget_twin(player);
        if self.playing() == Some(player) {
            self.forget_playing();
        }
    }
}
