//! A room's messages over plain requests, for a page whose proxy or browser opens no socket.

use super::connection::Connection;
use crate::{Server, Shared, connections::Place, error::HttpError, guard::Client};
use axum::{
    Extension,
    body::Bytes,
    extract::{Path, rejection::PathRejection},
    http::{HeaderMap, header},
};
use nearmiss_api::rooms::{self, Code, FromRoom, LARGEST_MESSAGE, Parcel, Refusal, ToRoom};
use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};
use tokio::sync::OwnedSemaphorePermit;

/// A browser asks before it posts this type to another origin, so CORS guards the route.
const TYPE: &str = "application/octet-stream";
/// It holds the longest round's tape.
const LARGEST_PARCEL: usize = 16 * LARGEST_MESSAGE;
/// A page asks at least twice a second.
const SILENCE: Duration = Duration::from_secs(10);

/// A room, and the name that a page has drawn for its connection.
type Key = (Option<Code>, [u8; 16]);

#[derive(Default)]
pub struct Senders(Mutex<HashMap<Key, Sender>>);

struct Sender {
    connection: Connection,
    last_heard: Instant,
    _place: OwnedSemaphorePermit,
}

impl Senders {
    pub fn drop_silent(&self) {
        self.all().retain(|_, sender| sender.last_heard.elapsed() < SILENCE);
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Key, Sender>> {
        self.0.lock().expect("nothing panics here")
    }
}

pub async fn exchange(
    server: Shared,
    code: Result<Path<String>, PathRejection>,
    Extension(Client(address)): Extension<Client>,
    Extension(place): Extension<Place>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Vec<u8>, HttpError> {
    if headers.get(header::CONTENT_TYPE).is_none_or(|kind| kind != TYPE) {
        return Err(HttpError::Malformed(format!("its type must be {TYPE}")));
    }
    let answer = match rooms::from_bytes(&body) {
        _ if body.len() > LARGEST_PARCEL => vec![FromRoom::Refused(Refusal::Unreadable)],
        None => vec![FromRoom::Refused(Refusal::Stale)],
        Some(Parcel { connection: None, .. }) => Vec::new(),
        Some(Parcel { connection: Some(name), messages }) => {
            place.move_to(&server.rooms.sockets);
            let passed = pass_on(&server, (code?.parse().ok(), name), address, messages).await;
            passed.unwrap_or_else(|cause| vec![FromRoom::Refused(cause)])
        }
    };
    Ok(rooms::to_bytes(&answer))
}

/// Gives the room a page's messages, and returns those that the room has for it.
async fn pass_on(
    server: &Arc<Server>,
    key: Key,
    address: IpAddr,
    messages: Vec<ToRoom>,
) -> Result<Vec<FromRoom>, Refusal> {
    let mut messages = messages.into_iter();
    let known = server.rooms.senders.all().remove(&key);
    let mut sender = match known {
        Some(sender) => sender,
        None => {
            let hello = messages.next().filter(|first| matches!(first, ToRoom::Hello(_)));
            let hello = hello.ok_or(Refusal::Silent)?;
            let place =
                server.rooms.sockets.clone().try_acquire_owned().or(Err(Refusal::Crowded))?;
            let connection = Connection::open(server, key.0, address, Some(hello)).await?;
            Sender { connection, last_heard: Instant::now(), _place: place }
        }
    };
    sender.last_heard = Instant::now();
    for message in messages {
        sender.connection.send(message);
    }
    let mut answer = Vec::new();
    while let Some(message) = sender.connection.try_next() {
        answer.push(message?);
    }
    server.rooms.senders.all().insert(key, sender);
    Ok(answer)
}
