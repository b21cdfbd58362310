//! How the game looks.

pub mod art;
mod bars;
mod bricklayer;
mod lessons;
mod pickups;
mod places;
mod reactions;
mod scenery;

use super::rules::{Blocks, Event, FIELD, gate::Gate};
use bricklayer::Bricklayer;
use nearmiss_sim::{
    DT, Tick, Vec2,
    geometry::{wave, wrap},
    seconds, vec2,
};
use nearmiss_stage::{Color, Danger, Effects, Paint, Pen, Story, Surround, View, fever_rays, rgb};
use scenery::Skyline;

/// The headband's ends follow the square's path over this many ticks.
const TRAIL_TICKS: usize = 44;
/// The square looks worried when a bar is this near.
const WORRY_GAP: f32 = 20.0;

pub struct BlocksView {
    skyline: Skyline,
    fever_skyline: Skyline,
    bricklayer: Bricklayer,
    /// The square's latest heights, newest first.
    trail: [f32; TRAIL_TICKS],
    /// How far the square has turned over, from 0 to 1, and how hard it has just bounced.
    turned_over: f32,
    squash: f32,
    lifting: bool,
}

impl View for BlocksView {
    type Game = Blocks;

    const WIND: Vec2 = vec2(-220.0, 0.0);

    const STORY: Option<&Story> = Some(&reactions::STORY);

    fn new(game: &Blocks) -> Self {
        let trail = [game.flight.y; TRAIL_TICKS];
        let turned_over = if game.gravity_sign(0.0) < 0.0 { 1.0 } else { 0.0 };
        Self {
            skyline: Skyline::new(game.tally.act()),
            fever_skyline: Skyline::new(places::ABOVE_THE_CLOUDS),
            bricklayer: Bricklayer::default(),
            trail,
            turned_over,
            squash: 0.0,
            lifting: game.lifting,
        }
    }

    fn react(&mut self, game: &Blocks, now: Tick, events: &[Event], effects: &mut Effects) {
        if self.skyline.place != game.tally.act() {
            self.skyline = Skyline::new(game.tally.act());
        }
        self.bricklayer.react(game, now, events, effects);
        lessons::teach(game, now, effects);
        self.trail.copy_within(..TRAIL_TICKS - 1, 1);
        self.trail[0] = game.flight.y;
        self.turned_over = (self.turned_over - game.gravity_sign(0.0) * 6.0 * DT).clamp(0.0, 1.0);
        self.squash *= 0.9;
        reactions::jets(game, now, !self.lifting, effects);
        self.lifting = game.lifting;
        for event in events {
            if let Event::Bounced { speed } = event {
                self.squash = speed.abs() / 1000.0;
            }
            reactions::answer(game, event, effects);
        }
    }

    fn scenery(&self, game: &Blocks, pen: &mut Pen) {
        if game.tally.is_in_fever() {
            self.fever_skyline.draw(pen, pen.scroll * 1400.0);
            fever_rays(square_at(game, pen), FIELD, Color::WHITE.alpha(0.13), pen);
            return;
        }
        let speed = if game.pattern_spawner().is_some() { 220.0 } else { 60.0 };
        self.skyline.draw(pen, pen.scroll * speed);
    }

    fn ground(&self, game: &Blocks, pen: &mut Pen) {
        if let Some(spawner) = game.pattern_spawner() {
            let lag = game.scroll * pen.lag;
            reversed_zone(spawner.reversed.start + lag, spawner.reversed.end + lag, pen);
        }
        edges(game, pen);
        self.bricklayer.draw(game, pen);
        pickups::draw(game, pen);
        let share = game.shield_charge();
        if share > 0.0 {
            pen.arc(square_at(game, pen), 30.0, share, art::SKY_BLUE.alpha(0.45), 2.0);
        }
        if game.alive {
            self.headband(game, pen);
        }
    }

    fn player(&self, game: &Blocks, pen: &mut Pen) {
        let at = square_at(game, pen);
        let clock = pen.clock;
        let speed = game.flight.speed;
        let near = |gate: &Gate| {
            gate.standing_bars().any(|bar| bar.rect.gap(game.rules.hit_box(at.y)) < WORRY_GAP)
        };
        let face = if !game.alive {
            &art::DAZED
        } else if game.tally.is_in_fever() {
            &art::GLEEFUL
        } else if game.gates.iter().any(near) {
            &art::WORRIED
        } else if wrap(clock, 2.8) > 2.65 {
            &art::BLINKING
        } else {
            &art::HAPPY
        };
        let (size, color) = size_and_color(game);
        let angle = (speed / 1300.0).clamp(-0.35, 0.35);
        let stretch = speed.abs() / 3500.0 - self.squash;
        // Turning over is a flip, so that the face still looks ahead.
        let upright = wave(0.25 + self.turned_over / 2.0);
        let mut draw = |art, length: f32| {
            let sprite = pen.sprite(art, at).size(size).turn(angle).tint(color);
            sprite.stretch(1.0 - stretch, (length + stretch) * upright);
        };
        if game.alive && (game.lifting || game.distance == 0.0) {
            draw(&art::JETS, 0.9 + 0.12 * wave(clock * 13.0));
        }
        draw(&art::SQUARE, 1.0);
        draw(face, 1.0);
    }

