//! The game client's releases and their signed manifests, news, and the service's status.

pub mod articles;
pub mod channels;
mod files;
mod key;
pub mod manifests;
mod noticeboard;
pub mod versions;

pub use self::key::ReleaseKey;
pub use self::noticeboard::{Noticeboard, set_notice};
