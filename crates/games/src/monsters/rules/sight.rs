//! What a bot sees.

use super::{
    Monsters,
    acts::PILLAR_RADIUS,
    gate::END_RADIUS,
    hunt::GEM_REACH,
    modes::Hits,
    monster::{Kind, Monster},
};
use nearmiss_sim::Thing;

pub fn things(Monsters { room, hunt, .. }: &Monsters, see: &mut dyn FnMut(Thing)) {
    let (own, is_round) = (room.rules.hero_radius, room.rules.hits == Hits::Circles);
    let body = |kind, monster: &Monster| {
        Thing::circle(kind, monster.at, room.rules.reach(monster) - own).round(is_round)
    };
    see(Thing::circle("hero", room.hero, own).round(is_round).from(room.hero_was).harmless());
    for monster in &room.monsters {
        let kind = match monster.kind {
            Kind::Bouncer => "bouncer",
            Kind::Chaser => "chaser",
            Kind::Charger => "charger",
            Kind::Splitter => "splitter",
            Kind::Splinter => "splinter",
            Kind::Ghost => "ghost",
            Kind::King => "king",
        };
        see(body(kind, monster).moving(monster.velocity));
    }
    room.marks.iter().for_each(|mark| see(body("mark", &mark.monster).harmless()));
    room.pillars.iter().for_each(|&at| see(Thing::circle("pillar", at, PILLAR_RADIUS).harmless()));
    let Some(hunt) = hunt else { return };
    for gate in &hunt.gates {
        see(Thing::circle(if gate.is_open() { "gate" } else { "mark" }, gate.at, END_RADIUS)
            .harmless());
        for end in gate.ends() {
            see(Thing::circle("gate_end", end, END_RADIUS).deadly(gate.is_open()));
        }
    }
    hunt.gems.iter().for_each(|gem| {
        see(Thing::circle("gem", gem.at, GEM_REACH - own).moving(gem.velocity).harmless())
    });
}
