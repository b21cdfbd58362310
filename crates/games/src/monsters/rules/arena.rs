//! The arena and who is in it: the hero, the monsters, and the marks where more will appear.

use super::{
    Catch, Cause, Event,
    horde::STEER_EVERY,
    modes::Rules,
    monster::{Kind, Monster},
};
use nearmiss_sim::{
    DT, Input, Random, Tick, Vec2,
    geometry::{shortest, wrap},
    vec2,
};
use std::f32::consts::TAU;

pub const FIELD: Vec2 = vec2(512.0, 480.0);
/// Every centre stays this far inside the field: the hero wraps there, and monsters stop.
pub const INSET: f32 = 16.0;
pub const SPAN: Vec2 = vec2(FIELD.x - 2.0 * INSET, FIELD.y - 2.0 * INSET);
pub const PILLAR_RADIUS: f32 = 24.0;
/// A pack is marked on a circle of this radius.
const PACK_RADIUS: f32 = 30.0;
/// A spawn is marked at least this far from the hero.
const MARK_DISTANCE: f32 = 160.0;
/// If the hero then comes nearer to its mark than this, it waits.
pub const SPAWN_DISTANCE: f32 = 120.0;
/// Hunters that are nearer to each other than this push apart, so that a pack can be counted.
const SPACING: f32 = 31.0;
/// Each hunter looks at its neighbours once in this many ticks.
const PUSH_EVERY: usize = 12;
/// A ghost makes for a point this far ahead of the hero.
const GHOSTS_LEAD: f32 = 110.0;

/// The hero's shortest way from one point to another, which may be through a wall.
pub fn shortest_way(from: Vec2, to: Vec2) -> Vec2 {
    vec2(shortest(to.x - from.x, SPAN.x), shortest(to.y - from.y, SPAN.y))
}

/// Where `at` comes out, if it is beyond a wall.
pub fn through_walls(at: Vec2) -> Vec2 {
    vec2(wrap(at.x - INSET, SPAN.x), wrap(at.y - INSET, SPAN.y)) + INSET
}

/// The nearest point to `at` where a monster may be.
pub fn inside_walls(at: Vec2) -> Vec2 {
    at.clamp(Vec2::splat(INSET), FIELD - INSET)
}

/// The nearest point to `at` where something of this `radius` is clear of the pillars.
pub fn outside(pillars: &[Vec2], at: Vec2, radius: f32) -> Vec2 {
    let least = PILLAR_RADIUS + radius;
    match pillars.iter().find(|pillar| pillar.distance_squared(at) < least * least) {
        Some(&pillar) => pillar + (at - pillar).normalize_or(Vec2::Y) * least,
        None => at,
    }
}

/// A monster that is on its way.
#[derive(Clone)]
pub struct Mark {
    pub monster: Monster,
    pub left: Tick,
    /// Where it was flung from, if it is a piece of another.
    pub flung_from: Option<Vec2>,
}

#[derive(Clone)]
pub struct Arena {
    /// As the hero's perks have changed them.
    pub rules: Rules,
    pub pillars: &'static [Vec2],
    pub hero: Vec2,
    pub hero_was: Vec2,
    pub monsters: Vec<Monster>,
    pub marks: Vec<Mark>,
    pub catch: Option<Catch>,
    pub imp_speed: f32,
    numbers_given: u32,
}

impl Arena {
    pub fn new(rules: &Rules, hero: Vec2) -> Self {
        const ROOM_FOR_MONSTERS: usize = 256;
        let monsters = Vec::with_capacity(ROOM_FOR_MONSTERS);
        let marks = Vec::with_capacity(ROOM_FOR_MONSTERS);
        Self {
            rules: *rules,
            pillars: &[],
            hero,
            hero_was: hero,
            monsters,
            marks,
            catch: None,
            imp_speed: 0.0,
            numbers_given: 0,
        }
    }

    /// Where the hero is after holding `input` for `seconds`. The pilot plans with this too.
    pub fn travel(&self, from: Vec2, input: Input, seconds: f32) -> Vec2 {
        outside(self.pillars, self.rules.travel(from, input, seconds), self.rules.hero_radius)
    }

    pub fn move_hero(&mut self, input: Input, events: &mut Vec<Event>) {
        self.hero_was = self.hero;
        self.hero = self.travel(self.hero, input, DT);
        let has_wrapped = self.hero.distance(self.hero_was) > SPAN.y / 2.0;
        if has_wrapped {
            events.push(Event::Wrapped { from: self.hero_was });
        }
    }

