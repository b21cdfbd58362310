//! What the big screen showed is what counts.

use super::{assert_nothing_lost, survives};
use crate::{
    classroom::Classroom,
    support::{DAY_MILLISECONDS, HOUR_MILLISECONDS},
};
use nearmiss_api::rooms::{Mishap, Order, Presence};
use nearmiss_client::together::{HostAction, Notice, RoomPage, RoomPhase};
use nearmiss_sim::{Game, Input, Run, Status, Tick, Vec2, World, ticks};

const TEN_MINUTES: u64 = HOUR_MILLISECONDS / 6;

/// Scores a point a tick and never ends, but has a bug: it panics when `special` is pressed.
#[derive(Clone, Default)]
struct Counter(Tick);

impl Game for Counter {
    type Event = ();

    fn step(&mut self, now: Tick, input: Input, _: &mut Vec<()>) {
        assert!(!input.special, "a bug in the rules");
        self.0 = now;
    }
    fn status(&self) -> Status {
        Status::one_life(self.0, true)
    }
    fn field(&self) -> Vec2 {
        Vec2::ONE
    }
    fn player(&self) -> Vec2 {
        Vec2::ZERO
    }
    fn hazards(&self, _: &mut dyn FnMut(Vec2)) {}
}

/// A room whose game is [`Counter`], at the start of a round. Its pages play what they are told.
fn counting(seed: u64) -> Classroom {
    let mut class = Classroom::new(2, seed);
    class.trouble = 0.0;
    class.server.start_run = |_| Some(Run::new(World::new(Counter::default())));
    class.stop_server();
    class.server.start();
    class.pages.iter_mut().for_each(|page| page.is_hidden = true);
    class.start_round();
    class
}

/// Both players hold still, in real time.
fn play(class: &mut Classroom, tenths_of_seconds: u64) {
    for _ in 0..tenths_of_seconds {
        class.wait(0.1);
        for page in [1, 2] {
            let now = class.now as f64;
            for _ in 0..class.client(page).ticks_allowed(now).min(ticks(0.1)) {
                class.client(page).record(Input::NONE, false);
            }
        }
    }
}

#[test]
fn after_a_restart_across_the_end_the_results_come_as_soon_as_every_tape_is_in() {
    let mut class = counting(1);
    play(&mut class, 50);
    class.press(HostAction::End, "");
    class.wait(0.5);
    class.stop_server();
    class.wait(3.0);
    class.server.start();
    class.wait(4.0);
    assert_eq!(class.row(1).result.map(|it| it.best), Some(ticks(5.0)));
}

#[test]
fn a_locked_phones_try_counts_as_it_stood_after_an_orderly_restart() {
    for seed in 1..=5 {
        let mut class = counting(seed);
        play(&mut class, 100 + 3 * seed);
        class.pages[1].is_asleep = true;
        class.wait(0.7);
        let shown = class.shown_score(class.seat(1));
        class.stop_server();
        class.wait(3.0);
        class.server.start();
        class.await_results();
        assert!(shown > ticks(9.0));
        assert_eq!(class.row(1).result.unwrap().best, shown);
    }
}

#[test]
fn a_kill_loses_at_most_two_seconds_of_a_locked_phones_try() {
    for seed in 1..=10 {
        let mut class = counting(seed);
        play(&mut class, 100 + 2 * seed);
        let shown = class.shown_score(class.seat(1));
        class.pages[1].is_asleep = true;
        class.kill_server();
        class.server.start();
        class.await_results();
        assert!(class.row(1).result.unwrap().best + ticks(2.0) >= shown && shown > ticks(9.0));
    }
}

#[test]
fn a_panic_in_the_rules_ends_one_try_and_reaches_no_other_screen() {
    let mut class = counting(1);
    let seat = class.seat(1);
    class.client(0).order(Order::Follow { round: 1, seats: vec![(seat, None)] });
    play(&mut class, 50);
    let before = class.client(1).tape_length();
    class.client(1).record(Input::NONE.with_special(true), false);
    play(&mut class, 20);
    let feeds = &class.pages[0].room.client.feeds;
    assert!(feeds.iter().any(|feed| feed.from == before + 1 && feed.is_start));
    assert!(feeds.iter().all(|feed| feed.tape.spans().all(|(input, _)| !input.special)));
    class.await_results();
    assert_eq!(class.stored().score(1, seat).tries, 2);
    assert_eq!(class.row(1).result.unwrap().best, before);
    assert_eq!([1, 2].map(|page| class.row(page).mishap), [Some(Mishap::Crash), None]);
    assert_eq!(class.row(2).result.unwrap().best, class.client(2).tape_length());
}

