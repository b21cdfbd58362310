//! What Deluxe adds: waves of hunters, the gates that destroy them, gems and points.

use super::{
    Catch, Event,
    acts::{GEMS_TAKEN, MOST_KILLS_AT_ONCE},
    gate::{Gate, HALF_WIDTH},
    monster::{Kind, Monster},
    room::{Room, SPAWN_DISTANCE, inside_walls, shortest_way},
    waves::{REPEATED, WAVE_LENGTH, Wave},
};
use nearmiss_sim::{
    DT, Leg, Random, Setup, TICKS_PER_SECOND, Tally, Tick, Vec2, geometry::SLACK, step_and_retain,
    ticks,
};
use std::f32::consts::TAU;

/// A monster that passes with no more than this to spare is a near miss.
pub const NEAR_MISS_GAP: f32 = 20.0;
const NEAR_MISS_POINTS: u32 = 50;
const POINTS_A_SECOND: u32 = 10;
/// A gate pays this for its first kill, twice this for its second, and so on.
const KILL_POINTS: u32 = 20;
const GEM_POINTS: u32 = 50;

/// A pack is marked on a circle of this radius.
const PACK_RADIUS: f32 = 30.0;
const SPLINTERS: usize = 3;
const GATE_EVERY: Tick = ticks(2.0);
const MOST_GATES: usize = 3;
/// The floor that a gate keeps clear of walls and other gates, beyond its ends.
const GATE_MARGIN: f32 = 14.0;

pub const GEM_LASTS: Tick = ticks(4.0);
pub const GEM_REACH: f32 = 20.0;
/// A gem slides to a hero who comes this near.
const GEM_PULLED_WITHIN: f32 = 56.0;
const GEM_PULL_SPEED: f32 = 300.0;
/// The fastest that a gem is thrown, and the share of its speed that it loses in a second.
const GEM_THROW_SPEED: f32 = 140.0;
const GEM_DRAG: f32 = 4.0;

const COURSE_STREAM: u32 = 1;
const DROPS_STREAM: u32 = 2;

#[derive(Clone)]
pub struct Gem {
    /// That of the monster that it was.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    pub left: Tick,
}

#[derive(Clone)]
pub struct Hunt {
    /// Counted from 1.
    pub wave: u32,
    pub gates: Vec<Gate>,
    pub gems: Vec<Gem>,
    pub tally: Tally,
    pub most_kills_at_once: u32,
    /// How often the king has been hurt.
    pub wounds: u32,
    /// The ticks since the run began, or on a journey since this leg did.
    pub(super) clock: Tick,
    gates_made: u32,
    waves: &'static [Wave],
    pub(super) course: Random,
    drops: Random,
}

impl Hunt {
    /// One gate stands open from the start.
    pub fn new(waves: &'static [Wave], setup: &Setup, room: &mut Room) -> Self {
        let (seed, rules) = (setup.seed, room.rules);
        const ROOM_FOR_GEMS: usize = 64;
        let mut hunt = Self {
            wave: 1,
            gates: Vec::with_capacity(MOST_GATES),
            gems: Vec::with_capacity(ROOM_FOR_GEMS),
            tally: Tally::new(rules.itinerary, setup),
            wounds: 0,
            clock: 0,
            most_kills_at_once: 0,
            gates_made: 0,
            waves,
            course: Random::new(seed, COURSE_STREAM),
            drops: Random::new(seed, DROPS_STREAM),
        };
        if let Some(leg) = hunt.tally.leg() {
            hunt.begin(leg, &rules, room, &mut Vec::new());
        }
        hunt.add_gate(room, 0);
        hunt
    }

    pub(super) fn step(&mut self, room: &mut Room, events: &mut Vec<Event>) {
        if self.tally.is_resting() {
            return self.move_gems(room.hero, events);
        }
        self.clock += 1;
        let now = self.clock;
        if now.is_multiple_of(TICKS_PER_SECOND) {
            self.tally.earn(POINTS_A_SECOND);
        }
        self.send_packs(now, room, events);
        if now.is_multiple_of(GATE_EVERY) {
            self.add_gate(room, room.rules.marked_for);
        }
        self.step_gates(room, events);
        self.wound_king(room, events);
        self.move_gems(room.hero, events);
    }

    fn send_packs(&mut self, now: Tick, room: &mut Room, events: &mut Vec<Event>) {
        let is_ending =
            self.tally.journey.is_some_and(|it| it.left().is_some_and(|left| left <= 1));
        if now.is_multiple_of(WAVE_LENGTH) && !is_ending && self.tally.leg() != Some(Leg::Finale) {
            self.wave += 1;
            events.push(Event::WaveBegan(self.wave));
        }
        let index = self.row();
        let repeats = index.saturating_sub(self.waves.len() - REPEATED) / REPEATED;
        for pack in self.waves[index - repeats * REPEATED] {
            if now % WAVE_LENGTH == pack.starts {
                mark_pack(pack.kind, pack.count + repeats, None, &mut self.course, room, events);
            }
        }
    }

