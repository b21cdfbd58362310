//! Several players at one device.

use crate::{
    server::submitted,
    support::{BLOCKS, Laptop},
};
use nearmiss_api::{player_id, ranked_seed};
use nearmiss_client::{
    BadName, Phase,
    boards::{NotSubmitted, Outbox},
    play::{Panel, Pause, kept_runs},
};
use nearmiss_games::listing;
use nearmiss_save::Store;

fn names(laptop: &Laptop) -> Vec<String> {
    laptop.tab().players().into_iter().map(|player| player.name).collect()
}

#[test]
fn submitting_renames_nobody() {
    let laptop = Laptop::default();
    let (mut player, mut outbox, first) = submitted(&laptop, BLOCKS);
    player.tap("KeyR");
    let second = player.play_out();
    outbox.submit(&mut player.tab, &second, "Bo").unwrap();
    let sent = [first, second].map(|run| Outbox::submission(&mut player.tab, &run).unwrap().name);
    assert_eq!(sent, ["Ada", "Ada"]);
}

#[test]
fn switching_on_a_result_moves_the_run_and_it_is_sent_with_the_seeds_secret() {
    let laptop = Laptop::default();
    let (mut player, mut outbox, adas_run) = submitted(&laptop, BLOCKS);
    player.tap("KeyR");
    let run = player.play_out();
    player.switch_to("Bo");
    assert_eq!(laptop.names_of_runs(), ["Ada", "Bo"]);
    assert!(player.session.summary().unwrap().is_new_best(), "it is Bo's first");

    outbox.submit(&mut player.tab, &run, "").unwrap();
    let [ada, bo] = [adas_run, run].map(|run| Outbox::submission(&mut player.tab, &run).unwrap());
    assert_eq!((ada.name.as_str(), bo.name.as_str()), ("Ada", "Bo"));
    assert_eq!(
        (bo.secret.public_id(), bo.seed_secret.as_ref()),
        (player.tab.public_id(), Some(&ada.secret))
    );
    assert_ne!(bo.secret, ada.secret);
    assert_eq!(
        ranked_seed(&player_id(&ada.secret.0), bo.nonce.unwrap()),
        player.session.run_view().seed
    );
}

#[test]
fn a_submitted_run_stays_with_its_name_and_the_next_is_the_new_players() {
    let laptop = Laptop::default();
    let (mut player, ..) = submitted(&laptop, BLOCKS);
    player.switch_to("Bo");
    player.tap("KeyR");
    player.play_out();
    assert_eq!(laptop.names_of_runs(), ["Ada", "Bo"]);
}

#[test]
fn each_player_has_their_own_bests_streak_and_kept_runs_and_settings_are_shared() {
    let (laptop, ratman) = (Laptop::default(), "#/play/ratman/classic");
    let owned = || {
        let mut tab = laptop.tab();
        (
            tab.history().all().count(),
            tab.streak(),
            kept_runs(&mut tab, listing("ratman").unwrap()).len(),
            tab.settings().music,
        )
    };
    laptop.seat("Ada");
    laptop.open("#/daily/blocks").play_out();
    laptop.playing(ratman, 1.0).leave();
    laptop.tab().change_settings(|settings| settings.music = 5);

    laptop.seat("Bo");
    assert_eq!((owned(), laptop.open(ratman).session.phase()), ((0, 0, 0, 5), Phase::Ready));
    laptop.seat(" ada ");
    assert_eq!(owned(), (1, 1, 1, 5));
    assert_eq!(laptop.open(ratman).session.panel(), Panel::Paused(Pause::Offered));
    assert_eq!(names(&laptop), ["Ada", "Bo"]);
}

#[test]
fn a_switch_in_another_tab_takes_a_run_that_is_ready_and_not_one_that_has_begun() {
    let laptop = Laptop::default();
    laptop.seat("Ada");
    let (mut begun, mut ready) = (laptop.playing(BLOCKS, 0.1), laptop.open(BLOCKS));
    laptop.seat("Bo");
    begun.hear_of_other_tabs();
    ready.hear_of_other_tabs();
    begun.die();
    ready.play_out();
    assert_eq!(laptop.names_of_runs(), ["Ada", "Bo"]);
}

#[test]
fn nobody_takes_the_name_of_another_player_of_the_device() {
    let laptop = Laptop::default();
    let mut guest = laptop.open(BLOCKS);
    let (run, ada) = (guest.play_out(), guest.tab.player_named("Ada").unwrap());
    let submitted = Outbox::default().submit(&mut guest.tab, &run, "ADA");
    assert_eq!(submitted, Err(NotSubmitted::Name(BadName::Taken(ada))));
    assert_eq!(guest.tab.check_name(Some(ada), "ADA "), Ok("ADA"));
    assert_eq!(laptop.names_of_runs(), [""]);
}

#[test]
fn removing_a_player_leaves_the_store_as_it_was_before_they_came() {
    let laptop = Laptop::default();
    let (mut ada, ..) = submitted(&laptop, BLOCKS);
    let before = laptop.store.keys();
    laptop.seat("Bo");
    let (mut bo, ..) = submitted(&laptop, BLOCKS);
    laptop.playing("#/play/ratman/classic", 1.0).leave();
    bo.tab.remove_player(bo.session.player());
    ada.tab.switch_to(ada.session.player());
    assert_eq!(laptop.store.keys(), before);
}

#[test]
fn the_run_after_a_removal_is_nobody_elses() {
    let laptop = Laptop::default();
    laptop.seat("Ada");
    laptop.seat("Bo");
    let mut tab = laptop.tab();
    let bo = tab.playing();
    tab.remove_player(bo);
    laptop.open(BLOCKS).play_out();
    assert_eq!(laptop.names_of_runs(), [""]);
}

#[test]
fn the_next_run_is_for_the_player_whom_the_result_names() {
    let laptop = Laptop::default();
    laptop.seat("Ada");
    let mut player = laptop.open(BLOCKS);
    player.play_out();
    laptop.seat("Bo");
    player.hear_of_other_tabs();
    player.session.restart(&mut player.tab);
    player.play_out();
    assert_eq!(laptop.names_of_runs(), ["Ada", "Ada"]);
}
