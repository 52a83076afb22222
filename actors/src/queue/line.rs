//! The tickets that wait in one queue.

use std::collections::{BTreeMap, HashMap};

use croupier_engine::Timestamp;
use croupier_services::queues::Ticket;
use uuid::Uuid;

use crate::clock;

struct Waiting {
    ticket: Ticket,
    /// When its user was last known to be there, by the real time.
    seen_at: Timestamp,
}

#[derive(Default)]
pub(super) struct Line {
    /// By a number that rises with each arrival.
    waiting: BTreeMap<u64, Waiting>,
    places: HashMap<Uuid, u64>,
    arrivals: u64,
}

impl Line {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Ticket> {
        self.waiting.values().map(|waiting| &waiting.ticket)
    }

    pub fn get(&self, user: Uuid) -> Option<&Ticket> {
        Some(&self.waiting[self.places.get(&user)?].ticket)
    }

    /// It replaces a lapsed ticket of the same user.
    pub fn push(&mut self, ticket: Ticket) {
        self.remove(ticket.user_id);
        self.arrivals += 1;
        self.places.insert(ticket.user_id, self.arrivals);
        self.waiting.insert(self.arrivals, Waiting { ticket, seen_at: clock::now() });
    }

    pub fn remove(&mut self, user: Uuid) -> Option<Ticket> {
        self.waiting.remove(&self.places.remove(&user)?).map(|waiting| waiting.ticket)
    }

    pub fn note_seen(&mut self, user: Uuid) {
        if let Some(waiting) = self.places.get(&user).and_then(|place| self.waiting.get_mut(place))
        {
            waiting.seen_at = clock::now();
        }
    }

    pub fn unseen_for(&self, span: std::time::Duration) -> Vec<Uuid> {
        let now = clock::now();
        let unseen = self.waiting.values().filter(|waiting| waiting.seen_at + span <= now);
        unseen.map(|waiting| waiting.ticket.user_id).collect()
    }
}

impl FromIterator<Ticket> for Line {
    fn from_iter<I: IntoIterator<Item = Ticket>>(tickets: I) -> Self {
        let mut line = Self::default();
        tickets.into_iter().for_each(|ticket| line.push(ticket));
        line
    }
}
