//! One play of one game. `Run` alone counts ticks, records inputs and digests state.

use crate::{
    Game, Gear, Input, MAX_TICKS, Outcome, Status, Tape, Thing, Tick, Vec2, geometry::Rect, ticks,
};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use std::{any::Any, hash::Hasher};

/// Any game with its type erased, so that everything above it is compiled once.
pub struct World(Box<dyn AnyGame>);

impl World {
    pub fn new<G: Game>(game: G) -> Self {
        const ROOM_FOR_EVENTS: usize = 64;
        Self(Box::new(GameAndEvents { game, events: Vec::with_capacity(ROOM_FOR_EVENTS) }))
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

#[derive(Clone)]
struct GameAndEvents<G: Game> {
    game: G,
    events: Vec<G::Event>,
}

trait AnyGame: Any + Send {
    /// Writes over `status`, which is too large to return and copy on every tick.
    fn step(&mut self, now: Tick, input: Input, status: &mut Status);
    fn status(&self) -> Status;
    fn field(&self) -> Vec2;
    fn player(&self) -> Vec2;
    fn hazards(&self, visit: &mut dyn FnMut(Vec2));
    fn things(&self, see: &mut dyn FnMut(Thing));
    fn gear(&self) -> Gear;
    fn grid(&self) -> Vec<String>;
    fn copy(&self) -> World;
}

impl<G: Game> AnyGame for GameAndEvents<G> {
    fn step(&mut self, now: Tick, input: Input, status: &mut Status) {
        self.events.clear();
        self.game.step(now, input, &mut self.events);
        *status = self.game.status();
    }
    fn status(&self) -> Status {
        self.game.status()
    }
    fn field(&self) -> Vec2 {
        self.game.field()
    }
    fn player(&self) -> Vec2 {
        self.game.player()
    }
    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.game.hazards(visit);
    }
    fn things(&self, see: &mut dyn FnMut(Thing)) {
        self.game.things(see);
    }
    fn gear(&self) -> Gear {
        self.game.gear()
    }
    fn grid(&self) -> Vec<String> {
        self.game.grid()
    }
    fn copy(&self) -> World {
        World(Box::new(self.clone()))
    }
}

/// How the player looks: a number for the hero and one for the trail, each 0 for the plain one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outfit {
    pub look: u8,
    pub trail: u8,
}

#[derive(Clone)]
pub struct Run {
    /// Only for views. The rules never see it.
    pub outfit: Outfit,
    world: World,
    status: Status,
    tape: Tape,
    /// The digest at the last check. Each digest builds on it, so the last covers them all.
    chain: u64,
    checks: Vec<u16>,
}

/// A moment of a run without its tape, so that a long replay can afford many.
pub struct Bookmark {
    world: World,
    tick: Tick,
    chain: u64,
}

impl Run {
    /// How often a run notes its digest, so that a replay that goes astray can say where.
    pub const CHECK_EVERY: Tick = ticks(5.0);

    pub fn new(world: World) -> Self {
        let status = world.0.status();
        let chain = FnvHasher::default().finish();
        let outfit = Outfit::default();
        let tape = Tape::default();
        Self { outfit, world, status, tape, chain, checks: Vec::new() }
    }

    /// Plays one tick. A run that is over stays as it is.
    pub fn step(&mut self, input: Input) {
        if self.is_over() {
            return;
        }
        self.tape.push(input);
        let now = self.tick();
        self.world.0.step(now, input, &mut self.status);
        if now.is_multiple_of(Self::CHECK_EVERY) {
            self.chain = self.digest();
            self.checks.push((self.chain >> 48) as u16);
        }
    }

    pub fn tick(&self) -> Tick {
        self.tape.ticks()
    }

