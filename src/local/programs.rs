//! Finding Postgres and Redis on this machine.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Where `./run` and `./test` put what they install from conda-forge.
const PROJECT_TOOLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.tools/bin");
/// Debian keeps each major version's programs in `VERSION/bin` here, off the `PATH`.
const DEBIAN_POSTGRES: &str = "/usr/lib/postgresql";

/// The folder with both `initdb` and `postgres`.
pub(super) fn postgres_folder() -> Result<PathBuf> {
    let mut folders = on_path().into_iter().chain(debian_postgres()).chain([PROJECT_TOOLS.into()]);
    folders
        .find(|folder| folder.join("initdb").is_file() && folder.join("postgres").is_file())
        .with_context(|| how_to_install("Postgres", "postgresql", "postgresql"))
}

/// One of the programs that come with the server, such as `pg_basebackup`.
pub(crate) fn postgres_tool(name: &str) -> Result<Command> {
    // The `PATH` may have links to only some of them.
    let program = postgres_folder()?.join("postgres").canonicalize()?.with_file_name(name);
    ensure!(program.is_file(), "Postgres is installed without {}", program.display());
    Ok(Command::new(program))
}

pub(super) fn redis_server() -> Result<PathBuf> {
    let folders = on_path().into_iter().chain([PROJECT_TOOLS.into()]);
    folders
        .flat_map(|folder| [folder.join("redis-server"), folder.join("valkey-server")])
        .find(|program| program.is_file())
        .with_context(|| how_to_install("Redis", "redis-server", "redis"))
}

fn on_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// Newest first.
fn debian_postgres() -> Vec<PathBuf> {
    let entries = fs::read_dir(DEBIAN_POSTGRES).into_iter().flatten().flatten();
    let mut versions: Vec<u32> =
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    versions.sort_by_key(|&version| Reverse(version));
    let folder = |version| Path::new(DEBIAN_POSTGRES).join(format!("{version}/bin"));
    versions.into_iter().map(folder).collect()
}

fn how_to_install(name: &str, debian: &str, homebrew: &str) -> String {
    format!(
        "{name} is not installed. Use ./run, which installs it, \
         or `apt-get install {debian}`, or `brew install {homebrew}`"
    )
}
