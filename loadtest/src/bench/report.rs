use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::figures::{Figures, Run};
use super::machine::Machine;
use super::options::{Options, Server};
use super::targets::Target;

const DEBUG_WARNING: &str = "*** DEBUG BUILD: THESE FIGURES MEAN NOTHING ***";

#[derive(Debug, Serialize)]
pub struct Report {
    /// No required target was missed.
    pub passed: bool,
    pub(super) debug_build: bool,
    machine: Machine,
    options: Options,
    pub(super) servers: BTreeMap<Server, Figures>,
    pub(super) scale: BTreeMap<Server, Figures>,
    pub(super) engine_us_per_move: Option<f64>,
    pub(super) targets: Vec<Target>,
}

impl Report {
    pub(super) fn new(machine: Machine, options: &Options) -> Self {
        Self {
            passed: false,
            debug_build: cfg!(debug_assertions),
            machine,
            options: options.clone(),
            servers: BTreeMap::new(),
            scale: BTreeMap::new(),
            engine_us_per_move: None,
            targets: Vec::new(),
        }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Options { runs, seconds, matches, rate, scale_matches, scale_rate, .. } = self.options;
        let Machine { processor, cores, memory_mb, kernel, file_system } = &self.machine;
        if self.debug_build {
            writeln!(f, "{DEBUG_WARNING}\n")?;
        }
        writeln!(f, "{processor}, {cores} cores, {memory_mb} MB, Linux {kernel}, {file_system}.")?;
        writeln!(f, "Medians of {runs} runs, with windows of {seconds} s.")?;
        if !self.servers.is_empty() {
            writeln!(
                f,
                "\n{matches} matches, in a closed loop and then paced at {rate} moves/s:\n"
            )?;
            write_servers(f, &self.servers)?;
        }
        if !self.scale.is_empty() {
            writeln!(f, "\n{scale_matches} matches, paced at {scale_rate} moves/s:\n")?;
            write_servers(f, &self.scale)?;
        }
        for stored in self.servers.values().filter_map(|figures| figures.totals.stored.as_ref()) {
            let (bytes, archive, count) =
                (stored.bytes_per_match, stored.archive_bytes, stored.finished_matches);
            writeln!(
                f,
                "\nA finished Vanguard match stores {bytes} bytes, {archive} of them its archive (mean of {count})."
            )?;
        }
        if let Some(micros) = self.engine_us_per_move {
            writeln!(f, "\nThe Vanguard engine alone takes {micros:.2} µs a move.")?;
        }
        writeln!(f)?;
        let header = ["Measure", "Is", "Target", "Kind", "Verdict"].map(String::from).to_vec();
        write_table(f, header, self.targets.iter().map(Target::cells))?;
        if self.debug_build {
            write!(f, "\n{DEBUG_WARNING}")?;
        }
        Ok(())
    }
}

/// A heading, the figure under it, and its decimal places.
type Column = (&'static str, fn(&Run) -> f64, usize);

const COLUMNS: [Column; 11] = [
    ("Moves/s", |run| run.moves_per_s, 0),
    ("Generator cores", |run| run.generator_cores, 2),
    ("Paced moves/s", |run| run.paced_moves_per_s, 0),
    ("CPU µs/move", |run| run.cpu_us_per_move, 1),
    ("= server", |run| run.server_us_per_move, 1),
    ("+ Postgres", |run| run.postgres_us_per_move, 1),
    ("+ Redis", |run| run.redis_us_per_move, 1),
    ("Generator µs", |run| run.generator_us_per_move, 1),
    ("p99 ms", |run| run.p99_ms, 1),
    ("RSS MB", |run| run.rss_mb, 0),
    ("KB/match", |run| run.kb_per_match, 0),
];

fn write_servers(f: &mut Formatter<'_>, servers: &BTreeMap<Server, Figures>) -> fmt::Result {
    let header = ["Server"].into_iter().chain(COLUMNS.map(|(heading, ..)| heading));
    let row = |(server, figures): (&Server, &Figures)| {
        let cells =
            COLUMNS.map(|(_, figure, places)| format!("{:.places$}", figure(&figures.median)));
        [server.to_string()].into_iter().chain(cells).collect()
    };
    write_table(f, header.map(String::from).collect(), servers.iter().map(row))
}

/// In Markdown, so that it can go into the documentation as it is.
fn write_table(
    f: &mut Formatter<'_>,
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> fmt::Result {
    let mut lines: Vec<_> = [header].into_iter().chain(rows).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let widths: Vec<_> = (0..lines[0].len()).filter_map(width).collect();
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    for line in lines {
        for (cell, width) in line.iter().zip(&widths) {
            write!(f, "| {cell:width$} ")?;
        }
        writeln!(f, "|")?;
    }
    Ok(())
}
