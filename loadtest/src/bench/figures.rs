//! One server's figures: each run's, and their medians.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::contender::{Totals, Window};

#[derive(Debug, Serialize)]
pub(super) struct Figures {
    #[serde(flatten)]
    pub median: Run,
    #[serde(flatten)]
    pub totals: Totals,
    runs: Vec<Run>,
}

/// All but the first two figures are of the paced window.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Run {
    /// In the closed loop. The scale row has none, and repeats its paced rate here.
    pub moves_per_s: f64,
    /// How many cores the generator kept busy meanwhile.
    pub generator_cores: f64,
    pub paced_moves_per_s: f64,
    /// The server, Postgres and Redis together.
    pub cpu_us_per_move: f64,
    pub server_us_per_move: f64,
    pub postgres_us_per_move: f64,
    pub redis_us_per_move: f64,
    pub generator_us_per_move: f64,
    pub p99_ms: f64,
    pub rss_mb: f64,
    /// The growth of the server's memory since before its first player.
    pub kb_per_match: f64,
}

impl Run {
    pub fn new(closed: Option<Window>, paced: Window) -> Self {
        let fastest = closed.unwrap_or(paced);
        Self {
            moves_per_s: fastest.moves_per_s,
            generator_cores: fastest.cpu.generator * fastest.moves_per_s / 1e6,
            paced_moves_per_s: paced.moves_per_s,
            cpu_us_per_move: paced.cpu.server + paced.cpu.postgres + paced.cpu.redis,
            server_us_per_move: paced.cpu.server,
            postgres_us_per_move: paced.cpu.postgres,
            redis_us_per_move: paced.cpu.redis,
            generator_us_per_move: paced.cpu.generator,
            p99_ms: paced.p99_ms,
            rss_mb: paced.rss_mb,
            kb_per_match: paced.kb_per_match,
        }
    }
}

impl Figures {
    /// Takes each figure's median by itself.
    pub fn new(runs: Vec<Run>, totals: Totals) -> Self {
        let of = |figure: fn(&Run) -> f64| median(runs.iter().map(figure).collect());
        let median = Run {
            moves_per_s: of(|run| run.moves_per_s),
            generator_cores: of(|run| run.generator_cores),
            paced_moves_per_s: of(|run| run.paced_moves_per_s),
            cpu_us_per_move: of(|run| run.cpu_us_per_move),
            server_us_per_move: of(|run| run.server_us_per_move),
            postgres_us_per_move: of(|run| run.postgres_us_per_move),
            redis_us_per_move: of(|run| run.redis_us_per_move),
            generator_us_per_move: of(|run| run.generator_us_per_move),
            p99_ms: of(|run| run.p99_ms),
            rss_mb: of(|run| run.rss_mb),
            kb_per_match: of(|run| run.kb_per_match),
        };
        Self { median, totals, runs }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

impl Display for Run {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { moves_per_s, cpu_us_per_move, p99_ms, .. } = self;
        write!(f, "{moves_per_s:.0} moves/s, {cpu_us_per_move:.0} µs a move, p99 {p99_ms:.1} ms")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_median_ignores_an_outlier() {
        assert_eq!(median(vec![900.0, 1.0, 3.0]), 3.0);
        assert_eq!(median(vec![900.0, 1.0, 3.0, 4.0]), 3.5);
    }
}
