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
    /// At most one problem for each kind of flaw. A maze with none can be played.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (flaw, missing) in
            [(Flaw::NoRat, self.rat.is_none()), (Flaw::NoCheese, self.count(Tile::Cheese) == 0)]
        {
            if missing {
                problems.push(Problem { flaw, cells: Vec::new() });
            }
        }
        let mut mark = |flaw, is_at: &dyn Fn(usize, IVec2) -> bool| {
            let cells: Vec<_> = self.cells().filter(|&cell| is_at(self.spot(cell), cell)).collect();
            if !cells.is_empty() {
                problems.push(Problem { flaw, cells });
            }
        };

        let (floor, range) = (self.ways(Access::Floor), self.rats_range());
        let has_rat = |spot| self.rat == Some(self.cell(spot));
        let has_cat = |spot| self.cats.contains(&self.cell(spot));
        for (flaw, food) in
            [(Flaw::CheeseOutOfReach, Tile::Cheese), (Flaw::CatnipOutOfReach, Tile::Catnip)]
        {
            mark(flaw, &|spot, _| {
                self.tiles[spot] == food && self.rat.is_some() && !range.reaches(spot)
            });
        }

        // Floor with nothing on it and no way to it is scenery, and may lie open to the edge.
        let with_doors = self.ways(Access::FloorAndDoors);
        let in_use = with_doors
            .distances(&|spot| has_rat(spot) || has_cat(spot) || self.tiles[spot].is_food());
        mark(Flaw::OpeningWithoutPartner, &|spot, cell| {
            let is_blind = |dir| self.leads_out(cell, dir) && with_doors.next(spot, dir).is_none();
            in_use.reaches(spot) && Dir::ALL.into_iter().any(is_blind)
        });

        mark(Flaw::CatOnRat, &|spot, _| has_rat(spot) && has_cat(spot));
        let to_rat = with_doors.distances(&has_rat);
        mark(Flaw::CatShutIn, &|spot, _| {
            has_cat(spot) && floor.exits(spot).next().is_none() && !to_rat.reaches(spot)
        });
        problems
    }
}
