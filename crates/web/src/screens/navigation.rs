//! Moving between addresses. Screens leave a [`Request`] here, and the router follows it.

use super::Shell;
use crate::platform::{dom, history, host};
use nearmiss_client::route::{Arrival, Route, RouteError, Trail};

/// Browsers refuse much longer addresses. A longer replay opens all the same, but cannot be read
/// back from its address.
const LONGEST_ADDRESS: usize = 500_000;

pub struct Request {
    pub destination: Destination,
    pub arrival: Arrival,
}

pub enum Destination {
    /// Whatever the address bar says.
    Address,
    /// A screen, or why there is none.
    Route(Result<Route, RouteError>),
}

pub struct Navigation {
    /// Rises whenever a screen is left, so that late answers for it are dropped.
    pub visit: u32,
    pub request: Option<Request>,
    trail: Trail,
    /// The address in its usual form, once it has been read.
    current: Option<String>,
    /// An embedded game has no menu: whatever leads there, or to another game, leads here.
    home: Option<Route>,
}

impl Navigation {
    pub fn new() -> Self {
        let trail = Trail::starting_at(history::mark());
        history::replace(&history::fragment(), trail.mark());
        dom::flag(&dom::get("html"), "data-embedded", host::is_embedded());
        Self { visit: 0, request: None, trail, current: None, home: None }
    }

    /// Call when a link, back or forward has changed the address.
    pub fn arrive(&mut self) {
        let arrival = self.trail.arrive(history::mark());
        self.open_in_place(&history::fragment(), arrival);
    }

    /// Opens an address without a step in the browser's history.
    pub fn open_in_place(&mut self, address: &str, arrival: Arrival) {
        history::replace(address, self.trail.mark());
        self.current = None;
        self.request = Some(Request { destination: Destination::Address, arrival });
    }

    /// Changes the address without opening its screen.
    pub fn replace(&mut self, route: &Route) {
        history::replace(&address(route), self.trail.mark());
        self.current = Some(address(route));
    }

    /// Call before `route` is opened. Returns where it really leads.
    pub fn settle_on(&mut self, route: Route) -> Route {
        // A frame may have been reloaded on its way through Settings.
        if host::is_embedded() && self.home.is_none() && !matches!(route, Route::Settings) {
            self.home = Some(route.clone());
        }
        if let Some(home) = self.home.clone() {
            let is_other_game =
                route.game().zip(home.game()).is_some_and(|(game, own)| game != own);
            if matches!(route, Route::Menu) || is_other_game {
                self.replace(&home);
                return home;
            }
        }
        self.current = Some(address(&route));
        route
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
        let navigation = &mut self.navigation;
        if navigation.current == Some(address(&route)) {
            return;
        }
        // A frame's history is its host's too, and going home is no step there.
        let is_going_home = matches!(route, Route::Menu) && navigation.home.is_some();
        if !is_going_home {
            navigation.trail.arrive(None);
            history::push(&address(&route), navigation.trail.mark());
        }
        self.open(Ok(route), arrival);
    }

    /// Goes back, or to the menu where that would leave the arcade.
    pub(super) fn back(&mut self) {
        if self.navigation.current == Some(address(&Route::Menu)) {
            return;
        }
        if self.navigation.trail.can_go_back() { history::back() } else { self.go(Route::Menu) }
    }

    /// Draws the screen afresh, as after a change of language.
    pub(super) fn reopen(&mut self) {
        // A screen that has just been asked for will be drawn afresh anyway.
        let request = Request { destination: Destination::Address, arrival: Arrival::Return };
        self.navigation.request.get_or_insert(request);
    }

    /// Shows a screen, or why there is none, and leaves the address as it is.
    pub(super) fn open(&mut self, route: Result<Route, RouteError>, arrival: Arrival) {
        self.navigation.request = Some(Request { destination: Destination::Route(route), arrival });
    }
}
