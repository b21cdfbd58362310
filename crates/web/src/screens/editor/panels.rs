//! The editor's markup.

use super::{Work, library::Kept, trial::Trial};
use crate::{
    canvas::Painter,
    dom, field, files,
    hud::{self, tool},
    icons::{self, Icon},
    screens::button,
    shell::Shell,
    words::{self, editor::*, fill, say},
};
use maud::{Markup, html};
use nearmiss_games::{
    pilot::Skill,
    ratman::{
        ENTRY, MazeRenderer,
        maze::{BUILT_IN, Brush, CELL, MAX_SIDE, MIN_SIDE, Maze, Problem, Tile, centre},
        words as maze_words,
    },
};
use nearmiss_save::{Board, Command};
use nearmiss_sim::{Button, IVec2, Setup, Vec2};
use nearmiss_stage::{Pen, Text};

/// Keys 1 to 8. The last has no brush, and moves the view.
pub static TOOLS: [(Option<Brush>, &Text); 8] = [
    (Some(Brush::Tile(Tile::Wall)), &WALL),
    (Some(Brush::Tile(Tile::Floor)), &FLOOR),
    (Some(Brush::Tile(Tile::Cheese)), &CHEESE),
    (Some(Brush::Tile(Tile::Catnip)), &CATNIP),
    (Some(Brush::Rat), &RAT),
    (Some(Brush::Cat), &CAT),
    (Some(Brush::Tile(Tile::Door)), &DOOR),
    (None, &MOVE),
];

static UNDO_ICON: Icon = Icon("M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3");
static ZOOM_IN_ICON: Icon = Icon("M5 12h14M12 5v14");
static ZOOM_OUT_ICON: Icon = Icon("M5 12h14");
static MIRROR_ICON: Icon = Icon("M12 3v18M8 8v8l-5-4zM16 8v8l5-4z");
static MOVE_ICON: Icon =
    Icon("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3");
static CHEESE_ICON: Icon = Icon("M3 12 15 5q5 2 6 7v7H3v-7h18M9 16h.1M15 15h.1");
static DICE_ICON: Icon = Icon("M4 4h16v16H4zM9 9h.1M15 15h.1M15 9h.1M9 15h.1");
static BLANK_ICON: Icon = Icon("M4 4h16v16H4z");
static BIN_ICON: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
static TICK_ICON: Icon = Icon("M5 13l5 5 9-11");

