//! What a journey looks and sounds like, in every game: shields, fever, choices and the victory.

use crate::{
    Art, Burst, Color, Cue, Effects, Impact, Paint, Pen, PerkCard, Text,
    art::{art, circle, path},
    perks, rgb,
    sound::common,
    text,
};
use nearmiss_sim::{
    Chapter, Fever, Journey, Run, Tick, Vec2, geometry::wave, seconds, ticks, vec2,
};

/// A game's words for its journey.
pub struct Story {
    /// Said as each act and the finale begins.
    pub places: [Text; 4],
    /// Said as fever begins.
    pub fever: Text,
    pub perks: &'static [PerkCard],
    pub theme: crate::sound::Theme,
}

static CHOOSE: Text = text("Move into a perk", "移动过去，拿一个能力");
static FADING: Text = text("Fever is ending", "狂热即将结束");
static SHIELD_LOST: Text = text("Your shield took the hit", "护盾替你挡了一下");
static CLEARED: Text = text("Cleared!", "通关！");
static OVERTIME: Text = text("Overtime: how long can you last?", "加时赛：你还能撑多久？");
static TALLY: [Text; 4] = [
    text("Near misses", "擦身而过"),
    text("Perfect", "完美"),
    text("Fevers", "狂热"),
    text("Prize", "通关奖励"),
];

const ICE: Color = rgb(0xa8e6ff);
const FESTIVE: [Color; 4] = [Color::GOLD, Color::NEAR_MISS, rgb(0xff7ac2), ICE];
const TITLE_LASTS: Tick = ticks(2.2);
/// The finale's says how to win, and hazards pass in front of it.
const FINALE_TITLE_LASTS: Tick = ticks(6.0);
const BUBBLE_RADIUS: f32 = 30.0;
static BUBBLE: Art = art(
    34.0,
    &[
        circle(0.0, 0.0, BUBBLE_RADIUS).fill(ICE.alpha(0.13)),
        circle(0.0, 0.0, BUBBLE_RADIUS).stroke(ICE.alpha(0.75), 2.0),
        path("M-22-9A24 24 0 0 1-9-22").stroke(Color::WHITE, 3.0),
    ],
);
static SUNBURST: Art = art(
    64.0,
    &[
        circle(0.0, 0.0, 64.0).haze(Color::GOLD.alpha(0.75)),
        path("M0-46L7-26 23-40 19-19 40-23 26-7 46 0 26 7 40 23 19 19 23 40 7 26 0 46")
            .fill(Color::GOLD.alpha(0.55))
            .mirror(),
    ],
);

/// Call after every tick, with the journey as it `was` before.
pub(crate) fn react(
    run: &Run,
    was: &Journey,
    now: &Journey,
    story: &'static Story,
    effects: &mut Effects,
) {
    let at = run.player();
    if now.chapter != was.chapter || run.tick() == 1 {
        announce_chapter(now, story, effects);
    }
    let changed_slot = now.taken.iter().zip(was.taken).find(|(now, was)| *now != was);
    if let Some((&Some(perk), _)) = changed_slot {
        effects.notice(&perks::card(perk, story.perks).name, 0);
        effects.note(&common::FANFARE, 0);
        effects.ring(at, 110.0, ICE);
        effects.burst(&Burst { count: 18, speed: 300.0, ..Burst::GLINTS }, at, ICE);
    }
    if now.shields < was.shields {
        effects.notice(&SHIELD_LOST, 0);
        effects.sound(&common::SHATTER);
        effects.burst(&Burst::SHARDS, at, ICE);
        effects.impact(Impact::Heavy);
    }
    if now.safe_for == 0 && was.safe_for > 0 && now.shields == 0 {
        effects.burst(&Burst::GLINTS, at, ICE);
        effects.note(&common::TICK, -3);
    }
    if now.feats.fevers > was.feats.fevers {
        effects.notice(&story.fever, 0);
        effects.note(&common::FEVER, 0);
        effects.ring(at, 260.0, Color::GOLD);
        effects.burst(
            &Burst { count: 26, speed: 520.0, size: 1.5, ..Burst::GLINTS },
            at,
            Color::GOLD,
        );
        effects.flash(Color::GOLD);
    } else if now.fever.left == Fever::WARNING {
        effects.notice(&FADING, 0);
        effects.note(&common::WARNING, 0);
    }
    if now.chapter == Chapter::Victory && now.clock % ticks(0.3) == 1 {
        launch_firework(run.field(), effects);
    }
}

fn announce_chapter(journey: &Journey, story: &'static Story, effects: &mut Effects) {
    let (words, sound) = match journey.chapter {
        Chapter::Act(_) => (&story.places[usize::from(journey.act())], &common::ADVANCE),
        Chapter::Finale => (&story.places[3], &common::FINALE),
        Chapter::Choice(_) => (&CHOOSE, &common::ADVANCE),
        Chapter::Victory => (&CLEARED, &common::VICTORY),
        Chapter::Overtime => (&OVERTIME, &common::WARNING),
    };
    // A later notice replaces an earlier one. A place's name is on the field too, so the game's
    // own lesson may replace it, but not the finale's.
    let index = if journey.chapter == Chapter::Finale { effects.cues.len() } else { 0 };
    effects.cues.insert(index, Cue::Notice(words, 0));
    effects.note(sound, 0);
}

