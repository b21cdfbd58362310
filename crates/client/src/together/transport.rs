//! Getting messages to the server and back, over any network that lets the page load.
//!
//! It first asks by a plain request whether the server is there. Firefox waits longer before each
//! socket that follows a failed one, up to a minute, so a socket is tried only once that is
//! answered. If none opens, as behind some proxies, plain requests carry the messages.

use nearmiss_api::rooms::{self, FromRoom, Parcel, Refusal, ToRoom};

/// A new probe does not wait for the last, which may have been lost.
const PROBE_EVERY: f64 = 750.0;
const SOCKET_WAIT: f64 = 2000.0;
/// The room speaks every second, so this much silence is a dead connection.
const SILENCE: f64 = 4000.0;

/// What the page is to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// In place of any other.
    OpenSocket,
    CloseSocket,
    Send(ToRoom),
    /// Post it, and give up after a few seconds.
    Post(Parcel),
}

#[derive(Clone, Debug)]
pub enum NetworkEvent {
    SocketOpened,
    /// `None` is one that cannot be read, and so of another version.
    SocketMessage(Option<FromRoom>),
    SocketClosed,
    /// To the parcel of this connection.
    Answered(Option<[u8; 16]>, PostReply),
}

#[derive(Clone, Debug)]
pub enum PostReply {
    /// None came, or a proxy says that the server is away.
    Lost,
    /// Something else has answered.
    Foreign,
    Messages(Vec<FromRoom>),
}

impl PostReply {
    pub fn of(status: u16, body: &[u8]) -> Self {
        match (status, rooms::from_bytes(body)) {
            (500.., _) => Self::Lost,
            (200, Some(messages)) => Self::Messages(messages),
            _ => Self::Foreign,
        }
    }
}

/// What a [`NetworkEvent`] or the passing of time means for the room's client.
pub(super) enum ConnectionEvent {
    Connected,
    Messages(Vec<FromRoom>),
    Disconnected,
}

enum State {
    Probing,
    Dialling,
    Socket { has_spoken: bool },
    Posting { is_waiting: bool },
}

pub(super) struct Transport {
    pub calls: Vec<Call>,
    state: State,
    /// When the state will have waited too long.
    deadline: f64,
    last_post: f64,
    /// Identifies the connection by plain requests. Each new one has the next number.
    connection_id: u128,
    has_socket_worked: bool,
    have_posts_worked: bool,
}

impl Transport {
    pub fn new(random: u128) -> Self {
        Self {
            calls: Vec::new(),
            state: State::Probing,
            deadline: 0.0,
            last_post: f64::MIN,
            connection_id: random,
            has_socket_worked: false,
            have_posts_worked: false,
        }
    }

    pub fn is_ready_to_send(&self) -> bool {
        matches!(self.state, State::Socket { .. } | State::Posting { is_waiting: false })
    }

    /// By plain requests, the room can answer only when it is asked: at least every `ask_every`.
    pub fn send(&mut self, messages: Vec<ToRoom>, ask_every: f64, now: f64) {
        if let State::Socket { .. } = self.state {
            self.calls.extend(messages.into_iter().map(Call::Send));
        } else if !messages.is_empty() || now >= self.last_post + ask_every {
            self.state = State::Posting { is_waiting: true };
            self.post(Parcel { connection: Some(self.connection_id.to_le_bytes()), messages }, now);
        }
    }

    pub fn poll(&mut self, now: f64) -> Option<ConnectionEvent> {
        match self.state {
            State::Probing if now >= self.last_post + PROBE_EVERY => {
                self.post(Parcel::default(), now);
                None
            }
            State::Probing => None,
            _ if now >= self.deadline => Some(self.fail(now)),
            _ => None,
        }
    }

    pub fn handle(&mut self, event: NetworkEvent, now: f64) -> Option<ConnectionEvent> {
        let connection_id = Some(self.connection_id.to_le_bytes());
        match (&self.state, event) {
            (State::Probing, NetworkEvent::Answered(None, PostReply::Lost)) => None,
            (State::Probing, NetworkEvent::Answered(None, _)) => {
                if self.have_posts_worked && !self.has_socket_worked {
                    return Some(self.start_posting(now));
                }
                self.calls.push(Call::OpenSocket);
                self.enter(State::Dialling, now + SOCKET_WAIT);
                None
            }
            (State::Dialling, NetworkEvent::SocketOpened) => {
                self.enter(State::Socket { has_spoken: false }, now + SILENCE);
                Some(ConnectionEvent::Connected)
            }
            (State::Socket { .. }, NetworkEvent::SocketMessage(message)) => {
                self.has_socket_worked = true;
                self.enter(State::Socket { has_spoken: true }, now + SILENCE);
                Some(ConnectionEvent::Messages(vec![
                    message.unwrap_or(FromRoom::Refused(Refusal::Stale)),
                ]))
            }
            (State::Dialling | State::Socket { .. }, NetworkEvent::SocketClosed) => {
                Some(self.fail(now))
            }
            (State::Posting { .. }, NetworkEvent::Answered(to, reply)) if to == connection_id => {
                let PostReply::Messages(messages) = reply else { return Some(self.fail(now)) };
                self.have_posts_worked = true;
                self.enter(State::Posting { is_waiting: false }, now + SILENCE);
                Some(ConnectionEvent::Messages(messages))
            }
            // It is of a connection that has been given up.
            _ => None,
        }
    }

    /// Gives the connection up, and looks for the server again.
    pub fn hang_up(&mut self) {
        self.calls.push(Call::CloseSocket);
        self.state = State::Probing;
    }

    fn fail(&mut self, now: f64) -> ConnectionEvent {
        let is_blocked =
            matches!(self.state, State::Dialling | State::Socket { has_spoken: false });
        self.hang_up();
        if is_blocked { self.start_posting(now) } else { ConnectionEvent::Disconnected }
    }

    fn start_posting(&mut self, now: f64) -> ConnectionEvent {
        self.connection_id = self.connection_id.wrapping_add(1);
        self.enter(State::Posting { is_waiting: false }, now + SILENCE);
        ConnectionEvent::Connected
    }

    fn post(&mut self, parcel: Parcel, now: f64) {
        self.calls.push(Call::Post(parcel));
        self.last_post = now;
    }

    fn enter(&mut self, state: State, deadline: f64) {
        self.state = state;
        self.deadline = deadline;
    }
}
