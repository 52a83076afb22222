//! The files that commands are given.

use std::fs::File;
use std::io::{Read, stdin};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const FILE_BYTES_MAX: usize = 64 << 20;

/// For a file whose format has no limit of its own.
pub(crate) fn read_whole(file: &Path) -> Result<Vec<u8>> {
    let bytes = read(file, FILE_BYTES_MAX)?;
    let mebibytes = FILE_BYTES_MAX >> 20;
    ensure!(bytes.len() <= FILE_BYTES_MAX, "{} is over {mebibytes} MiB", file.display());
    Ok(bytes)
}

/// A file, or standard input for `-`. It stops one byte past `bytes_max`, which is enough to refuse it.
pub(crate) fn read(file: &Path, bytes_max: usize) -> Result<Vec<u8>> {
    let read = || {
        let source: Box<dyn Read> =
            if file == "-" { Box::new(stdin()) } else { Box::new(File::open(file)?) };
        let mut bytes = Vec::new();
        source.take(bytes_max as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().with_context(|| format!("cannot read {}", file.display()))
}
