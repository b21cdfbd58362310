//! A value for each of a game's numbers, and the text that links and runs carry them in.

use nearmiss_games::{Lesson, Workshop};
use nearmiss_sim::{Number, Setup, SetupError};

/// In the order of [`Workshop::numbers`].
pub type Values = Vec<i32>;

/// Classic's own.
pub(super) fn usual(workshop: &Workshop) -> Values {
    workshop.lessons.iter().map(|lesson| (lesson.default)()).collect()
}

pub(super) fn read(workshop: &Workshop, changes: &str) -> Result<Values, SetupError> {
    let setup = Setup { level: Setup::level_with(changes), ..Setup::default() };
    let mut values = usual(workshop);
    for (value, changed) in values.iter_mut().zip(setup.values(workshop.numbers)?) {
        if let Some(changed) = changed {
            *value = changed;
        }
    }
    Ok(values)
}

pub(super) fn write(workshop: &Workshop, values: &[i32]) -> String {
    let mut changes = Vec::new();
    for (number, _, value) in unusual(workshop, values) {
        changes.push(format!("{}:{value}", number.name));
    }
    changes.join(",")
}

/// Each number that `changes` makes different from Classic's, with its lesson and its value.
pub fn changed_numbers<'a>(
    workshop: &'a Workshop,
    changes: &str,
) -> Vec<(&'a Number, &'a Lesson, i32)> {
    unusual(workshop, &read(workshop, changes).unwrap_or_default())
}

fn unusual<'a>(workshop: &'a Workshop, values: &[i32]) -> Vec<(&'a Number, &'a Lesson, i32)> {
    let mut found = Vec::new();
    for ((number, lesson), &value) in workshop.numbers.iter().zip(workshop.lessons).zip(values) {
        if value != (lesson.default)() {
            found.push((number, lesson, value));
        }
    }
    found
}