#[test]
fn a_pupil_who_is_removed_and_joins_again_is_scored_on_what_they_play_now() {
    for is_offline in [false, true] {
        let mut class = Classroom::calm(2);
        class.start_round();
        class.wait(25.0);
        let old_seat = class.seat(1);
        class.pages[1].is_offline = is_offline;
        class.order(Order::Remove(old_seat), |it| it.seats[usize::from(old_seat)].name.is_empty());
        class.pages[1].is_offline = false;
        class.reload(1);
        class.until(|class| class.layout(1) == RoomPage::Join { is_locked: false });
        assert_eq!(class.client(1).tape_length(), 0);
        class.pages[1].forget_round();
        class.client(1).join("Again");
        class.await_results();
        assert_eq!(class.seat(1), 2);
        assert_nothing_lost(&class, 1..=2);
    }
}

#[test]
fn a_date_that_is_set_back_while_the_server_is_down_has_no_effect() {
    survives(|class| {
        class.stop_server();
        class.server.date -= TEN_MINUTES;
        class.wait(12.0);
        class.server.start();
        class.wait(12.0);
        let clock = class.view(0).pulse.clock as f64;
        let time_left = class.pages[0].room.client.time_left(class.now as f64);
        assert!((60_000.0 - clock - time_left).abs() < 3500.0, "{clock} and {time_left}");
    });
}

#[test]
fn with_no_host_to_tell_the_time_a_round_goes_on_from_where_the_server_stopped() {
    survives(|class| {
        class.pages[0].is_asleep = true;
        class.stop_server();
        class.server.date -= TEN_MINUTES;
        class.wait(5.0);
        class.server.start();
        class.wait(60.0);
        assert!(class.stored().rounds[0].is_over);
        class.pages[0].is_asleep = false;
    });
}

#[test]
fn a_date_that_jumps_while_the_server_runs_has_no_effect_even_after_a_restart() {
    survives(|class| {
        class.server.date -= TEN_MINUTES;
        class.wait(4.0);
        class.kill_server();
        class.server.start();
        class.wait(8.0);
        class.server.date += 2 * TEN_MINUTES;
        class.wait(4.0);
        class.kill_server();
        class.server.start();
    });
}

#[test]
fn pupils_who_joined_before_the_date_was_set_back_play_the_next_round_whole() {
    let mut class = Classroom::calm(3);
    class.stop_server();
    class.server.date -= TEN_MINUTES;
    class.server.start();
    class.start_round();
    class.await_results();
    assert_nothing_lost(&class, 1..=3);
}

#[test]
fn a_round_that_is_called_off_leaves_nothing_to_the_next() {
    let mut class = Classroom::calm(2);
    class.order(Order::Start { round: 1, afresh: false }, |it| it.rounds.len() == 1);
    class.stop_server();
    class.server.date -= TEN_MINUTES;
    // The pupils begin, while the room comes back in its briefing and the host's page knows no better.
    class.wait(20.0);
    class.reload(0);
    class.server.start();
    class.order(Order::End { round: 1 }, |it| it.rounds.is_empty());
    assert!(class.stored().scores.is_empty() && class.stored().progress.tapes.is_empty());
    class.start_round();
    class.await_results();
    assert_nothing_lost(&class, 1..=2);
}

#[test]
fn a_laptop_that_sleeps_in_mid_round_loses_nobodys_play() {
    survives(|class| {
        class.server.is_asleep = true;
        class.pages[0].is_asleep = true;
        class.wait(90.0);
        class.server.is_asleep = false;
        class.pages[0].is_asleep = false;
    });
}

