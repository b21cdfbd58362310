//! How much of the field is on the screen. One that would be too small to see follows the player.

use nearmiss_sim::Vec2;

/// In CSS px to a field px: below the first, the view follows at the second.
const LEAST_ZOOM: f32 = 0.55;
const FOLLOWING_ZOOM: f32 = 0.75;
/// The share of the way to the player that it moves in a second, were it to keep its speed.
const EAGERNESS: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// CSS px to a field px.
    pub zoom: f32,
    /// The part of the field that shows, in field px.
    pub origin: Vec2,
    pub view: Vec2,
    pub field: Vec2,
}

impl Camera {
    /// As large as fits in `room` CSS px.
    pub fn fit(field: Vec2, room: Vec2, may_follow: bool) -> Self {
        let whole = (room.max(Vec2::ONE) / field).min_element();
        if may_follow && whole < LEAST_ZOOM {
            let view = field.min(room / FOLLOWING_ZOOM);
            return Self { zoom: FOLLOWING_ZOOM, origin: Vec2::ZERO, view, field };
        }
        Self { zoom: whole, origin: Vec2::ZERO, view: field, field }
    }

    pub fn is_following(&self) -> bool {
        self.view != self.field
    }

    /// A player who is out of sight, as after a portal, is found at once.
    pub fn follow(&mut self, player: Vec2, seconds: f32) {
        let goal = (player - self.view / 2.0).min(self.field - self.view).max(Vec2::ZERO);
        let is_in_sight = (goal - self.origin).abs().cmplt(self.view / 2.0).all();
        let share = if is_in_sight { (EAGERNESS * seconds).min(1.0) } else { 1.0 };
        self.origin = self.origin.lerp(goal, share);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_sim::vec2;

    #[test]
    fn the_largest_maze_is_followed_on_a_phone_and_whole_on_a_monitor() {
        let field = Vec2::splat(1280.0);
        assert_eq!(Camera::fit(field, vec2(1920.0, 960.0), true).view, field);
        let mut camera = Camera::fit(field, vec2(390.0, 600.0), true);
        assert_eq!((camera.zoom, camera.view), (0.75, vec2(520.0, 800.0)));
        camera.follow(vec2(640.0, 1270.0), 0.0);
        assert_eq!(camera.origin, vec2(380.0, 480.0));
        camera.follow(vec2(740.0, 1270.0), 1.0 / 16.0);
        assert_eq!(camera.origin, vec2(430.0, 480.0));
    }
}
