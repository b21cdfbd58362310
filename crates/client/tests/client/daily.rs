//! The daily challenge, which follows the player's own date.

use crate::support::{DAY_MILLISECONDS, HOUR_MILLISECONDS, Laptop};
use nearmiss_api::{Counts, daily_seed};
use nearmiss_client::{boards::clock_error, route::Purpose};

const DAILY: &str = "#/daily/blocks";
const SHANGHAI: i64 = 8;
const CALIFORNIA: i64 = -8;

/// Sets the clock to this date and hour where the laptop is.
fn set_clock(laptop: &Laptop, day: u32, hour: i64) {
    let midnight = u64::from(day) * DAY_MILLISECONDS;
    laptop.now.set(midnight.strict_add_signed((hour - laptop.zone) * HOUR_MILLISECONDS as i64));
}

/// The day and the seed of each run.
fn challenges(laptop: &Laptop) -> Vec<(Option<u32>, u64)> {
    laptop.runs().iter().map(|(_, run)| (run.day(), run.attempt.seed)).collect()
}

fn challenge(day: u32) -> (Option<u32>, u64) {
    (Some(day), daily_seed("blocks", day))
}

#[test]
fn a_tab_left_overnight_plays_the_new_days_course() {
    let laptop = Laptop { zone: SHANGHAI, ..Laptop::default() };
    set_clock(&laptop, 20_000, 23);
    let mut player = laptop.open(DAILY);
    assert_eq!(player.tab.seconds_to_midnight(), 3600);
    set_clock(&laptop, 20_001, 7);
    player.play_out();
    assert_eq!(challenges(&laptop), [challenge(20_001)]);
}

#[test]
fn a_run_that_is_begun_or_kept_before_midnight_is_that_days() {
    let laptop = Laptop { zone: CALIFORNIA, ..Laptop::default() };
    set_clock(&laptop, 20_000, 23);
    laptop.playing(DAILY, 0.1).leave();
    set_clock(&laptop, 20_001, 1);
    let mut player = laptop.open(DAILY);
    player.tap("KeyP");
    player.die();
    assert_eq!(challenges(&laptop), [challenge(20_000)]);
}

#[test]
fn playing_every_day_keeps_the_streak_at_any_hour_in_any_zone() {
    for zone in [SHANGHAI, CALIFORNIA, 14, -12] {
        let laptop = Laptop { zone, ..Laptop::default() };
        for (day, hour) in (20_000..).zip([7, 23, 0, 20]) {
            set_clock(&laptop, day, hour);
            laptop.open(DAILY).play_out();
        }
        let streak_on = |(day, hour)| {
            set_clock(&laptop, day, hour);
            laptop.tab().streak()
        };
        assert_eq!([(20_003, 21), (20_004, 23), (20_005, 0)].map(streak_on), [4, 4, 0], "{zone}");
    }
}

#[test]
fn the_streak_is_the_days_that_the_calendar_marks() {
    let laptop = Laptop::default();
    for (day, address, speed) in
        [(20_000, DAILY, 100), (20_001, "#/daily/asteroids", 100), (20_002, DAILY, 50)]
    {
        set_clock(&laptop, day, 12);
        laptop.tab().change_settings(|settings| settings.speed = speed);
        laptop.open(address).play_out();
    }
    let mut tab = laptop.tab();
    let marked =
        Vec::from_iter((19_990..20_010).filter(|&day| tab.history().has_played_daily(day)));
    assert_eq!((marked, tab.streak()), (vec![20_000, 20_001, 20_002], 3));
}

#[test]
fn racing_ones_own_run_of_today_is_a_daily_try_and_no_other_race_is() {
    let laptop = Laptop::default();
    let mut first = laptop.open(DAILY);
    first.play_out();
    let race = first.session.recording().route(Purpose::Race).to_string();
    let raced_on = |laptop: &Laptop| {
        laptop.open(&race).play_out();
        laptop.runs().pop().map(|(_, run)| (run.day(), run.counts))
    };
    assert_eq!(raced_on(&laptop), Some((Some(20_000), Counts::Everywhere)));
    assert_eq!(raced_on(&laptop.another()), Some((None, Counts::OnThisDevice)));
    set_clock(&laptop, 20_001, 0);
    assert_eq!(raced_on(&laptop), Some((None, Counts::OnThisDevice)));
}

#[test]
fn a_clock_is_far_out_past_an_hour_either_way() {
    let tab = Laptop::default().tab();
    let now = (tab.machine.now() / 1000) as i64;
    let errors = [-3601, -3600, 3600, 90_000].map(|behind| clock_error(&tab, Some(now - behind)));
    assert_eq!(errors, [Some(-3601), None, None, Some(90_000)]);
}
