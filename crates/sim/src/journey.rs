//! The arc of a Deluxe run: three acts, a choice of perks after each, a finale, and overtime.
//!
//! A game says what happens in each leg. This keeps the time, the offers, fever and the counts.

use crate::{Fever, Perk, Random, Setup, Tick, Twist, Vec2, seconds, ticks};

pub const ACTS: u8 = 3;
const PERKS_STREAM: u32 = 900;

/// One game's journey.
#[derive(Debug, PartialEq)]
pub struct Itinerary {
    /// Six are offered, in pairs that the seed picks.
    pub perks: [Perk; 7],
    /// Without it, the game ends each act with [`crate::Tally::advance_to`].
    pub act_lasts: Option<Tick>,
    /// The near misses at the greatest multiplier that start the first fever. A perfect one is two,
    /// and each later fever needs half as many more.
    pub fever_needs: u32,
    /// The seconds for which a near miss keeps the multiplier.
    pub chain: f32,
    /// Each takes one hit.
    pub shields_at_first: u8,
    /// Where the two offers stand, and how near the player must come to take one, in px.
    pub offers_at: [Vec2; 2],
    pub offer_reach: f32,
    /// For a player who cannot go to them: they drift in from the right at this many px/s.
    pub offers_drift: f32,
    /// For beating the finale. Each perfect near miss and each fever adds a hundredth.
    pub prize: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    /// From 0.
    Act(u8),
    /// The one after this act.
    Choice(u8),
    Finale,
    Victory,
    Overtime,
}

/// What a run has done, for missions and the tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub perfects: u32,
    pub fevers: u32,
    /// Hits that cost a shield, a second chance or a life before the finale was beaten.
    pub scrapes: u32,
    /// Each game says what these count.
    pub own: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Journey {
    pub itinerary: &'static Itinerary,
    pub leg: Leg,
    /// How long this leg has lasted.
    pub clock: Tick,
    /// How far through it the player is, from 0 to 1. The game sets this where no clock does.
    pub progress: f32,
    pub fever: Fever,
    /// Nothing can hurt for this long.
    pub safe: Tick,
    /// Each takes one hit.
    pub shields: u8,
    pub feats: Feats,
    pub twist: Twist,
    /// What was taken at each choice, and last the twist's gift.
    pub taken: [Option<Perk>; ACTS as usize + 1],
    /// What beating the finale paid.
    pub prize: u32,
    deck: [Perk; 7],
    ends_at: Option<Tick>,
    /// Whether the player has been clear of the offers. One that appears on them is not their
    /// choice, unless they stay on it.
    has_stood_clear: bool,
}

impl Journey {
    /// Nothing can hurt for this long at the start, and after a hit that is forgiven.
    pub const OPENING: Tick = ticks(5.0);
    pub const RECOVERY: Tick = ticks(1.5);
    pub const CHOICE: Tick = ticks(6.0);
    /// An offer cannot be taken until it has shown for this long.
    pub const OFFER_DELAY: Tick = ticks(1.0);
    /// Drifting offers come to rest this long into the choice.
    const OFFERS_ARRIVE: f32 = 3.6;
    pub const VICTORY: Tick = ticks(5.0);

    /// Checkpoints 1 and 2 are the later acts, and 3 is the finale. Practice has the first offer of
    /// each choice that it skips.
    pub fn new(itinerary: &'static Itinerary, setup: &Setup) -> Self {
        let (mut deck, mut random) = (itinerary.perks, Random::new(setup.seed, PERKS_STREAM));
        for last in (1..deck.len()).rev() {
            deck.swap(last, random.below(last as u32 + 1) as usize);
        }
        let mut journey = Self {
            itinerary,
            leg: Leg::Finale,
            clock: 0,
            progress: 0.0,
            fever: Fever::default(),
            safe: Self::OPENING,
            shields: itinerary.shields_at_first,
            feats: Feats::default(),
            twist: setup.twist,
            taken: Default::default(),
            prize: 0,
            deck,
            ends_at: None,
            has_stood_clear: false,
        };
        journey.begin(Self::after_choices(setup.checkpoint));
        for choice in 0..usize::from(setup.checkpoint.min(ACTS)) {
            journey.take(choice, deck[2 * choice]);
        }
        if setup.twist == Twist::Gift {
            journey.take(ACTS.into(), deck[6]);
        }
        journey
    }

    fn after_choices(count: u8) -> Leg {
        if count < ACTS { Leg::Act(count) } else { Leg::Finale }
    }

