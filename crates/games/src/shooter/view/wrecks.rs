//! How enemies go down. All of it is drawn beneath the bullets, whose dark rims show against fire.

use super::art;
use crate::shooter::{rules::enemy::Kind, sound};
use nearmiss_sim::{Tick, Vec2, geometry::wave, ticks, vec2};
use nearmiss_stage::{Burst, Color, Effects, Impact, Paint, Pen, rgb, sound::common};

pub const FIREBALL: Burst = Burst {
    art: &art::BLAST,
    count: 3,
    speed: 130.0,
    seconds: 0.6,
    size: 1.25,
    spin: 2.0,
    ..Burst::PUFF
};
pub const SMOKE: Burst = Burst { size: 3.0, seconds: 0.7, drag: 0.0, ..Burst::PUFF };
const SOOT: Color = rgb(0x2e2a3d);
pub const STEEL: Color = rgb(0x9a97b3);

struct Wreck {
    kind: Kind,
    at: Vec2,
    age: Tick,
}

impl Wreck {
    fn lasts(&self) -> Tick {
        if self.kind.is_boss() { ticks(1.8) } else { ticks(0.7) }
    }

    /// From 0 to 1.
    fn fallen(&self) -> f32 {
        self.age as f32 / self.lasts() as f32
    }

    fn place(&self) -> Vec2 {
        self.at + vec2(0.0, 80.0 * self.fallen() * self.fallen())
    }
}

#[derive(Default)]
pub struct Wrecks(Vec<Wreck>);

/// `size` is 1 for a small craft.
pub fn explode(at: Vec2, size: u8, effects: &mut Effects) {
    let scale = f32::from(size);
    let fireball =
        Burst { count: 3 + size, size: 1.25 + 0.5 * scale, speed: 50.0 + 90.0 * scale, ..FIREBALL };
    effects.burst(
        &Burst { count: 3 + 4 * size, speed: 200.0 + 100.0 * scale, ..Burst::SHARDS },
        at,
        STEEL,
    );
    effects.burst(&fireball, at, Color::WHITE);
    let flash = Burst { art: &art::FLARE, size: 2.0 + scale, seconds: 0.2, ..Burst::PUFF };
    effects.burst(&flash, at, art::CREAM);
    effects.ring(at, 20.0 + 40.0 * scale, art::CREAM);
    effects.sound(if size < 3 { &sound::KILL } else { &sound::BIG_KILL });
    match size {
        1 => {}
        2 => effects.impact(Impact::Light),
        _ => effects.impact(Impact::Heavy),
    }
}

impl Wrecks {
    pub fn add(&mut self, kind: Kind, at: Vec2, effects: &mut Effects) {
        let size = match kind.spec().points {
            ..200 => 1,
            200..1000 => 2,
            _ => 3,
        };
        explode(at, size, effects);
        self.0.push(Wreck { kind, at, age: 0 });
    }

    pub fn step(&mut self, effects: &mut Effects) {
        for wreck in &mut self.0 {
            wreck.age += 1;
            let at = wreck.place();
            let has_landed = wreck.age == wreck.lasts();
            if !wreck.kind.is_boss() {
                if has_landed {
                    effects.ring(at, 20.0, STEEL);
                } else if wreck.age.is_multiple_of(ticks(0.3)) {
                    effects.burst(&SMOKE, at, SOOT);
                }
            } else if has_landed {
                explode(at, 4, effects);
                effects.sound(&common::FANFARE);
                if wreck.kind == Kind::Phoenix {
                    let blaze =
                        Burst { count: 16, size: 4.0, speed: 620.0, seconds: 1.3, ..FIREBALL };
                    effects.burst(&blaze, at, Color::WHITE);
                    effects.climax(at, art::FLAME);
                }
            } else if wreck.age.is_multiple_of(ticks(0.2)) {
                let reach = vec2(100.0, 40.0);
                let spot = effects.random.point(at - reach, at + reach);
                explode(spot, 2, effects);
            }
        }
        self.0.retain(|wreck| wreck.age < wreck.lasts());
    }

    pub fn draw(&self, pen: &mut Pen) {
        for wreck in &self.0 {
            let craft = art::craft(wreck.kind);
            let fallen = wreck.fallen();
            let at = wreck.place();
            if wreck.kind.is_boss() {
                draw_beams(at, fallen, pen);
                pen.sprite(&craft.body, at + vec2(3.0 * wave(fallen * 20.0), 0.0))
                    .turn(0.3 * fallen);
                pen.sprite(&craft.silhouette, at).turn(0.3 * fallen).fade(fallen * fallen);
            } else {
                // Sizes come in a few steps, since each is baked.
                let size = 0.9 - (fallen * 4.0).floor() * 0.15;
                pen.sprite(&craft.silhouette, at).size(size).turn(4.0 * fallen).tint(SOOT);
            }
        }
    }
}

/// Light breaks out of a boss, one beam after another.
fn draw_beams(at: Vec2, fallen: f32, pen: &mut Pen) {
    for beam in 0..(fallen * 10.0) as u8 {
        let out = Vec2::from_angle(2.4 * f32::from(beam)) * 700.0;
        let aside = out.perp() * 0.06 * fallen;
        pen.lines(vec![at, at + out + aside, at + out - aside], Paint::Fill(art::CREAM.alpha(0.3)));
    }
}
