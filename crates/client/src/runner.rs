//! The one way to run a game on a screen. It turns frames of any length into ticks, whether the
//! input comes from a player, a tape or a pilot.

use crate::{
    Phase, RunView,
    clock::{self, Clock},
    devices::Controls,
};
use nearmiss_games::Entry;
use nearmiss_sim::{Input, Run, Tape, Tick, Vec2};
use nearmiss_stage::Scene;

/// How long the wreck goes on flying after the end, before the picture stands still.
pub const AFTERMATH_SECONDS: f32 = 1.1;

/// Where a run's input comes from.
pub trait InputSource {
    /// For the run's next tick. While there is none, the run stands still.
    fn input_for(&mut self, run: &Run) -> Option<Input>;

    /// Called after that tick, with how far it has moved the player.
    fn played(&mut self, _input: Input, _run: &Run, _moved: Vec2) {}
}

impl InputSource for Controls {
    fn input_for(&mut self, _: &Run) -> Option<Input> {
        Some(self.take_input())
    }

    fn played(&mut self, _: Input, _: &Run, moved: Vec2) {
        self.settle(moved);
    }
}

impl InputSource for &Tape {
    fn input_for(&mut self, run: &Run) -> Option<Input> {
        self.after(run.tick())
    }
}

/// One input, held for ever.
impl InputSource for Input {
    fn input_for(&mut self, _: &Run) -> Option<Input> {
        Some(*self)
    }
}

/// A run, the scene that shows it, and the clock that drives them.
pub struct Runner {
    pub run: Run,
    pub scene: Scene,
    new_scene: fn(&Run) -> Scene,
    clock: Clock,
    /// The seconds for which the scene has moved on since the latest tick.
    since_tick: f32,
}

impl Runner {
    pub fn new(entry: &Entry, run: Run) -> Self {
        let scene = (entry.scene)(&run);
        Self { run, scene, new_scene: entry.scene, clock: Clock::default(), since_tick: 0.0 }
    }

    /// Goes on from another run of the same game, or another moment of this one.
    pub fn jump_to(&mut self, run: Run) {
        self.run = run;
        self.renew_scene();
    }

    /// Call when `run` has been stepped without its scene, which is much quicker.
    pub fn renew_scene(&mut self) {
        self.scene = (self.new_scene)(&self.run);
        self.since_tick = 0.0;
    }

    /// Plays a frame of `seconds`, at `speed` times the usual rate.
    pub fn play(&mut self, source: &mut dyn InputSource, seconds: f32, speed: f32) {
        // A big hit holds the action still for a moment.
        if !self.scene.is_frozen() {
            for _ in 0..self.clock.ticks(seconds.min(clock::LONGEST_FRAME) * speed) {
                if !self.step(source) {
                    self.stop();
                    break;
                }
            }
        }
        self.animate(seconds, speed);
    }

    /// Plays one tick. Returns false if the run is over, or the source has no input.
    pub fn step(&mut self, source: &mut dyn InputSource) -> bool {
        if self.run.is_over() {
            return false;
        }
        let Some(input) = source.input_for(&self.run) else { return false };
        let player_was = self.run.player();
        self.run.step(input);
        self.scene.react(&self.run);
        self.since_tick = 0.0;
        source.played(input, &self.run, self.run.player() - player_was);
        true
    }

    /// Plays on, in silence, as far as `tick`. A ghost keeps up with its rival so.
    pub fn catch_up(&mut self, source: &mut dyn InputSource, tick: Tick) {
        while self.run.tick() < tick && self.step(source) {
            self.scene.take_cues();
        }
    }

    /// Call on each frame of a scene that should neither sound nor flash.
    pub fn hush(&mut self) {
        self.scene.forbid_flashes();
        self.scene.take_cues();
    }

    /// A frame in which only the effects move.
    pub fn animate(&mut self, seconds: f32, speed: f32) {
        let seconds = seconds.min(clock::LONGEST_FRAME);
        self.scene.advance(&self.run, seconds, speed);
        self.since_tick += seconds;
    }

    /// Call when play stops. The latest tick then shows whole, and the next comes at once.
    pub fn stop(&mut self) {
        self.clock = Clock::default();
    }

    /// Whether the effects of the latest tick have had their time.
    pub fn has_settled(&self) -> bool {
        self.since_tick >= AFTERMATH_SECONDS
    }

    /// How far this frame is from the tick before to the latest, from 0 to 1.
    pub fn toward_next(&self) -> f32 {
        if self.run.is_over() { 1.0 } else { self.clock.toward_next() }
    }

    /// With no ghost and no rival.
    pub fn run_view(&self, seed: u64, phase: Phase) -> RunView<'_> {
        RunView { runner: self, seed, phase, ghost: None, rival: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_sim::ticks;

    const FRAME: f32 = 1.0 / 60.0;

    fn start(game: &str) -> Runner {
        let entry = nearmiss_games::find(game).unwrap();
        Runner::new(entry, entry.start_seeded(entry.mode("classic").unwrap(), 1))
    }

    #[test]
    fn a_slow_frame_plays_a_tenth_of_a_second_at_the_speed_that_is_asked() {
        let played = [1.0, 0.5].map(|speed| {
            let mut runner = start("ratman");
            runner.play(&mut { Input::NONE }, 0.4, speed);
            runner.run.tick()
        });
        // The first frame is a tick ahead, and a tenth of a second is a hair under twelve ticks.
        assert!((12..=13).contains(&played[0]) && (6..=7).contains(&played[1]), "{played:?}");
    }

    #[test]
    fn a_run_stands_still_where_its_tape_ends() {
        let mut tape = Tape::default();
        for _ in 0..ticks(0.5) {
            tape.push(Input::NONE);
        }
        let mut runner = start("ratman");
        for _ in 0..60 {
            runner.play(&mut &tape, FRAME, 1.0);
        }
        assert_eq!((runner.run.tick(), runner.toward_next()), (ticks(0.5), 1.0));
    }

    #[test]
    fn a_wreck_flies_for_just_over_a_second() {
        let mut runner = start("blocks");
        while !runner.run.is_over() {
            runner.play(&mut { Input::NONE }, FRAME, 1.0);
        }
        let mut frames = 1;
        while !runner.has_settled() {
            runner.play(&mut { Input::NONE }, FRAME, 1.0);
            frames += 1;
        }
        assert!((66..=67).contains(&frames), "{frames}");
    }

    #[test]
    fn a_heavy_hit_holds_the_ticks_back() {
        let mut runner = start("ratman");
        while !runner.scene.is_frozen() {
            runner.play(&mut { Input::NONE }, FRAME, 1.0);
        }
        let hit_at = runner.run.tick();
        runner.play(&mut { Input::NONE }, FRAME, 1.0);
        assert_eq!((runner.run.tick(), runner.run.status().lives), (hit_at, 2));
    }
}
