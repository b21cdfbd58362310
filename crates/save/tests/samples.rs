//! Saves that earlier releases wrote, which must open whole.

use nearmiss_api::Counts;
use nearmiss_save::{
    Daily, EXPORT, Memory, Player, Record, Role, Save, Settings, Store, Ticket, Waiting,
};
use nearmiss_sim::replay::Replay;

const SCHOOL: &str = "https://school.example/";

fn imported(file: &[u8]) -> Save {
    let mut save = Save::open(Box::new(Memory::default()));
    save.import(file, Player::default()).unwrap();
    save
}

#[test]
fn the_runs_and_settings_of_version_1_open() {
    let mut save = imported(include_bytes!("version-1.nmsave"));
    let settings = Settings { language: Some("zh-Hans".into()), music: 15, ..Settings::default() };
    assert_eq!(save.items.read(Settings::ID), Some(settings));
    let runs = save.runs().to_vec();
    let found = runs.iter().map(|run| (run.ended, run.score, run.daily, run.achievements.concat()));
    let daily = Some(Daily { day: 20_000, is_by_utc: true });
    let expected =
        [(1_728_000_000_000, 10, None, "".into()), (1_728_000_060_000, 20, daily, "a".into())];
    assert_eq!(Vec::from_iter(found), expected);
    for run in &runs {
        let story = (run.attempt.seed, run.ticks, run.near_misses, run.best_multiplier, run.stage);
        assert_eq!((story, run.counts), ((3, 600, 2, 3, 1), Counts::Everywhere));
    }
    assert_eq!(
        Replay::from_bytes(&save.replay(&runs[0].id()).unwrap()).unwrap().header.game,
        "blocks"
    );
}

#[test]
fn the_player_of_version_1_opens_with_a_secret_that_has_no_home() {
    let mut save = imported(include_bytes!("player-1.nmsave"));
    let [player] = &save.players()[..] else { panic!("not one player") };
    assert_eq!((player.name.as_str(), save.playing()), ("小明", Some(player.id)));
    let credential = save.credential("secret").unwrap();
    assert_eq!((credential.player, credential.role), (player.id, Role::Used));
    assert!(credential.is_in_doubt_at("https://school.example/"));
    let ticket = Ticket { secret: "secret".into(), nonce: 7 };
    assert_eq!(save.items.read("run"), Some(ticket.clone()));
    assert_eq!(
        save.items.read("run"),
        Some(Waiting { secret: "secret".into(), ticket, replay: vec![1, 2, 3] })
    );
}

/// Everything that `played-1.nmsave` was made with, in the page of the first release.
fn assert_holds_what_was_played(save: &mut Save) {
    let [player] = &save.players()[..] else { panic!("not one player") };
    assert_eq!((player.name.as_str(), save.playing()), ("小明", Some(player.id)));
    let runs = Vec::from_iter(save.history(player.id).all().cloned());
    let found = runs.iter().map(|run| (run.score, run.day()));
    assert_eq!(Vec::from_iter(found), [(111, None), (0, Some(20_820)), (147, None)]);
    for run in &runs {
        let replay = Replay::from_bytes(&save.replay(&run.id()).unwrap()).unwrap();
        assert_eq!(replay.claim.score, run.score);
    }
    let [kept] = &save.kept_runs()[..] else { panic!("not one kept run") };
    let Record { ticks, score, counts, .. } = kept.record;
    assert_eq!(
        (kept.record.player, ticks, score, counts),
        (player.id, 115, 40, Counts::Everywhere)
    );
    let secret = kept.ticket.clone().unwrap().secret;
    assert_eq!(save.items.read::<Waiting>(&runs[2].id()).unwrap().secret, secret);
    assert!(save.credential(&secret).unwrap().may_go_to(SCHOOL));
    assert_eq!(save.items.read::<Settings>(Settings::ID).unwrap().music, 10);
    assert_eq!((save.mazes().len(), save.items.unreadable()), (1, None));
}

fn stored(file: &[u8]) -> Memory {
    let mut store = Memory::default();
    let items: Vec<(String, String)> = EXPORT.open(file).unwrap().read().unwrap();
    items.iter().for_each(|(key, text)| store.set(key, text).unwrap());
    store
}

#[test]
fn a_store_of_version_1_becomes_the_first_players_and_keeps_its_server() {
    let store = stored(include_bytes!("played-1.nmsave"));
    Save::open(Box::new(store.clone())).upgrade(Some(SCHOOL), 7).unwrap();
    let mut reopened = Save::open(Box::new(store));
    assert!(!reopened.needs_upgrade());
    assert_holds_what_was_played(&mut reopened);
}

#[test]
fn a_store_with_players_opens() {
    let store = stored(include_bytes!("players.nmsave"));
    assert_holds_what_was_played(&mut Save::open(Box::new(store)));
}

#[test]
fn the_mazes_of_version_1_open() {
    let mazes = imported(include_bytes!("mazes-1.nmsave")).mazes();
    assert!(mazes.len() == 2 && mazes.iter().all(|(_, maze)| maze.starts_with(b"NMM\x01")));
}

#[test]
fn the_rivals_of_version_1_open() {
    let mut save = imported(include_bytes!("rivals-1.nmsave"));
    let player = save.playing().unwrap();
    let rivals = save.rivals(player);
    let [rival] = &rivals.rivals[..] else { panic!("not one rival") };
    assert_eq!((rivals.own_ids.len(), rivals.signs_as.as_deref()), (1, Some("Bo")));
    assert_eq!((&*rival.latest.name, rival.rounds[0].seed, rival.rounds[0].tries), ("Ada", 5, 1));
    assert!(rival.answered >= rival.latest.when);
}
