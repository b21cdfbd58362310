//! Whose run is it? One person who has become two players, and two people who were one.

use crate::{
    server::{accepting, answering, send, submitted},
    support::{BLOCKS, DAY_MILLISECONDS, Laptop},
};
use nearmiss_client::{
    boards::{Outbox, next_merge},
    files::{File, identify, save_as_text},
    play::kept_runs,
};
use nearmiss_games::listing;
use nearmiss_save::{EXPORT, Imported, Store};
use nearmiss_sim::sealed::{self, Unreadable};

const DAILY: &str = "#/daily/blocks";

fn names(laptop: &Laptop) -> Vec<String> {
    laptop.tab().players().into_iter().map(|player| player.name).collect()
}

fn asked_about(laptop: &Laptop) -> Option<String> {
    laptop.tab().twin().map(|twin| twin.name)
}

fn own_export(laptop: &Laptop) -> Vec<u8> {
    let mut tab = laptop.tab();
    let player = tab.playing();
    tab.save().export_player(player)
}

/// Whether any item of an exported save has this text in it.
fn holds(file: &[u8], wanted: &str) -> bool {
    let items: Vec<(String, String)> = EXPORT.open(file).unwrap().read().unwrap();
    let mut contents = items.iter().map(|(_, text)| EXPORT.read_text(text).unwrap_or_default());
    contents.any(|bytes| String::from_utf8_lossy(&bytes).contains(wanted))
}

/// Ada submits a run. Her next is handed to Bo on its result, and he submits it. Returns her secret
/// and his run.
fn bo_waits_on_adas_seed(laptop: &Laptop) -> (String, String) {
    let (mut player, mut outbox, adas_run) = submitted(laptop, BLOCKS);
    let secret = Outbox::submission(&mut player.tab, &adas_run).unwrap().secret.0;
    player.tap("KeyR");
    let run = player.play_out();
    player.switch_to("Bo");
    outbox.submit(&mut player.tab, &run, "").unwrap();
    (secret, run)
}

#[test]
fn a_nameless_save_is_not_mixed_with_a_guests_runs_until_they_say_that_it_is_theirs() {
    let shared = Laptop::default();
    let own = shared.another();
    shared.open(BLOCKS).play_out();
    own.open(BLOCKS).play_out();
    own.open(BLOCKS).play_out();
    shared.import(&own);
    let mut tab = shared.tab();
    assert!(tab.shows_players());
    assert_eq!((tab.history().all().count(), asked_about(&shared)), (1, Some(String::new())));

    // A later save of the same guest adds to their runs, and makes no third player.
    own.open(BLOCKS).play_out();
    shared.import(&own);
    assert_eq!(names(&shared).len(), 2);
    shared.tab().settle_twin(true);
    assert_eq!((shared.tab().history().all().count(), shared.tab().shows_players()), (4, false));
}

#[test]
fn a_players_export_has_nothing_of_a_classmate() {
    let mut laptop = Laptop::default();
    let (adas_secret, _) = bo_waits_on_adas_seed(&laptop);
    let (mut bo, _, bos_run) = submitted(&laptop, BLOCKS);
    let bos_secret = Outbox::submission(&mut bo.tab, &bos_run).unwrap().secret.0;
    laptop.store.set("secret/1", &sealed::to_text(b"from a newer release")).unwrap();

    let (file, everyones) = (own_export(&laptop), laptop.tab().save().export());
    let found =
        |file: &[u8]| [&*adas_secret, "Ada", "newer", &bos_secret].map(|it| holds(file, it));
    assert_eq!(found(&file), [false, false, false, true]);
    assert_eq!(found(&everyones), [true; 4]);

    let phone = laptop.another();
    phone.tab().import(&file).unwrap();
    assert_eq!(phone.names_of_runs(), ["Bo", "Bo"]);
    assert_eq!(Outbox::waiting(&mut phone.tab()), [bos_run]);
    assert_eq!(phone.tab().public_id(), laptop.tab().public_id());
    assert_eq!(laptop.names_of_runs(), ["Ada", "Bo", "Bo"]);
}

