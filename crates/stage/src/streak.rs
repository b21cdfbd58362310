//! What a run of near misses looks and sounds like, in every game: the reach, the trail, the glow,
//! and their loss.

use crate::{
    Art, Burst, Color, Effects, Paint, Pen,
    art::{art, circle},
    outfit::TRAILS,
    rgb,
    sound::common,
};
use nearmiss_sim::{Run, Streak, Tick, Vec2};

static AURA: Art = art(30.0, &[circle(0.0, 0.0, 30.0).haze(Color::NEAR_MISS.alpha(0.5))]);
const ASH: Color = rgb(0x8d89a8);
/// The ring fades in over this many px beyond the reach.
const NOTICED_FROM: f32 = 46.0;
/// Losing a smaller multiplier passes without a sound.
const WORTH_MARKING: u32 = 3;
const TRAIL_EVERY: Tick = 5;

/// How near a hazard is, in px from the player's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    /// A hazard whose edge comes within this makes a near miss.
    pub reach: f32,
    /// To the nearest edge of any hazard.
    pub distance: f32,
    /// The same from the player's edge.
    pub gap: f32,
}

impl Danger {
    /// `gaps` are the clear distances to a player of this `radius`, of which `near` is a near miss.
    pub fn among(gaps: impl Iterator<Item = f32>, radius: f32, near: f32) -> Option<Self> {
        let gap = gaps.reduce(f32::min)?;
        Some(Self { reach: radius + near, distance: radius + gap, gap })
    }
}

pub(crate) fn multiplier(run: &Run) -> u32 {
    run.status().streak.map_or(1, |streak| streak.multiplier())
}

/// From 0 at ×1 to 1 at the greatest multiplier.
pub fn heat(run: &Run) -> f32 {
    (multiplier(run) - 1) as f32 / (Streak::MAX_MULTIPLIER - 1) as f32
}

/// Call after every tick, with the multiplier that it `was` before. `wind` carries the trail away,
/// in px/s.
pub(crate) fn react(run: &Run, was: u32, wind: Vec2, effects: &mut Effects) {
    if run.is_over() {
        return;
    }
    if was >= WORTH_MARKING && multiplier(run) == 1 {
        let ashes = Burst { count: 2 * was as u8, gravity: 420.0, speed: 150.0, ..Burst::SHARDS };
        effects.note(&common::STREAK_LOST, 0);
        effects.ring(run.player(), 54.0, ASH);
        effects.burst(&ashes, run.player(), ASH);
    }
    if run.tick().is_multiple_of(TRAIL_EVERY) {
        leave_trail(run, wind, effects);
    }
}

fn leave_trail(run: &Run, wind: Vec2, effects: &mut Effects) {
    let heat = heat(run);
    let worn = usize::from(run.outfit.trail);
    // A trail that has been earned shows at any multiplier. One from a later release is plain.
    let is_earned = (1..TRAILS.len()).contains(&worn);
    if heat == 0.0 && !is_earned {
        return;
    }
    let (art, colors) = if is_earned { TRAILS[worn] } else { TRAILS[0] };
    let color = if heat == 1.0 && !is_earned {
        Color::GOLD
    } else {
        colors[(run.tick() / TRAIL_EVERY) as usize % colors.len()]
    };
    let seconds = 0.35 + 0.65 * heat;
    let size = if heat > 0.5 { 1.25 } else { 0.8 };
    let trail = Burst { art, seconds, size, speed: 45.0, drag: 0.4, ..Burst::PUFF };
    effects.spray(&trail, run.player(), wind, color);
}

/// Beneath the player, who is `at`.
pub(crate) fn draw(run: &Run, at: Vec2, danger: Option<Danger>, pen: &mut Pen) {
    if heat(run) > 0.0 && !pen.is_thrifty && !pen.high_contrast {
        pen.sprite(&AURA, at).size(0.9 + 1.1 * heat(run));
    }
    let Some(Danger { reach, distance, .. }) = danger else { return };
    let nearness = (1.0 - (distance - reach) / NOTICED_FROM).min(1.0);
    if nearness > 0.0 {
        let paint = Paint::Stroke(Color::NEAR_MISS.alpha(0.9 * nearness), 1.5 + 1.5 * nearness);
        pen.circle(at, reach, paint);
    }
}
