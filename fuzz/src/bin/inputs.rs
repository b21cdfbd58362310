//! The file of `nearmiss sim --inputs`.
#![no_main]

// The command is a binary, so its parser is compiled in here.
#[expect(dead_code)]
#[path = "../../../crates/nearmiss/src/inputs.rs"]
mod inputs;

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(tape) = inputs::parse(json.as_bytes()) {
        assert_eq!(tape.ticks(), nearmiss_sim::MAX_TICKS);
    }
});
