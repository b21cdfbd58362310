//! Whatever a class does at two devices, every finished run is there once, under the right player.

use crate::support::{BLOCKS, Laptop, Player};
use nearmiss_client::{
    Phase,
    boards::{Outbox, is_submitted},
    play::Panel,
};
use nearmiss_save::Record;
use nearmiss_sim::Outcome;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use std::collections::BTreeMap;

const TABS: usize = 4;

#[derive(Clone, Debug)]
enum Step {
    /// Starts or resumes a run, and plays for a moment.
    Play,
    Finish,
    Restart,
    /// With `true` the tab is killed, and has no time to keep its run.
    Reload(&'static str, bool),
    Switch(&'static str),
    Submit,
    Export,
    /// One of the files that either device has exported so far.
    Import(prop::sample::Index),
}

fn step() -> impl Strategy<Value = Step> {
    let address = select(&[BLOCKS, "#/daily/blocks", "#/play/blocks/classic?seed=1"][..]);
    prop_oneof![
        2 => Just(Step::Play),
        4 => Just(Step::Finish),
        1 => Just(Step::Restart),
        2 => (address, any::<bool>()).prop_map(|(address, kills)| Step::Reload(address, kills)),
        3 => select(&["Ada", "Bo", "小明"][..]).prop_map(Step::Switch),
        1 => Just(Step::Submit),
        2 => Just(Step::Export),
        2 => any::<prop::sample::Index>().prop_map(Step::Import),
    ]
}

/// What a device should hold: by each finished run's id, how often it has been moved, and its
/// player's name.
type Ledger = BTreeMap<String, (u8, String)>;

#[derive(Default)]
struct Device {
    laptop: Laptop,
    ledger: Ledger,
    /// The name of whoever is playing.
    seated: String,
}

struct Class {
    devices: [Device; 2],
    /// Each device has every other tab, and with each is the name that its run was begun under.
    tabs: Vec<(Player, String)>,
    files: Vec<(Vec<u8>, Ledger)>,
}

impl Class {
    fn new() -> Self {
        let first = Laptop::default();
        let devices = [(first.another(), "Ada"), (first, "Bo")].map(|(laptop, name)| {
            laptop.seat(name);
            Device { laptop, seated: name.into(), ..Device::default() }
        });
        let open = |tab: usize| (devices[tab % 2].laptop.open(BLOCKS), String::new());
        Self { tabs: (0..TABS).map(open).collect(), devices, files: Vec::new() }
    }

    fn take(&mut self, tab: usize, step: Step) {
        let (device, (player, owner)) = (&mut self.devices[tab % 2], &mut self.tabs[tab]);
        player.hear_of_other_tabs();
        // "Play again" is for the player whom the result names.
        if let (Step::Play | Step::Finish | Step::Restart, Some(named)) =
            (&step, ended(player).map(|run| run.player))
        {
            device.seated = player.tab.player(named).name;
        }
        match step {
            Step::Play => go_on(player, owner, &device.seated),
            Step::Finish => {
                go_on(player, owner, &device.seated);
                player.wait_until(|session| session.panel() == Panel::Result { is_guarded: false });
                device.ledger.insert(ended(player).unwrap().id(), (0, owner.clone()));
            }
            Step::Restart => player.session.restart(&mut player.tab),
            Step::Reload(address, kills) => {
                if !kills {
                    player.leave();
                }
                (*player, *owner) = (device.laptop.open(address).restored(), device.seated.clone());
            }
            Step::Switch(name) => {
                let movable =
                    ended(player).map(Record::id).filter(|run| !is_submitted(&mut player.tab, run));
                let was_ready = player.session.phase() == Phase::Ready;
                let before = player.session.player();
                player.switch_to(name);
                device.seated = name.into();
                if let Some(run) = movable.filter(|_| player.session.player() != before) {
                    let entry = device.ledger.get_mut(&run).unwrap();
                    *entry = (entry.0 + 1, name.into());
                }
                if was_ready {
                    *owner = name.into();
                }
            }
            Step::Submit => {
                if let Some(run) =
                    ended(player).filter(|run| run.counts.is_ranked()).map(Record::id)
                {
                    Outbox::default().submit(&mut player.tab, &run, "").unwrap();
                }
            }
            Step::Export => self.files.push((player.tab.save().export(), device.ledger.clone())),
            Step::Import(_) if self.files.is_empty() => {}
            Step::Import(which) => {
                let (file, ledger) = which.get(&self.files);
                player.tab.import(file).unwrap();
                for (run, theirs) in ledger {
                    let ours = device.ledger.entry(run.clone()).or_insert(theirs.clone());
                    if theirs.0 > ours.0 {
                        *ours = theirs.clone();
                    }
                }
            }
        }
    }
}

fn ended(player: &Player) -> Option<&Record> {
    player.session.summary().map(|summary| &summary.record)
}

/// Brings the tab to a run that is going, whatever it shows.
fn go_on(player: &mut Player, owner: &mut String, seated: &str) {
    match player.session.panel() {
        Panel::Result { .. } => player.session.restart(&mut player.tab),
        Panel::Elsewhere => player.session.take_back(&mut player.tab),
        _ => {}
    }
    player.wait_until(|session| session.panel() != Panel::Restoring);
    let panel = player.session.panel();
    if panel == Panel::Ready || player.session.player() == player.tab.playing() {
        *owner = seated.into();
    }
    if matches!(panel, Panel::Ready | Panel::Paused(_)) {
        player.tap(if panel == Panel::Ready { "Enter" } else { "KeyP" });
    }
    player.frame(0.0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_finished_run_is_there_once_under_its_player(
        steps in prop::collection::vec((0..TABS, step()), 1..60),
    ) {
        let mut class = Class::new();
        for (tab, step) in steps {
            class.take(tab, step);
            let Device { laptop, ledger, .. } = &class.devices[tab % 2];
            let finished = laptop.runs().into_iter().filter(|(_, run)| run.outcome != Outcome::Unfinished);
            let found = Vec::from_iter(finished.map(|(name, run)| (run.id(), name)));
            let expected = Vec::from_iter(ledger.iter().map(|(run, (_, name))| (run.clone(), name.clone())));
            prop_assert_eq!(found, expected);
        }
    }
}
