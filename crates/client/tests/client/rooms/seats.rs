//! A seat is a person, and deleted means gone.

use super::{assert_nothing_lost, names};
use crate::{
    classroom::{Classroom, passes},
    support::{DAY_MILLISECONDS, HOUR_MILLISECONDS, Laptop},
};
use nearmiss_api::{
    Secret,
    rooms::{Order, Presence, Refusal},
};
use nearmiss_client::together::{
    HostAction, Notice, RemoteRoom, RoomPage, RoomPhase, RoomSummary, Standing, podium, standings,
};
use nearmiss_room::RoomState;
use nearmiss_save::Store;
use std::collections::BTreeMap;

const MINUTE: u64 = HOUR_MILLISECONDS / 60;

/// What the spreadsheet has of a match: each round's names, scores and points.
pub fn record(state: &RoomState, match_number: u16) -> Vec<(String, u32, u32)> {
    let rounds = state.rounds.iter().filter(|round| round.match_number == match_number);
    let placings = rounds.flat_map(|round| state.placings(round.number));
    placings
        .map(|it| (state.name_in(match_number, it.seat).into(), it.score.best, it.points))
        .collect()
}

fn shown(class: &Classroom) -> Vec<&str> {
    let mut names: Vec<_> = standings(class.view(0), &[]).iter().map(|it| &*it.row.name).collect();
    names.sort_unstable();
    names
}

/// A new browser opens the link with this secret.
fn take_over(class: &mut Classroom, secret: &Secret) -> usize {
    let page = class.open(class.pages[0].device.another());
    let tab = class.pages[page].device.tab();
    assert!(class.client(page).take_over(&tab, secret.clone()));
    class.until(|class| class.pages[page].room.client.is_connected());
    class.wait(1.0);
    page
}

#[test]
fn a_tablet_asks_who_is_there_after_a_break_and_plays_nothing_until_it_is_told() {
    let mut class = Classroom::calm(3);
    class.play_short_round();
    class.sleep(9 * MINUTE);
    class.reload(1);
    class.wait(2.0);
    assert_eq!(class.phase(&class.pages[1]), RoomPhase::Results);
    class.sleep(2 * MINUTE);
    class.reload(1);
    class.wait(2.0);
    assert_eq!([1, 2, 3].map(|page| class.layout(page)), [RoomPage::Asking; 3]);
    class.client(1).carry_on();
    class.hand_tablet_to(2, "Bea");
    class.wait(1.0);
    let is_here = |it: &Standing| (it.row.name.clone(), it.is_here);
    let list: BTreeMap<_, _> =
        standings(class.view(0), &class.pages[0].room.client.live).iter().map(is_here).collect();
    assert_eq!(["Pupil 1", "Bea", "Pupil 3"].map(|name| list[name]), [true, true, false]);
    class.play_short_round();
    assert_nothing_lost(&class, 1..=2);
    assert_eq!(class.row(3).result, None);
    assert_eq!(class.row(1).name, "Pupil 1");
    assert_eq!((class.seat(2), &*class.row(2).name), (3, "Bea"));
}

