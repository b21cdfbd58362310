//! Two friends on two devices, with nothing between them but links.

use crate::support::{DAY_MILLISECONDS, Laptop, Player, SCHOOL, entry, golden};
use nearmiss_api::Counts;
use nearmiss_client::{
    duel::{ActMark, Challenge, Duel, act_marks},
    play::Verdict,
    route::{Contest, Route, RouteError},
};
use nearmiss_sim::{Twist, sealed::Unreadable};
use std::rc::Rc;

const COURSE: &str = "#/play/blocks?seed=5";

/// A run on its result. A longer flight scores more.
fn flown(laptop: &Laptop, address: &str, seconds: f32) -> Player {
    let mut player = laptop.open(address);
    player.fly(seconds);
    player.die();
    player
}

/// The address in the link that the player copies under this name.
fn sent(mut player: Player, name: &str) -> String {
    let sender = player.session.player();
    let challenge = player.session.challenge(&mut player.tab);
    let link = challenge.link(SCHOOL, player.tab.duel_id(sender), name);
    player.tab.note_sent(sender, &challenge, name);
    link.url.replace(SCHOOL, "")
}

fn read(address: &str) -> Result<Rc<Duel>, RouteError> {
    match address.parse()? {
        Route::Play(Contest::Duel(duel)) => Ok(duel),
        other => panic!("{other:?} is no duel"),
    }
}

/// As the page does when the link opens.
fn receive(laptop: &Laptop, address: &str) {
    let mut tab = laptop.tab();
    let player = tab.playing();
    tab.receive_duel(player, &read(address).unwrap());
}

/// For each rival: their name, the rounds won and lost, and whether it is this player's turn.
fn tallies(laptop: &Laptop) -> Vec<(String, u32, u32, bool)> {
    let mut tab = laptop.tab();
    let player = tab.playing();
    let standings = tab.standings(player).into_iter();
    standings.map(|it| (it.name, it.won, it.lost, it.is_your_turn)).collect()
}

fn friends() -> (Laptop, Laptop) {
    let ada = Laptop::default();
    let bo = ada.another();
    (ada, bo)
}

#[test]
fn both_friends_come_to_the_same_tally_and_a_link_counts_once() {
    let (ada, bo) = friends();
    let challenge = sent(flown(&ada, COURSE, 15.0), "Ada");
    receive(&bo, &challenge);
    assert_eq!(tallies(&bo), [("Ada".into(), 0, 0, true)]);

    assert_eq!(flown(&bo, &challenge, 1.0).session.verdict(), Verdict::RaceLost);
    assert_eq!(tallies(&bo), [("Ada".into(), 0, 1, true)]);
    let second_try = flown(&bo, &challenge, 25.0);
    assert_eq!(second_try.session.verdict(), Verdict::RaceWon);
    let answer = sent(second_try, "小波");
    assert_eq!(read(&answer).unwrap().tries, 2);

    for _ in 0..2 {
        receive(&bo, &challenge);
        receive(&ada, &answer);
        assert_eq!(tallies(&bo), [("Ada".into(), 1, 0, false)]);
        assert_eq!(tallies(&ada), [("小波".into(), 0, 1, true)]);
    }
}

#[test]
fn the_best_try_is_sent_back_though_the_last_was_worse() {
    let (ada, bo) = friends();
    let challenge = sent(flown(&ada, COURSE, 10.0), "Ada");
    let best = flown(&bo, &challenge, 20.0).session.summary().unwrap().record.score;
    let answer = read(&sent(flown(&bo, &challenge, 1.0), "")).unwrap();
    let ghosts_score = answer.ghost.as_ref().unwrap().claim.score;
    assert_eq!((answer.course.beat, ghosts_score, &*answer.name), (Some(best), best, ""));
}

#[test]
fn ones_own_link_makes_no_rival_but_one_from_another_player_of_the_device_does() {
    let laptop = Laptop::default();
    laptop.seat("Ada");
    let challenge = sent(flown(&laptop, COURSE, 1.0), "Ada");
    receive(&laptop, &challenge);
    assert_eq!(tallies(&laptop), []);
    laptop.seat("Bo");
    receive(&laptop, &challenge);
    assert_eq!(tallies(&laptop), [("Ada".into(), 0, 0, true)]);
    laptop.seat("Ada");
    assert_eq!(tallies(&laptop), []);
}

#[test]
fn two_rivals_of_one_name_have_a_tally_each_and_a_new_name_keeps_its_tally() {
    let (ada, bo) = friends();
    receive(&bo, &sent(flown(&ada, COURSE, 1.0), "Ada"));
    receive(&bo, &sent(flown(&ada.another(), COURSE, 1.0), "Ada"));
    receive(&bo, &sent(flown(&ada, "#/play/blocks?seed=6", 1.0), "Ada L"));
    assert_eq!(tallies(&bo), [("Ada L".into(), 0, 0, true), ("Ada".into(), 0, 0, true)]);
}

