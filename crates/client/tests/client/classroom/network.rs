//! The Wi-Fi, the proxies and the browsers' sockets.

use super::Classroom;
use nearmiss_api::rooms::{self, FromRoom, Parcel, Refusal};
use nearmiss_client::together::{Call, NetworkEvent, PostReply};
use nearmiss_room::{ConnectionId, Mail};

/// Firefox waits this long before a socket that follows a failed one, half as long again after each
/// further failure, and at most a minute.
const FIRST_PENALTY: u64 = 300;
const LONGEST_PENALTY: u64 = 60_000;

pub struct Packet {
    due: u64,
    page: usize,
    contents: Contents,
}

#[derive(Clone)]
enum Contents {
    Up(ConnectionId, Vec<u8>),
    Down(ConnectionId, Vec<u8>),
    Request(Vec<u8>),
    Response(Option<[u8; 16]>, Vec<u8>),
}

impl Classroom {
    pub(super) fn make_calls(&mut self, index: usize) {
        let now = self.now;
        let page = &mut self.pages[index];
        for call in page.room.poll(now as f64, page.device.now.get()) {
            match call {
                Call::OpenSocket => {
                    self.pages[index].opens_at = Some(now + self.pages[index].penalty)
                }
                Call::CloseSocket => self.hang_up(index),
                Call::Send(message) => {
                    let bytes = rooms::to_bytes(&message);
                    assert!(bytes.len() <= rooms::LARGEST_MESSAGE);
                    if let Some(socket) = self.pages[index].socket {
                        self.send_loosely(index, Contents::Up(socket, bytes));
                    }
                }
                Call::Post(parcel) => self.send(index, Contents::Request(rooms::to_bytes(&parcel))),
            }
        }
        if self.pages[index].opens_at.take_if(|due| *due <= now).is_some() {
            self.open_socket(index);
        }
    }

    fn open_socket(&mut self, index: usize) {
        let page = &mut self.pages[index];
        let event = if page.is_offline || page.blocks_sockets || !self.server.is_up() {
            page.penalty = (page.penalty * 3 / 2).clamp(FIRST_PENALTY, LONGEST_PENALTY);
            NetworkEvent::SocketClosed
        } else {
            page.penalty = 0;
            page.socket = Some(self.server.connect());
            NetworkEvent::SocketOpened
        };
        page.room.handle(event, self.now as f64);
    }

    pub(super) fn hang_up(&mut self, index: usize) {
        let page = &mut self.pages[index];
        page.opens_at = None;
        let socket = page.socket.take().filter(|_| !page.is_offline);
        if let (Some(socket), Some(room)) = (socket, &mut self.server.room) {
            room.disconnect(socket);
        }
    }

    /// No page is told.
    pub(super) fn drop_sockets(&mut self) {
        self.pages.iter_mut().for_each(|page| page.socket = None);
    }

    pub(super) fn send_down(&mut self, Mail { to, message }: Mail) {
        let bytes = rooms::to_bytes(&message);
        self.bytes_down += bytes.len();
        if let Some(page) = self.pages.iter().position(|page| page.socket == Some(to)) {
            self.send_loosely(page, Contents::Down(to, bytes));
        }
    }

    /// It may be lost, or come twice.
    fn send_loosely(&mut self, page: usize, contents: Contents) {
        if !self.random.chance(self.trouble) {
            self.send(page, contents.clone());
        }
        if self.random.chance(self.trouble) {
            self.send(page, contents);
        }
    }

    fn send(&mut self, page: usize, contents: Contents) {
        let delay = self.random.unit().powi(3) * 4000.0 * self.trouble;
        self.wire.push(Packet { due: self.now + delay as u64, page, contents });
    }

    pub(super) fn deliver_packets(&mut self) {
        let now = self.now;
        let due: Vec<_> = self.wire.extract_if(.., |packet| packet.due <= now).collect();
        for Packet { page: index, contents, .. } in due {
            let page = &mut self.pages[index];
            let event = match contents {
                _ if page.is_offline || !self.server.is_up() => None,
                Contents::Up(socket, bytes) => {
                    if page.socket == Some(socket) {
                        self.server.receive(socket, rooms::from_bytes(&bytes).unwrap());
                    }
                    None
                }
                Contents::Down(socket, bytes) => (page.socket == Some(socket))
                    .then(|| NetworkEvent::SocketMessage(rooms::from_bytes(&bytes))),
                Contents::Request(bytes) => {
                    self.reply(index, rooms::from_bytes(&bytes).unwrap());
                    None
                }
                Contents::Response(name, bytes) => {
                    Some(NetworkEvent::Answered(name, PostReply::of(200, &bytes)))
                }
            };
            let page = &mut self.pages[index];
            if let Some(event) = event.filter(|_| !page.is_asleep) {
                page.room.handle(event, now as f64);
            }
        }
    }

    fn reply(&mut self, page: usize, Parcel { connection, messages }: Parcel) {
        let reply = match connection {
            Some(name) => self.server.exchange(name, messages),
            None => Some(Vec::new()),
        };
        let reply = reply.unwrap_or(vec![FromRoom::Refused(Refusal::Silent)]);
        self.send(page, Contents::Response(connection, rooms::to_bytes(&reply)));
    }
}
