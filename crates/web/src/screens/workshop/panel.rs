//! What lies beside the workshop's field: its controls, the sliders and their lessons.

use super::{Action, Switch};
use crate::{
    platform::dom,
    screens::{Shell, play},
    ui::{
        action::code,
        icons,
        widgets::{self, button, tool},
        words::{self, fill, say, workshop::*},
    },
};
use maud::{Markup, html};
use nearmiss_client::{
    route::{Route, Tinkering},
    workshop::{Driver, Workbench},
};
use nearmiss_games::{Listing, workshop::first_use};
use nearmiss_sim::{Measure, Number};
use nearmiss_stage::{Text, XRay};

pub fn markup(shell: &Shell, game: &'static Listing, bench: &Workbench) -> Markup {
    html! {
        aside.bench aria-labelledby="title" {
            #transport {}
            .shelf {
                h1 #title { (say(&words::WORKSHOP)) small { (say(&game.name)) } }
                (widgets::game_tabs(game, |game| Route::Workshop(Tinkering::of(game))))
                ul.numbers {
                    @for (index, (&Number { min, max, .. }, lesson)) in bench.workshop.numbers.iter().zip(bench.workshop.lessons).enumerate() {
                        li #{ "number-" (index) } {
                            label for={ "slider-" (index) } { (say(&lesson.title)) }
                            b {}
                            button.tool data-do=(code(&Action::Explain(index))) aria-expanded="false" title=(say(&SHOW_CODE))
                                aria-label=(fill(&CODE_OF, &[&say(&lesson.title)])) { (icons::CODE) }
                            input #{ "slider-" (index) } type="range" min=(min) max=(max) data-do=(code(&Action::Set(index)));
                            .why {}
                        }
                    }
                }
                #links.buttons {}
                (play::how_to_play(shell, bench.mode, false))
            }
        }
    }
}

pub fn transport(bench: &Workbench, XRay { shapes, velocities, reach }: XRay) -> Markup {
    let switch = |id: &str, switch: Switch, is_on: bool, label: &Text| {
        html! { button.button id=(id) data-do=(code(&Action::Flip(switch))) aria-pressed=(is_on) { (say(label)) } }
    };
    let (icon, label) = if bench.is_paused {
        (&icons::PLAY, &words::RESUME)
    } else {
        (&icons::PAUSE, &words::PAUSE)
    };
    html! {
        .buttons {
            (tool("back-a-tick", &Action::Step { forward: false }, &icons::STEP_BACK, &words::STEP_BACK))
            (tool("play", &Action::PauseOrResume, icon, label))
            (tool("on-a-tick", &Action::Step { forward: true }, &icons::STEP, &words::STEP))
            (tool("replay", &Action::Replay, &icons::RESTART, &REPLAY))
            p {
                @match bench.driver {
                    _ if bench.is_paused => b { (fill(&TICK, &[&bench.show.run.tick()])) },
                    Driver::Demo => b { (say(&DEMO)) },
                    Driver::LastTry => b { (say(&LAST_TRY)) },
                    Driver::Learner => b { (say(&YOURS)) },
                }
                @if bench.driver != Driver::Learner {
                    span.for-keys { (say(&TAKE_OVER_BY_KEY)) } span.for-pad { (say(&TAKE_OVER_BY_PAD)) } span.for-touch { (say(&TAKE_OVER_BY_TOUCH)) }
                }
            }
        }
        .buttons.switches {
            (switch("shapes", Switch::Shapes, shapes, &SHAPES))
            (switch("velocities", Switch::Velocities, velocities, &VELOCITIES))
            (switch("reach", Switch::Reach, reach.is_some(), &REACH))
        }
    }
}

pub fn links(course: &Route, is_changed: bool) -> Markup {
    html! {
        a.button.primary href=(course) { (icons::PLAY) (say(&PLAY_IT)) }
        (button("copy", &Action::CopyLink, &icons::LINK, &words::COPY_LINK))
        @if is_changed { (button("reset", &Action::Reset, &icons::RESTART, &RESET)) p { (say(&IN_A_ROOM)) } }
    }
}

pub fn show_values(Workbench { workshop, values, .. }: &Workbench) {
    for (index, ((number, lesson), value)) in
        workshop.numbers.iter().zip(workshop.lessons).zip(values).enumerate()
    {
        let (words, slider) = (with_unit(*value, number.measure), format!("#slider-{index}"));
        dom::write(&format!("#number-{index} > b"), &words);
        dom::fill(&slider, &value.to_string());
        dom::set(&dom::get(&slider), "aria-valuetext", &words);
        dom::class(&dom::get(&format!("#number-{index}")), "changed", *value != (lesson.default)());
    }
}

fn with_unit(value: i32, measure: Measure) -> String {
    let words = match measure {
        Measure::Count => return value.to_string(),
        Measure::Percent | Measure::Degrees => return format!("{value}{}", measure.symbol()),
        Measure::Px => &PX,
        Measure::PxASecond => &PX_A_SECOND,
        Measure::PxASecondSquared => &PX_A_SECOND_SQUARED,
        Measure::Milliseconds => &MILLISECONDS,
    };
    fill(words, &[&value])
}

/// Shows the lesson of one number, and no other's.
pub fn show_lesson(game: &Listing, Workbench { workshop, .. }: &Workbench, open: Option<usize>) {
    for (index, (number, lesson)) in workshop.numbers.iter().zip(workshop.lessons).enumerate() {
        let quote = String::from_utf8_lossy(lesson.quote);
        let lines = || quote.lines().filter(|line| !line.trim().is_empty());
        let indent = lines().map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
        let markup = html! {
            @if open == Some(index) {
                p { (say(&lesson.why)) " " (fill(&USUALLY, &[&with_unit((lesson.default)(), number.measure)])) }
                pre { @for line in lines() { code { (marked(&format!("{} ", &line[indent..]), number.name)) } } }
                small { "crates/games/src/" (game.id) "/" (lesson.file) ":" (lesson.first_line) }
            }
        };
        dom::render(&format!("#number-{index} .why"), &markup);
        dom::set(
            &dom::get(&format!("#number-{index} .tool")),
            "aria-expanded",
            &(open == Some(index)).to_string(),
        );
    }
}

fn marked(line: &str, field: &str) -> Markup {
    html! {
        @match first_use(line.as_bytes(), field) {
            Some(dot) => { (line[..=dot]) mark { (field) } (marked(&line[dot + 1 + field.len()..], field)) }
            None => (line),
        }
    }
}
