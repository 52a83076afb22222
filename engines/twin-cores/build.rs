use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const PACKAGE: &str = ".croupier.twin_cores.v1";
/// Between them, these import every other file of the schema.
const ROOTS: [&str; 3] = ["event", "intent", "query"];
/// The enums that content files name.
const AUTHORED_ENUMS: [&str; 4] = ["Core", "Rarity", "School", "Stat"];
/// The enums that an instance's state holds.
const STORED_ENUMS: [&str; 2] = ["Hint", "UndoObstacle"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let roots = ROOTS.map(|root| format!("croupier/twin_cores/v1/{root}.proto"));
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_imports(true).include_source_info(true).open_files(roots)?;
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("descriptors.bin"), compiler.encode_file_descriptor_set())?;

    let mut config = prost_build::Config::new();
    config.enable_type_names().type_name_domain(["."], "type.googleapis.com");
    for name in AUTHORED_ENUMS {
        let path = format!("{PACKAGE}.{name}");
        let unspecified = format!("{path}.{}_UNSPECIFIED", name.to_uppercase());
        config.enum_attribute(
            path,
            r#"#[derive(serde::Deserialize)] #[serde(rename_all = "lowercase")]"#,
        );
        config.field_attribute(unspecified, "#[serde(skip)]");
    }
    for name in STORED_ENUMS {
        config.enum_attribute(
            format!("{PACKAGE}.{name}"),
            "#[derive(serde::Serialize, serde::Deserialize)]",
        );
    }
    let authored = "#[derive(serde::Deserialize)] #[serde(deny_unknown_fields)]";
    config.message_attribute(format!("{PACKAGE}.Text"), authored);
    Ok(config.compile_fds(compiler.file_descriptor_set())?)
}
