//! How perks look: a picture and a few words each, on the field.

use crate::{
    Art, Color, Paint, Pen, Text,
    art::{art, circle},
    rgb, text,
};
use nearmiss_sim::{
    Journey, Perk, Vec2,
    geometry::{Rect, wave},
    vec2,
};

pub struct PerkCard {
    pub name: Text,
    /// A few words each, so that they fit on a phone.
    pub gives: Text,
    pub costs: Text,
    pub picture: Art,
}

/// A [`PerkCard`] from its name, what it gives, what it costs, and a path within 16 px of the centre.
#[macro_export]
macro_rules! perk_card {
    ($name:expr, $gives:expr, $costs:expr, $path:expr $(,)?) => {
        $crate::PerkCard {
            name: $name,
            gives: $gives,
            costs: $costs,
            picture: $crate::art::art(
                20.0,
                &[$crate::art::path($path).stroke($crate::Color::WHITE, 3.0)],
            ),
        }
    };
}

/// In the order of [`Perk::index`].
static COMMON: [PerkCard; 5] = [
    perk_card!(
        text("Daredevil", "胆大包天"),
        text("Graze from further", "离得远也算擦身"),
        text("Shorter chain", "连击更短"),
        "M-2 0H2M-7-7Q-12 0-7 7M7-7Q12 0 7 7M-11-12Q-20 0-11 12M11-12Q20 0 11 12",
    ),
    perk_card!(
        text("Patience", "沉得住气"),
        text("Longer chain", "连击更久"),
        text("Later fever", "狂热来得更晚"),
        "M-9-13H9L-9 13H9z",
    ),
    perk_card!(
        text("Slim", "身轻如燕"),
        text("Harder to hit", "不易撞上"),
        text("Harder to graze", "也不易贴边"),
        "M-15-7L-8 0-15 7M15-7L8 0 15 7M0-5V5",
    ),
    perk_card!(
        text("Second chance", "护身符"),
        text("Survive one hit", "抵挡一次撞击"),
        text("Must graze closer", "要贴得更近才算"),
        "M0-14L12-9Q12 8 0 14Q-12 8-12-9zM-5 0L-1 4 5-4",
    ),
    perk_card!(
        text("Hothead", "热血沸腾"),
        text("Quicker fever", "狂热来得快"),
        text("Shorter fever", "去得也快"),
        "M0-15C2-6 11-4 11 4A11 10 0 0 1-11 4Q-11-1-6-5Q-5 0-2 0Q-4-8 0-15",
    ),
];

const COOL: Color = rgb(0x7fdcff);
const WARM: Color = rgb(0xffb0a0);
/// At a text scale of 1.
const PLATE: Vec2 = vec2(156.0, 64.0);
const RADIUS: f32 = 27.0;
static ORB: Art = art(
    48.0,
    &[
        circle(0.0, 0.0, 48.0).haze(COOL.alpha(0.7)),
        circle(0.0, 0.0, RADIUS).shade([rgb(0x2f6fd0), rgb(0x1a2f7a)], [-RADIUS, RADIUS]),
        circle(0.0, 0.0, RADIUS).stroke(COOL, 3.0),
    ],
);

/// `own` are the game's.
pub(crate) fn card(perk: Perk, own: &'static [PerkCard]) -> &'static PerkCard {
    COMMON.iter().chain(own).nth(perk.index()).expect("a view has a card for each of its perks")
}

/// Offers grow with a large field, which is shown smaller.
fn orb_scale(field: Vec2) -> f32 {
    (field.min_element() / 480.0).max(1.0)
}

/// The plate for the words of the offer that is `at`, and the scale of those words.
fn plate(at: Vec2, field: Vec2, pen: &Pen) -> (Rect, f32) {
    let scale = pen.text_scale().max(1.2 * orb_scale(field));
    let across = pen.on_screen(field).x;
    let size = (PLATE * scale).min(vec2(across / 2.0 - 6.0, across));
    let below = (RADIUS + 12.0) * orb_scale(field) + size.y / 2.0;
    let size = pen.on_screen(size);
    // An offer that is still drifting in can be read already.
    let centre = pen.visible(field).grown(-size / 2.0).nearest(at + pen.down() * below);
    (Rect::around(centre, size), scale)
}

/// The orbs and the plates, which go beneath the player.
pub(crate) fn draw_offers(journey: &Journey, own: &'static [PerkCard], field: Vec2, pen: &mut Pen) {
    let Some(offers) = journey.offers() else { return };
    let scale = orb_scale(field);
    let grown = (journey.clock as f32 / Journey::OFFER_DELAY as f32).min(1.0);
    for (perk, at) in offers {
        let (Rect { centre, half }, _) = plate(at, field, pen);
        pen.rect(centre - half, half * 2.0, 12.0, Paint::Fill(Color::INK.alpha(0.8)));
        let orb = at + pen.down() * 2.0 * wave(pen.time * 0.7);
        pen.sprite(&ORB, orb).size(scale).fade(0.3 + 0.7 * grown);
        pen.arc(orb, (RADIUS + 6.0) * scale, 1.0 - journey.progress, Color::WHITE.alpha(0.8), 2.5);
        let upright = pen.upright();
        pen.sprite(&card(perk, own).picture, orb).size(scale).turn(upright);
    }
}

/// The words, which go in front of everything.
pub(crate) fn draw_words(journey: &Journey, own: &'static [PerkCard], field: Vec2, pen: &mut Pen) {
    let Some(offers) = journey.offers() else { return };
    for (perk, at) in offers {
        let card = card(perk, own);
        let (Rect { centre, half }, scale) = plate(at, field, pen);
        // What passes under the words is dimmed, so that both can be made out.
        pen.rect(centre - half, half * 2.0, 12.0, Paint::Fill(Color::INK.alpha(0.5)));
        let line = pen.down() * 19.0 * scale;
        let room = 2.0 * pen.on_screen(half).x - 12.0;
        pen.label(&card.name, centre - line, 17.0 * scale, room, Color::WHITE);
        pen.label(&card.gives, centre, 14.0 * scale, room, COOL);
        if !journey.itinerary.free_perks.contains(&perk) {
            pen.label(&card.costs, centre + line, 14.0 * scale, room, WARM);
        }
    }
}
