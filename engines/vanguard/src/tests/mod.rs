//! The rules, tested by playing them. Seat A takes the turn unless a test says otherwise.

mod asides;
mod battle;
mod catalogue;
mod clocks;
mod content;
mod decks;
mod economy;
mod golden;
mod intents;
mod lists;
mod modes;
mod progression;
mod scenarios;
mod secrets;
mod setup;
mod simulation;
mod table;
mod teams;
mod turn;

mod prelude {
    pub use croupier_engine::{Game, Viewer};

    pub use super::table::{GAME, Scene, Table, scene};
    pub use crate::proto::event::Kind;
    pub use crate::proto::{self, EndReason, Intent, Phase, PromptKind};
    pub use crate::state::Circle::*;
    pub use crate::state::Pile::{self, *};
    pub use crate::state::Player::{self, A, B};
}
