//! Everything that differs between Classic and Deluxe.

use super::{
    Course, FIELD, acts,
    campaign::{Campaign, PACING_1},
    fighters::Fighters,
    gun::LARGEST_BULLET,
};
use nearmiss_sim::{Input, Itinerary, Random, Tick, Vec2, geometry::SLACK, ticks, vec2};
use std::f32::consts::SQRT_2;

#[derive(Clone, Copy)]
pub struct Rules {
    pub start: Vec2,
    /// How near the plane's centre may come to an edge.
    pub inset: f32,
    pub speed: f32,
    pub controls: Controls,
    /// Whether hit shapes are upright boxes, a radius to each side, or else circles.
    pub boxes: bool,
    pub plane_radius: f32,
    /// A fault that older replays hold: bullets miss the corners of a wide plane.
    pub has_hollow_corners: bool,
    pub lives: u32,
    pub bombs_a_life: u32,
    /// How many shots fly side by side at each weapon level.
    pub barrels: &'static [u8],
    pub reload: Tick,
    pub shot_speed: f32,
    /// Where fighters come one after another: their speed and the seconds between them, at first.
    pub fighter_speed: f32,
    pub fighter_every: f32,
    pub enemies_fire_above: f32,
    /// For this long after it comes onto the field, an enemy can neither ram nor be hurt.
    pub entry_grace: Tick,
    pub near_misses: bool,
    pub double_points_within: f32,
    /// Makes the course from its random stream and the checkpoint to begin at.
    pub course: fn(Random, u8) -> Course,
    pub itinerary: Option<&'static Itinerary>,
}

pub static CLASSIC: Rules = Rules {
    start: vec2(240.0, 615.0),
    inset: 25.0,
    speed: 300.0,
    controls: Controls::Sideways,
    boxes: true,
    plane_radius: 25.0,
    has_hollow_corners: false,
    lives: 1,
    bombs_a_life: 0,
    barrels: &[1],
    reload: ticks(0.15),
    shot_speed: 600.0,
    fighter_speed: 120.0,
    fighter_every: 1.0,
    enemies_fire_above: 400.0,
    entry_grace: 0,
    near_misses: false,
    double_points_within: 0.0,
    course: |random, _| Course::Fighters(Fighters::new(random)),
    itinerary: None,
};

pub static DELUXE: Rules = Rules {
    start: vec2(240.0, 540.0),
    inset: 18.0,
    speed: 270.0,
    controls: Controls::Free { focus_speed: 120.0 },
    boxes: false,
    plane_radius: 3.0,
    lives: 3,
    bombs_a_life: 2,
    barrels: &[2, 3, 4, 5],
    reload: ticks(0.1),
    shot_speed: 820.0,
    enemies_fire_above: 480.0,
    entry_grace: ticks(0.6),
    near_misses: true,
    double_points_within: 100.0,
    course: |random, checkpoint| {
        let (stage, is_at_boss) = (checkpoint.min(2), checkpoint == 3);
        Course::Campaign(Campaign::new(&acts::PACING, random, stage, is_at_boss))
    },
    itinerary: Some(&acts::ITINERARY),
    ..CLASSIC
};

pub static DELUXE_1: Rules = Rules {
    course: |random, checkpoint| {
        Course::Campaign(Campaign::new(&PACING_1, random, checkpoint / 2, checkpoint % 2 == 1))
    },
    itinerary: None,
    ..DELUXE
};

#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    /// Left and right; action fires.
    Sideways,
    /// Any direction; fire is automatic, and action slows the plane and narrows its fire.
    Free { focus_speed: f32 },
}

/// What an input asks of the plane.
#[derive(Clone, Copy, Default)]
pub struct Command {
    pub velocity: Vec2,
    pub fire: bool,
    pub focus: bool,
}

impl Rules {
    pub fn command(&self, input: Input) -> Command {
        match self.controls {
            Controls::Sideways => {
                // Lesson: speed
                let direction = input.eight_way().x as f32;
                let velocity = vec2(direction * self.speed, 0.0);

                Command { velocity, fire: input.action, focus: false }
            }
            Controls::Free { focus_speed } => {
                let speed = if input.action { focus_speed } else { self.speed };
                Command { velocity: input.stick() * speed, fire: true, focus: input.action }
            }
        }
    }

    /// Where the plane is after holding `input` for `seconds`. The pilot plans with this too.
    pub fn travel(&self, from: Vec2, input: Input, seconds: f32) -> Vec2 {
        let inset = Vec2::splat(self.inset);
        (from + self.command(input).velocity * seconds).clamp(inset, FIELD - inset)
    }

    /// No bullet further than this from the plane's centre is tested for a hit or a graze.
    pub fn nearby(&self) -> f32 {
        const NEARBY: f32 = 48.0;
        if self.has_hollow_corners {
            return NEARBY;
        }
        let to_a_side = self.plane_radius + LARGEST_BULLET;
        let to_a_corner = to_a_side * SQRT_2;
        NEARBY.max(to_a_corner + SLACK)
    }

    /// The length of `offset` as this mode's hit shapes measure it.
    pub fn distance(&self, offset: Vec2) -> f32 {
        if self.boxes { offset.abs().max_element() } else { offset.length() }
    }
}
