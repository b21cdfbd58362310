//! What stands around every handler: limits on the way in, headers and the log on the way out.

use crate::{CONTENT_POLICY, Shared, error::HttpError};
use axum::{
    body::{Body, HttpBody},
    extract::{ConnectInfo, Request},
    http::{HeaderMap, HeaderValue, Method, Uri, header},
    middleware::Next,
    response::Response,
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use http_body_util::{BodyExt, Limited};
use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::atomic::{AtomicUsize, Ordering},
    time::Instant,
};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

const LARGEST_BODY: usize = 1 << 20;
/// Most runs fit in this. Larger bodies share [`LARGE_BODIES`] bytes of memory.
const ORDINARY_BODY: usize = 8 << 10;
const LARGE_BODIES: usize = 32 << 20;
/// A body may take this many times as long as the headers.
const BODY_TIME_FACTOR: u32 = 2;

/// An address may use this many seconds of its allowance at once.
const BURST_SECONDS: u32 = 30;
const READS_FOR_A_WRITE: u32 = 10;
/// Idle addresses are forgotten once in this many requests.
const SWEEP_EVERY: usize = 4096;

/// Whom a request is counted against.
#[derive(Clone, Copy)]
pub struct Client(pub IpAddr);

pub struct RequestLimits {
    reads: Option<DefaultKeyedRateLimiter<IpAddr>>,
    writes: Option<DefaultKeyedRateLimiter<IpAddr>>,
    requests: AtomicUsize,
    large_bodies: Semaphore,
}

impl RequestLimits {
    pub fn new(writes_a_second: u32) -> Self {
        let limiter = |rate: u32| {
            let burst = NonZeroU32::new(rate.saturating_mul(BURST_SECONDS))?;
            Some(RateLimiter::keyed(Quota::per_second(NonZeroU32::new(rate)?).allow_burst(burst)))
        };
        Self {
            reads: limiter(writes_a_second.saturating_mul(READS_FOR_A_WRITE)),
            writes: limiter(writes_a_second),
            requests: AtomicUsize::new(0),
            large_bodies: Semaphore::new(LARGE_BODIES),
        }
    }

    /// Memory is taken as the bytes arrive, so that a promised length reserves nothing.
    async fn receive(&self, body: &mut Body) -> Result<(Vec<u8>, SemaphorePermit<'_>), HttpError> {
        let take = |bytes: usize| {
            self.large_bodies.try_acquire_many(bytes as u32).or(Err(HttpError::Busy))
        };
        let mut bytes = Vec::new();
        let mut memory = take(0)?;
        loop {
            if body.size_hint().lower().saturating_add(bytes.len() as u64) > LARGEST_BODY as u64 {
                return Err(HttpError::TooLarge);
            }
            let needed = bytes.len().saturating_sub(ORDINARY_BODY);
            memory.merge(take(needed - memory.num_permits())?);
            let Some(frame) = body.frame().await else { return Ok((bytes, memory)) };
            let frame = frame.map_err(|error| HttpError::Malformed(error.to_string()))?;
            bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
        }
    }

    fn count(&self, client: IpAddr, method: &Method) -> Result<(), HttpError> {
        let earlier_requests = self.requests.fetch_add(1, Ordering::Relaxed);
        if earlier_requests.is_multiple_of(SWEEP_EVERY) {
            for limiter in self.reads.iter().chain(&self.writes) {
                limiter.retain_recent();
            }
        }
        let limiter = if method.is_safe() { &self.reads } else { &self.writes };
        let Some(limiter) = limiter else { return Ok(()) };
        limiter.check_key(&client).map_err(|until| {
            HttpError::TooOften(until.wait_time_from(limiter.clock().now()).as_secs() + 1)
        })
    }
}

/// Counts the request against its address, and reads its whole body within the limits.
pub async fn admit(
    server: Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    let (mut head, mut body) = request.into_parts();
    let client = client(peer.ip(), &head.headers, &server.config.proxies);
    head.extensions.insert(Client(client));
    let time_limit = server.config.time_limit * BODY_TIME_FACTOR;
    let counted =
        if is_parcel(&head.uri) { Ok(()) } else { server.limits.count(client, &head.method) };
    let received = match counted {
        Ok(()) => timeout(time_limit, server.limits.receive(&mut body))
            .await
            .or(Err(HttpError::TooSlow))?,
        Err(refusal) => Err(refusal),
    };
    let (bytes, _memory) = match received {
        Ok(received) => received,
        Err(refusal) => {
            tokio::spawn(timeout(time_limit, discard(body)));
            return Err(refusal);
        }
    };
    Ok(next.run(Request::from_parts(head, bytes.into())).await)
}

/// These stand in for a socket's frames. So they have its limits, and stay out of the log.
fn is_parcel(uri: &Uri) -> bool {
    uri.path().starts_with("/api/rooms/") && uri.path().ends_with("/messages")
}

/// Closing on a client that is still sending resets the connection, and it never sees the answer.
async fn discard(body: Body) {
    let mut body = Limited::new(body, 8 * LARGEST_BODY);
    while let Some(Ok(_)) = body.frame().await {}
}

/// Whom to count a request against: the nearest sender that is not one of our proxies.
fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").iter().rev();
    let mut senders = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
    let mut client = peer.to_canonical();
    while proxies.contains(&client)
        && let Some(sender) = senders.next()
        && let Some(sender) = parse_address(sender.trim())
    {
        client = sender.to_canonical();
    }
    match client {
        // One subscriber has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// With or without a port.
fn parse_address(text: &str) -> Option<IpAddr> {
    match text.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => text.parse().ok(),
    }
}

/// Adds the headers of every answer, and logs the writes and the refusals.
pub async fn finish(request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let uri = request.uri().clone();
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let error = response.extensions().get::<HttpError>().map(HttpError::code);
    let status = response.status().as_u16();
    let ms = started.elapsed().as_millis() as u64;
    // Escaped, since a path may hold characters that a terminal obeys.
    let path = uri.path().escape_default();
    if response.status().is_server_error() {
        tracing::warn!(%method, %path, status, error, ms, "request");
    } else if error.is_some() || !(method.is_safe() || is_parcel(&uri)) {
        tracing::info!(%method, %path, status, error, ms, "request");
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(peer: &str, forwarded: &'static str) -> String {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", HeaderValue::from_static(forwarded));
        let proxies = ["10.0.0.1", "10.0.0.2"].map(|proxy| proxy.parse().unwrap());
        client(peer.parse().unwrap(), &headers, &proxies).to_string()
    }

    #[test]
    fn forwarded_addresses_are_believed_only_as_far_as_our_proxies_wrote_them() {
        assert_eq!(counted("192.0.2.9", "192.0.2.1"), "192.0.2.9");
        assert_eq!(counted("10.0.0.1", "192.0.2.7, 192.0.2.1:4000, 10.0.0.2"), "192.0.2.1");
        assert_eq!(counted("::ffff:10.0.0.1", "2001:db8::5"), "2001:db8::");
        assert_eq!(counted("10.0.0.1", "192.0.2.7, nonsense"), "10.0.0.1");
    }
}
