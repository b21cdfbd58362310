use nearmiss_sim::{
    Game, Input, MAX_TICKS, Random, Run, Status, Tape, Tick, Vec2, World,
    replay::{FORMAT, Header, Replay, ReplayError},
    sealed::Unreadable,
    ticks,
};
use proptest::{prelude::*, test_runner::RngSeed};

/// A point that follows the input, and strays from tick `strays_at` on.
#[derive(Clone)]
struct Walker {
    at: Vec2,
    strays_at: Tick,
}

impl Game for Walker {
    type Event = ();
    fn step(&mut self, now: Tick, input: Input, _: &mut Vec<()>) {
        self.at += input.axes() + if now >= self.strays_at { Vec2::X } else { Vec2::ZERO };
    }
    fn status(&self) -> Status {
        Status::one_life(7, true)
    }
    fn field(&self) -> Vec2 {
        Vec2::ONE
    }
    fn player(&self) -> Vec2 {
        self.at
    }
    fn hazards(&self, _: &mut dyn FnMut(Vec2)) {}
}

fn walker(strays_at: Tick) -> Run {
    Run::new(World::new(Walker { at: Vec2::ZERO, strays_at }))
}

fn record(spans: impl IntoIterator<Item = (Input, Tick)>) -> Replay {
    let mut run = walker(Tick::MAX);
    for (input, length) in spans {
        (0..length).for_each(|_| run.step(input));
    }
    Replay::of(Header { game: "walker".into(), mode: "classic".into(), ..Header::default() }, &run)
}

fn sample() -> Replay {
    record(Input::MOVES.map(|input| (input, ticks(2.0))))
}

fn spans() -> impl Strategy<Value = Vec<(Input, Tick)>> {
    prop::collection::vec(((0..196u8).prop_map(|b| Input::from_byte(b).unwrap()), 1..200u32), 0..60)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn replays_survive_files_and_links(spans in spans()) {
        let replay = record(spans);
        prop_assert_eq!(&Replay::from_bytes(&replay.to_bytes()).unwrap(), &replay);
        prop_assert_eq!(&Replay::from_link(&replay.to_link()).unwrap(), &replay);
        prop_assert_eq!(replay.finish(&mut walker(Tick::MAX)), Ok(()));
    }

    #[test]
    fn any_packed_tape_is_read_or_refused(bytes: Vec<u8>) {
        if let Ok(tape) = Tape::unpack(&bytes) {
            prop_assert!(tape.ticks() <= MAX_TICKS);
            prop_assert_eq!(Tape::unpack(&tape.pack()), Ok(tape));
        }
    }
}

#[test]
fn every_cut_of_a_file_or_link_is_called_cut() {
    let (bytes, link) = (sample().to_bytes(), sample().to_link());
    for length in 1..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..length]), Err(Unreadable::Cut.into()));
    }
    for length in "#/watch/".len() + 1..link.len() {
        assert_eq!(Replay::from_link(&link[..length]), Err(Unreadable::Cut.into()), "{length}");
    }
}

#[test]
fn every_flipped_bit_is_refused() {
    let bytes = sample().to_bytes();
    for bit in 0..bytes.len() * 8 {
        let mut altered = bytes.clone();
        altered[bit / 8] ^= 1 << (bit % 8);
        assert!(Replay::from_bytes(&altered).is_err(), "bit {bit}");
    }
}

#[test]
fn each_other_fault_has_its_own_cause() {
    let mut newer = sample().to_bytes();
    newer[3] += 1;
    let huge = [sample().to_bytes(), vec![0; FORMAT.max_bytes]].concat();
    for (bytes, cause) in [
        (&b""[..], Unreadable::Empty),
        (b"\x89PNG\r\n", Unreadable::Foreign),
        (&newer, Unreadable::Newer),
        (&huge, Unreadable::TooLarge),
    ] {
        assert_eq!(Replay::from_bytes(bytes), Err(cause.into()));
    }
    let mut endless = sample();
    endless.tape.hold(Input::NONE, MAX_TICKS);
    assert_eq!(Replay::from_bytes(&endless.to_bytes()), Err(ReplayError::TooLong));
}

#[test]
fn links_open_as_people_paste_them() {
    let link = sample().to_link();
    let (start, end) = link.split_at(30);
    for pasted in [
        format!("  https://example.org/arcade/{link}\n"),
        format!("https://example.org/?from=chat{link}?utm_source=a&b=c"),
        format!("<https://example.org/{start}\r\n {end}>."),
        format!("https://example.org/{start}%20{end}"),
        link.replace('#', "%23"),
    ] {
        assert_eq!(Replay::from_link(&pasted), Ok(sample()), "{pasted}");
    }
}

#[test]
fn a_mismatch_names_the_first_check_after_it() {
    assert_eq!(sample().finish(&mut walker(ticks(7.0))), Err(ReplayError::Mismatch(ticks(10.0))));
    assert_eq!(sample().finish(&mut walker(ticks(17.0))), Err(ReplayError::Mismatch(ticks(18.0))));
}

#[test]
fn a_raised_score_is_a_mismatch() {
    let mut replay = sample();
    replay.claim.score += 1;
    assert_eq!(replay.finish(&mut walker(Tick::MAX)), Err(ReplayError::Mismatch(ticks(18.0))));
}

#[test]
fn a_run_ends_at_sixty_minutes_and_the_busiest_one_fits_the_limit() {
    let replay =
        record((0..MAX_TICKS + 10).map(|n| (Input::from_byte((n % 196) as u8).unwrap(), 1)));
    assert_eq!(replay.tape.ticks(), MAX_TICKS);
    assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
}

#[test]
fn two_busy_minutes_on_a_keyboard_fit_in_a_chat_message() {
    // One of five keys goes down or up seven times a second.
    let (mut random, mut held) = (Random::new(1, 0), [false; 6]);
    let replay = record((0..7 * 120).map(|_| {
        held[random.below(5) as usize] ^= true;
        (Input::from_held(|button| held[button as usize]), 4 + random.below(28))
    }));
    assert!(replay.tape.ticks() >= ticks(120.0));
    assert!(replay.to_link().len() < 1900, "{}", replay.to_link().len());
}

#[test]
fn a_run_rewound_to_a_bookmark_plays_to_the_same_end() {
    let (replay, mut run) = (sample(), walker(Tick::MAX));
    (0..ticks(7.3)).for_each(|_| assert!(replay.advance(&mut run).is_ok()));
    let bookmark = run.bookmark();
    replay.finish(&mut run).unwrap();
    let mut again = run.rewound(&bookmark);
    assert_eq!(again.tick(), ticks(7.3));
    replay.finish(&mut again).unwrap();
    assert_eq!(Replay::of(replay.header.clone(), &again), replay);
}
