//! The numbers as the learner has set them. Every change is stored at once, and can be undone.

use super::{Values, stored::Stored, values};
use nearmiss_games::{Workshop, workshop_of};
use nearmiss_save::Store;
use nearmiss_sim::SetupError;

pub struct NumberEditor {
    pub workshop: &'static Workshop,
    values: Values,
    /// What undo goes back to, the latest last.
    past: Vec<Values>,
    /// The number that is being dragged or typed. All its values on the way are one change.
    editing: Option<usize>,
    stored: Stored,
    /// What the store held when this tab last wrote to it or read it.
    last_seen: String,
}

impl NumberEditor {
    /// Opens on the changes of a `link`, or on the stored ones if it has none.
    pub fn open(game: &'static str, link: &str, store: Box<dyn Store>) -> Result<Self, SetupError> {
        let workshop = workshop_of(game);
        let mut stored = Stored::new(store, game);
        // Another release may have stored a number that this one lacks.
        let own = values::read(workshop, &stored.current()).unwrap_or(values::usual(workshop));
        let values = if link.is_empty() { own.clone() } else { values::read(workshop, link)? };
        if values != own {
            stored.switch_to(&values::write(workshop, &values));
        }
        let last_seen = stored.current();
        Ok(Self { workshop, values, past: Vec::new(), editing: None, stored, last_seen })
    }

    pub fn values(&self) -> &Values {
        &self.values
    }

    /// As a link or a run carries them.
    pub fn changes(&self) -> String {
        values::write(self.workshop, &self.values)
    }

    /// A value outside the number's range counts as the nearer end.
    pub fn set(&mut self, index: usize, value: i32) {
        let Some(number) = self.workshop.numbers.get(index) else { return };
        let mut values = self.values.clone();
        values[index] = value.clamp(number.min, number.max);
        if values == self.values {
            return;
        }
        if self.editing == Some(index) {
            self.values = values;
        } else {
            self.change_to(values);
            self.editing = Some(index);
        }
        self.store();
    }

    /// Takes what is in a field so far, unless it is out of range: 1 may be on its way to 150.
    pub fn type_in(&mut self, index: usize, typed: &str) {
        if let Some(number) = self.workshop.numbers.get(index)
            && let Some(value) = whole_number(typed)
            && (number.min..=number.max).contains(&value)
        {
            self.set(index, value);
        }
    }

    /// Takes a field's last word. What is no number changes nothing.
    pub fn enter(&mut self, index: usize, typed: &str) {
        if let Some(value) = whole_number(typed) {
            self.set(index, value);
        }
        self.end_edit();
    }

    /// Call when a slider is let go. The next value is then a change of its own.
    pub fn end_edit(&mut self) {
        let was_editing = self.editing.take().is_some();
        // An edit that ends where it began leaves nothing to undo.
        if was_editing && self.past.last() == Some(&self.values) {
            self.past.pop();
        }
    }

    pub fn reset(&mut self, index: usize) {
        let Some(lesson) = self.workshop.lessons.get(index) else { return };
        self.end_edit();
        self.set(index, (lesson.default)());
        self.end_edit();
    }

    pub fn reset_all(&mut self) {
        self.change_to(values::usual(self.workshop));
        self.store();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_edit();
        if let Some(values) = self.past.pop() {
            self.values = values;
            self.store();
        }
    }

    /// The learner's own changes that links have taken the place of, the latest first.
    pub fn set_aside(&self) -> Vec<String> {
        let mut all = self.stored.set_aside();
        all.retain(|changes| {
            values::read(self.workshop, changes).is_ok_and(|it| it != self.values)
        });
        all
    }

    /// Goes back to one of [`NumberEditor::set_aside`].
    pub fn restore(&mut self, index: usize) {
        if let Some(changes) = self.set_aside().get(index) {
            self.stored.switch_to(changes);
            self.note_other_tab();
            // Undo would write over what has just come back, and nothing else holds it now.
            self.past.clear();
        }
    }

    /// Takes up what is in the store, so that this tab's next change does not write over it.
    pub fn note_other_tab(&mut self) {
        let current = self.stored.current();
        if current != self.last_seen
            && let Ok(values) = values::read(self.workshop, &current)
        {
            self.change_to(values);
        }
        self.last_seen = current;
    }

    fn change_to(&mut self, values: Values) {
        self.end_edit();
        if values != self.values {
            let old = std::mem::replace(&mut self.values, values);
            self.past.push(old);
        }
    }

    fn store(&mut self) {
        self.stored.keep(&self.changes());
        self.last_seen = self.stored.current();
    }
}

/// A number field lets a fraction through, and that is dropped.
fn whole_number(typed: &str) -> Option<i32> {
    typed.split('.').next()?.parse().ok()
}
