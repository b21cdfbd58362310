use crate::{
    blocks::{
        ENTRY,
        rules::{Blocks, Event},
    },
    missions::MISSIONS,
    pilot::Skill,
    testing::{Goal, count, prove_achievements},
};
use nearmiss_sim::{Chapter, NearMiss, Run, ticks};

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

#[test]
fn the_ace_does_every_mission_within_twenty_runs() {
    let mut undone: Vec<_> = MISSIONS.iter().filter(|mission| mission.game == ENTRY.id).collect();
    for seed in 0..20 {
        let mut run = ENTRY.start_seeded(ENTRY.lead_mode(), seed);
        (ENTRY.pilot)(Skill::Ace.play_style(), seed).fly(&mut run, ticks(300.0));
        undone.retain(|mission| !mission.is_done_by(run.status()));
    }
    assert!(undone.is_empty(), "{undone:?}");
}
