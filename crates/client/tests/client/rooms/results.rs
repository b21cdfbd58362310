//! What is picked is what is played, and the results are right.

use crate::{
    classroom::{Classroom, games},
    support::Laptop,
};
use nearmiss_client::together::{Announcement::*, Choices, HostAction, Variant, podium, standings};
use nearmiss_games::ratman::maze::Maze;
use nearmiss_room::{Change, RoundScore};
use nearmiss_save::{Memory, Store};
use nearmiss_sim::{Random, Setup, ivec2};

/// A room whose one round has ended on these scores.
fn after_round(bests: &[u32]) -> Classroom {
    let mut class = Classroom::calm(bests.len());
    class.play_short_round();
    class.kill_server();
    for (seat, &best) in (0..).zip(bests) {
        let score = RoundScore { tries: 1, best, ..RoundScore::default() };
        class.server.stored.apply(&Change::Score { round: 1, seat, score, replay: None });
    }
    class.server.start();
    class.wait(7.0);
    class
}

#[test]
fn a_tie_shows_everyone_on_the_step() {
    let steps = |bests: &[u32]| {
        let class = after_round(bests);
        let steps = podium(class.view(0)).steps;
        steps.iter().map(|step| (step.place, step.worth, step.rows.len())).collect::<Vec<_>>()
    };
    assert_eq!(steps(&[9, 9, 9, 9, 9, 4]), [(1, 9, 5)]);
    assert_eq!(steps(&[9, 7, 4, 4, 4, 1]), [(1, 9, 1), (2, 7, 1), (3, 4, 3)]);
}

#[test]
fn a_round_in_which_nobody_scores_has_no_winner_and_gives_no_points() {
    let mut class = after_round(&[0, 0, 0]);
    for _ in ["the round", "the match"] {
        let podium = podium(class.view(1));
        assert_eq!((podium.steps.len(), podium.own_place), (0, None));
        assert!(
            standings(class.view(1), &[]).iter().all(|it| it.place.is_none() && it.row.points == 0)
        );
        class.press(HostAction::FinishMatch, "");
        class.wait(1.0);
    }
}

#[test]
fn removing_the_winner_of_a_finished_match_moves_nobody_up() {
    let mut class = after_round(&[9, 7, 4, 1]);
    class.press(HostAction::FinishMatch, "");
    class.press(HostAction::Remove(0), "");
    class.wait(1.0);
    let steps = podium(class.view(0)).steps;
    let seats: Vec<_> =
        steps.iter().map(|it| (it.rows[0].seat, it.rows[0].name.is_empty())).collect();
    assert_eq!(seats, [(0, true), (1, false), (2, false)]);
}

#[test]
fn picks_in_quick_succession_all_hold() {
    for seed in 1..=5 {
        let mut class = Classroom::new(1, seed);
        class.trouble = 0.0;
        class.wait(1.0);
        // The last two are made with no connection.
        class.press(HostAction::Game(Some("blocks".into())), "");
        class.press(HostAction::Minutes, "4");
        class.wait(0.05 * seed as f32);
        class.kill_server();
        class.press(HostAction::Mode, "classic");
        class.wait(5.0);
        class.press(HostAction::Minutes, "5");
        class.server.start();
        class.wait(4.0);
        assert_eq!(class.stored().settings.plan, games().plan(Some("blocks"), "classic", &[], 5));
    }
}

#[test]
fn the_list_of_modes_names_old_numbers_as_such() {
    let mut workshop = Memory::default();
    workshop.set("blocks", "gravity:300").unwrap();
    let choices = Choices::new(&mut Laptop::default().tab(), games(), &workshop);
    let chosen = |numbers: &str| {
        let plan = games().plan(Some("blocks"), "classic", &Setup::level_with(numbers), 1);
        let list = choices.list(&plan).into_iter();
        list.filter(|it| it.course == plan.courses[0]).map(|it| it.variant).collect::<Vec<_>>()
    };
    assert_eq!(chosen(""), [Variant::Plain]);
    assert_eq!(chosen("gravity:300"), [Variant::Numbers]);
    assert_eq!(chosen("gravity:200"), [Variant::Earlier]);
}

#[test]
fn an_own_maze_can_be_played_in_either_mode() {
    let mut class = Classroom::calm(1);
    let maze = Maze::generate(ivec2(15, 15), &mut Random::new(1, 0));
    let mut tab = class.pages[0].device.tab();
    tab.save().keep_maze(&mut None, "1".into(), maze.to_bytes()).unwrap();
    class.press(HostAction::Game(Some("ratman".into())), "");
    for (value, mode) in [("0", "deluxe"), ("1", "classic")] {
        class.press(HostAction::Mode, value);
        class.play_short_round();
        let course = &class.stored().rounds.last().unwrap().course;
        assert_eq!((&*course.mode, &course.level), (mode, &maze.pack()));
    }
}

#[test]
fn a_screen_reader_hears_the_count_the_end_and_the_place_once_each() {
    for seed in 1..=3 {
        let mut class = Classroom::new(3, seed);
        class.start_round();
        class.wait(30.0);
        class.kill_server();
        class.server.start();
        class.await_results();
        class.arrive("Late");
        class.pages[1].is_offline = true;
        class.wait(6.0);
        class.pages[1].is_offline = false;
        class.wait(6.0);
        for page in &class.pages[..=3] {
            assert_eq!(page.heard, [Three, Two, One, TimeIsUp, Results]);
        }
        assert_eq!(class.pages[4].heard, []);
    }
}
