//! Everything that differs between Classic and Deluxe, or that the workshop can change.

#[derive(Clone, Copy)]
pub struct Rules {
    /// In px/s.
    pub hero_speed: f32,
    pub spike_speed: f32,
    /// In px.
    pub hero_radius: f32,
    pub spike_radius: f32,
    /// The seconds between spikes at the start, and after `hardest_after` seconds.
    pub spike_every: (f32, f32),
    pub hardest_after: f32,
    pub near_misses: bool,
}

pub static DELUXE: Rules = Rules {
    hero_speed: 260.0,
    spike_speed: 260.0,
    hero_radius: 14.0,
    spike_radius: 7.0,
    spike_every: (0.45, 0.05),
    hardest_after: 90.0,
    near_misses: true,
};

pub static CLASSIC: Rules = Rules { spike_speed: 200.0, near_misses: false, ..DELUXE };
