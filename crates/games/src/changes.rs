//! Which version of a game's changed numbers a run is played under.
//!
//! In version 1, bullets cross the corners of a wide plane in Plane Shooter. Recorded runs must keep
//! their results, so that version stays, and new runs are marked as version 2. Bests are kept apart
//! by their level, so a level is marked only where the two versions play differently.

use nearmiss_sim::Setup;

/// Ends the `set=` of a link to version 1. A link without it means the newest.
const VERSION_1: &str = ",version:1";
/// The least `plane_radius` at which a bullet can touch a corner that version 1 does not test.
const WIDE_PLANE: i32 = 29;

/// The level of a new run of `game`, from changes as a link or the workshop gives them.
pub fn level(game: &str, changes: &str) -> Vec<u8> {
    if let Some(changes) = changes.strip_suffix(VERSION_1) {
        return Setup::level_with(changes);
    }
    // Text that has been copied from a replay may have its version already.
    let level = Setup::level_with(changes);
    let changes = Setup::changes_in(&level).unwrap_or_default();
    if versions_differ(game, changes) {
        Setup::version_2_level_with(changes)
    } else {
        Setup::level_with(changes)
    }
}

/// The `set=` of a link that leads back to this level, if it holds changes.
pub fn for_link(game: &str, level: &[u8]) -> Option<String> {
    let changes = Setup::changes_in(level)?;
    let is_earlier = Setup::has_version_1_changes(level) && versions_differ(game, changes);
    let version = if is_earlier { VERSION_1 } else { "" };
    Some([changes, version].concat())
}

fn versions_differ(game: &str, changes: &str) -> bool {
    // Of two values for one number, the last counts.
    let mut plane_radius = 0;
    for change in changes.split(',') {
        if let Some((name, value)) = change.split_once(':')
            && name.eq_ignore_ascii_case("plane_radius")
        {
            plane_radius = value.parse().unwrap_or(0);
        }
    }
    game == "shooter" && plane_radius >= WIDE_PLANE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_has_a_version_only_where_that_changes_the_game() {
        for (game, changes, stored) in [
            ("shooter", "", ""),
            ("shooter", "lives:5", "\0lives:5"),
            ("shooter", "plane_radius:28", "\0plane_radius:28"),
            ("shooter", "plane_radius:28,version:2", "\0plane_radius:28"),
            ("shooter", "plane_radius:50,plane_radius:9", "\0plane_radius:50,plane_radius:9"),
            ("blocks", "plane_radius:29", "\0plane_radius:29"),
            ("shooter", "plane_radius:29,version:1", "\0plane_radius:29"),
            ("shooter", "plane_radius:29", "\0plane_radius:29,version:2"),
            ("shooter", "plane_radius:29,version:2", "\0plane_radius:29,version:2"),
            ("shooter", "Plane_Radius:50,lives:2", "\0Plane_Radius:50,lives:2,version:2"),
        ] {
            assert_eq!(level(game, changes), stored.as_bytes(), "{changes}");
        }
    }

    #[test]
    fn a_link_names_only_the_earlier_version() {
        for changes in ["plane_radius:28", "plane_radius:29", "plane_radius:29,version:1"] {
            let link = for_link("shooter", &level("shooter", changes));
            assert_eq!(link.as_deref(), Some(changes));
        }
    }
}
