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

pub struct Film {
    size: (u16, u16),
    hundredths: u16,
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
    /// Each frame shows for this many `hundredths` of a second.
    pub fn new(width: u16, height: u16, hundredths: u16) -> Self {
        Self { size: (width, height), hundredths, reel: None }
    }

    /// `pixels` are red, green, blue and opacity.
    pub fn add(&mut self, pixels: &[u8]) {
        let ((width, height), pixels) = (self.size, pixels.as_chunks().0);
        let Reel { encoder, palette, entries, shown } =
            self.reel.get_or_insert_with(|| Reel::new(width, height, pixels));
        let mut buffer = vec![UNCHANGED; pixels.len()];
        for ((pixel, shown), out) in pixels.iter().zip(shown).zip(&mut buffer) {
            let entry = &mut entries[key(pixel, BITS)];
            if *entry == UNCHANGED {
                *entry = nearest(palette, pixel);
            }
            if std::mem::replace(shown, *entry) != *entry {
                *out = *entry;
            }
        }
        let (delay, dispose, transparent) =
            (self.hundredths, DisposalMethod::Keep, Some(UNCHANGED));
        let frame = Frame {
            width,
            height,
            delay,
            dispose,
            transparent,
            buffer: buffer.into(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).expect("memory takes a frame");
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
}

fn key(&[red, green, blue, _]: &[u8; 4], bits: u32) -> usize {
    let top = |channel: u8| usize::from(channel >> (8 - bits));
    (top(red) << bits | top(green)) << bits | top(blue)
}

fn nearest(palette: &[[u8; 3]], &[red, green, blue, _]: &[u8; 4]) -> u8 {
    let apart = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
    let distance =
        |entry: &[u8; 3]| apart(entry[0], red) + 2 * apart(entry[1], green) + apart(entry[2], blue);
    (0..=u8::MAX)
        .zip(palette)
        .min_by_key(|(_, entry)| distance(entry))
        .map_or(0, |(index, _)| index)
}
