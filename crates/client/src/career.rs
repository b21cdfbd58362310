//! A player's missions, rank and wardrobe. All but the choices is worked out from their runs.

use crate::Tab;
use nearmiss_games::{
    Listing,
    missions::{self, MISSIONS, Mission},
};
use nearmiss_save::{Attempt, Category, History, Picks, PlayerId};
use nearmiss_sim::Outfit;

pub const MISSIONS_A_RANK: usize = 3;
const OPEN_AT_ONCE: usize = 3;
/// A swapped mission goes this far down the list.
const SWAPPED_BY: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Rank(usize),
    /// Beating the finale of the game whose look it is.
    Clear,
}

/// What each of [`Outfit::look`] and of [`Outfit::trail`] takes.
pub const LOOKS: [Unlock; 5] =
    [Unlock::Rank(1), Unlock::Rank(2), Unlock::Rank(5), Unlock::Rank(12), Unlock::Clear];
pub const TRAILS: [Unlock; 4] =
    [Unlock::Rank(1), Unlock::Rank(3), Unlock::Rank(8), Unlock::Rank(16)];

pub struct Career {
    /// For each of [`MISSIONS`].
    is_done: Vec<bool>,
    picks: Picks,
}

impl Career {
    /// A mission is done as soon as it is announced, so runs in progress count too.
    pub fn of(tab: &mut Tab, player: PlayerId) -> Self {
        Self::without(tab, player, None)
    }

    /// As it would be without the run that is this `attempt`.
    pub(crate) fn without(tab: &mut Tab, player: PlayerId, attempt: Option<Attempt>) -> Self {
        let save = tab.save();
        let kept = save.kept_runs();
        let in_progress = kept.iter().map(|kept| &kept.record).filter(|run| run.player == player);
        let runs = save.history(player).all().chain(in_progress);
        let runs = runs.filter(|run| Some(run.attempt) != attempt);
        let ids: Vec<&str> = runs.flat_map(|run| &run.achievements).map(String::as_str).collect();
        let earned: Vec<_> = MISSIONS.iter().filter(|it| ids.contains(&it.id)).collect();
        let is_done = MISSIONS.iter().map(|mission| earned.iter().any(|it| it.covers(mission)));
        Self { is_done: is_done.collect(), picks: save.picks(player) }
    }

    pub fn done(&self) -> impl Iterator<Item = &'static Mission> {
        MISSIONS
            .iter()
            .zip(&self.is_done)
            .filter_map(|(mission, is_done)| is_done.then_some(mission))
    }

    /// From 1.
    pub fn rank(&self) -> usize {
        1 + self.done().count() / MISSIONS_A_RANK
    }

    /// The first three that are not done, and are of different games.
    pub fn open(&self) -> Vec<&'static Mission> {
        let mut open: Vec<&Mission> = Vec::new();
        while open.len() < OPEN_AT_ONCE {
            let may_open = |(index, mission): &(usize, &Mission)| {
                !self.is_done[*index] && open.iter().all(|other| other.game != mission.game)
            };
            let place = |(index, mission): &(usize, &Mission)| {
                let id = mission.id;
                index + SWAPPED_BY * self.picks.swaps.iter().filter(|swap| swap.1 == id).count()
            };
            let Some((_, next)) = MISSIONS.iter().enumerate().filter(may_open).min_by_key(place)
            else {
                break;
            };
            open.push(next);
        }
        open
    }

    pub fn open_in(&self, game: &str) -> Option<&'static Mission> {
        self.open().into_iter().find(|mission| mission.game == game)
    }

    /// Once a day, and only while there is another to swap for.
    pub fn may_swap(&self, today: u32) -> bool {
        self.picks.swaps.iter().all(|swap| swap.0 != today)
            && MISSIONS.len() - self.done().count() > self.open().len()
    }

    pub fn has(&self, unlock: Unlock, game: &str) -> bool {
        match unlock {
            Unlock::Rank(rank) => self.rank() >= rank,
            Unlock::Clear => self.done().any(|mission| Some(mission) == missions::clearing(game)),
        }
    }

    pub fn outfit(&self, game: &str) -> Outfit {
        let allowed = |chosen: Option<u8>, unlocks: &[Unlock]| {
            let is_earned =
                |&it: &u8| unlocks.get(usize::from(it)).is_some_and(|&it| self.has(it, game));
            chosen.filter(is_earned).unwrap_or(0)
        };
        let look = self.picks.looks.iter().find(|look| look.0 == game).map(|look| look.1);
        Outfit { look: allowed(look, &LOOKS), trail: allowed(self.picks.trail, &TRAILS) }
    }
}

/// The type of [`prepare_run`].
pub(crate) type Preparer = fn(&mut Tab, PlayerId, &str) -> (Outfit, Option<&'static Mission>);

/// What a player wears in a run of this game, and their open mission in it.
pub(crate) fn prepare_run(
    tab: &mut Tab,
    player: PlayerId,
    game: &str,
) -> (Outfit, Option<&'static Mission>) {
    let career = Career::of(tab, player);
    (career.outfit(game), career.open_in(game))
}

/// How many of a mode's five medals a player holds. One that was won under earlier rules is kept.
pub fn medals_won(history: History, game: &Listing, mode_id: &str) -> usize {
    let mut most = 0;
    for mode in game.modes.iter().filter(|mode| mode.id == mode_id) {
        if let Some(best) = history.best(&Category::ordinary(game.id, mode.id, mode.revision)) {
            most = most.max(mode.medals.partition_point(|&target| target <= best.score));
        }
    }
    most
}

/// The look or trail that the lowest rank above this one unlocks, and that rank.
pub fn next_unlock(rank: usize) -> Option<(Outfit, usize)> {
    let looks = (0..).zip(LOOKS).map(|(look, unlock)| (Outfit { look, trail: 0 }, unlock));
    let trails = (0..).zip(TRAILS).map(|(trail, unlock)| (Outfit { look: 0, trail }, unlock));
    let by_rank = looks.chain(trails).filter_map(|(outfit, unlock)| match unlock {
        Unlock::Rank(needs) if needs > rank => Some((outfit, needs)),
        Unlock::Rank(_) | Unlock::Clear => None,
    });
    by_rank.min_by_key(|&(_, needs)| needs)
}

impl Tab {
    /// That of whoever is playing.
    pub fn career(&mut self) -> Career {
        let player = self.playing();
        Career::of(self, player)
    }

    pub fn swap_mission(&mut self, id: &str) {
        let career = self.career();
        let today = self.today();
        if career.may_swap(today) && career.open().iter().any(|mission| mission.id == id) {
            self.change_picks(|picks| picks.swaps.push((today, id.into())));
        }
    }

    pub fn wear(&mut self, game: &str, Outfit { look, trail }: Outfit) {
        self.change_picks(|picks| {
            picks.looks.retain(|(other, _)| other != game);
            picks.looks.push((game.into(), look));
            picks.trail = Some(trail);
        });
    }

    fn change_picks(&mut self, change: impl FnOnce(&mut Picks)) {
        let player = self.playing();
        let written = self.save().change_picks(player, change);
        self.report(written);
    }
}
