//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! Both modes have a hero who wraps around the room and bouncers that never stop coming. Deluxe
//! adds the [`Hunt`]: waves of monsters that follow the hero, and gates to destroy them with,
//! through three [`acts`] and a finale.

pub mod acts;
pub mod gate;
pub mod hunt;
mod journey;
pub mod modes;
pub mod monster;
pub mod room;
mod sight;
pub mod waves;

use gate::Gate;
use hunt::Hunt;
use modes::Rules;
use monster::{Kind, Monster};
use nearmiss_sim::{
    DT, Game, Input, NearMiss, Random, Setup, Status, TICKS_PER_SECOND, Thing, Tick, Vec2, vec2,
};
use room::{FIELD, Room};

const START: Vec2 = vec2(272.0, 256.0);
/// More than an hour of the usual numbers brings.
const MOST_MONSTERS: usize = 4000;
const BOUNCER_STREAM: u32 = 0;

/// What caught the hero: a monster of this kind, or else the end of a gate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Catch {
    pub at: Vec2,
    pub by: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Wrapped {
        from: Vec2,
    },
    Marked {
        kind: Kind,
        at: Vec2,
    },
    Spawned {
        kind: Kind,
        at: Vec2,
    },
    Bounced {
        at: Vec2,
    },
    /// A charger shows its line.
    TakingAim,
    Charging,
    /// A charger has run into a wall.
    Crashed {
        at: Vec2,
    },
    WaveBegan(u32),
    GateOpened {
        at: Vec2,
    },
    GateFired {
        at: Vec2,
        kills: u32,
        points: u32,
    },
    Destroyed {
        kind: Kind,
        at: Vec2,
    },
    GemTaken {
        at: Vec2,
        points: u32,
    },
    KingWounded {
        at: Vec2,
        points: u32,
    },
    GuardsCalled(Kind),
    GemLost {
        at: Vec2,
    },
    NearMiss(NearMiss),
    Caught(Catch),
}

#[derive(Clone)]
pub struct Monsters {
    rules: Rules,
    pub room: Room,
    pub hunt: Option<Hunt>,
    bouncers: Random,
    survived: Tick,
}

impl Monsters {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        let (mut room, bouncers) =
            (Room::new(rules, START), Random::new(setup.seed, BOUNCER_STREAM));
        let hunt = rules.waves.map(|waves| Hunt::new(waves, setup, &mut room));
        let mut game = Self { rules: *rules, room, hunt, bouncers, survived: 0 };
        let mut events = Vec::new();
        // Lesson: first_bouncers
        for _ in 0..rules.first_bouncers {
            game.add_bouncer(&mut events);
        }

        game.room.spawn_marked(&mut events);
        game
    }

    pub fn open_gates(&self) -> impl Iterator<Item = &Gate> {
        let gates = self.hunt.as_ref().map_or(&[][..], |hunt| &hunt.gates);
        gates.iter().filter(|gate| gate.is_open())
    }

    fn send_bouncer(&mut self, events: &mut Vec<Event>) {
        let is_full = self.room.monsters.len() + self.room.marks.len() >= MOST_MONSTERS;
        let is_resting = self.hunt.as_ref().is_some_and(|hunt| hunt.tally.is_resting());
        if !is_full && !is_resting {
            self.add_bouncer(events);
        }
    }

    fn add_bouncer(&mut self, events: &mut Vec<Event>) {
        let (random, rules) = (&mut self.bouncers, self.room.rules);
        // Lesson: bouncer_speed
        let across = random.sign() * rules.bouncer_speed;
        let down = random.sign() * rules.bouncer_speed;
        let diagonal = vec2(across, down);

        // Lesson: bouncer_slant
        let widest = rules.bouncer_slant.to_radians();
        let angle = widest * random.between(-1.0..1.0);
        let velocity = Vec2::from_angle(angle).rotate(diagonal);

        if let Some(at) = self.room.clear_spot(random, 0.0, |_| true) {
            let bouncer = Monster::new(Kind::Bouncer, at, velocity);
            self.room.mark(bouncer, None, events);
        }
    }
}

impl Game for Monsters {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.survived = now;
        let room = &mut self.room;
        if let Some(hunt) = &mut self.hunt
            && let Some(leg) = hunt.tally.step(room.hero)
        {
            hunt.begin(leg, &self.rules, room, events);
        }
        (room.hero_was, room.hero) = (room.hero, room.travel(room.hero, input, DT));
        events.extend(room.hero_wrapped().then_some(Event::Wrapped { from: room.hero_was }));
        // Lesson: bouncer_every
        if now.is_multiple_of(self.rules.bouncer_every) {
            self.send_bouncer(events);
        }

        // Gates fire first, so that reaching one at the last moment is a rescue.
        if let Some(hunt) = &mut self.hunt {
            hunt.step(&mut self.room, events);
        }
        self.room.move_monsters(now, events);
        self.room.spawn_marked(events);
        if let Some(hunt) = &mut self.hunt {
            hunt.spare_hero(&mut self.room, events);
            hunt.score_near_misses(&mut self.room, events);
        }
        events.extend(self.room.catch.map(Event::Caught));
    }

    fn status(&self) -> Status {
        let milliseconds = self.survived * 1000 / TICKS_PER_SECOND;
        let status = Status::one_life(milliseconds, self.room.catch.is_none());
        self.hunt
            .as_ref()
            .map_or(status, |hunt| hunt.tally.status(Status { stage: hunt.wave, ..status }))
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.room.hero
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.room.monsters.iter().for_each(|monster| visit(monster.at));
        for gate in self.open_gates() {
            gate.ends().into_iter().for_each(&mut *visit);
        }
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }
}
