//! The card that shows the move to make, before a run. It keeps clear of the player and the thumbs.

use super::{
    Play,
    panels::{current_rules, editor_link, kind, mission, perks, slowed},
};
use crate::{
    platform::{device, dom, storage::WebStore},
    screens::{Shell, changes},
    ui::{
        action::{Extra, code},
        field::Field,
        icons, touch_pad,
        widgets::{keycap, tab},
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::Seeding;
use nearmiss_client::{
    devices::Keycap,
    play::Session,
    route::{FreePlay, Purpose, Route},
};
use nearmiss_games::{Mode, Touch};
use nearmiss_save::{Bindings, Category, Command, History, Store};
use nearmiss_sim::{ACTS, Button, Input, Run, Twist, geometry::Rect};

const SILENT_SWITCH: &str = "silent-switch";

impl Play {
    pub(super) fn show_ready(&mut self, shell: &mut Shell) {
        self.overlay.show(markup(shell, &self.session, self.field.layout.is_turned));
        changes::show(shell, self.session.plan.entry.id, &self.session.plan.setup.level);
        place_card(&self.field, &self.session.runner.run);
    }
}

pub fn place_card(field: &Field, run: &Run) {
    let Some(place) = dom::find(".ready-place") else { return };
    let arena = dom::bounds(&dom::get("#arena"));
    let within = |it: Rect| Rect { centre: it.centre - arena.centre + arena.half, ..it };
    let controls =
        dom::all("#pad > *, .bar a").iter().map(dom::bounds).map(within).collect::<Vec<_>>();
    let mut room = field.layout.room_for_card(run.player(), &controls);
    dom::place(&place, room);
    // A card that has more to say than its room holds must still be in sight.
    let half_height = (dom::size(&dom::get(".ready")).y / 2.0).min(arena.half.y);
    room.centre.y = room.centre.y.max(half_height).min(arena.half.y * 2.0 - half_height);
    dom::place(&place, room);
}

/// Call when a run begins, so that what is said once is not said again.
pub fn mark_notices_read() {
    if device::agent_is("iPhone") {
        // Where this cannot be stored, it is said before every run.
        let _ = WebStore::notices().set(SILENT_SWITCH, "");
    }
}

fn markup(shell: &mut Shell, session: &Session, is_turned: bool) -> Markup {
    let plan = &session.plan;
    let run = &session.runner.run;
    let entry = plan.entry;
    let mode = plan.mode;
    let is_ranked = session.counts(&shell.tab).is_ranked();
    // The tabs name the mode, and there is nothing more to say.
    let is_plain = is_ranked
        && plan.seeding == Seeding::Drawn
        && plan.is_under_current_rules()
        && !shell.tab.shows_players();
    let category = Category::of(session.header());
    let has_practice =
        plan.seeding == Seeding::Drawn && shell.tab.history().checkpoint(&category) > 0;
    html! {
        .ready-place { .ready.crowded[has_practice].cornered[!plan.setup.level.is_empty()] {
            .about {
                p.kind.unseen[is_plain] {
                    (kind(shell, session))
                    @if let Some(score) = plan.target && session.duel().is_none() { " · " (fill(&words::TO_BEAT, &[&words::score(mode.unit, score)])) }
                    @if !is_ranked { " · " (say(&words::UNRANKED)) }
                }
                h2 { (say(&entry.name)) }
                @if let Some(extras) = shell.extras { ((extras.challenger)(session, &mut shell.tab)) }
                @if run.status().journey.is_some_and(|it| it.twist == Twist::Gift) { (perks(session)) }
                @else { p.goal { (say(&mode.goal)) } }
                (changes::place())
                @if shell.tab.is_slowed() { (slowed(&shell.tab, session)) }
                // Someone who has made a near miss needs no lesson in it.
                @else if shell.tab.history().all().any(|run| run.near_misses > 0) { (mission(shell, session)) }
                @else if run.status().streak.is_some() { (near_miss_lesson()) }
            }
            .doing {
                (how_to_play(shell, mode, is_turned))
                p.prompt {
                    span.for-keys { (say(&words::START_BY_KEY)) }
                    span.for-pad { (say(&words::START_BY_PAD)) }
                    span.for-touch { (say(&words::START_BY_TOUCH)) }
                }
                @if device::agent_is("iPhone") && WebStore::notices().get(SILENT_SWITCH).is_none() {
                    small { (say(&words::SILENT_SWITCH)) }
                }
                (other_ways(shell.tab.history(), session, &category))
            }
            // In a corner, since the middle of the card is where a finger lands to start.
            .corner { (editor_link(plan)) }
        } }
    }
}

/// The other modes, a race against the best, and practice.
fn other_ways(
    history: History,
    Session { plan, runner, .. }: &Session,
    category: &Category,
) -> Markup {
    let (game, mode) = plan.contest.rules();
    let checkpoint = plan.setup.checkpoint;
    let is_drawn = plan.seeding == Seeding::Drawn;
    let is_ordinary = is_drawn && plan.setup.level.is_empty();
    let best_to_race = if is_drawn { history.best(category) } else { None };
    let has_journey = runner.run.status().journey.is_some();
    // A journey's places have long names, which would take a second line.
    let short_name = |number: u8| {
        if number < ACTS { fill(&words::ACT, &[&(number + 1)]) } else { say(&words::FINALE).into() }
    };
    html! {
        .buttons {
            @if is_ordinary {
                @for other in game.current_modes() {
                    (tab(&Route::play(game, other), other.id == mode.id && checkpoint == 0, words::mode_name(other.id)))
                }
            } @else { (current_rules(plan)) }
            @if let Some(best) = best_to_race {
                button.button data-do=(code(&Extra::OpenRun(best.id(), Purpose::Race))) {
                    (icons::FLAG) (fill(&words::RACE_BEST, &[&words::score(mode.unit, best.score)]))
                }
            }
        }
        @if is_ordinary && history.checkpoint(category) > 0 {
            .buttons.practice {
                span { (say(&words::PRACTICE)) }
                @for (number, name) in (1..=history.checkpoint(category)).zip(plan.mode.checkpoints) {
                    @let course = FreePlay { checkpoint: number, ..FreePlay::ordinary(game, mode) };
                    @let label = if has_journey { short_name(number) } else { say(name).into() };
                    (tab(&course.into(), number == checkpoint, &label))
                }
            }
        }
    }
}

/// The controls of whichever device is in hand.
pub fn how_to_play(shell: &Shell, mode: &Mode, is_turned: bool) -> Markup {
    let cap = |button: Button, slot: usize| {
        let button = if is_turned { on_turned_field(button) } else { button };
        let code = |slot| shell.tab.settings().bindings.code(Command::Play(button), slot);
        shell.keycaps.cap(if code(slot).is_empty() { code(1) } else { code(slot) })
    };
    let gesture = match mode.touch {
        Touch::Hold(_) => "holds",
        Touch::SteerAndThrust if !is_turned => "steers",
        _ => "slides",
    };
    html! {
        .for-keys { (controls(mode, |button| cap(button, 0))) }
        .for-pad { (controls(mode, |button| cap(button, Bindings::PAD_SLOT))) }
        p.for-touch.gesture { i class=(gesture) { (icons::FINGER) } (say(touch_pad::hint(mode))) }
    }
}

/// The arrow that points the same way as `button` does on a field that is shown turned.
fn on_turned_field(button: Button) -> Button {
    let on_screen = Input::NONE.with_stick(-Input::holding(&[button]).axes().perp());
    Button::ALL.into_iter().find(|&it| on_screen.holds(it)).unwrap_or(button)
}

pub fn controls(mode: &Mode, cap: impl Fn(Button) -> Keycap) -> Markup {
    html! {
        ul.controls {
            @for control in mode.controls {
                li { span { @for &button in control.buttons { (keycap(&cap(button))) } } (say(&control.does)) }
            }
        }
    }
}

/// The near miss in one small picture.
fn near_miss_lesson() -> Markup {
    html! {
        p.lesson {
            svg viewBox="0 0 96 44" aria-hidden="true" {
                circle cx="40" cy="26" r="16" {} circle cx="40" cy="26" r="6" {}
                path d="M32 10l14-6-2 6 2 6z" {} text x="62" y="33" { "×2" }
            }
            (say(&words::NEAR_MISS_LESSON))
        }
    }
}
