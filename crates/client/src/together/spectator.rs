//! The fields on the host's screen: which seats are shown, each played from its feed.

use super::{RoomClient, Track};
use crate::{
    Show,
    clock::{self, Clock},
};
use nearmiss_api::rooms::{Feed, LiveScore, MOST_FOLLOWED, Order, SeatId};
use nearmiss_sim::{Outfit, Tape, Tick, ticks};
use std::cmp::Reverse;

const ASK_EVERY_SECONDS: f32 = 0.5;
/// The cast changes no oftener than this, so that a room can tell whom it is watching.
const CAST_SECONDS: f32 = 3.0;
/// The last places go round the rest of the room, each for this many casts.
const ROTATING_PLACES: usize = 3;
const CASTS_A_TURN: usize = 3;
/// With more than this in hand a field plays a little fast, and past the second it skips.
const COMFORTABLE: Tick = ticks(0.24);
const FAR_BEHIND: Tick = ticks(0.8);
const HURRY: f32 = 1.15;
/// A frame skips no more ticks than this, for all fields together.
const SKIPS_A_FRAME: Tick = 500;

pub struct Follower {
    pub seat: SeatId,
    pub show: Show,
    pub clock: Clock,
    /// Where on the seat's tape the show is, and what has arrived after that.
    at: Option<Tick>,
    ahead: Tape,
    outfit: Outfit,
    /// Its run has gone on without its scene.
    pub is_skipping: bool,
}

pub struct Spectator {
    pub track: Track,
    /// The leader is first, and the others keep their places.
    pub followers: Vec<Follower>,
    since_asked: f32,
    since_cast: f32,
    casts: usize,
}

impl Spectator {
    pub fn new(track: Track) -> Self {
        Self { track, followers: Vec::new(), since_asked: 0.0, since_cast: 0.0, casts: 0 }
    }

    pub fn frame(&mut self, client: &mut RoomClient, seconds: f32) {
        self.since_asked += seconds;
        self.since_cast += seconds;
        let is_gone = |it: &Follower| client.live.iter().all(|live| live.seat != it.seat);
        let is_short = self.followers.len() < client.live.len().min(MOST_FOLLOWED);
        if self.since_cast >= CAST_SECONDS || is_short || self.followers.iter().any(is_gone) {
            self.cast(&client.live);
        }
        for feed in client.feeds.drain(..) {
            if let Some(follower) = self.followers.iter_mut().find(|it| it.seat == feed.seat) {
                follower.take(feed, &self.track);
            }
        }
        if self.since_asked >= ASK_EVERY_SECONDS {
            let seats = self.followers.iter().map(|it| (it.seat, it.have())).collect();
            client.order(Order::Follow { round: self.track.round, seats });
            self.since_asked = 0.0;
        }
        let mut skips = SKIPS_A_FRAME;
        for follower in &mut self.followers {
            follower.frame(&self.track, seconds.min(clock::LONGEST_FRAME), &mut skips);
        }
    }

    fn cast(&mut self, live: &[LiveScore]) {
        let mut ranked = live.to_vec();
        ranked.sort_unstable_by_key(|it| (!it.is_connected, Reverse(it.score), it.seat));
        let mut cast: Vec<_> = ranked.iter().map(|it| it.seat).collect();
        let present = ranked.iter().filter(|it| it.is_connected).count();
        if present > MOST_FOLLOWED {
            // The rest take their turns in the order of their seats, which scores do not shuffle.
            let rest = &mut cast[MOST_FOLLOWED - ROTATING_PLACES..present];
            rest.sort_unstable();
            rest.rotate_left(self.casts / CASTS_A_TURN * ROTATING_PLACES % rest.len());
        }
        cast.truncate(MOST_FOLLOWED);

        let old = std::mem::take(&mut self.followers);
        let mut new = cast
            .iter()
            .filter(|&&seat| old.iter().all(|it| it.seat != seat))
            .copied()
            .collect::<Vec<_>>()
            .into_iter();
        let arrive = |seat| Follower::new(seat, &self.track);
        let keep_or_replace =
            |it: Follower| if cast.contains(&it.seat) { Some(it) } else { new.next().map(arrive) };
        let mut followers: Vec<_> = old.into_iter().filter_map(keep_or_replace).collect();
        followers.extend(new.map(arrive));
        if let Some(leader) = followers.iter().position(|it| it.seat == cast[0]) {
            followers.swap(0, leader);
        }
        self.followers = followers;
        self.casts += 1;
        self.since_cast = 0.0;
        self.since_asked = ASK_EVERY_SECONDS;
    }
}

impl Follower {
    fn new(seat: SeatId, track: &Track) -> Self {
        Self {
            seat,
            show: Show::new(track.entry, track.beginning.clone()),
            clock: Clock::default(),
            at: None,
            ahead: Tape::default(),
            outfit: Outfit::default(),
            is_skipping: false,
        }
    }

    /// How much of the seat's tape has been shown.
    pub fn shown(&self) -> Option<Tick> {
        self.at
    }

    fn have(&self) -> Option<Tick> {
        Some(self.at? + self.ahead.ticks())
    }

    fn take(&mut self, Feed { from, is_start, tape, outfit, .. }: Feed, track: &Track) {
        self.outfit = outfit;
        match self.have() {
            Some(have) if from <= have => self.ahead.append(&tape.between(have - from, Tick::MAX)),
            _ if is_start => {
                self.at = Some(from);
                self.ahead = tape;
                self.is_skipping = true;
                self.begin_try(track);
            }
            _ => {}
        }
    }

    fn begin_try(&mut self, track: &Track) {
        let mut run = track.beginning.clone();
        run.outfit = self.outfit;
        self.show = Show::new(track.entry, run);
    }

    fn frame(&mut self, track: &Track, seconds: f32, skips: &mut Tick) {
        let in_hand = self.ahead.ticks();
        let was_skipping = self.is_skipping;
        self.is_skipping = in_hand > if was_skipping { COMFORTABLE } else { FAR_BEHIND };
        if was_skipping && !self.is_skipping {
            self.show = Show::new(track.entry, self.show.run.clone());
        }
        let count = if self.is_skipping {
            (in_hand - COMFORTABLE / 2).min(*skips)
        } else {
            self.clock.ticks(seconds * if in_hand > COMFORTABLE { HURRY } else { 1.0 }).min(in_hand)
        };
        *skips = skips.saturating_sub(count);
        for (input, length) in self.ahead.until(count).spans() {
            for _ in 0..length {
                if self.show.run.is_over() {
                    self.begin_try(track);
                }
                if self.is_skipping { self.show.run.step(input) } else { self.show.step(input) }
            }
        }
        self.at = self.at.map(|at| at + count);
        self.ahead = self.ahead.between(count, Tick::MAX);
        if !self.is_skipping {
            let is_starved = in_hand == 0 && !self.show.run.is_over();
            self.show.advance(seconds, if is_starved { 0.0 } else { 1.0 });
        }
    }
}
