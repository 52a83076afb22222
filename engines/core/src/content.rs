use std::collections::BTreeMap;
use std::fmt;

use include_dir::Dir;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::stored::Stored;

const VERSION_BYTES: usize = 6;

/// A game's data as its authors write it: text files by their paths, with `/` between folders.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContentFiles(pub BTreeMap<String, String>);

impl ContentFiles {
    /// The text files of a folder that `include_dir!` has embedded, and of those below it.
    pub fn embedded(folder: &Dir) -> Self {
        let own = folder.files().filter_map(|file| {
            let path = file.path().to_string_lossy().replace('\\', "/");
            Some((path, file.contents_utf8()?.to_owned()))
        });
        own.chain(folder.dirs().flat_map(|below| Self::embedded(below).0)).collect()
    }
}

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

/// Names a version of a game's content, by the files that the game reads.
#[derive(Default)]
pub struct ContentHasher(Sha256);

impl ContentHasher {
    pub fn add(&mut self, path: &str, text: &str) {
        self.0.update(format!("{path}\0{text}\0"));
    }

    pub fn version(self) -> String {
        hex::encode(&self.0.finalize()[..VERSION_BYTES])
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
