//! A page in a room on the server: its client, the way to reach it, and which screen it shows.

use super::{
    Call, NetworkEvent, Passes, RoomClient, RoomPhase,
    transport::{ConnectionEvent, Transport},
};
use crate::Tab;
use nearmiss_api::rooms::{Code, Effect, FromRoom, Refusal};

/// With no connection for this many milliseconds, the page says that something is wrong.
const PATIENCE: f64 = 5000.0;
/// By plain requests, the big screen asks for its fields this often, and other pages for updates.
const ASK_FOR_FIELDS: f64 = 150.0;
const ASK_FOR_UPDATES: f64 = 400.0;

/// What the page is laid out for. A round is known by its seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomPage {
    Connecting,
    Ended(Refusal),
    Closed,
    /// Another tab plays the seat.
    Elsewhere,
    Join {
        is_locked: bool,
    },
    /// Is this still the same person?
    Asking,
    /// Who plays next?
    Switching,
    Lobby {
        seed: u64,
        is_match_over: bool,
    },
    Racing(u64),
    BigScreen(u64),
}

/// How a lobby comes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrance {
    Quiet,
    /// This page has just seen a round or the match end.
    Celebrating,
    /// The same, and hands at this screen may still be playing.
    AfterPlaying,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomWarning {
    /// With the cause, if the server gave one as it closed the connection.
    Reconnecting(Option<Refusal>),
    Unreachable,
    /// For the host: the server cannot write its database.
    Unsaved,
}

pub struct RemoteRoom {
    pub client: RoomClient,
    /// "Switch player" has been pressed.
    pub is_switching: bool,
    /// The address that the host has picked for the invitation.
    pub picked_site: Option<String>,
    transport: Transport,
    offline_since: Option<f64>,
    closed_for: Option<Refusal>,
}

impl RoomPage {
    /// How the lobby comes on, if `next` is one.
    pub fn entrance_of(self, next: Self) -> Entrance {
        let Self::Lobby { seed: ended, is_match_over } = next else { return Entrance::Quiet };
        match self {
            Self::Racing(seed) if seed == ended => Entrance::AfterPlaying,
            Self::BigScreen(seed) if seed == ended => Entrance::Celebrating,
            Self::Lobby { seed, is_match_over: false } if seed == ended && is_match_over => {
                Entrance::Celebrating
            }
            _ => Entrance::Quiet,
        }
    }

    /// Nobody touches these screens for minutes, and the host's laptop may be the server.
    pub fn keeps_screen_awake(self) -> bool {
        matches!(self, Self::Lobby { .. } | Self::Racing(_) | Self::BigScreen(_))
    }
}

impl RemoteRoom {
    pub fn new(tab: &mut Tab, code: Code, passes: Passes) -> Self {
        let random = u128::from(tab.machine.random()) << 64 | u128::from(tab.machine.random());
        Self {
            client: RoomClient::new(tab, code, passes),
            is_switching: false,
            picked_site: None,
            transport: Transport::new(random),
            offline_since: None,
            closed_for: None,
        }
    }

    /// Call often, and after each event. `now` is a stopwatch's, and `date` counts from 1970.
    pub fn poll(&mut self, now: f64, date: u64) -> Vec<Call> {
        self.client.note_date(date);
        if !matches!(self.client.phase(now), RoomPhase::Ended(_)) {
            let event = self.transport.poll(now);
            self.pass_on(event, now);
        }
        let is_in_round = self.client.view.as_ref().is_some_and(|view| view.is_in_round());
        if self.transport.is_ready_to_send() {
            let shows_fields = is_in_round && self.client.is_host();
            let ask_every = if shows_fields { ASK_FOR_FIELDS } else { ASK_FOR_UPDATES };
            self.transport.send(self.client.poll(now), ask_every, now);
        }
        if is_in_round {
            self.is_switching = false;
        }
        if self.client.is_connected() {
            self.offline_since = None;
            self.closed_for = None;
        } else if self.offline_since.is_none() {
            self.offline_since = Some(now);
        }
        std::mem::take(&mut self.transport.calls)
    }

    pub fn handle(&mut self, event: NetworkEvent, now: f64) {
        if !matches!(self.client.phase(now), RoomPhase::Ended(_)) {
            let event = self.transport.handle(event, now);
            self.pass_on(event, now);
        }
    }

    fn pass_on(&mut self, event: Option<ConnectionEvent>, now: f64) {
        match event {
            Some(ConnectionEvent::Connected) => self.client.note_connected(),
            Some(ConnectionEvent::Disconnected) => self.client.note_disconnected(),
            Some(ConnectionEvent::Messages(messages)) => {
                for message in messages {
                    if let FromRoom::Refused(cause) = message
                        && cause.effect() != Effect::Notice
                    {
                        self.closed_for = Some(cause);
                        self.transport.hang_up();
                    }
                    self.client.receive(message, now);
                }
            }
            None => {}
        }
    }

    /// See [`RoomClient::switch_seat`].
    pub fn switch_seat(&mut self, tab: &Tab, key: Option<&str>) {
        self.client.switch_seat(tab, key);
        self.is_switching = false;
        self.transport.hang_up();
    }

    pub fn layout(&self, now: f64) -> RoomPage {
        let client = &self.client;
        let (phase, view) = match (client.phase(now), &client.view) {
            (RoomPhase::Ended(cause), _) => return RoomPage::Ended(cause),
            (RoomPhase::Connecting, _) | (_, None) => return RoomPage::Connecting,
            (phase, Some(view)) => (phase, view),
        };
        let seed = client.round().map_or(0, |round| round.seed);
        match phase {
            _ if view.is_closed && !view.is_host => RoomPage::Closed,
            RoomPhase::Outside => RoomPage::Join { is_locked: view.is_locked },
            _ if self.is_switching => RoomPage::Switching,
            RoomPhase::Asking => RoomPage::Asking,
            _ if !view.is_host && !client.plays() => RoomPage::Elsewhere,
            RoomPhase::Lobby | RoomPhase::Results => {
                RoomPage::Lobby { seed, is_match_over: view.is_match_over }
            }
            _ if client.plays() => RoomPage::Racing(seed),
            _ => RoomPage::BigScreen(seed),
        }
    }

    pub fn trouble(&self, now: f64) -> Option<RoomWarning> {
        let view = self.client.view.as_ref();
        let Some(since) = self.offline_since else {
            let is_unsaved = view.is_some_and(|view| view.is_unsaved);
            return if is_unsaved { Some(RoomWarning::Unsaved) } else { None };
        };
        let has_waited = now >= since + PATIENCE;
        match self.closed_for {
            Some(cause) if cause.effect() == Effect::Final => None,
            Some(cause) => Some(RoomWarning::Reconnecting(Some(cause))),
            None if has_waited => Some(RoomWarning::Unreachable),
            None if view.is_some() => Some(RoomWarning::Reconnecting(None)),
            None => None,
        }
    }

    /// Where other devices may reach the arcade, the likeliest first. `page` is this one's address.
    pub fn sites(&self, page: &str) -> Vec<String> {
        let mut sites = self.client.view.as_ref().map_or(Vec::new(), |view| view.addresses.clone());
        if !crate::share::is_only_here(page) {
            sites.retain(|site| site != page);
            sites.insert(0, page.into());
        }
        sites
    }

    /// The one that the invitation shows.
    pub fn site(&self, page: &str) -> Option<String> {
        let sites = self.sites(page);
        let picked = self.picked_site.as_ref().filter(|picked| sites.contains(picked));
        picked.or(sites.first()).cloned()
    }
}
