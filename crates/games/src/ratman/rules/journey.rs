//! What Deluxe's journey adds: a maze to each act, a burrow between them, two perks of the game's
//! own, cats that flee in fever, and the [`big_cat`](super::big_cat) for a finale.
//!
//! `Rules::itinerary` switches this on. [`nearmiss_sim::Journey`] keeps the order of the acts.

use super::{
    Event, Phase, Ratman,
    big_cat::BigCat,
    map::MazeMap,
    maze::{Brush, CELL, CLASSIC_SIZE, Maze, Tile},
};
use nearmiss_sim::{Chapter, Clocks, Itinerary, Journey, Perk, Tick, ivec2, ticks, vec2};

/// The rat's pace is this percentage of the level's, and catnip lasts for this share of its time.
pub const SPRINTER: Perk = Perk::Own(0);
const SPRINTER_PACE: u32 = 110;
const SPRINTER_CATNIP: f32 = 0.75;
/// Catnip lasts for this percentage of the level's time, and the cats are this much faster.
pub const HERBALIST: Perk = Perk::Own(1);
const HERBALIST_TIME: u32 = 170;
const HERBALIST_CAT_PACE: f32 = 1.03;

/// The game's own two feats, which missions ask for.
pub const CATS_EATEN: usize = 0;
pub const MAZES_SWEPT: usize = 1;

/// In fever, cheese within this many cells each way is drawn in.
const DRAWN_WITHIN: i32 = 2;
const MORE_TRAPS_AT: Tick = ticks(27.0);
/// One cat, another in each act, then speeds up until the rat is caught.
const SECOND_WIND_AT: Tick = ticks(54.0);
const BURROW_ROW: i32 = 15;

/// A player's own maze may be of any size, so no clock would suit it.
pub const UNTIMED: Itinerary = Itinerary {
    multiplier_lasts: 4.0,
    first_fever_needs: 10,
    fever_needs: 14,
    offers_at: [vec2(7.5 * CELL, 15.5 * CELL), vec2(20.5 * CELL, 15.5 * CELL)],
    offer_reach: 22.0,
    prize: 50_000,
    ..Itinerary::USUAL
};

pub static ITINERARY: Itinerary = Itinerary {
    clocks: Some(Clocks {
        limits: [ticks(90.0), ticks(90.0), ticks(90.0), ticks(80.0), ticks(180.0)],
        points_a_second: [800, 1_000, 1_200, 1_500],
    }),
    ..UNTIMED
};

impl Ratman {
    /// Moves the journey on by a tick, and sets the maze up for a chapter that begins.
    pub(super) fn step_journey(&mut self, events: &mut Vec<Event>) {
        // The multiplier and fever wait through a pause, but a chapter whose end is set runs on.
        let is_timed = self.tally.journey.as_ref().and_then(Journey::left).is_some();
        if self.phase != Phase::Playing && !is_timed {
            return;
        }
        match self.tally.step(self.rat.walker.at) {
            Some(Chapter::Act(_) | Chapter::Finale | Chapter::Overtime) => {
                self.begin_next_level(events)
            }
            Some(Chapter::Choice(_)) => {
                self.map = MazeMap::new(burrow(), false);
                self.furnish();
                self.get_ready();
            }
            Some(Chapter::Victory) => {
                self.traps.clear();
                self.litters.clear();
                self.line.kittens.clear();
                self.soup = None;
            }
            None => {}
        }
    }

    /// What the journey adds to a tick of play, once the rat has moved.
    pub(super) fn play_journey(&mut self, events: &mut Vec<Event>) {
        self.run_fever(events);
        let Some(journey) = self.tally.journey else { return };
        let Chapter::Act(act) = journey.chapter else { return };
        self.tally.show_progress(self.map.share_eaten());
        if self.is_custom {
            return;
        }
        // An act grows harder as it goes on.
        if journey.clock == MORE_TRAPS_AT && journey.hazard_act() > 0 {
            self.set_traps(journey.hazard_act(), 1);
            events.push(Event::MoreTraps);
        } else if journey.clock == SECOND_WIND_AT {
            let cat = usize::from(act);
            self.cats[cat].has_second_wind = true;
            events.push(Event::SecondWind { cat });
        }
    }

