//! Small pieces of markup that several screens use.

use super::{
    action::{Action, code},
    icons::{self, Icon},
    words::{self, fill, say},
};
use crate::platform::{
    canvas::{Placement, Surface},
    device, dom,
};
use maud::{Markup, html};
use nearmiss_client::{career::medals_won, devices::Keycap, route::Route};
use nearmiss_games::{LISTINGS, Listing, ModeListing, missions::Mission};
use nearmiss_save::{Command, History};
use nearmiss_sim::{Button, Input, Status, Vec2};
use nearmiss_stage::Text;

/// In CSS px, for one that is not showing yet.
const EMBLEM_SIDE: f32 = 40.0;

pub fn button(id: &str, action: &impl Action, icon: &Icon, label: &Text) -> Markup {
    html! { button.button id=(id) data-do=(code(action)) { (icon) span { (say(label)) } } }
}

/// A button that shows only an icon.
pub fn tool(id: &str, action: &impl Action, icon: &Icon, label: &Text) -> Markup {
    html! { button.tool id=(id) data-do=(code(action)) aria-label=(say(label)) title=(say(label)) { (icon) } }
}

/// The same for one that is meant to be pressed many times in a row, so a double tap counts twice.
pub fn repeating_tool(id: &str, action: &impl Action, icon: &Icon, label: &Text) -> Markup {
    html! { button.tool id=(id) data-repeats data-do=(code(action)) aria-label=(say(label)) title=(say(label)) { (icon) } }
}

/// A button that is merely marked keeps the focus when it runs out of things to do.
pub fn enable(selector: &str, on: bool) {
    dom::set(&dom::get(selector), "aria-disabled", &(!on).to_string());
}

/// A link that looks like a button.
pub fn link(route: &Route, icon: &Icon, label: &Text) -> Markup {
    html! { a.button href=(route) title=(say(label)) { (icon) span { (say(label)) } } }
}

/// A button that opens the file picker.
pub fn picker(label: &Text) -> Markup {
    html! {
        label.button title=(say(label)) { (icons::OPEN) span { (say(label)) } input #picker type="file"; }
    }
}

/// One of a row of links to the same screen.
pub fn tab(route: &Route, is_current: bool, label: &str) -> Markup {
    html! { a.button data-tab href=(route) aria-current=[is_current.then_some("page")] { (label) } }
}

/// A link to the same screen for the newest revision of a mode, and each earlier one that `is_shown`.
pub fn revision_tabs(
    game: &Listing,
    current: &ModeListing,
    is_shown: impl Fn(&ModeListing) -> bool,
    route: impl Fn(&'static ModeListing) -> Route,
) -> Markup {
    let Some(newest) = game.mode(current.id) else { return html! {} };
    let is_earlier = |other: &&ModeListing| other.id == current.id && *other != newest;
    let is_wanted = |other: &&ModeListing| *other == current || is_shown(other);
    let earlier: Vec<_> = game.modes.iter().filter(is_earlier).filter(is_wanted).collect();
    let name = |mode: &ModeListing| match earlier.len() {
        1 => say(&words::EARLIER_RULES).into(),
        _ => format!("{} ({})", say(&words::EARLIER_RULES), mode.revision),
    };
    html! {
        @if !earlier.is_empty() { (tab(&route(newest), newest == current, say(&words::CURRENT_RULES))) }
        @for &other in &earlier { (tab(&route(other), other == current, &name(other))) }
    }
}

/// A link to the same screen for each game.
pub fn game_tabs(current: &Listing, route: impl Fn(&'static Listing) -> Route) -> Markup {
    html! {
        nav.buttons.games {
            @for game in LISTINGS {
                a.button data-tab href=(route(game)) aria-current=[(game == current).then_some("page")] {
                    (emblem(game)) span { (say(&game.name)) }
                }
            }
        }
    }
}

/// The colours of a game, for `data-style`.
pub fn palette(game: &Listing) -> String {
    format!("--accent:{};--ground:{}", game.accent.css(), game.ground.css())
}

pub fn emblem(game: &Listing) -> Markup {
    html! { canvas.emblem data-emblem=(game.id) aria-hidden="true" {} }
}

/// Paints every [`emblem`] on the page.
pub fn paint_emblems() {
    for (game, emblem) in nearmiss_games::emblems() {
        for canvas in dom::all(&format!("[data-emblem={}]", game.id)) {
            let side = (dom::size(&canvas).x.max(EMBLEM_SIDE) * device::pixel_ratio()).round();
            let scale = Vec2::splat(side / 2.0 / emblem.radius);
            let place = Placement { at: Vec2::splat(side / 2.0), angle: 0.0, scale };
            let surface = Surface::on(canvas, false);
            surface.reset(Vec2::splat(side));
            for part in emblem.parts {
                surface.part(part, game.accent, place);
            }
        }
    }
}

/// Figures under their names.
pub fn figures(figures: &[(&Text, String)]) -> Markup {
    html! { dl.story { @for (name, figure) in figures { div { dt { (say(name)) } dd { (figure) } } } } }
}

/// The highest of `medals` that `score` earns, if any.
pub fn medal(medals: &[u32], score: u32) -> Markup {
    html! { @if let Some(rank) = medals.iter().rposition(|&target| score >= target) { (medal_icon(rank)) } }
}

/// The highest that a player holds in this mode, under any of its rules.
pub fn best_medal(history: History, game: &Listing, mode: &ModeListing) -> Markup {
    html! { @if let Some(rank) = medals_won(history, game, mode.id).checked_sub(1) { (medal_icon(rank)) } }
}

pub fn medal_icon(rank: usize) -> Markup {
    let class =
        ["medal bronze", "medal silver", "medal gold", "medal platinum", "medal diamond"][rank];
    html! {
        span class=(class) role="img" aria-label=(say(words::MEDALS[rank])) {
            ([&icons::MEDAL, &icons::MEDAL, &icons::STAR, &icons::TROPHY, &icons::GEM][rank])
        }
    }
}

pub fn mission_words(mission: &Mission) -> String {
    fill(&mission.words(), &[&mission.needs])
}

/// A mission, and how far a run has come with it.
pub fn mission_line(mission: &Mission, status: &Status) -> Markup {
    let count = mission.count(status);
    html! {
        p.mission.won[count == mission.needs] data-style=(format!("--at:{}%", 100 * count / mission.needs)) {
            (if count == mission.needs { &icons::CHECK } else { &icons::FLAG })
            span { (mission_words(mission)) }
            @if count > 0 && mission.needs > 1 { b { (count) "/" (mission.needs) } }
        }
    }
}

/// A key or a gamepad's button.
pub fn keycap(cap: &Keycap) -> Markup {
    html! {
        @match cap {
            Keycap::Arrow(way) => {
                kbd data-way=(way.name()) role="img" aria-label=(words::command(Command::Play(*way))) { (icons::ARROW) }
            }
            Keycap::Space => kbd { (say(&words::SPACE_KEY)) },
            Keycap::Printed(label) if label.is_empty() => {}
            Keycap::Printed(label) => kbd { (label) },
            Keycap::PadButton(number) => kbd { (fill(&words::PAD_BUTTON, &[number])) },
            Keycap::PadAxis(name) => kbd { (fill(&words::PAD_AXIS, &[name])) },
        }
    }
}

/// The buttons of an input, as the words of a `data-held` that CSS lights up.
pub fn held_names(input: Input) -> String {
    let held = Button::ALL.into_iter().filter(|&button| input.holds(button));
    held.map(Button::name).collect::<Vec<_>>().join(" ")
}
