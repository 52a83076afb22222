use std::sync::LazyLock;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::figure::Figure;
use crate::motion::Motion;

const SCHEMA: u32 = 1;

/// The character as data. As JSON it has every default filled in and every outline worked out, so that
/// another client needs only the two small interpreters.
#[derive(Serialize)]
pub struct Rig {
    pub motion: Motion,
    pub figure: Figure,
}

impl Rig {
    pub fn built_in() -> &'static Self {
        static RIG: LazyLock<Rig> = LazyLock::new(|| {
            let motion = include_str!("../content/motion.yaml");
            let figure = include_str!("../content/figure.yaml");
            Rig::parse(motion, figure).expect("the tests load the built-in rig")
        });
        &RIG
    }

    /// Fails on the first name that stands for nothing.
    pub fn parse(motion: &str, figure: &str) -> Result<Self, String> {
        let mut motion: Motion = read("motion.yaml", motion)?;
        let figure: Figure = read("figure.yaml", figure)?;
        if [motion.schema, figure.schema] != [SCHEMA; 2] {
            return Err(format!("this build reads only schema {SCHEMA}"));
        }
        motion.prepare().map_err(|fault| format!("motion.yaml: {fault}"))?;
        figure.check(&motion).map_err(|fault| format!("figure.yaml: {fault}"))?;
        Ok(Self { motion, figure })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a rig is plain data")
    }
}

fn read<T: DeserializeOwned>(file: &str, yaml: &str) -> Result<T, String> {
    serde_saphyr::from_str(yaml).map_err(|error| format!("{file}: {error}"))
}
