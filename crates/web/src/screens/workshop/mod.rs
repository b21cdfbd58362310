//! The workshop: a Classic game beside its numbers.

mod panel;

use super::{Opened, Screen, Shell, screen::Acts};
use crate::{
    platform::{dom, focus, history, storage::WebStore, task},
    ui::{
        self, Region, action,
        field::{self, Field},
        icons,
        words::{self, say},
    },
};
use maud::html;
use nearmiss_client::{
    Phase,
    devices::{Focus, Pointer, PointerPhase, Press},
    route::{Course, Route, Tinkering},
    share::Link,
    workshop::{Driver, Workbench},
};
use nearmiss_games::{Entry, Listing};
use nearmiss_save::{Command, Store};
use nearmiss_sim::{Button, Setup, replay::ReplayError};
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
    /// The number with this index.
    Set(usize),
    Explain(usize),
    Reset,
    Flip(Switch),
    PauseOrResume,
    Step {
        forward: bool,
    },
    Replay,
    CopyLink,
}

impl action::Action for Action {}

struct Workshop {
    game: &'static Listing,
    bench: Workbench,
    field: Field,
    x_ray: XRay,
    /// The number whose lesson shows.
    explained: Option<usize>,
    changes_made: u32,
    transport: Region,
    links: Region,
    shown: Option<(Phase, Driver)>,
}

pub fn open(
    shell: &mut Shell,
    Tinkering { game, changes, seed }: Tinkering,
    entry: &'static Entry,
) -> Opened {
    let seed = seed.unwrap_or_else(|| shell.tab.random_seed() % 1_000_000);
    let bench = Workbench::open(entry, &changes, seed).map_err(ReplayError::Setup)?;
    dom::use_styles(include_str!("../../../page/styles/workshop.css"));
    let back = html! { a.tool href=(Route::Menu) aria-label=(say(&words::MENU)) title=(say(&words::MENU)) { (icons::BACK) } };
    ui::show_fixed(
        say(&words::WORKSHOP),
        &field::markup(game, "workshop", &back, &panel::markup(shell, game, &bench)),
    );
    dom::flag(&dom::get("#arena"), "data-surface", true);
    let mut field = Field::new(bench.mode, &bench.picture());
    field.may_turn = false;
    field.fit(&bench.show);
    let mut workshop = Workshop {
        game,
        bench,
        field,
        x_ray: XRay::default(),
        explained: None,
        changes_made: 0,
        transport: Region::new("#transport"),
        links: Region::new("#links"),
        shown: None,
    };
    workshop.show_values();
    focus::move_to("#run");
    Ok(Box::new(workshop))
}

impl Workshop {
    /// The changed game, as anyone can play it.
    fn course(&self) -> Route {
        let mode = self.game.mode(self.bench.mode.id).unwrap_or(self.game.lead_mode());
        Course {
            level: Setup::level_with(&self.bench.changes()),
            ..Course::ordinary(self.game, mode)
        }
        .into()
    }

    fn show_values(&mut self) {
        panel::show_values(&self.bench);
        self.links.show(panel::links(&self.course(), !self.bench.changes().is_empty()));
    }

    fn note_new_values(&mut self, shell: &mut Shell) {
        self.show_values();
        self.changes_made += 1;
        let change = self.changes_made;
        shell.reply(task::sleep(ADDRESS_MILLISECONDS), move |it: &mut Self, shell, ()| {
            if it.changes_made == change {
                let (game, changes) = (it.game, it.bench.changes());
                // Without a store, a room merely cannot offer this game.
                let _ = WebStore::workshop().set(game.id, &changes);
                shell.navigation.replace(&Route::Workshop(Tinkering {
                    game,
                    changes,
                    seed: Some(it.bench.seed),
                }));
            }
        });
    }

    fn explain(&mut self, index: Option<usize>) {
        if std::mem::replace(&mut self.explained, index) != index {
            panel::show_lesson(self.game, &self.bench, index);
        }
    }
}

