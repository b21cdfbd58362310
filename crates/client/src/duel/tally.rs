//! A player's duels: who has challenged them, how each rivalry stands, and what to send.

use super::{Challenge, Duel};
use crate::{
    Tab,
    play::{Session, recording_of},
    route::{Contest, FreePlay, Route},
};
use nearmiss_games::{Listing, listing};
use nearmiss_save::{Category, DuelId, History, PlayerId, Received, Rival, Rivals, Round};
use std::cmp::Reverse;

/// How a player stands with one rival.
#[derive(Debug, PartialEq)]
pub struct Standing {
    pub rival: DuelId,
    /// Empty if they have left it out.
    pub name: String,
    /// A round counts once the player has tried its course, and a tie counts for neither.
    pub won: u32,
    pub lost: u32,
    pub is_your_turn: bool,
    /// Whether the player has tried every course that they have sent.
    pub is_played_out: bool,
    /// Of their latest link.
    pub game: Option<&'static Listing>,
    pub address: String,
}

impl Standing {
    fn of(rival: &Rival, history: History) -> Self {
        let mut won = 0;
        let mut lost = 0;
        let mut is_played_out = true;
        for round in &rival.rounds {
            match best_on(history, &round.category, round.seed) {
                Some(best) if best > round.score => won += 1,
                Some(best) if best < round.score => lost += 1,
                Some(_) => {}
                None => is_played_out = false,
            }
        }
        let Received { name, game, text, .. } = &rival.latest;
        Self {
            rival: rival.id,
            name: name.clone(),
            won,
            lost,
            is_your_turn: is_waiting(rival),
            is_played_out,
            game: listing(game),
            address: Route::duel_address(text),
        }
    }
}

impl Tab {
    /// Those who are waiting for `player` come first, and then the latest.
    pub fn standings(&mut self, player: PlayerId) -> Vec<Standing> {
        let mut rivals = self.save().rivals(player).rivals;
        let history = self.save().history(player);
        rivals.sort_unstable_by_key(|rival| (!is_waiting(rival), Reverse(rival.latest.when)));
        rivals.iter().map(|rival| Standing::of(rival, history)).collect()
    }

    /// Call when `player` opens a duel, or has a run in one. Their own link makes no rival.
    pub fn receive_duel(&mut self, player: PlayerId, duel: &Duel) {
        let header = duel.course.header();
        let score = duel.course.beat.unwrap_or(0);
        let category = Category::of(&header);
        let round = Round { category, seed: header.setup.seed, score, tries: duel.tries };
        let now = self.machine.now();
        self.change_rivals(player, |rivals| {
            if rivals.own_ids.contains(&duel.sender) {
                return;
            }
            // The device's clock may have been set back since the last link.
            let known = rivals.rivals.iter().find(|rival| rival.id == duel.sender);
            let after = known.map_or(0, |rival| rival.answered.max(rival.latest.when));
            let when = now.max(after + 1);
            let latest = Received {
                when,
                name: duel.name.clone(),
                game: header.game,
                text: duel.text.clone(),
            };
            rivals.add(Rival { id: duel.sender, rounds: vec![round], latest, answered: 0 });
        });
    }

    pub fn forget_rival(&mut self, player: PlayerId, id: DuelId) {
        self.change_rivals(player, |rivals| rivals.rivals.retain(|rival| rival.id != id));
    }

    /// The id that `player` signs with, which is made on first use.
    pub fn duel_id(&mut self, player: PlayerId) -> DuelId {
        if let Some(&id) = self.save().rivals(player).own_ids.first() {
            return id;
        }
        let id = self.machine.random();
        self.change_rivals(player, |rivals| rivals.own_ids.push(id));
        id
    }

    /// The name that `player` has last chosen to send.
    pub fn signs_as(&mut self, player: PlayerId) -> Option<String> {
        self.save().rivals(player).signs_as
    }

    /// Someone who takes the name that the guest signs duels with is the one whom friends know.
    pub(crate) fn pass_on_signature(&mut self, guest: PlayerId, player: PlayerId, name: &str) {
        let Rivals { own_ids, signs_as, .. } = self.save().rivals(guest);
        if signs_as.as_ref().is_some_and(|signed| signed.eq_ignore_ascii_case(name)) {
            self.change_rivals(player, |rivals| rivals.own_ids = own_ids);
            self.change_rivals(guest, |rivals| {
                rivals.own_ids.clear();
                rivals.signs_as = None;
            });
        }
    }

    /// Call when `player` has copied or sent a challenge under this `name`.
    pub fn note_sent(&mut self, player: PlayerId, challenge: &Challenge, name: &str) {
        let now = self.machine.now();
        self.change_rivals(player, |rivals| {
            rivals.signs_as = Some(name.into());
            if let Some(rival) = rivals.rivals.iter_mut().find(|it| Some(it.id) == challenge.rival)
            {
                rival.answered = now.max(rival.latest.when);
            }
        });
    }

    fn change_rivals(&mut self, player: PlayerId, change: impl FnOnce(&mut Rivals)) {
        let written = self.save().change_rivals(player, change);
        self.report(written);
    }
}

fn best_on(history: History, category: &Category, seed: u64) -> Option<u32> {
    history.on_course(category, seed).iter().map(|run| run.score).max()
}

/// Whether they have sent a link since the player last sent one back.
fn is_waiting(rival: &Rival) -> bool {
    rival.latest.when > rival.answered
}

impl Session {
    pub fn duel(&self) -> Option<&Duel> {
        if let Contest::Duel(duel) = &self.plan.contest { Some(duel) } else { None }
    }

    /// How this run's player stands with whoever sent its duel, unless they sent it themselves.
    pub fn standing(&self, tab: &mut Tab) -> Option<Standing> {
        let duel = self.duel()?;
        tab.receive_duel(self.player(), duel);
        tab.standings(self.player()).into_iter().find(|it| it.rival == duel.sender)
    }

    /// The player's side of this round, once they have one.
    pub fn best_on_course(&self, tab: &mut Tab) -> Option<u32> {
        let history = tab.save().history(self.player());
        best_on(history, &Category::of(self.header()), self.header().setup.seed)
    }

    /// What to send from a result: this run, or in a duel the best of all the player's tries.
    pub fn challenge(&self, tab: &mut Tab) -> Challenge {
        let this_run = Challenge::of(&self.recording());
        let rival = self.standing(tab).map(|standing| standing.rival);
        let history = tab.save().history(self.player());
        let runs = history.on_course(&Category::of(self.header()), self.header().setup.seed);
        let tries = runs.len().max(1) as u32;
        let better = runs.into_iter().filter(|run| Some(run.score) > this_run.course.beat);
        let best = better.max_by_key(|run| run.score).cloned();
        let (Some(best), Some(_)) = (best, rival) else {
            return Challenge { tries, rival, ..this_run };
        };
        let recording = recording_of(tab, &best.id()).and_then(Result::ok);
        let course = FreePlay { beat: Some(best.score), ..this_run.course };
        Challenge { course, replay: recording.map(|it| it.replay), tries, rival }
    }
}
