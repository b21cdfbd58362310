//! How the game looks.

pub mod art;
mod enemies;
mod gauges;
mod landmarks;
mod lessons;
mod reactions;
mod scenery;
mod wrecks;

use super::rules::{
    Event, FIELD, Shooter, Sky,
    bombs::{BLAST_REACH, SHIELD},
    campaign::{AFTER_BOSS, Campaign, Section},
    enemy::Kind,
    grazing::GRAZE_GAP,
    gun::{Ammo, NO_FIRE_DISTANCE},
    pickup::Prize,
    wingmen,
};
use enemies::{draw_enemy, draw_propellers};
use gauges::{draw_bombs_and_weapon, draw_health_bar};
use nearmiss_sim::{
    Chapter, DT, Tick, Vec2,
    geometry::{SIDES, ramp, wave, wrap},
    seconds, vec2,
};
use nearmiss_stage::{Art, Color, Danger, Effects, Layer, Paint, Pen, Story, Surround, View, rgb};
use scenery::{FEVER, PLACES};

/// Where a craft's shadow falls on the sea.
const SHADOW: Vec2 = vec2(18.0, 34.0);

pub struct ShooterView {
    /// Which of the places is below, and its picture.
    place: usize,
    ground: Layer,
    fever_sky: Layer,
    /// How far the plane leans, from -1 to 1.
    bank: f32,
    reactions: reactions::Reactions,
}

fn place(game: &Shooter) -> usize {
    match game.sky.tally.chapter() {
        Some(Chapter::Finale | Chapter::Victory) => PLACES.len() - 1,
        _ => game.campaign().map_or(0, Campaign::stage_index),
    }
}

/// Classic's plane fills its hit box; Deluxe's is smaller, to leave room among the bullets.
fn plane_size(sky: &Sky) -> f32 {
    if sky.rules.boxes {
        sky.rules.plane_radius / super::rules::modes::CLASSIC.plane_radius
    } else {
        0.8
    }
}

impl View for ShooterView {
    type Game = Shooter;

    const WIND: Vec2 = vec2(0.0, 170.0);

    const HEAD: Vec2 = vec2(0.0, -17.0);
    const STORY: Option<&Story> = Some(&reactions::STORY);

    fn new(game: &Shooter) -> Self {
        let place = place(game);
        Self {
            place,
            ground: PLACES[place].paint(),
            fever_sky: FEVER.paint(),
            bank: 0.0,
            reactions: reactions::Reactions::default(),
        }
    }

    fn react(&mut self, game: &Shooter, now: Tick, events: &[Event], effects: &mut Effects) {
        let lean = game.sky.plane.command.velocity.x / game.sky.rules.speed;
        self.bank += (lean - self.bank) * 12.0 * DT;
        if self.place != place(game) {
            self.place = place(game);
            self.ground = PLACES[self.place].paint();
        }
        self.reactions.react(game, now, events, effects);
    }

    fn scenery(&self, game: &Shooter, pen: &mut Pen) {
        let sky = &game.sky;
        if sky.tally.is_in_fever() {
            // It is too high for shadows.
            FEVER.draw(&self.fever_sky, pen);
            return;
        }
        PLACES[self.place].draw(&self.ground, pen);
        for enemy in sky.enemies.iter().filter(|enemy| enemy.kind != Kind::Balloon) {
            let at = pen.moving(enemy.at, enemy.velocity);
            draw_shadow(&art::craft(enemy.kind).silhouette, at, pen);
        }
        if sky.plane.lives > 0 {
            draw_shadow(&art::PLANE_SILHOUETTE, pen.between(sky.plane.was, sky.plane.at), pen);
        }
        draw_omen(game, pen);
        // Night falls for a moment between stages, to hide the change of sea.
        if let Some(ticks) = ticks_from_new_sea(game, pen.time) {
            let dark = 1.0 - seconds(ticks) / 0.6;
            if dark > 0.0 {
                pen.rect(Vec2::ZERO, FIELD, 0.0, Paint::Fill(Color::INK.alpha(dark)));
            }
        }
    }

