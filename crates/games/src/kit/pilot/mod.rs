//! Pilots: programs that play through the same input as a player. They run the menu's cards,
//! measure difficulty and drive the tests.
//!
//! A game supplies a [`Strategy`]. This module makes it human: each decision reaches the game
//! late, and attention sometimes lapses.

pub mod dodge;

use nearmiss_sim::{DT, Game, Input, Perk, Random, Run, Tally, Tick, Vec2, ticks};
use std::collections::VecDeque;

/// A pilot decides this often, and holds each decision until the next.
pub const THINK_EVERY: Tick = ticks(0.05);
/// For novice, good and ace: how often attention lapses, and for how long.
const LAPSES_A_SECOND: [f32; 3] = [0.5, 0.15, 0.0];
const LAPSE_SECONDS: [f32; 3] = [0.3, 0.15, 0.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Good,
    Ace,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Good, Self::Ace];

    pub const fn name(self) -> &'static str {
        self.choose(["novice", "good", "ace"])
    }

    /// The skill with this [`Skill::name`].
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name() == name)
    }

    /// Picks from values for novice, good and ace.
    pub const fn choose<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }

    /// How long a decision takes to reach the game.
    pub const fn reaction(self) -> Tick {
        ticks(self.choose([0.35, 0.2, 0.1]))
    }

    /// How it usually plays: only the ace seeks near misses.
    pub const fn play_style(self) -> PlayStyle {
        PlayStyle { skill: self, bold: matches!(self, Self::Ace) }
    }
}

/// How well a pilot plays, and how daringly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayStyle {
    pub skill: Skill,
    /// Whether it seeks near misses, or else avoids them.
    pub bold: bool,
}

/// A way to play that the rules must not reward. The balance table tries each with the ace's eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// It grazes all that it can, and leaves the goal alone.
    Stall,
    HugEdge,
    /// It goes round and round.
    Circle,
    /// It stays with whichever one hazard pays best.
    Milk,
}

impl Cheat {
    pub const ALL: [Self; 4] = [Self::Stall, Self::HugEdge, Self::Circle, Self::Milk];
}

/// How to play one game. It may read only what a player can see on the field.
pub trait Strategy: Default + 'static {
    type Game: Game;

    /// The input to hold once everything in [`PilotState::pending`] has been played.
    fn decide(&mut self, game: &Self::Game, state: &mut PilotState) -> Input;

    /// What the hands do while attention lapses. Where play is a rhythm, they may keep it up.
    fn decide_distracted(&mut self, _game: &Self::Game, state: &mut PilotState) -> Input {
        state.holding()
    }
}

/// What a pilot knows of itself.
pub struct PilotState {
    pub skill: Skill,
    pub bold: bool,
    /// The ticks played so far.
    pub now: Tick,
    pub random: Random,
    pub cheat: Option<Cheat>,
    pending: VecDeque<Input>,
    /// The perk that it takes whenever it can.
    favourite: Option<Perk>,
    /// A bit for each act, which picks between the offers when neither is its favourite.
    coin_flips: u64,
}

impl PilotState {
    /// The inputs decided but not yet played, one a tick, oldest first.
    pub fn pending(&self) -> impl ExactSizeIterator<Item = Input> {
        self.pending.iter().copied()
    }

    /// The seconds until a decision made now reaches the game.
    pub fn delay(&self) -> f32 {
        self.pending.len() as f32 * DT
    }

    /// Where a player who is now `at` will be by then. `travel` gives where one at a point would be
    /// after holding an input for some seconds.
    pub fn predict(&self, at: Vec2, travel: impl Fn(Vec2, Input, f32) -> Vec2) -> Vec2 {
        let mut at = at;
        for input in self.pending() {
            at = travel(at, input, DT);
        }
        at
    }

    /// By how much it may misjudge a place, from figures for novice, good and ace. It watches more
    /// closely what it means to skim, so a bold one is halfway to the next skill.
    pub fn misjudging(&self, most: [f32; 3]) -> f32 {
        let aspires_to = match self.skill {
            Skill::Novice if self.bold => Skill::Good,
            Skill::Good if self.bold => Skill::Ace,
            skill => skill,
        };
        self.skill.choose(most).midpoint(aspires_to.choose(most))
    }

