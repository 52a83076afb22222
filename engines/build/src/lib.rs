//! Compiles a game's schema from its `build.rs`, with no `protoc`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

pub use prost_build::Config;
use walkdir::WalkDir;

/// The attribute for a message or an enum that a game's state holds.
pub const SERDE: &str = "#[derive(serde::Serialize, serde::Deserialize)]";
const FOLDER: &str = "proto";

pub type Outcome = Result<(), Box<dyn Error>>;

/// Compiles every schema under the crate's `proto/` into `OUT_DIR`: a Rust file for each package, and
/// `descriptors.bin` for the game's `GameInfo`.
pub fn compile(config: &mut Config) -> Outcome {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut compiler = protox::Compiler::new([FOLDER])?;
    compiler.include_imports(true).include_source_info(true);
    for entry in WalkDir::new(FOLDER).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "proto") {
            compiler.open_file(path)?;
        }
    }
    let descriptors = PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin");
    fs::write(descriptors, compiler.encode_file_descriptor_set())?;

    // The host carries a game's messages in `Any`, which names their types.
    config.enable_type_names().type_name_domain(["."], "type.googleapis.com");
    Ok(config.compile_fds(compiler.file_descriptor_set())?)
}

/// For a game that embeds `content/` with `include_dir!`, which does not notice a new file by itself.
pub fn watch_content() {
    println!("cargo::rerun-if-changed=content");
}
