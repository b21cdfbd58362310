use nearmiss_api::Counts;
use nearmiss_save::{
    Attempt, Category, Daily, Imported, Item, Memory, Player, PlayerId, Record, Save, Settings,
    Store, Today, WriteError,
};
use nearmiss_sim::{
    Outcome,
    sealed::{Contents, Unreadable},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Deserialize, Serialize};

const ADA: PlayerId = 1;

trait Tab {
    fn tab(&self) -> Save;
}

impl Tab for Memory {
    fn tab(&self) -> Save {
        Save::open(Box::new(self.clone()))
    }
}

fn import(save: &mut Save, file: &[u8]) -> Result<Imported, Unreadable> {
    save.import(file, Player { id: ADA, ..Player::default() })
}

fn category() -> Category {
    Category::ordinary("blocks", "classic", 1)
}

fn run(ended: u64, score: u32) -> Record {
    Record {
        category: category(),
        player: ADA,
        moves: 0,
        ended,
        attempt: Attempt { seed: ended, retry: 0 },
        ticks: 600,
        score,
        outcome: Outcome::Lost,
        near_misses: 2,
        best_multiplier: 3,
        stage: 1,
        checkpoint: 0,
        counts: Counts::Everywhere,
        daily: None,
        achievements: Vec::new(),
    }
}

fn daily(day: u32, ended: u64) -> Record {
    Record { daily: Some(Daily { day, is_by_utc: false }), ..run(ended, 1) }
}

fn add(save: &mut Save, record: Record) -> Result<(), WriteError> {
    save.add_run(record, vec![7; 200])
}

fn best_scores(save: &Save) -> Vec<u32> {
    save.history(ADA).bests(&category()).iter().map(|run| run.score).collect()
}

/// Twenty-five runs, each worse than the one before.
fn declining(store: &Memory) -> Save {
    let mut save = store.tab();
    (0..25).for_each(|index| add(&mut save, run(index, 100 - index as u32)).unwrap());
    save
}

fn with_replays(save: &mut Save) -> Vec<u64> {
    let runs = save.runs().to_vec();
    runs.iter().filter(|run| save.replay(&run.id()).is_some()).map(|run| run.ended).collect()
}

#[test]
fn the_newest_run_the_ten_before_it_and_the_best_ten_keep_their_replays() {
    let mut save = declining(&Memory::default());
    assert_eq!(best_scores(&save), Vec::from_iter((91..=100).rev()));
    assert_eq!(with_replays(&mut save), Vec::from_iter((0..10).chain(14..25)));
    assert_eq!(save.history(ADA).totals(&category()).runs, 25);
}

#[test]
fn an_unranked_run_is_never_a_best() {
    let mut save = Memory::default().tab();
    add(&mut save, Record { counts: Counts::Nowhere, score: 900, ..daily(5, 1) }).unwrap();
    add(&mut save, run(2, 10)).unwrap();
    assert_eq!((best_scores(&save), save.history(ADA).daily_best("blocks", 5)), (vec![10], None));
}

