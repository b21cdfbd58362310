//! How the game looks.

pub mod art;
mod black_hole;
mod hyperdrive;
mod reactions;
mod scenery;

use super::rules::{
    Asteroids, Event, FIELD,
    modes::Finale,
    rock::{Kind, Rock, WELL_REACH},
    sector_spawner::{CALM, SECTOR},
    shield::GRACE,
};
use nearmiss_sim::{
    Chapter, Pass, Tick, Vec2,
    geometry::{SIDES, ramp, wave, wrap},
    seconds, vec2,
};
use nearmiss_stage::{Color, DOT, Danger, Effects, Layer, Paint, Pen, Story, Surround, View, rgb};
use scenery::Sky;
use std::f32::consts::{FRAC_PI_2, TAU};

pub struct AsteroidsView {
    sky: Sky,
    hyperspace: Layer,
    /// How far the nose dips, in radians. It follows the steering smoothly.
    tilt: f32,
}

impl View for AsteroidsView {
    type Game = Asteroids;

    const WIND: Vec2 = vec2(-190.0, 0.0);

    const HEAD: Vec2 = vec2(0.0, -13.0);
    const STORY: Option<&Story> = Some(&reactions::STORY);

    fn new(game: &Asteroids) -> Self {
        Self { sky: Sky::new(game.tally.act()), hyperspace: hyperdrive::paint_sky(), tilt: 0.0 }
    }

    fn react(&mut self, game: &Asteroids, now: Tick, events: &[Event], effects: &mut Effects) {
        if self.sky.place != game.tally.act() {
            self.sky = Sky::new(game.tally.act());
        }
        self.tilt += (game.controls.y * 0.35 - self.tilt) * 0.1;
        reactions::trails(game, now, self.tilt, effects);
        reactions::teach(game, now, effects);
        for event in events {
            reactions::answer(game, event, effects);
        }
    }

    fn scenery(&self, game: &Asteroids, pen: &mut Pen) {
        if is_in_hyperspace(game) {
            hyperdrive::draw_sky(&self.hyperspace, pen);
            return;
        }
        let calm = game.sectors.as_ref().map_or(0, |sectors| sectors.clock.saturating_sub(SECTOR));
        self.sky.draw(pen, wave(calm as f32 / CALM as f32 / 2.0).max(0.0));
        if let Some(hole) = game.rocks.first()
            && hole.kind == Kind::Hole
            && game.tally.chapter() != Some(Chapter::Overtime)
        {
            // It keeps out of the way of the rings.
            let planet = if game.slingshot.is_some() {
                vec2(730.0, 60.0)
            } else {
                vec2(hole.at.x * 0.6 + 190.0, 150.0)
            };
            scenery::torn_planet(planet, hole.at, pen);
        }
    }

