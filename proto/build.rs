use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=croupier");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);

    let public = compile("croupier/v1")?;
    // Encoded by protox, because prost's descriptor types would drop the `access` option.
    fs::write(out_dir.join("public_descriptors.bin"), public.encode_file_descriptor_set())?;

    let mut files = public.file_descriptor_set();
    let cluster = compile("croupier/cluster/v1")?.file_descriptor_set().file;
    files.file.extend(cluster.into_iter().filter(|file| file.package() == "croupier.cluster.v1"));
    let mut config = tonic_prost_build::Config::new();
    config.enable_type_names().btree_map(["."]);
    tonic_prost_build::configure()
        .codec_path("crate::codec::SmallBuffers")
        .enum_attribute(".", "#[allow(clippy::large_enum_variant)]")
        .compile_fds_with_config(files, config)?;
    Ok(())
}

fn compile(folder: &str) -> Result<protox::Compiler, Box<dyn Error>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = paths.collect::<Result<Vec<_>, _>>()?;
    paths.sort();
    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_imports(true).include_source_info(true).open_files(paths)?;
    Ok(compiler)
}
