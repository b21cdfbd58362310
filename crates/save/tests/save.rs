use nearmiss_save::{
    Category, Imported, Item, Memory, Player, Record, Save, Settings, Store, Suspended, Ticket,
    Waiting, WriteError,
};
use nearmiss_sim::{
    Outcome,
    replay::Replay,
    sealed::{Contents, Unreadable},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Deserialize, Serialize};

trait Tab {
    fn tab(&self) -> Save;
}

impl Tab for Memory {
    fn tab(&self) -> Save {
        Save::open(Box::new(self.clone()))
    }
}

fn replay() -> Replay {
    Replay::from_bytes(include_bytes!("../../games/tests/golden/blocks-classic-1-novice.nmr"))
        .unwrap()
}

fn category() -> Category {
    Category::ordinary("blocks", "classic", 1)
}

fn run(ended: u64, score: u32) -> Record {
    Record {
        category: category(),
        ended,
        seed: 3,
        ticks: 600,
        score,
        outcome: Outcome::Lost,
        near_misses: 2,
        best_multiplier: 3,
        stage: 1,
        checkpoint: 0,
        can_be_best: true,
        daily: None,
        achievements: Vec::new(),
    }
}

fn add(save: &mut Save, record: Record) -> Result<(), WriteError> {
    save.add_run(record, &replay())
}

fn best_scores(save: &Save) -> Vec<u32> {
    save.history.bests(&category()).iter().map(|run| run.score).collect()
}

/// Twenty-five runs, each worse than the one before.
fn declining(store: &Memory) -> Save {
    let mut save = store.tab();
    (0..25).for_each(|index| add(&mut save, run(index, 100 - index as u32)).unwrap());
    save
}

fn with_replays(save: &mut Save) -> Vec<u64> {
    let runs = save.history.all().to_vec();
    runs.iter().filter(|run| save.replay(&run.id()).is_some()).map(|run| run.ended).collect()
}

#[test]
fn the_best_ten_and_the_latest_ten_keep_their_replays() {
    let mut save = declining(&Memory::default());
    assert_eq!(best_scores(&save), Vec::from_iter((91..=100).rev()));
    assert_eq!(with_replays(&mut save), Vec::from_iter((0..10).chain(15..25)));
    assert_eq!(save.history.totals(&category()).runs, 25);
}

#[test]
fn an_unranked_run_is_never_a_best() {
    let mut save = Memory::default().tab();
    add(&mut save, Record { can_be_best: false, daily: Some(5), ..run(1, 900) }).unwrap();
    add(&mut save, run(2, 10)).unwrap();
    assert_eq!((best_scores(&save), save.history.daily_best("blocks", 5)), (vec![10], None));
}

#[test]
fn two_tabs_that_never_hear_of_each_other_lose_nothing() {
    let store = Memory::default();
    let (mut one, mut two) = (store.tab(), store.tab());
    for index in 0..15 {
        add(&mut one, run(2 * index, 2 * index as u32)).unwrap();
        add(&mut two, run(2 * index + 1, 2 * index as u32 + 1)).unwrap();
    }
    assert_eq!(store.tab().history.all().len(), 30);
    assert!(with_replays(&mut store.tab()).ends_with(&Vec::from_iter(20..30)));
}

#[test]
fn when_space_is_short_recent_replays_go_before_any_best() {
    let store = Memory::default();
    declining(&store);
    let mut save = store.with_room(store.used() * 3 / 4).tab();
    add(&mut save, run(30, 1)).unwrap();
    let kept = with_replays(&mut store.tab());
    assert!(kept.starts_with(&Vec::from_iter(0..10)) && kept.ends_with(&[30]) && kept.len() < 16);

    let mut save = store.with_room(0).tab();
    assert_eq!(add(&mut save, run(31, 2)), Err(WriteError::Full));
    assert_eq!(with_replays(&mut store.tab()), Vec::from_iter(0..10));
    let mut elsewhere = Memory::default().tab();
    elsewhere.import(&save.export()).unwrap();
    assert!(with_replays(&mut elsewhere).ends_with(&[31]));
}

#[test]
fn a_damaged_item_is_kept_aside_and_a_newer_one_is_left_alone() {
    const NEWER: &str = "Tk1TAgAAAAAA";
    let mut store = Memory::default();
    store.set("settings/damaged", "scribble").unwrap();
    store.set("settings/newer", NEWER).unwrap();
    let mut save = store.tab();
    assert_eq!(save.items.read::<Settings>("newer"), None);
    assert_eq!(save.items.unreadable(), Some(Unreadable::Newer));

    assert_eq!(save.write("damaged", &Settings::default()), Ok(()));
    assert_eq!(save.write("newer", &Settings::default()), Err(WriteError::Newer));
    save.items.delete::<Settings>("newer");
    assert_eq!(store.get("settings/newer").unwrap(), NEWER);
    let aside = store.keys().into_iter().find(|key| key.starts_with("aside/settings/damaged/"));
    assert_eq!(store.get(&aside.unwrap()).unwrap(), "scribble");
}

#[test]
fn importing_merges_mends_and_changes_nothing_the_second_time() {
    let (mut here, mut there) = (Memory::default(), Memory::default().tab());
    add(&mut here.tab(), run(1, 10)).unwrap();
    add(&mut there, run(2, 20)).unwrap();
    here.set(&format!("run/{}", run(2, 20).id()), "scribble").unwrap();
    let mut save = here.tab();
    assert_eq!(save.import(&there.export()), Ok(Imported { new_runs: 1, failure: None }));
    assert_eq!(save.import(&there.export()), Ok(Imported { new_runs: 0, failure: None }));
    assert_eq!(best_scores(&save), [20, 10]);
}

