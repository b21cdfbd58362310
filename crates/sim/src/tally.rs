//! A run's points and multiplier, and what its journey adds to them: perfect near misses, fever and
//! the common perks. Without a journey, all of that comes to nothing.

use crate::{
    Chapter, Fever, Itinerary, Journey, NearMiss, Perk, Setup, Status, Streak, Vec2, seconds,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: u32,
    pub streak: Streak,
    pub journey: Option<Journey>,
}

impl Tally {
    pub fn new(itinerary: Option<&'static Itinerary>, setup: &Setup) -> Self {
        let journey = itinerary.map(|itinerary| Journey::new(itinerary, setup));
        Self { journey, ..Self::default() }
    }

    /// Call once a tick, before all else. Returns the chapter that begins, if one does.
    pub fn step(&mut self, player: Vec2) -> Option<Chapter> {
        if !self.is_in_fever() && !self.is_resting() {
            self.streak.step();
        }
        if self.is_overdue() {
            self.streak.end();
        }
        let journey = self.journey.as_mut()?;
        let chapter = journey.step(player)?;
        let Journey { prize, time_bonus, .. } = *journey;
        self.add(time_bonus);
        if chapter == Chapter::Victory {
            self.add(prize);
        }
        self.streak.renew();
        Some(chapter)
    }

    /// Scores `points` as they are, and returns them. Once the clock has run out they come to 0.
    pub fn add(&mut self, points: u32) -> u32 {
        if self.is_overdue() {
            return 0;
        }
        self.score = self.score.saturating_add(points);
        points
    }

    /// Scores `points` at the present multiplier, and returns what they came to.
    pub fn earn(&mut self, points: u32) -> u32 {
        self.add(points * self.streak.multiplier())
    }

    /// Notes that points which have been scored came from the game's goal.
    pub fn count_goal_points(&mut self, points: u32) {
        if let Some(journey) = &mut self.journey {
            journey.feats.goal_points = journey.feats.goal_points.saturating_add(points);
        }
    }

    /// Raises the multiplier, and scores a near miss worth `points` at the new one.
    pub fn near_miss(&mut self, at: Vec2, points: u32) -> NearMiss {
        self.graded_near_miss(at, points, 1.0)
    }

    /// The same for one whose least gap was this `share` of the reach.
    pub fn graded_near_miss(&mut self, at: Vec2, points: u32, share: f32) -> NearMiss {
        if self.is_overdue() {
            return NearMiss { at, points: 0, multiplier: 1, is_perfect: false };
        }
        if share > 0.0 && !self.is_safe() {
            self.streak.closest = self.streak.closest.min(share);
        }
        let is_perfect = self.journey.is_some_and(|it| share <= it.itinerary.perfect_within);
        let steps = if is_perfect { 2 } else { 1 };
        let mut lasts = Streak::LASTS;
        if let Some(journey) = &mut self.journey {
            if is_perfect {
                journey.feats.perfects += 1;
            }
            if self.streak.multiplier() >= journey.itinerary.fever_fills_from {
                journey.fill_fever_meter(steps);
            }
            if journey.fever.is_on() && journey.itinerary.fever_tops_multiplier {
                self.streak.raise(Streak::MAX_MULTIPLIER);
            }
            lasts = journey.multiplier_lasts();
        }
        self.streak.add_near_miss(steps, lasts);
        let points = self.earn(points * steps);
        NearMiss { at, points, multiplier: self.streak.multiplier(), is_perfect }
    }

    /// Call when something hits the player. Returns whether they are unhurt, which may cost a
    /// shield and the multiplier.
    pub fn absorbs_hit(&mut self) -> bool {
        if self.is_safe() {
            return true;
        }
        self.count_hit();
        let Some(journey) = &mut self.journey else { return false };
        if journey.shields == 0 {
            return false;
        }
        journey.shields -= 1;
        journey.safe_for = Journey::RECOVERY;
        self.streak.end();
        true
    }

    /// See [`crate::Feats::hits`].
    pub fn count_hit(&mut self) {
        if let Some(journey) = &mut self.journey
            && !journey.is_cleared()
        {
            journey.feats.hits += 1;
        }
    }

    /// See [`Journey::is_safe`].
    pub fn is_safe(&self) -> bool {
        self.journey.as_ref().is_some_and(Journey::is_safe)
    }

