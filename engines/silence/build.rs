use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const PACKAGE: &str = ".croupier.silence.v1";
/// Between them, these import every other file of the schema.
const ROOTS: [&str; 2] = ["croupier/silence/v1/event.proto", "croupier/silence/v1/query.proto"];
const SERDE: &str = "#[derive(serde::Serialize, serde::Deserialize)]";
/// The enums and messages that a shift's state or the story's files hold.
const STORED_ENUMS: &str =
    "Act ConsoleStage Ending Halt Item Mode Neutralisation Person Place SignalType Tool";
const STORED_MESSAGES: &str = "Profile Report Score Settings Text";

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` does not notice a new file by itself.
    for folder in ["content", "proto"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut config = prost_build::Config::new();
    for name in STORED_ENUMS.split(' ') {
        let attributes = format!("{SERDE} #[serde(rename_all = \"snake_case\")]");
        config.enum_attribute(format!("{PACKAGE}.{name}"), attributes);
    }
    for name in STORED_MESSAGES.split(' ') {
        let attributes = format!("{SERDE} #[serde(deny_unknown_fields)]");
        config.message_attribute(format!("{PACKAGE}.{name}"), attributes);
    }
    config.btree_map(["."]).enable_type_names().type_name_domain(["."], "type.googleapis.com");

    let mut schema = protox::Compiler::new(["proto"])?;
    schema.include_imports(true).include_source_info(true).open_files(ROOTS)?;
    let descriptors = PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin");
    fs::write(descriptors, schema.encode_file_descriptor_set())?;
    Ok(config.compile_fds(schema.file_descriptor_set())?)
}
