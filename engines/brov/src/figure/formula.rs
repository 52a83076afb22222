//! How a part of the figure follows the pose: a sum of products, such as `0.04 + 0.2*mouthOpen`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "Written")]
pub struct Formula(Vec<Term>);

/// A factor, and the signals that it multiplies.
#[derive(Clone, Serialize)]
struct Term(f64, Vec<String>);

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Number(f64),
    Text(String),
}

impl Formula {
    pub fn constant(value: f64) -> Self {
        Self(vec![Term(value, Vec::new())])
    }

    pub fn signals(&self) -> impl Iterator<Item = &String> {
        self.0.iter().flat_map(|Term(_, signals)| signals)
    }

    /// A signal that is not given counts as 0.
    pub fn of(&self, values: &BTreeMap<String, f64>) -> f64 {
        let value = |signal: &String| values.get(signal).copied().unwrap_or_default();
        let product = |Term(factor, signals): &Term| {
            signals.iter().fold(*factor, |product, signal| product * value(signal))
        };
        self.0.iter().map(product).sum()
    }
}

impl TryFrom<Written> for Formula {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let text = match written {
            Written::Number(value) => return Ok(Self::constant(value)),
            Written::Text(text) => text.replace(" - ", " + -1*"),
        };
        let read_term = |text: &str| {
            let mut term = Term(1.0, Vec::new());
            for factor in text.split('*') {
                match factor.parse::<f64>() {
                    Ok(number) => term.0 *= number,
                    Err(_) if factor.chars().all(char::is_alphabetic) => term.1.push(factor.into()),
                    Err(_) => return Err(format!("`{factor}` is neither a number nor a name")),
                }
            }
            Ok(term)
        };
        text.split(" + ").map(read_term).collect::<Result<_, _>>().map(Self)
    }
}
