//! How the game looks.

pub mod art;
mod king;
mod lessons;
mod lightning;
mod reactions;
mod scenery;
mod shockwave;

use super::rules::{
    Event, Monsters,
    arena::{Arena, FIELD, INSET, Mark, SPAN, inside_walls, shortest_way},
    gates::{Gate, HALF_WIDTH},
    hunt::{Hunt, NEAR_MISS_GAP},
    loot::Loot,
    modes::Hits,
    monster::{AIMS_FOR, Activity, Kind, Monster, STIRS_FOR},
};
use nearmiss_sim::{
    DT, Pass, Tick, Vec2,
    geometry::{SIDES, ramp, wave},
    seconds, vec2,
};
use nearmiss_stage::{
    Art, Color, DOT, Danger, Effects, GLINT, Layer, Paint, Pen, Story, Surround, View, fever_rays,
    rgb,
};
use reactions::Reactions;
use std::f32::consts::TAU;

/// The hero's double shows at the far wall from this many px before a wrap.
const DOUBLE_WITHIN: f32 = 70.0;

pub struct MonstersView {
    place: u8,
    floor: Layer,
    fever_floor: Layer,
    /// 1 when the hero faces right, and -1 for left.
    facing: f32,
    /// The hero's velocity, smoothed, as a share of full speed.
    pace: Vec2,
    reactions: Reactions,
    lesson: lessons::Showing,
}

impl View for MonstersView {
    type Game = Monsters;

    const STORY: Option<&Story> = Some(&reactions::STORY);

    fn new(game: &Monsters) -> Self {
        Self {
            place: place(game),
            floor: scenery::floor(place(game)),
            fever_floor: scenery::floor(scenery::TREASURY),
            facing: 1.0,
            pace: Vec2::ZERO,
            reactions: Reactions::default(),
            lesson: Default::default(),
        }
    }

    fn react(&mut self, game: &Monsters, now: Tick, events: &[Event], effects: &mut Effects) {
        let arena = &game.arena;
        if self.place != place(game) {
            self.place = place(game);
            self.floor = scenery::floor(self.place);
        }
        let pace = shortest_way(arena.hero_was, arena.hero) / DT / arena.rules.speed;
        self.pace = self.pace.lerp(pace, 16.0 * DT);
        if self.pace.x.abs() > 0.3 {
            self.facing = self.pace.x.signum();
        }
        self.reactions.react(game, now, events, effects);
        lessons::teach(game, now, &mut self.lesson, effects);
    }

    fn scenery(&self, game: &Monsters, pen: &mut Pen) {
        if game.hunt.as_ref().is_some_and(|hunt| hunt.tally.is_in_fever()) {
            scenery::draw(&self.fever_floor, pen);
            fever_rays(game.arena.hero, FIELD, Color::GOLD.alpha(0.16), pen);
        } else {
            scenery::draw(&self.floor, pen);
        }
        if pen.is_thrifty {
            return;
        }
        self.reactions.shockwave.draw(pen);
        for monster in game.arena.monsters.iter().filter(|monster| monster.kind != Kind::Imp) {
            let at = pen.moving(monster.at, monster.velocity);
            let size = monster.kind.radius() / 12.0;
            let feet = at + vec2(0.0, art::figure(monster.kind).floor - 2.0);
            pen.sprite(&art::SHADOW, feet).size(size);
        }
        let hero = pen.between(game.arena.hero_was, game.arena.hero);
        pen.sprite(&art::SHADOW, hero + vec2(0.0, 15.0));
    }

    fn ground(&self, game: &Monsters, pen: &mut Pen) {
        let arena = &game.arena;
        for &pillar in arena.pillars {
            pen.sprite(&art::PILLAR, pillar).tint(scenery::pillar_color(self.place));
        }
        for mark in &arena.marks {
            draw_mark(mark, arena, pen);
        }
        for monster in &arena.monsters {
            match monster.activity {
                Activity::Aiming(line) => draw_charge_line(monster, line, pen),
                Activity::Asleep { lasts, then } if monster.clock + STIRS_FOR >= lasts => {
                    for ahead in [0.3, 0.45] {
                        draw_arrow(monster.at + then * ahead, then.normalize(), 1.0, pen);
                    }
                }
                _ => {}
            }
        }
        let Some(hunt) = &game.hunt else { return };
        for gate in &hunt.gates {
            draw_gate(gate, hunt, arena, pen);
        }
        for gem in &hunt.gems {
            let at = pen.moving(gem.at, gem.velocity);
            let size = if gem.is_loose { 0.75 } else { 1.0 };
            pen.sprite(&art::GEM, at).size(size).fade(ramp(0.25, 1.0, seconds(gem.left)));
        }
        for loot in &hunt.loot {
            draw_loot(loot, pen);
        }
        if let Some((at, tick)) = self.reactions.kings_fall {
            king::draw_fall(at, pen.time - seconds(tick), pen);
        }
        self.reactions.lightning.draw(pen);
        if let Some(level) = hunt.fire_level() {
            scenery::draw_fire(level, pen);
        }
    }

