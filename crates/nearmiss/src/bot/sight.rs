//! One moment of a run, as a bot is shown it (see docs/bots.md).

use super::conversation::Rules;
use nearmiss_sim::{Run, Thing, Tick};
use nearmiss_stage::Language;
use serde::Serialize;

#[derive(Serialize)]
struct Moment {
    tick: Tick,
    score: u32,
    lives: u32,
    over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    multiplier: Option<u32>,
    width: f32,
    height: f32,
    player: Seen,
    things: Vec<Seen>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    maze: Vec<String>,
}

#[derive(Serialize)]
struct Seen {
    kind: &'static str,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    w: f32,
    h: f32,
    round: bool,
    deadly: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'static str>,
}

impl From<Thing> for Seen {
    fn from(Thing { kind, at, velocity, size, is_round, is_deadly }: Thing) -> Self {
        // Shorter numbers are quicker to read. Adding zero turns -0 into 0.
        let [[x, y], [vx, vy], [w, h]] =
            [at, velocity, size].map(|it| ((it * 10.0).round() / 10.0 + 0.0).to_array());
        Self { kind, x, y, vx, vy, w, h, round: is_round, deadly: is_deadly, name: None }
    }
}

/// Puts the line in `line`, and returns whether it is the run's last.
pub fn write(rules: Rules, run: &Run, line: &mut Vec<u8>) -> bool {
    let (status, mut things) = (run.status(), run.things().into_iter().map(Seen::from));
    let moment = Moment {
        tick: run.tick(),
        score: status.score,
        lives: status.lives,
        over: run.is_over() || run.tick() >= rules.until,
        multiplier: status.streak.map(|streak| streak.multiplier()),
        width: run.field().x,
        height: run.field().y,
        player: things.next().expect("a game shows its player first"),
        things: things.chain(offers(rules, run)).collect(),
        maze: run.grid(),
    };
    line.clear();
    serde_json::to_writer(&mut *line, &moment).expect("it is plain data");
    line.push(b'\n');
    moment.over
}

fn offers(Rules { entry, .. }: Rules, run: &Run) -> Vec<Seen> {
    let Some((journey, offers)) = run.status().journey.and_then(|it| Some((it, it.offers()?)))
    else {
        return Vec::new();
    };
    let (scene, radius) = ((entry.scene)(run), journey.itinerary.offer_reach);
    let offer = |(perk, at)| Seen {
        name: scene.card(perk).map(|card| card.name.get(Language::English)),
        ..Thing::circle("perk", at, radius).moving(journey.offers_velocity()).harmless().into()
    };
    offers.map(offer).into()
}
