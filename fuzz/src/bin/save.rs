//! Exported saves, and the items in them.
#![no_main]

use nearmiss_fuzz::reseal;
use nearmiss_save::{
    Command, EXPORT, Item, Memory, Player, Save, Settings, Suspended, Ticket, Waiting,
};
use nearmiss_sim::sealed::{self, Format};

const ITEM: Format = Format { magic: *b"NMS", ..EXPORT };

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut save = Save::open(Box::new(Memory::default()));
    let _ = save.import(file);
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
    save.import(&file).expect("it is whole");
    read_everything(&mut save);

    let exported = save.export();
    assert_eq!(save.import(&file).map(|again| again.new_runs), Ok(0));
    let mut copy = Save::open(Box::new(Memory::default()));
    copy.import(&exported).expect("its own export is readable");
    assert_eq!(copy.history.all(), save.history.all());
});

fn read_everything(save: &mut Save) {
    for run in save.history.all().to_vec() {
        save.replay(&run.id());
        assert!(save.history.totals(&run.category).runs > 0);
        assert!(!run.can_be_best || save.history.best(&run.category).unwrap().score >= run.score);
        assert!(run.daily.is_none_or(|day| save.history.streak(day) > 0));
    }
    save.mazes();
    read_all::<Suspended>(save);
    read_all::<Player>(save);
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
