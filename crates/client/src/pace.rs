//! Trades sharpness for frames on a device that cannot keep up, and takes it back when it can.
//!
//! When frames run late it lowers the field's resolution in steps, and then sets `Pen::is_thrifty`,
//! under which views leave out shadows and most particles. Hazards and rules are never touched. After
//! ten calm seconds it tries the next higher resolution, and each time that fails it waits twice as long.

/// Shares of the screen's full resolution.
const SHARPNESS: [f32; 5] = [1.0, 0.7, 0.5, 0.36, 0.26];
/// All times are in milliseconds. Frames are judged together over this long.
const WINDOW: f64 = 500.0;
const LATE: f64 = 18.5;
const VERY_LATE: f64 = 36.0;
/// A longer gap is a pause, and no frame.
const GAP: f64 = 400.0;
/// The frames of a screen that saves power by showing thirty a second.
const HALF_RATE: std::ops::Range<f64> = 32.5..34.5;
/// It waits this long before it tries a sharper picture, and twice as long each time after.
const FIRST_PATIENCE: f64 = 10_000.0;

#[derive(Default)]
pub struct Pace {
    level: usize,
    last: f64,
    window_time: f64,
    window_frames: u32,
    /// The first window after a change has the baking in it, and one late window may be chance.
    is_settled: bool,
    was_late: bool,
    calm_time: f64,
    tries: i32,
    /// How long a frame took at full sharpness.
    sharp_frame_time: f64,
    /// The screen has proved to be the limit.
    is_half_rate: bool,
}

impl Pace {
    pub fn sharpness(&self) -> f32 {
        SHARPNESS[self.level]
    }

    /// Whether decoration should be thinned too.
    pub fn is_thrifty(&self) -> bool {
        self.level > 1
    }

    /// Call on each frame of play, with a clock that keeps real time.
    pub fn note_frame(&mut self, now: f64) {
        let gap = now - self.last;
        self.last = now;
        if gap < GAP {
            self.window_time += gap;
            self.window_frames += 1;
        }
        if self.window_time >= WINDOW {
            let average = self.window_time / f64::from(self.window_frames);
            self.window_time = 0.0;
            self.window_frames = 0;
            if self.is_settled {
                self.judge(average);
            } else {
                self.is_settled = true;
            }
        }
    }

    fn judge(&mut self, frame_time: f64) {
        let before = self.level;
        let lowest = SHARPNESS.len() - 1;
        let limit = if self.is_half_rate { VERY_LATE } else { LATE };
        let is_late = frame_time > limit;
        if self.level == 0 {
            self.sharp_frame_time = frame_time;
        }
        self.calm_time = if is_late { 0.0 } else { self.calm_time + WINDOW };
        if is_late && self.level == lowest {
            if HALF_RATE.contains(&frame_time) && HALF_RATE.contains(&self.sharp_frame_time) {
                self.level = 0;
                self.is_half_rate = true;
            }
        } else if is_late && (self.was_late || frame_time > VERY_LATE) {
            let steps = if frame_time > VERY_LATE { 2 } else { 1 };
            self.level = (self.level + steps).min(lowest);
        } else if self.level > 0
            && self.calm_time > FIRST_PATIENCE * f64::from(1 << self.tries.min(8))
        {
            self.level -= 1;
            self.tries += 1;
            self.calm_time = 0.0;
        }
        self.was_late = is_late;
        self.is_settled = self.level == before;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sharpness after `seconds` of frames that take as long as `frame_time` says.
    fn after(pace: &mut Pace, seconds: f64, frame_time: fn(f32) -> f64) -> f32 {
        let end = pace.last + seconds * 1000.0;
        while pace.last < end {
            pace.note_frame(pace.last + frame_time(pace.sharpness()).max(1000.0 / 60.0));
        }
        pace.sharpness()
    }

    #[test]
    fn a_slow_phone_gets_its_frames_and_then_its_sharpness_back() {
        let mut pace = Pace::default();
        assert_eq!(after(&mut pace, 5.0, |_| 0.0), 1.0);
        assert_eq!(after(&mut pace, 5.0, |sharpness| f64::from(60.0 * sharpness * sharpness)), 0.5);
        assert_eq!(after(&mut pace, 40.0, |_| 0.0), 1.0);
    }

    #[test]
    fn a_screen_that_shows_thirty_frames_stays_sharp() {
        assert_eq!(after(&mut Pace::default(), 10.0, |_| 1000.0 / 30.0), 1.0);
    }
}
