//! A row for each number: its slider, its field and its lesson.

use super::Action;
use crate::{
    platform::dom,
    ui::{
        action::code,
        icons,
        widgets::enable,
        words::{AFTER_SENTENCE, fill, say, workshop::*},
    },
};
use maud::{Markup, html};
use nearmiss_client::workshop::{NumberEditor, changed_numbers};
use nearmiss_games::{Listing, Workshop, workshop::first_use, workshop_of};
use nearmiss_sim::{Measure, Number};

pub fn markup(workshop: &Workshop) -> Markup {
    html! {
        ul.numbers {
            @for (index, (&Number { min, max, measure, .. }, lesson)) in workshop.numbers.iter().zip(workshop.lessons).enumerate() {
                @let title = say(&lesson.title);
                li #{ "number-" (index) } {
                    label for={ "slider-" (index) } { (title) }
                    small { (unit(measure).trim_start()) }
                    // The rail follows pointers. The slider in it is for keys and screen readers.
                    .rail data-surface data-style={ "--min:" (min) ";--max:" (max) ";--usual:" ((lesson.default)()) } {
                        input #{ "slider-" (index) } type="range" min=(min) max=(max) data-do=(code(&Action::Set(index)));
                    }
                    form novalidate data-do=(code(&Action::Enter)) {
                        input #{ "value-" (index) } type="number" inputmode="numeric" min=(min) max=(max) data-do=(code(&Action::Type(index)))
                            aria-label=(fill(&VALUE_OF, &[&title]));
                    }
                    button.tool.reset data-do=(code(&Action::Reset(index))) title=(fill(&RESET_ONE, &[&title]))
                        aria-label=(fill(&RESET_ONE, &[&title])) { (icons::RESTART) }
                    button.tool.explain data-do=(code(&Action::Explain(index))) aria-expanded="false" title=(say(&SHOW_CODE))
                        aria-label=(fill(&CODE_OF, &[&title])) { (icons::CODE) }
                    .why {}
                }
            }
        }
    }
}

/// Leaves alone the field that is being typed in.
pub fn show_values(editor: &NumberEditor, typed_in: Option<usize>) {
    let Workshop { numbers, lessons, .. } = editor.workshop;
    for (index, &value) in editor.values().iter().enumerate() {
        let slider = format!("#slider-{index}");
        dom::fill(&slider, &value.to_string());
        dom::set(&dom::get(&slider), "aria-valuetext", &with_unit(value, numbers[index].measure));
        if typed_in != Some(index) {
            dom::fill(&format!("#value-{index}"), &value.to_string());
        }
        let is_changed = value != (lessons[index].default)();
        dom::class(&dom::get(&format!("#number-{index}")), "changed", is_changed);
        enable(&format!("#number-{index} .reset"), is_changed);
    }
    enable("#undo", editor.can_undo());
}

/// Such as "Gravity 200 px/s² · Narrowest gap 80 px".
pub fn describe(game: &str, changes: &str) -> String {
    let mut items = Vec::new();
    for (number, lesson, value) in changed_numbers(workshop_of(game), changes) {
        items.push(format!("{} {}", say(&lesson.title), with_unit(value, number.measure)));
    }
    items.join(" · ")
}

fn with_unit(value: i32, measure: Measure) -> String {
    format!("{value}{}", unit(measure))
}

/// What follows a value, with its space if it takes one.
fn unit(measure: Measure) -> &'static str {
    match measure {
        Measure::Count => "",
        Measure::Percent | Measure::Degrees => measure.symbol(),
        Measure::Px => say(&PX),
        Measure::PxASecond => say(&PX_A_SECOND),
        Measure::PxASecondSquared => say(&PX_A_SECOND_SQUARED),
        Measure::Milliseconds => say(&MILLISECONDS),
    }
}

/// Shows the lesson of one number, and no other's.
pub fn show_lesson(game: &Listing, workshop: &Workshop, open: Option<usize>) {
    for (index, (number, lesson)) in workshop.numbers.iter().zip(workshop.lessons).enumerate() {
        let quote = String::from_utf8_lossy(lesson.quote);
        let lines = || quote.lines().filter(|line| !line.trim().is_empty());
        let indent = lines().map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
        let markup = html! {
            @if open == Some(index) {
                p { (say(&lesson.why)) (say(&AFTER_SENTENCE)) (fill(&USUALLY, &[&with_unit((lesson.default)(), number.measure)])) }
                pre { @for line in lines() { code { (marked(&format!("{} ", &line[indent..]), number.name)) } } }
                small { "crates/games/src/" (game.id) "/" (lesson.file) ":" (lesson.first_line) }
            }
        };
        dom::render(&format!("#number-{index} .why"), &markup);
        dom::set(
            &dom::get(&format!("#number-{index} .explain")),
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
