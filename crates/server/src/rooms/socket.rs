//! A page's WebSocket: who may open one, and passing its messages to its room and back.

use super::connection::Connection;
use crate::{Config, Server, Shared, error::HttpError, guard::Client};
use axum::{
    Extension,
    body::Body,
    extract::{Path, Request},
    http::{HeaderMap, header},
    response::Response,
};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use nearmiss_api::rooms::{self, Code, FromRoom, LARGEST_MESSAGE, Refusal, ToRoom};
use std::{net::IpAddr, sync::Arc};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        handshake::server::create_response_with_body,
        protocol::{CloseFrame, Role, WebSocketConfig},
    },
};

type WebSocket = WebSocketStream<TcpStream>;

/// Most messages are a few dozen bytes, and every socket has one of these.
const READ_BUFFER: usize = 512;
/// A socket's closing code is this, plus the number of its cause.
const FIRST_CLOSE_CODE: u16 = 4000;

pub async fn upgrade(
    server: Shared,
    Path(code): Path<String>,
    Extension(Client(address)): Extension<Client>,
    request: Request,
) -> Result<Response, HttpError> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|error| HttpError::Malformed(error.to_string()))?;
    if !is_allowed_origin(&server.config, request.headers()) {
        return Err(HttpError::ForeignOrigin);
    }
    let permit = server.rooms.sockets.clone().try_acquire_owned().or(Err(HttpError::Busy))?;
    let upgrading = hyper::upgrade::on(request);
    server.rooms.threads.clone().spawn(async move {
        let Some(mut socket) = take_over(upgrading).await else { return };
        // A browser hides why a handshake failed, so these causes come over the socket.
        let cause = relay(&server, code.parse().ok(), address, &mut socket).await;
        let _ = timeout(server.config.time_limit, close(&mut socket, cause)).await;
        drop(permit);
    });
    Ok(response)
}

/// Moves the connection from the threads that serve HTTP to those that this runs on.
async fn take_over(upgrading: OnUpgrade) -> Option<WebSocket> {
    let parts = upgrading.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let stream = TcpStream::from_std(parts.io.into_inner().into_std().ok()?).ok()?;
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    let already_read = parts.read_buf.to_vec();
    Some(WebSocket::from_partially_read(stream, already_read, Role::Server, Some(config)).await)
}

/// Browsers do not hold sockets to CORS, so the same origins are checked here. Other programs send
/// no origin.
fn is_allowed_origin(config: &Config, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let text = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_same_host = match (text.split_once("://"), host) {
        (Some((_, origin_host)), Some(host)) => origin_host.eq_ignore_ascii_case(host),
        _ => false,
    };
    is_same_host
        || config.origins.contains(origin)
        || (config.join_urls)().iter().any(|url| url.starts_with(&format!("{text}/")))
}

/// Passes messages both ways until either side ends. Gives the cause, unless the page has left.
async fn relay(
    server: &Arc<Server>,
    code: Option<Code>,
    address: IpAddr,
    socket: &mut WebSocket,
) -> Option<Refusal> {
    let time_limit = server.config.time_limit;
    let first = match timeout(time_limit, socket.next()).await {
        Ok(first) => first?,
        Err(_) => return Some(Refusal::Silent),
    };
    let Ok(first) = first else { return Some(Refusal::Unreadable) };
    let mut connection = match Connection::open(server, code, address, read(first)).await {
        Ok(connection) => connection,
        Err(cause) => return Some(cause),
    };
    loop {
        tokio::select! {
            biased;
            message = connection.next() => match message {
                Ok(message) => {
                    let sent = timeout(time_limit, send(socket, &message)).await;
                    if !matches!(sent, Ok(Ok(()))) {
                        return None;
                    }
                }
                Err(cause) => return Some(cause),
            },
            message = socket.next() => match message? {
                Ok(Message::Close(_)) => return None,
                Ok(Message::Ping(_) | Message::Pong(_)) => connection.ping(),
                message => match message.ok().and_then(read) {
                    Some(message) => connection.send_to_room(message),
                    None => return Some(Refusal::Unreadable),
                },
            },
        }
    }
}

fn read(message: Message) -> Option<ToRoom> {
    let Message::Binary(bytes) = message else { return None };
    rooms::from_bytes(&bytes)
}

async fn send(socket: &mut WebSocket, message: &FromRoom) -> Result<(), Error> {
    socket.send(rooms::to_bytes(message).into()).await
}

/// The cause goes as a message, and in the closing frame for those who watch a network's log.
async fn close(socket: &mut WebSocket, cause: Option<Refusal>) -> Result<(), Error> {
    let Some(cause) = cause else { return socket.send(Message::Close(None)).await };
    send(socket, &FromRoom::Refused(cause)).await?;
    let code = (FIRST_CLOSE_CODE + cause as u16).into();
    socket
        .send(Message::Close(Some(CloseFrame { code, reason: format!("{cause:?}").into() })))
        .await
}
