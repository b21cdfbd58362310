//! Baked sprites, packed in rows on a few canvases.

use super::surface::{Placement, Surface};
use nearmiss_sim::{Vec2, vec2};
use nearmiss_stage::draw::Sprite;
use std::f32::consts::TAU;

const PAGE_SIDE: f32 = 512.0;
/// Art up to this radius in pixels is baked at every angle. Larger art is turned as it is drawn.
const SMALL_RADIUS: f32 = 40.0;
/// Upright art up to this radius is baked at every squash, to the pixel.
const SQUASHED_RADIUS: f32 = 72.0;
const ANGLES: u8 = 64;
/// Past this many pixels (48 MB) everything is dropped, and baked again as it is needed.
const MAX_PIXELS: f32 = 12_000_000.0;

#[derive(Clone, Copy)]
pub struct Cell {
    page: usize,
    corner: Vec2,
    side: f32,
    /// Whether the sprite can be copied as it is, with no turn or stretch.
    plain: bool,
}

/// A baked size in pixels, negative where flipped, and an angle in [`ANGLES`] to the turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pose {
    width: i16,
    height: i16,
    angle: u8,
}

impl Pose {
    /// The pose to bake, and whether it is the sprite's whole pose.
    fn of(sprite: &Sprite, scale: f32) -> (Self, bool) {
        let radius = sprite.art.radius * sprite.size * scale;
        let sized = |size: Vec2, angle| Self { width: size.x as i16, height: size.y as i16, angle };
        let diameter = Vec2::splat(2.0 * radius + 0.5);
        if is_plain(sprite, scale) {
            // Enough angles that the rim moves a few pixels at most from one to the next.
            let stride = if radius < 6.0 {
                4
            } else if radius < 12.0 {
                2
            } else {
                1
            };
            let steps = (sprite.angle / TAU * f32::from(ANGLES / stride) + 0.5).floor() as i32;
            (sized(diameter, (steps as u8).wrapping_mul(stride) % ANGLES), true)
        } else if sprite.angle == 0.0
            && sprite.stretch != Vec2::ONE
            && radius * sprite.stretch.abs().max_element() <= SQUASHED_RADIUS
        {
            (sized((sprite.stretch * radius + 0.5).floor() * 2.0, 0), true)
        } else {
            (sized(diameter, 0), sprite.angle == 0.0 && sprite.stretch == Vec2::ONE)
        }
    }
}

struct Row {
    page: usize,
    /// Where its next cell goes.
    next_corner: Vec2,
    height: f32,
}

/// The art's address with the tint, and the pose.
type Key = (u64, Pose);

#[derive(Default)]
pub struct Atlas {
    /// Sorted by key.
    cells: Vec<(Key, Cell)>,
    pages: Vec<Surface>,
    /// The row that cells of each height are going on.
    rows: Vec<Row>,
    /// The page that has room for more rows, and the top of that room.
    open_page: Option<(usize, f32)>,
    pixels: f32,
}

pub fn is_plain(sprite: &Sprite, scale: f32) -> bool {
    sprite.stretch == Vec2::ONE && sprite.art.radius * sprite.size * scale <= SMALL_RADIUS
}

impl Atlas {
    pub fn make_room(&mut self) {
        if self.pixels > MAX_PIXELS {
            *self = Self::default();
        }
    }

    /// Where this sprite is baked, baking it if need be.
    pub fn cell(&mut self, sprite: &Sprite, scale: f32) -> Cell {
        let (pose, plain) = Pose::of(sprite, scale);
        let look = (std::ptr::from_ref(sprite.art).addr() as u64) << 32
            | u64::from(u32::from_le_bytes(sprite.tint.0));
        let key = (look, pose);
        let cell = match self.cells.binary_search_by(|(known, _)| known.cmp(&key)) {
            Ok(index) => {
                let (_, cell) = self.cells[index];
                cell
            }
            Err(index) => {
                let cell = self.bake(sprite, pose);
                self.cells.insert(index, (key, cell));
                cell
            }
        };
        Cell { plain, ..cell }
    }

    /// Draws a sprite from its cell, centred on this pixel of `target`.
    pub fn copy(&self, cell: &Cell, sprite: &Sprite, target: &Surface, centre: Vec2) {
        let page = &self.pages[cell.page];
        let size = Vec2::splat(cell.side);
        if cell.plain {
            // Only a turned copy needs the clear border.
            let inside = size - 2.0;
            target.copy(page, cell.corner + 1.0, inside, (centre + 0.5).floor() - inside / 2.0);
        } else {
            target.place(Placement { at: centre, angle: sprite.angle, scale: sprite.stretch });
            target.copy(page, cell.corner, size, size / -2.0);
            target.place(Placement::NONE);
        }
    }

    fn bake(&mut self, sprite: &Sprite, pose: Pose) -> Cell {
        let radii = vec2(pose.width.into(), pose.height.into()) / 2.0;
        // A clear pixel all round keeps neighbours out of a turned copy.
        let cell = self.reserve(2.0 * (radii.abs().max_element().ceil() + 1.0));
        let page = &self.pages[cell.page];
        let at = cell.corner + cell.side / 2.0;
        let angle = f32::from(pose.angle) / f32::from(ANGLES) * TAU;
        let place = Placement { at, angle, scale: radii / sprite.art.radius };
        page.within(cell.corner + 1.0, Vec2::splat(cell.side - 2.0), || {
            for part in sprite.art.parts {
                page.part(part, sprite.tint, place);
            }
        });
        cell
    }

    fn reserve(&mut self, side: f32) -> Cell {
        const ROW_HEIGHT_STEP: f32 = 8.0;
        if side > PAGE_SIDE / 2.0 {
            return Cell { page: self.add_page(side), corner: Vec2::ZERO, side, plain: false };
        }
        let height = (side / ROW_HEIGHT_STEP).ceil() * ROW_HEIGHT_STEP;
        self.rows.retain(|row| row.next_corner.x + row.height <= PAGE_SIDE);
        let index = match self.rows.iter().position(|row| row.height == height) {
            Some(index) => index,
            None => self.add_row(height),
        };
        let row = &mut self.rows[index];
        let cell = Cell { page: row.page, corner: row.next_corner, side, plain: false };
        row.next_corner.x += side;
        cell
    }

    fn add_row(&mut self, height: f32) -> usize {
        let (page, top) = match self.open_page {
            Some((page, top)) if top + height <= PAGE_SIDE => (page, top),
            _ => (self.add_page(PAGE_SIDE), 0.0),
        };
        self.open_page = Some((page, top + height));
        self.rows.push(Row { page, next_corner: vec2(0.0, top), height });
        self.rows.len() - 1
    }

    fn add_page(&mut self, side: f32) -> usize {
        self.pixels += side * side;
        self.pages.push(Surface::new(Vec2::splat(side), false));
        self.pages.len() - 1
    }
}
