//! `croupier-load pairing`: the cost of one pass over queues of growing length.

use std::fmt;
use std::hint::black_box;
use std::time::Instant;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::Profile;
use croupier_services::pairing::Pairing;
use croupier_services::queues::Ticket;
use serde::Serialize;
use uuid::Uuid;

const LENGTHS: [usize; 3] = [1_000, 10_000, 100_000];
const RUNS: usize = 9;
const REGIONS: [&str; 4] = ["eu", "us", "asia", "sa"];
/// A quadratic pass would give 60. The rest is room for the caches.
const GROWTH_MAX: f64 = 4.0;

#[derive(Serialize)]
pub struct Report {
    pub passed: bool,
    passes: Vec<Pass>,
    /// Of the time over n log n, from the shortest queue to the longest.
    growth: f64,
}

#[derive(Serialize)]
struct Pass {
    waiting: usize,
    paired: usize,
    ms: f64,
    ns_per_n_log_n: f64,
}

pub fn run() -> Report {
    let passes = LENGTHS.map(measure);
    let growth = passes[LENGTHS.len() - 1].ns_per_n_log_n / passes[0].ns_per_n_log_n;
    Report { passed: growth <= GROWTH_MAX, passes: passes.into(), growth }
}

/// The median of several passes over players who came in the last minute.
fn measure(waiting: usize) -> Pass {
    let mut random = fastrand::Rng::with_seed(1);
    let ticket = |index: usize| {
        let rating = 1500.0 + 300.0 * crate::season::normal(&mut random);
        let (region, ping_ms) =
            (REGIONS[random.usize(..REGIONS.len())].into(), random.u32(10..200));
        let profile = Profile { rating, region, ping_ms, ..Profile::default() };
        let queued_at_ms = (60_000 * index / waiting) as u64;
        Ticket { user_id: Uuid::new_v4(), entry: Vec::new(), profile, queued_at_ms }
    };
    let tickets: Vec<_> = (0..waiting).map(ticket).collect();
    let tickets: Vec<_> = tickets.iter().collect();
    let mut runs = [(); RUNS].map(|()| {
        let began = Instant::now();
        let pairs = black_box(Pairing::default().pair(&tickets, Timestamp::from_millis(60_000)));
        (began.elapsed(), 2 * pairs.len())
    });
    runs.sort();
    let (took, paired) = runs[RUNS / 2];
    let n_log_n = waiting as f64 * (waiting as f64).log2();
    Pass {
        waiting,
        paired,
        ms: took.as_secs_f64() * 1e3,
        ns_per_n_log_n: took.as_secs_f64() * 1e9 / n_log_n,
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Pass { waiting, paired, ms, ns_per_n_log_n } in &self.passes {
            writeln!(
                f,
                "{waiting:>7} waiting, {paired:>7} paired: {ms:7.2} ms, {ns_per_n_log_n:5.1} ns / (n log n)"
            )?;
        }
        write!(f, "growth beyond n log n: {:.2}, of at most {GROWTH_MAX}", self.growth)
    }
}