    /// The pause after a cleared maze is over. That ends an act, and otherwise a level.
    pub(super) fn leave_maze(&mut self, events: &mut Vec<Event>) {
        if let Some(Chapter::Act(_)) = self.tally.chapter() {
            // The choice begins at the next tick.
            self.pause_left = 1;
            self.tally.end_chapter();
        } else {
            self.begin_next_level(events);
        }
    }

    /// Puts the traps, the litters and the big cat in a new maze.
    pub(super) fn furnish(&mut self) {
        self.hole = None;
        self.haul = 0;
        self.traps.clear();
        self.litters.clear();
        self.visited.fill(0);
        self.big_cat = None;
        let Some(journey) = self.tally.journey else { return };
        if !journey.is_resting() && !self.is_custom {
            self.set_traps(journey.hazard_act(), 0);
        }
        if journey.chapter == Chapter::Finale {
            self.big_cat = Some(BigCat::new(self.map.maze.field() / 2.0));
        } else if self.rules.kittens && !journey.is_resting() {
            self.set_litters();
        }
    }

    /// The cats flee for as long as fever lasts, and cheese comes to the rat.
    fn run_fever(&mut self, events: &mut Vec<Event>) {
        let fever_left = self.tally.journey.as_ref().map_or(0, |journey| journey.fever.left);
        if fever_left == 0 {
            self.visited.fill(0);
            return;
        }
        if self.catnip.left < fever_left {
            self.scare_cats(fever_left + 1);
        }
        let rat = self.map.maze.cell(self.rat.walker.spot);
        for y in -DRAWN_WITHIN..=DRAWN_WITHIN {
            for x in -DRAWN_WITHIN..=DRAWN_WITHIN {
                let cell = rat + ivec2(x, y);
                let Some(tile) = self.map.maze.tile(cell) else { continue };
                self.feast_on(cell, events);
                if tile == Tile::Cheese {
                    self.eat(self.map.maze.spot(cell), events);
                }
            }
        }
    }

    /// The rat's pace in fever and as a sprinter.
    pub(super) fn with_boosts(&self, mut pace: u32) -> u32 {
        if self.tally.is_in_fever() {
            pace = pace * self.rules.fever_pace / 100;
        }
        if self.tally.has(SPRINTER) { pace * SPRINTER_PACE / 100 } else { pace }
    }

    /// How long catnip lasts.
    pub(super) fn with_perks(&self, lasts: Tick) -> Tick {
        let lasts = (lasts as f32 * self.tally.cost(SPRINTER, SPRINTER_CATNIP)) as Tick;
        if self.tally.has(HERBALIST) { lasts * HERBALIST_TIME / 100 } else { lasts }
    }

    pub(super) fn with_herbalists_cost(&self, cat_pace: u32) -> u32 {
        (cat_pace as f32 * self.tally.cost(HERBALIST, HERBALIST_CAT_PACE)) as u32
    }
}

/// One passage with a perk in a chamber at each end, among the rat's sealed hoards.
fn burrow() -> Maze {
    let mut maze = Maze::filled(CLASSIC_SIZE, Tile::Wall);
    for x in 6..=21 {
        let is_chamber = !(9..=18).contains(&x);
        for y in BURROW_ROW - 1..=BURROW_ROW + 1 {
            if y == BURROW_ROW || is_chamber {
                maze.paint(ivec2(x, y), Brush::Tile(Tile::Floor));
            }
        }
    }
    // The hoards are 3 cells wide and 5 apart, in rows that no words cover.
    for cell in maze.cells().filter(|cell| matches!(cell.y, 9..=10 | 25..=27)) {
        if (cell.x + 3) % 5 < 3 && (2..26).contains(&cell.x) {
            maze.paint(cell, Brush::Tile(Tile::Cheese));
        }
    }
    maze.paint(ivec2(14, BURROW_ROW), Brush::Rat);
    maze
}
