//! Setting the workshop's numbers, and finding them again.

use nearmiss_client::workshop::{NumberEditor, Slide, changed_numbers};
use nearmiss_games::{every_game, workshop_of};
use nearmiss_save::{Memory, Store};
use nearmiss_sim::{SetupError, Vec2, geometry::Rect, vec2};

const GRAVITY: usize = 0;
const LIFT: usize = 1;

fn open(store: &Memory, link: &str) -> NumberEditor {
    NumberEditor::open("blocks", link, Box::new(store.clone())).unwrap()
}

/// A store in which the learner has set gravity to 60.
fn with_own_numbers() -> Memory {
    let store = Memory::default();
    open(&store, "").set(GRAVITY, 60);
    store
}

#[test]
fn a_change_is_stored_at_once_for_its_own_game_and_the_next_adds_to_it() {
    let store = with_own_numbers();
    assert_eq!(NumberEditor::open("ratman", "", Box::new(store.clone())).unwrap().changes(), "");
    open(&store, "").set(LIFT, 600);
    assert_eq!(open(&store, "").changes(), "gravity:60,lift:600");
    open(&store, "").reset_all();
    assert_eq!(open(&store, "").changes(), "");
}

#[test]
fn what_an_earlier_release_stored_opens_and_what_cannot_be_read_is_classic() {
    for (stored, changes) in [("lift:600", "lift:600"), ("", ""), ("wind:3", ""), ("lift:1", "")] {
        let mut store = Memory::default();
        store.set("blocks", stored).unwrap();
        assert_eq!(open(&store, "").changes(), changes);
    }
}

#[test]
fn a_link_gives_its_numbers_back_and_one_out_of_range_is_refused() {
    let store = Memory::default();
    assert_eq!(open(&store, "Gravity:60").changes(), "gravity:60");
    let refusal = NumberEditor::open("blocks", "gravity:99999", Box::new(store.clone())).err();
    assert!(matches!(refusal, Some(SetupError::OutOfRange(number)) if number.name == "gravity"));
    assert_eq!(open(&store, "").changes(), "gravity:60");
}

#[test]
fn a_link_is_offered_to_a_room_at_once_and_no_number_of_links_costs_the_learner_their_own() {
    let store = with_own_numbers();
    for lift in 600..620 {
        let link = format!("lift:{lift}");
        open(&store, &link);
        assert_eq!(store.get("blocks"), Some(link));
    }
    let mut editor = open(&store, "");
    assert_eq!(editor.set_aside(), ["gravity:60"]);
    editor.restore(0);
    assert_eq!((editor.changes(), editor.set_aside()), ("gravity:60".into(), vec![]));
    assert_eq!(open(&store, "lift:600").set_aside(), ["gravity:60"]);
}

#[test]
fn what_the_learner_makes_of_a_link_is_their_own_too() {
    let store = with_own_numbers();
    open(&store, "lift:600").set(LIFT, 700);
    assert_eq!(open(&store, "lift:800").set_aside(), ["lift:700", "gravity:60"]);
}

#[test]
fn a_reload_sets_nothing_aside() {
    assert_eq!(open(&with_own_numbers(), "gravity:60").set_aside(), [""; 0]);
}

#[test]
fn a_tab_takes_up_another_tabs_change_and_can_undo_it() {
    let store = with_own_numbers();
    let mut first = open(&store, "");
    open(&store, "").set(LIFT, 600);
    first.note_other_tab();
    first.set(GRAVITY, 70);
    assert_eq!(open(&store, "").changes(), "gravity:70,lift:600");
    first.undo();
    first.undo();
    assert_eq!(open(&store, "").changes(), "gravity:60");
}

#[test]
fn a_full_store_keeps_what_it_has_and_the_numbers_still_work() {
    let store = with_own_numbers();
    let mut editor = open(&store.with_room(store.used()), "lift:600");
    editor.set(GRAVITY, 70);
    editor.note_other_tab();
    assert_eq!(editor.changes(), "gravity:70,lift:600");
    assert_eq!(open(&store, "").changes(), "gravity:60");
}

#[test]
fn a_drag_a_reset_and_reset_all_are_each_one_step_of_undo() {
    let mut editor = open(&Memory::default(), "lift:600");
    for drag in [[130, 140], [150, 160], [170, 160]] {
        editor.set(GRAVITY, drag[0]);
        editor.set(GRAVITY, drag[1]);
        editor.end_edit();
    }
    editor.reset(LIFT);
    editor.reset_all();
    editor.reset_all();
    for changes in ["gravity:160", "gravity:160,lift:600", "gravity:140,lift:600", "lift:600"] {
        editor.undo();
        assert_eq!(editor.changes(), changes);
    }
    assert!(!editor.can_undo());
}

#[test]
fn a_typed_number_counts_once_it_is_in_range_and_is_brought_into_range_at_the_end() {
    let mut editor = open(&Memory::default(), "");
    for (typed, lift) in [("", 500), ("7", 500), ("75", 75), ("750", 750), ("7500", 750)] {
        editor.type_in(LIFT, typed);
        assert_eq!(editor.values()[LIFT], lift, "{typed}");
    }
    for (typed, lift) in [("7500", 2000), ("-3", 50), ("80.5", 80), ("", 80)] {
        editor.enter(LIFT, typed);
        assert_eq!(editor.values()[LIFT], lift, "{typed}");
    }
}

#[test]
fn only_what_differs_from_classic_is_named() {
    let changed = changed_numbers(workshop_of("blocks"), "lift:600,gravity:125");
    let named: Vec<_> = changed.iter().map(|(number, _, value)| (number.name, *value)).collect();
    assert_eq!(named, [("lift", 600)]);
}

fn finger_at(start: Vec2) -> Slide {
    Slide::begin(1, GRAVITY, Rect::between(Vec2::ZERO, vec2(130.0, 44.0)), start, true)
}

#[test]
fn a_finger_that_scrolls_or_rests_moves_no_slider() {
    let gravity = &workshop_of("blocks").numbers[GRAVITY];
    let mut slide = finger_at(vec2(100.0, 20.0));
    for at in [vec2(100.0, 20.0), vec2(104.0, 17.0), vec2(106.0, 5.0), vec2(20.0, 5.0)] {
        assert_eq!(slide.follow(at, gravity, 125), None);
    }
}

#[test]
fn a_drag_on_a_short_slider_finds_both_ends_and_classics_value_of_every_number() {
    for workshop in every_game().map(|entry| workshop_of(entry.id)) {
        for (number, lesson) in workshop.numbers.iter().zip(workshop.lessons) {
            let usual = (lesson.default)();
            let mut slide = finger_at(vec2(60.0, 20.0));
            let places = (0..=130).step_by(3).map(|x| vec2(x as f32, 20.0));
            let found: Vec<_> = places.filter_map(|at| slide.follow(at, number, usual)).collect();
            for value in [number.min, usual, number.max] {
                assert!(found.contains(&value), "{} never came to {value}", number.name);
            }
        }
    }
}
