//! The earlier revisions of Deluxe, beside today's.

use crate::support::{Laptop, golden};
use nearmiss_client::{career::medals_won, play::kept_runs, route::Purpose};
use nearmiss_games::listing;
use nearmiss_save::{Kept, Record};

#[test]
fn a_run_that_the_first_release_kept_goes_on_under_its_rules_and_the_next_under_todays() {
    for address in ["#/play/monsters/deluxe", "#/daily/monsters", "#/play/monsters/deluxe?seed=3"] {
        let laptop = Laptop::default();
        let join = if address.contains('?') { '&' } else { '?' };
        laptop.playing(&format!("{address}{join}revision=1"), 0.5).leave();
        let mut tab = laptop.tab();
        let kept = Kept { address: address.into(), ..tab.save().kept_runs().remove(0) };
        tab.save().keep_run(&kept).unwrap();

        let mut player =
            laptop.open(&kept_runs(&mut tab, listing("monsters").unwrap())[0].address).restored();
        assert_eq!(
            (player.tick(), player.session.header().revision),
            (kept.record.ticks, 1),
            "{address}"
        );
        player.tap("KeyP");
        player.die();
        assert_eq!(laptop.runs()[0].1.category.board.revision, 1);
        player.session.restart(&mut player.tab);
        assert_eq!(player.session.header().revision, 3);
    }
}

#[test]
fn an_old_ghost_and_an_old_score_to_beat_are_played_under_their_rules() {
    let race = golden("blocks-deluxe-1-novice").route(Purpose::Race).to_string();
    let later_race = golden("blocks-deluxe-2-novice").route(Purpose::Race).to_string();
    for (address, revision) in [
        (race.as_str(), 1),
        ("#/play/blocks/deluxe?seed=3&beat=90", 1),
        (later_race.as_str(), 2),
        ("#/play/blocks/deluxe?seed=3&beat=90&revision=2", 2),
        ("#/play/blocks/deluxe?seed=3", 3),
    ] {
        let laptop = Laptop::default();
        laptop.open(address).play_out();
        assert_eq!(laptop.runs()[0].1.category.board.revision, revision);
    }
}

#[test]
fn a_medal_that_was_won_under_earlier_rules_is_kept() {
    let blocks = listing("blocks").unwrap();
    let laptop = Laptop::default();
    laptop.open("#/play/blocks/deluxe?revision=2").play_out();
    let gold = blocks.revision("deluxe", 2).unwrap().medals[2];
    let record = Record { moves: 1, score: gold, ..laptop.runs().remove(0).1 };
    laptop.tab().save().move_run(&record).unwrap();
    laptop.open("#/play/blocks/deluxe").play_out();
    let mut tab = laptop.tab();
    assert_eq!(["deluxe", "classic"].map(|mode| medals_won(tab.history(), blocks, mode)), [3, 0]);
}
