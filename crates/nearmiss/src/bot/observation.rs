//! One moment of a run, as a bot is shown it (see docs/bots.md).

use nearmiss_games::Entry;
use nearmiss_sim::{Journey, Outcome, Perk, Run, Streak, Thing, Tick, seconds};
use nearmiss_stage::Language;
use serde::{Serialize, Serializer};

/// Games leave this series of ids for the perks on offer.
const PERKS: u32 = 9;

#[derive(Serialize)]
struct Observation {
    tick: Tick,
    score: u32,
    lives: u32,
    over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    #[serde(flatten)]
    deluxe: Option<DeluxeSeen>,
    #[serde(flatten)]
    journey: Option<JourneySeen>,
    width: f32,
    height: f32,
    player: ThingSeen,
    things: Vec<ThingSeen>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    maze: Vec<String>,
}

/// Of a mode that has near misses.
#[derive(Serialize)]
struct DeluxeSeen {
    multiplier: u32,
    multiplier_left: f32,
    shields: u32,
    bombs: u32,
}

/// Of a mode that has acts.
#[derive(Serialize)]
struct JourneySeen {
    act: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left: Option<f32>,
    fever: bool,
    fever_left: f32,
    fever_meter: f32,
    perks: Vec<&'static str>,
}

#[derive(Serialize)]
struct ThingSeen {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    kind: &'static str,
    x: Tenths,
    y: Tenths,
    vx: Tenths,
    vy: Tenths,
    w: Tenths,
    h: Tenths,
    round: bool,
    deadly: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    near_miss: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'static str>,
}

/// A number that is written to a tenth, or with no fraction if it is whole. Most of a quick bot's
/// time goes on reading numbers, and short ones are quicker.
struct Tenths(f32);

impl Serialize for Tenths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tenths = (self.0 * 10.0).round() as i32;
        if tenths % 10 == 0 {
            serializer.serialize_i32(tenths / 10)
        } else {
            serializer.serialize_f32(tenths as f32 / 10.0)
        }
    }
}

/// The English name of each perk of a run. Looking one up takes a whole scene, so it is done once.
pub struct PerkNames(Vec<(Perk, &'static str)>);

impl PerkNames {
    pub fn of(entry: &Entry, run: &Run) -> Self {
        let mut names = Vec::new();
        if let Some(journey) = &run.status().journey {
            let scene = (entry.scene)(run);
            for perk in journey.itinerary.perks {
                if let Some(card) = scene.card(perk) {
                    names.push((perk, card.name.get(Language::English)));
                }
            }
        }
        Self(names)
    }

    fn get(&self, perk: Perk) -> Option<&'static str> {
        self.0.iter().find(|(named, _)| *named == perk).map(|(_, name)| *name)
    }
}

/// Replaces `line` with the line for this moment, which `is_last` of its run or not.
pub fn write(names: &PerkNames, run: &Run, is_last: bool, line: &mut Vec<u8>) {
    let status = run.status();
    let mut things = run.things().into_iter().map(|thing| thing_seen(thing, run));
    let player = things.next().expect("a game shows its player first");
    let observation = Observation {
        tick: run.tick(),
        score: status.score,
        lives: status.lives,
        over: is_last,
        outcome: is_last.then_some(status.outcome),
        deluxe: status.streak.map(|streak| deluxe(run, streak)),
        journey: status.journey.as_ref().map(|journey| journey_seen(names, run, journey)),
        width: run.field().x,
        height: run.field().y,
        player: ThingSeen { id: Some(0), ..player },
        things: things.chain(offers(names, run)).collect(),
        maze: run.grid(),
    };
    line.clear();
    serde_json::to_writer(&mut *line, &observation).expect("it is plain data");
    line.push(b'\n');
}

fn thing_seen(thing: Thing, run: &Run) -> ThingSeen {
    let has_near_misses = run.status().streak.is_some();
    ThingSeen {
        id: thing.id,
        kind: thing.kind,
        x: Tenths(thing.at.x),
        y: Tenths(thing.at.y),
        vx: Tenths(thing.velocity.x),
        vy: Tenths(thing.velocity.y),
        w: Tenths(thing.size.x),
        h: Tenths(thing.size.y),
        round: thing.is_round,
        deadly: thing.is_deadly,
        near_miss: has_near_misses.then_some(thing.has_near_miss),
        name: None,
    }
}

fn deluxe(run: &Run, streak: Streak) -> DeluxeSeen {
    let gear = run.gear();
    DeluxeSeen {
        multiplier: streak.multiplier(),
        multiplier_left: seconds(streak.left()),
        shields: gear.shields,
        bombs: gear.bombs,
    }
}

fn journey_seen(names: &PerkNames, run: &Run, journey: &Journey) -> JourneySeen {
    let taken = journey.taken.iter().flatten();
    JourneySeen {
        act: run.status().reached(),
        time_left: journey.time_left().map(seconds),
        fever: journey.fever.is_on(),
        fever_left: seconds(journey.fever.left),
        fever_meter: journey.fever.meter,
        perks: taken.filter_map(|&perk| names.get(perk)).collect(),
    }
}

fn offers(names: &PerkNames, run: &Run) -> Vec<ThingSeen> {
    let Some(journey) = &run.status().journey else { return Vec::new() };
    let mut offers = Vec::new();
    for (perk, at) in journey.offers().into_iter().flatten() {
        let shape = Thing::circle("perk", at, journey.itinerary.offer_reach).harmless();
        // No perk is offered twice in a run.
        let thing = shape.moving(journey.offers_velocity()).numbered(PERKS, perk.index() as u32);
        offers.push(ThingSeen { name: names.get(perk), ..thing_seen(thing, run) });
    }
    offers
}
