//! The arc of a Deluxe run: three acts, a choice of perks after each, a finale, and overtime.
//!
//! A game says what happens in each chapter. This keeps the time, the offers, fever and the counts.

use crate::{
    Fever, Itinerary, Perk, Random, Setup, TICKS_PER_SECOND, Tick, Twist, Vec2, seconds, ticks,
};

pub const ACTS: u8 = 3;
const PERKS_STREAM: u32 = 900;

/// One part of a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// From 0.
    Act(u8),
    /// The one after this act.
    Choice(u8),
    Finale,
    Victory,
    Overtime,
}

/// What a run has done, for missions and the tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub perfects: u32,
    pub fevers: u32,
    /// Hits that cost a shield, a second chance or a life before the finale was beaten.
    pub hits: u32,
    /// Each game says what these count.
    pub own: [u32; 2],
    /// The points that came from what the ready screen says the game is about.
    pub goal_points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Journey {
    pub itinerary: &'static Itinerary,
    pub chapter: Chapter,
    /// How long this chapter has lasted.
    pub clock: Tick,
    /// How far through it the player is, from 0 to 1. The game sets this where no clock does.
    pub progress: f32,
    pub fever: Fever,
    /// Nothing can hurt for this long.
    pub safe_for: Tick,
    /// Each takes one hit.
    pub shields: u8,
    pub feats: Feats,
    pub twist: Twist,
    /// What was taken at each choice, and last the twist's gift.
    pub taken: [Option<Perk>; ACTS as usize + 1],
    /// What beating the finale paid.
    pub prize: u32,
    /// What the time that was left paid, when the latest act or the finale ended.
    pub time_bonus: u32,
    /// The perks in the order in which they are offered.
    deck: [Perk; 7],
    ends_at: Option<Tick>,
    /// Whether the player has been clear of the offers. One that appears on them is not their
    /// choice, unless they stay on it.
    has_stood_clear: bool,
}

impl Journey {
    /// Nothing can hurt for this long at the start, and after a hit that is forgiven.
    pub const OPENING: Tick = ticks(5.0);
    pub const RECOVERY: Tick = ticks(1.5);
    /// An offer cannot be taken until it has shown for this long.
    pub const OFFER_DELAY: Tick = ticks(1.0);
    /// Drifting offers come to rest this long into the choice.
    const OFFERS_ARRIVE: f32 = 3.6;
    /// The last of a clock, which is counted down.
    pub const HURRY: Tick = ticks(10.0);
    pub const VICTORY: Tick = ticks(5.0);

    /// Checkpoints 1 and 2 are the later acts, and 3 is the finale. Practice has the first offer of
    /// each choice that it skips.
    pub fn new(itinerary: &'static Itinerary, setup: &Setup) -> Self {
        let deck = shuffled(itinerary.perks, setup.seed);
        let mut journey = Self {
            itinerary,
            chapter: Chapter::Finale,
            clock: 0,
            progress: 0.0,
            fever: Fever::default(),
            safe_for: Self::OPENING,
            shields: itinerary.shields_at_first,
            feats: Feats::default(),
            twist: setup.twist,
            taken: Default::default(),
            prize: 0,
            time_bonus: 0,
            deck,
            ends_at: None,
            has_stood_clear: false,
        };
        journey.begin(Self::after_choices(setup.checkpoint));
        for choice in 0..usize::from(setup.checkpoint.min(ACTS)) {
            journey.take(choice, deck[2 * choice]);
        }
        if setup.twist == Twist::Gift {
            let [.., never_offered] = deck;
            journey.take(ACTS.into(), never_offered);
        }
        journey
    }

    fn after_choices(count: u8) -> Chapter {
        if count < ACTS { Chapter::Act(count) } else { Chapter::Finale }
    }

