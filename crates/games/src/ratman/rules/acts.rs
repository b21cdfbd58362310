//! Deluxe's journey: a maze to each act, a burrow between them, the mouse hole, fever and the perks.

use super::{
    Event, Phase, Ratman,
    big_cat::BigCat,
    map::MazeMap,
    maze::{Brush, CELL, CLASSIC_SIZE, Maze, Tile, centre, ways::Dir},
    traps,
};
use nearmiss_sim::{Itinerary, Journey, Leg, Perk, Random, Tick, ivec2, ticks, vec2};

/// The rat's pace, in percent of the level's.
pub const SPRINTER: (Perk, u32) = (Perk::Own(0), 110);
/// How long catnip lasts, in percent of the level's time.
pub const HERBALIST: (Perk, u32) = (Perk::Own(1), 170);
/// What `Feats::own` count.
pub const CATS_EATEN: usize = 0;
pub const MAZES_SWEPT: usize = 1;

/// The mouse hole opens when this percentage of the cheese is left.
const HOLE_OPENS_AT: u32 = 10;
/// In fever, cheese within this many cells each way is drawn in.
const DRAWN_WITHIN: i32 = 2;
const MORE_TRAPS_AT: Tick = ticks(27.0);
/// One cat, another in each act, then speeds up until the rat is caught.
const SECOND_WIND_AT: Tick = ticks(54.0);
const BURROW_ROW: i32 = 15;
/// Each batch of traps has a stream of its own, from this on.
const TRAP_STREAMS: u32 = 500;

pub static ITINERARY: Itinerary = Itinerary {
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::Slim,
        Perk::SecondChance,
        Perk::Hothead,
        SPRINTER.0,
        HERBALIST.0,
    ],
    act_lasts: None,
    fever_needs: 2,
    chain: 8.0,
    shields_at_first: 0,
    offers_at: [vec2(7.5 * CELL, 15.5 * CELL), vec2(20.5 * CELL, 15.5 * CELL)],
    offer_reach: 22.0,
    offers_drift: 0.0,
    prize: 15_000,
};

/// One passage with a perk at each end, among the rat's sealed hoards.
fn burrow() -> Maze {
    let mut maze = Maze::filled(CLASSIC_SIZE, Tile::Wall);
    for x in 6..=21 {
        for y in BURROW_ROW - 1..=BURROW_ROW + 1 {
            if y == BURROW_ROW || !(9..=18).contains(&x) {
                maze.paint(ivec2(x, y), Brush::Tile(Tile::Floor));
            }
        }
    }
    for cell in maze.cells().filter(|cell| (cell.y - BURROW_ROW).abs() > 6) {
        let within = (cell + ivec2(3, 0)) % ivec2(5, 4);
        if within.x < 3 && within.y > 1 && (2..26).contains(&cell.x) && cell.y < 29 {
            maze.paint(cell, Brush::Tile(Tile::Cheese));
        }
    }
    maze.paint(ivec2(14, BURROW_ROW), Brush::Rat);
    maze
}

impl Ratman {
    pub fn rat_pace(&self) -> u32 {
        // Lesson: rat_speed
        let usual = self.level().rat_pace;
        let steps_a_tick = usual * self.rules.rat_speed / 100;

        steps_a_tick * if self.tally.has(SPRINTER.0) { SPRINTER.1 } else { 100 } / 100
    }

    pub(super) fn begin(&mut self, leg: Leg, events: &mut Vec<Event>) {
        match leg {
            Leg::Victory => return self.traps.clear(),
            Leg::Choice(_) => self.map = MazeMap::new(burrow(), false),
            Leg::Act(_) | Leg::Finale | Leg::Overtime => self.next_maze(),
        }
        self.furnish();
        self.line_up();
        if !self.tally.is_resting() {
            events.push(Event::NewMaze);
        }
    }

