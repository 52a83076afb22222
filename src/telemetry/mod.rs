//! How a node is observed: its log, its traces, and the operations port with its metrics and probes.

pub(crate) mod logs;
mod operations;
mod settings;
mod traces;
pub(crate) mod vitals;

pub(crate) use operations::Operations;
pub(crate) use settings::{OperationsSettings, TelemetrySettings};
pub(crate) use traces::Traces;
