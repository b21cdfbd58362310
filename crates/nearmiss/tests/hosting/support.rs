//! A server to talk to and players to talk as. The benchmark uses these too.

use nearmiss_games::{Entry, Mode};
use nearmiss_server::calendar::{self, Period};
use nearmiss_sim::{Input, Run, Setup, Tick, replay::Replay, sealed};
use serde_json::{Value, json};
use std::{
    collections::HashSet,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Output, Stdio},
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};
use ureq::{Agent, http::HeaderMap};

pub const BOARD: &str = "api/boards/blocks/classic";

/// As if installed, so that it never remarks on the state of this checkout.
fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nearmiss"));
    command.env_remove("CARGO_MANIFEST_DIR");
    command
}

pub fn nearmiss(words: &[&str]) -> Output {
    binary().args(words).output().unwrap()
}

/// Asks again and again until there is an answer.
pub fn wait_for<T>(mut ask: impl FnMut() -> Option<T>) -> T {
    for _ in 0..1200 {
        if let Some(answer) = ask() {
            return answer;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("it never came");
}

/// Whether any file in a folder has these bytes. It passes over the log's index, which holds no rows:
/// closing that file would drop the locks of this process's readers.
pub fn folder_holds(folder: &Path, bytes: &[u8]) -> bool {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut files = paths.filter(|path| !path.to_string_lossy().ends_with("-shm"));
    files.any(|file| std::fs::read(file).unwrap().windows(bytes.len()).any(|part| part == bytes))
}

pub struct Server {
    pub process: Mutex<Child>,
    pub url: String,
    agent: Agent,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Server {
    pub fn start(data: &Path, options: &[&str]) -> Self {
        Self::start_by(binary(), data, options)
    }

    /// `command` runs the binary with the arguments that are added to it.
    pub fn start_by(mut command: Command, data: &Path, options: &[&str]) -> Self {
        let mut process = command
            .args(["serve", "--bind", "127.0.0.1:0", "--data"])
            .arg(data)
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next()
            .expect("it starts")
            .unwrap();
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(60)));
        let agent =
            config.max_idle_connections(64).max_idle_connections_per_host(64).build().into();
        Self { process: process.into(), url: line[line.find("http").unwrap()..].into(), agent }
    }

    /// `None` if no answer came.
    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Option<Answer> {
        let request =
            ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let (head, mut body) = self.agent.run(request.body(body).unwrap()).ok()?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().ok()?).into_owned();
        let json = serde_json::from_str(&text).unwrap_or_default();
        Some(Answer { status: head.status.as_u16(), headers: head.headers, text, json })
    }

    pub fn try_post(&self, path: &str, body: &str) -> Option<Answer> {
        self.request("POST", path, &[("content-type", "application/json")], body)
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request("GET", path, &[], "").unwrap()
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.try_post(path, &body.to_string()).unwrap()
    }

    pub fn submit(&self, submission: &Value) -> Answer {
        self.post("api/runs", submission)
    }

    /// As `kill -9` does.
    pub fn kill(&self) {
        let mut process = self.process.lock().unwrap();
        let _ = process.kill().and_then(|()| process.wait());
    }

    /// As Ctrl-C does. Returns its log.
    #[cfg(unix)]
    pub fn stop(&self) -> String {
        rustix::process::kill_process(self.pid(), rustix::process::Signal::INT).unwrap();
        let mut process = self.process.lock().unwrap();
        let log = std::io::read_to_string(process.stderr.take().unwrap()).unwrap();
        assert!(process.wait().unwrap().success());
        log
    }

    #[cfg(unix)]
    pub fn pid(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_child(&self.process.lock().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Player {
    pub name: String,
    pub secret: String,
    pub id: String,
}

impl Player {
    pub fn new(name: &str) -> Self {
        let secret = format!("{:032x}", sealed::hash(name.as_bytes()));
        Self { name: name.into(), id: nearmiss_api::player_id(&secret), secret }
    }

    pub fn seed(&self, nonce: u64) -> u64 {
        nearmiss_api::ranked_seed(&self.id, nonce)
    }

    pub fn sending(&self, replay: &Replay, nonce: Option<u64>) -> Value {
        let replay = sealed::to_text(&replay.to_bytes());
        json!({ "secret": self.secret, "name": self.name, "replay": replay, "nonce": nonce })
    }

    /// A ranked run for [`BOARD`]. See [`fall`].
    pub fn run(&self, nonce: u64, lift: Tick) -> Value {
        self.sending(&fall("classic", self.seed(nonce), lift), Some(nonce))
    }
}

/// Plays `opening`, and then presses nothing until the run is over.
pub fn play(entry: &Entry, mode: &Mode, seed: u64, opening: impl FnOnce(&mut Run)) -> Replay {
    play_set_up(entry, mode, Setup::seeded(seed), opening)
}

pub fn play_set_up(
    entry: &Entry,
    mode: &Mode,
    setup: Setup,
    opening: impl FnOnce(&mut Run),
) -> Replay {
    let mut run = entry.start(mode, &setup).unwrap();
    opening(&mut run);
    while !run.is_over() {
        run.step(Input::NONE);
    }
    Replay::of(entry.header(mode, setup), &run)
}

/// A short run of Dodge the Blocks. Up to 20 ticks, more `lift` gives a higher score.
pub fn fall(mode: &str, seed: u64, lift: Tick) -> Replay {
    let entry = nearmiss_games::find("blocks").unwrap();
    play(entry, entry.mode(mode).unwrap(), seed, |run| {
        (0..lift).for_each(|_| run.step(Input::NONE.with_action(true)))
    })
}

pub fn today() -> u32 {
    Period::Day.number(calendar::now()) as u32
}

/// Kills the server `kills` times while eight players submit, and then looks for every run that
/// was acknowledged. Returns how many those were, and how many of them are lost.
pub fn kill_under_load(kills: u64) -> (usize, usize) {
    let (data, nonces) = (tempfile::tempdir().unwrap(), AtomicU64::new(0));
    let mut acknowledged = Vec::new();
    for round in 0..kills {
        let server = Server::start(data.path(), &["--rate-limit", "0"]);
        let (server, (sender, receipts)) = (&server, std::sync::mpsc::channel());
        thread::scope(|scope| {
            for index in 0..8 {
                let (player, sender, nonces) =
                    (Player::new(&format!("Player {index}")), sender.clone(), &nonces);
                scope.spawn(move || {
                    loop {
                        let run = player.run(nonces.fetch_add(1, Ordering::Relaxed), index);
                        let Some(answer) = server.try_post("api/runs", &run.to_string()) else {
                            break;
                        };
                        assert_eq!(answer.status, 201, "{answer:?}");
                        sender
                            .send((answer.json["run"].as_i64().unwrap(), run["replay"].clone()))
                            .unwrap();
                    }
                });
            }
            drop(sender);
            // The moment varies, both in runs and in the middle of one.
            acknowledged.extend(receipts.iter().take(10 + (round * 37 % 90) as usize));
            thread::sleep(Duration::from_micros(round * 137 % 3000));
            server.kill();
            acknowledged.extend(receipts.iter());
        });
    }
    let server = Server::start(data.path(), &["--rate-limit", "0"]);
    let db = nearmiss_server::store::open(data.path()).unwrap();
    assert_eq!(db.query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_string()));
    assert_eq!(
        acknowledged.iter().map(|(id, _)| id).collect::<HashSet<_>>().len(),
        acknowledged.len()
    );
    let is_lost = |(id, replay): &&(i64, Value)| {
        server.get(&format!("api/runs/{id}")).json["replay"] != *replay
    };
    (acknowledged.len(), acknowledged.iter().filter(is_lost).count())
}
