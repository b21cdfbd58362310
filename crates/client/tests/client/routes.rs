//! Addresses, links and the way back.

use crate::support::golden;
use nearmiss_client::{
    route::{Arrival, Contest, FreePlay, Purpose, Route, RouteError, SentMaze, Trail},
    share::{Link, link},
};
use nearmiss_games::{listing, ratman::maze::BuiltIn};
use nearmiss_sim::{replay::ReplayError, sealed::Unreadable};
use proptest::{prelude::*, test_runner::RngSeed};

fn printed(address: &str) -> Result<String, RouteError> {
    address.parse::<Route>().map(|route| route.to_string())
}

#[test]
fn every_documented_address_reads_and_prints_as_itself() {
    let (replay, maze) =
        (golden("blocks-classic-1-novice").replay.to_link(), BuiltIn::Attic.maze());
    for address in [
        "#/",
        "#/play/blocks/classic",
        "#/play/starter/deluxe",
        "#/play/shooter/deluxe?seed=18446744073709551615&beat=12&revision=2&twist=4&from=2",
        "#/daily/ratman",
        "#/daily/ratman?beat=5&revision=2",
        "#/play/blocks/deluxe?revision=1",
        "#/progress/blocks/deluxe?revision=1",
        "#/boards/blocks/deluxe/all?revision=1",
        &replay,
        &replay.replace("/watch/", "/race/"),
        "#/progress",
        "#/progress/monsters/classic",
        "#/boards",
        "#/boards/blocks/classic/week?ago=2&page=3",
        "#/boards/blocks/deluxe/day?date=2027-01-31",
        "#/run/12/watch",
        "#/run/12/race",
        "#/editor",
        &maze.to_link(),
        "#/settings",
        "#/rooms",
        "#/room/CDF347",
        "#/room/CDF347?host=0123456789abcdef0123456789abcdef",
        "#/workshop/blocks",
        "#/workshop/blocks?seed=3&set=gravity:200,gap:80",
        "#/play/blocks/classic?set=gravity:200,gap:80",
    ] {
        assert_eq!(printed(address).as_deref(), Ok(address));
    }
}

#[test]
fn other_spellings_lead_to_the_same_place() {
    for (spelling, address) in [
        ("", "#/"),
        ("#", "#/"),
        ("#/play/blocks", "#/play/blocks/deluxe"),
        ("#/play/blocks/classic/?utm=x&seed=7&from=0", "#/play/blocks/classic?seed=7&revision=1"),
        ("#/play/blocks?seed=7", "#/play/blocks/deluxe?seed=7&revision=3"),
        ("#/play/blocks?seed=7&beat=9", "#/play/blocks/deluxe?seed=7&beat=9&revision=1"),
        ("#/daily/blocks?beat=9", "#/daily/blocks?beat=9&revision=1"),
        ("#/play/shooter?from=5", "#/play/shooter/deluxe?revision=1&from=5"),
        ("#/progress/blocks/turbo", "#/progress/blocks/deluxe"),
        ("#/boards/blocks/classic", "#/boards/blocks/classic/all"),
        ("#/boards/blocks/classic/all?revision=1&ago=0&page=0", "#/boards/blocks/classic/all"),
        ("#/boards/blocks/classic/day", "#/boards/blocks/deluxe/day"),
    ] {
        assert_eq!(printed(spelling).as_deref(), Ok(address), "{spelling}");
    }
}

#[test]
fn every_link_opens_the_same_after_a_chat_app_has_had_it() {
    let recording = crate::support::golden("blocks-classic-1-ace");
    let replays =
        [Purpose::Watch, Purpose::Race].map(|purpose| recording.clone().route(purpose).to_string());
    let maze = include_str!("../../../games/tests/samples/maze-1.link").trim();
    let others = [
        "#/",
        "#/play/blocks/classic",
        "#/play/blocks/deluxe?from=2",
        "#/play/blocks/classic?seed=4&beat=90&revision=1",
        "#/daily/blocks",
        "#/daily/blocks?beat=7&revision=2",
        "#/run/12/race",
        "#/boards/blocks/deluxe/day?date=2027-01-31",
    ];
    for link in others.into_iter().chain([&*replays[0], &replays[1], maze]) {
        let chat = "&from=singlemessage&isappinstalled=0";
        for added in
            [".", "。", ")", ").", "%E3%80%82快来", chat, "?from=timeline", "。&from=groupmessage)"]
        {
            for link_there in [link.into(), link.replace('#', "%23").replace('?', "%3F")] {
                assert_eq!(printed(&(link_there + added)).as_deref(), Ok(link), "{added}");
            }
        }
    }
}

