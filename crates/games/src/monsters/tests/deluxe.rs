use super::{Chase, wanderer};
use crate::monsters::rules::{
    Catch, Event, Monsters,
    gate::Gate,
    hunt::{Gem, Hunt},
    modes::DELUXE,
    monster::{Kind, Mood},
    room::{indoors, way},
    waves::{WAVE_LENGTH, WAVES},
};
use nearmiss_sim::{Button::*, Game, Input, Outcome, Tick, Vec2, ticks, vec2};

fn chase(seed: u64) -> Chase {
    Chase::new(Monsters::new(&DELUXE, seed))
}

fn hunt(chase: &mut Chase) -> &mut Hunt {
    chase.game.hunt.as_mut().unwrap()
}

/// Nothing can hurt the hero here for three seconds.
fn empty_room() -> Chase {
    let mut chase = chase(1);
    chase.game.room.marks.clear();
    hunt(&mut chase).gates.clear();
    chase
}

/// An upright gate with its middle at this offset from the hero.
fn with_gate(from_hero: Vec2) -> Chase {
    let mut chase = empty_room();
    let at = chase.hero() + from_hero;
    hunt(&mut chase).gates.push(Gate { at, along: Vec2::Y, opens_in: 0 });
    chase
}

fn kinds(chase: &Chase) -> Vec<Kind> {
    chase.game.room.monsters.iter().map(|monster| monster.kind).collect()
}

#[test]
fn a_chaser_follows_at_140_and_goes_the_long_way_after_a_wrap() {
    let mut chase = empty_room();
    chase.game.room.hero = vec2(494.0, 100.0);
    chase.add(Kind::Chaser, vec2(-40.0, 0.0), Vec2::ZERO);
    assert!(matches!(chase.hold(&[Right], 0.05)[..], [Event::Wrapped { .. }]));
    chase.hold(&[], 2.5);
    let chaser = &chase.game.room.monsters[0];
    assert!(chaser.velocity.abs_diff_eq(vec2(-140.0, 0.0), 0.5) && chaser.at.x > 100.0);
}

#[test]
fn a_pack_spreads_out() {
    let mut chase = empty_room();
    (0..4_u8).for_each(|n| chase.add(Kind::Chaser, vec2(-240.0, n.into()), Vec2::ZERO));
    chase.hold(&[], 1.5);
    let pack = &chase.game.room.monsters;
    assert!((1..4).all(|n| pack[..n].iter().all(|other| other.at.distance(pack[n].at) > 14.0)));
}

#[test]
fn a_charger_shows_its_line_then_keeps_to_it_until_the_wall_dazes_it() {
    let mut chase = empty_room();
    chase.add(Kind::Charger, vec2(-220.0, 0.0), Vec2::ZERO);
    while !chase.step(Input::NONE).contains(&Event::TakingAim) {}
    let (from, aimed) = (chase.game.room.monsters[0].at, chase.now);
    chase.hold(&[Up], 0.2);
    while !chase.step_unharmed(Input::NONE).contains(&Event::Charging) {
        assert_eq!(chase.game.room.monsters[0].at, from);
    }
    assert!(chase.now - aimed >= ticks(0.6));
    let wall = Event::Crashed { at: vec2(496.0, from.y) };
    assert!((0..ticks(1.5)).any(|_| chase.step_unharmed(Input::NONE).contains(&wall)));
    assert_eq!(chase.game.room.monsters[0].mood, Mood::Dazed);
}

#[test]
fn a_gate_destroys_hunters_within_90_px_but_no_bouncer_and_is_used_up() {
    let mut chase = with_gate(vec2(1.0, 0.0));
    for (kind, x) in
        [(Kind::Chaser, -88.0), (Kind::Charger, 70.0), (Kind::Chaser, 92.0), (Kind::Bouncer, -60.0)]
    {
        chase.add(kind, vec2(x, 0.0), Vec2::ZERO);
    }
    chase.add(Kind::Chaser, vec2(0.0, 46.0 + 88.0), Vec2::ZERO);
    let events = chase.step(Input::toward(1, 0));
    assert!(matches!(events.last(), Some(Event::GateFired { kills: 3, points: 120, .. })));
    assert_eq!(kinds(&chase), [Kind::Chaser, Kind::Bouncer]);
    assert_eq!((hunt(&mut chase).gates.len(), hunt(&mut chase).gems.len()), (0, 3));
}

#[test]
fn a_gates_ends_are_deadly_and_going_round_it_does_nothing() {
    let mut into_end = with_gate(vec2(30.0, 46.0));
    assert!(matches!(into_end.hold(&[Right], 0.3)[..], [Event::Caught(Catch { by: None, .. })]));
    assert_eq!(with_gate(vec2(30.0, 62.0)).hold(&[Right], 0.3), []);
}

#[test]
fn a_wrap_does_not_pass_through_the_gates_between_the_walls() {
    let mut chase = with_gate(Vec2::ZERO);
    chase.game.room.hero.x = 495.0;
    assert!(matches!(chase.hold(&[Right], 0.1)[..], [Event::Wrapped { .. }]));
}

#[test]
fn a_splitter_bursts_into_three_marked_splinters() {
    let mut chase = with_gate(vec2(1.0, 0.0));
    chase.add(Kind::Splitter, vec2(-60.0, 0.0), Vec2::ZERO);
    chase.step(Input::toward(1, 0));
    chase.hold(&[], 0.95);
    assert_eq!((kinds(&chase).len(), chase.game.room.marks.len()), (0, 3));
    chase.hold(&[], 0.1);
    assert_eq!(kinds(&chase), [Kind::Splinter; 3]);
}

