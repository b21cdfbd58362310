//! Catnip, which makes the cats edible for a while. `Rules::catnip` switches this on.

use super::{Event, Ratman, cats::Activity, journey::CATS_EATEN, maze::MAX_CATS};
use nearmiss_sim::{Tick, ticks};

const CATNIP_POINTS: u32 = 50;
pub const CATNIP_WARNING: Tick = ticks(1.5);
/// For the first cat on one catnip. Each further cat doubles it.
const CAT_POINTS: u32 = 200;

#[derive(Clone, Default)]
pub struct Catnip {
    pub left: Tick,
    /// How long the latest was to last, and how many cats have been eaten on it.
    pub lasts: Tick,
    cats_eaten: u32,
    /// Whether four have ever been eaten on one.
    pub ate_every_cat: bool,
}

impl Ratman {
    pub(super) fn take_catnip(&mut self, events: &mut Vec<Event>) {
        self.scare_cats(self.with_perks(self.level().catnip_lasts));
        self.tally.earn(CATNIP_POINTS);
        events.push(Event::Catnip);
    }

    /// Makes the cats edible for this long.
    pub(super) fn scare_cats(&mut self, lasts: Tick) {
        self.catnip.left = lasts;
        self.catnip.lasts = lasts;
        self.catnip.cats_eaten = 0;
        self.line.lure();
        for cat in self.cats.iter_mut().filter(|cat| cat.activity != Activity::Fleeing) {
            cat.edible = true;
            // A cat in a doorway carries on, or it would be turned into the door.
            let is_outside = |spot| !self.map.is_in_pen(spot);
            if is_outside(cat.walker.spot) && is_outside(cat.walker.ahead(&self.map.maze)) {
                cat.walker.turn_back(&self.map.maze);
            }
        }
    }

    pub(super) fn wear_off_catnip(&mut self, events: &mut Vec<Event>) {
        self.catnip.left -= 1;
        if self.catnip.left == CATNIP_WARNING {
            events.push(Event::CatnipFading);
        } else if self.catnip.left == 0 {
            for cat in &mut self.cats {
                cat.edible = false;
            }
            events.push(Event::CatnipOver);
        }
    }

    pub(super) fn eat_cat(&mut self, index: usize, events: &mut Vec<Event>) {
        self.cats[index].activity = Activity::Fleeing;
        self.cats[index].edible = false;
        let points = self.tally.earn(CAT_POINTS * 2_u32.pow(self.catnip.cats_eaten));
        events.push(Event::CatEaten { cat: index, points });
        self.tally.count_feat(CATS_EATEN);
        self.renew_chain();
        if self.rules.cats_raise_multiplier {
            self.tally.streak.raise(1);
        }
        self.catnip.cats_eaten += 1;
        if self.catnip.cats_eaten == MAX_CATS as u32 {
            self.catnip.ate_every_cat = true;
        }
    }
}
