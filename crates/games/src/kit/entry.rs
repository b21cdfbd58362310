//! What a game tells the rest of the arcade about itself.

use super::revisions;
use crate::pilot::{Pilot, PlayStyle, Skill};
use nearmiss_sim::{
    Button, Run, Setup, SetupError, Twist, World,
    replay::{Header, ReplayError},
};
use nearmiss_stage::{
    Art, Color, Language, Scene, Text,
    sound::{Sound, Tune},
    text,
};

/// The mode whose numbers can be changed.
pub const WORKSHOP_MODE: &str = "classic";

type LevelCheck = fn(&[u8]) -> bool;

/// A game, as the menu, the commands and the tests find it.
pub struct Entry {
    /// The name in addresses and commands.
    pub id: &'static str,
    pub name: Text,
    /// The game in a few words, for its card.
    pub tagline: Text,
    /// A bright colour for buttons and figures. Dark text must be legible on it.
    pub accent: Color,
    /// A dark colour for the page around the field.
    pub ground: Color,
    /// The player, for counting lives and marking lists.
    pub emblem: &'static Art,
    pub tune: &'static Tune,
    /// Every effect of the game's own, so that tests can listen to them.
    pub sounds: &'static [&'static Sound],
    /// Every revision of every mode. The menu leads with the first.
    pub modes: &'static [Mode],
    /// Where a run may carry a maze, this says whether that one can be played.
    pub level_check: Option<LevelCheck>,
    pub scene: fn(&Run) -> Scene,
    /// [`Pilot::new`] with the game's strategy, or [`Pilot::none`].
    pub pilot: fn(PlayStyle, u64) -> Pilot,
}

/// One rule set. Once released its behaviour is frozen: to rebalance it, add a revision.
pub struct Mode {
    pub id: &'static str,
    pub revision: u16,
    pub world: fn(&Setup) -> Result<World, SetupError>,
    /// One short sentence for the ready screen.
    pub goal: Text,
    pub controls: &'static [Control],
    pub touch: Touch,
    pub unit: Unit,
    /// Names a `Status::stage`, as in "Sector {0}".
    pub stage: Option<Text>,
    /// Names each [`Setup::checkpoint`] from 1 on, where the mode has practice.
    pub checkpoints: &'static [Text],
    /// The scores from bronze, for a first decent run, to diamond, at the ace's median.
    pub medals: [u32; 5],
    pub achievements: &'static [Achievement],
}

/// One line of the ready screen: these buttons do this.
pub struct Control {
    pub buttons: &'static [Button],
    pub does: Text,
}

/// How fingers become input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// One thumb steers up and down; the other holds right.
    SteerAndThrust,
    /// The player follows a finger's movement, at up to `speed` px/s.
    Drag {
        speed: f32,
        /// Whether it goes only sideways, at that speed or not at all.
        is_on_rail: bool,
        holds_action: bool,
        special: Option<Text>,
    },
    /// A stick appears under the thumb.
    Stick,
    /// Holding anywhere, or a button with this label, is action.
    Hold(Text),
    /// Each swipe is a direction.
    Swipe,
}

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Points,
    Seconds,
    Milliseconds,
}

pub struct Achievement {
    /// Kept in saves, so it never changes. Unique among all games.
    pub id: &'static str,
    pub name: Text,
    pub how: Text,
    /// Asked of a run that has ended.
    pub earned: fn(&Run) -> bool,
}

/// What a mode with this id is called.
pub fn mode_name(id: &str, language: Language) -> &str {
    match id {
        "classic" => text("Classic", "经典版").get(language),
        "deluxe" => text("Deluxe", "豪华版").get(language),
        other => other,
    }
}

