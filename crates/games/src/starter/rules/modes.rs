//! Everything that differs between Classic and Deluxe.

pub struct Rules {
    /// In px/s.
    pub spike_speed: f32,
    /// The seconds between spikes at the start, and after `hardest_after` seconds.
    pub spike_every: (f32, f32),
    pub hardest_after: f32,
    pub near_misses: bool,
}

pub static DELUXE: Rules =
    Rules { spike_speed: 260.0, spike_every: (0.45, 0.05), hardest_after: 90.0, near_misses: true };

pub static CLASSIC: Rules = Rules { spike_speed: 200.0, near_misses: false, ..DELUXE };
