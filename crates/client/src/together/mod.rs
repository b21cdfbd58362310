//! Playing together: a page's place in a room, and several players at one screen.
//!
//! A [`RoomClient`] is the page's end of a room. A [`Racer`] plays its seat, and a [`Spectator`]
//! shows the host other seats. A [`RemoteRoom`] joins a client to the server, and [`Versus`] holds
//! a room and its clients in the one page.

mod announcer;
mod choices;
mod fingers;
mod hands;
mod hosting;
mod own_seat;
mod pad_seats;
mod passes;
mod racer;
mod remote;
mod rerun;
mod room_client;
mod seat_tape;
mod spectator;
mod standings;
mod transport;
mod versus;
mod wall;

pub use announcer::{Announcement, Announcer};
pub use choices::{Choice, Choices, Variant};
pub use fingers::{PlayerField, SharedTouch};
pub use hands::Hand;
pub use hosting::{HostAction, HostError, NextRound};
pub use own_seat::OtherSeat;
pub use passes::{HostedRoom, Passes, RoomSummary};
pub use racer::Racer;
pub use remote::{Entrance, RemoteRoom, RoomPage, RoomWarning};
pub use rerun::Rerun;
pub use room_client::{Notice, RoomClient, RoomPhase};
pub use spectator::{Follower, Spectator};
pub use standings::{Podium, Standing, Step, podium, standings};
pub use transport::{Call, NetworkEvent, PostReply};
pub use versus::{KeyUse, MOST_AT_ONE_SCREEN, Rival, Versus};
pub use wall::arrange;

use nearmiss_api::rooms::{Course, Plan, Round};
use nearmiss_games::{Entry, Mode};
use nearmiss_sim::Run;

/// The games that have been downloaded, in the menu's order.
#[derive(Clone)]
pub struct Games(pub Vec<&'static Entry>);

/// A round's course, ready to play.
#[derive(Clone)]
pub struct RoundSetup {
    pub round: u16,
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub beginning: Run,
}

impl Games {
    pub fn find(&self, id: &str) -> Option<&'static Entry> {
        self.0.iter().copied().find(|entry| entry.id == id)
    }

    pub fn set_up(&self, round: &Round) -> Option<RoundSetup> {
        let entry = self.find(&round.course.game)?;
        let (mode, beginning) = entry.start_as(&round.course.header(round.seed)).ok()?;
        Some(RoundSetup { round: round.number, entry, mode, beginning })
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
