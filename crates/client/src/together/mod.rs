//! Playing together: a page's place in a room, and several players at one screen.
//!
//! A [`Guest`] is the page's end of the socket. A [`Racer`] plays its seat, and a [`Gallery`] shows
//! the host other seats. [`Versus`] holds a room and its guests in the one page.

mod gallery;
mod guest;
mod hands;
mod logbook;
mod passes;
mod racer;
mod standings;
mod versus;
mod wall;

pub use gallery::{Follower, Gallery};
pub use guest::{Call, Guest, Stage};
pub use hands::Hand;
pub use passes::{Hosted, Passes};
pub use racer::Racer;
pub use standings::{Standing, podium, standings};
pub use versus::{MOST_AT_ONE_SCREEN, Rival, Versus};
pub use wall::arrange;

use nearmiss_api::rooms::{Course, Plan, Round};
use nearmiss_games::{Entry, Mode};
use nearmiss_sim::Run;

/// The games that have been downloaded, in the menu's order.
#[derive(Clone)]
pub struct Games(pub Vec<&'static Entry>);

/// A round's course, ready to play.
#[derive(Clone)]
pub struct Track {
    pub round: u16,
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub beginning: Run,
}

impl Games {
    pub fn find(&self, id: &str) -> Option<&'static Entry> {
        self.0.iter().copied().find(|entry| entry.id == id)
    }

    pub fn track(&self, round: &Round) -> Option<Track> {
        let entry = self.find(&round.course.game)?;
        let (mode, beginning) = entry.start_as(&round.course.header(round.seed)).ok()?;
        Some(Track { round: round.number, entry, mode, beginning })
    }

    /// One round of `game`, or of each game, in the mode with this id where it has one.
    pub fn plan(&self, game: Option<&str>, mode: &str, level: &[u8], minutes: u8) -> Plan {
        let course = |entry: &&Entry| {
            let mode = entry.mode(mode).unwrap_or(entry.lead_mode());
            Course {
                game: entry.id.into(),
                mode: mode.id.into(),
                revision: mode.revision,
                level: level.into(),
            }
        };
        let is_listed = |entry: &Entry| nearmiss_games::LISTINGS.iter().any(|it| it.id == entry.id);
        let chosen =
            self.0.iter().filter(|entry| game.map_or(is_listed(entry), |id| id == entry.id));
        Plan { courses: chosen.map(course).collect(), minutes }
    }
}
