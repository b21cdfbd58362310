use crate::{
    starter::{
        ENTRY,
        rules::{Cave, Event},
    },
    testing::{Goal, count, prove_achievements},
};
use nearmiss_sim::{NearMiss, Run};

fn events(run: &Run) -> &[Event] {
    run.events::<Cave>()
}

#[test]
fn each_is_earned_just_when_its_words_say() {
    let goals = [Goal {
        id: "starter-daredevil",
        needs: 1,
        count: |_, run| count!(events(run), Event::NearMiss(NearMiss { multiplier: 8, .. })),
    }];
    prove_achievements(&ENTRY, &goals);
}
