//! Twin Cores: a character's two cores of laws, and the bridges between them.
//!
//! Each user has one endless instance, with no chance and one timer. `content` holds the numbers, `state` what
//! the owner has built, `rules` how that changes, and `present` what a client is told, so that it judges nothing.

mod content;
mod game;
mod present;
mod refusal;
mod review;
mod rules;
mod sheet;
mod sim;
mod state;
#[cfg(test)]
mod tests;

pub use game::TwinCores;
pub use review::review;

/// The messages of `proto/`.
#[allow(clippy::large_enum_variant)]
pub mod proto {
    include!(concat!(env!("OUT_DIR"), "/croupier.twin_cores.v1.rs"));

    pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

    impl From<event::Kind> for Event {
        fn from(kind: event::Kind) -> Self {
            Self { kind: Some(kind) }
        }
    }

    impl From<intent::Action> for Intent {
        fn from(action: intent::Action) -> Self {
            Self { expected_revision: None, action: Some(action) }
        }
    }
}
