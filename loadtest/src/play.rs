//! `croupier-load play`: bots play whole matches on a running server.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use croupier_client::{Client, Event, Settings, Verdict, v1};
use croupier_engine::Seed;
use indicatif::ProgressBar;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::persona::Persona;
use crate::player::Player;
use crate::{millis, parse_duration};

const FIRST_CONTACT_PATIENCE: Duration = Duration::from_secs(5);
const REQUEUE_PAUSE: Duration = Duration::from_millis(20);
const PROBLEMS_LISTED_MAX: usize = 20;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// A node's URL. Repeat it to spread the bots over a cluster.
    #[arg(long = "url", value_name = "URL", default_value = "http://127.0.0.1:7400")]
    pub urls: Vec<String>,
    /// How many matches to play in all.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    pub matches: u32,
    /// How many matches run at once. Each needs two fresh accounts.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    pub concurrency: u32,
    /// The Vanguard queue to join.
    #[arg(long, default_value = "casual")]
    pub queue: String,
    /// A bot's mean pause before each move, such as 300ms.
    #[arg(long, default_value = "0ms", value_parser = parse_duration)]
    pub think: Duration,
    /// The run fails if it takes longer.
    #[arg(long, default_value = "10m", value_parser = parse_duration)]
    pub time_limit: Duration,
    /// Decides the bots' decks and choices. The server deals the cards.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub passed: bool,
    pub finished: usize,
    /// Accepted intents.
    pub moves: u64,
    /// Refused intents, and whatever ended the run early.
    pub errors: u64,
    pub reconnects: u64,
    pub elapsed_ms: u64,
    /// How many matches ended for each reason.
    pub endings: BTreeMap<String, u64>,
    /// The first few errors.
    pub problems: Vec<String>,
}

struct Run {
    options: Options,
    /// Two for each match that is still to be played.
    seats_left: Semaphore,
    finished: Mutex<BTreeSet<String>>,
    report: Mutex<Report>,
    progress: ProgressBar,
}

pub async fn run(options: &Options) -> Result<Report> {
    let settings = Settings { call_patience: FIRST_CONTACT_PATIENCE, ..Settings::default() };
    let greeted = Client::with_settings(&options.urls, settings)?.handshake().await.map(drop);
    greeted.with_context(|| format!("no handshake with {}", options.urls.join(" or ")))?;

    let started = Instant::now();
    let run = Arc::new(Run {
        options: options.clone(),
        seats_left: Semaphore::new(2 * options.matches as usize),
        finished: Mutex::default(),
        report: Mutex::default(),
        progress: ProgressBar::new(options.matches.into()),
    });
    let played = timeout(options.time_limit, play_all(&run)).await;
    let out_of_time = |_| Err(anyhow!("the time limit of {:?} ran out", options.time_limit));
    run.progress.finish_and_clear();

    let mut report = std::mem::take(&mut *run.report.lock());
    if let Err(error) = played.unwrap_or_else(out_of_time) {
        report.note_error(format!("{error:#}"));
    }
    report.elapsed_ms = millis(started.elapsed());
    report.passed = report.errors == 0 && report.finished >= options.matches as usize;
    Ok(report)
}

/// The first bot to fail ends the run: its opponent could only wait.
async fn play_all(run: &Arc<Run>) -> Result<()> {
    let Options { urls, matches, concurrency, seed, .. } = &run.options;
    let count = 2 * *concurrency.min(matches) as usize;
    eprintln!("registering {count} bots");
    let mut bots = JoinSet::new();
    for persona in Persona::enrol("bot", count, urls, Seed::from_number(*seed)).await? {
        bots.spawn(Arc::clone(run).keep_playing(persona));
    }
    eprintln!("playing {matches} matches");
    while let Some(ended) = bots.join_next().await {
        ended??;
    }
    Ok(())
}

impl Run {
    async fn keep_playing(self: Arc<Self>, mut persona: Persona) -> Result<()> {
        while let Ok(seat) = self.seats_left.try_acquire() {
            seat.forget();
            let match_id = self.find_match(&mut persona).await.context("a bot could not queue")?;
            let played = self.play_match(&mut persona, &match_id).await;
            played.with_context(|| format!("match {match_id}"))?;
        }
        Ok(())
    }

    async fn find_match(&self, persona: &mut Persona) -> Result<String> {
        let deck = persona.entry();
        loop {
            let match_id = persona.client.find_match(&self.options.queue, deck.clone()).await?;
            if !self.finished.lock().contains(&match_id) {
                return Ok(match_id);
            }
            // The last match still holds the seat, until its archive is written.
            sleep(REQUEUE_PAUSE).await;
        }
    }

    async fn play_match(&self, persona: &mut Persona, match_id: &str) -> Result<()> {
        let mut player = Player::new(persona.client.play(match_id).await?, persona.pick_bot());
        let mut move_at = None;
        loop {
            if player.has_turn() && self.options.think.is_zero() {
                player.act()?;
            }
            move_at = player.has_turn().then(|| {
                move_at.unwrap_or_else(|| Instant::now() + persona.think_time(self.options.think))
            });
            tokio::select! {
                event = player.next() => match event? {
                    Some(event) => self.count(match_id, event),
                    None => return Ok(()),
                },
                () = sleep_until(move_at.unwrap_or_else(Instant::now)), if move_at.is_some() => {
                    player.act()?;
                }
            }
        }
    }

    fn count(&self, match_id: &str, event: Event) {
        let mut report = self.report.lock();
        match event {
            Event::Update(v1::Update { outcome: Some(outcome), .. }) => {
                if self.finished.lock().insert(match_id.into()) {
                    report.finished += 1;
                    *report.endings.entry(outcome.reason).or_default() += 1;
                    self.progress.inc(1);
                }
            }
            Event::Answer(answer) => match answer.verdict {
                Verdict::Accepted { .. } => report.moves += 1,
                Verdict::Rejected(v1::Rejected { reason, message, .. })
                | Verdict::Failed(v1::Failure { reason, message, .. }) => {
                    report.note_error(format!(
                        "match {match_id}: a move was refused: {reason}: {message}"
                    ));
                }
            },
            Event::Reconnected { .. } => report.reconnects += 1,
            Event::Update(_) | Event::Disconnected(_) => {}
        }
    }
}

impl Report {
    fn note_error(&mut self, problem: String) {
        self.errors += 1;
        if self.problems.len() < PROBLEMS_LISTED_MAX {
            self.problems.push(problem);
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { finished, moves, errors, reconnects, .. } = self;
        let seconds = Duration::from_millis(self.elapsed_ms).as_secs_f64();
        write!(f, "{finished} matches finished in {seconds:.1} s: ")?;
        write!(f, "{moves} moves, {reconnects} reconnects, {errors} errors")?;
        self.problems.iter().try_for_each(|problem| write!(f, "\n  {problem}"))
    }
}