    /// Puts the traps or the big cat in a new maze.
    pub(super) fn furnish(&mut self) {
        let Some(journey) = self.tally.journey else { return };
        self.traps.clear();
        self.set_traps(&journey, 0);
        self.big_cat =
            (journey.leg == Leg::Finale).then(|| BigCat::new(self.map.maze.field() / 2.0));
        self.hole = None;
    }

    fn set_traps(&mut self, journey: &Journey, batch: u32) {
        if !journey.is_resting() && !self.is_custom {
            let mut random =
                Random::new(self.seed, TRAP_STREAMS + 2 * self.level_index as u32 + batch);
            traps::set(&mut self.traps, journey.hazards_of(), &self.map, self.now, &mut random);
        }
    }

    /// An act grows harder as it goes on.
    pub(super) fn tighten(&mut self, events: &mut Vec<Event>) {
        let is_in_act = |it: &Journey| matches!(it.leg, Leg::Act(_)) && !self.is_custom;
        let Some(journey) = self.tally.journey.filter(is_in_act) else { return };
        if journey.clock == MORE_TRAPS_AT && journey.hazards_of() > 0 {
            self.set_traps(&journey, 1);
            events.push(Event::MoreTraps);
        } else if journey.clock == SECOND_WIND_AT {
            let cat = usize::from(journey.place());
            self.cats[cat].has_second_wind = true;
            events.push(Event::SecondWind { cat });
        }
    }

    /// Call when cheese has been eaten.
    pub(super) fn note_progress(&mut self, events: &mut Vec<Event>) {
        let Some(leg @ (Leg::Act(_) | Leg::Overtime)) = self.tally.leg() else { return };
        let (left, at_first) = (self.map.cheese_left, self.map.cheese_at_first);
        if leg != Leg::Overtime {
            self.tally.advance_to((1.0 - left as f32 / at_first as f32).min(0.99));
        }
        if self.hole.is_none() && left > 0 && left * 100 <= at_first * HOLE_OPENS_AT {
            self.open_hole(events);
        }
    }

    /// It is a niche in a wall, so that nobody leaves by accident. A maze of thin walls has none.
    fn open_hole(&mut self, events: &mut Vec<Event>) {
        let (maze, rat) = (&self.map.maze, self.rat.walker.spot);
        let from_rat = self.map.floor.distances(|spot| spot == rat);
        let steps_to = |cell| {
            let is_wall = |cell| maze.tile(cell) == Some(Tile::Wall);
            let mut sides =
                Dir::ALL.map(|dir| cell + dir.step()).into_iter().filter(|&it| !is_wall(it));
            let is_niche = is_wall(cell) && !maze.is_on_border(cell);
            let mouth = maze.spot(sides.next().filter(|_| is_niche && sides.next().is_none())?);
            from_rat.reaches(mouth).then(|| from_rat.at(mouth))
        };
        /// Far enough to be seen in time, and near enough to be no errand.
        const STEPS_AWAY: i32 = 9;
        let niches =
            maze.cells().filter_map(|cell| Some((cell, (steps_to(cell)? - STEPS_AWAY).abs())));
        if let Some((cell, _)) = niches.min_by_key(|niche| niche.1) {
            self.map.dig([cell]);
            self.hole = Some(self.map.maze.spot(cell));
            events.push(Event::HoleOpened { at: centre(cell) });
        }
    }

    /// The cats flee for as long as fever lasts, and cheese comes to the rat.
    pub(super) fn run_fever(&mut self, events: &mut Vec<Event>) {
        let Some(fever) = self.tally.journey.map(|it| it.fever).filter(|it| it.is_on()) else {
            return;
        };
        if self.catnip_left < fever.left {
            self.scare_cats(fever.left + 1);
        }
        let rat = self.map.maze.cell(self.rat.walker.spot);
        let side = 2 * DRAWN_WITHIN + 1;
        for cell in (0..side * side).map(|it| rat + ivec2(it % side, it / side) - DRAWN_WITHIN) {
            if self.map.maze.tile(cell) == Some(Tile::Cheese) && self.phase == Phase::Playing {
                self.eat(self.map.maze.spot(cell), events);
            }
        }
    }
}
