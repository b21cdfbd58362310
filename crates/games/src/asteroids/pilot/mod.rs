//! A program that plays the game, for the menu's card and for the tests.

mod cheats;

use super::rules::{
    Asteroids, FIELD,
    modes::DELUXE,
    rock::{self, Kind, Rock},
    slingshot::{BEACON_REACH, CENTRE, FLARE_WARNING, HOLE_RADIUS, SHARD_RADIUS, SHARD_SPEED},
};
use crate::pilot::{
    PilotState, Strategy,
    dodge::{Dodge, Threat},
};
use nearmiss_sim::{Input, Pass, Vec2, geometry::wave, seconds, vec2};

/// For novice, good and ace: how many seconds ahead it looks, by how many px it may misjudge each
/// rock's height, and how many px it keeps clear unless it is bold.
const HORIZON: [f32; 3] = [0.35, 0.45, 0.8];
const MISJUDGING: [f32; 3] = [22.0, 19.0, 5.0];
const MARGIN: [f32; 3] = [28.0, 22.0, 30.0];
const BOLD_MARGIN: [f32; 3] = [22.0, 18.0, 12.0];
/// How far forward it flies when it is bold. Only the ace dares the bonus zone.
const BOLD_HOME: [f32; 3] = [200.0, 240.0, DELUXE.bonus_line.unwrap() + 60.0];

const MOVES: [Input; 6] = [
    Input::NONE,
    Input::toward(0, -1),
    Input::toward(0, 1),
    Input::toward(1, 0),
    Input::toward(1, -1),
    Input::toward(1, 1),
];

#[derive(Default)]
pub struct AsteroidsPilot;

impl Strategy for AsteroidsPilot {
    type Game = Asteroids;

    fn decide(&mut self, game: &Asteroids, state: &mut PilotState) -> Input {
        let rules = game.rules;
        let bold = state.bold && rules.near_miss_gap.is_some();
        // A slower rocket has to plan further ahead.
        let horizon = state.skill.choose(HORIZON) + 25.0 / rules.speed;
        let ahead = horizon + seconds(state.skill.reaction());

        let Sightings { mut threats, wells } = look_around(game, ahead, state);
        let prey = if game.hyperdrive.is_on {
            next_ice(game)
        } else if bold {
            prey(game)
        } else {
            None
        };
        if prey.is_some() {
            threats.clear();
        }
        let cruising_x = if bold { state.skill.choose(BOLD_HOME) } else { 200.0 };
        let cruising = vec2(cruising_x, corridor_middle(game));
        let soon = state.predict(game.rocket, |at, input, seconds| {
            game.travel(at, input, rock::pull(&wells, at, rules.hole_reach), seconds)
        });
        let cheat = state.cheat.map(|cheat| cheats::aim(cheat, game, cruising, state.now));
        let beacon = next_beacon(game, soon);
        // A trail asks to be followed, so even a timid pilot does.
        let has_trails = rules.sectors.is_some_and(|plan| plan.opening_slalom.is_some());
        let trail = next_on_trail(game, soon, ahead, bold).map(|y| vec2(cruising_x, y));
        let goal = match cheat {
            Some(aim) => prey.or(Some(aim)),
            None => beacon.or(prey).or(trail),
        };
        let home = state.offer(&game.tally).or(goal).unwrap_or(cruising);
        let eagerness = if game.slingshot.is_some() && cheat.is_none() { 3.0 } else { 1.0 };
        let wants_crystals = (bold || has_trails) && cheat.is_none() && beacon.is_none();
        let crystals = if wants_crystals { &game.crystals.flying[..] } else { &[] };
        let place_cost = |at: Vec2| {
            let mut lure = 0.0_f32;
            for crystal in crystals {
                lure = lure.max(6.0 - at.distance(crystal.at + crystal.velocity * ahead) / 12.0);
            }
            // Letting go drifts the rocket back, so a plan ends well behind where it was held.
            let astray = (at.x + rules.drift * horizon / 2.0 - home.x).abs() / 25.0
                + (at.y - home.y).abs() / 40.0;
            eagerness * astray - lure
        };
        let dodge = Dodge {
            moves: &MOVES,
            travel: |at, input, seconds| {
                game.travel(at, input, rock::pull(&wells, at, rules.hole_reach), seconds)
            },
            place_cost,
            horizon,
            margin: if bold { state.skill.choose(BOLD_MARGIN) } else { state.skill.choose(MARGIN) },
            near_miss_gap: game.near_miss_reach().unwrap_or(0.0),
            near_miss_worth: if bold { cheats::near_miss_worth(state.cheat) } else { 0.0 },
        };
        dodge.choose(game.rocket, &threats, state)
    }
}

struct Sightings {
    threats: Vec<Threat>,
    /// The rocks that pull, moved on to where they will soon be.
    wells: Vec<Rock>,
}

