//! Points for slipping past a cat. `Rules::near_misses` switches this on.

use super::{
    Event, Ratman,
    cats::{Activity, Cat},
    hunting::Mood,
};
use nearmiss_sim::Pass;

/// Centres this close are a near miss. It is under two cells, so it never counts through a wall,
/// except for a daredevil.
pub const NEAR_MISS_DISTANCE: f32 = 38.0;

impl Ratman {
    /// With the perks that have been taken.
    pub fn near_miss_distance(&self) -> f32 {
        self.rules.catch_distance + self.tally.reach(NEAR_MISS_DISTANCE - self.rules.catch_distance)
    }

    /// Whether a cat could catch or score. Most are too far away to need their exact distance.
    pub(super) fn is_near_rat(&self, cat: &Cat) -> bool {
        let reach = self.near_miss_distance().max(self.catch_distance());
        cat.pass != Pass::Far || !self.map.are_far_apart(cat.walker.at, self.rat.walker.at, reach)
    }

    /// Whether slipping past this cat would score now.
    pub fn would_score(&self, index: usize) -> bool {
        let cat = &self.cats[index];
        let is_a_threat = cat.activity == Activity::Walking && !cat.edible;
        let mood_counts = self.mood() != Mood::Patrolling || self.rules.patrols_score;
        self.rules.near_misses && is_a_threat && mood_counts && cat.pass != Pass::Spent
    }

    /// A cat scores as it draws away. `distance` is how far it is now.
    pub(super) fn score_near_miss(&mut self, index: usize, distance: f32, events: &mut Vec<Event>) {
        let would_score = self.would_score(index);
        let reach = self.near_miss_distance();
        let touching = self.catch_distance();
        let cat = &mut self.cats[index];
        if !would_score {
            let may_score_again = cat.cheese_owed == 0 && distance > reach;
            if cat.pass != Pass::Spent || may_score_again {
                cat.pass = Pass::Far;
            }
        } else if let Some(least) = cat.pass.least_gap(distance, reach)
            && least >= touching
        {
            cat.cheese_owed = self.rules.cheese_between_near_misses;
            let share = (least - touching) / (reach - touching);
            let near_miss =
                self.tally.graded_near_miss(self.rat.walker.at, self.rules.near_miss_points, share);
            events.push(Event::NearMiss(near_miss));
            self.reward_daring(events);
        }
    }

    /// Passing through a cat unhurt is no near miss.
    pub(super) fn forfeit_near_miss(&mut self, index: usize) {
        self.cats[index].pass = Pass::Spent;
        self.cats[index].cheese_owed = 1;
    }

    /// Call for each piece that is eaten.
    pub(super) fn count_cheese_for_near_misses(&mut self) {
        for cat in &mut self.cats {
            cat.cheese_owed = cat.cheese_owed.saturating_sub(1);
        }
        if self.rules.cheese_keeps_multiplier {
            self.tally.streak.renew();
        }
    }
}
