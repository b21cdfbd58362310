//! A program that plays the game, for the menu's card and for the tests. It lines up under an
//! enemy, and dodges the few bullets that it has an eye on.

mod cheats;

use super::rules::{
    FIELD, Shooter, Sky,
    enemy::{Enemy, Kind},
    grazing::GRAZE_GAP,
    modes::Controls,
    on_field,
    pickup::Prize,
    plane::SHOT_RADIUS,
};
use crate::pilot::{
    PilotState, Strategy,
    dodge::{Dodge, Misjudgement, Threat},
};
use nearmiss_sim::{Input, Pass, Vec2, geometry::nearest_on_segment, vec2};

/// For novice, good and ace: how many threats it can follow, how many seconds ahead it looks,
/// and by how many px it may misjudge a position.
const ATTENTION: [usize; 3] = [3, 6, 14];
const HORIZON: [f32; 3] = [0.3, 0.4, 0.4];
const MISJUDGING: [f32; 3] = [30.0, 19.0, 2.0];
/// A plane that only slides must see further, to get its whole width out of the way.
const SIDEWAYS_FORESIGHT: f32 = 2.0;
/// How far above the firestorm it tries to keep.
const CLEAR_OF_FIRE: f32 = 120.0;

#[derive(Default)]
pub struct ShooterPilot {
    misjudgement: Misjudgement,
}

impl Strategy for ShooterPilot {
    type Game = Shooter;

    fn decide(&mut self, game: &Shooter, state: &mut PilotState) -> Input {
        let sky = &game.sky;
        let rules = game.sky.rules;
        let sideways = rules.controls == Controls::Sideways;
        let mut horizon = state.skill.choose(HORIZON);
        if sideways {
            horizon *= SIDEWAYS_FORESIGHT;
        }
        let soon =
            state.predict(sky.plane.at, |at, input, seconds| rules.travel(at, input, seconds));
        let Noticed { mut threats, crowd } = notice_threats(sky, soon, horizon, state);
        self.misjudgement.blur(&mut threats, MISJUDGING, state);
        let cheat_goal = state.cheat.and_then(|cheat| cheats::goal(cheat, game, state.now));
        let usual_goal = || goal(sky, soon, state.bold && !sideways);
        let mut goal = state.offer(&sky.tally).or(cheat_goal).unwrap_or_else(usual_goal);
        if let Some(top) = sky.firestorm_top() {
            goal.y = goal.y.min(top - CLEAR_OF_FIRE);
        }
        // Action fires in Classic. In Deluxe it is focus: for tight spots, and for a lined-up shot.
        let focuses = crowd >= 6 || (crowd >= 3 && soon.distance(goal) < 120.0);
        let action = sideways || focuses;
        // The first three moves are to stay and to go to either side.
        let moves: &[Input] = if sideways { &Input::MOVES[..3] } else { &Input::MOVES };
        let dodge = Dodge {
            moves,
            travel: |at, input: Input, seconds| {
                rules.travel(at, input.with_action(action), seconds)
            },
            place_cost: |at: Vec2| (at.x - goal.x).abs() / 7.0 + (at.y - goal.y).abs() / 16.0,
            horizon,
            margin: if state.bold { state.skill.choose([20.0, 16.0, 11.0]) } else { 30.0 },
            near_miss_gap: sky.tally.reach(GRAZE_GAP),
            near_miss_worth: if rules.near_misses { 5.0 } else { 0.0 },
        };
        let panics = crowd >= 4 && sky.plane.is_exposed() && state.random.chance(0.004);
        let bomb = sky.plane.pending_hit.is_some() || panics;
        dodge.choose(sky.plane.at, &threats, state).with_action(action).with_special(bomb)
    }
}

struct Noticed {
    /// As many as it can follow, of those that will pass nearest to the plane.
    threats: Vec<Threat>,
    /// How many will pass very near, followed or not.
    crowd: usize,
}

