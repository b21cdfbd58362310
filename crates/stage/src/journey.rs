//! What a journey looks and sounds like in every game: its chapters, their clocks, and shields.

use crate::{
    Art, Burst, Color, Cue, Effects, Impact, Paint, Pen, PerkCard, Text,
    art::{art, circle, path},
    fever, perks, rgb,
    sound::common,
    text, victory,
};
use nearmiss_sim::{Chapter, Journey, Run, TICKS_PER_SECOND, Tick, Vec2, ticks};

/// A game's words for its journey.
pub struct Story {
    /// Said as each act and the finale begins.
    pub places: [Text; 4],
    /// Said as fever begins.
    pub fever: Text,
    pub perks: &'static [PerkCard],
    pub theme: crate::sound::Theme,
}

impl Story {
    /// It is drawn beneath the hazards. A game whose hazards would hide it draws it again in front.
    pub fn draw_finale_title(&'static self, journey: &Journey, field: Vec2, pen: &mut Pen) {
        if journey.chapter == Chapter::Finale {
            draw_title(journey, self, FINALE_TITLE_LASTS, field, pen);
        }
    }
}

static CHOOSE: Text = text("Move into a perk", "移动过去，拿一个能力");
static SHIELD_LOST: Text = text("Your shield took the hit", "护盾替你挡了一下");
static OVERTIME: Text = text("Overtime: how long can you last?", "加时赛：你还能撑多久？");
static HURRY: Text = text("{0} seconds left!", "还剩 {0} 秒！");
static TIME_UP: Text = text("Time's up! Nothing scores now", "时间到！不再得分");

pub(crate) const ICE: Color = rgb(0xa8e6ff);
const TITLE_LASTS: Tick = ticks(2.2);
/// The finale's says how to win, and hazards pass in front of it.
const FINALE_TITLE_LASTS: Tick = ticks(5.0);
const BUBBLE_RADIUS: f32 = 30.0;
static BUBBLE: Art = art(
    34.0,
    &[
        circle(0.0, 0.0, BUBBLE_RADIUS).fill(ICE.alpha(0.13)),
        circle(0.0, 0.0, BUBBLE_RADIUS).stroke(ICE.alpha(0.75), 2.0),
        path("M-22-9A24 24 0 0 1-9-22").stroke(Color::WHITE, 3.0),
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
    fever::react(was, now, &story.fever, at, effects);
    if now.clock != was.clock {
        count_down(now, effects);
    }
    if now.chapter == Chapter::Victory {
        victory::react(now, run.field(), effects);
    }
}

fn announce_chapter(journey: &Journey, story: &'static Story, effects: &mut Effects) {
    let place = Cue::Caption(&story.places[usize::from(journey.act())]);
    let (cue, sound) = match journey.chapter {
        Chapter::Act(_) => (place, &common::ADVANCE),
        Chapter::Finale => (place, &common::FINALE),
        Chapter::Choice(_) => (Cue::Notice(&CHOOSE, 0), &common::ADVANCE),
        Chapter::Victory => (Cue::Caption(&victory::CLEARED), &common::VICTORY),
        Chapter::Overtime => (Cue::Notice(&OVERTIME, 0), &common::WARNING),
    };
    if journey.is_resting() {
        effects.end_lesson();
    }
    effects.cues.push(cue);
    effects.note(sound, 0);
}

fn count_down(journey: &Journey, effects: &mut Effects) {
    let Some(left) = journey.time_left() else { return };
    let seconds = left / TICKS_PER_SECOND;
    if journey.overdue() == 1 {
        effects.notice(&TIME_UP, 0);
        effects.note(&common::FINALE, 0);
    } else if journey.is_short_of_time() && left > 0 && left.is_multiple_of(TICKS_PER_SECOND) {
        effects.note(&common::TICK, -(seconds as i8));
        if left == Journey::HURRY {
            effects.notice(&HURRY, seconds);
        }
    }
}

/// Beneath the player, who is `at`.
pub(crate) fn draw(run: &Run, journey: &Journey, story: &'static Story, at: Vec2, pen: &mut Pen) {
    let field = run.field();
    if journey.fever.is_on() {
        fever::draw(journey.fever, at, field, pen);
    } else if journey.safe_for > 0 || journey.shields > 0 {
        pen.sprite(&BUBBLE, at);
        if journey.safe_for > 0 {
            let share = journey.safe_for as f32 / Journey::OPENING as f32;
            pen.arc(at, BUBBLE_RADIUS, share, Color::WHITE, 4.0);
        }
    }
    if journey.overdue() > 0 {
        draw_frame(Color::DANGER, field, pen);
    }
    match journey.chapter {
        Chapter::Finale => draw_title(journey, story, FINALE_TITLE_LASTS, field, pen),
        Chapter::Choice(_) => perks::draw_offers(journey, story.perks, field, pen),
        Chapter::Act(_) | Chapter::Victory | Chapter::Overtime => {}
    }
}

/// Above the hazards, which would cut up the words.
pub(crate) fn draw_in_front(run: &Run, journey: &Journey, story: &'static Story, pen: &mut Pen) {
    let field = run.field();
    match journey.chapter {
        Chapter::Act(_) => draw_title(journey, story, TITLE_LASTS, field, pen),
        Chapter::Choice(_) => {
            perks::draw_words(journey, story.perks, field, pen);
            draw_time_bonus(journey, field, pen);
        }
        Chapter::Victory => victory::draw_tally(run, journey, pen),
        Chapter::Finale | Chapter::Overtime => {}
    }
}

/// Lights the edge of what is on the screen.
pub(crate) fn draw_frame(color: Color, field: Vec2, pen: &mut Pen) {
    let visible = pen.visible(field);
    for (opacity, width) in [(0.25, 26.0), (0.9, 8.0)] {
        let paint = Paint::Stroke(color.alpha(opacity), width);
        pen.rect(visible.centre - visible.half, visible.half * 2.0, 0.0, paint);
    }
}

/// Near the top of the screen.
fn title_place(field: Vec2, pen: &Pen) -> Vec2 {
    let visible = pen.visible(field);
    visible.centre - visible.half * pen.down() * 0.8
}

fn draw_title(journey: &Journey, story: &'static Story, lasts: Tick, field: Vec2, pen: &mut Pen) {
    if (1..lasts).contains(&journey.clock) && !pen.is_wordless {
        let name = &story.places[usize::from(journey.act())];
        pen.sign(name, title_place(field, pen), 19.0, field);
    }
}

fn draw_time_bonus(journey: &Journey, field: Vec2, pen: &mut Pen) {
    if journey.time_bonus > 0 {
        let plate = pen.sign(&victory::TIME_BONUS, title_place(field, pen), 17.0, field);
        let at = plate.centre + pen.down() * 34.0 * pen.text_scale();
        let figure = format!("+{}", journey.time_bonus);
        pen.figure(&figure, at, 2.0 * pen.text_scale(), Color::GOLD, 1.0);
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