impl Entry {
    /// Each mode at its newest revision.
    pub fn current_modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        revisions::current(self.modes)
    }

    pub fn mode(&self, id: &str) -> Option<&'static Mode> {
        revisions::newest(self.modes, id)
    }

    pub fn revision(&self, id: &str, revision: u16) -> Option<&'static Mode> {
        revisions::exact(self.modes, id, revision)
    }

    /// The mode that the menu and the daily challenge lead with.
    pub fn lead_mode(&self) -> &'static Mode {
        revisions::lead(self.modes)
    }

    pub fn start(&self, mode: &Mode, setup: &Setup) -> Result<Run, SetupError> {
        if usize::from(setup.checkpoint) > mode.checkpoints.len() {
            return Err(SetupError::NoSuchCheckpoint);
        }
        if Setup::changes_in(&setup.level).is_some() && mode.id != WORKSHOP_MODE {
            return Err(SetupError::NoSuchNumber(&[]));
        }
        if let Some(maze) = setup.maze()
            && !self.level_check.is_some_and(|is_playable| is_playable(maze))
        {
            return Err(SetupError::UnplayableLevel);
        }
        let run = Run::new((mode.world)(setup)?);
        if setup.twist != Twist::None && run.status().journey.is_none() {
            return Err(SetupError::NoSuchTwist);
        }
        Ok(run)
    }

    /// The mode that a replay of this game was played in, and its run at tick 0.
    pub fn start_as(&self, header: &Header) -> Result<(&'static Mode, Run), ReplayError> {
        let mode = self.revision(&header.mode, header.revision).ok_or(ReplayError::UnknownRules)?;
        let mut run = self.start(mode, &header.setup).map_err(ReplayError::Setup)?;
        run.outfit = header.outfit;
        Ok((mode, run))
    }

    pub const fn takes_levels(&self) -> bool {
        self.level_check.is_some()
    }

    pub fn has_pilot(&self) -> bool {
        (self.pilot)(Skill::Ace.play_style(), 0).has_strategy()
    }

    /// Starts the ordinary game on a seed, which cannot fail.
    pub fn start_seeded(&self, mode: &Mode, seed: u64) -> Run {
        self.start(mode, &Setup::seeded(seed)).expect("any seed starts")
    }

    /// The header of a person's run at full speed.
    pub fn header(&self, mode: &Mode, setup: Setup) -> Header {
        let game = self.id.into();
        let revision = mode.revision;
        Header { game, mode: mode.id.into(), revision, setup, ..Header::default() }
    }
}

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Seconds => "seconds",
            Self::Milliseconds => "milliseconds",
        }
    }

    /// A score as it is shown, such as `12,400` or `23.456`.
    pub fn format(self, score: u32) -> String {
        let thousands = score / 1000;
        let rest = score % 1000;
        if self == Self::Milliseconds {
            format!("{thousands}.{rest:03}")
        } else if thousands == 0 {
            rest.to_string()
        } else {
            format!("{},{rest:03}", self.format(thousands))
        }
    }

    /// A score with its unit where it has one, as in `23 s`.
    pub fn say(self, score: u32, language: Language) -> String {
        match self {
            Self::Points => self.format(score),
            _ => text("{0} s", "{0} 秒").fill(language, &[&self.format(score)]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::starter::{
        ENTRY,
        rules::{
            Cave,
            modes::{DELUXE, Rules},
        },
    };
    use nearmiss_sim::{Input, replay::Replay};

    #[test]
    fn two_revisions_of_a_mode_live_side_by_side() {
        static FASTER: Rules = Rules { spike_speed: 300.0, ..DELUXE };
        static BOTH: Entry = Entry {
            modes: &[
                Mode { ..ENTRY.modes[0] },
                Mode { ..ENTRY.modes[1] },
                Mode {
                    revision: 2,
                    world: |setup| Ok(World::new(Cave::new(&FASTER, setup.seed))),
                    ..ENTRY.modes[0]
                },
            ],
            ..ENTRY
        };
        let mut run = ENTRY.start_seeded(ENTRY.lead_mode(), 1);
        for _ in 0..600 {
            run.step(Input::NONE);
        }
        let old = Replay::of(ENTRY.header(ENTRY.lead_mode(), Setup::seeded(1)), &run);

        let play = |mode| old.finish(&mut BOTH.start_seeded(mode, 1));
        let current: Vec<_> = BOTH.current_modes().map(|mode| (mode.id, mode.revision)).collect();
        assert_eq!(current, [("deluxe", 2), ("classic", 1)]);
        assert!(matches!(play(BOTH.lead_mode()), Err(ReplayError::Mismatch(_))));
        assert!(play(BOTH.revision("deluxe", old.header.revision).unwrap()).is_ok());
    }
}
