//! The editor's documents.

use crate::support::{Laptop, down};
use nearmiss_client::{
    Tab,
    devices::Focus,
    editor::{EditorState, FifthCat, Key, MazeEditor, name_after_file, typed_size},
    route::SentMaze,
};
use nearmiss_games::ratman::maze::{Brush, Grid, Maze, Tile};
use nearmiss_save::Memory;
use nearmiss_sim::{IVec2, Vec2, geometry::Rect, ivec2, vec2};

const WALL: Brush = Brush::Tile(Tile::Wall);

/// `notes` is the tab's own store, which outlasts a reload.
fn editor(tab: &mut Tab, notes: &Memory) -> MazeEditor {
    let work = EditorState::new(tab, notes, Maze::blank(ivec2(9, 7)));
    MazeEditor::open(tab, Box::new(notes.clone()), work)
}

fn draw(
    editor: &mut MazeEditor,
    tab: &mut Tab,
    brush: Brush,
    from: IVec2,
    to: IVec2,
) -> Result<(), FifthCat> {
    let in_view = Rect::between(Vec2::ZERO, vec2(8.0, 7.0));
    editor.work.cursor = from;
    editor.begin_stroke(Some(brush));
    let result = editor.move_cursor(to, in_view);
    editor.end_stroke(tab);
    result
}

fn row(editor: &MazeEditor, y: usize) -> String {
    editor.maze().to_text().lines().nth(y).unwrap().into()
}

fn names(editor: &MazeEditor) -> Vec<&str> {
    editor
        .library()
        .iter()
        .filter(|saved| !saved.is_deleted)
        .map(|saved| saved.maze.name())
        .collect()
}

/// What a new tab finds, the latest first.
fn stored(laptop: &Laptop) -> Vec<Maze> {
    let editor = editor(&mut laptop.tab(), &Memory::default());
    editor.library().iter().map(|saved| saved.maze.clone()).collect()
}

#[test]
fn a_quick_stroke_has_no_gaps_is_mirrored_stays_in_view_and_is_one_change() {
    let mut tab = Laptop::default().tab();
    let mut editor = editor(&mut tab, &Memory::default());
    editor.work.mirror = IVec2::Y;
    draw(&mut editor, &mut tab, Brush::Tile(Tile::Cheese), ivec2(3, 1), ivec2(8, 1)).unwrap();
    assert_eq!([row(&editor, 1), row(&editor, 5)], ["#  .....#"; 2]);
    editor.undo(&mut tab);
    assert_eq!((editor.maze(), editor.can_undo()), (&Maze::blank(ivec2(9, 7)), false));
}

#[test]
fn a_cat_is_carried_and_a_fifth_is_refused() {
    let mut tab = Laptop::default().tab();
    let mut editor = editor(&mut tab, &Memory::default());
    let results =
        [1, 2, 3, 4, 5].map(|x| draw(&mut editor, &mut tab, Brush::Cat, ivec2(x, 4), ivec2(x, 1)));
    assert_eq!(results, [Ok(()), Ok(()), Ok(()), Ok(()), Err(FifthCat)]);
    assert_eq!([row(&editor, 1), row(&editor, 4)], ["#CCCC   #", "#       #"]);
}

#[test]
fn a_maze_is_kept_once_it_is_changed_and_each_tab_reopens_its_own() {
    let (laptop, notes) = (Laptop::default(), Memory::default());
    let mut tab = laptop.tab();
    let mut first = editor(&mut tab, &notes);
    assert_eq!(names(&first), [""; 0]);
    first.rename(&mut tab, "One");
    draw(&mut first, &mut tab, WALL, ivec2(2, 2), ivec2(2, 2)).unwrap();

    let mut second = editor(&mut tab, &Memory::default());
    second.switch_to(Maze::blank(ivec2(7, 7)));
    second.rename(&mut tab, "Two");
    let reloaded = editor(&mut laptop.tab(), &notes);
    assert_eq!(reloaded.maze(), first.maze());
    assert_eq!(names(&reloaded), ["Two", "One"]);
}

#[test]
fn a_runs_level_leads_back_to_the_maze_that_has_its_name() {
    let mut tab = Laptop::default().tab();
    let mut editor = editor(&mut tab, &Memory::default());
    editor.rename(&mut tab, "Mine");
    let level = editor.maze().pack();
    editor.generate(&tab, ivec2(9, 7));
    editor.receive_sent(&mut tab, &SentMaze::Level(level)).unwrap();
    assert_eq!(names(&editor), ["Mine"]);
}

#[test]
fn an_address_with_the_maze_as_it_once_was_adds_no_copy() {
    let (laptop, notes) = (Laptop::default(), Memory::default());
    let mut tab = laptop.tab();
    let mut first = editor(&mut tab, &notes);
    first.rename(&mut tab, "Mine");
    let played = SentMaze::Level(first.maze().pack());
    let linked = SentMaze::Named(first.maze().to_bytes());
    draw(&mut first, &mut tab, WALL, ivec2(2, 2), ivec2(2, 2)).unwrap();
    let edited = first.maze().clone();
    first.receive_sent(&mut tab, &linked).unwrap();
    first.switch_to(edited.clone());
    first.receive_sent(&mut tab, &played).unwrap();
    assert_eq!(first.maze(), &edited);

    let mut reloaded = editor(&mut tab, &notes);
    reloaded.receive_sent(&mut tab, &played).unwrap();
    assert_eq!(stored(&laptop), [edited]);
}

