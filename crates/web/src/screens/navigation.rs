//! Moving between addresses.

use super::{Shell, router};
use crate::platform::{dom, history, host};
use nearmiss_client::route::{Arrival, Route, RouteError, Trail};

/// Browsers refuse much longer addresses. A longer replay opens all the same, and only a reload
/// loses it.
const LONGEST_ADDRESS: usize = 500_000;

pub struct Navigation {
    /// Rises whenever a screen is left, so that late answers for it are dropped.
    pub visit: u32,
    trail: Trail,
    /// An embedded game has no menu: whatever leads there, or to another game, leads here.
    home: Option<Route>,
}

pub fn current() -> Result<Route, RouteError> {
    history::fragment().parse()
}

impl Navigation {
    pub fn new() -> Self {
        let trail = Trail::starting_at(history::mark());
        history::replace(&history::fragment(), trail.mark());
        dom::flag(&dom::get("html"), "data-embedded", host::is_embedded());
        // A frame may have been reloaded on its way through Settings.
        let is_home = |route: &Route| host::is_embedded() && *route != Route::Settings;
        Self { visit: 0, trail, home: current().ok().filter(is_home) }
    }

    /// Call when a link, back or forward has changed the address.
    pub fn arrive(&mut self) -> Arrival {
        let arrival = self.trail.arrive(history::mark());
        history::replace(&history::fragment(), self.trail.mark());
        arrival
    }

    /// Changes the address without opening its screen.
    pub fn replace(&self, route: &Route) {
        history::replace(&address(route), self.trail.mark());
    }

    /// Where `route` really leads.
    pub fn confine(&self, route: Route) -> Route {
        let is_other_game =
            |home: &Route| route.game().zip(home.game()).is_some_and(|(game, own)| game != own);
        let home = self.home.clone().filter(|home| route == Route::Menu || is_other_game(home));
        home.inspect(|home| self.replace(home)).unwrap_or(route)
    }
}

fn address(route: &Route) -> String {
    let mut address = route.to_string();
    address.truncate(LONGEST_ADDRESS);
    address
}

impl Shell {
    pub(super) fn go(&mut self, route: Route) {
        self.go_as(route, Arrival::Fresh);
    }

    pub(super) fn go_as(&mut self, route: Route, arrival: Arrival) {
        if current().as_ref() != Ok(&route) {
            let trail = &mut self.navigation.trail;
            trail.arrive(None);
            history::push(&address(&route), trail.mark());
            self.open(Ok(route), arrival);
        }
    }

    /// Goes back, or to the menu where that would leave the arcade.
    pub(super) fn back(&mut self) {
        match current() {
            Ok(Route::Menu) => {}
            _ if self.navigation.trail.can_go_back() => history::back(),
            _ => self.go(Route::Menu),
        }
    }

    /// Draws the screen afresh, as after a change of language.
    pub(super) fn reopen(&self) {
        self.open(current(), Arrival::Return);
    }

    /// Shows a screen, or why there is none, and leaves the address as it is.
    pub(super) fn open(&self, route: Result<Route, RouteError>, arrival: Arrival) {
        self.post(move |page| router::open(page, route, arrival));
    }
}
