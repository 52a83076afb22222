//! How values are written to the database and to files: one byte of format version, then postcard.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Entry, Setup};

/// Favours speed: a snapshot or an archive is written while the match's players wait.
const COMPRESSION_LEVEL: i32 = 1;
/// Room for most journal entries, which are written a byte at a time.
const USUAL_ENTRY_BYTES: usize = 128;
/// Keeps a damaged or hostile file from filling memory.
const DECOMPRESSED_BYTES_MAX: u64 = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("the {name} is empty")]
    Empty { name: &'static str },
    #[error("the {name} has format version {found}, and this build reads version {known}")]
    UnknownVersion { name: &'static str, found: u8, known: u8 },
    #[error("the {name} is damaged: {cause}")]
    Damaged { name: &'static str, cause: String },
}

/// A value with a versioned stored form.
pub trait Stored: Serialize + DeserializeOwned {
    const NAME: &'static str;
    const VERSION: u8;
    const COMPRESSED: bool = false;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(USUAL_ENTRY_BYTES);
        bytes.push(Self::VERSION);
        if !Self::COMPRESSED {
            return postcard::to_extend(self, bytes).expect(ALWAYS_SERIALISES);
        }
        let packed = zstd::bulk::compress(&to_postcard(self), COMPRESSION_LEVEL);
        bytes.extend(packed.expect("compressing into memory cannot fail"));
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let name = Self::NAME;
        let (&found, body) = bytes.split_first().ok_or(FormatError::Empty { name })?;
        if found != Self::VERSION {
            return Err(FormatError::UnknownVersion { name, found, known: Self::VERSION });
        }
        let damaged = |cause: String| FormatError::Damaged { name, cause };
        let parsed = if Self::COMPRESSED {
            postcard::from_bytes(&decompress(body).map_err(|error| damaged(error.to_string()))?)
        } else {
            postcard::from_bytes(body)
        };
        parsed.map_err(|error| damaged(error.to_string()))
    }
}

impl Stored for Setup {
    const NAME: &'static str = "setup";
    const VERSION: u8 = 1;
}

impl Stored for Entry {
    const NAME: &'static str = "journal entry";
    const VERSION: u8 = 1;
}

const ALWAYS_SERIALISES: &str = "stored values are plain data, which always serialises";

pub(crate) fn to_postcard(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect(ALWAYS_SERIALISES)
}

fn decompress(packed: &[u8]) -> std::io::Result<Vec<u8>> {
    use std::io::Read;

    let mut plain = Vec::new();
    zstd::Decoder::with_buffer(packed)?.take(DECOMPRESSED_BYTES_MAX).read_to_end(&mut plain)?;
    Ok(plain)
}