#[test]
fn two_tabs_that_never_hear_of_each_other_lose_nothing() {
    let store = Memory::default();
    let (mut one, mut two) = (store.tab(), store.tab());
    for index in 0..15 {
        add(&mut one, run(2 * index, 2 * index as u32)).unwrap();
        add(&mut two, run(2 * index + 1, 2 * index as u32 + 1)).unwrap();
    }
    assert_eq!(store.tab().runs().len(), 30);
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
    import(&mut elsewhere, &save.export()).unwrap();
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
fn an_import_mends_a_damaged_replay() {
    let (mut here, mut there) = (Memory::default(), Memory::default().tab());
    add(&mut there, run(2, 20)).unwrap();
    import(&mut here.tab(), &there.export()).unwrap();
    here.set(&format!("replay/{}", run(2, 20).id()), "scribble").unwrap();
    assert_eq!(with_replays(&mut here.tab()), [0; 0]);
    assert_eq!(import(&mut here.tab(), &there.export()), Ok(Imported::default()));
    assert_eq!(with_replays(&mut here.tab()), [2]);
}

#[test]
fn a_streak_survives_until_a_whole_day_is_missed() {
    let mut save = Memory::default().tab();
    for day in [3, 5, 6, 7] {
        add(&mut save, daily(day, day.into())).unwrap();
    }
    assert_eq!(
        [7, 8, 9].map(|day| save.history(ADA).streak(Today { day, in_utc: day })),
        [3, 3, 0]
    );
}

#[test]
fn a_streak_that_was_dated_in_utc_lasts_as_long_as_it_would_have() {
    const HOUR: u64 = 3_600_000;
    let mut save = Memory::default().tab();
    for day in [6, 7] {
        let ended = (u64::from(day) * 24 + 23) * HOUR;
        add(&mut save, Record { daily: Some(Daily { day, is_by_utc: true }), ..run(ended, 1) })
            .unwrap();
    }
    let streak = |save: &Save, day, in_utc| save.history(ADA).streak(Today { day, in_utc });
    // An evening in California, and then two mornings in Shanghai.
    assert_eq!([streak(&save, 6, 7), streak(&save, 9, 8), streak(&save, 10, 9)], [2, 2, 0]);
    add(&mut save, daily(9, (8 * 24 + 23) * HOUR)).unwrap();
    assert_eq!(streak(&save, 10, 9), 3);
}

#[test]
fn runs_are_joined_into_packs_and_two_tabs_that_do_so_at_once_lose_none() {
    let store = Memory::default();
    let mut tabs = [store.tab(), store.tab()];
    for ended in 0..700 {
        add(&mut tabs[ended as usize % 2], run(ended, 1)).unwrap();
    }
    assert_eq!(store.tab().runs(), Vec::from_iter((0..700).map(|ended| run(ended, 1))));
    let packs = store.keys().into_iter().filter(|key| key.starts_with("runs/"));
    assert!(packs.count() <= 52);
}

#[test]
fn only_the_twenty_mazes_that_were_played_last_keep_their_replays() {
    let mut save = Memory::default().tab();
    for level in 0..25 {
        let category = Category { level: Some(level), ..category() };
        add(&mut save, Record { category, counts: Counts::OnItsLevel, ..run(level, 1) }).unwrap();
    }
    assert_eq!(with_replays(&mut save), Vec::from_iter(5..25));
}

#[test]
fn removing_old_replays_leaves_every_score_and_each_players_best_replay() {
    let store = Memory::default();
    let mut save = declining(&store);
    add(&mut save, Record { player: 2, ..run(30, 1) }).unwrap();
    assert_eq!(save.old_replays(), 20);
    save.remove_old_replays();
    assert_eq!((with_replays(&mut save), save.runs().len()), (vec![0, 30], 26));
    assert_eq!(save.space_used(), store.used() + store.keys().concat().len());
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
    import(&mut later, include_bytes!("version-1.nmsave")).unwrap();
    let settings: LaterSettings = later.items.read("all").unwrap();
    assert_eq!(settings.volumes, [15, 80]);
    later.write("all", &settings).unwrap();
    assert_eq!(later.items.read("all"), Some(settings));

    let mut this = store.tab();
    assert_eq!(this.runs().len(), 2);
    assert_eq!(this.items.read::<Settings>("all"), None);
    assert_eq!(this.write("all", &Settings::default()), Err(WriteError::Newer));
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
        prop_assert!(import(&mut store.tab(), &file).is_err());
        prop_assert_eq!(store.used(), 0);
    }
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
    import(&mut phone, &first.export()).unwrap();

    first.keep_maze(&mut id.clone(), "2".into(), vec![2]).unwrap();
    second.keep_maze(&mut id.clone(), "3".into(), vec![3]).unwrap();
    phone.keep_maze(&mut id, "4".into(), vec![4]).unwrap();
    import(&mut first, &phone.export()).unwrap();
    assert_eq!(mazes(&mut second), [[4], [3], [2]]);
    second.delete_maze("3");
    assert_eq!(mazes(&mut first), [[4], [2]]);
}

#[test]
fn a_full_store_keeps_a_mazes_last_version_and_exports_its_newest() {
    let store = Memory::default().with_room(60);
    let (mut save, mut id) = (store.tab(), None);
    save.keep_maze(&mut id, "1".into(), vec![1; 20]).unwrap();
    assert_eq!(save.keep_maze(&mut id, "2".into(), vec![2; 20]), Ok(()));
    assert_eq!(save.keep_maze(&mut id, "3".into(), vec![3; 60]), Err(WriteError::Full));
    assert_eq!(mazes(&mut store.tab()), [[2; 20]]);
    let mut other = Memory::default().tab();
    import(&mut other, &save.export()).unwrap();
    assert_eq!(mazes(&mut other), [[3; 60]]);
}