    fn player(&self, game: &Monsters, pen: &mut Pen) {
        let arena = &game.arena;
        let at = pen.between(arena.hero_was, arena.hero);
        if let Some(catch) = arena.catch {
            draw_to_scale(at, arena, pen, |pen| draw_fallen_hero(at, catch.at, pen));
            return;
        }
        draw_to_scale(at, arena, pen, |pen| self.draw_hero(at, 1.0, pen));
        let beyond = |at: f32, span: f32| if at < INSET + span / 2.0 { span } else { -span };
        for across in [vec2(beyond(at.x, SPAN.x), 0.0), vec2(0.0, beyond(at.y, SPAN.y))] {
            let double = inside_walls(at + across);
            let nearness = 1.0 - double.distance(at + across) / DOUBLE_WITHIN;
            if nearness > 0.0 {
                let opacity = ramp(0.0, 0.42, 2.0 * nearness);
                draw_to_scale(double, arena, pen, |pen| self.draw_hero(double, opacity, pen));
            }
        }
    }

    fn hazards(&self, game: &Monsters, pen: &mut Pen) {
        // The crowd goes underneath, so that it hides nothing faster.
        for imp in game.arena.monsters.iter().filter(|monster| monster.kind == Kind::Imp) {
            draw_imp(imp, game, pen);
        }
        for monster in &game.arena.monsters {
            let at = pen.moving(monster.at, monster.velocity);
            match monster.kind {
                Kind::Imp => {}
                Kind::King => draw_monster(monster, at, game, pen),
                _ => {
                    draw_to_scale(at, &game.arena, pen, |pen| draw_monster(monster, at, game, pen))
                }
            }
        }
        if game.hunt.as_ref().is_some_and(Hunt::gates_have_spikes) {
            for gate in game.open_gates() {
                draw_ends(gate, &art::GATE_END, pen);
            }
        }
        // These words say how to win, and a crowd would hide them.
        if let Some(journey) = game.hunt.as_ref().and_then(|hunt| hunt.tally.journey.as_ref())
            && game.arena.catch.is_none()
        {
            reactions::STORY.draw_finale_title(journey, FIELD, pen);
        }
    }

    fn surroundings(&self, game: &Monsters, around: Surround, pen: &mut Pen) {
        scenery::surroundings(place(game), around, pen);
    }

    fn look(&self, game: &Monsters) -> usize {
        place(game).into()
    }

    fn danger(&self, Monsters { arena, hunt, .. }: &Monsters) -> Option<Danger> {
        let gaps = arena.monsters.iter().map(|monster| arena.rules.gap(arena.hero, monster));
        Danger::among(gaps, arena.rules.hero_radius, hunt.as_ref()?.tally.reach(NEAR_MISS_GAP))
    }

    fn pressure(&self, game: &Monsters, now: Tick) -> f32 {
        seconds(now) / 90.0 + game.arena.monsters.len().min(24) as f32 / 24.0
    }
}

impl MonstersView {
    fn draw_hero(&self, at: Vec2, opacity: f32, pen: &mut Pen) {
        let run = self.pace.length().min(1.0);
        let stride = wave(pen.time * 4.5);
        for side in SIDES {
            let step = vec2(
                side * (6.0 - 3.0 * run) + 6.0 * side * stride * run,
                15.0 - (3.0 * side * stride * run).max(0.0),
            );
            pen.sprite(&art::FOOT, at + step).tint(art::PALE).fade(opacity);
        }
        let breath = 0.035 * wave(pen.clock * 0.8) * (1.0 - run);
        let at = at - vec2(0.0, 2.5 * stride.abs() * run + 14.0 * breath);
        let blinks = wave(pen.clock / 3.0) > 0.99;
        let mut draw = |art| {
            let sprite = pen.sprite(art, at).turn(0.12 * self.pace.x).fade(opacity);
            sprite.stretch(self.facing * (1.0 - breath), 1.0 + breath);
        };
        draw(&art::HERO);
        if blinks {
            draw(&art::SHUT_EYES);
        }
    }
}

fn place(game: &Monsters) -> u8 {
    game.hunt.as_ref().map_or(0, |hunt| hunt.tally.act())
}

/// The cast fills Classic's hit boxes. In Deluxe it is drawn smaller, to leave room for a herd.
fn draw_to_scale(centre: Vec2, arena: &Arena, pen: &mut Pen, draw: impl FnOnce(&mut Pen)) {
    let first = pen.draws.len();
    let usual = super::rules::modes::CLASSIC.hero_radius;
    let scale =
        if arena.rules.hits == Hits::Circles { 0.85 } else { arena.rules.hero_radius / usual };
    draw(pen);
    pen.shrink(first, centre, scale);
}

