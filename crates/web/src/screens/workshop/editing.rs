//! Changing a number by hand: a drag on its slider, or typing in its field.

use super::{Workshop, numbers};
use crate::{
    platform::{dom, focus},
    screens::Shell,
};
use nearmiss_client::{
    devices::{Device, Pointer},
    workshop::Slide,
};
use nearmiss_sim::vec2;

/// All that scrolls on the shelf.
const CONTENTS: &str = "#shelf > div";

/// A field that has the focus, and what has been typed in it.
pub struct Typing {
    pub index: usize,
    pub text: String,
}

impl Workshop {
    /// Call when a pointer has landed on the shelf.
    pub(super) fn begin_slide(&mut self, shell: &mut Shell, pointer: &Pointer) {
        for (index, rail) in dom::all(".rail").iter().enumerate() {
            let rail = dom::bounds(rail);
            if rail.contains(pointer.at) {
                let is_finger = shell.device == Device::Touch;
                self.slide = Some(Slide::begin(pointer.id, index, rail, pointer.at, is_finger));
            }
        }
        self.finish_typing(shell);
        self.follow_slide(shell, pointer);
    }

    pub(super) fn follow_slide(&mut self, shell: &mut Shell, pointer: &Pointer) {
        let Some(slide) = self.slide.as_mut().filter(|it| it.pointer == pointer.id) else { return };
        let index = slide.index;
        let workshop = self.editor.workshop;
        let usual = (workshop.lessons[index].default)();
        if let Some(value) = slide.follow(pointer.at, &workshop.numbers[index], usual) {
            self.editor.set(index, value);
            self.explain(index, true);
            self.show_numbers(shell);
        }
    }

    pub(super) fn end_slide(&mut self, shell: &mut Shell, pointer: &Pointer) {
        if self.slide.as_ref().is_some_and(|slide| slide.pointer == pointer.id) {
            self.slide = None;
            self.editor.end_edit();
            self.show_numbers(shell);
            dom::restyle(&dom::get(CONTENTS), "");
            focus::move_to("#run");
        }
    }

    pub(super) fn finish_typing(&mut self, shell: &mut Shell) {
        if let Some(Typing { index, text }) = self.typing.take() {
            self.editor.enter(index, &text);
            self.show_numbers(shell);
        }
    }

    /// Leaving a field finishes it, as Enter does.
    pub(super) fn watch_field(&mut self, shell: &mut Shell) {
        let is_left = |it: &Typing| dom::find(&format!("#value-{}:focus", it.index)).is_none();
        if self.typing.as_ref().is_some_and(is_left) {
            self.finish_typing(shell);
        }
    }

    /// Opens or closes a number's lesson, and closes any other. Its row stays where it is.
    pub(super) fn explain(&mut self, index: usize, is_open: bool) {
        let open = if is_open { Some(index) } else { None };
        if self.explained == open {
            return;
        }
        self.explained = open;
        let slider = dom::get(&format!("#slider-{index}"));
        let place = || dom::bounds(&slider).centre.y;
        let was = place();
        numbers::show_lesson(self.game, self.editor.workshop, open);
        dom::get("#shelf").scroll_by_with_x_and_y(0.0, (place() - was).into());
        // Near either end the shelf cannot scroll that far, so it is held until the finger lifts.
        if self.slide.is_some() {
            let contents = dom::get(CONTENTS);
            dom::style(&contents, "transition", "none");
            dom::translate(&contents, vec2(0.0, was - place()));
        }
    }
}
