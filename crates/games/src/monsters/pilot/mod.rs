//! A program that plays the game, for the menu's card and for the tests. It keeps out of reach,
//! and leads whatever follows it through a gate.

mod cheats;

use super::rules::{
    Monsters,
    arena::{Arena, FIELD, inside_walls, shortest_way},
    hunt::{Hunt, NEAR_MISS_GAP},
    modes::Hits,
    monster::{Activity, CHARGE_SPEED, Kind, Monster, STIRS_FOR},
};
use crate::pilot::{
    PilotState, Strategy,
    dodge::{Dodge, Misjudgement, Threat},
};
use nearmiss_sim::{Chapter, Input, Pass, Vec2};

/// For novice, good and ace: how many seconds ahead it looks, and by how many px it may
/// misjudge a position.
const HORIZON: [f32; 3] = [0.4, 0.42, 0.55];
const MISJUDGING: [f32; 3] = [26.0, 19.0, 2.0];
/// It pays no heed to monsters further off than this.
const SIGHT: f32 = 210.0;

#[derive(Default)]
pub struct MonstersPilot {
    misjudgement: Misjudgement,
}

impl Strategy for MonstersPilot {
    type Game = Monsters;

    fn decide(&mut self, game: &Monsters, state: &mut PilotState) -> Input {
        let arena = &game.arena;
        let travel = |at, input, seconds| arena.travel(at, input, seconds);
        let soon = state.predict(arena.hero, travel);
        let mut threats = threats(game, soon);
        self.misjudgement.blur(&mut threats, MISJUDGING, state);
        // With nothing to do, it drifts to the middle, where there is most room to dodge.
        let (goal, cost_a_px) = match errand(game, soon, state) {
            Some(goal) => (goal, 0.2),
            None => (FIELD / 2.0, 0.01),
        };
        let bold = state.bold && game.hunt.is_some();
        let fire = game.hunt.as_ref().and_then(Hunt::fire_level).map_or(f32::MAX, |it| it - 40.0);
        let dodge = Dodge {
            moves: &Input::MOVES,
            travel,
            place_cost: |at: Vec2| at.distance(goal) * cost_a_px + (at.y - fire).max(0.0) * 5.0,
            horizon: state.skill.choose(HORIZON),
            margin: if bold { state.skill.choose([24.0, 20.0, 16.0]) } else { 30.0 },
            near_miss_gap: game.hunt.as_ref().map_or(0.0, |hunt| hunt.tally.reach(NEAR_MISS_GAP)),
            near_miss_worth: if bold { 7.0 } else { 0.0 },
        };
        dodge.choose(arena.hero, &threats, state)
    }
}

/// The most pressing place to be, if there is one.
fn errand(game: &Monsters, hero: Vec2, state: &PilotState) -> Option<Vec2> {
    let hunt = game.hunt.as_ref()?;
    if let Some(perk) = state.offer(&hunt.tally) {
        return Some(perk);
    }
    if let Some(cheat) = state.cheat {
        return cheats::errand(cheat, hunt, &game.arena, hero);
    }
    if let Some(place) = bait(hunt, &game.arena, hero, state.bold) {
        return Some(place);
    }
    // A blast pays by the multiplier, so a bold pilot raises that first.
    let streak = hunt.tally.streak;
    let is_hot = streak.multiplier() >= 6 && streak.meter() > 0.3;
    let is_in_finale = hunt.tally.chapter() == Some(Chapter::Finale);
    if state.bold
        && !is_hot
        && !is_in_finale
        && let Some(place) = skim(&game.arena, hero)
    {
        return Some(place);
    }
    target(hunt, &game.arena, hero, state.bold)
}

/// The way past the nearest monster that has a near miss to give.
fn skim(arena: &Arena, hero: Vec2) -> Option<Vec2> {
    let fresh = arena.monsters.iter().filter(|monster| monster.pass.can_score());
    let nearest =
        fresh.map(|it| it.at).min_by(|a, b| a.distance(hero).total_cmp(&b.distance(hero)))?;
    Some(round(nearest, 30.0, hero))
}

/// A point a little further on, along a circle.
fn round(centre: Vec2, radius: f32, hero: Vec2) -> Vec2 {
    centre + Vec2::from_angle(0.7).rotate((hero - centre).normalize_or(Vec2::X)) * radius
}

fn threats(game: &Monsters, hero: Vec2) -> Vec<Threat> {
    let rules = game.arena.rules;
    let mut threats = Vec::new();
    if game.hunt.as_ref().is_some_and(|hunt| hunt.tally.has_fever_to_spare()) {
        return threats;
    }
    for monster in &game.arena.monsters {
        if shortest_way(hero, monster.at).length() >= SIGHT {
            continue;
        }
        let threat = Threat {
            square: rules.hits != Hits::Circles,
            would_score: monster.pass == Pass::Far,
            ..Threat::round(monster.at, monster.velocity, rules.reach(monster))
        };
        threats.push(threat);
        if let Some(instead) = next_move(monster, threat, hero) {
            threats.push(instead);
        }
    }
    // Even an end without spikes can bounce it into the crowd.
    for gate in game.open_gates() {
        for end in gate.ends() {
            threats.push(Threat::round(end, Vec2::ZERO, rules.gate_end_reach()));
        }
    }
    threats
}