fn notice_threats(sky: &Sky, plane: Vec2, horizon: f32, state: &PilotState) -> Noticed {
    const IGNORED_BEYOND: f32 = 110.0;
    const CROWDING_WITHIN: f32 = 32.0;
    /// How fast it expects an enemy to come down the line that it shows.
    const DIVE_SPEED: f32 = 300.0;
    let late = state.delay();
    let attention = state.skill.choose(ATTENTION);
    let mut noticed = Vec::new();
    let mut notice = |at: Vec2, velocity: Vec2, radius: f32, would_score| {
        let reach = radius + sky.rules.plane_radius;
        let square = sky.rules.boxes;
        let from = at + velocity * late;
        let to = at + velocity * (late + horizon);
        let gap = nearest_on_segment(plane, from, to).distance(plane) - reach;
        if gap < IGNORED_BEYOND && on_field(at, 0.0) {
            noticed.push((gap, Threat { at, velocity, reach, square, would_score }));
        }
    };
    for bullet in &sky.bullets.flying {
        notice(bullet.at, bullet.velocity, bullet.ammo.radius(), bullet.pass == Pass::Far);
    }
    for enemy in sky.enemies.iter().filter(|enemy| enemy.kind != Kind::Balloon) {
        let diving = enemy.facing != Vec2::Y;
        let speed = enemy.velocity.length().max(DIVE_SPEED);
        let velocity = if diving { enemy.facing * speed } else { enemy.velocity };
        notice(enemy.at, velocity, enemy.kind.spec().radius + enemy.kind.spec().span, false);
    }
    let crowd = noticed.iter().filter(|(gap, _)| *gap < CROWDING_WITHIN).count();
    // Of two that pass equally near, the newer comes first.
    noticed.reverse();
    noticed.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    let threats = noticed.into_iter().take(attention).map(|(_, threat)| threat).collect();
    Noticed { threats, crowd }
}

/// Where it would like to be: at a weapon pickup, in the way of a star, or else below the handiest enemy.
fn goal(sky: &Sky, plane: Vec2, closes_in: bool) -> Vec2 {
    const EDGE: f32 = 60.0;
    const CLOSE_RANGE: f32 = 92.0;
    const BOSS_RANGE: f32 = 210.0;
    const TOO_HIGH: f32 = 240.0;
    /// It goes for a balloon only when there is little else.
    const BALLOON_EFFORT: f32 = 600.0;
    if let Some(pickup) =
        sky.pickups.iter().find(|pickup| pickup.prize == Prize::Weapon && pickup.at.y > TOO_HIGH)
    {
        return pickup.at;
    }
    let longest_range = 0.8 * sky.salvo().range;
    let above = |enemy: &&Enemy| on_field(enemy.at, 0.0) && enemy.at.y < plane.y - 60.0;
    let mut goal = sky.rules.start;
    let mut least_effort = f32::INFINITY;
    for enemy in sky.enemies.iter().filter(above) {
        let flight =
            (plane.y - enemy.at.y - SHOT_RADIUS) / (sky.rules.shot_speed + enemy.velocity.y);
        let x = (enemy.at.x + enemy.velocity.x * flight).clamp(EDGE, FIELD.x - EDGE);
        let mut effort = (x - plane.x).abs() - enemy.at.y / 2.0;
        if enemy.kind == Kind::Balloon {
            effort += BALLOON_EFFORT;
        }
        if effort < least_effort {
            let range = if enemy.kind.is_boss() { BOSS_RANGE } else { CLOSE_RANGE };
            let y = if closes_in { (enemy.at.y + range).max(TOO_HIGH) } else { sky.rules.start.y };
            goal = vec2(x, y.min(enemy.at.y.max(0.0) + longest_range));
            least_effort = effort;
        }
    }
    if let Some(x) = way_of_a_star(sky, plane) {
        goal.x = x;
    }
    goal
}

/// How far across the field the nearest star will soon pass, if that is only a step away.
fn way_of_a_star(sky: &Sky, plane: Vec2) -> Option<f32> {
    const SOON: f32 = 0.7;
    const A_STEP: f32 = 36.0;
    let stars = sky.pickups.iter().filter(|pickup| pickup.prize == Prize::Star);
    let places =
        stars.map(|star| nearest_on_segment(plane, star.at, star.at + star.velocity * SOON));
    let nearest = places.min_by(|a, b| a.distance(plane).total_cmp(&b.distance(plane)))?;
    (nearest.distance(plane) < A_STEP).then_some(nearest.x)
}