    /// A random place that `suits`, for something that needs `radius` clear of the walls and the
    /// hero's surroundings. It draws on `course` once, so that where the hero stands cannot
    /// change what comes later.
    pub fn clear_spot(
        &self,
        course: &mut Random,
        radius: f32,
        suits: impl Fn(Vec2) -> bool,
    ) -> Option<Vec2> {
        const TRIES: usize = 64;
        let mut random = Random::new(course.below(u32::MAX).into(), 0);
        let inset = INSET + radius;
        let distance = MARK_DISTANCE.max(SPAWN_DISTANCE + radius);
        let is_open =
            |at: Vec2| self.pillars.iter().all(|it| it.distance(at) > PILLAR_RADIUS + radius);
        (0..TRIES).map(|_| random.point(Vec2::splat(inset), FIELD - inset)).find(|&at| {
            shortest_way(self.hero, at).length() >= distance && is_open(at) && suits(at)
        })
    }

    /// A number that no other monster or gem has.
    pub fn next_number(&mut self) -> u32 {
        self.numbers_given += 1;
        self.numbers_given
    }

    pub fn mark(
        &mut self,
        mut monster: Monster,
        flung_from: Option<Vec2>,
        events: &mut Vec<Event>,
    ) -> &mut Mark {
        monster.number = self.next_number();
        if self.rules.marked_for > 0 {
            events.push(Event::Marked { kind: monster.kind, at: monster.at });
        }
        // Lesson: marked_for
        let left = self.rules.marked_for;
        self.marks.push_mut(Mark { monster, left, flung_from })
    }

    /// Marks `count` monsters in a ring, somewhere clear of the hero.
    pub fn mark_pack(
        &mut self,
        kind: Kind,
        count: usize,
        flung_from: Option<Vec2>,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        let Some(centre) = self.clear_spot(random, PACK_RADIUS, |_| true) else { return };
        for member in 0..count {
            let at = centre + Vec2::from_angle(TAU * member as f32 / count as f32) * PACK_RADIUS;
            self.mark(Monster::new(kind, at, Vec2::ZERO), flung_from, events);
        }
    }

    pub fn spawn_marked(&mut self, events: &mut Vec<Event>) {
        self.marks.retain_mut(|Mark { monster, left, .. }| {
            let spawns =
                *left == 0 && shortest_way(self.hero, monster.at).length() >= SPAWN_DISTANCE;
            if spawns {
                events.push(Event::Spawned { kind: monster.kind, at: monster.at });
                self.monsters.push(monster.clone());
            }
            *left = left.saturating_sub(1);
            !spawns
        });
    }

    pub fn move_monsters(&mut self, now: Tick, events: &mut Vec<Event>) {
        if now.is_multiple_of(STEER_EVERY) {
            self.steer_imps();
        }
        for index in 0..self.monsters.len() {
            if (index + now as usize).is_multiple_of(PUSH_EVERY) {
                self.push_apart(index);
            }
            let monster = &mut self.monsters[index];
            let mut target = self.hero;
            if monster.kind == Kind::Ghost && monster.at.distance(self.hero) > GHOSTS_LEAD / 2.0 {
                let heading = shortest_way(self.hero_was, self.hero).normalize_or_zero();
                target += heading * GHOSTS_LEAD;
            }
            monster.step(target, events);
            monster.meet_pillars(self.pillars, events);
            if self.rules.gap(self.hero, monster) <= 0.0 {
                let catch = Catch { at: monster.at, by: Cause::Monster(monster.kind) };
                self.catch_hero(catch);
            }
        }
    }

    fn push_apart(&mut self, index: usize) {
        let Monster { kind, at, .. } = self.monsters[index];
        if matches!(kind, Kind::Bouncer | Kind::Imp) {
            return;
        }
        let mut push = Vec2::ZERO;
        for other in self.monsters.iter().filter(|other| other.kind != Kind::Bouncer) {
            if at.distance_squared(other.at) < SPACING * SPACING {
                push += (at - other.at).normalize_or_zero() - (at - other.at) / SPACING;
            }
        }
        self.monsters[index].push = push;
    }

    /// Of several catches in one tick, the first counts.
    pub fn catch_hero(&mut self, catch: Catch) {
        self.catch.get_or_insert(catch);
    }
}
