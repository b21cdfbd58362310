//! Golden runs: recorded replays that every later version must play to the same digests.

use anyhow::{Result, bail};
use nearmiss_games::{Entry, Mode, pilot::Skill, replays};
use nearmiss_sim::{
    Outcome, Run, Setup,
    replay::{Header, Replay},
    ticks,
};
use nearmiss_stage::Language;
use rayon::prelude::*;
use std::{fs, path::Path};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = crate::game)]
    game: Option<&'static Entry>,
}

pub const FOLDER: &str = "crates/games/tests/golden";

pub fn run(options: &Options) -> Result<()> {
    for entry in nearmiss_games::every_game()
        .filter(|entry| options.game.is_none_or(|only| only.id == entry.id))
    {
        for mode in entry.modes {
            for skill in [Skill::Novice, Skill::Ace] {
                let name =
                    format!("{}-{}-{}-{}.nmr", entry.id, mode.id, mode.revision, skill.name());
                keep_or_record(&Path::new(FOLDER).join(name), || furthest_run(entry, mode, skill))?;
            }
        }
    }
    Ok(())
}

fn keep_or_record(path: &Path, record: impl FnOnce() -> Replay) -> Result<()> {
    if !path.exists() {
        let replay = record();
        println!("recorded {}: {} ticks", path.display(), replay.tape.ticks());
        return Ok(fs::write(path, replay.to_bytes())?);
    }
    if let Err(error) = Replay::from_bytes(&fs::read(path)?).and_then(|old| replays::verify(&old)) {
        bail!(
            "{}: {}\nPeople's replays would break in the same way. Keep this revision as it was and \
             add another; only if it has never been released, delete the file.",
            path.display(),
            replays::explain(&error, Language::English)
        );
    }
    Ok(())
}

/// Of a few seeds, the run that sees the most of the game.
fn furthest_run(entry: &Entry, mode: &Mode, skill: Skill) -> Replay {
    const SEEDS: u64 = 12;
    const LONGEST_SECONDS: f32 = 420.0;
    let play = |seed| {
        let mut run = entry.start_seeded(mode, seed);
        (entry.pilot)(skill.play_style(), seed).fly(&mut run, ticks(LONGEST_SECONDS));
        let header = Header { piloted: true, ..entry.header(mode, Setup::seeded(seed)) };
        (progress(&run), Replay::of(header, &run))
    };
    let furthest = (0..SEEDS).into_par_iter().map(play).max_by_key(|(progress, _)| *progress);
    let (_, replay) = furthest.expect("there are seeds");
    replay
}

/// How far a run got. Fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    is_won: bool,
    stage: u32,
    score: u32,
}

fn progress(run: &Run) -> Progress {
    let status = run.status();
    let is_won = status.outcome == Outcome::Won || status.is_cleared();
    Progress { is_won, stage: status.stage, score: status.score }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recording_refuses_to_change_an_existing_revision() {
        let (entry, mode) = nearmiss_games::modes().next().unwrap();
        let replay = Replay::of(entry.header(mode, Setup::seeded(1)), &entry.start_seeded(mode, 1));
        let mut changed = replay.clone();
        changed.claim.digest += 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("golden.nmr");

        keep_or_record(&path, || changed.clone()).unwrap();
        let refusal = keep_or_record(&path, || replay).unwrap_err().to_string();
        assert!(refusal.contains("does not play as it was recorded"), "{refusal}");
        assert_eq!(fs::read(&path).unwrap(), changed.to_bytes());
    }
}
