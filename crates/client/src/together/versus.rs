//! Two to four players at one screen. The page holds a room and a client for each, and passes their
//! messages by hand, so rounds and standings are those of any room. Its clock can be paused.

use super::{
    Choices, Games, Hand, HostAction, HostError, Passes, Racer, RoomClient, RoomPage, RoomPhase,
    Standing, standings,
};
use crate::{
    Tab, clock,
    devices::{PadState, Pads, Press, focus::steer},
};
use nearmiss_api::rooms::{END_NOTICE, LiveScore, Plan, SeatId};
use nearmiss_room::{BEAT, Change, ConnectionId, Room, RoomSettings, RoomState, Services, Time};
use nearmiss_save::{Command, Memory};
use nearmiss_sim::{Outfit, replay::Header};

pub const MOST_AT_ONE_SCREEN: usize = 4;
const HOST: ConnectionId = 0;

pub struct Rival {
    pub hand: Hand,
    /// Their gamepad has gone, and any other may take its place.
    pub is_unplugged: bool,
    pub client: RoomClient,
    pub racer: Option<Racer>,
    connection: ConnectionId,
    pub(super) pad: Pads,
    pub(super) pad_model: String,
}

/// What has become of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyUse {
    /// It is for the page's own controls, or the browser's.
    Unused,
    Used,
    /// Its set of keys asks for a seat.
    Joins(Hand),
}

impl KeyUse {
    fn used_if(is_used: bool) -> Self {
        if is_used { Self::Used } else { Self::Unused }
    }
}

pub struct Versus {
    /// It gives the orders, and has no seat.
    pub host: RoomClient,
    pub rivals: Vec<Rival>,
    pub is_paused: bool,
    /// As they were last polled.
    pub(super) pads: Vec<PadState>,
    games: Games,
    room: Room,
    now: f64,
    next_beat: f64,
    last_connection: ConnectionId,
    best_tries: Vec<BestTry>,
}

/// A seat's best try in the latest round that it played.
struct BestTry {
    seat: SeatId,
    replay: Vec<u8>,
}

impl Rival {
    pub(super) fn holds(&self, hand: Hand) -> bool {
        self.hand == hand && !self.is_unplugged
    }

    pub fn seat(&self) -> Option<SeatId> {
        self.client.view.as_ref()?.seat
    }
}

impl Versus {
    /// `look_of` gives the same for two names that look alike.
    pub fn new(tab: &mut Tab, games: Games, plan: Plan, look_of: fn(&str) -> String) -> Self {
        let mut passes = Passes::new(tab, Box::new(Memory::default()));
        let (code, secret) = passes.draw_room(tab).expect("memory has room");
        let host = nearmiss_api::player_id(&secret.0);
        let settings = RoomSettings { host, plan, ..RoomSettings::default() };
        let known = games.clone();
        let start_run =
            move |header: &Header| Some(known.find(&header.game)?.start_as(header).ok()?.1);
        let services = Services { start_run: Box::new(start_run), look_of };
        let mut versus = Self {
            host: RoomClient::new(tab, code, passes),
            rivals: Vec::new(),
            is_paused: false,
            pads: Vec::new(),
            games,
            room: Room::new(RoomState { settings, ..RoomState::default() }, services, time(0.0)),
            now: 0.0,
            next_beat: 0.0,
            last_connection: HOST,
            best_tries: Vec::new(),
        };
        versus.room.connect(HOST, time(0.0));
        versus.host.note_connected();
        versus.settle();
        versus
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    pub fn phase(&self) -> RoomPhase {
        self.host.phase(self.now)
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self.phase(), RoomPhase::Lobby | RoomPhase::Results)
    }

    /// Which screen shows: the lobby, or the fields of a round.
    pub fn page(&self) -> RoomPage {
        let seed = self.host.round().map_or(0, |round| round.seed);
        if !self.is_between_rounds() {
            return RoomPage::Racing(seed);
        }
        let is_match_over = self.host.view.as_ref().is_some_and(|view| view.is_match_over);
        RoomPage::Lobby { seed, is_match_over }
    }

    pub fn best_try(&self, seat: SeatId) -> Option<&[u8]> {
        self.best_tries.iter().find(|best| best.seat == seat).map(|best| &best.replay[..])
    }

