//! The workshop: a Classic game beside its numbers.

mod editing;
mod numbers;
mod panel;

pub use numbers::describe;

use super::{Opened, Screen, Shell, screen::ActionHandler};
use crate::{
    platform::{dom, events, focus, history, storage::WebStore, task},
    ui::{
        self, Region, action,
        field::{self, Field},
        icons,
        words::{self, say},
    },
};
use editing::Typing;
use maud::html;
use nearmiss_client::{
    Phase,
    devices::{Focus, Pointer, PointerPhase, Press},
    editor::Key,
    route::{FreePlay, Route, WorkshopSetup},
    share::Link,
    workshop::{Driver, NumberEditor, Slide, Workbench, WorkshopKey},
};
use nearmiss_games::{Entry, Listing};
use nearmiss_sim::replay::ReplayError;
use nearmiss_stage::XRay;
use serde::{Deserialize, Serialize};

/// Safari allows the address to change only so often, so it waits for a slider to rest.
const ADDRESS_MILLISECONDS: u32 = 300;

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Switch {
    Shapes,
    Velocities,
    Reach,
}

#[derive(Serialize, Deserialize)]
enum Action {
    /// The number with this index, to its slider's value.
    Set(usize),
    Type(usize),
    Reset(usize),
    Explain(usize),
    /// In a number's field.
    Enter,
    ResetAll,
    Undo,
    /// The changes with this index among those that are set aside.
    Restore(usize),
    Flip(Switch),
    PauseOrResume,
    Step {
        forward: bool,
    },
    /// To the timeline's tick.
    Seek,
    Replay,
    CopyLink,
}

impl action::Action for Action {}

struct Workshop {
    game: &'static Listing,
    editor: NumberEditor,
    bench: Workbench,
    field: Field,
    x_ray: XRay,
    /// The number whose lesson shows.
    explained: Option<usize>,
    slide: Option<Slide>,
    typing: Option<Typing>,
    /// The changes as the address has them.
    addressed: String,
    buttons: Region,
    set_aside: Region,
    links: Region,
    shown: Option<(Phase, Driver)>,
}

pub fn open(
    shell: &mut Shell,
    WorkshopSetup { game, changes, seed }: WorkshopSetup,
    entry: &'static Entry,
) -> Opened {
    let seed = seed.unwrap_or_else(|| shell.tab.random_seed() % 1_000_000);
    let store = Box::new(WebStore::workshop());
    let editor = NumberEditor::open(game.id, &changes, store).map_err(ReplayError::Setup)?;
    let bench = Workbench::open(entry, editor.values(), seed).map_err(ReplayError::Setup)?;
    ui::use_styles(styles!("workshop.css"));
    let back = html! { a.tool href=(Route::Menu) aria-label=(say(&words::MENU)) title=(say(&words::MENU)) { (icons::BACK) } };
    ui::show_fixed(
        say(&words::WORKSHOP),
        &field::markup(game, "workshop", &back, &panel::markup(shell, game, &editor, &bench)),
    );
    dom::flag(&dom::get("#arena"), "data-surface", true);
    let mut field = Field::new(bench.mode, &bench.run_view());
    field.may_turn = false;
    field.fit(&bench.runner);
    let mut workshop = Workshop {
        game,
        addressed: editor.changes(),
        editor,
        bench,
        field,
        x_ray: XRay::default(),
        explained: None,
        slide: None,
        typing: None,
        buttons: Region::new("#buttons"),
        set_aside: Region::new("#aside"),
        links: Region::new("#links"),
        shown: None,
    };
    dom::render("#switches", &panel::switches(workshop.x_ray));
    workshop.show_numbers(shell);
    focus::move_to("#run");
    Ok(Box::new(workshop))
}

impl Workshop {
    /// The changed game, as anyone can play it.
    fn course(&self) -> Route {
        let mode = self.game.mode(self.bench.mode.id).unwrap_or(self.game.lead_mode());
        FreePlay { level: self.bench.level(), ..FreePlay::ordinary(self.game, mode) }.into()
    }

    /// Brings the game, the page and soon the address up to date with the numbers.
    fn show_numbers(&mut self, shell: &mut Shell) {
        self.bench.use_values(self.editor.values());
        self.shown = None;
        numbers::show_values(&self.editor, self.typing.as_ref().map(|typing| typing.index));
        // The list lies above the sliders, and would move one that is being dragged.
        if self.slide.is_none() {
            self.set_aside.show(panel::set_aside(self.game, &self.editor));
        }
        let changes = self.editor.changes();
        self.links.show(panel::links(&self.course(), !changes.is_empty()));
        shell.reply(task::sleep(ADDRESS_MILLISECONDS), move |it: &mut Self, shell, ()| {
            if it.editor.changes() == changes {
                it.write_address(shell);
            }
        });
    }

    /// Call too before anything that may lead away, or Back would return to older numbers.
    fn write_address(&mut self, shell: &mut Shell) {
        let changes = self.editor.changes();
        if changes != self.addressed {
            self.addressed = changes.clone();
            let setup = WorkshopSetup { game: self.game, changes, seed: Some(self.bench.seed) };
            shell.navigation.replace(&Route::Workshop(setup));
        }
    }
}

