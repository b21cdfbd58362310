//! The pantry around the maze: shelves of jars and bottles on a wall of boards.

use super::scenery::Room;
use nearmiss_sim::{Vec2, vec2};
use nearmiss_stage::{Art, Color, Paint, Pen, Surround, art::*, rgb};

const DARK: Color = Color::INK.alpha(0.4);
const LIGHT: Color = Color::WHITE.alpha(0.3);
const GOODS: Color = Color::TINT;

/// A jar, a bottle, a tin, a sack, a teapot and a pile of bowls.
pub static STOCK: [Art; 6] = [
    art(
        14.0,
        &[
            rect(-7.0, -6.0, 14.0, 15.0, 4.0).fill(GOODS),
            rect(-6.0, -9.0, 12.0, 4.0, 1.5).fill(LIGHT),
            rect(-4.0, -1.0, 8.0, 6.0, 1.5).fill(LIGHT),
        ],
    ),
    art(
        14.0,
        &[
            path("M-2-10H2V-5Q5-3 5 0V9H-5V0Q-5-3-2-5z").fill(GOODS),
            path("M-5 1H5V6H-5zM-2-12H2V-9H-2z").fill(LIGHT),
        ],
    ),
    art(
        14.0,
        &[
            path("M-8-4H8V7Q0 11-8 7z").fill(GOODS),
            ellipse(0.0, -4.0, 8.0, 3.0).fill(LIGHT),
            path("M-5 4Q-1 0 3 4L5 2V6L3 4Q-1 8-5 4").fill(DARK),
        ],
    ),
    art(
        14.0,
        &[
            path("M-5-10H5L3-5C9-1 10 9 5 9H-5C-10 9-9-1-3-5z").fill(GOODS),
            path("M-3-5H3M0 0V6M-2 1 0 3 2 1").stroke(DARK, 1.5),
        ],
    ),
    art(
        14.0,
        &[
            path("M-5 4-10-2M5-1C12-3 11 6 5 6M0-6V-5").stroke(GOODS, 2.5),
            ellipse(0.0, 2.5, 7.0, 6.5).fill(GOODS),
            path("M-4-2H4M-4 4H4").stroke(LIGHT, 1.5),
        ],
    ),
    art(
        14.0,
        &[
            path("M-9 1H9Q8 9 0 9T-9 1M-8-5H8Q7 1 0 2-7 1-8-5").fill(GOODS),
            path("M-8 1H8M-7-5H7").stroke(LIGHT, 2.0),
        ],
    ),
];
const STOCK_COLORS: [Color; 3] = [rgb(0x8fa8c8), rgb(0xb98a9c), rgb(0x7fb5a4)];

pub fn draw(room: &Room, around: Surround, pen: &mut Pen) {
    const BOARD: Vec2 = vec2(46.0, 620.0);
    const BAY: Vec2 = vec2(140.0, 104.0);
    const SIZE: f32 = 2.6;
    let dark = room.wall.mix(Color::BLACK, 0.3);
    let plank = room.wall.mix(room.floor, 0.7);
    around.fill(pen, Paint::Fill(dark));
    for (corner, mut random) in around.tiles(BOARD) {
        let wood = room.wall.mix(room.floor, random.between(0.2..0.36));
        pen.rect(corner, BOARD - vec2(2.0, -1.0), 0.0, Paint::Fill(wood));
    }
    for (corner, mut random) in around.tiles(BAY) {
        let top = corner + vec2(0.0, BAY.y - 16.0);
        let across = vec2(BAY.x, 0.0);
        let shadow = Paint::Shade([dark, dark.alpha(0.0)], [top.y, top.y + 40.0]);
        pen.rect(top, across + vec2(0.0, 40.0), 0.0, shadow);
        pen.rect(top, across + vec2(1.0, 9.0), 0.0, Paint::Fill(plank));
        pen.rect(top, across + vec2(1.0, 2.5), 0.0, Paint::Fill(plank.mix(room.rim, 0.4)));
        for x in [26.0, 70.0, 114.0] {
            let goods = random.pick(&STOCK);
            let color = plank.mix(*random.pick(&STOCK_COLORS), 0.4);
            if random.chance(0.75) {
                pen.sprite(goods, top + vec2(x, -9.0 * SIZE)).size(SIZE).tint(color);
            }
        }
    }
    let gloom = Paint::Shade([dark.alpha(0.3), dark.alpha(0.6)], [around.min.y, around.max.y]);
    around.fill(pen, gloom);
}
