//! Plays what the synthesiser makes. Each note and effect is rendered once, when first needed,
//! and the tune is scheduled a moment ahead, so there is no loop to wait for or to click.
//!
//! Voices are capped, and a soft limiter ends the mix.

use super::{device, task};
use nearmiss_stage::sound::{self, Sound, Tune, Variation};
use std::ptr;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioNode,
    AudioScheduledSourceNode, GainNode,
};

const SAMPLE_RATE: f32 = 32_000.0;
const MAX_VOICES: usize = 10;
/// The same effect twice within this many seconds would only be louder.
const LEAST_GAP: f64 = 0.045;
const LOOK_AHEAD: f64 = 0.2;
const FADE_SECONDS: f64 = 0.015;

/// The page's sound. Its code is downloaded after the first screen shows, and [`Silence`] stands
/// in until then.
pub trait Audio {
    /// Call on every gesture: a phone call can stop the sound at any time.
    fn wake(&mut self) {}

    /// Each from 0 to 1.
    fn set_volumes(&mut self, _music: f32, _effects: f32) {}

    /// In the key of the latest tune, as [`nearmiss_stage::Cue::Sound`] says.
    fn play(&mut self, _: &'static Sound, _steps: i8, _detune: f32) {}

    /// Loops this sound, and stops the one before.
    fn hold(&mut self, _: Option<&'static Sound>) {}

    /// Keeps the tune of the game with this id going for a moment more. Call it every frame.
    fn continue_tune(&mut self, _game: &str, _pressure: f32, _: Variation) {}

    fn rewind_tune(&mut self) {}

    /// Stops the tune and the loop, and lets effects ring out.
    fn stop_loops(&mut self) {}

    fn hush(&mut self) {}
}

pub struct Silence;

impl Audio for Silence {}

/// Indexes into the volumes and the buses.
const MUSIC: usize = 0;
const EFFECTS: usize = 1;

#[derive(Default)]
pub struct Speakers {
    /// `None` before the first gesture, and where the browser has no audio.
    mixer: Option<Mixer>,
    volumes: [f32; 2],
}

struct Mixer {
    context: AudioContext,
    limiter: GainNode,
    buses: [GainNode; 2],
    buffers: Vec<(Rendering, AudioBuffer)>,
    voices: Vec<Voice>,
    held: Option<HeldSound>,
    tune: Option<&'static Tune>,
    step: usize,
    step_time: f64,
}

/// An effect that is sounding. Its times are on the context's clock.
struct Voice {
    sound: &'static Sound,
    start: f64,
    end: f64,
}

/// The sound that is looping.
struct HeldSound {
    sound: &'static Sound,
    source: AudioBufferSourceNode,
    volume: GainNode,
}

/// What a buffer was rendered from.
#[derive(PartialEq)]
struct Rendering {
    sound: *const Sound,
    pitch: i8,
    /// A note's. An effect has 0.
    length: u8,
    is_loop: bool,
}

impl Audio for Speakers {
    fn wake(&mut self) {
        if self.mixer.is_none() && device::has_had_gesture() {
            self.mixer = Mixer::new(self.volumes).ok();
        }
        if let Some(Mixer { context, .. }) = &self.mixer
            && context.state() != AudioContextState::Running
            && let Ok(resumed) = context.resume()
        {
            // A blocked `resume` stays pending for ever, so nothing waits for it.
            task::spawn(async { drop(task::settled(Some(resumed.into())).await) });
        }
    }

    fn set_volumes(&mut self, music: f32, effects: f32) {
        self.volumes = [music, effects];
        if let Some(mixer) = &self.mixer {
            for (bus, volume) in mixer.buses.iter().zip(self.volumes) {
                mixer.fade(bus, volume);
            }
        }
    }

    fn play(&mut self, sound: &'static Sound, steps: i8, detune: f32) {
        if let Some(mixer) = self.running() {
            let _ = mixer.play(sound, steps, detune);
        }
    }

    fn hold(&mut self, sound: Option<&'static Sound>) {
        if let Some(mixer) = self.running() {
            let _ = mixer.hold(sound);
        }
    }

    fn continue_tune(&mut self, game: &str, pressure: f32, variation: Variation) {
        if let Some(mixer) = self.running() {
            let _ = mixer.continue_tune(nearmiss_games::tune_of(game), pressure, variation);
        }
    }

    fn rewind_tune(&mut self) {
        if let Some(mixer) = &mut self.mixer {
            mixer.step = 0;
        }
    }

    fn stop_loops(&mut self) {
        self.silence(&[MUSIC]);
    }

    fn hush(&mut self) {
        self.silence(&[MUSIC, EFFECTS]);
    }
}

impl Speakers {
    /// Fades these buses away, with all that is scheduled on them, and makes new ones.
    fn silence(&mut self, buses: &[usize]) {
        let Some(mixer) = &mut self.mixer else { return };
        let _ = mixer.hold(None);
        mixer.step_time = 0.0;
        for &index in buses {
            if let Ok(bus) = gain(&mixer.context, self.volumes[index], &mixer.limiter) {
                let old = std::mem::replace(&mut mixer.buses[index], bus);
                mixer.fade(&old, 0.0);
            }
        }
    }

    fn running(&mut self) -> Option<&mut Mixer> {
        self.mixer.as_mut().filter(|mixer| mixer.context.state() == AudioContextState::Running)
    }
}

fn gain(context: &AudioContext, volume: f32, into: &AudioNode) -> Result<GainNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(volume);
    node.connect_with_audio_node(into)?;
    Ok(node)
}

impl Mixer {
    fn new([music, effects]: [f32; 2]) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let shaper = context.create_wave_shaper()?;
        shaper.set_curve_opt_f32_slice(Some(&mut sound::limiter_curve()));
        shaper.connect_with_audio_node(&context.destination())?;
        let limiter = gain(&context, 1.0 / sound::LIMITER_RANGE, &shaper)?;
        let buses = [gain(&context, music, &limiter)?, gain(&context, effects, &limiter)?];
        Ok(Self {
            context,
            limiter,
            buses,
            buffers: Vec::new(),
            voices: Vec::new(),
            held: None,
            tune: None,
            step: 0,
            step_time: 0.0,
        })
    }

