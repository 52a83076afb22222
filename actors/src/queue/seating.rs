//! From waiting tickets to matches.

use std::time::Duration;

use croupier_engine::{Seed, Setup, Timestamp};
use croupier_services::cluster::StoreError;
use croupier_services::queues::Ticket;
use uuid::Uuid;

use super::QueueActor;
use crate::clock;
use crate::hosting::Halt;

/// After the database refuses a match, its users keep their places and wait this long.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Joins and leaves get their turn between bouts of this many.
const MATCHES_AT_ONCE: usize = 16;
/// Windows widen with time, so pairing is tried again this often.
const PAIR_EVERY: Duration = Duration::from_millis(500);
/// Up to this many tickets, a pass is cheap enough to make for each arrival.
const SHORT_LINE: usize = 64;

impl QueueActor {
    /// By the real time. `None` while there are too few to seat.
    pub(super) fn next_seating(&self) -> Option<Timestamp> {
        let is_ready = self.queue.pairing.is_none() || !self.planned.is_empty();
        let due = if is_ready {
            self.seat_not_before
        } else {
            self.seat_not_before.max(self.paired_at + PAIR_EVERY)
        };
        (self.line.len() >= self.queue.users).then_some(due)
    }

    pub(super) async fn seat_waiting_users(&mut self) -> Result<(), Halt> {
        self.plan();
        for _ in 0..MATCHES_AT_ONCE {
            let Some(users) = self.next_group().filter(|_| clock::now() >= self.seat_not_before)
            else {
                break;
            };
            self.try_to_seat(&users).await?;
        }
        self.metrics.set_length(self.line.len());
        Ok(())
    }

    /// The id of the match, if one came of it.
    pub(super) async fn try_to_seat(&mut self, users: &[Uuid]) -> Result<Option<Uuid>, Halt> {
        let id = Uuid::now_v7();
        match self.seat(users, id).await {
            Ok(true) => {
                self.forget_seated(users);
                return Ok(Some(id));
            }
            Ok(false) => self.line = self.tickets().list().await?.into_iter().collect(),
            Err(StoreError::Refused(error)) => {
                tracing::warn!(queue = self.queue.name, error, "could not create a match");
                self.seat_not_before = clock::now() + RETRY_AFTER;
            }
            Err(error) => return Err(error.into()),
        }
        Ok(None)
    }

    fn plan(&mut self) {
        let is_due = self.line.len() <= SHORT_LINE || self.paired_at + PAIR_EVERY <= clock::now();
        if let Some(pairing) =
            self.queue.pairing.as_ref().filter(|_| is_due && self.planned.is_empty())
        {
            let tickets: Vec<_> = self.line.iter().collect();
            let pairs = pairing.pair(&tickets, self.now()).into_iter();
            self.planned = pairs.map(|pair| pair.map(|index| tickets[index].user_id)).collect();
            self.paired_at = clock::now();
        }
    }

    fn next_group(&mut self) -> Option<Vec<Uuid>> {
        if self.queue.pairing.is_none() {
            let first: Vec<_> =
                self.line.iter().take(self.queue.users).map(|it| it.user_id).collect();
            return (first.len() == self.queue.users).then_some(first);
        }
        let is_waiting = |pair: &[Uuid; 2]| pair.iter().all(|&user| self.line.get(user).is_some());
        std::iter::from_fn(|| self.planned.pop_front()).find(is_waiting).map(Vec::from)
    }

    fn forget_seated(&mut self, users: &[Uuid]) {
        let seated: Vec<_> = users.iter().filter_map(|&user| self.line.remove(user)).collect();
        for ticket in &seated {
            self.metrics
                .seated_after(self.now().since(Timestamp::from_millis(ticket.queued_at_ms)));
        }
        if let [one, other] = &seated[..] {
            self.metrics.paired_with_gap((one.profile.rating - other.profile.rating).abs());
        }
    }

    /// The match's own shard starts it, at the first request or at its owner's next sweep.
    /// False if a ticket was gone, or had to go because the content no longer admits its entry.
    async fn seat(&self, users: &[Uuid], id: Uuid) -> Result<bool, StoreError> {
        let tickets = users.iter().filter_map(|&user| self.line.get(user));
        let is_outdated = |it: &&Ticket| {
            self.queue.engine.readmit(&self.queue.options, &it.entry, self.now()).is_err()
        };
        let outdated: Vec<_> = tickets.clone().filter(is_outdated).map(|it| it.user_id).collect();
        if !outdated.is_empty() {
            return self.tickets().remove(&outdated).await.map(|()| false);
        }
        let mut seed = Seed([0; 32]);
        getrandom::fill(&mut seed.0).expect("the operating system has random numbers");
        let entries = tickets.map(|ticket| ticket.entry.clone()).collect();
        let setup = Setup { options: self.queue.options.clone(), entries, seed };
        self.tickets().seat(users, id, &setup, self.queue.stakes).await
    }
}
