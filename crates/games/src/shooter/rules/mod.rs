//! The rules. Lengths are in px, speeds in px/s, angles in degrees, and y points down.
//!
//! Each tick the plane moves and fires, the course sends enemies in, and then enemies, shots,
//! bullets and pickups move in turn. The plane fires *shots*; enemies fire *bullets*.

pub mod acts;
pub mod bosses;
pub mod campaign;
pub mod enemy;
mod enemy_grid;
mod fighters;
pub mod gun;
pub mod modes;
pub mod pickup;
pub mod plane;
mod sight;
pub mod stages;

use acts::{CLOSE_KILLS, FEVER_REACH, PIERCING, SEEKERS};
use campaign::Campaign;
use enemy::{Enemy, Kind};
use enemy_grid::EnemyGrid;
use fighters::Fighters;
use gun::{Ammo, Bullet, Bullets};
use modes::Rules;
use nearmiss_sim::{
    DT, Game, Gear, Input, NearMiss, Outcome, Pass, Random, Setup, Status, Tally, Thing, Tick,
    Vec2, step_and_retain, vec2,
};
use pickup::{Pickup, Prize};
use plane::{Plane, SHOT_RADIUS, Shot};

pub const FIELD: Vec2 = vec2(480.0, 640.0);
/// A bullet that passes with no more than this to spare is a near miss.
pub const GRAZE_GAP: f32 = 15.0;
const GRAZE_POINTS: u32 = 40;
const CLOSE_KILL_FACTOR: u32 = 2;
const COURSE_STREAM: u32 = 0;
const DROPS_STREAM: u32 = 1;

/// Whether `at` is on the field, or at most `margin` outside it.
pub fn on_field(at: Vec2, margin: f32) -> bool {
    (-margin..=FIELD.x + margin).contains(&at.x) && (-margin..=FIELD.y + margin).contains(&at.y)
}

/// What touched the plane: a bullet, or else an enemy of this kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub at: Vec2,
    pub by: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Shot,
    /// A shot has landed on an enemy.
    Struck {
        at: Vec2,
    },
    Killed {
        kind: Kind,
        at: Vec2,
        points: u32,
        close: bool,
    },
    /// An enemy has begun to glow before it fires.
    WindingUp,
    /// An enemy shows the line that it will dive along.
    TakingAim,
    Fired {
        from: Vec2,
        ammo: Ammo,
    },
    NearMiss(NearMiss),
    Dropped,
    Collected {
        prize: Prize,
        points: u32,
    },
    /// The plane is hit, but a bomb can still save it.
    HitPending,
    Bombed {
        rescue: bool,
    },
    LifeLost(Hit),
    StageBegan,
    BossComing(Kind),
    /// A boss's phase is over: shot down for points, or out of time for none.
    PhaseEnded {
        at: Vec2,
        points: u32,
    },
    BossEscaped,
}

/// Who sends the enemies in.
#[derive(Clone)]
pub enum Course {
    Fighters(Fighters),
    Campaign(Campaign),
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
    pub tally: Tally,
    shots_fired: u32,
    enemies_sent: u32,
    drops: Random,
}

#[derive(Clone)]
pub struct Shooter {
    pub sky: Sky,
    pub course: Course,
}

impl Shooter {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        const ROOM_FOR_SHOTS: usize = 128;
        const ROOM_FOR_ENEMIES: usize = 64;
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
        let course = (rules.course)(Random::new(setup.seed, COURSE_STREAM), setup.checkpoint);
        Self { sky, course }
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        match &self.course {
            Course::Fighters(_) => None,
            Course::Campaign(campaign) => Some(campaign),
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
        let (rules, plane) = (&self.rules, &mut self.plane);
        step_and_retain(&mut self.enemies, |enemy| {
            enemy.fly(plane.at, events);
            if enemy.at.y < rules.enemies_fire_above {
                enemy.fire_guns(plane.at, &mut self.bullets, events);
            }
            if enemy.is_in_play(rules) && enemy.touches(plane.at, rules.plane_radius, rules) {
                plane.take_hit(Hit { at: enemy.at, by: Some(enemy.kind) }, events);
            }
            !enemy.has_left()
        });
    }