    pub fn is_in_fever(&self) -> bool {
        self.journey.as_ref().is_some_and(|it| it.fever.is_on())
    }

    /// Whether fever is on, and its end has not been announced.
    pub fn has_fever_to_spare(&self) -> bool {
        self.journey.as_ref().is_some_and(|it| it.fever.left > Fever::WARNING)
    }

    /// Whether the clock has run out, so that nothing scores.
    pub fn is_overdue(&self) -> bool {
        self.journey.as_ref().is_some_and(|it| it.overdue() > 0)
    }

    /// The seconds since the clock ran out, by which a game raises the danger. It is 0 until then.
    pub fn seconds_overdue(&self) -> f32 {
        self.journey.as_ref().map_or(0.0, |it| seconds(it.overdue()))
    }

    /// See [`Journey::is_resting`].
    pub fn is_resting(&self) -> bool {
        self.journey.as_ref().is_some_and(Journey::is_resting)
    }

    pub fn chapter(&self) -> Option<Chapter> {
        self.journey.as_ref().map(|it| it.chapter)
    }

    /// See [`Journey::act`].
    pub fn act(&self) -> u8 {
        self.journey.as_ref().map_or(0, Journey::act)
    }

    /// How many acts later than this one is the act whose hazards a twist sends. It may be negative.
    pub fn acts_shifted(&self) -> i32 {
        self.journey.as_ref().map_or(0, |it| i32::from(it.hazard_act()) - i32::from(it.act()))
    }

    pub fn has(&self, perk: Perk) -> bool {
        self.journey.as_ref().is_some_and(|it| it.has(perk))
    }

    /// `factor` for a player who has this perk, and otherwise 1.
    pub fn factor(&self, perk: Perk, factor: f32) -> f32 {
        if self.has(perk) { factor } else { 1.0 }
    }

    /// `factor` for a player who pays this perk's cost, and otherwise 1.
    pub fn cost(&self, perk: Perk, factor: f32) -> f32 {
        if self.journey.as_ref().is_some_and(|it| it.pays_for(perk)) { factor } else { 1.0 }
    }

    /// How near is a near miss, where it is usually `gap`.
    pub fn reach(&self, gap: f32) -> f32 {
        let Some(journey) = &self.journey else { return gap };
        let effects = &journey.itinerary.perk_effects;
        let widened = gap * self.factor(Perk::Daredevil, effects.daredevil_reach);
        widened * self.cost(Perk::SecondChance, effects.second_chance_reach)
    }

    /// The player's size, where it is usually `size`.
    pub fn player_size(&self, size: f32) -> f32 {
        let Some(journey) = &self.journey else { return size };
        size * self.factor(Perk::Slim, journey.itinerary.perk_effects.slim_size)
    }

    /// Adds one to one of [`crate::Feats::own`].
    pub fn count_feat(&mut self, index: usize) {
        if let Some(journey) = &mut self.journey {
            journey.feats.own[index] += 1;
        }
    }

    /// Keeps the best `value` so far in one of [`crate::Feats::own`].
    pub fn record_feat(&mut self, index: usize, value: u32) {
        if let Some(journey) = &mut self.journey {
            journey.feats.own[index] = journey.feats.own[index].max(value);
        }
    }

    /// Says how far through an act or the finale the player is, from 0 to 1. It is only shown.
    pub fn show_progress(&mut self, progress: f32) {
        if let Some(journey) = &mut self.journey {
            journey.progress = progress.min(1.0);
        }
    }

    /// The act is over, or the finale is beaten. The next chapter begins at the next tick.
    pub fn end_chapter(&mut self) {
        if let Some(journey) = &mut self.journey {
            journey.end_chapter();
        }
    }

    /// Shows that `done` of what this chapter `needs` is done, and ends the chapter when all is.
    pub fn count_toward_end(&mut self, done: u32, needs: u32) {
        self.show_progress(done as f32 / needs as f32);
        if done >= needs {
            self.end_chapter();
        }
    }

    /// `status` with this score, multiplier and journey.
    pub fn status(&self, status: Status) -> Status {
        let Self { score, streak, journey } = *self;
        let checkpoint = journey.as_ref().map_or(status.checkpoint, Journey::act);
        Status { score, streak: Some(streak), journey, checkpoint, ..status }
    }
}