#[test]
fn a_pupil_who_has_left_keeps_their_points_and_can_come_back_unless_the_room_is_locked() {
    let mut class = Classroom::calm(2);
    class.play_short_round();
    let first = class.row(1).clone();
    class.hand_tablet_to(1, "Bea");
    class.reload(1);
    class.wait(2.0);
    assert_eq!(class.row(1).name, "Bea");
    assert_eq!(shown(&class), ["Bea", "Pupil 1", "Pupil 2"]);
    assert_eq!(class.view(0).row(first.seat).unwrap().presence, Presence::Left);

    let others = class.client(1).other_seats();
    assert_eq!(others.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Pupil 1"]);
    let tab = class.pages[1].device.tab();
    class.pages[1].room.switch_seat(&tab, Some(&others[0].key));
    class.wait(3.0);
    assert_eq!(*class.row(1), first);
    // Bea has no results, so nothing shows of her.
    assert_eq!(shown(&class), ["Pupil 1", "Pupil 2"]);

    let bea = class.client(1).other_seats().remove(0);
    class.order(Order::Lock(true), |it| it.settings.is_locked);
    assert!(class.client(1).other_seats().is_empty());
    class.pages[1].room.switch_seat(&tab, Some(&bea.key));
    class.wait(3.0);
    assert_eq!(class.client(1).notices, [Notice::Refused(Refusal::Locked)]);
    assert_eq!(names(&class), ["Pupil 2"]);
}

#[test]
fn of_two_pupils_with_one_name_a_tablet_offers_only_the_later() {
    let mut class = Classroom::calm(1);
    class.hand_tablet_to(1, "Anna");
    class.press(HostAction::NewClass, "");
    class.hand_tablet_to(1, "Anna");
    let offered = |class: &mut Classroom| -> Vec<_> {
        class.client(1).other_seats().into_iter().map(|it| it.name).collect()
    };
    assert_eq!(offered(&mut class), ["Pupil 1"]);

    let later = class.seat(1);
    class.hand_tablet_to(1, "Ben");
    assert_eq!(offered(&mut class), ["Anna", "Pupil 1"]);
    let anna = class.client(1).other_seats().remove(0);
    let tab = class.pages[1].device.tab();
    class.pages[1].room.switch_seat(&tab, Some(&anna.key));
    class.wait(3.0);
    assert_eq!(class.seat(1), later);
}

#[test]
fn nothing_done_to_the_next_class_changes_the_last_ones_results() {
    let endings: [fn(&mut Classroom); 6] = [
        |class| class.press(HostAction::FinishMatch, ""),
        |class| class.press(HostAction::NewClass, ""),
        |class| class.sleep(20 * HOUR_MILLISECONDS),
        |class| {
            class.press(HostAction::Close, "");
            class.wait(1.0);
            class.press(HostAction::NewClass, "");
        },
        |class| {
            class.press(HostAction::Afresh(true), "");
            class.press(HostAction::Start, "");
            class.wait(1.0);
            class.await_results();
        },
        // The seats are changed while the new match's first round is going.
        |class| class.order(Order::Start { round: 2, afresh: true }, |it| it.rounds.len() == 2),
    ];
    for ending in endings {
        let mut class = Classroom::calm(3);
        class.play_short_round();
        let before = record(class.stored(), 1);
        let seats = [1, 2].map(|page| class.seat(page));
        ending(&mut class);
        class.wait(2.0);
        class.press(HostAction::Rename(seats[0]), "Other");
        class.press(HostAction::Remove(seats[1]), "");
        class.hand_tablet_to(3, "Bea");
        class.await_results();
        class.play_short_round();
        assert_eq!((record(class.stored(), 1), before.len()), (before, 3));
        assert!(record(class.stored(), 2).iter().any(|(name, ..)| name == "Bea"));
    }
}

#[test]
fn the_next_class_finds_an_empty_lobby_and_may_use_the_last_ones_names() {
    let mut class = Classroom::calm(2);
    class.play_short_round();
    class.press(HostAction::FinishMatch, "");
    class.press(HostAction::Lock(true), "");
    class.wait(1.0);
    assert!(class.view(1).is_match_over && !podium(class.view(1)).steps.is_empty());
    class.press(HostAction::NewClass, "");
    class.wait(3.0);
    assert_eq!((class.phase(&class.pages[0]), shown(&class).len()), (RoomPhase::Lobby, 0));
    assert_eq!([1, 2].map(|page| class.layout(page)), [RoomPage::Asking; 2]);
    class.hand_tablet_to(1, "Pupil 2");
    class.client(2).carry_on();
    class.wait(2.0);
    assert_eq!(names(&class), ["Pupil 2 (2)", "Pupil 2"]);
}

#[test]
fn a_closed_room_keeps_its_results_and_lets_nobody_in_until_it_is_reopened() {
    let mut class = Classroom::calm(1);
    class.play_short_round();
    class.press(HostAction::Label, " Class 7B ");
    class.press(HostAction::Close, "");
    let late = class.arrive("Late");
    class.wait(3.0);
    assert_eq!([1, late].map(|page| class.layout(page)), [RoomPage::Closed; 2]);
    assert_eq!(podium(class.view(0)).steps[0].rows[0].name, "Pupil 1");
    let summary = RoomSummary {
        label: "Class 7B".into(),
        game: Some("asteroids".into()),
        players: 1,
        is_closed: true,
        is_handed_over: false,
    };
    assert_eq!(passes(&class.pages[0].device).hosted()[0].summary, Some(summary));
    class.press(HostAction::NewClass, "");
    class.wait(2.0);
    let expected = [RoomPage::Asking, RoomPage::Join { is_locked: false }];
    assert_eq!([1, late].map(|page| class.layout(page)), expected);
}

#[test]
fn a_room_closes_after_a_day_without_its_host_and_opens_when_they_come() {
    let mut class = Classroom::calm(1);
    class.play_short_round();
    class.pages[0].is_asleep = true;
    class.wait(40.0);
    class.sleep(DAY_MILLISECONDS - 2 * MINUTE);
    class.wait(2.0);
    assert_eq!(class.layout(1), RoomPage::Asking);
    class.sleep(2 * MINUTE);
    class.wait(2.0);
    assert_eq!(class.layout(1), RoomPage::Closed);
    class.pages[0].is_asleep = false;
    class.wait(3.0);
    assert_eq!(
        (class.phase(&class.pages[0]), class.layout(1)),
        (RoomPhase::Results, RoomPage::Asking)
    );
}

#[test]
fn a_handover_works_once_through_a_restart_and_ends_the_old_browsers_rights() {
    let mut class = Classroom::calm(1);
    let tab = class.pages[0].device.tab();
    let secret = class.client(0).offer_room(&tab).unwrap();
    class.wait(1.0);
    class.kill_server();
    class.sleep(9 * MINUTE);
    class.server.start();
    class.wait(6.0);
    let new = take_over(&mut class, &secret);
    let second = take_over(&mut class, &secret);
    assert_eq!([0, new, second].map(|page| class.view(page).is_host), [false, true, false]);
    assert_eq!(class.client(second).notices, [Notice::Refused(Refusal::BadHandover)]);
    class.client(0).order(Order::Lock(true));
    class.wait(1.0);
    assert_eq!(class.client(0).notices, [Notice::HandedOver, Notice::Refused(Refusal::NotHost)]);
    let hosted = [0, new, second].map(|page| passes(&class.pages[page].device).hosted().len());
    assert_eq!(hosted, [0, 1, 0]);
    [0, new].into_iter().for_each(|page| class.reload(page));
    class.wait(2.0);
    assert_eq!([0, new].map(|page| class.view(page).is_host), [false, true]);
}

#[test]
fn a_handover_that_is_old_or_wrong_changes_nothing() {
    let mut class = Classroom::calm(0);
    let tab = class.pages[0].device.tab();
    let secret = class.client(0).offer_room(&tab).unwrap();
    let guesser = take_over(&mut class, &Secret("a".repeat(32)));
    class.sleep(10 * MINUTE);
    let late = take_over(&mut class, &secret);
    assert_eq!([0, guesser, late].map(|page| class.view(page).is_host), [true, false, false]);
}

#[test]
fn removing_a_pupil_in_mid_round_leaves_nothing_of_them_in_the_room_or_on_their_tablet() {
    let mut class = Classroom::calm(3);
    class.play_short_round();
    class.start_round();
    class.wait(20.0);
    let seat = class.seat(1);
    let player = class.client(1).secret().public_id().unwrap();
    class.press(HostAction::Remove(seat), "");
    class.wait(0.3);
    let stored = class.stored();
    let everything = format!("{stored:?} {:?} {:?}", class.view(0), class.view(2));
    assert!(everything.contains("Pupil 2"));
    assert!(!everything.contains("Pupil 1") && !everything.contains(&player));
    assert!(stored.scores.keys().all(|&(_, other)| other != seat));
    assert!(!stored.progress.tapes.contains_key(&seat) && stored.progress.tapes.len() == 2);
    assert!(stored.closest_call.iter().all(|call| call.highlight.seat != seat));
    class.reload(1);
    assert_eq!(class.client(1).name(), "");
    assert_eq!(class.client(1).tape_length(), 0);
    // The others' tapes were stored again.
    class.pages[2].is_asleep = true;
    class.wait(3.0);
    class.kill_server();
    class.server.start();
    class.await_results();
    assert!(class.row(2).result.is_some());
    assert_nothing_lost(&class, 3..=3);
}

#[test]
fn passes_of_version_1_open_with_their_secrets_and_tapes() {
    let mut device = Laptop { server: "http://127.0.0.1:8471/", ..Laptop::default() };
    device.now.set(1_798_898_930_000);
    let player = device.tab().playing().to_string();
    for line in include_str!("passes-1.txt").lines() {
        let (key, text) = line.strip_prefix("nearmiss-rooms/").unwrap().split_once(' ').unwrap();
        device.store.set(&key.replace("3948124031", &player), text).unwrap();
    }
    let code = "HKHJ99".parse().unwrap();
    let hosted = passes(&device).hosted();
    assert_eq!((hosted.len(), hosted[0].code, hosted[0].opened / 1000), (1, code, 1_798_898_878));
    assert_eq!(passes(&device).host_secret(code).unwrap().0, "ca233bd68216479152cf9d515674ca0f");
    let client = RemoteRoom::new(&mut device.tab(), code, passes(&device)).client;
    assert_eq!(client.secret().public_id().unwrap(), "355b6cb33d6bedc26a8f11ce4e0e960f");
    assert_eq!(client.tape_length(), 70 + 135 + 1115);
}

#[test]
fn passes_of_version_2_open_with_their_names_and_summaries() {
    let mut device = Laptop { server: "http://127.0.0.1:8471/", ..Laptop::default() };
    device.now.set(1_798_905_200_000);
    let player = device.tab().playing().to_string();
    for line in include_str!("passes-2.txt").lines() {
        let (key, text) = line.strip_prefix("nearmiss-rooms/").unwrap().split_once(' ').unwrap();
        device.store.set(&key.replace("1383733995", &player), text).unwrap();
    }
    let code = "HT3RCH".parse().unwrap();
    let summary = passes(&device).hosted().remove(0).summary.unwrap();
    assert_eq!((&*summary.label, summary.players), ("Class 7B", 30));
    assert_eq!(summary.game.unwrap(), "monsters");
    assert_eq!(passes(&device).host_secret(code).unwrap().0, "53cb9b2f80d37e0488c284a2946772e3");
    let room = RemoteRoom::new(&mut device.tab(), code, passes(&device));
    // Bea sat down last. This is the id that the server's database has for her.
    assert_eq!(room.client.secret().public_id().unwrap(), "56941ff4a1ac5e95111096d4c9d54ad5");
    let others: Vec<_> = room.client.other_seats().into_iter().map(|it| it.name).collect();
    assert_eq!(others, ["Wolfgang Amadeus Moz"]);
}
