//! Grades, fever, perks and the order of a journey, with no game.

use nearmiss_sim::{
    Chapter, Clocks, Itinerary, Journey, Perk, Setup, Tally, Tick, Twist, Vec2, ticks, vec2,
};

const LEFT: Vec2 = vec2(-100.0, 0.0);
static TIMED: Itinerary = Itinerary {
    act_lasts: Some(ticks(40.0)),
    first_fever_needs: 4,
    fever_needs: 8,
    offers_at: [LEFT, vec2(100.0, 0.0)],
    offer_reach: 30.0,
    prize: 1000,
    ..Itinerary::USUAL
};

static CLOCKED: Itinerary = Itinerary {
    clocks: Some(Clocks { limits: [ticks(20.0); 5], points_a_second: [10, 20, 30, 40] }),
    ..Itinerary::USUAL
};

fn start(setup: Setup) -> Tally {
    Tally::new(Some(&TIMED), &setup)
}

fn with(perk: Perk) -> Tally {
    let gifted = |seed| start(Setup { twist: Twist::Gift, ..Setup::seeded(seed) });
    (0..).map(gifted).find(|tally| tally.has(perk)).unwrap()
}

fn wait(tally: &mut Tally, length: Tick, at: Vec2) -> Vec<(Tick, Chapter)> {
    (1..=length).filter_map(|tick| Some((tick, tally.step(at)?))).collect()
}

/// How many plain near misses it takes from here.
fn to_fever(tally: &mut Tally) -> usize {
    let mut count = 0;
    while !tally.is_in_fever() {
        tally.near_miss(Vec2::ZERO, 0);
        count += 1;
    }
    count
}

fn journey(tally: &Tally) -> Journey {
    tally.journey.unwrap()
}

#[test]
fn three_acts_and_their_choices_lead_to_a_finale_a_victory_and_overtime() {
    let mut tally = start(Setup::seeded(1));
    let begun = [
        (40, Chapter::Choice(0)),
        (48, Chapter::Act(1)),
        (88, Chapter::Choice(1)),
        (96, Chapter::Act(2)),
        (136, Chapter::Choice(2)),
        (144, Chapter::Finale),
    ];
    assert_eq!(
        wait(&mut tally, ticks(500.0), Vec2::ZERO),
        begun.map(|(second, chapter)| (120 * second, chapter))
    );
    assert_eq!(journey(&tally).taken, [None; 4]);
    tally.end_chapter();
    assert_eq!(
        wait(&mut tally, ticks(99.0), Vec2::ZERO),
        [(1, Chapter::Victory), (601, Chapter::Overtime)]
    );
    assert_eq!((tally.score, journey(&tally).is_cleared()), (1000, true));
}

#[test]
fn a_pass_within_the_inner_third_is_two_steps_and_double_points_only_on_a_journey() {
    let grade = |mut tally: Tally, share| {
        let it = tally.graded_near_miss(Vec2::ZERO, 10, share);
        (it.is_perfect, it.multiplier, it.points)
    };
    let tally = start(Setup::default());
    assert_eq!([grade(tally, 0.33), grade(tally, 0.34)], [(true, 3, 60), (false, 2, 20)]);
    assert_eq!(grade(Tally::default(), 0.0), (false, 2, 20));
}

#[test]
fn the_first_fever_is_cheap_tops_the_multiplier_lasts_six_seconds_and_leaves_a_safe_one() {
    let mut tally = start(Setup::default());
    wait(&mut tally, Journey::OPENING, Vec2::ZERO);
    assert_eq!((to_fever(&mut tally), tally.streak.multiplier()), (4, 8));
    let seen: Vec<_> = (0..ticks(8.0))
        .map(|_| (tally.step(Vec2::ZERO), tally.is_in_fever(), tally.is_safe()))
        .collect();
    assert_eq!(seen.iter().position(|it| !it.1), Some(719));
    assert_eq!(seen.iter().position(|it| !it.2), Some(719 + 120));
    assert_eq!((tally.streak.multiplier(), to_fever(&mut tally)), (8, 12));
}

