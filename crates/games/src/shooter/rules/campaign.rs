//! Each stage's waves, then its boss, and round again, harder. `Rules::campaign` switches this on.

use super::{
    Event, FIELD, Sky,
    enemy::{Enemy, Manoeuvre},
    stages::{Stage, Wave},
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
const ESCAPE: &[Manoeuvre] = &[Manoeuvre::Fly(0.0, 0.0, -200.0)];
/// How many stages make a lap.
pub const STAGES: usize = 3;

pub struct CampaignPlan {
    pub stages: &'static [Stage; STAGES],
    pub pacing: Pacing,
    /// Takes over from `pacing` at a journey's finale.
    pub pacing_from_finale: Option<Pacing>,
    /// How long the finale's boss waits, so that it does not cover the finale's title.
    pub finale_waits: Tick,
    /// Where a run can begin, in order. The first is the usual start.
    pub checkpoints: &'static [Checkpoint],
}

/// How long the parts of each stage last.
pub struct Pacing {
    /// Waves that would start later are left out.
    pub last_wave_by: [Tick; STAGES],
    pub boss_comes: [Tick; STAGES],
    /// A phase that has not been shot down by then ends anyway, and pays nothing. Without
    /// this, a boss has no clock but the journey's.
    pub phase_lasts: Option<Tick>,
    /// What each phase pays for a second that is left when it is shot down, so that stalling costs.
    pub points_a_second_left: [u32; 3],
    /// Of a boss's health in its table.
    pub health_percent: u32,
}

/// Earlier ones compare as less.
#[derive(PartialEq, PartialOrd)]
pub struct Checkpoint {
    stage: u32,
    is_at_boss: bool,
}

impl Checkpoint {
    pub const fn start_of(stage: u32) -> Self {
        Self { stage, is_at_boss: false }
    }

    pub const fn boss_of(stage: u32) -> Self {
        Self { stage, is_at_boss: true }
    }
}

/// The parts of a stage, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Waves,
    Boss { phase: usize },
    AfterBoss,
}

#[derive(Clone)]
pub struct Campaign {
    pub plan: &'static CampaignPlan,
    pub pacing: &'static Pacing,
    /// Another stage, whose waves are sent in place of this one's.
    pub waves_of_stage: Option<usize>,
    /// Whether a phase ends when its time is up, or only when it is shot down.
    pub boss_may_escape: bool,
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
    pub fn new(plan: &'static CampaignPlan, checkpoint: u8, random: Random) -> Self {
        let start = &plan.checkpoints[usize::from(checkpoint)];
        let mut campaign = Self {
            plan,
            pacing: &plan.pacing,
            waves_of_stage: None,
            boss_may_escape: true,
            stage: start.stage,
            section: Section::Waves,
            clock: 0,
            bosses_downed: 0,
            bosses_downed_unhurt: 0,
            mirrored: 0,
            shift: 0.0,
            random,
        };
        if start.is_at_boss {
            campaign.skip_to_boss();
        }
        campaign
    }

    /// The latest that has been reached.
    pub fn checkpoint(&self) -> u8 {
        let is_at_boss = self.section != Section::Waves || self.clock >= self.boss_comes();
        let here = Checkpoint { stage: self.stage, is_at_boss };
        self.plan.checkpoints.iter().rposition(|it| *it <= here).unwrap_or(0) as u8
    }

    /// Which of the plan's stages is being flown.
    pub fn stage_index(&self) -> usize {
        self.stage as usize % STAGES
    }

