use crate::{
    ratman::{
        ENTRY,
        rules::{Event, Ratman},
    },
    testing::{Goal, count, prove_achievements},
};
use nearmiss_sim::Run;

fn events(run: &Run) -> &[Event] {
    run.events::<Ratman>()
}

fn cats_on_this_catnip(before: u32, run: &Run) -> u32 {
    let game = run.game::<Ratman>();
    let before = if game.catnip.left == game.catnip.lasts { 0 } else { before };
    before + count!(events(run), Event::CatEaten { .. })
}

#[test]
fn each_is_earned_just_when_its_words_say() {
    let goals = [
        Goal { id: "ratman-tables-turned", needs: 4, count: cats_on_this_catnip },
        Goal {
            id: "ratman-by-a-whisker",
            needs: 1,
            count: |_, run| u32::from(run.game::<Ratman>().tally.streak.multiplier() == 8),
        },
        Goal {
            id: "ratman-house-and-home",
            needs: 5,
            count: |sum, run| sum + count!(events(run), Event::NewMaze),
        },
        Goal {
            id: "ratman-not-a-scratch",
            needs: 1,
            count: |_, run| {
                if run.status().lives == 3 { count!(events(run), Event::Cleared { .. }) } else { 0 }
            },
        },
    ];
    prove_achievements(&ENTRY, &goals);
}
