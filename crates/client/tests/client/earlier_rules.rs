//! Revision 1 of Deluxe, beside today's.

use crate::support::{Laptop, golden};
use nearmiss_client::{play::kept_runs, route::Purpose};
use nearmiss_games::listing;
use nearmiss_save::Kept;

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
        assert_eq!(player.session.header().revision, 2);
    }
}

#[test]
fn an_old_ghost_and_an_old_score_to_beat_are_played_under_their_rules() {
    let race = golden("blocks-deluxe-1-novice").route(Purpose::Race).to_string();
    for address in [&race, "#/play/blocks/deluxe?seed=3&beat=90"] {
        let laptop = Laptop::default();
        laptop.open(address).play_out();
        assert_eq!(laptop.runs()[0].1.category.board.revision, 1);
    }
}
