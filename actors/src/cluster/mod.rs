//! Which node runs an actor, and how a call gets there.

mod credential;
mod membership;
mod peer;
mod peer_server;
mod placement;
mod router;

pub(crate) use credential::Credential;
pub(crate) use membership::{Membership, Standing};
pub(crate) use peer_server::serve_peers;
pub(crate) use router::Router;