    fn ground(&self, game: &Asteroids, pen: &mut Pen) {
        hyperdrive::draw(&game.hyperdrive, pen);
        if let Some(line) = game.bonus_line()
            && !game.tally.is_resting()
        {
            bonus_zone(line, game.is_in_bonus_zone(), pen);
        }
        // Recycled rocks come unannounced.
        if game.sectors.is_some() {
            for rock in &game.rocks {
                if rock.kind == Kind::Hole {
                    black_hole::draw(rock, game.slingshot, game.rocket, pen);
                }
                warning(rock, game.rocket, pen);
            }
        }
        if let Some(seconds) = since_slung(game) {
            black_hole::draw_end(seconds, pen);
        }
        for pair in game.crystals.flying.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|it| pen.moving(it.at, it.velocity));
            if pair[0].trail.is_some() && pair[0].trail == pair[1].trail && from.distance(to) < 90.0
            {
                pen.line(from, to, art::ICE.alpha(0.35), 3.0);
            }
        }
        for crystal in &game.crystals.flying {
            let pulse = 1.0 + 0.1 * wave(pen.clock * 1.5 + crystal.at.y / 90.0).round();
            pen.sprite(&art::CRYSTAL, pen.moving(crystal.at, crystal.velocity)).size(pulse);
        }
    }

    fn player(&self, game: &Asteroids, pen: &mut Pen) {
        let waiting = pen.time == 0.0;
        let bob = if waiting { 3.0 * wave(pen.clock * 0.5) } else { 0.0 };
        let at = pen.between(game.rocket_was, game.rocket) + vec2(0.0, bob);
        let heading = Vec2::from_angle(self.tilt);
        let angle = FRAC_PI_2 + self.tilt;
        let (size, hull) = size_and_color(game);
        if !game.alive {
            pen.sprite(&art::ROCKET, at).size(size).turn(angle + 0.9).tint(art::SMOKE);
            return;
        }
        if is_in_hyperspace(game) {
            pen.sprite(&hyperdrive::BOW_WAVE, at).size(size / 2.2).turn(self.tilt);
        }
        let flicker = 0.875 + 0.125 * wave(pen.clock * 11.0);
        let flame = flicker * flame_length(game) * game.in_hyperdrive(4.0);
        if flame > 0.0 {
            let nozzle = at - heading * 20.0 * size;
            pen.sprite(&art::FLAME, nozzle).size(size).turn(angle).stretch(1.0, flame / size);
        }
        pen.sprite(&art::ROCKET, at).size(size).turn(angle).tint(hull);
        let ahead = at + vec2(200.0, 0.0);
        let sights = game.rocks.iter().map(|rock| rock.at).chain([ahead]);
        let nearest =
            sights.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).unwrap_or(ahead);
        pen.pupils(at + heading * 2.0 * size, 5.0 * size, 1.8 * size, nearest);
        let shield = if game.has_shield() { 0.85 } else { game.shield.grace as f32 / GRACE as f32 };
        if shield > 0.0 && !game.hyperdrive.is_on {
            pen.sprite(&art::SHIELD, at).size(size).fade(shield);
        }
    }

    fn hazards(&self, game: &Asteroids, pen: &mut Pen) {
        let of_kind = |kind| game.rocks.iter().filter(move |rock| rock.kind == kind);
        for rock in of_kind(Kind::Backing) {
            hazard(rock, game, pen);
        }
        // Above the backing, so that a comet cannot come out of a corridor's side unannounced.
        for comet in of_kind(Kind::Comet) {
            lane(comet, pen);
        }
        for rock in game.rocks.iter().filter(|rock| rock.kind != Kind::Backing) {
            hazard(rock, game, pen);
        }
        shield_gauge(game, pen);
        if let (Some(sectors), None) = (&game.sectors, game.slingshot) {
            sector_gauge(sectors.clock, pen);
        }
    }

    fn surroundings(&self, game: &Asteroids, around: Surround, pen: &mut Pen) {
        scenery::surroundings(game.tally.act(), around, pen);
    }

    fn look(&self, game: &Asteroids) -> usize {
        game.tally.act().into()
    }

    fn danger(&self, game: &Asteroids) -> Option<Danger> {
        if game.hyperdrive.is_on {
            return None;
        }
        let radius = game.radius();
        let gaps = game.rocks.iter().map(|rock| rock.gap(game.rocket, radius));
        Danger::among(gaps, radius, game.near_miss_reach()?)
    }

    fn pressure(&self, game: &Asteroids, now: Tick) -> f32 {
        match &game.sectors {
            Some(sectors) if sectors.clock >= SECTOR => 0.1,
            Some(_) => seconds(now) / 90.0,
            None => 0.1 + seconds(now) / 30.0,
        }
    }
}

/// The seconds since the black hole slung the rocket out, until overtime begins.
fn since_slung(game: &Asteroids) -> Option<f32> {
    let journey = game.tally.journey.as_ref()?;
    let is_slung =
        game.rules.finale == Some(Finale::Slingshot) && journey.chapter == Chapter::Victory;
    is_slung.then_some(seconds(journey.clock))
}

fn is_in_hyperspace(game: &Asteroids) -> bool {
    game.hyperdrive.is_on || since_slung(game).is_some()
}

/// Some of Deluxe's larger stones are drawn as dead satellites.
fn is_wreck(rock: &Rock, game: &Asteroids) -> bool {
    rock.kind == Kind::Stone && game.sectors.is_some() && rock.radius >= 16.0 && rock.look < 0.35
}

/// Classic burns only under thrust; Deluxe has a longer flame, and idles on a short one.
fn flame_length(game: &Asteroids) -> f32 {
    let thrust = if game.controls.x > 0.0 { 1.0 } else { 0.0 };
    if game.sectors.is_some() { 1.0 + 1.2 * thrust } else { thrust }
}

