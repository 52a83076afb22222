//! Whose allowance an anonymous call spends.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use http::HeaderMap;
use http::request::Parts;

/// The far end of the request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub fn of_caller(head: &Parts, trusted_proxies: usize) -> IpAddr {
    let peer = head.extensions.get().map_or(Ipv4Addr::UNSPECIFIED.into(), |Peer(peer)| *peer);
    subscriber(forwarded(&head.headers, trusted_proxies).unwrap_or(peer))
}

/// Each proxy appends the address that called it. Whatever stands before those is the client's own word.
fn forwarded(headers: &HeaderMap, trusted_proxies: usize) -> Option<IpAddr> {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let hop = hops.rev().nth(trusted_proxies.checked_sub(1)?)?;
    str::from_utf8(hop).ok()?.trim().parse().ok()
}

/// One IPv6 subscriber has a whole /64.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn caller(peer: &str, forwarded_for: &str, trusted_proxies: usize) -> String {
        let request = http::Request::builder()
            .extension(Peer(peer.parse().unwrap()))
            .header("x-forwarded-for", forwarded_for);
        of_caller(&request.body(()).unwrap().into_parts().0, trusted_proxies).to_string()
    }

    #[test]
    fn only_trusted_proxies_may_name_the_caller() {
        let hops = "203.0.113.9, 198.51.100.7, 192.0.2.2";
        assert_eq!(caller("192.0.2.1", hops, 0), "192.0.2.1");
        assert_eq!(caller("192.0.2.1", hops, 1), "192.0.2.2");
        assert_eq!(caller("192.0.2.1", hops, 2), "198.51.100.7");
        assert_eq!(caller("192.0.2.1", "nonsense", 1), "192.0.2.1");
    }

    #[test]
    fn an_ipv6_network_is_one_caller() {
        assert_eq!(caller("2001:db8:0:1:a:b:c:d", "", 0), "2001:db8:0:1::");
        assert_eq!(caller("::ffff:192.0.2.1", "", 0), "192.0.2.1");
    }
}
