//! The finale: Old Tom, who pounces across the maze and through its walls. After each pounce he is
//! tired, and the rat can bite him.

use super::{
    Catcher, Event, Ratman,
    maze::{CELL, Tile, centre},
};
use nearmiss_sim::{Tick, Vec2, geometry::ramp, ticks};

pub const HEALTH: u32 = 8;
/// His body, as it catches the rat or is bitten.
pub const RADIUS: f32 = 30.0;
/// Where he lands: from the first pounce to the last.
const LANDING_RADIUS: (f32, f32) = (42.0, 58.0);
/// He aims this far ahead of a rat that is running.
const LEAD: f32 = 130.0;
const NEAR_MISS_GAP: f32 = 45.0;
/// The breath that he takes between the two leaps of a double pounce.
const REBOUND: Tick = ticks(0.1);
/// In px a tick. It is faster than the rat runs.
const STALKING_SPEED: f32 = 2.5;

#[derive(Clone, Copy)]
pub struct Fight {
    /// He lands no nearer than this to the edge of the field. He must still reach into a portal.
    pub margin: f32,
    /// Between pounces he stalks a rat that is further away than this.
    pub stalks_beyond: f32,
    pub bite_points: u32,
    /// After this many bites he pounces twice before he tires.
    pub pounces_twice_from: u32,
    /// Whether he gives another near miss only once he has been bitten.
    pub one_near_miss_a_bite: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// His body is deadly only while he watches and aims.
    Watching,
    Aiming,
    Leaping,
    Tired,
    /// Bitten, or coming round. Harmless, as a warning.
    Rousing,
}

impl Stance {
    pub const fn lasts(self) -> Tick {
        ticks(match self {
            Self::Watching | Self::Aiming => 0.7,
            Self::Leaping => 0.4,
            Self::Tired => 1.4,
            Self::Rousing => 0.9,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BigCat {
    pub at: Vec2,
    pub target: Vec2,
    /// When he chose that target. It tells one pounce from another, for bots.
    pub aimed_at: Tick,
    pub stance: Stance,
    pub left: Tick,
    pub bites: u32,
    pub has_near_miss: bool,
    /// Between the landings of a double pounce, a rat that has run in to bite is not hurt.
    pub is_rebounding: bool,
}

impl BigCat {
    pub fn new(at: Vec2) -> Self {
        Self {
            at,
            target: at,
            aimed_at: 0,
            stance: Stance::Rousing,
            left: Stance::Rousing.lasts(),
            bites: 0,
            has_near_miss: true,
            is_rebounding: false,
        }
    }

    pub fn landing_radius(&self) -> f32 {
        ramp(LANDING_RADIUS.0, LANDING_RADIUS.1, self.bites as f32 / HEALTH as f32)
    }

    pub fn is_deadly(&self) -> bool {
        matches!(self.stance, Stance::Watching | Stance::Aiming) && !self.is_rebounding
    }

    fn begin(&mut self, stance: Stance) {
        self.stance = stance;
        self.left = stance.lasts();
    }
}

impl Ratman {
    /// He hunts alone, from the middle of the maze, and keeps his bites.
    pub(super) fn line_up_big_cat(&mut self) {
        if let Some(cat) = &mut self.big_cat {
            let BigCat { bites, has_near_miss, .. } = *cat;
            *cat = BigCat { bites, has_near_miss, ..BigCat::new(self.map.maze.field() / 2.0) };
            self.cats.clear();
        }
    }

    pub(super) fn move_big_cat(&mut self, events: &mut Vec<Event>) {
        let Some(mut cat) = self.big_cat.filter(|cat| cat.bites < HEALTH) else { return };
        self.stalk(&mut cat);
        let is_touching = cat.at.distance(self.rat.walker.at) < RADIUS;
        cat.left = cat.left.saturating_sub(1);
        if is_touching && cat.is_deadly() {
            self.catch(Catcher::BigCat, events);
        }
        if is_touching && cat.stance == Stance::Tired {
            cat.bites += 1;
            cat.has_near_miss = true;
            cat.begin(Stance::Rousing);
            self.tally.count_toward_end(cat.bites, HEALTH);
            events.push(Event::Bitten { points: self.tally.earn(self.rules.fight.bite_points) });
        } else if cat.left == 0 {
            match cat.stance {
                Stance::Watching => self.take_aim(&mut cat, events),
                Stance::Aiming => cat.begin(Stance::Leaping),
                Stance::Leaping => self.land(&mut cat, events),
                Stance::Tired => cat.begin(Stance::Rousing),
                Stance::Rousing => cat.begin(Stance::Watching),
            }
        }
        self.big_cat = Some(cat);
    }

    /// He walks on top of the walls, so that a close-up has him in view.
    fn stalk(&self, cat: &mut BigCat) {
        let Fight { margin, stalks_beyond, .. } = self.rules.fight;
        let rat = self.rat.walker.at;
        let is_on_his_feet = !matches!(cat.stance, Stance::Leaping | Stance::Tired);
        if is_on_his_feet && cat.at.distance(rat) > stalks_beyond {
            let goal = rat.clamp(Vec2::splat(margin), self.map.maze.field() - margin);
            cat.at = cat.at.move_towards(goal, STALKING_SPEED);
        }
    }

    fn take_aim(&self, cat: &mut BigCat, events: &mut Vec<Event>) {
        let rat = self.rat.walker;
        let ahead = rat.at + (rat.at - rat.was).normalize_or_zero() * self.runway().min(LEAD);
        let margin = self.rules.fight.margin;
        cat.target = ahead.clamp(Vec2::splat(margin), self.map.maze.field() - margin);
        cat.aimed_at = self.now;
        cat.begin(Stance::Aiming);
        events.push(Event::Crouched);
    }

    /// How many px the rat can run straight on.
    fn runway(&self) -> f32 {
        let next = |&spot: &usize| self.map.floor.next(spot, self.rat.walker.heading);
        let cells = std::iter::successors(Some(self.rat.walker.spot), next)
            .take((LEAD / CELL) as usize + 2);
        (cells.count() - 1) as f32 * CELL
    }

    fn land(&mut self, cat: &mut BigCat, events: &mut Vec<Event>) {
        cat.at = cat.target;
        cat.begin(Stance::Tired);
        cat.is_rebounding = !cat.is_rebounding && cat.bites >= self.rules.fight.pounces_twice_from;
        if cat.is_rebounding {
            cat.stance = Stance::Watching;
            cat.left = REBOUND;
        }
        let maze = &self.map.maze;
        let breaks = |&cell: &_| {
            maze.tile(cell) == Some(Tile::Wall)
                && !maze.is_on_border(cell)
                && centre(cell).distance(cat.at) < LANDING_RADIUS.0
        };
        let broken: Vec<_> = maze.cells().filter(breaks).collect();
        self.map.dig(broken);
        events.push(Event::Landed);
        let gap = cat.at.distance(self.rat.walker.at) - cat.landing_radius();
        let reach = self.tally.reach(NEAR_MISS_GAP);
        if gap <= 0.0 {
            // A rat that is spared gets no bite for it.
            cat.begin(Stance::Rousing);
            cat.is_rebounding = false;
            self.catch(Catcher::BigCat, events);
        } else if gap <= reach && cat.has_near_miss {
            cat.has_near_miss = !self.rules.fight.one_near_miss_a_bite;
            let near_miss =
                self.tally.graded_near_miss(cat.at, self.rules.near_miss_points, gap / reach);
            events.push(Event::NearMiss(near_miss));
        }
    }
}
