use crate::{
    shooter::{
        ENTRY,
        rules::{Event, Shooter, enemy::Kind::*},
    },
    testing::{Goal, count, prove_achievements},
};
use nearmiss_sim::Run;

fn events(run: &Run) -> &[Event] {
    run.events::<Shooter>()
}

fn bosses_downed(run: &Run) -> u32 {
    count!(events(run), Event::Killed { kind: Albatross | Kraken | Phoenix, .. })
}

#[test]
fn each_is_earned_just_when_its_words_say() {
    let goals = [
        Goal {
            id: "shooter-unscratched",
            needs: 1,
            count: |_, run| if run.status().lives == 3 { bosses_downed(run) } else { 0 },
        },
        Goal {
            id: "shooter-grazer",
            needs: 500,
            count: |sum, run| sum + count!(events(run), Event::NearMiss(_)),
        },
        Goal { id: "shooter-clear-skies", needs: 3, count: |sum, run| sum + bosses_downed(run) },
        Goal {
            id: "shooter-ace",
            needs: 75,
            count: |sum, run| sum + count!(events(run), Event::Killed { .. }),
        },
    ];
    prove_achievements(&ENTRY, &goals);
}