    /// By the players' own fields, which are ahead of the room.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let live_score = |rival: &Rival| {
            let score = rival.racer.as_ref()?.best(&rival.client);
            Some(LiveScore { seat: rival.seat()?, score, is_connected: true })
        };
        let live: Vec<_> = self.rivals.iter().filter_map(live_score).collect();
        self.host.view.as_ref().map_or(Vec::new(), |view| standings(view, &live))
    }

    /// Whether there is a seat for `hand` now: a new one, or that of a gamepad that has gone.
    pub fn may_join(&self, hand: Hand) -> bool {
        let is_free = hand == Hand::Touch || !self.rivals.iter().any(|rival| rival.holds(hand));
        let has_new_seat = self.is_between_rounds() && self.rivals.len() < MOST_AT_ONE_SCREEN;
        is_free && (has_new_seat || self.empty_seat_for(hand).is_some())
    }

    fn empty_seat_for(&self, hand: Hand) -> Option<usize> {
        self.rivals.iter().position(|rival| rival.is_unplugged && matches!(hand, Hand::Pad(_)))
    }

    /// A new player's `name` is given the least number that no player has.
    pub fn join(&mut self, tab: &mut Tab, hand: Hand, name: impl Fn(usize) -> String) {
        if !self.may_join(hand) {
            return;
        }
        let pad_model = self.model_of(hand);
        if let Some(index) = self.empty_seat_for(hand) {
            let rival = &mut self.rivals[index];
            rival.hand = hand;
            rival.pad_model = pad_model;
            rival.is_unplugged = false;
            return;
        }
        let passes = Passes::new(tab, Box::new(Memory::default()));
        let mut client = RoomClient::new(tab, self.host.code, passes);
        let is_free = |name: &String| self.room.state().seated().all(|seat| seat.name != *name);
        client.join(&(1..).map(name).find(is_free).unwrap_or_default());
        let is_unused = |trail: &u8| self.rivals.iter().all(|it| it.client.outfit.trail != *trail);
        client.outfit = Outfit { trail: (0..).find(is_unused).unwrap_or(0), ..Outfit::default() };
        client.note_connected();
        self.last_connection += 1;
        self.room.connect(self.last_connection, time(self.now));
        self.rivals.push(Rival {
            hand,
            is_unplugged: false,
            client,
            racer: None,
            connection: self.last_connection,
            pad: Pads::default(),
            pad_model,
        });
        self.settle();
    }

    pub fn act(
        &mut self,
        action: HostAction,
        value: &str,
        choices: &Choices,
    ) -> Result<(), HostError> {
        let is_end = matches!(action, HostAction::End) && self.phase() == RoomPhase::Playing;
        self.host.host(action, value, choices)?;
        self.is_paused = false;
        self.settle();
        if is_end {
            // Everyone here has heard at once.
            self.now += (END_NOTICE + 1) as f64;
        }
        Ok(())
    }

    /// Gives a key to the player whose it is.
    pub fn press(&mut self, press: &Press) -> KeyUse {
        let key = Hand::of_key(press);
        let mut is_a_players = false;
        if let Some((hand, button)) = key
            && let Some(rival) = self.rivals.iter_mut().find(|rival| rival.holds(hand))
        {
            is_a_players = true;
            if let Some(racer) = &mut rival.racer {
                racer
                    .controls
                    .press(&Press { command: Some(Command::Play(button)), ..press.clone() });
            }
        }
        let is_between_rounds = self.is_between_rounds();
        if !is_between_rounds && !is_a_players && press.command == Some(Command::Pause) {
            if press.is_fresh() {
                self.is_paused = !self.is_paused;
            }
            return KeyUse::Used;
        }
        if !is_between_rounds && !self.is_paused {
            let is_bound = press.command.is_some_and(|command| command != Command::Mute);
            return KeyUse::used_if(key.is_some() || is_bound);
        }
        // A key that has been held since play must not run through the panel's buttons.
        if self.is_paused && press.repeat {
            return KeyUse::Used;
        }
        match (key, press.code.as_str()) {
            // It is the first player's action key, which they will try at once.
            (_, "Space") => KeyUse::used_if(is_a_players && is_between_rounds),
            (None, _) | (_, "Enter" | "Shift") => KeyUse::Unused,
            (Some((hand, _)), _) if press.is_fresh() && self.may_join(hand) => KeyUse::Joins(hand),
            // Some browsers would begin a search at `/`.
            (Some(_), _) => KeyUse::used_if(steer(press).is_none() && press.arrow().is_none()),
        }
    }

    /// The players have looked away.
    pub fn interrupt(&mut self) {
        self.is_paused = !self.is_between_rounds();
        for racer in self.rivals.iter_mut().flat_map(|rival| &mut rival.racer) {
            racer.controls.release_all();
        }
    }

    pub fn frame(&mut self, seconds: f32) {
        if seconds > clock::STALL_SECONDS {
            self.interrupt();
        }
        if self.is_paused || self.is_between_rounds() {
            return;
        }
        let seconds = seconds.min(clock::LONGEST_FRAME);
        self.now += f64::from(seconds) * 1000.0;
        for Rival { client, racer, .. } in &mut self.rivals {
            if let Some(racer) = racer {
                racer.frame(client, seconds, self.now);
            }
        }
        if self.now >= self.next_beat {
            self.next_beat = self.now + BEAT as f64;
            self.pass_messages();
        }
    }

    /// Passes messages until everyone has heard what has been said. That takes a pulse at most.
    fn settle(&mut self) {
        for _ in 0..1000 / BEAT + 3 {
            self.pass_messages();
        }
    }

    fn pass_messages(&mut self) {
        let now = self.now;
        let rivals = self.rivals.iter_mut().map(|rival| (rival.connection, &mut rival.client));
        let mut clients: Vec<_> = rivals.chain([(HOST, &mut self.host)]).collect();
        for (connection, client) in &mut clients {
            for message in client.poll(now) {
                self.room.receive(*connection, message, time(now));
            }
        }
        self.room.simulate();
        let beat = self.room.beat(time(now));
        for change in beat.changes {
            if let Change::Score { seat, replay: Some(replay), .. } = change {
                self.best_tries.retain(|best| best.seat != seat);
                self.best_tries.push(BestTry { seat, replay });
            }
        }
        for mail in beat.mail {
            if let Some((_, client)) = clients.iter_mut().find(|(id, _)| *id == mail.to) {
                client.receive(mail.message, now);
            }
        }
        self.rivals.retain(|rival| !matches!(rival.client.phase(now), RoomPhase::Ended(_)));
        self.update_racers();
    }

    /// Each player has a racer for as long as a round goes on.
    fn update_racers(&mut self) {
        for Rival { client, racer, .. } in &mut self.rivals {
            match client.round().filter(|round| !round.is_over) {
                None => *racer = None,
                Some(round) if racer.is_none() => {
                    *racer = self.games.set_up(round).map(|setup| Racer::new(setup, client));
                }
                Some(_) => {}
            }
        }
    }
}

fn time(now: f64) -> Time {
    Time { steady: now as u64, date: now as u64 }
}
