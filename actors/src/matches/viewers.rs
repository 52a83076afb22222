//! The streams attached to one match, and the seats that have none.

use std::collections::BTreeMap;
use std::time::Duration;

use croupier_engine::{Instance, Lifetime, Seat, Timestamp, Update, Viewer};
use croupier_proto::cluster::v1::Attach;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::Failure;
use tonic::Code;

use crate::hosting::{Subscriber, SubscriberId};
use crate::wire;
use crate::{clock, failures};

const SPECTATORS_MAX: usize = 256;
/// Streams on the seat of an endless instance.
const DEVICES_MAX: usize = 16;

struct Stream {
    viewer: Viewer,
    subscriber: Subscriber,
    opened_at_ms: u64,
    /// The last update that it was sent.
    seq: u64,
    /// Empty but within [`Viewers::publish`].
    unsent: Vec<Update>,
}

pub(super) struct Viewers {
    streams: Vec<Stream>,
    /// Seats without a stream that are not taken for gone until the given time.
    awaited: BTreeMap<Seat, Timestamp>,
    grace: Duration,
}

impl Viewers {
    /// A match that has just started or moved has no streams, and expects every seat.
    pub fn new(seats: u8, grace: Duration) -> Self {
        let mut viewers = Self { streams: Vec::new(), awaited: BTreeMap::new(), grace };
        Seat::all(seats).for_each(|seat| viewers.expect(seat));
        viewers
    }

    pub fn is_empty(&self) -> bool {
        self.streams.is_empty() && self.awaited.is_empty()
    }

    pub fn holds(&self, seat: Seat) -> bool {
        self.streams.iter().any(|stream| stream.viewer == Viewer::Seat(seat))
    }

    pub fn expect(&mut self, seat: Seat) {
        self.awaited.insert(seat, clock::now() + self.grace);
    }

    pub fn next_give_up(&self) -> Option<Timestamp> {
        self.awaited.values().min().copied()
    }

    /// A seat whose time to attach has run out.
    pub fn give_up(&mut self, now: Timestamp) -> Option<Seat> {
        self.awaited.extract_if(.., |_, until| *until <= now).next().map(|(seat, _)| seat)
    }

    /// Makes room for a stream, which in a finite match ends the seat's present one.
    pub fn make_room(
        &mut self,
        viewer: Viewer,
        attach: &Attach,
        lifetime: Lifetime,
    ) -> Result<(), Failure> {
        let limit = match (viewer, lifetime) {
            (Viewer::Seat(_), Lifetime::Finite) => return self.take_over(viewer, attach),
            (Viewer::Seat(_), Lifetime::Endless) => DEVICES_MAX,
            _ => SPECTATORS_MAX,
        };
        let alike = self.streams.iter().filter(|stream| stream.viewer == viewer).count();
        if alike < limit { Ok(()) } else { Err(failures::too_many_viewers(limit)) }
    }

    fn take_over(&mut self, viewer: Viewer, attach: &Attach) -> Result<(), Failure> {
        let taken_over =
            || Failure::new(Code::Aborted, "SEAT_TAKEN_OVER", "a newer stream holds this seat");
        let Some(index) = self.streams.iter().position(|stream| stream.viewer == viewer) else {
            return Ok(());
        };
        if attach.opened_at_ms < self.streams[index].opened_at_ms {
            // A first attach may have waited in a cut link while its client went round by another node.
            // If it only comes from a slow clock, a retry wins.
            let overtaken = || failures::unavailable("a later attach to this seat came first");
            return Err(if attach.following { taken_over() } else { overtaken() });
        }
        self.streams.swap_remove(index).subscriber.end(taken_over());
        Ok(())
    }

    /// Sends the stream what it has missed, and from then on every update.
    pub fn add(
        &mut self,
        viewer: Viewer,
        attach: &Attach,
        subscriber: Subscriber,
        instance: &Instance,
    ) {
        let seq = instance.seq(viewer);
        let missed = match attach.after_seq {
            // A stream ends on an outcome, so it must be sent one even if it has seen it before.
            Some(seen) if !(seen == seq && instance.is_over()) => {
                instance.updates_after(viewer, seen)
            }
            _ => vec![instance.resync(viewer)],
        };
        // If the other end has gone already, word of that is next in the mailbox.
        let _ =
            subscriber.accept() && missed.into_iter().all(|update| subscriber.push(body(update)));
        self.streams.push(Stream {
            viewer,
            subscriber,
            opened_at_ms: attach.opened_at_ms,
            seq,
            unsent: Vec::new(),
        });
        if let Viewer::Seat(seat) = viewer {
            self.awaited.remove(&seat);
        }
    }

    /// The seat that this leaves without a stream, if any.
    pub fn remove(&mut self, id: SubscriberId) -> Option<Seat> {
        let index = self.streams.iter().position(|stream| stream.subscriber.id() == id)?;
        match self.streams.swap_remove(index).viewer {
            Viewer::Seat(seat) if !self.holds(seat) => Some(seat),
            _ => None,
        }
    }

    /// Sends each stream the updates that it has not had. Call it only when all of `instance` is stored.
    ///
    /// `acknowledge` runs once they are all built. An acknowledgement then shares a packet with its update.
    pub fn publish(&mut self, instance: &Instance, acknowledge: impl FnOnce()) {
        let mut for_spectators: Option<Vec<Update>> = None;
        for stream in &mut self.streams {
            let Stream { viewer, seq, .. } = *stream;
            stream.seq = instance.seq(viewer);
            let build = || instance.updates_after(viewer, seq);
            stream.unsent = match viewer {
                _ if stream.seq == seq => continue,
                Viewer::Spectator => for_spectators.get_or_insert_with(build).clone(),
                _ => build(),
            };
        }
        acknowledge();
        let behind = self.streams.extract_if(.., |stream| {
            let mut updates = std::mem::take(&mut stream.unsent).into_iter();
            let is_sent = updates.all(|update| stream.subscriber.push(body(update)));
            // A closed stream stays until it is removed, which is what counts as a disconnect.
            !is_sent && !stream.subscriber.is_closed()
        });
        for viewer in behind.map(|stream| stream.viewer).collect::<Vec<_>>() {
            if let Viewer::Seat(seat) = viewer
                && !self.holds(seat)
            {
                self.expect(seat);
            }
        }
    }
}

fn body(update: Update) -> Body {
    Body::Update(wire::update(update))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hosting::Subscription;

    #[test]
    fn an_attach_that_arrives_after_a_later_one_leaves_the_seat_alone() {
        let viewer = Viewer::Seat(Seat(0));
        let mut viewers = Viewers::new(2, Duration::ZERO);
        let (subscriber, _subscription) = Subscription::new(drop);
        viewers.streams.push(Stream {
            viewer,
            subscriber,
            opened_at_ms: 2_000,
            seq: 1,
            unsent: Vec::new(),
        });
        let opened_at = |opened_at_ms| Attach { opened_at_ms, ..Attach::default() };

        assert!(viewers.take_over(viewer, &opened_at(1_000)).unwrap_err().is_transient());
        assert!(viewers.holds(Seat(0)));
        viewers.take_over(viewer, &opened_at(3_000)).unwrap();
        assert!(!viewers.holds(Seat(0)));
    }
}
