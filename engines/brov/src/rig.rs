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

/// Red, green and blue from 0 to 255, and opacity from 0 to 1.
pub type Rgba = [f64; 4];

/// Reads `#RRGGBB` or `#RRGGBBAA`.
pub fn parse_colour(text: &str) -> Result<Rgba, String> {
    let bytes = text.strip_prefix('#').and_then(|digits| hex::decode(digits).ok());
    match bytes.unwrap_or_default().into_iter().map(f64::from).collect::<Vec<_>>()[..] {
        [red, green, blue] => Ok([red, green, blue, 1.0]),
        [red, green, blue, alpha] => Ok([red, green, blue, alpha / 255.0]),
        _ => Err(format!("`{text}` is not a colour like #C49A6C")),
    }
}
