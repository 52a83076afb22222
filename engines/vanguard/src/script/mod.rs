//! Boards and moves as YAML describes them. Scenarios and the tutorial are both written this way.

pub mod form;
pub mod given;
pub mod mover;
pub mod names;
pub mod stage;
pub mod yaml;

use serde::Serialize;
use serde_saphyr::Spanned;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    pub line: u64,
    pub cause: String,
}

impl Failure {
    pub(crate) fn at<T>(source: &Spanned<T>, cause: impl Into<String>) -> Self {
        Self { line: source.referenced.line(), cause: cause.into() }
    }
}
