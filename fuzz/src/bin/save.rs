//! Exported saves, and the items in them.
#![no_main]

use nearmiss_fuzz::reseal;
use nearmiss_save::{
    Command, Credential, EXPORT, Item, Memory, Player, Save, Sent, Settings, Ticket, Today, Waiting,
};
use nearmiss_sim::sealed::{self, Format};

const ITEM: Format = Format { magic: *b"NMS", ..EXPORT };

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut save = Save::open(Box::new(Memory::default()));
    let _ = save.import(file, Player::default());
    let file = reseal(&EXPORT, file);
    let Ok(mut items) = EXPORT.open(&file).and_then(|file| file.read::<Vec<(String, String)>>())
    else {
        return;
    };
    // Each item has a checksum of its own to get past.
    for (_, text) in &mut items {
        if let Ok(item) = ITEM.read_text(text) {
            *text = sealed::to_text(&reseal(&ITEM, &item));
        }
    }
    let file = EXPORT.seal(&items);
    save.import(&file, Player::default()).expect("it is whole");
    read_everything(&mut save);

    let exported = save.export();
    assert_eq!(save.import(&file, Player::default()).map(|again| again.runs), Ok(0));
    let mut copy = Save::open(Box::new(Memory::default()));
    copy.import(&exported, Player::default()).expect("its own export is readable");
    let ids = |save: &Save| Vec::from_iter(save.runs().iter().map(|run| run.id()));
    assert_eq!(ids(&copy), ids(&save));
});

fn read_everything(save: &mut Save) {
    for run in save.runs().to_vec() {
        save.replay(&run.id());
        let history = save.history(run.player);
        if run.counts.as_a_best() {
            assert!(history.totals(&run.category).runs > 0);
            assert!(history.best(&run.category).unwrap().score >= run.score);
        }
        assert!(run.day().is_none_or(|day| history.streak(Today { day, in_utc: day }) > 0));
    }
    save.mazes();
    save.kept_runs();
    save.players();
    save.old_replays();
    read_all::<Credential>(save);
    read_all::<Sent>(save);
    read_all::<Ticket>(save);
    read_all::<Waiting>(save);
    for Settings { mut bindings, .. } in read_all(save) {
        if bindings.bind(Command::Pause, 0, "KeyA").is_ok() {
            assert_eq!(bindings.code(Command::Pause, 0), "KeyA");
        }
    }
}

fn read_all<T: Item>(save: &mut Save) -> Vec<T> {
    save.items.ids::<T>().iter().filter_map(|id| save.items.read(id)).collect()
}