    pub fn is_over(&self) -> bool {
        self.status.outcome != Outcome::Unfinished || self.tick() >= MAX_TICKS
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn field(&self) -> Vec2 {
        self.world.0.field()
    }

    pub fn player(&self) -> Vec2 {
        self.world.0.player()
    }

    pub fn hazards(&self) -> Vec<Vec2> {
        let mut hazards = Vec::new();
        self.world.0.hazards(&mut |at| hazards.push(at));
        hazards
    }

    /// The player, and then the other things that reach onto the field or touch the player. A large
    /// player can stick out beyond an edge.
    pub fn things(&self) -> Vec<Thing> {
        let field = Rect::between(Vec2::ZERO, self.field());
        let mut things: Vec<Thing> = Vec::new();
        self.world.0.things(&mut |thing| {
            let bounds = thing.bounds();
            let is_near = |player: &Thing| player.bounds().touches(bounds);
            if field.touches(bounds) || things.first().is_none_or(is_near) {
                things.push(thing);
            }
        });
        things
    }

    /// The game's own, and the shields of its journey.
    pub fn gear(&self) -> Gear {
        let mut gear = self.world.0.gear();
        if let Some(journey) = &self.status.journey {
            gear.shields += u32::from(journey.shields);
        }
        gear
    }

    /// See [`Game::grid`].
    pub fn grid(&self) -> Vec<String> {
        self.world.0.grid()
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// The top 16 bits of the digest at every [`Run::CHECK_EVERY`] ticks so far.
    pub fn checks(&self) -> &[u16] {
        &self.checks
    }

    /// A fingerprint of the run so far. It reads the state that every game shows, as
    /// little-endian bytes, so a game's private fields can change without breaking replays.
    /// What it reads, and in what order, is frozen: every stored replay holds one.
    pub fn digest(&self) -> u64 {
        let mut hasher = FnvHasher::with_key(self.chain);
        let Status { score, lives, outcome, .. } = self.status;
        for number in [self.tick(), score, lives, outcome as u32] {
            hasher.write(&number.to_le_bytes());
        }
        // Adding zero turns -0 into 0: `min` and `max` may return either.
        let mut write_point = |at: Vec2| {
            hasher.write(&(at.x + 0.0).to_le_bytes());
            hasher.write(&(at.y + 0.0).to_le_bytes());
        };
        write_point(self.player());
        self.world.0.hazards(&mut write_point);
        hasher.finish()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { world: self.world.clone(), tick: self.tick(), chain: self.chain }
    }

    /// This run as it was at one of its own bookmarks.
    pub fn rewound(&self, bookmark: &Bookmark) -> Self {
        let tick = bookmark.tick;
        let checks = self.checks[..(tick / Self::CHECK_EVERY) as usize].to_vec();
        Self {
            chain: bookmark.chain,
            checks,
            outfit: self.outfit,
            tape: self.tape.until(tick),
            ..Self::new(bookmark.world.clone())
        }
    }

    /// The game's own state. Panics if this is a run of another game.
    pub fn game<G: Game>(&self) -> &G {
        &self.downcast::<G>().game
    }

    /// What happened in the last tick. Panics if this is a run of another game.
    pub fn events<G: Game>(&self) -> &[G::Event] {
        &self.downcast::<G>().events
    }

    fn downcast<G: Game>(&self) -> &GameAndEvents<G> {
        let any: &dyn Any = &*self.world.0;
        any.downcast_ref().expect("a run of another game")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Is lost at tick 3, and would go on scoring if it were played further.
    #[derive(Clone)]
    struct Counter(Tick);

    impl Game for Counter {
        type Event = ();

        fn step(&mut self, now: Tick, _: Input, _: &mut Vec<()>) {
            self.0 = now;
        }
        fn status(&self) -> Status {
            Status::one_life(10 * self.0, self.0 != 3)
        }
        fn field(&self) -> Vec2 {
            Vec2::ONE
        }
        fn player(&self) -> Vec2 {
            Vec2::ZERO
        }
        fn hazards(&self, _: &mut dyn FnMut(Vec2)) {}
    }

    #[test]
    fn a_game_that_has_ended_is_not_played_further() {
        let mut run = Run::new(World::new(Counter(0)));
        for _ in 0..10 {
            run.step(Input::NONE);
        }
        assert_eq!((run.tick(), *run.status()), (3, Status::one_life(30, false)));
    }
}
