//! How much of the field is on the screen. One that would be too small to see follows the player.

use nearmiss_sim::{Vec2, geometry::Rect};

/// In CSS px to a field px: below the first, the view follows at the second.
const LEAST_ZOOM: f32 = 0.55;
const FOLLOWING_ZOOM: f32 = 0.75;
/// A close-up is for a screen that would show the whole field smaller than this. It fills the
/// height, within this range of zooms.
const CLOSE_UP_BELOW: f32 = 0.85;
const CLOSE_UP_ZOOMS: (f32, f32) = (1.0, 1.25);
/// The share of the way to the player that it moves in a second, were it to keep its speed.
const EAGERNESS: f32 = 8.0;
/// A card shows its field no smaller than this, and crops it instead.
const LEAST_CARD_ZOOM: f32 = 0.5;
/// Its camera is calmer, and leans this share of its view toward the middle, where the action is.
const CARD_EAGERNESS: f32 = 2.6;
const CARD_LEAN: f32 = 0.18;

/// When a camera shows less than the whole field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Follow {
    Never,
    /// When the field would be too small to see, as a player's large maze can be.
    IfTiny,
    /// On any small screen.
    CloseUp,
}

impl Follow {
    /// `has_map` says that the view can draw a small map.
    pub fn of(is_close_up: bool, has_map: bool) -> Self {
        match (is_close_up, has_map) {
            (true, _) => Self::CloseUp,
            (false, true) => Self::IfTiny,
            (false, false) => Self::Never,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// CSS px to a field px.
    pub zoom: f32,
    /// The part of the field that shows, in field px.
    pub origin: Vec2,
    pub view: Vec2,
    pub field: Vec2,
    eagerness: f32,
    lean: f32,
}

impl Camera {
    /// It shows as much of the field as fits in `space` CSS px at this zoom.
    pub fn new(field: Vec2, space: Vec2, zoom: f32) -> Self {
        Self {
            zoom,
            origin: Vec2::ZERO,
            view: space / zoom,
            field,
            eagerness: EAGERNESS,
            lean: 0.0,
        }
    }

    /// As large as fits in `space` CSS px.
    pub fn fit(field: Vec2, space: Vec2, follow: Follow) -> Self {
        let whole = (space.max(Vec2::ONE) / field).min_element();
        let (least, most) = CLOSE_UP_ZOOMS;
        let zoom = match follow {
            Follow::IfTiny if whole < LEAST_ZOOM => FOLLOWING_ZOOM,
            Follow::CloseUp if whole < CLOSE_UP_BELOW => (space.y / field.y).clamp(least, most),
            _ => return Self { view: field, ..Self::new(field, space, whole) },
        };
        Self { view: field.min(space / zoom), ..Self::new(field, space, zoom) }
    }

    /// For a card on the menu: it fills `space` CSS px, and leaves out what does not fit.
    pub fn fill(field: Vec2, space: Vec2) -> Self {
        let zoom = (space / field).max_element().max(LEAST_CARD_ZOOM);
        Self { eagerness: CARD_EAGERNESS, lean: CARD_LEAN, ..Self::new(field, space, zoom) }
    }

    /// For a picture of `space` px that shows `width` field px around `centre`. It may look a little
    /// way past the field's edge, so that a player who is at that edge is not at the picture's.
    pub fn around(field: Vec2, space: Vec2, width: f32, centre: Vec2) -> Self {
        const PAST_EDGE: f32 = 0.25;
        let mut camera = Self::new(field, space, space.x / width);
        let past = camera.view * PAST_EDGE;
        camera.origin = (centre - camera.view / 2.0).min(field - camera.view + past).max(-past);
        camera
    }

    pub fn is_following(&self) -> bool {
        self.view != self.field
    }

    /// The part of the field that shows, where that is not all of it.
    pub fn close_up(&self) -> Option<Rect> {
        self.is_following().then(|| Rect::between(self.origin, self.origin + self.view))
    }

    /// A player who is out of sight, as after a portal, is found at once.
    pub fn follow(&mut self, player: Vec2, seconds: f32) {
        let lean = (self.field / 2.0 - player).clamp(self.view * -self.lean, self.view * self.lean);
        let goal = (player + lean - self.view / 2.0).min(self.field - self.view).max(Vec2::ZERO);
        let is_in_sight = (goal - self.origin).abs().cmplt(self.view / 2.0).all();
        let share = if is_in_sight { (self.eagerness * seconds).min(1.0) } else { 1.0 };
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
        assert_eq!(Camera::fit(field, vec2(1920.0, 960.0), Follow::IfTiny).view, field);
        let mut camera = Camera::fit(field, vec2(390.0, 600.0), Follow::IfTiny);
        assert_eq!((camera.zoom, camera.view), (0.75, vec2(520.0, 800.0)));
        camera.follow(vec2(640.0, 1270.0), 0.0);
        assert_eq!(camera.origin, vec2(380.0, 480.0));
        camera.follow(vec2(740.0, 1270.0), 1.0 / 16.0);
        assert_eq!(camera.origin, vec2(430.0, 480.0));
    }

    #[test]
    fn a_close_up_fills_a_phones_height_and_a_laptop_shows_the_whole_field() {
        let field = vec2(560.0, 620.0);
        let seen = |space| {
            let camera = Camera::fit(field, space, Follow::CloseUp);
            (camera.zoom, camera.view)
        };
        assert_eq!(seen(vec2(390.0, 776.0)), (1.25, vec2(312.0, 620.0)));
        assert_eq!(seen(vec2(844.0, 390.0)), (1.0, vec2(560.0, 390.0)));
        assert_eq!(seen(vec2(1280.0, 620.0)), (1.0, field));
    }
}