#[test]
fn the_common_perks_and_twists_do_what_their_cards_say() {
    let chain = |mut tally: Tally| {
        tally.near_miss(Vec2::ZERO, 0);
        (1..).find(|_| (tally.step(Vec2::ZERO), tally.streak.multiplier()).1 == 1).unwrap()
    };
    assert_eq!(
        [Perk::Slim, Perk::Daredevil, Perk::Patience].map(|it| chain(with(it))),
        [480, 336, 840]
    );
    assert_eq!(
        (with(Perk::Daredevil).reach(10.0), with(Perk::Slim).player_size(10.0)),
        (14.0, 6.0)
    );
    let mut hothead = with(Perk::Hothead);
    assert_eq!((to_fever(&mut hothead), journey(&hothead).fever.left), (2, ticks(4.0)));
    assert_eq!(to_fever(&mut with(Perk::Patience)), 6);
    assert_eq!(with(Perk::SecondChance).reach(10.0), 7.5);
    let mut feverish = start(Setup { twist: Twist::Feverish, ..Setup::default() });
    assert_eq!((to_fever(&mut feverish), journey(&feverish).fever.left), (2, ticks(6.0)));
}

#[test]
fn the_opening_spares_every_hit_and_a_second_chance_spares_one() {
    let mut tally = with(Perk::SecondChance);
    let spared = [Journey::OPENING - 1, 1, Journey::RECOVERY - 1, 1].map(|length| {
        wait(&mut tally, length, Vec2::ZERO);
        (tally.absorbs_hit(), journey(&tally).feats.hits)
    });
    assert_eq!(spared, [(true, 0), (true, 1), (true, 1), (false, 2)]);
}

#[test]
fn a_perk_is_taken_by_moving_into_it_and_none_is_offered_twice() {
    let mut tally = start(Setup { twist: Twist::Gift, ..Setup::seeded(3) });
    let mut seen = Vec::from_iter(journey(&tally).taken[3]);
    for choice in 0..3 {
        wait(&mut tally, ticks(40.0), LEFT);
        let [(left, _), (right, _)] = journey(&tally).offers().unwrap();
        wait(&mut tally, ticks(2.0), LEFT);
        assert!(!tally.has(left), "it appeared on the player");
        wait(&mut tally, 1, Vec2::ZERO);
        wait(&mut tally, ticks(6.0) - 1, -LEFT);
        assert_eq!(journey(&tally).taken[choice], Some(right));
        seen.extend([left, right]);
    }
    seen.sort_by_key(|perk| perk.index());
    assert_eq!(seen, TIMED.perks);
}

#[test]
fn each_whole_second_that_is_left_pays_at_the_rate_of_its_act() {
    for (checkpoint, pays) in [(0, 120), (1, 240), (2, 360), (3, 480)] {
        let mut tally = Tally::new(Some(&CLOCKED), &Setup { checkpoint, ..Setup::default() });
        wait(&mut tally, ticks(7.5), LEFT);
        tally.end_chapter();
        wait(&mut tally, 1, LEFT);
        assert_eq!((tally.score, journey(&tally).time_bonus), (pays, pays));
        wait(&mut tally, ticks(9.0), LEFT);
        assert_eq!(tally.score, pays, "a choice or a victory has no clock to pay for");
    }
}

#[test]
fn nothing_pays_once_the_clock_has_run_out_until_the_next_chapter() {
    let mut tally = Tally::new(Some(&CLOCKED), &Setup::default());
    wait(&mut tally, ticks(20.0), LEFT);
    assert_eq!((tally.near_miss(Vec2::ZERO, 10).points, tally.is_overdue()), (20, false));

    wait(&mut tally, ticks(1.0), LEFT);
    let meter = journey(&tally).fever.meter;
    assert_eq!([tally.near_miss(Vec2::ZERO, 10).points, tally.earn(10), tally.add(10)], [0; 3]);
    assert_eq!((tally.streak.multiplier(), journey(&tally).fever.meter), (1, meter));
    assert_eq!((tally.seconds_overdue(), journey(&tally).time_left()), (1.0, Some(0)));

    tally.end_chapter();
    wait(&mut tally, 1, LEFT);
    assert_eq!((tally.score, tally.add(5)), (20, 5));
}