/// The rocket's size and the colour of its hull.
pub fn size_and_color(game: &Asteroids) -> (f32, Color) {
    let scale = game.rules.rocket_radius / super::rules::modes::CLASSIC.rocket_radius;
    if game.sectors.is_some() {
        (1.1 * game.growth(), Color::WHITE)
    } else {
        (0.95 * scale, rgb(0xff6058))
    }
}

fn hazard(rock: &Rock, game: &Asteroids, pen: &mut Pen) {
    let at = pen.moving(rock.at, rock.velocity);
    let time = pen.time;
    if at.x > FIELD.x + 2.0 * rock.radius {
        return;
    }
    // Rounded up to whole px, so that few sizes are baked and the art still covers the rock.
    let size = rock.radius.ceil() / art::ROCK_RADIUS;
    let spin = rock.look * TAU + (rock.look - 0.5) * 40.0 / rock.radius * time;
    let variant = (rock.look * 600.0) as usize;
    let stone = &art::STONE[variant % 2];
    let lean = (variant % 5) as f32 * 0.4 - 0.8;
    match rock.kind {
        Kind::Stone if is_wreck(rock, game) => {
            pen.sprite(&art::WRECK, at).size(size).turn(spin);
        }
        Kind::Geode => {
            pen.sprite(&art::GEODE, at).size(size).turn(spin);
        }
        Kind::Stone => {
            pen.sprite(stone, at).size(size).turn(spin).tint(art::STONES[variant % 3]);
        }
        Kind::Wall => {
            pen.sprite(stone, at).size(size).turn(lean).tint(art::STONES[variant % 2 * 2]);
        }
        Kind::Backing => {
            pen.sprite(&art::BEDROCK[variant % 2], at).size(size).tint(art::BEDROCKS[variant % 3]);
        }
        Kind::Splitter => {
            let tremble = if rock.is_cracking() { 0.12 * wave(pen.time * 12.0) } else { 0.0 };
            pen.sprite(&art::SPLITTER, at).size(size).turn(spin + tremble);
        }
        Kind::Shard | Kind::Comet => {
            fiery_tail(rock, at, pen);
            pen.sprite(&art::CINDER, at).size(size).turn(spin - time * 5.0).tint(art::FIRE);
        }
        Kind::Giant => {
            let size = rock.radius / art::GIANT_RADIUS;
            let upright = pen.upright();
            pen.sprite(&art::GIANT, at).size(size).turn(upright).tint(art::GIANTS[variant % 3]);
            for side in SIDES {
                let eye = pen.down().perp() * side * 19.0 - pen.down() * 4.5;
                pen.pupils(at + eye * size, 0.0, 4.5 * size, game.rocket);
            }
        }
        Kind::Well => {
            pen.sprite(&art::WELL, at).size(size).turn(-time * 3.0);
        }
        Kind::Debris => {
            pen.sprite(stone, at).size(size).turn(spin).tint(art::STONES[1]);
            pen.sprite(&art::MAGMA, at).size(size).turn(spin);
        }
        // These are drawn with the ground.
        Kind::Hole | Kind::Ice => {}
    }
}

fn fiery_tail(rock: &Rock, at: Vec2, pen: &mut Pen) {
    let seconds = if rock.kind == Kind::Comet { 0.26 } else { 0.19 };
    let tail = -rock.velocity * seconds;
    let side = tail.normalize_or_zero().perp() * rock.radius;
    for (length, width, color) in
        [(1.0, 1.2, art::RED.alpha(0.45)), (0.7, 0.9, art::FIRE), (0.4, 0.55, art::EMBER)]
    {
        let outline = vec![at + side * width, at + tail * length, at - side * width];
        pen.lines(outline, Paint::Fill(color));
    }
}

/// Where a rock's path crosses `x`.
fn crossing(rock: &Rock, x: f32) -> Vec2 {
    rock.at + rock.velocity * (x - rock.at.x) / rock.velocity.x
}

/// The part of a comet's path that still lies ahead of it.
fn lane(comet: &Rock, pen: &mut Pen) {
    const BEYOND: f32 = 20.0;
    let head = comet.at.x.clamp(-BEYOND, FIELD.x + BEYOND);
    let from = crossing(comet, head);
    let to = crossing(comet, -BEYOND);
    pen.line(from, to, Color::DANGER.alpha(0.2), 2.0 * comet.radius);
    for index in 0..8 {
        let x = wrap(index as f32 * 100.0 - pen.time * 220.0, FIELD.x);
        if x < head {
            pen.sprite(&art::CHEVRON, crossing(comet, x)).tint(Color::DANGER);
        }
    }
}

