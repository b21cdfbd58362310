//! Ways to play that the rules must not reward. Each only picks where to go, and the pilot dodges
//! as well as ever on the way.

use super::{round, skim, target};
use crate::{
    monsters::rules::{
        arena::{Arena, FIELD, INSET},
        hunt::Hunt,
        monster::Kind,
    },
    pilot::Cheat,
};
use nearmiss_sim::{Vec2, vec2};

pub fn errand(cheat: Cheat, hunt: &Hunt, arena: &Arena, hero: Vec2) -> Option<Vec2> {
    let nearer = |a: &Vec2, b: &Vec2| a.distance(hero).total_cmp(&b.distance(hero));
    let has = |kind| arena.monsters.iter().filter(move |it| it.kind == kind).map(|it| it.at);
    match cheat {
        // It spends its fevers well, and otherwise skims whatever has a near miss to give.
        Cheat::Stall if hunt.tally.has_fever_to_spare() => target(hunt, arena, hero, true),
        Cheat::Stall => skim(arena, hero),
        // It slips through the wall whenever the crowd arrives.
        Cheat::HugEdge => {
            let x = if hero.x < FIELD.x / 2.0 { INSET } else { FIELD.x - INSET };
            Some(vec2(x, hero.y))
        }
        Cheat::Circle => Some(round(FIELD / 2.0, 170.0, hero)),
        // It lets the king live, for the hordes that come while he does. Elsewhere it robs ogres.
        Cheat::Milk if has(Kind::King).next().is_some() => target(hunt, arena, hero, true),
        Cheat::Milk => Some(round(has(Kind::Bouncer).min_by(nearer)?, 31.0, hero)),
    }
}
