//! Handing a run to someone else: as a link, a file, a picture or through the system's sheet.

use crate::{
    app,
    canvas::Surface,
    dom,
    field::Field,
    files, hud, icons, route,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_sim::{Vec2, replay::Replay, vec2};
use nearmiss_stage::{
    Color,
    art::{path, rect},
};
use wasm_bindgen::prelude::*;

/// Chat apps cut links at about this many characters.
const LONGEST_LINK: usize = 2000;

pub fn buttons() -> Markup {
    let has_sheet = dom::property(&dom::window().navigator(), "share").is_function();
    html! {
        (crate::screens::button("copy-link", &icons::LINK, &words::COPY_LINK))
        (crate::screens::button("download", &icons::DOWNLOAD, &words::DOWNLOAD_REPLAY))
        (crate::screens::button("picture", &icons::PICTURE, &words::SAVE_PICTURE))
        @if has_sheet { (crate::screens::button("share", &icons::SHARE, &words::SHARE)) }
    }
}

pub fn race_address(replay: &Replay) -> String {
    replay.to_link().replacen("/watch/", "/race/", 1)
}

/// Does what one of [`buttons`] asks, or watches or races the run.
pub fn act(action: &str, replay: &Replay, field: &Field) {
    let name = format!("nearmiss-{}-{}-{}", field.entry.id, field.mode.id, replay.claim.score);
    match action {
        "watch" => route::go(&replay.to_link()),
        "race" => route::go(&race_address(replay)),
        "download" => files::download(&(name + ".nmr"), &replay.to_bytes()),
        "picture" => download_card(name + ".png", replay, field),
        "copy-link" => {
            let (link, whole) = link(replay);
            copy(link, if whole { &words::LINK_COPIED } else { &words::SHORT_LINK_COPIED });
        }
        "share" => {
            let (link, whole) = link(replay);
            let score = hud::score(field.mode.unit, replay.claim.score);
            let text = fill(&words::CHALLENGE, &[&score, &say(&field.entry.name)]);
            let sheet = dom::object(&[("text", &text.into()), ("url", &link.into())]);
            // Closing the sheet rejects, and needs no message.
            let shared = dom::try_call(&dom::window().navigator(), "share", &sheet);
            app::when(&shared.unwrap_or_default(), |_, _| {});
            if !whole {
                dom::toast(say(&words::SHORT_LINK_SHARED));
            }
        }
        _ => {}
    }
}

/// Copies a link, or shows it to be copied by hand where the page has no clipboard.
pub fn copy(link: String, done: &'static nearmiss_stage::Text) {
    let clipboard = dom::property(&dom::window().navigator(), "clipboard");
    let written = dom::try_call(&clipboard, "writeText", &link.as_str().into());
    let has_clipboard = written.is_some();
    app::when(&written.unwrap_or_default(), move |_, written| {
        if has_clipboard && written.is_some() {
            return dom::toast(say(done));
        }
        let is_short = std::ptr::eq(done, &words::SHORT_LINK_COPIED);
        let markup = html! {
            label.copy {
                (say(&words::COPY_BY_HAND)) " " @if is_short { (say(&words::SHORT_LINK_SHARED)) }
                input type="text" readonly value=(link);
            }
        };
        dom::render("#toast", markup);
        dom::focus("#toast input");
        dom::try_call(&dom::get("#toast input"), "select", &JsValue::UNDEFINED);
    });
}

/// The link to the replay and `true`, or where that is too long a link to its seed and `false`.
fn link(replay: &Replay) -> (String, bool) {
    let whole = route::whole_link(&replay.to_link());
    if whole.len() < LONGEST_LINK {
        return (whole, true);
    }
    let (header, setup) = (&replay.header, &replay.header.setup);
    let mut short = format!(
        "{}?seed={}&beat={}",
        route::play(&header.game, &header.mode),
        setup.seed,
        replay.claim.score
    );
    if setup.checkpoint > 0 {
        short += &format!("&from={}", setup.checkpoint);
    }
    if !setup.level.is_empty() {
        short = route::with_level(&short, &setup.level);
    }
    (route::whole_link(&short), false)
}

/// The result as a picture in the shape that chat apps preview.
fn download_card(name: String, replay: &Replay, field: &Field) {
    const SIZE: Vec2 = vec2(1200.0, 630.0);
    const PICTURE: Vec2 = vec2(600.0, 550.0);
    const MARGIN: f32 = 56.0;
    let (card, source, entry) = (Surface::new(SIZE, true), &field.painter.surface, field.entry);
    let place = |at, scale| crate::canvas::Placement { at, angle: 0.0, scale: Vec2::splat(scale) };
    for part in [
        rect(0.0, 0.0, SIZE.x, SIZE.y, 0.0).fill(entry.ground),
        rect(0.0, 0.0, 14.0, SIZE.y, 0.0).fill(entry.accent),
    ] {
        card.part(&part, Color::WHITE, place(Vec2::ZERO, 1.0));
    }
    let zoom = (PICTURE / source.size()).min_element();
    let corner = vec2(SIZE.x - 40.0 - PICTURE.x / 2.0, SIZE.y / 2.0) - source.size() * zoom / 2.0;
    card.copy_zoomed(source, Vec2::ZERO, source.size(), corner, zoom);
    for part in [
        path(icons::LOGO_NEAR).stroke(Color::WHITE, 6.5),
        path(icons::LOGO_MISS).stroke(Color::NEAR_MISS, 6.5),
        path(icons::LOGO_DART).fill(Color::DANGER),
    ] {
        card.part(&part, Color::WHITE, place(Vec2::splat(MARGIN), 1.3));
    }
    let faint = Color::WHITE.alpha(0.75);
    for (line, size, baseline, color) in [
        (say(&entry.name), 48, 250.0, Color::WHITE),
        (words::mode_name(field.mode), 30, 298.0, faint),
        (&hud::score(field.mode.unit, replay.claim.score), 112, 440.0, entry.accent),
        (say(&words::CAN_YOU_BEAT_IT), 34, 564.0, faint),
    ] {
        card.context.set_font(&format!(
            "800 {size}px ui-rounded, 'Segoe UI', Roboto, system-ui, sans-serif"
        ));
        card.context.set_fill_style_str(&color.css());
        let _ = card.context.fill_text_with_max_width(line, MARGIN.into(), baseline, 470.0);
    }
    let encoded = Closure::once_into_js(move |blob: JsValue| {
        files::download_blob(&name, blob.unchecked_ref())
    });
    let _ = card.canvas.to_blob(encoded.unchecked_ref());
}
