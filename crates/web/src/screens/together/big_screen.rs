//! The host's screen during a round: the leader's field, up to eight more, and the standings.

use super::{
    Action, Countdown, badge, call, invitation, rules,
    table::{self, Table},
    tile::Tile,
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
use nearmiss_client::together::{HostAction, RoomClient, RoomPhase, Spectator, Track, standings};

/// Writing text costs as much as drawing a field.
const WORDS_EVERY_SECONDS: f32 = 0.5;

pub struct BigScreen {
    spectator: Spectator,
    level: Vec<u8>,
    tiles: Vec<Tile>,
    table: Table,
    overlay: Region,
    lock: Region,
    countdown: Countdown,
    since_words: f32,
}

impl BigScreen {
    pub fn open(round: &Round, track: Track, room: Code) -> Self {
        let tools = html! { b.code { (room.spaced()) } #locking {} (button("end", &Action::Host(HostAction::End), &icons::FLAG, &END_ROUND)) };
        wall::open(round, "show", &tools, &table::markup());
        Self {
            spectator: Spectator::new(track),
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
        let room_phase = client.phase(now);
        if self.countdown.show(shell, room_phase, client.time_left(now)) {
            let entry = self.spectator.track.entry;
            let mode = self.spectator.track.mode;
            self.overlay.show(html! {
                @if room_phase == RoomPhase::Briefing(None) {
                    .ready.briefing { h2 { (say(&entry.name)) } p.goal { (say(&mode.goal)) } (changes::place()) (play::how_to_play(shell, mode, false)) p.prompt { (say(&BEST_COUNTS)) } }
                }
                (call(room_phase))
            });
            changes::show(shell, entry.id, &self.level);
        }
        let cast: Vec<_> = self.spectator.followers.iter().map(|it| it.seat).collect();
        self.spectator.frame(client, seconds);
        if self.tiles.len() != self.spectator.followers.len() {
            let count = self.spectator.followers.len();
            let unit = self.spectator.track.mode.unit;
            dom::render(
                "#fields",
                &html! { @for index in 0..count { (Tile::markup(index, &html! {})) } },
            );
            self.tiles =
                (0..count).map(|index| Tile::new(index, (index == 0).then_some(unit))).collect();
            self.fit();
        }
        if room_phase == RoomPhase::Playing {
            shell.pace.note_frame(shell.tab.machine.stopwatch());
        }
        for (index, (follower, tile)) in
            self.spectator.followers.iter_mut().zip(&mut self.tiles).enumerate()
        {
            wall::share_screen(shell, &mut follower.runner, index > 0);
            if index == 0 && room_phase == RoomPhase::Playing {
                wall::play_tune(shell, &self.spectator.track, &follower.runner);
                wall::perform(shell, &mut follower.runner, tile);
            }
            follower.runner.scene.take_cues();
            tile.canvas.set_sharpness(shell.pace.sharpness());
            if !follower.is_skipping {
                tile.draw(&follower.runner, seconds);
            }
        }
        self.since_words += seconds;
        if self.since_words >= WORDS_EVERY_SECONDS
            || !self.spectator.followers.iter().map(|it| it.seat).eq(cast)
        {
            self.since_words = 0.0;
            self.write_words(client);
        }
    }

    /// Call when the room has spoken.
    pub fn fill(&mut self, view: &View) {
        self.lock.show(invitation::lock_button(view));
    }

    fn write_words(&mut self, client: &RoomClient) {
        let Some((view, round)) = client.view.as_ref().zip(client.round()) else { return };
        let all = standings(view, &client.live);
        let (_, unit) = rules(round);
        for (follower, tile) in self.spectator.followers.iter().zip(&mut self.tiles) {
            if let Some(it) = all.iter().find(|it| it.row.seat == follower.seat) {
                let score = words::score(unit, it.score.unwrap_or(0));
                tile.caption(follower.seat, html! { @if let Some(place) = it.place { small { (place) } } (badge(it.row)) b { (score) } });
            }
        }
        self.table.show(client);
    }

    pub fn fit(&mut self) {
        let cells = wall::cells(&self.spectator.track, self.tiles.len(), true);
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