#[test]
fn a_wrong_address_names_its_fault() {
    let bad_number = |name, most| RouteError::BadNumber { name, most };
    for (address, refusal) in [
        ("#/nowhere", RouteError::NotFound),
        ("#/play/chess/classic", RouteError::NotFound),
        ("#/play/blocks/turbo", RouteError::NotFound),
        ("#/run/-1/watch", RouteError::NotFound),
        ("#/play/blocks?seed=-1", bad_number("seed", u64::MAX)),
        ("#/play/blocks?from=256", bad_number("from", 255)),
        ("#/daily/blocks?beat=1.5", bad_number("beat", u32::MAX.into())),
        ("#/boards/blocks/deluxe/day?date=2027-02-30", RouteError::BadDate),
        ("#/play/blocks?seed=1&twist=5", bad_number("twist", 4)),
        ("#/play/blocks?revision=4", ReplayError::UnknownRules.into()),
        ("#/watch/", ReplayError::from(Unreadable::Empty).into()),
        ("#/race/aGVsbG8", ReplayError::from(Unreadable::Foreign).into()),
        ("#/editor?level=Tk1MAQ", RouteError::Maze(Unreadable::Cut)),
    ] {
        assert_eq!(printed(address), Err(refusal), "{address}");
    }
}

/// As the first release wrote it.
#[test]
fn a_level_opens_and_is_refused_if_it_is_cut_or_altered_anywhere() {
    let (start, level) = ("#/play/ratman/classic?seed=1&level=", vec![7, 7, 0, 31, 1, 1]);
    let whole = format!("{start}Tk1MAQcGBwcAHwEBoyKU7Q");
    let Ok(Route::Play(Contest::FreePlay(course))) = whole.parse() else { panic!("it is refused") };
    assert_eq!(course.level, level);
    let editor = format!("#/editor?level={}", &whole[start.len()..]);
    assert_eq!(editor.parse(), Ok(Route::Editor(Some(SentMaze::Level(level)))));
    for end in start.len()..whole.len() {
        let other = if whole[end..].starts_with('B') { "C" } else { "B" };
        for spoilt in [whole[..end].into(), [&whole[..end], other, &whole[end + 1..]].concat()] {
            assert!(matches!(printed(&spoilt), Err(RouteError::Maze(_))), "{spoilt}");
        }
    }
}

#[test]
fn a_run_too_long_for_a_link_gives_its_course_and_score() {
    let (short, long) = (golden("blocks-classic-1-novice"), golden("asteroids-deluxe-1-ace"));
    let url = format!("https://example.org/{}", short.clone().route(Purpose::Watch));
    assert_eq!(link("https://example.org/", &short), Link { url, is_whole: true });
    let (seed, score) = (long.replay.header.setup.seed, long.replay.claim.score);
    let url =
        format!("https://example.org/#/play/asteroids/deluxe?seed={seed}&beat={score}&revision=1");
    assert_eq!(link("https://example.org/", &long), Link { url, is_whole: false });
}

#[test]
fn back_never_leaves_the_arcade() {
    let mut trail = Trail::starting_at(None);
    assert!(!trail.can_go_back());
    assert_eq!((trail.arrive(None), trail.can_go_back(), trail.mark()), (Arrival::Fresh, true, 1));
    assert!(Trail::starting_at(Some(trail.mark())).can_go_back(), "after a reload");
    assert_eq!((trail.arrive(Some(0)), trail.can_go_back()), (Arrival::Return, false));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_course_reads_back_as_it_was_printed(seed: Option<u64>, beat: Option<u32>, checkpoint in 0..4u8, level in prop::collection::vec(1..=255u8, 0..99), twist in 0..5usize) {
        let game = listing("ratman").unwrap();
        let route = Route::from(FreePlay { game, mode: game.lead_mode(), seed, beat, checkpoint, level, twist: nearmiss_sim::Twist::ALL[twist] });
        prop_assert_eq!(route.to_string().parse(), Ok(route));
    }
}
