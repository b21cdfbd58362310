//! Strokes, and the pointers, keys and gamepads that make them.

use super::{
    Editor,
    board::{self, ZOOM_STEP},
    draft::Change,
    panels::TOOLS,
};
use crate::{
    devices::{Pointer, PointerPhase, Press},
    dom,
    shell::Shell,
    words::say,
};
use nearmiss_games::ratman::maze::{Brush, Cause, Maze, Tile};
use nearmiss_save::Command;
use nearmiss_sim::{Button, IVec2, Input, Vec2};

const ERASER: Brush = Brush::Tile(Tile::Floor);
/// A gamepad's direction repeats after this many seconds, and then at this interval.
const REPEAT_DELAY: f32 = 0.3;
const REPEAT_INTERVAL: f32 = 0.07;

/// What is being painted. It reaches the draft only when it ends, as one change.
pub struct Stroke {
    pub maze: Maze,
    brush: Brush,
}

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

/// A gamepad's direction that is being held.
pub struct Glide {
    step: IVec2,
    by_stick: bool,
    wait: f32,
}

impl Editor {
    /// `cell` and its mirror images.
    pub(super) fn twins(&self, cell: IVec2) -> [IVec2; 4] {
        let across = (self.work.draft.maze.size() - 1 - 2 * cell) * self.work.mirror;
        [cell, cell + across * IVec2::X, cell + across * IVec2::Y, cell + across]
    }

    fn begin_stroke(&mut self, brush: Option<Brush>) {
        self.stroke = brush.map(|brush| Stroke { maze: self.work.draft.maze.clone(), brush });
        self.move_cursor(self.work.cursor);
    }

    pub(super) fn end_stroke(&mut self, shell: &mut Shell) {
        if let Some(stroke) = self.stroke.take() {
            self.edit(shell, stroke.maze, Change::Paint);
        }
    }

    /// Paints every cell on the way that is in view, so that a quick stroke has no gaps.
    fn move_cursor(&mut self, to: IVec2) {
        let mut cell = std::mem::replace(&mut self.work.cursor, to);
        let Some(mut stroke) = self.stroke.take() else { return };
        if !matches!(stroke.brush, Brush::Tile(_)) {
            // The rat or a cat is carried, and leaves no trail.
            (stroke.maze, cell) = (self.work.draft.maze.clone(), to);
        }
        let (from, steps) = (cell.as_vec2(), (to - cell).abs().max_element());
        let in_view = self.board.in_view();
        for step in 0..=steps {
            cell = from.lerp(to.as_vec2(), step as f32 / steps.max(1) as f32).round().as_ivec2();
            let count = match stroke.brush {
                _ if !in_view.contains(cell.as_vec2() + 0.5) => 0,
                Brush::Rat => 1,
                _ => 4,
            };
            for &twin in &self.twins(cell)[..count] {
                if !stroke.maze.paint(twin, stroke.brush) && stroke.maze.tile(twin).is_some() {
                    dom::toast(say(&nearmiss_games::ratman::words::cause(Cause::FifthCat)));
                }
            }
        }
        (self.stroke, self.is_checked) = (Some(stroke), false);
    }

    /// One pointer paints. Two, or one with no brush, move the view.
    pub(super) fn point(&mut self, shell: &mut Shell, pointer: &Pointer) {
        let cell = self.board.locate(pointer.at).floor().as_ivec2();
        let held = self.grip.pointers.iter().position(|held| held.0 == pointer.id);
        match (pointer.phase, held) {
            (PointerPhase::Down, _) => {
                self.grip.pointers.retain(|held| held.0 != pointer.id);
                self.grip.pointers.push((pointer.id, pointer.at));
                let brush = if pointer.is_secondary { Some(ERASER) } else { self.brush() };
                // A second finger takes back what the first has painted.
                (self.work.cursor, self.is_checked) = (cell, false);
                self.begin_stroke(brush.filter(|_| self.grip.pointers.len() == 1));
            }
            (PointerPhase::Up, Some(held)) => {
                self.grip.pointers.remove(held);
                self.end_stroke(shell);
            }
            (PointerPhase::Move, Some(held)) => {
                self.grip.pointers[held].1 = pointer.at;
                return if self.stroke.is_some() { self.move_cursor(cell) } else { self.drag() };
            }
            _ => {
                if self.stroke.is_none() && board::window().contains(pointer.at) {
                    self.work.cursor = cell;
                }
                return;
            }
        }
        let (middle, spread) = self.grip.span();
        (self.grip.point, self.grip.spread) = (self.board.locate(middle), spread);
    }

