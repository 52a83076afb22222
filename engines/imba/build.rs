use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Between them, these import every other file of the schema.
const ROOTS: [&str; 2] = ["croupier/imba/v1/query.proto", "croupier/imba/v1/view.proto"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    // `include_dir!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=content");
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_imports(true).include_source_info(true).open_files(ROOTS)?;
    let descriptors = PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin");
    fs::write(descriptors, compiler.encode_file_descriptor_set())?;

    // Nearly all of a run is public, so its state and its content are made of these messages.
    prost_build::Config::new()
        .enable_type_names()
        .type_name_domain(["."], "type.googleapis.com")
        .type_attribute(".", "#[derive(serde::Serialize, serde::Deserialize)]")
        .enum_attribute(".", r#"#[serde(rename_all = "snake_case")]"#)
        .message_attribute(".croupier.imba.v1.Text", "#[serde(deny_unknown_fields)]")
        .message_attribute(
            ".croupier.imba.v1.Scores",
            r#"#[serde(from = "[i32; 3]", into = "[i32; 3]")]"#,
        )
        .compile_fds(compiler.file_descriptor_set())?;
    Ok(())
}
