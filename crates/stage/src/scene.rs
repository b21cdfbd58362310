//! A run on stage: its game's view together with the effects that all games share.

use crate::{
    Color, Cue, Culprit, Danger, Effects, Paint, Pen, PerkCard, Story, Surround, heat, journey,
    outfit,
    sound::{Sound, Variation},
    streak,
};
use nearmiss_sim::{Chapter, DT, Game, Journey, Outcome, Perk, Run, Tick, Vec2, seconds};

/// How one game looks and sounds. A view only reads the game.
///
/// A frame is drawn in this order: `scenery`, `ground`, effects, `player`, `hazards`.
pub trait View: 'static {
    type Game: Game;

    /// How fast the world streams past the player, in px/s. It carries the trail.
    const WIND: Vec2 = Vec2::ZERO;

    /// Where a hat goes, from the player's centre, with y down the screen.
    const HEAD: Vec2 = Vec2::new(0.0, -16.0);

    /// For a game whose runs have a [`Journey`].
    const STORY: Option<&'static Story> = None;

    /// May be called at any tick of a run, as when a replay seeks.
    fn new(game: &Self::Game) -> Self;

    /// Called after every tick, to turn its events into particles and sounds.
    fn react(
        &mut self,
        game: &Self::Game,
        now: Tick,
        events: &[<Self::Game as Game>::Event],
        effects: &mut Effects,
    );

    /// Covers the whole field with what has no bearing on play. High contrast leaves it out.
    fn scenery(&self, game: &Self::Game, pen: &mut Pen);

    /// Carries the world on beyond the field, more quietly. It is painted once for each `look`.
    fn surroundings(&self, _game: &Self::Game, _around: Surround, _pen: &mut Pen) {}

    /// Changes whenever the surroundings do.
    fn look(&self, _game: &Self::Game) -> usize {
        0
    }

    /// How near the nearest hazard is. It is asked only in modes that have near misses.
    fn danger(&self, _game: &Self::Game) -> Option<Danger> {
        None
    }

    /// Walls, pickups, warnings and gauges.
    fn ground(&self, _game: &Self::Game, _pen: &mut Pen) {}

    /// The player alone. It is also the ghost of another run.
    fn player(&self, game: &Self::Game, pen: &mut Pen);

    fn hazards(&self, game: &Self::Game, pen: &mut Pen);

    /// The whole field in few, bold shapes, if it may be too large for the screen. The view then
    /// follows the player, with this in a corner.
    fn small_map(&self, _game: &Self::Game, _pen: &mut Pen) {}

    /// Whether a small screen should show only the part of the field around the player, larger.
    /// [`Pen::visible`] says which part that is.
    fn is_close_up(&self, _game: &Self::Game) -> bool {
        false
    }

    /// How tense the moment is, from 0 to 1. The tune's tracks join as this and the
    /// multiplier rise.
    fn pressure(&self, game: &Self::Game, now: Tick) -> f32;
}

#[derive(Clone, Copy)]
enum Depth {
    Scenery,
    Ground,
    Player,
    Hazards,
    SmallMap,
    Surroundings(Surround),
}

trait AnyView {
    fn react(&mut self, run: &Run, effects: &mut Effects);
    fn draw(&self, run: &Run, depth: Depth, pen: &mut Pen);
    fn pressure(&self, run: &Run) -> f32;
    fn look(&self, run: &Run) -> usize;
    fn danger(&self, run: &Run) -> Option<Danger>;
    fn is_close_up(&self, run: &Run) -> bool;
}

impl<V: View> AnyView for V {
    fn react(&mut self, run: &Run, effects: &mut Effects) {
        View::react(self, run.game(), run.tick(), run.events::<V::Game>(), effects);
    }

    fn draw(&self, run: &Run, depth: Depth, pen: &mut Pen) {
        let game = run.game();
        match depth {
            Depth::Scenery => self.scenery(game, pen),
            Depth::Ground => self.ground(game, pen),
            Depth::Player => self.player(game, pen),
            Depth::Hazards => self.hazards(game, pen),
            Depth::SmallMap => self.small_map(game, pen),
            Depth::Surroundings(around) => self.surroundings(game, around, pen),
        }
    }

    fn pressure(&self, run: &Run) -> f32 {
        View::pressure(self, run.game(), run.tick())
    }

    fn look(&self, run: &Run) -> usize {
        View::look(self, run.game())
    }

    fn danger(&self, run: &Run) -> Option<Danger> {
        View::danger(self, run.game())
    }

