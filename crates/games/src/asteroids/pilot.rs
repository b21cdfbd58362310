//! A program that plays the game, for the menu's card and for the tests.

use super::rules::{
    Asteroids, FIELD,
    modes::DELUXE,
    rock::{self, Kind, Rock},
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
        let prey = if bold { prey(game) } else { None };
        if prey.is_some() {
            threats.clear();
        }
        let cruising_x = if bold { state.skill.choose(BOLD_HOME) } else { 200.0 };
        let cruising = vec2(cruising_x, corridor_middle(game));
        let home = state.offer(&game.tally).or(prey).unwrap_or(cruising);
        let crystals = if bold { &game.crystals.flying[..] } else { &[] };
        let place_cost = |at: Vec2| {
            let mut lure = 0.0_f32;
            for crystal in crystals {
                lure = lure.max(6.0 - at.distance(crystal.at + crystal.velocity * ahead) / 12.0);
            }
            // Letting go drifts the rocket back, so a plan ends well behind where it was held.
            (at.x + rules.drift * horizon / 2.0 - home.x).abs() / 25.0
                + (at.y - home.y).abs() / 40.0
                - lure
        };
        let dodge = Dodge {
            moves: &MOVES,
            travel: |at, input, seconds| game.travel(at, input, rock::pull(&wells, at), seconds),
            place_cost,
            horizon,
            margin: if bold { state.skill.choose(BOLD_MARGIN) } else { state.skill.choose(MARGIN) },
            near_miss_gap: game.near_miss_reach().unwrap_or(0.0),
            near_miss_worth: if bold { 6.0 } else { 0.0 },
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
        watch(rock.at, rock);
        if rock.is_cracking() {
            for shard in rock.shards() {
                watch(rock.at + (rock.velocity - shard.velocity) * seconds(rock.fuse), &shard);
            }
        }
        if rock.pulls() {
            wells.push(Rock { at: rock.at + rock.velocity * ahead / 3.0, ..*rock });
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