fn draw_fallen_hero(at: Vec2, culprit: Vec2, pen: &mut Pen) {
    for art in [&art::HERO, &art::SHUT_EYES] {
        pen.sprite(art, at).turn(0.5 * (at.x - culprit.x).signum());
    }
    draw_stars(at - vec2(0.0, 22.0), pen);
}

fn draw_imp(imp: &Monster, game: &Monsters, pen: &mut Pen) {
    let figure = art::figure(Kind::Imp);
    let color = if game.hunt.as_ref().is_some_and(|hunt| hunt.tally.has_fever_to_spare()) {
        art::RUNE
    } else if imp.pass == Pass::Spent {
        rgb(0xc93a5e)
    } else {
        [figure.color, rgb(0xff7350), rgb(0xff4a94)][imp.number as usize % 3]
    };
    pen.sprite(&figure.body, hopping(imp.at, imp.velocity, imp.number, pen)).tint(color);
}

fn draw_loot(loot: &Loot, pen: &mut Pen) {
    let color = [art::GILT, art::JADE, art::GILT, art::RUNE][loot.number as usize % 4];
    pen.sprite(&art::COIN, hopping(loot.at, loot.velocity, loot.number, pen)).tint(color);
}

/// Each keeps its own time, by its `number`.
fn hopping(at: Vec2, velocity: Vec2, number: u32, pen: &Pen) -> Vec2 {
    let hop = 3.5 * wave(pen.time * 2.2 + number as f32 * 0.37).abs();
    pen.moving(at, velocity) - vec2(0.0, hop)
}

fn draw_monster(monster: &Monster, mut at: Vec2, game: &Monsters, pen: &mut Pen) {
    let figure = art::figure(monster.kind);
    // Each keeps its own time, so that a pack does not move as one.
    let beat = if game.arena.catch.is_some() { 0.0 } else { seconds(monster.clock) + at.x / 400.0 };
    let mut squash = 0.0;
    let mut target = game.arena.hero;
    match (monster.kind, monster.activity) {
        (Kind::Chaser, _) => {
            let flap = wave(beat * 3.0);
            pen.sprite(&art::WINGS, at - vec2(0.0, 2.0 * flap)).stretch(0.85 + 0.15 * flap, 1.0);
        }
        (Kind::Ghost, _) => at.y += 3.0 * wave(beat * 0.9),
        (Kind::Splitter | Kind::Splinter, _) => squash = 0.09 * wave(beat * 1.6),
        (_, Activity::Aiming(line)) => {
            at.x += 1.5 * wave(beat * 14.0);
            squash = 0.08;
            target = at + line * FIELD.x;
        }
        (_, Activity::Dazed) => {
            draw_stars(at - vec2(0.0, 24.0), pen);
            target = at + Vec2::from_angle(beat * 9.0) * FIELD.x;
        }
        (_, Activity::Asleep { lasts, then }) if monster.clock + STIRS_FOR >= lasts => {
            at.x += 1.5 * wave(beat * 14.0);
            target = at + then;
        }
        (_, Activity::Asleep { .. }) => {
            let breath = 0.05 * wave(beat * 0.6);
            pen.sprite(&figure.body, at).stretch(1.0 + breath, 1.0 - breath);
            pen.sprite(&art::SHUT_LIDS, at);
            let risen = (beat * 0.8).fract();
            pen.sprite(&art::SNORE, at + vec2(14.0, -24.0) + vec2(8.0, -14.0) * risen);
            return;
        }
        _ if pen.is_thrifty || monster.kind == Kind::King => {}
        _ => {
            let stride = wave(beat * 2.5);
            for side in SIDES {
                let foot = vec2(side * 9.0, figure.floor - 1.0 + 2.0 * side * stride);
                pen.sprite(&art::FOOT, at + foot).tint(figure.color);
            }
            at.y -= 2.0 * stride.abs();
        }
    }
    pen.sprite(&figure.body, at).stretch(1.0 + squash, 1.0 - squash);
    if let Some(hunt) = &game.hunt
        && monster.kind == Kind::King
    {
        king::draw_damage(at, hunt.kings_wounds, pen);
    }
    let eyes = at + vec2(0.0, figure.eye_height);
    let size = figure.eye_size;
    if pen.is_thrifty {
        pen.sprite(&art::STARE, eyes).size(size);
        return;
    }
    pen.sprite(&art::EYES, eyes).size(size);
    pen.pupils(eyes + vec2(0.0, 0.6 * size), 11.5 * size, 2.3 * size, target);
    // A glint shows that a near miss is still to be had from it.
    if game.hunt.is_some() && monster.pass != Pass::Spent {
        let above = at - vec2(0.0, monster.kind.radius() + 13.0);
        pen.sprite(&GLINT, above).size(0.75).tint(Color::NEAR_MISS);
    }
}

