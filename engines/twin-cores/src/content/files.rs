//! The layout of the two files.

use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{Boost, Fusion, Law, Level, NamedFusion};

pub const LAWS_FILE: &str = "laws.yaml";
pub const RULES_FILE: &str = "rules.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LawsFile {
    pub schema: u32,
    pub laws: Vec<Spanned<Law>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesFile {
    pub schema: u32,
    pub levels: Vec<Spanned<Level>>,
    pub resonance: Boost,
    pub fusion: Fusion,
    pub named_fusions: Vec<NamedFusion>,
    pub world_law: Boost,
}
