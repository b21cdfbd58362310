//! The end of a journey: fireworks, and the tally of what the run did.

use crate::{Burst, Color, Effects, Paint, Pen, Text, journey::ICE, rgb, text};
use nearmiss_sim::{Journey, Run, Tick, Vec2, geometry::wave, seconds, ticks, vec2};

pub(crate) static CLEARED: Text = text("Cleared!", "通关！");
pub(crate) static TIME_BONUS: Text = text("Time left", "剩余时间奖励");
static NEAR_MISSES: Text = text("Near misses", "擦身而过");
static PERFECTS: Text = text("Perfect", "完美");
static FEVERS: Text = text("Fevers", "狂热");
static PRIZE: Text = text("Prize", "通关奖励");

const FESTIVE: [Color; 4] = [Color::GOLD, Color::NEAR_MISS, rgb(0xff7ac2), ICE];
/// The tally waits, so that it does not hide the end of the boss.
const TALLY_COMES: Tick = ticks(1.3);
const LINE_EVERY: Tick = ticks(0.3);

pub(crate) fn react(journey: &Journey, field: Vec2, effects: &mut Effects) {
    if journey.clock % ticks(0.3) != 1 {
        return;
    }
    // They go off round the tally, and leave its words clear.
    let way = effects.random.point(Vec2::NEG_ONE, Vec2::ONE).normalize_or(Vec2::X);
    let spot = field * (0.5 + way * 0.45);
    let color = *effects.random.pick(&FESTIVE);
    let firework =
        Burst { count: 24, size: 1.5, speed: 330.0, seconds: 1.1, gravity: 160.0, ..Burst::GLINTS };
    effects.burst(&firework, spot, color);
    effects.ring(spot, 80.0, color);
}

/// Its lines come one at a time.
pub(crate) fn draw_tally(run: &Run, journey: &Journey, pen: &mut Pen) {
    let Some(shown_for) = journey.clock.checked_sub(TALLY_COMES) else { return };
    let scale = (run.field().min_element() / 480.0).max(1.0);
    let middle = run.field() / 2.0;
    let down = pen.down() * scale;
    let right = -down.perp();
    let plate = pen.on_screen(vec2(350.0, 280.0) * scale);
    pen.rect(middle - plate / 2.0, plate, 24.0, Paint::Fill(Color::INK.alpha(0.8)));
    pen.rect(middle - plate / 2.0, plate, 24.0, Paint::Stroke(Color::GOLD, 3.0));
    let swell = 46.0 + 2.0 * wave(seconds(journey.clock));
    pen.label(&CLEARED, middle - down * 96.0, swell * scale, 300.0 * scale, Color::GOLD);
    let near_misses = run.status().streak.unwrap_or_default().near_misses();
    let lines = [
        (&NEAR_MISSES, near_misses, Color::WHITE),
        (&PERFECTS, journey.feats.perfects, Color::WHITE),
        (&FEVERS, journey.feats.fevers, Color::WHITE),
        (&PRIZE, journey.prize, Color::GOLD),
        (&TIME_BONUS, journey.time_bonus, Color::GOLD),
    ];
    let count = if journey.time_bonus > 0 { 5 } else { 4 };
    for (line, (words, figure, color)) in (0..count.min(shown_for / LINE_EVERY)).zip(lines) {
        let at = middle + down * (37.0 * line as f32 - 40.0);
        pen.label(words, at - right * 72.0, 21.0 * scale, 160.0 * scale, color);
        pen.figure(&figure.to_string(), at + right * 90.0, 1.7 * scale, color, 1.0);
    }
}
