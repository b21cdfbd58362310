//! Frames into a looping GIF. All share one palette, and each holds only what has changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use nearmiss_stage::Color;

/// The last entry of the palette stands for "as before".
const UNCHANGED: u8 = 255;
/// Colours are told apart by this many bits a channel.
const BITS: u32 = 6;
/// The palette is learnt from about this many pixels, and as many of the rarer colours.
const SAMPLES: usize = 2000;
/// These may first appear after the first frame, and must be right.
const RESERVED: [Color; 4] = [Color::WHITE, Color::NEAR_MISS, Color::GOLD, Color::DANGER];

/// A pixel stays as it is while it is this near to its true colour, as [`distance`] has it.
const NEAR_ENOUGH: u32 = 40;
/// Chat apps refuse an animation of 3 MB. The rest of that is for the frame that crosses this.
const MOST_BYTES: usize = 2_600_000;

pub struct Gif {
    width: u16,
    height: u16,
    hundredths: u16,
    frames: usize,
    added: usize,
    /// `None` until the palette has been chosen.
    writer: Option<Writer>,
}

struct Writer {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<[u8; 3]>,
    /// Each colour's entry in the palette, or [`UNCHANGED`] until it has been looked for.
    entries: Vec<u8>,
    shown: Vec<u8>,
}

impl Gif {
    /// It will have this many `frames`, each showing for this many `hundredths` of a second.
    pub fn new(width: u16, height: u16, frames: usize, hundredths: u16) -> Self {
        Self { width, height, hundredths, frames, added: 0, writer: None }
    }

    /// Chooses the palette, which takes as long as a frame does. `pixels` are red, green, blue and
    /// opacity.
    pub fn learn_colors(&mut self, pixels: &[u8]) {
        self.writer = Some(Writer::new(self.width, self.height, pixels.as_chunks().0));
    }

    /// While the file is growing too fast, the picture before is held instead.
    pub fn add(&mut self, pixels: &[u8]) {
        let Some(writer) = &mut self.writer else { return };
        self.added += 1;
        let allowance = MOST_BYTES / (self.frames + 8) * (self.added + 8);
        let mut frame = Frame {
            delay: self.hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        if writer.encoder.get_ref().len() > allowance {
            frame.width = 1;
            frame.height = 1;
            frame.buffer = vec![UNCHANGED].into();
        } else {
            frame.width = self.width;
            frame.height = self.height;
            frame.buffer = writer.changes(pixels.as_chunks().0).into();
        }
        writer.encoder.write_frame(&frame).expect("memory takes a frame");
    }

    pub fn finish(&mut self) -> Vec<u8> {
        self.writer.take().and_then(|writer| writer.encoder.into_inner().ok()).unwrap_or_default()
    }
}

impl Writer {
    fn new(width: u16, height: u16, pixels: &[[u8; 4]]) -> Self {
        let samples = sample_colors(pixels);
        let learnt =
            NeuQuant::new(1, usize::from(UNCHANGED) - RESERVED.len(), &samples).color_map_rgb();
        let mut palette = learnt.as_chunks().0.to_vec();
        palette.extend(RESERVED.map(|Color([red, green, blue, _])| [red, green, blue]));
        let mut encoder = Encoder::new(Vec::new(), width, height, palette.as_flattened())
            .expect("memory takes a header");
        encoder.set_repeat(Repeat::Infinite).expect("memory takes a header");
        Self {
            encoder,
            palette,
            entries: vec![UNCHANGED; 1 << (3 * BITS)],
            shown: vec![UNCHANGED; pixels.len()],
        }
    }

    /// The palette's entry for each pixel that must change, and [`UNCHANGED`] for the rest.
    fn changes(&mut self, pixels: &[[u8; 4]]) -> Vec<u8> {
        let mut changes = Vec::with_capacity(pixels.len());
        for (pixel, shown) in pixels.iter().zip(&mut self.shown) {
            let entry = &mut self.entries[key(pixel, BITS)];
            if *entry == UNCHANGED {
                *entry = nearest(&self.palette, pixel);
            }
            let is_near = |color: &[u8; 3]| distance(color, pixel) <= NEAR_ENOUGH;
            if *entry == *shown || self.palette.get(usize::from(*shown)).is_some_and(is_near) {
                changes.push(UNCHANGED);
            } else {
                *shown = *entry;
                changes.push(*entry);
            }
        }
        changes
    }
}

/// The pixels that the palette is learnt from.
fn sample_colors(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut samples = Vec::new();
    let odd_stride = (pixels.len() / SAMPLES) | 1;
    for pixel in pixels.iter().step_by(odd_stride) {
        samples.extend_from_slice(pixel);
    }
    // The player and the hazards are few pixels, so each colour also counts once by itself.
    let mut is_seen = vec![false; 1 << 12];
    for pixel in pixels {
        let color = key(pixel, 4);
        if !is_seen[color] {
            is_seen[color] = true;
            samples.extend_from_slice(pixel);
        }
    }
    samples
}

/// A colour as an index, from the top `bits` of each channel.
fn key(&[red, green, blue, _]: &[u8; 4], bits: u32) -> usize {
    let top = |channel: u8| usize::from(channel >> (8 - bits));
    (top(red) << bits | top(green)) << bits | top(blue)
}

fn distance(entry: &[u8; 3], &[red, green, blue, _]: &[u8; 4]) -> u32 {
    let apart = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
    apart(entry[0], red) + 2 * apart(entry[1], green) + apart(entry[2], blue)
}

fn nearest(palette: &[[u8; 3]], pixel: &[u8; 4]) -> u8 {
    let best = (0..=u8::MAX).zip(palette).min_by_key(|(_, entry)| distance(entry, pixel));
    best.map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_sim::Random;

    /// The file of these frames of 400 × 400, and each frame as it reads back.
    fn filmed(
        count: usize,
        mut frame: impl FnMut(usize) -> Vec<u8>,
    ) -> (usize, Vec<Frame<'static>>) {
        let mut film = Gif::new(400, 400, count, 5);
        film.learn_colors(&frame(0));
        for index in 0..count {
            film.add(&frame(index));
        }
        let file = film.finish();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(&file[..]).unwrap();
        assert_eq!(decoder.repeat(), Repeat::Infinite);
        (file.len(), decoder.into_iter().map(Result::unwrap).collect())
    }

    #[test]
    fn a_frame_holds_only_what_changed() {
        let (_, frames) = filmed(2, |index| {
            let mut pixels = Color::DANGER.0.repeat(400 * 400);
            pixels[4 * index..][..4].fill(255);
            pixels
        });
        let red = Color::DANGER.0;
        let white = [255; 4];
        assert_eq!(frames[0].buffer[..12], [white, red, red].concat());
        assert_eq!(frames[1].buffer[..8], [red, white].concat());
        assert!(frames[1].buffer[8..].as_chunks::<4>().0.iter().all(|pixel| pixel[3] == 0));
    }

    #[test]
    fn five_seconds_of_noise_last_five_seconds_in_under_three_megabytes() {
        let mut random = Random::new(1, 0);
        let noise = Vec::from_iter((0..400 * 404).flat_map(|_| {
            let grey = random.below(256) as u8;
            [grey, grey, grey, 255]
        }));
        let (size, frames) = filmed(100, |index| noise[4 * index..][..4 * 400 * 400].to_vec());
        assert!((2_000_000..3_000_000).contains(&size), "{size}");
        assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 500);
    }
}
