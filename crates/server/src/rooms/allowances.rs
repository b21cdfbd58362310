//! What one address may do with rooms. A school of a thousand behind it comes near none of these.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

const HOUR: Duration = Duration::from_secs(3600);
const ROOMS_AN_HOUR: u32 = 500;
const WRONG_CODES_AN_HOUR: u32 = 3000;
const SOCKETS: u32 = 5000;

pub struct Allowances {
    is_limited: bool,
    /// With the start of the hour that they count.
    used: Mutex<(Instant, HashMap<IpAddr, Used>)>,
}

#[derive(Default)]
struct Used {
    rooms: u32,
    wrong_codes: u32,
    sockets: u32,
}

/// One of an address's sockets, until it is dropped.
pub struct Socket(Arc<Allowances>, IpAddr);

impl Allowances {
    pub fn new(is_limited: bool) -> Self {
        Self { is_limited, used: Mutex::new((Instant::now(), HashMap::new())) }
    }

    /// If the address has opened too many, gives the time until it may open more.
    pub fn take_room(&self, address: IpAddr) -> Result<(), Duration> {
        if self.within(address, ROOMS_AN_HOUR, |used| increase(&mut used.rooms)) {
            return Ok(());
        }
        let (since, _) = &*self.used.lock().expect("nothing panics here");
        Err(HOUR.saturating_sub(since.elapsed()))
    }

    /// `None` if the address has too many.
    pub fn take_socket(self: &Arc<Self>, address: IpAddr) -> Option<Socket> {
        let socket = Socket(self.clone(), address);
        self.within(address, SOCKETS, |used| increase(&mut used.sockets)).then_some(socket)
    }

    /// Whether the address may be told if a code is right. Counts one that is wrong.
    pub fn may_guess(&self, address: IpAddr, is_wrong: bool) -> bool {
        self.within(address, WRONG_CODES_AN_HOUR, |used| {
            if is_wrong { increase(&mut used.wrong_codes) } else { used.wrong_codes }
        })
    }

    fn within(&self, address: IpAddr, most: u32, count: impl FnOnce(&mut Used) -> u32) -> bool {
        let (since, all) = &mut *self.used.lock().expect("nothing panics here");
        if since.elapsed() > HOUR {
            *since = Instant::now();
            all.retain(|_, used| used.sockets > 0);
            for used in all.values_mut() {
                used.rooms = 0;
                used.wrong_codes = 0;
            }
        }
        count(all.entry(address).or_default()) <= most || !self.is_limited
    }
}

fn increase(count: &mut u32) -> u32 {
    *count = count.saturating_add(1);
    *count
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.within(self.1, SOCKETS, |used| {
            used.sockets -= 1;
            used.sockets
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_has_its_own_allowances_and_gets_its_sockets_back() {
        let limits = Arc::new(Allowances::new(true));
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
        let limits = Allowances::new(true);
        let school = IpAddr::from([192, 0, 2, 1]);
        let wait = (0..=500).find_map(|_| limits.take_room(school).err()).unwrap();
        let since = limits.used.lock().unwrap().0;
        assert!((HOUR - since.elapsed()..=HOUR).contains(&wait), "{wait:?}");
    }
}
