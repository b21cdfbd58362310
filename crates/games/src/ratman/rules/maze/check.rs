//! What keeps a draft from being played.

use super::{
    Maze, Tile,
    ways::{Access, Dir},
};
use nearmiss_sim::IVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoRat,
    NoCheese,
    CheeseOutOfReach,
    CatnipOutOfReach,
    OpeningWithoutPartner,
    CatOnRat,
    CatShutIn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub flaw: Flaw,
    /// The cells to mark, in reading order; none when something is missing altogether.
    pub cells: Vec<IVec2>,
}

impl Maze {
    /// Whether these bytes are a packed maze that has no problems.
    pub fn is_playable(packed: &[u8]) -> bool {
        Self::unpack(packed).is_some_and(|maze| maze.problems().is_empty())
    }

    /// At most one problem for each kind of flaw. A maze with none can be played.
    pub fn problems(&self) -> Vec<Problem> {
        let floor = self.ways(Access::Floor);
        let with_doors = self.ways(Access::FloorAndDoors);
        let has_rat = |spot| self.rat == Some(self.cell(spot));
        let has_cat = |spot| self.cats.contains(&self.cell(spot));
        let range = self.rats_range();
        let to_rat = with_doors.distances(has_rat);
        let is_out_of_reach =
            |food, spot| self.tiles[spot] == food && self.rat.is_some() && !range.reaches(spot);
        // Floor with nothing on it and no way to it is scenery, and may lie open to the edge.
        let in_use = with_doors
            .distances(|spot| has_rat(spot) || has_cat(spot) || self.tiles[spot].is_food());
        let leads_nowhere = |spot, dir| {
            self.leads_out(self.cell(spot), dir) && with_doors.next(spot, dir).is_none()
        };

        let missing = |flaw| Problem { flaw, cells: Vec::new() };
        let problems = [
            self.rat.is_none().then(|| missing(Flaw::NoRat)),
            (self.count(Tile::Cheese) == 0).then(|| missing(Flaw::NoCheese)),
            self.find(Flaw::CheeseOutOfReach, |spot| is_out_of_reach(Tile::Cheese, spot)),
            self.find(Flaw::CatnipOutOfReach, |spot| is_out_of_reach(Tile::Catnip, spot)),
            self.find(Flaw::OpeningWithoutPartner, |spot| {
                in_use.reaches(spot) && Dir::ALL.into_iter().any(|dir| leads_nowhere(spot, dir))
            }),
            self.find(Flaw::CatOnRat, |spot| has_rat(spot) && has_cat(spot)),
            self.find(Flaw::CatShutIn, |spot| {
                has_cat(spot) && floor.exits(spot).next().is_none() && !to_rat.reaches(spot)
            }),
        ];
        problems.into_iter().flatten().collect()
    }

    /// The cells that have this flaw, if any do.
    fn find(&self, flaw: Flaw, is_at: impl Fn(usize) -> bool) -> Option<Problem> {
        let cells: Vec<_> = self.cells().filter(|&cell| is_at(self.spot(cell))).collect();
        (!cells.is_empty()).then_some(Problem { flaw, cells })
    }
}
