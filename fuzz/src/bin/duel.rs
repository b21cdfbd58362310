//! The data in a duel's link, and the run that it opens.
#![no_main]

use nearmiss_client::duel::{Duel, FORMAT};
use nearmiss_fuzz::reseal;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(duel) = Duel::from_bytes(&reseal(&FORMAT, bytes)) {
        assert!(duel.name.is_empty() || nearmiss_api::name(&duel.name).is_some());
        let entry = nearmiss_games::find(duel.course.game.id).unwrap();
        if let Ok((_, mut run)) = entry.start_as(&duel.course.header()) {
            run.step(nearmiss_sim::Input::NONE);
        }
    }
});
