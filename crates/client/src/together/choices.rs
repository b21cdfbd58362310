//! What a host can pick: each game's modes, and what they have made of it themselves.

use super::Games;
use crate::Tab;
use nearmiss_api::rooms::{Course, Plan};
use nearmiss_games::{WORKSHOP_MODE, ratman::maze::Maze};
use nearmiss_save::Store;
use nearmiss_sim::IVec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Variant {
    /// The game as it comes.
    Plain,
    /// As the workshop last had them.
    Numbers,
    Maze {
        name: String,
        size: IVec2,
    },
    /// The plan has it, and this browser no longer does, or never did.
    Earlier,
}

/// One line of the list of modes.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What the list gives for it.
    pub value: String,
    pub variant: Variant,
    pub course: Course,
}

pub struct Choices {
    pub games: Games,
    own: Vec<Choice>,
}

impl Choices {
    /// `workshop` has each game's changed numbers, under its id.
    pub fn new(tab: &mut Tab, games: Games, workshop: &dyn Store) -> Self {
        let stored = tab.save().mazes();
        let mazes = stored.iter().filter_map(|(_, bytes)| Maze::from_bytes(bytes).ok());
        let mazes: Vec<_> = mazes.filter(|maze| maze.problems().is_empty()).collect();
        let mut own = Vec::new();
        for entry in &games.0 {
            let mut add = |variant: Variant, mode: &str, level: &[u8]| {
                let course = games.plan(Some(entry.id), mode, level, 0).courses.remove(0);
                own.push(Choice { value: own.len().to_string(), variant, course });
            };
            if let Some(changes) = workshop.get(entry.id).filter(|changes| !changes.is_empty()) {
                let level = nearmiss_games::changes::level(entry.id, &changes);
                add(Variant::Numbers, WORKSHOP_MODE, &level);
            }
            if !entry.takes_levels() {
                continue;
            }
            for maze in &mazes {
                for mode in entry.current_modes() {
                    let variant = Variant::Maze { name: maze.name().into(), size: maze.size() };
                    add(variant, mode.id, &maze.pack());
                }
            }
        }
        Self { games, own }
    }

    /// The list for a plan. Its first course is always there, so the list never names another.
    pub fn list(&self, plan: &Plan) -> Vec<Choice> {
        let Some(planned) = plan.course(1) else { return Vec::new() };
        let mut list = Vec::new();
        for mode in self.games.find(&planned.game).iter().flat_map(|entry| entry.current_modes()) {
            let course = self.games.plan(Some(&planned.game), mode.id, &[], 0).courses.remove(0);
            list.push(Choice { value: mode.id.into(), variant: Variant::Plain, course });
        }
        if plan.legs().is_none() {
            list.extend(self.own.iter().filter(|it| it.course.game == planned.game).cloned());
        }
        if list.iter().all(|choice| choice.course != *planned) {
            let course = planned.clone();
            list.push(Choice { value: "earlier".into(), variant: Variant::Earlier, course });
        }
        list
    }

    /// The plan after the line with this value has been picked.
    pub(super) fn pick(&self, plan: &Plan, value: &str) -> Option<Plan> {
        let Choice { course, .. } = self.list(plan).into_iter().find(|it| it.value == value)?;
        if plan.legs().is_some() {
            return Some(self.games.plan(None, &course.mode, &[], plan.minutes));
        }
        Some(Plan { courses: vec![course], minutes: plan.minutes })
    }
}