    fn ground(&self, game: &Shooter, pen: &mut Pen) {
        let sky = &game.sky;
        for enemy in sky.enemies.iter().filter(|enemy| enemy.is_taking_aim()) {
            let end = enemy.at + enemy.facing * FIELD.length();
            pen.line(enemy.at, end, Color::DANGER.alpha(0.2), 22.0);
            pen.line(enemy.at, end, Color::DANGER.alpha(0.8), 3.0);
        }
        self.reactions.wrecks.draw(pen);
        if let Some(top) = sky.firestorm_top() {
            draw_firestorm(top, pen);
        }
        for balloon in sky.enemies.iter().filter(|enemy| enemy.kind == Kind::Balloon) {
            let tint = if balloon.side < 0.0 { art::CYAN } else { Color::NEAR_MISS };
            pen.sprite(&art::BALLOON, pen.moving(balloon.at, balloon.velocity)).tint(tint);
        }
        let usual_art = if sky.rules.boxes { &art::RED_SHOT } else { &art::TRACER };
        for shot in &sky.shots {
            let shot_art = if shot.is_rocket { &art::ROCKET } else { usual_art };
            let at = pen.moving(shot.at, shot.velocity);
            let size = if shot.piercing.is_some() { 2.25 } else { 1.0 };
            pen.sprite(shot_art, at).size(size).turn(shot.velocity.perp().to_angle());
        }
        for pickup in &sky.pickups {
            draw_pickup(pickup.prize, pen.moving(pickup.at, pickup.velocity), pen);
        }
        if let Some(blast) = sky.plane.blast {
            draw_blast(blast.centre, blast.radius, pen);
        }
        if game.campaign().is_some() {
            draw_bombs_and_weapon(sky, pen);
        }
    }

    fn player(&self, game: &Shooter, pen: &mut Pen) {
        let sky = &game.sky;
        let plane = &sky.plane;
        let size = plane_size(sky);
        let at = pen.between(plane.was, plane.at);
        if plane.lives == 0 {
            pen.sprite(&art::FLARE, at).size(2.0).tint(art::FLAME).fade(0.7);
            pen.sprite(&art::PLANE, at).size(size).turn(0.3).fade(0.55);
            return;
        }
        let narrow = 1.0 - 0.16 * self.bank.abs();
        for side in SIDES {
            let exhaust =
                vec2(side * 16.0 * narrow, 14.0 + 2.0 * wave(pen.clock * 7.0 + side / 4.0));
            pen.sprite(&art::TRACER, at + exhaust * size).size(size);
        }
        pen.sprite(&art::PLANE, at).size(size).stretch(narrow, 1.0).turn(self.bank * 0.06);
        let propeller = art::PLANE_PROPELLER * vec2(narrow, 1.0) * size;
        draw_propellers(at, propeller, size, pen);
        if plane.shield > 0 {
            pen.arc(at, 32.0, plane.shield as f32 / SHIELD as f32, art::ICE, 3.0);
        }
        if plane.has_wingmen {
            for post in wingmen::posts(at) {
                // They trail a little behind a turn.
                pen.sprite(&art::WINGMAN, post - vec2(5.0 * self.bank, 0.0)).turn(0.3 * self.bank);
            }
        }
        if let Some((_, left)) = plane.pending_hit {
            pen.circle(at, 14.0 + 4.0 * left as f32, Paint::Stroke(Color::DANGER, 6.0));
        }
        if !sky.rules.boxes {
            pen.sprite(&art::HIT_POINT, at);
        }
    }

    fn hazards(&self, game: &Shooter, pen: &mut Pen) {
        let sky = &game.sky;
        for enemy in sky.enemies.iter().filter(|enemy| enemy.kind != Kind::Balloon) {
            draw_enemy(enemy, game, pen);
        }
        draw_bullets(sky, pen);
        // A bullet's art is larger than what hits, so the dot shows through even the closest graze.
        if !sky.rules.boxes && sky.plane.lives > 0 {
            pen.sprite(&art::HIT_POINT, pen.between(sky.plane.was, sky.plane.at)).size(0.7);
        }
        if let Some(campaign) = game.campaign()
            && let Section::Boss { phase } = campaign.section
            && let Some(boss) = sky.enemies.iter().find(|enemy| enemy.kind.is_boss())
        {
            draw_health_bar(campaign, phase, boss, pen);
        }
    }

    fn surroundings(&self, game: &Shooter, around: Surround, pen: &mut Pen) {
        PLACES[place(game)].surroundings(around, pen);
    }

    fn look(&self, game: &Shooter) -> usize {
        place(game)
    }

    fn danger(&self, game: &Shooter) -> Option<Danger> {
        let sky = &game.sky;
        let radius = game.sky.rules.plane_radius;
        let bullets = sky.bullets.flying.iter();
        let gaps =
            bullets.map(|bullet| bullet.at.distance(sky.plane.at) - bullet.ammo.radius() - radius);
        Danger::among(gaps, radius, sky.tally.reach(GRAZE_GAP))
    }

    fn pressure(&self, game: &Shooter, now: Tick) -> f32 {
        let Some(campaign) = game.campaign() else { return seconds(now) / 60.0 };
        match campaign.section {
            Section::Waves => {
                0.15 * campaign.stage.min(2) as f32
                    + 0.6 * campaign.clock as f32 / campaign.boss_comes() as f32
            }
            Section::Boss { .. } => 1.0,
            Section::AfterBoss => 0.0,
        }
    }
}

