use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Between them, these import every other file of the schema.
const ROOTS: [&str; 2] = ["croupier/brov/v1/event.proto", "croupier/brov/v1/intent.proto"];
/// The types that an instance's state holds. Changing one changes the rules version.
const STORED: &str = "Agent BotState Choice Cue Display Mode Outfit Question QuestionOption \
    Request Resolution Upload";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let mut config = prost_build::Config::new();
    config.enable_type_names().type_name_domain(["."], "type.googleapis.com");
    for name in STORED.split_whitespace() {
        let path = format!(".croupier.brov.v1.{name}");
        config.type_attribute(path, "#[derive(serde::Serialize, serde::Deserialize)]");
    }

    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_imports(true).include_source_info(true).open_files(ROOTS)?;
    let descriptors = PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin");
    fs::write(descriptors, compiler.encode_file_descriptor_set())?;
    Ok(config.compile_fds(compiler.file_descriptor_set())?)
}
