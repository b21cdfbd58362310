//! The place: floor and walls, painted for any part of a maze.

use super::{
    art::{CATNIP, CHEESE},
    shelves::STOCK,
};
use crate::ratman::maze::{CELL, Maze, Tile, centre};
use nearmiss_sim::{IVec2, Vec2, ivec2, vec2};
use nearmiss_stage::{Art, Color, Layer, Paint, Pen, art::*, rgb};

pub struct Room {
    pub floor: Color,
    /// The top of the walls, and the line round it.
    pub wall: Color,
    pub rim: Color,
    /// What stands on the walls. A room without is plain.
    goods: Option<&'static Art>,
}

const fn room(floor: u32, wall: u32, rim: u32, goods: Option<&'static Art>) -> Room {
    Room { floor: rgb(floor), wall: rgb(wall), rim: rgb(rim), goods }
}

/// Deluxe's levels take these in turn. Their corridors are lit, and their walls are in shadow.
pub static ROOMS: [Room; 5] = [
    room(0x4538b8, 0x1a1447, 0xc3b8ff, Some(&STOCK[0])),
    room(0x0c6679, 0x072634, 0x6ff4f4, Some(&STOCK[1])),
    room(0x742b86, 0x2b1036, 0xffa6ee, Some(&STOCK[3])),
    room(0x1c50bd, 0x0b1b47, 0x9ccfff, Some(&STOCK[5])),
    room(0x1c6450, 0x0a261e, 0xa5f2b8, Some(&STOCK[4])),
];
pub static FEVER: Room = room(0x33083a, 0xb3186e, 0xffe27a, Some(&CHEESE));
pub static CLASSIC: Room = room(0, 0x0c1660, 0x3558ff, None);
pub static HIGH_CONTRAST: Room = room(0, 0x101c48, 0x9db8ff, None);

/// Walls stand back from their cells' edges by this many px, which widens the corridors.
const SET_BACK: f32 = 3.0;

struct Painter<'a> {
    maze: &'a Maze,
    pen: Pen,
    /// The field's point at the picture's top left.
    origin: Vec2,
    /// The first and last cells that may show.
    first: IVec2,
    last: IVec2,
}

impl Room {
    /// A picture of the part of `maze` that begins at `origin` and is `size` px large. Any two
    /// pictures agree where they overlap, so that one can patch another.
    pub fn picture(&self, maze: &Maze, origin: Vec2, size: Vec2) -> Layer {
        let first = ((origin / CELL).as_ivec2() - 1).max(IVec2::ZERO);
        let last = (((origin + size) / CELL).as_ivec2() + 1).min(maze.size() - 1);
        let mut painter = Painter { maze, pen: Pen::default(), origin, first, last };
        painter.pen.rect(Vec2::splat(-CELL), size + 2.0 * CELL, 0.0, Paint::Fill(self.floor));
        if let Some(goods) = self.goods {
            painter.tiles(self.floor.mix(self.rim, 0.1));
            painter.walls(SET_BACK - 2.5, 0.0, self.floor.mix(self.rim, 0.22));
            painter.walls(SET_BACK, 0.0, self.rim);
            painter.walls(SET_BACK + 2.0, 0.0, self.wall.mix(self.rim, 0.2));
            painter.walls(SET_BACK + 5.0, 0.0, self.wall);
            painter.goods(goods, self.rim);
        } else {
            painter.walls(SET_BACK - 2.0, 0.0, self.rim.mix(self.floor, 0.8));
            painter.walls(SET_BACK, 0.0, self.rim);
            painter.walls(SET_BACK + 2.8, 0.0, self.wall);
        }
        if !std::ptr::eq(self, &HIGH_CONTRAST) {
            painter.glow(self.rim);
        }
        painter.food_and_doors();
        Layer::opaque(size, painter.pen)
    }
}

