use crate::{
    blocks::{
        ENTRY,
        rules::{Blocks, Event},
    },
    testing::{Goal, count, prove_achievements},
};
use nearmiss_sim::{Chapter, NearMiss, Run};

fn events(run: &Run) -> &[Event] {
    run.events::<Blocks>()
}

#[test]
fn each_is_earned_just_when_its_words_say() {
    let goals = [
        Goal {
            id: "blocks-shave",
            needs: 1,
            count: |_, run| count!(events(run), Event::NearMiss(NearMiss { multiplier: 8, .. })),
        },
        Goal {
            id: "blocks-upside-down",
            needs: 1,
            count: |_, run| {
                u32::from(run.game::<Blocks>().tally.chapter() == Some(Chapter::Finale))
            },
        },
        Goal {
            id: "blocks-needle",
            needs: 40,
            count: |sum, run| sum + count!(events(run), Event::NearMiss(_)),
        },
        Goal { id: "blocks-steady", needs: 3_000, count: |_, run| run.status().score },
    ];
    prove_achievements(&ENTRY, &goals);
}
