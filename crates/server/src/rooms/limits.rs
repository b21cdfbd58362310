//! What one address may do with rooms. A school of a thousand behind it comes near none of these.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

const HOUR: Duration = Duration::from_secs(3600);
const ROOMS_AN_HOUR: u32 = 500;
const WRONG_CODES_AN_HOUR: u32 = 3000;
const SOCKETS: u32 = 5000;

pub struct AddressLimits {
    is_limited: bool,
    hour: Mutex<Hour>,
}

/// What each address has used in the hour that is being counted.
struct Hour {
    start: Instant,
    usage: HashMap<IpAddr, Usage>,
}

#[derive(Default)]
struct Usage {
    rooms: u32,
    wrong_codes: u32,
    /// Those that are open now. A new hour does not reset this.
    sockets: u32,
}

/// Counts as one of an address's sockets, until it is dropped.
pub struct SocketPermit {
    limits: Arc<AddressLimits>,
    address: IpAddr,
}

impl AddressLimits {
    pub fn new(is_limited: bool) -> Self {
        let hour = Hour { start: Instant::now(), usage: HashMap::new() };
        Self { is_limited, hour: Mutex::new(hour) }
    }

    /// If the address has opened too many, gives the time until it may open more.
    pub fn take_room(&self, address: IpAddr) -> Result<(), Duration> {
        let mut hour = self.current_hour();
        let usage = hour.usage_of(address);
        usage.rooms = usage.rooms.saturating_add(1);
        if self.is_limited && usage.rooms > ROOMS_AN_HOUR {
            return Err(HOUR.saturating_sub(hour.start.elapsed()));
        }
        Ok(())
    }

    /// `None` if the address has too many.
    pub fn take_socket(self: &Arc<Self>, address: IpAddr) -> Option<SocketPermit> {
        let mut hour = self.current_hour();
        let usage = hour.usage_of(address);
        if self.is_limited && usage.sockets >= SOCKETS {
            return None;
        }
        usage.sockets += 1;
        Some(SocketPermit { limits: self.clone(), address })
    }

    /// Whether the address may be told if a code is right. Counts one that is wrong.
    pub fn may_guess(&self, address: IpAddr, is_wrong: bool) -> bool {
        let mut hour = self.current_hour();
        let usage = hour.usage_of(address);
        if is_wrong {
            usage.wrong_codes = usage.wrong_codes.saturating_add(1);
        }
        !self.is_limited || usage.wrong_codes <= WRONG_CODES_AN_HOUR
    }

    fn current_hour(&self) -> MutexGuard<'_, Hour> {
        let mut hour = self.hour.lock().expect("nothing panics here");
        if hour.start.elapsed() > HOUR {
            hour.restart();
        }
        hour
    }
}

impl Hour {
    fn usage_of(&mut self, address: IpAddr) -> &mut Usage {
        self.usage.entry(address).or_default()
    }

    fn restart(&mut self) {
        self.start = Instant::now();
        self.usage.retain(|_, usage| usage.sockets > 0);
        for usage in self.usage.values_mut() {
            usage.rooms = 0;
            usage.wrong_codes = 0;
        }
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut hour = self.limits.current_hour();
        hour.usage_of(self.address).sockets -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_has_its_own_limits_and_gets_its_sockets_back() {
        let limits = Arc::new(AddressLimits::new(true));
        let [school, home] = [1, 2].map(|it| IpAddr::from([192, 0, 2, it]));
        assert_eq!((0..600).filter(|_| limits.take_room(school).is_ok()).count(), 500);
        assert_eq!((0..4000).filter(|_| limits.may_guess(school, true)).count(), 3000);
        assert!(!limits.may_guess(school, false) && limits.may_guess(home, false));
        let mut sockets: Vec<_> = (0..6000).filter_map(|_| limits.take_socket(school)).collect();
        assert_eq!(sockets.len(), 5000);
        sockets.pop();
        assert!(limits.take_socket(school).is_some() && limits.take_room(home).is_ok());
    }

    #[test]
    fn the_wait_for_another_room_is_what_is_left_of_the_hour() {
        let limits = AddressLimits::new(true);
        let school = IpAddr::from([192, 0, 2, 1]);
        let wait = (0..=500).find_map(|_| limits.take_room(school).err()).unwrap();
        let since = limits.hour.lock().unwrap().start;
        assert!((HOUR - since.elapsed()..=HOUR).contains(&wait), "{wait:?}");
    }
}
