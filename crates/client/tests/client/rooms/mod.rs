//! Rooms, through every interruption and every kind of bad guest.

mod connecting;
mod counting;
mod results;
mod seats;
mod whole_match;

use crate::classroom::{Classroom, games};
use nearmiss_api::rooms::{Order, Presence, Refusal, ToRoom};
use nearmiss_client::together::{Notice, RoomPhase, podium, standings};
use nearmiss_games::{pilot::Skill, replays};
use nearmiss_sim::{Input, Outfit, Tape, replay::Replay, ticks};

/// Each of these pages' players has the best that they saw, and every try that they saw end.
fn assert_nothing_lost(class: &Classroom, pages: impl Iterator<Item = usize>) {
    let round = class.stored().round_count();
    let host = class.view(0);
    for index in pages {
        let (page, seat) = (&class.pages[index], class.seat(index));
        let score = class.row(index).result.unwrap().best;
        assert_eq!((score, class.replayed(seat)), (page.best, page.best), "page {index}");
        let tries = class.stored().score(round, seat).tries;
        assert!(page.best > 0 && (page.deaths..=page.deaths + 1).contains(&tries), "page {index}");
        assert!(
            page.is_asleep || page.room.client.view.as_ref().unwrap().rows == host.rows,
            "page {index}"
        );
    }
}

/// Thirty play a round, in the middle of which `interrupt` happens.
fn survives(interrupt: fn(&mut Classroom)) {
    for seed in 1..=3 {
        let mut class = Classroom::new(30, seed);
        let seats = |class: &Classroom| (1..=30).map(|page| class.seat(page)).collect::<Vec<_>>();
        let before = seats(&class);
        class.start_round();
        class.wait(15.0 + seed as f32);
        interrupt(&mut class);
        class.await_results();
        assert_eq!((seats(&class), class.stored().seats.len()), (before, 30));
        assert_nothing_lost(&class, 1..=30);
    }
}

fn names(class: &Classroom) -> Vec<&str> {
    class.stored().seated().map(|seat| &*seat.name).collect()
}

fn tape(from: u32, tape: Tape) -> ToRoom {
    ToRoom::Tape { round: 1, from, tape, outfit: Outfit::default(), is_last: true }
}

#[test]
fn phones_that_lock_go_on_where_they_were() {
    survives(|class| {
        class.pages[1..=10].iter_mut().for_each(|page| page.is_asleep = true);
        class.wait(35.0);
        class.pages.iter_mut().for_each(|page| page.is_asleep = false);
    });
}

#[test]
fn players_and_the_host_reload() {
    survives(|class| {
        for page in 0..=30 {
            class.reload(page);
            class.wait(0.7);
        }
    });
}

#[test]
fn play_goes_on_while_the_network_is_down_even_through_a_reload_and_past_the_end() {
    survives(|class| {
        class.pages[1..=20].iter_mut().for_each(|page| page.is_offline = true);
        let deaths =
            |class: &Classroom| class.pages[1..=20].iter().map(|it| it.deaths).sum::<u32>();
        let before = deaths(class);
        class.wait(25.0);
        assert!(deaths(class) > before + 20);
        (1..=10).for_each(|page| class.reload(page));
        class.pages[1..=10].iter_mut().for_each(|page| page.is_offline = false);
        class.until(|class| class.phase(&class.pages[0]) == RoomPhase::Waiting);
        class.trouble = 0.0;
        class.wait(1.0);
        class.pages.iter_mut().for_each(|page| page.is_offline = false);
    });
}

