//! Colours, and the few that all games share.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub [u8; 4]);

/// A solid colour from its `0xRRGGBB` value.
pub const fn rgb(hex: u32) -> Color {
    Color((hex << 8 | 0xff).to_be_bytes())
}

impl Color {
    pub const WHITE: Self = rgb(0xffffff);
    pub const BLACK: Self = rgb(0x000000);
    /// The dark of pupils and outlines.
    pub const INK: Self = rgb(0x14102b);
    /// The colour of the near miss, in every game.
    pub const NEAR_MISS: Self = rgb(0x5ff5d2);
    /// The colour of warnings and hits.
    pub const DANGER: Self = rgb(0xff4d5e);
    pub const GOLD: Self = rgb(0xffd24a);
    /// In art, stands for the tint that the sprite is drawn with.
    pub const TINT: Self = rgb(0xff00fe);

    /// This colour with an opacity from 0 to 1.
    pub const fn alpha(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0 + 0.5) as u8])
    }

    /// This colour moved toward `other` by a share from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// `tint` where this is [`Color::TINT`] at any opacity; otherwise itself.
    pub fn tinted(self, tint: Self) -> Self {
        let [red, green, blue, _] = tint.0;
        let [.., opacity] = self.0;
        let is_placeholder = self.0[..3] == Self::TINT.0[..3];
        if is_placeholder { Self([red, green, blue, opacity]) } else { self }
    }

    /// As `#rrggbbaa`.
    pub fn css(self) -> String {
        let [red, green, blue, opacity] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}{opacity:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn css_has_two_digits_a_channel_with_the_opacity_last() {
        assert_eq!(rgb(0x0a00ff).alpha(0.5).css(), "#0a00ff80");
    }
}
