//! Deluxe's course: each stage's waves, then its boss, and round again, harder.
//!
//! On a journey the first two stages are acts, bosses and all. The third's waves are an act, and its
//! boss is the finale.

use super::{
    Event, FIELD, Sky,
    bosses::{PHASE_LENGTH, Phase},
    enemy::{self, Enemy},
    stages::{STAGE_LENGTH, STAGES, Stage},
};
use nearmiss_sim::{
    Journey, Leg, Random, TICKS_PER_SECOND, Tick, Vec2, geometry::wave, seconds, ticks, vec2,
};

/// The seed moves a whole stage's waves sideways by up to this.
const SHIFT: f32 = 20.0;
/// A boss neither fires nor takes damage as it arrives, nor between phases.
pub const ARRIVAL: Tick = ticks(3.0);
const BETWEEN_PHASES: Tick = ticks(1.2);
pub const AFTER_BOSS: Tick = ticks(4.0);
/// On a journey, what follows a boss begins this long after it falls.
const WRECK_BURNS: Tick = ticks(2.0);
/// The point that a boss swings about, and the seconds that one swing there and back takes.
const BOSS_HOME: Vec2 = vec2(FIELD.x / 2.0, 140.0);
const SWING_SECONDS: f32 = 9.0;
/// The share of the way to its place that a boss flies in a second.
const BOSS_AGILITY: f32 = 1.3;
const ESCAPE: &[enemy::Leg] = &[enemy::Leg::Fly(0.0, 0.0, -200.0)];
/// A phase that is shot down pays this for each second that it had left, so stalling costs.
const POINTS_A_SECOND_LEFT: u32 = 300;

/// How long the parts of each stage last.
pub struct Pacing {
    /// Waves that would start later are left out.
    pub last_wave_by: [Tick; STAGES.len()],
    pub boss_comes: [Tick; STAGES.len()],
    /// A phase that has not been shot down by then ends anyway, and pays nothing.
    pub phase_lasts: Tick,
    /// Of a boss's health in its table.
    pub health_percent: u32,
}

/// Revision 1's, which the finale's boss and overtime keep.
pub static PACING_1: Pacing = Pacing {
    last_wave_by: [STAGE_LENGTH; 3],
    boss_comes: [STAGE_LENGTH; 3],
    phase_lasts: PHASE_LENGTH,
    health_percent: 100,
};

/// The parts of a stage, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Waves,
    Boss { phase: usize },
    AfterBoss,
}

#[derive(Clone)]
pub struct Campaign {
    pub pacing: &'static Pacing,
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
    pub fn new(pacing: &'static Pacing, random: Random, stage: u8, is_at_boss: bool) -> Self {
        Self {
            pacing,
            stage: stage.into(),
            section: Section::Waves,
            clock: Tick::from(is_at_boss) * pacing.boss_comes[usize::from(stage)],
            bosses_downed: 0,
            bosses_downed_unhurt: 0,
            mirrored: 0,
            shift: 0.0,
            random,
        }
    }

    /// Without a journey: even ones begin a stage, and odd ones its boss.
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

    pub fn boss_comes(&self) -> Tick {
        self.pacing.boss_comes[self.stage_index()]
    }

    pub fn health_in(&self, phase: usize) -> u32 {
        self.table().boss.phases[phase].health * self.pacing.health_percent / 100
    }

    /// How much of this stage's boss has been shot away, from 0 to 1.
    pub fn damage(&self, sky: &Sky) -> f32 {
        let boss = sky.enemies.iter().find(|enemy| enemy.kind.is_boss());
        match (self.section, boss) {
            (Section::Boss { phase }, Some(boss)) => {
                ((phase + 1) as f32 - boss.health as f32 / self.health_in(phase) as f32) / 3.0
            }
            (section, _) => f32::from(section == Section::AfterBoss),
        }
    }

    /// Keeps step with a journey. Returns false while the campaign waits for it.
    fn follow(&mut self, journey: &Journey, sky: &mut Sky) -> bool {
        /// The share of an act that its waves are, where it has a boss.
        const WAVES: f32 = 0.6;
        let waves = self.clock as f32 / self.boss_comes() as f32;
        let progress = match (journey.leg, self.section) {
            (Leg::Choice(_) | Leg::Victory, _) => {
                sky.turn_bullets_into_coins();
                sky.enemies.clear();
                return false;
            }
            (Leg::Act(_) | Leg::Overtime, _) if journey.clock == 0 => {
                self.stage += 1;
                self.begin(Section::Waves);
                return true;
            }
            (Leg::Overtime, _) => return true,
            (Leg::Act(2), _) => waves,
            (Leg::Act(_), Section::Waves) => WAVES * waves,
            (_, Section::AfterBoss) if self.clock >= WRECK_BURNS => 1.0,
            (Leg::Act(_), _) => WAVES + 0.39 * self.damage(sky),
            (Leg::Finale, _) => {
                self.pacing = &PACING_1;
                self.clock = if self.section == Section::Waves { STAGE_LENGTH } else { self.clock };
                0.99 * self.damage(sky)
            }
        };
        sky.tally.advance_to(progress);
        progress < 1.0
    }

    pub(super) fn step(&mut self, sky: &mut Sky, events: &mut Vec<Event>) {
        if sky.tally.journey.is_some_and(|journey| !self.follow(&journey, sky)) {
            return;
        }
        match self.section {
            Section::Waves if self.clock == 0 => self.begin_stage(sky, events),
            Section::Waves if self.clock < self.boss_comes() => self.send_waves(sky),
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
        let journey = sky.tally.journey.filter(|it| matches!(it.leg, Leg::Act(_)));
        let stage = journey.map_or(self.stage_index(), |it| it.hazards_of().into());
        let last_by = self.pacing.last_wave_by[self.stage_index()];
        for (index, wave) in
            (0..).zip(STAGES[stage].waves.iter().take_while(|it| it.starts <= last_by))
        {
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
                sky.send_in(enemy);
                side = -side;
            }
        }
    }

    fn send_boss(&mut self, sky: &mut Sky, events: &mut Vec<Event>) {
        let kind = self.table().boss.kind;
        let mut boss = Enemy::new(kind, BOSS_HOME.x);
        boss.side = self.random.sign();
        self.begin_phase(0, &mut boss, ARRIVAL);
        sky.send_in(boss);
        events.push(Event::BossComing(kind));
    }

    fn begin_phase(&mut self, phase: usize, boss: &mut Enemy, invulnerable_for: Tick) {
        let (health, Phase { guns, .. }) =
            (self.health_in(phase), &self.table().boss.phases[phase]);
        (boss.health, boss.guns, boss.gun_clock, boss.invulnerable_for) =
            (health, guns, 0, invulnerable_for);
        self.begin(Section::Boss { phase });
    }

    fn run_boss(&mut self, phase: usize, sky: &mut Sky, events: &mut Vec<Event>) {
        let Some(index) = sky.enemies.iter().position(|enemy| enemy.kind.is_boss()) else { return };
        let (boss, phases) = (&mut sky.enemies[index], &self.table().boss.phases);
        let swing = phases[phase].swing * boss.side * wave(seconds(boss.gun_clock) / SWING_SECONDS);
        boss.velocity = (BOSS_HOME + vec2(swing, 0.0) - boss.at) * BOSS_AGILITY;
        let (shot_down, left) =
            (boss.health == 0, self.pacing.phase_lasts.saturating_sub(boss.gun_clock));
        // The Phoenix never flies off.
        if !shot_down && (left > 0 || sky.tally.leg() == Some(Leg::Finale)) {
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