    pub fn table(&self) -> &'static Stage {
        &self.plan.stages[self.stage_index()]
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
                let left_of_phase = boss.health as f32 / self.health_in(phase) as f32;
                ((phase + 1) as f32 - left_of_phase) / self.table().boss.phases.len() as f32
            }
            (Section::AfterBoss, _) => 1.0,
            _ => 0.0,
        }
    }

    pub(super) fn step(&mut self, sky: &mut Sky, events: &mut Vec<Event>) {
        if self.section == Section::AfterBoss && self.clock >= AFTER_BOSS {
            self.begin_next_stage();
        }
        match self.section {
            Section::Waves if self.clock == 0 => self.open_stage(sky, events),
            Section::Waves if self.clock < self.boss_comes() => self.send_waves(sky),
            Section::Waves => self.send_boss(sky, events),
            Section::Boss { phase } => self.run_boss(phase, sky, events),
            Section::AfterBoss => {}
        }
        self.clock += 1;
    }

    pub(super) fn begin_next_stage(&mut self) {
        self.stage += 1;
        self.begin(Section::Waves);
    }

    /// The boss comes at the next step, unless it has come already.
    pub(super) fn skip_to_boss(&mut self) {
        if self.section == Section::Waves {
            self.clock = self.boss_comes();
        }
    }

    fn begin(&mut self, section: Section) {
        self.section = section;
        self.clock = 0;
    }

    fn open_stage(&mut self, sky: &mut Sky, events: &mut Vec<Event>) {
        self.mirrored = self.random.below(u32::MAX);
        self.shift = self.random.between(-SHIFT..SHIFT);
        sky.bullets.lap = self.stage / STAGES as u32;
        events.push(Event::StageBegan);
    }

    fn send_waves(&self, sky: &mut Sky) {
        let stage = &self.plan.stages[self.waves_of_stage.unwrap_or(self.stage_index())];
        let last_wave_by = self.pacing.last_wave_by[self.stage_index()];
        for (index, wave) in stage.waves.iter().enumerate() {
            if wave.starts > last_wave_by {
                break;
            }
            let Some(member) = wave.member_due(self.clock) else { continue };
            let is_mirrored = (self.mirrored >> index) & 1 == 1;
            let side = if is_mirrored { -1.0 } else { 1.0 };
            let mut enemy = self.new_member(wave, member, side);
            enemy.carries_weapon = wave.carries_weapon && member + 1 == wave.count;
            sky.send_in(enemy);
            if wave.both_sides {
                sky.send_in(self.new_member(wave, member, -side));
            }
        }
    }

    /// `side` is 1, or -1 for the wave's mirror image.
    fn new_member(&self, wave: &Wave, member: u32, side: f32) -> Enemy {
        let aside = wave.x + wave.step * member as f32 + self.shift - FIELD.x / 2.0;
        let mut enemy = Enemy::new(wave.kind, FIELD.x / 2.0 + aside * side);
        enemy.path = wave.path;
        enemy.side = side;
        enemy.is_guard = wave.is_guard;
        if let Some(guns) = wave.guns
            && self.stage < STAGES as u32
        {
            enemy.guns = guns;
        }
        enemy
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
        boss.health = self.health_in(phase);
        boss.guns = self.table().boss.phases[phase].guns;
        boss.gun_clock = 0;
        boss.invulnerable_for = invulnerable_for;
        self.begin(Section::Boss { phase });
    }

    fn run_boss(&mut self, phase: usize, sky: &mut Sky, events: &mut Vec<Event>) {
        let Some(index) = sky.enemies.iter().position(|enemy| enemy.kind.is_boss()) else { return };
        let boss = &mut sky.enemies[index];
        let phases = &self.table().boss.phases;
        let swing = phases[phase].swing * boss.side * wave(seconds(boss.gun_clock) / SWING_SECONDS);
        boss.velocity = (BOSS_HOME + vec2(swing, 0.0) - boss.at) * BOSS_AGILITY;

        let is_shot_down = boss.health == 0;
        let phase_left = self.pacing.phase_lasts.map(|lasts| lasts.saturating_sub(boss.gun_clock));
        let is_out_of_time = phase_left == Some(0) && self.boss_may_escape;
        if !is_shot_down && !is_out_of_time {
            return;
        }
        let journey_left = sky.tally.journey.and_then(|journey| journey.time_left());
        let time_left = phase_left.or(journey_left).unwrap_or(0);
        let worth = self.pacing.points_a_second_left[phase] * time_left / TICKS_PER_SECOND;
        let points = sky.tally.earn(worth);
        sky.tally.count_goal_points(points);
        events.push(Event::PhaseEnded { at: boss.at, points });
        if phase + 1 < phases.len() {
            self.begin_phase(phase + 1, boss, BETWEEN_PHASES);
        } else if is_shot_down {
            self.begin(Section::AfterBoss);
            self.bosses_downed += 1;
            if sky.plane.lives == sky.rules.lives {
                self.bosses_downed_unhurt += 1;
            }
            sky.kill(index, events);
        } else {
            self.begin(Section::AfterBoss);
            boss.path = ESCAPE;
            boss.invulnerable_for = AFTER_BOSS;
            events.push(Event::BossEscaped);
        }
        if is_shot_down {
            sky.turn_bullets_into_coins();
        } else {
            sky.bullets.flying.clear();
        }
    }
}
