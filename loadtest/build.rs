use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let files = protox::compile(["croupier/floor/v1/floor.proto"], ["proto"])?;
    Ok(tonic_prost_build::configure().build_client(false).compile_fds(files)?)
}
