use crate::{
    monsters::{
        ENTRY,
        rules::{Event, Monsters},
    },
    testing::{Goal, count, prove_achievements},
};
use nearmiss_sim::{Run, TICKS_PER_SECOND};

fn events(run: &Run) -> &[Event] {
    run.events::<Monsters>()
}

#[test]
fn each_is_earned_just_when_its_words_say() {
    let goals = [
        Goal {
            id: "monsters-shepherd",
            needs: 50,
            count: |_, run| {
                let kills = events(run).iter().map(|event| match *event {
                    Event::GateFired { kills, .. } | Event::Leapt { kills, .. } => kills,
                    _ => 0,
                });
                kills.max().unwrap_or(0)
            },
        },
        Goal {
            id: "monsters-matador",
            needs: 40,
            count: |sum, run| sum + count!(events(run), Event::NearMiss(_)),
        },
        Goal {
            id: "monsters-deep",
            needs: 1,
            count: |_, run| count!(events(run), Event::WaveBegan(8)),
        },
        Goal { id: "monsters-minute", needs: 60, count: |_, run| run.tick() / TICKS_PER_SECOND },
    ];
    prove_achievements(&ENTRY, &goals);
}
