//! What Deluxe's journey adds: a stage to each act, three [`weapons`](super::weapons),
//! bullets that become coins in fever, and the Phoenix for a finale.
//!
//! The first two stages are acts, bosses and all. The third's waves and their guards are an act,
//! and its boss is the finale.
//!
//! `Rules::itinerary` switches this on. [`nearmiss_sim::Journey`] keeps the order of the acts.

use super::{
    Event, FIELD, Sky,
    campaign::{Campaign, CampaignPlan, Checkpoint, Pacing, Section},
    stages::STAGES,
    weapons::{LANCE, SCATTER, SEEKERS},
};
use nearmiss_sim::{ACTS, Chapter, Clocks, Itinerary, Perk, Tick, ticks, vec2};

/// The game's own two feats, which missions ask for.
pub const CLOSE_KILLS: usize = 0;
pub const COINS_TAKEN: usize = 1;

/// In fever, bullets that come this near to the plane turn into coins.
const FEVER_REACH: f32 = 64.0;
const LAST_ACT: u8 = ACTS - 1;
/// An act or the finale ends this long after its boss has gone.
const WRECK_BURNS: Tick = ticks(2.0);
/// The share of an act's progress bar that is for its waves, where it has a boss too.
const WAVES_SHARE: f32 = 0.6;

pub static ITINERARY: Itinerary = Itinerary {
    // The plane is a point already, so it is offered no smaller body.
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::SecondChance,
        Perk::Hothead,
        LANCE,
        SCATTER,
        SEEKERS,
    ],
    clocks: Some(Clocks {
        limits: [ticks(75.0), ticks(90.0), ticks(75.0), ticks(90.0), ticks(120.0)],
        points_a_second: [400, 600, 2000, 1500],
    }),
    multiplier_lasts: 4.0,
    first_fever_needs: 9,
    fever_needs: 20,
    offers_at: [vec2(126.0, 380.0), vec2(FIELD.x - 126.0, 380.0)],
    offer_reach: 38.0,
    prize: 80_000,
    ..Itinerary::USUAL
};

pub static CAMPAIGN: CampaignPlan = CampaignPlan {
    stages: &STAGES,
    pacing: Pacing {
        last_wave_by: [ticks(27.0), ticks(34.0), ticks(38.0)],
        boss_comes: [ticks(31.0), ticks(38.0), ticks(42.0)],
        phase_lasts: None,
        points_a_second_left: [30, 30, 200],
        health_percent: 100,
    },
    pacing_from_finale: None,
    finale_waits: ticks(4.0),
    checkpoints: &[
        Checkpoint::start_of(0),
        Checkpoint::start_of(1),
        Checkpoint::start_of(2),
        Checkpoint::boss_of(2),
    ],
};

/// Plays a tick of the campaign, unless the journey holds it back.
pub fn lead(campaign: &mut Campaign, sky: &mut Sky, events: &mut Vec<Event>) {
    let Some(journey) = sky.tally.journey else { return campaign.step(sky, events) };
    if journey.is_resting() {
        sky.turn_bullets_into_coins();
        sky.enemies.clear();
        return;
    }
    campaign.waves_of_stage = match journey.chapter {
        Chapter::Act(_) => Some(journey.hazard_act().into()),
        _ => None,
    };
    campaign.boss_may_escape = journey.chapter != Chapter::Finale;
    if journey.chapter == Chapter::Finale {
        if journey.clock < campaign.plan.finale_waits {
            return;
        }
        if let Some(pacing) = &campaign.plan.pacing_from_finale {
            campaign.pacing = pacing;
        }
        campaign.skip_to_boss();
    } else if journey.clock == 0 {
        campaign.begin_next_stage();
    }
    if journey.chapter != Chapter::Overtime {
        sky.tally.show_progress(progress(journey.chapter, campaign, sky));
        if is_over(journey.chapter, campaign, sky) {
            sky.tally.end_chapter();
            return;
        }
    }
    // The last stage's boss belongs to the finale.
    let is_boss_due = campaign.clock >= campaign.boss_comes();
    if journey.chapter == Chapter::Act(LAST_ACT) && is_boss_due {
        return;
    }
    campaign.step(sky, events);
}

fn progress(chapter: Chapter, campaign: &Campaign, sky: &Sky) -> f32 {
    let waves_flown = campaign.clock as f32 / campaign.boss_comes() as f32;
    match (chapter, campaign.section) {
        (Chapter::Finale, _) => campaign.damage(sky),
        (Chapter::Act(LAST_ACT), _) => waves_flown,
        (_, Section::Waves) => WAVES_SHARE * waves_flown,
        (_, _) => WAVES_SHARE + (1.0 - WAVES_SHARE) * campaign.damage(sky),
    }
}

fn is_over(chapter: Chapter, campaign: &Campaign, sky: &Sky) -> bool {
    if chapter == Chapter::Act(LAST_ACT) {
        let is_guarded = || sky.enemies.iter().any(|enemy| enemy.is_guard);
        campaign.clock >= campaign.boss_comes() && !is_guarded()
    } else {
        campaign.section == Section::AfterBoss && campaign.clock >= WRECK_BURNS
    }
}

impl Sky {
    /// Bullets that are nearer to the plane than this turn into coins.
    pub(super) fn coin_reach(&self) -> f32 {
        if self.tally.is_in_fever() { FEVER_REACH } else { 0.0 }
    }
}
