//! Pointers, keys and gamepads on the maze.

use super::{
    Editor, tools,
    viewport::{self, ZOOM_STEP},
};
use crate::{
    platform::focus,
    screens::Shell,
    ui::{self, words::say},
};
use nearmiss_client::{
    devices::{Focus, Pointer, PointerPhase, Press},
    editor::{ERASER, FifthCat, Key, PadRepeat},
};
use nearmiss_games::ratman::{self, maze::Cause};
use nearmiss_sim::{IVec2, Vec2};

/// The pointers that are down, and what they took hold of if they are moving the view.
#[derive(Default)]
pub struct HeldPointers {
    pointers: Vec<HeldPointer>,
    /// In cells.
    point: Vec2,
    spread: f32,
}

struct HeldPointer {
    id: i32,
    at: Vec2,
}

impl HeldPointers {
    /// The middle of the pointers, and the distance between them.
    fn span(&self) -> (Vec2, f32) {
        let first = self.pointers.first().map_or(Vec2::ZERO, |pointer| pointer.at);
        let last = self.pointers.last().map_or(Vec2::ZERO, |pointer| pointer.at);
        ((first + last) / 2.0, first.distance(last))
    }
}

impl Editor {
    /// One pointer paints. Two, or one with no brush, move the view.
    pub(super) fn point(&mut self, shell: &mut Shell, pointer: &Pointer) {
        let cell = self.viewport.locate(pointer.at).floor().as_ivec2();
        let index = self.held.pointers.iter().position(|held| held.id == pointer.id);
        match (pointer.phase, index) {
            (PointerPhase::Down(_), _) => {
                self.held.pointers.retain(|held| held.id != pointer.id);
                self.held.pointers.push(HeldPointer { id: pointer.id, at: pointer.at });
                let brush = if self.held.pointers.len() > 1 {
                    // A second finger takes back what the first has painted.
                    None
                } else if pointer.is_secondary {
                    Some(ERASER)
                } else {
                    self.editor.brush()
                };
                self.editor.work.cursor = cell;
                self.editor.begin_stroke(brush);
                self.move_cursor(cell);
                self.take_hold();
            }
            (PointerPhase::Up, Some(index)) => {
                self.held.pointers.remove(index);
                self.editor.end_stroke(&mut shell.tab);
                self.catch_up(shell);
                self.take_hold();
            }
            (PointerPhase::Move, Some(index)) => {
                self.held.pointers[index].at = pointer.at;
                if self.editor.is_painting() {
                    self.move_cursor(cell);
                } else {
                    self.drag();
                }
            }
            (PointerPhase::Move | PointerPhase::Up, None) => {
                if !self.editor.is_painting() && viewport::window().contains(pointer.at) {
                    self.editor.work.cursor = cell;
                }
            }
        }
    }

    /// Notes the point of the maze that a drag is to keep under the pointers.
    fn take_hold(&mut self) {
        let (middle, spread) = self.held.span();
        self.held.point = self.viewport.locate(middle);
        self.held.spread = spread;
    }

    fn drag(&mut self) {
        let (middle, spread) = self.held.span();
        let was = self.held.spread;
        if spread.max(was) > spread.min(was) * ZOOM_STEP.sqrt() {
            self.held.spread = spread;
            self.zoom(spread > was);
        }
        self.viewport.hold(self.held.point, middle);
    }

    pub(super) fn let_go(&mut self, shell: &mut Shell) {
        self.editor.end_stroke(&mut shell.tab);
        self.held.pointers.clear();
        self.pad_repeat = None;
    }

    /// Returns whether the press was used.
    pub(super) fn key(&mut self, shell: &mut Shell, press: &Press) -> bool {
        let Some(key) = Key::of(press, self.editor.work.tool) else { return false };
        let is_drawing = press.focus == Focus::Drawing;
        match key {
            Key::Paint | Key::Erase => {
                self.editor.end_stroke(&mut shell.tab);
                self.step_cursor(IVec2::ZERO);
                let brush = if key == Key::Paint { self.editor.brush() } else { Some(ERASER) };
                self.editor.begin_stroke(brush);
                self.move_cursor(self.editor.work.cursor);
            }
            Key::Hold => {}
            Key::Lift => self.editor.end_stroke(&mut shell.tab),
            Key::Step(step) => {
                self.pad_repeat = PadRepeat::after(press, step);
                self.step_cursor(step);
            }
            Key::StopStepping => self.pad_repeat = None,
            Key::EnterOrLeave if is_drawing => focus::move_to(".brushes [aria-pressed=true]"),
            Key::EnterOrLeave => focus::move_to("#board"),
            Key::Zoom { closer } => self.zoom(closer),
            Key::Tool(index) => self.take_tool(index),
            Key::Undo => self.editor.undo(&mut shell.tab),
            Key::Redo => self.editor.redo(&mut shell.tab),
        }
        self.catch_up(shell);
        is_drawing || press.down
    }

    pub(super) fn step_cursor(&mut self, step: IVec2) {
        let cell =
            (self.editor.work.cursor + step).clamp(IVec2::ZERO, self.editor.maze().size() - 1);
        self.viewport.reveal(cell);
        self.move_cursor(cell);
        tools::announce_cell(self.editor.shown(), cell);
    }

    fn move_cursor(&mut self, to: IVec2) {
        if self.editor.move_cursor(to, self.viewport.in_view()) == Err(FifthCat) {
            ui::toast(say(&ratman::words::cause(&Cause::FifthCat)));
        }
    }
}