    fn is_close_up(&self, run: &Run) -> bool {
        View::is_close_up(self, run.game())
    }
}

/// The player's needs, from the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comfort {
    pub reduced_motion: bool,
    pub high_contrast: bool,
}

pub struct Scene {
    view: Box<dyn AnyView>,
    effects: Effects,
    clock: f32,
    scroll: f32,
    holds_scenery: bool,
    wind: Vec2,
    head: Vec2,
    story: Option<&'static Story>,
    /// Where the player was a tick before the latest.
    player_was: Vec2,
    /// These two are kept so that the next tick can tell what has changed.
    multiplier: u32,
    journey: Option<Journey>,
}

impl Scene {
    pub fn new<V: View>(run: &Run) -> Self {
        let view = Box::new(V::new(run.game()));
        let clock = seconds(run.tick());
        let mut effects = Effects::new();
        let multiplier = streak::multiplier(run);
        effects.player = run.player();
        Self {
            view,
            effects,
            clock,
            scroll: clock,
            holds_scenery: false,
            wind: V::WIND,
            head: V::HEAD,
            story: V::STORY,
            journey: run.status().journey,
            player_was: run.player(),
            multiplier,
        }
    }

    pub fn set_comfort(&mut self, comfort: Comfort) {
        self.effects.comfort = comfort;
    }

    /// For a scene that shares the screen with others.
    pub fn forbid_flashes(&mut self) {
        self.effects.may_flash = false;
    }

    pub fn hold_scenery(&mut self) {
        self.holds_scenery = true;
    }

    /// Call after every tick of `run`.
    pub fn react(&mut self, run: &Run) {
        self.effects.held_sound = None;
        self.player_was = self.effects.player;
        self.effects.player = run.player();
        self.view.react(run, &mut self.effects);
        streak::react(run, self.multiplier, self.wind, &mut self.effects);
        self.multiplier = streak::multiplier(run);
        if let (Some(was), Some(now), Some(story)) =
            (&self.journey, &run.status().journey, self.story)
        {
            journey::react(run, was, now, story, &mut self.effects);
        }
        self.journey = run.status().journey;
    }

    /// Moves the effects on by `real_seconds`, played at `speed` times the usual rate.
    pub fn advance(&mut self, run: &Run, real_seconds: f32, speed: f32) {
        self.pass(run, real_seconds * speed, real_seconds);
    }

    /// Moves the effects on by `seconds` that nobody watches, as a seek does. Nothing flashes.
    pub fn skip(&mut self, run: &Run, seconds: f32) {
        self.pass(run, seconds, f32::INFINITY);
    }

    fn pass(&mut self, run: &Run, seconds: f32, real_seconds: f32) {
        self.clock += seconds;
        let is_still = run.is_over()
            || self.is_frozen()
            || self.holds_scenery
            || self.effects.comfort.reduced_motion;
        if !is_still {
            self.scroll += seconds;
        }
        self.effects.advance(seconds, real_seconds);
    }

    /// Whether a big hit holds the action still for a moment.
    pub fn is_frozen(&self) -> bool {
        self.effects.freeze > 0.0
    }

