//! Proof that a game's achievements can be earned, and only as their words say.

use crate::{Achievement, Entry, Mode, pilot::Skill};
use nearmiss_sim::{Input, Run, Tick, ticks};
use std::{collections::BTreeSet, ops::Range};

/// The seeds that a pilot may try, and for how long it plays each.
const SEEDS: Range<u64> = 0..30;
const LONGEST: Tick = ticks(600.0);

/// What an achievement's words ask for, counted apart from the code that awards it.
pub struct Goal {
    pub id: &'static str,
    pub needs: u32,
    /// The count after a tick, given the count before it.
    pub count: fn(u32, &Run) -> u32,
}

/// Checks that each achievement has a goal, that a run of the ace's earns it on the very tick that
/// it meets that goal, and that a run of the novice's ends without it.
pub fn prove_achievements(entry: &Entry, goals: &[Goal]) {
    let all = entry.modes.iter().flat_map(|mode| mode.achievements);
    assert_eq!(
        goals.iter().map(|goal| goal.id).collect::<BTreeSet<_>>(),
        all.map(|achievement| achievement.id).collect(),
        "each achievement needs a goal in tests/achievements.rs"
    );
    for mode in entry.current_modes() {
        for achievement in mode.achievements {
            let goal = goals.iter().find(|goal| goal.id == achievement.id).unwrap();
            let earns = |skill, seed| earns(entry, mode, achievement, goal, skill, seed);
            assert!(
                SEEDS.into_iter().any(|seed| earns(Skill::Ace, seed)) || !entry.has_pilot(),
                "An achievement must be within reach, and the ace never earns {}. Ease it in mod.rs, or improve pilot.rs.",
                goal.id
            );
            assert!(
                !SEEDS.into_iter().all(|seed| earns(Skill::Novice, seed)),
                "An achievement must be an achievement, and the novice always earns {}. Make it harder in mod.rs.",
                goal.id
            );
        }
    }
}

/// Plays a run to its end. The pilot lets go once the goal is met.
fn earns(
    entry: &Entry,
    mode: &Mode,
    achievement: &Achievement,
    goal: &Goal,
    skill: Skill,
    seed: u64,
) -> bool {
    let mut run = entry.start_seeded(mode, seed);
    let mut pilot = (entry.pilot)(skill.play_style(), seed);
    let mut count = 0;
    let mut is_met = false;
    while !run.is_over() {
        let input = if is_met || run.tick() >= LONGEST { Input::NONE } else { pilot.input(&run) };
        run.step(input);
        count = (goal.count)(count, &run);
        if count >= goal.needs {
            is_met = true;
        }
        let Goal { id, needs, .. } = goal;
        assert_eq!((achievement.earned)(&run), is_met, "is {id} earned at {count} of {needs}?");
    }
    is_met
}
