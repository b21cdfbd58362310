//! Everything that differs between Classic and Deluxe.

use super::{
    campaign::CampaignPlan,
    journey::{CAMPAIGN, ITINERARY},
};
use nearmiss_sim::{Itinerary, Tick, Vec2, ticks, vec2};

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
    /// From the plane's centre. Only retired rules have such a limit.
    pub bullets_ignored_beyond: f32,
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
    pub graze_points: u32,
    /// Whether stars fly beside some bullets.
    pub stars: bool,
    /// Whether two wingmen join the plane early in a run.
    pub wingmen: bool,
    /// Whether fever fills the sky with balloons to shoot.
    pub fever_balloons: bool,
    pub double_points_within: f32,
    /// Without it, fighters come one after another.
    pub campaign: Option<&'static CampaignPlan>,
    /// With it come acts, perks, fever and a finale.
    pub itinerary: Option<&'static Itinerary>,
}

pub static CLASSIC: Rules = Rules {
    start: vec2(240.0, 615.0),
    inset: 25.0,
    speed: 300.0,
    controls: Controls::Sideways,
    boxes: true,
    plane_radius: 25.0,
    bullets_ignored_beyond: f32::INFINITY,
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
    graze_points: 0,
    stars: false,
    wingmen: false,
    fever_balloons: false,
    double_points_within: 0.0,
    campaign: None,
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
    graze_points: 25,
    stars: true,
    wingmen: true,
    fever_balloons: true,
    double_points_within: 100.0,
    campaign: Some(&CAMPAIGN),
    itinerary: Some(&ITINERARY),
    ..CLASSIC
};

#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    /// Left and right; action fires.
    Sideways,
    /// Any direction; fire is automatic, and action slows the plane and narrows its fire.
    Free { focus_speed: f32 },
}
