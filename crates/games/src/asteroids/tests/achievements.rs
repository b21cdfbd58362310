use crate::{
    asteroids::{
        ENTRY,
        rules::{Asteroids, Event},
    },
    testing::{Goal, count, prove_achievements},
};
use nearmiss_sim::{Run, TICKS_PER_SECOND};

fn events(run: &Run) -> &[Event] {
    run.events::<Asteroids>()
}

#[test]
fn each_is_earned_just_when_its_words_say() {
    let goals = [
        Goal {
            id: "asteroids-skimmer",
            needs: 60,
            count: |sum, run| sum + count!(events(run), Event::NearMiss(_)),
        },
        Goal {
            id: "asteroids-prospector",
            needs: 150,
            count: |sum, run| sum + count!(events(run), Event::Crystal { .. }),
        },
        Goal {
            id: "asteroids-escape",
            needs: 7,
            count: |sum, run| sum + count!(events(run), Event::Sector(_)),
        },
        Goal { id: "asteroids-veteran", needs: 45, count: |_, run| run.tick() / TICKS_PER_SECOND },
    ];
    prove_achievements(&ENTRY, &goals);
}