fn launch_firework(field: Vec2, effects: &mut Effects) {
    let spot = effects.random.point(Vec2::ZERO, field);
    let color = *effects.random.pick(&FESTIVE);
    let firework =
        Burst { count: 24, size: 1.5, speed: 330.0, seconds: 1.1, gravity: 160.0, ..Burst::GLINTS };
    effects.burst(&firework, spot, color);
    effects.ring(spot, 80.0, color);
}

/// Beneath the player, who is `at`.
pub(crate) fn draw(run: &Run, journey: &Journey, story: &'static Story, at: Vec2, pen: &mut Pen) {
    let field = run.field();
    let Fever { left, lasts, .. } = journey.fever;
    let scale = text_scale(field);
    if left > 0 {
        let color = if left > Fever::WARNING { Color::GOLD } else { Color::DANGER };
        let spin = pen.scroll * 2.0;
        pen.sprite(&SUNBURST, at).turn(spin);
        pen.arc(at, 36.0, left as f32 / lasts as f32, color, 4.0);
        for (opacity, width) in [(0.25, 26.0), (0.9, 8.0)] {
            pen.rect(Vec2::ZERO, field, 0.0, Paint::Stroke(color.alpha(opacity), width));
        }
    } else if journey.safe_for > 0 || journey.shields > 0 {
        pen.sprite(&BUBBLE, at);
        if journey.safe_for > 0 {
            pen.arc(
                at,
                BUBBLE_RADIUS,
                journey.safe_for as f32 / Journey::OPENING as f32,
                Color::WHITE,
                4.0,
            );
        }
    }
    if journey.chapter == Chapter::Finale {
        draw_title(run, journey, story, FINALE_TITLE_LASTS, pen);
    }
    perks::draw_offers(journey, story.perks, field, scale, pen);
    if journey.chapter == Chapter::Victory {
        draw_tally(run, journey, scale, pen);
    }
}

/// Above the hazards, which would cut up the name of an act.
pub(crate) fn draw_in_front(run: &Run, journey: &Journey, story: &'static Story, pen: &mut Pen) {
    if let Chapter::Act(_) = journey.chapter {
        draw_title(run, journey, story, TITLE_LASTS, pen);
    }
}

fn draw_title(run: &Run, journey: &Journey, story: &'static Story, lasts: Tick, pen: &mut Pen) {
    if !(1..lasts).contains(&journey.clock) {
        return;
    }
    let field = run.field();
    let opacity = (seconds(lasts - journey.clock) * 2.0).min(0.9);
    let across = (field * pen.down().perp()).length();
    let at = field / 2.0 - field * pen.down() * 0.36;
    let name = &story.places[usize::from(journey.act())];
    pen.label(name, at, 24.0 * text_scale(field), across * 0.9, Color::WHITE.alpha(opacity));
}

/// Words grow with a large field, which is shown smaller.
fn text_scale(field: Vec2) -> f32 {
    (field.min_element() / 480.0).max(1.0)
}

/// Its lines come one at a time.
fn draw_tally(run: &Run, journey: &Journey, scale: f32, pen: &mut Pen) {
    const LINE_EVERY: Tick = ticks(0.5);
    let middle = run.field() / 2.0;
    let down = pen.down() * scale;
    let right = -down.perp();
    let size = vec2(330.0, 250.0) * scale;
    let plate = if pen.is_turned { vec2(size.y, size.x) } else { size };
    pen.rect(middle - plate / 2.0, plate, 24.0, Paint::Fill(Color::INK.alpha(0.8)));
    pen.rect(middle - plate / 2.0, plate, 24.0, Paint::Stroke(Color::GOLD, 3.0));
    let swell = 46.0 + 2.0 * wave(seconds(journey.clock));
    pen.label(&CLEARED, middle - down * 80.0, swell * scale, 300.0 * scale, Color::GOLD);
    let near_misses = run.status().streak.unwrap_or_default().near_misses();
    let figures = [near_misses, journey.feats.perfects, journey.feats.fevers, journey.prize];
    for (line, (words, figure)) in (0..journey.clock / LINE_EVERY).zip(TALLY.iter().zip(figures)) {
        let at = middle + down * (38.0 * line as f32 - 22.0);
        let color = if line == 3 { Color::GOLD } else { Color::WHITE };
        pen.label(words, at - right * 66.0, 21.0 * scale, 150.0 * scale, color);
        pen.figure(&figure.to_string(), at + right * 84.0, 1.7 * scale, color, 1.0);
    }
}

/// How dark the field is, from 0 to 1, as one place gives way to the next.
pub(crate) fn dusk(run: &Run, journey: &Journey) -> f32 {
    const FADE: Tick = ticks(0.35);
    let is_first_chapter = run.tick() == journey.clock;
    if is_first_chapter {
        return 0.0;
    }
    let from_change = match journey.chapter {
        Chapter::Choice(_) => journey.left().unwrap_or(FADE),
        Chapter::Act(_) | Chapter::Finale if journey.itinerary.act_lasts.is_some() => journey.clock,
        _ => FADE,
    };
    1.0 - from_change.min(FADE) as f32 / FADE as f32
}
