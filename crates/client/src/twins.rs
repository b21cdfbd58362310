//! Two players of a device who may be one person. Only that person can say, so they are asked, and
//! the question stays until they answer.

use crate::Tab;
use nearmiss_save::{Credential, Player, PlayerId, Role};

impl Tab {
    /// The other player whom the one playing is asked about.
    pub fn twin(&mut self) -> Option<Player> {
        let playing = self.playing();
        self.save().twin(playing)
    }

    pub fn ask_about_twin(&mut self, other: PlayerId) {
        let playing = self.playing();
        let written = self.save().ask_about_twin(playing, other);
        self.report(written);
    }

    pub fn settle_twin(&mut self, is_same_person: bool) {
        let playing = self.playing();
        let other = match self.twin() {
            Some(other) if is_same_person => other,
            _ => return self.save().forget_twin(playing),
        };
        let written = self.save().merge_players(playing, other.id);
        self.report(written);
        // Dated now, the name outlasts an import of either player's older save.
        let name = self.player(playing).name;
        self.set_name(playing, if name.is_empty() { &other.name } else { &name });
    }

    /// Names whoever is playing without a name, and returns who they then are. Anyone may have
    /// played the nameless runs. So if there are any besides `run`, they stay the guest's, and a new
    /// player is asked about them.
    pub fn name_guest(&mut self, guest: PlayerId, name: &str, run: Option<&str>) -> PlayerId {
        let save = self.save();
        let has_earlier_runs = save.history(guest).all().any(|other| Some(&*other.id()) != run)
            || save.kept_runs().iter().any(|kept| kept.record.player == guest);
        if !has_earlier_runs {
            self.set_name(guest, name);
            return guest;
        }
        let player = self.add_player(name);
        self.pass_on_signature(guest, player, name);
        self.switch_to(player);
        self.ask_about_twin(guest);
        player
    }

    /// Call after an import has added `arrived`. Someone who has played here once, with or without
    /// a name, and then brings their save, would otherwise be two players.
    pub(crate) fn look_for_twin(&mut self, arrived: PlayerId) {
        let arrived = self.player(arrived);
        if arrived.name.is_empty() {
            if self.playing() != arrived.id {
                self.ask_about_twin(arrived.id);
            }
            return;
        }
        let mut others = self.save().players();
        others.retain(|other| other.id != arrived.id && self.has_played(other.id));
        let namesake = others.iter().find(|other| other.name.eq_ignore_ascii_case(&arrived.name));
        let guest = others.iter().find(|other| other.name.is_empty());
        let Some(twin) = namesake.or(guest) else { return };
        let written = self.save().ask_about_twin(arrived.id, twin.id);
        self.report(written);
        // Someone else who is playing stays so, and the question waits for its player.
        if self.playing() == twin.id {
            self.switch_to(arrived.id);
        }
    }

    /// Call once the server has moved the runs of this secret to its player's first.
    pub fn note_merged(&mut self, secret: &str) {
        if let Some(credential) = self.save().credential(secret) {
            let written =
                self.save().keep_credential(&Credential { role: Role::Unused, ..credential });
            self.report(written);
        }
    }
}