/// What may matter within `ahead` seconds.
fn look_around(game: &Asteroids, ahead: f32, state: &PilotState) -> Sightings {
    let misjudges = state.misjudging(MISJUDGING);
    let mut threats = Vec::new();
    let mut wells = Vec::new();
    for rock in &game.rocks {
        // Deluxe announces what is about to enter the field; Classic does not.
        let is_seen = game.sectors.is_some() || rock.at.x - rock.radius < FIELD.x;
        if !is_seen {
            continue;
        }
        let error = vec2(0.0, misjudges * wave(rock.look * 7.0 + seconds(state.now) * 0.3));
        let mut watch = |at: Vec2, rock: &Rock| {
            let threat = Threat::round(at + error, rock.velocity, rock.radius + game.radius());
            let midway = at + rock.velocity * ahead / 2.0;
            let range = threat.reach + ahead * (game.rules.speed + rock.velocity.length() / 2.0);
            if midway.distance(game.rocket) < range {
                threats.push(Threat { would_score: rock.pass == Pass::Far, ..threat });
            }
        };
        // The way round the ring already keeps clear of a hole that stands still.
        let is_circled = rock.at == CENTRE && rock.gap(game.rocket, game.radius()) > 40.0;
        if !is_circled {
            watch(rock.at, rock);
        }
        if rock.is_cracking() {
            for shard in rock.shards() {
                watch(rock.at + (rock.velocity - shard.velocity) * seconds(rock.fuse), &shard);
            }
        }
        if rock.pulls() {
            wells.push(Rock { at: rock.at + rock.velocity * ahead / 3.0, ..*rock });
        }
    }
    if let Some(slingshot) = game.slingshot.filter(|it| it.flare_in() <= FLARE_WARNING) {
        let from_centre = HOLE_RADIUS - SHARD_RADIUS - SHARD_SPEED * seconds(slingshot.flare_in());
        for way in slingshot.flare_paths().filter(|way| way.dot(game.rocket - CENTRE) > 0.0) {
            let reach = SHARD_RADIUS + game.radius();
            threats.push(Threat::round(CENTRE + way * from_centre, way * SHARD_SPEED, reach));
        }
    }
    Sightings { threats, wells }
}

/// In fever, the nearest rock ahead. It leaves corridors alone, so as not to be caught behind one.
fn prey(game: &Asteroids) -> Option<Vec2> {
    let is_open = game.rocks.iter().all(|rock| rock.kind != Kind::Wall);
    if !is_open || !game.tally.has_fever_to_spare() {
        return None;
    }
    let ahead =
        game.rocks.iter().filter(|rock| rock.kind != Kind::Hole && rock.at.x > game.rocket.x);
    ahead
        .map(|rock| rock.at)
        .min_by(|a, b| a.distance(game.rocket).total_cmp(&b.distance(game.rocket)))
}

/// Where to meet the nearest ice that there is time to reach.
fn next_ice(game: &Asteroids) -> Option<Vec2> {
    let is_in_reach = |at: &Vec2| at.x - game.rocket.x > 100.0 + 2.0 * (at.y - game.rocket.y).abs();
    let ice = game.hyperdrive.ice.iter().map(|ice| ice.at).filter(is_in_reach);
    let next = ice.min_by(|a, b| a.x.total_cmp(&b.x))?;
    game.tally.has_fever_to_spare().then_some(vec2(300.0, next.y))
}

/// The height of the next crystal of a trail that the rocket could reach, from where it `soon` is.
fn next_on_trail(game: &Asteroids, soon: Vec2, ahead: f32, bold: bool) -> Option<f32> {
    let fears_walls = !bold && game.rocks.iter().any(|rock| rock.kind == Kind::Wall);
    let mut on_trails = game.crystals.flying.iter().filter(|crystal| crystal.trail.is_some());
    let next = on_trails.find(|it| it.at.x + it.velocity.x * ahead / 2.0 > soon.x)?;
    (next.at.x < FIELD.x && !fears_walls).then_some(next.at.y)
}

/// The nearest beacon, or a point on the way round the ring to it.
fn next_beacon(game: &Asteroids, soon: Vec2) -> Option<Vec2> {
    /// In radians.
    const LONGEST_STEP: f32 = 0.7;
    let beacons = game.slingshot?.beacons().map(|(_, at)| at - CENTRE);
    let from = soon - CENTRE;
    let left = beacons.filter(|at| at.distance(from) > BEACON_REACH * 0.8);
    let nearest = left.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))?;
    let turn = from.angle_to(nearest).clamp(-LONGEST_STEP, LONGEST_STEP);
    let waypoint = Vec2::from_angle(from.to_angle() + turn) * nearest.length();
    // It aims beyond, or it would settle just short.
    Some(soon + (waypoint - from).normalize_or_zero() * 110.0)
}

/// The middle of the corridor just ahead of the rocket, or else of the field.
fn corridor_middle(game: &Asteroids) -> f32 {
    const LOOK_AHEAD: f32 = 60.0;
    let mut facing = game.rocks.iter().filter(|rock| {
        rock.kind == Kind::Wall && rock.pass == Pass::Far && rock.at.x > game.rocket.x + LOOK_AHEAD
    });
    match (facing.next(), facing.next()) {
        (Some(one), Some(other)) => (one.at.y + other.at.y) / 2.0,
        _ => FIELD.y / 2.0,
    }
}