    /// Where the perk that it wants is, during a choice.
    pub fn offer(&self, tally: &Tally) -> Option<Vec2> {
        let offers = tally.journey.as_ref()?.offers()?;
        for (perk, at) in offers {
            if Some(perk) == self.favourite {
                return Some(at);
            }
        }
        let coin_flip = (self.coin_flips >> tally.act()) & 1;
        let (_, at) = offers[coin_flip as usize];
        Some(at)
    }

    /// The latest decision.
    pub fn holding(&self) -> Input {
        self.pending.back().copied().unwrap_or_default()
    }
}

/// No pilot at all: any input, held for a sixth of a second on average. It looks for crashes.
pub fn random_inputs(seed: u64) -> impl FnMut() -> Input {
    const STREAM: u32 = 1001;
    const CHANGE_CHANCE: f32 = 0.05;
    let mut random = Random::new(seed, STREAM);
    let mut input = Input::NONE;
    move || {
        if random.chance(CHANGE_CHANCE) {
            input = Input::from_byte(random.below(256) as u8).unwrap_or_default();
        }
        input
    }
}

/// The last argument says whether the pilot is paying attention.
type Decide = Box<dyn FnMut(&Run, &mut PilotState, bool) -> Input>;

pub struct Pilot {
    decide: Decide,
    state: PilotState,
    lapse_ends: Tick,
    has_strategy: bool,
}

impl Pilot {
    pub fn new<S: Strategy>(style: PlayStyle, seed: u64) -> Self {
        let mut strategy = S::default();
        let decide = move |run: &Run, state: &mut PilotState, attentive| {
            if attentive {
                strategy.decide(run.game(), state)
            } else {
                strategy.decide_distracted(run.game(), state)
            }
        };
        Self::deciding(Box::new(decide), style, seed)
    }

    /// For a game that has no pilot of its own. It presses at random, which is enough for a menu's
    /// card and for golden runs. The tests that need skill leave such a game out.
    pub fn none(style: PlayStyle, seed: u64) -> Self {
        let mut next_input = random_inputs(seed);
        let decide = move |_: &Run, _: &mut PilotState, _| {
            // The stream has an input for every tick, and a decision takes the latest.
            let mut input = Input::NONE;
            for _ in 0..THINK_EVERY {
                input = next_input();
            }
            input
        };
        Self { has_strategy: false, ..Self::deciding(Box::new(decide), style, seed) }
    }

    fn deciding(decide: Decide, PlayStyle { skill, bold }: PlayStyle, seed: u64) -> Self {
        const PILOT_STREAM: u32 = 1000;
        let pending = vec![Input::NONE; skill.reaction() as usize].into();
        let random = Random::new(seed, PILOT_STREAM);
        let state = PilotState {
            skill,
            bold,
            now: 0,
            random,
            cheat: None,
            pending,
            favourite: None,
            coin_flips: seed,
        };
        Self { decide, state, lapse_ends: 0, has_strategy: true }
    }

    pub fn has_strategy(&self) -> bool {
        self.has_strategy
    }

    pub fn prefer(&mut self, perk: Perk) {
        self.state.favourite = Some(perk);
    }

    pub fn try_cheat(&mut self, cheat: Cheat) {
        self.state.cheat = Some(cheat);
    }

    /// The input for the next tick of `run`. Call it once a tick.
    pub fn input(&mut self, run: &Run) -> Input {
        let now = run.tick();
        let mut decision = self.state.holding();
        if now.is_multiple_of(THINK_EVERY) {
            let skill = self.state.skill;
            let chance = skill.choose(LAPSES_A_SECOND) * nearmiss_sim::seconds(THINK_EVERY);
            if now >= self.lapse_ends && self.state.random.chance(chance) {
                self.lapse_ends = now + ticks(skill.choose(LAPSE_SECONDS));
            }
            self.state.now = now;
            let is_attentive = now >= self.lapse_ends;
            decision = (self.decide)(run, &mut self.state, is_attentive);
        }
        self.state.pending.push_back(decision);
        self.state.pending.pop_front().unwrap_or_default()
    }

    /// Plays until the run is over or has reached tick `until`.
    pub fn fly(&mut self, run: &mut Run, until: Tick) {
        while !run.is_over() && run.tick() < until {
            run.step(self.input(run));
        }
    }
}
