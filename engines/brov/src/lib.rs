//! BroV: a mascot that shows what its owner's coding agents are doing, and relays their requests.
//!
//! `rules` holds integers only, and emits timestamped cues. [`motion`] turns cues and a time into a pose,
//! and [`figure`] turns a pose into shapes; both follow the [`Rig`] in `content/`. `hooks` reads an agent's
//! HTTP calls, and [`export`] draws the reference sheets.

mod colour;
pub mod export;
pub mod figure;
mod game;
mod hooks;
pub mod motion;
pub mod proto;
mod rig;
mod rules;
mod sim;
#[cfg(test)]
mod tests;

pub use game::Brov;
pub use hooks::CodingAgentHooks;
pub use rig::Rig;
