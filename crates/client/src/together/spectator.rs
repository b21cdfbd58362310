//! The fields on the host's screen: which seats are shown, each played from its feed.

use super::{RoomClient, RoundSetup};
use crate::{InputSource, Runner};
use nearmiss_api::rooms::{Feed, LiveScore, MOST_FOLLOWED, Order, SeatId};
use nearmiss_sim::{Input, Outfit, Run, Tape, Tick, ticks};
use std::cmp::Reverse;

const ASK_EVERY_SECONDS: f32 = 0.5;
/// The cast, which is the seats that show, changes no oftener than this, so that a room can tell whom it is watching.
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
    pub runner: Runner,
    /// Where on the seat's tape the run is, and what has arrived after that.
    at: Option<Tick>,
    ahead: Tape,
    outfit: Outfit,
    /// Its run has gone on without its scene.
    pub is_skipping: bool,
}

pub struct Spectator {
    pub setup: RoundSetup,
    /// The leader is first, and the others keep their places.
    pub followers: Vec<Follower>,
    since_asked: f32,
    since_cast: f32,
    casts: usize,
}

impl Spectator {
    pub fn new(setup: RoundSetup) -> Self {
        Self { setup, followers: Vec::new(), since_asked: 0.0, since_cast: 0.0, casts: 0 }
    }

    pub fn frame(&mut self, client: &mut RoomClient, seconds: f32) {
        self.since_asked += seconds;
        self.since_cast += seconds;
        let is_gone = |it: &Follower| client.live.iter().all(|live| live.seat != it.seat);
        let is_short = self.followers.len() < client.live.len().min(MOST_FOLLOWED);
        if self.since_cast >= CAST_SECONDS || is_short || self.followers.iter().any(is_gone) {
            self.recast(&client.live);
        }
        for feed in client.feeds.drain(..) {
            if let Some(follower) = self.followers.iter_mut().find(|it| it.seat == feed.seat) {
                follower.take(feed, &self.setup);
            }
        }
        if self.since_asked >= ASK_EVERY_SECONDS {
            let seats = self.followers.iter().map(|it| (it.seat, it.received())).collect();
            client.order(Order::Follow { round: self.setup.round, seats });
            self.since_asked = 0.0;
        }
        let mut skips = SKIPS_A_FRAME;
        for follower in &mut self.followers {
            follower.frame(&self.setup, seconds, &mut skips);
        }
    }

    /// The seats to show, the leader's first.
    fn choose_cast(&self, live: &[LiveScore]) -> Vec<SeatId> {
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
        cast
    }

    /// A seat that stays keeps its place, and a newcomer takes the place of one that goes.
    fn recast(&mut self, live: &[LiveScore]) {
        let cast = self.choose_cast(live);
        let is_new = |seat: &SeatId| self.followers.iter().all(|follower| follower.seat != *seat);
        let newcomers: Vec<_> = cast.iter().copied().filter(is_new).collect();
        let mut newcomers = newcomers.into_iter();
        for follower in &mut self.followers {
            if !cast.contains(&follower.seat)
                && let Some(seat) = newcomers.next()
            {
                *follower = Follower::new(seat, &self.setup);
            }
        }
        self.followers.retain(|follower| cast.contains(&follower.seat));
        for seat in newcomers {
            self.followers.push(Follower::new(seat, &self.setup));
        }
        if let Some(leader) = self.followers.iter().position(|it| it.seat == cast[0]) {
            self.followers.swap(0, leader);
        }
        self.casts += 1;
        self.since_cast = 0.0;
        self.since_asked = ASK_EVERY_SECONDS;
    }
}

impl Follower {
    fn new(seat: SeatId, setup: &RoundSetup) -> Self {
        Self {
            seat,
            runner: Runner::new(setup.entry, setup.beginning.clone()),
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

    fn received(&self) -> Option<Tick> {
        Some(self.at? + self.ahead.ticks())
    }

    fn take(&mut self, Feed { from, is_start, tape, outfit, .. }: Feed, setup: &RoundSetup) {
        self.outfit = outfit;
        match self.received() {
            Some(received) if from <= received => {
                self.ahead.append(&tape.between(received - from, Tick::MAX))
            }
            _ if is_start => {
                self.at = Some(from);
                self.ahead = tape;
                self.is_skipping = true;
                self.begin_try(setup);
            }
            _ => {}
        }
    }

    fn begin_try(&mut self, setup: &RoundSetup) {
        let mut run = setup.beginning.clone();
        run.outfit = self.outfit;
        self.runner.jump_to(run);
    }

    /// `skips` is how many ticks may still be skipped in this frame.
    fn frame(&mut self, setup: &RoundSetup, seconds: f32, skips: &mut Tick) {
        let in_hand = self.ahead.ticks();
        let was_skipping = self.is_skipping;
        let most_in_hand = if was_skipping { COMFORTABLE } else { FAR_BEHIND };
        self.is_skipping = in_hand > most_in_hand;
        if was_skipping && !self.is_skipping {
            self.runner.renew_scene();
        }
        let used = if self.is_skipping {
            self.skip(setup, (in_hand - COMFORTABLE / 2).min(*skips))
        } else {
            self.play(setup, seconds)
        };
        *skips = skips.saturating_sub(used);
        if let Some(at) = &mut self.at {
            *at += used;
        }
        self.ahead = self.ahead.between(used, Tick::MAX);
    }

    /// Steps the run without its scene. Like the next, it returns the ticks that it has used.
    fn skip(&mut self, setup: &RoundSetup, count: Tick) -> Tick {
        for (input, length) in self.ahead.until(count).spans() {
            for _ in 0..length {
                if self.runner.run.is_over() {
                    self.begin_try(setup);
                }
                self.runner.run.step(input);
            }
        }
        count
    }

    fn play(&mut self, setup: &RoundSetup, seconds: f32) -> Tick {
        let in_hand = self.ahead.ticks();
        if in_hand == 0 {
            // A wreck flies on. A try that waits for its feed stands still.
            self.runner.animate(seconds, if self.runner.run.is_over() { 1.0 } else { 0.0 });
            return 0;
        }
        if self.runner.run.is_over() {
            self.begin_try(setup);
        }
        let mut source = TapeInput { tape: &self.ahead, used: 0 };
        self.runner.play(&mut source, seconds, if in_hand > COMFORTABLE { HURRY } else { 1.0 });
        source.used
    }
}

/// Reads a tape from its start, wherever the run is.
struct TapeInput<'a> {
    tape: &'a Tape,
    used: Tick,
}

impl InputSource for TapeInput<'_> {
    fn input_for(&mut self, _: &Run) -> Option<Input> {
        let input = self.tape.after(self.used)?;
        self.used += 1;
        Some(input)
    }
}