impl Acts for Workshop {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        match action {
            Action::Set(index) => {
                value.parse().into_iter().for_each(|value| self.bench.set(index, value));
                // A lesson that closed above a slider would move it from under the finger.
                if self.explained.is_none_or(|open| open > index) {
                    self.explain(Some(index));
                }
                self.note_new_values(shell);
            }
            Action::Explain(index) => {
                self.explain(Some(index).filter(|_| self.explained != Some(index)))
            }
            Action::Reset => {
                self.bench.reset();
                self.note_new_values(shell);
            }
            Action::Flip(switch) => {
                let XRay { shapes, velocities, reach } = &mut self.x_ray;
                match switch {
                    Switch::Shapes => *shapes ^= true,
                    Switch::Velocities => *velocities ^= true,
                    Switch::Reach => *reach = reach.xor(Some(self.bench.workshop.reach)),
                }
            }
            Action::PauseOrResume => self.bench.is_paused ^= true,
            Action::Step { forward } => self.bench.step(forward),
            Action::Replay => self.bench.replay(),
            Action::CopyLink => ui::share::copy(Link {
                url: format!("{}{}", history::page_url(), self.course()),
                is_whole: true,
            }),
        }
        self.shown = None;
    }
}

impl Screen for Workshop {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        if shell.stick != nearmiss_sim::Vec2::ZERO && focus::kind() == Focus::Page {
            self.bench.take_over();
        }
        self.bench.controls.stick = shell.stick;
        let is_moving = self.bench.frame(seconds);
        let Workbench { entry, show, driver, .. } = &mut self.bench;
        show.scene.set_comfort(shell.comfort);
        // A try that plays over and over would soon be too much to hear, and to see flash.
        if *driver == Driver::Learner && is_moving {
            field::perform(entry, show, &mut *shell.audio);
        } else {
            show.scene.forbid_flashes();
            show.scene.take_cues();
        }
        let (picture, x_ray) = (self.bench.picture(), self.x_ray);
        self.field.draw_under(&picture, seconds, &|pen| x_ray.draw(&picture.show.run, pen));
        if self.shown.replace((picture.phase, self.bench.driver)) != self.shown {
            shell.audio.stop_loops();
            self.field.describe(&picture);
            self.transport.show(panel::transport(&self.bench, x_ray));
        }
        is_moving
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        let action = match (&*press.code, press.command) {
            ("Comma", _) => Action::Step { forward: false },
            ("Period", _) => Action::Step { forward: true },
            ("Escape" | "Shift", _) if press.down => return false,
            // A gamepad has no Tab, so its pause button leads to the numbers and back.
            (_, Some(Command::Pause)) if press.is_pad() && press.is_fresh() => {
                focus::move_to(if press.focus == Focus::Page { "#play" } else { "#run" });
                return true;
            }
            (_, Some(Command::Pause)) if press.is_fresh() => Action::PauseOrResume,
            (_, Some(Command::Restart)) => Action::Replay,
            (_, Some(Command::Play(button))) => {
                let is_the_controls = match press.focus {
                    Focus::Page => false,
                    Focus::Slider => press.is_pad() || press.arrow().is_some(),
                    _ => press.is_pad() || button == Button::Action,
                };
                if !is_the_controls || !press.down {
                    self.bench.controls.press(press);
                }
                if !is_the_controls && press.is_fresh() {
                    self.bench.take_over();
                    focus::move_to("#run");
                }
                return !is_the_controls;
            }
            _ => return false,
        };
        if press.down {
            self.act(shell, action, "");
        }
        true
    }

    fn release_keys(&mut self) {
        self.bench.controls.release_keys();
    }

    fn pointer(&mut self, _: &mut Shell, pointer: &Pointer) {
        match pointer.phase {
            PointerPhase::Down(_) => self.bench.take_over(),
            // After a drag or a click, the arrows and Space are the game's again.
            PointerPhase::Up if focus::kind() != Focus::Page => focus::move_to("#run"),
            _ => {}
        }
        self.bench.controls.pointer(pointer, self.field.layout.camera.zoom);
    }

    fn resize(&mut self) {
        self.field.fit(&self.bench.show);
    }

    fn repaint(&mut self) {
        self.field.repaint(&self.bench.show);
    }

    fn interrupt(&mut self, _: &mut Shell) {
        self.bench.interrupt();
    }
}
