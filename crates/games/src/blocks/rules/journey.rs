//! What Deluxe's journey adds: a list of patterns for each act, two perks of the game's own, a
//! shield, bars that burst, and a finale against the Bricklayer.
//!
//! `Rules::itinerary` switches this on. [`nearmiss_sim::Journey`] keeps the order of the acts.
//! It also keeps fever, the few safe seconds that near misses earn, and overtime, which follows a win.

use super::{
    Blocks, Event, Spawner,
    gate::Bar,
    patterns::{CLOSING, MOVING, PLAIN, Pattern, Rings, STAIRS, Style, TUNNEL, ZIGZAG},
};
use nearmiss_sim::{Chapter, Clocks, Game, Itinerary, Perk, Tally, Tick, seconds, ticks, vec2};

/// Gravity and lift are this share of their usual strength.
pub const FEATHER: Perk = Perk::Own(0);
const FEATHER_GRAVITY: f32 = 0.75;
/// Rings are taken from this many times as far, and keep the multiplier alive.
pub const RINGMASTER: Perk = Perk::Own(1);
pub const RINGMASTER_REACH: f32 = 1.6;

/// The game's own two feats, which missions ask for.
const RINGS_TAKEN: usize = 0;
const BARS_BURST_IN_FEVER: usize = 1;

const ACT_LASTS: Tick = ticks(44.0);
pub const NEAR_MISSES_PER_SHIELD: u32 = 7;
/// This many rings jam the Bricklayer, which ends the finale.
pub const RINGS_TO_WIN: u32 = 20;
const BURST_POINTS: u32 = 50;

pub static ITINERARY: Itinerary = Itinerary {
    act_lasts: Some(ACT_LASTS),
    clocks: Some(Clocks {
        limits: [ticks(44.0), ticks(44.0), ticks(44.0), ticks(60.0), ticks(180.0)],
        points_a_second: [100; 4],
    }),
    multiplier_lasts: 5.5,
    fever_needs: 3,
    offers_at: [vec2(110.0, 105.0), vec2(110.0, 315.0)],
    offer_reach: 52.0,
    offers_drift: 110.0,
    prize: 5_000,
    ..Itinerary::USUAL
};

const FORK: Pattern = Pattern {
    style: Style::Fork,
    // Off the middle, to leave room for the island and the narrow gap.
    offsets: &[-58.0; 4],
    jitter: 6.0,
    apart: 1.3,
    rings: Rings::InAFork,
    ..PLAIN
};
const FINALE_GATES: Pattern =
    Pattern { closes_by: 110.0, gap_factor: 1.05, rings: Rings::AtAnEdge, ..CLOSING };

/// The patterns of each act and of the finale. They are flown in order, again and again.
static SCRIPTS: [&[Pattern]; 4] = [
    &[Pattern { gap_factor: 1.1, ..PLAIN }, STAIRS, FORK, ZIGZAG],
    &[TUNNEL, FORK, MOVING, Pattern { sway: 24.0, ..ZIGZAG }],
    &[
        CLOSING,
        Pattern { closes_by: 90.0, ..MOVING },
        Pattern { reversed: true, gap_factor: 1.15, ..PLAIN },
        Pattern { reversed: true, gap_factor: 1.15, ..STAIRS },
    ],
    &[
        FINALE_GATES,
        Pattern { offsets: ZIGZAG.offsets, style: Style::Zigzag, ..FINALE_GATES },
        Pattern { sway: 36.0, style: Style::Moving, ..FINALE_GATES },
        Pattern { offsets: STAIRS.offsets, apart: 0.8, style: Style::Stairs, ..FINALE_GATES },
    ],
];

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub near_misses_toward_shield: u32,
    pub rings_in_finale: u32,
}

/// The patterns that are flown now. There are none in overtime, or without a journey.
pub fn script(tally: &Tally) -> Option<&'static [Pattern]> {
    let journey = tally.journey.as_ref()?;
    if journey.chapter == Chapter::Overtime {
        return None;
    }
    Some(SCRIPTS[usize::from(journey.hazard_act())])
}

/// How long a whole run takes to reach the place where practice begins.
pub fn time_before(tally: &Tally) -> Tick {
    let Some(journey) = &tally.journey else { return 0 };
    Tick::from(journey.act()) * (ACT_LASTS + journey.itinerary.choice_lasts)
}

impl Blocks {
    /// Moves the journey on by a tick, and tells the spawner what to lay.
    pub(super) fn step_journey(&mut self, events: &mut Vec<Event>) {
        let new_chapter = self.tally.step(self.player());
        let Some(journey) = &self.tally.journey else { return };
        let Spawner::Patterns(spawner) = &mut self.spawner else { return };
        spawner.seconds_left = journey.left().map_or(f32::INFINITY, seconds);
        match new_chapter {
            Some(Chapter::Act(_) | Chapter::Finale | Chapter::Overtime) => {
                spawner.begin(script(&self.tally))
            }
            Some(Chapter::Choice(_)) => spawner.pause(),
            Some(Chapter::Victory) => {
                spawner.pause();
                self.burst_every_bar(events);
            }
            None => {}
        }
    }

    /// As [`Blocks::gravity_sign`], times how hard gravity pulls.
    pub fn gravity_factor(&self, ahead: f32) -> f32 {
        self.gravity_sign(ahead) * self.tally.factor(FEATHER, FEATHER_GRAVITY)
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

    /// Call for each near miss. Shields do not pile up, and overtime gives none.
    pub(super) fn charge_shield(&mut self, events: &mut Vec<Event>) {
        let Some(journey) = &mut self.tally.journey else { return };
        if journey.shields > 0 || journey.is_cleared() {
            return;
        }
        self.counts.near_misses_toward_shield += 1;
        if self.counts.near_misses_toward_shield == NEAR_MISSES_PER_SHIELD {
            self.counts.near_misses_toward_shield = 0;
            journey.shields = 1;
            events.push(Event::ShieldEarned);
        }
    }

    /// Call for each ring that is taken.
    pub(super) fn count_ring(&mut self) {
        self.tally.count_feat(RINGS_TAKEN);
        if self.tally.has(RINGMASTER) {
            self.tally.streak.renew();
        }
        if self.tally.chapter() == Some(Chapter::Finale) {
            self.counts.rings_in_finale += 1;
            self.tally.count_toward_end(self.counts.rings_in_finale, RINGS_TO_WIN);
        }
    }
}
