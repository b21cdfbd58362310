//! A page's WebSocket: who may open one, and passing its messages to its room and back.

use super::Live;
use crate::{Config, Server, Shared, error::Refusal, guard::Client};
use axum::{
    Extension,
    extract::{
        Path, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    http::{HeaderMap, header},
    response::Response,
};
use nearmiss_api::rooms::{self, Code, FromRoom, Hello, LARGEST_MESSAGE, Refusal as Cause, ToRoom};
use std::{net::IpAddr, sync::Arc};
use tokio::time::timeout;

/// Most messages are a few dozen bytes, and every socket has one of these.
const READ_BUFFER: usize = 512;

pub async fn upgrade(
    server: Shared,
    Path(code): Path<String>,
    Extension(Client(address)): Extension<Client>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|rejection| Refusal::Malformed(rejection.body_text()))?;
    if !is_welcome(&server.config, &headers) {
        return Err(Refusal::ForeignOrigin);
    }
    let place = server.rooms.sockets.clone().try_acquire_owned().or(Err(Refusal::Busy))?;
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(LARGEST_MESSAGE);
    Ok(upgrade.max_frame_size(LARGEST_MESSAGE).on_upgrade(async move |mut socket| {
        // A browser hides why a handshake failed, so these causes come as a message.
        if let Err(Some(cause)) = attend(&server, code.parse().ok(), address, &mut socket).await {
            let _ = send(&server, &mut socket, rooms::to_bytes(&FromRoom::Refused(cause))).await;
        }
        let _ = timeout(server.config.patience, socket.send(Message::Close(None))).await;
        drop(place);
    }))
}

/// Browsers do not hold sockets to CORS, so the same origins are checked here. Other programs send
/// no origin.
fn is_welcome(config: &Config, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let text = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    text.split_once("://").zip(host).is_some_and(|((_, own), host)| own.eq_ignore_ascii_case(host))
        || config.origins.contains(origin)
        || (config.join_urls)().iter().any(|url| url.starts_with(&format!("{text}/")))
}

/// Ends when the socket or the room does, with a cause if the page is to be told one.
async fn attend(
    server: &Arc<Server>,
    code: Option<Code>,
    address: IpAddr,
    socket: &mut WebSocket,
) -> Result<(), Option<Cause>> {
    let first = timeout(server.config.patience, socket.recv()).await;
    let first = first.ok().flatten().and_then(Result::ok).ok_or(None)?;
    let _socket = server.rooms.allowances.take_socket(address).ok_or(Cause::TooOften)?;
    let Some(ToRoom::Hello(hello)) = read(first) else { return Err(Some(Cause::Stale)) };
    let live = match code {
        Some(code) => super::find(server, code).await.or(Err(None))?,
        None => None,
    };
    let (is_host, is_known) = live.as_ref().map_or((false, false), |live| recognise(live, &hello));
    // Whoever guesses codes at a school does not keep its players from their seats.
    if !is_known && !server.rooms.allowances.may_guess(address, live.is_none()) {
        return Err(Some(Cause::TooOften));
    }
    let live = live.ok_or(Cause::NoSuchRoom)?;
    if is_host {
        let addresses = FromRoom::Addresses((server.config.join_urls)());
        send(server, socket, rooms::to_bytes(&addresses)).await.ok_or(None)?;
    }
    let (link, mut mailbox) = live.connect();
    live.state().room.hear(link, Some(ToRoom::Hello(hello)), live.now());
    loop {
        tokio::select! {
            biased;
            bytes = mailbox.recv() => match bytes {
                Some(bytes) => if send(server, socket, bytes).await.is_none() { break },
                None => break,
            },
            message = socket.recv() => match message {
                None | Some(Err(_) | Ok(Message::Close(_))) => break,
                Some(Ok(message)) => live.state().room.hear(link, read(message), live.now()),
            },
        }
    }
    live.state().disconnect(link);
    Ok(())
}

/// Whether it is the host, and whether it is the host or a player.
fn recognise(live: &Live, hello: &Hello) -> (bool, bool) {
    let (state, host) = (live.state(), hello.host.as_ref().and_then(|secret| secret.player()));
    let ledger = state.room.ledger();
    let is_host = host.as_ref() == Some(&ledger.door.host);
    (is_host, is_host || hello.player.player().is_some_and(|player| ledger.knows(&player)))
}

fn read(message: Message) -> Option<ToRoom> {
    match message {
        Message::Binary(bytes) => rooms::from_bytes(&bytes),
        Message::Ping(_) | Message::Pong(_) => Some(ToRoom::Here),
        Message::Text(_) | Message::Close(_) => None,
    }
}

async fn send(server: &Server, socket: &mut WebSocket, bytes: Vec<u8>) -> Option<()> {
    timeout(server.config.patience, socket.send(bytes.into())).await.ok()?.ok()
}
