use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::stored::Stored;

/// A game's data as its authors write it: text files by their paths, with `/` between folders.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContentFiles(pub BTreeMap<String, String>);

impl Stored for ContentFiles {
    const NAME: &'static str = "content";
    const VERSION: u8 = 1;
    const COMPRESSED: bool = true;
}

impl<P: Into<String>, T: Into<String>> FromIterator<(P, T)> for ContentFiles {
    fn from_iter<I: IntoIterator<Item = (P, T)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, text)| (path.into(), text.into())).collect())
    }
}

/// One thing that is wrong with a game's content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ContentFault {
    pub file: String,
    /// Counted from 1. `None` for a fault of the whole file.
    pub line: Option<u32>,
    pub cause: String,
}

impl fmt::Display for ContentFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}