#[test]
fn the_server_restarts_again_and_again() {
    survives(|class| {
        for down in [0.1, 3.0, 8.0, 20.0] {
            class.kill_server();
            class.wait(down);
            class.server.start();
            class.wait(if down < 20.0 { 7.0 } else { 0.0 });
        }
    });
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_does_not_take_it_back() {
    let mut class = Classroom::new(3, 1);
    class.start_round();
    class.until(|class| class.pages[1].deaths == 2);
    let second = class.open(class.pages[1].device.clone());
    class.wait(8.0);
    class.pages[1].is_offline = true;
    class.wait(6.0);
    class.pages[1].is_offline = false;
    class.wait(6.0);
    // Not even when it is the first to find a restarted server.
    class.kill_server();
    class.server.start();
    class.pages[second].is_offline = true;
    class.wait(8.0);
    assert!(!class.pages[1].room.client.plays());
    class.pages[second].is_offline = false;
    class.wait(4.0);
    assert_eq!([1, second].map(|page| class.pages[page].room.client.plays()), [false, true]);
    class.await_results();
    let seat = class.seat(1);
    assert_eq!((class.seat(second), class.stored().seats.len()), (seat, 3));
    assert_eq!(class.replayed(seat), class.pages[1].best.max(class.pages[second].best));
    assert!(class.stored().score(1, seat).tries >= 2 + class.pages[second].deaths);
}

#[test]
fn a_late_joiner_plays_what_is_left_and_a_silent_player_holds_up_the_results_for_five_seconds() {
    let mut class = Classroom::new(2, 1);
    class.trouble = 0.0;
    class.start_round();
    class.wait(40.0);
    let late = class.arrive("Late");
    class.pages[1].is_asleep = true;
    class.wait(2.0);
    let begins = class.stored().progress.tapes[&class.seat(late)].from;
    assert!((ticks(40.0)..=ticks(41.0)).contains(&begins));
    class.await_results();
    assert_nothing_lost(&class, [1, 2, late].into_iter());
    assert_eq!((class.server.date - class.stored().rounds[0].start) / 1000, 65);
}

#[test]
fn the_host_ends_a_round_early_and_calls_one_off() {
    let mut class = Classroom::new(3, 1);
    class.trouble = 0.0;
    class.start_round();
    class.wait(10.0);
    class.order(Order::End { round: 1 }, |it| it.rounds[0].is_over);
    assert_eq!(class.stored().rounds[0].length / 1000, 11);
    assert!((1..=3).all(|page| class.stored().score(1, class.seat(page)).played <= ticks(11.2)));
    class.order(Order::Start { round: 2, afresh: false }, |it| it.rounds.len() == 2);
    class.order(Order::End { round: 2 }, |it| it.rounds.len() == 1);
    assert_eq!(class.phase(&class.pages[1]), RoomPhase::Results);
    assert_eq!(podium(class.view(1)).players, 3);
    class.start_round();
    assert_eq!(class.stored().rounds.iter().map(|it| it.leg).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_tape_counts_only_as_far_as_the_clock() {
    let mut class = Classroom::calm(2);
    class.start_round();
    let cheat = class.seat(1);
    let setup = games().set_up(&class.stored().rounds[0]).unwrap();
    let mut run = setup.beginning.clone();
    (setup.entry.pilot)(Skill::Ace.play_style(), 1).fly(&mut run, ticks(20.0));
    class.pages[1].is_hidden = true;
    class.wait(5.0);
    class.forge(1, tape(0, run.tape().clone()));
    class.wait(15.0);
    let arrived = class.stored().progress.tapes[&cheat].end();
    assert!((ticks(5.4)..=ticks(5.6)).contains(&arrived), "{arrived}");
    assert!(class.shown_score(cheat) < run.status().score);
    class.forge(1, tape(0, run.tape().clone()));
    class.wait(2.0);
    assert_eq!(class.shown_score(cheat), run.status().score);
}

#[test]
fn bad_guests_change_nothing_for_the_others() {
    let mut class = Classroom::new(8, 2);
    class.start_round();
    let (mut endless, victim) = (Tape::default(), class.seat(8));
    endless.hold(Input::NONE, ticks(3600.0));
    for _ in 0..12 {
        (0..500).for_each(|_| class.forge(1, ToRoom::Here { is_asking: false }));
        class.forge(2, ToRoom::Join { name: "\u{202e}".repeat(500) });
        [0, 7, u32::MAX].into_iter().for_each(|from| class.forge(3, tape(from, endless.clone())));
        let plan = games().plan(None, "classic", &[], 5);
        let orders = [
            Order::End { round: 1 },
            Order::Remove(victim),
            Order::Rename(victim, "Fool".into()),
            Order::Lock(true),
            Order::Plan(plan),
            Order::OfferRoom(class.client(4).secret()),
        ];
        orders.into_iter().for_each(|order| class.forge(4, ToRoom::Order(order)));
        class.forge(5, ToRoom::Join { name: "Again".into() });
        class.wait(4.0);
    }
    class.await_results();
    assert_nothing_lost(&class, 4..=8);
    let settings = &class.stored().settings;
    assert_eq!(
        (settings.is_locked, settings.plan.minutes, class.stored().rounds[0].length),
        (false, 1, 60_000)
    );
    assert_eq!(settings.handover, None);
    assert!(names(&class).len() == 8 && names(&class).iter().all(|name| name.starts_with("Pupil")));
    assert_eq!(class.pages[4].room.client.notices.last(), Some(&Notice::Refused(Refusal::NotHost)));
}

#[test]
fn players_of_one_name_are_told_apart_and_a_removed_one_stays_out_of_a_locked_room() {
    let mut class = Classroom::new(0, 1);
    class.trouble = 0.0;
    for name in ["Ada", " ada", "Ada (2)", "Ada", "\u{202e}"] {
        class.arrive(name);
        class.wait(1.0);
    }
    assert_eq!(names(&class), ["Ada", "ada (2)", "Ada (3)", "Ada (4)"]);
    assert_eq!(class.pages[5].room.client.notices, [Notice::Refused(Refusal::BadName)]);
    assert_eq!(class.view(5).rows, []);
    class.order(Order::Rename(2, "小明".into()), |it| it.seats[2].name == "小明");
    class.order(Order::Lock(true), |it| it.settings.is_locked);
    class.order(Order::Remove(1), |it| it.seats[1].presence == Presence::Removed);
    assert_eq!(class.phase(&class.pages[2]), RoomPhase::Ended(Refusal::Removed));
    [1, 2].into_iter().for_each(|page| class.reload(page));
    class.pages[2].room.client.join("Back");
    class.wait(2.0);
    assert_eq!(
        [1, 2].map(|page| class.phase(&class.pages[page])),
        [RoomPhase::Lobby, RoomPhase::Outside]
    );
    assert_eq!(class.pages[2].room.client.notices, [Notice::Refused(Refusal::Locked)]);
    assert_eq!(names(&class), ["Ada", "小明", "Ada (4)"]);
}

#[test]
fn all_five_is_a_match_of_one_round_each_won_on_points() {
    let (mut class, plan) = (Classroom::new(4, 1), games().plan(None, "classic", &[], 1));
    class.order(Order::Plan(plan.clone()), |it| it.settings.plan == plan);
    let mut points = [0; 4];
    for _ in 0..5 {
        class.start_round();
        class.await_results();
        let has_anyone_scored = class.pages.iter().any(|page| page.best > 0);
        for page in (1..=4).filter(|_| has_anyone_scored) {
            let beaten = class.pages[1..].iter().filter(|it| it.best <= class.pages[page].best);
            points[usize::from(class.seat(page))] += beaten.count() as u32;
        }
    }
    let played: Vec<_> = class.stored().rounds.iter().map(|it| &*it.course.game).collect();
    assert_eq!(played, ["asteroids", "shooter", "monsters", "blocks", "ratman"]);
    let view = class.view(1);
    assert_eq!(view.rows.iter().map(|row| row.points).collect::<Vec<_>>(), points);
    points.sort_unstable();
    assert!(
        podium(view)
            .steps
            .iter()
            .flat_map(|it| &it.rows)
            .map(|it| it.points)
            .take(3)
            .eq(points.into_iter().rev().take(3))
    );
    class.start_round();
    let host = &class.pages[0].room.client;
    assert_eq!(host.round().map(|it| (it.match_number, it.leg)), Some((2, 1)));
    assert!(standings(host.view.as_ref().unwrap(), &host.live).iter().all(|it| it.row.points == 0));
}

#[test]
fn the_host_sees_the_leader_and_each_field_as_its_player_does() {
    let mut class = Classroom::new(14, 1);
    class.start_round();
    class.wait(29.0);
    class.trouble = 0.0;
    class.pages[1..].iter_mut().for_each(|page| page.is_hidden = true);
    class.wait(8.0);
    let followers = &class.pages[0].spectator.as_ref().unwrap().followers;
    let page_of = |seat| &class.pages[(1..=14).find(|&page| class.seat(page) == seat).unwrap()];
    assert_eq!(followers.len(), 9);
    assert_eq!(
        page_of(followers[0].seat).best,
        class.pages.iter().map(|it| it.best).max().unwrap()
    );
    let digest = |seat| page_of(seat).racer.as_ref().unwrap().runner.run.digest();
    let arrived = followers.iter().filter(|it| it.shown().is_some() && !it.is_skipping);
    assert!(
        arrived.clone().count() >= 6 && { arrived }
            .all(|it| it.runner.run.digest() == digest(it.seat))
    );
    for page in &class.pages[1..] {
        let (pulse, above) = (
            page.room.client.view.as_ref().unwrap().pulse,
            class.pages.iter().map(|it| it.best).filter(|&it| it > page.best),
        );
        assert_eq!((pulse.place, pulse.above), (above.clone().count() as u16 + 1, above.min()));
    }

    class.await_results();
    let highlight = class.view(0).highlight.clone().unwrap();
    let replay = Replay::from_bytes(&highlight.replay).unwrap();
    let closest =
        |replay: &Replay| replays::verify(replay).unwrap().status().streak.unwrap().closest;
    assert!(
        highlight.moment.is_some()
            && closest(&replay) == class.stored().closest_call.as_ref().unwrap().closeness
    );
    let going = class.pages[1..].iter().map(|page| page.closest);
    assert_eq!(closest(&replay), going.fold(1.0, f32::min));
}

#[test]
fn what_is_sent_in_a_round_grows_with_the_players_and_not_their_square() {
    let [small, large] = [10, 100].map(|players| {
        let mut class = Classroom::new(players, 1);
        class.trouble = 0.0;
        class.start_round();
        class.bytes_down = 0;
        class.wait(10.0);
        class.bytes_down
    });
    assert!(large < 10 * small && large / 100 / 10 < 50, "{small} and {large} bytes");
}
