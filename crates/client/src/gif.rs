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

pub struct Film {
    size: (u16, u16),
    hundredths: u16,
    frames: usize,
    added: usize,
    reel: Option<Reel>,
}

struct Reel {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<[u8; 3]>,
    /// Each colour's entry in the palette, or [`UNCHANGED`] until it has been looked for.
    entries: Vec<u8>,
    shown: Vec<u8>,
}

impl Film {
    /// It will have this many `frames`, each showing for this many `hundredths` of a second.
    pub fn new(width: u16, height: u16, frames: usize, hundredths: u16) -> Self {
        Self { size: (width, height), hundredths, frames, added: 0, reel: None }
    }

    /// Chooses the palette, which takes as long as a frame does. `pixels` are red, green, blue and
    /// opacity.
    pub fn learn_colors(&mut self, pixels: &[u8]) {
        self.reel = Some(Reel::new(self.size.0, self.size.1, pixels.as_chunks().0));
    }

    /// While the file is growing too fast, the picture before is held instead.
    pub fn add(&mut self, pixels: &[u8]) {
        let Some(reel) = &mut self.reel else { return };
        self.added += 1;
        let allowance = MOST_BYTES / (self.frames + 8) * (self.added + 8);
        let ((width, height), buffer) = match reel.encoder.get_ref().len() > allowance {
            true => ((1, 1), vec![UNCHANGED]),
            false => (self.size, reel.changes(pixels.as_chunks().0)),
        };
        let frame = Frame {
            width,
            height,
            delay: self.hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        };
        reel.encoder.write_frame(&frame).expect("memory takes a frame");
    }

    pub fn finish(&mut self) -> Vec<u8> {
        self.reel.take().and_then(|reel| reel.encoder.into_inner().ok()).unwrap_or_default()
    }
}

impl Reel {
    fn new(width: u16, height: u16, pixels: &[[u8; 4]]) -> Self {
        // The player and the hazards are few pixels, so each colour also counts once by itself.
        let mut is_seen = vec![false; 1 << 12];
        let rare =
            pixels.iter().filter(|pixel| !std::mem::replace(&mut is_seen[key(pixel, 4)], true));
        let samples: Vec<u8> = pixels
            .iter()
            .step_by((pixels.len() / SAMPLES) | 1)
            .chain(rare)
            .flatten()
            .copied()
            .collect();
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

    fn changes(&mut self, pixels: &[[u8; 4]]) -> Vec<u8> {
        let change = |(pixel, shown): (&[u8; 4], &mut u8)| {
            let entry = &mut self.entries[key(pixel, BITS)];
            if *entry == UNCHANGED {
                *entry = nearest(&self.palette, pixel);
            }
            let stays = *entry == *shown
                || self
                    .palette
                    .get(usize::from(*shown))
                    .is_some_and(|it| distance(it, pixel) <= NEAR_ENOUGH);
            if stays {
                return UNCHANGED;
            }
            *shown = *entry;
            *entry
        };
        pixels.iter().zip(&mut self.shown).map(change).collect()
    }
}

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
        let mut film = Film::new(400, 400, count, 5);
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
