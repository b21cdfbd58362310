//! How a view answers what happens: particles, shake, freezes, flashes, sounds and notices.
//! Nothing here reaches the rules.

use crate::{
    Burst, Color, Comfort, Paint, Pen, Text,
    particles::{Particles, Shape},
    signs::Lesson,
    sound::{Sound, common},
};
use nearmiss_sim::{NearMiss, Random, Vec2, geometry::wave, vec2};

/// How hard something lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    /// A small shake.
    Light,
    /// A shake, a short freeze and a buzz.
    Heavy,
}

/// What hit the player, for the field and the result screen.
#[derive(Clone, Copy, Debug)]
pub struct Culprit {
    /// In English it completes "Hit by …". In Chinese it is the whole phrase, with its own verb.
    pub name: &'static Text,
    /// Where it is, and how wide a ring to draw round it.
    pub at: Vec2,
    pub radius: f32,
}

/// What the scene asks of the world outside the canvas.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    /// A sound, raised by this many notes of the tune's scale, and then off by this many semitones.
    Sound(&'static Sound, i8, f32),
    /// A few words beside the field, with a number for their `{0}`.
    Notice(&'static Text, u32),
    /// Words that the scene draws on the field, for a screen reader.
    Caption(&'static Text),
    Buzz(Impact),
}

/// How long a flash fades. No other starts meanwhile, so there are under three a second.
const FLASH_SECONDS: f32 = 0.35;
/// A shake loses this many px a second.
const SHAKE_FADE: f32 = 28.0;

pub struct Effects {
    /// For looks only; the rules have streams of their own.
    pub random: Random,
    pub(crate) comfort: Comfort,
    pub(crate) cues: Vec<Cue>,
    pub(crate) held_sound: Option<&'static Sound>,
    pub(crate) culprit: Option<Culprit>,
    pub(crate) freeze: f32,
    pub(crate) may_flash: bool,
    /// Whether frames are running late, so that decoration is thinned.
    pub(crate) is_thrifty: bool,
    pub(crate) player: Vec2,
    /// The note of the scale that the latest near miss played.
    near_miss_note: i8,
    particles: Particles,
    taught: Vec<&'static Text>,
    lesson: Option<Lesson>,
    shake: f32,
    flash: Color,
    flash_left: f32,
    since_hit: f32,
}

impl Effects {
    pub(crate) fn new() -> Self {
        Self {
            random: Random::new(0, 0),
            comfort: Comfort::default(),
            cues: Vec::new(),
            held_sound: None,
            culprit: None,
            freeze: 0.0,
            may_flash: true,
            is_thrifty: false,
            player: Vec2::ZERO,
            near_miss_note: 0,
            particles: Particles::default(),
            taught: Vec::new(),
            lesson: None,
            shake: 0.0,
            flash: Color::WHITE,
            flash_left: 0.0,
            since_hit: 0.0,
        }
    }

    /// Sprays particles in every direction.
    pub fn burst(&mut self, kind: &Burst, at: Vec2, color: Color) {
        self.spray(kind, at, Vec2::ZERO, color);
    }

    /// Sprays particles that also move at `push` px/s, as a trail does.
    pub fn spray(&mut self, kind: &Burst, at: Vec2, push: Vec2, color: Color) {
        let count = if self.comfort.reduced_motion || self.is_thrifty {
            kind.count / 3
        } else {
            kind.count
        };
        self.particles.burst(&Burst { count, ..*kind }, at, push, color, &mut self.random);
    }

    /// A ring that grows to `radius`.
    pub fn ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.particles.mark(Shape::Ring { radius }, at, color);
    }

    /// Points that rise from where they were won.
    pub fn points(&mut self, at: Vec2, points: u32, color: Color) {
        if points > 0 {
            self.particles.mark(Shape::Points(points), at, color);
        }
    }

    /// Plays a sound, a little off its pitch so that repeats do not tire.
    pub fn sound(&mut self, sound: &'static Sound) {
        self.cues.push(Cue::Sound(sound, 0, self.random.between(-0.15..0.15)));
    }

    /// Plays a sound raised by this many notes of the tune's scale.
    pub fn note(&mut self, sound: &'static Sound, steps: i8) {
        self.cues.push(Cue::Sound(sound, steps, 0.0));
    }

    /// Loops a sound for as long as this is called every tick.
    pub fn hold(&mut self, sound: &'static Sound) {
        self.held_sound = Some(sound);
    }

    /// Shows a few words beside the field, and reads them to a screen reader.
    pub fn notice(&mut self, words: &'static Text, number: u32) {
        self.cues.push(Cue::Notice(words, number));
    }

    /// Shows a lesson the first time that it is asked for in a run, and says whether it did.
    pub fn teach(&mut self, lesson: &'static Text) -> bool {
        let is_new = !self.taught.contains(&lesson);
        if is_new {
            self.taught.push(lesson);
            self.notice(lesson, 0);
        }
        is_new
    }

    /// The same for a lesson about something on the field, which it points at for three seconds.
    /// Call it on every tick to follow a `subject` that moves.
    pub fn teach_near(&mut self, words: &'static Text, subject: Vec2) -> bool {
        let is_new = !self.taught.contains(&words);
        if is_new {
            self.taught.push(words);
            self.cues.push(Cue::Caption(words));
            let is_above = subject.y <= self.player.y;
            self.lesson = Some(Lesson { words, subject, is_above, seconds_shown: 0.0 });
        } else if let Some(lesson) = &mut self.lesson
            && lesson.words == words
        {
            lesson.subject = subject;
        }
        is_new
    }

    /// Takes away a lesson that is showing.
    pub(crate) fn end_lesson(&mut self) {
        self.lesson = None;
    }

    /// The biggest effect of a run, for the end of its finale.
    pub fn climax(&mut self, at: Vec2, color: Color) {
        let blast = Burst { count: 50, size: 2.5, speed: 900.0, seconds: 1.4, ..Burst::SHARDS };
        self.burst(&blast, at, color);
        self.burst(
            &Burst { size: 2.5, speed: 700.0, count: 40, ..Burst::SPARKS },
            at,
            Color::WHITE,
        );
        self.burst(
            &Burst { art: &crate::GLINT, speed: 500.0, spin: 0.0, ..blast },
            at,
            Color::GOLD,
        );
        for (radius, color) in [(200.0, Color::WHITE), (380.0, color), (620.0, Color::GOLD)] {
            self.ring(at, radius, color);
        }
        self.flash(Color::WHITE);
        self.impact(Impact::Heavy);
        self.shake = 20.0;
        self.freeze = 0.25;
    }

    pub fn impact(&mut self, impact: Impact) {
        match impact {
            Impact::Light => self.shake = self.shake.max(3.5),
            Impact::Heavy => {
                self.shake = self.shake.max(9.0);
                self.freeze = self.freeze.max(0.09);
            }
        }
        self.cues.push(Cue::Buzz(impact));
    }

    /// Lights the edge of the field. This is the one gate for flashes.
    pub fn flash(&mut self, color: Color) {
        if self.may_flash && self.flash_left <= 0.0 && !self.comfort.reduced_motion {
            self.flash = color;
            self.flash_left = FLASH_SECONDS;
        }
    }

    /// The sparks, figure and rising note that mark a near miss in every game.
    pub fn near_miss(&mut self, near_miss: &NearMiss) {
        static PERFECT: Text =
            crate::text("Perfect! Closer counts double", "完美！贴得越近，得分翻倍");
        let NearMiss { at, points, multiplier, is_perfect } = *near_miss;
        // After the clock has run out there is nothing to celebrate.
        if points == 0 {
            return;
        }
        let color = if is_perfect { Color::GOLD } else { Color::NEAR_MISS };
        self.near_miss_note = next_note(self.near_miss_note, multiplier);
        self.note(&common::NEAR_MISS, self.near_miss_note);
        if is_perfect {
            let glints = Burst { count: 8, size: 1.5, speed: 240.0, ..Burst::GLINTS };
            self.note(&common::PERFECT, self.near_miss_note);
            self.burst(&glints, self.player, color);
            self.teach(&PERFECT);
        }
        let toward = (at - self.player).normalize_or(Vec2::Y);
        let gap = self.player + (at - self.player).clamp_length_max(20.0);
        let sparks = Burst {
            count: 3 + multiplier as u8 / 2,
            size: 1.5,
            speed: 130.0,
            seconds: 0.45,
            ..Burst::SPARKS
        };
        for (side, color) in [(1.0, color), (-1.0, Color::WHITE)] {
            self.spray(&sparks, gap, toward.perp() * side * 380.0, color);
        }
        self.flash(color);
        self.ring(self.player, 40.0 + 5.0 * multiplier as f32, color);
        self.points(self.player - toward * 44.0, points, color);
    }

    /// The player, who is `color` and at `player`, loses a life to `culprit`.
    pub fn hit(&mut self, player: Vec2, color: Color, culprit: Culprit) {
        self.culprit = Some(culprit);
        self.since_hit = 0.0;
        self.burst(&Burst { count: 22, size: 1.25, ..Burst::SHARDS }, player, color);
        self.burst(&Burst { count: 12, speed: 480.0, ..Burst::SPARKS }, player, Color::WHITE);
        self.ring(player, 90.0, Color::WHITE);
        self.impact(Impact::Heavy);
        self.flash(Color::DANGER);
    }

    /// `seconds` of the game's time have passed, and `real_seconds` on the wall clock.
    pub(crate) fn advance(&mut self, seconds: f32, real_seconds: f32) {
        self.particles.advance(seconds);
        self.shake = (self.shake - SHAKE_FADE * seconds).max(0.0);
        self.since_hit += seconds;
        if let Some(lesson) = &mut self.lesson {
            lesson.seconds_shown += seconds;
        }
        self.lesson.take_if(|lesson| lesson.is_over());
        self.freeze -= seconds.min(self.freeze);
        // Real time, so that fast playback cannot hurry the gate.
        self.flash_left -= real_seconds;
    }

    /// How far to shift the field at this moment.
    pub(crate) fn shake(&self, clock: f32) -> Vec2 {
        let strength = if self.comfort.reduced_motion { 0.0 } else { self.shake };
        vec2(wave(clock * 23.0), wave(clock * 17.0)) * strength
    }

    /// Draws everything that goes beneath the hazards.
    pub(crate) fn draw(&self, pen: &mut Pen, field: Vec2, hero: Vec2, run_is_lost: bool) {
        const CULPRIT_SECONDS: f32 = 1.0;
        const FLASH_WIDTH: f32 = 5.0;
        self.particles.draw(pen, field, hero);
        if let Some(lesson) = &self.lesson
            && !run_is_lost
            && !pen.is_wordless
        {
            lesson.draw(pen, field);
        }
        if let Some(Culprit { at, radius, .. }) = self.culprit
            && (run_is_lost || self.since_hit < CULPRIT_SECONDS)
        {
            let closing = (1.0 - self.since_hit * 3.0).max(0.0);
            let radius = radius + 9.0 + 50.0 * closing * closing;
            pen.circle(at, radius, Paint::Fill(Color::DANGER.alpha(0.25)));
            pen.circle(at, radius, Paint::Stroke(Color::WHITE, 3.0));
        }
        if self.flash_left > 0.0 {
            let paint = Paint::Fill(self.flash.alpha(0.7 * self.flash_left / FLASH_SECONDS));
            let across = vec2(field.x, FLASH_WIDTH);
            let down = vec2(FLASH_WIDTH, field.y);
            for edge in [across, down] {
                pen.rect(Vec2::ZERO, edge, 0.0, paint);
                pen.rect(field - edge, edge, 0.0, paint);
            }
        }
    }
}

/// Each near miss of a streak is a note higher, and a long streak goes round the top of the scale.
fn next_note(note: i8, multiplier: u32) -> i8 {
    const HIGHEST: i8 = 9;
    const OCTAVE: i8 = 7;
    if multiplier <= 2 {
        0
    } else if note >= HIGHEST {
        OCTAVE
    } else {
        note + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flashes_in_ten_seconds(effects: &mut Effects, speed: f32) -> usize {
        let flashes = (0..600).filter(|_| {
            effects.advance(speed / 60.0, 1.0 / 60.0);
            effects.flash(Color::WHITE);
            effects.flash_left == FLASH_SECONDS
        });
        flashes.count()
    }

    #[test]
    fn at_most_three_flashes_a_second_at_any_playback_speed() {
        for speed in [1.0, 8.0] {
            // One at once, and then one every 0.35 s.
            assert_eq!(flashes_in_ten_seconds(&mut Effects::new(), speed), 29);
        }
    }

    #[test]
    fn each_lesson_is_shown_once() {
        static LESSONS: [Text; 2] = [crate::text("Duck", "蹲下"), crate::text("Jump", "跳")];
        let mut effects = Effects::new();
        assert_eq!([0, 1, 0].map(|index| effects.teach(&LESSONS[index])), [true, true, false]);
        assert_eq!(effects.cues.len(), 2);
    }

    #[test]
    fn reduced_motion_has_no_flash_and_no_shake() {
        let mut effects = Effects::new();
        effects.impact(Impact::Heavy);
        // A quarter of a second in, both waves are at a peak.
        assert_eq!(effects.shake(0.25).round(), vec2(-9.0, 9.0));
        effects.comfort.reduced_motion = true;
        assert_eq!(effects.shake(0.25), Vec2::ZERO);
        assert_eq!(flashes_in_ten_seconds(&mut effects, 1.0), 0);
    }
}
