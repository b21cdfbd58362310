//! What any page may say. Nothing here trusts it.

use crate::{Connection, ConnectionId, Room, TapePiece, Time};
use nearmiss_api::{
    Secret,
    rooms::{Hello, MOST_PLAYERS, Milliseconds, Presence, Refusal, ToRoom, VERSION},
};
use nearmiss_sim::{Tick, ticks};

/// From one connection between two pulses. A page sends five, and more only to catch up.
const MOST_MESSAGES: u32 = 100;
/// Enough for two pages a player, and the host's. Past it, the oldest that plays no seat makes way.
const MOST_CONNECTIONS: usize = 2 * MOST_PLAYERS + 20;
/// A longer piece of tape is confirmed on the next beat, so that the page can send the rest.
const BACKLOG: Tick = ticks(3.0);
const HANDOVER_LASTS: Milliseconds = 10 * 60 * 1000;

impl Connection {
    fn count_message(&mut self, now: Time) -> Result<(), Refusal> {
        self.last_heard = now.steady;
        self.messages += 1;
        if self.messages > MOST_MESSAGES { Err(Refusal::TooFast) } else { Ok(()) }
    }
}

impl Room {
    /// Ids must rise.
    pub fn connect(&mut self, id: ConnectionId, now: Time) {
        self.connections.insert(id, Connection { last_heard: now.steady, ..Connection::default() });
        let is_spare = |it: &Connection| !it.is_host && (it.seat.is_none() || it.is_elsewhere);
        if self.connections.len() > MOST_CONNECTIONS
            && let Some((&oldest, _)) = self.connections.iter().find(|(_, it)| is_spare(it))
        {
            self.refuse(oldest, Refusal::Crowded);
        }
    }

    pub fn disconnect(&mut self, id: ConnectionId) {
        self.connections.remove(&id);
        self.follow(id, &[]);
    }

    pub fn receive(&mut self, id: ConnectionId, message: ToRoom, now: Time) {
        self.now = now;
        if let Err(refusal) = self.act_on(id, message) {
            self.refuse(id, refusal);
        }
    }

    /// A proxy may have sent it, so it says only that the connection is alive.
    pub fn receive_ping(&mut self, id: ConnectionId, now: Time) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        if let Err(refusal) = connection.count_message(now) {
            self.refuse(id, refusal);
        }
    }

    fn act_on(&mut self, id: ConnectionId, message: ToRoom) -> Result<(), Refusal> {
        let Some(connection) = self.connections.get_mut(&id) else { return Ok(()) };
        connection.count_message(self.now)?;
        match message {
            ToRoom::Hello(hello) => self.greet(id, &hello),
            _ if connection.player.is_none() => Ok(()),
            ToRoom::Here { is_asking } => {
                connection.is_asking = is_asking;
                Ok(())
            }
            ToRoom::Tape { round, from, tape, outfit, is_last } => {
                if tape.ticks() > BACKLOG {
                    connection.needs_pulse = true;
                }
                if let Some(seat) = connection.seat
                    && !connection.is_elsewhere
                    && round == self.state.round_count()
                {
                    self.receive_tape(seat, &TapePiece { from, tape, outfit }, is_last);
                }
                Ok(())
            }
            ToRoom::Join { name } => self.join(id, &name),
            ToRoom::NeverLeft => self.take_seat_back(id),
            ToRoom::Order(order) if connection.is_host => self.obey(id, order),
            ToRoom::Order(_) => Err(Refusal::NotHost),
        }
    }

    fn greet(&mut self, id: ConnectionId, hello: &Hello) -> Result<(), Refusal> {
        let player = hello.player.public_id().filter(|_| hello.version == VERSION);
        let player = player.ok_or(Refusal::Stale)?;
        let connection = self.connections.get_mut(&id).expect("it has just spoken");
        connection.ask_for_whole_view();
        // A connection stays who it first said that it was.
        if connection.player.is_some() {
            return Ok(());
        }
        connection.player = Some(player.clone());
        connection.claim = hello.claim;

        self.watch_for_break();
        if let Some(leaving) = hello.leaving.as_ref().and_then(Secret::public_id)
            && let Some(seat) = self.state.seat_of(&leaving)
        {
            self.vacate(seat.id, Presence::Left);
            self.update_rows();
        }
        if let Some(seat) = self.state.seat_of(&player)
            && seat.presence == Presence::Seated
        {
            self.give_seat_to_its_pages(seat.id);
        }
        self.greet_host(id, hello)
    }

    fn greet_host(&mut self, id: ConnectionId, hello: &Hello) -> Result<(), Refusal> {
        let Some(host) = hello.host.as_ref().and_then(Secret::public_id) else { return Ok(()) };
        if host != self.state.settings.host {
            let Some(handover) = &hello.handover else { return Ok(()) };
            self.hand_over(host, handover)?;
        }
        self.connections.get_mut(&id).expect("it has just spoken").is_host = true;
        if let Some((seed, clock)) = hello.clock {
            self.catch_up_with_host(seed, clock);
        }
        Ok(())
    }

    fn hand_over(&mut self, new_host: String, secret: &Secret) -> Result<(), Refusal> {
        let offer = self.state.settings.handover.as_ref().ok_or(Refusal::BadHandover)?;
        let is_fresh = self.now.date.abs_diff(offer.date) <= HANDOVER_LASTS;
        if !is_fresh || secret.public_id().as_ref() != Some(&offer.hash) {
            return Err(Refusal::BadHandover);
        }
        self.change_settings(|settings| {
            settings.host = new_host;
            settings.handover = None;
        });
        for (_, old) in self.connections.iter_mut().filter(|(_, it)| it.is_host) {
            old.is_host = false;
            old.ask_for_whole_view();
        }
        if let Some(live) = &mut self.live_round {
            live.followed.clear();
        }
        Ok(())
    }
}
