use serde::{Deserialize, Serialize};

use crate::{Audience, Message, Packed, Seat, Viewer, pack};

/// Collects what one input caused, each event with those who may know of it.
///
/// A viewer who is given no event is not told that the input happened, and their sequence number stays
/// as it was. That is how a choice made in a hidden zone stays hidden. So whatever changes someone's view
/// or prompt must also give them an event; the simulator checks this.
#[derive(Debug)]
pub struct Events<E> {
    emitted: Vec<(Audience, E)>,
    checkpoints: Vec<(String, Packed)>,
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self { emitted: Vec::new(), checkpoints: Vec::new() }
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

    /// Has the host keep the state, as this input leaves it, for [`crate::Game::fork`]. It replaces the user's
    /// checkpoint of the same name, and they are shown `summary`. Only an instance with one user keeps any.
    pub fn checkpoint(&mut self, name: impl Into<String>, summary: &impl Message) {
        self.checkpoints.push((name.into(), pack(summary).into()));
    }

    pub fn checkpoint_names(&self) -> impl Iterator<Item = &str> {
        self.checkpoints.iter().map(|(name, _)| name.as_str())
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
    pub(crate) fn encode(self) -> Effects {
        let encode = |(audience, event): &(Audience, E)| EncodedEvent {
            audience: *audience,
            body: event.encode_to_vec(),
        };
        Effects { events: self.emitted.iter().map(encode).collect(), checkpoints: self.checkpoints }
    }
}

/// [`Events`] with their type erased.
#[derive(Default)]
pub struct Effects {
    pub(crate) events: Vec<EncodedEvent>,
    /// Each one's name and summary.
    pub(crate) checkpoints: Vec<(String, Packed)>,
}

/// An event as the host keeps it: readable with the game's schema alone, whatever becomes of its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncodedEvent {
    pub audience: Audience,
    pub body: Vec<u8>,
}
