//! Pages in a room, over real sockets: the page's own client, with no browser. The benchmark and
//! the `crowd` example use these too.

use nearmiss_api::{
    Secret,
    rooms::{self, Code, Parcel},
};
use nearmiss_client::{
    Machine, Tab,
    together::{Call, NetworkEvent, Passes, PostReply, RemoteRoom, RoundSetup},
};
use nearmiss_games::pilot::Skill;
use nearmiss_save::Memory;
use nearmiss_sim::{Input, Tick};
use serde_json::json;
use std::{
    hash::{BuildHasher, RandomState},
    io::ErrorKind,
    net::TcpStream,
    time::SystemTime,
};
use tungstenite::{Error, WebSocket, client::IntoClientRequest, protocol::WebSocketConfig};
use ureq::Agent;

pub type Socket = WebSocket<TcpStream>;

/// Each tick's input, and whether it ends a try.
pub type Flight = Vec<(Input, bool)>;
/// So many pilots are enough for every field on the host's screen to differ.
pub const PILOTS: usize = 12;

/// The round of the pilot with this `number`, which sets its skill too.
pub fn fly(RoundSetup { entry, beginning, .. }: &RoundSetup, number: usize, ticks: Tick) -> Flight {
    let style = [Skill::Novice, Skill::Good, Skill::Ace][number % 3].play_style();
    let (mut run, mut pilot) = (beginning.clone(), (entry.pilot)(style, number as u64));
    let tick = |tick: Tick| {
        if run.is_over() {
            (run, pilot) = (beginning.clone(), (entry.pilot)(style, tick.into()));
        }
        let input = pilot.input(&run);
        run.step(input);
        (input, run.is_over())
    };
    (0..ticks).map(tick).collect()
}

struct Device;

impl Machine for Device {
    fn now(&self) -> u64 {
        now() as u64
    }
    fn zone(&self) -> i64 {
        0
    }
    fn stopwatch(&self) -> f64 {
        now()
    }
    fn random(&self) -> u64 {
        RandomState::new().hash_one(0)
    }
}

/// In milliseconds since 1970.
pub fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1000.0
}

/// `url` begins with `http`. A refusal is its status, or 0 if no answer came.
pub fn dial(url: &str, origin: Option<&str>) -> Result<Socket, u16> {
    let mut request = url.replacen("http", "ws", 1).into_client_request().unwrap();
    origin.map(|origin| request.headers_mut().insert("origin", origin.parse().unwrap()));
    let stream = TcpStream::connect(request.uri().authority().unwrap().as_str()).or(Err(0_u16))?;
    stream.set_nodelay(true).unwrap();
    match tungstenite::client::client_with_config(
        request,
        stream,
        Some(WebSocketConfig::default().read_buffer_size(1024)),
    ) {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::HandshakeError::Failure(Error::Http(answer))) => {
            Err(answer.status().as_u16())
        }
        Err(_) => Err(0),
    }
}

fn agent() -> Agent {
    Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
}

pub struct Pupil {
    pub room: RemoteRoom,
    /// Its sockets fail, as behind a proxy that strips `Upgrade`.
    pub blocks_sockets: bool,
    /// The payloads both ways.
    pub bytes: usize,
    pub messages: usize,
    pub tab: Tab,
    socket: Option<Socket>,
}

impl Pupil {
    fn with(code: impl FnOnce(&Tab, &mut Passes) -> Code) -> Self {
        let mut tab = Tab::open(Box::new(Memory::default()), Box::new(Device), None);
        let mut passes = Passes::new(&tab, Box::new(Memory::default()));
        let code = code(&tab, &mut passes);
        let room = RemoteRoom::new(&mut tab, code, passes);
        Self { room, blocks_sockets: false, bytes: 0, messages: 0, tab, socket: None }
    }

    /// The host of a new room.
    pub fn host(server: &str) -> Self {
        Self::with(|tab, passes| {
            let (code, Secret(secret)) = passes.draw_room(tab).unwrap();
            let request =
                agent().post(format!("{server}api/rooms/{code}")).content_type("application/json");
            let answer = request.send(json!({ "secret": secret }).to_string()).unwrap();
            assert_eq!(answer.status(), 200);
            code
        })
    }

    pub fn joining(code: Code, name: &str) -> Self {
        let mut pupil = Self::with(|_, _| code);
        pupil.room.client.join(name);
        pupil
    }

    pub fn code(&self) -> Code {
        self.room.client.code
    }

    /// Hears what has arrived, and says what there is to say.
    pub fn step(&mut self, server: &str) {
        while let Some(socket) = &mut self.socket {
            match socket.read() {
                Ok(message) if message.is_binary() => {
                    self.count(message.len());
                    let message = rooms::from_bytes(&message.into_data());
                    self.room.handle(NetworkEvent::SocketMessage(message), now());
                }
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                _ => self.hang_up(),
            }
        }
        // A page polls again after each event.
        while self.make_calls(&format!("{server}api/rooms/{}", self.code())) {}
    }

    /// Returns whether any has had an answer.
    fn make_calls(&mut self, room: &str) -> bool {
        let mut is_answered = false;
        for call in self.room.poll(now(), now() as u64) {
            let event = match call {
                Call::OpenSocket => self.open_socket(room),
                Call::Post(parcel) => {
                    NetworkEvent::Answered(parcel.connection, post(room, &parcel))
                }
                Call::CloseSocket => {
                    self.socket = None;
                    continue;
                }
                Call::Send(message) => {
                    let bytes = rooms::to_bytes(&message);
                    self.count(bytes.len());
                    // The next read finds a socket that has failed.
                    let _ = self.socket.as_mut().map(|socket| socket.send(bytes.into()));
                    continue;
                }
            };
            self.room.handle(event, now());
            is_answered = true;
        }
        is_answered
    }

    fn open_socket(&mut self, room: &str) -> NetworkEvent {
        self.socket =
            if self.blocks_sockets { None } else { dial(&format!("{room}/socket"), None).ok() };
        let Some(socket) = &self.socket else { return NetworkEvent::SocketClosed };
        socket.get_ref().set_nonblocking(true).unwrap();
        NetworkEvent::SocketOpened
    }

    fn count(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.messages += 1;
    }

    pub fn hang_up(&mut self) {
        self.socket = None;
        self.room.handle(NetworkEvent::SocketClosed, now());
    }
}

/// `room` is the address that its routes begin with.
pub fn post(room: &str, parcel: &Parcel) -> PostReply {
    let request = agent().post(format!("{room}/messages")).content_type("application/octet-stream");
    let Ok(mut response) = request.send(rooms::to_bytes(parcel)) else { return PostReply::Lost };
    let body = response.body_mut().read_to_vec().unwrap_or_default();
    PostReply::of(response.status().as_u16(), &body)
}