impl ActionHandler for Workshop {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let goes_on_typing = match (&action, &self.typing) {
            (Action::Type(index), Some(typing)) => *index == typing.index,
            _ => false,
        };
        if !goes_on_typing {
            self.finish_typing(shell);
        }
        match action {
            // The browser has moved the slider to a pointer, which may only be scrolling past.
            Action::Set(_) if self.slide.is_some() => {}
            Action::Set(index) => {
                self.editor.type_in(index, value);
                self.explain(index, true);
            }
            Action::Type(index) => {
                self.typing = Some(Typing { index, text: value.into() });
                self.editor.type_in(index, value);
                self.explain(index, true);
            }
            // This gives the keys back to the game, and puts a phone's keyboard away.
            Action::Enter => focus::move_to("#run"),
            Action::Reset(index) => self.editor.reset(index),
            Action::Explain(index) => self.explain(index, self.explained != Some(index)),
            Action::ResetAll => self.editor.reset_all(),
            Action::Undo => self.editor.undo(),
            Action::Restore(index) => {
                self.editor.restore(index);
                focus::move_to("#slider-0");
            }
            Action::Flip(switch) => {
                let XRay { shapes, velocities, reach } = &mut self.x_ray;
                match switch {
                    Switch::Shapes => *shapes = !*shapes,
                    Switch::Velocities => *velocities = !*velocities,
                    Switch::Reach if reach.is_some() => *reach = None,
                    Switch::Reach => *reach = Some(self.editor.workshop.reach),
                }
                dom::render("#switches", &panel::switches(self.x_ray));
            }
            Action::PauseOrResume => self.bench.pause_or_resume(),
            Action::Step { forward } => self.bench.step(forward),
            Action::Seek => self.bench.go_to(value.parse().unwrap_or(0)),
            Action::Replay => self.bench.replay(),
            Action::CopyLink => ui::share::copy(Link {
                url: format!("{}{}", history::page_url(), self.course()),
                is_whole: true,
            }),
        }
        self.show_numbers(shell);
    }
}

impl Screen for Workshop {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        self.watch_field(shell);
        if focus::kind() == Focus::Page {
            self.bench.steer(shell.pads.stick);
        }
        self.bench.controls.stick = shell.pads.stick;
        let is_moving = self.bench.frame(seconds);
        let Workbench { entry, runner, driver, .. } = &mut self.bench;
        runner.scene.set_comfort(shell.comfort);
        if is_moving {
            self.field.keep_pace(&mut shell.pace, shell.tab.machine.stopwatch(), runner);
        }
        // A try that plays over and over would soon be too much to hear, and to see flash.
        if *driver == Driver::Learner && is_moving {
            field::perform(entry, runner, &mut *shell.audio);
        } else {
            runner.hush();
        }
        let run_view = self.bench.run_view();
        let x_ray = self.x_ray;
        let are_figures_due =
            self.field.draw_under(&run_view, seconds, &|pen| x_ray.draw(&run_view.runner.run, pen));
        let showing = Some((run_view.phase, self.bench.driver));
        let has_changed = self.shown != showing;
        self.shown = showing;
        if has_changed {
            shell.audio.stop_loops();
            self.field.describe(&run_view);
            self.buttons.show(panel::buttons(&self.bench));
            dom::render("#driver", &panel::driver(&self.bench));
        }
        if has_changed || are_figures_due {
            panel::show_timeline(&self.bench);
        }
        is_moving
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        if press.is_fresh() && press.arrow().is_none() {
            self.write_address(shell);
        }
        let action = match WorkshopKey::of(press) {
            WorkshopKey::Step { forward } => Action::Step { forward },
            WorkshopKey::PauseOrResume => Action::PauseOrResume,
            WorkshopKey::Replay => Action::Replay,
            WorkshopKey::Unused => return false,
            WorkshopKey::ToNumbers => {
                focus::move_to("#play");
                return true;
            }
            WorkshopKey::ToGame => {
                focus::move_to("#run");
                return true;
            }
            WorkshopKey::ForControl => {
                // The game may have been holding it since before the focus moved.
                if !press.down {
                    self.bench.controls.press(press);
                }
                return false;
            }
            WorkshopKey::ForGame => {
                self.bench.controls.press(press);
                if press.is_fresh() {
                    self.bench.take_over();
                    focus::move_to("#run");
                }
                return true;
            }
        };
        if press.down {
            self.act(shell, action, "");
        }
        true
    }

    fn shortcut(&mut self, shell: &mut Shell, key: &events::Key) -> bool {
        let is_undo = Key::shortcut(&key.code, &key.typed, key.shift) == Some(Key::Undo);
        if is_undo {
            self.act(shell, Action::Undo, "");
        }
        is_undo
    }

    fn release_keys(&mut self) {
        self.bench.controls.release_keys();
    }

    fn pointer(&mut self, shell: &mut Shell, pointer: &Pointer) {
        match pointer.phase {
            PointerPhase::Down(_) if dom::bounds(&dom::get("#shelf")).contains(pointer.at) => {
                self.begin_slide(shell, pointer);
                return;
            }
            PointerPhase::Down(_) => {
                self.finish_typing(shell);
                self.bench.take_over();
                focus::move_to("#run");
            }
            PointerPhase::Move => self.follow_slide(shell, pointer),
            PointerPhase::Up => {
                self.end_slide(shell, pointer);
                self.write_address(shell);
                // After a drag or a click, the arrows and Space are the game's again.
                if !matches!(focus::kind(), Focus::Page | Focus::Stepper) {
                    focus::move_to("#run");
                }
            }
        }
        self.bench.controls.pointer(pointer, self.field.layout.camera.zoom);
    }

    fn resize(&mut self) {
        self.field.fit(&self.bench.runner);
    }

    fn repaint(&mut self) {
        self.field.repaint(&self.bench.runner);
    }

    fn interrupt(&mut self, _: &mut Shell) {
        self.bench.interrupt();
    }

    fn note_change(&mut self, shell: &mut Shell) {
        self.editor.note_other_tab();
        self.show_numbers(shell);
    }
}
