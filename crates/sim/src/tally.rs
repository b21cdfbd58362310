//! A run's points and multiplier, and what its journey adds to them: grades, fever and the common
//! perks. Without a journey, all of that comes to nothing.

use crate::{
    Fever, Itinerary, Journey, Leg, NearMiss, Perk, Setup, Status, Streak, Twist, Vec2, seconds,
    ticks,
};

/// A near miss within this share of the reach is perfect.
const PERFECT: f32 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: u32,
    pub streak: Streak,
    pub journey: Option<Journey>,
}

impl Tally {
    pub fn new(itinerary: Option<&'static Itinerary>, setup: &Setup) -> Self {
        Self { journey: itinerary.map(|it| Journey::new(it, setup)), ..Self::default() }
    }

    /// Call once a tick, before all else. Returns the leg that begins, if one does.
    pub fn step(&mut self, player: Vec2) -> Option<Leg> {
        if !self.is_mighty() && !self.is_resting() {
            self.streak.step();
        }
        let journey = self.journey.as_mut()?;
        let (leg, prize) = (journey.step(player)?, journey.prize);
        self.streak.renew();
        self.add(if leg == Leg::Victory { prize } else { 0 });
        Some(leg)
    }

    /// Scores `points` as they are.
    pub fn add(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// Scores `points` at the present multiplier, and returns what they came to.
    pub fn earn(&mut self, points: u32) -> u32 {
        let points = points * self.streak.multiplier();
        self.add(points);
        points
    }

    /// Raises the multiplier, and scores a near miss worth `points` at the new one.
    pub fn near_miss(&mut self, at: Vec2, points: u32) -> NearMiss {
        self.graded_near_miss(at, points, 1.0)
    }

    /// The same for one whose least gap was this `share` of the reach.
    pub fn graded_near_miss(&mut self, at: Vec2, points: u32, share: f32) -> NearMiss {
        let is_perfect = self.journey.is_some() && share <= PERFECT;
        if share > 0.0 && !self.is_safe() {
            self.streak.closest = self.streak.closest.min(share);
        }
        let steps = 1 + u32::from(is_perfect);
        let chain = self.journey.as_ref().map_or(seconds(Streak::LASTS), |it| it.itinerary.chain);
        let chain = chain * self.factor(Perk::Daredevil, 0.7) * self.factor(Perk::Patience, 1.75);
        let heat = self.factor(Perk::Hothead, 2.0) * self.factor(Perk::Patience, 0.75);
        let fever_lasts = if self.has(Perk::Hothead) { ticks(4.0) } else { Fever::LASTS };
        if let Some(journey) = &mut self.journey {
            journey.feats.perfects += u32::from(is_perfect);
            if self.streak.multiplier() == Streak::MAX_MULTIPLIER && !journey.fever.is_on() {
                let heat = if journey.twist == Twist::Feverish { 2.0 * heat } else { heat };
                let needs = journey.itinerary.fever_needs * (2 + journey.feats.fevers);
                let share = heat * (2 * steps) as f32 / needs as f32;
                journey.feats.fevers += u32::from(journey.fever.fill(share, fever_lasts));
            }
        }
        self.streak.raise(steps, ticks(chain));
        let points = self.earn(points * steps);
        NearMiss { at, points, multiplier: self.streak.multiplier(), is_perfect }
    }

    /// On a journey, raises the multiplier for something other than a near miss.
    pub fn reward_with_a_step(&mut self) {
        if self.journey.is_some() {
            self.streak.climb(1);
        }
    }

    /// Call when something hits the player. Returns whether they are spared, which may cost a
    /// shield and the multiplier.
    pub fn spares(&mut self) -> bool {
        if self.is_safe() {
            return true;
        }
        self.note_scrape();
        let Some(journey) = &mut self.journey else { return false };
        let Some(shields) = journey.shields.checked_sub(1) else { return false };
        (journey.shields, journey.safe) = (shields, Journey::RECOVERY);
        self.streak.end();
        true
    }

    /// See [`crate::Feats::scrapes`].
    pub fn note_scrape(&mut self) {
        if let Some(journey) = self.journey.as_mut().filter(|it| !it.is_cleared()) {
            journey.feats.scrapes += 1;
        }
    }

    pub fn is_safe(&self) -> bool {
        self.journey.as_ref().is_some_and(|it| it.safe > 0 || it.fever.is_on() || it.is_resting())
    }

    pub fn is_mighty(&self) -> bool {
        self.journey.as_ref().is_some_and(|it| it.fever.is_on())
    }

    /// Whether it is, and the end has not been announced.
    pub fn is_mighty_for_a_while(&self) -> bool {
        self.journey.as_ref().is_some_and(|it| it.fever.left > Fever::WARNING)
    }

    pub fn is_resting(&self) -> bool {
        self.journey.as_ref().is_some_and(Journey::is_resting)
    }

    pub fn leg(&self) -> Option<Leg> {
        self.journey.as_ref().map(|it| it.leg)
    }

    /// See [`Journey::place`].
    pub fn place(&self) -> u8 {
        self.journey.as_ref().map_or(0, Journey::place)
    }

    pub fn has(&self, perk: Perk) -> bool {
        self.journey.as_ref().is_some_and(|it| it.has(perk))
    }

    /// `factor` for a player who has this perk, and otherwise 1.
    pub fn factor(&self, perk: Perk, factor: f32) -> f32 {
        if self.has(perk) { factor } else { 1.0 }
    }

    /// How near is a near miss, where it is usually `gap`.
    pub fn reach(&self, gap: f32) -> f32 {
        gap * self.factor(Perk::Daredevil, 1.4)
    }

    /// The player's size, where it is usually `size`.
    pub fn body(&self, size: f32) -> f32 {
        size * self.factor(Perk::Slim, 0.6)
    }

    /// Changes one of [`crate::Feats::own`].
    pub fn note_feat(&mut self, index: usize, change: impl FnOnce(u32) -> u32) {
        if let Some(Journey { feats, .. }) = &mut self.journey {
            feats.own[index] = change(feats.own[index]);
        }
    }

    /// Says how far through an act or the finale the player is. At 1 it ends.
    pub fn advance_to(&mut self, progress: f32) {
        if let Some(journey) = &mut self.journey {
            journey.progress = progress.min(1.0);
            if progress >= 1.0 {
                journey.end_leg();
            }
        }
    }

    /// `status` with this score, multiplier and journey.
    pub fn status(&self, status: Status) -> Status {
        let Self { score, streak, journey } = *self;
        let checkpoint = journey.as_ref().map_or(status.checkpoint, Journey::place);
        Status { score, streak: Some(streak), journey, checkpoint, ..status }
    }
}
