//! A run's packed inputs.
#![no_main]

use nearmiss_sim::{MAX_TICKS, Tape};

libfuzzer_sys::fuzz_target!(|packed: &[u8]| {
    let Ok(tape) = Tape::unpack(packed) else { return };
    assert!(tape.ticks() <= MAX_TICKS && tape.after(tape.ticks()).is_none());
    assert_eq!(tape.until(tape.ticks() / 2).ticks(), tape.ticks() / 2);
    assert_eq!(Tape::unpack(&tape.pack()), Ok(tape));
});
