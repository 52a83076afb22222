//! A client for any Croupier game. It finds a node that answers, and resumes and retries by itself.
//!
//! ```no_run
//! use croupier_client::{Any, Client, Event};
//!
//! # async fn play(deck: Any, decide: fn(&Any) -> Any) -> Result<(), Box<dyn std::error::Error>> {
//! let client = Client::new(["https://one.example:7400", "https://two.example:7400"])?;
//! client.login("aichi", "a long password").await?;
//! let match_id = client.find_match("casual", deck).await?;
//! let mut stream = client.play(&match_id).await?;
//! while let Some(event) = stream.next().await? {
//!     if let Event::Update(update) = event
//!         && let Some(prompt) = &update.prompt
//!         && stream.unanswered() == 0
//!     {
//!         stream.submit(decide(prompt))?;
//!     }
//! }
//! # Ok(())
//! # }
//! ```

mod account;
mod calls;
mod client;
mod connection;
mod event;
mod lobby;
mod nodes;
mod outbox;
mod raw;
mod retry;
mod stream;

pub use calls::{Call, new_key};
pub use client::{Client, Settings};
pub use croupier_proto::v1::{self, Failure};
pub use event::{Answer, Event, Verdict};
pub use nodes::SetupError;
pub use outbox::UNANSWERED_MAX;
pub use prost_types::Any;
pub use raw::{Raw, authorized};
pub use stream::MatchStream;
