//! Where things go on the playing screen. Lengths are in CSS px, from the room's top left corner.

use crate::{Camera, Follow};
use nearmiss_sim::{Vec2, geometry::Rect, vec2};
use nearmiss_stage::ScoreBar;

/// The room that a button takes in each top corner.
const CORNER: f32 = 44.0;
/// The line that is kept for notices between a row and the field.
const NOTICE: f32 = 24.0;
/// The score goes beside the field where there is this much room on each side.
const LEAST_SIDE: f32 = 132.0;
/// A row needs this width at its own scale.
const ROW_WIDTH: f32 = 270.0;
/// The ready card keeps this many field px from the player's centre.
const PLAYER_MARGIN: f32 = 40.0;
/// It has no use for more room than this.
const CARD: Vec2 = vec2(380.0, 330.0);
/// In a room that is no higher than this, the card has two columns (see ready.css).
const LOW_CARD: Vec2 = vec2(560.0, 180.0);
/// In less than this, its words break into many short lines.
const LEAST_CARD_WIDTH: f32 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// As it stands when the field is laid out. The canvas has the one that follows the player.
    pub camera: Camera,
    /// Whether the field is shown a quarter turn to the left.
    pub is_turned: bool,
    pub room: Vec2,
    pub field: Rect,
    pub bar: Rect,
    /// CSS px to one of the bar's own units.
    pub bar_scale: f32,
    pub is_beside: bool,
}

impl Layout {
    /// The score bar goes in a column beside the field if it fits there, or else in a row above.
    pub fn of(field: Vec2, room: Vec2, follow: Follow, is_turned: bool) -> Self {
        let turn = |size: Vec2| if is_turned { vec2(size.y, size.x) } else { size };
        let fit = |room: Vec2| {
            let camera = Camera::fit(field, turn(room), follow);
            (camera, turn(camera.view * camera.zoom))
        };
        let (camera, shown) = fit(room);
        let side = (room.x - shown.x) / 2.0;
        if side >= LEAST_SIDE {
            let bar_scale = ((side - 12.0) / ScoreBar::COLUMN.x).min(room.y / 330.0);
            let corner = vec2(room.x - side + 6.0, CORNER);
            let bar = Rect::between(corner, corner + ScoreBar::COLUMN * bar_scale);
            let field = Rect::around(room / 2.0, shown);
            return Self { camera, is_turned, room, field, bar, bar_scale, is_beside: true };
        }
        let width = (room.x - 2.0 * CORNER).max(1.0);
        let bar_scale = (room.min_element() / 560.0).max(1.0).min(width / ROW_WIDTH);
        let height = (ScoreBar::ROW_HEIGHT * bar_scale).max(CORNER);
        let above = height + NOTICE * bar_scale;
        let (camera, shown) = fit(room - vec2(0.0, above));
        let top = above + (room.y - above - shown.y) / 2.0;
        let field = Rect::around(vec2(room.x / 2.0, top + shown.y / 2.0), shown);
        let size =
            vec2(width.min(shown.x.max(ROW_WIDTH * bar_scale)), ScoreBar::ROW_HEIGHT * bar_scale);
        let bar = Rect::around(vec2(room.x, height) / 2.0, size);
        Self { camera, is_turned, room, field, bar, bar_scale, is_beside: false }
    }

    /// Where a point of the field shows.
    pub fn place(&self, point: Vec2) -> Vec2 {
        let Camera { origin, view, zoom, .. } = self.camera;
        let offset = (point - origin - view / 2.0) * zoom;
        let on_screen = if self.is_turned { -offset.perp() } else { offset };
        self.field.centre + on_screen
    }

    /// The best room for the ready card that is clear of the player and of these `controls`.
    pub fn room_for_card(&self, player: Vec2, controls: &[Rect]) -> Rect {
        let margin = Vec2::splat((PLAYER_MARGIN * self.camera.zoom).max(24.0));
        let player = Rect::around(self.place(player), 2.0 * margin);
        let top = if self.is_beside { 0.0 } else { 2.0 * self.bar.centre.y };
        let mut rooms = vec![Rect::between(vec2(0.0, top), self.room)];
        for obstacle in controls.iter().chain([&player]) {
            rooms = rooms.iter().flat_map(|&room| beside(room, *obstacle)).collect();
        }
        let wanted = |room: &Rect| if room.half.y * 2.0 <= LOW_CARD.y { LOW_CARD } else { CARD };
        let worth = |room: &&Rect| {
            let used = (room.half * 2.0).clamp(Vec2::ZERO, wanted(room));
            let area = used.x * used.y * (used.x / LEAST_CARD_WIDTH).min(1.0);
            (area / 10.0 - room.centre.distance(self.field.centre)) as i32
        };
        let best = rooms.iter().max_by_key(worth).copied().unwrap_or(self.field);
        // As near to the middle of the field as it can be.
        let half = best.half.min(wanted(&best) / 2.0 + 16.0);
        Rect { centre: best.grown(-half).nearest(self.field.centre), half }
    }
}

/// The parts of `room` on each side of `obstacle`.
fn beside(room: Rect, obstacle: Rect) -> Vec<Rect> {
    if !room.touches(obstacle) {
        return vec![room];
    }
    let min = room.centre - room.half;
    let max = room.centre + room.half;
    let near = obstacle.centre - obstacle.half - 1.0;
    let far = obstacle.centre + obstacle.half + 1.0;
    let sides = [
        (min, max.with_x(near.x)),
        (min, max.with_y(near.y)),
        (min.with_x(far.x), max),
        (min.with_y(far.y), max),
    ];
    sides
        .into_iter()
        .filter(|(min, max)| min.cmplt(*max).all())
        .map(|(min, max)| Rect::between(min, max))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_is_beside_a_field_that_leaves_room_and_above_one_that_does_not() {
        let wide = Layout::of(vec2(480.0, 640.0), vec2(1920.0, 1080.0), Follow::Never, false);
        assert_eq!((wide.field.half * 2.0, wide.is_beside), (vec2(810.0, 1080.0), true));
        assert!(wide.bar_scale > 3.0 && !wide.bar.touches(wide.field));
        let phone = Layout::of(vec2(480.0, 640.0), vec2(390.0, 588.0), Follow::Never, false);
        assert_eq!(
            (phone.field, phone.is_beside),
            (Rect::between(vec2(0.0, 68.0), phone.room), false)
        );
    }

    #[test]
    fn the_ready_card_is_clear_of_the_player_wherever_that_is() {
        for room in [vec2(360.0, 480.0), vec2(390.0, 500.0), vec2(740.0, 300.0)] {
            let layout = Layout::of(vec2(480.0, 640.0), room, Follow::Never, false);
            let thumb = Rect::between(room - 120.0, room);
            for player in (0..35).map(|it| vec2((it % 5) as f32 * 120.0, (it / 5) as f32 * 100.0)) {
                let card = layout.room_for_card(player, &[thumb]);
                assert!(!card.touches(Rect::around(layout.place(player), Vec2::splat(44.0))));
                assert!(!card.touches(thumb) && card.half.min_element() > 65.0, "{room} {player}");
            }
        }
    }

    #[test]
    fn a_turned_field_has_its_left_edge_at_the_bottom() {
        let layout = Layout::of(vec2(800.0, 600.0), vec2(360.0, 548.0), Follow::Never, true);
        assert_eq!(
            [Vec2::ZERO, vec2(800.0, 600.0)].map(|it| layout.place(it).round()),
            [vec2(0.0, 548.0), vec2(360.0, 68.0)]
        );
    }
}