    fn add_gate(&mut self, room: &Room, opens_in: Tick) {
        const RADIUS: f32 = HALF_WIDTH + GATE_MARGIN;
        let along = self.course.direction();
        let apart = |at: Vec2| self.gates.iter().all(|gate| gate.at.distance(at) > 2.0 * RADIUS);
        if let Some(at) = room.clear_spot(&mut self.course, RADIUS, apart)
            && self.gates.len() < MOST_GATES
        {
            self.gates_made += 1;
            self.gates.push(Gate { number: self.gates_made, at, along, opens_in });
        }
    }

    fn step_gates(&mut self, room: &mut Room, events: &mut Vec<Event>) {
        let (end_reach, mut fired) = (room.rules.gate_end_reach(), None);
        // From further than this, the hero can neither cross a gate nor touch its ends.
        let far = HALF_WIDTH + end_reach + SLACK;
        step_and_retain(&mut self.gates, |gate| {
            if !gate.is_open() {
                // Like any spawn, it waits for the hero to stand clear.
                let clear = |end| shortest_way(room.hero, end).length() >= SPAWN_DISTANCE;
                gate.opens_in -=
                    Tick::from(gate.opens_in > 1 || gate.ends().into_iter().all(clear));
                events.extend(gate.is_open().then_some(Event::GateOpened { at: gate.at }));
                return true;
            }
            if gate.at.distance_squared(room.hero) > far * far {
                gate.turn();
                return true;
            }
            let crossed = gate.turn_and_cross(room.hero_was, room.hero);
            if let Some(at) =
                gate.ends().into_iter().find(|end| end.distance(room.hero) <= end_reach)
            {
                room.catch_hero(Catch { at, by: None });
            } else if crossed {
                fired = Some(gate.clone());
                return false;
            }
            true
        });
        if let Some(gate) = fired {
            self.blast(&gate, room, events);
        }
    }

    pub(super) fn blast(&mut self, gate: &Gate, room: &mut Room, events: &mut Vec<Event>) {
        let radius = self.blast_radius();
        let (kills, points) =
            self.destroy(room, events, |monster| gate.distance(monster.at) <= radius);
        self.most_kills_at_once = self.most_kills_at_once.max(kills);
        self.tally.note_feat(MOST_KILLS_AT_ONCE, |most| most.max(kills));
        events.push(Event::GateFired { at: gate.at, kills, points });
    }

    /// Turns the hunters that are `within` into gems. Returns how many, and their points.
    pub(super) fn destroy(
        &mut self,
        room: &mut Room,
        events: &mut Vec<Event>,
        within: impl Fn(&Monster) -> bool,
    ) -> (u32, u32) {
        let is_destroyed = |monster: &Monster| monster.kind.is_hunter() && within(monster);
        let (mut kills, mut points) = (0, 0);
        while let Some(index) = room.monsters.iter().position(is_destroyed) {
            let Monster { number, kind, at, .. } = room.monsters.remove(index);
            kills += 1;
            points += self.tally.earn(KILL_POINTS * kills);
            let velocity = self.drops.direction() * GEM_THROW_SPEED * self.drops.unit();
            self.gems.push(Gem { number, at, velocity, left: GEM_LASTS });
            events.push(Event::Destroyed { kind, at });
            if kind == Kind::Splitter {
                mark_pack(Kind::Splinter, SPLINTERS, Some(at), &mut self.drops, room, events);
            }
        }
        (kills, points)
    }

    fn move_gems(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        step_and_retain(&mut self.gems, |Gem { at, velocity, left, .. }| {
            let distance = at.distance(hero);
            if distance <= GEM_REACH {
                self.tally.note_feat(GEMS_TAKEN, |gems| gems + 1);
                events.push(Event::GemTaken { at: *at, points: self.tally.earn(GEM_POINTS) });
                return false;
            }
            *velocity *= 1.0 - GEM_DRAG * DT;
            if distance <= GEM_PULLED_WITHIN {
                *velocity = (hero - *at) / distance * GEM_PULL_SPEED;
            }
            (*at, *left) = (inside_walls(*at + *velocity * DT), *left - 1);
            events.extend((*left == 0).then_some(Event::GemLost { at: *at }));
            *left > 0
        });
    }

    pub(super) fn score_near_misses(&mut self, room: &mut Room, events: &mut Vec<Event>) {
        let reach = self.tally.reach(NEAR_MISS_GAP);
        for monster in room.monsters.iter_mut().filter(|_| room.catch.is_none()) {
            let gap = room.rules.gap(room.hero, monster);
            // Running through one unharmed is no near miss.
            if let Some(gap) = monster.pass.least_gap(gap, reach).filter(|&gap| gap > 0.0) {
                let near_miss =
                    self.tally.graded_near_miss(monster.at, NEAR_MISS_POINTS, gap / reach);
                events.push(Event::NearMiss(near_miss));
            }
        }
    }
}

pub(super) fn mark_pack(
    kind: Kind,
    count: usize,
    flung_from: Option<Vec2>,
    random: &mut Random,
    room: &mut Room,
    events: &mut Vec<Event>,
) {
    let Some(centre) = room.clear_spot(random, PACK_RADIUS, |_| true) else { return };
    for member in 0..count {
        let at = centre + Vec2::from_angle(TAU * member as f32 / count as f32) * PACK_RADIUS;
        room.mark(Monster::new(kind, at, Vec2::ZERO), flung_from, events);
    }
}
