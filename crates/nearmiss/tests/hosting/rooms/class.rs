//! A host and some players, in real time.

use crate::{
    pupils::{Pupil, now},
    support::{Answer, Server},
};
use csv::StringRecord;
use nearmiss_api::rooms::{Code, Order, View};
use nearmiss_client::together::{Games, Racer, RoomPhase};
use nearmiss_games::CATALOGUE;
use nearmiss_sim::{Input, Random};
use serde_json::json;
use std::{thread, time::Duration};

/// The host is first.
pub struct Class {
    pub pupils: Vec<Pupil>,
    /// For each player, once they play: their racer, and the score of each try that has ended.
    pub racers: Vec<(Racer, Vec<u32>)>,
    pub is_playing: bool,
    random: Random,
}

impl Class {
    pub fn seated(server: &Server, names: &[&str]) -> Self {
        let mut class = Self {
            pupils: vec![Pupil::host(&server.url)],
            racers: Vec::new(),
            is_playing: false,
            random: Random::new(1, 0),
        };
        for name in names {
            class.pupils.push(Pupil::joining(class.code(), name));
            class.reach(server, RoomPhase::Lobby);
        }
        class
    }

    pub fn code(&self) -> Code {
        self.pupils[0].code()
    }

    /// The host's.
    pub fn view(&self) -> &View {
        self.pupils[0].room.client.view.as_ref().unwrap()
    }

    pub fn order(&mut self, order: Order) {
        assert!(self.pupils[0].room.client.order(order));
    }

    pub fn start(&mut self, server: &Server) {
        self.start_on(server, "blocks", &[]);
    }

    pub fn start_on(&mut self, server: &Server, game: &str, level: &[u8]) {
        let games = Games(CATALOGUE.to_vec());
        self.order(Order::Plan(games.plan(Some(game), "classic", level, 5)));
        self.order(Order::Start { round: self.view().rounds + 1, afresh: false });
        self.reach(server, RoomPhase::Playing);
        let racer = |pupil: &mut Pupil| {
            let client = &mut pupil.room.client;
            (Racer::new(games.set_up(client.round().unwrap()).unwrap(), client), Vec::new())
        };
        self.racers = self.pupils[1..].iter_mut().map(racer).collect();
        self.is_playing = true;
    }

    /// The players go on until they hear of it.
    pub fn end(&mut self, server: &Server) {
        self.until(server, |class| class.pupils[0].room.client.is_connected());
        self.order(Order::End { round: self.view().rounds });
        self.reach(server, RoomPhase::Results);
        self.is_playing = false;
    }

    pub fn reach(&mut self, server: &Server, stage: RoomPhase) {
        self.until(server, |class| class.stages().iter().all(|&it| it == stage));
    }

    pub fn until(&mut self, server: &Server, is_done: impl Fn(&Self) -> bool) {
        let deadline = now() + 60_000.0;
        while !is_done(self) {
            assert!(now() < deadline, "{:?}", self.stages());
            if self.is_playing {
                self.play_a_frame();
            }
            self.pupils.iter_mut().for_each(|pupil| pupil.step(&server.url));
            thread::sleep(Duration::from_millis(10));
        }
    }

    fn play_a_frame(&mut self) {
        for ((racer, ended), pupil) in self.racers.iter_mut().zip(&mut self.pupils[1..]) {
            let was_over = racer.runner.run.is_over();
            let input = Input::NONE.with_action(self.random.chance(0.3));
            racer.frame_with(&mut pupil.room.client, 0.05, now(), Some(input));
            if racer.runner.run.is_over() && !was_over {
                ended.push(racer.runner.run.status().score);
            }
        }
    }

    fn stages(&self) -> Vec<RoomPhase> {
        self.pupils.iter().map(|pupil| pupil.room.client.phase(now())).collect()
    }

    /// Posts to one of the room's routes, about the first seat in the first round.
    pub fn ask(&self, server: &Server, pupil: usize, path: &str) -> Answer {
        let secret = self.pupils[pupil].room.client.secret();
        let body = json!({ "secret": secret, "round": 1, "seat": 0 });
        server.post(&format!("api/rooms/{}/{path}", self.code()), &body)
    }

    pub fn results(&self, server: &Server) -> Vec<StringRecord> {
        let answer = self.ask(server, 0, "results");
        assert_eq!(answer.status, 200);
        csv::Reader::from_reader(answer.text.as_bytes()).records().map(Result::unwrap).collect()
    }
}
