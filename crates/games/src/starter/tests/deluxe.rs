use super::spike_falling;
use crate::{
    pilot::Skill,
    starter::{
        ENTRY,
        rules::{Cave, Event, FIELD, modes::DELUXE},
    },
    testing::Bench,
};
use nearmiss_sim::{Button, Game, Outcome, Setup, replay::Replay, ticks};

#[test]
fn a_spike_on_the_head_ends_the_run() {
    let mut bench = spike_falling(&DELUXE, 0.0);
    assert!(matches!(bench.hold(&[], 0.5)[..], [Event::Hit { .. }]));
    assert_eq!(bench.game.status().outcome, Outcome::Lost);
}

#[test]
fn a_close_spike_is_a_near_miss_and_doubles_what_follows() {
    let mut bench = spike_falling(&DELUXE, 40.0);
    assert!(matches!(bench.hold(&[], 0.5)[..], [Event::NearMiss(_), Event::Landed { .. }]));
    assert_eq!(bench.game.status().score, 2 * 50 + 2 * 10);
}

#[test]
fn the_hero_stops_at_the_wall() {
    let mut bench = Bench::new(Cave::new(&DELUXE, 1));
    bench.hold(&[Button::Right], 1.0);
    assert_eq!(bench.game.hero.x, FIELD.x - DELUXE.hero_radius);
}

#[test]
fn a_link_plays_the_same_run_again() {
    let mode = ENTRY.lead_mode();
    let seed = 7;
    let mut run = ENTRY.start_seeded(mode, seed);
    (ENTRY.pilot)(Skill::Ace.play_style(), seed).fly(&mut run, ticks(20.0));
    let link = Replay::of(ENTRY.header(mode, Setup::seeded(seed)), &run).to_link();

    let replay = Replay::from_link(&link).unwrap();
    let mut again = ENTRY.start_seeded(mode, replay.header.setup.seed);
    replay.finish(&mut again).unwrap();
    assert_eq!((again.status(), again.player()), (run.status(), run.player()));
}