    /// Hands over the cues made since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.effects.cues)
    }

    /// The sound that should be looping now.
    pub fn held_sound(&self) -> Option<&'static Sound> {
        self.effects.held_sound
    }

    pub fn pressure(&self, run: &Run) -> f32 {
        let pressure = self.view.pressure(run).min(1.0);
        if self.journey.is_some_and(|it| it.chapter == Chapter::Finale) {
            return 0.6 + 0.4 * heat(run);
        }
        if run.status().streak.is_none() {
            return pressure;
        }
        0.12 + 0.25 * pressure + 0.85 * heat(run)
    }

    /// The perks that the player holds, and whether each has its cost.
    pub fn perks(&self) -> impl Iterator<Item = (&'static PerkCard, bool)> {
        let taken = self.journey.iter().flat_map(|journey| journey.taken).flatten();
        taken.filter_map(|perk| Some((self.card(perk)?, self.journey?.pays_for(perk))))
    }

    pub fn card(&self, perk: Perk) -> Option<&'static PerkCard> {
        Some(crate::perks::card(perk, self.story?.perks))
    }

    pub fn variation(&self) -> Variation {
        let (Some(journey), Some(story)) = (&self.journey, self.story) else {
            return Variation::Plain;
        };
        if journey.fever.is_on() {
            return Variation::Fever;
        }
        match (journey.chapter, journey.act()) {
            (Chapter::Finale, _) => Variation::Finale(&story.theme),
            (_, 0) => Variation::Plain,
            (_, 1) => Variation::Plucked,
            _ => Variation::InThirds,
        }
    }

    pub fn danger(&self, run: &Run) -> Option<Danger> {
        if run.status().streak.is_none() || run.is_over() {
            return None;
        }
        self.view.danger(run)
    }

    /// See [`View::is_close_up`].
    pub fn is_close_up(&self, run: &Run) -> bool {
        self.view.is_close_up(run)
    }

    /// Thins the decoration, for a device whose frames run late.
    pub fn set_thrifty(&mut self, is_thrifty: bool) {
        self.effects.is_thrifty = is_thrifty;
    }

    /// Changes whenever [`Scene::surroundings`] would. High contrast has none.
    pub fn look(&self, run: &Run) -> Option<usize> {
        if self.effects.comfort.high_contrast { None } else { Some(self.view.look(run)) }
    }

    pub fn surroundings(&self, run: &Run, around: Surround) -> Pen {
        let mut pen = Pen::default();
        self.view.draw(run, Depth::Surroundings(around), &mut pen);
        around.frame(&mut pen);
        pen
    }

    /// What hit the player last.
    pub fn culprit(&self) -> Option<Culprit> {
        self.effects.culprit
    }

    /// How far the whole field is shaken, in px.
    pub fn shake(&self) -> Vec2 {
        self.effects.shake(self.clock)
    }

    /// Draws a frame, `toward_next` of the way (0 to 1) from the tick before to the latest.
    pub fn draw(&self, run: &Run, toward_next: f32, ghost: Option<(&Self, &Run)>, pen: &mut Pen) {
        let moving = run.tick() > 0 && !run.is_over();
        pen.draws.clear();
        pen.lag = if moving { (1.0 - toward_next) * DT } else { 0.0 };
        pen.time = seconds(run.tick()) - pen.lag;
        pen.clock = self.clock;
        pen.scroll = self.scroll;
        pen.high_contrast = self.effects.comfort.high_contrast;
        pen.reduced_motion = self.effects.comfort.reduced_motion;
        pen.is_thrifty = self.effects.is_thrifty;

        if self.effects.comfort.high_contrast {
            pen.rect(Vec2::ZERO, run.field(), 0.0, Paint::Fill(Color::BLACK));
        } else {
            self.view.draw(run, Depth::Scenery, pen);
        }
        self.view.draw(run, Depth::Ground, pen);
        let at = pen.between(self.player_was, run.player());
        if !run.is_over() {
            if let (Some(journey), Some(story)) = (&run.status().journey, self.story) {
                let dusk = journey::dusk(run, journey);
                if dusk > 0.0 {
                    pen.rect(Vec2::ZERO, run.field(), 0.0, Paint::Fill(Color::INK.alpha(dusk)));
                }
                journey::draw(run, journey, story, at, pen);
            }
            streak::draw(run, at, self.danger(run), pen);
        }
        self.effects.draw(pen, run.field(), at, run.status().outcome == Outcome::Lost);
        if let Some((scene, run)) = ghost {
            scene.draw_as_ghost(run, pen);
        }
        self.draw_player(run, pen);
        self.view.draw(run, Depth::Hazards, pen);
        if let (Some(journey), Some(story)) = (&run.status().journey, self.story)
            && !run.is_over()
        {
            journey::draw_in_front(run, journey, story, pen);
        }
    }

    fn draw_player(&self, run: &Run, pen: &mut Pen) {
        let first = pen.draws.len();
        let at = pen.between(self.player_was, run.player());
        self.view.draw(run, Depth::Player, pen);
        if run.status().outcome != Outcome::Lost {
            let head = at + (-pen.down().perp()).rotate(self.head);
            outfit::dress(run.outfit, first, head, pen);
        }
        if self.journey.is_some_and(|it| it.has(Perk::Slim)) {
            pen.shrink(first, at, 0.75);
        }
    }

    /// Empty for a field that is always shown whole.
    pub fn small_map(&self, run: &Run) -> Pen {
        let mut pen = Pen::default();
        self.view.draw(run, Depth::SmallMap, &mut pen);
        pen
    }

    fn draw_as_ghost(&self, run: &Run, pen: &mut Pen) {
        const OPACITY: f32 = 0.38;
        let start = pen.draws.len();
        self.draw_player(run, pen);
        // What cannot be faded is left out.
        pen.draws.extract_if(start.., |draw| !draw.fade(OPACITY)).for_each(drop);
    }
}
