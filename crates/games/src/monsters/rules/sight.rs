//! What a bot sees.

use super::{
    Monsters,
    arena::{FIELD, PILLAR_RADIUS},
    gates::END_RADIUS,
    modes::Hits,
    monster::{Kind, Monster},
};
use nearmiss_sim::{Thing, geometry::Rect, vec2};

// The series of ids. A mark has the id of what it will be.
const MONSTERS: u32 = 1;
const PILLARS: u32 = 2;
const GATES: u32 = 3;
const GATE_ENDS: [u32; 2] = [4, 5];
const GEMS: u32 = 6;
const LOOT: u32 = 7;
const FIRE: u32 = 8;
/// Each act has its own pillars, and fewer than this.
const PILLARS_AN_ACT: u32 = 100;

pub fn things(Monsters { arena, hunt, .. }: &Monsters, see: &mut dyn FnMut(Thing)) {
    let own = arena.rules.hero_radius;
    let is_round = arena.rules.hits == Hits::Circles;
    let body = |kind, monster: &Monster| {
        let shape = Thing::circle(kind, monster.at, arena.rules.reach(monster) - own);
        shape.round(is_round).numbered(MONSTERS, monster.number)
    };
    see(Thing::circle("hero", arena.hero, own).round(is_round).from(arena.hero_was).harmless());
    for monster in &arena.monsters {
        let kind = match monster.kind {
            Kind::Bouncer => "bouncer",
            Kind::Chaser => "chaser",
            Kind::Charger => "charger",
            Kind::Splitter => "splitter",
            Kind::Splinter => "splinter",
            Kind::Ghost => "ghost",
            Kind::King => "king",
            Kind::Imp => "imp",
        };
        see(body(kind, monster).moving(monster.velocity).near_miss(monster.pass.can_score()));
    }
    for mark in &arena.marks {
        see(body("mark", &mark.monster).harmless());
    }
    let Some(hunt) = hunt else { return };
    let first_pillar = u32::from(hunt.tally.act()) * PILLARS_AN_ACT;
    for (number, &at) in (first_pillar..).zip(arena.pillars) {
        see(Thing::circle("pillar", at, PILLAR_RADIUS).harmless().numbered(PILLARS, number));
    }
    for gate in &hunt.gates {
        let kind = if gate.is_open() { "gate" } else { "mark" };
        see(Thing::circle(kind, gate.at, END_RADIUS).harmless().numbered(GATES, gate.number));
        for (end, series) in gate.ends().into_iter().zip(GATE_ENDS) {
            let shape = Thing::circle("gate_end", end, END_RADIUS);
            see(shape
                .deadly(gate.is_open() && hunt.gates_have_spikes())
                .numbered(series, gate.number));
        }
    }
    for gem in &hunt.gems {
        let shape = Thing::circle("gem", gem.at, gem.reach() - own);
        see(shape.moving(gem.velocity).harmless().numbered(GEMS, gem.number));
    }
    for loot in &hunt.loot {
        let shape = Thing::circle("loot", loot.at, own);
        see(shape.moving(loot.velocity).harmless().numbered(LOOT, loot.number));
    }
    if let Some(level) = hunt.fire_level() {
        let shape = Rect::between(vec2(0.0, level), vec2(FIELD.x, level + 2.0 * FIELD.y));
        see(Thing::rect("fire", shape).numbered(FIRE, hunt.wave));
    }
}