    fn move_shots(&mut self, events: &mut Vec<Event>) {
        if self.weapon() == Some(SEEKERS) {
            self.steer_seekers();
        }
        let grid = EnemyGrid::new(&self.enemies, SHOT_RADIUS);
        step_and_retain(&mut self.shots, |shot| {
            shot.at += shot.velocity * DT;
            if let Some(left @ 1..) = &mut shot.piercing {
                *left -= 1;
                return true;
            }
            let touches = |enemy: &&mut Enemy| {
                enemy.health > 0 && enemy.touches(shot.at, SHOT_RADIUS, &self.rules)
            };
            if grid.is_marked(shot.at)
                && let Some(enemy) = self.enemies.iter_mut().find(touches)
            {
                enemy.hurt(shot.damage, &self.rules);
                events.push(Event::Struck { at: shot.at });
                shot.piercing = shot.piercing.and(Some(PIERCING));
                return shot.piercing.is_some();
            }
            on_field(shot.at, SHOT_RADIUS)
        });
    }

    /// A boss outlasts its health: the campaign takes it to its next phase.
    fn remove_dead(&mut self, events: &mut Vec<Event>) {
        let dead = |enemy: &Enemy| enemy.health == 0 && !enemy.kind.is_boss();
        while let Some(index) = self.enemies.iter().position(dead) {
            self.kill(index, events);
        }
    }

    fn kill(&mut self, index: usize, events: &mut Vec<Event>) {
        let Enemy { number, kind, at, carries_weapon, .. } = self.enemies.remove(index);
        let close = at.distance(self.plane.at) <= self.rules.double_points_within;
        let points =
            self.tally.earn(kind.spec().points * if close { CLOSE_KILL_FACTOR } else { 1 });
        self.tally.note_feat(CLOSE_KILLS, |kills| kills + u32::from(close));
        events.push(Event::Killed { kind, at, points, close });
        if kind.spec().big {
            self.turn_bullets_into_coins();
        }
        if carries_weapon {
            self.drop_weapon(number, at, events);
        }
    }

    fn move_bullets(&mut self, events: &mut Vec<Event>) {
        /// Bullets are freed this far outside the field, when they are out of sight.
        const MARGIN: f32 = 14.0;
        let (rules, plane) = (&self.rules, &mut self.plane);
        let (reach, is_mighty) = (self.tally.reach(GRAZE_GAP), self.tally.is_mighty());
        let nearby = rules.nearby();
        step_and_retain(&mut self.bullets.flying, |bullet| {
            let Bullet { number, at, velocity, ammo, pass } = bullet;
            *at += *velocity * DT;
            let offset = *at - plane.at;
            if is_mighty && offset.length_squared() < FEVER_REACH * FEVER_REACH {
                self.pickups.push(Pickup::coin(*number, *at, -*velocity));
                return false;
            }
            if offset.length_squared() < nearby * nearby {
                // Lesson: plane_radius
                let distance = rules.distance(offset);
                let gap = distance - ammo.radius() - rules.plane_radius;
                let is_hit = gap <= 0.0;

                if is_hit {
                    plane.take_hit(Hit { at: *at, by: None }, events);
                    if self.tally.is_safe() {
                        *pass = Pass::Spent;
                    }
                } else if let Some(gap) = pass.least_gap(gap, reach)
                    && plane.is_exposed()
                    && rules.near_misses
                {
                    events.push(Event::NearMiss(self.tally.graded_near_miss(
                        *at,
                        GRAZE_POINTS,
                        gap / reach,
                    )));
                }
            }
            on_field(*at, MARGIN)
        });
    }
}

impl Game for Shooter {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        let sky = &mut self.sky;
        sky.tally.step(sky.plane.at);
        sky.fly_plane(input, events);
        match &mut self.course {
            Course::Fighters(fighters) => fighters.step(now, sky),
            Course::Campaign(campaign) => campaign.step(sky, events),
        }
        sky.move_enemies(events);
        sky.move_shots(events);
        sky.remove_dead(events);
        sky.move_bullets(events);
        sky.move_pickups(events);
        sky.resolve_hit(events);
    }

    fn status(&self) -> Status {
        // Lesson: lives
        let lives = self.sky.plane.lives;
        let outcome = if lives == 0 { Outcome::Lost } else { Outcome::Unfinished };

        let score = self.sky.tally.score;
        let (stage, checkpoint) =
            self.campaign().map_or((0, 0), |campaign| (campaign.stage + 1, campaign.checkpoint()));
        let status = Status { score, lives, outcome, stage, checkpoint, ..Status::default() };
        if self.sky.rules.near_misses { self.sky.tally.status(status) } else { status }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.sky.plane.at
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.sky.enemies.iter().for_each(|enemy| visit(enemy.at));
        self.sky.bullets.flying.iter().for_each(|bullet| visit(bullet.at));
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(&self.sky, see);
    }

    fn gear(&self) -> Gear {
        Gear { shields: 0, bombs: self.sky.plane.bombs }
    }
}