#[test]
fn a_streak_survives_until_a_whole_day_is_missed() {
    let mut save = Memory::default().tab();
    for day in [3, 5, 6, 7] {
        add(&mut save, Record { daily: Some(day), ..run(day.into(), 1) }).unwrap();
    }
    assert_eq!([7, 8, 9].map(|today| save.history.streak(today)), [3, 3, 0]);
}

/// Settings as a later release might store them.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct LaterSettings {
    volumes: [u8; 2],
}

impl Item for LaterSettings {
    const KIND: &'static str = Settings::KIND;
    const VERSION: u8 = 2;

    fn migrate(old: &Contents) -> Result<Self, Unreadable> {
        assert_eq!(old.version, 1);
        old.read().map(|Settings { music, effects, .. }| Self { volumes: [music, effects] })
    }
}

#[test]
fn one_kind_moves_to_its_next_version_and_leaves_the_others_alone() {
    let store = Memory::default();
    let mut later = store.tab();
    later.import(include_bytes!("version-1.nmsave")).unwrap();
    let settings: LaterSettings = later.items.read("all").unwrap();
    assert_eq!(settings.volumes, [15, 80]);
    later.write("all", &settings).unwrap();
    assert_eq!(later.items.read("all"), Some(settings));

    let mut this = store.tab();
    assert_eq!(this.history.all().len(), 2);
    assert_eq!(this.items.read::<Settings>("all"), None);
    assert_eq!(this.write("all", &Settings::default()), Err(WriteError::Newer));
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let settings = Settings { language: Some("zh-Hans".into()), music: 15, ..Settings::default() };
    let daily = Record {
        daily: Some(20_000),
        achievements: vec!["a".into()],
        ..run(1_728_000_060_000, 20)
    };
    let runs = [run(1_728_000_000_000, 10), daily];
    let suspended =
        Suspended { address: "#/daily/blocks".into(), daily: Some(20_000), replay: vec![1, 2] };
    let mut save = Memory::default().tab();
    save.import(include_bytes!("version-1.nmsave")).unwrap();
    assert_eq!(save.history.all(), runs);
    assert_eq!(save.items.read("all"), Some(settings));
    assert_eq!(save.items.read("sample"), Some(suspended));
    assert_eq!(
        Replay::from_bytes(&save.replay(&runs[0].id()).unwrap()).unwrap().header.game,
        "blocks"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_cut_or_altered_export_is_refused_and_changes_nothing(place: prop::sample::Index, flip in 0..=255u8) {
        let mut file = include_bytes!("version-1.nmsave").to_vec();
        let place = place.index(file.len());
        if flip == 0 { file.truncate(place) } else { file[place] ^= flip }
        let store = Memory::default();
        prop_assert!(store.tab().import(&file).is_err());
        prop_assert_eq!(store.used(), 0);
    }
}

fn player(secret: &str, name: &str) -> Player {
    Player { secret: secret.into(), name: name.into() }
}

#[test]
fn the_sample_player_takes_over_from_a_later_one_with_their_waiting_run() {
    let mut save = Memory::default().tab();
    save.write("1900000000000", &player("later", "Later")).unwrap();
    save.write("1600000000000", &player("never submitted", "")).unwrap();
    save.import(include_bytes!("player-1.nmsave")).unwrap();
    assert_eq!(Player::current(&mut save.items).unwrap().1, player("secret", "小明"));
    let ticket = Ticket { secret: "secret".into(), nonce: 7 };
    assert_eq!(save.items.read("run"), Some(ticket.clone()));
    assert_eq!(save.items.read("run"), Some(Waiting { ticket, replay: vec![1, 2, 3] }));
}

fn mazes(save: &mut Save) -> Vec<Vec<u8>> {
    save.mazes().into_iter().map(|(_, maze)| maze).collect()
}

#[test]
fn a_maze_changed_in_two_tabs_or_on_two_devices_is_kept_both_ways() {
    let store = Memory::default();
    let (mut first, mut second, mut id) = (store.tab(), store.tab(), None);
    first.keep_maze(&mut id, "1".into(), vec![1]).unwrap();
    let mut phone = Memory::default().tab();
    phone.import(&first.export()).unwrap();

    first.keep_maze(&mut id.clone(), "2".into(), vec![2]).unwrap();
    second.keep_maze(&mut id.clone(), "3".into(), vec![3]).unwrap();
    phone.keep_maze(&mut id, "4".into(), vec![4]).unwrap();
    first.import(&phone.export()).unwrap();
    assert_eq!(mazes(&mut second), [[4], [3], [2]]);
    second.delete_maze("3");
    assert_eq!(mazes(&mut first), [[4], [2]]);
}

#[test]
fn a_full_store_keeps_a_mazes_last_version_and_exports_its_newest() {
    let store = Memory::default().with_room(60);
    let (mut save, mut id) = (store.tab(), None);
    save.keep_maze(&mut id, "1".into(), vec![1; 20]).unwrap();
    for version in [2, 3] {
        let written = save.keep_maze(&mut id, version.to_string(), vec![version; 20]);
        assert_eq!(written, Err(WriteError::Full));
    }
    assert_eq!(mazes(&mut store.tab()), [[1; 20]]);
    let mut other = Memory::default().tab();
    other.import(&save.export()).unwrap();
    assert_eq!(mazes(&mut other), [[3; 20]]);
}

#[test]
fn a_library_of_version_1_still_opens() {
    let mut save = Memory::default().tab();
    save.import(include_bytes!("mazes-1.nmsave")).unwrap();
    let mazes = mazes(&mut save);
    assert!(mazes.len() == 2 && mazes.iter().all(|maze| maze.starts_with(b"NMM\x01")));
}