pub fn page(shell: &Shell) -> Markup {
    let key = |button, slot| {
        crate::devices::keycap(shell.settings.bindings.code(Command::Play(button), slot))
    };
    html! {
        .editor data-style=(field::palette(&ENTRY)) {
            header {
                a.tool href="#/" aria-label=(say(&words::MENU)) { (icons::BACK) }
                h1 { (say(&EDITOR)) }
                input #name type="text" data-do="name" autocomplete="off" aria-label=(say(&NAME)) placeholder=(say(&UNTITLED));
                (tool("undo", &UNDO_ICON, &UNDO))
                (tool("redo", &UNDO_ICON, &REDO))
                (tool("zoom-out", &ZOOM_OUT_ICON, &ZOOM_OUT))
                (tool("zoom-in", &ZOOM_IN_ICON, &ZOOM_IN))
            }
            .easel {
                #board data-surface tabindex="0" role="application" aria-label=(say(&MAZE)) aria-describedby="help" {
                    #sheet { canvas {} svg #marks aria-hidden="true" { @for _ in 0..MAX_SIDE { path d="" {} } } }
                }
                p #refusal role="alert" {}
            }
            .sides {
                div {
                    section.sheet {
                        .brushes {
                            @for (index, (brush, name)) in TOOLS.iter().enumerate() {
                                button.button data-do="tool" value=(index) title=(index + 1) {
                                    @if brush.is_some() { canvas {} } @else { (MOVE_ICON) }
                                    (say(name))
                                }
                            }
                        }
                        .buttons.aids {
                            (tool("mirror-x", &MIRROR_ICON, &MIRROR_ACROSS))
                            (tool("mirror-y", &MIRROR_ICON, &MIRROR_DOWN))
                            (button("fill", &CHEESE_ICON, &FILL))
                        }
                    }
                    section.sheet { ul #checks aria-live="polite" {} #trying {} }
                    p #help {
                        span.for-keys { (key(Button::Action, 0)) " " (say(&KEY_HELP)) }
                        span.for-pad { (key(Button::Action, 2)) " " (say(&PAD_HELP)) }
                        span.for-touch { (say(&TOUCH_HELP)) }
                        " " (say(&PORTAL_HELP))
                    }
                }
                div {
                    section.sheet {
                        .row {
                            h2 { (say(&SIZE)) small { (MIN_SIDE) "–" (MAX_SIDE) } }
                            .buttons { (side("width", &WIDTH)) "×" (side("height", &HEIGHT)) }
                        }
                        h2 { (say(&START_FROM)) }
                        .pair { (button("blank", &BLANK_ICON, &BLANK)) (button("generate", &DICE_ICON, &GENERATE)) }
                        .starts {
                            @for (index, built_in) in BUILT_IN.iter().enumerate() {
                                button.button data-do="built-in" value=(index) { (say(maze_words::maze_name(*built_in))) }
                            }
                        }
                    }
                    section.sheet {
                        h2 { (say(&LIBRARY)) }
                        .pair {
                            (button("copy-link", &icons::LINK, &words::COPY_LINK))
                            (button("download", &icons::DOWNLOAD, &DOWNLOAD))
                            (files::picker(&OPEN_FILE))
                            button.button #save data-do="save" {}
                        }
                        ul #open {}
                        ul #library {}
                    }
                }
            }
        }
    }
}

fn side(id: &str, label: &Text) -> Markup {
    html! { input id=(id) type="number" data-do=(id) required min=(MIN_SIDE) max=(MAX_SIDE) aria-label=(say(label)); }
}

/// Gives each brush's button the middle of a small maze that the brush has painted.
pub fn paint_brushes() {
    const SIDE: f32 = 36.0;
    let middle = IVec2::splat(MIN_SIDE / 2);
    for (canvas, (brush, _)) in dom::all(".brushes canvas").into_iter().zip(&TOOLS) {
        let (mut maze, mut pen) = (Maze::blank(IVec2::ZERO), Pen::default());
        let cells =
            if matches!(brush, Some(Brush::Tile(tile)) if tile.is_food()) { 1.0 } else { 1.6 };
        if matches!(brush, Some(Brush::Tile(tile)) if !tile.is_open()) {
            maze.paint(middle - IVec2::X, Brush::Tile(Tile::Wall));
            maze.paint(middle + IVec2::X, Brush::Tile(Tile::Wall));
        }
        brush.map(|brush| maze.paint(middle, brush));
        MazeRenderer::default().draw(&maze, &mut pen);
        let mut painter = Painter::new(canvas, true);
        painter.resize(Vec2::splat(SIDE), SIDE / cells / CELL);
        painter.paint(&pen.draws, centre(middle) - cells * CELL / 2.0);
    }
}

/// Shows which tools are in hand.
pub fn show_tools(work: &Work) {
    let press = |button: &web_sys::Element, on| {
        dom::set(button, "aria-pressed", if on { "true" } else { "false" })
    };
    for (index, button) in dom::all(".brushes button").iter().enumerate() {
        press(button, index == work.tool);
    }
    press(&dom::get("#mirror-x"), work.mirror.x > 0);
    press(&dom::get("#mirror-y"), work.mirror.y > 0);
}

/// Tells a screen reader what the cursor is on.
pub fn announce_cell(maze: &Maze, cell: IVec2) {
    let brush = maze.brush_at(cell);
    if let Some((_, name)) = TOOLS.iter().find(|tool| tool.0 == brush) {
        dom::announce(&fill(&AT_CELL, &[&say(name), &(cell.x + 1), &(cell.y + 1)]));
    }
}