fn draw_stars(around: Vec2, pen: &mut Pen) {
    for star in [0.0, 2.1, 4.2] {
        let at = around + Vec2::from_angle(pen.clock * 5.0 + star) * vec2(14.0, 4.0);
        pen.sprite(&GLINT, at).size(0.75).tint(Color::GOLD);
    }
}

fn draw_mark(mark: &Mark, arena: &Arena, pen: &mut Pen) {
    let Monster { kind, at, .. } = mark.monster;
    let figure = art::figure(kind);
    let progress = 1.0 - mark.left as f32 / arena.rules.marked_for.max(1) as f32;
    if kind == Kind::Imp {
        pen.sprite(&art::PIT, at).fade(ramp(0.75, 1.0, progress));
        return;
    }
    let size = kind.radius() / 16.0 + 0.35;
    let spin = pen.clock * 1.5;
    pen.sprite(&art::SIGIL, at).size(size).tint(figure.color).turn(spin);
    pen.arc(at, 19.0 * size, progress, figure.color, 3.0);
    if let Some(from) = mark.flung_from {
        let height = 240.0 * progress * (1.0 - progress);
        pen.sprite(&DOT, from.lerp(at, progress) - vec2(0.0, height)).size(1.5).tint(figure.color);
    }
}

/// The lane that a charger will run down, with arrows that fill as the moment nears.
fn draw_charge_line(monster: &Monster, line: Vec2, pen: &mut Pen) {
    const ARROWS: u8 = 20;
    const APART: f32 = 34.0;
    let end = monster.at + line * FIELD.length();
    pen.line(monster.at, end, Color::DANGER.alpha(0.22), 2.0 * monster.kind.radius() + 6.0);
    for arrow in 1..ARROWS {
        let tip = monster.at + line * APART * f32::from(arrow);
        let lit = monster.clock * u32::from(ARROWS) > AIMS_FOR * u32::from(arrow);
        draw_arrow(tip, line, if lit { 1.0 } else { 0.45 }, pen);
    }
}

fn draw_arrow(tip: Vec2, line: Vec2, opacity: f32, pen: &mut Pen) {
    let wings = SIDES.map(|side| tip + (line.perp() * side - line) * 8.0);
    pen.lines(vec![wings[0], tip, wings[1]], Paint::Stroke(Color::DANGER.alpha(opacity), 3.5));
}

fn draw_gate(gate: &Gate, hunt: &Hunt, arena: &Arena, pen: &mut Pen) {
    let opacity = if gate.is_open() { 0.9 + 0.1 * wave(pen.clock) } else { 0.3 };
    pen.sprite(&art::GATE, gate.at).turn(gate.along.to_angle()).fade(opacity);
    if gate.is_open() {
        draw_blast_reach(gate, hunt, arena, pen);
        // Spikes are drawn later, with the hazards.
        if !hunt.gates_have_spikes() {
            draw_ends(gate, &art::BUMPER, pen);
        }
        return;
    }
    let progress = 1.0 - gate.opens_in as f32 / arena.rules.marked_for as f32;
    let color = if hunt.gates_have_spikes() { Color::DANGER } else { art::RUNE };
    for end in gate.ends() {
        pen.sprite(&DOT, end).tint(color).fade(0.5);
        pen.arc(end, 11.0, progress, color.alpha(0.7), 3.0);
    }
}

fn draw_ends(gate: &Gate, art: &'static Art, pen: &mut Pen) {
    for end in gate.ends() {
        pen.sprite(art, end).turn(gate.along.to_angle());
    }
}

/// It shows as the hero comes near: a circle whose halves are pulled apart to the gate's ends.
/// It is bolder when running through would set it off.
fn draw_blast_reach(gate: &Gate, hunt: &Hunt, arena: &Arena, pen: &mut Pen) {
    let blast_radius = hunt.blast_radius();
    let boldest = if hunt.would_fire(gate, arena) { 0.65 } else { 0.2 };
    let nearness = ramp(0.0, boldest, 3.0 - gate.at.distance(arena.hero) / 40.0);
    if nearness > 0.0 {
        let outline = (0..=48_u8).map(|index| {
            let out = Vec2::from_angle((f32::from(index) + 0.5) * TAU / 48.0);
            let end = vec2(HALF_WIDTH * out.x.signum(), 0.0);
            gate.at + gate.along.rotate(out * blast_radius + end)
        });
        pen.lines(outline.collect(), Paint::Stroke(art::RUNE.alpha(nearness), 3.0));
    }
}