/// What a monster may do instead of going straight on: charge, bounce, or turn on the hero.
fn next_move(monster: &Monster, threat: Threat, hero: Vec2) -> Option<Threat> {
    let moving_at = |velocity| Threat { velocity, would_score: false, ..threat };
    match monster.activity {
        Activity::Aiming(line) => Some(moving_at(line * CHARGE_SPEED)),
        Activity::Roaming if monster.kind == Kind::Bouncer => rebound(threat),
        Activity::Roaming => {
            let speed = monster.kind.speed().max(monster.velocity.length());
            let homing = (hero - monster.at).normalize_or_zero() * speed;
            Some(moving_at(monster.velocity.midpoint(homing)))
        }
        Activity::Asleep { lasts, then } if monster.clock + STIRS_FOR >= lasts => {
            Some(moving_at(then))
        }
        Activity::Asleep { .. } | Activity::Charging | Activity::Dazed => None,
    }
}

/// A bouncer's mirror image behind a wall that it is about to meet.
fn rebound(threat: Threat) -> Option<Threat> {
    const SOON: f32 = 0.8;
    let ahead = threat.at + threat.velocity * SOON;
    let wall = inside_walls(ahead);
    // For each axis, whether it stays clear of the walls.
    let misses = wall.cmpeq(ahead);
    if misses.all() {
        return None;
    }
    let at = Vec2::select(misses, threat.at, 2.0 * wall - threat.at);
    let velocity = Vec2::select(misses, threat.velocity, -threat.velocity);
    Some(Threat { at, velocity, would_score: false, ..threat })
}

/// Where to stand so that the king charges through a gate, unless a hunter must be seen to first.
fn bait(hunt: &Hunt, arena: &Arena, hero: Vec2, bold: bool) -> Option<Vec2> {
    const BEHIND: f32 = 62.0;
    let pressing = if bold { 60.0 } else { 150.0 };
    let king = arena.monsters.iter().find(|monster| monster.kind == Kind::King)?;
    let is_pressed =
        arena.monsters.iter().any(|it| it.kind.is_hunter() && it.at.distance(hero) < pressing);
    if is_pressed || !matches!(king.activity, Activity::Roaming | Activity::Dazed) {
        return None;
    }
    let places =
        hunt.gates.iter().map(|gate| gate.at + (gate.at - king.at).normalize_or_zero() * BEHIND);
    places.map(inside_walls).min_by(|a, b| a.distance(hero).total_cmp(&b.distance(hero)))
}

/// Where there is something to be done: a gem to take, or a gate to wait at or run through.
fn target(hunt: &Hunt, arena: &Arena, hero: Vec2, greedy: bool) -> Option<Vec2> {
    /// How far in front of a gate it waits, and how far beyond it runs.
    const RUN_UP: f32 = 36.0;
    /// It sets off when a hunter is this far outside the blast.
    const HASTE: f32 = 25.0;
    let nearer = |a: &Vec2, b: &Vec2| a.distance(hero).total_cmp(&b.distance(hero));
    let hunters = arena.monsters.iter().filter(|monster| monster.kind.is_hunter());
    let hunter = hunters.map(|monster| monster.at).min_by(nearer);
    if hunt.tally.has_fever_to_spare() && !hunt.loot.is_empty() {
        return hunt.loot.iter().map(|loot| loot.at).chain(hunter).min_by(nearer);
    }
    // With nothing on its heels, it goes out of its way for a hoard.
    let is_free = hunter.is_none_or(|at| at.distance(hero) > 130.0);
    let hoard = hunt.gems.iter().filter(|gem| !gem.is_loose).map(|gem| gem.at).min_by(nearer);
    let gem = hunt.gems.iter().map(|gem| gem.at).min_by(nearer);
    let gem_range = match (greedy, is_free) {
        (true, true) => 200.0,
        (true, false) => 70.0,
        (false, _) => 90.0,
    };
    if let Some(gem) = gem
        && gem.distance(hero) < gem_range
    {
        return Some(gem);
    }
    if is_free && hoard.is_some() && (!greedy || hunter.is_none()) {
        return hoard;
    }
    let hunter = hunter?;
    if hunt.tally.has_fever_to_spare() {
        return Some(hunter);
    }
    let gate =
        hunt.gates.iter().filter(|gate| gate.is_open()).min_by(|a, b| nearer(&a.at, &b.at))?;
    let front = gate.along.perp() * gate.along.perp_dot(hero - gate.at).signum() * RUN_UP;
    let is_time_to_run = hunter.distance(gate.at) < hunt.blast_radius() + HASTE;
    Some(if is_time_to_run { gate.at - front } else { gate.at + front })
}
