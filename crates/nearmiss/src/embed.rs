//! `nearmiss embed`.

use crate::{sim, web_address};
use anyhow::Result;
use maud::html;
use nearmiss_stage::Language;
use std::io::{self, Write};

/// The height of the score bar above the field, in CSS px.
const BAR: f32 = 44.0;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = format!("One of: {}", sim::game_names()))]
    game: String,
    /// classic or deluxe
    #[arg(long, default_value = "deluxe")]
    mode: String,
    /// Where the arcade is hosted
    #[arg(long, default_value = "http://127.0.0.1:8080/", value_parser = web_address::folder)]
    url: String,
}

pub fn run(Options { game, mode, url }: &Options) -> Result<()> {
    let (entry, mode) = sim::rules(game, mode)?;
    let field = entry.start_seeded(mode, 0).field();
    let snippet = html! {
        iframe src={ (url) "?embed#/play/" (entry.id) "/" (mode.id) } title=(entry.name.get(Language::English))
            width=(field.x) height=(field.y + BAR) style="border:0;max-width:100%;max-height:90vh"
            allow="fullscreen; gamepad; clipboard-write; web-share" {}
    };
    Ok(writeln!(io::stdout(), "{}", snippet.0)?)
}
