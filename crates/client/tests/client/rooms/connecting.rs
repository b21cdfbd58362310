//! A page finds its room over any network, and says what is wrong until it has.

use super::{assert_nothing_lost, survives};
use crate::classroom::Classroom;
use nearmiss_api::rooms::{Refusal, ToRoom};
use nearmiss_client::together::{RoomPage, RoomWarning};

fn trouble(class: &Classroom, page: usize) -> Option<RoomWarning> {
    class.pages[page].room.trouble(class.now as f64)
}

#[test]
fn after_a_minute_offline_a_page_is_back_within_three_seconds_in_a_browser_that_delays_sockets() {
    for tenths in 0..10 {
        let mut class = Classroom::calm(1);
        class.pages[1].is_offline = true;
        class.wait(60.0 + tenths as f32 / 10.0);
        assert_eq!(trouble(&class, 1), Some(RoomWarning::Unreachable));
        class.pages[1].is_offline = false;
        class.wait(3.0);
        assert_eq!(trouble(&class, 1), None);
        assert!(class.pages[1].socket.is_some());
    }
}

#[test]
fn where_no_socket_opens_plain_requests_carry_a_round_through_a_restart() {
    survives(|class| {
        class.pages[..=20].iter_mut().for_each(|page| page.blocks_sockets = true);
        class.kill_server();
        class.server.start();
        class.wait(15.0);
        class.stop_server();
        class.wait(3.0);
        class.server.start();
        class.wait(7.0);
        assert!(class.pages[0].socket.is_none() && class.pages[0].room.client.is_connected());
    });
}

#[test]
fn a_page_behind_a_proxy_joins_within_seconds_and_its_host_sees_it_play() {
    let mut class = Classroom::calm(0);
    let page = class.arrive("Ada");
    class.pages.iter_mut().for_each(|page| page.blocks_sockets = true);
    class.reload(0);
    class.wait(3.0);
    assert!(matches!(class.layout(page), RoomPage::Lobby { .. }));
    class.start_round();
    class.wait(10.0);
    let shown = class.pages[0].spectator.as_ref().unwrap().followers[0].shown().unwrap();
    assert!(class.client(page).tape_length() - shown < 120);
    class.await_results();
    assert_nothing_lost(&class, page..=page);
}

#[test]
fn a_page_that_cannot_reach_the_server_says_so_after_five_seconds() {
    let mut class = Classroom::calm(0);
    let page = class.arrive("Ada");
    class.pages[page].is_offline = true;
    class.wait(4.0);
    assert_eq!((class.layout(page), trouble(&class, page)), (RoomPage::Connecting, None));
    class.wait(1.5);
    assert_eq!(trouble(&class, page), Some(RoomWarning::Unreachable));
}

#[test]
fn a_closed_connection_gives_its_cause_until_the_page_is_back() {
    let mut class = Classroom::calm(1);
    (0..200).for_each(|_| class.forge(1, ToRoom::Here { is_asking: false }));
    class.until(|class| trouble(class, 1).is_some());
    assert_eq!(trouble(&class, 1), Some(RoomWarning::Reconnecting(Some(Refusal::TooFast))));
    class.wait(2.0);
    assert_eq!(trouble(&class, 1), None);
}

#[test]
fn the_invitation_follows_the_network_and_keeps_the_hosts_pick_while_that_lasts() {
    const LOCAL: &str = "http://127.0.0.1:8080/";
    let [vpn, wifi, hotspot] =
        ["10.8.0.2", "192.168.1.5", "172.20.10.2"].map(|ip| format!("http://{ip}:8080/"));
    let mut class = Classroom::calm(1);
    let mut site_with = |addresses: &[&String], picked: Option<&String>| {
        let addresses: Vec<_> = addresses.iter().copied().cloned().collect();
        class.server.room.as_mut().unwrap().set_addresses(&addresses);
        class.pages[0].room.picked_site = picked.cloned();
        class.wait(1.0);
        assert!(class.view(1).addresses.is_empty());
        class.pages[0].room.site(LOCAL)
    };
    assert_eq!(site_with(&[], None), None);
    assert_eq!(site_with(&[&vpn, &wifi], None).unwrap(), vpn);
    assert_eq!(site_with(&[&vpn, &wifi], Some(&wifi)).unwrap(), wifi);
    assert_eq!(site_with(&[&hotspot], Some(&wifi)).unwrap(), hotspot);
    assert_eq!(
        class.pages[0].room.sites("https://school.example/"),
        ["https://school.example/", &hotspot]
    );
}
