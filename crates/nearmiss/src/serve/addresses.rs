//! Where the server can be reached.

use qrcode::{QrCode, render::unicode::Dense1x2};
use socket2::SockRef;
use std::{
    io::{self, IsTerminal},
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs, UdpSocket},
};
use tokio::net::{TcpListener, TcpSocket};

/// Listens on the first address that `bind` stands for and that is free.
pub fn listen(bind: &str) -> io::Result<TcpListener> {
    let mut last_error = io::ErrorKind::AddrNotAvailable.into();
    for address in bind.to_socket_addrs()? {
        match listen_on(address) {
            Ok(listener) => return Ok(listener),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}

fn listen_on(address: SocketAddr) -> io::Result<TcpListener> {
    const WAITING_CONNECTIONS: u32 = 1024;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    if address.is_ipv6() {
        // The addresses that are printed for [::] are IPv4, which Windows leaves out unless asked.
        SockRef::from(&socket).set_only_v6(false)?;
    }
    // A restart can then take the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

pub struct Urls {
    /// For this machine.
    pub own: String,
    /// For other machines, the likeliest first.
    pub join: Vec<String>,
}

pub fn urls(bound: SocketAddr) -> Urls {
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    if !bound.ip().is_unspecified() {
        let own = url(bound.ip());
        let join = if bound.ip().is_loopback() { Vec::new() } else { vec![own.clone()] };
        return Urls { own, join };
    }
    let mut adapters = if_addrs::get_if_addrs().unwrap_or_default();
    adapters.retain(|adapter| {
        adapter.ip().is_ipv4() && !adapter.is_loopback() && !adapter.is_link_local()
    });
    let ips = likeliest_first(
        adapters.iter().map(|adapter| adapter.ip()).collect(),
        default_route().ok(),
    );
    Urls { own: url(Ipv4Addr::LOCALHOST.into()), join: ips.into_iter().map(url).collect() }
}

fn likeliest_first(mut ips: Vec<IpAddr>, routed: Option<IpAddr>) -> Vec<IpAddr> {
    // Homes and schools use 192.168 and 10; containers and tunnels mostly use the rest.
    let order = |ip: &IpAddr| {
        let text = ip.to_string();
        if Some(*ip) == routed {
            0
        } else if text.starts_with("192.168.") {
            1
        } else if text.starts_with("10.") {
            2
        } else {
            3
        }
    };
    ips.sort_by_key(order);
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

    #[tokio::test]
    async fn the_address_that_is_printed_for_every_ipv6_address_is_served() {
        if std::net::TcpListener::bind("[::]:0").is_err() {
            return assert!(listen("[::]:0").is_err(), "with no IPv6, nothing is printed");
        }
        let listener = listen("[::]:0").unwrap();
        let bound = listener.local_addr().unwrap();
        assert_eq!(urls(bound).own, format!("http://127.0.0.1:{}/", bound.port()));
        assert!(!SockRef::from(&listener).only_v6().unwrap());
        std::net::TcpStream::connect((Ipv4Addr::LOCALHOST, bound.port())).unwrap();
    }

    #[test]
    fn only_an_address_that_others_can_reach_gets_a_qr_code() {
        let invitation_on = |address: &str| invitation(&urls(address.parse().unwrap()).join);
        assert_eq!(invitation_on("127.0.0.1:8080"), "");
        let lan = invitation_on("192.168.1.5:8080");
        assert!(lan.starts_with("Others can join at http://192.168.1.5:8080/\n█"), "{lan}");
    }
}
