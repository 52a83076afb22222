//! What the figures were measured on.

use std::fs;
use std::path::Path;
use std::thread::available_parallelism;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use serde::Serialize;

use super::options::{Options, Row};
use super::usage::kilobytes;

/// For logs, pipes and database connections.
const SPARE_FILES: u64 = 500;

#[derive(Debug, Serialize)]
pub(super) struct Machine {
    pub processor: String,
    pub cores: usize,
    pub memory_mb: u64,
    pub kernel: String,
    /// Where the databases lie.
    pub file_system: String,
}

impl Machine {
    pub fn prepare(options: &Options) -> Result<Self> {
        ensure!(cfg!(target_os = "linux"), "the benchmark reads /proc, so it needs Linux");
        allow_connections(options)?;
        let file_system = file_system(&options.data).context("--data")?;
        ensure!(
            file_system != "tmpfs" || options.allow_debug,
            "{} is in memory, where fsync costs nothing: choose a disk with --data",
            options.data.display()
        );
        let processors = fs::read_to_string("/proc/cpuinfo")?;
        let model = processors.lines().find_map(|line| line.strip_prefix("model name"));
        Ok(Self {
            processor: model.unwrap_or("unnamed").trim_start_matches(['\t', ' ', ':']).into(),
            cores: available_parallelism()?.get(),
            memory_mb: kilobytes("/proc/meminfo", "MemTotal")? / 1024,
            kernel: fs::read_to_string("/proc/sys/kernel/osrelease")?.trim().into(),
            file_system,
        })
    }
}

/// The servers inherit the raised limit.
fn allow_connections(options: &Options) -> Result<()> {
    let matches = options.rows.iter().map(|row| match row {
        Row::Moves => u64::from(options.matches) * options.servers().len() as u64,
        Row::Scale => options.scale_matches.into(),
        Row::Engine => 0,
    });
    let needed = 2 * matches.max().unwrap_or(0) + SPARE_FILES;
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
    ensure!(needed <= hard, "this needs {needed} open files, and `ulimit -Hn` allows {hard}");
    Ok(setrlimit(Resource::RLIMIT_NOFILE, soft.max(needed), hard)?)
}

fn file_system(folder: &Path) -> Result<String> {
    let folder = folder.canonicalize().with_context(|| folder.display().to_string())?;
    let mounts = fs::read_to_string("/proc/self/mounts")?;
    let mounts = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        fields.next().zip(fields.next())
    });
    let above = mounts.filter(|(point, _)| folder.starts_with(point));
    let nearest = above.max_by_key(|(point, _)| point.len());
    Ok(nearest.map_or("unknown", |(_, kind)| kind).into())
}
