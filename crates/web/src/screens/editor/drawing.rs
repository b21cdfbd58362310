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
    editor::{ERASER, FifthCat, Glide, Key},
};
use nearmiss_games::ratman::{self, maze::Cause};
use nearmiss_sim::{IVec2, Vec2};

/// The pointers that are down, and what they took hold of if they are moving the view.
#[derive(Default)]
pub struct Grip {
    pointers: Vec<(i32, Vec2)>,
    /// In cells.
    point: Vec2,
    spread: f32,
}

impl Grip {
    /// The middle of the pointers, and the distance between them.
    fn span(&self) -> (Vec2, f32) {
        let [first, last] = [self.pointers.first(), self.pointers.last()]
            .map(|pointer| pointer.map_or(Vec2::ZERO, |pointer| pointer.1));
        ((first + last) / 2.0, first.distance(last))
    }
}

impl Editor {
    /// One pointer paints. Two, or one with no brush, move the view.
    pub(super) fn point(&mut self, shell: &mut Shell, pointer: &Pointer) {
        let cell = self.viewport.locate(pointer.at).floor().as_ivec2();
        let held = self.grip.pointers.iter().position(|held| held.0 == pointer.id);
        match (pointer.phase, held) {
            (PointerPhase::Down(_), _) => {
                self.grip.pointers.retain(|held| held.0 != pointer.id);
                self.grip.pointers.push((pointer.id, pointer.at));
                let brush = if pointer.is_secondary { Some(ERASER) } else { self.editor.brush() };
                self.editor.work.cursor = cell;
                // A second finger takes back what the first has painted.
                self.editor.begin_stroke(brush.filter(|_| self.grip.pointers.len() == 1));
                self.move_cursor(cell);
            }
            (PointerPhase::Up, Some(held)) => {
                self.grip.pointers.remove(held);
                self.editor.end_stroke(&mut shell.tab);
                self.catch_up(shell);
            }
            (PointerPhase::Move, Some(held)) => {
                self.grip.pointers[held].1 = pointer.at;
                return if self.editor.is_painting() {
                    self.move_cursor(cell)
                } else {
                    self.drag()
                };
            }
            _ => {
                if !self.editor.is_painting() && viewport::window().contains(pointer.at) {
                    self.editor.work.cursor = cell;
                }
                return;
            }
        }
        let (middle, spread) = self.grip.span();
        self.grip.point = self.viewport.locate(middle);
        self.grip.spread = spread;
    }

    fn drag(&mut self) {
        let (middle, spread) = self.grip.span();
        let was = self.grip.spread;
        if spread.max(was) > spread.min(was) * ZOOM_STEP.sqrt() {
            self.grip.spread = spread;
            self.zoom(spread > was);
        }
        self.viewport.hold(self.grip.point, middle);
    }

    pub(super) fn let_go(&mut self, shell: &mut Shell) {
        self.editor.end_stroke(&mut shell.tab);
        self.grip.pointers.clear();
        self.glide = None;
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
                self.glide = Glide::after(press, step);
                self.step_cursor(step);
            }
            Key::StopStepping => self.glide = None,
            Key::EnterOrLeave if is_drawing => focus::move_to(".brushes [aria-pressed=true]"),
            Key::EnterOrLeave => focus::move_to("#board"),
            Key::Zoom { closer } => self.zoom(closer),
            Key::Tool(index) => self.take_tool(index),
            Key::Undo | Key::Redo => self.editor.travel(&mut shell.tab, key == Key::Undo),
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
