//! What the fuzz targets share.

use nearmiss_games::pilot::Skill;
use nearmiss_sim::{Setup, sealed::Format, ticks};
use serde::{Serialize, Serializer, ser::SerializeTuple};

/// `file` with its envelope mended, so that a mutation reaches the parser behind the checksum.
pub fn reseal(format: &Format, file: &[u8]) -> Vec<u8> {
    const MAGIC_AND_VERSION: usize = 4;
    const CHECKSUM: usize = 4;
    let inside = file.get(MAGIC_AND_VERSION..file.len().saturating_sub(CHECKSUM)).unwrap_or(&[]);
    let length_ends = inside.iter().position(|byte| byte & 0x80 == 0).map_or(0, |last| last + 1);
    format.seal(&Verbatim(&inside[length_ends..]))
}

/// Bytes that serialise as themselves.
struct Verbatim<'a>(&'a [u8]);

impl Serialize for Verbatim<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|byte| tuple.serialize_element(byte))?;
        tuple.end()
    }
}

/// Plays and draws the start of a player's own level in every mode that accepts it, and says
/// whether any did.
pub fn play_level(level: &[u8]) -> bool {
    let (setup, mut played) = (Setup { level: level.to_vec(), ..Setup::seeded(1) }, false);
    for (entry, mode) in nearmiss_games::modes() {
        if let Ok(mut run) = entry.start(mode, &setup) {
            (entry.pilot)(Skill::Good.play_style(), 1).fly(&mut run, ticks(4.0));
            (entry.scene)(&run).draw(&run, 1.0, None, &mut Default::default());
            played = true;
        }
    }
    played
}
