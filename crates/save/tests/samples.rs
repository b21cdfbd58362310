//! Saves that earlier releases wrote, which must open whole.

use nearmiss_api::Counts;
use nearmiss_save::{Daily, EXPORT, Memory, Player, Role, Save, Settings, Store, Ticket, Waiting};
use nearmiss_sim::replay::Replay;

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

#[test]
fn the_mazes_of_version_1_open() {
    let mazes = imported(include_bytes!("mazes-1.nmsave")).mazes();
    assert!(mazes.len() == 2 && mazes.iter().all(|(_, maze)| maze.starts_with(b"NMM\x01")));
}
