//! Which daily challenge is the day's event, and its twist. The page and the server must agree.

use nearmiss_sim::Twist;
use nearmiss_stage::{Text, text};

/// In turn. Stored runs depend on this order.
const FEATURED: [&str; 5] = ["asteroids", "shooter", "monsters", "blocks", "ratman"];
/// The first revision of Deluxe that has twists.
const FIRST_REVISION: u16 = 2;

/// `day` is in days since 1970.
pub fn featured(day: u32) -> &'static str {
    FEATURED[day as usize % FEATURED.len()]
}

/// There are four twists to five games, so each game meets each in twenty days.
pub fn twist(game: &str, revision: u16, day: u32) -> Twist {
    let is_twisted = game == featured(day) && revision >= FIRST_REVISION;
    if is_twisted { Twist::ALL[1 + day as usize % 4] } else { Twist::None }
}

pub fn words(twist: Twist) -> Option<Text> {
    match twist {
        Twist::None => None,
        Twist::Gift => Some(text("Start with a perk", "开局自带能力")),
        Twist::Feverish => Some(text("Fever twice as often", "狂热加倍频繁")),
        Twist::SecondAct => Some(text("Act 2's hazards throughout", "全程都是第二幕的危险")),
        Twist::ThirdAct => Some(text("Act 3's hazards throughout", "全程都是第三幕的危险")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_game_a_day_has_a_twist_and_never_under_the_first_rules() {
        let twists = |revision, day| FEATURED.map(|game| twist(game, revision, day) as u8);
        assert_eq!([twists(2, 20_000), twists(2, 20_003)], [[1, 0, 0, 0, 0], [0, 0, 0, 4, 0]]);
        assert_eq!([twists(2, 20_005), twists(1, 20_005)], [[2, 0, 0, 0, 0], [0; 5]]);
    }
}