#[test]
fn a_waiting_run_is_sent_although_the_player_of_its_seed_has_been_removed() {
    let laptop = Laptop::default();
    let (adas_secret, run) = bo_waits_on_adas_seed(&laptop);
    let mut tab = laptop.tab();
    let [ada, bo] = ["Ada", "Bo"].map(|name| tab.player_named(name).unwrap());
    assert_eq!([ada, bo].map(|player| Outbox::waiting_of(&mut tab, player)), [1, 1]);
    tab.remove_player(ada);
    assert_eq!(Outbox::waiting(&mut tab), std::slice::from_ref(&run));
    assert_eq!(Outbox::submission(&mut tab, &run).unwrap().seed_secret.unwrap().0, adas_secret);
    assert!(!holds(&own_export(&laptop), &adas_secret));

    tab.remove_player(bo);
    assert!(!holds(&tab.save().export(), &adas_secret));
}

#[test]
fn whoever_first_types_a_name_is_asked_about_the_earlier_runs() {
    for (is_same_person, owners) in [(true, ["Ada", "Ada"]), (false, ["", "Ada"])] {
        let laptop = Laptop::default();
        laptop.open(BLOCKS).play_out();
        let (mut player, _, run) = submitted(&laptop, BLOCKS);
        assert_eq!(laptop.names_of_runs(), ["", "Ada"]);
        assert_eq!(Outbox::submission(&mut player.tab, &run).unwrap().name, "Ada");
        player.hear_of_other_tabs();
        assert_eq!(player.session.player(), player.tab.playing());

        assert_eq!(asked_about(&laptop), Some(String::new()), "it outlasts a restart");
        laptop.tab().settle_twin(is_same_person);
        assert_eq!(laptop.names_of_runs(), owners);
        assert_eq!(asked_about(&laptop), None);
    }
}

#[test]
fn a_first_run_is_named_with_no_question() {
    let laptop = Laptop::default();
    submitted(&laptop, BLOCKS);
    assert_eq!((names(&laptop), asked_about(&laptop)), (vec!["Ada".into()], None));
}

#[test]
fn someone_who_played_before_importing_their_save_becomes_one_player() {
    for has_submitted in [false, true] {
        let laptop = Laptop::default();
        submitted(&laptop, DAILY);
        laptop.now.set(laptop.now.get() + DAY_MILLISECONDS);
        let phone = laptop.another();
        if has_submitted {
            submitted(&phone, DAILY);
        } else {
            phone.open(DAILY).play_out();
        }
        phone.playing("#/play/ratman/classic", 1.0).leave();
        let file = own_export(&laptop);
        phone.tab().import(&file).unwrap();
        assert_eq!(asked_about(&phone).unwrap(), if has_submitted { "Ada" } else { "" });

        phone.tab().settle_twin(true);
        phone.tab().import(&file).unwrap();
        let mut tab = phone.tab();
        assert_eq!((names(&phone), asked_about(&phone)), (vec!["Ada".into()], None));
        assert_eq!((tab.streak(), kept_runs(&mut tab, listing("ratman").unwrap()).len()), (2, 1));
        assert_eq!(tab.public_id(), laptop.tab().public_id());
        assert_eq!(next_merge(&mut tab).is_some(), has_submitted);
    }
}

#[test]
fn players_can_be_merged_later_and_their_waiting_runs_go_under_one_secret() {
    let laptop = Laptop::default();
    let (adas_secret, bos_run) = bo_waits_on_adas_seed(&laptop);
    let mut tab = laptop.tab();
    let ada = tab.player_named("Ada").unwrap();
    tab.ask_about_twin(ada);
    tab.settle_twin(true);
    assert_eq!(laptop.names_of_runs(), ["Bo", "Bo"]);

    let merging = next_merge(&mut tab).unwrap();
    assert_eq!((&merging.secret.0, &*merging.name), (&adas_secret, "Bo"));
    tab.note_merged(&merging.other_secret.0);
    assert_eq!(next_merge(&mut tab), None);
    assert_eq!(Outbox::submission(&mut tab, &bos_run).unwrap().secret, merging.secret);
}

