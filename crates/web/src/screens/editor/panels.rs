//! The editor's markup.

use super::{actions::Action, tools};
use crate::{
    platform::dom,
    screens::Shell,
    ui::{
        action::code,
        icons::{self, Icon},
        widgets::{self, button, keycap, repeating_tool, tool},
        words::{self, editor::*, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::{
    editor::{MazeEditor, TOOLS, Trial},
    route::Route,
};
use nearmiss_games::{
    Entry, Listing,
    pilot::Skill,
    ratman::{
        self,
        maze::{BUILT_IN, MAX_SIDE, MIN_SIDE, Maze, Problem},
    },
};
use nearmiss_save::{Bindings, Category, Command, History};
use nearmiss_sim::{Button, Setup};
use nearmiss_stage::Text;

static ZOOM_IN_ICON: Icon = Icon("M5 12h14M12 5v14");
static ZOOM_OUT_ICON: Icon = Icon("M5 12h14");
static MIRROR_ICON: Icon = Icon("M12 3v18M8 8v8l-5-4zM16 8v8l5-4z");
static MOVE_ICON: Icon =
    Icon("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3");
static CHEESE_ICON: Icon = Icon("M3 12 15 5q5 2 6 7v7H3v-7h18M9 16h.1M15 15h.1");
static DICE_ICON: Icon = Icon("M4 4h16v16H4zM9 9h.1M15 15h.1M15 9h.1M9 15h.1");
static BLANK_ICON: Icon = Icon("M4 4h16v16H4z");
static TICK_ICON: Icon = Icon("M5 13l5 5 9-11");

pub fn page(shell: &Shell, game: &Listing) -> Markup {
    let bindings = &shell.tab.settings().bindings;
    let key = |slot| keycap(&shell.keycaps.cap(bindings.code(Command::Play(Button::Action), slot)));
    html! {
        .editor data-style=(widgets::palette(game)) {
            header {
                a.tool href=(Route::Menu) aria-label=(say(&words::MENU)) { (icons::BACK) }
                h1 { (say(&EDITOR)) }
                input #name type="text" data-do=(code(&Action::Name)) autocomplete="off" aria-label=(say(&NAME)) placeholder=(say(&UNTITLED));
                (repeating_tool("undo", &Action::Undo, &icons::UNDO, &UNDO))
                (repeating_tool("redo", &Action::Redo, &icons::UNDO, &REDO))
                (repeating_tool("zoom-out", &Action::Zoom { closer: false }, &ZOOM_OUT_ICON, &ZOOM_OUT))
                (repeating_tool("zoom-in", &Action::Zoom { closer: true }, &ZOOM_IN_ICON, &ZOOM_IN))
            }
            .easel {
                #board data-surface data-sized tabindex="0" role="application" aria-label=(say(&MAZE)) aria-describedby="help" {
                    #sheet { canvas {} svg #marks aria-hidden="true" { @for _ in 0..MAX_SIDE { path d="" {} } } }
                }
                #refusal role="alert" {}
            }
            .sides {
                div {
                    section.sheet {
                        .brushes {
                            @for (index, (brush, name)) in TOOLS.iter().zip(tools::NAMES).enumerate() {
                                button.button data-do=(code(&Action::Tool(index))) title=(index + 1) {
                                    @if brush.is_some() { canvas {} } @else { (MOVE_ICON) }
                                    (say(name))
                                }
                            }
                        }
                        .buttons.aids {
                            (tool("mirror-x", &Action::Mirror { axis: 0 }, &MIRROR_ICON, &MIRROR_ACROSS))
                            (tool("mirror-y", &Action::Mirror { axis: 1 }, &MIRROR_ICON, &MIRROR_DOWN))
                            (button("fill", &Action::Fill, &CHEESE_ICON, &FILL))
                        }
                    }
                    section.sheet.ways {
                        ul #checks aria-live="polite" {}
                        #trying {}
                        (button("edit", &Action::Edit, &icons::PENCIL, &words::EDIT_MAZE))
                    }
                    p #help {
                        span.for-keys { (key(0)) " " (say(&KEY_HELP)) }
                        span.for-pad { (key(Bindings::PAD_SLOT)) " " (say(&PAD_HELP)) }
                        span.for-touch { (say(&TOUCH_HELP)) }
                        " " (say(&PORTAL_HELP))
                    }
                }
                div {
                    section.sheet {
                        .row {
                            h2 { (say(&SIZE)) small { (MIN_SIDE) "–" (MAX_SIDE) } }
                            .buttons { (side("width", 0, &WIDTH)) "×" (side("height", 1, &HEIGHT)) }
                        }
                        button.button #resize data-do=(code(&Action::Resize)) { (say(&RESIZE)) }
                        h2 { (say(&START_FROM)) }
                        .pair { (button("blank", &Action::Blank, &BLANK_ICON, &BLANK)) (button("generate", &Action::Generate, &DICE_ICON, &GENERATE)) }
                        .starts {
                            @for (index, built_in) in BUILT_IN.iter().enumerate() {
                                button.button data-do=(code(&Action::BuiltIn(index))) { (say(ratman::words::maze_name(*built_in))) }
                            }
                        }
                    }
                    section.sheet {
                        h2 { (say(&LIBRARY)) }
                        .pair {
                            (button("copy-link", &Action::CopyLink, &icons::LINK, &words::COPY_LINK))
                            (button("download", &Action::Download, &icons::DOWNLOAD, &DOWNLOAD))
                            (widgets::picker(&OPEN_FILE))
                            button.button #save data-do=(code(&Action::Save)) {}
                        }
                        ul #library {}
                        p { (say(&NOT_KEPT)) }
                    }
                }
            }
            #legend {}
        }
    }
}

fn side(id: &str, axis: usize, label: &Text) -> Markup {
    html! { input id=(id) type="number" data-do=(code(&Action::Side { axis })) required min=(MIN_SIDE) max=(MAX_SIDE) aria-label=(say(label)); }
}

pub fn checks(problems: &[Problem]) -> Markup {
    html! {
        @for (index, problem) in problems.iter().enumerate() {
            li {
                button.flaw data-do=(code(&Action::Problem(index))) {
                    (say(&ratman::words::flaw(problem.flaw)))
                    @if problem.cells.len() > 1 { b { "×" (problem.cells.len()) } }
                }
            }
        }
        @if problems.is_empty() { li.sound { (TICK_ICON) (say(&READY)) } }
    }
}

/// The ways to play the maze, with its best scores and the pilots' wins.
pub fn trying(history: History, entry: &Entry, editor: &MazeEditor) -> Markup {
    let setup = Setup { level: editor.maze().pack(), ..Setup::default() };
    let playable = editor.problems().is_empty();
    let is_running = editor.trial.as_ref().is_some_and(Trial::is_running);
    html! {
        .pair {
            @for mode in entry.current_modes() {
                button.button.primary id=(mode.id) data-do=(code(&Action::Play(mode.id.into()))) disabled[!playable] {
                    (fill(&PLAY_MODE, &[&words::mode_name(mode.id)]))
                    @if let Some(best) = history.best(&Category::of(&entry.header(mode, setup.clone()))) {
                        small { (say(&words::BEST)) " " (words::score(mode.unit, best.score)) }
                    }
                }
            }
        }
        button.button #trial data-do=(code(&Action::Trial)) disabled[!playable] {
            (say(if is_running { &STOP_TRIAL } else { &START_TRIAL }))
        }
        table #wins {}
    }
}

pub fn wins(trial: &Trial) -> Markup {
    html! {
        tr {
            th { (say(&PILOT_WINS)) }
            @for mode in &trial.modes { th { (words::mode_name(mode.id)) } }
        }
        @for skill in Skill::ALL {
            tr {
                th scope="row" { (say(skill.choose([&NOVICE, &GOOD, &ACE]))) }
                @for mode in 0..trial.modes.len() {
                    @let (wins, runs) = trial.tally(skill, mode);
                    td data-style={ "--won:" (wins * 100 / runs.max(1)) "%" } {
                        @if runs > 0 { (wins) " / " (runs) } @else { "…" }
                    }
                }
            }
        }
    }
}

/// Says something of a file, over the maze.
pub fn show_banner(words: &str) {
    dom::render(
        "#refusal",
        &html! { p { (words) } (tool("close", &Action::Dismiss, &icons::CLOSE, &DISMISS)) },
    );
}

pub fn name(maze: &Maze) -> &str {
    if maze.name().is_empty() { say(&UNTITLED) } else { maze.name() }
}