/// An SVG path round each run of `cells` along a row. They are in reading order.
fn outline(cells: &[IVec2]) -> String {
    let mut path = String::new();
    for run in cells.chunk_by(|&cell, &next| next == cell + IVec2::X) {
        path += &format!("M{0} {1}h{2}v1H{0}z", run[0].x, run[0].y, run.len() as i32);
    }
    path
}

/// Marks the cells at fault. Each row has its own path, so that a stroke redraws only its rows.
pub fn mark(problems: &[Problem]) {
    for (row, path) in (0..).zip(dom::all("#marks path")) {
        let mut marks = String::new();
        for Problem { cells, .. } in problems {
            let start = |row| cells.partition_point(|cell| cell.y < row);
            marks += &outline(&cells[start(row)..start(row + 1)]);
        }
        if path.get_attribute("d").as_ref() != Some(&marks) {
            dom::set(&path, "d", &marks);
        }
    }
}

pub fn view_box(maze: &Maze) -> String {
    format!("0 0 {} {}", maze.size().x, maze.size().y)
}

pub fn checks(problems: &[Problem]) -> Markup {
    html! {
        @for (index, problem) in problems.iter().enumerate() {
            li {
                button.flaw data-do="problem" value=(index) {
                    (say(&maze_words::flaw(problem.flaw)))
                    @if problem.cells.len() > 1 { b { "×" (problem.cells.len()) } }
                }
            }
        }
        @if problems.is_empty() { li.sound { (TICK_ICON) (say(&READY)) } }
    }
}

/// The ways to play the maze, with its best scores and the pilots' wins.
pub fn trying(shell: &mut Shell, maze: &Maze, playable: bool, trial: Option<&Trial>) -> Markup {
    let setup = Setup { level: maze.pack(), ..Setup::default() };
    let history = &shell.save().history;
    let is_running = trial.is_some_and(Trial::is_running);
    html! {
        .pair {
            @for mode in ENTRY.current_modes() {
                button.button.primary id=(mode.id) data-do="play" value=(mode.id) disabled[!playable] {
                    (fill(&PLAY_MODE, &[&words::mode_name(mode)]))
                    @if let Some(best) = history.best(&Board::of(&ENTRY.header(mode, setup.clone()))) {
                        small { (say(&words::BEST)) " " (hud::score(mode.unit, best.score)) }
                    }
                }
            }
        }
        button.button #trial data-do="trial" disabled[!playable] {
            (say(if is_running { &STOP_TRIAL } else { &START_TRIAL }))
        }
        table #wins {}
    }
}

pub fn wins(trial: &Trial) -> Markup {
    html! {
        tr {
            th { (say(&PILOT_WINS)) }
            @for mode in &trial.modes { th { (words::mode_name(mode)) } }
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

/// A maze in the library. Deleting one takes a second press, while it is `doomed`.
pub fn shelf(Kept { id, maze }: &Kept, doomed: &str) -> Markup {
    let mut walls = Vec::new();
    for (cell, &tile) in maze.cells().zip(maze.tiles()) {
        if tile == Tile::Wall {
            walls.push(cell);
        }
    }
    html! {
        li {
            button.kept id={ "open-" (id) } data-do="open" value=(id) {
                svg viewBox=(view_box(maze)) aria-hidden="true" { path d=(outline(&walls)) {} }
                span { b dir="auto" { (name(maze)) } small { (maze.size().x) " × " (maze.size().y) } }
            }
            button.tool.doomed[id == doomed] id={ "delete-" (id) } data-do="delete" value=(id) {
                @if id == doomed { (say(&SURE)) } @else { (BIN_ICON) span.unseen { (fill(&DELETE, &[&name(maze)])) } }
            }
        }
    }
}

pub fn name(maze: &Maze) -> &str {
    if maze.name().is_empty() { say(&UNTITLED) } else { maze.name() }
}