    fn play(&mut self, sound: &'static Sound, steps: i8, detune: f32) -> Result<(), JsValue> {
        let now = self.context.current_time();
        self.voices.retain(|voice| voice.end > now);
        let same = || self.voices.iter().filter(|voice| ptr::eq(voice.sound, sound));
        // When the voices are all taken, only a sound that is not yet among them gets in.
        let crowded = self.voices.len() >= MAX_VOICES && same().next().is_some();
        if crowded || same().any(|voice| now - voice.start < LEAST_GAP) {
            return Ok(());
        }
        let tune = self.tune;
        let render = || match tune {
            Some(tune) => tune.render_effect(sound, steps, SAMPLE_RATE),
            None => sound.render(SAMPLE_RATE),
        };
        let key = Rendering { sound, pitch: steps, length: 0, is_loop: false };
        let buffer = self.buffer(key, render)?;
        self.voices.push(Voice { sound, start: now, end: now + buffer.duration() });
        let source = self.start(&buffer, &self.buses[EFFECTS], 0.0)?;
        source.playback_rate().set_value(sound::interval(detune));
        Ok(())
    }

    fn hold(&mut self, sound: Option<&'static Sound>) -> Result<(), JsValue> {
        if self.held.as_ref().map(|held| ptr::from_ref(held.sound)) == sound.map(ptr::from_ref) {
            return Ok(());
        }
        if let Some(HeldSound { source, volume, .. }) = self.held.take() {
            self.fade(&volume, 0.0);
            let faded = self.context.current_time() + 8.0 * FADE_SECONDS;
            AudioScheduledSourceNode::stop_with_when(&source, faded)?;
        }
        if let Some(sound) = sound {
            let key = Rendering { sound, pitch: 0, length: 0, is_loop: true };
            let buffer = self.buffer(key, || sound.render_loop(SAMPLE_RATE))?;
            let volume = gain(&self.context, 0.0, &self.buses[EFFECTS])?;
            let source = self.start(&buffer, &volume, 0.0)?;
            source.set_loop(true);
            self.fade(&volume, 1.0);
            self.held = Some(HeldSound { sound, source, volume });
        }
        Ok(())
    }

    fn continue_tune(
        &mut self,
        tune: &'static Tune,
        pressure: f32,
        variation: Variation,
    ) -> Result<(), JsValue> {
        let is_same_tune = self.tune.is_some_and(|before| ptr::eq(before, tune));
        if !is_same_tune {
            self.tune = Some(tune);
            // A note's length depends on the tempo.
            self.buffers.clear();
        }
        let now = self.context.current_time();
        if self.step_time < now {
            self.step_time = now + LOOK_AHEAD / 2.0;
        }
        while self.step_time < now + LOOK_AHEAD {
            let notes = tune.notes(self.step, pressure, variation);
            let rendered_before = self.buffers.len();
            let mut buffers = Vec::new();
            for note in notes {
                let key = Rendering {
                    sound: note.instrument,
                    pitch: note.semitones,
                    length: note.held,
                    is_loop: false,
                };
                buffers.push(self.buffer(key, || tune.render_note(note, SAMPLE_RATE))?);
                // One new note a frame, while there is time, so that synthesis drops no frame.
                if self.buffers.len() > rendered_before && self.step_time > now + LOOK_AHEAD / 4.0 {
                    return Ok(());
                }
            }
            for buffer in buffers {
                self.start(&buffer, &self.buses[MUSIC], self.step_time)?;
            }
            self.step += 1;
            self.step_time += f64::from(tune.step_seconds());
        }
        Ok(())
    }

    fn buffer(
        &mut self,
        key: Rendering,
        render: impl FnOnce() -> Vec<f32>,
    ) -> Result<AudioBuffer, JsValue> {
        if let Some((_, buffer)) = self.buffers.iter().find(|(known, _)| *known == key) {
            return Ok(buffer.clone());
        }
        let samples = render();
        let buffer = self.context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        self.buffers.push((key, buffer.clone()));
        Ok(buffer)
    }

    fn start(
        &self,
        buffer: &AudioBuffer,
        into: &GainNode,
        when: f64,
    ) -> Result<AudioBufferSourceNode, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(into)?;
        source.start_with_when(when)?;
        Ok(source)
    }

    fn fade(&self, node: &GainNode, volume: f32) {
        let _ = node.gain().set_target_at_time(volume, self.context.current_time(), FADE_SECONDS);
    }
}
