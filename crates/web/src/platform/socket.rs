//! A WebSocket to the server that the page names.

use super::{js::property, network::server_url};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, Event, WebSocket};

pub enum News {
    Opened,
    Message(Vec<u8>),
    Closed,
}

/// Dropping it closes it, and nothing more is heard.
pub struct Socket {
    raw: WebSocket,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Socket {
    /// Opens `api/PATH`.
    pub fn open(path: &str, hear: impl Fn(News) + 'static) -> Option<Self> {
        let raw = WebSocket::new(&format!("{}api/{path}", server_url()?.replacen("http", "ws", 1)))
            .ok()?;
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            hear(match &*event.unchecked_ref::<Event>().type_() {
                "open" => News::Opened,
                "message" => News::Message(Uint8Array::new(&property(&event, "data")).to_vec()),
                _ => News::Closed,
            });
        });
        raw.set_binary_type(BinaryType::Arraybuffer);
        listen(&raw, Some(listener.as_ref().unchecked_ref()));
        Some(Self { raw, _listener: listener })
    }

    pub fn send(&self, bytes: &[u8]) {
        if self.raw.ready_state() == WebSocket::OPEN {
            let _ = self.raw.send_with_u8_array(bytes);
        }
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.raw, None);
        let _ = self.raw.close();
    }
}
