//! A game needs no art to have a ghost.

use nearmiss_games::starter::{
    self,
    rules::{Cave, Event},
};
use nearmiss_sim::{Tick, Vec2};
use nearmiss_stage::{Color, Effects, Language, Paint, Pen, Scene, View, draw::Draw};

#[test]
fn a_player_of_plain_shapes_and_text_has_a_ghost() {
    struct Plain;
    impl View for Plain {
        type Game = Cave;
        fn new(_: &Cave) -> Self {
            Self
        }
        fn react(&mut self, _: &Cave, _: Tick, _: &[Event], _: &mut Effects) {}
        fn scenery(&self, _: &Cave, _: &mut Pen) {}
        fn hazards(&self, _: &Cave, _: &mut Pen) {}
        fn pressure(&self, _: &Cave, _: Tick) -> f32 {
            0.0
        }
        fn player(&self, _: &Cave, pen: &mut Pen) {
            pen.rect(Vec2::ZERO, Vec2::ONE, 0.0, Paint::Fill(Color::GOLD));
            pen.figure("P1", Vec2::ZERO, 1.0, Color::WHITE, 1.0);
        }
    }
    let run = starter::ENTRY.start_seeded(starter::ENTRY.mode("classic").unwrap(), 0);
    let (scene, mut pen) = (Scene::new::<Plain>(&run), Pen::default());
    scene.draw(&run, 1.0, Some((&scene, &run)), &mut pen);
    let [.., Draw::Part(ghost), Draw::Label(ghosts_name), Draw::Part(player), Draw::Label(name)] =
        &pen.draws[..]
    else {
        panic!("{:?}", pen.draws);
    };
    assert_eq!(
        [ghost.paint, player.paint],
        [Color::GOLD.alpha(0.38), Color::GOLD].map(Paint::Fill)
    );
    assert_eq!([ghosts_name.color, name.color], [Color::WHITE.alpha(0.38), Color::WHITE]);
    assert_eq!(name.words.get(Language::English), "P1");
}