    fn drag(&mut self) {
        let ((middle, spread), was) = (self.grip.span(), self.grip.spread);
        if spread.max(was) > spread.min(was) * ZOOM_STEP.sqrt() {
            self.grip.spread = spread;
            self.zoom(spread > was);
        }
        self.board.hold(self.grip.point, middle);
    }

    pub(super) fn let_go(&mut self, shell: &mut Shell) {
        self.end_stroke(shell);
        self.grip.pointers.clear();
        self.glide = None;
    }

    fn brush(&self) -> Option<Brush> {
        TOOLS[self.work.tool].0
    }

    /// Returns whether the press was used.
    pub(super) fn key(&mut self, shell: &mut Shell, press: &Press) -> bool {
        let code = press.code.as_str();
        let is_on_board = dom::focus_is("#board");
        let button = match code {
            "Enter" | "NumpadEnter" => Some(Button::Action),
            "Delete" | "Backspace" => Some(Button::Special),
            // It is on its way to Shift+Tab or Ctrl+Shift+Z.
            "Shift" => None,
            _ => press.button(),
        };
        match button {
            Some(Button::Action | Button::Special) if !press.down => self.end_stroke(shell),
            Some(_) if !press.down => self.glide = None,
            _ if !press.down || dom::focus_is("input") && !press.is_pad() => return false,
            Some(_) if !is_on_board => return false,
            Some(Button::Action | Button::Special) if press.repeat => {}
            Some(button @ (Button::Action | Button::Special)) => {
                self.end_stroke(shell);
                self.step_cursor(IVec2::ZERO);
                let brush = if button == Button::Action { self.brush() } else { Some(ERASER) };
                self.begin_stroke(brush);
            }
            Some(direction) => {
                let step = Input::holding(&[direction]).axes().as_ivec2();
                let glide = Glide { step, by_stick: code == Press::STICK, wait: REPEAT_DELAY };
                self.glide = press.is_pad().then_some(glide);
                self.step_cursor(step);
            }
            None if press.command == Some(Command::Pause) && (is_on_board || press.is_pad()) => {
                dom::focus(if is_on_board { ".brushes [aria-pressed=true]" } else { "#board" });
            }
            None => match code.as_bytes() {
                b"Equal" | b"NumpadAdd" | b"Pad7" => self.zoom(true),
                b"Minus" | b"NumpadSubtract" | b"Pad6" => self.zoom(false),
                b"Pad4" => self.take_tool(self.work.tool + TOOLS.len() - 1),
                b"Pad5" => self.take_tool(self.work.tool + 1),
                b"Pad2" => self.travel(shell, true),
                [b'D', .., digit @ b'1'..=b'8'] => self.take_tool((digit - b'1').into()),
                _ => return false,
            },
        }
        is_on_board || press.down
    }

    pub(super) fn step_cursor(&mut self, step: IVec2) {
        let maze = &self.work.draft.maze;
        let cell = (self.work.cursor + step).min(maze.size() - 1).max(IVec2::ZERO);
        self.board.reveal(cell);
        self.move_cursor(cell);
        super::panels::announce_cell(self.shown(), cell);
    }

    /// Repeats a gamepad's direction, as a keyboard does by itself.
    pub(super) fn glide_on(&mut self, shell: &Shell, seconds: f32) {
        self.glide.take_if(|glide| glide.by_stick && shell.stick == Vec2::ZERO);
        let Some(glide) = &mut self.glide else { return };
        glide.wait -= seconds;
        if glide.wait < 0.0 {
            glide.wait = REPEAT_INTERVAL;
            let step = glide.step;
            self.step_cursor(step);
        }
    }
}