    /// Returns the leg that begins at this tick, if one does.
    pub(crate) fn step(&mut self, player: Vec2) -> Option<Leg> {
        self.clock += 1;
        self.safe = self.safe.saturating_sub(1);
        if self.fever.is_on() {
            self.fever.left -= 1;
            self.safe = self.safe.max(Fever::SAFE_AFTER);
        }
        let mut offers = self.offers().into_iter().flatten();
        let offer = offers.find(|(_, at)| at.distance(player) <= self.itinerary.offer_reach);
        self.has_stood_clear |= offer.is_none();
        let delay =
            if self.has_stood_clear { Self::OFFER_DELAY } else { Self::CHOICE - Self::OFFER_DELAY };
        if let Some((perk, _)) = offer.filter(|_| self.clock >= delay) {
            self.take(self.place().into(), perk);
            // Where the clock ends acts, everyone on one seed keeps the same time.
            if self.itinerary.act_lasts.is_none() {
                self.ends_at = Some(self.clock + Self::OFFER_DELAY);
            }
        }
        let ends_at = self.ends_at?;
        self.progress = self.clock as f32 / ends_at as f32;
        (self.clock >= ends_at).then(|| {
            self.begin(match self.leg {
                Leg::Act(act) => Leg::Choice(act),
                Leg::Choice(act) => Self::after_choices(act + 1),
                Leg::Finale => Leg::Victory,
                Leg::Victory | Leg::Overtime => Leg::Overtime,
            });
            self.leg
        })
    }

    fn begin(&mut self, leg: Leg) {
        (self.leg, self.clock, self.progress, self.has_stood_clear) = (leg, 0, 0.0, false);
        self.ends_at = match leg {
            Leg::Act(_) => self.itinerary.act_lasts,
            Leg::Choice(_) => Some(Self::CHOICE),
            Leg::Victory => Some(Self::VICTORY),
            Leg::Finale | Leg::Overtime => None,
        };
        if leg == Leg::Victory {
            let Feats { perfects, fevers, .. } = self.feats;
            self.prize = self.itinerary.prize / 100 * (100 + perfects + fevers);
        }
    }

    /// The act is over, or the finale is beaten. The next leg begins at the next tick.
    pub(crate) fn end_leg(&mut self) {
        if matches!(self.leg, Leg::Act(_) | Leg::Finale) {
            self.ends_at = Some(self.clock + 1);
        }
    }

    fn take(&mut self, choice: usize, perk: Perk) {
        self.taken[choice] = Some(perk);
        self.shields += u8::from(perk == Perk::SecondChance);
    }

    pub fn has(&self, perk: Perk) -> bool {
        self.taken.contains(&Some(perk))
    }

    /// The two perks that are on the field, and where.
    pub fn offers(&self) -> Option<[(Perk, Vec2); 2]> {
        let Leg::Choice(choice) = self.leg else { return None };
        let (choice, Itinerary { offers_at, offers_drift, .. }) =
            (usize::from(choice), self.itinerary);
        let to_come = Vec2::X * offers_drift * (Self::OFFERS_ARRIVE - seconds(self.clock)).max(0.0);
        let offer = |side: usize| (self.deck[2 * choice + side], offers_at[side] + to_come);
        self.taken[choice].is_none().then(|| [offer(0), offer(1)])
    }

    /// In px/s.
    pub fn offers_velocity(&self) -> Vec2 {
        Vec2::NEG_X
            * self.itinerary.offers_drift
            * f32::from(seconds(self.clock) < Self::OFFERS_ARRIVE)
    }

    /// How long until this leg ends, where that is known.
    pub fn left(&self) -> Option<Tick> {
        self.ends_at.map(|ends_at| ends_at.saturating_sub(self.clock))
    }

    /// Whether no hazards are sent, and the multiplier waits.
    pub fn is_resting(&self) -> bool {
        matches!(self.leg, Leg::Choice(_) | Leg::Victory)
    }

    pub fn is_cleared(&self) -> bool {
        matches!(self.leg, Leg::Victory | Leg::Overtime)
    }

    /// The act that the player is in or has just left, or [`ACTS`] from the finale on. It is also
    /// the checkpoint.
    pub fn place(&self) -> u8 {
        if let Leg::Act(act) | Leg::Choice(act) = self.leg { act } else { ACTS }
    }

    /// The act whose hazards are sent: [`Journey::place`], unless a twist says otherwise.
    pub fn hazards_of(&self) -> u8 {
        match self.twist {
            Twist::SecondAct if self.place() < ACTS => 1,
            Twist::ThirdAct if self.place() < ACTS => 2,
            _ => self.place(),
        }
    }
}
