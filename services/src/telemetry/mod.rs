//! What every layer needs to be observed. Exporting is the `croupier` package's business.

pub mod instruments;
mod sampling;
pub mod trace;

pub use sampling::Sampling;
