use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Intent, Rejection, Viewer};

/// How many of one sender's latest accepted intents can be retried.
pub const RECEIPTS_PER_SENDER_MAX: usize = 4096;

/// Proof that an intent was accepted. Every retry gets the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// The sender's update that shows the intent's effect.
    pub seq: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Receipts(BTreeMap<Viewer, Window>);

#[derive(Default, Serialize, Deserialize)]
struct Window {
    kept: VecDeque<Kept>,
    /// The start of each kept id. Nearly every intent is new, and these tell so from a sixteenth of the memory.
    tags: VecDeque<u16>,
    /// The `seq` of the newest receipt that was dropped.
    forgotten_through: u64,
}

/// Digests keep a receipt at 32 bytes, however long the id and the intent were.
#[derive(Serialize, Deserialize)]
struct Kept {
    id: [u8; 16],
    body: [u8; 8],
    receipt: Receipt,
}

impl Receipts {
    pub fn record(&mut self, intent: &Intent, receipt: Receipt) {
        let window = self.0.entry(intent.sender).or_default();
        if window.kept.len() == RECEIPTS_PER_SENDER_MAX
            && let Some(oldest) = window.kept.pop_front()
        {
            window.tags.pop_front();
            window.forgotten_through = oldest.receipt.seq;
        }
        let (id, body) = (digest(intent.id.as_bytes()), digest(&intent.body));
        window.tags.push_back(tag(id));
        window.kept.push_back(Kept { id, body, receipt });
    }

    /// `seen_seq` is the last update that the sender had when they first sent the intent. An intent takes
    /// effect after that update, so if it is older than the window, its receipt may have been dropped.
    pub fn find(&self, intent: &Intent, seen_seq: u64) -> Result<Option<Receipt>, Rejection> {
        let Some(window) = self.0.get(&intent.sender) else {
            return Ok(None);
        };
        let id = digest(intent.id.as_bytes());
        let find = || window.kept.iter().rev().find(|kept| kept.id == id);
        match window.tags.contains(&tag(id)).then(find).flatten() {
            Some(kept) if kept.body == digest(&intent.body) => Ok(Some(kept.receipt)),
            Some(_) => Err(Rejection::id_reused()),
            None if seen_seq < window.forgotten_through => Err(Rejection::new(
                "RETRY_TOO_OLD",
                format!("seen_seq is older than your last {RECEIPTS_PER_SENDER_MAX} intents"),
            )),
            None => Ok(None),
        }
    }
}

fn tag(id: [u8; 16]) -> u16 {
    u16::from_le_bytes([id[0], id[1]])
}

fn digest<const BYTES: usize>(data: &[u8]) -> [u8; BYTES] {
    let hash = Sha256::digest(data);
    std::array::from_fn(|index| hash[index])
}
