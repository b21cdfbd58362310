//! What a journey adds to the hunt: rooms, perks, fever, and the king.

use super::{
    Event,
    acts::{BOOTS, GUARDS, KINGS_HEALTH, PILLARS, THUNDER, WAVES_AN_ACT},
    gate::BLAST_RADIUS,
    hunt::{Hunt, mark_pack},
    modes::Rules,
    monster::{Activity, Kind, Monster},
    room::Room,
};
use nearmiss_sim::{ACTS, Leg, Vec2};

/// The king's centre must pass this near to a gate's line.
const KINGS_REACH: f32 = 14.0;
const WOUND_POINTS: u32 = 400;

impl Hunt {
    pub fn blast_radius(&self) -> f32 {
        BLAST_RADIUS * self.tally.factor(THUNDER.0, THUNDER.1)
    }

    /// `rules` are the mode's own, before any perk.
    pub(super) fn begin(
        &mut self,
        leg: Leg,
        rules: &Rules,
        room: &mut Room,
        events: &mut Vec<Event>,
    ) {
        room.rules.speed = rules.speed * self.tally.factor(BOOTS.0, BOOTS.1);
        room.rules.hero_radius = self.tally.body(rules.hero_radius);
        room.pillars = PILLARS[usize::from(self.tally.place())];
        if self.tally.is_resting() {
            events.extend(
                room.monsters
                    .drain(..)
                    .map(|Monster { kind, at, .. }| Event::Destroyed { kind, at }),
            );
            room.marks.clear();
            self.gates.clear();
            return;
        }
        let is_overtime = u32::from(leg == Leg::Overtime);
        self.wave = 1 + WAVES_AN_ACT * u32::from(self.tally.place()) + is_overtime;
        self.clock = 0;
        if leg == Leg::Finale {
            mark_pack(Kind::King, 1, None, &mut self.course, room, events);
        }
    }

    /// Which row of the table of waves is being sent.
    pub(super) fn row(&self) -> usize {
        let shift =
            self.tally.journey.map_or(0, |it| i32::from(it.hazards_of()) - i32::from(it.place()));
        let wave = self.wave.saturating_add_signed(shift * WAVES_AN_ACT as i32);
        let kings = 1 + u32::from(ACTS) * WAVES_AN_ACT;
        (if self.tally.leg() == Some(Leg::Finale) { kings } else { wave }) as usize - 1
    }

    /// Undoes a catch that the hero is spared. The hunters that touch a safe hero are destroyed.
    pub(super) fn spare_hero(&mut self, room: &mut Room, events: &mut Vec<Event>) {
        /// In fever the hero's touch reaches this many px further.
        const MIGHTY_REACH: f32 = 14.0;
        room.catch.take_if(|_| self.tally.spares());
        if self.tally.is_safe() {
            let (rules, hero) = (room.rules, room.hero);
            let reach = if self.tally.is_mighty() { MIGHTY_REACH } else { 0.0 };
            self.destroy(room, events, |monster| rules.gap(hero, monster) <= reach);
        }
    }

    pub(super) fn wound_king(&mut self, room: &mut Room, events: &mut Vec<Event>) {
        let is_charging =
            |it: &&mut Monster| it.kind == Kind::King && it.activity == Activity::Charging;
        let Some(king) = room.monsters.iter_mut().find(is_charging) else { return };
        let at = king.at;
        let Some(index) =
            self.gates.iter().position(|it| it.is_open() && it.distance(at) < KINGS_REACH)
        else {
            return;
        };
        king.begin(Activity::Dazed, Vec2::ZERO);
        self.wounds += 1;
        if let Some(&(_, kind, count)) = GUARDS.iter().find(|guards| guards.0 == self.wounds) {
            events.push(Event::GuardsCalled(kind));
            mark_pack(kind, count, Some(at), &mut self.course, room, events);
        }
        self.tally.advance_to(self.wounds as f32 / KINGS_HEALTH as f32);
        events.push(Event::KingWounded { at, points: self.tally.earn(WOUND_POINTS) });
        let gate = self.gates.remove(index);
        self.blast(&gate, room, events);
    }
}
