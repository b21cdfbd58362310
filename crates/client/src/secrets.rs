//! A player has a secret for each server, and none goes to a server that it was not made for.

use crate::Tab;
use nearmiss_save::{Credential, PlayerId, Role, Ticket};
use std::cmp::Reverse;

/// A secret from elsewhere is needed here: is this the same arcade?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArcadeQuestion {
    pub player: PlayerId,
    /// The address that it was made for, if the save says.
    pub home: Option<String>,
}

impl Tab {
    /// The player's id on this server's boards. It hears of it only once they have submitted.
    pub fn public_id(&mut self) -> Option<String> {
        let player = self.playing();
        self.used_secrets(player).first().map(|secret| nearmiss_api::player_id(secret))
    }

    /// The secrets that this server knows the player by, the one that signs their runs first.
    pub fn used_secrets(&mut self, player: PlayerId) -> Vec<String> {
        let used = self.signers(player).into_iter().filter(|it| it.role == Role::Used);
        used.map(|credential| credential.secret).collect()
    }

    /// What must be asked before the player's rows are looked for here, or `run` is submitted.
    pub fn doubt(&mut self, player: PlayerId, run: Option<&str>) -> Option<ArcadeQuestion> {
        let server = self.server.clone()?;
        let save = self.save();
        let ticket = run.and_then(|run| save.items.read::<Ticket>(run));
        let of_seed = ticket.and_then(|ticket| save.credential(&ticket.secret));
        let used = save.credentials(player).into_iter().filter(|it| it.role == Role::Used);
        let doubted = used.chain(of_seed).find(|it| it.is_in_doubt_at(&server))?;
        Some(ArcadeQuestion { player: doubted.player, home: doubted.home })
    }

    pub fn settle_doubt(&mut self, doubt: &ArcadeQuestion, is_same_arcade: bool) {
        let Some(server) = self.server.clone() else { return };
        for mut credential in self.save().credentials(doubt.player) {
            if credential.home == doubt.home && credential.is_in_doubt_at(&server) {
                let list =
                    if is_same_arcade { &mut credential.same } else { &mut credential.others };
                list.push(server.clone());
                let written = self.save().keep_credential(&credential);
                self.report(written);
            }
        }
    }

    pub(crate) fn may_send(&mut self, secret: &str) -> bool {
        let credential = self.save().credential(secret);
        credential.zip(self.server.as_ref()).is_some_and(|(it, server)| it.may_go_to(server))
    }

    /// The secret that signs the player's runs on this server. It is made on first use.
    pub(crate) fn signer(&mut self, player: PlayerId) -> Credential {
        if let Some(signer) = self.signers(player).into_iter().next() {
            return signer;
        }
        let credential = Credential {
            secret: self.new_secret(),
            player,
            made: self.machine.now(),
            home: self.server.clone(),
            same: Vec::new(),
            others: Vec::new(),
            role: Role::Unused,
        };
        // A store that fails is reported when the run ends.
        let _ = self.save().keep_credential(&credential);
        credential
    }

    pub(crate) fn new_secret(&self) -> String {
        format!("{:016x}{:016x}", self.machine.random(), self.machine.random())
    }

    /// A random seed. Where there are boards it is one of the player's own, and has a ticket.
    pub(crate) fn draw_seed(&mut self, player: PlayerId) -> (u64, Option<Ticket>) {
        if self.server.is_none() {
            return (self.random_seed(), None);
        }
        let ticket = Ticket { secret: self.signer(player).secret, nonce: self.random_seed() };
        let owner = nearmiss_api::player_id(&ticket.secret);
        (nearmiss_api::ranked_seed(&owner, ticket.nonce), Some(ticket))
    }

    fn signers(&mut self, player: PlayerId) -> Vec<Credential> {
        let Some(server) = self.server.clone() else { return Vec::new() };
        let mut credentials = self.save().credentials(player);
        credentials.retain(|it| it.role != Role::Seeds && it.may_go_to(&server));
        credentials.sort_by_key(|it| (Reverse(it.role), it.made));
        credentials
    }
}
