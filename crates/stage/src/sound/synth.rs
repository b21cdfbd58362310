//! The synthesiser: a sound is a few tones, and a tone is a wave that slides, fades and dulls.

use nearmiss_sim::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// Hiss with everything above the tone's pitch filtered out: low for booms.
    Rumble,
    /// Hiss with everything below the tone's pitch filtered out: high for cymbals.
    Hiss,
}

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    wave: Wave,
    from_hz: f32,
    to_hz: f32,
    seconds: f32,
    volume: f32,
    delay: f32,
    attack: f32,
    sustain: f32,
    cutoff_hz: f32,
    vibrato: f32,
}

/// A wave at `hz` that starts at `volume` (0 to 1) and dies away over `seconds`.
pub const fn tone(wave: Wave, hz: f32, seconds: f32, volume: f32) -> Tone {
    Tone {
        wave,
        from_hz: hz,
        to_hz: hz,
        seconds,
        volume,
        delay: 0.0,
        attack: 0.003,
        sustain: 0.0,
        cutoff_hz: 6000.0,
        vibrato: 0.0,
    }
}

impl Tone {
    /// Slides to this pitch by the end.
    pub const fn to(self, to_hz: f32) -> Self {
        Self { to_hz, ..self }
    }

    /// Starts this many seconds into the sound.
    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Swells over this many seconds.
    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Dies away only to this share of its volume, until it ends.
    pub const fn sustain(self, sustain: f32) -> Self {
        Self { sustain, ..self }
    }

    /// Softens a square or a saw by filtering out what lies above this pitch.
    pub const fn dull(self, cutoff_hz: f32) -> Self {
        Self { cutoff_hz, ..self }
    }

    /// Wavers in pitch by this share, six times a second.
    pub const fn vibrato(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    fn add_to(&self, out: &mut [f32], rate: f32, pitch: f32, noise: &mut Random) {
        const VIBRATO_HZ: f32 = 6.0;
        const RELEASE_SECONDS: f32 = 0.015;
        let count = out.len() as f32;
        let slide = libm::exp2f(libm::log2f(self.to_hz / self.from_hz) / count);
        let attack = self.attack * rate;
        let release = RELEASE_SECONDS * rate;
        let mut step = self.from_hz * pitch / rate;
        let mut phase = 0.0;
        let mut filter = LowPass::default();
        for (index, sample) in out.iter_mut().enumerate() {
            let index = index as f32;
            phase = fraction(phase + step * (1.0 + self.vibrato * sine(index * VIBRATO_HZ / rate)));
            step *= slide;
            let mut dulled = |value| filter.pass(value, self.cutoff_hz / rate);
            let value = match self.wave {
                Wave::Sine => sine(phase),
                Wave::Triangle => 1.0 - 4.0 * (fraction(phase + 0.25) - 0.5).abs(),
                Wave::Square => dulled(saw(phase, step) - saw(fraction(phase + 0.5), step)),
                Wave::Saw => dulled(saw(phase, step)),
                // A narrower band of noise is quieter, so it is raised to match.
                Wave::Rumble => filter.pass(noise.between(-1.0..1.0), step) * 0.35 / step.sqrt(),
                Wave::Hiss => {
                    let white = noise.between(-1.0..1.0);
                    white - filter.pass(white, step)
                }
            };
            let left = 1.0 - index / count;
            let body = self.sustain + (1.0 - self.sustain) * left * left;
            // Every tone starts and ends at zero, so nothing clicks.
            let edges = (index / attack).min((count - 1.0 - index) / release).min(1.0);
            *sample += value * body * edges * self.volume;
        }
    }
}

/// Keep a sound in a `static`: its address names it.
#[derive(Debug)]
pub struct Sound {
    tones: &'static [Tone],
}

pub const fn sound(tones: &'static [Tone]) -> Sound {
    Sound { tones }
}

impl Sound {
    /// The samples at `rate` a second.
    pub fn render(&self, rate: f32) -> Vec<f32> {
        self.render_note(rate, 1.0, 0.0)
    }

    /// The samples with every pitch multiplied by `pitch`. Tones that sustain last `held` seconds
    /// longer.
    pub fn render_note(&self, rate: f32, pitch: f32, held: f32) -> Vec<f32> {
        Self::mix(&mut self.tones.iter().copied(), rate, pitch, held)
    }

    /// The pitches that it begins and ends on, apart from its noise, once `retune` has moved them.
    pub fn pitches(&self, retune: &dyn Fn(f32) -> f32) -> Vec<f32> {
        let pitched =
            self.retuned(retune).filter(|tone| !matches!(tone.wave, Wave::Rumble | Wave::Hiss));
        pitched.flat_map(|tone| [tone.from_hz, tone.to_hz]).collect()
    }

    pub(super) fn render_retuned(&self, rate: f32, retune: &dyn Fn(f32) -> f32) -> Vec<f32> {
        Self::mix(&mut self.retuned(retune), rate, 1.0, 0.0)
    }

    fn retuned(&self, retune: &dyn Fn(f32) -> f32) -> impl Iterator<Item = Tone> {
        self.tones.iter().map(|tone| Tone {
            from_hz: retune(tone.from_hz),
            to_hz: retune(tone.to_hz),
            ..*tone
        })
    }

    fn mix(tones: &mut dyn Iterator<Item = Tone>, rate: f32, pitch: f32, held: f32) -> Vec<f32> {
        let mut out = Vec::new();
        let mut noise = Random::new(0, 0);
        for tone in tones {
            let seconds = tone.seconds + if tone.sustain > 0.0 { held } else { 0.0 };
            let span = (tone.delay * rate) as usize..((tone.delay + seconds) * rate) as usize;
            out.resize(out.len().max(span.end), 0.0);
            tone.add_to(&mut out[span], rate, pitch, &mut noise);
        }
        out
    }

    /// The samples with their end faded into their start, to repeat without a seam.
    pub fn render_loop(&self, rate: f32) -> Vec<f32> {
        let mut samples = self.render(rate);
        let tail = samples.split_off(samples.len() * 3 / 4);
        for (index, (sample, end)) in samples.iter_mut().zip(&tail).enumerate() {
            let share = index as f32 / tail.len() as f32;
            *sample = *sample * share.sqrt() + end * (1.0 - share).sqrt();
        }
        samples
    }
}

/// Two smoothings in a row, which cut more steeply than one.
#[derive(Default)]
struct LowPass {
    once: f32,
    twice: f32,
}

impl LowPass {
    /// `cutoff` is in cycles a sample.
    fn pass(&mut self, value: f32, cutoff: f32) -> f32 {
        let angle = cutoff * std::f32::consts::TAU;
        let share = angle / (1.0 + angle);
        self.once += (value - self.once) * share;
        self.twice += (self.once - self.twice) * share;
        self.twice
    }
}

fn fraction(value: f32) -> f32 {
    value - value.floor()
}

/// A sine from two parabolas: within 0.1%, and several times faster than the exact one.
fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * fraction(turns);
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// A saw whose drop is rounded over one sample each side, which keeps high notes from aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}
