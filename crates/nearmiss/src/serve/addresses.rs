//! Where the server can be reached.

use qrcode::{QrCode, render::unicode::Dense1x2};
use std::{
    io::{self, IsTerminal},
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
};

/// The address for this machine, and those that others can use, the likeliest first.
pub fn urls(bound: SocketAddr) -> (String, Vec<String>) {
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    if !bound.ip().is_unspecified() {
        let own = url(bound.ip());
        return (own.clone(), Vec::from_iter((!bound.ip().is_loopback()).then_some(own)));
    }
    let mut cards = if_addrs::get_if_addrs().unwrap_or_default();
    cards.retain(|card| card.ip().is_ipv4() && !card.is_loopback() && !card.is_link_local());
    let ips = likeliest_first(cards.iter().map(|card| card.ip()).collect(), default_route().ok());
    let own = if bound.is_ipv4() {
        Ipv4Addr::LOCALHOST.into()
    } else {
        std::net::Ipv6Addr::LOCALHOST.into()
    };
    (url(own), ips.into_iter().map(url).collect())
}

fn likeliest_first(mut ips: Vec<IpAddr>, routed: Option<IpAddr>) -> Vec<IpAddr> {
    // Homes and schools use 192.168 and 10; containers and tunnels mostly use the rest.
    let is_unusual =
        |ip: &IpAddr| ["192.168.", "10."].map(|start| !ip.to_string().starts_with(start));
    ips.sort_by_key(|ip| (Some(*ip) != routed, is_unusual(ip)));
    ips
}

/// This machine's address on the adapter with the default route. Connecting a UDP socket sends
/// nothing, and the address is one that is kept for documentation.
fn default_route() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind("0.0.0.0:0")?;
    socket.connect("203.0.113.1:9")?;
    Ok(socket.local_addr()?.ip())
}

pub fn invitation(urls: &[String]) -> String {
    let Some(Ok(code)) = urls.first().map(QrCode::new) else { return String::new() };
    // Light modules are the ink, as on a dark terminal; the colours are set where they can be.
    let code =
        code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if io::stdout().is_terminal() && cfg!(unix) {
        ("\x1b[97;40m", "\x1b[0m")
    } else {
        ("", "")
    };
    let lines: String = code.lines().map(|line| format!("{on}{line}{off}\n")).collect();
    format!("Others can join at {}\n{lines}", urls.join(" or "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_adapter_with_the_default_route_comes_first() {
        let [docker, virtual_box, wifi] =
            ["172.17.0.1", "192.168.56.1", "10.2.0.7"].map(|ip| ip.parse::<IpAddr>().unwrap());
        let ips = vec![docker, virtual_box, wifi];
        assert_eq!(likeliest_first(ips.clone(), Some(wifi)), [wifi, virtual_box, docker]);
        assert_eq!(likeliest_first(ips, None), [virtual_box, wifi, docker]);
    }

    #[test]
    fn only_an_address_that_others_can_reach_gets_a_qr_code() {
        let invitation_on = |address: &str| invitation(&urls(address.parse().unwrap()).1);
        assert_eq!(invitation_on("127.0.0.1:8080"), "");
        let lan = invitation_on("192.168.1.5:8080");
        assert!(lan.starts_with("Others can join at http://192.168.1.5:8080/\n█"), "{lan}");
    }
}
