mod achievements;
mod changed_numbers;
mod classic;
mod clocks;
mod deluxe;
mod fairness;
mod journey;
mod rewards;

use super::rules::{
    Event, Shooter, Spawner,
    campaign::{Campaign, Pacing},
    enemy::{Enemy, Kind},
    gun::Ammo,
};
use crate::{
    Mode,
    testing::{count, make_vulnerable},
};
use nearmiss_sim::{Journey, Setup, Vec2};

type Bench = crate::testing::Bench<Shooter>;

impl Bench {
    fn plane(&self) -> Vec2 {
        self.game.sky.plane.at
    }

    fn campaign(&mut self) -> &mut Campaign {
        let Spawner::Campaign(campaign) = &mut self.game.spawner else { panic!("not Deluxe") };
        campaign
    }

    fn journey(&mut self) -> &mut Journey {
        self.game.sky.tally.journey.as_mut().unwrap()
    }

    fn add_bullet(&mut self, ammo: Ammo, from_plane: Vec2, velocity: Vec2) {
        let at = self.plane() + from_plane;
        self.game.sky.bullets.add(at, velocity, ammo);
    }

    /// Adds an enemy that stays where it is and has no guns.
    fn add_target(&mut self, kind: Kind, from_plane: Vec2) -> &mut Enemy {
        let mut enemy = Enemy::new(kind, 0.0);
        enemy.at = self.plane() + from_plane;
        enemy.guns = &[];
        self.game.sky.enemies.push_mut(enemy)
    }
}

/// A run in which the first hit counts.
fn start_as(mode: &Mode, setup: &Setup) -> Bench {
    let mut bench = Bench::start(mode, setup);
    make_vulnerable(&mut bench.game.sky.tally);
    bench
}

fn practice(mode: &Mode, checkpoint: u8, seed: u64) -> Bench {
    start_as(mode, &Setup { checkpoint, ..Setup::seeded(seed) })
}

/// A first stage with no waves.
fn empty_sky(mode: &Mode) -> Bench {
    let mut bench = practice(mode, 0, 1);
    let campaign = bench.campaign();
    let pacing = Pacing { last_wave_by: [0; 3], ..*campaign.pacing };
    campaign.pacing = Box::leak(Box::new(pacing));
    campaign.clock = 1;
    bench
}

/// A run whose next tick brings the boss of this stage, from 0.
fn at_boss(mode: &Mode, stage: u8) -> Bench {
    let is_it = |bench: &Bench| bench.game.campaign().unwrap().stage == u32::from(stage);
    let checkpoints = (0..=mode.checkpoints.len() as u8).rev();
    let mut bench = checkpoints.map(|it| practice(mode, it, 1)).find(is_it).unwrap();
    let campaign = bench.campaign();
    campaign.clock = campaign.boss_comes();
    let finale_waits = campaign.plan.finale_waits;
    if let Some(journey) = &mut bench.game.sky.tally.journey
        && stage == 2
    {
        journey.clock = finale_waits;
    }
    bench
}

fn lives_lost(events: &[Event]) -> u32 {
    count!(events, Event::LifeLost(_))
}
