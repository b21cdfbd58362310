//! What fever looks and sounds like in every game. Each game adds scenery of its own.

use crate::{
    Art, Burst, Color, Effects, Paint, Pen, Text,
    art::{art, circle, path},
    sound::common,
    text,
};
use nearmiss_sim::{Fever, Journey, Tick, Vec2, seconds, ticks};
use std::f32::consts::TAU;

static FEVER: Text = text("FEVER!", "狂热！");
static FADING: Text = text("Fever is ending", "狂热即将结束");
const WORD_LASTS: Tick = ticks(1.1);

static SUNBURST: Art = art(
    64.0,
    &[
        circle(0.0, 0.0, 64.0).haze(Color::GOLD.alpha(0.75)),
        path("M0-46L7-26 23-40 19-19 40-23 26-7 46 0 26 7 40 23 19 19 23 40 7 26 0 46")
            .fill(Color::GOLD.alpha(0.55))
            .mirror(),
    ],
);

/// `words` say what fever does in this game, and the player is `at`.
pub(crate) fn react(
    was: &Journey,
    now: &Journey,
    words: &'static Text,
    at: Vec2,
    effects: &mut Effects,
) {
    if now.feats.fevers > was.feats.fevers {
        let glints = Burst { count: 26, speed: 520.0, size: 1.5, ..Burst::GLINTS };
        effects.notice(words, 0);
        effects.note(&common::FEVER, 0);
        effects.ring(at, 260.0, Color::GOLD);
        effects.burst(&glints, at, Color::GOLD);
        effects.flash(Color::GOLD);
    } else if now.fever.left == Fever::WARNING {
        effects.notice(&FADING, 0);
        effects.note(&common::WARNING, 0);
    }
}

/// Beneath the player, who is `at`.
pub(crate) fn draw(Fever { left, lasts, .. }: Fever, at: Vec2, field: Vec2, pen: &mut Pen) {
    let color = if left > Fever::WARNING { Color::GOLD } else { Color::DANGER };
    let visible = pen.visible(field);
    let word_left = WORD_LASTS.saturating_sub(lasts - left);
    if word_left > 0 && !pen.is_wordless {
        let size = pen.on_screen(visible.half * 2.0);
        let above = visible.centre - pen.down() * size.y * 0.25;
        let opacity = (seconds(word_left) * 3.0).min(1.0);
        let shadow = above + pen.down() * 4.0;
        pen.label(&FEVER, shadow, size.x * 0.17, size.x, Color::INK.alpha(opacity));
        pen.label(&FEVER, above, size.x * 0.17, size.x, Color::GOLD.alpha(opacity));
    }
    let spin = pen.scroll * 2.0;
    pen.sprite(&SUNBURST, at).turn(spin);
    pen.arc(at, 36.0, left as f32 / lasts as f32, color, 4.0);
    crate::journey::draw_frame(color, field, pen);
}

/// Beams that turn about `centre`, for a game's scenery in fever. They are left out where frames
/// run late, so the scenery must differ without them too.
pub fn fever_rays(centre: Vec2, field: Vec2, color: Color, pen: &mut Pen) {
    const COUNT: u8 = 10;
    const HALF_ANGLE: f32 = 0.09;
    if pen.is_thrifty {
        return;
    }
    let end = |angle| centre + Vec2::from_angle(angle) * field.length();
    for index in 0..COUNT {
        let angle = pen.scroll * 0.4 + f32::from(index) * TAU / f32::from(COUNT);
        let corners = vec![centre, end(angle - HALF_ANGLE), end(angle + HALF_ANGLE)];
        pen.lines(corners, Paint::Fill(color));
    }
}
