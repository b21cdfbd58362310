//! Baked sprites, packed in rows on a few canvases.

use super::surface::{Placement, Surface};
use nearmiss_sim::{Vec2, vec2};
use nearmiss_stage::draw::Sprite;
use std::f32::consts::TAU;

const PAGE_SIDE: f32 = 512.0;
/// Art up to this radius in pixels is baked at every angle. Larger art is turned as it is drawn.
const SMALL_RADIUS: f32 = 40.0;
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

/// The art's address and the tint; then the radius in half pixels, and the angle in steps.
type Key = (u64, u32);

#[derive(Default)]
pub struct Atlas {
    /// Sorted by key.
    cells: Vec<(Key, Cell)>,
    pages: Vec<Surface>,
    /// The row that cells of each height are going on: its page and its next free corner.
    rows: Vec<Cell>,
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
        let half_pixels = (sprite.art.radius * sprite.size * scale * 2.0 + 0.5) as u16;
        let radius = f32::from(half_pixels) / 2.0;
        let turned = is_plain(sprite, scale);
        // Enough angles that the rim moves about two pixels from one to the next.
        let angles = if radius < 6.0 {
            16
        } else if radius < 12.0 {
            32
        } else {
            64
        };
        let step = if turned {
            (sprite.angle / TAU * angles as f32 + 0.5).floor() as i32 & (angles - 1)
        } else {
            0
        };
        let look = (std::ptr::from_ref(sprite.art).addr() as u64) << 32
            | u64::from(u32::from_le_bytes(sprite.tint.0));
        let key = (look, u32::from(half_pixels) << 8 | step as u32);
        let index =
            self.cells.binary_search_by(|(known, _)| known.cmp(&key)).unwrap_or_else(|index| {
                let cell = self.bake(sprite, radius, step as f32 / angles as f32 * TAU);
                self.cells.insert(index, (key, cell));
                index
            });
        let plain = turned || (sprite.stretch == Vec2::ONE && sprite.angle == 0.0);
        Cell { plain, ..self.cells[index].1 }
    }

    /// Draws a sprite from its cell, centred on this pixel of `target`.
    pub fn copy(&self, cell: &Cell, sprite: &Sprite, target: &Surface, centre: Vec2) {
        let (page, size) = (&self.pages[cell.page], Vec2::splat(cell.side));
        if cell.plain {
            target.copy(page, cell.corner, size, (centre + 0.5).floor() - size / 2.0);
        } else {
            target.place(Placement { at: centre, angle: sprite.angle, scale: sprite.stretch });
            target.copy(page, cell.corner, size, size / -2.0);
            target.place(Placement::NONE);
        }
    }

    fn bake(&mut self, sprite: &Sprite, radius: f32, angle: f32) -> Cell {
        // A clear pixel all round keeps neighbours out of a turned copy.
        let cell = self.reserve(2.0 * (radius.ceil() + 1.0));
        let (page, at) = (&self.pages[cell.page], cell.corner + cell.side / 2.0);
        let place = Placement { at, angle, scale: Vec2::splat(radius / sprite.art.radius) };
        page.within(cell.corner + 1.0, Vec2::splat(cell.side - 2.0), &|| {
            sprite.art.parts.iter().for_each(|part| page.part(part, sprite.tint, place));
        });
        cell
    }

    fn reserve(&mut self, side: f32) -> Cell {
        const ROW_HEIGHT_STEP: f32 = 8.0;
        if side > PAGE_SIDE / 2.0 {
            return Cell { page: self.add_page(side), corner: Vec2::ZERO, side, plain: false };
        }
        let height = (side / ROW_HEIGHT_STEP).ceil() * ROW_HEIGHT_STEP;
        self.rows.retain(|row| row.corner.x + row.side <= PAGE_SIDE);
        let index = self.rows.iter().position(|row| row.side == height).unwrap_or_else(|| {
            let open = self.open_page.filter(|(_, top)| top + height <= PAGE_SIDE);
            let (page, top) = open.unwrap_or_else(|| (self.add_page(PAGE_SIDE), 0.0));
            self.open_page = Some((page, top + height));
            self.rows.push(Cell { page, corner: vec2(0.0, top), side: height, plain: false });
            self.rows.len() - 1
        });
        let cell = Cell { side, ..self.rows[index] };
        self.rows[index].corner.x += side;
        cell
    }

    fn add_page(&mut self, side: f32) -> usize {
        self.pixels += side * side;
        self.pages.push(Surface::new(Vec2::splat(side), false));
        self.pages.len() - 1
    }
}
