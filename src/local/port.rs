use std::collections::VecDeque;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::ops::Range;

use parking_lot::Mutex;
use tokio::net::TcpSocket;

/// Below the range from which the kernel numbers outgoing connections.
const PORTS: Range<u16> = 12_000..32_768;
const ATTEMPTS_MAX: usize = 1_000;
/// Each reservation holds a file descriptor, so the oldest are let go.
const RESERVATIONS_MAX: usize = 256;

/// A TCP port is reserved by holding the UDP port of the same number: that leaves it free to listen on,
/// shows in every process, and ends with this one.
static RESERVATIONS: Mutex<VecDeque<UdpSocket>> = Mutex::new(VecDeque::new());

/// A free TCP port on loopback that no other caller, in this process or another, is given meanwhile.
pub fn free_port() -> io::Result<u16> {
    for _ in 0..ATTEMPTS_MAX {
        let address = (Ipv4Addr::LOCALHOST, fastrand::u16(PORTS));
        let Ok(reservation) = UdpSocket::bind(address) else { continue };
        if can_bind(address.into()).is_err() {
            continue;
        }
        let mut reservations = RESERVATIONS.lock();
        if reservations.len() == RESERVATIONS_MAX {
            reservations.pop_front();
        }
        reservations.push_back(reservation);
        return Ok(address.1);
    }
    Err(io::Error::new(io::ErrorKind::AddrInUse, format!("no free port in {PORTS:?}")))
}

/// Binds without listening: a listener could linger in a child that another thread is just starting.
pub(crate) fn can_bind(address: SocketAddr) -> io::Result<()> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    socket.set_reuseaddr(true)?;
    socket.bind(address)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn ports_are_distinct_and_can_be_listened_on() {
        let ports: BTreeSet<_> = (0..200).map(|_| free_port().unwrap()).collect();
        assert_eq!(ports.len(), 200);
        for port in ports {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).unwrap();
        }
    }

    #[test]
    fn a_port_with_a_listener_is_not_free() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        assert!(can_bind(listener.local_addr().unwrap()).is_err());
    }
}
