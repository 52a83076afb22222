//! How many connections each address has open, so that one cannot take all of a node's.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::address::subscriber;

pub struct Crowding {
    limit: u32,
    open: Mutex<HashMap<IpAddr, u32>>,
}

/// Counts for its address until it is dropped.
pub struct Admission {
    crowding: Arc<Crowding>,
    address: IpAddr,
}

impl Crowding {
    pub fn new(limit: u32) -> Arc<Self> {
        Arc::new(Self { limit, open: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Option<Admission> {
        let address = subscriber(peer);
        let mut open = self.open.lock();
        let count = open.entry(address).or_default();
        if *count >= self.limit {
            return None;
        }
        *count += 1;
        Some(Admission { crowding: Arc::clone(self), address })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.crowding.open.lock().entry(self.address) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
