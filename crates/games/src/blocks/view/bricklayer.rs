//! The Bricklayer, which stands on the right through the finale, throws the gates, and is knocked
//! to pieces by rings.

use super::{art, bars};
use crate::blocks::{
    rules::{
        Blocks, Event,
        bricklayer::{PARTS, RINGS_PER_PART},
    },
    sound,
};
use nearmiss_sim::{
    Chapter, DT, Game, Tick, Vec2,
    geometry::{ramp, wave},
    seconds, vec2,
};
use nearmiss_stage::{Art, Burst, Color, DOT, Effects, Impact, Pen, Text, rgb, text};

/// The middle of its chest. The other places are measured from there.
const HOME: Vec2 = vec2(407.0, 322.0);
const HEAD: Vec2 = vec2(-4.0, -104.0);
const SHOULDER: Vec2 = vec2(-46.0, -40.0);
const TREADS: Vec2 = vec2(0.0, 102.0);
/// How far a ring knocks it back. Much more would push its hod off the field.
const RECOIL: f32 = 6.0;
/// Where on the field bricks leave its trowel.
pub const THROWS_FROM: Vec2 = vec2(330.0, 205.0);

/// In the order in which they are lost. Its head goes last.
static LOOSE_PARTS: [(&Art, Vec2, Text); 3] = [
    (&art::HARD_HAT, vec2(-4.0, -150.0), text("Off with its hat!", "安全帽打飞了！")),
    (&art::HOD, vec2(16.0, -196.0), text("There go its bricks!", "砖斗打掉了！")),
    (&art::APRON, Vec2::ZERO, text("Its furnace is bare: five more!", "炉膛露出来了，再来五个！")),
];

#[derive(Default)]
pub struct Bricklayer {
    /// Where the latest ring was taken, and what is left of its blow, from 1 to 0.
    struck_from: Vec2,
    blow: f32,
}

impl Bricklayer {
    pub fn react(&mut self, game: &Blocks, now: Tick, events: &[Event], effects: &mut Effects) {
        self.blow = (self.blow - 3.0 * DT).max(0.0);
        let Some(journey) = &game.tally.journey else { return };
        if journey.chapter == Chapter::Victory {
            blow_up(journey.clock, effects);
        }
        if journey.chapter != Chapter::Finale {
            return;
        }
        if game.parts_lost() > 0 && now.is_multiple_of(18 / game.parts_lost()) {
            let smoke = Burst { size: 3.0, seconds: 0.9, speed: 50.0, ..Burst::PUFF };
            let color = *effects.random.pick(&[rgb(0x8d7aa8), rgb(0x5a4a70), art::BARS[1]]);
            effects.spray(&smoke, HOME + HEAD - vec2(0.0, 50.0), vec2(-20.0, -200.0), color);
        }
        for event in events {
            match *event {
                Event::Ring { at, .. } => {
                    self.struck_from = at;
                    self.blow = 1.0;
                    effects.sound(&sound::CLANK);
                    effects.burst(
                        &Burst { size: 2.0, speed: 520.0, ..Burst::SPARKS },
                        HOME,
                        art::FLAME,
                    );
                    effects.ring(HOME, 80.0, art::SKY_BLUE);
                }
                Event::PartLost { points } => lose_part(game, points, effects),
                _ => {}
            }
        }
    }

    pub fn draw(&self, game: &Blocks, pen: &mut Pen) {
        let Some(journey) = &game.tally.journey else { return };
        let time = seconds(journey.clock);
        if journey.chapter == Chapter::Victory {
            // Only its treads are left, and they slide away with the street.
            pen.sprite(&art::TREADS, HOME + TREADS - Vec2::X * 30.0 * time * time);
        }
        if journey.chapter != Chapter::Finale {
            return;
        }
        let home = HOME + Vec2::X * ramp(170.0, 0.0, time / 0.8);
        let lost = game.parts_lost();
        let bob = (2.0 + lost as f32) * wave(pen.time * 1.5);
        let at = home + vec2(RECOIL * self.blow, bob);
        let part = |index: usize, pen: &mut Pen| {
            let (art, offset, _) = &LOOSE_PARTS[index];
            if lost as usize <= index {
                pen.sprite(art, at + *offset);
            }
        };
        part(1, pen);
        pen.sprite(&art::KILN, at);
        part(2, pen);
        self.draw_head(game, at + HEAD, pen);
        part(0, pen);
        draw_treads(game, home + TREADS, pen);
        draw_arm(game, at + SHOULDER, pen);
        if self.blow > 0.0 {
            pen.line(self.struck_from, at, art::SKY_BLUE.alpha(0.6 * self.blow), 14.0 * self.blow);
            pen.line(self.struck_from, at, Color::WHITE.alpha(self.blow), 4.0 * self.blow);
            pen.sprite(&art::RING, at.lerp(self.struck_from, self.blow * self.blow * self.blow));
        }
    }

