//! The host's screen during a round: the leader's field, up to eight more, and the standings.

use super::{
    Action, Countdown, badge, game_and_unit, invitation, phase_banner,
    table::{self, Table},
    tile::FieldTile,
    wall,
};
use crate::{
    platform::dom,
    screens::{Shell, changes, play},
    ui::{
        Region, icons,
        widgets::button,
        words::{self, say, together::*},
    },
};
use maud::html;
use nearmiss_api::rooms::{Code, Round, View};
use nearmiss_client::together::{
    HostAction, RoomClient, RoomPhase, RoundSetup, Spectator, standings,
};

/// Writing text costs as much as drawing a field.
const WORDS_EVERY_SECONDS: f32 = 0.5;

pub struct BigScreen {
    spectator: Spectator,
    level: Vec<u8>,
    tiles: Vec<FieldTile>,
    table: Table,
    overlay: Region,
    lock: Region,
    countdown: Countdown,
    since_words: f32,
}

impl BigScreen {
    pub fn open(round: &Round, setup: RoundSetup, room: Code) -> Self {
        let tools = html! { b.code { (room.spaced()) } #locking {} (button("end", &Action::Host(HostAction::End), &icons::FLAG, &END_ROUND)) };
        wall::open(round, "show", &tools, &table::markup());
        Self {
            spectator: Spectator::new(setup),
            level: round.course.level.clone(),
            tiles: Vec::new(),
            table: Table::new(),
            overlay: Region::new("#overlay"),
            lock: Region::new("#locking"),
            countdown: Countdown::default(),
            since_words: WORDS_EVERY_SECONDS,
        }
    }

    pub fn frame(&mut self, shell: &mut Shell, client: &mut RoomClient, seconds: f32, now: f64) {
        let phase = client.phase(now);
        let is_new_phase = self.countdown.show(shell, phase, client.time_left(now));
        if is_new_phase {
            self.show_overlay(shell, phase);
        }
        let seats_before: Vec<_> = self.spectator.followers.iter().map(|it| it.seat).collect();
        self.spectator.frame(client, seconds);
        if self.tiles.len() != self.spectator.followers.len() {
            self.make_tiles();
        }
        self.draw_fields(shell, phase == RoomPhase::Playing, seconds);
        self.since_words += seconds;
        let seats = self.spectator.followers.iter().map(|it| it.seat);
        if self.since_words >= WORDS_EVERY_SECONDS || !seats.eq(seats_before) {
            self.since_words = 0.0;
            self.write_words(client);
        }
    }

    fn show_overlay(&mut self, shell: &Shell, phase: RoomPhase) {
        let RoundSetup { entry, mode, .. } = self.spectator.setup;
        self.overlay.show(html! {
            @if phase == RoomPhase::Briefing(None) {
                .ready.briefing {
                    h2 { (say(&entry.name)) }
                    p.goal { (say(&mode.goal)) }
                    (changes::place())
                    (play::how_to_play(shell, mode, false))
                    p.prompt { (say(&BEST_COUNTS)) }
                }
            }
            (phase_banner(phase))
        });
        changes::show(shell, entry.id, &self.level);
    }

    /// Only the leader's has a score bar.
    fn make_tiles(&mut self) {
        let count = self.spectator.followers.len();
        let unit = self.spectator.setup.mode.unit;
        let markup = html! { @for index in 0..count { (FieldTile::markup(index, &html! {})) } };
        dom::render("#fields", &markup);
        let tile = |index| FieldTile::new(index, if index == 0 { Some(unit) } else { None });
        self.tiles = (0..count).map(tile).collect();
        self.fit();
    }

    /// Only the leader's is heard.
    fn draw_fields(&mut self, shell: &mut Shell, is_playing: bool, seconds: f32) {
        if is_playing {
            shell.pace.note_frame(shell.tab.machine.stopwatch());
        }
        let fields = self.spectator.followers.iter_mut().zip(&mut self.tiles);
        for (index, (follower, tile)) in fields.enumerate() {
            let is_leader = index == 0;
            wall::share_screen(shell, &mut follower.runner, !is_leader);
            if is_leader && is_playing {
                wall::play_tune(shell, &self.spectator.setup, &follower.runner);
                wall::perform(shell, &mut follower.runner, tile);
            }
            follower.runner.scene.take_cues();
            tile.canvas.set_sharpness(shell.pace.sharpness());
            if !follower.is_skipping {
                tile.draw(&follower.runner, seconds);
            }
        }
    }

    /// Call when the room has spoken.
    pub fn fill(&mut self, view: &View) {
        self.lock.show(invitation::lock_button(view));
    }

    fn write_words(&mut self, client: &RoomClient) {
        let Some(view) = &client.view else { return };
        let Some(round) = &view.round else { return };
        let all = standings(view, &client.live);
        let (_, unit) = game_and_unit(round);
        for (follower, tile) in self.spectator.followers.iter().zip(&mut self.tiles) {
            if let Some(standing) = all.iter().find(|it| it.row.seat == follower.seat) {
                let score = words::score(unit, standing.score.unwrap_or(0));
                let caption = html! {
                    @if let Some(place) = standing.place { small { (place) } }
                    (badge(standing.row))
                    b { (score) }
                };
                tile.caption(follower.seat, caption);
            }
        }
        self.table.show(client);
    }

    pub fn fit(&mut self) {
        let cells = wall::cells(&self.spectator.setup, self.tiles.len(), true);
        for ((tile, follower), cell) in
            self.tiles.iter_mut().zip(&self.spectator.followers).zip(cells)
        {
            tile.fit(cell, &follower.runner, false);
        }
    }

    pub fn repaint(&mut self) {
        for tile in &mut self.tiles {
            tile.start_afresh();
        }
        self.fit();
    }
}
