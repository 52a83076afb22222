use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

#[derive(Args, Clone, Debug, Serialize)]
pub struct Options {
    /// The servers to compare, separated by commas. [default: all]
    #[arg(long, value_delimiter = ',')]
    #[serde(skip)]
    servers: Vec<Server>,
    /// What to measure, separated by commas.
    #[arg(long, value_delimiter = ',', default_value = "moves,scale,engine")]
    pub(super) rows: Vec<Row>,
    /// Interleaved runs, of which the median counts.
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u16).range(1..=99))]
    pub(super) runs: u16,
    /// The length of each measured window.
    #[arg(long, default_value_t = 3.0, value_parser = parse_seconds)]
    pub(super) seconds: f64,
    /// Live matches, each with two connections.
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..=10_000))]
    pub(super) matches: u32,
    /// Moves per second in the paced windows.
    #[arg(long, default_value_t = 5_000, value_parser = value_parser!(u32).range(1..))]
    pub(super) rate: u32,
    /// Live matches in the scale row.
    #[arg(long, default_value_t = 5_000, value_parser = value_parser!(u32).range(1..=10_000))]
    pub(super) scale_matches: u32,
    /// Moves per second in the scale row.
    #[arg(long, default_value_t = 2_500, value_parser = value_parser!(u32).range(1..))]
    pub(super) scale_rate: u32,
    /// The generator's threads. Raise it where the report shows the generator to be the limit.
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub(super) threads: u16,
    /// A setting for the Croupier nodes, such as host.snapshot_every=50. May be repeated.
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    pub(super) settings: Vec<(String, String)>,
    /// Where the temporary databases go. Its disk is the one measured.
    #[arg(long, value_name = "DIR", default_value = "/var/tmp")]
    #[serde(skip)]
    pub(super) data: PathBuf,
    /// The source tree, for the Colyseus servers and the engine's benchmark.
    #[arg(long, value_name = "DIR", default_value = ".")]
    #[serde(skip)]
    pub(super) source: PathBuf,
    /// Run even in a debug build, whose figures mean nothing.
    #[arg(long)]
    #[serde(skip)]
    pub(super) allow_debug: bool,
}

impl Options {
    pub(super) fn servers(&self) -> Vec<Server> {
        let is_chosen = |server: &Server| self.servers.is_empty() || self.servers.contains(server);
        Server::value_variants().iter().copied().filter(is_chosen).collect()
    }

    pub(super) fn window(&self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(super) enum Row {
    /// Each server's rate in a closed loop, and its CPU per move when paced.
    Moves,
    /// Latency and memory with many slow matches, for croupier and floor.
    Scale,
    /// The Vanguard engine's criterion benchmark.
    Engine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(super) enum Server {
    Croupier,
    CroupierVanguard,
    #[value(name = "croupier-3-nodes")]
    CroupierThreeNodes,
    Floor,
    ColyseusMemory,
    ColyseusInsert,
    ColyseusBatched,
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

impl Serialize for Server {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=120.0).contains(seconds));
    seconds.ok_or("must be a number from 0.1 to 120")
}

fn parse_setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("must look like section.key=value")?;
    Ok((key.into(), value.into()))
}