#[test]
fn a_gem_comes_to_a_near_hero_and_otherwise_lasts_four_seconds() {
    let mut chase = with_gate(vec2(1.0, 0.0));
    chase.add(Kind::Chaser, vec2(-85.0, 0.0), Vec2::ZERO);
    chase.step(Input::toward(1, 0));
    let (dropped, at) = (chase.now, vec2(450.0, 50.0));
    chase.game.room.hero = at;
    hunt(&mut chase).gems.push(Gem { at: at - 35.0, velocity: Vec2::ZERO, left: 100 });
    assert!(matches!(chase.hold(&[], 0.3)[..], [Event::GemTaken { points: 50, .. }]));
    while !hunt(&mut chase).gems.is_empty() {
        chase.step_unharmed(Input::NONE);
    }
    assert_eq!(chase.now + 1 - dropped, ticks(4.0));
}

#[test]
fn circling_a_monster_is_one_near_miss() {
    let mut chase = empty_room();
    chase.add(Kind::Bouncer, vec2(29.0, -29.0), Vec2::ZERO);
    let round = [Up, Right, Down, Left].into_iter().cycle().take(11);
    let events: Vec<_> = round.flat_map(|way| chase.hold(&[way], 0.25)).collect();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::NearMiss(_))).count(), 1);
    assert_eq!(chase.game.status().score, 2 * 50 + 2 * 2 * 10);
}

#[test]
fn every_spawn_is_marked_for_a_second_and_keeps_120_px_from_the_hero() {
    let mut spawns = 0;
    for seed in 0..12 {
        let (mut chase, mut input) = (chase(seed), wanderer(seed));
        let mut marked = vec![(chase.game.room.marks[0].monster.at, 0)];
        while chase.now < ticks(130.0) {
            for event in chase.step_unharmed(input()) {
                let far = |at| way(chase.hero(), at).length() >= 120.0;
                match event {
                    Event::Marked { at, .. } => {
                        assert!(far(at) && indoors(at).abs_diff_eq(at, 0.01));
                        marked.push((at, chase.now));
                    }
                    Event::Spawned { at, .. } => {
                        let (_, since) = marked.iter().find(|mark| mark.0 == at).unwrap();
                        assert!(far(at) && chase.now - since >= ticks(1.0));
                        spawns += 1;
                    }
                    Event::GateOpened { at } => {
                        let gates = &chase.game.hunt.as_ref().unwrap().gates;
                        let gate = gates.iter().find(|gate| gate.at == at).unwrap();
                        assert!(gate.ends().into_iter().all(far));
                    }
                    _ => {}
                }
            }
        }
        let bouncers = kinds(&chase).into_iter().filter(|&kind| kind == Kind::Bouncer).count();
        assert!((25..=26).contains(&bouncers));
    }
    assert!(spawns > 1000);
}

#[test]
fn each_hunter_is_met_alone_and_every_wave_ends_in_a_rest() {
    let mut met = Vec::new();
    for wave in WAVES {
        if let Some(new) = wave.iter().find(|pack| !met.contains(&pack.kind)) {
            assert!(wave.iter().all(|pack| pack.kind == new.kind));
            met.push(new.kind);
        }
        assert!(wave.iter().all(|pack| pack.starts + ticks(5.0) <= WAVE_LENGTH));
    }
    assert_eq!(met, [Kind::Chaser, Kind::Charger, Kind::Splitter]);
}

#[test]
fn two_players_on_one_seed_meet_the_same_course() {
    let course = |wanders: u64| {
        let (mut chase, mut input, mut marks) = (chase(5), wanderer(wanders), Vec::new());
        while chase.now < ticks(150.0) {
            for event in chase.step_unharmed(input()) {
                match event {
                    Event::Marked { kind: Kind::Splinter, .. } => {}
                    Event::Marked { kind, at } => marks.push(((chase.now, kind), at)),
                    _ => {}
                }
            }
        }
        marks
    };
    let (one, other) = (course(1), course(2));
    assert!(one.iter().map(|mark| mark.0).eq(other.iter().map(|mark| mark.0)));
    // A pack moves only if the hero is in its way, and that does not move later ones.
    let late = one.len() / 2;
    assert!(one[late..].iter().filter(|mark| other.contains(mark)).count() > late / 5);
}

/// The median life, over some seeds, of a hero who starts at `from` and plays by the clock.
fn life(from: Vec2, input: impl Fn(Tick) -> Input) -> Tick {
    let life = |seed| {
        let mut chase = chase(seed);
        chase.game.room.hero = from;
        while chase.game.status().outcome == Outcome::Unfinished {
            chase.step(input(chase.now));
        }
        chase.now
    };
    let mut lives: Vec<Tick> = (0..15).map(life).collect();
    lives.sort();
    lives[lives.len() / 2]
}

#[test]
fn no_corner_wall_or_held_direction_is_a_refuge() {
    for from in [vec2(17.0, 17.0), vec2(17.0, 240.0), vec2(256.0, 240.0)] {
        for input in Input::MOVES {
            assert!(life(from, |_| input) < ticks(30.0), "{from} {input:?}");
        }
        // Hopping to and fro through a wall keeps hunters dithering, but not bouncers.
        let hop = |now: Tick| if (now / 20).is_multiple_of(2) { -1 } else { 1 };
        assert!(life(from, |now| Input::toward(hop(now), hop(now))) < ticks(30.0), "{from}");
    }
}
