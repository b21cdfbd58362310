//! Rune gates. Each is a harmless line between two ends, and turns slowly. Running through one
//! sets off a blast.

use super::{
    Catch, Cause, Event, Monsters,
    arena::{Arena, SPAWN_DISTANCE, inside_walls, outside, shortest_way},
    hunt::Hunt,
    modes::Rules,
    monster::Monster,
};
use nearmiss_sim::{
    DT, Tick, Vec2,
    geometry::{SLACK, nearest_on_segment},
    ticks,
};

pub const HALF_WIDTH: f32 = 46.0;
pub const END_RADIUS: f32 = 4.0;
/// An end without spikes throws the hero off at this speed, which falls by this much a second.
const BOUNCE_SPEED: f32 = 340.0;
const BOUNCE_DRAG: f32 = 2400.0;
/// In radians a second.
const TURN_RATE: f32 = 0.22;
const GATE_EVERY: Tick = ticks(2.0);
pub const MOST_GATES: usize = 3;
/// The floor that a gate keeps clear of walls and other gates, beyond its ends.
const GATE_MARGIN: f32 = 14.0;

#[derive(Clone)]
pub struct Gate {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    /// The direction from its middle to one end.
    pub along: Vec2,
    /// How much longer it is only a mark on the floor, which neither fires nor hurts.
    pub opens_in: Tick,
}

impl Gate {
    pub fn is_open(&self) -> bool {
        self.opens_in == 0
    }

    pub fn ends(&self) -> [Vec2; 2] {
        [self.at - self.along * HALF_WIDTH, self.at + self.along * HALF_WIDTH]
    }

    /// How far `point` is from any part of it.
    pub fn distance(&self, point: Vec2) -> f32 {
        let [one_end, other_end] = self.ends();
        nearest_on_segment(point, one_end, other_end).distance(point)
    }

    /// Turns it for one tick.
    pub fn turn(&mut self) {
        self.along = (self.along + self.along.perp() * TURN_RATE * DT).normalize();
    }

    /// Turns it for one tick, and says whether the hero's step from `from` to `to` went through.
    pub fn turn_and_cross(&mut self, from: Vec2, to: Vec2) -> bool {
        let was_left = self.along.perp_dot(from - self.at) < 0.0;
        self.turn();
        let is_left = self.along.perp_dot(to - self.at) < 0.0;
        was_left != is_left && from.distance(self.at).max(to.distance(self.at)) < HALF_WIDTH
    }

    /// Counts down to its opening. Like any spawn, it then waits for the hero to stand clear.
    fn count_down(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        let is_clear = |end| shortest_way(hero, end).length() >= SPAWN_DISTANCE;
        if self.opens_in > 1 {
            self.opens_in -= 1;
        } else if self.ends().into_iter().all(is_clear) {
            self.opens_in = 0;
            events.push(Event::GateOpened { at: self.at });
        }
    }
}

impl Hunt {
    pub fn gates_have_spikes(&self) -> bool {
        self.tally.act() >= self.rules.spikes_from_act
    }

    /// One with spikes is never put beside the hero.
    pub(super) fn add_first_gate(&mut self, arena: &Arena) {
        if let Some(from_hero) = self.rules.first_gate
            && !self.gates_have_spikes()
        {
            self.gates_made += 1;
            let at = arena.hero + from_hero;
            self.gates.push(Gate { number: self.gates_made, at, along: Vec2::Y, opens_in: 0 });
        } else {
            self.add_gate(arena, 0);
        }
    }

    fn add_gate(&mut self, arena: &Arena, opens_in: Tick) {
        const RADIUS: f32 = HALF_WIDTH + GATE_MARGIN;
        // Chance is drawn on even when there is no room, so that later gates stay the same.
        let along = self.course.direction();
        let is_apart = |at: Vec2| self.gates.iter().all(|it| it.at.distance(at) > 2.0 * RADIUS);
        if let Some(at) = arena.clear_spot(&mut self.course, RADIUS, is_apart)
            && self.gates.len() < self.most_gates()
        {
            self.gates_made += 1;
            self.gates.push(Gate { number: self.gates_made, at, along, opens_in });
        }
    }

    pub(super) fn step_gates(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        if self.clock.is_multiple_of(GATE_EVERY) {
            self.add_gate(arena, arena.rules.marked_for);
        }
        if self.bounce != Vec2::ZERO {
            let thrown = inside_walls(arena.hero + self.bounce * DT);
            arena.hero = outside(arena.pillars, thrown, arena.rules.hero_radius);
            self.bounce = self.bounce.move_towards(Vec2::ZERO, BOUNCE_DRAG * DT);
        }
        let hero = arena.hero;
        let end_reach = arena.rules.gate_end_reach();
        // From further than this, the hero can neither cross a gate nor touch its ends.
        let far = HALF_WIDTH + end_reach + SLACK;
        let has_spikes = self.gates_have_spikes();
        let mut crossed = None;
        for (index, gate) in self.gates.iter_mut().enumerate() {
            if !gate.is_open() {
                gate.count_down(hero, events);
                continue;
            }
            if gate.at.distance_squared(hero) > far * far {
                gate.turn();
                continue;
            }
            let is_crossed = gate.turn_and_cross(arena.hero_was, hero);
            let touched_end = gate.ends().into_iter().find(|end| end.distance(hero) <= end_reach);
            match touched_end {
                Some(at) if has_spikes => arena.catch_hero(Catch { at, by: Cause::GateEnd }),
                Some(at) if self.bounce == Vec2::ZERO => {
                    self.bounce = (hero - at).normalize_or(Vec2::X) * BOUNCE_SPEED;
                    events.push(Event::Bumped { at });
                }
                _ if is_crossed => crossed = Some(index),
                _ => {}
            }
        }
        if let Some(index) = crossed
            && self.would_fire(&self.gates[index], arena)
        {
            let gate = self.gates.remove(index);
            self.blast(&gate, arena, events);
        }
    }

    pub fn would_fire(&self, gate: &Gate, arena: &Arena) -> bool {
        let radius = self.blast_radius();
        let is_prey = |it: &Monster| self.can_destroy(it.kind) && gate.distance(it.at) <= radius;
        !self.rules.gates_wait_for_prey
            || self.tally.is_in_fever()
            || arena.monsters.iter().any(is_prey)
    }
}

impl Monsters {
    pub fn open_gates(&self) -> impl Iterator<Item = &Gate> {
        self.hunt.iter().flat_map(|hunt| &hunt.gates).filter(|gate| gate.is_open())
    }
}

impl Rules {
    /// How near the hero's centre may come to the end of a gate.
    pub fn gate_end_reach(&self) -> f32 {
        self.hero_radius + END_RADIUS
    }
}