#[test]
fn undoing_a_new_size_says_so_and_undoing_a_stroke_leaves_a_typed_size_alone() {
    let mut tab = Laptop::default().tab();
    let mut editor = editor(&mut tab, &Memory::default());
    editor.resize(&mut tab, ivec2(12, 9));
    draw(&mut editor, &mut tab, WALL, ivec2(2, 2), ivec2(2, 2)).unwrap();
    editor.take_changes();
    for (back, is_resized) in [(true, false), (true, true), (false, true)] {
        if back {
            editor.undo(&mut tab);
        } else {
            editor.redo(&mut tab);
        }
        assert_eq!(editor.take_changes().size, is_resized);
    }
}

#[test]
fn a_file_with_no_title_gives_the_maze_its_name() {
    let rows = Maze::blank(ivec2(7, 7)).to_text();
    for (title, file, name) in [
        ("", "small.classic.lay", "small.classic"),
        ("", "厨房", "厨房"),
        ("", "Untitled maze (1).txt", ""),
        ("Tiny\n", "other.txt", "Tiny"),
    ] {
        let mut grid = Grid::read(format!("{title}{rows}").as_bytes()).unwrap();
        name_after_file(&mut grid, file, &["Untitled maze"]);
        assert_eq!(grid.title, name);
    }
}

#[test]
fn a_deleted_maze_keeps_its_place_and_comes_back_as_it_was() {
    let laptop = Laptop::default();
    let mut tab = laptop.tab();
    let mut editor = editor(&mut tab, &Memory::default());
    editor.rename(&mut tab, "Mine");
    let saved = editor.saved().unwrap().clone();
    editor.set_deleted(&mut tab, &saved.id, true);
    editor.note_other_tab(&mut tab);
    assert_eq!((editor.library().len(), stored(&laptop)), (1, vec![]));
    editor.set_deleted(&mut tab, &saved.id, false);
    assert_eq!((editor.saved(), stored(&laptop)), (Some(&saved), vec![saved.maze.clone()]));
    assert_eq!(saved.changed().unwrap() / 1000, laptop.now.get() / 1000);
}

#[test]
fn each_maze_has_its_own_undo_and_the_list_holds_still() {
    let laptop = Laptop::default();
    let mut tab = laptop.tab();
    let mut editor = editor(&mut tab, &Memory::default());
    editor.rename(&mut tab, "One");
    let bare = editor.maze().clone();
    draw(&mut editor, &mut tab, WALL, ivec2(2, 2), ivec2(2, 2)).unwrap();
    let one = editor.saved().unwrap().clone();
    editor.switch_to(Maze::blank(ivec2(7, 7)));
    editor.rename(&mut tab, "Two");
    for _ in 0..3 {
        editor.undo(&mut tab);
    }
    assert_eq!(stored(&laptop), [Maze::blank(ivec2(7, 7)), one.maze]);
    editor.open_saved(&one.id);
    editor.undo(&mut tab);
    assert_eq!((editor.maze(), names(&editor)), (&bare, vec!["", "One"]));
}

#[test]
fn a_smaller_size_cuts_nothing_from_the_maze_and_a_wrong_one_is_no_size() {
    let laptop = Laptop::default();
    let mut tab = laptop.tab();
    let mut editor = editor(&mut tab, &Memory::default());
    editor.generate(&tab, ivec2(20, 20));
    let whole = editor.maze().clone();
    assert!(editor.resize(&mut tab, ivec2(30, 9)));
    assert_eq!(stored(&laptop), [whole.resized(ivec2(30, 9)), whole]);
    let sizes =
        ["6", "7", "64", "80", "", "1e1"].map(|side| typed_size(&[side.into(), "9".into()]));
    assert_eq!(sizes, [None, Some(ivec2(7, 9)), Some(ivec2(64, 9)), None, None, None]);
}

#[test]
fn a_friends_maze_is_not_painted_on() {
    let mut tab = Laptop::default().tab();
    let (mut editor, maze) = (editor(&mut tab, &Memory::default()), Maze::blank(ivec2(8, 7)));
    editor.receive_sent(&mut tab, &SentMaze::Named(maze.to_bytes())).unwrap();
    draw(&mut editor, &mut tab, WALL, ivec2(2, 2), ivec2(2, 2)).unwrap();
    assert_eq!(editor.saved().unwrap().maze, maze);
}

#[test]
fn keys_draw_only_on_the_maze_and_shortcuts_follow_the_letter() {
    for (code, focus, key) in [
        ("Enter", Focus::Drawing, Some(Key::Paint)),
        ("ArrowLeft", Focus::Drawing, Some(Key::Step(IVec2::NEG_X))),
        ("ArrowLeft", Focus::Control, None),
        ("ShiftLeft", Focus::Drawing, None),
        ("Digit8", Focus::Control, Some(Key::Tool(7))),
        ("Digit9", Focus::Control, None),
        ("Digit8", Focus::Stepper, None),
        ("Pad4", Focus::Control, Some(Key::Tool(7))),
    ] {
        assert_eq!(Key::of(&down(code, focus), 0), key, "{code} on {focus:?}");
    }
    let shortcuts =
        [("KeyW", "z", false), ("KeyZ", "w", false), ("KeyZ", "я", false), ("KeyZ", "Z", true)];
    let keys = shortcuts.map(|(code, typed, shift)| Key::shortcut(code, typed, shift));
    assert_eq!(keys, [Some(Key::Undo), None, Some(Key::Undo), Some(Key::Redo)]);
}