    /// Returns the chapter that begins at this tick, if one does.
    pub(crate) fn step(&mut self, player: Vec2) -> Option<Chapter> {
        self.clock += 1;
        self.safe_for = self.safe_for.saturating_sub(1);
        if self.fever.is_on() {
            self.fever.left -= 1;
            self.safe_for = self.safe_for.max(Fever::SAFE_AFTER);
        }
        self.take_touched_offer(player);
        let ends_at = self.ends_at?;
        self.progress = self.clock as f32 / ends_at as f32;
        if self.clock < ends_at {
            return None;
        }
        self.time_bonus = self.worth_of_time_left();
        self.begin(match self.chapter {
            Chapter::Act(act) => Chapter::Choice(act),
            Chapter::Choice(act) => Self::after_choices(act + 1),
            Chapter::Finale => Chapter::Victory,
            Chapter::Victory | Chapter::Overtime => Chapter::Overtime,
        });
        Some(self.chapter)
    }

    fn worth_of_time_left(&self) -> u32 {
        let (Some(clocks), Some(left)) = (&self.itinerary.clocks, self.time_left()) else {
            return 0;
        };
        clocks.points_a_second[usize::from(self.act())] * (left / TICKS_PER_SECOND)
    }

    fn take_touched_offer(&mut self, player: Vec2) {
        let mut offers = self.offers().into_iter().flatten();
        let touched = offers.find(|(_, at)| at.distance(player) <= self.itinerary.offer_reach);
        let Some((perk, _)) = touched else {
            self.has_stood_clear = true;
            return;
        };
        let last_moment = self.itinerary.choice_lasts - Self::OFFER_DELAY;
        let delay = if self.has_stood_clear { Self::OFFER_DELAY } else { last_moment };
        if self.clock < delay {
            return;
        }
        self.take(self.act().into(), perk);
        // Where the clock ends acts, everyone on one seed keeps the same time.
        if self.itinerary.act_lasts.is_none() {
            self.ends_at = Some(self.clock + Self::OFFER_DELAY);
        }
    }

    fn begin(&mut self, chapter: Chapter) {
        self.chapter = chapter;
        self.clock = 0;
        self.progress = 0.0;
        self.has_stood_clear = false;
        self.ends_at = match chapter {
            Chapter::Act(_) => self.itinerary.act_lasts,
            Chapter::Choice(_) => Some(self.itinerary.choice_lasts),
            Chapter::Victory => Some(Self::VICTORY),
            Chapter::Finale | Chapter::Overtime => None,
        };
        if chapter == Chapter::Victory {
            let Feats { perfects, fevers, .. } = self.feats;
            self.prize = self.itinerary.prize / 100 * (100 + perfects + fevers);
        }
    }

    pub(crate) fn end_chapter(&mut self) {
        if matches!(self.chapter, Chapter::Act(_) | Chapter::Finale) {
            self.progress = 1.0;
            self.ends_at = Some(self.clock + 1);
        }
    }

    fn take(&mut self, choice: usize, perk: Perk) {
        self.taken[choice] = Some(perk);
        if perk == Perk::SecondChance {
            self.shields += 1;
        }
    }

    pub fn has(&self, perk: Perk) -> bool {
        self.taken.contains(&Some(perk))
    }

    /// Whether the player has this perk, and its cost applies.
    pub fn pays_for(&self, perk: Perk) -> bool {
        self.has(perk) && !self.itinerary.free_perks.contains(&perk)
    }

    /// How long a near miss keeps the multiplier, with the perks that have been taken.
    pub(crate) fn multiplier_lasts(&self) -> Tick {
        let effects = &self.itinerary.perk_effects;
        let mut lasts = self.itinerary.multiplier_lasts;
        if self.has(Perk::Daredevil) {
            lasts *= effects.daredevil_multiplier_time;
        }
        if self.has(Perk::Patience) {
            lasts *= effects.patience_multiplier_time;
        }
        ticks(lasts)
    }

    /// Counts this many near misses toward the next fever.
    pub(crate) fn fill_fever_meter(&mut self, near_misses: u32) {
        if self.fever.is_on() {
            return;
        }
        let effects = &self.itinerary.perk_effects;
        let mut rate = 1.0;
        let mut lasts = self.itinerary.fever_lasts;
        if self.has(Perk::Hothead) {
            rate *= effects.hothead_fever_rate;
            lasts = effects.hothead_fever_lasts;
        }
        if self.has(Perk::Patience) {
            rate *= effects.patience_fever_rate;
        }
        if self.twist == Twist::Feverish {
            rate *= self.itinerary.feverish_rate;
        }
        let needs = match self.feats.fevers {
            0 => self.itinerary.first_fever_needs as f32,
            fevers => self.itinerary.fever_needs as f32 * (1.0 + fevers as f32 / 2.0),
        };
        self.fever.meter += rate * near_misses as f32 / needs;
        if self.fever.is_full() {
            self.fever = Fever::lasting(lasts);
            self.feats.fevers += 1;
        }
    }

