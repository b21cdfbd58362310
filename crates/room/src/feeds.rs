//! Passing tapes on to the big screen. It gets only what has been simulated, so that no tape can
//! crash its page.

use crate::{ConnectionId, Mail, Room, TapePiece, tapes::SeatRun};
use nearmiss_api::rooms::{Feed, FromRoom, MOST_FOLLOWED, SeatId};
use nearmiss_sim::Tick;

/// A seat whose field a host's page shows.
pub(crate) struct Followed {
    pub seat: SeatId,
    by: ConnectionId,
    /// How much of its tape that page has.
    have: Option<Tick>,
}

impl Room {
    /// In place of those that the page followed before.
    pub(crate) fn follow(&mut self, by: ConnectionId, seats: &[(SeatId, Option<Tick>)]) {
        let Some(live) = &mut self.live_round else { return };
        live.followed.retain(|followed| followed.by != by);
        for &(seat, have) in seats.iter().take(MOST_FOLLOWED) {
            live.followed.push(Followed { seat, by, have });
        }
    }

    /// What the big screen lacks of the fields that it shows. A beat sends it, and an owner can send
    /// it sooner, after [`Room::finish_work`].
    pub fn take_feeds(&mut self) -> Vec<Mail> {
        let round = self.state.round_count();
        let mut mail = Vec::new();
        let Some(live) = &mut self.live_round else { return mail };
        for one_pages in live.followed.chunk_by_mut(|one, other| one.by == other.by) {
            let to = one_pages[0].by;
            let mut feeds = Vec::new();
            for followed in one_pages {
                let Some(run) = live.runs.get(&followed.seat) else { continue };
                feeds.extend(followed.next_feed(run, &self.state.progress.tapes[&followed.seat]));
            }
            if !feeds.is_empty() {
                mail.push(Mail { to, message: FromRoom::Feeds { round, feeds } });
            }
        }
        mail
    }
}

impl Followed {
    fn next_feed(&mut self, run: &SeatRun, seat_tape: &TapePiece) -> Option<Feed> {
        let from = match self.have {
            Some(have) if have >= run.followable_from => have,
            // A new field waits for the simulation to catch up, or it would lag from then on.
            None if run.simulated < run.received => return None,
            _ => run.try_start,
        };
        if from >= run.simulated {
            return None;
        }
        self.have = Some(run.simulated);
        let tape = seat_tape.between(from, run.simulated);
        let is_start = from == run.try_start;
        Some(Feed { seat: self.seat, from, is_start, tape, outfit: seat_tape.outfit })
    }
}
