//! What any page may say. Nothing here trusts it.

use crate::{Change, Link, LinkId, Room, Seat};
use nearmiss_api::rooms::{Hello, MOST_PLAYERS, Milliseconds, Refusal, SeatId, ToRoom, VERSION};
use nearmiss_sim::{Tick, ticks};

/// From one link between two pulses. A page sends five, and more only to catch up.
const MOST_MESSAGES: u32 = 100;
/// With the removed ones.
const MOST_SEATS: usize = 4 * MOST_PLAYERS;
/// Past this many links, the oldest that has no seat to play makes way.
const MOST_LINKS: usize = 2 * MOST_PLAYERS + 20;
/// A page that sends this much at once is told at once that it has come.
const BACKLOG: Tick = ticks(3.0);

impl Room {
    /// Ids must rise.
    pub fn connect(&mut self, link: LinkId, now: Milliseconds) {
        let is_spare = |link: &Link| !link.is_host && (link.seat.is_none() || link.is_elsewhere);
        self.links.insert(link, Link { heard: now, ..Link::default() });
        if self.links.len() > MOST_LINKS
            && let Some((&oldest, _)) = self.links.iter().find(|(_, link)| is_spare(link))
        {
            self.hang_up(oldest);
        }
    }

    /// `None` is a message that cannot be read.
    pub fn hear(&mut self, id: LinkId, message: Option<ToRoom>, now: Milliseconds) {
        let Some(link) = self.links.get_mut(&id) else { return };
        (link.heard, link.messages) = (now, link.messages + 1);
        let Some(message) = message.filter(|_| link.messages <= MOST_MESSAGES) else {
            return self.hang_up(id);
        };
        let (is_host, seat) = (link.is_host, link.seat.filter(|_| !link.is_elsewhere));
        let done = match message {
            ToRoom::Hello(hello) => self.greet(id, &hello, now),
            _ if link.player.is_none() => Ok(()),
            ToRoom::Here => Ok(()),
            ToRoom::Tape { round, from, tape, outfit, is_last } => {
                link.needs_pulse |= tape.ticks() > BACKLOG;
                if let Some(seat) = seat.filter(|_| usize::from(round) == self.ledger.rounds.len())
                {
                    self.take_tape(seat, (from, &tape), (outfit, is_last), now);
                }
                Ok(())
            }
            _ if self.ledger.door.is_closed(now) => Err(Refusal::Closed),
            ToRoom::Join { name } => self.join(id, &name, now),
            ToRoom::Order(order) if is_host => self.obey(id, order, now),
            ToRoom::Order(_) => Err(Refusal::NotHost),
        };
        if let Err(refusal) = done {
            self.refuse(id, refusal);
        }
    }

    fn greet(&mut self, id: LinkId, hello: &Hello, now: Milliseconds) -> Result<(), Refusal> {
        let player =
            hello.player.player().filter(|_| hello.version == VERSION).ok_or(Refusal::Stale)?;
        let link = self.links.get_mut(&id).expect("it has just spoken");
        (link.sent, link.needs_view, link.needs_resume) =
            (hello.seen.min(self.version), true, true);
        // A link stays who it first said that it was.
        if link.player.is_none() {
            let host = hello.host.as_ref().and_then(|secret| secret.player());
            link.is_host = host.as_ref() == Some(&self.ledger.door.host);
            if self.ledger.door.is_closed(now) && !link.is_host {
                return Err(Refusal::Closed);
            }
            let seat = self.ledger.seat_of(&player).map(|seat| seat.id);
            (link.player, link.claim) = (Some(player), hello.claim);
            seat.inspect(|&seat| self.seat_links(seat));
        }
        Ok(())
    }

    fn join(&mut self, id: LinkId, typed: &str, now: Milliseconds) -> Result<(), Refusal> {
        let Link { player: Some(player), seat: None, is_host, .. } = &self.links[&id] else {
            return Ok(());
        };
        let Self { ledger, .. } = &self;
        if ledger.door.is_locked && !is_host {
            return Err(Refusal::Locked);
        }
        if ledger.seated().count() >= MOST_PLAYERS || ledger.seats.len() >= MOST_SEATS {
            return Err(Refusal::Full);
        }
        let name = ledger.distinct_name(nearmiss_api::name(typed).ok_or(Refusal::BadName)?, None);
        let (id, player) = (ledger.seats.len() as SeatId, player.clone());
        let seat = Seat { id, player, name, joined: now, is_removed: false };
        self.touch(now, |_| {});
        self.rows.push((seat.row(), self.version));
        self.change(Change::Seat(seat));
        self.seat_links(id);
        Ok(())
    }

    /// Gives the seat to each link of its player. Of those, the greatest claim plays it.
    fn seat_links(&mut self, seat: SeatId) {
        let player = Some(&self.ledger.seats[usize::from(seat)].player);
        let mut links: Vec<_> =
            self.links.values_mut().filter(|it| it.player.as_ref() == player).collect();
        let may_play =
            (0..links.len()).filter(|&it| !links[it].is_elsewhere && links[it].claim > 0);
        let playing = may_play.max_by_key(|&it| links[it].claim);
        for (index, link) in links.iter_mut().enumerate() {
            if link.seat.replace(seat).is_none() {
                (link.sent, link.needs_view, link.needs_resume) = (0, true, true);
            }
            (link.is_elsewhere, link.needs_pulse) = (Some(index) != playing, true);
        }
    }
}