    fn draw_head(&self, game: &Blocks, at: Vec2, pen: &mut Pen) {
        pen.sprite(&art::HEAD, at);
        if self.blow > 0.3 {
            pen.sprite(&art::WINCE, at);
        } else {
            pen.pupils(at + vec2(-4.0, -7.0), 42.0, 6.0, game.player());
        }
        if game.parts_lost() >= PARTS / 2 {
            pen.sprite(&art::CRACKS, at);
        }
    }
}

/// A wheel lights for each ring toward the next part.
fn draw_treads(game: &Blocks, at: Vec2, pen: &mut Pen) {
    pen.sprite(&art::TREADS, at);
    for wheel in 0..game.counts.rings_in_finale % RINGS_PER_PART {
        pen.sprite(&DOT, at + vec2(22.0 * wheel as f32 - 44.0, 0.0)).size(2.25).tint(art::SKY_BLUE);
    }
}

/// It flicks forward as a gate is thrown, and is back out of the way before that lands.
fn draw_arm(game: &Blocks, shoulder: Vec2, pen: &mut Pen) {
    let thrown =
        game.gates.iter().map(bars::thrown_share).filter(|&it| it > -0.3).fold(2.0, f32::min);
    let flick = if thrown < 0.0 { 1.0 + thrown / 0.3 } else { ramp(1.0, 0.0, thrown / 0.4) };
    pen.sprite(&art::ARM, shoulder).turn(-0.2 - 0.8 * flick);
}

fn lose_part(game: &Blocks, points: u32, effects: &mut Effects) {
    let Some((art, offset, words)) = LOOSE_PARTS.get(game.parts_lost() as usize - 1) else {
        return;
    };
    let at = HOME + *offset;
    fling(art, at, effects);
    effects.burst(&Burst { size: 2.0, speed: 520.0, ..Burst::SHARDS }, at, art::FLAME);
    effects.ring(at, 150.0, art::FLAME);
    // Over its head, where no bar passes.
    effects.points(vec2(HOME.x, 80.0), points, Color::GOLD);
    effects.sound(&sound::WRECK);
    effects.impact(Impact::Heavy);
    effects.notice(words, 0);
}

fn fling(art: &'static Art, at: Vec2, effects: &mut Effects) {
    let piece = Burst {
        art,
        count: 1,
        speed: 120.0,
        seconds: 2.2,
        drag: 0.0,
        gravity: 800.0,
        spin: 5.0,
        size: 1.0,
    };
    effects.spray(&piece, at, vec2(-130.0, -380.0), Color::WHITE);
}

/// `clock` is the ticks since its last part went.
fn blow_up(clock: Tick, effects: &mut Effects) {
    if clock == 0 {
        for (art, offset) in [(&art::HEAD, HEAD), (&art::ARM, SHOULDER), (&art::KILN, Vec2::ZERO)] {
            fling(art, HOME + offset, effects);
        }
        effects.climax(HOME + HEAD / 2.0, art::BARS[1]);
    }
    if clock < 120 && clock.is_multiple_of(20) {
        let spot = effects.random.point(HOME - vec2(90.0, 170.0), HOME + vec2(40.0, 80.0));
        let fire = Burst { count: 7, size: 9.0, speed: 260.0, seconds: 0.6, ..Burst::PUFF };
        effects.burst(&fire, spot, art::BARS[1]);
        effects.burst(&Burst { size: 5.0, speed: 130.0, ..fire }, spot, art::FLAME);
        effects.burst(&Burst { speed: 700.0, ..bars::RUBBLE }, spot, art::BARS[0]);
        effects.sound(&sound::WRECK);
    }
}
