//! A room's messages over plain requests, for a page whose proxy or browser opens no socket.
//! The page polls: each request carries a [`Parcel`] of messages, and is answered with the room's.

use super::connection::Connection;
use crate::{Server, Shared, connections::ConnectionPermit, error::HttpError, guard::Client};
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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// `None` for one that could not be read.
    code: Option<Code>,
    /// The random bytes that the page has drawn for its connection.
    connection: [u8; 16],
}

/// Keeps each page's connection open between its requests.
#[derive(Default)]
pub struct PollingPages(Mutex<HashMap<Key, PollingPage>>);

struct PollingPage {
    connection: Connection,
    last_heard: Instant,
    _permit: OwnedSemaphorePermit,
}

impl PollingPages {
    pub fn drop_silent(&self) {
        self.all().retain(|_, page| page.last_heard.elapsed() < SILENCE);
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Key, PollingPage>> {
        self.0.lock().expect("nothing panics here")
    }
}

pub async fn exchange(
    server: Shared,
    code: Result<Path<String>, PathRejection>,
    Extension(Client(address)): Extension<Client>,
    Extension(permit): Extension<ConnectionPermit>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Vec<u8>, HttpError> {
    if headers.get(header::CONTENT_TYPE).is_none_or(|kind| kind != TYPE) {
        return Err(HttpError::Malformed(format!("its type must be {TYPE}")));
    }
    if body.len() > LARGEST_PARCEL {
        return Ok(rooms::to_bytes(&refusal(Refusal::Unreadable)));
    }
    let answer = match rooms::from_bytes(&body) {
        None => refusal(Refusal::Stale),
        Some(Parcel { connection: None, .. }) => Vec::new(),
        Some(Parcel { connection: Some(connection), messages }) => {
            permit.move_to(&server.rooms.sockets);
            let key = Key { code: code?.parse().ok(), connection };
            relay(&server, key, address, messages).await.unwrap_or_else(refusal)
        }
    };
    Ok(rooms::to_bytes(&answer))
}

fn refusal(cause: Refusal) -> Vec<FromRoom> {
    vec![FromRoom::Refused(cause)]
}

/// Gives the room a page's messages, and returns those that the room has for it.
async fn relay(
    server: &Arc<Server>,
    key: Key,
    address: IpAddr,
    messages: Vec<ToRoom>,
) -> Result<Vec<FromRoom>, Refusal> {
    let mut messages = messages.into_iter();
    // It is put back at the end, so a refusal on the way closes its connection.
    let known = server.rooms.polling_pages.all().remove(&key);
    let mut page = match known {
        Some(page) => page,
        None => connect(server, key.code, address, messages.next()).await?,
    };
    page.last_heard = Instant::now();
    for message in messages {
        page.connection.send_to_room(message);
    }
    let mut answer = Vec::new();
    while let Some(message) = page.connection.try_next() {
        answer.push(message?);
    }
    server.rooms.polling_pages.all().insert(key, page);
    Ok(answer)
}

async fn connect(
    server: &Arc<Server>,
    code: Option<Code>,
    address: IpAddr,
    first: Option<ToRoom>,
) -> Result<PollingPage, Refusal> {
    // A page that does not say hello had a connection, which has been dropped.
    if !matches!(first, Some(ToRoom::Hello(_))) {
        return Err(Refusal::Silent);
    }
    let permit = server.rooms.sockets.clone().try_acquire_owned().or(Err(Refusal::Crowded))?;
    let connection = Connection::open(server, code, address, first).await?;
    Ok(PollingPage { connection, last_heard: Instant::now(), _permit: permit })
}