impl Painter<'_> {
    fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let first = self.first;
        let size = self.last - self.first + 1;
        (0..size.x * size.y).map(move |index| first + ivec2(index % size.x, index / size.x))
    }

    fn is_wall(&self, cell: IVec2) -> bool {
        cell.clamp(self.first, self.last) == cell && self.maze.tile(cell) == Some(Tile::Wall)
    }

    fn corner(&self, cell: IVec2) -> Vec2 {
        cell.as_vec2() * CELL - self.origin
    }

    /// A chequered floor, so that a corridor with no cheese is not bare.
    fn tiles(&mut self, color: Color) {
        for cell in self.cells().filter(|cell| (cell.x + cell.y) % 2 == 0) {
            if !self.is_wall(cell) {
                self.pen.rect(self.corner(cell), Vec2::splat(CELL), 3.0, Paint::Fill(color));
            }
        }
    }

    /// Faintly, at some of the corners where four walls meet.
    fn goods(&mut self, goods: &'static Art, color: Color) {
        for cell in self.cells().filter(|cell| (cell.x + 2 * cell.y) % 5 == 0) {
            let around = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
            if around.iter().all(|&step| self.maze.tile(cell + step) == Some(Tile::Wall)) {
                self.pen.sprite(goods, self.corner(cell + 1)).size(0.9).tint(color).fade(0.28);
            }
        }
    }

    /// One coat over all the walls, as long rounded bars: across, down, and two rows deep.
    fn walls(&mut self, inset: f32, drop: f32, color: Color) {
        self.inner_corners(inset, drop, color);
        for (along, depth) in
            [(IVec2::X, IVec2::ZERO), (IVec2::Y, IVec2::ZERO), (IVec2::X, IVec2::Y)]
        {
            for cell in self.cells() {
                let is_solid = |cell| self.is_wall(cell) && self.is_wall(cell + depth);
                if !is_solid(cell) || is_solid(cell - along) {
                    continue;
                }
                let length = (1..).take_while(|&step| is_solid(cell + along * step)).count() as i32;
                // A bar of one cell is needed only for a pillar, and then only once.
                if length > 0 || (along == IVec2::Y && !self.is_wall(cell + IVec2::X)) {
                    let size = (along * length + depth + 1).as_vec2() * CELL - 2.0 * inset;
                    let at = self.corner(cell) + vec2(inset, inset + drop);
                    self.pen.rect(at, size, CELL / 2.0 - inset, Paint::Fill(color));
                }
            }
        }
    }

    /// Rounds the inner corners of a coat: those where three walls meet.
    fn inner_corners(&mut self, inset: f32, drop: f32, color: Color) {
        const RADIUS_AT_EDGE: f32 = 3.0;
        let maze = self.maze;
        for cell in self.cells().filter(|&cell| maze.tile(cell) != Some(Tile::Wall)) {
            for way in [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)] {
                if [way, way * IVec2::X, way * IVec2::Y].iter().all(|&to| self.is_wall(cell + to)) {
                    let way = way.as_vec2();
                    let radius = RADIUS_AT_EDGE + inset;
                    let hub = centre(cell) - self.origin + way * (CELL / 2.0 - RADIUS_AT_EDGE);
                    let place = |at: Vec2| hub + at * way * radius + vec2(0.0, drop);
                    let mut points = vec![place(vec2(0.0, 1.1)), place(Vec2::splat(1.1))];
                    points.push(place(vec2(1.1, 0.0)));
                    for step in 0..5 {
                        points.push(place(Vec2::from_angle(step as f32 * QUARTER_TURN / 4.0)));
                    }
                    self.pen.lines(points, Paint::Fill(color));
                }
            }
        }
    }

    fn glow(&mut self, color: Color) {
        let field = self.maze.field();
        let at = field * vec2(0.4, 0.35) - self.origin;
        self.pen.part(ellipse(at.x, at.y, field.x * 0.8, field.y * 0.8).haze(color.alpha(0.12)));
    }

    fn food_and_doors(&mut self) {
        for cell in self.cells() {
            let at = centre(cell) - self.origin;
            if let Some(food) = self.maze.tile(cell).and_then(food) {
                self.pen.sprite(food, at);
            } else if self.maze.tile(cell) == Some(Tile::Door) {
                let is_shut = |side| self.maze.tile(cell + side).is_none_or(|t| !t.is_open());
                let lies_across = is_shut(IVec2::X) && is_shut(IVec2::NEG_X);
                self.pen.sprite(&DOOR, at).turn(if lies_across { 0.0 } else { QUARTER_TURN });
            }
        }
    }
}

pub fn food(tile: Tile) -> Option<&'static Art> {
    match tile {
        Tile::Cheese => Some(&CHEESE),
        Tile::Catnip => Some(&CATNIP),
        _ => None,
    }
}

const QUARTER_TURN: f32 = std::f32::consts::FRAC_PI_2;
static DOOR: Art = art(
    15.0,
    &[
        path("M-12-3H12M-12 2H12").stroke(rgb(0x9a6a58), 2.0),
        path("M-7-5V4M0-5V4M7-5V4").stroke(rgb(0xd9a07e), 3.0),
    ],
);
