//! What a game looks and sounds like, as plain data: art, a draw list, effects and synthesised
//! sound. It knows no browser and no particular game.
//!
//! | To | Use |
//! |---|---|
//! | Show a game | [`View`] |
//! | Draw shapes, sprites and text | [`Pen`], [`Paint`], [`Color`] |
//! | Make a picture, or a backdrop | [`mod@art`], [`Layer`] |
//! | Answer an event | [`Effects`], [`Burst`] |
//! | Make a sound or a tune | [`mod@sound`] |
//! | Say something in both languages | [`text()`] |

pub mod art;
mod color;
mod digits;
pub mod draw;
mod effects;
mod fever;
mod journey;
pub mod outfit;
mod particles;
mod perks;
mod scene;
mod score_bar;
mod signs;
pub mod sound;
mod streak;
mod surround;
mod text;
mod victory;
mod x_ray;

pub use art::{Art, Paint};
pub use color::{Color, rgb};
pub use draw::{Layer, Pen};
pub use effects::{Cue, Culprit, Effects, Impact};
pub use fever::fever_rays;
pub use journey::Story;
pub use particles::{Burst, DOT, GLINT, SHARD, SPARK};
pub use perks::PerkCard;
pub use scene::{Comfort, Scene, View};
pub use score_bar::{JourneyBar, ScoreBar};
pub use streak::{Danger, heat};
pub use surround::Surround;
pub use text::{Language, Text, text};
pub use x_ray::{XRay, outline_close_call};
