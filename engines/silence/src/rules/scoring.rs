//! A report's marks on the four axes.

use std::collections::BTreeSet;

use crate::proto::{Recommendation, Report, Score, SignalType};
use crate::shift::Signal;
use crate::story::{FactKind, FactScript, SignalScript};

pub const GOOD: u32 = 75;
pub const POOR_BELOW: u32 = 45;

pub fn score(report: &Report, signal: &Signal, script: &SignalScript) -> Score {
    let attached: Vec<_> = report.facts().filter_map(|tool| script.fact(tool)).collect();
    let accuracy = accuracy(report, signal, script.truth);
    let completeness = completeness(&attached, script);
    let calibration = calibration(report, &attached);
    let consistency = consistency(report, &attached);
    let mut total = (4 * accuracy + 2 * (completeness + calibration + consistency)) / 10;
    // The Centre does not take "I don't know" without facts.
    if report.r#type() == SignalType::Unknown && attached.is_empty() {
        total = total.min(POOR_BELOW - 1);
    }
    Score { accuracy, completeness, calibration, consistency, total }
}

/// 0 for the very sector, and 1 for any of its eight neighbours.
pub fn sectors_off(report: &Report, signal: &Signal) -> u32 {
    report.column.abs_diff(signal.column).max(report.row.abs_diff(signal.row))
}

fn accuracy(report: &Report, signal: &Signal, truth: SignalType) -> u32 {
    let for_type = if report.r#type() == truth { 60 } else { 0 };
    let for_sector = 20_u32.saturating_sub(10 * sectors_off(report, signal));
    let for_time = match report.onset_second.abs_diff(signal.onset.second()) {
        0..=2 => 20,
        3..=30 => 10,
        _ => 0,
    };
    for_type + for_sector + for_time
}

fn completeness(attached: &[&FactScript], script: &SignalScript) -> u32 {
    let keys = script.facts.iter().filter(|fact| fact.key).count();
    (100 * attached.iter().filter(|fact| fact.key).count() / keys) as u32
}

/// Confidence is warranted by the channels that truly support the stated type: low for 0 or 1, high for 3.
fn calibration(report: &Report, attached: &[&FactScript]) -> u32 {
    let backs = |fact: &&&FactScript| {
        fact.kind != FactKind::Misleading && fact.supports.contains(&report.r#type())
    };
    let channels: BTreeSet<_> = attached.iter().filter(backs).map(|it| it.tool.channel()).collect();
    let (warranted, claimed) = (channels.len().max(1) as u32, report.confidence as u32);
    100 - 50 * claimed.saturating_sub(warranted) - 25 * warranted.saturating_sub(claimed)
}

fn consistency(report: &Report, attached: &[&FactScript]) -> u32 {
    let is_explained =
        |fact: &FactScript| attached.iter().any(|other| other.explains == Some(fact.tool));
    let open: Vec<_> = attached.iter().filter(|fact| !is_explained(fact)).collect();
    let later_conflicts = |(place, fact): (usize, &&&FactScript)| {
        open[place + 1..].iter().filter(|other| fact.conflicts_with(other)).count() as u32
    };
    let conflicts: u32 = open.iter().enumerate().map(later_conflicts).sum();
    let is_rash =
        report.recommendation() == Recommendation::Strike && report.r#type() != SignalType::Launch;
    100_u32.saturating_sub(50 * (conflicts + u32::from(is_rash)))
}
