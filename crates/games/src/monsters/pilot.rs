//! A program that plays the game, for the menu's card and for the tests. It keeps out of reach,
//! and leads whatever follows it through a gate.

use super::rules::{
    Monsters,
    arena::{Arena, FIELD, inside_walls, shortest_way},
    hunt::{Hunt, NEAR_MISS_GAP},
    modes::Hits,
    monster::{Activity, CHARGE_SPEED, Kind},
};
use crate::pilot::{
    PilotState, Strategy,
    dodge::{Dodge, Misjudgement, Threat},
};
use nearmiss_sim::{Input, Pass, Vec2};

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
        let target = game.hunt.as_ref().and_then(|hunt| {
            state
                .offer(&hunt.tally)
                .or_else(|| bait(hunt, arena, soon))
                .or_else(|| target(hunt, arena, soon, state.bold))
        });
        // With nothing to do, it drifts to the middle, where there is most room to dodge.
        let (goal, cost_a_px) = target.map_or((FIELD / 2.0, 0.01), |goal| (goal, 0.2));
        let bold = state.bold && game.hunt.is_some();
        let dodge = Dodge {
            moves: &Input::MOVES,
            travel,
            place_cost: |at: Vec2| at.distance(goal) * cost_a_px,
            horizon: state.skill.choose(HORIZON),
            margin: if bold { state.skill.choose([24.0, 20.0, 16.0]) } else { 30.0 },
            near_miss_gap: game.hunt.as_ref().map_or(0.0, |hunt| hunt.tally.reach(NEAR_MISS_GAP)),
            near_miss_worth: if bold { 7.0 } else { 0.0 },
        };
        dodge.choose(arena.hero, &threats, state)
    }
}

fn threats(game: &Monsters, hero: Vec2) -> Vec<Threat> {
    let rules = game.arena.rules;
    let mut threats = Vec::new();
    if game.hunt.as_ref().is_some_and(|hunt| hunt.tally.has_fever_to_spare()) {
        return threats;
    }
    for monster in
        game.arena.monsters.iter().filter(|monster| shortest_way(hero, monster.at).length() < SIGHT)
    {
        let threat = Threat {
            square: rules.hits != Hits::Circles,
            would_score: monster.pass == Pass::Far,
            ..Threat::round(monster.at, monster.velocity, rules.reach(monster))
        };
        threats.push(threat);
        // What it may do instead: turn on the hero, charge, or bounce.
        let velocity = match monster.activity {
            Activity::Aiming(line) => line * CHARGE_SPEED,
            Activity::Roaming if monster.kind != Kind::Bouncer => {
                let homing = (hero - monster.at).normalize_or_zero() * monster.kind.speed();
                monster.velocity.midpoint(homing)
            }
            Activity::Roaming => {
                threats.extend(rebound(threat));
                continue;
            }
            Activity::Charging | Activity::Dazed => continue,
        };
        threats.push(Threat { velocity, would_score: false, ..threat });
    }
    for gate in game.open_gates() {
        threats
            .extend(gate.ends().map(|end| Threat::round(end, Vec2::ZERO, rules.gate_end_reach())));
    }
    threats
}

/// A bouncer's mirror image behind a wall that it is about to meet.
fn rebound(threat: Threat) -> Option<Threat> {
    const SOON: f32 = 0.8;
    let ahead = threat.at + threat.velocity * SOON;
    let wall = inside_walls(ahead);
    let misses = wall.cmpeq(ahead);
    let at = Vec2::select(misses, threat.at, 2.0 * wall - threat.at);
    let velocity = Vec2::select(misses, threat.velocity, -threat.velocity);
    (!misses.all()).then_some(Threat { at, velocity, would_score: false, ..threat })
}

/// Where to stand so that the king charges through a gate, unless a hunter must be seen to first.
fn bait(hunt: &Hunt, arena: &Arena, hero: Vec2) -> Option<Vec2> {
    const BEHIND: f32 = 62.0;
    const PRESSING: f32 = 150.0;
    let king = arena.monsters.iter().find(|monster| monster.kind == Kind::King)?;
    let is_pressed =
        arena.monsters.iter().any(|it| it.kind.is_hunter() && it.at.distance(hero) < PRESSING);
    let places =
        hunt.gates.iter().map(|gate| gate.at + (gate.at - king.at).normalize_or_zero() * BEHIND);
    let nearest =
        places.map(inside_walls).min_by(|a, b| a.distance(hero).total_cmp(&b.distance(hero)));
    nearest.filter(|_| !is_pressed && matches!(king.activity, Activity::Roaming | Activity::Dazed))
}

/// Where there is something to be done: a gem to take, or a gate to wait at or run through.
fn target(hunt: &Hunt, arena: &Arena, hero: Vec2, greedy: bool) -> Option<Vec2> {
    /// How far in front of a gate it waits, and how far beyond it runs.
    const RUN_UP: f32 = 36.0;
    let nearer = |a: &Vec2, b: &Vec2| a.distance(hero).total_cmp(&b.distance(hero));
    let gem_range = if greedy { 200.0 } else { 90.0 };
    let gem = hunt.gems.iter().map(|gem| gem.at).min_by(nearer);
    if let Some(gem) = gem.filter(|gem| gem.distance(hero) < gem_range) {
        return Some(gem);
    }
    let hunters = arena.monsters.iter().filter(|monster| monster.kind.is_hunter());
    let hunter = hunters.map(|monster| monster.at).min_by(nearer)?;
    if hunt.tally.has_fever_to_spare() {
        return Some(hunter);
    }
    let gate =
        hunt.gates.iter().filter(|gate| gate.is_open()).min_by(|a, b| nearer(&a.at, &b.at))?;
    let front = gate.along.perp() * gate.along.perp_dot(hero - gate.at).signum() * RUN_UP;
    let now = hunter.distance(gate.at) < hunt.blast_radius() + if greedy { 5.0 } else { 25.0 };
    Some(if now { gate.at - front } else { gate.at + front })
}
