//! What Deluxe's journey adds: three waves and some pillars to an act, two perks of the game's own,
//! a touch that destroys in fever, and the [`king`](super::king) for a finale.
//!
//! `Rules::itinerary` switches this on. [`nearmiss_sim::Journey`] keeps the order of the acts.

use super::{
    CHAPTER_STREAMS, Event, Monsters, arena::Arena, gates::MOST_GATES, hunt::Hunt, modes::Rules,
    monster::Kind, waves::WAVE_LENGTH,
};
use nearmiss_sim::{Chapter, Clocks, Itinerary, Journey, Perk, Random, Vec2, ticks, vec2};

/// A gate's blast reaches and leaps this many times as far, and there are fewer gates.
pub const THUNDER: Perk = Perk::Own(0);
const THUNDER_BLAST: f32 = 1.35;
const THUNDER_GATES: f32 = 0.7;
/// The hero is this many times as fast, and a blast is smaller.
pub const BOOTS: Perk = Perk::Own(1);
const BOOTS_SPEED: f32 = 1.18;
const BOOTS_BLAST: f32 = 0.85;

/// The game's own two feats, which missions ask for.
pub const MOST_KILLS_AT_ONCE: usize = 0;
pub const GEMS_TAKEN: usize = 1;

const WAVES_AN_ACT: u32 = 3;

pub static ITINERARY: Itinerary = Itinerary {
    act_lasts: Some(WAVES_AN_ACT * WAVE_LENGTH),
    clocks: Some(Clocks {
        limits: [ticks(42.0), ticks(42.0), ticks(42.0), ticks(75.0), ticks(126.0)],
        points_a_second: [0, 0, 0, 20_000],
    }),
    multiplier_lasts: 5.0,
    first_fever_needs: 5,
    fever_needs: 14,
    shields_at_first: 1,
    offers_at: [vec2(136.0, 220.0), vec2(376.0, 220.0)],
    offer_reach: 36.0,
    prize: 200_000,
    ..Itinerary::USUAL
};

/// For each act. The king's hall has none, so that nothing stops his charge.
static PILLARS: [&[Vec2]; 4] = [
    &[vec2(128.0, 340.0), vec2(384.0, 150.0)],
    &[vec2(150.0, 150.0), vec2(362.0, 150.0), vec2(150.0, 350.0), vec2(362.0, 350.0)],
    &[vec2(256.0, 120.0), vec2(116.0, 320.0), vec2(396.0, 320.0)],
    &[],
];

impl Monsters {
    /// Moves the journey on by a tick, and sets the arena up for a chapter that begins.
    pub(super) fn step_journey(&mut self, events: &mut Vec<Event>) {
        if let Some(hunt) = &mut self.hunt
            && let Some(chapter) = hunt.tally.step(self.arena.hero)
        {
            hunt.begin_chapter(chapter, &self.rules, &mut self.arena, events);
        }
    }

    /// Whether nothing is sent, because an act has just ended.
    pub(super) fn is_resting(&self) -> bool {
        self.hunt.as_ref().is_some_and(|hunt| hunt.tally.is_resting())
    }
}

impl Hunt {
    /// `rules` are the mode's own, before any perk.
    pub(super) fn begin_chapter(
        &mut self,
        chapter: Chapter,
        rules: &Rules,
        arena: &mut Arena,
        events: &mut Vec<Event>,
    ) {
        arena.rules.speed = rules.speed * self.tally.factor(BOOTS, BOOTS_SPEED);
        arena.rules.hero_radius = self.tally.player_size(rules.hero_radius);
        arena.pillars = PILLARS[usize::from(self.tally.act())];
        let first_wave = 1 + WAVES_AN_ACT * u32::from(self.tally.act());
        match chapter {
            Chapter::Choice(_) => {
                self.empty(arena, events);
                self.mend_shield(events);
            }
            Chapter::Victory => self.empty(arena, events),
            Chapter::Act(_) => self.begin_waves(first_wave),
            Chapter::Finale => {
                self.begin_waves(first_wave);
                arena.mark_pack(Kind::King, 1, None, &mut self.course, events);
            }
            Chapter::Overtime => self.begin_waves(first_wave + 1),
        }
    }

    fn begin_waves(&mut self, first: u32) {
        self.wave = first;
        self.clock = 0;
        if self.rules.keeps_courses_apart {
            self.course = Random::new(self.seed, CHAPTER_STREAMS + first);
        }
    }

    fn empty(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        for monster in arena.monsters.drain(..) {
            events.push(Event::Destroyed { kind: monster.kind, at: monster.at, from: arena.hero });
        }
        arena.marks.clear();
        self.gates.clear();
        self.struck.clear();
    }

    fn mend_shield(&mut self, events: &mut Vec<Event>) {
        if let Some(journey) = &mut self.tally.journey
            && self.rules.rests_mend_shield
            && journey.shields == 0
        {
            journey.shields = 1;
            events.push(Event::ShieldMended);
        }
    }

    /// No wave begins as an act ends, and the finale's repeats for as long as the king lives.
    pub(super) fn may_begin_wave(&self) -> bool {
        let left = self.tally.journey.as_ref().and_then(Journey::left);
        let is_ending = left.is_some_and(|left| left <= 1);
        !is_ending && self.tally.chapter() != Some(Chapter::Finale)
    }

    /// This wave's number, or that of the wave which a twist puts in its place.
    pub(super) fn wave_to_send(&self) -> u32 {
        self.wave.saturating_add_signed(self.tally.acts_shifted() * WAVES_AN_ACT as i32)
    }

    /// With the perks that have been taken.
    pub fn blast_radius(&self) -> f32 {
        self.rules.blast_radius * self.blast_scale()
    }

    pub(super) fn blast_scale(&self) -> f32 {
        self.tally.factor(THUNDER, THUNDER_BLAST) * self.tally.cost(BOOTS, BOOTS_BLAST)
    }

    pub(super) fn most_gates(&self) -> usize {
        (MOST_GATES as f32 * self.tally.cost(THUNDER, THUNDER_GATES)) as usize
    }

    /// Undoes a catch that does not hurt. The monsters that touch a safe hero are destroyed.
    pub(super) fn protect_hero(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        let was_safe = self.tally.is_safe();
        if arena.catch.is_some() && self.tally.absorbs_hit() {
            arena.catch = None;
        }
        if !self.tally.is_safe() {
            return;
        }
        let reach = match self.tally.journey.map_or(0, |journey| journey.fever.left) {
            0 if was_safe => 0.0,
            0 => self.rules.shield_reach,
            1 => self.rules.fevers_last_reach,
            _ => self.rules.fever_reach,
        };
        let earlier = if self.tally.is_in_fever() { self.rules.fever_head_start } else { 0 };
        let Arena { rules, hero, .. } = *arena;
        let kills = self.destroy(hero, earlier, arena, events, |it| rules.gap(hero, it) <= reach);
        if kills.count > 0 {
            events.push(Event::Trampled { points: kills.points });
        }
        self.take_loot(events, &|at| at.distance(hero) <= 2.0 * rules.hero_radius + reach);
    }
}
