//! Handing a run to someone else: as a link, a file, a picture or through the system's sheet.

use super::{
    action::Action,
    icons, toast,
    widgets::button,
    words::{self, fill, say},
};
use crate::platform::{
    canvas::{Placement, Surface},
    dom, files, focus, history, sharing, task,
};
use maud::{Markup, html};
use nearmiss_api::Counts;
use nearmiss_client::{
    route::Recording,
    share::{self, Link},
};
use nearmiss_sim::{Vec2, vec2};
use nearmiss_stage::{
    Color,
    art::{path, rect},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Share {
    CopyLink,
    Download,
    Picture,
    Sheet,
}

/// `action` makes each of them an action of the screen's.
pub fn buttons<A: Action>(action: fn(Share) -> A) -> Markup {
    html! {
        (button("copy-link", &action(Share::CopyLink), &icons::LINK, &words::COPY_LINK))
        (button("download", &action(Share::Download), &icons::DOWNLOAD, &words::DOWNLOAD_REPLAY))
        (button("picture", &action(Share::Picture), &icons::PICTURE, &words::SAVE_PICTURE))
        @if sharing::has_sheet() { (button("share", &action(Share::Sheet), &icons::SHARE, &words::SHARE)) }
    }
}

/// `field` shows the run.
pub fn perform(how: Share, recording: &Recording, counts: Counts, field: &Surface) {
    let Recording { game, mode, replay } = recording;
    let name = format!("nearmiss-{}-{}-{}", game.id, mode.id, replay.claim.score);
    let link = || share::link(&history::page_url(), recording);
    match how {
        Share::CopyLink => copy(link()),
        Share::Download => files::download(&format!("{name}.nmr"), &replay.to_bytes()),
        Share::Picture => {
            task::spawn(files::download_picture(
                format!("{name}.png"),
                card(recording, counts, field),
            ));
        }
        Share::Sheet => {
            let (Link { url, is_whole }, score) =
                (link(), words::score(mode.unit, replay.claim.score));
            let challenge = fill(&words::CHALLENGE, &[&score, &say(&game.name)]);
            task::spawn(async move { sharing::open_sheet(&challenge, &url).await });
            if !is_whole {
                toast(say(&words::SHORT_LINK_SHARED));
            }
        }
    }
}

/// Copies a link, or shows it to be copied by hand where the page has no clipboard.
pub fn copy(Link { url, is_whole }: Link) {
    task::spawn(async move {
        if sharing::copy(&url).await {
            return toast(say(if is_whole {
                &words::LINK_COPIED
            } else {
                &words::SHORT_LINK_COPIED
            }));
        }
        let markup = html! {
            label.copy {
                (say(&words::COPY_BY_HAND)) " " @if !is_whole { (say(&words::SHORT_LINK_SHARED)) }
                input type="text" readonly value=(url);
            }
        };
        dom::render("#toast", &markup);
        focus::select("#toast input");
    });
}

/// The result as a picture in the shape that chat apps preview.
fn card(Recording { game, mode, replay }: &Recording, counts: Counts, field: &Surface) -> Surface {
    const SIZE: Vec2 = vec2(1200.0, 630.0);
    const PICTURE: Vec2 = vec2(600.0, 550.0);
    const MARGIN: f32 = 56.0;
    const TEXT_WIDTH: f32 = 470.0;
    let card = Surface::new(SIZE, true);
    for part in [
        rect(0.0, 0.0, SIZE.x, SIZE.y, 0.0).fill(game.ground),
        rect(0.0, 0.0, 14.0, SIZE.y, 0.0).fill(game.accent),
    ] {
        card.part(&part, Color::WHITE, Placement::NONE);
    }
    let zoom = (PICTURE / field.size()).min_element();
    let corner = vec2(SIZE.x - 40.0 - PICTURE.x / 2.0, SIZE.y / 2.0) - field.size() * zoom / 2.0;
    card.copy_zoomed(field, Vec2::ZERO, field.size(), corner, zoom);
    let logo = Placement { at: Vec2::splat(MARGIN), angle: 0.0, scale: Vec2::splat(1.3) };
    for part in [
        path(icons::LOGO_NEAR).stroke(Color::WHITE, 6.5),
        path(icons::LOGO_MISS).stroke(Color::NEAR_MISS, 6.5),
        path(icons::LOGO_DART).fill(Color::DANGER),
    ] {
        card.part(&part, Color::WHITE, logo);
    }
    let mut kind = words::mode_name(mode.id).to_owned();
    if !counts.is_ranked() {
        kind = format!("{kind} · {}", say(&words::UNRANKED));
    }
    let faint = Color::WHITE.alpha(0.75);
    for (line, size, baseline, color) in [
        (say(&game.name), 48.0, 250.0, Color::WHITE),
        (&kind, 30.0, 298.0, faint),
        (&words::score(mode.unit, replay.claim.score), 112.0, 440.0, game.accent),
        (say(&words::CAN_YOU_BEAT_IT), 34.0, 564.0, faint),
    ] {
        card.text(line, size, color, vec2(MARGIN, baseline), TEXT_WIDTH);
    }
    card
}