/// How long it is until the sea changes, or since it did. A journey hides its own changes.
fn ticks_from_new_sea(game: &Shooter, time: f32) -> Option<Tick> {
    if game.sky.tally.chapter().is_some_and(|chapter| chapter != Chapter::Overtime) {
        return None;
    }
    let campaign = game.campaign()?;
    match campaign.section {
        Section::AfterBoss => Some(AFTER_BOSS.saturating_sub(campaign.clock)),
        // The first sea of a run follows no other.
        Section::Waves if time > seconds(AFTER_BOSS) => Some(campaign.clock),
        _ => None,
    }
}

/// The Phoenix passes beneath the plane, before it turns to fight.
fn draw_omen(game: &Shooter, pen: &mut Pen) {
    if let (Some(journey), Some(campaign)) = (&game.sky.tally.journey, game.campaign())
        && journey.chapter == Chapter::Finale
        && journey.clock < campaign.plan.finale_waits
    {
        let flown = journey.clock as f32 / campaign.plan.finale_waits as f32;
        let at = vec2(FIELD.x / 2.0, ramp(FIELD.y + 140.0, -200.0, flown));
        let shape = &art::craft(Kind::Phoenix).silhouette;
        pen.circle(at, 300.0, Paint::Haze(art::FLAME.alpha(0.4)));
        pen.sprite(shape, at).size(2.0).stretch(1.0, -1.0).tint(Color::INK).fade(0.8);
    }
}

fn draw_pickup(prize: Prize, at: Vec2, pen: &mut Pen) {
    let art = match prize {
        Prize::Coin => &art::COIN,
        Prize::Star => &art::STAR,
        Prize::Weapon => &art::WEAPON,
        Prize::Wingmen => {
            pen.circle(at, 21.0, Paint::Fill(art::DEEP));
            pen.circle(at, 21.0, Paint::Stroke(art::ICE, 3.0));
            &art::WINGMAN
        }
    };
    if matches!(prize, Prize::Weapon | Prize::Wingmen) {
        let pulse = wrap(pen.clock, 1.0);
        pen.circle(at, 15.0 + 22.0 * pulse, Paint::Stroke(art::CYAN.alpha(1.0 - pulse), 2.0));
    }
    pen.sprite(art, at);
}

/// Its flames reach above `top`, where it begins to burn.
fn draw_firestorm(top: f32, pen: &mut Pen) {
    pen.rect(vec2(0.0, top), FIELD, 0.0, Paint::Fill(rgb(0x6e1620)));
    pen.circle(vec2(FIELD.x / 2.0, top + 380.0), 380.0, Paint::Haze(art::FLAME));
    for (row, opacity) in [(2.0, 0.2), (1.0, 0.5), (0.0, 1.0)] {
        for column in (0..13_u8).map(f32::from) {
            let lick = 7.0 * wave(pen.scroll * 1.5 + column * 0.37 + row * 0.3);
            let at = vec2(40.0 * column - 20.0 * row, top + 44.0 * row + lick);
            pen.sprite(&art::TONGUE, at).fade(opacity);
        }
    }
}

fn draw_blast(centre: Vec2, radius: f32, pen: &mut Pen) {
    let left = (1.0 - radius / BLAST_REACH).max(0.0);
    let wake = Paint::Stroke(art::CYAN.alpha(0.4 * left), 32.0);
    pen.circle(centre, (radius - 16.0).max(0.0), wake);
    pen.circle(centre, radius, Paint::Stroke(art::ICE.alpha(left), 6.0));
}

/// Bullets fade in as they leave a big enemy's face, unless the plane is there to meet them.
fn draw_bullets(sky: &Sky, pen: &mut Pen) {
    let far_from_every_bullet = -FIELD;
    let big_enemy = sky
        .enemies
        .iter()
        .find(|enemy| enemy.kind.spec().big && enemy.at.distance(sky.plane.at) > NO_FIRE_DISTANCE);
    let face = big_enemy.map_or(far_from_every_bullet, |enemy| enemy.at);
    for bullet in &sky.bullets.flying {
        let at = pen.moving(bullet.at, bullet.velocity);
        let opacity = ramp(0.0, 1.0, (bullet.at.distance(face) - 26.0) / 22.0);
        let sprite = pen.sprite(art::bullet(bullet.ammo), at).fade(opacity);
        if matches!(bullet.ammo, Ammo::Amber | Ammo::Needle | Ammo::Feather | Ammo::Crescent) {
            sprite.turn(bullet.velocity.to_angle());
        }
    }
}

fn draw_shadow(silhouette: &'static Art, at: Vec2, pen: &mut Pen) {
    if !pen.is_thrifty {
        pen.sprite(silhouette, at + SHADOW).size(0.6).tint(Color::BLACK).fade(0.28);
    }
}
