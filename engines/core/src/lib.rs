//! The contract between a game and its host.
//!
//! A game implements [`Game`]: pure rules, handed their time and their seed. The host sees it through
//! [`Engine`], and keeps each running copy in an [`Instance`], which numbers inputs, remembers receipts
//! and builds each viewer's updates. Nothing here does I/O, so the match actor, the simulator and the
//! replay tool all run the same code.

mod allowance;
mod archive;
mod backlog;
mod content;
mod engine;
mod events;
mod game;
pub mod hooks;
mod input;
mod instance;
mod keepsakes;
mod outcome;
mod random;
mod receipts;
mod rejection;
pub mod sim;
pub mod stored;
pub mod text;
mod time;
mod update;
mod viewer;

pub use archive::{Archive, ArchivedStep};
pub use content::{ContentFault, ContentFiles, ContentHasher};
pub use engine::{Engine, Setup, engine, pack, unpack};
pub use events::{EncodedEvent, Events};
pub use game::{Deadline, Game, GameInfo, Lifetime, Message, Notice};
pub use input::{Entry, Input, Intent};
pub use instance::{Instance, ReplayError, StateHash};
pub use keepsakes::{CHECKPOINTS_MAX, Checkpoint, Heritage, Keepsakes, Packed, Profiles};
pub use outcome::{Outcome, SeatResult};
pub use prost_types::Any;
pub use random::{Dice, Seed};
pub use receipts::{RECEIPTS_PER_SENDER_MAX, Receipt};
pub use rejection::Rejection;
pub use time::{Timestamp, span_of};
pub use update::Update;
pub use viewer::{AgentId, Audience, Seat, Viewer};
