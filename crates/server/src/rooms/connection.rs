//! One page's connection to a live room, whether a socket or plain requests carry its messages.

use super::{limits::SocketPermit, live::LiveRoom};
use crate::Server;
use nearmiss_api::rooms::{Code, FromRoom, Refusal, ToRoom};
use nearmiss_room::ConnectionId;
use std::{net::IpAddr, sync::Arc};
use tokio::sync::mpsc::{self, error::TryRecvError};

/// Dropping it takes the page out of the room.
pub struct Connection {
    live: Arc<LiveRoom>,
    id: ConnectionId,
    mailbox: mpsc::Receiver<FromRoom>,
    _permit: SocketPermit,
}

impl Connection {
    /// `first` is the page's first message, if that could be read.
    pub async fn open(
        server: &Arc<Server>,
        code: Option<Code>,
        address: IpAddr,
        first: Option<ToRoom>,
    ) -> Result<Self, Refusal> {
        let limits = &server.rooms.limits;
        let permit = limits.take_socket(address).ok_or(Refusal::TooOften)?;
        let Some(ToRoom::Hello(hello)) = first else { return Err(Refusal::Stale) };
        let live = match code {
            Some(code) => super::find_or_load(server, code).await.or(Err(Refusal::Unavailable))?,
            None => None,
        };
        let secrets = hello.host.iter().chain([&hello.player]);
        let hashes: Vec<_> = secrets.filter_map(|secret| secret.public_id()).collect();
        let is_known = live.as_ref().is_some_and(|live| hashes.iter().any(|it| live.knows(it)));
        // Whoever guesses codes at a school does not keep its players from their seats.
        if !is_known && !limits.may_guess(address, live.is_none()) {
            return Err(Refusal::TooOften);
        }
        let live = live.ok_or(Refusal::NoSuchRoom)?;
        let (id, mailbox) = live.connect()?;
        live.receive(id, ToRoom::Hello(hello));
        Ok(Self { live, id, mailbox, _permit: permit })
    }

    pub fn send_to_room(&self, message: ToRoom) {
        self.live.receive(self.id, message);
    }

    pub fn ping(&self) {
        self.live.receive_ping(self.id);
    }

    /// The room's next message. An error is the cause for which it has closed the connection.
    pub async fn next(&mut self) -> Result<FromRoom, Refusal> {
        open_or_closed(self.mailbox.recv().await)
    }

    /// The same, unless it would have to wait.
    pub fn try_next(&mut self) -> Option<Result<FromRoom, Refusal>> {
        match self.mailbox.try_recv() {
            Err(TryRecvError::Empty) => None,
            message => Some(open_or_closed(message.ok())),
        }
    }
}

fn open_or_closed(message: Option<FromRoom>) -> Result<FromRoom, Refusal> {
    match message {
        Some(FromRoom::Refused(cause)) if cause.closes_connection() => Err(cause),
        Some(message) => Ok(message),
        // Only a full mailbox is closed without a word.
        None => Err(Refusal::Behind),
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.live.disconnect(self.id);
    }
}