#[test]
fn after_a_weekends_sleep_the_room_is_open_and_its_rounds_have_the_right_date() {
    let mut class = Classroom::calm(2);
    class.play_short_round();
    class.sleep(3 * DAY_MILLISECONDS);
    class.wait(3.0);
    assert_eq!([1, 2].map(|page| class.layout(page)), [RoomPage::Asking; 2]);
    [1, 2].into_iter().for_each(|page| class.client(page).carry_on());
    class.play_short_round();
    let [friday, monday] = [0, 1].map(|round| class.stored().rounds[round].start);
    assert_eq!((monday - friday) / DAY_MILLISECONDS, 3);
    // The host's page is not there to hold it open.
    class.pages[0].is_asleep = true;
    class.stop_server();
    class.server.start();
    class.wait(10.0);
    assert!(!class.view(1).is_closed && class.pages[1].room.client.is_connected());
}

#[test]
fn when_only_the_servers_date_leaps_ahead_the_class_keeps_its_seats_and_its_match() {
    for restarts in [false, true] {
        let mut class = Classroom::calm(2);
        class.play_short_round();
        class.server.date += 3 * DAY_MILLISECONDS;
        if restarts {
            class.kill_server();
            class.server.start();
        }
        class.wait(20.0);
        assert!(class.view(0).rows.iter().all(|row| row.presence == Presence::Seated));
        class.play_short_round();
        assert_nothing_lost(&class, 1..=2);
        assert_eq!(class.stored().rounds[1].leg, 2);
    }
}

#[test]
fn a_new_match_that_is_called_off_leaves_the_old_one_going() {
    let mut class = Classroom::calm(2);
    class.play_short_round();
    class.order(Order::Start { round: 2, afresh: true }, |it| it.rounds.len() == 2);
    class.order(Order::End { round: 2 }, |it| it.rounds.len() == 1);
    class.play_short_round();
    assert_eq!(class.stored().rounds[1].leg, 2);
}

#[test]
fn a_tape_that_arrived_in_time_counts_however_long_it_waits() {
    survives(|class| {
        class.pages[1..].iter_mut().for_each(|page| page.is_offline = true);
        class.until(|class| class.phase(&class.pages[0]) == RoomPhase::Waiting);
        class.trouble = 0.0;
        class.server.speed = 0;
        class.pages.iter_mut().for_each(|page| page.is_offline = false);
        class.wait(60.0);
        assert_eq!(class.phase(&class.pages[0]), RoomPhase::Waiting);
        // Even through a restart.
        class.kill_server();
        class.server.speed = 1;
        class.server.start();
    });
}

#[test]
fn a_phone_that_comes_back_too_late_claims_no_place_and_both_screens_are_told() {
    let mut class = Classroom::calm(3);
    class.start_round();
    class.wait(10.0);
    let standing = |class: &Classroom| class.pages[1].room.client.standing(class.now as f64);
    assert!(standing(&class).is_some());
    class.pages[1..=2].iter_mut().for_each(|page| page.is_offline = true);
    class.wait(2.1);
    let shown = class.shown_score(class.seat(1));
    assert_eq!(standing(&class), None);
    class.await_results();
    assert_eq!(standing(&class), None);

    class.pages[1].is_offline = false;
    class.await_results();
    let own = class.view(1).own_row().unwrap();
    assert_eq!((own.mishap, own.result.unwrap().best), (Some(Mishap::Offline), shown));
    let offline = Some(Mishap::Offline);
    assert_eq!([1, 2, 3].map(|page| class.row(page).mishap), [offline, offline, None]);

    // The second misses the results altogether.
    class.start_round();
    class.pages[2].is_offline = false;
    class.wait(4.0);
    assert_eq!(class.client(2).notices, [Notice::PlayCameLate]);
    assert_eq!(class.client(1).notices, []);
}

#[test]
fn after_end_round_each_phones_best_is_its_result() {
    for seed in 1..=6 {
        let mut class = Classroom::new(8, seed);
        class.trouble = 0.0;
        class.start_round();
        class.wait(2.0 + 0.35 * seed as f32);
        // The first plays on for a while before it hears.
        class.pages[1].is_offline = true;
        class.press(HostAction::End, "");
        class.wait(3.5);
        class.pages[1].is_offline = false;
        class.server.speed = 0;
        class.until(|class| class.pages.iter().all(|it| class.phase(it) == RoomPhase::Waiting));
        let best = class.pages[1].racer.as_ref().unwrap().best(&class.pages[1].room.client);
        class.server.speed = 1;
        class.await_results();
        assert_eq!(class.row(1).result.unwrap().best, best);
        assert_nothing_lost(&class, 2..=8);
    }
}
