//! A WebSocket to the server that the page names, and the plain requests that can stand in for it.

use super::{
    js::{object, property, try_call, window},
    network::server_url,
    task::settled,
};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, Event, WebSocket};

/// A browser has six connections to a server, and requests that hang must not fill them.
const POST_MILLISECONDS: u32 = 3500;

pub enum SocketEvent {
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
    pub fn open(path: &str, receive: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let url = format!("{}api/{path}", server_url()?.replacen("http", "ws", 1));
        let raw = WebSocket::new(&url).ok()?;
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            receive(match &*event.unchecked_ref::<Event>().type_() {
                "open" => SocketEvent::Opened,
                "message" => {
                    SocketEvent::Message(Uint8Array::new(&property(&event, "data")).to_vec())
                }
                _ => SocketEvent::Closed,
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

/// Posts bytes to `api/PATH`. Gives the answer's status and body, if one came in time.
pub async fn post(path: String, bytes: Vec<u8>) -> Option<(u16, Vec<u8>)> {
    let signals = property(&window(), "AbortSignal");
    let options = object(&[
        ("method", "POST".into()),
        ("headers", object(&[("content-type", "application/octet-stream".into())])),
        ("body", Uint8Array::from(&bytes[..]).into()),
        ("signal", try_call(&signals, "timeout", &[POST_MILLISECONDS.into()])?),
    ]);
    let url = format!("{}api/{path}", server_url()?);
    let response = settled(try_call(&window(), "fetch", &[url.into(), options])).await?;
    let body = settled(try_call(&response, "arrayBuffer", &[])).await?;
    Some((property(&response, "status").as_f64()? as u16, Uint8Array::new(&body).to_vec()))
}
