//! The numbers of one game's journey: its acts, its clocks, its fever and its perks.

use crate::{Perk, Tick, Vec2, ticks};

/// Today's Deluxe gives the numbers that are its own, and takes the rest from [`Itinerary::USUAL`].
/// A retired revision gives them all.
#[derive(Debug, PartialEq)]
pub struct Itinerary {
    /// Six are offered, in pairs that the seed picks.
    pub perks: [Perk; 7],
    pub perk_effects: PerkEffects,
    /// Those of them whose cost is waived.
    pub free_perks: &'static [Perk],
    pub choice_lasts: Tick,
    pub clocks: Option<Clocks>,
    /// Without it, the game ends each act with [`crate::Tally::end_chapter`].
    pub act_lasts: Option<Tick>,
    /// The seconds for which a near miss keeps the multiplier.
    pub multiplier_lasts: f32,
    /// A near miss within this share of the reach is perfect, and counts as two.
    pub perfect_within: f32,
    /// Near misses count toward fever from this multiplier up.
    pub fever_fills_from: u32,
    pub first_fever_needs: u32,
    /// The second fever needs one and a half times this many near misses, the third twice as many,
    /// and so on.
    pub fever_needs: u32,
    pub fever_lasts: Tick,
    /// Whether fever brings the greatest multiplier with it.
    pub fever_tops_multiplier: bool,
    /// How many times as fast fever comes with [`crate::Twist::Feverish`].
    pub feverish_rate: f32,
    /// Each takes one hit.
    pub shields_at_first: u8,
    /// Where the two offers stand, and how near the player must come to take one, in px.
    pub offers_at: [Vec2; 2],
    pub offer_reach: f32,
    /// For a player who cannot go to them: they drift in from the right at this many px/s.
    pub offers_drift: f32,
    /// For beating the finale. Each perfect near miss and each fever adds a hundredth.
    pub prize: u32,
}

/// The time in which to finish each act, the finale and overtime. After it nothing scores, and the
/// game must raise the danger until no one could last: see [`crate::Journey::overdue`].
#[derive(Debug, PartialEq)]
pub struct Clocks {
    pub limits: [Tick; 5],
    /// For each second that is left when the game ends an act or the finale.
    pub points_a_second: [u32; 4],
}

/// What the common perks do. All but the last are factors on the usual number.
#[derive(Debug, PartialEq)]
pub struct PerkEffects {
    pub daredevil_reach: f32,
    pub daredevil_multiplier_time: f32,
    pub patience_multiplier_time: f32,
    pub patience_fever_rate: f32,
    pub slim_size: f32,
    pub second_chance_reach: f32,
    pub hothead_fever_rate: f32,
    pub hothead_fever_lasts: Tick,
}

impl Itinerary {
    pub const USUAL: Self = Self {
        perks: [
            Perk::Daredevil,
            Perk::Patience,
            Perk::Slim,
            Perk::SecondChance,
            Perk::Hothead,
            Perk::Own(0),
            Perk::Own(1),
        ],
        perk_effects: PerkEffects {
            daredevil_reach: 1.4,
            daredevil_multiplier_time: 0.7,
            patience_multiplier_time: 1.75,
            patience_fever_rate: 0.75,
            slim_size: 0.6,
            second_chance_reach: 0.75,
            hothead_fever_rate: 2.0,
            hothead_fever_lasts: ticks(4.0),
        },
        free_perks: &[],
        choice_lasts: ticks(8.0),
        clocks: None,
        act_lasts: None,
        multiplier_lasts: 4.0,
        perfect_within: 1.0 / 3.0,
        fever_fills_from: 1,
        first_fever_needs: 4,
        fever_needs: 12,
        fever_lasts: ticks(6.0),
        fever_tops_multiplier: true,
        feverish_rate: 2.0,
        shields_at_first: 0,
        offers_at: [Vec2::ZERO; 2],
        offer_reach: 50.0,
        offers_drift: 0.0,
        prize: 0,
    };
}
