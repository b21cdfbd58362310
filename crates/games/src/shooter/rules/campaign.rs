//! Deluxe's course: each stage's waves, then its boss, and round again, harder.

use super::{
    Event, FIELD, Sky,
    bosses::{PHASE_LENGTH, Phase},
    enemy::{Enemy, Leg},
    stages::{STAGE_LENGTH, STAGES, Stage},
};
use nearmiss_sim::{Random, TICKS_PER_SECOND, Tick, Vec2, geometry::wave, seconds, ticks, vec2};

/// The seed moves a whole stage's waves sideways by up to this.
const SHIFT: f32 = 20.0;
/// A boss neither fires nor takes damage as it arrives, nor between phases.
pub const ARRIVAL: Tick = ticks(3.0);
const BETWEEN_PHASES: Tick = ticks(1.2);
pub const AFTER_BOSS: Tick = ticks(4.0);
/// The point that a boss swings about, and the seconds that one swing there and back takes.
const BOSS_HOME: Vec2 = vec2(FIELD.x / 2.0, 140.0);
const SWING_SECONDS: f32 = 9.0;
/// The share of the way to its place that a boss flies in a second.
const BOSS_AGILITY: f32 = 1.3;
const ESCAPE: &[Leg] = &[Leg::Fly(0.0, 0.0, -200.0)];
/// A phase that is shot down pays this for each second that it had left, so stalling costs.
const POINTS_A_SECOND_LEFT: u32 = 300;

/// The parts of a stage, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Waves,
    Boss { phase: usize },
    AfterBoss,
}

#[derive(Clone)]
pub struct Campaign {
    /// Counted from 0, and on through later laps.
    pub stage: u32,
    pub section: Section,
    /// How long this section has lasted.
    pub clock: Tick,
    pub bosses_downed: u32,
    /// How many of those fell before the first life was lost.
    pub bosses_downed_unhurt: u32,
    /// One bit for each wave: whether it is mirrored.
    mirrored: u32,
    shift: f32,
    random: Random,
}

impl Campaign {
    /// Even checkpoints begin a stage, and odd ones its boss.
    pub fn new(random: Random, checkpoint: u8) -> Self {
        Self {
            stage: u32::from(checkpoint / 2),
            section: Section::Waves,
            clock: Tick::from(checkpoint % 2) * STAGE_LENGTH,
            bosses_downed: 0,
            bosses_downed_unhurt: 0,
            mirrored: 0,
            shift: 0.0,
            random,
        }
    }

    pub fn checkpoint(&self) -> u8 {
        let reached = 2 * self.stage
            + u32::from(self.clock >= STAGE_LENGTH || self.section != Section::Waves);
        reached.min(2 * STAGES.len() as u32 - 1) as u8
    }

    /// Which of [`STAGES`] is being flown.
    pub fn stage_index(&self) -> usize {
        self.stage as usize % STAGES.len()
    }

    pub fn table(&self) -> &'static Stage {
        &STAGES[self.stage_index()]
    }

    pub(super) fn step(&mut self, sky: &mut Sky, events: &mut Vec<Event>) {
        match self.section {
            Section::Waves if self.clock == 0 => self.begin_stage(sky, events),
            Section::Waves if self.clock < STAGE_LENGTH => self.send_waves(sky),
            Section::Waves => self.send_boss(sky, events),
            Section::Boss { phase } => self.run_boss(phase, sky, events),
            Section::AfterBoss if self.clock < AFTER_BOSS => {}
            Section::AfterBoss => {
                self.stage += 1;
                self.begin_stage(sky, events);
            }
        }
        self.clock += 1;
    }

    fn begin(&mut self, section: Section) {
        (self.section, self.clock) = (section, 0);
    }

    fn begin_stage(&mut self, sky: &mut Sky, events: &mut Vec<Event>) {
        self.begin(Section::Waves);
        self.mirrored = self.random.below(u32::MAX);
        self.shift = self.random.between(-SHIFT..SHIFT);
        sky.bullets.lap = self.stage / STAGES.len() as u32;
        events.push(Event::StageBegan);
    }

    fn send_waves(&self, sky: &mut Sky) {
        for (index, wave) in (0..).zip(self.table().waves) {
            let Some(since) = self.clock.checked_sub(wave.starts) else { continue };
            if since >= wave.count * wave.apart || since % wave.apart != 0 {
                continue;
            }
            let member = since / wave.apart;
            let aside = wave.x + wave.step * member as f32 + self.shift - FIELD.x / 2.0;
            let mut side = if self.mirrored.rotate_right(index) & 1 == 0 { 1.0 } else { -1.0 };
            for copy in 0..=u8::from(wave.both_sides) {
                let mut enemy = Enemy::new(wave.kind, FIELD.x / 2.0 + aside * side);
                (enemy.route, enemy.side) = (wave.route, side);
                enemy.carries_weapon = wave.carries_weapon && member + 1 == wave.count && copy == 0;
                sky.enemies.push(enemy);
                side = -side;
            }
        }
    }

    fn send_boss(&mut self, sky: &mut Sky, events: &mut Vec<Event>) {
        let kind = self.table().boss.kind;
        let mut boss = Enemy::new(kind, BOSS_HOME.x);
        boss.side = self.random.sign();
        self.begin_phase(0, &mut boss, ARRIVAL);
        sky.enemies.push(boss);
        events.push(Event::BossComing(kind));
    }

    fn begin_phase(&mut self, phase: usize, boss: &mut Enemy, invulnerable_for: Tick) {
        let Phase { health, guns, .. } = self.table().boss.phases[phase];
        (boss.health, boss.guns, boss.gun_clock, boss.invulnerable_for) =
            (health, guns, 0, invulnerable_for);
        self.begin(Section::Boss { phase });
    }

    fn run_boss(&mut self, phase: usize, sky: &mut Sky, events: &mut Vec<Event>) {
        let Some(index) = sky.enemies.iter().position(|enemy| enemy.kind.is_boss()) else { return };
        let (boss, phases) = (&mut sky.enemies[index], &self.table().boss.phases);
        let swing = phases[phase].swing * boss.side * wave(seconds(boss.gun_clock) / SWING_SECONDS);
        boss.velocity = (BOSS_HOME + vec2(swing, 0.0) - boss.at) * BOSS_AGILITY;
        let (shot_down, left) = (boss.health == 0, PHASE_LENGTH - boss.gun_clock);
        if !shot_down && left > 0 {
            return;
        }
        let points = sky.tally.earn(POINTS_A_SECOND_LEFT * left / TICKS_PER_SECOND);
        events.push(Event::PhaseEnded { at: boss.at, points });
        if phase + 1 < phases.len() {
            self.begin_phase(phase + 1, boss, BETWEEN_PHASES);
        } else if shot_down {
            self.begin(Section::AfterBoss);
            self.bosses_downed += 1;
            self.bosses_downed_unhurt += u32::from(sky.plane.lives == sky.rules.lives);
            sky.kill(index, events);
        } else {
            self.begin(Section::AfterBoss);
            (boss.route, boss.invulnerable_for) = (ESCAPE, AFTER_BOSS);
            events.push(Event::BossEscaped);
        }
        if shot_down {
            sky.turn_bullets_into_coins();
        } else {
            sky.bullets.flying.clear();
        }
    }
}
