//! What Deluxe's journey adds: a script of patterns for each act, two perks of the game's own,
//! bars that burst, and clocks that shut the gates.
//!
//! `Rules::itinerary` switches this on. [`nearmiss_sim::Journey`] keeps the order of the acts.
//! It also keeps fever, the few safe seconds that near misses earn, and overtime, which follows a win.

use super::{
    Blocks, Event, Spawner,
    gate::Bar,
    patterns::{Pattern, PatternPlan},
};
use nearmiss_sim::{Chapter, Clocks, Game, Itinerary, Perk, Tally, Tick, seconds, ticks, vec2};

/// See [`super::feather`].
pub const FEATHER: Perk = Perk::Own(0);
/// Rings and coins are taken from this many times as far, and rings keep the multiplier alive.
pub const RINGMASTER: Perk = Perk::Own(1);
const RINGMASTER_REACH: f32 = 1.6;

/// The game's own two feats, which missions ask for.
const RINGS_TAKEN: usize = 0;
const BARS_BURST_IN_FEVER: usize = 1;

const ACT_LASTS: Tick = ticks(44.0);
const BURST_POINTS: u32 = 50;

pub static ITINERARY: Itinerary = Itinerary {
    act_lasts: Some(ACT_LASTS),
    clocks: Some(Clocks {
        limits: [ACT_LASTS, ACT_LASTS, ACT_LASTS, ticks(60.0), ticks(120.0)],
        // An act lasts just as long as its clock. The finale's pays more than grazing could.
        points_a_second: [0, 0, 0, 3_000],
    }),
    multiplier_lasts: 3.5,
    perfect_within: 0.5,
    fever_needs: 20,
    shields_at_first: 1,
    offers_at: [vec2(110.0, 105.0), vec2(110.0, 315.0)],
    offer_reach: 52.0,
    offers_drift: 110.0,
    prize: 10_000,
    ..Itinerary::USUAL
};

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub near_misses_toward_shield: u32,
    pub rings_in_finale: u32,
}

/// The patterns that are flown now. There are none in overtime, or without a journey.
pub fn script(plan: &PatternPlan, tally: &Tally) -> Option<&'static [Pattern]> {
    let journey = tally.journey.as_ref()?;
    if journey.chapter == Chapter::Overtime {
        return None;
    }
    Some(plan.scripts[usize::from(journey.hazard_act())])
}

/// How long a whole run takes to reach the place where practice begins.
pub fn time_before(tally: &Tally) -> Tick {
    let Some(journey) = &tally.journey else { return 0 };
    let Itinerary { act_lasts, choice_lasts, .. } = journey.itinerary;
    Tick::from(journey.act()) * (act_lasts.unwrap_or(0) + choice_lasts)
}

impl Blocks {
    /// Moves the journey on by a tick, and tells the spawner what to lay.
    pub(super) fn step_journey(&mut self, events: &mut Vec<Event>) {
        let new_chapter = self.tally.step(self.player());
        let Some(journey) = &self.tally.journey else { return };
        let Spawner::Patterns(spawner) = &mut self.spawner else { return };
        spawner.seconds_left = journey.left().map_or(f32::INFINITY, seconds);
        spawner.seconds_overdue = self.tally.seconds_overdue();
        match new_chapter {
            Some(Chapter::Act(_) | Chapter::Finale | Chapter::Overtime) => {
                spawner.begin(script(spawner.plan, &self.tally))
            }
            Some(Chapter::Choice(_)) => spawner.pause(),
            Some(Chapter::Victory) => {
                spawner.pause();
                self.burst_every_bar(events);
            }
            None => {}
        }
    }

    /// How many times its usual size the square is.
    pub fn swelling(&self) -> f32 {
        if self.tally.is_in_fever() { self.rules.fever_size } else { 1.0 }
    }

    /// From how many times as far as usual rings and coins are taken.
    pub(super) fn pickup_factor(&self) -> f32 {
        self.tally.factor(RINGMASTER, RINGMASTER_REACH)
    }

    /// The square has gone through a bar unhurt. Only in fever does that score.
    pub(super) fn burst_bar(&mut self, index: usize, bar: Bar, events: &mut Vec<Event>) {
        self.gates[index].is_burst[bar.slot] = true;
        let mut points = 0;
        if self.tally.is_in_fever() {
            points = self.tally.earn(BURST_POINTS);
            self.tally.count_feat(BARS_BURST_IN_FEVER);
        }
        events.push(Event::Burst { bar: bar.rect, points });
    }

    fn burst_every_bar(&mut self, events: &mut Vec<Event>) {
        for gate in self.gates.drain(..) {
            for bar in gate.standing_bars() {
                events.push(Event::Burst { bar: bar.rect, points: 0 });
            }
        }
    }

    /// Call for each ring that is taken.
    pub(super) fn count_ring(&mut self, events: &mut Vec<Event>) {
        self.tally.count_feat(RINGS_TAKEN);
        if self.tally.has(RINGMASTER) {
            self.tally.streak.renew();
        }
        if self.tally.chapter() == Some(Chapter::Finale) {
            self.strike_bricklayer(events);
        }
    }
}
