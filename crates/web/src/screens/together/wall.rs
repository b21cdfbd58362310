//! The frame around several fields during a round: its heading, its clock and their sound.

use super::{game_and_unit, round_name, tile::FieldTile};
use crate::{
    platform::dom,
    screens::Shell,
    ui::{
        self, field,
        widgets::{emblem, palette},
        words::{fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::Round;
use nearmiss_client::{
    Runner,
    together::{RoundSetup, arrange},
};
use nearmiss_sim::geometry::Rect;
use nearmiss_stage::Cue;

/// `tools` go in the heading, and `aside` beside the fields.
pub fn open(round: &Round, class: &str, tools: &Markup, aside: &Markup) {
    let (game, _) = game_and_unit(round);
    let markup = html! {
        .together.wall.(class) data-style=(palette(game)) {
            header {
                (emblem(game))
                h1 { (say(&game.name)) small { (round_name(round)) } }
                b #clock role="timer" {}
                .tools { p #line role="status" {} (tools) (field::switches()) }
            }
            .floor data-surface[class == "versus"] { #fields {} #overlay {} }
            (aside)
        }
    };
    ui::show_fixed(say(&game.name), &markup);
    ui::widgets::paint_emblems();
}

/// Where `count` tiles go in `#fields`.
pub fn cells(setup: &RoundSetup, count: usize, has_leader: bool) -> Vec<Rect> {
    let field = setup.beginning.field();
    let margin = FieldTile::margin(!has_leader);
    arrange(count, field, margin, dom::size(&dom::get("#fields")), has_leader)
}

/// Plays the music as it is for this run.
pub fn play_tune(shell: &mut Shell, setup: &RoundSetup, Runner { run, scene, .. }: &Runner) {
    shell.audio.continue_tune(setup.entry.id, scene.pressure(run), scene.variation());
}

/// Passes a scene's cues to the speakers and its tile.
pub fn perform(shell: &mut Shell, runner: &mut Runner, tile: &FieldTile) {
    for cue in runner.scene.take_cues() {
        match cue {
            Cue::Sound(sound, steps, detune) => shell.audio.play(sound, steps, detune),
            Cue::Notice(words, number) => tile.say(&fill(words, &[&number])),
            Cue::Caption(_) | Cue::Buzz(_) => {}
        }
    }
}

/// Readies a scene that shares the screen. Several fields' flashes could add up to too many.
pub fn share_screen(shell: &Shell, runner: &mut Runner, is_small: bool) {
    runner.scene.set_comfort(shell.comfort);
    runner.scene.forbid_flashes();
    runner.scene.set_thrifty(is_small || shell.pace.is_thrifty());
}