    fn hazards(&self, game: &Blocks, pen: &mut Pen) {
        for gate in &game.gates {
            bars::draw(gate, game, pen);
        }
        // Every bar reaches the ceiling, and would cut these words in two.
        if let Some(journey) = &game.tally.journey
            && game.alive
        {
            reactions::STORY.draw_finale_title(journey, FIELD, pen);
        }
    }

    fn surroundings(&self, game: &Blocks, around: Surround, pen: &mut Pen) {
        scenery::surroundings(game.tally.act(), around, pen);
    }

    fn look(&self, game: &Blocks) -> usize {
        game.tally.act().into()
    }

    fn danger(&self, game: &Blocks) -> Option<Danger> {
        let square = game.square();
        let gaps = game.gates.iter().flat_map(Gate::standing_bars).map(|bar| bar.rect.gap(square));
        Danger::among(gaps, square.half.x, game.near_miss_reach()?)
    }

    fn pressure(&self, _: &Blocks, now: Tick) -> f32 {
        0.1 + seconds(now) / 80.0
    }
}

impl BlocksView {
    fn headband(&self, game: &Blocks, pen: &mut Pen) {
        let knot = square_at(game, pen) - vec2(9.0, 7.0 * (1.0 - 2.0 * self.turned_over));
        let length = 26.0 + game.scroll * 0.22;
        let slack = if game.scroll > 100.0 { 0.8 } else { 0.3 };
        for (phase, color) in [(0.35, rgb(0xd62f8f)), (0.0, art::PINK)] {
            let mut outline = vec![knot; 2 * TRAIL_TICKS];
            for (age, height) in self.trail.iter().enumerate() {
                let along = age as f32 / TRAIL_TICKS as f32;
                let flutter =
                    along * (4.0 * wave(along * 1.2 - pen.clock * 2.5 + phase) + 20.0 * phase);
                let drag = (height - self.trail[0]) * slack;
                let at = knot + vec2(-length * along, drag + flutter);
                let half = 3.2 - 2.6 * along;
                outline[age] = at - Vec2::Y * half;
                outline[2 * TRAIL_TICKS - 1 - age] = at + Vec2::Y * half;
            }
            pen.lines(outline, Paint::Fill(color));
        }
    }
}

/// The square's size and colour.
pub fn size_and_color(game: &Blocks) -> (f32, Color) {
    if game.pattern_spawner().is_some() {
        // The art grows less than the hit box, and is still the larger.
        (1.25 + 0.7 * (game.swelling() - 1.0), Color::WHITE)
    } else {
        (0.95 * game.rules.size / super::rules::modes::CLASSIC.size, pick(&art::SQUARES, game.look))
    }
}

fn pick(colors: &[Color], look: f32) -> Color {
    colors[(look * colors.len() as f32) as usize]
}

fn square_at(game: &Blocks, pen: &Pen) -> Vec2 {
    let bob = if game.distance == 0.0 { 3.0 * wave(pen.clock * 0.6) } else { 0.0 };
    pen.moving(vec2(game.rules.start.x, game.flight.y + bob), vec2(0.0, game.flight.speed))
}

/// The floor and the ceiling: soft rails where they bounce, and teeth where they are deadly.
fn edges(game: &Blocks, pen: &mut Pen) {
    const TOOTH: f32 = 6.0;
    for (y, inward) in [(0.0, 1.0), (FIELD.y, -1.0)] {
        if game.rules.bounce.is_some() {
            pen.line(vec2(0.0, y), vec2(FIELD.x, y), rgb(0x8f7bff), 6.0);
            continue;
        }
        let shift = wrap(game.distance - game.scroll * pen.lag, 2.0 * TOOTH);
        let point = |index: u8| {
            vec2(f32::from(index) * TOOTH - shift, y + inward * TOOTH * f32::from(index % 2))
        };
        let outline = (0..=(FIELD.x / TOOTH) as u8 + 2).map(point).collect();
        pen.lines(outline, Paint::Fill(art::BARS[0]));
    }
}

/// Where gravity pulls upward: a cool wash with rising arrows, between two bright lines.
fn reversed_zone(start: f32, end: f32, pen: &mut Pen) {
    const ARROWS_APART: f32 = 90.0;
    let left = start.max(0.0);
    let right = end.min(FIELD.x);
    if left >= right {
        return;
    }
    let wash = Paint::Fill(rgb(0x1060c0).alpha(0.33));
    pen.rect(vec2(left, 0.0), vec2(right - left, FIELD.y), 0.0, wash);
    for index in 0..36_u8 {
        let column = f32::from(index % 6);
        let row = f32::from(index / 6);
        let x = wrap(start + ARROWS_APART * (column + 0.4), 6.0 * ARROWS_APART) - 10.0;
        let y = wrap(ARROWS_APART * (row + column / 2.0) - pen.scroll * 70.0, 6.0 * ARROWS_APART)
            - 10.0;
        if (left..right).contains(&x) {
            pen.sprite(&art::ARROW, vec2(x, y)).tint(art::SKY_BLUE).fade(0.45);
        }
    }
    for x in [start, end].into_iter().filter(|x| (0.0..FIELD.x).contains(x)) {
        for (color, width) in [(art::SKY_BLUE.alpha(0.25), 16.0), (art::SKY_BLUE, 4.0)] {
            pen.line(vec2(x, 0.0), vec2(x, FIELD.y), color, width);
        }
    }
}
