//! Carrying out the calls that a room's client makes, and telling it what comes of them.

use super::{RoomScreen, Showing, aside_note};
use crate::{
    platform::{
        socket::{self, Socket, SocketEvent},
        storage::WebStore,
        task,
    },
    screens::Shell,
};
use nearmiss_api::rooms;
use nearmiss_client::together::{Call, NetworkEvent, PostReply};
use nearmiss_save::Store;

/// How often the client is asked for its calls while no frames come.
const POLL_MILLISECONDS: u32 = 250;

impl RoomScreen {
    pub(super) fn keep_polling(&mut self, shell: &mut Shell) {
        self.catch_up(shell);
        if let Showing::Racing(racing) = &mut self.showing {
            racing.show_standing(&self.room.client, shell.tab.machine.stopwatch());
        }
        if self.layout.is_some_and(|layout| layout.keeps_screen_awake()) {
            self.wake_lock.get_or_insert_default().hold();
        } else {
            self.wake_lock = None;
        }
        shell.reply(task::sleep(POLL_MILLISECONDS), |screen: &mut Self, shell, ()| {
            screen.keep_polling(shell);
        });
    }

    pub(super) fn make_calls(&mut self, shell: &Shell, now: f64) {
        let code = self.room.client.code;
        for call in self.room.poll(now, shell.tab.machine.now()) {
            match call {
                Call::OpenSocket => {
                    let listener = shell.listener(Self::receive_from_socket);
                    self.socket = Socket::open(&format!("rooms/{code}/socket"), listener);
                }
                Call::CloseSocket => self.socket = None,
                Call::Send(message) => {
                    if let Some(socket) = &self.socket {
                        socket.send(&rooms::to_bytes(&message));
                    }
                }
                Call::Post(parcel) => {
                    let posting =
                        socket::post(format!("rooms/{code}/messages"), rooms::to_bytes(&parcel));
                    shell.reply(posting, move |screen: &mut Self, shell, response| {
                        let reply = match response {
                            Some((status, body)) => PostReply::of(status, &body),
                            None => PostReply::Lost,
                        };
                        screen.receive(shell, NetworkEvent::Answered(parcel.connection, reply));
                    });
                }
            }
        }
    }

    fn receive_from_socket(&mut self, shell: &mut Shell, news: SocketEvent) {
        let event = match news {
            SocketEvent::Opened => NetworkEvent::SocketOpened,
            SocketEvent::Message(bytes) => NetworkEvent::SocketMessage(rooms::from_bytes(&bytes)),
            SocketEvent::Closed => NetworkEvent::SocketClosed,
        };
        self.receive(shell, event);
    }

    fn receive(&mut self, shell: &mut Shell, event: NetworkEvent) {
        self.room.handle(event, shell.tab.machine.stopwatch());
        if self.room.client.stands_aside() {
            let _ = WebStore::notes().set(&aside_note(self.room.client.code), "");
        }
        self.catch_up(shell);
        self.fill(shell);
    }
}
