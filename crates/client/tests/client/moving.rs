//! Moving a save between devices and between arcades.

use crate::{
    server::{accepting, send, submitted},
    support::{BLOCKS, Laptop, SCHOOL},
};
use nearmiss_client::{
    ArcadeQuestion,
    boards::{NotSubmitted, Outbox},
    play::{Panel, Pause},
};
use nearmiss_save::{Imported, Store};

const CLUB: &str = "https://club.example/";

fn contents(laptop: &Laptop) -> Vec<(String, Option<String>)> {
    laptop.store.keys().into_iter().map(|key| (key.clone(), laptop.store.get(&key))).collect()
}

fn playing(laptop: &Laptop) -> String {
    let mut tab = laptop.tab();
    let player = tab.playing();
    tab.player(player).name
}

#[test]
fn an_import_is_a_union_that_says_what_it_added_and_adds_nothing_twice() {
    let laptop = Laptop::default();
    let phone = laptop.another();
    submitted(&laptop, BLOCKS);
    laptop.playing("#/play/ratman/classic", 1.0).leave();
    laptop.tab().change_settings(|settings| (settings.music, settings.effects) = (5, 6));
    phone.seat("Bo");
    phone.open(BLOCKS).play_out();
    phone.tab().change_settings(|settings| settings.effects = 7);
    for (device, id, mazes) in
        [(&laptop, "1", vec![1]), (&laptop, "2", vec![2]), (&phone, "3", vec![2])]
    {
        device.tab().save().keep_maze(&mut None, id.into(), mazes).unwrap();
    }

    let players = vec!["Ada".into()];
    let arrived = Some(laptop.tab().playing());
    let added = Imported {
        players,
        arrived,
        runs: 1,
        kept_runs: 1,
        mazes: 1,
        settings: 1,
        ..Imported::default()
    };
    assert_eq!(phone.import(&laptop), added);
    let (mut tab, merged) = (phone.tab(), contents(&phone));
    assert_eq!(
        (phone.names_of_runs(), playing(&phone)),
        (vec!["Ada".into(), "Bo".into()], "Bo".into())
    );
    assert_eq!((tab.settings().music, tab.settings().effects, tab.save().mazes().len()), (5, 7, 2));
    for again in [&laptop, &phone] {
        assert_eq!((phone.import(again), contents(&phone)), (Imported::default(), merged.clone()));
    }
}

#[test]
fn on_an_unused_device_the_imported_player_plays_on_with_their_rows() {
    let laptop = Laptop::default();
    let (mut ada, _, run) = submitted(&laptop, BLOCKS);
    laptop.playing("#/play/ratman/classic", 1.0).leave();
    let phone = laptop.another();
    phone.open(BLOCKS);
    phone.import(&laptop);
    assert_eq!((playing(&phone), phone.tab().players().len()), ("Ada".into(), 1));
    assert_eq!(phone.tab().public_id(), ada.tab.public_id());
    assert_eq!(Outbox::waiting(&mut phone.tab()), [run]);
    assert_eq!(phone.open("#/play/ratman/classic").session.panel(), Panel::Paused(Pause::Offered));
}

#[test]
fn a_run_that_has_ended_on_one_device_is_in_progress_on_neither() {
    let (laptop, ratman) = (Laptop::default(), "#/play/ratman/classic");
    laptop.playing(ratman, 1.0).leave();
    let (phone, old_copy) = (laptop.another(), laptop.another());
    phone.import(&laptop);
    old_copy.import(&laptop);
    let mut player = phone.open(ratman);
    player.tap("KeyP");
    player.die();
    laptop.import(&phone);
    phone.import(&old_copy);
    for device in [laptop, phone] {
        assert_eq!((device.runs().len(), device.tab().save().kept_runs()), (1, vec![]));
    }
}

#[test]
fn a_class_that_starts_from_one_nameless_save_does_not_become_one_player() {
    let teacher = Laptop::default();
    teacher.open(BLOCKS).play_out();
    let ids = [teacher.another(), teacher.another()].map(|pupil| {
        pupil.import(&teacher);
        submitted(&pupil, BLOCKS).0.tab.public_id().unwrap()
    });
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn a_rename_and_a_moved_run_travel_and_an_old_file_does_not_undo_them() {
    let laptop = Laptop::default();
    laptop.seat("Ada");
    laptop.open(BLOCKS).play_out();
    let mut player = laptop.open(BLOCKS);
    player.play_out();
    let phone = laptop.another();
    phone.import(&laptop);
    player.tab.set_name(player.session.player(), "Lovelace");
    player.switch_to("Bo");
    laptop.import(&phone);
    phone.import(&laptop);
    assert_eq!([laptop.names_of_runs(), phone.names_of_runs()], [["Lovelace", "Bo"]; 2]);
}

/// Ada's save, with a run that waits for the school, as imported at the club's address.
fn moved_to_the_club() -> (Laptop, String, Option<String>) {
    let laptop = Laptop::default();
    let (mut ada, _, waiting) = submitted(&laptop, BLOCKS);
    let club = Laptop { server: CLUB, ..laptop.another() };
    assert_eq!(club.import(&laptop).runs, 1, "the import does not wait");
    (club, waiting, ada.tab.public_id())
}

#[test]
fn a_secret_from_another_address_stays_put_until_the_player_says_it_is_the_same_arcade() {
    let (club, waiting, id_at_school) = moved_to_the_club();
    let (mut player, mut outbox) = (club.open(BLOCKS), Outbox::default());
    let (run, ada, tab) = (player.play_out(), player.session.player(), &mut player.tab);
    assert_eq!(outbox.submit(tab, &run, ""), Err(NotSubmitted::InDoubt));
    assert_eq!(
        (Outbox::waiting(tab), tab.public_id(), tab.used_secrets(ada)),
        (vec![], None, vec![])
    );

    let doubt = ArcadeQuestion { player: ada, home: Some(SCHOOL.into()) };
    assert_eq!(tab.doubt(ada, Some(&run)), Some(doubt.clone()));
    tab.settle_doubt(&doubt, true);
    outbox.submit(tab, &run, "").unwrap();
    assert_eq!(Outbox::submission(tab, &run).unwrap().secret.public_id(), id_at_school);
    assert_eq!(Outbox::waiting(tab), [waiting, run]);
}

#[test]
fn another_arcade_gets_a_secret_of_its_own_and_none_of_the_first_ones_runs() {
    let (club, waiting, id_at_school) = moved_to_the_club();
    let mut tab = club.tab();
    let ada = tab.playing();
    let doubt = tab.doubt(ada, None).unwrap();
    tab.settle_doubt(&doubt, false);
    assert_eq!(Outbox::default().submit(&mut tab, &waiting, ""), Err(NotSubmitted::OtherArcade));

    let (mut player, mut outbox, run) = submitted(&club, BLOCKS);
    let sent = Outbox::submission(&mut player.tab, &run).unwrap();
    assert_eq!(sent.seed_secret, Some(sent.secret.clone()));
    assert_ne!(sent.secret.public_id(), id_at_school);
    send(&mut outbox, &mut player.tab, &run, &accepting());
    assert_eq!(Outbox::waiting(&mut player.tab), [""; 0]);

    // Two pages of one origin share a store, and may name different servers.
    let mut at_school = Laptop { server: SCHOOL, ..club }.tab();
    assert_eq!(
        (Outbox::waiting(&mut at_school), at_school.public_id()),
        (vec![waiting], id_at_school)
    );
}
