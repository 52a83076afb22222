use serde::{Deserialize, Serialize};

use crate::{Audience, Seat, Viewer};

/// Collects what one input caused, each event with those who may know of it.
///
/// A viewer who is given no event is not told that the input happened, and their sequence number stays
/// as it was. That is how a choice made in a hidden zone stays hidden. So whatever changes someone's view
/// or prompt must also give them an event; the simulator checks this.
#[derive(Debug)]
pub struct Events<E> {
    emitted: Vec<(Audience, E)>,
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self { emitted: Vec::new() }
    }
}

impl<E> Events<E> {
    pub fn emit(&mut self, audience: Audience, event: impl Into<E>) {
        self.emitted.push((audience, event.into()));
    }

    pub fn public(&mut self, event: impl Into<E>) {
        self.emit(Audience::Public, event);
    }

    /// One happening told two ways: in full to `seat`, and without its secret to everyone else.
    pub fn secret(&mut self, seat: Seat, for_seat: impl Into<E>, for_others: impl Into<E>) {
        self.emit(Audience::Only(seat), for_seat);
        self.emit(Audience::Except(seat), for_others);
    }

    pub fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = &E> {
        self.emitted
            .iter()
            .filter(move |(audience, _)| audience.includes(viewer))
            .map(|(_, event)| event)
    }

    pub fn is_empty(&self) -> bool {
        self.emitted.is_empty()
    }
}

impl<E: prost::Message> Events<E> {
    pub(crate) fn encode(&self) -> Vec<EncodedEvent> {
        let encode = |(audience, event): &(Audience, E)| EncodedEvent {
            audience: *audience,
            body: event.encode_to_vec(),
        };
        self.emitted.iter().map(encode).collect()
    }
}

/// An event as the host keeps it: readable with the game's schema alone, whatever becomes of its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncodedEvent {
    pub audience: Audience,
    pub body: Vec<u8>,
}
