//! Dodging in the open, for any game whose hazards fly roughly straight: try each move a little
//! way ahead, and take the one that is safe and goes where the pilot wants.

use super::PilotState;
use nearmiss_sim::{Input, Vec2, geometry::Rect};

/// How many straight segments a look ahead has.
const STEPS: usize = 8;

/// A hazard as a pilot sees it now.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub at: Vec2,
    pub velocity: Vec2,
    /// How near the centres may come before it hits.
    pub reach: f32,
    /// Whether its hit shape is an upright square, or else a circle.
    pub square: bool,
    /// Whether passing it closely would still score.
    pub would_score: bool,
}

impl Threat {
    pub fn round(at: Vec2, velocity: Vec2, reach: f32) -> Self {
        Self { at, velocity, reach, square: false, would_score: false }
    }

    /// A box round all that it covers for some `seconds`, from `start` seconds from now.
    fn sweep(&self, start: f32, seconds: f32) -> Rect {
        let centre = self.at + self.velocity * (start + seconds / 2.0);
        Rect { centre, half: self.velocity.abs() * seconds / 2.0 + self.reach }
    }

    /// The least clear distance while the player goes straight from `from`, `start` seconds
    /// from now, to `to`, a `step` later.
    fn gap(&self, from: Vec2, to: Vec2, start: f32, step: f32) -> f32 {
        let before = from - self.at - self.velocity * start;
        let after = to - self.at - self.velocity * (start + step);
        let offset = nearmiss_sim::geometry::nearest_on_segment(Vec2::ZERO, before, after);
        let distance = if self.square { offset.abs().max_element() } else { offset.length() };
        distance - self.reach
    }
}

/// How far off a pilot sees every threat. The error lasts a while, so it does not average out.
#[derive(Default)]
pub struct Misjudgement {
    offset: Vec2,
}

impl Misjudgement {
    /// Moves the threats by up to `most` px, which is given for novice, good and ace.
    pub fn blur(&mut self, threats: &mut [Threat], most: [f32; 3], state: &mut PilotState) {
        /// The chance, at each decision, that it judges afresh.
        const SECOND_LOOK: f32 = 0.12;
        if state.random.chance(SECOND_LOOK) {
            let error = state.misjudging(most) * state.random.unit();
            self.offset = state.random.direction() * error;
        }
        for threat in threats {
            threat.at += self.offset;
        }
    }
}

pub struct Dodge<'a, Travel, PlaceCost> {
    /// The inputs to choose among. [`Input::NONE`] should be the first.
    pub moves: &'a [Input],
    /// Where the player at a point would be after holding an input for some seconds.
    pub travel: Travel,
    /// What ending up at a point costs. A brush with a hazard costs about 100.
    pub place_cost: PlaceCost,
    /// How many seconds ahead it looks.
    pub horizon: f32,
    /// The clear distance that it tries to keep, in px.
    pub margin: f32,
    /// How near a threat must pass to score, in px.
    pub near_miss_gap: f32,
    /// What a bold pilot takes off a move's cost for each near miss.
    pub near_miss_worth: f32,
}

impl<Travel, PlaceCost> Dodge<'_, Travel, PlaceCost>
where
    Travel: Fn(Vec2, Input, f32) -> Vec2,
    PlaceCost: Fn(Vec2) -> f32,
{
    /// The best move for a player who is now at `player`.
    pub fn choose(&self, player: Vec2, threats: &[Threat], state: &PilotState) -> Input {
        /// A small cost for changing one's mind keeps the pilot from dithering.
        const CHANGE_COST: f32 = 0.3;
        let start = state.predict(player, &self.travel);
        let mut best = Input::NONE;
        let mut least_cost = f32::INFINITY;
        for &input in self.moves {
            let change = if input.axes() == state.holding().axes() { 0.0 } else { CHANGE_COST };
            // A nudge, a dash, or all the way.
            for held in [1, 3, STEPS] {
                let cost = change + self.cost(start, input, held, threats, state);
                if cost < least_cost {
                    best = input;
                    least_cost = cost;
                }
            }
        }
        best
    }

    /// The cost of holding `input` for `held` steps and then letting go.
    fn cost(
        &self,
        start: Vec2,
        input: Input,
        held: usize,
        threats: &[Threat],
        state: &PilotState,
    ) -> f32 {
        let step = self.horizon / STEPS as f32;
        let mut path = [start; STEPS + 1];
        for index in 0..STEPS {
            let input = if index < held { input } else { Input::NONE };
            path[index + 1] = (self.travel)(path[index], input, step);
        }
        let mut cost = (self.place_cost)(path[STEPS]);
        // Most of a crowd is far from any one path, and costs it nothing.
        let least = path.into_iter().fold(start, Vec2::min);
        let most = path.into_iter().fold(start, Vec2::max);
        let heeded = self.margin.max(self.near_miss_gap) + 1.0;
        let near_path = Rect::between(least - heeded, most + heeded);
        for threat in threats {
            if threat.sweep(state.delay(), self.horizon).touches(near_path) {
                cost += self.threat_cost(threat, &path, step, state);
            }
        }
        cost
    }

    /// What `threat` adds to the cost of a path whose points are `step` seconds apart.
    fn threat_cost(
        &self,
        threat: &Threat,
        path: &[Vec2; STEPS + 1],
        step: f32,
        state: &PilotState,
    ) -> f32 {
        const HIT_COST: f32 = 1000.0;
        const BRUSH_COST: f32 = 100.0;
        /// Further than this in one step is a wrap, which passes nothing on the way.
        const JUMP: f32 = 150.0;
        let late = state.delay();
        let mut least_gap = f32::INFINITY;
        let mut worst = 0.0_f32;
        for index in 0..STEPS {
            let to = path[index + 1];
            let wraps = path[index].distance_squared(to) > JUMP * JUMP;
            let from = if wraps { to } else { path[index] };
            let gap = threat.gap(from, to, late + step * index as f32, step);
            let crowding = (1.0 - gap / self.margin).max(0.0);
            let harm = if gap <= 0.0 { HIT_COST } else { BRUSH_COST * crowding * crowding };
            // What is further off can still be mended by a later decision.
            worst = worst.max(harm / (1 + index) as f32);
            least_gap = least_gap.min(gap);
        }
        let is_near_miss = threat.would_score && least_gap > 0.0 && least_gap < self.near_miss_gap;
        if state.bold && is_near_miss { worst - self.near_miss_worth } else { worst }
    }
}