#[test]
fn a_rival_keeps_their_name_whichever_link_leaves_it_out() {
    for names in [["Ada", ""], ["", "Ada"]] {
        for second_course in [COURSE, "#/play/blocks?seed=6"] {
            let (ada, bo) = friends();
            receive(&bo, &sent(flown(&ada, COURSE, 1.0), names[0]));
            receive(&bo, &sent(flown(&ada, second_course, 1.0), names[1]));
            assert_eq!(tallies(&bo), [("Ada".into(), 0, 0, true)]);
        }
    }
}

#[test]
fn a_guest_who_takes_the_name_that_they_sign_with_is_the_same_rival() {
    for (name, is_same) in [("bo", true), ("Cy", false)] {
        let laptop = Laptop::default();
        let first = read(&sent(flown(&laptop, COURSE, 1.0), "Bo")).unwrap();
        let mut tab = laptop.tab();
        let guest = tab.playing();
        let named = tab.name_guest(guest, name, None);
        assert_eq!(tab.duel_id(named) == first.sender, is_same);
        assert_eq!(tab.duel_id(guest) == first.sender, !is_same);
    }
}

#[test]
fn a_tally_and_the_id_move_with_the_save() {
    let (ada, bo) = friends();
    let challenge = sent(flown(&ada, COURSE, 1.0), "Ada");
    let answer = sent(flown(&bo, &challenge, 15.0), "Bo");
    let phone = bo.another();
    for _ in 0..2 {
        let mut tab = bo.tab();
        let player = tab.playing();
        phone.tab().import(&tab.save().export_player(player)).unwrap();
    }
    assert_eq!(tallies(&phone), [("Ada".into(), 1, 0, false)]);
    let from_phone = sent(flown(&phone, COURSE, 1.0), "Bo");
    assert_eq!(read(&from_phone).unwrap().sender, read(&answer).unwrap().sender);
}

#[test]
fn a_duel_on_todays_daily_is_a_daily_try_and_tomorrow_it_is_not() {
    let (ada, bo) = friends();
    let challenge = sent(flown(&ada, "#/daily/blocks", 1.0), "Ada");
    flown(&bo, &challenge, 2.0);
    bo.now.set(bo.now.get() + DAY_MILLISECONDS);
    flown(&bo, &challenge, 3.0);
    let tries: Vec<_> = bo.runs().iter().map(|(_, run)| (run.day(), run.counts)).collect();
    assert_eq!(tries, [(Some(20_000), Counts::Everywhere), (None, Counts::OnThisDevice)]);
}

#[test]
fn a_run_too_long_for_a_link_still_carries_the_name_the_course_and_the_score() {
    let mut challenge = Challenge::of(&golden("shooter-deluxe-2-ace"));
    challenge.course.twist = Twist::Feverish;
    let link = challenge.link(SCHOOL, 7, "Ada");
    let duel = read(&link.url.replace(SCHOOL, "")).unwrap();
    assert!(!link.is_whole && link.url.len() < 200, "{}", link.url);
    assert_eq!((&*duel.name, &duel.course, &duel.ghost), ("Ada", &challenge.course, &None));
}

#[test]
fn a_damaged_link_or_a_name_against_the_rules_is_refused_and_a_chats_full_stop_is_not() {
    let challenge = Challenge::of(&golden("blocks-deluxe-2-novice"));
    let address = |name: &str| challenge.link("", 7, name).url;
    let whole = address("Ada");
    assert_eq!(read(&format!("{whole}。")), read(&whole));
    assert_eq!(read(&whole[..whole.len() - 20]), Err(RouteError::Duel(Unreadable::Cut)));
    for name in ["A\u{202e}da", &"a".repeat(99)] {
        assert_eq!(read(&address(name)), Err(RouteError::Duel(Unreadable::Altered)));
    }
}

#[test]
fn links_of_version_1_open() {
    let duels = include_str!("duels-1.txt").lines().map(|address| read(address).unwrap());
    let found = duels.map(|it| (it.sender, it.name.clone(), it.tries, it.ghost.is_some()));
    let expected = [(7, "小明".into(), 3, true), (u64::MAX, String::new(), 1, false)];
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn the_strip_says_how_each_act_went() {
    use ActMark::{Cleared, Ended, Fever, Hit, NotReached, Passed};
    let marks = |address| {
        let replay = flown(&Laptop::default(), address, 1.0).session.recording().replay;
        act_marks(entry("blocks"), &replay)
    };
    assert_eq!(marks(COURSE), [Ended, NotReached, NotReached, NotReached]);
    assert_eq!(marks("#/play/blocks?from=2"), [NotReached, NotReached, Ended, NotReached]);
    assert_eq!(marks("#/play/blocks/classic"), []);
    let aces = |game| act_marks(entry(game), &golden(&format!("{game}-deluxe-2-ace")).replay);
    assert_eq!(aces("asteroids"), [Passed, Fever, Fever, Cleared]);
    assert_eq!(aces("ratman"), [Fever, Hit, Fever, Cleared]);
}
