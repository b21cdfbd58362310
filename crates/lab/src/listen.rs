//! A game's sound as WAV files, to hear it or to look at its spectrogram.

use anyhow::Result;
use nearmiss_games::Entry;
use nearmiss_sim::Setup;
use nearmiss_stage::sound::Variation;
use std::{
    fs,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = crate::game)]
    game: &'static Entry,
    /// The folder to write to
    #[arg(long)]
    out: PathBuf,
}

const RATE: u16 = 44_100;

pub fn run(Options { game, out }: &Options) -> Result<()> {
    fs::create_dir_all(out)?;
    let with_pause = |sound: &&nearmiss_stage::sound::Sound| {
        [game.tune.render_effect(sound, 0, RATE.into()), vec![0.0; usize::from(RATE) / 4]].concat()
    };
    let tune = |pressure, variation| game.tune.render(RATE.into(), pressure, variation);
    let mode = game.lead_mode();
    let last = Setup { checkpoint: mode.checkpoints.len() as u8, ..Setup::default() };
    let finale = (game.scene)(&game.start(mode, &last).expect("it starts")).variation();
    for (name, samples) in [
        ("calm", tune(0.0, Variation::Plain)),
        ("tense", tune(1.0, Variation::Plain)),
        ("act-2", tune(0.5, Variation::Plucked)),
        ("act-3", tune(0.5, Variation::InThirds)),
        ("fever", tune(1.0, Variation::Fever)),
        ("finale", tune(1.0, finale)),
        ("effects", game.sounds.iter().flat_map(with_pause).collect()),
    ] {
        let path = out.join(format!("{}-{name}.wav", game.id));
        write_wav(&path, &samples)?;
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        println!("{}: peak {peak:.2}", path.display());
    }
    Ok(())
}

fn write_wav(path: &Path, samples: &[f32]) -> hound::Result<()> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE.into(),
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(path, spec)?;
    for &sample in samples {
        file.write_sample(sample)?;
    }
    file.finalize()
}
