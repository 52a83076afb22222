use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Between them, these import every other file of the schema.
const ROOTS: [&str; 3] = [
    "croupier/vanguard/v1/event.proto",
    "croupier/vanguard/v1/prompt.proto",
    "croupier/vanguard/v1/query.proto",
];
/// The enums that a match's state holds.
const STORED_ENUMS: [&str; 6] =
    ["BattleStep", "DamageFace", "EndReason", "Mode", "Phase", "Purpose"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    // `include_dir!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=content");
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_imports(true).include_source_info(true).open_files(ROOTS)?;
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("descriptors.bin"), compiler.encode_file_descriptor_set())?;

    let mut config = prost_build::Config::new();
    config.enable_type_names().type_name_domain(["."], "type.googleapis.com");
    for name in STORED_ENUMS {
        let path = format!(".croupier.vanguard.v1.{name}");
        config.enum_attribute(path, "#[derive(serde::Serialize, serde::Deserialize)]");
    }
    Ok(config.compile_fds(compiler.file_descriptor_set())?)
}