#[test]
fn a_merge_comes_in_a_save_to_a_device_that_has_both_players() {
    for playing in ["Ada", "Bo"] {
        let laptop = Laptop::default();
        bo_waits_on_adas_seed(&laptop);
        let phone = laptop.another();
        phone.tab().import(&laptop.tab().save().export()).unwrap();
        phone.seat("Ada");
        phone.playing(BLOCKS, 0.1).die();
        phone.seat(playing);

        let mut tab = laptop.tab();
        let ada = tab.player_named("Ada").unwrap();
        tab.ask_about_twin(ada);
        tab.settle_twin(true);
        let imported = phone.tab().import(&own_export(&laptop)).unwrap();

        assert_eq!(names(&phone), ["Bo"]);
        assert_eq!(phone.names_of_runs(), ["Bo", "Bo", "Bo"]);
        assert_eq!(imported.merged, ["Ada"]);
    }
}

#[test]
fn a_merge_comes_to_a_device_where_the_one_who_stays_has_no_secret_yet() {
    let laptop = Laptop::default();
    submitted(&laptop, BLOCKS);
    laptop.seat("Bo");
    let phone = laptop.another();
    phone.tab().import(&laptop.tab().save().export()).unwrap();

    let mut tab = laptop.tab();
    let ada = tab.player_named("Ada").unwrap();
    tab.ask_about_twin(ada);
    tab.settle_twin(true);
    phone.tab().import(&own_export(&laptop)).unwrap();
    assert_eq!(names(&phone), ["Bo"]);
}

#[test]
fn a_nameless_run_in_progress_that_is_imported_again_adds_no_player() {
    let own = Laptop::default();
    own.playing("#/play/ratman", 1.0).leave();
    let other = own.another();
    other.import(&own);
    assert_eq!(other.import(&own), Imported::default());
    assert_eq!((other.tab().save().players().len(), asked_about(&other)), (1, None));

    // It is the same guest's when it has gone further.
    let mut player = own.open("#/play/ratman").restored();
    player.tap("KeyP");
    player.wait(2.0);
    player.leave();
    other.import(&own);
    assert_eq!((other.tab().save().players().len(), asked_about(&other)), (1, None));
}

#[test]
fn a_rename_on_another_device_holds_and_comes_here() {
    let laptop = Laptop::default();
    let (mut player, mut outbox, run) = submitted(&laptop, BLOCKS);
    assert!(Outbox::submission(&mut player.tab, &run).unwrap().keep_name);
    let receipt = accepting().answer.unwrap().1.replace(r#""added_later":1"#, r#""name":"Addy""#);
    send(&mut outbox, &mut player.tab, &run, &answering(true, &receipt));
    assert_eq!(names(&laptop), ["Addy"]);
}

#[test]
fn a_run_that_is_finished_on_two_devices_counts_once_at_its_best() {
    for address in [BLOCKS, DAILY] {
        let laptop = Laptop::default();
        laptop.seat("Ada");
        laptop.playing(address, 0.2).leave();
        let phone = laptop.another();
        phone.import(&laptop);
        let scores = [(&laptop, 0.0), (&phone, 6.0)].map(|(device, seconds)| {
            let mut player = device.open(address).restored();
            player.tap("KeyP");
            player.fly(seconds);
            player.die();
            player.session.summary().unwrap().record.score
        });
        assert!(scores[0] < scores[1]);

        assert_eq!([phone.import(&laptop).runs, laptop.import(&phone).runs], [0, 1]);
        for device in [&laptop, &phone] {
            let runs = device.runs();
            assert_eq!(runs.iter().map(|(_, run)| run.score).collect::<Vec<_>>(), [scores[1]]);
            assert!(device.tab().save().replay(&runs[0].1.id()).is_some());
        }
    }
}

#[test]
fn a_save_as_text_opens_as_a_chat_hands_it_back() {
    let laptop = Laptop::default();
    submitted(&laptop, BLOCKS);
    let file = own_export(&laptop);
    let text = save_as_text(&file);
    let wrapped = format!("\u{feff}我的存档：\r\n{}\r\n {} Thanks!\n", &text[..70], &text[70..]);
    for text in [&text, &wrapped] {
        assert_eq!(identify(text.as_bytes(), false), File::Save(Ok(file.clone())));
    }
    let File::Save(cut) = identify(&text.as_bytes()[..text.len() / 2], false) else { panic!() };
    assert_eq!(cut.and_then(|file| laptop.tab().import(&file)), Err(Unreadable::Cut));
}