    /// The two perks that are on the field, and where.
    pub fn offers(&self) -> Option<[(Perk, Vec2); 2]> {
        let Chapter::Choice(choice) = self.chapter else { return None };
        if self.taken[usize::from(choice)].is_some() {
            return None;
        }
        let time_to_go = (Self::OFFERS_ARRIVE - seconds(self.clock)).max(0.0);
        let way_to_go = Vec2::X * self.itinerary.offers_drift * time_to_go;
        let [left, right] = self.itinerary.offers_at;
        let [left_perk, right_perk] = self.offered_after(choice);
        Some([(left_perk, left + way_to_go), (right_perk, right + way_to_go)])
    }

    /// The two perks that this seed offers after an act.
    pub fn offered_after(&self, act: u8) -> [Perk; 2] {
        let first = 2 * usize::from(act);
        [self.deck[first], self.deck[first + 1]]
    }

    /// In px/s.
    pub fn offers_velocity(&self) -> Vec2 {
        let has_arrived = seconds(self.clock) >= Self::OFFERS_ARRIVE;
        if has_arrived { Vec2::ZERO } else { Vec2::NEG_X * self.itinerary.offers_drift }
    }

    /// How long until this chapter ends, where that is known.
    pub fn left(&self) -> Option<Tick> {
        self.ends_at.map(|ends_at| ends_at.saturating_sub(self.clock))
    }

    /// The time that this chapter's clock began with, if it has one.
    pub fn time_limit(&self) -> Option<Tick> {
        let limits = self.itinerary.clocks.as_ref()?.limits;
        match self.chapter {
            Chapter::Act(_) | Chapter::Finale => Some(limits[usize::from(self.act())]),
            Chapter::Overtime => limits.last().copied(),
            Chapter::Choice(_) | Chapter::Victory => None,
        }
    }

    /// What the clock shows.
    pub fn time_left(&self) -> Option<Tick> {
        Some(self.time_limit()?.saturating_sub(self.clock))
    }

    /// Whether the clock is about to run out, or has, in a chapter that it does not simply end.
    pub fn is_short_of_time(&self) -> bool {
        self.ends_at.is_none() && self.time_left().is_some_and(|left| left <= Self::HURRY)
    }

    /// How long ago the clock ran out. It is 0 until then.
    pub fn overdue(&self) -> Tick {
        self.time_limit().map_or(0, |limit| self.clock.saturating_sub(limit))
    }

    /// Whether no hazards are sent, and the multiplier waits.
    pub fn is_resting(&self) -> bool {
        matches!(self.chapter, Chapter::Choice(_) | Chapter::Victory)
    }

    /// Whether nothing can hurt the player.
    pub fn is_safe(&self) -> bool {
        self.safe_for > 0 || self.fever.is_on() || self.is_resting()
    }

    pub fn is_cleared(&self) -> bool {
        matches!(self.chapter, Chapter::Victory | Chapter::Overtime)
    }

    /// The act that the player is in or has just left, from 0. It is [`ACTS`] from the finale on.
    pub fn act(&self) -> u8 {
        match self.chapter {
            Chapter::Act(act) | Chapter::Choice(act) => act,
            Chapter::Finale | Chapter::Victory | Chapter::Overtime => ACTS,
        }
    }

    /// The act whose hazards are sent: [`Journey::act`], unless a twist says otherwise.
    pub fn hazard_act(&self) -> u8 {
        match self.twist {
            Twist::SecondAct if self.act() < ACTS => 1,
            Twist::ThirdAct if self.act() < ACTS => 2,
            _ => self.act(),
        }
    }
}

fn shuffled(mut perks: [Perk; 7], seed: u64) -> [Perk; 7] {
    let mut random = Random::new(seed, PERKS_STREAM);
    for last in (1..perks.len()).rev() {
        perks.swap(last, random.below(last as u32 + 1) as usize);
    }
    perks
}
