//! One class plays all five games, through every mishap at once.

use super::seats::record;
use crate::{
    classroom::{Classroom, games},
    support::{DAY_MILLISECONDS, HOUR_MILLISECONDS},
};
use nearmiss_api::rooms::{Mishap, Order, Presence, SeatId};
use nearmiss_client::together::{RoomPage, RoomPhase, podium};
use std::collections::BTreeMap;

const PUPILS: usize = 12;

/// Each happens twenty seconds into its round.
const MISHAPS: [fn(&mut Classroom); 5] = [
    phones_lock_and_the_server_restarts,
    the_date_is_set_back_and_a_pupil_is_removed,
    the_laptop_sleeps_and_the_host_moves,
    all_reconnect_at_the_end_to_a_slow_server,
    one_is_too_late_for_an_early_end,
];

fn phones_lock_and_the_server_restarts(class: &mut Classroom) {
    class.pages[1..=4].iter_mut().for_each(|page| page.is_asleep = true);
    class.wait(1.0);
    class.stop_server();
    class.wait(4.0);
    class.server.start();
    class.wait(8.0);
    class.pages.iter_mut().for_each(|page| page.is_asleep = false);
    class.kill_server();
    class.server.start();
    class.reload(5);
}

fn the_date_is_set_back_and_a_pupil_is_removed(class: &mut Classroom) {
    class.kill_server();
    class.server.date -= HOUR_MILLISECONDS / 6;
    class.wait(3.0);
    class.server.start();
    let seat = class.seat(6);
    class
        .order(Order::Remove(seat), |it| it.seats[usize::from(seat)].presence == Presence::Removed);
    class.reload(6);
    class.until(|class| class.layout(6) == RoomPage::Join { is_locked: false });
    class.pages[6].forget_round();
    class.client(6).join("Sorry");
}

fn the_laptop_sleeps_and_the_host_moves(class: &mut Classroom) {
    class.server.is_asleep = true;
    class.wait(15.0);
    class.server.is_asleep = false;
    let tab = class.pages[0].device.tab();
    class.trouble = 0.0;
    class.wait(4.0);
    let secret = class.client(0).offer_room(&tab).unwrap();
    class.wait(1.0);
    class.trouble = 0.1;
    class.pages[0].device = class.pages[0].device.another();
    class.reload(0);
    let tab = class.pages[0].device.tab();
    assert!(class.client(0).take_over(&tab, secret));
}

fn all_reconnect_at_the_end_to_a_slow_server(class: &mut Classroom) {
    class.pages[1..].iter_mut().for_each(|page| page.is_offline = true);
    class.until(|class| class.phase(&class.pages[0]) == RoomPhase::Waiting);
    class.trouble = 0.0;
    class.server.speed = 0;
    class.pages.iter_mut().for_each(|page| page.is_offline = false);
    class.wait(30.0);
    class.server.speed = 1;
}

fn one_is_too_late_for_an_early_end(class: &mut Classroom) {
    class.pages[PUPILS].is_offline = true;
    class.wait(10.0);
    // What the big screen shows of them is all that will count.
    class.pages[PUPILS].best = class.shown_score(class.seat(PUPILS));
    class.pages[PUPILS].is_hidden = true;
    class.order(Order::End { round: 6 }, |it| it.rounds[5].length < 60_000);
}

#[test]
fn a_whole_match_runs_through_every_mishap() {
    for seed in 1..=3 {
        let mut class = Classroom::new(PUPILS, seed);
        class.pages[1..=3].iter_mut().for_each(|page| page.blocks_sockets = true);
        // Friday's class plays a round, and nobody finishes its match.
        class.play_short_round();
        let friday = record(class.stored(), 1);
        class.sleep(3 * DAY_MILLISECONDS);
        for page in 1..=PUPILS {
            class.until(|class| class.layout(page) == RoomPage::Asking);
            class.hand_tablet_to(page, &format!("Monday {page}"));
        }
        let plan = games().plan(None, "deluxe", &[], 1);
        class.order(Order::Plan(plan.clone()), |it| it.settings.plan == plan);

        let mut seen: Vec<BTreeMap<SeatId, u32>> = Vec::new();
        for mishap in MISHAPS {
            class.start_round();
            class.wait(20.0);
            mishap(&mut class);
            class.await_results();
            seen.push(
                (1..=PUPILS).map(|page| (class.seat(page), class.pages[page].best)).collect(),
            );
        }

        let seated: Vec<_> = (1..=PUPILS).map(|page| class.seat(page)).collect();
        let mut points = BTreeMap::new();
        for (round, bests) in (2..).zip(&mut seen) {
            bests.retain(|seat, _| seated.contains(seat));
            let placings = class.stored().placings(round);
            let counted: BTreeMap<_, _> =
                placings.iter().map(|it| (it.seat, it.score.best)).collect();
            assert_eq!(counted, *bests, "seed {seed}, round {round}");
            for (&seat, best) in &*bests {
                *points.entry(seat).or_insert(0) +=
                    bests.values().filter(|it| *it <= best).count() as u32;
            }
        }
        let view = class.view(0);
        assert!(view.is_match_over && view.is_host);
        assert!(points.iter().all(|(&seat, &points)| view.row(seat).unwrap().points == points));
        assert_eq!(podium(view).steps[0].worth, *points.values().max().unwrap());
        assert_eq!(class.row(PUPILS).mishap, Some(Mishap::Offline));
        assert_eq!((record(class.stored(), 1), friday.len()), (friday, PUPILS));
        assert!(
            record(class.stored(), 2)
                .iter()
                .all(|(name, ..)| !name.starts_with("Pupil") && name != "Monday 6")
        );
    }
}
