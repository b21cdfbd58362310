//! The rules. Lengths are in px, speeds in px/s, angles in degrees, and y points down.
//!
//! A [`plane`] moves and fires *shots*. Each [`enemy`] flies in, and its [`gun`] fires *bullets*. A
//! shot downs an enemy, and a touch costs a life. In Classic that is all, and the enemies are
//! [`fighters`], one after another.
//!
//! Deluxe switches on more in its [`modes`]: a [`campaign`] of [`stages`] and [`bosses`],
//! [`grazing`], [`bombs`], a [`pickup`] for more guns, [`stars`] and [`wingmen`]. Its [`journey`]
//! adds three [`weapons`], [`balloons`] in fever, and a [`firestorm`] when time runs out.

mod balloons;
pub mod bombs;
pub mod bosses;
pub mod campaign;
pub mod enemy;
mod enemy_grid;
mod events;
mod fighters;
mod firestorm;
pub mod grazing;
pub mod gun;
pub mod journey;
pub mod modes;
pub mod pickup;
pub mod plane;
pub mod retired;
mod sight;
pub mod stages;
mod stars;
pub mod weapons;
pub mod wingmen;

pub use events::{Event, Hazard, Hit};

use campaign::Campaign;
use enemy::{Enemy, Kind};
use enemy_grid::EnemyGrid;
use fighters::Fighters;
use gun::{Bullet, Bullets, LARGEST_BULLET};
use modes::Rules;
use nearmiss_sim::{
    DT, Game, Gear, Input, Outcome, Pass, Random, Setup, Status, Tally, Thing, Tick, Vec2,
    geometry::SLACK, step_and_retain, vec2,
};
use pickup::Pickup;
use plane::{Plane, SHOT_RADIUS, Shot};
use std::f32::consts::SQRT_2;

pub const FIELD: Vec2 = vec2(480.0, 640.0);
const CLOSE_KILL_FACTOR: u32 = 2;
/// Each use of chance has its own stream of the seed, so that one cannot disturb another.
const COURSE_STREAM: u32 = 0;
const DROPS_STREAM: u32 = 1;

#[derive(Clone)]
pub struct Shooter {
    pub sky: Sky,
    pub spawner: Spawner,
}

/// Everything in the air, and the score.
#[derive(Clone)]
pub struct Sky {
    pub rules: Rules,
    pub plane: Plane,
    pub shots: Vec<Shot>,
    pub enemies: Vec<Enemy>,
    pub bullets: Bullets,
    pub pickups: Vec<Pickup>,
    /// The score, the multiplier and the journey.
    pub tally: Tally,
    shots_fired: u32,
    enemies_sent: u32,
    drops: Random,
}

/// Who sends the enemies in.
#[derive(Clone)]
pub enum Spawner {
    Fighters(Fighters),
    Campaign(Campaign),
}

impl Game for Shooter {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        let sky = &mut self.sky;
        sky.tally.step(sky.plane.at);
        sky.fly_plane(input, events);
        sky.fly_wingmen(now);
        match &mut self.spawner {
            Spawner::Fighters(fighters) => fighters.step(now, sky),
            Spawner::Campaign(campaign) => journey::lead(campaign, sky, events),
        }
        sky.send_balloons(now);
        sky.move_enemies(events);
        sky.move_shots(events);
        sky.remove_dead(events);
        sky.move_bullets(events);
        sky.move_pickups(events);
        sky.burn(events);
        sky.resolve_hit(events);
    }

    fn status(&self) -> Status {
        // Lesson: lives
        let lives = self.sky.plane.lives;
        let outcome = if lives == 0 { Outcome::Lost } else { Outcome::Unfinished };

        let mut status =
            Status { score: self.sky.tally.score, lives, outcome, ..Status::default() };
        if let Some(campaign) = self.campaign() {
            status.stage = campaign.stage + 1;
            status.checkpoint = campaign.checkpoint();
        }
        if self.sky.rules.near_misses { self.sky.tally.status(status) } else { status }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.sky.plane.at
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        for enemy in &self.sky.enemies {
            visit(enemy.at);
        }
        for bullet in &self.sky.bullets.flying {
            visit(bullet.at);
        }
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(&self.sky, see);
    }

    fn gear(&self) -> Gear {
        Gear { shields: 0, bombs: self.sky.plane.bombs }
    }
}

impl Shooter {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        const ROOM_FOR_SHOTS: usize = 128;
        const ROOM_FOR_ENEMIES: usize = 128;
        let sky = Sky {
            rules: *rules,
            plane: Plane::new(rules, setup.checkpoint),
            shots: Vec::with_capacity(ROOM_FOR_SHOTS),
            enemies: Vec::with_capacity(ROOM_FOR_ENEMIES),
            bullets: Bullets::new(),
            pickups: Vec::with_capacity(Bullets::MOST),
            tally: Tally::new(rules.itinerary, setup),
            shots_fired: 0,
            enemies_sent: 0,
            drops: Random::new(setup.seed, DROPS_STREAM),
        };
        let random = Random::new(setup.seed, COURSE_STREAM);
        let spawner = match rules.campaign {
            Some(plan) => Spawner::Campaign(Campaign::new(plan, setup.checkpoint, random)),
            None => Spawner::Fighters(Fighters::new(random)),
        };
        Self { sky, spawner }
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        match &self.spawner {
            Spawner::Fighters(_) => None,
            Spawner::Campaign(campaign) => Some(campaign),
        }
    }
}

