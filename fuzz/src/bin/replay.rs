//! Replay files, and the runs that they describe.
#![no_main]

use nearmiss_games::replays;
use nearmiss_sim::{
    Tick,
    replay::{FORMAT, Replay},
    ticks,
};

/// Longer replays are checked only this far, to keep the search quick.
const CHECKED: Tick = ticks(12.0);

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let _ = Replay::from_file(file);
    let Ok(replay) = Replay::from_bytes(&nearmiss_fuzz::reseal(&FORMAT, file)) else { return };
    assert_eq!(Replay::from_link(&replay.to_link()).as_ref(), Ok(&replay));
    if replay.tape.ticks() <= CHECKED {
        if let Ok(run) = replays::verify(&replay) {
            assert_eq!(Replay::of(replay.header.clone(), &run), replay);
        }
    } else if let Ok(mut run) = replays::start(&replay.header) {
        while run.tick() < CHECKED && replay.advance(&mut run).is_ok() {}
    }
});