/// Shows what a rock is about to do.
fn warning(rock: &Rock, rocket: Vec2, pen: &mut Pen) {
    let at = pen.moving(rock.at, rock.velocity);
    if at.x - rock.radius > FIELD.x && rock.pass == Pass::Far && rock.velocity.x < 0.0 {
        // These matter only to a rocket that is near enough to be surprised.
        let opacity = ramp(0.0, 0.9, (rocket.x - 200.0) / 150.0);
        let marker = vec2(FIELD.x - 10.0, crossing(rock, FIELD.x).y);
        let size = if rock.kind == Kind::Giant { 2.0 } else { 1.0 };
        pen.sprite(&art::CHEVRON, marker).size(size).tint(art::CORAL).fade(opacity);
    }
    if rock.is_cracking() {
        let burst = at + rock.velocity * seconds(rock.fuse);
        pen.line(at, burst, Color::DANGER.alpha(0.5), 4.0);
        for shard in rock.shards() {
            for step in 1..8 {
                let along = burst + shard.velocity * step as f32 * 0.08;
                pen.sprite(&DOT, along).tint(Color::DANGER).fade(1.0 - step as f32 * 0.08);
            }
        }
    }
    if rock.kind == Kind::Well {
        pen.sprite(&art::WELL_GLOW, at);
        for ring in 0..3 {
            let fallen = wrap(pen.time * 0.45 + ring as f32 / 3.0, 1.0);
            let paint = Paint::Stroke(rgb(0xe07aff).alpha(0.5 * fallen), 1.5 + 2.5 * fallen);
            pen.circle(at, ramp(WELL_REACH, rock.radius, fallen), paint);
        }
    }
}

fn bonus_zone(line: f32, is_inside: bool, pen: &mut Pen) {
    let glow = if is_inside { 0.85 } else { 0.35 };
    for dash in 0..20 {
        let at = vec2(line - 1.5, 9.0 + 30.0 * dash as f32);
        pen.rect(at, vec2(3.0, 12.0), 0.0, Paint::Fill(Color::GOLD.alpha(glow * 0.6)));
    }
    for y in [36.0, FIELD.y - 36.0] {
        pen.figure("x2", vec2(line + 40.0, y), 1.6 * pen.text_scale(), Color::GOLD, glow + 0.15);
    }
}

/// The bottom left corner of the screen, and the way that is right along it.
fn screen_corner(pen: &Pen) -> (Vec2, Vec2) {
    let right = -pen.down().perp();
    (FIELD / 2.0 + (pen.down() - right) * FIELD / 2.0, right)
}

/// A bar that near misses fill.
fn shield_gauge(game: &Asteroids, pen: &mut Pen) {
    let Some(needs) = game.rules.near_misses_a_shield else { return };
    let (corner, right) = screen_corner(pen);
    let scale = pen.text_scale().min(1.5);
    let middle = corner - pen.down() * 22.0 * scale;
    let along = |px: f32| middle + right * px * scale;
    pen.line(along(22.0), along(136.0), Color::INK.alpha(0.55), 28.0 * scale);
    pen.line(along(42.0), along(136.0), rgb(0x3b4580), 10.0 * scale);
    if game.shield.charge > 0 {
        let end = ramp(42.0, 136.0, game.shield.charge as f32 / needs as f32);
        pen.line(along(42.0), along(end), art::ICE, 10.0 * scale);
    }
    let badge_color = if game.has_shield() { art::ICE } else { art::SMOKE };
    let upright = pen.upright();
    pen.sprite(&art::BADGE, along(23.0)).size(0.8 * scale).turn(upright).tint(badge_color);
}

/// The way through the sector, along the bottom of the screen.
fn sector_gauge(clock: Tick, pen: &mut Pen) {
    let (corner, right) = screen_corner(pen);
    let flown = ramp(0.0, 1.0, clock as f32 / SECTOR as f32);
    pen.line(corner, corner + right * FIELD * flown, art::ICE.alpha(0.5), 8.0);
}