impl Sky {
    fn send_in(&mut self, mut enemy: Enemy) {
        self.enemies_sent += 1;
        enemy.number = self.enemies_sent;
        self.enemies.push(enemy);
    }

    fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let rules = &self.rules;
        let plane = &mut self.plane;
        let already_fired = self.bullets.fired;
        step_and_retain(&mut self.enemies, |enemy| {
            enemy.fly(plane.at, events);
            if enemy.at.y < rules.enemies_fire_above {
                enemy.fire_guns(plane.at, &mut self.bullets, events);
            }
            if enemy.is_in_play(rules) && enemy.touches(plane.at, rules.plane_radius, rules) {
                match enemy.kind {
                    Kind::Balloon => enemy.health = 0,
                    kind => plane.take_hit(Hit { at: enemy.at, by: Hazard::Enemy(kind) }, events),
                }
            }
            !enemy.has_left()
        });
        self.place_stars(already_fired);
    }

    fn move_shots(&mut self, events: &mut Vec<Event>) {
        self.steer_seekers();
        let grid = EnemyGrid::new(&self.enemies, SHOT_RADIUS);
        step_and_retain(&mut self.shots, |shot| {
            shot.at += shot.velocity * DT;
            let is_inside_enemy = shot.pass_through();
            if is_inside_enemy {
                return true;
            }
            let is_struck = |enemy: &&mut Enemy| {
                enemy.health > 0 && enemy.touches(shot.at, SHOT_RADIUS, &self.rules)
            };
            if grid.is_marked(shot.at)
                && let Some(enemy) = self.enemies.iter_mut().find(is_struck)
            {
                enemy.hurt(shot.damage, &self.rules);
                events.push(Event::Struck { at: shot.at, by_rocket: shot.is_rocket });
                shot.note_strike();
                return shot.piercing.is_some();
            }
            on_field(shot.at, SHOT_RADIUS) && shot.at.y > shot.spent_above
        });
    }

    /// A boss outlasts its health: the campaign takes it to its next phase.
    fn remove_dead(&mut self, events: &mut Vec<Event>) {
        let is_dead = |enemy: &Enemy| enemy.health == 0 && !enemy.kind.is_boss();
        while let Some(index) = self.enemies.iter().position(is_dead) {
            self.kill(index, events);
        }
    }

    fn kill(&mut self, index: usize, events: &mut Vec<Event>) {
        let enemy = self.enemies.remove(index);
        if enemy.kind == Kind::Balloon {
            self.pop_balloon(enemy.at, events);
            return;
        }
        let mut worth = enemy.kind.spec().points;
        let close = enemy.at.distance(self.plane.at) <= self.rules.double_points_within;
        if close {
            worth *= CLOSE_KILL_FACTOR;
            self.tally.count_feat(journey::CLOSE_KILLS);
        }
        let points = self.tally.earn(worth);
        self.tally.count_goal_points(points);
        events.push(Event::Killed { kind: enemy.kind, at: enemy.at, points, close });
        self.leave_pickups(&enemy, events);
    }

    fn move_bullets(&mut self, events: &mut Vec<Event>) {
        let coin_reach = self.coin_reach();
        let nearby = self.rules.bullets_tested_within();
        // Taken out for a moment, so that meeting a bullet can change the rest of the sky.
        let mut bullets = std::mem::take(&mut self.bullets.flying);
        step_and_retain(&mut bullets, |bullet| {
            bullet.fly();
            // Most bullets are too far away to need a square root.
            let distance_squared = bullet.at.distance_squared(self.plane.at);
            if distance_squared < coin_reach * coin_reach {
                self.pickups.push(Pickup::coin(bullet.number, bullet.at, -bullet.velocity));
                return false;
            }
            if distance_squared < nearby * nearby {
                self.meet_bullet(bullet, events);
            }
            !bullet.has_left()
        });
        self.bullets.flying = bullets;
    }

    fn meet_bullet(&mut self, bullet: &mut Bullet, events: &mut Vec<Event>) {
        // Lesson: plane_radius
        let distance = self.rules.distance(bullet.at - self.plane.at);
        let gap = distance - bullet.ammo.radius() - self.rules.plane_radius;
        let is_hit = gap <= 0.0;

        if !is_hit {
            self.score_graze(bullet, gap, events);
            return;
        }
        self.plane.take_hit(Hit { at: bullet.at, by: Hazard::Bullet }, events);
        // Flying through a bullet unhurt is no near miss.
        if self.tally.is_safe() {
            bullet.pass = Pass::Spent;
        }
    }
}

/// Whether `at` is on the field, or at most `margin` outside it.
pub fn on_field(at: Vec2, margin: f32) -> bool {
    (-margin..=FIELD.x + margin).contains(&at.x) && (-margin..=FIELD.y + margin).contains(&at.y)
}

impl Rules {
    /// The length of `offset` as this mode's hit shapes measure it.
    pub fn distance(&self, offset: Vec2) -> f32 {
        if self.boxes { offset.abs().max_element() } else { offset.length() }
    }

    /// A bullet that is further than this from the plane's centre can neither hit nor graze.
    fn bullets_tested_within(&self) -> f32 {
        const GRAZING_RANGE: f32 = 48.0;
        let to_a_side = self.plane_radius + LARGEST_BULLET;
        let to_a_corner = to_a_side * SQRT_2;
        GRAZING_RANGE.max(to_a_corner + SLACK).min(self.bullets_ignored_beyond)
    }
}
