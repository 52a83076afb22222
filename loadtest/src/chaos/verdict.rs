//! Sums up every audit of a run in its report.

use std::collections::{BTreeMap, BTreeSet};

use croupier_vanguard::Vanguard;
use uuid::Uuid;

use super::audit::{self, Finding};
use super::books::Books;
use super::bots::Diary;
use super::events::Evidence;
use super::faults::Tally;
use super::history::History;
use super::record::{Record, Witness};
use super::{GameTally, Load, Report, teams};
use crate::games::Solo;
use crate::millis;

const EXAMPLES_PER_INVARIANT_MAX: usize = 5;

/// The bots' diaries, sorted by match.
#[derive(Default)]
pub struct Testimony {
    record: Record,
    reconnects: u64,
    pub problems: Vec<String>,
}

impl Testimony {
    pub fn gather(diaries: Vec<Diary>) -> Self {
        let mut testimony = Self::default();
        for diary in diaries {
            testimony.reconnects += diary.reconnects;
            if testimony.problems.len() < EXAMPLES_PER_INVARIANT_MAX {
                testimony.problems.extend(diary.error);
            }
            for (match_id, witness) in diary.matches {
                testimony.record.entry(match_id).or_default().push(witness);
            }
        }
        testimony
    }
}

pub fn judge(
    options: &Load,
    tally: Tally,
    testimony: Testimony,
    stored: &BTreeMap<Uuid, History>,
    books: Books,
    events: &[Evidence],
    teams: teams::Verdict,
) -> Report {
    let Testimony { record, reconnects, mut problems } = testimony;
    let intents = || record.values().flatten().flat_map(|witness| witness.intents.values());
    let acked = count_acked(record.values().flatten());
    let findings = audit::audit(&record, stored);
    let games = tally_games(&record, stored, &findings);
    let mut breaches = audit::count(findings.iter());
    for &invariant in breaches.keys() {
        let examples = findings.iter().filter(|finding| finding.invariant == invariant);
        problems.extend(examples.take(EXAMPLES_PER_INVARIANT_MAX).map(Finding::to_string));
    }
    breaches.extend(books.breaches);
    problems.extend(books.problems.into_iter().chain(teams.errors));
    let of_events =
        |check: fn(&Evidence) -> Vec<String>| events.iter().flat_map(check).collect::<Vec<_>>();
    for (name, wrong) in [
        ("wrong_tables", of_events(Evidence::wrong_tables)),
        ("wrong_places", of_events(Evidence::wrong_places)),
        ("wrong_team_changes", teams.wrong_changes),
        ("broken_team_rules", teams.broken_rules),
    ] {
        breaches.insert(name, wrong.len());
        problems.extend(wrong.into_iter().take(EXAMPLES_PER_INVARIANT_MAX));
    }
    let solo_games = Solo::ALL.into_iter().map(Solo::id).filter(|_| options.soloists > 0);
    for game in solo_games.chain([Vanguard::ID]) {
        if games.get(game).is_none_or(|tally| tally.acked == 0) {
            problems.push(format!("no move of {game} was acknowledged"));
        }
    }
    Report {
        passed: problems.is_empty(),
        seed: options.seed,
        faults: tally.faults.values().sum(),
        faults_by_kind: tally.faults,
        matches: record.len(),
        acked,
        games,
        repeated: intents().map(|sent| sent.verdicts.len().saturating_sub(1)).sum(),
        refused: intents().filter(|sent| !sent.verdicts.is_empty()).count() - acked,
        reconnects,
        purchases: books.purchases,
        rewards: books.rewards,
        event_matches: events.iter().map(Evidence::matches).collect(),
        teams: teams.tally,
        breaches,
        failover_ms_max: tally.failovers.iter().copied().map(millis).max(),
        handover_pause_ms_max: tally.handover_pauses.iter().copied().map(millis).max(),
        failovers_ms: tally.failovers.into_iter().map(millis).collect(),
        handover_pauses_ms: tally.handover_pauses.into_iter().map(millis).collect(),
        problems,
        kept: None,
    }
}

fn count_acked<'a>(witnesses: impl Iterator<Item = &'a Witness>) -> usize {
    let intents = witnesses.flat_map(|witness| witness.intents.values());
    intents.filter(|sent| sent.acks().next().is_some()).count()
}

fn tally_games(
    record: &Record,
    stored: &BTreeMap<Uuid, History>,
    findings: &[Finding],
) -> BTreeMap<String, GameTally> {
    let mut matches: BTreeMap<&str, BTreeSet<Uuid>> = BTreeMap::new();
    for history in stored.values() {
        matches.entry(&history.game).or_default().insert(history.id);
    }
    let tally = |ids: &BTreeSet<Uuid>| GameTally {
        matches: ids.len(),
        acked: count_acked(ids.iter().filter_map(|id| record.get(id)).flatten()),
        breaches: audit::count(findings.iter().filter(|it| ids.contains(&it.match_id))),
    };
    matches.iter().map(|(&game, ids)| (game.to_owned(), tally(ids))).collect()
}
